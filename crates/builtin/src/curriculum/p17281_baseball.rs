//! Baekjoon 17281, baseball: the most runs of any batting order in which player 1 bats fourth.

use super::prelude::*;

const OUT: u8 = 0;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let count = scanner.read();
    let innings: Vec<Vec<u8>> = scanner.table(count, 9);
    // Each player as a list of results, one for each inning.
    let players: Vec<Vec<u8>> =
        (0..9).map(|player| innings.iter().map(|inning| inning[player]).collect()).collect();
    let mut order: Vec<&[u8]> = players.iter().map(Vec::as_slice).collect();
    order.swap(0, 3);
    format!("{}\n", most_runs(&mut order, 0))
}

/// Tries every way to arrange the order from `place` on.
fn most_runs(order: &mut [&[u8]], place: usize) -> u32 {
    match place {
        3 => return most_runs(order, 4),
        8 => return play(order),
        _ => {}
    }
    let mut most = 0;
    for other in (place..9).filter(|&other| other != 3) {
        // Players with the same results are interchangeable, so one of them is enough.
        if (place..other).all(|tried| tried == 3 || order[tried] != order[other]) {
            order.swap(place, other);
            most = most.max(most_runs(order, place + 1));
            order.swap(place, other);
        }
    }
    most
}

fn play(order: &[&[u8]]) -> u32 {
    let (mut runs, mut batter) = (0, 0);
    for (inning, _) in order[0].iter().enumerate() {
        // Bits 1 to 3 are the runners on the bases. The batter starts from bit 0.
        let (mut bases, mut outs) = (0_u32, 0);
        while outs < 3 {
            match order[batter][inning] {
                OUT => outs += 1,
                hit => {
                    bases = (bases | 1) << hit;
                    runs += (bases >> 4).count_ones();
                    bases &= 0b1110;
                }
            }
            batter = if batter == 8 { 0 } else { batter + 1 };
        }
    }
    runs
}

pub(super) const PROBLEM: Definition = Definition {
    id: "17281",
    title: ("⚾", "baseball"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "4번 타자가 정해져 있으므로 타순은 8! = 40,320가지이고, 타순마다 경기를 그대로 해 \
         봅니다. 주자를 비트로 나타내면 진루는 시프트 한 번입니다. 한 이닝은 많아야 27타석이라 \
         시간 O(8! × 27N)입니다.",
        "With the fourth batter fixed there are 8! = 40,320 orders, so play the game with each. \
         If the runners are bits, a hit is one shift. An inning has at most 27 batters, so it \
         takes O(8! × 27N) time.",
    ),
    format: "
        N
        repeat N: R[9]

        2 ≤ N ≤ 50
        0 ≤ R ≤ 4
        min(R) == 0
    ",
    solve,
    examples: &[("2\n0 1 0 0 3 0 0 0 0\n0 0 4 0 0 0 0 0 0\n", "2\n")],
    steer: repeat_players,
    // No hit; player 1 never bats in the inning of a hit; runners left on base do not carry over.
    edges: &[
        "2\n0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n",
        "2\n4 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n",
        "2\n0 3 0 0 0 0 0 0 0\n0 0 1 0 0 0 0 0 0\n",
    ],
    // The longest games: one out in each inning, and no two players alike.
    worst_cases: &[|| {
        let result =
            |inning, player| if player == inning % 9 { 0 } else { 1 + (inning + player) % 4 };
        let innings = (0..50).map(|inning| spaced((0..9).map(|player| result(inning, player))));
        spaced([50]) + &String::from_iter(innings)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Often leaves only three kinds of player besides player 1, so that an input is easy to follow.
fn repeat_players(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let count = scanner.read();
    if count > 8 || random.chance(1, 2) {
        return input;
    }
    let kinds: [usize; 9] =
        std::array::from_fn(|player| if player == 0 { 3 } else { random.below(3) });
    let innings = (0..count).map(|_| {
        let mut results: [usize; 4] = std::array::from_fn(|_| random.below(5));
        results[*random.pick(&kinds)] = 0;
        spaced(kinds.map(|kind| results[kind]))
    });
    spaced([count]) + &String::from_iter(innings)
}

/// Builds the different orders by insertion, and follows each runner round the bases.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let count = scanner.read();
    let innings: Vec<Vec<u32>> = scanner.table(count, 9);
    let mut orders = std::collections::BTreeSet::from([Vec::new()]);
    for player in 1..9 {
        let twin = (1..9).find(|&twin| innings.iter().all(|row| row[twin] == row[player]))?;
        let insert = |order: &[usize], at| [&order[..at], &[twin], &order[at..]].concat();
        orders = orders.iter().flat_map(|order| (0..player).map(|at| insert(order, at))).collect();
        if orders.len() > 600 {
            return None;
        }
    }
    let scores = orders.into_iter().map(|mut order| {
        order.insert(3, 0);
        let mut batters = order.iter().cycle();
        let runs = innings.iter().map(|inning| {
            let (mut runners, mut outs) = (Vec::new(), 0);
            for &batter in batters.by_ref() {
                runners.extend((inning[batter] > 0).then_some(0));
                runners.iter_mut().for_each(|base| *base += inning[batter]);
                outs += u32::from(inning[batter] == 0);
                if outs == 3 {
                    break;
                }
            }
            runners.iter().filter(|&&base| base >= 4).count()
        });
        runs.sum::<usize>()
    });
    Some(format!("{}\n", scores.max()?))
}

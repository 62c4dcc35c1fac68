//! Programmers 60062, wall inspection: the fewest friends whose walks cover the weak spots of a round wall.

use super::prelude::*;

fn solution(n: i64, weak: &[i64], dist: &[i64]) -> i64 {
    let two_laps: Vec<_> = weak.iter().copied().chain(weak.iter().map(|spot| spot + n)).collect();
    let fewest = |spots: &[i64]| {
        let mut covered = vec![0; 1 << dist.len()];
        for team in 0..covered.len() {
            let Some(next) = spots.get(covered[team]) else { continue };
            for (friend, reach) in
                dist.iter().enumerate().filter(|(friend, _)| team >> friend & 1 == 0)
            {
                let larger = team | 1 << friend;
                covered[larger] =
                    covered[larger].max(spots.partition_point(|&spot| spot <= next + reach));
            }
        }
        (0..covered.len()).filter(|&team| covered[team] == spots.len()).map(usize::count_ones).min()
    };
    two_laps.windows(weak.len()).filter_map(fewest).min().map_or(-1, i64::from)
}

type Arguments = (i64, Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/60062",
        title: ("외벽 점검", "wall inspection"),
        parameters: &["n", "weak", "dist"],
        bounds: "
            1 ≤ n ≤ 200
            1 ≤ len(weak) ≤ 15
            0 ≤ weak < n
            sorted(weak)
            distinct(weak)
            1 ≤ len(dist) ≤ 8
            1 ≤ dist ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "시작할 취약 지점마다 원을 직선으로 폅니다. 친구의 집합마다 앞에서부터 점검할 수 있는 \
             지점의 최대 개수를 구하고, 모두 점검하는 가장 작은 집합을 고릅니다. 지점이 W개, \
             친구가 D명일 때 시간 O(2^D · DW log W)입니다.",
            "Cut the circle open at each weak spot. For each set of friends find the most spots \
             that they cover from the start, and take the smallest set that covers all. It takes \
             O(2^D · DW log W) time for W spots and D friends.",
        ),
        examples: &[
            ("solution(20, [2, 4, 11, 14], [1, 3, 4])", "2"),
            ("solution(10, [3, 5], [6, 1])", "1"),
            ("solution(30, [0, 10, 20], [2, 2, 2, 2])", "3"),
        ],
        edges: &[
            // There are too few friends.
            "solution(9, [0, 3, 6], [1, 2])",
            // The walk crosses north, and is just long enough.
            "solution(10, [1, 9], [2])",
            // Neither the order of strength nor its reverse works from any start.
            "solution(100, [0, 4, 20, 21, 40, 43, 60, 62], [1, 2, 3, 4])",
            "solution(1, [0], [100])",
        ],
    },
    solve: |(n, weak, dist)| solution(*n, weak, dist),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (200, (0..15).map(|spot| spot * 13).collect(), (1..=8).collect()),
        || (200, (0..15).map(|spot| spot * 13).collect(), (12..20).collect()),
    ],
    #[cfg(test)]
    oracle,
};

/// A friend walks about as far as a few gaps between spots.
fn generate(dice: &mut Dice) -> Arguments {
    let (spots, friends, gap) =
        (dice.length(2..=16) - dice.below(2), dice.length(1..=8), dice.length(3..=14));
    let n = (spots * gap).min(200) as i64;
    let mut weak = Vec::from_iter(0..n);
    dice.shuffle(&mut weak);
    weak.truncate(spots.min(15));
    weak.sort_unstable();
    let farthest = *dice.pick(&[gap, gap, 2 * gap, (spots * gap).min(100)]) as i64;
    (n, weak, dice.many(friends, |dice| dice.range(1..=farthest)))
}

/// Lets each friend stay away or start at any spot.
#[cfg(test)]
fn oracle((n, weak, dist): &Arguments) -> Option<i64> {
    let mut fewest =
        (weak.len() <= 8).then(|| std::collections::BTreeMap::from([(weak.clone(), 0)]))?;
    for &reach in dist {
        for (unchecked, friends) in fewest.clone() {
            for start in &unchecked {
                let rest =
                    unchecked.iter().copied().filter(|spot| (spot - start).rem_euclid(*n) > reach);
                let best = fewest.entry(rest.collect()).or_insert(i64::MAX);
                *best = (friends + 1).min(*best);
            }
        }
    }
    Some(fewest.remove(&Vec::new()).unwrap_or(-1))
}

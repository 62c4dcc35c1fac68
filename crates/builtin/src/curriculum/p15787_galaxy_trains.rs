//! Baekjoon 15787, galaxy trains: how many different seatings the trains have after M commands.

use std::collections::HashSet;

use super::prelude::*;

const ALL_SEATS: u32 = (1 << 20) - 1;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (trains, commands): (usize, usize) = (scanner.read(), scanner.read());
    // Bit k of a train's number is set if seat k + 1 is taken.
    let mut seatings = vec![0_u32; trains];
    for _ in 0..commands {
        let (command, train): (u8, usize) = (scanner.read(), scanner.read());
        let seats = &mut seatings[train - 1];
        match command {
            1 => *seats |= 1 << (scanner.read::<u32>() - 1),
            2 => *seats &= !(1 << (scanner.read::<u32>() - 1)),
            3 => *seats = (*seats << 1) & ALL_SEATS,
            _ => *seats >>= 1,
        }
    }
    format!("{}\n", seatings.iter().collect::<HashSet<_>>().len())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15787",
    title: ("기차가 어둠을 헤치고 은하수를", "galaxy trains"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "좌석 20개를 정수의 비트 20개로 나타내면 네 명령이 모두 비트 연산이 됩니다. 뒤로 민 \
         다음에는 21번째 비트를 지워야 합니다. 서로 다른 값의 개수를 집합으로 세면 시간 \
         O(N + M)입니다.",
        "With the 20 seats as 20 bits of an integer, each command is a bit operation. After a \
         shift to the back, the 21st bit must be cleared. A set counts the different values, in \
         O(N + M) time in all.",
    ),
    format: "
        N M
        repeat M:
            one of:
                1 i x
                2 i x
                3 i
                4 i

        1 ≤ N, M ≤ 100,000
        1 ≤ i ≤ N
        1 ≤ x ≤ 20
    ",
    solve,
    examples: &[("4 4\n1 1 7\n1 2 8\n4 2\n1 3 2\n", "3\n")],
    generate: Some(generate),
    // A passenger falls off either end and must not come back; a command is repeated or idle.
    edges: &[
        "2 2\n1 1 20\n3 1\n",
        "2 2\n1 1 1\n4 1\n",
        "2 3\n1 1 20\n3 1\n4 1\n",
        "2 3\n1 1 1\n4 1\n3 1\n",
        "2 3\n1 1 5\n1 1 5\n1 2 5\n",
        "2 1\n2 1 5\n",
    ],
    // Many different seatings, which slow a search for each in a list of those seen so far.
    worst_cases: &[|| {
        let mut random = Random::new(1);
        let boardings = (0..100_000).map(|at| spaced([1, at / 5 + 1, random.range(1..=20)]));
        "100000 100000\n".to_owned() + &String::from_iter(boardings)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Often uses only a few trains and seats, so that seatings coincide and passengers fall off.
fn generate(random: &mut Random, size: Size) -> String {
    let (trains, commands) = (count(random, size, 1..=100_000), count(random, size, 1..=100_000));
    let busy = trains.min(*random.pick(&[3, 100, trains]));
    let seats = random.pick(&[1..=2, 19..=20, 17..=20, 1..=20]).clone();
    let mut input = spaced([trains, commands]);
    for _ in 0..commands {
        let (command, train) = (*random.pick(&[1, 1, 1, 2, 3, 4]), trains - random.below(busy));
        let seat = (command <= 2).then(|| random.range(seats.clone()) as usize);
        input += &spaced([command, train].into_iter().chain(seat));
    }
    input
}

/// Keeps the numbers of each train's taken seats in a set.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    use std::collections::BTreeSet;
    let mut scanner = Scanner::new(input);
    let mut trains = vec![BTreeSet::<i32>::new(); scanner.read()];
    for _ in 0..scanner.read::<usize>() {
        let (command, train): (u8, usize) = (scanner.read(), scanner.read());
        let taken = &mut trains[train - 1];
        match command {
            1 => _ = taken.insert(scanner.read()),
            2 => _ = taken.remove(&scanner.read()),
            3 => *taken = taken.iter().filter(|&&seat| seat < 20).map(|seat| seat + 1).collect(),
            _ => *taken = taken.iter().filter(|&&seat| seat > 1).map(|seat| seat - 1).collect(),
        }
    }
    let crossing = (0..trains.len()).filter(|&train| !trains[..train].contains(&trains[train]));
    Some(format!("{}\n", crossing.count()))
}

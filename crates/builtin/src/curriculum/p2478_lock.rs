//! Baekjoon 2478, lock: find the shift, the reversal and the second shift that scrambled 1 to N.

use super::prelude::*;

/// A shift to the left, the first and last cell of a reversal counted from 1, and another shift.
type Moves = [usize; 4];

fn solve(input: &str) -> String {
    let [first, from, to, last] = find_moves(&read(input)).expect("three moves made the lock");
    format!("{first}\n{from} {to}\n{last}\n")
}

fn read(input: &str) -> Vec<usize> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    scanner.list(length)
}

fn find_moves(lock: &[usize]) -> Option<Moves> {
    let length = lock.len();
    let mut cells = lock.to_vec();
    for last in 1..length {
        cells.rotate_right(1);
        // A shift by k puts k + 1 first and k last. A reversal spares one end, or swaps the two.
        for first in [cells[0] - 1, cells[length - 1], cells[0]] {
            if (1..length).contains(&first) {
                let shifted: Vec<usize> = (first + 1..=length).chain(1..=first).collect();
                if let Some((from, to)) = reversal(&shifted, &cells) {
                    return Some([first, from + 1, to + 1, last]);
                }
            }
        }
    }
    None
}

/// The ends of the stretch whose reversal turns `before` into `after`, if there is one.
fn reversal(before: &[usize], after: &[usize]) -> Option<(usize, usize)> {
    let mut changed = (0..before.len()).filter(|&cell| before[cell] != after[cell]);
    let (from, to) = (changed.next()?, changed.next_back()?);
    before[from..=to].iter().rev().eq(&after[from..=to]).then_some((from, to))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2478",
    title: ("자물쇠", "lock"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "마지막 밀기를 1부터 N − 1까지 모두 되돌려 봅니다. 그러면 양 끝의 수로부터 첫 밀기의 \
         후보가 셋으로 좁혀지고, 그만큼 민 모양과 달라진 구간이 뒤집힌 구간인지만 확인하면 \
         됩니다. 시간 O(N²)입니다.",
        "Undo each possible last shift. The numbers at the two ends then leave three candidates \
         for the first shift; for each, see whether the stretch that differs is simply reversed. \
         It takes O(N²) time.",
    ),
    format: "
        N
        P[N]

        10 ≤ N ≤ 500
        permutation(P)
    ",
    promise: |input| {
        require(
            find_moves(&read(input)).is_some(),
            "밀기, 구간 뒤집기, 밀기로 만들 수 있는 모양이어야 합니다",
            "a shift, a reversal and a shift must be able to give this order",
        )
    },
    solve,
    examples: &[
        ("10\n6 5 4 7 8 9 10 1 2 3\n", "2\n2 4\n1\n"),
        ("10\n1 10 9 8 7 6 5 4 3 2\n", "4\n1 10\n3\n"),
        ("11\n2 1 3 4 5 6 7 8 9 10 11\n", "5\n7 8\n6\n"),
    ],
    generate: Some(|random, size| {
        let length = count(random, size, 10..=500);
        let from = 1 + random.below(length - 1);
        let to = from + 1 + random.below(length - from);
        write(length, [1 + random.below(length - 1), from, to, 1 + random.below(length - 1)])
    }),
    // The shortest and longest reversals at either end, with the shortest and longest shifts.
    built_edges: || {
        let stretches = [(1, 2), (9, 10), (1, 10), (1, 9), (2, 10), (2, 9)];
        let shifts = [(1, 1), (1, 9), (9, 1), (9, 9), (5, 5)];
        let locks = |(from, to)| shifts.map(|(first, last)| write(10, [first, from, to, last]));
        stretches.into_iter().flat_map(locks).collect()
    },
    // The last moves that a search through all of them comes to.
    worst_cases: &[|| write(500, [499, 250, 500, 499])],
    // The checker replays the moves, which is all that an oracle could do.
    checker: Some(check),
    ..Definition::DEFAULT
};

fn scramble(length: usize, [first, from, to, last]: Moves) -> Vec<usize> {
    let mut cells = Vec::from_iter(1..=length);
    cells.rotate_left(first);
    cells[from - 1..to].reverse();
    cells.rotate_left(last);
    cells
}

fn write(length: usize, moves: Moves) -> String {
    spaced([length]) + &spaced(scramble(length, moves))
}

fn check(input: &str, output: &str, _answer: &str) -> Result<(), Message> {
    let lock = read(input);
    let length = lock.len() as i64;
    let words = Vec::from_iter(output.split_whitespace());
    require(words.len() == 4, "수를 4개 출력해야 합니다", "the output must be 4 numbers")?;
    let first = number(words[0], 1..=length - 1)?;
    let from = number(words[1], 1..=length - 1)?;
    let to = number(words[2], from + 1..=length)?;
    let last = number(words[3], 1..=length - 1)?;
    require(
        scramble(lock.len(), [first, from, to, last].map(|value| value as usize)) == lock,
        "이 동작들로는 입력과 같은 모양이 되지 않습니다",
        "these moves do not give the order in the input",
    )
}

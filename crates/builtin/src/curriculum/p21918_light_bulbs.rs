//! Baekjoon 21918, light bulbs: their states after commands that set one, or flip or switch a range.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (bulbs, commands): (usize, usize) = (scanner.read(), scanner.read());
    let mut states: Vec<u8> = scanner.list(bulbs);
    for _ in 0..commands {
        let (kind, first, second): (u8, usize, usize) =
            (scanner.read(), scanner.read(), scanner.read());
        match kind {
            1 => states[first - 1] = u8::from(second == 1),
            2 => states[first - 1..second].iter_mut().for_each(|state| *state ^= 1),
            3 => states[first - 1..second].fill(0),
            _ => states[first - 1..second].fill(1),
        }
    }
    spaced(states)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21918",
    title: ("전구", "light bulbs"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 1024,
    idea: (
        "N과 M이 작으므로 명령마다 해당 구간을 직접 고칩니다. 전구의 번호는 1부터 시작하고 구간은 \
         양 끝을 포함합니다. 시간 O(NM)입니다.",
        "N and M are small, so each command can change its range directly. Bulbs count from 1, and \
         a range includes both its ends. It takes O(NM) time.",
    ),
    format: "
        N M
        s[N]
        repeat M:
            one of:
                1 i x
                2 l r
                3 l r
                4 l r

        1 ≤ N, M ≤ 4,000
        0 ≤ s, x ≤ 1
        1 ≤ i ≤ N
        1 ≤ l ≤ r ≤ N
    ",
    solve,
    examples: &[("5 3\n1 0 0 1 0\n4 2 3\n2 3 5\n1 1 0\n", "0 1 0 0 1\n")],
    // Each command on the last bulb, whether that changes it or not.
    built_edges: || {
        let commands = ["1 2 0", "1 2 1", "2 2 2", "3 2 2", "4 2 2"].into_iter();
        commands
            .flat_map(|command| ["0 1", "1 0"].map(|states| format!("2 1\n{states}\n{command}\n")))
            .collect()
    },
    // The most flips.
    worst_cases: &[|| {
        format!("4000 4000\n{}{}2 2 3999\n", spaced([0; 4000]), "2 1 4000\n".repeat(3999))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Looks back from the end for the last command that set each bulb, and counts the flips since.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (bulbs, commands) = (scanner.read(), scanner.read());
    let first_states: Vec<usize> = scanner.list(bulbs);
    let commands: Vec<Vec<usize>> = scanner.table(commands, 3);
    let state = |bulb: usize| {
        let mut flips = 0;
        for command in commands.iter().rev() {
            match command[..] {
                [1, which, state] if which == bulb => return state + flips,
                [2, left, right] if (left..=right).contains(&bulb) => flips += 1,
                [kind @ (3 | 4), left, right] if (left..=right).contains(&bulb) => {
                    return kind - 3 + flips;
                }
                _ => {}
            }
        }
        first_states[bulb - 1] + flips
    };
    Some(spaced((1..=bulbs).map(|bulb| state(bulb) % 2)))
}

//! Baekjoon 3687, matchsticks: the smallest and the largest number that exactly n matches can form.

use super::prelude::*;

/// The matches that each digit takes.
const MATCHES: [usize; 10] = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];

fn solve(input: &str) -> String {
    // The smallest positive number for each count of matches, built by adding a last digit.
    let mut smallest: Vec<Option<u64>> = vec![None, None];
    for total in 2..=100_usize {
        let candidates =
            (0..).zip(MATCHES).filter_map(|(digit, cost)| match total.checked_sub(cost)? {
                0 => (digit > 0).then_some(digit),
                rest => Some(smallest[rest]? * 10 + digit),
            });
        smallest.push(candidates.min());
    }
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| {
        let total: usize = scanner.read();
        // Ones give the most digits, and a spare match turns the first of them into a seven.
        let largest =
            if total % 2 == 1 { "7" } else { "1" }.to_owned() + &"1".repeat(total / 2 - 1);
        format!("{} {largest}", smallest[total].expect("two matches or more"))
    }))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "3687",
    title: ("성냥개비", "matchsticks"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "가장 큰 수는 자릿수가 많아야 하므로 1로 채우고, 한 개비가 남으면 맨 앞을 7로 바꿉니다. \
         가장 작은 수는 성냥이 더 적을 때의 답 뒤에 숫자 하나를 붙여 보는 동적 계획법으로 \
         구합니다. 표를 채우는 시간은 O(n)입니다.",
        "The largest number needs the most digits, so it is all ones, with a seven in front if a \
         match is spare. The smallest comes from a table: try each last digit after the answer for \
         the remaining matches. Filling the table takes O(n) time.",
    ),
    format: "
        T
        repeat T: n

        1 ≤ T ≤ 100
        2 ≤ n ≤ 100
    ",
    solve,
    examples: &[("2\n5\n8\n", "2 71\n10 1111\n")],
    // Six matches must not give 0; then every n.
    edges: &["1\n6\n"],
    built_edges: || vec!["99\n".to_owned() + &one_per_line(2..=100)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Fixes the length, and takes in each place the best digit after which the rest can still be filled.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let write = |mut left: usize, length: usize, order: &str| -> Option<String> {
        let digit = |place: usize| {
            let cost = |digit: u8| MATCHES[usize::from(digit - b'0')];
            let later = length - place - 1;
            let fits =
                |&digit: &u8| (2 * later + cost(digit)..=7 * later + cost(digit)).contains(&left);
            let digit = order.bytes().filter(|&digit| place > 0 || digit != b'0').find(fits)?;
            left -= cost(digit);
            Some(char::from(digit))
        };
        (0..length).map(digit).collect()
    };
    let line = |line: &str| {
        let total: usize = line.parse().ok()?;
        Some(spaced([
            write(total, total.div_ceil(7), "0123456789")?,
            write(total, total / 2, "9876543210")?,
        ]))
    };
    input.lines().skip(1).map(line).collect()
}

//! Baekjoon 9012, parentheses: whether each string of parentheses is balanced.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let cases: usize = scanner.read();
    one_per_line((0..cases).map(|_| if is_balanced(scanner.word()) { "YES" } else { "NO" }))
}

fn is_balanced(text: &str) -> bool {
    let mut open = 0;
    for letter in text.chars() {
        open += if letter == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9012",
    title: ("괄호", "parentheses"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "왼쪽부터 읽으며 아직 닫히지 않은 괄호의 개수를 셉니다. 도중에 음수가 되지 않고 끝에서 \
         0이면 올바른 문자열입니다. 시간은 문자열의 길이에 비례합니다.",
        "Read from the left, and count the parentheses that are still open. The string is \
         balanced if the count never goes below zero and ends at zero. The time is linear.",
    ),
    // The statement does not bound T.
    format: "
        T
        repeat T: S

        1 ≤ T ≤ 1,000,000
        generate T ≤ 20
        S in [()]
        2 ≤ len(S) ≤ 50
    ",
    solve,
    examples: &[("3\n(()(()))\n())(\n()(\n", "YES\nNO\nNO\n")],
    steer: nearly_balance,
    edges: &[
        // The counts agree, but the order is wrong; one too many at the end.
        "1\n)(\n",
        "1\n())\n",
        // What one case leaves behind must not reach the next.
        "4\n((\n()\n))\n()\n",
        "2\n(()\n())\n",
    ],
    // The deepest nesting, and the most pairs side by side.
    built_edges: || vec![format!("2\n{}{}\n{}\n", "(".repeat(25), ")".repeat(25), "()".repeat(25))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// A random string is seldom balanced, so most become balanced ones, or one slip away from that.
fn nearly_balance(input: String, random: &mut Random) -> String {
    let mut lines = Vec::from_iter(input.lines().map(str::to_owned));
    for line in &mut lines[1..] {
        let mut letters = Vec::new();
        for _ in 0..line.len() / 2 {
            let place = random.below(letters.len() + 1);
            letters.splice(place..place, ['(', ')']);
        }
        let (first, second) = (random.below(letters.len()), random.below(letters.len()));
        match random.below(5) {
            0 => continue,
            1 => letters.swap(first, second),
            2 => letters[first] = letters[second],
            _ => {}
        }
        *line = String::from_iter(letters);
    }
    one_per_line(lines)
}

/// Strikes out pairs that stand side by side, until none is left.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut text = input.to_owned();
    while text.contains("()") {
        text = text.replace("()", "");
    }
    Some(one_per_line(text.lines().skip(1).map(|rest| if rest.is_empty() { "YES" } else { "NO" })))
}

//! Baekjoon 15312, name match: add neighbouring stroke counts of two names until two digits remain.

use super::prelude::*;

/// The strokes of each letter from A to Z.
const STROKES: [u8; 26] =
    [3, 2, 1, 2, 3, 3, 2, 3, 3, 2, 2, 1, 2, 2, 1, 2, 2, 2, 1, 2, 1, 1, 1, 2, 2, 1];

fn solve(input: &str) -> String {
    let mut digits = interleaved_strokes(input);
    while digits.len() > 2 {
        digits = digits.windows(2).map(|pair| (pair[0] + pair[1]) % 10).collect();
    }
    format!("{}{}\n", digits[0], digits[1])
}

fn interleaved_strokes(input: &str) -> Vec<u8> {
    let mut scanner = Scanner::new(input);
    let (his, hers) = (scanner.word(), scanner.word());
    let letters = his.bytes().zip(hers.bytes()).flat_map(|(one, other)| [one, other]);
    letters.map(|letter| STROKES[usize::from(letter - b'A')]).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15312",
    title: ("이름 궁합", "name match"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "두 이름의 획수를 번갈아 늘어놓고, 이웃한 두 수의 합의 일의 자리로 다음 줄을 만들기를 두 \
         수가 남을 때까지 반복합니다. 앞자리가 0이어도 두 자리를 모두 출력합니다. 이름의 길이가 \
         L이면 시간 O(L²)입니다.",
        "Interleave the stroke counts, and replace the row by the last digits of its neighbours' \
         sums until two are left. Print both, even if the first is 0. Names of length L take \
         O(L²) time.",
    ),
    format: "
        A
        B

        A in [A-Z]
        B in [A-Z]
        2 ≤ len(A) ≤ 2,000
        2 ≤ len(B) ≤ 2,000
        len(A) == len(B)
    ",
    solve,
    examples: &[("AL\nBO\n", "85\n")],
    // The first digit is 0; both are; every letter.
    edges: &["AA\nBC\n", "AA\nBA\n", "BB\nAA\n", "ABCDEFGHIJKLM\nNOPQRSTUVWXYZ\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Each count reaches the last row as many times as a binomial coefficient says.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let strokes = Some(interleaved_strokes(input)).filter(|strokes| strokes.len() <= 50)?;
    let rounds = strokes.len() as u64 - 2;
    let choose = |k: u64| (1..=k).fold(1, |ways, step| ways * (rounds - k + step) / step);
    let digit = |counts: &[u8]| {
        (0..=rounds).zip(counts).map(|(k, &count)| choose(k) * u64::from(count)).sum::<u64>() % 10
    };
    Some(format!("{}{}\n", digit(&strokes), digit(&strokes[1..])))
}

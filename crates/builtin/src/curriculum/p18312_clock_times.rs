//! Baekjoon 18312, clock times: how many seconds up to N:59:59 show the digit K on a digital clock.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (last_hour, digit): (usize, usize) = (scanner.read(), scanner.read());
    // Each field has two digits, so 7 also shows a 0.
    let lacks_digit = |field: &usize| field / 10 != digit && field % 10 != digit;
    let hours = (0..=last_hour).filter(lacks_digit).count();
    let minutes_or_seconds = (0..60).filter(lacks_digit).count();
    format!("{}\n", (last_hour + 1) * 3600 - hours * minutes_or_seconds.pow(2))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18312",
    title: ("시각", "clock times"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "K가 없는 시각의 수는 K가 없는 시, 분, 초의 개수를 곱한 것이므로 이를 전체에서 뺍니다. \
         한 자리 수 앞에 붙는 0도 세어야 합니다. 시각은 많아야 86,400개라서 하나씩 확인해도 됩니다.",
        "The times without K number the product of the hours, minutes and seconds without it, so \
         subtract that from all times. The 0 before a single digit counts too. With at most \
         86,400 times, checking each one is also fast enough.",
    ),
    format: "
        N K

        0 ≤ N ≤ 23
        0 ≤ K ≤ 9
    ",
    solve,
    examples: &[("1 7\n", "1368\n")],
    built_edges: || {
        (0..=23).flat_map(|hour| (0..=9).map(move |digit| spaced([hour, digit]))).collect()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Looks at the clock's face at every second, up to the first hours with each leading digit.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let last_hour: usize = Some(scanner.read()).filter(|hour| [0, 1, 2, 10, 20].contains(hour))?;
    let digit = scanner.word();
    let shows = Vec::from_iter((0..60).map(|field| format!("{field:02}").contains(digit)));
    let is_counted = |time: &usize| shows[time / 3600] || shows[time / 60 % 60] || shows[time % 60];
    Some(format!("{}\n", (0..(last_hour + 1) * 3600).filter(is_counted).count()))
}

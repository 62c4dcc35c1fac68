//! Baekjoon 21921, blog: the most visitors in X days in a row, and how many periods have as many.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (days, period): (usize, usize) = (scanner.read(), scanner.read());
    let visitors: Vec<u64> = scanner.list(days);

    let mut total: u64 = visitors[..period].iter().sum();
    let (mut most, mut periods) = (total, 1);
    for day in period..days {
        total = total + visitors[day] - visitors[day - period];
        if total > most {
            (most, periods) = (total, 1);
        } else if total == most {
            periods += 1;
        }
    }
    if most == 0 { "SAD\n".to_owned() } else { one_per_line([most, periods]) }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21921",
    title: ("블로그", "blog"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "기간을 하루 밀면 합에 새 날이 더해지고 가장 오래된 날이 빠집니다(슬라이딩 윈도우). 합이 \
         최댓값을 넘으면 개수를 1로 되돌리고, 같으면 하나 늘립니다. 시간 O(N)입니다.",
        "Sliding the period by a day adds one day to the total and drops another. A total above \
         the best resets the count to 1, and an equal one adds to it. It takes O(N) time.",
    ),
    format: "
        N X
        V[N]

        1 ≤ X ≤ N ≤ 250,000
        0 ≤ V ≤ 8,000
    ",
    solve,
    examples: &[("6 2\n3 5 0 2 6 1\n", "8\n2\n"), ("2 1\n0 0\n", "SAD\n")],
    // One period only; the best is first; the best is last, after a tie; no visitors.
    edges: &["2 2\n1 2\n", "3 2\n5 1 1\n", "3 1\n1 1 2\n", "1 1\n0\n"],
    worst_cases: &[
        // The most work for adding up each period afresh, and every period ties.
        || format!("250000 125000\n{}", spaced((0..250_000).map(|day| 7999 + day % 2))),
        // The largest total.
        || format!("250000 250000\n{}", spaced(vec![8000; 250_000])),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Adds up each period.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (days, period) = (scanner.read(), scanner.read());
    let visitors: Vec<usize> = scanner.list(days);
    let totals = Vec::from_iter(visitors.windows(period).map(|days| days.iter().sum::<usize>()));
    Some(match *totals.iter().max()? {
        0 => "SAD\n".to_owned(),
        most => one_per_line([most, totals.iter().filter(|&&total| total == most).count()]),
    })
}

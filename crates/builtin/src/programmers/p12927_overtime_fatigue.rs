//! Programmers 12927, overtime fatigue: the least sum of squares of the work that is left after n hours.

use super::prelude::*;

fn solution(mut n: i64, works: &[i64]) -> i64 {
    let mut tasks = vec![0; works.iter().copied().fold(0, i64::max) as usize + 1];
    for &work in works {
        tasks[work as usize] += 1;
    }
    for amount in (1..tasks.len()).rev() {
        let lowered = n.min(tasks[amount]);
        tasks[amount] -= lowered;
        tasks[amount - 1] += lowered;
        n -= lowered;
    }
    (0..).zip(tasks).map(|(amount, count)| amount * amount * count).sum()
}

type Arguments = (i64, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12927",
        title: ("야근 지수", "overtime fatigue"),
        parameters: &["n", "works"],
        bounds: "
            1 ≤ n ≤ 1,000,000
            1 ≤ len(works) ≤ 20,000
            1 ≤ works ≤ 50,000
        ",
        has_efficiency_tests: true,
        idea: (
            "가장 많이 남은 일을 줄일 때 제곱의 합이 가장 많이 줄어듭니다. 작업량별로 일의 개수를 세고, 큰 \
             쪽부터 한 단계씩 한꺼번에 내립니다. 일이 K개이고 최대 작업량이 W일 때 시간 O(K + \
             W)입니다.",
            "An hour saves the most on the largest task. Count the tasks of each size, and lower them together \
             a step at a time from the top. It takes O(K + W) time for K tasks of size at most W.",
        ),
        examples: &[
            ("solution(3, [6, 2, 5])", "36"),
            ("solution(2, [7])", "25"),
            ("solution(1, [3, 3])", "13"),
        ],
        edges: &[
            // More hours than work, and exactly enough.
            "solution(4, [1, 2])",
            "solution(3, [1, 2])",
            // The small task is below the average, and stays as it is.
            "solution(1, [1, 9])",
            // Sizes that sort differently as text.
            "solution(2, [9, 10, 100])",
            // One square is beyond 32 bits.
            "solution(1, [50000])",
        ],
    },
    solve: |(n, works)| solution(*n, works),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (1_000_000, largest(1).numbers(20_000, 1..=50_000)),
        || (1, vec![50_000; 20_000]),
    ],
    #[cfg(test)]
    oracle,
};

/// The hours seldom suffice for all the work.
fn generate(dice: &mut Dice) -> Arguments {
    let tasks = dice.length(1..=20_000);
    let works = dice.numbers(tasks, 1..=50_000);
    (dice.range(1..=(works.iter().sum::<i64>() + 2).min(1_000_000)), works)
}

/// Works on a largest task hour by hour.
#[cfg(test)]
fn oracle((n, works): &Arguments) -> Option<i64> {
    (*n <= 1_000).then(|| {
        let mut left = works.clone();
        for _ in 0..*n {
            *left.iter_mut().max().unwrap() -= 1;
        }
        left.iter().map(|&work| work.max(0).pow(2)).sum()
    })
}

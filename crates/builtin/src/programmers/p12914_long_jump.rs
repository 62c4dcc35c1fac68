//! Programmers 12914, long jump: the ways to cover n cells in jumps of one or two.

use super::prelude::*;

const MODULUS: i64 = 1_234_567;

fn solution(n: usize) -> i64 {
    (0..n).fold((0, 1), |(before, ways), _| (ways, (before + ways) % MODULUS)).1
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12914",
        title: ("멀리 뛰기", "long jump"),
        parameters: &["n"],
        bounds: "
            1 ≤ n ≤ 2,000
        ",
        has_efficiency_tests: false,
        idea: (
            "마지막 점프는 1칸 아니면 2칸이므로, 방법의 수는 앞의 두 칸에 이르는 방법의 수의 \
             합입니다. 더할 때마다 나머지를 구해야 넘치지 않습니다. 시간 O(N)입니다.",
            "The last jump covers one cell or two, so the ways to a cell are the sum of those to \
             the two before it. Take the remainder after each addition, so that nothing \
             overflows. It takes O(N) time.",
        ),
        examples: &[("solution(6)", "13"), ("solution(5)", "8"), ("solution(31)", "943742")],
        edges: &[
            "solution(1)",
            "solution(2)",
            // The first count above the modulus.
            "solution(30)",
            // The first counts beyond 32 bits, the precision of a double, and 64 bits.
            "solution(46)",
            "solution(78)",
            "solution(92)",
        ],
    },
    solve: |&(n,)| solution(n),
    promise: no_promise,
    generate,
    worst_cases: &[|| (2_000,)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    (dice.length(1..=2_000),)
}

/// Adds up, for each number of long jumps, the ways to place them among all jumps.
#[cfg(test)]
fn oracle(&(n,): &Arguments) -> Option<i64> {
    let choose =
        |all: i128, some: i128| (0..some).fold(1, |ways, taken| ways * (all - taken) / (taken + 1));
    let cells = (n <= 100).then_some(n as i128)?;
    Some(
        ((0..=cells / 2).map(|long| choose(cells - long, long)).sum::<i128>() % i128::from(MODULUS))
            as i64,
    )
}

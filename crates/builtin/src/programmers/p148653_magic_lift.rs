//! Programmers 148653, magic lift: the fewest steps by powers of ten from a storey to the ground.

use super::prelude::*;

fn solution(storey: usize) -> usize {
    if storey <= 1 {
        return storey;
    }
    let (rest, digit) = (storey / 10, storey % 10);
    (digit + solution(rest)).min(10 - digit + solution(rest + 1))
}

type Arguments = (usize,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/148653",
        title: ("마법의 엘리베이터", "magic lift"),
        parameters: &["storey"],
        bounds: "
            1 ≤ storey ≤ 100,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "일의 자리는 내려가서 0으로 만들거나, 올라가서 윗자리에 1을 넘깁니다. 자리마다 두 \
             경우를 모두 해 보고 적은 쪽을 고릅니다. 자릿수가 D이면 시간 O(2^D)이고, D는 9 \
             이하입니다.",
            "Clear the last digit by going down, or by going up and carrying one. Try both at \
             each digit and take the cheaper. With D digits it takes O(2^D) time, and D is at \
             most 9.",
        ),
        examples: &[("solution(28)", "5"), ("solution(3)", "3"), ("solution(1207)", "7")],
        edges: &[
            // Which way a 5 goes depends on the digit before it.
            "solution(45)",
            "solution(55)",
            "solution(65)",
            // The carry runs past the first digit.
            "solution(999)",
            // A carry makes a 5.
            "solution(646)",
        ],
    },
    solve: |&(storey,)| solution(storey),
    promise: no_promise,
    generate,
    worst_cases: &[|| (100_000_000,), || (99_999_999,), || (55_555_555,)],
    #[cfg(test)]
    oracle,
};

/// Digits near 5 make the choice hard, and nines pass a carry on.
fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=8);
    let digits = dice.many(length, |dice| {
        if dice.chance(1, 2) { *dice.pick(&[4, 5, 5, 6, 9]) } else { dice.below(10) }
    });
    (digits.iter().fold(0, |storey, digit| storey * 10 + digit).max(1),)
}

/// Searches the storeys breadth first.
#[cfg(test)]
fn oracle(&(storey,): &Arguments) -> Option<usize> {
    let mut is_seen = (storey < 5_000).then(|| vec![false; 3 * storey])?;
    let (mut frontier, mut presses) = (vec![storey], 0);
    while !frontier.contains(&0) {
        let moves = |from: usize| {
            (0..5).flat_map(move |power| {
                [from + 10_usize.pow(power), from.wrapping_sub(10_usize.pow(power))]
            })
        };
        frontier = frontier
            .into_iter()
            .flat_map(moves)
            .filter(|&to| to < 3 * storey && !std::mem::replace(&mut is_seen[to], true))
            .collect();
        presses += 1;
    }
    Some(presses)
}

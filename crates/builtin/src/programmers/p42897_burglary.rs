//! Programmers 42897, burglary: the most money from houses in a circle, no two of them neighbours.

use super::prelude::*;

fn solution(money: &[i64]) -> i64 {
    let best_in_row = |houses: &[i64]| {
        houses.iter().fold((0, 0), |(before, best), house| (best, (before + house).max(best))).1
    };
    best_in_row(&money[1..]).max(best_in_row(&money[..money.len() - 1]))
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/42897",
        title: ("도둑질", "burglary"),
        parameters: &["money"],
        bounds: "
            3 ≤ len(money) ≤ 1,000,000
            0 ≤ money ≤ 1,000
        ",
        has_efficiency_tests: true,
        idea: (
            "첫 집과 마지막 집을 함께 털 수 없으므로, 둘 중 하나를 뺀 두 줄을 따로 풉니다. 한 \
             줄에서는 집마다 건너뛸 때와 두 집 앞까지의 최댓값에 더할 때 중 큰 쪽을 고릅니다. \
             시간 O(N)입니다.",
            "The first and the last house cannot both be robbed, so solve the two rows that each \
             lack one of them. In a row, either skip a house or add it to the best up to two \
             houses before. It takes O(N) time.",
        ),
        examples: &[
            ("solution([6, 2, 7, 1, 4])", "13"),
            ("solution([3, 8, 2, 5])", "13"),
            ("solution([2, 9, 4])", "9"),
            ("solution([5, 1, 6, 2, 4, 1])", "15"),
        ],
        edges: &[
            // The first and the last are neighbours.
            "solution([2, 1, 2])",
            "solution([0, 0, 1])",
            // It is best to skip two in a row.
            "solution([5, 0, 0, 5, 0, 0])",
            // It is best to rob neither end.
            "solution([1, 5, 0, 5, 1])",
            "solution([0, 0, 0])",
        ],
    },
    solve: |(money,)| solution(money),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![1_000; 999_999],)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let houses = dice.length(3..=1_000_000);
    (dice.numbers(houses, 0..=1_000),)
}

/// Tries every set of houses.
#[cfg(test)]
fn oracle((money,): &Arguments) -> Option<i64> {
    let houses = (money.len() <= 12).then_some(money.len())?;
    let robbed = |set: usize| (0..houses).filter(move |house| set >> house & 1 == 1);
    let is_quiet = |&set: &usize| robbed(set).all(|house| set >> ((house + 1) % houses) & 1 == 0);
    (0..1 << houses).filter(is_quiet).map(|set| robbed(set).map(|house| money[house]).sum()).max()
}

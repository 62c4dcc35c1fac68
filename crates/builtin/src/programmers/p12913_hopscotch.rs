//! Programmers 12913, hopscotch: the best score down four columns, never in one column twice running.

use super::prelude::*;

fn solution(land: &[[i64; 4]]) -> i64 {
    let step = |best: [i64; 4], row: &[i64; 4]| {
        let best_beside = |column| {
            (0..4).filter(|&other| other != column).map(|other| best[other]).fold(0, i64::max)
        };
        std::array::from_fn(|column| row[column] + best_beside(column))
    };
    land.iter().fold([0; 4], step).into_iter().fold(0, i64::max)
}

type Arguments = (Vec<[i64; 4]>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/12913",
        title: ("땅따먹기", "hopscotch"),
        parameters: &["land"],
        bounds: "
            1 ≤ len(land) ≤ 100,000
            1 ≤ land ≤ 100
        ",
        has_efficiency_tests: true,
        idea: (
            "열마다 그 칸에서 끝나는 최고 점수를 둡니다. 다음 행의 값은 그 칸의 점수에 다른 세 \
             열의 최고 점수 중 가장 큰 것을 더한 것입니다. 시간 O(N)입니다.",
            "Keep for each column the best score that ends there. In the next row, that is the \
             score of the cell plus the best of the other three columns. It takes O(N) time.",
        ),
        examples: &[
            ("solution([[2, 9, 4, 1], [3, 8, 6, 5], [7, 1, 2, 4]])", "22"),
            ("solution([[1, 2, 3, 4], [8, 7, 6, 5]])", "12"),
            ("solution([[5, 1, 2, 3], [1, 2, 9, 4]])", "14"),
        ],
        edges: &[
            // There is one row.
            "solution([[1, 2, 10, 3]])",
            // The best cell of a row blocks a far better one.
            "solution([[1, 1, 2, 3], [1, 1, 1, 100]])",
            // Two columns share the best score.
            "solution([[5, 5, 1, 1], [9, 1, 1, 1]])",
        ],
    },
    solve: |(land,)| solution(land),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![[100; 4]; 100_000],)],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let rows = dice.length(1..=100_000);
    (dice.many(rows, |dice| std::array::from_fn(|_| dice.number(1..=100))),)
}

/// Tries every way down.
#[cfg(test)]
fn oracle((land,): &Arguments) -> Option<i64> {
    fn best(land: &[[i64; 4]], barred: Option<usize>) -> i64 {
        let [row, rest @ ..] = land else { return 0 };
        (0..4)
            .filter(|&column| Some(column) != barred)
            .map(|column| row[column] + best(rest, Some(column)))
            .max()
            .unwrap()
    }
    (land.len() <= 8).then(|| best(land, None))
}

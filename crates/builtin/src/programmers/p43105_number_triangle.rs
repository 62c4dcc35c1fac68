//! Programmers 43105, number triangle: the greatest sum along a way from the top to the bottom.

use super::prelude::*;

fn solution(triangle: &[Vec<i64>]) -> i64 {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for (place, number) in row.iter().enumerate() {
            best[place] = number + best[place].max(best[place + 1]);
        }
    }
    best[0]
}

type Arguments = (Vec<Vec<i64>>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/43105",
        title: ("정수 삼각형", "number triangle"),
        parameters: &["triangle"],
        bounds: "
            1 ≤ len(triangle) ≤ 500
            0 ≤ triangle ≤ 9,999
        ",
        has_efficiency_tests: true,
        idea: (
            "맨 아랫줄부터 올라가며, 각 칸에 바로 아래 두 칸의 최대 합 중 큰 쪽을 더합니다. 꼭대기에 남는 \
             값이 답입니다. 높이가 N일 때 시간 O(N²)입니다.",
            "Go up from the bottom row, and add to each number the better of the two sums below it. The answer \
             is the sum at the top. It takes O(N²) time for a height of N.",
        ),
        examples: &[
            ("solution([[2], [6, 1], [3, 5, 4]])", "13"),
            ("solution([[4], [1, 7]])", "11"),
            ("solution([[1], [5, 2], [9, 3, 3], [6, 1, 1, 2]])", "21"),
        ],
        edges: &[
            // Only the top.
            "solution([[5]])",
            "solution([[0]])",
            // The greater first step leads the wrong way.
            "solution([[0], [2, 1], [0, 0, 9]])",
            // The ends of a row are no neighbours.
            "solution([[0], [0, 9], [9, 0, 0]])",
        ],
    },
    solve: |(triangle,)| solution(triangle),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ((1..=500).map(|width| vec![9_999; width]).collect(),),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((triangle,): &Arguments) -> Result<(), Message> {
    require(
        triangle.iter().zip(1..).all(|(row, width)| row.len() == width),
        "첫 줄에는 수가 하나 있고, 줄마다 하나씩 늘어야 합니다",
        "the first row must have one number, and each further row one more",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let height = dice.length(1..=500);
    ((1..=height).map(|width| dice.numbers(width, 0..=9_999)).collect(),)
}

/// Tries every way, whose bits say where it turns right.
#[cfg(test)]
fn oracle((triangle,): &Arguments) -> Option<i64> {
    let height = Some(triangle.len()).filter(|&height| height <= 10)?;
    let sum = |way: usize| {
        (0..height).map(|row| triangle[row][(way % (1 << row)).count_ones() as usize]).sum()
    };
    (0..1 << (height - 1)).map(sum).max()
}

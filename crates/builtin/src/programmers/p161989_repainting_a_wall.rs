//! Programmers 161989, repainting a wall: the fewest strokes of a roller that cover the marked sections.

use super::prelude::*;

fn solution(roller: i64, sections: &[i64]) -> usize {
    let (mut strokes, mut first_bare) = (0, 0);
    for &section in sections {
        if section >= first_bare {
            strokes += 1;
            first_bare = section + roller;
        }
    }
    strokes
}

type Arguments = (i64, i64, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/161989",
        title: ("덧칠하기", "repainting a wall"),
        parameters: &["n", "m", "section"],
        bounds: "
            1 ≤ m ≤ n ≤ 100,000
            1 ≤ len(section) ≤ n
            1 ≤ section ≤ n
            sorted(section)
            distinct(section)
        ",
        has_efficiency_tests: false,
        idea: (
            "아직 칠하지 않은 가장 왼쪽 구역에 롤러의 왼쪽 끝을 맞춥니다. 벽을 벗어나는 마지막 칠은 안쪽으로 \
             밀어도 횟수가 같습니다. 시간 O(N)입니다.",
            "Start each stroke at the leftmost section that is still bare. A last stroke that would leave the \
             wall can be moved inwards at no cost. It takes O(N) time.",
        ),
        examples: &[
            ("solution(12, 3, [1, 2, 7, 8])", "2"),
            ("solution(9, 6, [2, 4, 5])", "1"),
            ("solution(15, 2, [1, 6, 11])", "3"),
        ],
        edges: &[
            // The last section under the roller, and the first beyond it.
            "solution(4, 3, [1, 3])",
            "solution(4, 3, [1, 4])",
            // The roller would leave the wall.
            "solution(5, 3, [5])",
            "solution(1, 1, [1])",
        ],
    },
    solve: |(_, roller, sections)| solution(*roller, sections),
    promise: no_promise,
    generate,
    worst_cases: &[
        || (100_000, 1, (1..=100_000).collect()),
        || (100_000, 50_000, (1..=100_000).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=100_000);
    let wall = (count + dice.below(2 * count + 1)).min(100_000) as i64;
    let mut sections = dice.distinct_numbers(count, 1..=wall);
    sections.sort_unstable();
    (wall, dice.number(1..=wall), sections)
}

/// Tries every set of places for the roller.
#[cfg(test)]
fn oracle((wall, roller, sections): &Arguments) -> Option<usize> {
    let places = (*wall <= 12).then_some(wall - roller + 1)?;
    let covers = |starts: &u32| {
        let painted = (0..*roller).fold(0, |painted, offset| painted | starts << offset);
        sections.iter().all(|section| painted >> (section - 1) & 1 == 1)
    };
    (0..1 << places).filter(covers).map(|starts| starts.count_ones() as usize).min()
}

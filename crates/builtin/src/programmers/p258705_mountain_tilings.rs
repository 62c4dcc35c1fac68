//! Programmers 258705, mountain tilings: the ways to cover a strip with peaks by triangles and rhombi.

use super::prelude::*;

const MODULUS: i64 = 10_007;

fn solution(tops: &[i64]) -> i64 {
    // The tilings so far, and those in which no rhombus covers the last triangle of the bottom row.
    let (mut all, mut open) = (1, 1);
    for top in tops {
        open = (all * (1 + top) + open) % MODULUS;
        all = (open + all) % MODULUS;
    }
    all
}

type Arguments = (usize, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/258705",
        title: ("산 모양 타일링", "mountain tilings"),
        parameters: &["n", "tops"],
        bounds: "
            1 ≤ n ≤ 100,000
            len(tops) == n
            tops in {0, 1}
        ",
        has_efficiency_tests: false,
        idea: (
            "뒤집힌 삼각형은 혼자 남거나 왼쪽, 오른쪽, 위의 삼각형과 마름모를 이룹니다. 왼쪽부터 \
             전체 경우의 수와 오른쪽 끝 삼각형이 마름모에 쓰이지 않은 경우의 수를 함께 셉니다. \
             시간 O(N)입니다.",
            "A triangle that points down stays alone, or forms a rhombus with the one to its \
             left, to its right or above. From the left, count all tilings and those that leave \
             the last triangle out of any rhombus. It takes O(N) time.",
        ),
        examples: &[
            ("solution(2, [1, 1])", "15"),
            ("solution(1, [0])", "3"),
            ("solution(3, [0, 1, 0])", "30"),
        ],
        edges: &[
            // The first triangle has a peak.
            "solution(1, [1])",
            // The count passes the modulus.
            "solution(7, [1, 1, 1, 1, 1, 1, 1])",
        ],
    },
    solve: |(_, tops)| solution(tops),
    promise: no_promise,
    generate,
    worst_cases: &[|| (100_000, vec![1; 100_000]), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=100_000);
    (length, dice.numbers(length, 0..=1))
}

/// Lists the sets of rhombi that do not overlap, each as the bits of the triangles that it covers.
#[cfg(test)]
fn oracle((length, tops): &Arguments) -> Option<i64> {
    let mut tilings = (*length <= 8).then(|| vec![0_u32])?;
    for (place, &top) in tops.iter().enumerate() {
        let (left, middle, peak, right) =
            (1 << (3 * place), 2 << (3 * place), 4 << (3 * place), 8 << (3 * place));
        for rhombus in
            [left | middle, middle | right].into_iter().chain((top == 1).then_some(middle | peak))
        {
            let more: Vec<_> = tilings
                .iter()
                .filter(|&covered| covered & rhombus == 0)
                .map(|covered| covered | rhombus)
                .collect();
            tilings.extend(more);
        }
    }
    Some(tilings.len() as i64 % MODULUS)
}

//! Programmers 42586, feature releases: how many features go out together, when none may overtake another.

use super::prelude::*;

fn solution(progresses: &[i64], speeds: &[i64]) -> Vec<usize> {
    let (mut releases, mut release_day) = (Vec::new(), 0);
    for (progress, speed) in progresses.iter().zip(speeds) {
        let ready = (100 - progress + speed - 1) / speed;
        match releases.last_mut() {
            Some(features) if ready <= release_day => *features += 1,
            _ => {
                releases.push(1);
                release_day = ready;
            }
        }
    }
    releases
}

type Arguments = (Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/42586",
        title: ("기능개발", "feature releases"),
        parameters: &["progresses", "speeds"],
        bounds: "
            1 ≤ len(progresses) ≤ 100
            len(speeds) == len(progresses)
            1 ≤ progresses ≤ 99
            1 ≤ speeds ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "기능마다 끝나는 날을 올림 나눗셈으로 구합니다. 지금 묶음의 배포일까지 끝나는 기능은 그 묶음에 \
             넣고, 더 늦는 기능은 새 묶음을 시작합니다. 시간 O(N)입니다.",
            "Find each feature's last day by a division that rounds up. A feature that is ready by the \
             current release joins it, and a later one starts the next. It takes O(N) time.",
        ),
        examples: &[
            ("solution([90, 97, 40, 70], [4, 1, 20, 7])", "[3, 1]"),
            ("solution([50], [50])", "[1]"),
            ("solution([98, 97, 96], [1, 1, 1])", "[1, 1, 1]"),
        ],
        edges: &[
            // Days that are equal only when they are rounded up.
            "solution([96, 94], [3, 3])",
            // The third is later than the second, but not than the first.
            "solution([10, 90, 50], [1, 1, 1])",
            "solution([99, 1], [100, 100])",
        ],
    },
    solve: |(progresses, speeds)| solution(progresses, speeds),
    promise: no_promise,
    generate,
    worst_cases: &[|| (vec![1; 100], vec![1; 100])],
    #[cfg(test)]
    oracle,
};

/// Work that is nearly done gives many equal days.
fn generate(dice: &mut Dice) -> Arguments {
    let features = dice.length(1..=100);
    (dice.many(features, |dice| 100 - dice.number(1..=99)), dice.numbers(features, 1..=100))
}

/// Lives through the days one by one.
#[cfg(test)]
fn oracle((progresses, speeds): &Arguments) -> Option<Vec<usize>> {
    let (mut releases, mut released) = (Vec::new(), 0);
    for day in 1..=100 {
        let is_ready = |&feature: &usize| progresses[feature] + day * speeds[feature] >= 100;
        let ready = (released..progresses.len()).take_while(is_ready).count();
        releases.extend((ready > 0).then_some(ready));
        released += ready;
    }
    Some(releases)
}

//! Programmers 42840, mock exam: which of three students who guess by a pattern get the most answers right.

use super::prelude::*;

const PATTERNS: [&[i64]; 3] =
    [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];

fn solution(answers: &[i64]) -> Vec<usize> {
    let scores = PATTERNS.map(|pattern| {
        pattern.iter().cycle().zip(answers).filter(|(guess, answer)| guess == answer).count()
    });
    (1..=3).filter(|student| scores.iter().all(|&score| score <= scores[student - 1])).collect()
}

type Arguments = (Vec<i64>,);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/42840",
        title: ("모의고사", "mock exam"),
        parameters: &["answers"],
        bounds: "
            1 ≤ len(answers) ≤ 10,000
            1 ≤ answers ≤ 5
        ",
        has_efficiency_tests: false,
        idea: (
            "세 사람의 답은 각각 5, 8, 10문제마다 되풀이됩니다. 맞힌 수를 센 뒤, 최고 점수인 사람을 \
             번호순으로 모두 담습니다. 시간 O(N)입니다.",
            "The three students repeat their guesses every 5, 8 and 10 questions. Count what each gets right, \
             and list all who have the best score in order. It takes O(N) time.",
        ),
        examples: &[
            ("solution([3, 3, 1, 4])", "[3]"),
            ("solution([2, 1, 5])", "[2]"),
            ("solution([1, 1, 4])", "[1, 2]"),
            ("solution([1, 2])", "[1]"),
        ],
        edges: &[
            // Nobody gets anything right.
            "solution([5])",
            // The first and the last tie.
            "solution([1, 3])",
            // Only the last question decides, after all patterns have started again.
            "solution([4, 4, 4, 2, 1, 3, 1, 1, 1, 2, 3])",
        ],
    },
    solve: |(answers,)| solution(answers),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let questions = dice.length(1..=10_000);
    (dice.many(questions, |dice| dice.range(1..=5)),)
}

/// Works out each guess from the number of the question.
#[cfg(test)]
fn oracle((answers,): &Arguments) -> Option<Vec<usize>> {
    let mut scores = [0; 3];
    for (question, &answer) in answers.iter().enumerate() {
        let second = if question % 2 == 0 { 2 } else { [1, 3, 4, 5][question / 2 % 4] };
        let guesses = [question as i64 % 5 + 1, second, [3, 1, 2, 4, 5][question / 2 % 5]];
        scores
            .iter_mut()
            .zip(guesses)
            .for_each(|(score, guess)| *score += usize::from(guess == answer));
    }
    let best = scores.into_iter().max()?;
    Some(
        (1..).zip(scores).filter(|&(_, score)| score == best).map(|(student, _)| student).collect(),
    )
}

//! Programmers 118666, personality test: the four letters that a survey's answers add up to.

use super::prelude::*;

fn solution(survey: &[String], choices: &[i64]) -> String {
    let score = |letter: char| -> i64 {
        let answers = survey.iter().zip(choices);
        answers.filter(|(pair, _)| pair.ends_with(letter)).map(|(_, choice)| choice - 4).sum()
    };
    let indicators = [('R', 'T'), ('C', 'F'), ('J', 'M'), ('A', 'N')];
    indicators
        .into_iter()
        .map(|(first, second)| if score(first) >= score(second) { first } else { second })
        .collect()
}

type Arguments = (Vec<String>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/118666",
        title: ("성격 유형 검사하기", "personality test"),
        parameters: &["survey", "choices"],
        bounds: r#"
            1 ≤ len(survey) ≤ 1,000
            survey in {"RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"}
            len(choices) == len(survey)
            1 ≤ choices ≤ 7
        "#,
        has_efficiency_tests: false,
        idea: (
            "질문마다 두 번째 유형에 (선택지 - 4)점을 더하면 음수는 첫 번째 유형이 얻은 점수와 \
             같습니다. 지표마다 두 점수를 비교하고, 같으면 사전 순으로 빠른 유형을 고릅니다. 시간 \
             O(N)입니다.",
            "Give each question's second type the choice minus 4, so that a negative score counts \
             for the first type. Compare the two scores of each indicator, and take the earlier \
             letter on a tie. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution(["RT", "FC", "JM", "NA"], [6, 1, 2, 7])"#, r#""TFJA""#),
            (r#"solution(["TR", "CF", "MJ", "AN"], [5, 3, 1, 6])"#, r#""RCMN""#),
            (r#"solution(["RT", "CF", "JM", "AN"], [7, 7, 7, 7])"#, r#""TFMN""#),
        ],
        edges: &[
            // Ties between scores that are not zero.
            r#"solution(["FC", "FC", "MJ", "MJ"], [1, 7, 3, 5])"#,
            // One strong answer outweighs two weak ones.
            r#"solution(["RT", "RT", "RT"], [3, 3, 7])"#,
            r#"solution(["AN", "AN", "AN"], [1, 5, 6])"#,
            r#"solution(["TR"], [4])"#,
        ],
    },
    solve: |(survey, choices)| solution(survey, choices),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Questions on only a few indicators add up and cancel more often.
fn generate(dice: &mut Dice) -> Arguments {
    let mut indicators = [["RT", "TR"], ["CF", "FC"], ["JM", "MJ"], ["AN", "NA"]];
    dice.shuffle(&mut indicators);
    let pairs = indicators[..dice.length(1..=4)].as_flattened();
    let questions = dice.length(1..=1000);
    (
        dice.many(questions, |dice| (*dice.pick(pairs)).to_owned()),
        dice.many(questions, |dice| dice.range(1..=7)),
    )
}

/// Hands out the points by a table.
#[cfg(test)]
fn oracle((survey, choices): &Arguments) -> Option<String> {
    let mut points = [0; 128];
    for (pair, &choice) in survey.iter().zip(choices) {
        points[usize::from(pair.as_bytes()[usize::from(choice > 4)])] +=
            [3, 2, 1, 0, 1, 2, 3][choice as usize - 1];
    }
    let winner = |pair: &str| pair.chars().min_by_key(|&letter| (-points[letter as usize], letter));
    ["TR", "FC", "MJ", "NA"].into_iter().map(winner).collect()
}

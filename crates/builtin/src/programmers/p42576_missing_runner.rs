//! Programmers 42576, missing runner: the one participant who did not finish, among namesakes.

use std::collections::HashMap;

use super::prelude::*;

fn solution(participant: &[String], completion: &[String]) -> String {
    let mut running = HashMap::new();
    for (names, change) in [(participant, 1), (completion, -1)] {
        for name in names {
            *running.entry(name).or_insert(0) += change;
        }
    }
    participant
        .iter()
        .find(|name| running[name] > 0)
        .expect("one more runner than finishers")
        .clone()
}

type Arguments = (Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/42576",
        title: ("완주하지 못한 선수", "missing runner"),
        parameters: &["participant", "completion"],
        bounds: "
            1 ≤ len(participant) ≤ 100,000
            len(completion) == len(participant) - 1
            1 ≤ len(participant[i]) ≤ 20
            participant in [a-z]
        ",
        has_efficiency_tests: true,
        idea: (
            "해시 맵에 이름마다 참가자 수를 세고 완주자 수를 뺍니다. 수가 남은 이름이 답입니다. 시간 \
             O(N)입니다.",
            "Count the participants of each name in a hash map, and take away the finishers. The name that is \
             left over is the answer. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution(["mina", "jun", "sol"], ["sol", "mina"])"#, r#""jun""#),
            (r#"solution(["ada", "tom"], ["tom"])"#, r#""ada""#),
            (r#"solution(["yuna", "ben", "kai", "eli"], ["ben", "yuna", "eli"])"#, r#""kai""#),
        ],
        edges: &[
            // Nobody finishes.
            r#"solution(["a"], [])"#,
            // A namesake finishes.
            r#"solution(["a", "b", "a"], ["b", "a"])"#,
            // Namesakes all finish, and the missing name sorts last.
            r#"solution(["a", "a", "b"], ["a", "a"])"#,
            // Three share a name.
            r#"solution(["a", "a", "a", "b"], ["a", "b", "a"])"#,
        ],
    },
    solve: |(participant, completion)| solution(participant, completion),
    promise,
    generate,
    worst_cases: &[|| race(&mut largest(1), 100_000, 100_000)],
    #[cfg(test)]
    oracle,
};

fn promise((participant, completion): &Arguments) -> Result<(), Message> {
    let [mut runners, mut finishers] = [participant, completion].map(Vec::from_iter);
    runners.sort_unstable();
    finishers.sort_unstable();
    let mut runners = runners.into_iter();
    require(
        finishers.into_iter().all(|finisher| runners.any(|runner| runner == finisher)),
        "완주자는 참가자에서 한 명만 뺀 것이어야 합니다",
        "the finishers must be all the participants but one",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let runners = dice.length(1..=100_000);
    let names = 1 + dice.below(runners);
    race(dice, runners, names)
}

fn race(dice: &mut Dice, runners: usize, names: usize) -> Arguments {
    let mut participant = dice.distinct_words(names, 1..=20, LOWERCASE);
    participant.extend(dice.many(runners - names, |dice| dice.pick(&participant).clone()));
    dice.shuffle(&mut participant);
    let mut completion = participant.clone();
    dice.shuffle(&mut completion);
    completion.pop();
    (participant, completion)
}

/// Strikes the finishers off the list one by one.
#[cfg(test)]
fn oracle((participant, completion): &Arguments) -> Option<String> {
    let mut running = participant.clone();
    for finisher in completion {
        running.remove(running.iter().position(|name| name == finisher).unwrap());
    }
    running.pop()
}

//! Programmers 159994, two decks of cards: whether a sentence can be drawn from the tops of two decks.

use super::prelude::*;

fn solution(first: &[String], second: &[String], goal: &[String]) -> String {
    let mut decks = [first, second].map(|deck| deck.iter().peekable());
    let can_draw = |word| decks.iter_mut().any(|deck| deck.next_if_eq(&word).is_some());
    if goal.iter().all(can_draw) { "Yes" } else { "No" }.into()
}

type Arguments = (Vec<String>, Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/159994",
        title: ("카드 뭉치", "two decks of cards"),
        parameters: &["cards1", "cards2", "goal"],
        bounds: "
            1 ≤ len(cards1) ≤ 10
            1 ≤ len(cards2) ≤ 10
            2 ≤ len(goal) ≤ len(cards1) + len(cards2)
            1 ≤ len(cards1[i]) ≤ 10
            1 ≤ len(cards2[i]) ≤ 10
            cards1 in [a-z]
            cards2 in [a-z]
            distinct(cards1)
            distinct(cards2)
            distinct(goal)
        ",
        has_efficiency_tests: false,
        idea: (
            "원하는 단어마다 두 뭉치의 맨 앞 카드만 보고, 같은 카드가 있으면 꺼냅니다. 단어가 모두 다르므로 \
             고를 여지가 없습니다. 시간 O(N)입니다.",
            "For each word of the goal, look only at the top of each deck, and draw the card that matches. All \
             words differ, so there is never a choice. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution(["we", "tea"], ["like"], ["we", "like", "tea"])"#, r#""Yes""#),
            (r#"solution(["tea", "we"], ["like"], ["we", "like", "tea"])"#, r#""No""#),
            (r#"solution(["up"], ["go"], ["go", "up"])"#, r#""Yes""#),
            (r#"solution(["a"], ["b", "c"], ["a", "c", "b"])"#, r#""No""#),
            (r#"solution(["a", "c"], ["b", "d"], ["a", "b", "c", "d"])"#, r#""Yes""#),
        ],
        edges: &[
            // A card must not be skipped.
            r#"solution(["a", "b", "c"], ["d"], ["a", "c"])"#,
            r#"solution(["a", "b"], ["c"], ["b", "c"])"#,
            // Cards may be left over.
            r#"solution(["a", "b", "c"], ["d"], ["a", "b"])"#,
            // One deck runs out early.
            r#"solution(["a"], ["b", "c"], ["a", "b", "c"])"#,
        ],
    },
    solve: |(first, second, goal)| solution(first, second, goal),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((first, second, goal): &Arguments) -> Result<(), Message> {
    require(
        !first.iter().any(|word| second.contains(word)),
        "두 뭉치에 같은 단어가 있을 수 없습니다",
        "the decks must not share a word",
    )?;
    require(
        goal.iter().all(|word| first.contains(word) || second.contains(word)),
        "goal의 단어는 카드에 있어야 합니다",
        "each word of the goal must be on a card",
    )
}

/// Deals a sentence into the decks, and then may swap or drop words of it.
fn generate(dice: &mut Dice) -> Arguments {
    let sizes = [dice.length(1..=10), dice.length(1..=10)];
    let mut owners = [vec![0; sizes[0]], vec![1; sizes[1]]].concat();
    dice.shuffle(&mut owners);
    let mut goal = dice.distinct_words(owners.len(), 1..=10, LOWERCASE);
    let deck = |deck| {
        goal.iter().zip(&owners).filter(|card| *card.1 == deck).map(|card| card.0.clone()).collect()
    };
    let [first, second] = [0, 1].map(deck);
    let place = dice.below(goal.len() - 1);
    match dice.below(3) {
        0 => goal.swap(place, place + 1),
        1 if goal.len() > 2 => drop(goal.remove(place)),
        _ => {}
    }
    if dice.chance(1, 3) {
        goal.truncate(2 + dice.below(goal.len() - 1));
    }
    (first, second, goal)
}

/// The goal's words from each deck must be the start of that deck.
#[cfg(test)]
fn oracle((first, second, goal): &Arguments) -> Option<String> {
    let is_start = |deck: &Vec<String>| {
        goal.iter().filter(|word| deck.contains(word)).zip(deck).all(|(word, card)| word == card)
    };
    Some(if is_start(first) && is_start(second) { "Yes" } else { "No" }.into())
}

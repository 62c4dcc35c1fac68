//! Programmers 258712, most gifts: the most gifts that one friend gets next month.

use std::collections::HashMap;

use super::prelude::*;

fn solution(friends: &[String], gifts: &[String]) -> usize {
    let count = friends.len();
    let places: HashMap<_, _> = friends.iter().map(String::as_str).zip(0..).collect();
    let (mut given, mut scores) = (vec![vec![0; count]; count], vec![0; count]);
    for (giver, receiver) in gifts.iter().filter_map(|gift| gift.split_once(' ')) {
        let (giver, receiver): (usize, usize) = (places[giver], places[receiver]);
        given[giver][receiver] += 1;
        scores[giver] += 1;
        scores[receiver] -= 1;
    }
    let claim = |one: usize, other: usize| (given[one][other], scores[one]);
    let received = |one| (0..count).filter(|&other| claim(one, other) > claim(other, one)).count();
    (0..count).map(received).fold(0, usize::max)
}

type Arguments = (Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/258712",
        title: ("가장 많이 받은 선물", "most gifts"),
        parameters: &["friends", "gifts"],
        bounds: "
            2 ≤ len(friends) ≤ 50
            1 ≤ len(friends[i]) ≤ 10
            friends in [a-z]
            distinct(friends)
            1 ≤ len(gifts) ≤ 10,000
        ",
        has_efficiency_tests: false,
        idea: (
            "두 사람마다 준 선물의 수와 사람마다 선물 지수를 셉니다. 모든 쌍에서 준 선물의 수를 \
             먼저, 그것이 같으면 선물 지수를 비교합니다. 친구가 N명, 기록이 G개일 때 시간 O(N² + \
             G)입니다.",
            "Count the gifts from each friend to each other, and everyone's gift score. For each \
             pair compare the gifts first, and the scores if those are equal. It takes O(N² + G) \
             time for N friends and G gifts.",
        ),
        examples: &[
            (r#"solution(["ann", "bo", "cy"], ["ann bo", "ann cy", "bo cy"])"#, "2"),
            (r#"solution(["kim", "lee"], ["lee kim"])"#, "1"),
            (r#"solution(["p", "q", "r", "s"], ["s p", "s q", "s r"])"#, "3"),
        ],
        edges: &[
            // Equal gifts and equal scores.
            r#"solution(["a", "b"], ["a b", "b a"])"#,
            // The scores also decide between friends who gave each other equally many.
            r#"solution(["a", "b", "c"], ["a b", "b a", "a c"])"#,
            // The gifts count before the scores.
            r#"solution(["a", "b", "c"], ["a b", "b c", "b c", "b c", "c a"])"#,
            // One name starts another.
            r#"solution(["a", "aa", "aaa"], ["aa a", "aa aaa"])"#,
        ],
    },
    solve: |(friends, gifts)| solution(friends, gifts),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((friends, gifts): &Arguments) -> Result<(), Message> {
    let is_friend = |name: &str| friends.iter().any(|friend| friend == name);
    let is_gift = |(giver, receiver)| giver != receiver && is_friend(giver) && is_friend(receiver);
    require(
        gifts.iter().all(|gift| gift.split_once(' ').is_some_and(is_gift)),
        "선물 기록은 서로 다른 두 친구의 이름을 공백 하나로 이은 것이어야 합니다",
        "a gift must name two different friends, with one space between them",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (count, gifts) = (dice.length(2..=50), dice.length(1..=10_000));
    let friends = dice.distinct_words(count, 1..=10, LOWERCASE);
    let gifts = dice.many(gifts, |dice| {
        let giver = dice.number(0..=count as i64 - 1) as usize;
        format!("{} {}", friends[giver], friends[(giver + 1 + dice.below(count - 1)) % count])
    });
    (friends, gifts)
}

/// Reads the whole record again for each pair.
#[cfg(test)]
fn oracle((friends, gifts): &Arguments) -> Option<usize> {
    let given = |giver: &str, receiver: &str| {
        let record = format!("{giver} {receiver}");
        gifts.iter().filter(|&gift| *gift == record).count() as i64
    };
    let score =
        |one: &str| friends.iter().map(|other| given(one, other) - given(other, one)).sum::<i64>();
    let receives = |one: &str, other: &str| match given(one, other) - given(other, one) {
        0 => score(one) > score(other),
        lead => lead > 0,
    };
    (friends.len() <= 8).then(|| {
        friends.iter().map(|one| friends.iter().filter(|other| receives(one, other)).count()).max()
    })?
}

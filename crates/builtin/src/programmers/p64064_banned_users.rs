//! Programmers 64064, banned users: how many sets of users fit a list of masked names.

use std::collections::BTreeSet;

use super::prelude::*;

fn fits(user: &str, pattern: &str) -> bool {
    user.len() == pattern.len()
        && user.chars().zip(pattern.chars()).all(|(letter, shown)| shown == '*' || shown == letter)
}

fn solution(users: &[String], patterns: &[String]) -> usize {
    let mut sets = BTreeSet::from([0]);
    for pattern in patterns {
        let suspects =
            (0..users.len()).filter(|&user| fits(&users[user], pattern)).map(|user| 1 << user);
        sets = suspects
            .flat_map(|user| {
                sets.iter().filter(move |&set| set & user == 0).map(move |set| set | user)
            })
            .collect();
    }
    sets.len()
}

type Arguments = (Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/64064",
        title: ("불량 사용자", "banned users"),
        parameters: &["user_id", "banned_id"],
        bounds: "
            1 ≤ len(banned_id) ≤ len(user_id) ≤ 8
            1 ≤ len(user_id[i]) ≤ 8
            1 ≤ len(banned_id[i]) ≤ 8
            user_id in [a-z0-9]
            banned_id in [a-z0-9*]
            distinct(user_id)
        ",
        has_efficiency_tests: false,
        idea: (
            "고른 사용자의 집합을 비트마스크로 두고, 가려진 아이디마다 아직 고르지 않은 맞는 사용자를 하나씩 \
             더합니다. 순서만 다른 목록은 같은 비트마스크가 됩니다. 시간 O(N³ 2^N)입니다.",
            "Keep each set of chosen users as a bit mask, and for each masked name add one user who fits and is \
             not yet chosen. Lists that differ only in order become the same mask. It takes O(N³ 2^N) time.",
        ),
        examples: &[
            (r#"solution(["mina", "mino", "jun"], ["min*", "j**"])"#, "2"),
            (r#"solution(["kim", "lee"], ["k*m"])"#, "1"),
            (r#"solution(["a1", "a2", "a3", "b1"], ["a*"])"#, "3"),
        ],
        edges: &[
            // The same users in another order.
            r#"solution(["a", "b"], ["*", "*"])"#,
            // A star is exactly one letter.
            r#"solution(["a", "ab", "abc"], ["a*"])"#,
            // The first name must leave a user for the second.
            r#"solution(["ab", "cb"], ["*b", "a*"])"#,
            // Different sets whose names join into the same text.
            r#"solution(["a", "ab", "bc", "c"], ["*", "**"])"#,
        ],
    },
    solve: |(users, patterns)| solution(users, patterns),
    promise,
    generate,
    worst_cases: &[|| all_alike(8), || all_alike(4)],
    #[cfg(test)]
    oracle,
};

fn all_alike(patterns: usize) -> Arguments {
    ((0..8).map(|user| format!("someone{user}")).collect(), vec!["********".into(); patterns])
}

fn promise((users, patterns): &Arguments) -> Result<(), Message> {
    require(
        patterns.iter().all(|pattern| pattern.contains('*')),
        "불량 사용자 아이디마다 `*`가 있어야 합니다",
        "each banned name must have a `*`",
    )?;
    require(
        solution(users, patterns) > 0,
        "불량 사용자 아이디마다 서로 다른 응모자를 짝지을 수 있어야 합니다",
        "each banned name must fit a user of its own",
    )
}

/// Names of nearly one length and of few letters fit many patterns.
fn generate(dice: &mut Dice) -> Arguments {
    let (count, length) = (dice.length(1..=8), dice.length(1..=7));
    let lengths = length..=length + dice.below(2);
    let mut users = dice.distinct_words(count, lengths, &format!("a1{}", &LOWERCASE[1..]));
    let (banned, stars) = (1 + dice.below(count), 1 + dice.below(4) as u32);
    let mask = |user: &String| {
        let hidden = dice.below(user.len());
        user.char_indices()
            .map(
                |(place, letter)| {
                    if place == hidden || dice.chance(stars, 4) { '*' } else { letter }
                },
            )
            .collect()
    };
    let patterns = users[..banned].iter().map(mask).collect();
    dice.shuffle(&mut users);
    (users, patterns)
}

/// Gives every user to every pattern.
#[cfg(test)]
fn oracle((users, patterns): &Arguments) -> Option<usize> {
    let ways = Some(users.len().pow(patterns.len() as u32)).filter(|&ways| ways <= 5000)?;
    let chosen = |way: usize| -> BTreeSet<_> {
        let picks = (0..).map(|place| &users[way / users.len().pow(place) % users.len()]);
        patterns
            .iter()
            .zip(picks)
            .filter(|(pattern, user)| fits(user, pattern))
            .map(|(_, user)| user)
            .collect()
    };
    Some(BTreeSet::from_iter((0..ways).map(chosen).filter(|set| set.len() == patterns.len())).len())
}

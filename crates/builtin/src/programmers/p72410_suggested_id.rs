//! Programmers 72410, suggested ID: what seven rules make of the ID that a new user asks for.

use super::prelude::*;

fn solution(new_id: &str) -> String {
    let mut id = new_id.to_ascii_lowercase();
    id.retain(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter));
    id = id.split('.').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".");
    id.truncate(15);
    if id.ends_with('.') {
        id.pop();
    }
    let last = id.chars().next_back().unwrap_or('a');
    while id.len() < 3 {
        id.push(last);
    }
    id
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/72410",
        title: ("신규 아이디 추천", "suggested ID"),
        parameters: &["new_id"],
        bounds: "
            1 ≤ len(new_id) ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "일곱 단계를 순서대로 적용합니다. 마침표로 나눈 뒤 빈 조각을 버리고 다시 이으면 연속된 마침표와 양 \
             끝의 마침표가 함께 정리되며, 15자로 자른 뒤에는 끝을 한 번 더 확인합니다. 시간 O(N)입니다.",
            "Apply the seven steps in order. Splitting at dots and joining the parts that are not empty deals \
             with repeated and outer dots at once, and the end needs another look after the cut to 15 \
             characters. It takes O(N) time.",
        ),
        examples: &[
            (r#"solution(".Blue..Sky!7")"#, r#""blue.sky7""#),
            (r#"solution("Go")"#, r#""goo""#),
            (r#"solution("my_cat-2")"#, r#""my_cat-2""#),
        ],
        edges: &[
            // Dots that meet only when what is between them is gone.
            r#"solution("a.!.b...c")"#,
            // Nothing is left.
            r#"solution(".")"#,
            r#"solution("~")"#,
            // The cut leaves a dot at the end.
            r#"solution("aaaaaaaaaaaaaa.b")"#,
            // The first dot goes before the cut.
            r#"solution(".aaaaaaaaaaaaaab")"#,
            // Signs that a careless range of characters takes in.
            r#"solution("a[]^,/:=?@+*b")"#,
        ],
    },
    solve: |(new_id,)| solution(new_id),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (".".repeat(1_000),)],
    #[cfg(test)]
    oracle,
};

const SIGNS: &str = "-_.~!@#$%^&*()=+[{]}:?,<>/";

fn promise((new_id,): &Arguments) -> Result<(), Message> {
    require(
        new_id.chars().all(|letter| letter.is_ascii_alphanumeric() || SIGNS.contains(letter)),
        &format!("new_id에는 영문자, 숫자와 {SIGNS} 만 쓸 수 있습니다"),
        &format!("new_id may have only letters, digits and {SIGNS}"),
    )
}

/// Some IDs start with nearly 15 letters, so that the cut falls among dots and signs.
fn generate(dice: &mut Dice) -> Arguments {
    let stem = if dice.chance(1, 4) { 12 + dice.below(4) } else { 0 };
    let mut id = dice.word(stem, LOWERCASE);
    for _ in 0..dice.length(1..=1_000 - stem) {
        let kind = *dice.pick(&[".", ".", ".", "-_", SIGNS, SIGNS, LOWERCASE, UPPERCASE, DIGITS]);
        id.push(char::from(*dice.pick(kind.as_bytes())));
    }
    (id,)
}

/// Takes the steps one by one.
#[cfg(test)]
fn oracle((new_id,): &Arguments) -> Option<String> {
    let mut id = new_id.to_lowercase().replace(|letter| SIGNS[3..].contains(letter), "");
    while id.contains("..") {
        id = id.replace("..", ".");
    }
    let id = match id.trim_matches('.') {
        "" => "a",
        id => id[..id.len().min(15)].trim_end_matches('.'),
    };
    Some(id.to_owned() + &id[id.len() - 1..].repeat(3_usize.saturating_sub(id.len())))
}

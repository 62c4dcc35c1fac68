//! Programmers 42888, open chat room: the notices of a room, under each user's last nickname.

use std::collections::{HashMap, HashSet};

use super::prelude::*;

fn solution(record: &[String]) -> Vec<String> {
    let (mut nicknames, mut notices) = (HashMap::new(), Vec::new());
    for line in record {
        let words: Vec<_> = line.split(' ').collect();
        if let [_, user, nickname] = words[..] {
            nicknames.insert(user, nickname);
        }
        match words[0] {
            "Enter" => notices.push((words[1], "들어왔습니다")),
            "Leave" => notices.push((words[1], "나갔습니다")),
            _ => {}
        }
    }
    notices.iter().map(|(user, action)| format!("{}님이 {action}.", nicknames[user])).collect()
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/42888",
        title: ("오픈채팅방", "open chat room"),
        parameters: &["record"],
        bounds: "
            1 ≤ len(record) ≤ 100,000
            record in [a-zA-Z0-9 ]
        ",
        has_efficiency_tests: false,
        idea: (
            "기록을 한 번 훑으며 유저 아이디마다 마지막 닉네임을 해시 맵에 적습니다. 메시지는 \
             아이디로 모아 두었다가 끝에 닉네임을 채웁니다. 시간 O(N)입니다.",
            "Go through the record once and keep each user's last nickname in a hash map. Collect \
             the notices by user, and fill in the nicknames at the end. It takes O(N) time.",
        ),
        examples: &[
            (
                r#"solution(["Enter u1 Ann", "Enter u2 Bo", "Change u1 Cy"])"#,
                r#"["Cy님이 들어왔습니다.", "Bo님이 들어왔습니다."]"#,
            ),
            (
                r#"solution(["Enter u7 Kim", "Leave u7"])"#,
                r#"["Kim님이 들어왔습니다.", "Kim님이 나갔습니다."]"#,
            ),
            (r#"solution(["Enter u3 Lee"])"#, r#"["Lee님이 들어왔습니다."]"#),
        ],
        edges: &[
            // Coming back renames the earlier notices.
            r#"solution(["Enter a x", "Leave a", "Enter a y"])"#,
            // Two users share a nickname, and their ids differ only in case.
            r#"solution(["Enter a x", "Enter A x", "Change a y"])"#,
            // A nickname is another's id, and an id starts another.
            r#"solution(["Enter a aa", "Enter aa a", "Leave a"])"#,
            // Commands are valid ids and nicknames.
            r#"solution(["Enter Leave Change", "Change Leave Enter"])"#,
        ],
    },
    solve: |(record,)| solution(record),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || {
            let line = |command, user| format!("{command} u{user} {command}");
            (["Enter", "Change"]
                .iter()
                .flat_map(|command| (0..50_000).map(move |user| line(command, user)))
                .collect(),)
        },
    ],
    #[cfg(test)]
    oracle,
};

fn promise((record,): &Arguments) -> Result<(), Message> {
    let mut present = HashSet::new();
    for line in record {
        let words: Vec<_> = line.split(' ').collect();
        require(
            words.iter().all(|word| (1..=10).contains(&word.len())),
            "단어는 1자 이상 10자 이하이고 공백 하나로 나뉘어야 합니다",
            "words must have 1 to 10 characters, with one space between them",
        )?;
        let is_possible = match words[..] {
            ["Enter", user, _] => present.insert(user),
            ["Leave", user] => present.remove(user),
            ["Change", user, _] => present.contains(user),
            _ => false,
        };
        require(
            is_possible,
            "기록은 방 밖에 있는 유저의 Enter이거나 방 안에 있는 유저의 Leave 또는 Change여야 합니다",
            "a line must be an Enter of a user outside the room, or a Leave or Change of one inside",
        )?;
    }
    Ok(())
}

fn generate(dice: &mut Dice) -> Arguments {
    const LETTERS: &str = "aAbBcCdDeE0123456789";
    let lines = dice.length(1..=100_000);
    let count = 1 + dice.below(lines.div_ceil(2));
    let (users, mut present) = (dice.distinct_words(count, 1..=10, LETTERS), vec![false; count]);
    let record = dice.many(lines, |dice| {
        let (user, length) = (dice.below(count), dice.length(1..=10));
        let (id, nickname) = (&users[user], dice.word(length, LETTERS));
        if present[user] && dice.chance(1, 2) {
            return format!("Change {id} {nickname}");
        }
        present[user] = !present[user];
        if present[user] { format!("Enter {id} {nickname}") } else { format!("Leave {id}") }
    });
    (record,)
}

/// Searches the record backwards for the nickname of each notice.
#[cfg(test)]
fn oracle((record,): &Arguments) -> Option<Vec<String>> {
    let notice = |line: &String| {
        let user = line.split(' ').nth(1)?;
        let nickname = record
            .iter()
            .rev()
            .find_map(|line| line.split_once(' ')?.1.strip_prefix(user)?.strip_prefix(' '))?;
        Some(
            nickname.to_owned()
                + if line.starts_with('E') {
                    "님이 들어왔습니다."
                } else {
                    "님이 나갔습니다."
                },
        )
    };
    record.iter().filter(|line| !line.starts_with('C')).map(notice).collect()
}

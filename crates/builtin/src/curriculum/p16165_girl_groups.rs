//! Baekjoon 16165, girl groups: name a team's members in order, or a member's team.

use std::collections::HashMap;

use super::prelude::*;

/// A team's name and its members.
type Team<'a> = (&'a str, Vec<&'a str>);
/// A name, and 0 if it is a team's or 1 if it is a member's.
type Question<'a> = (&'a str, u8);

fn solve(input: &str) -> String {
    let (teams, questions) = read(input);
    let (mut members_of, mut team_of) = (HashMap::new(), HashMap::new());
    for (team, mut members) in teams {
        team_of.extend(members.iter().map(|&member| (member, team)));
        members.sort_unstable();
        members_of.insert(team, members);
    }
    let answer = |(name, kind): Question| match kind {
        0 => one_per_line(&members_of[name]),
        _ => one_per_line([team_of[name]]),
    };
    questions.into_iter().map(answer).collect()
}

fn read(input: &str) -> (Vec<Team<'_>>, Vec<Question<'_>>) {
    let mut scanner = Scanner::new(input);
    let (team_count, questions): (usize, usize) = (scanner.read(), scanner.read());
    let mut teams = Vec::new();
    for _ in 0..team_count {
        let (team, members): (&str, usize) = (scanner.word(), scanner.read());
        teams.push((team, (0..members).map(|_| scanner.word()).collect()));
    }
    (teams, (0..questions).map(|_| (scanner.word(), scanner.read())).collect())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16165",
    title: ("걸그룹 마스터 준석이", "girl groups"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "팀 이름으로 정렬된 멤버 목록을 찾는 맵과, 멤버 이름으로 팀을 찾는 맵을 함께 만듭니다. \
         팀마다 한 번 정렬해 두면 퀴즈 하나는 맵을 한 번 찾는 것으로 끝납니다.",
        "Build two maps: from a team to its sorted members, and from a member to her team. After \
         one sort for each team, a question takes a single look-up.",
    ),
    // The statement gives no bound for the size of a team.
    format: "
        N M
        repeat N:
            team
            K
            repeat K: member
        repeat M:
            name
            kind

        1 ≤ N, M ≤ 99
        1 ≤ K ≤ 100,000
        generate K ≤ 12
        team in [a-z]
        member in [a-z]
        name in [a-z]
        len(team) ≤ 100
        len(member) ≤ 100
        len(name) ≤ 100
        distinct(team)
        kind in {0, 1}
    ",
    promise,
    solve,
    examples: &[("2 2\nsun\n2\nrin\nbo\nmoon\n1\nyu\nsun\n0\nyu\n1\n", "bo\nrin\nmoon\n")],
    generate: Some(generate),
    // One name starts another; a team is asked for twice.
    edges: &["2 2\nx\n1\nab\ny\n1\na\na\n1\nab\n1\n", "1 3\nx\n3\nb\nab\na\nx\n0\nb\n1\nx\n0\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn promise(input: &str) -> Result<(), Message> {
    let (teams, questions) = read(input);
    let mut members = std::collections::HashSet::new();
    require(
        teams.iter().flat_map(|(_, members)| members).all(|&member| members.insert(member)),
        "멤버의 이름은 모두 달라야 합니다",
        "the members' names must all differ",
    )?;
    let is_known = |&(name, kind): &Question| match kind {
        0 => teams.iter().any(|&(team, _)| team == name),
        _ => members.contains(name),
    };
    require(
        questions.iter().all(is_known),
        "퀴즈에는 종류가 0이면 주어진 팀이, 1이면 주어진 멤버가 나와야 합니다",
        "a question of kind 0 must name a listed team, and one of kind 1 a listed member",
    )
}

/// The statement does not say whether a team and a member may share a name. Here they never do.
fn generate(random: &mut Random, size: Size) -> String {
    let (team_count, questions) = (count(random, size, 1..=99), count(random, size, 1..=99));
    let (letters, longest) = (*random.pick(&[3, 26]), count(random, size, 1..=90));
    let mut used = std::collections::HashSet::new();
    let mut new_name = |random: &mut Random| {
        let (mut name, length) = (String::new(), 1 + random.below(longest));
        while name.len() < length || !used.insert(name.clone()) {
            name.push(char::from(b'a' + random.below(letters) as u8));
        }
        name
    };
    let mut input = spaced([team_count, questions]);
    let mut names = [Vec::new(), Vec::new()];
    for _ in 0..team_count {
        let team = new_name(random);
        let members = Vec::from_iter((0..count(random, size, 1..=12)).map(|_| new_name(random)));
        input += &format!("{team}\n{}\n{}", members.len(), one_per_line(&members));
        names[0].push(team);
        names[1].extend(members);
    }
    for _ in 0..questions {
        let kind = random.below(2);
        input += &format!("{}\n{kind}\n", random.pick(&names[kind]));
    }
    input
}

/// Scans one sorted list of all pairs of a member and her team.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (teams, questions) = read(input);
    let pairs =
        teams.iter().flat_map(|(team, members)| members.iter().map(|member| [*team, *member]));
    let pairs = std::collections::BTreeSet::from_iter(pairs);
    let answers = questions.into_iter().flat_map(|(name, kind)| {
        let given = usize::from(kind);
        pairs.iter().filter(move |pair| pair[given] == name).map(move |pair| pair[1 - given])
    });
    Some(one_per_line(answers))
}

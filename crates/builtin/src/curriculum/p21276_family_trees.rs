//! Baekjoon 21276, restoring genealogies: find each person's children from everyone's ancestors.

use std::collections::HashMap;

use super::prelude::*;

fn solve(input: &str) -> String {
    let (names, ancestors) = read(input);
    let mut founders = Vec::new();
    let mut children = vec![Vec::new(); names.len()];
    for (person, &name) in names.iter().enumerate() {
        match parent(&ancestors, person) {
            Some(parent) => children[parent].push(name),
            None => founders.push(name),
        }
    }
    let mut output = spaced([founders.len()]) + &spaced(founders);
    for (name, children) in names.iter().zip(&children) {
        output += &spaced([*name, &children.len().to_string()].iter().chain(children));
    }
    output
}

/// The names in dictionary order, and each person's ancestors as places in that order.
fn read(input: &str) -> (Vec<&str>, Vec<Vec<usize>>) {
    let mut scanner = Scanner::new(input);
    let people: usize = scanner.read();
    let mut names: Vec<&str> = (0..people).map(|_| scanner.word()).collect();
    names.sort_unstable();
    let places: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    let mut ancestors = vec![Vec::new(); people];
    for _ in 0..scanner.read() {
        let (person, ancestor) = (places[scanner.word()], places[scanner.word()]);
        ancestors[person].push(ancestor);
    }
    (names, ancestors)
}

/// Of a person's ancestors, the parent is the one who has the most ancestors.
fn parent(ancestors: &[Vec<usize>], person: usize) -> Option<usize> {
    ancestors[person].iter().copied().max_by_key(|&ancestor| ancestors[ancestor].len())
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21276",
    title: ("계보 복원가 호석", "Hoseok, restorer of genealogies"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "모두가 조상을 빠짐없이 기억하므로 조상의 수가 곧 트리에서의 깊이입니다. 조상이 없는 \
         사람이 시조이고, 조상 중 가장 깊은 사람이 부모입니다. 이름을 먼저 정렬해 두면 시간 O(N \
         log N + M)입니다.",
        "Everyone knows all their ancestors, so their number is the person's depth in the tree. \
         Those with none are founders, and the deepest ancestor is the parent. With the names \
         sorted first, it takes O(N log N + M) time.",
    ),
    promise: validate,
    solve,
    examples: &[(
        "4\noak elm fir ash\n3\nash oak\nash fir\nfir oak\n",
        "2\nelm oak\nash 0\nelm 0\nfir 1 ash\noak 1 fir\n",
    )],
    generate: Some(generate),
    // One person; no relations; children given out of order, with one name the start of another.
    edges: &["1\na\n0\n", "2\nb a\n0\n", "4\nz b ab a\n3\nb z\nab z\na z\n"],
    // One line of descent, which has the most relations.
    worst_cases: &[|| {
        let mut random = Random::new(21_276);
        let names = different_names(&mut random, 1000, 6, b'z');
        write(
            names,
            &Vec::from_iter((0..1000_usize).map(|person| person.checked_sub(1))),
            &mut random,
        )
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let mut next_line = || lines.next().unwrap_or_default().trim();
    let people = number(next_line(), 1..=1000)?;
    let mut names = Vec::from_iter(next_line().split_ascii_whitespace());
    names.sort_unstable();
    let is_name = |name: &&str| name.len() <= 6 && name.bytes().all(|b| b.is_ascii_lowercase());
    require(
        names.len() == people as usize
            && names.iter().all(is_name)
            && names.is_sorted_by(|a, b| a < b),
        "둘째 줄에는 소문자 1~6글자로 된 서로 다른 이름이 N개 있어야 합니다",
        "the second line holds N different names of 1 to 6 small letters",
    )?;
    let relations = number(next_line(), 0..=people * (people - 1) / 2)?;
    let is_relation = |line: &str| {
        let known = line.split_ascii_whitespace().map(|name| names.binary_search(&name).is_ok());
        known.eq([true, true])
    };
    require(
        lines.clone().count() == relations as usize && lines.all(is_relation),
        "M 다음에는 마을 사람 두 명의 이름이 적힌 줄이 M개 있어야 합니다",
        "M is followed by M lines, each with two of the names",
    )?;

    let (_, mut ancestors) = read(input);
    ancestors.iter_mut().for_each(|list| list.sort_unstable());
    let follows_the_parent = |person: usize| {
        parent(&ancestors, person).is_none_or(|parent| {
            let mut expected = ancestors[parent].clone();
            expected.insert(expected.partition_point(|&other| other < parent), parent);
            expected == ancestors[person]
        })
    };
    require(
        (0..ancestors.len()).all(follows_the_parent),
        "각 사람의 조상은 부모와 그 부모의 조상 전부이고, 한 번씩만 나와야 합니다",
        "each person's ancestors are a parent and all of that parent's ancestors, once each",
    )
}

fn different_names(random: &mut Random, people: usize, longest: usize, last: u8) -> Vec<String> {
    let mut names = Vec::new();
    while names.len() < people {
        let letters = (0..=random.below(longest)).map(|_| random.range(97..=last.into()) as u8);
        let name = String::from_iter(letters.map(char::from));
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn write(mut names: Vec<String>, parents: &[Option<usize>], random: &mut Random) -> String {
    let mut relations = Vec::new();
    for (name, &parent) in names.iter().zip(parents) {
        let ancestors = std::iter::successors(parent, |&ancestor| parents[ancestor]);
        relations.extend(ancestors.map(|ancestor| format!("{name} {}", names[ancestor])));
    }
    random.shuffle(&mut relations);
    random.shuffle(&mut names);
    spaced([names.len()]) + &spaced(names) + &spaced([relations.len()]) + &one_per_line(relations)
}

/// Each parent is among the last few people, for deep trees, or among all, for wide ones.
fn generate(random: &mut Random, size: Size) -> String {
    let people = count(random, size, 1..=1000);
    let (longest, last_letter) =
        if people <= 30 && random.chance(1, 2) { (3, b'd') } else { (6, b'z') };
    let names = different_names(random, people, longest, last_letter);
    let (reach, family) = (*random.pick(&[2, 5, 1000]), *random.pick(&[3, 10, 1000]));
    let parents = Vec::from_iter((0..people).map(|person| {
        let is_founder = person == 0 || random.chance(1, family);
        (!is_founder).then(|| person - 1 - random.below(person.min(reach)))
    }));
    write(names, &parents, random)
}

/// A child is a descendant with nobody in between.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let lines = Vec::from_iter(input.lines());
    let names = std::collections::BTreeSet::from_iter(lines[1].split(' '));
    let descends = |young: &str, old: &str| lines[3..].contains(&format!("{young} {old}").as_str());
    let founders = Vec::from_iter(names.iter().filter(|&x| !names.iter().any(|y| descends(x, y))));
    let rows = names.iter().map(|old| {
        let is_near = |young: &&&str| !names.iter().any(|x| descends(young, x) && descends(x, old));
        let children = names.iter().filter(|young| descends(young, old)).filter(is_near);
        let listed = String::from_iter(children.clone().map(|child| format!(" {child}")));
        format!("{old} {}{listed}", children.count())
    });
    Some(spaced([founders.len()]) + &spaced(founders) + &one_per_line(rows))
}

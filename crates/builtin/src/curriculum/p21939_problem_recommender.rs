//! Baekjoon 21939, problem recommender 1: the hardest or easiest problem of a changing list.

use std::collections::{BTreeSet, HashMap};

use super::prelude::*;

#[derive(Default)]
struct List {
    /// Pairs of a level and a number, which sort from the easiest problem to the hardest.
    in_order: BTreeSet<(u32, u32)>,
    level_of: HashMap<u32, u32>,
}

impl List {
    /// Gives `None` if the problem is already listed.
    fn add(&mut self, problem: u32, level: u32) -> Option<()> {
        self.in_order.insert((level, problem));
        self.level_of.insert(problem, level).is_none().then_some(())
    }

    /// Gives `None` if the problem is not listed.
    fn remove(&mut self, problem: u32) -> Option<()> {
        let level = self.level_of.remove(&problem)?;
        self.in_order.remove(&(level, problem));
        Some(())
    }

    fn recommend(&self, wants_hardest: bool) -> Option<u32> {
        let chosen = if wants_hardest { self.in_order.last() } else { self.in_order.first() };
        chosen.map(|&(_, problem)| problem)
    }
}

fn solve(input: &str) -> String {
    one_per_line(recommendations(input).expect("every command is possible"))
}

fn recommendations(input: &str) -> Option<Vec<u32>> {
    let mut scanner = Scanner::new(input);
    let mut list = List::default();
    for _ in 0..scanner.read::<usize>() {
        list.add(scanner.read(), scanner.read())?;
    }
    let mut answers = Vec::new();
    for _ in 0..scanner.read::<usize>() {
        match scanner.word() {
            "add" => list.add(scanner.read(), scanner.read())?,
            "solved" => list.remove(scanner.read())?,
            _ => answers.push(list.recommend(scanner.word() == "1")?),
        }
    }
    Some(answers)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21939",
    title: ("문제 추천 시스템 Version 1", "problem recommender 1"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "(난이도, 번호) 쌍을 정렬된 집합에 넣으면 양 끝이 추천할 문제입니다. 번호로 난이도를 찾는 \
         표를 함께 두면 푼 문제도 바로 지울 수 있습니다. 문제나 명령 하나에 시간 O(log N)입니다.",
        "Keep pairs of level and number in an ordered set, whose two ends are the problems to \
         recommend. A table from number to level finds the pair to remove. Each problem or \
         command takes O(log N) time.",
    ),
    format: r#"
        N
        repeat N: P L
        M
        repeat M:
            one of:
                "recommend" x
                "add" p l
                "solved" p

        1 ≤ N, P, p ≤ 100,000
        1 ≤ M ≤ 10,000
        1 ≤ L, l ≤ 100
        x in {1, -1}
        distinct(P)
    "#,
    promise: |input| {
        require(
            recommendations(input).is_some(),
            "add는 목록에 없는 문제에, solved는 목록에 있는 문제에, recommend는 목록이 비어 있지 \
             않을 때만 쓸 수 있습니다",
            "add needs a problem that is not listed, solved one that is, and recommend a list that \
             is not empty",
        )?;
        require(
            input.contains("recommend"),
            "recommend가 한 번은 나와야 합니다",
            "there must be at least one recommend",
        )
    },
    solve,
    examples: &[("3\n7 2\n4 2\n9 1\n4\nrecommend 1\nsolved 9\nadd 5 3\nrecommend -1\n", "7\n4\n")],
    generate: Some(generate),
    edges: &[
        // A solved problem comes back at another level, while a heap still holds its old one.
        "2\n1 9\n2 5\n4\nsolved 1\nadd 1 1\nrecommend 1\nrecommend -1\n",
        "2\n1 1\n2 5\n4\nsolved 1\nadd 1 9\nrecommend -1\nrecommend 1\n",
        // The list is empty for a while; a recommendation removes nothing.
        "1\n1 1\n4\nsolved 1\nadd 100000 100\nrecommend 1\nrecommend 1\n",
    ],
    // The longest list, all of one level, with nothing but recommendations.
    worst_cases: &[|| {
        let problems = String::from_iter((1..=100_000).map(|problem| spaced([problem, 50])));
        format!("100000\n{problems}10000\n{}", "recommend 1\nrecommend -1\n".repeat(5000))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Problems are often solved at an end of the list, and come back at another level.
fn generate(random: &mut Random, size: Size) -> String {
    let problems = count(random, size, 1..=100_000);
    let commands = count(random, size, 1..=5000) * 2;
    let highest = if random.chance(1, 2) { 100_000 } else { (problems + commands).min(100_000) };
    let levels = *random.pick(&[2, 5, 100]);
    let (mut list, mut input) = (List::default(), format!("{problems}\n"));
    while list.level_of.len() < problems {
        let (problem, level) = (1 + random.below(highest) as u32, random.range(1..=levels) as u32);
        if !list.level_of.contains_key(&problem) {
            list.add(problem, level);
            input += &spaced([problem, level]);
        }
    }
    input += &format!("{commands}\n");
    let mut solved = Vec::new();
    for left in (0..commands).rev() {
        let (wants_hardest, kind) = (random.chance(1, 2), random.below(3));
        let end = list.recommend(wants_hardest).expect("the list is never emptied");
        let fresh = 1 + random.below(highest) as u32;
        let is_listed = list.level_of.contains_key(&fresh);
        if left > 0 && kind == 0 && list.level_of.len() > 1 {
            let problem = if is_listed && random.chance(1, 2) { fresh } else { end };
            solved.push((problem, list.level_of[&problem]));
            list.remove(problem);
            input += &format!("solved {problem}\n");
        } else if left > 0 && kind == 1 && !(is_listed && solved.is_empty()) {
            let (problem, old_level) =
                solved.pop().unwrap_or((fresh, random.range(1..=100) as u32));
            let level = 1 + (old_level - 1 + random.range(1..=levels - 1) as u32) % levels as u32;
            list.add(problem, level);
            input += &format!("add {problem} {level}\n");
        } else {
            input += if wants_hardest { "recommend 1\n" } else { "recommend -1\n" };
        }
    }
    input
}

/// Keeps the problems in no order, and looks through all of them for each command.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let problems = scanner.read();
    let mut list: Vec<Vec<i32>> = scanner.table(problems, 2);
    let mut answers = Vec::new();
    for _ in 0..scanner.read::<usize>() {
        match (scanner.word(), scanner.read::<i32>()) {
            ("add", problem) => list.push(vec![problem, scanner.read()]),
            ("solved", problem) => list.retain(|entry| entry[0] != problem),
            (_, sign) => answers.push(list.iter().max_by_key(|e| (sign * e[1], sign * e[0]))?[0]),
        }
    }
    Some(one_per_line(answers))
}

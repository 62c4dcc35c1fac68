//! Baekjoon 21944, problem recommender 2: the hardest or easiest problem, overall, in a group or near a level.

use std::collections::{BTreeSet, HashMap};

use super::prelude::*;

#[derive(Default)]
struct Catalogue {
    /// Pairs of a level and a problem, so that the problem's number breaks ties.
    all: BTreeSet<(i32, i32)>,
    by_group: HashMap<i32, BTreeSet<(i32, i32)>>,
    level_and_group: HashMap<i32, (i32, i32)>,
}

impl Catalogue {
    fn add(&mut self, problem: i32, level: i32, group: i32) {
        self.all.insert((level, problem));
        self.by_group.entry(group).or_default().insert((level, problem));
        self.level_and_group.insert(problem, (level, group));
    }

    fn remove(&mut self, problem: i32) {
        let (level, group) = self.level_and_group.remove(&problem).expect("a listed problem");
        self.all.remove(&(level, problem));
        self.by_group.entry(group).or_default().remove(&(level, problem));
    }
}

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let mut catalogue = Catalogue::default();
    for _ in 0..scanner.read::<usize>() {
        catalogue.add(scanner.read(), scanner.read(), scanner.read());
    }
    let mut found = Vec::new();
    for _ in 0..scanner.read::<usize>() {
        match scanner.word() {
            "add" => catalogue.add(scanner.read(), scanner.read(), scanner.read()),
            "solved" => catalogue.remove(scanner.read()),
            "recommend" => {
                found.push(extreme(&catalogue.by_group[&scanner.read()], scanner.read()))
            }
            "recommend2" => found.push(extreme(&catalogue.all, scanner.read())),
            _ => found.push(nearest(&catalogue.all, scanner.read(), scanner.read())),
        }
    }
    one_per_line(found.iter().map(|entry| entry.map_or(-1, |(_, problem)| problem)))
}

/// The hardest problem for the sign 1, and the easiest for -1.
fn extreme(problems: &BTreeSet<(i32, i32)>, sign: i32) -> Option<(i32, i32)> {
    if sign == 1 { problems.last() } else { problems.first() }.copied()
}

/// The easiest problem from `level` up for the sign 1, and the hardest below it for -1.
fn nearest(problems: &BTreeSet<(i32, i32)>, sign: i32, level: i32) -> Option<(i32, i32)> {
    let border = (level, 0);
    if sign == 1 { problems.range(border..).next() } else { problems.range(..border).next_back() }
        .copied()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "21944",
    title: ("문제 추천 시스템 Version 2", "problem recommender, version 2"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "(난이도, 번호) 쌍을 정렬된 집합에 담되, 전체용 하나와 분류마다 하나씩을 둡니다. 추천은 \
         집합의 양 끝이나 (L, 0)의 바로 앞뒤 원소이고, 지울 때는 번호로 난이도와 분류를 찾습니다. \
         시간 O((N + M) log(N + M))입니다.",
        "Keep pairs of a level and a number in ordered sets: one for all problems, and one for each \
         group. A recommendation is an end of a set, or a neighbour of (L, 0), and a table by \
         number tells what to remove. It takes O((N + M) log(N + M)) time.",
    ),
    format: r#"
        N
        repeat N: P L G
        M
        repeat M:
            one of:
                "recommend" g x
                "recommend2" x
                "recommend3" x l
                "add" p l g
                "solved" p

        1 ≤ N, P, p ≤ 100,000
        1 ≤ M ≤ 10,000
        1 ≤ L, G, l, g ≤ 100
        x in {1, -1}
        distinct(P)
    "#,
    promise: commands_are_possible,
    solve,
    examples: &[(
        "3\n7 20 1\n4 20 2\n9 5 1\n5\nrecommend2 1\nrecommend 1 -1\nsolved 7\nrecommend3 1 20\nrecommend3 -1 5\n",
        "7\n9\n4\n-1\n",
    )],
    generate: Some(generate),
    edges: &[
        // A solved problem returns with another level, or with the same level in another group.
        "2\n1 9 1\n2 5 1\n5\nsolved 1\nadd 1 2 1\nrecommend 1 1\nrecommend2 1\nrecommend3 1 6\n",
        "2\n1 9 1\n2 5 1\n4\nsolved 1\nadd 1 9 2\nrecommend 1 1\nrecommend 2 -1\n",
        // The extremes, where L itself counts upwards and not downwards.
        "2\n100000 100 100\n1 1 1\n4\nrecommend3 1 100\nrecommend3 -1 100\nrecommend3 1 1\nrecommend3 -1 1\n",
    ],
    // The longest list and nothing but questions, for a solution that scans or sorts at each.
    worst_cases: &[|| {
        let problems =
            (1..=100_000).map(|problem| spaced([problem, problem * 37 % 100 + 1, problem % 2 + 1]));
        let questions = "recommend 1 1\nrecommend2 -1\nrecommend3 1 50\nrecommend3 -1 50\n";
        format!("100000\n{}10000\n{}", String::from_iter(problems), questions.repeat(2500))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn commands_are_possible(input: &str) -> Result<(), Message> {
    let mut catalogue = Catalogue::default();
    for line in input.lines() {
        let (command, rest) = line.split_once(' ').unwrap_or_default();
        let mut scanner = Scanner::new(if command.parse::<i32>().is_ok() { line } else { rest });
        let (is_possible, korean, english) = match command {
            // The lines with N and M.
            "" => continue,
            "solved" => {
                let problem = scanner.read();
                let is_listed = catalogue.level_and_group.contains_key(&problem);
                if is_listed {
                    catalogue.remove(problem);
                }
                (
                    is_listed,
                    "목록에 있는 문제만 지울 수 있습니다",
                    "only a listed problem can be solved",
                )
            }
            "recommend" => (
                catalogue.by_group.get(&scanner.read()).is_some_and(|group| !group.is_empty()),
                "그 분류에 문제가 하나 이상 있어야 합니다",
                "the group must hold a problem",
            ),
            "recommend2" | "recommend3" => (
                !catalogue.all.is_empty(),
                "목록에 문제가 하나 이상 있어야 합니다",
                "the list must hold a problem",
            ),
            _ => {
                let problem = scanner.read();
                let is_new = !catalogue.level_and_group.contains_key(&problem);
                catalogue.add(problem, scanner.read(), scanner.read());
                (
                    is_new,
                    "목록에 없는 문제만 추가할 수 있습니다",
                    "only a problem that is not listed can be added",
                )
            }
        };
        if !is_possible {
            return require(false, &format!("{line}: {korean}"), &format!("{line}: {english}"));
        }
    }
    require(
        input.contains("recommend"),
        "추천 명령이 적어도 하나 있어야 합니다",
        "at least one command must ask for a recommendation",
    )
}

/// Draws from few numbers, levels and groups, so that there are ties and solved problems return.
fn generate(random: &mut Random, size: Size) -> String {
    let (first, commands) = (count(random, size, 1..=100_000), count(random, size, 1..=10_000));
    let (levels, groups) = (*random.pick(&[2, 5, 100]), *random.pick(&[1, 3, 100]));
    let mut unlisted = Vec::from_iter(1..=(first + commands.div_ceil(4)).min(100_000));
    random.shuffle(&mut unlisted);
    let describe = |problem, random: &mut Random| {
        [problem, 1 + random.below(levels), 1 + random.below(groups)]
    };
    let mut listed =
        Vec::from_iter(unlisted.drain(..first).map(|problem| describe(problem, random)));
    let mut input =
        format!("{first}\n{}{commands}\n", String::from_iter(listed.iter().map(spaced)));
    for left in (0..commands).rev() {
        let sign = *random.pick(&[1, -1]);
        // The last command asks, so the list must not be empty by then.
        let kind = if listed.is_empty() { 3 } else { random.below(if left == 0 { 3 } else { 6 }) };
        input += &match kind {
            0 => format!("recommend {} {sign}\n", random.pick(&listed)[2]),
            1 => format!("recommend2 {sign}\n"),
            3 if !unlisted.is_empty() => {
                let entry = describe(unlisted.swap_remove(random.below(unlisted.len())), random);
                listed.push(entry);
                format!("add {}", spaced(entry))
            }
            4 if listed.len() > 1 || left > 1 => {
                let [problem, ..] = listed.swap_remove(random.below(listed.len()));
                unlisted.push(problem);
                format!("solved {problem}\n")
            }
            _ => format!("recommend3 {sign} {}\n", (1 + random.below(levels + 1)).min(100)),
        };
    }
    input
}

/// Keeps a plain list, and scans it for each recommendation.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (mut listed, mut answers) = (Vec::<[i32; 3]>::new(), Vec::new());
    for line in input.lines() {
        let numbers = Vec::from_iter(line.split(' ').filter_map(|word| word.parse::<i32>().ok()));
        let best = |sign: i32, fits: &dyn Fn(&[i32; 3]) -> bool| {
            let fitting = listed.iter().filter(|entry| fits(entry));
            fitting
                .max_by_key(|[problem, level, _]| sign * (level * 1_000_000 + problem))
                .map_or(-1, |entry| entry[0])
        };
        match (line.split(' ').next()?, &numbers[..]) {
            (_, &[problem, level, group]) => listed.push([problem, level, group]),
            ("solved", &[problem]) => listed.retain(|entry| entry[0] != problem),
            ("recommend", &[group, sign]) => answers.push(best(sign, &|entry| entry[2] == group)),
            ("recommend2", &[sign]) => answers.push(best(sign, &|_| true)),
            ("recommend3", &[sign, level]) => {
                answers.push(best(-sign, &|entry| (entry[1] >= level) == (sign == 1)))
            }
            _ => {}
        }
    }
    Some(one_per_line(answers))
}

//! Programmers 150366, merged cells: what is printed from a table whose cells are filled, merged and split.

use super::prelude::*;

const SIDE: usize = 50;

enum Command<'a> {
    Set(usize, &'a str),
    Replace(&'a str, &'a str),
    Merge(usize, usize),
    Unmerge(usize),
    Print(usize),
}

fn parse(command: &str) -> Option<Command<'_>> {
    let index = |text: &str| {
        text.parse::<usize>().ok().filter(|&number| !text.starts_with('0') && number <= SIDE)
    };
    let cell = |row, column| Some((index(row)? - 1) * SIDE + index(column)? - 1);
    Some(match command.split(' ').collect::<Vec<_>>()[..] {
        ["UPDATE", row, column, value] => Command::Set(cell(row, column)?, value),
        ["UPDATE", old, new] => Command::Replace(old, new),
        ["MERGE", row, column, other_row, other_column] => {
            Command::Merge(cell(row, column)?, cell(other_row, other_column)?)
        }
        ["UNMERGE", row, column] => Command::Unmerge(cell(row, column)?),
        ["PRINT", row, column] => Command::Print(cell(row, column)?),
        _ => return None,
    })
}

fn solution(commands: &[String]) -> Vec<String> {
    let mut leaders = Vec::from_iter(0..SIDE * SIDE);
    let (mut values, mut printed) = (vec![None; SIDE * SIDE], Vec::new());
    for command in commands.iter().filter_map(|command| parse(command)) {
        match command {
            Command::Set(cell, value) => values[leaders[cell]] = Some(value),
            Command::Replace(old, new) => values
                .iter_mut()
                .flatten()
                .filter(|value| **value == old)
                .for_each(|value| *value = new),
            Command::Merge(first, second) => {
                let (kept, absorbed) = (leaders[first], leaders[second]);
                let fallback = values[absorbed].take();
                values[kept] = values[kept].or(fallback);
                leaders
                    .iter_mut()
                    .filter(|leader| **leader == absorbed)
                    .for_each(|leader| *leader = kept);
            }
            Command::Unmerge(cell) => {
                let former = leaders[cell];
                values[cell] = values[former].take();
                let members =
                    leaders.iter_mut().enumerate().filter(|(_, leader)| **leader == former);
                members.for_each(|(member, leader)| *leader = member);
            }
            Command::Print(cell) => {
                printed.push(values[leaders[cell]].unwrap_or("EMPTY").to_owned())
            }
        }
    }
    printed
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/150366",
        title: ("표 병합", "merged cells"),
        parameters: &["commands"],
        bounds: "
            1 ≤ len(commands) ≤ 1,000
            commands in [A-Za-z0-9 ]
        ",
        has_efficiency_tests: false,
        idea: (
            "칸마다 자신이 속한 묶음의 대표 칸을 적어 두고, 값은 대표 칸에만 둡니다. 병합하거나 \
             해제할 때는 표 전체를 훑어 대표를 고칩니다. 명령 하나에 최대 2,500칸을 봅니다.",
            "Note for each cell the leader of its group, and keep the value in the leader alone. \
             To merge or split, go over the whole table and change the leaders. A command visits \
             at most 2,500 cells.",
        ),
        examples: &[
            (
                r#"solution(["UPDATE 2 3 tea", "MERGE 2 3 4 1", "PRINT 4 1", "PRINT 3 2"])"#,
                r#"["tea", "EMPTY"]"#,
            ),
            (r#"solution(["UPDATE 1 2 red", "UPDATE red blue", "PRINT 1 2"])"#, r#"["blue"]"#),
            (
                r#"solution(["MERGE 1 1 3 3", "UPDATE 3 3 x", "UNMERGE 1 1", "PRINT 3 3", "PRINT 1 1"])"#,
                r#"["EMPTY", "x"]"#,
            ),
        ],
        edges: &[
            // Cells that are merged already keep their value.
            r#"solution(["UPDATE 1 1 a", "MERGE 1 1 1 2", "MERGE 1 2 1 1", "PRINT 1 1"])"#,
            // Only the second cell has a value.
            r#"solution(["UPDATE 50 50 a", "MERGE 1 1 50 50", "PRINT 1 1"])"#,
            // Two groups are merged, and all four cells are split.
            r#"solution(["MERGE 1 1 1 2", "MERGE 2 1 2 2", "MERGE 1 2 2 2", "UNMERGE 1 1", "UPDATE 2 1 a", "PRINT 2 2"])"#,
            // Values may look like coordinates.
            r#"solution(["UPDATE 1 2 1", "UPDATE 1 2", "PRINT 1 2"])"#,
            // These cells are alike when their coordinates are glued together.
            r#"solution(["UPDATE 1 11 a", "PRINT 11 1"])"#,
        ],
    },
    solve: |(commands,)| solution(commands),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((commands,): &Arguments) -> Result<(), Message> {
    let is_value =
        |value: &str| (1..=10).contains(&value.len()) && !value.contains(char::is_uppercase);
    let is_valid = |command| match command {
        Command::Set(_, value) => is_value(value),
        Command::Replace(old, new) => is_value(old) && is_value(new),
        _ => true,
    };
    require(
        commands.iter().all(|command| parse(command).is_some_and(is_valid)),
        "명령은 다섯 형태 중 하나이고, 좌표는 1~50, 값은 소문자와 숫자 1~10자여야 합니다",
        "a command must have one of the five forms, with coordinates from 1 to 50 and values of 1 to 10 small letters or digits",
    )?;
    require(
        commands.iter().any(|command| command.starts_with("PRINT")),
        "PRINT 명령이 하나는 있어야 합니다",
        "there must be a PRINT command",
    )
}

/// The commands share a few cells and values, so that they affect each other.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(3..=990);
    let cells = dice
        .many(2 + count.isqrt(), |dice| format!("{} {}", dice.number(1..=50), dice.number(1..=50)));
    let values = dice.distinct_words(3, 1..=10, "ab1cz09");
    let mut commands = dice.many(count, |dice| match dice.below(10) {
        0..3 => format!("UPDATE {} {}", dice.pick(&cells), dice.pick(&values)),
        3 => format!("UPDATE {} {}", dice.pick(&values), dice.pick(&values)),
        4..8 => format!("MERGE {} {}", dice.pick(&cells), dice.pick(&cells)),
        8 => format!("UNMERGE {}", dice.pick(&cells)),
        _ => format!("PRINT {}", dice.pick(&cells)),
    });
    commands.extend(cells.iter().take(10).map(|cell| format!("PRINT {cell}")));
    (commands,)
}

/// Keeps a list of the groups that were touched, each with its cells and its value.
#[cfg(test)]
fn oracle((commands,): &Arguments) -> Option<Vec<String>> {
    let (mut groups, mut printed) = (Vec::<(Vec<usize>, &str)>::new(), Vec::new());
    for command in commands {
        let mut take = |cell| {
            groups
                .extract_if(.., |group| group.0.contains(&cell))
                .next()
                .unwrap_or((vec![cell], "EMPTY"))
        };
        let group = match parse(command)? {
            Command::Set(cell, value) => (take(cell).0, value),
            Command::Unmerge(cell) => (vec![cell], take(cell).1),
            Command::Merge(first, second) => {
                let (first, second) = (take(first), take(second));
                ([first.0, second.0].concat(), if first.1 == "EMPTY" { second.1 } else { first.1 })
            }
            Command::Print(cell) => {
                let group = take(cell);
                printed.push(group.1.to_owned());
                group
            }
            Command::Replace(old, new) => {
                groups.iter_mut().filter(|group| group.1 == old).for_each(|group| group.1 = new);
                continue;
            }
        };
        groups.push(group);
    }
    Some(printed)
}

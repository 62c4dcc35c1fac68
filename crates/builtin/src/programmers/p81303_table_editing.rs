//! Programmers 81303, table editing: which rows are gone after moves, deletions and undos.

use super::prelude::*;

fn solution(rows: usize, start: usize, commands: &[String]) -> String {
    // The rows count from 1, between two sentinels.
    let mut above = Vec::from_iter((0..=rows + 1).map(|row| row.saturating_sub(1)));
    let mut below = Vec::from_iter(1..=rows + 2);
    let (mut selected, mut deleted) = (start + 1, Vec::new());
    for command in commands {
        if let Some((direction, steps)) = command.split_once(' ') {
            let links = if direction == "U" { &above } else { &below };
            selected =
                (0..steps.parse().expect("a number")).fold(selected, |row, _: usize| links[row]);
        } else if command == "C" {
            let (upper, lower) = (above[selected], below[selected]);
            (below[upper], above[lower]) = (lower, upper);
            deleted.push(selected);
            selected = if lower > rows { upper } else { lower };
        } else if let Some(row) = deleted.pop() {
            below[above[row]] = row;
            above[below[row]] = row;
        }
    }
    let mut marks = vec!['O'; rows];
    deleted.iter().for_each(|row| marks[row - 1] = 'X');
    String::from_iter(marks)
}

type Arguments = (usize, usize, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/81303",
        title: ("표 편집", "table editing"),
        parameters: &["n", "k", "cmd"],
        bounds: "
            5 ≤ n ≤ 1,000,000
            0 ≤ k < n
            1 ≤ len(cmd) ≤ 200,000
        ",
        has_efficiency_tests: true,
        idea: (
            "행을 이중 연결 리스트로 잇고, 지운 행은 스택에 쌓습니다. 지운 행이 자기 이웃을 기억하므로 \
             삭제와 복구는 O(1)입니다. 시간은 행의 수, 명령의 수, X의 합에 비례합니다.",
            "Keep the rows in a doubly linked list and the deleted ones on a stack. A deleted row remembers \
             its neighbours, so deleting and restoring take O(1). The time is linear in the rows, the \
             commands and the sum of X.",
        ),
        examples: &[
            (r#"solution(6, 1, ["C", "D 2", "C", "Z", "U 2", "C"])"#, r#""OXOXOO""#),
            (r#"solution(5, 2, ["U 1", "C"])"#, r#""OXOOO""#),
            (r#"solution(7, 3, ["C", "C", "Z", "U 3", "C"])"#, r#""OXOXOOO""#),
        ],
        edges: &[
            // The last row is no longer the one that was last at first.
            r#"solution(5, 4, ["C", "C", "C"])"#,
            // The first and the last row come back.
            r#"solution(5, 0, ["C", "Z", "U 1", "C"])"#,
            r#"solution(5, 4, ["C", "Z", "C", "C"])"#,
            // A move of two digits.
            r#"solution(12, 0, ["D 10", "C"])"#,
            // One row is left.
            r#"solution(5, 1, ["C", "C", "C", "C", "Z", "C"])"#,
        ],
    },
    solve: |(rows, start, commands)| solution(*rows, *start, commands),
    promise,
    generate,
    worst_cases: &[
        || deleting_then(["U 1", "D 1"]),
        || deleting_then(["Z", "C"]),
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

/// Follows the selected row's place among those that are left, which tells whether a command is valid.
#[derive(Default)]
struct Cursor {
    rows: usize,
    place: usize,
    deleted_places: Vec<usize>,
    travelled: usize,
}

impl Cursor {
    /// Refuses an invalid command, and then stays as it was.
    fn obey(&mut self, command: &str) -> Option<()> {
        match command {
            "C" if self.rows > 1 => {
                self.deleted_places.push(self.place);
                self.rows -= 1;
                self.place = self.place.min(self.rows - 1);
            }
            "Z" => {
                self.place += usize::from(self.deleted_places.pop()? <= self.place);
                self.rows += 1;
            }
            _ => {
                let (direction, digits) =
                    command.split_once(' ').filter(|(_, it)| !it.starts_with(['0', '+']))?;
                let steps = digits
                    .parse()
                    .ok()
                    .filter(|&steps| steps <= 300_000.min(1_000_000 - self.travelled))?;
                self.place = match direction {
                    "U" => self.place.checked_sub(steps)?,
                    "D" if self.place + steps < self.rows => self.place + steps,
                    _ => return None,
                };
                self.travelled += steps;
            }
        }
        Some(())
    }
}

fn promise(&(rows, place, ref commands): &Arguments) -> Result<(), Message> {
    let mut cursor = Cursor { rows, place, ..Cursor::default() };
    require(
        commands.iter().all(|command| cursor.obey(command).is_some()),
        "명령은 표 안에서 움직이는 U X와 D X(1 ≤ X ≤ 300,000, 합은 1,000,000 이하), 행을 하나는 남기는 C, \
         지운 행이 있을 때의 Z여야 합니다",
        "a command must be U X or D X within the table (1 ≤ X ≤ 300,000, and at most 1,000,000 in all), \
         a C that leaves a row, or a Z with a row to restore",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (rows, count) = (dice.length(5..=1_000_000), dice.length(2..=200_000));
    let place = [0, rows - 1, dice.below(rows)][dice.below(3)];
    let (mut cursor, mut commands) = (Cursor { rows, place, ..Cursor::default() }, Vec::new());
    while commands.len() < count {
        let command = match *dice.pick(&["C", "C", "Z", "Z", "U", "D"]) {
            direction @ ("U" | "D") => {
                format!("{direction} {}", 1 + dice.below(cursor.rows.min(20)))
            }
            letter => letter.to_owned(),
        };
        commands.extend(cursor.obey(&command).map(|()| command));
    }
    (rows, place, commands)
}

/// Opens a wide gap in the largest table, and repeats two commands at it.
fn deleting_then(pair: [&str; 2]) -> Arguments {
    let commands = [vec!["C"; 100_000], pair.repeat(50_000)].concat();
    (1_000_000, 400_000, commands.into_iter().map(String::from).collect())
}

/// Edits an array of the rows.
#[cfg(test)]
fn oracle((rows, start, commands): &Arguments) -> Option<String> {
    let (mut table, mut place, mut deleted) = (Vec::from_iter(0..*rows), *start, Vec::new());
    for command in commands {
        match command.split_at(1) {
            ("U", steps) => place -= steps.trim().parse::<usize>().unwrap(),
            ("D", steps) => place += steps.trim().parse::<usize>().unwrap(),
            ("C", _) => {
                deleted.push(table.remove(place));
                place = place.min(table.len() - 1);
            }
            _ => {
                let selected = table[place];
                table.extend(deleted.pop());
                table.sort_unstable();
                place = table.binary_search(&selected).unwrap();
            }
        }
    }
    Some((0..*rows).map(|row| if table.contains(&row) { 'O' } else { 'X' }).collect())
}

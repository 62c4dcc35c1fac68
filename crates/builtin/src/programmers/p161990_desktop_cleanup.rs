//! Programmers 161990, desktop cleanup: the smallest rectangle around all files.

use super::prelude::*;

fn solution(wallpaper: &[String]) -> [usize; 4] {
    let [mut top, mut left, mut bottom, mut right] = [usize::MAX, usize::MAX, 0, 0];
    for (row, line) in wallpaper.iter().enumerate() {
        for (column, _) in line.match_indices('#') {
            (top, left) = (top.min(row), left.min(column));
            (bottom, right) = (row + 1, right.max(column + 1));
        }
    }
    [top, left, bottom, right]
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, [usize; 4]> = Function {
    facts: Facts {
        id: "programmers/161990",
        title: ("바탕화면 정리", "desktop cleanup"),
        parameters: &["wallpaper"],
        bounds: "
            1 ≤ len(wallpaper) ≤ 50
            1 ≤ len(wallpaper[i]) ≤ 50
            len(wallpaper[i]) == len(wallpaper[0])
            wallpaper in [.#]
        ",
        has_efficiency_tests: false,
        idea: (
            "파일이 있는 칸의 행과 열에서 최솟값과 최댓값을 구합니다. 끝점은 칸의 오른쪽 아래이므로 \
             최댓값에 1을 더합니다. 시간은 칸의 수에 비례합니다.",
            "Find the least and the greatest row and column that hold a file. The drag ends at a \
             cell's lower right corner, so add 1 to the greatest. The time is linear in the \
             number of cells.",
        ),
        examples: &[
            (r#"solution(["....", "..#.", ".#.."])"#, "[1, 1, 3, 3]"),
            (r##"solution(["#"])"##, "[0, 0, 1, 1]"),
            (r#"solution(["..#.", "...#", "...."])"#, "[0, 2, 2, 4]"),
        ],
        edges: &[
            // The widest row is neither the first nor the last.
            r##"solution([".#.", "#.#", ".#."])"##,
            // Columns that are out of order when they are sorted as text.
            r#"solution(["..#.......#."])"#,
            r##"solution([".", "#", ".", "#", "."])"##,
        ],
    },
    solve: |(wallpaper,)| solution(wallpaper),
    promise,
    generate,
    worst_cases: &[
        || (vec!["#".repeat(50); 50],),
        || ([vec![".".repeat(50); 49], vec![".".repeat(49) + "#"]].concat(),),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((wallpaper,): &Arguments) -> Result<(), Message> {
    require(
        wallpaper.iter().any(|line| line.contains('#')),
        "파일이 하나는 있어야 합니다",
        "there must be a file",
    )
}

/// Few files leave margins.
fn generate(dice: &mut Dice) -> Arguments {
    let (height, width) = (dice.length(1..=50), dice.length(1..=50));
    let mut wallpaper = vec![".".repeat(width); height];
    for _ in 0..dice.length(1..=6) {
        let (row, column) = (dice.below(height), dice.below(width));
        wallpaper[row].replace_range(column..=column, "#");
    }
    (wallpaper,)
}

/// Moves each side inwards until it meets a file.
#[cfg(test)]
fn oracle((wallpaper,): &Arguments) -> Option<[usize; 4]> {
    let rows = (0..wallpaper.len()).filter(|&row| wallpaper[row].contains('#'));
    let columns = (0..wallpaper[0].len())
        .filter(|&column| wallpaper.iter().any(|line| line.as_bytes()[column] == b'#'));
    Some([rows.clone().min()?, columns.clone().min()?, rows.max()? + 1, columns.max()? + 1])
}

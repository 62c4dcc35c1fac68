//! Baekjoon 18808, stickers: the cells covered when each sticker goes where it first fits.

use super::prelude::*;

/// 1 is a covered cell and 0 is a bare one.
type Grid = Vec<Vec<u8>>;

fn solve(input: &str) -> String {
    let (mut laptop, stickers) = read(input);
    for mut sticker in stickers {
        for _ in 0..4 {
            if let Some((top, left)) = first_fit(&laptop, &sticker) {
                for (row, column) in covered(&sticker) {
                    laptop[top + row][left + column] = 1;
                }
                break;
            }
            sticker = turned_clockwise(&sticker);
        }
    }
    format!("{}\n", covered(&laptop).len())
}

/// The bare laptop, and the stickers.
fn read(input: &str) -> (Grid, Vec<Grid>) {
    let mut scanner = Scanner::new(input);
    let (height, width, stickers): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let stickers = (0..stickers).map(|_| {
        let (rows, columns) = (scanner.read(), scanner.read());
        scanner.table(rows, columns)
    });
    (vec![vec![0; width]; height], stickers.collect())
}

/// The highest, and then the leftmost, place for the sticker's top left corner.
fn first_fit(laptop: &Grid, sticker: &Grid) -> Option<(usize, usize)> {
    let last_top = laptop.len().checked_sub(sticker.len())?;
    let last_left = laptop[0].len().checked_sub(sticker[0].len())?;
    let cells = covered(sticker);
    (0..=last_top)
        .flat_map(|top| (0..=last_left).map(move |left| (top, left)))
        .find(|(top, left)| cells.iter().all(|(row, column)| laptop[top + row][left + column] == 0))
}

fn covered(grid: &Grid) -> Vec<(usize, usize)> {
    let cells = (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| grid[row][column] == 1).collect()
}

/// Each column, read from the bottom up, becomes a row.
fn turned_clockwise(grid: &Grid) -> Grid {
    (0..grid[0].len()).map(|column| grid.iter().rev().map(|row| row[column]).collect()).collect()
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18808",
    title: ("스티커 붙이기", "stickers"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "한 방향으로 모든 위치를 위에서부터 확인하고, 붙일 곳이 없을 때만 스티커를 돌립니다. 열을 \
         아래에서 위로 읽어 행으로 삼으면 시계 방향으로 90도 돌린 모양입니다. 시간 O(KNMRC)입니다.",
        "Try every place from the top with the sticker as it lies, and turn it only if none fits. \
         Reading each column upwards as a row gives the clockwise turn. It takes O(KNMRC) time.",
    ),
    format: "
        N M K
        repeat K:
            R C
            G[R][C]

        1 ≤ N, M ≤ 40
        1 ≤ K ≤ 100
        1 ≤ R, C ≤ 10
        0 ≤ G ≤ 1
    ",
    promise,
    solve,
    examples: &[("2 3 3\n2 2\n1 1\n0 1\n1 3\n1 1 1\n1 2\n1 1\n", "5\n")],
    generate: Some(generate),
    edges: &[
        // A sticker never fits; it fits only when turned; it fits only after three turns.
        "1 1 1\n1 2\n1 1\n",
        "1 2 1\n2 1\n1\n1\n",
        "2 2 2\n1 1\n1\n2 2\n1 0\n1 1\n",
    ],
    // The largest stickers, most of which are tried everywhere in vain.
    worst_cases: &[|| format!("40 40 100\n{}", write(&vec![vec![1; 10]; 10]).repeat(100))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn promise(input: &str) -> Result<(), Message> {
    read(input).1.iter().try_for_each(|sticker| {
        require(
            is_tight(sticker),
            "모눈종이에 스티커가 없는 행이나 열이 있으면 안 됩니다",
            "every row and column of a sheet must hold part of its sticker",
        )?;
        require(
            is_connected(sticker),
            "스티커의 칸은 상하좌우로 모두 이어져 있어야 합니다",
            "the cells of a sticker must all be joined by their sides",
        )
    })
}

fn is_tight(sticker: &Grid) -> bool {
    sticker.iter().chain(&turned_clockwise(sticker)).all(|line| line.contains(&1))
}

fn is_connected(sticker: &Grid) -> bool {
    let mut rest = sticker.clone();
    let mut stack = Vec::from_iter(covered(sticker).pop());
    while let Some((row, column)) = stack.pop() {
        if std::mem::take(&mut rest[row][column]) == 1 {
            stack.extend(neighbours((row, column), (rest.len(), rest[0].len())));
        }
    }
    covered(&rest).is_empty()
}

fn write(sticker: &Grid) -> String {
    spaced([sticker.len(), sticker[0].len()]) + &String::from_iter(sticker.iter().map(spaced))
}

/// Grows each sticker from one cell until it reaches all four sides of its sheet.
fn generate(random: &mut Random, size: Size) -> String {
    let [height, width, stickers] = [40, 40, 100].map(|most| count(random, size, 1..=most));
    let longest = 1 + random.below((height.max(width) + 1).min(10));
    let mut input = spaced([height, width, stickers]);
    for _ in 0..stickers {
        let sheet = (1 + random.below(longest), 1 + random.below(longest));
        let mut sticker = vec![vec![0; sheet.1]; sheet.0];
        let mut frontier = vec![(random.below(sheet.0), random.below(sheet.1))];
        while !is_tight(&sticker) {
            let (row, column) = frontier.swap_remove(random.below(frontier.len()));
            if std::mem::replace(&mut sticker[row][column], 1) == 0 {
                frontier.extend(neighbours((row, column), sheet));
            }
        }
        input += &write(&sticker);
    }
    input
}

/// Turns each sticker's cells about the origin, and tries every shift onto the free cells.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (laptop, stickers) = read(input);
    let (height, width) = (laptop.len() as i32, laptop[0].len() as i32);
    let mut free = Vec::from_iter((0..height).flat_map(|y| (0..width).map(move |x| (y, x))));
    for sticker in stickers {
        let mut placings = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().flat_map(|(cos, sin)| {
            let cells = covered(&sticker).into_iter().map(|(y, x)| (y as i32, x as i32));
            let mut cells =
                Vec::from_iter(cells.map(|(y, x)| (cos * y + sin * x, cos * x - sin * y)));
            cells.sort_unstable();
            free.iter().map(move |(top, left)| {
                let shift = |&(y, x): &(i32, i32)| (y - cells[0].0 + top, x - cells[0].1 + left);
                Vec::from_iter(cells.iter().map(shift))
            })
        });
        let chosen = placings.find(|cells| cells.iter().all(|cell| free.contains(cell)));
        free.retain(|cell| !chosen.iter().flatten().any(|taken| taken == cell));
    }
    Some(format!("{}\n", height * width - free.len() as i32))
}

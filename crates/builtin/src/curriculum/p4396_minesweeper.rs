//! Baekjoon 4396, minesweeper: what a board shows, given its mines and the cells that were opened.

use super::prelude::*;

const MINE: u8 = b'*';
const OPENED: u8 = b'x';

fn solve(input: &str) -> String {
    let (mines, opened) = read(input);
    let side = mines.len();
    let mut cells = mines.iter().flatten().zip(opened.iter().flatten());
    let is_lost = cells.any(|(&below, &above)| below == MINE && above == OPENED);

    let shown = |row: usize, column: usize| {
        if is_lost && mines[row][column] == MINE {
            '*'
        } else if opened[row][column] == OPENED {
            let around = |place: usize| place.saturating_sub(1)..side.min(place + 2);
            let near = mines[around(row)].iter().flat_map(|line| &line[around(column)]);
            char::from(b'0' + near.filter(|&&cell| cell == MINE).count() as u8)
        } else {
            '.'
        }
    };
    one_per_line(
        (0..side).map(|row| (0..side).map(|column| shown(row, column)).collect::<String>()),
    )
}

fn read(input: &str) -> (Vec<Vec<u8>>, Vec<Vec<u8>>) {
    let mut scanner = Scanner::new(input);
    let side = scanner.read();
    (scanner.grid(side), scanner.grid(side))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "4396",
    title: ("지뢰 찾기", "minesweeper"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "먼저 지뢰가 있는 칸이 하나라도 열렸는지 확인합니다. 그렇다면 열리지 않은 것까지 모든 \
         지뢰를 표시하고, 나머지 열린 칸에는 주변 여덟 칸의 지뢰 수를 적습니다. 시간 \
         O(n²)입니다.",
        "First see whether any mine was opened. If so, show every mine, opened or not. Each \
         other opened cell shows the count of mines among its eight neighbours. It takes O(n²) \
         time.",
    ),
    format: "
        n
        G[n][n]
        H[n][n]

        1 ≤ n ≤ 10
        G in [.*]
        H in [.x]
    ",
    solve,
    examples: &[
        ("3\n*..\n...\n.*.\n.xx\nx..\n..x\n", ".10\n2..\n..1\n"),
        ("2\n*.\n.*\nxx\n..\n", "*2\n.*\n"),
    ],
    steer: spare_the_mines,
    // One cell; eight mines around one; the mine that is opened comes last.
    edges: &[
        "1\n.\nx\n",
        "1\n*\n.\n",
        "1\n*\nx\n",
        "3\n***\n*.*\n***\n...\n.x.\n...\n",
        "2\n*.\n.*\n.x\n.x\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Half of the time closes every mine, since a random game is nearly always lost.
fn spare_the_mines(input: String, random: &mut Random) -> String {
    if random.chance(1, 2) {
        return input;
    }
    let (mines, mut opened) = read(&input);
    for (&below, above) in mines.iter().flatten().zip(opened.iter_mut().flatten()) {
        if below == MINE {
            *above = b'.';
        }
    }
    let rows = mines.iter().chain(&opened).map(|row| String::from_utf8_lossy(row));
    spaced([mines.len()]) + &one_per_line(rows)
}

/// Opens the cells one after another, and measures the distance to each mine.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (below, above) = read(input);
    let side = below.len();
    let cells = (0..side * side).map(|at| (at / side, at % side));
    let mines = Vec::from_iter(cells.clone().filter(|&(y, x)| below[y][x] == b'*'));
    let mut board = vec![vec![".".to_owned(); side]; side];
    for (y, x) in cells.filter(|&(y, x)| above[y][x] == b'x') {
        let near = mines.iter().filter(|mine| mine.0.abs_diff(y).max(mine.1.abs_diff(x)) == 1);
        board[y][x] = near.count().to_string();
        if mines.contains(&(y, x)) {
            mines.iter().for_each(|&(y, x)| board[y][x] = "*".into());
        }
    }
    Some(one_per_line(board.iter().map(|row| row.concat())))
}

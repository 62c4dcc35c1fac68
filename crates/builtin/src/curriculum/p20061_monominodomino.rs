//! Baekjoon 20061, monominodomino 2: the score and the tiles left when blocks slide into two boards.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let blocks: usize = scanner.read();
    let (mut green, mut blue) = (Board::default(), Board::default());
    for _ in 0..blocks {
        let (kind, row, column): (usize, usize, usize) =
            (scanner.read(), scanner.read(), scanner.read());
        let (height, width) = [(1, 1), (1, 2), (2, 1)][kind - 1];
        green.drop_block(column, width, height);
        // The blue board is the green one with rows and columns exchanged.
        blue.drop_block(row, height, width);
    }
    let tiles: u32 = green.rows.iter().chain(&blue.rows).map(|row| row.count_ones()).sum();
    format!("{}\n{tiles}\n", green.score + blue.score)
}

#[derive(Default)]
struct Board {
    /// The rows that hold tiles, from the floor up, with a bit for each of the four columns.
    rows: Vec<u8>,
    score: usize,
}

impl Board {
    fn drop_block(&mut self, column: usize, width: usize, height: usize) {
        let block = ((1 << width) - 1) << column;
        let landing =
            self.rows.iter().rposition(|row| row & block != 0).map_or(0, |below| below + 1);
        let used = self.rows.len().max(landing + height);
        self.rows.resize(used, 0);
        for row in &mut self.rows[landing..landing + height] {
            *row |= block;
        }
        self.rows.retain(|&row| row != 0b1111);
        self.score += used - self.rows.len();
        // Only then do rows in the pale zone push the lowest ones out.
        while self.rows.len() > 4 {
            self.rows.remove(0);
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20061",
    title: ("모노미노도미노 2", "monominodomino 2"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "파란 보드는 행과 열을 바꾼 초록 보드이므로 한 가지 코드로 둘 다 처리합니다. 블록을 \
         떨어뜨리고, 가득 찬 줄을 지운 다음, 네 줄을 넘는 만큼 바닥 줄을 버립니다. 시간 O(N)입니다.",
        "The blue board is the green one with rows and columns exchanged, so one piece of code \
         serves both. Drop the block, clear the full rows, and then discard bottom rows until at \
         most four are left. It takes O(N) time.",
    ),
    format: "
        N
        repeat N: t x y

        1 ≤ N ≤ 10,000
        1 ≤ t ≤ 3
        0 ≤ x, y ≤ 3
        t != 2 or y ≤ 2
        t != 3 or x ≤ 2
    ",
    solve,
    examples: &[("3\n2 0 0\n2 1 2\n3 2 1\n", "2\n4\n")],
    steer: scatter,
    edges: &[
        // Two rows fill at once; two rows enter the pale zone at once.
        "4\n3 0 0\n3 0 1\n3 0 2\n3 0 3\n",
        "3\n3 0 0\n3 0 0\n3 0 0\n",
        // A row fills while a block stands in the pale zone.
        "7\n3 0 0\n1 0 0\n2 0 0\n3 0 2\n3 0 2\n3 0 3\n1 0 3\n",
        "6\n3 0 0\n1 0 0\n2 0 0\n3 0 2\n1 0 2\n2 0 2\n",
        "7\n3 0 0\n1 0 0\n2 0 0\n3 0 2\n3 0 2\n3 0 3\n3 0 3\n",
        // A block cannot reach the gap under another.
        "4\n1 0 0\n2 0 0\n2 0 2\n1 0 1\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly spreads the blocks over the whole red board, so that rows do fill.
fn scatter(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let blocks: usize = Scanner::new(&input).read();
    let block = |_| {
        let kind = 1 + random.below(3);
        spaced([
            kind,
            random.below(4 - usize::from(kind == 3)),
            random.below(4 - usize::from(kind == 2)),
        ])
    };
    format!("{blocks}\n{}", String::from_iter((0..blocks).map(block)))
}

/// Keeps each tile's coordinates on the board of ten rows, and moves tiles one step at a time.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let blocks = scanner.read();
    let blocks: Vec<Vec<usize>> = scanner.table(blocks, 3);
    let (mut score, mut left) = (0, 0);
    for is_blue in [false, true] {
        let mut tiles: Vec<(usize, usize)> = Vec::new();
        let remove_row = |tiles: &mut Vec<(usize, usize)>, gone: usize| {
            tiles.retain(|tile| tile.0 != gone);
            tiles.iter_mut().filter(|tile| tile.0 < gone).for_each(|tile| tile.0 += 1);
        };
        for block in &blocks {
            let (kind, x, y) = (block[0], block[1], block[2]);
            let ends = [(x, y), (x + usize::from(kind == 3), y + usize::from(kind == 2))];
            let mut ends = ends.map(|(x, y)| if is_blue { (y, x) } else { (x, y) });
            while ends.iter().all(|&(x, y)| x < 9 && !tiles.contains(&(x + 1, y))) {
                ends = ends.map(|(x, y)| (x + 1, y));
            }
            tiles.extend(&ends[..kind.min(2)]);
            while let Some(full) = (4..10).find(|&x| (0..4).all(|y| tiles.contains(&(x, y)))) {
                remove_row(&mut tiles, full);
                score += 1;
            }
            while tiles.iter().any(|tile| tile.0 < 6) {
                remove_row(&mut tiles, 9);
            }
        }
        left += tiles.len();
    }
    Some(one_per_line([score, left]))
}

//! Programmers 17679, friends blocks: how many blocks vanish in squares of four, as the rest fall.

use std::collections::BTreeSet;

use super::prelude::*;

fn solution(m: usize, n: usize, board: &[String]) -> usize {
    let stack = |column: usize| board.iter().rev().map(|line| line.as_bytes()[column]).collect();
    let mut stacks: Vec<Vec<u8>> = (0..n).map(stack).collect();
    loop {
        let mut matched = BTreeSet::new();
        for column in 1..n {
            for height in 1..stacks[column - 1].len().min(stacks[column].len()) {
                let square = [
                    (column - 1, height - 1),
                    (column - 1, height),
                    (column, height - 1),
                    (column, height),
                ];
                if square.iter().all(|&(x, y)| stacks[x][y] == stacks[column][height]) {
                    matched.extend(square);
                }
            }
        }
        if matched.is_empty() {
            return m * n - stacks.iter().map(Vec::len).sum::<usize>();
        }
        for &(column, height) in matched.iter().rev() {
            stacks[column].remove(height);
        }
    }
}

type Arguments = (usize, usize, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/17679",
        title: ("프렌즈4블록", "friends blocks"),
        parameters: &["m", "n", "board"],
        bounds: "
            2 ≤ m ≤ 30
            2 ≤ n ≤ 30
            len(board) == m
            len(board[i]) == n
            board in [A-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "각 열을 아래부터 쌓은 목록으로 두면 블록을 지우기만 해도 위의 블록이 떨어집니다. 같은 \
             블록으로 된 2×2를 모두 찾아 한꺼번에 지우기를 더 없을 때까지 반복합니다. 한 번 찾을 \
             때마다 m × n칸을 봅니다.",
            "Keep each column as a list from the bottom, so that removing a block lets those \
             above it fall. Find all squares of four equal blocks, remove them at once, and \
             repeat until there are none. Each round looks at m × n cells.",
        ),
        examples: &[
            (r#"solution(3, 3, ["AAB", "AAC", "DEF"])"#, "4"),
            (r#"solution(2, 2, ["AB", "BA"])"#, "0"),
            (r#"solution(4, 2, ["BB", "AA", "AA", "BB"])"#, "8"),
        ],
        edges: &[
            // Squares that share a side, and a corner.
            r#"solution(2, 3, ["AAA", "AAA"])"#,
            r#"solution(3, 3, ["AAB", "AAA", "BAA"])"#,
            // A block falls across two gaps.
            r#"solution(6, 3, ["CCD", "AAE", "AAD", "CCF", "ZZD", "ZZE"])"#,
            // A square forms only after the fall.
            r#"solution(4, 3, ["XBY", "AAZ", "AAB", "XBB"])"#,
        ],
    },
    solve: |(m, n, board)| solution(*m, *n, board),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (30, 30, vec!["Z".repeat(30); 30])],
    #[cfg(test)]
    oracle,
};

/// Two or three kinds of blocks, with some squares laid on top, set off chains.
fn generate(dice: &mut Dice) -> Arguments {
    let (m, n, first) = (dice.length(2..=30), dice.length(2..=30), dice.below(24));
    let letters = &UPPERCASE[first..first + 2 + dice.below(2)];
    let mut board = dice.many(m, |dice| dice.word(n, letters));
    for _ in 0..dice.below(m * n / 8 + 2) {
        let (row, column, side) =
            (dice.below(m - 1), dice.below(n - 1), dice.word(1, letters).repeat(2));
        board[row..row + 2]
            .iter_mut()
            .for_each(|line| line.replace_range(column..column + 2, &side));
    }
    (m, n, board)
}

/// Leaves holes in the grid, and lets blocks fall a cell at a time.
#[cfg(test)]
fn oracle(&(m, n, ref board): &Arguments) -> Option<usize> {
    let mut cells: Vec<_> = board.concat().bytes().map(Some).collect();
    loop {
        let before = cells.clone();
        for corner in (0..(m - 1) * n).filter(|corner| corner % n < n - 1) {
            let square = [corner, corner + 1, corner + n, corner + n + 1];
            if square.iter().all(|&cell| before[cell] == before[corner]) {
                square.iter().for_each(|&cell| cells[cell] = None);
            }
        }
        if cells == before {
            return Some(cells.iter().filter(|cell| cell.is_none()).count());
        }
        while let Some(cell) =
            (n..m * n).find(|&cell| cells[cell].is_none() && cells[cell - n].is_some())
        {
            cells.swap(cell, cell - n);
        }
    }
}

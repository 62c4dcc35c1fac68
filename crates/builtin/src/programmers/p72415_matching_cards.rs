//! Programmers 72415, matching cards: the fewest keys that clear all pairs from a small board.

use std::{
    collections::{HashSet, VecDeque},
    iter::successors,
};

use super::prelude::*;

type Board = [[usize; 4]; 4];
type Cell = (usize, usize);

/// Where the arrow keys lead, with and without Ctrl.
fn moves(from: Cell, has_card: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        let step = |&(row, column): &Cell| {
            let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            (next.0 < 4 && next.1 < 4).then_some(next)
        };
        let line = || successors(step(&from), step);
        cells.extend(line().next());
        cells.extend(line().find(|&cell| has_card(cell)).or_else(|| line().last()));
    }
    cells
}

fn solution(board: &Board, start: Cell) -> usize {
    // A state is the cursor, the set of pictures that are left, and the card that lies face up.
    let pictures = board.as_flattened().iter().fold(0, |set, picture| set | 1 << picture) & !1;
    let first: (Cell, u8, Option<Cell>) = (start, pictures, None);
    let (mut seen, mut queue) = (HashSet::from([first]), VecDeque::from([(first, 0)]));
    let picture = |(row, column): Cell| board[row][column];
    loop {
        let ((cursor, left, open), keys) = queue.pop_front().expect("every card has a partner");
        if left == 0 {
            return keys;
        }
        let has_card = |cell| left >> picture(cell) & 1 == 1;
        let entered = match open {
            None => has_card(cursor).then_some((cursor, left, Some(cursor))),
            Some(card) => (card != cursor && picture(card) == picture(cursor)).then_some((
                cursor,
                left ^ 1 << picture(card),
                None,
            )),
        };
        let next =
            moves(cursor, has_card).into_iter().map(|cell| (cell, left, open)).chain(entered);
        queue.extend(next.filter(|&state| seen.insert(state)).map(|state| (state, keys + 1)));
    }
}

type Arguments = (Board, usize, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/72415",
        title: ("카드 짝 맞추기", "matching cards"),
        parameters: &["board", "r", "c"],
        bounds: "
            0 ≤ board ≤ 6
            0 ≤ r ≤ 3
            0 ≤ c ≤ 3
        ",
        has_efficiency_tests: false,
        idea: (
            "커서의 위치, 남은 그림의 집합, 뒤집어 둔 카드를 상태로 삼아 너비 우선 탐색을 합니다. 그러면 짝의 \
             순서와 한 짝에서 먼저 뒤집을 카드를 모두 따지게 됩니다. 상태는 16 × 64 × 13개 이하입니다.",
            "Search breadth first over the cursor, the set of pictures that are left and the card that lies \
             face up. That covers every order of the pairs, and both orders within a pair. There are at most 16 \
             × 64 × 13 states.",
        ),
        examples: &[
            ("solution([[1, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 0, 2]], 0, 0)", "7"),
            ("solution([[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0], [0, 0, 0, 0]], 1, 1)", "3"),
            ("solution([[0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 0], [1, 0, 0, 0]], 0, 0)", "5"),
        ],
        edges: &[
            // Ctrl stops at a card, but not where one has been removed.
            "solution([[1, 2, 2, 1], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], 0, 1)",
            // With no card in the way, Ctrl goes to the border.
            "solution([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 1]], 0, 0)",
        ],
    },
    solve: |(board, row, column)| solution(board, (*row, *column)),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ([[1, 2, 3, 4], [5, 0, 0, 6], [6, 0, 0, 5], [4, 3, 2, 1]], 1, 1),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((board, ..): &Arguments) -> Result<(), Message> {
    let cards = board.as_flattened();
    let pairs = cards.iter().fold(1, |most, &card| card.max(most));
    require(
        (1..=pairs).all(|picture| cards.iter().filter(|&&card| card == picture).count() == 2),
        "카드가 있어야 하고, 1부터 가장 큰 번호까지 두 장씩이어야 합니다",
        "there must be cards, two of each number from 1 to the greatest",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let mut board = Board::default();
    let cards = board.as_flattened_mut();
    for (place, card) in cards.iter_mut().enumerate().take(2 * dice.length(1..=6)) {
        *card = place / 2 + 1;
    }
    dice.shuffle(cards);
    (board, dice.below(4), dice.below(4))
}

/// Tries every order of the cards.
#[cfg(test)]
fn oracle(&(board, row, column): &Arguments) -> Option<usize> {
    fn distance(board: &Board, from: Cell, to: Cell) -> usize {
        let spread = |cells: &HashSet<Cell>| {
            Some(
                cells
                    .iter()
                    .flat_map(|&cell| moves(cell, |(row, column)| board[row][column] > 0))
                    .collect(),
            )
        };
        successors(Some(HashSet::from([from])), spread)
            .take_while(|cells| !cells.contains(&to))
            .count()
    }
    fn clear(board: Board, cursor: Cell) -> usize {
        let cells = (0..16).map(|place| (place / 4, place % 4));
        let keys = |first: Cell| {
            let picture = board[first.0][first.1];
            let second = cells
                .clone()
                .find(|&cell| picture > 0 && cell != first && board[cell.0][cell.1] == picture)?;
            let rest = board.map(|row| row.map(|card| if card == picture { 0 } else { card }));
            Some(
                distance(&board, cursor, first)
                    + distance(&board, first, second)
                    + 2
                    + clear(rest, second),
            )
        };
        cells.clone().filter_map(keys).min().unwrap_or(0)
    }
    board.as_flattened().iter().all(|&card| card <= 3).then(|| clear(board, (row, column)))
}

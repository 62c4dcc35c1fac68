//! Programmers 64061, claw machine: how many dolls vanish in pairs from the basket.

use super::prelude::*;

fn solution(board: &[Vec<i64>], moves: &[usize]) -> usize {
    let pile = |column: usize| board.iter().map(move |row| row[column]).filter(|&doll| doll != 0);
    let mut piles: Vec<_> = (0..board.len()).map(pile).collect();
    let (mut basket, mut vanished) = (Vec::new(), 0);
    for doll in moves.iter().filter_map(|column| piles[column - 1].next()) {
        match basket.pop_if(|top| *top == doll) {
            Some(_) => vanished += 2,
            None => basket.push(doll),
        }
    }
    vanished
}

type Arguments = (Vec<Vec<i64>>, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/64061",
        title: ("크레인 인형뽑기 게임", "claw machine"),
        parameters: &["board", "moves"],
        bounds: "
            5 ≤ len(board) ≤ 30
            len(board[i]) == len(board)
            0 ≤ board ≤ 100
            1 ≤ len(moves) ≤ 1,000
            1 ≤ moves ≤ len(board)
        ",
        has_efficiency_tests: false,
        idea: (
            "열마다 위에서부터 인형을 꺼내고 바구니는 스택으로 둡니다. 꺼낸 인형이 바구니의 맨 위와 같으면 둘 \
             다 없애고 2를 더합니다. 시간 O(N² + M)입니다.",
            "Take each column's dolls from the top, and keep the basket as a stack. A doll that equals the \
             basket's top removes it and adds two to the count. It takes O(N² + M) time.",
        ),
        examples: &[
            (
                "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 7, 0, 0, 0], [7, 2, 3, 4, 5]], [1, 2, 3])",
                "2",
            ),
            (
                "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 1, 2, 2, 3]], [1, 2, 3, 4, 5])",
                "4",
            ),
            (
                "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 2, 3, 4, 5]], [2, 4])",
                "0",
            ),
        ],
        edges: &[
            // One pair uncovers another.
            "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 2, 2, 1, 0]], [1, 2, 3, 4])",
            // Of three alike, one stays.
            "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 1, 1, 0, 0]], [1, 2, 3])",
            // An empty column gives nothing.
            "solution([[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 0, 0, 0, 1]], [1, 1, 2, 2, 5])",
        ],
    },
    solve: |(board, moves)| solution(board, moves),
    promise,
    generate,
    worst_cases: &[|| (vec![vec![100; 30]; 30], (1..=30).cycle().take(1000).collect())],
    #[cfg(test)]
    oracle,
};

fn promise((board, _): &Arguments) -> Result<(), Message> {
    let rests = |rows: &[Vec<i64>]| {
        rows[0].iter().zip(&rows[1]).all(|(&above, &below)| above == 0 || below != 0)
    };
    require(
        board.windows(2).all(rests),
        "인형 아래에 빈칸이 있을 수 없습니다",
        "no doll may lie above an empty cell",
    )
}

/// Few kinds of dolls give many pairs.
fn generate(dice: &mut Dice) -> Arguments {
    let (side, kinds, count) = (dice.length(5..=30), dice.length(1..=4), dice.length(1..=500));
    let dolls = dice.distinct_numbers(kinds, 1..=100);
    let tops = dice.many(side, |dice| dice.below(side + 1));
    let row =
        |row| tops.iter().map(|&top| if row < top { 0 } else { *dice.pick(&dolls) }).collect();
    let board = (0..side).map(row).collect();
    let count = 2 * count - dice.below(2);
    (board, dice.many(count, |dice| 1 + dice.below(side)))
}

/// Lifts all the dolls first, and then removes pairs while there are any.
#[cfg(test)]
fn oracle((board, moves): &Arguments) -> Option<usize> {
    let mut board = board.clone();
    let lift = |column: &usize| {
        board.iter_mut().map(|row| &mut row[column - 1]).find(|doll| **doll > 0).map(std::mem::take)
    };
    let mut basket: Vec<_> = moves.iter().filter_map(lift).collect();
    let lifted = basket.len();
    while let Some(place) = basket.windows(2).position(|pair| pair[0] == pair[1]) {
        basket.drain(place..place + 2);
    }
    Some(lifted - basket.len())
}

//! Programmers 160585, solo tic-tac-toe: whether a fair game can reach a board.

use super::prelude::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn solution(board: &[String]) -> i64 {
    let cells = board.concat();
    let has_won =
        |mark| LINES.iter().any(|line| line.iter().all(|&cell| cells.as_bytes()[cell] == mark));
    let (noughts, crosses) = (cells.matches('O').count(), cells.matches('X').count());
    i64::from((noughts == crosses && !has_won(b'O')) || (noughts == crosses + 1 && !has_won(b'X')))
}

type Arguments = (Vec<String>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/160585",
        title: ("혼자서 하는 틱택토", "solo tic-tac-toe"),
        parameters: &["board"],
        bounds: "
            len(board) == 3
            len(board[i]) == 3
            board in [OX.]
        ",
        has_efficiency_tests: false,
        idea: (
            "O는 X와 개수가 같거나 하나 더 많아야 합니다. 이기면 게임이 끝나므로, 다음에 둘 차례인 \
             쪽에는 완성된 줄이 없어야 합니다. 시간 O(1)입니다.",
            "There must be as many Os as Xs, or one more. A win ends the game, so the player \
             whose turn is next must have no complete line. It takes O(1) time.",
        ),
        examples: &[
            (r#"solution(["OX.", "...", ".O."])"#, "1"),
            (r#"solution(["XX.", "...", "..O"])"#, "0"),
            (r#"solution(["OOO", "XX.", "..."])"#, "1"),
            (r#"solution(["O.O", "...", ".O."])"#, "0"),
            (r#"solution(["...", "O.X", "..."])"#, "1"),
            (r#"solution(["XXX", "OOO", "..."])"#, "0"),
        ],
        edges: &[
            // One move completes two lines.
            r#"solution(["OOO", "OXX", "OXX"])"#,
            r#"solution(["OXO", "XOX", "OXO"])"#,
            // A move after the game was won.
            r#"solution(["XXX", "OO.", "OO."])"#,
            r#"solution(["X.O", "XO.", "OX."])"#,
            // X wins, and nobody does.
            r#"solution(["XO.", "OX.", "O.X"])"#,
            r#"solution(["OXO", "OXX", "XOO"])"#,
        ],
    },
    solve: |(board,)| solution(board),
    promise: no_promise,
    generate,
    worst_cases: &[|| (vec!["OOO".to_owned(); 3],)],
    #[cfg(test)]
    oracle,
};

/// Most boards have a complete line and counts that are right or nearly so.
fn generate(dice: &mut Dice) -> Arguments {
    let marks = dice.below(10).max(dice.below(10));
    let mut cells: Vec<_> = "OXOXOXOXO"[..marks].chars().collect();
    cells.resize(9, '.');
    if dice.chance(1, 3) {
        cells[dice.below(9)] = *dice.pick(&['O', 'X', '.']);
    }
    for _ in 0..=dice.below(8) {
        dice.shuffle(&mut cells);
        if has_line(&cells) {
            break;
        }
    }
    (cells.chunks(3).map(String::from_iter).collect(),)
}

fn has_line(cells: &[char]) -> bool {
    LINES
        .iter()
        .any(|line| matches!(line.map(|cell| cells[cell]), ['O', 'O', 'O'] | ['X', 'X', 'X']))
}

/// Plays the board's marks in every order.
#[cfg(test)]
fn oracle((board,): &Arguments) -> Option<i64> {
    fn reaches(cells: [char; 9], goal: &[char], [mark, other]: [char; 2]) -> bool {
        let mut moves = (0..9).filter(|&cell| cells[cell] == '.' && goal[cell] == mark);
        let play = |cell: usize| {
            let mut cells = cells;
            cells[cell] = mark;
            reaches(cells, goal, [other, mark])
        };
        cells == goal || (!has_line(&cells) && moves.any(play))
    }
    Some(reaches(['.'; 9], &Vec::from_iter(board.concat().chars()), ['O', 'X']).into())
}

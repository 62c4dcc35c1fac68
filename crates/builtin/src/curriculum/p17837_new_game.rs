//! Baekjoon 17837, new game 2: the turn in which four pieces first stand on one square.

use super::prelude::*;

const RED: u8 = 1;
const BLUE: u8 = 2;

#[derive(Clone, Copy)]
struct Piece {
    row: usize,
    column: usize,
    /// Right, left, up and down are 0 to 3, so `^ 1` turns a piece round.
    direction: usize,
}

fn solve(input: &str) -> String {
    let (colours, pieces) = read(input);
    format!("{}\n", last_turn(&colours, pieces, 1000).unwrap_or(-1))
}

fn read(input: &str) -> (Vec<Vec<u8>>, Vec<Piece>) {
    let mut scanner = Scanner::new(input);
    let (side, pieces) = (scanner.read(), scanner.read());
    let colours = scanner.table(side, side);
    let piece =
        |line: Vec<usize>| Piece { row: line[0] - 1, column: line[1] - 1, direction: line[2] - 1 };
    (colours, scanner.table(pieces, 3).into_iter().map(piece).collect())
}

fn last_turn(colours: &[Vec<u8>], mut pieces: Vec<Piece>, most_turns: i32) -> Option<i32> {
    // The pieces on each square, from the bottom up.
    let mut stacks = vec![vec![Vec::new(); colours.len()]; colours.len()];
    for (index, piece) in pieces.iter().enumerate() {
        stacks[piece.row][piece.column].push(index);
    }
    for turn in 1..=most_turns {
        for index in 0..pieces.len() {
            if square_ahead(pieces[index], colours).is_none() {
                pieces[index].direction ^= 1;
            }
            let Some((row, column)) = square_ahead(pieces[index], colours) else { continue };
            let stack = &mut stacks[pieces[index].row][pieces[index].column];
            let level = stack.iter().position(|&other| other == index).expect("it stands here");
            let mut moving = stack.split_off(level);
            if colours[row][column] == RED {
                moving.reverse();
            }
            for other in moving {
                pieces[other] = Piece { row, column, ..pieces[other] };
                stacks[row][column].push(other);
            }
            if stacks[row][column].len() >= 4 {
                return Some(turn);
            }
        }
    }
    None
}

/// The square that a piece faces, unless it is blue or off the board.
fn square_ahead(piece: Piece, colours: &[Vec<u8>]) -> Option<(usize, usize)> {
    let (down, right) = [(0, 1), (0, -1), (-1, 0), (1, 0)][piece.direction];
    let (row, column) =
        (piece.row.checked_add_signed(down)?, piece.column.checked_add_signed(right)?);
    (*colours.get(row)?.get(column)? != BLUE).then_some((row, column))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "17837",
    title: ("새로운 게임 2", "new game 2"),
    seconds: 0.5,
    megabytes: 512,
    idea: (
        "칸마다 쌓인 말을 아래에서부터 목록으로 두고, 움직이는 말부터 그 위까지를 잘라 옮깁니다. \
         네 개가 쌓였는지는 턴이 끝날 때가 아니라 말을 하나 옮길 때마다 확인합니다. 이동은 많아야 \
         1,000K번입니다.",
        "Keep each square's pieces as a list from the bottom up, and move the part that starts at \
         the piece whose go it is. Look for a stack of four after every move, not at the end of the \
         turn. There are at most 1,000K moves.",
    ),
    format: "
        N K
        C[N][N]
        repeat K: r c d

        4 ≤ N ≤ 12
        4 ≤ K ≤ 10
        0 ≤ C ≤ 2
        1 ≤ r, c ≤ N
        1 ≤ d ≤ 4
        distinct(r, c)
    ",
    solve,
    examples: &[("4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n2 1 1\n1 2 4\n3 2 3\n2 3 2\n", "1\n")],
    steer: find_a_game_that_ends,
    edges: &[
        // The pieces never meet; a stack of four breaks up before the turn is over.
        "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n2 1 1\n3 1 1\n4 1 1\n",
        "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 1\n0 0 0 0\n2 1 1\n1 1 3\n2 4 2\n2 2 1\n",
        // A piece that cannot move either way reverses no stack on red, but it does turn round.
        "4 4\n0 0 2 0\n0 1 0 1\n2 1 0 0\n1 1 0 0\n4 2 2\n2 3 4\n4 3 1\n3 3 2\n",
        "4 4\n1 0 0 0\n0 1 2 0\n0 0 0 0\n0 0 2 0\n4 4 4\n3 4 1\n3 2 3\n1 3 2\n",
        // A stack grows past four in one move.
        "4 5\n0 0 0 0\n1 1 0 0\n0 0 2 1\n0 1 0 0\n4 3 1\n4 1 3\n1 1 3\n3 2 4\n2 4 1\n",
        // The game ends in turn 977, for a solution that gives up early.
        "7 7\n0 0 0 0 0 0 0\n0 0 2 0 0 0 0\n0 0 0 0 0 1 0\n0 0 1 1 2 0 0\n0 0 0 0 0 0 0\n\
         0 0 0 2 0 0 0\n0 0 0 0 0 0 0\n7 4 3\n1 4 3\n7 1 4\n5 7 2\n1 3 4\n4 3 4\n3 1 4\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Most random games never end. So this tries boards with few blue squares and the pieces close
/// together, until a game ends soon.
fn find_a_game_that_ends(input: String, random: &mut Random) -> String {
    if random.chance(1, 8) {
        return input;
    }
    let (mut colours, mut pieces) = read(&input);
    let side = colours.len();
    for _ in 0..20 {
        for colour in colours.iter_mut().flatten() {
            *colour = *random.pick(&[0, 0, 0, 0, RED, RED, RED, BLUE]);
        }
        let (top, left) = (random.below(side - 2), random.below(side - 3));
        let mut squares = Vec::from_iter((0..12).map(|place| (top + place / 4, left + place % 4)));
        random.shuffle(&mut squares);
        for (piece, (row, column)) in pieces.iter_mut().zip(squares) {
            *piece = Piece { row, column, direction: random.below(4) };
        }
        if last_turn(&colours, pieces.clone(), 50).is_some_and(|turn| turn > 1) {
            break;
        }
    }
    let lines =
        pieces.iter().map(|piece| spaced([piece.row + 1, piece.column + 1, piece.direction + 1]));
    spaced([side, pieces.len()]) + &String::from_iter(colours.iter().map(spaced).chain(lines))
}

/// Keeps no stacks: each piece knows its square and its height.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (side, pieces): (usize, usize) = (scanner.read(), scanner.read());
    let colours: Vec<Vec<u8>> = scanner.table(side, side);
    let colour = |(y, x): (i32, i32)| {
        let is_inside = y.min(x) >= 1 && y.max(x) <= side as i32;
        if is_inside { colours[y as usize - 1][x as usize - 1] } else { BLUE }
    };
    let lines: Vec<Vec<i32>> = scanner.table(pieces, 3);
    let mut places = Vec::from_iter(lines.iter().map(|line| ((line[0], line[1]), 0)));
    let mut steps = Vec::from_iter(lines.iter().map(|line| match line[2] {
        1 => (0, 1),
        2 => (0, -1),
        3 => (-1, 0),
        _ => (1, 0),
    }));
    for (turn, mover) in (1..=1000).flat_map(|turn| (0..pieces).map(move |mover| (turn, mover))) {
        let ((from, level), step) = (places[mover], &mut steps[mover]);
        if colour((from.0 + step.0, from.1 + step.1)) == BLUE {
            *step = (-step.0, -step.1);
        }
        let to = (from.0 + step.0, from.1 + step.1);
        if colour(to) == BLUE {
            continue;
        }
        let [here, there] =
            [from, to].map(|square| places.iter().filter(|place| place.0 == square).count());
        if there + here - level >= 4 {
            return Some(format!("{turn}\n"));
        }
        for place in places.iter_mut().filter(|place| place.0 == from && place.1 >= level) {
            *place =
                (to, there + if colour(to) == RED { here - 1 - place.1 } else { place.1 - level });
        }
    }
    Some("-1\n".to_owned())
}

//! A search that knows only the rules, and the tests that compare the solution and its tours with it.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{PROBLEM, most_squares, tour::Tour};
use crate::tests::seeded;

/// (up, right)
const MOVES: [(i64, i64); 4] = [(2, 1), (1, 2), (-1, 2), (-2, 1)];
const EVERY_MOVE: u8 = 0b1111;

/// Searches over (row, column, moves used). A tour that has not used every move may still be
/// going to, so all short lengths are kept and not just the best.
fn search(height: i64, width: i64) -> u32 {
    let mut best = 0;
    // By (row, moves used, length up to 5): the longest tour that ends so in each column.
    let mut columns = vec![HashMap::<(i64, u8, u32), u32>::new(); width as usize + 3];
    columns[1].insert((1, 0, 1), 1);
    for column in 1..=width {
        for ((row, used, _), squares) in std::mem::take(&mut columns[column as usize]) {
            if squares <= 4 || used == EVERY_MOVE {
                best = best.max(squares);
            }
            for (kind, (up, right)) in MOVES.into_iter().enumerate() {
                if (1..=height).contains(&(row + up)) {
                    let state = (row + up, used | 1 << kind, (squares + 1).min(5));
                    let longest = columns[(column + right) as usize].entry(state).or_default();
                    *longest = (squares + 1).max(*longest);
                }
            }
        }
    }
    best
}

/// Checks the moves that lead to the squares `numbers`, and returns the kinds among them.
fn replay(tour: Tour, numbers: impl Iterator<Item = u32>) -> u8 {
    numbers.fold(0, |used, number| {
        let (from, to) = (tour.square(number - 1), tour.square(number));
        assert!((1..=tour.height).contains(&to.row) && to.column <= tour.width, "{tour:?} {to:?}");
        let up = i64::from(to.row) - i64::from(from.row);
        let right = i64::from(to.column) - i64::from(from.column);
        used | 1 << MOVES.iter().position(|&legal| legal == (up, right)).expect("a legal move")
    })
}

#[test]
fn every_small_board_agrees_with_the_search() {
    for (height, width) in (1..=12).flat_map(|height| (1..=40).map(move |width| (height, width))) {
        let best = search(height.into(), width.into());
        assert_eq!(most_squares(height, width), best, "{height} {width}");

        let tour = Tour { height, width };
        assert_eq!((tour.square(1).row, tour.square(1).column), (1, 1));
        assert_eq!(tour.start(width).count() as u32, best, "{tour:?}");
        let used = replay(tour, 2..=best);
        assert!(best <= 4 || used == EVERY_MOVE, "{tour:?}");
    }
}

#[test]
fn known_boards_have_their_answers() {
    for (input, answer) in [("100 50", 48), ("1 1", 1), ("17 5", 4), ("2 4", 2), ("3 7", 5)] {
        assert_eq!(PROBLEM.solve(input), format!("{answer}\n"));
    }
}

#[test]
fn the_extremes_of_the_type_do_not_overflow() {
    let answers = [0, 1, 2, 3, u32::MAX].map(|height| most_squares(height, u32::MAX));
    assert_eq!(answers, [0, 1, 4, u32::MAX - 2, u32::MAX - 2]);
    assert_eq!(most_squares(2, 0), 0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn larger_boards_agree_with_the_search(height in 1..30_u32, width in 41..200_u32) {
        prop_assert_eq!(most_squares(height, width), search(height.into(), width.into()));
    }

    #[test]
    fn a_huge_tour_starts_and_ends_by_the_rules(height in 3..=u32::MAX, width in 100..=u32::MAX) {
        let tour = Tour { height, width };
        prop_assert_eq!(replay(tour, (2..20).chain(tour.length() - 20..=tour.length())), EVERY_MOVE);
        prop_assert_eq!(tour.square(tour.length()).column, width);
    }
}

//! Retrograde analysis from the rules alone, and the tests that compare the solution with it.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Game, Outcome, PROBLEM, Square};
use crate::tests::seeded;

/// For each decided square of a window around the goal (0, 0), the turns that the game lasts with
/// the stone there. An odd count is a win for the player to move.
fn analyse(reach: i32, window: i32, may_stay: bool) -> BTreeMap<(i32, i32), u32> {
    let span =
        |radius: i32| (-radius..=radius).flat_map(move |x| (-radius..=radius).map(move |y| (x, y)));
    let moves: Vec<_> = span(reach)
        .filter(|&(x, y)| x.abs() + y.abs() <= reach && (may_stay || (x, y) != (0, 0)))
        .collect();
    // Whoever finds the stone on the goal has lost.
    let mut turns = BTreeMap::from([((0, 0), 0)]);
    for turn in 1_u32.. {
        let is_decided = |&(x, y): &(i32, i32)| {
            let mut replies = (moves.iter().map(|(dx, dy)| (x + dx, y + dy)))
                .filter(|(x, y)| x.abs().max(y.abs()) <= window)
                .map(|square| turns.get(&square));
            match turn % 2 {
                1 => replies.any(|reply| reply.is_some_and(|turns| turns % 2 == 0)),
                _ => replies.all(|reply| reply.is_some_and(|turns| turns % 2 == 1)),
            }
        };
        let decided: Vec<_> =
            span(window).filter(|square| !turns.contains_key(square)).filter(is_decided).collect();
        if decided.is_empty() {
            break;
        }
        turns.extend(decided.into_iter().map(|square| (square, turn)));
    }
    turns
}

fn outcome(turns: Option<&u32>) -> Outcome {
    match turns {
        Some(&turns) if turns % 2 == 1 => Outcome::First(turns),
        Some(&turns) => Outcome::Second(turns),
        None => Outcome::Infinity,
    }
}

#[test]
fn every_small_game_agrees_with_the_analysis() {
    for (reach, may_stay) in (1..=5).flat_map(|reach| [(reach, false), (reach, true)]) {
        let window = 3 * reach;
        let turns = analyse(reach, window, may_stay);
        assert_eq!(turns, analyse(reach, window + reach, may_stay), "the window is too narrow");
        for (x, y) in (-window..=window).flat_map(|x| (-window..=window).map(move |y| (x, y))) {
            let game =
                Game { reach: reach as u32, stone: Square { x, y }, goal: Square { x: 0, y: 0 } };
            if game.stone != game.goal {
                assert_eq!(game.outcome(), outcome(turns.get(&(x, y))), "{game:?}");
            }
        }
    }
}

#[test]
fn the_analysis_finds_a_second_players_win_where_a_wall_allows_one() {
    assert_eq!(outcome(analyse(1, 1, false).get(&(1, 1))), Outcome::Second(2));
}

#[test]
fn a_goal_at_exactly_the_reach_is_won() {
    assert_eq!(PROBLEM.solve("2\n3 1 1 2 3\n2 1 1 2 3\n"), "First 1\nInfinity\n");
}

#[test]
fn the_extremes_of_the_types_do_not_overflow() {
    let (stone, goal) = (Square { x: i32::MIN, y: i32::MAX }, Square { x: i32::MAX, y: i32::MIN });
    assert_eq!(Game { reach: u32::MAX, stone, goal }.outcome(), Outcome::Infinity);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, ..seeded() })]

    #[test]
    fn larger_games_anywhere_agree_with_the_analysis(reach in 6..=12, [x, y]: [i16; 2]) {
        let turns = analyse(reach, reach + 2, false);
        let goal = Square { x: x.into(), y: y.into() };
        for (dx, dy) in (-reach - 1..=reach + 1).flat_map(|dx| [1, -reach / 2, reach].map(|dy| (dx, dy))) {
            let game = Game { reach: reach as u32, stone: Square { x: goal.x + dx, y: goal.y + dy }, goal };
            prop_assert_eq!(game.outcome(), outcome(turns.get(&(dx, dy))));
        }
    }
}

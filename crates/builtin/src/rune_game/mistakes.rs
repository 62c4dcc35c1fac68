//! The usual mistakes.

use banrye_base::messages::msg;

use super::{Outcome, solution::read};
use crate::Mistake;

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        description: || msg!("rune-mistake-strict"),
        output: |input| wins_if(input, |m, dx, dy| dx.abs() + dy.abs() < m),
    },
    Mistake {
        description: || msg!("rune-mistake-euclidean"),
        output: |input| wins_if(input, |m, dx, dy| dx * dx + dy * dy <= m * m),
    },
    Mistake {
        description: || msg!("rune-mistake-chebyshev"),
        output: |input| wins_if(input, |m, dx, dy| dx.abs().max(dy.abs()) <= m),
    },
    Mistake {
        description: || msg!("rune-mistake-signed", formula = "(xf − xs) + (yf − ys)"),
        output: |input| wins_if(input, |m, dx, dy| dx + dy <= m),
    },
    Mistake {
        description: || msg!("rune-mistake-signed", formula = "(xs − xf) + (ys − yf)"),
        output: |input| wins_if(input, |m, dx, dy| -dx - dy <= m),
    },
    Mistake {
        description: || msg!("rune-mistake-signed", formula = "|(xf − xs) + (yf − ys)|"),
        output: |input| wins_if(input, |m, dx, dy| (dx + dy).abs() <= m),
    },
    Mistake {
        description: || msg!("rune-mistake-second"),
        output: |input| {
            by_moves(input, |moves| if moves == 1 { Outcome::First(1) } else { Outcome::Second(2) })
        },
    },
    Mistake {
        description: || msg!("rune-mistake-two-moves"),
        output: |input| {
            by_moves(input, |moves| if moves <= 2 { race(moves) } else { Outcome::Infinity })
        },
    },
    Mistake { description: || msg!("rune-mistake-race"), output: |input| by_moves(input, race) },
    Mistake {
        description: || msg!("rune-mistake-one-game"),
        output: |input| format!("{}\n", read(input)[0].outcome()),
    },
];

/// The outcome if both players ran straight for the goal.
fn race(moves: u32) -> Outcome {
    if moves.is_multiple_of(2) { Outcome::Second(moves) } else { Outcome::First(moves) }
}

/// The output of a solution that judges a game by how many moves the goal is away.
fn by_moves(input: &str, outcome: impl Fn(u32) -> Outcome) -> String {
    each_game(input, |m, dx, dy| {
        outcome((dx.unsigned_abs() + dy.unsigned_abs()).div_ceil(m as u32))
    })
}

/// The output of a solution that takes `in_reach` for the test of a win.
fn wins_if(input: &str, in_reach: impl Fn(i32, i32, i32) -> bool) -> String {
    each_game(
        input,
        |m, dx, dy| if in_reach(m, dx, dy) { Outcome::First(1) } else { Outcome::Infinity },
    )
}

/// Prints `outcome(m, xf − xs, yf − ys)` for each game.
fn each_game(input: &str, outcome: impl Fn(i32, i32, i32) -> Outcome) -> String {
    let outcomes = read(input).into_iter().map(|game| {
        outcome(game.reach as i32, game.goal.x - game.stone.x, game.goal.y - game.stone.y)
    });
    outcomes.map(|outcome| format!("{outcome}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rune_game::PROBLEM, tests::assert_none_is_misnamed};

    #[test]
    fn no_other_distance_is_taken_for_a_usual_mistake() {
        let rules: [fn(i32, i32, i32) -> bool; 10] = [
            |m, dx, dy| dx.abs() + dy <= m,
            |m, dx, dy| dx + dy.abs() <= m,
            |m, dx, dy| dx + dy < m,
            |m, dx, dy| dx * dx + dy * dy < m * m,
            |m, dx, dy| (dx * dx + dy * dy).isqrt() <= m,
            |m, dx, dy| dx.abs().max(dy.abs()) < m,
            |m, dx, dy| dx.abs() + dy.abs() < m - 1,
            |m, dx, dy| dx.abs() + dy.abs() < m + i32::from(dx == 0),
            |m, dx, dy| dx.abs() + dy.abs() < m + i32::from(m > 500),
            |m, dx, dy| (dx.abs() + dy.abs()) % 256 < m,
        ];
        assert_none_is_misnamed(
            &PROBLEM,
            rules.map(|rule| move |input: &str| wins_if(input, rule)),
        );
    }
}

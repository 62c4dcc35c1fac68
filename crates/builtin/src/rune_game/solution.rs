//! Baekjoon 22151, rune game: who puts the stone on the goal?
//!
//! Two players take turns to move a stone by a Manhattan distance of at most m. If the goal is
//! within m, the first player wins at once. If not, whoever brings the stone within m hands the
//! win to the other, and on an unbounded grid one can always move away instead. So nobody wins.
//!
//! Constraints: 1 <= n <= 100; every other value is in 1..=1000; the stone is not on the goal.
//! Complexity: O(1) time and space for each game.

use std::fmt;

/// A square of the unbounded grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    /// Its column.
    pub x: i32,
    /// Its row.
    pub y: i32,
}

/// A game before its first turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    /// The longest move, m.
    pub reach: u32,
    /// Where the stone starts, (xs, ys). The rules keep it off the goal.
    pub stone: Square,
    /// The square that wins, (xf, yf).
    pub goal: Square,
}

/// How a game ends when both play perfectly. It displays as the judge expects it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The first player wins, after this many turns.
    First(u32),
    /// The second player wins, after this many turns. The output format allows it; no game does.
    #[allow(dead_code)]
    Second(u32),
    /// The game never ends.
    Infinity,
}

impl Game {
    /// The Manhattan distance from the stone to the goal.
    pub fn distance(&self) -> u64 {
        let across = self.stone.x.abs_diff(self.goal.x);
        let along = self.stone.y.abs_diff(self.goal.y);
        u64::from(across) + u64::from(along)
    }

    /// Who wins, and when.
    /// ```
    /// use banrye_builtin::rune_game::{Game, Outcome, Square};
    ///
    /// let (stone, goal) = (Square { x: 1, y: 1 }, Square { x: 2, y: 3 });
    /// assert_eq!(Game { reach: 3, stone, goal }.outcome(), Outcome::First(1));
    /// assert_eq!(Game { reach: 2, stone, goal }.outcome(), Outcome::Infinity);
    /// ```
    pub fn outcome(&self) -> Outcome {
        if self.distance() <= u64::from(self.reach) { Outcome::First(1) } else { Outcome::Infinity }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::First(turns) => write!(formatter, "First {turns}"),
            Outcome::Second(turns) => write!(formatter, "Second {turns}"),
            Outcome::Infinity => write!(formatter, "Infinity"),
        }
    }
}

/// Reads `n`, then n lines `m xs ys xf yf`.
pub fn read(input: &str) -> Vec<Game> {
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i32>().ok()).expect("a number");
    (0..next())
        .map(|_| Game {
            reach: next() as u32,
            stone: Square { x: next(), y: next() },
            goal: Square { x: next(), y: next() },
        })
        .collect()
}

/// The output for a valid input.
pub fn solve(input: &str) -> String {
    read(input).iter().map(|game| game.outcome().to_string() + "\n").collect()
}

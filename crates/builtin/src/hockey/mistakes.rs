//! The usual mistakes.

use banrye_base::messages::msg;

use super::solution::read;
use crate::Mistake;

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        description: || msg!("hockey-mistake-boundary"),
        output: |input| count(input, |at| at.within_rectangle() || at.nearer() < at.radius.pow(2)),
    },
    Mistake {
        description: || msg!("hockey-mistake-arcs"),
        output: |input| count(input, |at| at.in_rectangle() || at.nearer() < at.radius.pow(2)),
    },
    Mistake {
        description: || msg!("hockey-mistake-sides"),
        output: |input| count(input, |at| at.within_rectangle() || at.nearer() <= at.radius.pow(2)),
    },
    Mistake {
        description: || msg!("hockey-mistake-twice"),
        output: |input| {
            count(input, |at| {
                let discs = [at.left(), at.right()].map(|squared| squared <= at.radius.pow(2));
                u32::from(at.in_rectangle()) + u32::from(discs[0]) + u32::from(discs[1])
            })
        },
    },
    Mistake {
        description: || msg!("hockey-mistake-seam"),
        output: |input| {
            count(input, |at| {
                let at_an_end = (at.x <= 0 || at.x >= at.width) && at.nearer() <= at.radius.pow(2);
                u32::from(at.in_rectangle()) + u32::from(at_an_end)
            })
        },
    },
    Mistake {
        description: || msg!("hockey-mistake-radius"),
        output: |input| count(input, |at| at.in_rectangle() || at.nearer() <= 4 * at.radius.pow(2)),
    },
    Mistake {
        description: || msg!("hockey-mistake-centre"),
        output: |input| {
            count(input, |at| {
                let raised = Position { y: at.y + at.radius, ..at };
                at.in_rectangle() || raised.nearer() <= at.radius.pow(2)
            })
        },
    },
    Mistake {
        description: || msg!("hockey-mistake-root"),
        output: |input| count(input, |at| at.in_rectangle() || at.nearer().isqrt() <= at.radius),
    },
    Mistake {
        description: || msg!("hockey-mistake-unsquared"),
        output: |input| count(input, |at| at.in_rectangle() || at.nearer() <= at.radius),
    },
];

/// A player measured from the rink's corner, with the rink's size.
#[derive(Clone, Copy)]
struct Position {
    x: i32,
    y: i32,
    width: i32,
    radius: i32,
}

impl Position {
    fn in_rectangle(self) -> bool {
        (0..=self.width).contains(&self.x) && (0..=2 * self.radius).contains(&self.y)
    }

    /// In the rectangle, and on none of its sides.
    fn within_rectangle(self) -> bool {
        (1..self.width).contains(&self.x) && (1..2 * self.radius).contains(&self.y)
    }

    /// The squared distance to the left disc's centre.
    fn left(self) -> i32 {
        self.x.pow(2) + (self.y - self.radius).pow(2)
    }

    fn right(self) -> i32 {
        Self { x: self.x - self.width, ..self }.left()
    }

    fn nearer(self) -> i32 {
        self.left().min(self.right())
    }
}

/// The output of a solution that counts each player `weight` times.
fn count<W: Into<u32>>(input: &str, weight: impl Fn(Position) -> W) -> String {
    let (rink, players) = read(input);
    let (width, radius) = (rink.width as i32, rink.radius as i32);
    let weights = players.iter().map(|player| {
        let (x, y) = (player.x - rink.corner.x, player.y - rink.corner.y);
        weight(Position { x, y, width, radius }).into()
    });
    format!("{}\n", weights.sum::<u32>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{hockey::PROBLEM, tests::assert_none_is_misnamed};

    #[test]
    fn a_bug_at_one_end_or_side_is_not_taken_for_a_usual_mistake() {
        let rules: [fn(Position, i32) -> bool; 9] = [
            |at, limit| at.in_rectangle() || at.left() < limit || at.right() <= limit,
            |at, limit| at.in_rectangle() || at.left() <= limit || at.right() < limit,
            |at, limit| at.in_rectangle() || at.left() < limit,
            |at, limit| at.in_rectangle() && at.y > 0 || at.nearer() <= limit,
            |at, limit| at.in_rectangle() && at.y < 2 * at.radius || at.nearer() <= limit,
            |at, limit| at.in_rectangle() || at.nearer() <= limit + 1,
            |at, limit| at.in_rectangle() || at.nearer() <= limit + at.radius,
            |at, limit| at.in_rectangle() || at.nearer() < limit + i32::from(at.y == at.radius),
            |at, limit| at.in_rectangle() || at.nearer() < limit + i32::from(at.radius < 20),
        ];
        let bugs =
            rules.map(|rule| move |input: &str| count(input, |at| rule(at, at.radius.pow(2))));
        assert_none_is_misnamed(&PROBLEM, bugs);
    }
}

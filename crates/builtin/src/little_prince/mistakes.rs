//! The usual mistakes.

use banrye_base::messages::msg;

use super::{crossings, rule::squared_distance, solution::read};
use crate::Mistake;

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        description: || msg!("prince-mistake-both"),
        output: |input| count(input, |start, end, r| start < r * r || end < r * r),
    },
    Mistake {
        description: || msg!("prince-mistake-both-twice"),
        output: |input| {
            count(input, |start, end, r| u32::from(start < r * r) + u32::from(end < r * r))
        },
    },
    // No end lies on a circle, so `<` and `≤` are the same against r². Against r they are not.
    Mistake {
        description: || msg!("prince-mistake-unsquared"),
        output: |input| count(input, |start, end, r| (start < r) != (end < r)),
    },
    Mistake {
        description: || msg!("prince-mistake-unsquared"),
        output: |input| count(input, |start, end, r| (start <= r) != (end <= r)),
    },
    Mistake {
        description: || msg!("prince-mistake-unsquared"),
        output: |input| count(input, |start, end, r| start.min(end) < r && r < start.max(end)),
    },
    Mistake {
        description: || msg!("prince-mistake-root"),
        output: |input| count(input, |start, end, r| (start.isqrt() <= r) != (end.isqrt() <= r)),
    },
    Mistake { description: || msg!("prince-mistake-not-reset"), output: running_totals },
];

/// The output of a solution that counts each circle `weight` times, given the squared distances
/// from its centre to the start and to the end, and its radius.
fn count<W: Into<u32>>(input: &str, weight: impl Fn(i64, i64, i64) -> W) -> String {
    let counts = read(input).into_iter().map(|journey| {
        let weights = journey.circles.iter().map(|circle| {
            let [start, end] =
                [journey.start, journey.end].map(|end| squared_distance(circle.centre, end));
            weight(start, end, circle.radius.into()).into()
        });
        weights.sum::<u32>()
    });
    counts.map(|count| format!("{count}\n")).collect()
}

fn running_totals(input: &str) -> String {
    let totals = read(input).into_iter().scan(0, |total, journey| {
        *total += crossings(journey.start, journey.end, &journey.circles);
        Some(format!("{total}\n"))
    });
    totals.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{little_prince::PROBLEM, tests::assert_none_is_misnamed};

    #[test]
    fn no_other_test_of_a_circle_is_taken_for_a_usual_mistake() {
        let rules: [fn(i64, i64, i64) -> bool; 8] = [
            |start, _, r| start < r * r,
            |start, end, r| start < r * r && end > r * r,
            |start, end, r| start < r || end < r,
            |start, end, r| (start < r) != (end < r * r),
            |start, end, r| (start < 2 * r) != (end < 2 * r),
            |start, end, r| start.isqrt() <= r || end.isqrt() <= r,
            |start, end, r| (start.isqrt() <= r) != (end.isqrt() < r),
            |start, end, r| start % 65_536 < r * r || end % 65_536 < r * r,
        ];
        assert_none_is_misnamed(&PROBLEM, rules.map(|rule| move |input: &str| count(input, rule)));
    }
}

//! Makes sure that a problem has no input beyond a few small ranges, so that all can be listed.

use banrye_base::error::Result;

use super::{
    bounds::{Ask, stated_range},
    layout::Node,
    profile::{Facts, Kind, Profile},
    sheet::Sheet,
};

/// With more numbers, or more combinations of them, nobody would run every input.
const MOST_NUMBERS: usize = 4;
const MOST_INPUTS: i128 = 1_000_000;

/// Whether every input that `ask` accepts has the layout of `example`, which is a few integers, and
/// lies within the ranges of `profile`.
pub fn is_closed(profile: &Profile, example: &Sheet, ask: Ask) -> Result<bool> {
    let columns = &profile.columns;
    let widths = columns.iter().map(|facts| facts.high - facts.low + 1);
    let is_small = profile.layout.iter().all(|node| matches!(node, Node::Row { list: None, .. }))
        && columns.iter().all(|facts| facts.kind == Kind::Integer)
        && columns.len() <= MOST_NUMBERS
        && widths.fold(1, i128::saturating_mul) <= MOST_INPUTS;
    // A problem that reads cases to the end of the file may have shown only single ones.
    if !is_small || ask(&example.edited(&Default::default()).repeat(2))?.is_none() {
        return Ok(false);
    }
    for (column, facts) in columns.iter().enumerate() {
        for (bound, outward) in [(facts.low, -1), (facts.high, 1)] {
            if !is_edge(columns, example, column, bound, outward, ask)? {
                return Ok(false);
            }
        }
    }
    Ok(true)
}

/// Whether `column` ends at `bound`, whichever ends the other columns are at.
fn is_edge(
    columns: &[Facts],
    example: &Sheet,
    column: usize,
    bound: i128,
    outward: i128,
    ask: Ask,
) -> Result<bool> {
    let mut objection = |corner: usize, value: i128| {
        let value_of = |(other, facts): (usize, &Facts)| match corner >> other & 1 {
            _ if other == column => (other, value.to_string()),
            0 => (other, facts.low.to_string()),
            _ => (other, facts.high.to_string()),
        };
        ask(&example.edited(&columns.iter().enumerate().map(value_of).collect()))
    };
    let mut is_sharp = false;
    for corner in (0..1 << columns.len()).filter(|corner| corner >> column & 1 == 0) {
        let Some(reason) = objection(corner, bound + outward)? else { return Ok(false) };
        let stated = stated_range(&reason, bound + outward);
        // Among sparse values, such as primes, a refused neighbour says nothing of those beyond it.
        is_sharp = is_sharp
            || stated
                .is_some_and(|range| bound == if outward > 0 { range.high } else { range.low })
            || objection(corner, bound)?.is_none() && objection(corner, bound - outward)?.is_none();
    }
    Ok(is_sharp)
}

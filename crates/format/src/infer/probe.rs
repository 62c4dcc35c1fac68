//! Finds the bounds that no change to a single token can reach, by showing the validator whole
//! inputs that are made for the purpose. It reads nothing into the validator's words.

use banrye_base::error::Result;

use super::{
    bounds::{Ask, LARGEST_NUMBER, last_allowed},
    claim::{Claim, Rule},
    layout::Column,
    profile::{Extent, Kind, Profile},
    sheet::unmark,
    source,
};
use crate::Recipe;

/// A validator that lets a size go past this has no bound on it, and neither has the statement.
const LARGEST_SIZE: i128 = 10_000_000;
/// The same for a list whose length the input does not announce.
const LONGEST_OPEN_LIST: i128 = 1_000_000;
/// The most sizes of which each two are tried together.
const MOST_JOINED: usize = 4;
/// Sizes up to this are too small to meet a limit on two of them together.
const SMALL_TOP: i128 = 3;
/// A size's least value is looked for up to this.
const LARGEST_LEAST: i128 = 10;

pub struct Prober<'a, 'b> {
    pub profile: &'a mut Profile,
    pub ask: Ask<'b>,
}

impl Prober<'_, '_> {
    /// Whether the validator accepts the input of `trial` that has the `raised` extents at their
    /// top; `None` if there is no such input, or it would be too large.
    fn accepts(
        &mut self,
        trial: &Profile,
        raised: &[Extent],
        filling: Recipe,
    ) -> Result<Option<bool>> {
        let names: Vec<_> =
            raised.iter().map(|&extent| source::extent_name(trial, extent)).collect();
        let marked = trial.format().and_then(|format| format.probe(&names, &filling));
        marked.map(|marked| Ok((self.ask)(&unmark(marked))?.is_none())).transpose()
    }

    /// The first way to fill an input that suits the validator.
    fn filling(&mut self, trial: &Profile, raised: &[Extent]) -> Result<Option<Recipe>> {
        for filling in Recipe::FILLINGS {
            if self.accepts(trial, raised, filling)? == Some(true) {
                return Ok(Some(filling));
            }
        }
        Ok(None)
    }

    /// The profile with `extent` up to `top`. The sizes that are `unknown` may go as far as that
    /// takes, since a graph with more edges may need more vertices.
    fn with_top(&self, extent: Extent, top: i128, unknown: &[Extent]) -> Profile {
        let mut trial = self.profile.clone();
        unknown.iter().for_each(|&other| trial.set_top(other, top.max(trial.top(other)) + 1));
        trial.set_top(extent, top);
        trial
    }

    /// Lowers each of `sizes` from its least value in the examples to the least that is accepted.
    /// False if no input is accepted even so, for want of a rule.
    pub fn find_least(&mut self, sizes: &[Column]) -> Result<bool> {
        if sizes.is_empty() {
            return Ok(true);
        }
        let Some(filling) = self.filling(&self.profile.clone(), &[])? else { return Ok(false) };
        for &size in sizes {
            for least in 1..self.profile.columns[size].low.min(LARGEST_LEAST + 1) {
                let mut trial = self.profile.clone();
                trial.columns[size].low = least;
                if self.accepts(&trial, &[], filling)? == Some(true) {
                    *self.profile = trial;
                    break;
                }
            }
        }
        Ok(true)
    }

    /// Raises each of `extents` as far as the validator allows, if it has a bound for it.
    pub fn find_tops(&mut self, extents: &[Extent]) -> Result<()> {
        for (place, &extent) in extents.iter().enumerate() {
            let (unknown, start) = (&extents[place + 1..], self.profile.top(extent));
            let trial = self.with_top(extent, start, unknown);
            let Some(filling) = self.filling(&trial, &[extent])? else { continue };
            let end =
                if matches!(extent, Extent::Size(_)) { LARGEST_SIZE } else { LONGEST_OPEN_LIST };
            let mut allows =
                |top| self.accepts(&self.with_top(extent, top, unknown), &[extent], filling);
            // Large inputs are dear, so the search climbs from below.
            let (mut allowed, mut next) = (start, start + 1);
            let is_bounded = loop {
                match allows(next)? {
                    Some(true) if next <= end => allowed = next,
                    verdict => break verdict == Some(false),
                }
                next = 10_i128.pow(allowed.max(1).ilog10() + 1) + 1;
            };
            if is_bounded {
                let top = last_allowed(allowed, next, |top| Ok(allows(top)? == Some(true)))?;
                self.profile.set_top(extent, top);
            }
        }
        Ok(())
    }

    /// Widens the ranges of `columns`, whose values cannot change one at a time.
    pub fn find_ranges(&mut self, columns: &[Column]) -> Result<()> {
        for (&column, is_up) in columns.iter().flat_map(|column| [(column, true), (column, false)])
        {
            let (facts, sign) = (&self.profile.columns[column], if is_up { 1 } else { -1 });
            let (step, remainder) = self.profile.step(column);
            // The search counts in steps, away from zero.
            let start = (if is_up { facts.high } else { facts.low } - remainder) / step * sign;
            // A matrix needs two rows to have a cell that is off its diagonal.
            let is_matrix = |rule: &Rule| matches!(rule.claim, Claim::Diagonal { .. });
            let least = if self.profile.rules.iter().any(is_matrix) { 2 } else { 0 };
            let with_end = |profile: &Profile, end: i128| {
                let mut trial = profile.clone();
                let facts = &mut trial.columns[column];
                *(if is_up { &mut facts.high } else { &mut facts.low }) =
                    end * sign * step + remainder;
                trial
            };
            let mut allows = |end: i128| {
                let mut trial = with_end(self.profile, end);
                let sizes = trial.columns.iter_mut().filter(|facts| facts.is_size);
                sizes.for_each(|facts| facts.low = facts.low.max(facts.high.min(least)));
                let marked = trial.format().and_then(|it| it.probe(&[], &Recipe::at_end(is_up)));
                // The rules may keep the value from its new end, and then the input shows nothing.
                let short = with_end(self.profile, end - 1).format();
                let is_at_end =
                    |marked: &String| short.is_some_and(|it| it.validate(marked).is_err());
                match marked.filter(is_at_end) {
                    Some(marked) => Ok((self.ask)(&unmark(marked))?.is_none()),
                    None => Ok(false),
                }
            };
            if allows(start + 1)? && !allows(LARGEST_NUMBER / step)? {
                *self.profile = {
                    let end = last_allowed(start + 1, LARGEST_NUMBER / step, allows)?;
                    with_end(self.profile, end)
                };
            }
        }
        Ok(())
    }

    /// Finds the limits on two extents together, as on the cells of a grid or on the sum of a size
    /// over all test cases.
    pub fn find_joint_limits(&mut self) -> Result<()> {
        let extents = self.profile.extents();
        let extents = extents.into_iter().filter(|&extent| self.profile.top(extent) > 2);
        let mut extents: Vec<_> = extents.take(MOST_JOINED + 1).collect();
        let cases = extents.first().copied().filter(|&first| self.profile.counts_cases(first));
        if let Some(cases) = cases {
            extents.remove(0);
            self.find_totals(cases, &extents)?;
        }
        let filling = Recipe::FILLINGS[0];
        // Where the filling is refused at every size, a refusal says nothing about sizes, and each
        // pair of extents would cost several inputs of the largest size.
        if extents.len() < 2
            || self.accepts(&self.with_every_top(&extents, SMALL_TOP), &extents, filling)?
                == Some(false)
            || self.accepts(&self.profile.clone(), &extents, filling)? != Some(false)
        {
            return Ok(());
        }
        for (place, &second) in extents.iter().enumerate() {
            for &first in &extents[..place] {
                self.find_joint_limit(first, second)?;
            }
        }
        Ok(())
    }

    /// The profile with none of `extents` above `top`.
    fn with_every_top(&self, extents: &[Extent], top: i128) -> Profile {
        let mut trial = self.profile.clone();
        extents.iter().for_each(|&extent| trial.set_top(extent, top.min(trial.top(extent))));
        trial
    }

    /// Notes each of `extents` that may be at its top in one test case, but not in two.
    fn find_totals(&mut self, cases: Extent, extents: &[Extent]) -> Result<()> {
        for &extent in extents.iter().filter(|&&extent| matches!(extent, Extent::Size(_))) {
            let (two, filling) = (self.with_top(cases, 2, &[]), Recipe::FILLINGS[0]);
            if self.accepts(&two, &[cases, extent], filling)? == Some(false)
                && self.accepts(&two, &[extent], filling)? == Some(true)
            {
                let claim = Claim::Joint(cases, extent, self.profile.top(extent));
                self.profile.rules.push(Rule { claim, is_firm: true });
            }
        }
        Ok(())
    }

    fn find_joint_limit(&mut self, first: Extent, second: Extent) -> Result<()> {
        let (filling, both) = (Recipe::FILLINGS[0], [first, second]);
        let limited = |profile: &Profile, limit| {
            let mut trial = profile.clone();
            trial.rules.push(Rule { claim: Claim::Joint(first, second, limit), is_firm: true });
            trial
        };
        let tops = both.map(|extent| self.profile.top(extent));
        let (least, most) = (tops[0].max(tops[1]), tops[0].saturating_mul(tops[1]));
        let mut allows = |limit| self.accepts(&limited(self.profile, limit), &both, filling);
        if allows(most)? == Some(false) && allows(least)? == Some(true) {
            // Many limits give the same two sizes, so the search ends at a round one.
            let mut limit = least;
            for next in [2, 3, 5, 10, 20, 50, 100, 1000].map(|times| least * times) {
                if next >= most || allows(next)? != Some(true) {
                    break;
                }
                limit = next;
            }
            *self.profile = limited(self.profile, limit);
        }
        Ok(())
    }
}

/// The integer columns whose values are tied to others by a rule of `profile`.
pub fn tied_columns(profile: &Profile) -> Vec<Column> {
    let is_tied = |&column: &Column| {
        let facts = &profile.columns[column];
        facts.kind == Kind::Integer
            && !facts.is_size
            && profile.rules.iter().any(|rule| rule.ties(column))
            && !profile.rules.iter().any(|rule| rule.binds(column))
            && !profile.ceilings(column).any(|(size, _)| profile.columns[size].is_size)
    };
    (0..profile.columns.len()).filter(is_tied).collect()
}

//! Asks the validator which of the rules that the examples obey are the problem's own.

use banrye_base::error::Result;

use super::{
    bounds::Ask,
    claim::{Claim, Rule},
    profile::Profile,
    sheet::unmark,
};
use crate::{Format, Size};

/// How many small inputs are drawn to find those that break one rule, and how many of those the
/// validator has to refuse for the rule to stand.
const DRAWS: u64 = 40;
const REFUSALS: usize = 5;
/// How many inputs that obey every rule are tried, before refusals are taken to tell nothing.
const TRIALS: u64 = 12;
/// The most rules that are put to the test.
const MOST_RULES: usize = 24;

/// Adds those of `candidates` to `profile` that the validator insists on, and drops or weakens each
/// rule that it lets an input break. Firm rules stay: a validator may leave a promise unchecked.
pub fn settle(profile: &mut Profile, candidates: Vec<Claim>, ask: Ask) -> Result<()> {
    let own = profile.rules.len();
    let mut strict = profile.clone();
    let candidates = candidates.into_iter().take(MOST_RULES.saturating_sub(own));
    strict.rules.extend(candidates.map(|claim| Rule { claim, is_firm: false }));
    let Some(mut format) = strict.format() else { return Ok(()) };
    if !is_ever_accepted(&format, ask)? {
        return Ok(());
    }
    for place in (0..strict.rules.len().min(MOST_RULES)).rev() {
        for step in 0..Rule::WEAKENINGS {
            let Some(weaker) = strict.rules[place].weakened(step) else { continue };
            let mut looser = strict.clone();
            looser.rules.splice(place..=place, weaker.clone());
            let Some(looser_format) = looser.format() else { continue };
            // A candidate needs evidence to stay, and a rule of the profile needs evidence to go.
            if allows_more(&looser_format, &format, ask)?.unwrap_or(place >= own) {
                (strict, format) = (looser, looser_format);
                if weaker.is_none() {
                    break;
                }
            }
        }
    }
    *profile = strict;
    Ok(())
}

fn small(format: &Format, seed: u64) -> Option<String> {
    format.generate(seed, Size::level(1 + seed as u32 % 3)).ok()
}

fn is_ever_accepted(format: &Format, ask: Ask) -> Result<bool> {
    for marked in (0..TRIALS).filter_map(|seed| small(format, seed)) {
        if ask(&unmark(marked))?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether the validator accepts an input of `looser` that `strict` refuses; `None` if no such
/// input turns up.
fn allows_more(looser: &Format, strict: &Format, ask: Ask) -> Result<Option<bool>> {
    let drawn = (0..DRAWS).filter_map(|seed| small(looser, seed));
    let mut verdict = None;
    for marked in drawn.filter(|marked| strict.validate(marked).is_err()).take(REFUSALS) {
        if ask(&unmark(marked))?.is_none() {
            return Ok(Some(true));
        }
        verdict = Some(false);
    }
    Ok(verdict)
}

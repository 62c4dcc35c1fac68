//! Learns how far each value may go, by asking the problem's validator.

use std::sync::LazyLock;

use banrye_base::error::Result;
use regex_lite::Regex;

use super::{
    claim::Claim,
    layout::Column,
    profile::{Kind, Profile, units},
    sheet::{Edits, Sheet},
    source::decimal,
    table::{Cell, Table},
};
use crate::Interval;

/// A validator's word on an input: nothing, or its reason for refusing it.
pub type Ask<'a> = &'a mut dyn FnMut(&str) -> Result<Option<String>>;

/// A validator that lets a number or a word go this far has no bound on it.
pub const LARGEST_NUMBER: i128 = i64::MAX as i128;
const LONGEST_WORD: i128 = 1_048_576;
/// The least length of a word is looked for up to this.
const LONGEST_LEAST: i128 = 8;
/// A number of so many digits fits no integer type.
const LONG_NUMBER: usize = 40;
/// What validators call a number of test cases.
const CASE_COUNTS: [&str; 3] = ["t", "tc", "z"];

/// Widens the ranges in `profile`, which was made from `sheets`, to those that `ask` allows, by
/// changing one token at a time. Returns the sizes whose range the validator states.
pub fn widen(profile: &mut Profile, sheets: &[&Sheet], ask: Ask) -> Result<Vec<Column>> {
    let mut stated = Vec::new();
    let Some(table) = Table::read(&profile.layout, sheets.iter().copied()) else {
        return Ok(stated);
    };
    let seen = profile.columns.clone();
    let mut prober = Prober { sheets, ask, edits: vec![Edits::new(); sheets.len()] };
    let numbers = || (0..seen.len()).filter(|&column| seen[column].kind == Kind::Integer);
    let list = |column| table.lists(column).next().unwrap_or_default();
    for column in numbers().filter(|&column| seen[column].is_size) {
        if let Some((range, name)) = prober.stated_range(&list(column)[0])? {
            let least = table.cells(column).iter().filter_map(Cell::integer).min().unwrap_or(1);
            let facts = &mut profile.columns[column];
            (facts.low, facts.high) = (range.low.max(1).min(least), range.high.max(facts.high));
            facts.name = name;
            stated.push(column);
        }
    }
    // What is raised stays raised, and in a second turn `l` can follow `r`. The last item of a list
    // is raised and the first is lowered, in case it is sorted.
    let is_shaped =
        |column| profile.rules.iter().any(|rule| rule.vertices().is_some() && rule.binds(column));
    let decimals =
        (0..seen.len()).filter(|&column| matches!(seen[column].kind, Kind::Decimal { .. }));
    let values = numbers().filter(|&column| !seen[column].is_size && !is_shaped(column));
    let mut values: Vec<_> = values.chain(decimals).collect();
    let mut long = Vec::new();
    for &column in
        values.iter().filter(|&&column| seen[column].kind == Kind::Integer && seen[column].low >= 0)
    {
        if prober.is_long_number(&list(column)[0])? {
            long.push(column);
        }
    }
    values.retain(|column| !long.contains(column));
    long.into_iter().for_each(|column| profile.read_as_digits(column, table.cells(column)));
    for sign in [1, -1] {
        prober.edits.iter_mut().for_each(Edits::clear);
        for &column in values.iter().chain(&values) {
            let cell = &list(column)[if sign > 0 { list(column).len() - 1 } else { 0 }];
            let (places, padded) = match seen[column].kind {
                Kind::Decimal { places, padded } => (places, padded),
                _ => (0, false),
            };
            let start = units(prober.text(cell), places).unwrap_or(0) * sign;
            let spell = |value: i128| decimal(value * sign, places, padded);
            if let Some(bound) = prober.farthest(cell, start, LARGEST_NUMBER, spell)? {
                let facts = &mut profile.columns[column];
                (facts.low, facts.high) =
                    (facts.low.min(bound * sign), facts.high.max(bound * sign));
            }
        }
    }
    prober.edits.iter_mut().for_each(Edits::clear);
    for (column, facts) in profile.columns.iter_mut().enumerate() {
        if let Kind::Word { length: None, .. } = facts.kind {
            let cell = &list(column)[0];
            // A long number must not start with a zero.
            let letters = if cell.text == "0" { "1" } else { cell.text };
            let spell = |length: i128| letters.chars().cycle().take(length as usize).collect();
            let start = cell.text.chars().count() as i128;
            let lengths = table.cells(column).iter().map(|cell| cell.text.chars().count() as i128);
            let shortest = lengths.min().unwrap_or(start);
            while facts.low < shortest.min(LONGEST_LEAST)
                && !prober.allows(cell, spell(facts.low))?
            {
                facts.low += 1;
            }
            let follows_word = !prober.edits[cell.place.0].is_empty();
            let longest = prober.farthest(cell, start, LONGEST_WORD, spell)?;
            facts.high = facts.high.max(longest.unwrap_or(0));
            // A pattern may be only as long as the text before it, so a long word stays for the
            // next. Where the two share a limit, the next is tried again on its own.
            if follows_word {
                prober.edits[cell.place.0].clear();
                let alone = prober.farthest(cell, start, LONGEST_WORD, spell)?;
                facts.high = facts.high.max(alone.unwrap_or(0));
            }
        } else if (facts.low, facts.high) == (i32::MIN.into(), i32::MAX.into()) {
            // That is how a validator reads a number for which the statement gives no bounds.
            (facts.low, facts.high) = (seen[column].low, seen[column].high);
        }
    }
    settle_ceilings(profile, &seen.iter().map(|facts| facts.high).collect::<Vec<_>>());
    Ok(stated)
}

/// Decides which values really are bounded by a size, and lets those grow with it.
fn settle_ceilings(profile: &mut Profile, seen_high: &[i128]) {
    for rule in &mut profile.rules {
        if let Claim::Compare(column, sign, size) = rule.claim
            && sign.is_ceiling()
            && profile.columns[size].is_size
            && !profile.columns[column].is_size
        {
            rule.is_firm = profile.columns[column].high <= seen_high[size];
        }
    }
    for extent in profile.extents() {
        profile.set_top(extent, profile.top(extent));
    }
}

struct Prober<'a> {
    sheets: &'a [&'a Sheet],
    ask: Ask<'a>,
    edits: Vec<Edits>,
}

impl Prober<'_> {
    fn text<'a>(&'a self, cell: &Cell<'a>) -> &'a str {
        self.edits[cell.place.0].get(&cell.place.1).map_or(cell.text, String::as_str)
    }

    /// Puts `text` in the place of `cell`, and leaves it there if the validator has no objection.
    fn objection(&mut self, cell: &Cell, text: String) -> Result<Option<String>> {
        let (sheet, token) = cell.place;
        let mut edits = self.edits[sheet].clone();
        edits.insert(token, text);
        let objection = (self.ask)(&self.sheets[sheet].edited(&edits))?;
        if objection.is_none() {
            self.edits[sheet] = edits;
        }
        Ok(objection)
    }

    /// Whether the validator has no objection to `text` in the place of `cell`. Nothing changes.
    fn allows(&mut self, cell: &Cell, text: String) -> Result<bool> {
        let edits = self.edits[cell.place.0].clone();
        let objection = self.objection(cell, text)?;
        self.edits[cell.place.0] = edits;
        Ok(objection.is_none())
    }

    /// Whether `cell` is a number that the validator bounds by its digits, far beyond 64 bits.
    fn is_long_number(&mut self, cell: &Cell) -> Result<bool> {
        Ok(self.allows(cell, "1".repeat(LONG_NUMBER))?
            && !self.allows(cell, "1".repeat(LONGEST_WORD as usize))?)
    }

    /// The greatest value from `start` on that is allowed, unless even `end` is.
    fn farthest(
        &mut self,
        cell: &Cell,
        start: i128,
        end: i128,
        spell: impl Fn(i128) -> String,
    ) -> Result<Option<i128>> {
        let mut allows = |value| self.objection(cell, spell(value)).map(|reason| reason.is_none());
        if !allows(start + 1)? {
            return Ok(Some(start));
        } else if allows(end)? {
            return Ok(None);
        }
        last_allowed(start + 1, end, allows).map(Some)
    }

    /// The range and the name of a size, if the validator gives them when it refuses, as testlib
    /// does. That saves showing it ever larger inputs.
    fn stated_range(&mut self, cell: &Cell) -> Result<Option<(Interval, Option<char>)>> {
        static RANGE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(
                r"(?:name=(.*)\] equals to )?2147483646,? violates the range \[(\S+), (\S+)\]",
            )
            .expect("a valid pattern")
        });
        let (sheet, token) = cell.place;
        let own = self.edits[sheet].clone();
        // Earlier sizes are at their largest first, since they may bound this one.
        for edits in [own.clone(), Edits::new()] {
            self.edits[sheet] = edits;
            let reason = self.objection(cell, "2147483646".to_owned())?.unwrap_or_default();
            self.edits[sheet] = own.clone();
            let Some(found) = RANGE.captures(&reason) else { continue };
            let name = found.get(1).map_or("", |name| name.as_str()).to_lowercase();
            let counts_cases = token == 0
                && (CASE_COUNTS.contains(&name.as_str())
                    || name.contains("test")
                    || name.contains("case"));
            let Some((low, high)) = number(&found[2]).zip(number(&found[3])) else { break };
            self.edits[sheet].insert(token, high.to_string());
            let letter = name.to_uppercase().parse().ok().filter(char::is_ascii_uppercase);
            return Ok(Some((
                Interval::new(low, high),
                if counts_cases { Some('T') } else { letter },
            )));
        }
        Ok(None)
    }
}

/// The greatest value that `allows` holds for, between one that is `allowed` and one that is
/// `refused`.
pub fn last_allowed(
    mut allowed: i128,
    mut refused: i128,
    mut allows: impl FnMut(i128) -> Result<bool>,
) -> Result<i128> {
    // A search towards the least value runs on negated values, and mostly ends at 0 or 1.
    for usual in [0, -1, 1] {
        if allowed < usual && usual < refused {
            *(if allows(usual)? { &mut allowed } else { &mut refused }) = usual;
        }
    }
    // A bound is nearly always a round number, and those are found in a few steps.
    while let rounds @ [_, ..] = round_numbers_between(allowed, refused) {
        let middle = rounds[rounds.len() / 2];
        *(if allows(middle)? { &mut allowed } else { &mut refused }) = middle;
    }
    let mut next = allowed + 1;
    while refused - allowed > 1 {
        *(if allows(next)? { &mut allowed } else { &mut refused }) = next;
        next = allowed + (refused - allowed) / 2;
    }
    Ok(allowed)
}

/// The range that `reason` names in refusing `value`, if it is worded as testlib words it.
pub fn stated_range(reason: &str, value: i128) -> Option<Interval> {
    static RANGE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(-?\d+),? violates the range \[(\S+), (\S+)\]").expect("a valid pattern")
    });
    let found = RANGE.captures(reason).filter(|found| found[1].parse() == Ok(value))?;
    Some(Interval::new(number(&found[2])?, number(&found[3])?))
}

/// A number as testlib writes it: `500`, `10^9` or `2*10^7`.
fn number(text: &str) -> Option<i128> {
    let Some((factor, exponent)) = text.split_once("10^") else { return text.parse().ok() };
    let factor = if factor.is_empty() { 1 } else { factor.strip_suffix('*')?.parse().ok()? };
    10_i128.checked_pow(exponent.parse().ok()?)?.checked_mul(factor)
}

fn round_numbers_between(low: i128, high: i128) -> &'static [i128] {
    static ROUND: LazyLock<Vec<i128>> = LazyLock::new(|| {
        let tens = (0..19).flat_map(|power| (1..10).map(move |digit| digit * 10_i128.pow(power)));
        let round = tens.chain((0..63).map(|power| 1 << power));
        let mut all: Vec<_> = round.flat_map(|number| [number, number - 1, -number]).collect();
        all.sort_unstable();
        all.dedup();
        all
    });
    let above = &ROUND[ROUND.partition_point(|&number| number <= low)..];
    &above[..above.partition_point(|&number| number < high)]
}

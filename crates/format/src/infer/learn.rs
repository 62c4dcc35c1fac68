//! Works out a problem's format from examples, and its true bounds and rules from its validator.

use banrye_base::error::Result;

use super::{
    bounds::{self, Ask},
    claim::Claim,
    closed, guess,
    layout::{self, List, Node},
    probe::{self, Prober},
    profile::{Digits, Extent, Kind, Profile},
    rules, settle,
    sheet::Sheet,
    spelling::Spelling,
    table::{Cell, Table},
};

pub struct Learnt {
    pub profile: Profile,
    pub spelling: Spelling,
    /// The greatest value, or length, of each column in the examples.
    pub seen: Vec<i128>,
    /// Whether the validator accepts nothing outside the ranges of the profile.
    pub is_closed: bool,
}

/// `None` if no layout fits all of `examples`, which are valid inputs, the shortest first.
pub fn learn(examples: &[String], ask: Ask) -> Result<Option<Learnt>> {
    let Some(Reading { spelling, sheets, mut profile }) = best_reading(examples) else {
        return Ok(None);
    };
    let sheets: Vec<_> = sheets.iter().collect();
    let Some(table) = Table::read(&profile.layout, sheets.iter().copied()) else { return Ok(None) };
    let mut seen: Vec<_> = profile.columns.iter().map(|facts| facts.high).collect();
    let least = |column| table.cells(column).iter().filter_map(Cell::integer).min().unwrap_or(0);

    let stated = bounds::widen(&mut profile, &sheets, ask)?;
    for (column, seen) in seen.iter_mut().enumerate() {
        if matches!(profile.columns[column].kind, Kind::Word { is_number: true, .. }) {
            *seen =
                table.cells(column).iter().map(|cell| cell.text.len() as i128).max().unwrap_or(1);
        }
    }
    let mut unknown = profile.extents();
    unknown.retain(|extent| match extent {
        Extent::Size(column) => !stated.contains(column),
        Extent::Length(_) => false,
        Extent::Rounds(_) => true,
    });
    let sizes = (0..seen.len()).filter(|&column| unknown.contains(&Extent::Size(column)));
    let sizes: Vec<_> = sizes.collect();
    sizes.iter().for_each(|&size| profile.columns[size].low = least(size));
    let knows_least = Prober { profile: &mut profile, ask }.find_least(&sizes)?;
    let doubtful = rules::doubtful(&profile, &table);
    settle::settle(&mut profile, doubtful, ask)?;
    confirm_ceilings(&mut profile, &seen);
    let tied = probe::tied_columns(&profile);
    let mut prober = Prober { profile: &mut profile, ask };
    if !knows_least {
        prober.find_least(&sizes)?;
    }
    prober.find_ranges(&tied)?;
    prober.find_tops(&unknown)?;
    prober.find_joint_limits()?;

    let is_closed = spelling == Spelling::Unchanged && closed::is_closed(&profile, sheets[0], ask)?;
    Ok(Some(Learnt { profile, spelling, seen, is_closed }))
}

/// Lets a value grow with the size that the validator holds it to.
fn confirm_ceilings(profile: &mut Profile, seen: &[i128]) {
    for rule in &mut profile.rules {
        if let Claim::Compare(column, sign, size) = rule.claim {
            let [own, other] = [column, size].map(|column| &profile.columns[column]);
            rule.is_firm |=
                sign.is_ceiling() && other.is_size && !own.is_size && own.high <= seen[size];
        }
    }
    for extent in profile.extents() {
        profile.set_top(extent, profile.top(extent));
    }
}

/// The examples in one spelling, and what they have in common in it.
struct Reading {
    spelling: Spelling,
    sheets: Vec<Sheet>,
    profile: Profile,
}

impl Reading {
    fn new(examples: &[String], spelling: Spelling) -> Option<Self> {
        let sheets: Vec<_> = examples.iter().map(|it| Sheet::new(&spelling.apply(it))).collect();
        let all: Vec<_> = sheets.iter().collect();
        let layout = guess::layouts(&all).into_iter().next()?;
        let layout = guess::with_commands(&layout, &all).unwrap_or(layout);
        let profile = Profile::new(&layout, &all, Digits::MayBeWords)?;
        Some(Self { spelling, sheets, profile })
    }

    /// Whether it has lines of any number of words.
    fn has_loose_words(&self) -> bool {
        layout::all(&self.profile.layout).into_iter().any(|node| match node {
            Node::Row { list: Some(List { column, length: None, .. }), .. } => {
                matches!(self.profile.columns[*column].kind, Kind::Word { .. } | Kind::Keyword(_))
            }
            _ => false,
        })
    }
}

fn best_reading(examples: &[String]) -> Option<Reading> {
    let reading = |spelling| Reading::new(examples, spelling);
    let plain = reading(Spelling::Unchanged);
    let in_parts = || {
        let words = |reading: &Reading| {
            reading.profile.columns.iter().filter(|it| matches!(it.kind, Kind::Word { .. })).count()
        };
        let parts = reading(Spelling::parts_of(examples)?)?;
        (!parts.has_loose_words() && words(&parts) < plain.as_ref().map_or(usize::MAX, words))
            .then_some(parts)
    };
    let as_text = || {
        plain.as_ref().is_none_or(Reading::has_loose_words).then_some(())?;
        let mut readings = [Spelling::Sentences, Spelling::Lines].into_iter().filter_map(reading);
        readings.find(|reading| !reading.has_loose_words())
    };
    in_parts().or_else(as_text).or(plain)
}

//! Inputs like a problem's own, but extreme, full of ties, tiny or large. A validator has to
//! accept each before it is used.

use std::{fmt, sync::OnceLock};

use banrye_base::{
    error::Result,
    messages::{Message, msg},
};
use serde::{Deserialize, Serialize};

use super::{
    bounds::Ask,
    claim::Claim,
    layout::{Column, Count, Node},
    learn::{Learnt, learn},
    profile::{Extent, Kind, OPEN_ROUNDS, Profile},
    sheet::{Edits, Sheet, unmark},
    source::Dialect,
    spelling::Spelling,
    table::{Cell, Table},
};
use crate::{Format, Outline, Random, Recipe, Size, SizeReached};

/// The most values and letters in an input that is drawn afresh.
const MOST_ITEMS: i128 = 1_100_000;
/// How many bytes of an input are searched for the counts that describe it.
const MOST_DESCRIBED: usize = 1 << 24;

/// What is known of a problem's inputs from examples and its validator.
#[derive(Serialize, Deserialize)]
pub struct Variety {
    profile: Profile,
    /// How an input is respelled before the profile applies to it.
    spelling: Spelling,
    /// The profile with its sizes lowered to what can be drawn often.
    drawn: Profile,
    /// Whether the validator accepts nothing outside the ranges of the profile.
    is_closed: bool,
    #[serde(skip)]
    formats: OnceLock<Vec<Format>>,
    #[serde(skip)]
    bounded: OnceLock<Option<Format>>,
}

impl Variety {
    /// Studies `examples`, which are valid inputs, the shortest first.
    pub fn learn(examples: &[String], ask: Ask) -> Result<Option<Self>> {
        let Some(Learnt { profile, spelling, seen, is_closed }) = learn(examples, ask)? else {
            return Ok(None);
        };
        let mut drawn = profile.clone();
        fit(&mut drawn, &seen);
        Ok(Some(Self {
            spelling,
            profile,
            drawn,
            is_closed,
            formats: OnceLock::new(),
            bounded: OnceLock::new(),
        }))
    }

    /// The formats with only the firm rules, and with all that the validator seems to demand.
    fn formats(&self) -> &[Format] {
        self.formats.get_or_init(|| {
            [&self.drawn.clone().loosened(), &self.drawn]
                .into_iter()
                .filter_map(Profile::format)
                .collect()
        })
    }

    /// At most `most` inputs among which is every one that the validator accepts, where that is
    /// certain. The shortest and smallest come first.
    pub fn all_inputs(&self, most: usize) -> Option<Vec<String>> {
        self.is_closed.then_some(())?;
        let ranges = Profile { rules: Vec::new(), ..self.profile.clone() };
        Some(ranges.format()?.all_inputs(most)?.into_iter().map(unmark).collect())
    }

    /// Up to `most` of the smallest inputs, the shortest first.
    pub fn smallest_inputs(&self, most: usize) -> Vec<String> {
        let inputs = self.formats().last().map(|format| format.smallest_inputs(most));
        inputs.into_iter().flatten().map(unmark).collect()
    }

    /// An input of `size` that is made afresh. Each `turn` keeps to other rules than the last.
    pub fn draw(&self, seed: u64, size: Size, turn: usize) -> Option<String> {
        let format = &self.formats()[turn.checked_rem(self.formats().len())?];
        format.generate(seed, size).ok().map(unmark)
    }

    /// The format in which worst cases are made: at the true bounds, with the rules that hold.
    fn bounded(&self) -> Option<&Format> {
        self.bounded.get_or_init(|| self.profile.format()).as_ref()
    }

    /// As [`Format::worst_cases`].
    pub fn worst_cases(&self) -> Vec<Recipe> {
        self.bounded().map(Format::worst_cases).unwrap_or_default()
    }

    /// As [`Format::most_test_cases`].
    pub fn most_test_cases(&self) -> Option<i128> {
        self.bounded()?.most_test_cases()
    }

    /// As [`Format::build`], but only the validator can tell whether the input is valid.
    pub fn build(&self, recipe: &Recipe, halvings: u32, seed: u64) -> Option<String> {
        self.bounded()?.build(recipe, halvings, seed).map(unmark)
    }

    /// As [`Format::describe`].
    pub fn describe(&self, recipe: &Recipe, input: &str) -> Message {
        let start = self.marked_start(input);
        self.bounded().map_or(msg!("worst-extreme"), |format| format.describe(recipe, &start))
    }

    /// As [`Format::sizes_reached`].
    pub fn sizes_reached(&self, starts: &[String]) -> Vec<SizeReached> {
        let marked = |start: &String| Sheet::new(&self.spelling.apply(start)).marked();
        let starts: Vec<_> = starts.iter().map(marked).collect();
        self.bounded().map(|format| format.sizes_reached(&starts)).unwrap_or_default()
    }

    /// The layout and the bounds, in the input-format language.
    pub fn source(&self) -> String {
        self.profile.source(Dialect::Plain)
    }

    pub fn outline(&self, input: &str) -> Outline {
        self.bounded().map(|format| format.outline(&self.marked_start(input))).unwrap_or_default()
    }

    fn marked_start(&self, input: &str) -> String {
        Sheet::new(&self.spelling.apply(&input[..input.floor_char_boundary(MOST_DESCRIBED)]))
            .marked()
    }

    /// As [`Format::with_constants`], but only the validator can tell whether the input is valid.
    pub fn with_constants(&self, constants: &[i128], seed: u64) -> Option<String> {
        self.bounded()?.with_constants(constants, seed).map(unmark)
    }

    /// `input` in the same shape, with other values in some of its columns.
    pub fn tweak(&self, input: &str, seed: u64) -> Option<String> {
        let sheet = Sheet::new(&self.spelling.apply(input));
        let table = Table::read(&self.profile.layout, [&sheet])?;
        let random = &mut Random::new(seed);
        let is_free = |&column: &Column| {
            !self.profile.columns[column].is_size
                && !self.profile.rules.iter().any(|rule| rule.binds(column))
        };
        let mut columns: Vec<_> = (0..self.profile.columns.len()).filter(is_free).collect();
        columns.retain(|&column| !table.cells(column).is_empty());
        random.shuffle(&mut columns);
        columns.truncate(random.range(1..=columns.len().max(1) as i64) as usize);
        let (mut edits, mut style) = (Edits::new(), *random.pick(&Style::ALL));
        for column in columns {
            for list in table.lists(column) {
                let texts = match self.profile.columns[column].kind {
                    Kind::Integer => self.numbers(column, list, &table, style, random),
                    _ => alike(list, &self.profile.columns[column].kind, random),
                };
                edits.extend(list.iter().map(|cell| cell.place.1).zip(texts));
            }
            style = if random.chance(1, 2) { style } else { *random.pick(&Style::ALL) };
        }
        Some(sheet.edited(&edits))
    }

    fn numbers(
        &self,
        column: Column,
        list: &[Cell],
        table: &Table,
        style: Style,
        random: &mut Random,
    ) -> Vec<String> {
        let facts = &self.profile.columns[column];
        let own: Vec<_> = list.iter().filter_map(Cell::integer).collect();
        let firm = self.profile.rules.iter().filter(|rule| rule.is_firm);
        let ceilings = firm.filter_map(|rule| rule.ceiling_of(column));
        let high = ceilings
            .filter_map(|(size, gap)| Some(table.value_at(&list[0], size)? - gap))
            .fold(facts.high, i128::min);
        let mut values = style.apply(&own, facts.low, high.max(facts.low), random);
        for rule in &self.profile.rules {
            if let Claim::Ordered(ordered, sign) = rule.claim
                && ordered == column
            {
                values.sort_by_key(|&value| if sign.is_ceiling() { value } else { -value });
            }
        }
        values.iter().map(i128::to_string).collect()
    }
}

impl fmt::Debug for Variety {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Variety").field(&self.profile.source(Dialect::Marked)).finish()
    }
}

/// A way to replace the numbers of a list.
#[derive(Clone, Copy)]
enum Style {
    Highest,
    Lowest,
    BothEnds,
    OneAtAnEnd,
    /// All by the same amount, so that their order and their differences stay.
    MovedUp,
    Anywhere,
    Tied,
}

impl Style {
    const ALL: [Self; 7] = [
        Self::Highest,
        Self::Lowest,
        Self::BothEnds,
        Self::OneAtAnEnd,
        Self::MovedUp,
        Self::Anywhere,
        Self::Tied,
    ];

    fn apply(self, own: &[i128], low: i128, high: i128, random: &mut Random) -> Vec<i128> {
        let Some(greatest) = own.iter().max() else { return Vec::new() };
        let pair = [*random.pick(own), *random.pick(own)];
        let chosen = random.range(0..=own.len() as i64 - 1) as usize;
        let narrow = |value: i128| value.clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        let value = |(place, &value): (usize, &i128)| match self {
            Self::Highest => high,
            Self::Lowest => low,
            Self::OneAtAnEnd if place != chosen => value,
            Self::BothEnds | Self::OneAtAnEnd => *random.pick(&[low, high]),
            Self::MovedUp => value + high - greatest,
            Self::Anywhere => random.range(narrow(low)..=narrow(high)).into(),
            Self::Tied => *random.pick(&pair),
        };
        own.iter().enumerate().map(value).collect()
    }
}

/// Tokens that are more alike than those of `list`: words of two letters at most, or else two of
/// its own tokens again and again.
fn alike(list: &[Cell], kind: &Kind, random: &mut Random) -> Vec<String> {
    let pair = [random.pick(list).text, random.pick(list).text];
    match kind {
        Kind::Word { alphabet, is_number: false, .. } if random.chance(1, 2) => {
            let letters = [*random.pick(alphabet), *random.pick(alphabet)];
            list.iter()
                .map(|cell| cell.text.chars().map(|_| *random.pick(&letters)).collect())
                .collect()
        }
        _ => list.iter().map(|_| (*random.pick(&pair)).to_owned()).collect(),
    }
}

/// Lowers sizes towards those that were `seen` until the largest input is of a practical size.
/// Cases stay as few as they were, since statements often leave their number open.
fn fit(profile: &mut Profile, seen: &[i128]) {
    if profile.counts_cases(Extent::Size(0)) {
        profile.columns[0].high = seen[0];
    }
    for facts in &mut profile.columns {
        facts.most_rounds = facts.most_rounds.map(|most| most.min(OPEN_ROUNDS));
    }
    while items(profile, &profile.layout) > MOST_ITEMS {
        let sizes = profile.columns.iter_mut().zip(seen).filter(|(facts, seen)| {
            (facts.is_size || matches!(facts.kind, Kind::Word { .. })) && facts.high > **seen
        });
        let Some((facts, &seen)) = sizes.max_by_key(|(facts, _)| facts.high) else { return };
        facts.high = (facts.high * 3 / 4).max(seen);
    }
}

/// About how many values and letters `nodes` hold at most.
fn items(profile: &Profile, nodes: &[Node]) -> i128 {
    let greatest = |column: Column| match profile.columns[column].kind {
        // A round's number is at most the count of some repeat.
        Kind::Index => {
            profile.columns.iter().filter(|facts| facts.is_size).map(|facts| facts.high).max()
        }
        _ => Some(profile.columns[column].high),
    };
    let most = |count: Option<Count>| {
        count.map_or(OPEN_ROUNDS, |count| {
            count
                .value(|column| greatest(column)?.try_into().ok())
                .map_or(i128::MAX, |most| most as i128)
        })
    };
    let size = |column: Column| match profile.columns[column].kind {
        Kind::Word { length: None, .. } => profile.columns[column].high,
        Kind::Word { length, .. } => most(length),
        _ => 1,
    };
    let of = |node: &Node| match node {
        Node::Row { scalars, list } => {
            let list = list.map_or(0, |list| most(list.length).saturating_mul(size(list.column)));
            scalars.clone().map(size).fold(list, i128::saturating_add)
        }
        Node::Choice(lines) => {
            lines.iter().flat_map(|(_, line)| line.clone()).map(size).fold(1, i128::saturating_add)
        }
        Node::Repeat { body, .. } => most(node.count()).saturating_mul(items(profile, body)),
    };
    nodes.iter().map(of).fold(0, i128::saturating_add)
}

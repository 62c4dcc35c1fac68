//! A layout, with all that its inputs have in common: the kind and range of each column, and rules.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    claim::{Claim, Rule},
    layout::{self, Column, Count, List, Node, Rounds},
    rules,
    sheet::{Sheet, TEMPLATE},
    table::{Cell, Table},
};

/// The most rounds of a list whose length the input does not announce, unless more is known.
pub const OPEN_ROUNDS: i128 = 6;
const MOST_KEYWORDS: usize = 12;
const MOST_PLACES: usize = 15;
/// Words of one length up to this are codes, such as a time or a card, rather than sequences.
const LONGEST_CODE: i128 = 12;

#[derive(Clone, Serialize, Deserialize)]
pub struct Profile {
    pub layout: Vec<Node>,
    pub columns: Vec<Facts>,
    pub rules: Vec<Rule>,
    pub has_blank_lines: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Facts {
    pub kind: Kind,
    /// The least and the greatest value; for a decimal, in units of its last place; for a word,
    /// of its length.
    pub low: i128,
    pub high: i128,
    /// The single columns that have been read by the time this one is.
    pub visible: Vec<Column>,
    pub position: Position,
    /// Whether it tells how many of something there are.
    pub is_size: bool,
    /// What the validator calls it, if that is one letter.
    pub name: Option<char>,
    /// For a list whose length the input does not announce, the most rounds that it may have.
    pub most_rounds: Option<i128>,
}

/// A number that makes an input larger.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Extent {
    /// The value of this column.
    Size(Column),
    /// The length of this column's words.
    Length(Column),
    /// The unannounced number of rounds of the repeat, or of items of the list, at this column.
    Rounds(Column),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// The number of a round, which stands nowhere in the text.
    #[default]
    Index,
    Integer,
    Decimal {
        places: usize,
        padded: bool,
    },
    Keyword(Vec<String>),
    Word {
        alphabet: Vec<char>,
        length: Option<Count>,
        is_number: bool,
    },
}

impl Kind {
    /// The number 1, in the units of such a column's range.
    pub fn one(&self) -> i128 {
        match *self {
            Self::Decimal { places, .. } => 10_i128.pow(places as u32),
            _ => 1,
        }
    }
}

/// Where a column stands in its layout.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The index of the innermost repeat around it.
    pub repeat: Option<Column>,
    pub in_array: bool,
    pub in_choice: bool,
}

impl Position {
    pub fn is_listed(self) -> bool {
        self.in_array || self.repeat.is_some()
    }
}

/// How to read a token such as `101`, where the input has a 3 that could be its length.
#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    MayBeWords,
    AreNumbers,
}

impl Profile {
    /// `None` unless every one of `sheets` fits `layout`.
    pub fn new(layout: &[Node], sheets: &[&Sheet], digits: Digits) -> Option<Self> {
        let table = Table::read(layout, sheets.iter().copied())?;
        let mut profile = Self {
            layout: layout.to_vec(),
            columns: vec![Facts::default(); layout.last()?.end()],
            rules: Vec::new(),
            has_blank_lines: sheets.iter().any(|sheet| sheet.has_blank_line()),
        };
        profile.locate(layout, None, Vec::new());
        for column in
            layout::all(layout).into_iter().filter_map(Node::count).flat_map(Count::columns)
        {
            profile.columns[column].is_size = true;
        }
        for column in (0..profile.columns.len()).filter(|&column| !table.cells(column).is_empty()) {
            profile.classify(column, &table, digits);
        }
        profile.rules = rules::find(&profile, &table);
        for vertices in profile.rules.iter().filter_map(Rule::vertices) {
            profile.columns[vertices].is_size = true;
        }
        profile.let_sizes_fall();
        Some(profile)
    }

    fn locate(&mut self, nodes: &[Node], repeat: Option<Column>, mut visible: Vec<Column>) {
        let position = Position { repeat, ..Position::default() };
        for node in nodes {
            let mut place = |column: Column, position, visible: &[Column]| {
                self.columns[column] =
                    Facts { position, visible: visible.to_vec(), ..Facts::default() };
            };
            match node {
                Node::Row { scalars, list } => {
                    for column in scalars.clone() {
                        place(column, position, &visible);
                        visible.push(column);
                    }
                    for column in list.iter().flat_map(|list| list.columns()) {
                        place(column, Position { in_array: true, ..position }, &visible);
                    }
                }
                Node::Choice(lines) => {
                    for (_, scalars) in lines {
                        for column in scalars.clone() {
                            let visible = [visible.clone(), (scalars.start..column).collect()];
                            place(
                                column,
                                Position { in_choice: true, ..position },
                                &visible.concat(),
                            );
                        }
                    }
                }
                Node::Repeat { index, body, .. } => {
                    self.locate(body, Some(*index), visible.clone())
                }
            }
        }
    }

    fn classify(&mut self, column: Column, table: &Table, digits: Digits) {
        let cells = table.cells(column);
        let lengths = || cells.iter().map(|cell| cell.text.chars().count() as i128);
        let length = self.length_of(column, table);
        let is_row_of_digits = digits == Digits::MayBeWords
            && length.is_some()
            && !self.columns[column].is_size
            && !self.columns[column].position.in_array
            && lengths().any(|length| length >= if cells.len() > 1 { 3 } else { 4 });
        let integers: Option<Vec<_>> = cells.iter().map(Cell::integer).collect();
        let is_number = cells.iter().all(is_natural);
        let (kind, values) = match (integers, decimals(cells)) {
            (Some(values), _) if !is_row_of_digits => (Kind::Integer, values),
            (None, Some(decimals)) => decimals,
            _ => match keywords(cells).filter(|_| length.is_none() && !is_number) {
                Some(keywords) => (Kind::Keyword(keywords), vec![0]),
                None => {
                    let letters: BTreeSet<_> =
                        cells.iter().flat_map(|cell| cell.text.chars()).collect();
                    let alphabet = letters.into_iter().collect();
                    let is_number = is_number && length.is_none();
                    (Kind::Word { alphabet, length, is_number }, lengths().collect())
                }
            },
        };
        if let Kind::Word { length: Some(length), .. } = kind {
            length.columns().into_iter().for_each(|size| self.columns[size].is_size = true);
        }
        let facts = &mut self.columns[column];
        facts.low = values.iter().copied().min().unwrap_or(0);
        facts.high = values.iter().copied().max().unwrap_or(0);
        if matches!(kind, Kind::Word { .. })
            && !(facts.low == facts.high && facts.high <= LONGEST_CODE && cells.len() > 2)
        {
            facts.low = 1;
        }
        facts.kind = kind;
    }

    /// The count that gives the length of every token of `column`; of several, one not yet in use.
    fn length_of(&self, column: Column, table: &Table) -> Option<Count> {
        let mut sizes = self.columns[column].visible.clone();
        sizes.retain(|&size| self.columns[size].kind == Kind::Integer);
        sizes.sort_by_key(|&size| self.columns[size].is_size);
        let cells = table.cells(column);
        // With few words, an offset would fit by chance too often.
        let forms: &[_] =
            if table.inputs() > 2 { &[(1, 0), (1, -1), (1, 1), (2, 0)] } else { &[(1, 0)] };
        let mut counts = forms.iter().flat_map(|&(times, plus)| {
            sizes.iter().map(move |&of| Count::Linear { of, times, plus })
        });
        counts.find(|count| {
            cells.iter().all(|cell| {
                count.value(|size| table.value_at(cell, size)?.try_into().ok())
                    == Some(cell.text.chars().count())
            })
        })
    }

    /// Lets each size fall until one item is left, and with it whatever it bounds.
    fn let_sizes_fall(&mut self) {
        let counts: Vec<_> =
            layout::all(&self.layout).into_iter().filter_map(Node::count).collect();
        for column in 0..self.columns.len() {
            let is_bounded = self.ceilings(column).any(|(size, _)| self.columns[size].is_size);
            let is_one_more = counts.contains(&Count::Linear { of: column, times: 1, plus: -1 });
            let facts = &mut self.columns[column];
            if facts.kind == Kind::Integer && (facts.is_size || is_bounded) {
                facts.low = facts.low.min(1 + i128::from(is_one_more));
            }
        }
    }

    /// All its extents, in the order of the text.
    pub fn extents(&self) -> Vec<Extent> {
        let nodes = layout::all(&self.layout);
        let is_open = |column: Column| {
            nodes.iter().any(|node| match node {
                Node::Row { list: Some(List { column: own, length: None, .. }), .. } => {
                    // The graph decides how many neighbours a vertex has.
                    *own == column && !self.rules.iter().any(|rule| rule.binds(column))
                }
                Node::Repeat { index, rounds, .. } => {
                    *index == column && !matches!(rounds, Rounds::Counted(_))
                }
                _ => false,
            })
        };
        let of = |(column, facts): (Column, &Facts)| {
            [
                is_open(column).then_some(Extent::Rounds(column)),
                facts
                    .is_size
                    .then_some(Extent::Size(column))
                    .filter(|_| facts.kind == Kind::Integer),
                matches!(facts.kind, Kind::Word { length: None, .. })
                    .then_some(Extent::Length(column)),
            ]
        };
        self.columns.iter().enumerate().flat_map(of).flatten().collect()
    }

    pub fn top(&self, extent: Extent) -> i128 {
        match extent {
            Extent::Size(column) | Extent::Length(column) => self.columns[column].high,
            Extent::Rounds(column) => self.columns[column].most_rounds.unwrap_or(OPEN_ROUNDS),
        }
    }

    /// Lets `extent` go up to `top`, and with it the values that it is known to bound.
    pub fn set_top(&mut self, extent: Extent, top: i128) {
        match extent {
            Extent::Size(column) | Extent::Length(column) => self.columns[column].high = top,
            Extent::Rounds(column) => self.columns[column].most_rounds = Some(top),
        }
        for rule in self.rules.iter().filter(|rule| rule.is_firm) {
            let bounded = match rule.claim {
                Claim::Compare(column, sign, size)
                    if sign.is_ceiling() && extent == Extent::Size(size) =>
                {
                    column
                }
                Claim::ComparePlace(column, _) if matches!(extent, Extent::Size(_)) => column,
                _ => continue,
            };
            self.columns[bounded].high = self.columns[bounded].high.max(top);
        }
    }

    /// Takes the numbers of `column`, which are `cells`, for words of digits.
    pub fn read_as_digits(&mut self, column: Column, cells: &[Cell]) {
        let digits: BTreeSet<_> = cells.iter().flat_map(|cell| cell.text.chars()).collect();
        let facts = &mut self.columns[column];
        facts.kind =
            Kind::Word { alphabet: digits.into_iter().collect(), length: None, is_number: true };
        (facts.low, facts.high) = (1, facts.high.to_string().len() as i128);
        self.rules.retain(|rule| !rule.ties(column) && !matches!(rule.claim, Claim::Permutation(own) | Claim::ComparePlace(own, _) if own == column));
    }

    /// The distance between the values of `column`, and their remainder by it.
    pub fn step(&self, column: Column) -> (i128, i128) {
        let step = self.rules.iter().find_map(|rule| match rule.claim {
            Claim::Remainder { column: own, divisor, remainder } if own == column => {
                Some((divisor, remainder))
            }
            _ => None,
        });
        step.unwrap_or((1, 0))
    }

    /// Whether `extent` is the number of test cases.
    pub fn counts_cases(&self, extent: Extent) -> bool {
        match (&self.layout[..], extent) {
            ([Node::Repeat { .. }], Extent::Rounds(0)) => true,
            ([_, Node::Repeat { rounds: Rounds::Counted(count), body, .. }], Extent::Size(0)) => {
                count.columns() == [0] && (body.len() > 1 || self.columns[0].name == Some('T'))
            }
            _ => false,
        }
    }

    /// The columns that `column` never exceeds, each with the least distance to it.
    pub fn ceilings(&self, column: Column) -> impl Iterator<Item = (Column, i128)> {
        self.rules.iter().filter_map(move |rule| rule.ceiling_of(column))
    }

    /// Lets numbers go towards 1, or −1, past those that were seen. That takes a validator.
    pub fn with_small_numbers(mut self) -> Self {
        for facts in &mut self.columns {
            let one = facts.kind.one();
            (facts.low, facts.high) = (facts.low.min(one), facts.high.max(-one));
        }
        self
    }

    /// Without the rules that may hold by chance, or only because a generator is narrow.
    pub fn loosened(mut self) -> Self {
        self.rules = self.rules.into_iter().filter_map(Rule::firm_part).collect();
        self
    }
}

fn is_natural(cell: &Cell) -> bool {
    cell.text.bytes().all(|byte| byte.is_ascii_digit())
        && (cell.text == "0" || !cell.text.starts_with('0'))
}

/// The number `token`, in units of the last of `places` decimal places.
pub fn units(token: &str, places: usize) -> Option<i128> {
    let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
    format!("{whole}{fraction:0<places$}").parse().ok()
}

/// The kind and the values of a column of decimals.
fn decimals(cells: &[Cell]) -> Option<(Kind, Vec<i128>)> {
    fn parts<'a>(cell: &Cell<'a>) -> (&'a str, &'a str) {
        cell.text.split_once('.').unwrap_or((cell.text, ""))
    }
    let places = cells
        .iter()
        .map(|cell| parts(cell).1.len())
        .max()
        .filter(|places| (1..=MOST_PLACES).contains(places))?;
    let value = |cell: &Cell| {
        let whole = parts(cell).0;
        let digits = whole.strip_prefix('-').unwrap_or(whole);
        let is_usual = (1..=MOST_PLACES).contains(&digits.len())
            && (digits == "0" || digits.starts_with(|first| matches!(first, '1'..='9')))
            && !cell.text.ends_with('.');
        units(cell.text, places).filter(|_| is_usual)
    };
    let padded = cells.iter().all(|cell| parts(cell).1.len() == places);
    Some((Kind::Decimal { places, padded }, cells.iter().map(value).collect::<Option<_>>()?))
}

/// The few words of which a column is made, if it repeats them as commands are repeated.
fn keywords(cells: &[Cell]) -> Option<Vec<String>> {
    let mut words = BTreeSet::new();
    for cell in cells {
        words.insert(cell.text);
        (words.len() <= MOST_KEYWORDS && cell.text.len() <= 20).then_some(())?;
    }
    let are_repeated = cells.len() >= 3 * words.len() || cells[0].text.starts_with(TEMPLATE);
    (are_repeated && words.iter().any(|word| word.chars().count() > 1))
        .then(|| words.into_iter().map(str::to_owned).collect())
}

//! What holds between the numbers of every input: comparisons, orders, permutations and graphs.

use std::collections::{BTreeSet, HashSet};

use super::{
    claim::{Claim, Rule, Sign},
    graph::Traits,
    layout::Column,
    matrices,
    profile::{Kind, Profile, units},
    sheet::SPACE,
    table::{Cell, Table},
};

/// A list this long is unlikely to be a permutation, or a tree's parents, by chance.
const TELLING_LENGTH: usize = 4;
/// How many of the numbers before a column it is compared with.
const MOST_COMPARED: usize = 8;
/// Up to this many letters are the symbols of a map rather than a text.
const MOST_SYMBOLS: usize = 8;
/// Up to this many numbers, if they come again and again, may be all that a column allows.
const MOST_CHOICES: usize = 16;

/// The rules that hold throughout `table`.
pub fn find(profile: &Profile, table: &Table) -> Vec<Rule> {
    let finder = Finder { profile, table };
    let mut rules = matrices::find(profile, table);
    for column in (0..profile.columns.len()).filter(|&column| finder.is_integer(column)) {
        let facts = &profile.columns[column];
        let is_item = facts.position.is_listed() && !facts.position.in_choice && !facts.is_size;
        if is_item && finder.starts_pair(column) {
            rules.extend(finder.graph(column).or_else(|| finder.distinct(&[column, column + 1])));
        }
        let is_vertex = rules.iter().any(|rule| rule.binds(column));
        rules.extend(finder.comparisons(column).filter(|rule| {
            !is_vertex || matches!(rule.claim, Claim::Compare(_, _, other) if other + 1 == column && finder.starts_pair(other))
        }));
        if is_item && !is_vertex {
            rules.extend(finder.shapes(column));
        }
    }
    rules.extend((0..profile.columns.len()).flat_map(|column| finder.words(column)));
    rules
}

/// Further rules that hold throughout `table`, but as likely by chance as not. Only a
/// validator can tell.
pub fn doubtful(profile: &Profile, table: &Table) -> Vec<Claim> {
    let finder = Finder { profile, table };
    let is_free = |&column: &Column| {
        finder.is_integer(column) && !profile.rules.iter().any(|rule| rule.binds(column))
    };
    let comparison = |column: Column, other: Column| {
        let sign = Sign::between(finder.beside(column, other))?;
        let claim = Claim::Compare(column, sign, other);
        profile.rules.iter().all(|rule| rule.claim != claim).then_some(claim)
    };
    let columns = (0..profile.columns.len()).filter(is_free);
    let pairs = columns.flat_map(|column| finder.earlier(column).map(move |other| (column, other)));
    let gaps = (0..profile.columns.len()).filter_map(|column| finder.gaps(column));
    let regions = matrices::fixed_regions(profile, table);
    gaps.chain(regions)
        .chain(pairs.filter_map(|(column, other)| comparison(column, other)))
        .collect()
}

struct Finder<'a> {
    profile: &'a Profile,
    table: &'a Table<'a>,
}

impl Finder<'_> {
    fn is_integer(&self, column: Column) -> bool {
        self.profile.columns.get(column).is_some_and(|facts| facts.kind == Kind::Integer)
    }

    fn lists(&self, column: Column) -> impl Iterator<Item = Vec<i128>> {
        self.table.lists(column).map(|list| list.iter().filter_map(Cell::integer).collect())
    }

    fn longest(&self, column: Column) -> usize {
        self.table.lists(column).map(<[_]>::len).max().unwrap_or(0)
    }

    /// Each value of `column`, with the one that `other` had then.
    fn beside(&self, column: Column, other: Column) -> impl Iterator<Item = (i128, i128)> {
        let cells = self.table.cells(column).iter();
        cells.filter_map(move |cell| cell.integer().zip(self.table.value_at(cell, other)))
    }

    fn earlier(&self, column: Column) -> impl Iterator<Item = Column> {
        let visible = self.profile.columns[column].visible.iter().rev().take(MOST_COMPARED);
        visible.rev().copied().filter(|&other| self.is_integer(other))
    }

    /// Whether `column` and the next are the first two numbers of each round of a repeat.
    fn starts_pair(&self, column: Column) -> bool {
        let position = self.profile.columns[column].position;
        position.repeat.is_some_and(|index| index + 1 == column)
            && !position.in_array
            && self.is_integer(column + 1)
            && self.profile.columns[column + 1].position == position
            && !self.profile.columns[column + 1].is_size
    }

    /// Whether `column` comes as close to `ceiling` as values that were drawn up to it would.
    /// Values up to 100 in a list of 900 are all below its length, and that means nothing.
    fn reaches(&self, column: Column, ceiling: Column) -> bool {
        let slack = (self.table.cells(column).len() as i128 / 4 + 1).min(20);
        let [own, other] = [column, ceiling].map(|column| &self.profile.columns[column]);
        own.low >= 0
            && (other.high - own.high - 1) * slack.min(2) < other.high
            && self.beside(column, ceiling).any(|(value, most)| (most - value - 1) * slack < most)
    }

    fn comparisons(&self, column: Column) -> impl Iterator<Item = Rule> {
        let facts = &self.profile.columns[column];
        self.earlier(column).filter_map(move |other| {
            let sign = Sign::between(self.beside(column, other))?;
            let other_facts = &self.profile.columns[other];
            if facts.position == other_facts.position {
                // Few values say little about whether the two may be equal, but a size has to fall.
                let sign = match sign {
                    Sign::Less if other_facts.is_size && facts.low > 0 => Sign::AtMost,
                    _ if facts.is_size != other_facts.is_size && !sign.is_ceiling() => return None,
                    _ if facts.is_size && (!other_facts.is_size || self.table.inputs() < 3) => {
                        return None;
                    }
                    sign => sign,
                };
                let is_far =
                    other_facts.is_size && sign.is_ceiling() && !self.reaches(column, other);
                return (!is_far).then(|| Rule::weak(Claim::Compare(column, sign, other)));
            }
            let sign = if facts.low > 0 && sign == Sign::Less { Sign::AtMost } else { sign };
            (sign.is_ceiling() && !facts.is_size && self.reaches(column, other))
                .then_some(Rule::weak(Claim::Compare(column, sign, other)))
        })
    }

    /// A rule that leaves out values within the range of `column`.
    fn gaps(&self, column: Column) -> Option<Claim> {
        let facts = &self.profile.columns[column];
        let is_bound = self.profile.rules.iter().any(|rule| rule.binds(column));
        (matches!(facts.kind, Kind::Integer | Kind::Decimal { .. }) && !is_bound).then_some(())?;
        let (cells, places) = (self.table.cells(column), facts.kind.one().ilog10() as usize);
        let values: BTreeSet<_> = cells.iter().filter_map(|it| units(it.text, places)).collect();
        let (&least, &greatest) = (values.first()?, values.last()?);
        let divisor = values.iter().fold(0, |divisor, value| gcd(divisor, value - least));
        if greatest - least < values.len() as i128 {
            None
        } else if values.len() <= MOST_CHOICES && cells.len() >= 5 * values.len() && !facts.is_size
        {
            Some(Claim::Among(column, values.into_iter().collect()))
        } else if divisor > 1 && values.len() >= TELLING_LENGTH && places == 0 {
            Some(Claim::Remainder { column, divisor, remainder: least.rem_euclid(divisor) })
        } else {
            (least < 0 && 0 < greatest && !values.contains(&0)).then_some(Claim::NotZero(column))
        }
    }

    fn shapes(&self, column: Column) -> Vec<Rule> {
        let longest = self.longest(column);
        let is_firm = longest >= TELLING_LENGTH;
        let mut rules = Vec::new();
        let neighbours = self
            .lists(column)
            .flat_map(|list| (1..list.len()).map(move |place| (list[place - 1], list[place])));
        let order = Sign::between(neighbours).filter(|&sign| sign != Sign::Differs && longest > 2);
        rules.extend(order.map(|sign| Rule::weak(Claim::Ordered(column, sign))));
        let distinct = self.distinct(&[column]);
        let is_within =
            |list: Vec<i128>| list.iter().all(|item| (1..=list.len() as i128).contains(item));
        if distinct.is_some() && self.lists(column).all(is_within) {
            rules.push(Rule { claim: Claim::Permutation(column), is_firm });
            return rules;
        }
        rules.extend(distinct.filter(|_| !matches!(order, Some(Sign::Less | Sign::Greater))));
        let places = self.lists(column).flat_map(|list| list.into_iter().zip(1..));
        let facts = &self.profile.columns[column];
        let sign =
            Sign::between(places).filter(|sign| sign.is_ceiling() && is_firm && facts.high > 1);
        rules.extend(sign.map(|sign| Rule {
            claim: Claim::ComparePlace(column, sign),
            is_firm: self.table.inputs() > 2,
        }));
        rules
    }

    fn words(&self, column: Column) -> Vec<Rule> {
        let facts = &self.profile.columns[column];
        let Kind::Word { alphabet, length, .. } = &facts.kind else { return Vec::new() };
        if facts.position.in_choice {
            return Vec::new();
        }
        if length.is_none() {
            let is_tidy = |cell: &Cell| !cell.text.split(SPACE).any(str::is_empty);
            let is_spaced =
                alphabet.contains(&SPACE) && self.table.cells(column).iter().all(is_tidy);
            let spaced =
                is_spaced.then_some(Rule { claim: Claim::SingleSpaces(column), is_firm: true });
            return self.distinct(&[column]).into_iter().chain(spaced).collect();
        }
        let is_single = |letter: &&char| {
            self.table.lists(column).all(|list| {
                list.iter().flat_map(|cell| cell.text.matches(**letter)).take(2).count() == 1
            })
        };
        let is_firm = self.table.inputs() > 4;
        let singles = alphabet.iter().filter(|_| alphabet.len() <= MOST_SYMBOLS).filter(is_single);
        singles.map(|&letter| Rule { claim: Claim::Once(column, letter), is_firm }).collect()
    }

    fn distinct(&self, columns: &[Column]) -> Option<Rule> {
        let (first, last) = (columns[0], columns[columns.len() - 1]);
        let holds = self.table.lists(first).zip(self.table.lists(last)).all(|(left, right)| {
            let mut seen = HashSet::new();
            left.iter().zip(right).all(|(left, right)| seen.insert((left.text, right.text)))
        });
        (holds && self.longest(first) > 1).then(|| Rule::weak(Claim::Distinct(columns.to_vec())))
    }

    fn graph(&self, from: Column) -> Option<Rule> {
        let ends = [from, from + 1];
        let first = ends.iter().map(|&end| self.profile.columns[end].low).min()?.min(1);
        let is_count = |&vertices: &Column| {
            let fits =
                |&end: &Column| self.beside(end, vertices).all(|(end, count)| end < first + count);
            ends.iter().all(fits) && ends.iter().any(|&end| self.reaches(end, vertices))
        };
        let vertices = self
            .earlier(from)
            .filter(is_count)
            .min_by_key(|&count| self.profile.columns[count].high)?;
        let graphs = self.table.lists(from).zip(self.lists(from).zip(self.lists(from + 1)));
        let traits = graphs.map(|(cells, (starts, ends))| {
            let edges: Vec<_> = starts.into_iter().zip(ends).collect();
            Traits::of(&edges, first, self.table.value_at(&cells[0], vertices).unwrap_or(0))
        });
        let traits = traits.reduce(Traits::and).filter(|_| first >= 0)?;
        let claim = Claim::Graph { from, first, vertices, traits };
        Some(Rule { claim, is_firm: self.table.inputs() > 4 })
    }
}

fn gcd(left: i128, right: i128) -> i128 {
    if right == 0 { left } else { gcd(right, left % right) }
}

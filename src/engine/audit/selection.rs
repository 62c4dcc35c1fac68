//! The part of a repository that one audit takes on.

use std::{collections::HashSet, ops::RangeInclusive, path::Path, str::FromStr};

use banrye_base::{
    error::Result,
    messages::{Message, msg},
};
use banrye_format::mix;

use super::changes;
use crate::problem::repository::{config, portable};

/// One of several machines' shares.
#[derive(Clone, Copy)]
pub struct Shard {
    /// Counted from 1.
    index: u64,
    count: u64,
}

impl FromStr for Shard {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let numbers = text
            .split_once('/')
            .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
        let shard = numbers.map(|(index, count)| Self { index, count });
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or_else(|| msg!("want-shard"))
    }
}

/// Problems chosen by number, as in `1000,2000-2999,odd`. It holds those that any item names.
#[derive(Clone)]
pub struct ProblemList(Vec<Numbers>);

#[derive(Clone)]
enum Numbers {
    Range(RangeInclusive<u32>),
    Even,
    Odd,
}

impl FromStr for ProblemList {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let numbers = |item: &str| match item.trim() {
            "even" => Some(Numbers::Even),
            "odd" => Some(Numbers::Odd),
            item => {
                let (first, last) = item.split_once('-').unwrap_or((item, item));
                let range = first.trim().parse().ok()?..=last.trim().parse().ok()?;
                (!range.is_empty()).then_some(Numbers::Range(range))
            }
        };
        let items = text.split(',');
        items
            .map(|item| numbers(item).ok_or_else(|| msg!("want-problem-list", item = item)))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl ProblemList {
    fn contains(&self, number: u32) -> bool {
        self.0.iter().any(|numbers| match numbers {
            Numbers::Range(range) => range.contains(&number),
            Numbers::Even => number.is_multiple_of(2),
            Numbers::Odd => !number.is_multiple_of(2),
        })
    }
}

pub struct Selection {
    /// A problem must be in each of these lists.
    pub problems: Vec<ProblemList>,
    /// Whether to take nothing but each problem's pair of attempts in a backup.
    pub only_pairs: bool,
    changed: Option<HashSet<String>>,
    shard: Option<Shard>,
}

impl Selection {
    pub fn new(root: &Path, changed_since: Option<&str>, shard: Option<Shard>) -> Result<Self> {
        let changed = changed_since.map(|revision| changes::since(revision, root)).transpose()?;
        // A change to the config may change what any file means.
        let changed = changed.filter(|changed| !changed.contains(config::NAME));
        Ok(Self { problems: Vec::new(), only_pairs: false, changed, shard })
    }

    /// Whether the lists of problems let in a file for `problem`, or for none that is known.
    pub(super) fn has_problem(&self, problem: Option<&str>) -> bool {
        let number = problem.and_then(|name| name.parse().ok());
        self.problems.iter().all(|list| number.is_some_and(|number| list.contains(number)))
    }

    pub(super) fn has_file(&self, path: &Path) -> bool {
        self.changed.as_ref().is_none_or(|changed| changed.contains(&portable(path)))
    }

    /// Whether this shard has a file. All of a problem's files go to one shard, so that its
    /// programs are built once, and to the same one every time, so that its cache stays useful.
    pub(super) fn has_share(&self, path: &Path, problem: Option<&str>) -> bool {
        self.shard.is_none_or(|Shard { index, count }| {
            let name = problem.map_or_else(|| portable(path), str::to_owned);
            name.bytes().fold(0, |hash, byte| mix(hash, byte.into())) % count == index - 1
        })
    }
}

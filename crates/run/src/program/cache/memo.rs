//! The results of some slow work, by what was asked, kept as one record between checks.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    sync::OnceLock,
};

use parking_lot::Mutex;
use serde::{Serialize, de::DeserializeOwned};

use super::Records;

/// A check adds no more results than this. A record that would hold more starts afresh.
const MOST_RESULTS: usize = 10_000;

type Results<T> = HashMap<u64, T>;

/// The record is read when it is first needed.
pub struct Memo<T> {
    records: Records,
    name: &'static str,
    stored: OnceLock<Results<T>>,
    new: Mutex<Results<T>>,
}

impl<T: Clone + Serialize + DeserializeOwned> Memo<T> {
    pub fn new(records: &Records, name: &'static str) -> Self {
        Self { records: records.clone(), name, stored: OnceLock::new(), new: Mutex::default() }
    }

    /// What an earlier check found for `question`. This check's own results are not given back,
    /// so that a program which is asked twice can still show that it is not repeatable.
    pub fn recall(&self, question: impl Hash) -> Option<T> {
        let stored = self.stored.get_or_init(|| self.records.read(self.name).unwrap_or_default());
        stored.get(&key(question)).cloned()
    }

    pub fn remember(&self, question: impl Hash, result: T) {
        let mut new = self.new.lock();
        if new.len() < MOST_RESULTS && self.records.keeps_anything() {
            new.insert(key(question), result);
        }
    }

    /// Writes what is new. Another process may have added to the record meanwhile, and its results
    /// are kept too.
    pub fn store(&self) {
        let new = std::mem::take(&mut *self.new.lock());
        if !new.is_empty() {
            let has_room = |stored: &Results<T>| stored.len() + new.len() <= MOST_RESULTS;
            let mut results = self.records.read(self.name).filter(has_room).unwrap_or_default();
            results.extend(new);
            self.records.write(self.name, &results);
        }
    }
}

fn key(question: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(question)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_memos_on_one_record_keep_each_others_results() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Memo::new(&Records::at(folder.path()), "squares");
        let (one, other) = (open(), open());
        one.remember(2, 4);
        other.remember(3, 9);
        assert_eq!(one.recall(2), None);
        one.store();
        other.store();
        assert_eq!([2, 3, 4].map(|number| open().recall(number)), [Some(4), Some(9), None]);
    }

    #[test]
    fn a_full_record_starts_afresh() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Memo::new(&Records::at(folder.path()), "numbers");
        let first = open();
        (0..2 * MOST_RESULTS).for_each(|number| first.remember(number, number));
        first.store();
        assert_eq!([7, MOST_RESULTS].map(|number| open().recall(number)), [Some(7), None]);
        let second = open();
        second.remember(MOST_RESULTS, 1);
        second.store();
        assert_eq!([7, MOST_RESULTS].map(|number| open().recall(number)), [None, Some(1)]);
    }
}

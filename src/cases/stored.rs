//! The part of a suite that has been made already, kept in the cache between checks.
//!
//! Cases are stored in chunks, of which only a few are in memory. A long input that is quick to
//! make again is stored as the number of its draft, and a long answer as a digest.

use std::{
    collections::{BTreeMap, VecDeque},
    time::{Duration, Instant},
};

use banrye_base::error::Result;
use banrye_run::program::{Executor, cache::Records};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::IsRepeat;
use crate::judge::{Case, Expected, Fingerprint, Rules, fingerprint};

const CHUNKS_IN_MEMORY: usize = 3;
/// An input is stored whole up to this size, and beyond it by this much for each second that it
/// took to make.
const SHORT_INPUT_BYTES: usize = 1024;
const BYTES_PER_SECOND: f64 = 2e6;
/// The most for an input that shares its chunk, and for one that has a chunk to itself.
const LONGEST_SHARING: usize = 16_000;
const LONGEST_ALONE: usize = 2_000_000;
const LONGEST_ANSWER: usize = 4_000;

/// Where a case is stored.
pub struct Place {
    pub chunk: String,
    /// `None` for a large case, which has its chunk to itself.
    pub index: Option<u64>,
}

type Step<'a, From> = &'a dyn Fn(From, &mut dyn Executor) -> Result<Option<Case>>;

/// How a case is made: each draft is tried in turn, and the first that is admitted is the case.
pub struct Making<'a> {
    pub drafts: usize,
    pub draft: Step<'a, usize>,
    /// Validates and answers the draft with this number.
    pub admit: Step<'a, (usize, Case)>,
}

#[derive(Clone, Serialize, Deserialize)]
enum Stored {
    /// No draft was admitted.
    Nothing,
    /// The search had met this input already, so it was not answered.
    Repeat(Fingerprint),
    Whole(Case),
    /// The case without its input.
    Recipe {
        draft: usize,
        fingerprint: Fingerprint,
        case: Case,
    },
}

type Cases = BTreeMap<Option<u64>, Stored>;

struct Chunk {
    name: String,
    cases: Cases,
    has_grown: bool,
}

/// What is new is written when its chunk leaves memory, and when this is dropped.
pub struct StoredCases {
    records: Records,
    /// The oldest first.
    chunks: Mutex<VecDeque<Chunk>>,
}

impl StoredCases {
    pub fn new(Rules { spec, records, .. }: &Rules) -> Self {
        // A problem with no program makes its cases faster than they could be read.
        let has_programs = spec.parts().any(|(_, part)| !spec.only_confirms(part));
        let records = if has_programs { records.clone() } else { Records::default() };
        Self { records, chunks: Mutex::default() }
    }

    /// The case at `place`, which is made and stored if it is not there. With no place it is only
    /// made.
    pub(super) fn find_or_make(
        &self,
        place: Option<Place>,
        making: &Making,
        is_repeat: IsRepeat,
        executor: &mut dyn Executor,
    ) -> Result<Option<Case>> {
        let place = place.filter(|_| self.records.keeps_anything());
        match place.as_ref().and_then(|place| self.get(place)) {
            Some(Stored::Nothing) => return Ok(None),
            Some(Stored::Repeat(fingerprint) | Stored::Recipe { fingerprint, .. })
                if is_repeat(fingerprint) =>
            {
                return Ok(None);
            }
            Some(Stored::Whole(case)) => {
                return Ok((!is_repeat(fingerprint(&case.input))).then_some(case));
            }
            Some(Stored::Recipe { draft, fingerprint: expected, case }) => {
                // A generator that is not repeatable gives another input, which needs its own answer.
                if let Some(Case { input, .. }) = (making.draft)(draft, executor)?
                    && fingerprint(&input) == expected
                {
                    return Ok(Some(Case { input, ..case }));
                }
            }
            Some(Stored::Repeat(_)) | None => {}
        }
        let keep = |stored: &dyn Fn(&Place) -> Stored| {
            place.iter().for_each(|place| self.put(place, stored(place)))
        };
        for number in 0..making.drafts {
            let start = Instant::now();
            let Some(draft) = (making.draft)(number, executor)? else { continue };
            let (took, fingerprint) = (start.elapsed(), fingerprint(&draft.input));
            if is_repeat(fingerprint) {
                keep(&|_| Stored::Repeat(fingerprint));
                return Ok(None);
            }
            if let Some(case) = (making.admit)((number, draft), executor)? {
                keep(&|place| Stored::of(&case, number, took, place));
                return Ok(Some(case));
            }
        }
        keep(&|_| Stored::Nothing);
        Ok(None)
    }

    fn get(&self, place: &Place) -> Option<Stored> {
        match place.index {
            Some(_) => {
                self.with_chunk(&place.chunk, |chunk| chunk.cases.get(&place.index).cloned())
            }
            None => self.records.read::<Cases>(&place.chunk)?.remove(&None),
        }
    }

    fn put(&self, place: &Place, stored: Stored) {
        match place.index {
            Some(_) => self.with_chunk(&place.chunk, |chunk| {
                chunk.cases.insert(place.index, stored);
                chunk.has_grown = true;
            }),
            None => self.records.write(&place.chunk, &Cases::from([(None, stored)])),
        }
    }

    fn with_chunk<T>(&self, name: &str, work: impl FnOnce(&mut Chunk) -> T) -> T {
        let mut chunks = self.chunks.lock();
        if let Some(chunk) = chunks.iter_mut().find(|chunk| chunk.name == name) {
            return work(chunk);
        }
        if chunks.len() == CHUNKS_IN_MEMORY {
            chunks.pop_front().into_iter().for_each(|oldest| self.write(oldest));
        }
        let cases = self.records.read(name).unwrap_or_default();
        work(chunks.push_back_mut(Chunk { name: name.to_owned(), cases, has_grown: false }))
    }

    /// Another process may have added to the chunk meanwhile, and its cases are kept too.
    fn write(&self, chunk: Chunk) {
        if chunk.has_grown {
            let mut cases: Cases = self.records.read(&chunk.name).unwrap_or_default();
            cases.extend(chunk.cases);
            self.records.write(&chunk.name, &cases);
        }
    }
}

impl Drop for StoredCases {
    fn drop(&mut self) {
        std::mem::take(self.chunks.get_mut()).into_iter().for_each(|chunk| self.write(chunk));
    }
}

impl Stored {
    /// How to store `case`, whose input took `time` to make as the draft with this number.
    fn of(case: &Case, draft: usize, time: Duration, place: &Place) -> Self {
        let longest = if place.index.is_some() { LONGEST_SHARING } else { LONGEST_ALONE };
        let worth_keeping = SHORT_INPUT_BYTES + (BYTES_PER_SECOND * time.as_secs_f64()) as usize;
        let mut kept = case.clone();
        if let Expected::Known(answer) = &mut kept.expected
            && answer.output.len() > LONGEST_ANSWER
            && !answer.is_given()
        {
            answer.abridge();
        }
        if case.input.len() <= worth_keeping.min(longest) {
            return Self::Whole(kept);
        }
        Self::Recipe {
            draft,
            fingerprint: fingerprint(&case.input),
            case: Case { input: String::new(), ..kept },
        }
    }
}

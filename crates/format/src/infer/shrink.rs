//! Shrinks an input that has no format, by guessing formats and using their moves.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    iter,
};

use super::{
    guess,
    layout::{self, Count, Node, Rounds},
    profile::{Digits, Kind, Profile},
    sheet::{Sheet, unmark},
    source::Dialect,
    table::Table,
};
use crate::{Attempt, Format};

/// How many layouts are tried where a validator can refuse the wrong ones.
const MOST_LAYOUTS: usize = 3;
/// How often the input is read afresh after it has shrunk.
const MOST_ROUNDS: usize = 12;
/// A reading is given up after so many invalid candidates in a row: fewer if none was valid yet.
const MOST_REFUSALS: usize = 400;
const MOST_FIRST_REFUSALS: usize = 150;
/// A layout that this many inputs share is likely to be the problem's. Once the validator has
/// refused so many candidates that break it, and accepted none, it is shown no more of them.
const CONVINCING_SHEETS: usize = 5;
const MOST_MISFITS: usize = 30;

/// Whether `attempt` can tell that a candidate is invalid.
#[derive(Clone, Copy, PartialEq)]
pub enum Guard {
    Validator,
    None,
}

/// The smallest failing input that can be found from the failing `input`, as [`Format::shrink`]
/// finds it. `others` are valid inputs of the same problem.
pub fn shrink(
    input: &str,
    others: &[String],
    guard: Guard,
    seed: u64,
    attempt: &mut dyn FnMut(&str) -> Attempt,
) -> String {
    let others: Vec<_> = others.iter().map(|other| Sheet::new(other)).collect();
    let mut shrinker = Shrinker {
        shared_layout: shared_layout(&Sheet::new(input), &others),
        misfits: 0,
        best: input.to_owned(),
        seen: HashMap::from([(fingerprint(input), Attempt::Fails)]),
        is_over: false,
        seed,
        attempt,
    };
    for _ in 0..MOST_ROUNDS {
        let sheet = Sheet::new(&shrinker.best);
        let sheets: Vec<_> = [&sheet].into_iter().chain(&others).collect();
        if guard == Guard::None {
            shrinker.keep_to_one_reading(&sheets);
            break;
        }
        if !shrinker.try_readings(&sheets) || shrinker.is_over {
            break;
        }
    }
    shrinker.best
}

struct Shrinker<'a> {
    best: String,
    /// What came of each input so far, since one reading proposes much of what another did.
    seen: HashMap<u64, Attempt>,
    /// A layout that no valid input is known to break, and how many that break it were refused.
    shared_layout: Option<Vec<Node>>,
    misfits: usize,
    is_over: bool,
    seed: u64,
    attempt: &'a mut dyn FnMut(&str) -> Attempt,
}

impl Shrinker<'_> {
    /// Shrinks the first of `sheets` within all that they have in common.
    fn keep_to_one_reading(&mut self, sheets: &[&Sheet]) {
        let Some(layout) = guess::layouts(sheets).into_iter().next() else { return };
        let Some(profile) = Profile::new(&layout, sheets, Digits::MayBeWords) else { return };
        // A number that stands before an open list may be its length, in a way that was not guessed.
        let has_header = profile
            .columns
            .first()
            .is_some_and(|first| first.kind == Kind::Integer && !first.position.is_listed());
        if has_header && has_open_list(&layout) {
            return;
        }
        if let Some(format) = profile.format() {
            self.run(&format, &sheets[0].marked(), |marked| unmark(marked));
        }
    }

    /// Tries readings of the first of `sheets`, the strictest first, until one makes it smaller.
    fn try_readings(&mut self, sheets: &[&Sheet]) -> bool {
        let marked = sheets[0].marked();
        let mut sources = HashSet::new();
        for (layout, group) in layouts(sheets) {
            let profile =
                |digits| Profile::new(&layout, group, digits).map(Profile::with_small_numbers);
            let strict = profile(Digits::MayBeWords);
            let loose = strict.clone().map(Profile::loosened);
            let numeric = iter::once_with(|| profile(Digits::AreNumbers).map(Profile::loosened));
            for profile in [strict, loose].into_iter().chain(numeric).flatten() {
                let is_new = sources.insert(profile.source(Dialect::Marked));
                let format = is_new.then(|| profile.format()).flatten();
                if format.is_some_and(|format| self.run(&format, &marked, |marked| unmark(marked)))
                    || self.is_over
                {
                    return true;
                }
            }
        }
        self.drop_lines()
    }

    /// Deletes whole lines, which needs no alphabet and so works on any text.
    fn drop_lines(&mut self) -> bool {
        let text = self.best.clone();
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let source =
            format!("repeat until EOF: line\n0 <= line < {}\nline[i-1] < line[i]", lines.len());
        let numbers: String = (0..lines.len()).map(|line| format!("{line}\n")).collect();
        let spell = |numbers: &str| {
            numbers
                .lines()
                .filter_map(|number| lines.get(number.parse::<usize>().ok()?))
                .copied()
                .collect()
        };
        Format::parse(&source).is_ok_and(|format| self.run(&format, &numbers, spell))
    }

    /// Shrinks `text` by `format`, judging the input that `spell` makes of each candidate.
    /// Tells whether one of them failed.
    fn run(&mut self, format: &Format, text: &str, spell: impl Fn(&str) -> String) -> bool {
        let (mut has_shrunk, mut refusals_left) = (false, MOST_FIRST_REFUSALS);
        format.shrink(text, self.seed, &mut |candidate| {
            let input = spell(candidate);
            match self.seen.get(&fingerprint(&input)) {
                Some(Attempt::Invalid) => return Attempt::Invalid,
                None if input.len() <= self.best.len() => {}
                _ => return Attempt::Passes,
            }
            let outcome = self.judge(&input);
            self.seen.insert(fingerprint(&input), outcome);
            match outcome {
                Attempt::Invalid if refusals_left == 0 => return Attempt::Stop,
                Attempt::Invalid => refusals_left -= 1,
                Attempt::Passes => refusals_left = MOST_REFUSALS,
                Attempt::Fails => {
                    (self.best, has_shrunk, refusals_left) = (input, true, MOST_REFUSALS)
                }
                Attempt::Stop => self.is_over = true,
            }
            outcome
        });
        has_shrunk
    }

    fn judge(&mut self, input: &str) -> Attempt {
        let breaks = |layout: &Vec<Node>| Table::read(layout, [&Sheet::new(input)]).is_none();
        if !self.shared_layout.as_ref().is_some_and(breaks) {
            return (self.attempt)(input);
        }
        if self.misfits == MOST_MISFITS {
            return Attempt::Invalid;
        }
        let outcome = (self.attempt)(input);
        match outcome {
            Attempt::Invalid => self.misfits += 1,
            Attempt::Fails | Attempt::Passes | Attempt::Stop => self.shared_layout = None,
        }
        outcome
    }
}

fn shared_layout(failing: &Sheet, others: &[Sheet]) -> Option<Vec<Node>> {
    let sheets: Vec<_> = iter::once(failing).chain(others).collect();
    let mut layout = (sheets.len() >= CONVINCING_SHEETS)
        .then(|| guess::layouts(&sheets).into_iter().next())??;
    // Lines that go on to the end, but are equally many in every input, are likely to be fixed.
    if let [Node::Repeat { rounds: rounds @ Rounds::ToTheEnd, body, .. }] = &mut layout[..]
        && body.len() == 1
        && others.iter().all(|other| other.height() == failing.height())
    {
        *rounds = Rounds::Counted(Count::Fixed(failing.height()));
    }
    Some(layout)
}

/// The layouts to try for the first of `sheets`, each with the sheets that fit it.
fn layouts<'a>(sheets: &'a [&'a Sheet]) -> Vec<(Vec<Node>, &'a [&'a Sheet])> {
    let best = |group: &'a [&'a Sheet]| {
        guess::layouts(group).into_iter().take(MOST_LAYOUTS).map(move |layout| (layout, group))
    };
    let alone = &sheets[..1];
    let mut layouts: Vec<_> = best(sheets).collect();
    // One input on its own may have a plainer layout than the problem as a whole.
    if sheets.len() > 1 && layouts.first().is_none_or(|(layout, _)| has_open_list(layout)) {
        layouts.truncate(1);
        layouts.extend(best(alone));
    }
    layouts.push((vec![Node::any_text()], alone));
    layouts
}

fn has_open_list(layout: &[Node]) -> bool {
    layout::all(layout).into_iter().any(Node::is_open)
}

fn fingerprint(input: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    input.hash(&mut hasher);
    hasher.finish()
}

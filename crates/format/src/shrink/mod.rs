//! Looks for a smaller input that still fails.
//!
//! Every attempt costs the caller a run of a program, so the passes that usually pay come first,
//! and each gives up after a few misses. Dearer ones run only when those save no byte.

mod edit;
mod groups;
mod lists;
mod search;
mod tape;
mod values;
mod vertices;

use search::{Effort, Outcome, Search};

use super::{Size, generate::Generator};

/// The effort, in values, that one pass may put into fresh inputs.
const MOST_REGENERATION: usize = 1 << 17;

/// What came of running a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Fails,
    Passes,
    /// A rule outside the format refused it, so it was not run.
    Invalid,
    /// The caller's budget is spent.
    Stop,
}

/// The smallest failing input that was found, if any is smaller than `text`.
pub fn shrink(
    generator: &Generator,
    text: &str,
    seed: u64,
    attempt: &mut dyn FnMut(&str) -> Attempt,
) -> Option<String> {
    let mut search = Search::new(generator, text, seed, attempt)?;
    search.pass(Search::regenerate);
    loop {
        while search.sweep(Effort::Light) {}
        if !search.sweep(Effort::Firm) && !search.polish() {
            return search.finish();
        }
    }
}

impl Search<'_> {
    /// Runs the passes once. True if that saved a byte.
    fn sweep(&mut self, effort: Effort) -> bool {
        let light: &[fn(&mut Self)] = &[
            Self::shorten_lists,
            Self::drop_vertices,
            Self::simplify_stretches,
            Self::simplify_groups,
            Self::lower_equal_values,
            Self::lower_values,
        ];
        let firm: &[fn(&mut Self)] = &[
            Self::trade_items_for_size,
            Self::lower_pairs,
            Self::shorten_lists,
            Self::drop_vertices,
            Self::lower_values,
            Self::reroll,
            Self::regenerate,
        ];
        self.effort = effort;
        let before = self.best.text.len();
        for &pass in if effort == Effort::Light { light } else { firm } {
            self.pass(pass);
            // A firm pass is dear, and after its success the light ones may do the rest.
            if effort == Effort::Firm && self.best.text.len() < before {
                break;
            }
        }
        self.best.text.len() < before
    }

    /// Lowers values to the very edge of the bug, which shows the reader where that edge is.
    /// True if that saved a byte after all.
    fn polish(&mut self) -> bool {
        self.effort = Effort::Polish;
        let before = self.best.text.len();
        self.pass(|search| {
            loop {
                let successes = search.successes;
                search.lower_equal_values();
                search.lower_values();
                search.lower_pairs();
                if search.successes == successes || search.is_tired() {
                    break;
                }
            }
        });
        self.best.text.len() < before
    }

    /// Tries fresh small inputs, which is the only way out of a local minimum.
    fn regenerate(&mut self) {
        let mut runs = if self.effort == Effort::Light { 24 } else { 60 };
        let (mut level, mut too_long, mut spent) = (0, 0, 0);
        for _ in 0..runs * 20 {
            let size = Size::level(level - self.random.below(level.min(2) as usize + 1) as u32);
            let (text, effort) = self.generator.sketch(self.random.below(usize::MAX) as u64, size);
            spent += effort;
            if spent > MOST_REGENERATION {
                return;
            }
            let Some(text) = text else { continue };
            too_long += usize::from(text.len() > self.best.text.len());
            match self.offer_text(text) {
                Outcome::Refused => {}
                Outcome::Passes => runs -= 1,
                Outcome::Fails => (level, too_long) = (0, 0),
            }
            // Climb while inputs of this size are still mostly shorter than the best.
            if self.random.chance(1, 6) {
                level = if too_long < 3 { (level + 1).min(8) } else { level.saturating_sub(1) };
                too_long = 0;
            }
            if runs == 0 || self.is_over() {
                return;
            }
        }
    }
}

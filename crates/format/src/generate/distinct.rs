//! Chooses rows that all differ, in linear time even when hardly a value is to spare.

use std::collections::HashSet;

use super::{
    draft::Draft,
    plan::Plan,
    style::{Place, Style},
};
use crate::{
    expr::VariableId,
    interval::Interval,
    model::{BlockId, Fold, Form},
    random::fingerprint,
};

/// Up to this many possible rows for each one that is wanted, all of them are listed and shuffled.
const DENSE: i128 = 4;
/// How many draws in a row may repeat an earlier one.
const MOST_MISSES: usize = 1000;
/// Longer words are left to differ by chance.
const LONGEST_PLANNED_WORD: i128 = 1 << 20;

impl Draft<'_> {
    /// `count` different rows of `columns`, one after another.
    pub fn distinct_rows(&mut self, columns: &[VariableId], count: usize) -> Option<Vec<i128>> {
        let domains: Vec<_> = columns.iter().map(|&id| self.solver.domains[id]).collect();
        let style = self.style(columns[0]);
        let mut radius: i128 = match style {
            Style::Tiny(radius) => radius,
            Style::Highest | Style::Lowest => 0,
            _ => i128::MAX,
        };
        loop {
            let window = |domain: &Interval| match style {
                _ if radius == i128::MAX => *domain,
                Style::Highest => domain.around(domain.high, radius),
                Style::Lowest => domain.around(domain.low, radius),
                _ => domain.around(domain.simplest(), radius),
            };
            let windows: Vec<_> = domains.iter().map(window).collect();
            let room = windows.iter().map(|window| window.width()).fold(1, i128::saturating_mul);
            let cells = match room / count as i128 {
                0 => None,
                1..=DENSE => self.deal(columns, &windows, room as usize, count),
                _ => self.sample(columns, &windows, count),
            };
            if cells.is_some() || windows == domains {
                return cells;
            }
            radius = radius.saturating_add(radius / 2 + 1);
        }
    }

    /// If the words of `block` have to differ, plans the next one. Returns its length.
    pub fn plan_word(&mut self, id: BlockId) -> Option<i128> {
        let (model, block) = (self.model, &self.model.blocks[id]);
        let Form::Word { letter, .. } = block.form else { return None };
        block.totals.iter().find(|&&total| model.totals[total].fold == Fold::Fingerprint)?;
        let (lengths, letters) =
            (block.count.range(&self.solver.domains), self.solver.domains[letter]);
        if self.ledger.values[model.blocks[block.parent].index] == 1
            && !model.blocks[block.parent].is_alternative()
        {
            self.words.remove(&id);
        }
        let mut count = self.draw_length(id, lengths);
        if count > LONGEST_PLANNED_WORD {
            return None;
        }
        for misses in 0..MOST_MISSES {
            let style = if misses == 0 { self.style(letter) } else { Style::Uniform };
            let draw = |index| style.draw(&mut self.random, letters, Place { index, count });
            let mut word: Vec<_> = (0..count).map(draw).collect();
            if let Some(pattern) = self.patterned(letter, count) {
                // Words that differ only at their ends take the longest to compare.
                let words = self.words.get(&id).map_or(0, HashSet::len) as i128;
                let tail = words.checked_ilog(letters.width().max(2)).map_or(0, |log| log + 2);
                let shared = word.len().saturating_sub(tail as usize + misses);
                word[..shared].copy_from_slice(&pattern[..shared]);
            }
            self.effort += word.len();
            if self.words.entry(id).or_default().insert(word.iter().copied().fold(0, fingerprint)) {
                self.plans.push(Plan::new(id, vec![letter], word).in_order());
                return Some(count);
            }
            // The short words run out first.
            count = lengths.clamp(count + i128::from(misses % 4 == 3));
        }
        None
    }

    /// Shuffles all the `room` rows within `windows`, and takes the first that the rules admit.
    fn deal(
        &mut self,
        columns: &[VariableId],
        windows: &[Interval],
        room: usize,
        count: usize,
    ) -> Option<Vec<i128>> {
        let mut numbers: Vec<_> = (0..room).collect();
        self.random.shuffle(&mut numbers);
        let mut cells = Vec::with_capacity(count * columns.len());
        for mut number in numbers {
            let start = cells.len();
            for window in windows {
                cells.push(window.low + (number % window.width() as usize) as i128);
                number /= window.width() as usize;
            }
            if !self.admits(columns, &cells[start..]) {
                cells.truncate(start);
            } else if cells.len() == count * columns.len() {
                return Some(cells);
            }
        }
        None
    }

    /// Draws rows in the variables' styles, or uniformly where a style repeats itself.
    fn sample(
        &mut self,
        columns: &[VariableId],
        windows: &[Interval],
        count: usize,
    ) -> Option<Vec<i128>> {
        let mut cells = Vec::with_capacity(count * columns.len());
        let mut seen = HashSet::with_capacity(count);
        let mut misses = 0;
        while seen.len() < count {
            let (start, place) =
                (cells.len(), Place { index: seen.len() as i128, count: count as i128 });
            for (&id, &window) in columns.iter().zip(windows) {
                let style = if misses == 0 { self.style(id) } else { Style::Uniform };
                cells.push(style.draw(&mut self.random, window, place));
            }
            let key = cells[start..].iter().copied().fold(0, fingerprint);
            if self.admits(columns, &cells[start..]) && seen.insert(key) {
                misses = 0;
            } else {
                cells.truncate(start);
                self.effort += 1;
                misses += 1;
                if misses > MOST_MISSES {
                    return None;
                }
            }
        }
        Some(cells)
    }
}

//! A dialogue with an interactor, as a report shows it.

use banrye_base::{
    messages::msg,
    verdict::{Dialogue, Side},
};

use super::{Excerpt, Row, story::Teller};

/// A screen shows so many lines: a few of the first, and the last.
const SCREEN_LINES: usize = 16;

impl Teller<'_> {
    pub fn tell_dialogue(&mut self, dialogue: &Dialogue) {
        let (window, lines) = (self.window(SCREEN_LINES), dialogue.transcript.lines());
        let row = |line: &Result<(Side, String), usize>| match line {
            Ok((speaker, said)) => {
                let arrow = if *speaker == Side::Solution { '→' } else { '←' };
                Excerpt::new(format!("{arrow} {said}").as_bytes(), None, window).0.remove(0)
            }
            Err(count) => Row::Gap(*count),
        };
        let mut rows: Vec<_> = lines.iter().map(row).collect();
        if rows.len() > window.lines + 1 {
            let middle = window.lines / 3..rows.len() + window.lines / 3 - window.lines;
            let count = lines[middle.clone()]
                .iter()
                .map(|line| line.as_ref().map_or_else(|count| *count, |_| 1))
                .sum();
            rows.splice(middle, [Row::Gap(count)]);
        }
        self.panel(msg!("label-dialogue"), Excerpt(rows), None);
    }
}

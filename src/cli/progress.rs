//! The line that shows a check at work. It is drawn only on a terminal.

use std::{fmt::Write, sync::Arc, time::Duration};

use banrye_base::messages::msg;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};
use parking_lot::Mutex;

use super::console::say;
use crate::search::Event;

/// Clears itself when it is dropped.
pub struct ProgressLine {
    bar: ProgressBar,
    latest: Arc<Mutex<Event>>,
}

impl ProgressLine {
    pub fn start() -> Self {
        let latest = Arc::new(Mutex::new(Event::Building));
        let shown = Arc::clone(&latest);
        // The words are made when the line is drawn, not for each of thousands of cases a second.
        let doing = move |_: &ProgressState, line: &mut dyn Write| {
            let progress = *shown.lock();
            let _ = line.write_str(&say(match progress {
                Event::Building => msg!("progress-building"),
                Event::Searching { cases } => msg!("progress-searching", cases = cases),
                Event::Shrinking { bytes } => msg!("progress-shrinking", bytes = bytes),
                Event::Comparing => msg!("progress-comparing"),
                Event::Editing { edits } => msg!("progress-editing", edits = edits),
                Event::Verifying => msg!("progress-verifying"),
            }));
        };
        let style = ProgressStyle::with_template("{spinner} {doing} {elapsed:.dim}")
            .expect("a valid template");
        let bar = ProgressBar::new_spinner()
            .with_style(style.tick_chars(r"-\|/ ").with_key("doing", doing));
        // The log would tear the line apart.
        if tracing::enabled!(tracing::Level::DEBUG) {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, latest }
    }

    pub fn update(&self, event: Event) {
        *self.latest.lock() = event;
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

//! A reading as the format file that `new` writes, with the statement's words as comments.

use banrye_base::messages::{Locale, msg};
use banrye_format::statement::{Line, Reading};
use banrye_run::program::cache;

/// Begins the comment by which a draft is known to be as it was written.
const MARK: &str = "# draft ";
const MARK_DIGITS: usize = 8;

pub fn write(reading: &Reading, locale: Locale) -> String {
    let comment =
        |text: &str| -> String { text.lines().map(|line| format!("# {line}\n")).collect() };
    let mut draft = String::new();
    if !reading.is_whole() {
        draft += &comment(&msg!("scaffold-statement").text(locale));
        draft.extend(reading.left_over.iter().map(|sentence| comment(&format!("  {sentence}"))));
        draft += &format!("{MARK}{}\n\n", mark(&reading.text()));
    }
    let mut last = None;
    for Line { text, words } in &reading.lines {
        if let Some(words) = words.as_ref().filter(|&words| last.replace(words) != Some(words)) {
            draft.extend([&text[..text.len() - text.trim_start().len()], &comment(words)]);
        }
        draft.extend([text, "\n"]);
    }
    draft
}

/// Whether `format` is a reading in part whose rules nobody has corrected or vouched for.
pub fn is_unedited(format: &str) -> bool {
    format.lines().any(|line| line.trim_end().strip_prefix(MARK) == Some(&mark(format)))
}

fn mark(format: &str) -> String {
    let lines =
        format.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    cache::digest(lines.collect::<String>().as_bytes())[..MARK_DIGITS].to_owned()
}

//! A problem's statement, from a `README.md` of the user's own. The BaekjoonHub extension writes one
//! beside each solution, in Markdown with HTML in it.

use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
};

use banrye_base::text;
use regex_lite::{Captures, Regex};

use super::repository::identify_file;

const README: &str = "README.md";
/// The extension's heading for the statement. What comes before it is about the submission.
const FIRST_HEADING: &str = "### 문제 설명";
/// A README is looked for this far down, as in `repository/백준/Silver/1783. title/README.md`, and
/// among so many files, so that a large folder does not hold the command up.
const DEEPEST: usize = 5;
const MOST_FILES: usize = 20_000;

/// The README in `folder`, with its text made plain.
pub fn in_folder(folder: &Path) -> Option<(PathBuf, String)> {
    let path = folder.join(README);
    let text = text::read(&path, text::SETTINGS_LIMIT).ok()?;
    Some((path, plain(&text)))
}

/// The README of the judge's problem `number`: the one in `folder`, or one in a folder below it
/// that is named after the problem.
pub fn find(number: u32, folder: &Path) -> Option<(PathBuf, String)> {
    let of_the_problem = |folder: &Path| {
        let text = text::read(&folder.join(README), text::SETTINGS_LIMIT).ok()?;
        let whole = dunce::canonicalize(Path::new(".").join(folder)).ok()?.join(README);
        (identify_file(&whole, &text).number() == Ok(number)).then(|| in_folder(folder))?
    };
    let below = || {
        let digits = number.to_string();
        let mut walk = ignore::WalkBuilder::new(Path::new(".").join(folder));
        let entries = walk.max_depth(Some(DEEPEST - 1)).build().take(MOST_FILES).flatten();
        entries.filter(|entry| entry.file_name().to_string_lossy().contains(&digits)).find_map(
            |entry| of_the_problem(entry.path().strip_prefix(".").unwrap_or(entry.path())),
        )
    };
    of_the_problem(folder).or_else(below)
}

/// `readme` without its markup, and with one blank line between paragraphs.
fn plain(readme: &str) -> String {
    static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
        let tag = r#"<(/?[a-z][a-z0-9-]*)(?:\s+[\w:-]+="[^"]*")*\s*/?>"#;
        // A formula is there twice: drawn, and as the text that is copied.
        let drawn = r"(?s:<mjx-math\b.*?</mjx-assistive-mml>)";
        Regex::new(&format!(r"{drawn}|{tag}|&(#?\w+);")).expect("a valid pattern")
    });
    let statement = &readme[readme.find(FIRST_HEADING).unwrap_or(0)..];
    let text =
        MARKUP.replace_all(statement, |found: &Captures| match (found.get(1), found.get(2)) {
            (Some(tag), _) => in_place_of_tag(tag.as_str()).to_owned(),
            (_, Some(name)) => {
                entity(name.as_str()).map_or_else(|| found[0].to_owned(), String::from)
            }
            _ => String::new(),
        });
    let mut lines: Vec<_> = text.lines().map(|line| line.trim().replace('\u{a0}', " ")).collect();
    lines.dedup_by(|next, last| next.is_empty() && last.is_empty());
    lines.join("\n").trim().to_owned()
}

fn in_place_of_tag(name: &str) -> &'static str {
    match name {
        "sup" => "^",
        "sub" => "_",
        "li" => "- ",
        "img" => "[…]",
        "/td" | "/th" => " ",
        "br" | "/p" | "/tr" | "/pre" => "\n",
        _ => "",
    }
}

fn entity(name: &str) -> Option<char> {
    match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "le" => Some('≤'),
        "ge" => Some('≥'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "times" => Some('×'),
        "nbsp" => Some(' '),
        _ => char::from_u32(name.strip_prefix('#')?.parse().ok()?),
    }
}

#[cfg(test)]
mod tests {
    use super::plain;

    #[test]
    fn markup_goes_and_inequalities_and_powers_stay() {
        let readme = "# title\n\n메모리: 1 KB\n\n### 문제 설명\n\n <p style=\"x\">0 < a<b &amp; b > 1</p>\n\n\
                      <p>A<sub>i</sub> &le; 10<sup>9</sup></p>\n";
        assert_eq!(plain(readme), "### 문제 설명\n\n0 < a<b & b > 1\n\nA_i ≤ 10^9");
    }
}

//! Inputs that the user keeps: samples beside the solution, and saved counterexamples.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex_lite::Regex;

/// An input file, with its answer file if it has one.
pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// The pairs in `folder`, by name: `input.txt` and `output.txt`, `input2.txt`, `a.in` and `a.out`.
pub fn pairs(folder: &Path) -> Vec<Pair> {
    let listing = fs::read_dir(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    let files: BTreeMap<_, _> = (listing.into_iter().flatten().flatten())
        .map(|entry| {
            (entry.file_name().to_string_lossy().to_lowercase(), folder.join(entry.file_name()))
        })
        .collect();
    let pair = |(name, input): (&String, &PathBuf)| {
        let answer = answer_names(name)?.iter().find_map(|name| files.get(name)).cloned();
        input.is_file().then(|| Pair { input: input.clone(), answer })
    };
    files.iter().filter_map(pair).collect()
}

/// The paths for one more input and its answer in `folder`, in the style of those that are there.
pub fn next_pair(folder: &Path) -> (PathBuf, PathBuf) {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let inputs: Vec<_> = pairs(folder).iter().map(|pair| name(&pair.input)).collect();
    let is_worded =
        inputs.iter().any(|input| input.starts_with("input") && input.ends_with(".txt"));
    let listing = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
    let taken: Vec<_> = listing.map(|entry| name(&entry.path())).collect();
    let names = |number| match is_worded {
        true => [
            format!("input{number}.txt"),
            format!("output{number}.txt"),
            format!("answer{number}.txt"),
        ],
        false => ["in", "out", "ans"].map(|ending| format!("{number}.{ending}")),
    };
    let is_free = |names: &[String; 3]| !names.iter().any(|name| taken.contains(name));
    let [input, answer, _] =
        (inputs.len() + 1..).map(names).find(is_free).expect("numbers do not end");
    (folder.join(input), folder.join(answer))
}

/// What the answer to the file `name` may be called, if that is an input's name.
fn answer_names(name: &str) -> Option<[String; 2]> {
    static INPUT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^input([-_ ]?\d*\.txt)$|^(.+)\.in(\.txt)?$").expect("a valid pattern")
    });
    let found = INPUT.captures(name)?;
    let part = |group| found.get(group).map_or("", |part| part.as_str());
    Some(match part(1) {
        "" => ["out", "ans"].map(|ending| format!("{}.{ending}{}", part(2), part(3))),
        rest => ["output", "answer"].map(|start| format!("{start}{rest}")),
    })
}

/// `text` without what a web page or a careless paste adds: spaces that are not plain ones,
/// characters of no width, and blank lines before the first.
pub fn clean(text: &str) -> String {
    let plain = text
        .replace(['\u{a0}', '\u{2007}', '\u{202f}', '\u{3000}'], " ")
        .replace(['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'], "");
    plain[leading_blank_lines(plain.as_bytes())..].to_owned()
}

/// How many bytes the blank lines at the start of `text` take.
pub fn leading_blank_lines(text: &[u8]) -> usize {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.take_while(|line| line.trim_ascii().is_empty()).map(<[u8]>::len).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleaning_keeps_the_spaces_that_begin_the_first_line() {
        assert_eq!(clean(" \n\u{200b}\n\u{a0}*\n\n1\u{a0}2"), " *\n\n1 2");
    }

    #[test]
    fn inputs_are_paired_with_their_answers_in_any_letter_case() {
        let folder = tempfile::tempdir().unwrap();
        for name in [
            "1.in",
            "1.out",
            "2.in",
            "Input.txt",
            "OUTPUT.txt",
            "input2.txt",
            "output2.txt",
            "inputs.md",
            "a.ini",
        ] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let name = |path: &Path| path.file_name().unwrap().to_str().unwrap().to_owned();
        let found: Vec<_> = pairs(folder.path())
            .iter()
            .map(|pair| {
                format!("{} {}", name(&pair.input), pair.answer.as_deref().map_or("-".into(), name))
            })
            .collect();
        assert_eq!(
            found,
            ["1.in 1.out", "2.in -", "Input.txt OUTPUT.txt", "input2.txt output2.txt"]
        );
    }
}

//! Tests of the language as a whole, through [`Format`].

mod enumeration;
mod faults;
mod fuzzing;
mod generation;
mod lines;
mod reading;
mod shrinking;
mod spelling;
mod worst_cases;

use super::Format;

fn format(source: &str) -> Format {
    Format::parse(source).unwrap_or_else(|fault| panic!("{fault}\nin:\n{source}"))
}

/// The integers of `text`.
fn numbers(text: &str) -> Vec<i128> {
    text.split_whitespace().map(|token| token.parse().unwrap()).collect()
}

/// Each file of `formats/`, by name.
fn sources() -> Vec<(String, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../formats")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let name = |path: &std::path::Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    paths.iter().map(|path| (name(path), std::fs::read_to_string(path).unwrap())).collect()
}

/// The example for the problem `number`.
fn example(number: u32) -> Format {
    let prefix = format!("{number}-");
    format(&sources().into_iter().find(|(name, _)| name.starts_with(&prefix)).unwrap().1)
}

fn examples() -> Vec<(String, Format)> {
    sources().into_iter().map(|(name, source)| (name, format(&source))).collect()
}

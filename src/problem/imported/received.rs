//! The problems that `listen` has stored. They form a library, which is asked after all the others.

use std::path::PathBuf;

use banrye_base::{
    error::{Error, Result},
    home,
    home::Home,
    messages::msg,
    text,
};
use banrye_run::program::Source;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{Imported, id_of_url};
use crate::problem::{folder, library::Library, metadata::Metadata, samples};

/// The library of received problems, once there are any.
pub fn library(home: &Home) -> Option<Library> {
    Some(root(home)).filter(|root| root.is_dir()).map(|root| Library::at(&root))
}

fn root(home: &Home) -> PathBuf {
    home.data().join("received")
}

/// Stores `problem` in the place of any earlier copy, and gives its id. Only the id, which is safe as
/// a relative path, goes into one.
pub fn store(home: &Home, problem: &Imported) -> Result<String> {
    let unusable =
        || Error::bad_input(msg!("listen-no-address", url = text::glimpse(&problem.url)));
    let library = Library::at(&root(home));
    let mut id = problem.id().ok_or_else(unusable)?;
    // A page with several problems sends them in one batch, and may give all of them its own address.
    let earlier = Metadata::load(&library.place_of(&id).join(folder::METADATA)).unwrap_or_default();
    if earlier.batch.is_some()
        && earlier.batch.as_deref() == problem.batch()
        && earlier.title != Some(title(problem))
    {
        id = format!("{id}-{}", problem.name_on_its_page());
    }
    home::replace_folder(&library.place_of(&id), files(problem))?;
    Ok(id)
}

fn title(problem: &Imported) -> String {
    problem.name.replace(char::is_control, " ")
}

/// The names and the texts of the files in a problem's folder.
fn files(problem: &Imported) -> Vec<(String, String)> {
    let limits = problem.limits();
    // YAML reads JSON, whose strings can hold any title.
    let metadata = json!({
        "title": title(problem),
        "externalLink": problem.url.replace(char::is_control, " "),
        "timeLimitMs": limits.time.as_millis() as u64,
        "memoryLimitMb": limits.megabytes,
        "interactive": problem.is_interactive(),
        "tolerance": problem.tolerance(),
        "imported": true,
        "batch": problem.batch(),
        "namedFiles": problem.named_files(),
    });
    let mut files = vec![(folder::METADATA.to_owned(), format!("{metadata:#}\n"))];
    for (sample, number) in problem.tests.iter().zip(1..) {
        for (text, ending) in [(&sample.input, "in"), (&sample.output, "out")] {
            let text = text::with_final_newline(samples::clean(&text::decode(text.as_bytes())));
            // A page that shows no answer must not make every output wrong.
            if ending == "in" || !text.trim().is_empty() {
                files.push((format!("sample_{number}.{ending}"), text));
            }
        }
    }
    files
}

/// The id of the one received problem whose address is in `solution`'s text, or after whose title or
/// id its file is named. A name yields to the Baekjoon `number` that the file's folder or text gives.
pub fn problem_of(home: &Home, solution: &Source, number: Option<u32>) -> Option<String> {
    let library = library(home)?;
    let words = solution.text.split(|it: char| it.is_whitespace() || "\"'<>()".contains(it));
    let linked = words.filter_map(|word| id_of_url(&word[word.find("http")?..]));
    let linked = linked.filter(|id| id.contains('/') && library.folder(id).is_some());
    let named = || {
        let stem = letters(&solution.path.file_stem()?.to_string_lossy());
        // In `1783A.py` the number is the contest's.
        let is_in_the_name = |number: u32| {
            stem.starts_with(&number.to_string()) && !solution.text.contains("acmicpc.net")
        };
        let is_telling =
            stem.contains(char::is_alphabetic) && !["main", "solution"].contains(&&*stem);
        (is_telling && number.is_none_or(is_in_the_name)).then_some(())?;
        let is_named_so = |id: &String| {
            let name = id.split_once('/').map(|(_, name)| name.to_owned());
            let metadata = Metadata::load(&library.place_of(id).join(folder::METADATA));
            let title = metadata.ok().and_then(|metadata| metadata.title);
            name.into_iter().chain(title).any(|name| letters(&name) == stem)
        };
        the_only(library.problems().into_iter().filter(is_named_so))
    };
    the_only(linked).or_else(named)
}

/// Editors and people punctuate a title in many ways.
fn letters(name: &str) -> String {
    name.nfc()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

fn the_only(mut ids: impl Iterator<Item = String>) -> Option<String> {
    ids.next().filter(|first| ids.all(|other| other == *first))
}

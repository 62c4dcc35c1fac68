//! The problems that `listen` has stored. They form a library, which is asked after all the others.

use std::path::{Path, PathBuf};
use std::{fs, io};

use banrye_base::error::{Error, Result};
use banrye_base::home::Home;
use banrye_base::messages::msg;
use banrye_base::{home, text};
use banrye_run::program::Source;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::{Imported, id_of_url};
use crate::problem::library::Library;
use crate::problem::metadata::Metadata;
use crate::problem::{folder, samples};

/// The library of received problems, once there are any.
pub fn library(home: &Home) -> Option<Library> {
    Some(root(home)).filter(|root| root.is_dir()).map(|root| Library::at(&root))
}

fn root(home: &Home) -> PathBuf {
    home.data().join("received")
}

/// Stores `problem` in the place of any earlier copy, and gives its id. Only the id, which comes from
/// the address, goes into a path.
pub fn store(home: &Home, problem: &Imported) -> Result<String> {
    let unusable =
        || Error::bad_input(msg!("listen-no-address", url = text::glimpse(&problem.url)));
    let id = problem.id().ok_or_else(unusable)?;
    let target = Library::at(&root(home)).place_of(&id);
    write(problem, &target).map_err(|cause| Error::writing(&target, &cause))?;
    Ok(id)
}

/// Writes a hidden folder and then renames it, so that a check never meets half a problem.
fn write(problem: &Imported, target: &Path) -> io::Result<()> {
    let parent = target.parent().expect("a problem's folder is inside its library");
    fs::create_dir_all(parent)?;
    let draft = tempfile::Builder::new().prefix(".").tempdir_in(parent)?;
    let (new, old) = (draft.path().join("new"), draft.path().join("old"));
    fs::create_dir(&new)?;
    let limits = problem.limits();
    // YAML reads JSON, whose strings can hold any title.
    let metadata = json!({
        "title": problem.name.replace(char::is_control, " "),
        "externalLink": problem.url.replace(char::is_control, " "),
        "timeLimitMs": limits.time.as_millis() as u64,
        "memoryLimitMb": limits.megabytes,
        "interactive": problem.is_interactive(),
        "tolerance": problem.tolerance(),
        "imported": true,
    });
    fs::write(new.join(folder::METADATA), format!("{metadata:#}\n"))?;
    for (sample, number) in problem.tests.iter().zip(1..) {
        for (text, ending) in [(&sample.input, "in"), (&sample.output, "out")] {
            let text = text::with_final_newline(samples::clean(&text::decode(text.as_bytes())));
            // A page that shows no answer must not make every output wrong.
            if ending == "in" || !text.trim().is_empty() {
                fs::write(new.join(format!("sample_{number}.{ending}")), text)?;
            }
        }
    }
    if target.exists() {
        home::patiently(|| fs::rename(target, &old))?;
    }
    home::patiently(|| fs::rename(&new, target))
}

/// The id of the one received problem whose address is in `solution`'s text, or after whose title or
/// id its file is named. A name of digits alone is left to mean a Baekjoon number.
pub fn problem_of(home: &Home, solution: &Source) -> Option<String> {
    let library = library(home)?;
    let words = solution.text.split(|it: char| it.is_whitespace() || "\"'<>()".contains(it));
    let linked = words.filter_map(|word| id_of_url(&word[word.find("http")?..]));
    let linked = linked.filter(|id| id.contains('/') && library.folder(id).is_some());
    let named = || {
        let stem = letters(&solution.path.file_stem()?.to_string_lossy());
        stem.contains(char::is_alphabetic).then_some(())?;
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

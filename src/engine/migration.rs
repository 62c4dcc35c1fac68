//! Brings saved cases from format version 1 into the present layout.

use std::{fs, path::Path};

use banrye_base::{error::Result, home::Home, text};
use banrye_format::infer;
use banrye_run::program::Executor;

use crate::{
    cases::Generators,
    judge::OwnInputs,
    problem::{samples, saved::SavedCases},
};

/// Version 1 kept the cases of a problem that is made of flags under the `solution`'s file alone,
/// which may since have served for another problem. Those that fit this one move to its `own` folder.
/// The others move to a folder from which only a validator can take them.
pub fn sort_cases_saved_by_file(
    home: &Home,
    solution: &Path,
    own: &SavedCases,
    generators: &Generators,
    executor: &mut dyn Executor,
) -> Result<()> {
    let (old, validator) = (SavedCases::for_path(home, solution), &generators.rules.validator);
    let others = old.folder().with_added_extension("other");
    for pair in samples::pairs(old.folder()) {
        let Ok(input) = text::read(&pair.input, text::INPUT_LIMIT) else { continue };
        let fits = if validator.can_validate(executor)? {
            validator.validate_pasted(&input, executor)?.is_ok()
        } else {
            infer::resembles(&input, &generators.examples(executor)?)
        };
        let folder = if fits { own.folder() } else { &others };
        let moves: Vec<_> = (pair.answer.into_iter().chain([pair.input]))
            .map(|file| (folder.join(file.file_name().unwrap_or_default()), file))
            .collect();
        // Whatever cannot be moved without loss stays where it is.
        if moves.iter().all(|(target, _)| !target.exists()) && fs::create_dir_all(folder).is_ok() {
            let _ = moves.iter().try_for_each(|(target, file)| fs::rename(file, target));
        }
    }
    let _ = fs::remove_dir(old.folder());
    Ok(())
}

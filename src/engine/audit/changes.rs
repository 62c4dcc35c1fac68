//! Which files have changed since a git revision.

use std::{collections::HashSet, path::Path, process::Command};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
};

use crate::problem::repository::portable;

/// The files under `root` that differ from `revision` or are new, committed or not.
pub fn since(revision: &str, root: &Path) -> Result<HashSet<String>> {
    let list = |arguments: &[&str]| {
        let output = Command::new("git").arg("-C").arg(root).args(arguments).output();
        let output = output
            .map_err(|cause| Error::cannot_judge(msg!("git-does-not-start", cause = &cause)))?;
        if !output.status.success() {
            let diagnostic = Diagnostic::new(msg!("changes-unknown", revision = revision))
                .help(msg!("changes-unknown-help"));
            let words = String::from_utf8_lossy(&output.stderr);
            return Err(Error::BadInput(
                diagnostic.detail(words.lines().next().unwrap_or_default()),
            ));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let new = list(&["ls-files", "-z", "--others", "--exclude-standard"])?;
    let changed = list(&[
        "diff",
        "-z",
        "--name-only",
        "--no-renames",
        "--relative",
        "--end-of-options",
        revision,
        "--",
    ])?;
    Ok((changed + &new).split_terminator('\0').map(|name| portable(Path::new(name))).collect())
}

//! Fetches a library with the user's own git. Nothing else in banrye uses the network.

use std::{
    io,
    path::Path,
    process::{Command, Stdio},
};

use banrye_base::{
    error::{Error, Result},
    interrupt,
    messages::{Diagnostic, msg},
};

/// Whether `source` is written as git writes remotes: `scheme://…` or `user@host:…`.
pub fn is_url(source: &str) -> bool {
    source.contains("://") || source.split_once(':').is_some_and(|(host, _)| host.contains('@'))
}

/// Clones the newest commit into the empty folder `target`. Git shows its own progress.
pub fn clone(url: &str, target: &Path) -> Result<()> {
    // Tests must reach solutions byte for byte, whatever the user's git does to line ends.
    let options = [
        "clone",
        "--depth=1",
        "--no-tags",
        "--progress",
        "--config=core.autocrlf=false",
        "--",
        url,
    ];
    output(Command::new("git").args(options).arg(target), url).map(drop)
}

/// Whether the clone in `folder` is at the remote's newest commit.
pub fn is_current(url: &str, folder: &Path) -> Result<bool> {
    let remote = output(Command::new("git").args(["ls-remote", "--", url, "HEAD"]), url)?;
    let local = Command::new("git")
        .arg("--git-dir")
        .arg(folder.join(".git"))
        .args(["rev-parse", "HEAD"])
        .output();
    Ok(local
        .is_ok_and(|local| local.status.success() && remote.starts_with(local.stdout.trim_ascii())))
}

fn output(git: &mut Command, url: &str) -> Result<Vec<u8>> {
    match git.stdin(Stdio::inherit()).stderr(Stdio::inherit()).output() {
        _ if interrupt::requested() => Err(Error::Interrupted),
        Ok(output) if output.status.success() => Ok(output.stdout),
        Ok(_) => Err(Error::bad_input(msg!("fetch-failed", url = url))),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Err(Error::CannotJudge(
            Diagnostic::new(msg!("git-missing")).help(msg!("git-missing-help")),
        )),
        Err(cause) => Err(Error::cannot_judge(msg!("git-does-not-start", cause = &cause))),
    }
}

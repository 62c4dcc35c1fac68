//! Loads a page in headless Chromium.

use std::{path::Path, process::Command};

use crate::support::Reply;

/// The document at `page#fragment`, once it has loaded and its scripts have run.
pub fn dom(page: &Path, fragment: &str) -> String {
    let profile = tempfile::tempdir().unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--no-first-run",
        "--dump-dom",
        "--host-resolver-rules=MAP * ~NOTFOUND",
    ]);
    chromium.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
    ]);
    // Chromium refuses to start its sandbox as root.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
        chromium.arg("--no-sandbox");
    }
    chromium.arg(format!("--user-data-dir={}", profile.path().display()));
    Reply::of(chromium.arg(format!("file://{}#{fragment}", page.display()))).ended(0).to_owned()
}

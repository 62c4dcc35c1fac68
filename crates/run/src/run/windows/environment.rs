//! The variables that a program starts with.

use std::{
    collections::BTreeMap,
    env,
    ffi::{OsStr, OsString},
    io,
    path::Path,
};

use super::wide;
use crate::run::job::Trust;

/// What Windows' own libraries and the runtimes need in order to start. `PATH` is also where a
/// program that is not linked statically finds its toolchain's DLLs.
const KEPT: [&str; 11] = [
    "COMSPEC",
    "LOCALAPPDATA",
    "NUMBER_OF_PROCESSORS",
    "OS",
    "PATH",
    "PATHEXT",
    "PROCESSOR_ARCHITECTURE",
    "PROGRAMDATA",
    "SYSTEMDRIVE",
    "SYSTEMROOT",
    "WINDIR",
];

/// Names are kept in upper case: Windows ignores their case, and wants them sorted so.
#[derive(Clone, Debug, Default)]
pub struct Environment(BTreeMap<OsString, OsString>);

impl Environment {
    /// The variables that a job's own are added to.
    pub fn base(trust: &Trust, temporary: &Path) -> Self {
        let mut base = Self::default();
        env::vars_os().for_each(|(name, value)| base.set(name, value));
        if !matches!(trust, Trust::Probe(_)) {
            base.0.retain(|name, _| KEPT.iter().any(|kept| name == kept));
            base.set("USERPROFILE", temporary);
        }
        base.set("TEMP", temporary);
        base.set("TMP", temporary);
        base
    }

    pub fn set(&mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) {
        self.0.insert(name.as_ref().to_ascii_uppercase(), value.as_ref().to_owned());
    }

    /// Puts `folder` first on the path. A compiler's passes load DLLs from beside its driver, and
    /// Git and Anaconda put others of the same names on the path.
    pub fn look_first_in(&mut self, folder: &Path) {
        let path = self.0.entry("PATH".into()).or_default();
        *path = [folder.as_os_str(), path].join(OsStr::new(";"));
    }

    /// As a new process takes it.
    pub fn block(&self) -> io::Result<Vec<u16>> {
        let mut block = Vec::new();
        for (name, value) in &self.0 {
            block.extend(wide([name.as_os_str(), value].join(OsStr::new("=")))?);
        }
        block.push(0);
        Ok(block)
    }
}

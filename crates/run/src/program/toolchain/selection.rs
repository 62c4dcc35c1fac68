//! All that version managers go by when their shims choose a version.

use std::{
    env,
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::Stamp;

/// The variables that matter are `PATH` and those whose names begin so.
const VARIABLES: [&str; 16] = [
    "ASDF_",
    "CONDA_PREFIX",
    "DEVELOPER_DIR",
    "FNM_DIR",
    "GOENV_",
    "GOROOT",
    "JAVA_HOME",
    "JENV_",
    "KOTLIN_HOME",
    "MISE_",
    "NODENV_",
    "PY_PYTHON",
    "PYENV_",
    "RUSTUP_",
    "VIRTUAL_ENV",
    "VOLTA_",
];

/// Files that choose a version for their folder and those below it.
const LOCAL_FILES: [&str; 10] = [
    ".go-version",
    ".java-version",
    ".mise.toml",
    ".node-version",
    ".nvmrc",
    ".python-version",
    ".tool-versions",
    "mise.toml",
    "rust-toolchain",
    "rust-toolchain.toml",
];

/// Files that choose one everywhere else: the variable that moves their folder, that folder's
/// usual place in the user's home, and the file.
const GLOBAL_FILES: [(&str, &str, &str); 8] = [
    ("ASDF_CONFIG_DIR", "", ".tool-versions"),
    ("GOENV_ROOT", ".goenv", "version"),
    ("JENV_ROOT", ".jenv", "version"),
    ("MISE_CONFIG_DIR", ".config/mise", "config.toml"),
    ("NODENV_ROOT", ".nodenv", "version"),
    ("PYENV_ROOT", ".pyenv", "version"),
    ("RUSTUP_HOME", ".rustup", "settings.toml"),
    ("VOLTA_HOME", ".volta", "tools/user/platform.json"),
];

#[derive(Serialize)]
pub struct Selection {
    variables: Vec<String>,
    local: Vec<Stamp>,
    global: Vec<Stamp>,
    #[serde(skip)]
    folder: PathBuf,
}

impl Selection {
    /// As it stands in the current folder.
    pub fn here() -> Self {
        let mut variables: Vec<_> = env::vars_os()
            .map(|(name, value)| {
                format!("{}={}", name.display().to_string().to_uppercase(), value.display())
            })
            .filter(|line| {
                line.starts_with("PATH=") || VARIABLES.iter().any(|name| line.starts_with(name))
            })
            .collect();
        variables.sort();
        let folder = env::current_dir().unwrap_or_default();
        let local = folder.ancestors().flat_map(|folder| LOCAL_FILES.map(|name| folder.join(name)));
        let home = env::home_dir().unwrap_or_default();
        let global = GLOBAL_FILES.map(|(variable, usual, name)| {
            env::var_os(variable).map_or_else(|| home.join(usual), PathBuf::from).join(name)
        });
        Self {
            variables,
            local: local.filter_map(|file| Stamp::of(&file)).collect(),
            global: global.iter().filter_map(|file| Stamp::of(file)).collect(),
            folder,
        }
    }

    /// The current folder, if it asks for a version of anything.
    pub fn folder(&self) -> Option<&Path> {
        (!self.local.is_empty()).then_some(&self.folder)
    }
}

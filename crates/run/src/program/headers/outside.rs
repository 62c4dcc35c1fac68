//! Headers that are neither ours nor the compiler's, and so may change between two builds.

use std::{env, ffi::OsString, fs};

use banrye_base::error::Result;

use super::supply;
use crate::program::{build, build::Build, cache, language::Family, lexer, lexer::Kind};

/// How the flags begin that lead a compiler to more headers.
const FLAGS: [&str; 5] = ["-I", "-i", "--include", "-Wp,", "@"];
const VARIABLES: [&str; 3] = ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"];

/// A digest of `text` with every header that it includes, if any may be from outside.
pub fn digest(build: &Build, text: &str) -> Result<Option<String>> {
    const EXPANDED: &str = "expanded.txt";
    if !matches!(build.row.family, Family::C | Family::Cpp) || !may_reach_outside(build, text) {
        return Ok(None);
    }
    build.cache.in_workspace(|folder| {
        let file = &build.prepared.file;
        build.supply_companions(folder)?;
        build::write(&folder.join(file), text)?;
        let includes = supply(build, folder)?;
        let workshop = build.workshop(folder)?;
        let mut refusals = Vec::new();
        for standard in build.standards() {
            let command = build.command(file, EXPANDED, standard, build.flags());
            match workshop.compile(&[command, includes.clone(), vec!["-E".into()]].concat())? {
                Ok(()) => {
                    return Ok(fs::read(folder.join(EXPANDED)).ok().as_deref().map(cache::digest));
                }
                Err(refusal) => refusals.push(refusal),
            }
        }
        Ok(Some(cache::key(&refusals)))
    })
}

fn may_reach_outside(build: &Build, text: &str) -> bool {
    let leads_outside =
        |word: &OsString| FLAGS.iter().any(|flag| word.to_string_lossy().starts_with(flag));
    let names_a_path = |directive: &str| {
        let name = directive.split(['"', '<']).nth(1).unwrap_or_default();
        directive.contains("include") && (name.starts_with('/') || name.contains(':'))
    };
    let tokens = || lexer::tokens(text, build.row.family);
    build.command("", "", "", build.flags()).iter().any(leads_outside)
        || VARIABLES.iter().any(|name| env::var_os(name).is_some_and(|value| !value.is_empty()))
        || tokens().iter().any(|token| token.kind == Kind::Directive && names_a_path(token.text))
}

//! The headers that C++ sources expect, and precompiled forms of them.

pub mod outside;
mod split;

use std::{env, ffi::OsString, path::Path, thread};

use banrye_base::error::Result;

use super::{
    build::{self, Build, Mode, REFUSAL},
    cache::Entry,
    compiler::Workshop,
    language::Family,
    lexer::{self, Kind},
};

const EVERYTHING: &str = "bits/stdc++.h";
const INCLUDE_EVERYTHING: &str = "#include <bits/stdc++.h>\n";
const TESTLIB: &str = "testlib.h";
const PRELUDE: &str = "prelude.h";
const OBJECT: &str = "testlib.o";

/// Precompiling `bits/stdc++.h` costs about what it saves in this many builds, so waiting for as
/// many is never worse than twice the best choice.
const BUILDS_TO_BREAK_EVEN: u64 = 4;

/// Writes the headers that the compiler lacks, and returns the flags that lead to them.
pub fn supply(build: &Build, folder: &Path) -> Result<Vec<OsString>> {
    let mut flags = Vec::new();
    if let Some(testlib) = &build.testlib {
        build::write(&folder.join("library").join(TESTLIB), testlib)?;
        flags.push("-Ilibrary".into());
    }
    if build.row.family == Family::Cpp && !build.toolchain.is_gcc() {
        build::write(&folder.join("missing").join(EVERYTHING), include_str!("stdc++.h"))?;
        flags.push("-idiraftermissing".into());
    }
    if folder.join(super::companions::ATCODER).is_dir() {
        flags.push("-idirafter.".into());
    }
    if let Some(prelude) = &build.prepared.prelude {
        build::write(&folder.join(PRELUDE), prelude)?;
        flags.extend(["-include", PRELUDE].map(Into::into));
    }
    Ok(flags)
}

/// Builds as the `plain` command does, with what is precompiled. `None` if nothing suits the source.
pub fn try_shortcut(
    build: &Build,
    standard: &str,
    plain: &[OsString],
    workshop: &Workshop,
) -> Result<Option<Result<(), String>>> {
    if build.row.family != Family::Cpp || build.mode == Mode::Trace || !build.toolchain.is_gcc() {
        return Ok(None);
    }
    let attempt = |parts: Result<Precompiled>| {
        let Some((header, object)) = build::optional(parts)?.flatten() else { return Ok(None) };
        // GCC takes `NAME.gch` for `NAME` if it finds that first, and it was made with these flags.
        let mut command = vec![plain[0].clone(), "-I".into(), header.path().into()];
        // The object comes first, so that its globals are made before the source's and outlive them.
        command.extend(object.iter().map(|object| object.path().join(OBJECT).into()));
        command.extend_from_slice(&plain[1..]);
        build::optional(workshop.compile(&command))
    };
    match (&leading_includes(&build.prepared.text)[..], &build.testlib) {
        ([EVERYTHING, ..], _) => attempt(everything(build, standard)),
        ([TESTLIB, others @ ..], Some(text)) if build.mode == Mode::Quick => {
            let both = format!("{text}\n{INCLUDE_EVERYTHING}");
            let has_both = others.first() == Some(&EVERYTHING) && pays(build, standard, &both)?;
            let sequel = if has_both { INCLUDE_EVERYTHING } else { "" };
            match attempt(in_halves(build, standard, text, sequel))? {
                Some(Ok(())) => Ok(Some(Ok(()))),
                _ => attempt(whole(build, standard, TESTLIB, text)),
            }
        }
        _ => Ok(None),
    }
}

/// A precompiled header, and the object file that defines what it only declares.
type Precompiled = Option<(Entry, Option<Entry>)>;

fn everything(build: &Build, standard: &str) -> Result<Precompiled> {
    if !pays(build, standard, INCLUDE_EVERYTHING)? {
        return Ok(None);
    }
    whole(build, standard, EVERYTHING, INCLUDE_EVERYTHING)
}

/// Counts one more build that could have used `text` precompiled, and says whether there have been enough.
fn pays(build: &Build, standard: &str, text: &str) -> Result<bool> {
    let key = key(build, standard, text)?;
    Ok(build.cache.find("headers", &key).is_some()
        || build.row.is_for_edits
        || build.cache.tally(&key) > BUILDS_TO_BREAK_EVEN)
}

fn key(build: &Build, standard: &str, text: &str) -> Result<String> {
    Ok(build.key((standard, text, outside::digest(build, text)?)))
}

fn whole(build: &Build, standard: &str, name: &str, text: &str) -> Result<Precompiled> {
    Ok(precompile(build, standard, name, text)?.map(|header| (header, None)))
}

/// The `sequel` is precompiled after the declarations.
fn in_halves(build: &Build, standard: &str, text: &str, sequel: &str) -> Result<Precompiled> {
    // Not every system's linker makes globals in the order of its arguments.
    let Some(halves) = split::split(text).filter(|_| env::consts::OS == "linux") else {
        return Ok(None);
    };
    let (header, object) = thread::scope(|scope| {
        let definitions = ("whole.cpp", halves.definitions.as_str());
        let object = scope.spawn(move || compile(build, "objects", standard, definitions, OBJECT));
        let declarations = format!("{}\n{sequel}", halves.declarations);
        let header = precompile(build, standard, TESTLIB, &declarations);
        (header, object.join().expect("compiling does not panic"))
    });
    Ok(header?.zip(object?).map(|(header, object)| (header, Some(object))))
}

fn precompile(build: &Build, standard: &str, name: &str, text: &str) -> Result<Option<Entry>> {
    compile(build, "headers", standard, ("whole.h", text), &format!("{name}.gch"))
}

/// The entry in which a file of this name and text is compiled to `output`, unless it was refused.
pub fn compile(
    build: &Build,
    area: &str,
    standard: &str,
    (name, text): (&str, &str),
    output: &str,
) -> Result<Option<Entry>> {
    let entry = build.make(area, &key(build, standard, text)?, |workshop| {
        build::write(&workshop.folder.join(name), text)?;
        // This makes the folder that the output goes in.
        build::write(&workshop.folder.join(output), "")?;
        let mut command = build.command(name, output, standard, build.flags());
        command.push("-c".into());
        workshop
            .compile(&command)?
            .or_else(|refusal| build::write(&workshop.folder.join(REFUSAL), &refusal))
    })?;
    Ok(Some(entry).filter(|entry| !entry.path().join(REFUSAL).exists()))
}

/// The headers that the source includes before any code. Macros may come first: GCC passes over a
/// precompiled header whose meaning they would change.
fn leading_includes(text: &str) -> Vec<&str> {
    let tokens = lexer::tokens(text, Family::Cpp);
    let directives = tokens.iter().take_while(|token| token.kind == Kind::Directive);
    directives
        .map(|token| token.text[1..].trim())
        .skip_while(|directive| directive.starts_with("define"))
        .map_while(|directive| {
            Some(directive.strip_prefix("include")?.trim().trim_matches(['"', '<', '>']))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::leading_includes;

    #[test]
    fn only_macros_may_come_before_the_headers_that_are_precompiled() {
        let both = "// A comment\n#define FAST 1\n#include \"a.h\"\n# include<b>\n";
        assert_eq!(leading_includes(both), ["a.h", "b"]);
        assert_eq!(leading_includes("#include <a>\n#define X\n#include <b>\n"), ["a"]);
        for before in ["#pragma GCC optimize(\"O3\")", "int x;", "#ifdef X"] {
            assert!(leading_includes(&format!("{before}\n#include <a>\n")).is_empty());
        }
    }
}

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
    let mut flags = Vec::from_iter(build.source.grader.supply(folder)?);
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
    match (Opening::of(&build.prepared.text), &build.testlib) {
        (Opening::Everything, _) => attempt(everything(build, standard)),
        (Opening::Testlib { then_everything }, Some(text)) if build.mode == Mode::Quick => {
            let both = format!("{text}\n{INCLUDE_EVERYTHING}");
            let has_both = then_everything && breaks_even(build, &key(build, standard, &both)?);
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
    let key = key(build, standard, INCLUDE_EVERYTHING)?;
    if build.cache.find("headers", &key).is_none() && !breaks_even(build, &key) {
        return Ok(None);
    }
    whole(build, standard, EVERYTHING, INCLUDE_EVERYTHING)
}

/// Counts one more build that could have used the header with this `key`, and says if there are enough.
fn breaks_even(build: &Build, key: &str) -> bool {
    build.row.is_for_edits || build.cache.tally(key) > BUILDS_TO_BREAK_EVEN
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

/// What a source includes before any code, so that nothing can change its meaning.
#[derive(Debug, PartialEq)]
enum Opening {
    /// Macros may come first, since GCC passes over a precompiled header that they would change.
    Everything,
    Testlib {
        then_everything: bool,
    },
    Other,
}

impl Opening {
    fn of(text: &str) -> Self {
        let tokens = lexer::tokens(text, Family::Cpp);
        let directives = tokens.iter().take_while(|token| token.kind == Kind::Directive);
        let directives: Vec<_> = directives.map(|token| token.text[1..].trim()).collect();
        let header = |place: usize| {
            Some(
                directives
                    .get(place)?
                    .strip_prefix("include")?
                    .trim()
                    .trim_matches(['"', '<', '>']),
            )
        };
        let macros = directives.iter().take_while(|it| it.starts_with("define")).count();
        match header(macros) {
            Some(EVERYTHING) => Self::Everything,
            Some(TESTLIB) if macros == 0 => {
                Self::Testlib { then_everything: header(1) == Some(EVERYTHING) }
            }
            _ => Self::Other,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn macros_may_come_before_the_standard_library_and_nothing_before_testlib() {
        let opening = |before: &str| Opening::of(&format!("{before}\n{INCLUDE_EVERYTHING}"));
        assert_eq!(opening("// A comment\n#define FAST 1"), Opening::Everything);
        assert_eq!(opening("# include\"testlib.h\""), Opening::Testlib { then_everything: true });
        for before in
            ["#pragma GCC optimize(3)", "int x;", "#ifdef X", "#define X\n#include \"testlib.h\""]
        {
            assert_eq!(opening(before), Opening::Other, "{before}");
        }
    }
}

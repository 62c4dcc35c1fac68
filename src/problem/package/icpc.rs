//! The problem package format of the ICPC and of Kattis: its legacy version, and the current one.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::Result,
    messages::msg,
    note::{Note, NoteKind},
    verdict::ErrorBounds,
};
use banrye_run::program::Convention;
use serde_json::Value;

use super::{
    Label, Labelled, Package,
    constants::{Constants, spelled},
    files::{Files, Headers, fault, malformed, unsupported},
    graders::Graders,
};
use crate::problem::{Comparison, Part, Spec, Test};

pub const METADATA: &str = "problem.yaml";
const USUAL_MEGABYTES: u64 = 2048;
/// The time limit until the accepted solutions have been timed.
const GENEROUS_SECONDS: f64 = 20.0;
/// Groups of tests nest, but not this deep unless links go round in a circle.
const DEEPEST: usize = 8;

/// What a group of tests passes to the validators. A group inherits what it does not set.
#[derive(Clone, Default)]
struct Flags {
    input: Value,
    output: Value,
}

pub fn load(files: &Files, spec: &mut Spec, package: &mut Package) -> Result<()> {
    let path = files.root.join(METADATA);
    let metadata = yaml(&path, &files.text(METADATA)?)?;
    let kinds = [words(&metadata["type"]), words(&metadata["validation"])].concat();
    let is = |kind: &str| kinds.iter().any(|it| it == kind);
    if let Some(kind) = ["multi-pass", "submit-answer"].into_iter().find(|kind| is(kind)) {
        return Err(unsupported(&path, kind));
    }
    let constants = Constants::new(&metadata["constants"]);
    package.graders = Graders::load(files, &constants)?;
    let name = &metadata["name"];
    let title = [name, &name["ko"], &name["en"]].into_iter().find_map(Value::as_str);
    spec.title = title.map(|title| msg!("verbatim", text = title));
    let is_legacy =
        metadata["problem_format_version"].as_str().is_none_or(|it| it.starts_with("legacy"));
    read_limits(files, &metadata["limits"], is_legacy, spec, package)?;

    let mut tests = Vec::new();
    gather(files, &constants, &files.root.join("data"), Flags::default(), 0, &mut tests)?;
    // The last group has the fewest constraints, so new inputs are held to its flags.
    let flags = tests.last().map(|(_, flags)| flags.clone()).unwrap_or_default();
    let others = tests.extract_if(.., |(_, own)| own.output != flags.output).count();
    spec.notes.extend(
        (others > 0)
            .then(|| Note::new(NoteKind::UnusableFile, msg!("note-other-flags", count = others))),
    );
    spec.tests = tests.into_iter().map(|(test, _)| test).collect();

    let helper = |path: &Path, arguments: Vec<String>| {
        Ok(Part {
            convention: Convention::Icpc,
            arguments,
            ..files.part(constants.fill_program(files.program(path, &Headers::default())?))
        })
    };
    let validators =
        [files.entries("input_validators")?, files.entries("input_format_validators")?].concat();
    spec.validate_by(
        validators.iter().map(|path| helper(path, flags_for(&flags.input, path))).collect(),
    );
    let output_flags =
        |path| [words(&metadata["validator_flags"]), flags_for(&flags.output, path)].concat();
    match output_validator(files, !is_legacy || is("custom"))? {
        Some(path) if is("interactive") => {
            spec.interactor = Some(helper(&path, output_flags(&path))?)
        }
        Some(path) => {
            spec.comparison = Comparison::Checker(Box::new(helper(&path, output_flags(&path))?))
        }
        None if is("custom") || is("interactive") => {
            return Err(fault(&path, msg!("package-lacks-validator")));
        }
        None => compare_by_default(&output_flags(&path), spec)
            .ok_or_else(|| fault(&path, msg!("package-flags")))?,
    }

    for (folder, label) in [
        ("accepted", Label::RIGHT),
        ("wrong_answer", Label::wrong(&[&Label::WRONG_OUTPUT])),
        ("time_limit_exceeded", Label::wrong_in_any_way()),
        ("run_time_error", Label::wrong_in_any_way()),
        ("rejected", Label::wrong_in_any_way()),
    ] {
        for path in files.entries(Path::new("submissions").join(folder))? {
            let source = files.solution(&path, &Headers::default(), &package.graders);
            let source = source.map(|source| constants.fill_program(source));
            package.solutions.push(Labelled { path, label: label.clone(), source });
        }
    }
    Ok(())
}

fn yaml(path: &Path, text: &str) -> Result<Value> {
    match serde_saphyr::from_str::<Option<Value>>(text) {
        Ok(None) => Ok(Value::Null),
        Ok(Some(value @ (Value::Object(_) | Value::Null))) => Ok(value),
        Ok(Some(_)) => Err(fault(path, msg!("package-no-keys"))),
        Err(cause) => Err(malformed(path, cause)),
    }
}

/// The words of a string, or the items of a list.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Array(items) => items.iter().map(spelled).collect(),
        Value::Number(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

/// Flags may be given for all validators, or by a validator's name.
fn flags_for(flags: &Value, validator: &Path) -> Vec<String> {
    let name = validator.file_stem().unwrap_or_default().to_string_lossy();
    match flags {
        Value::Object(_) if flags["name"] == *name => words(&flags["flags"]),
        Value::Object(_) => words(&flags[&*name]),
        _ => words(flags),
    }
}

fn read_limits(
    files: &Files,
    limits: &Value,
    is_legacy: bool,
    spec: &mut Spec,
    package: &mut Package,
) -> Result<()> {
    let path = files.root.join(METADATA);
    let number = |value: &Value| match value {
        Value::Null => Ok(None),
        value => value.as_f64().map(Some).ok_or_else(|| fault(&path, msg!("package-limits"))),
    };
    // DOMjudge keeps the limit in a file of its own.
    let in_ini = |text: String| {
        text.lines().find_map(|it| {
            it.strip_prefix("timelimit")?.trim_matches([' ', '=', '\'', '"']).parse().ok()
        })
    };
    let beside = files.text(".timelimit").ok().and_then(|it| it.trim().parse().ok());
    let seconds = number(&limits["time_limit"])?
        .or(beside)
        .or_else(|| in_ini(files.text("domjudge-problem.ini").ok()?));
    let multiplier = number(&limits["time_multiplier"])?
        .or(number(&limits["time_multipliers"]["ac_to_time_limit"])?);
    package.time_multiplier =
        seconds.is_none().then(|| multiplier.unwrap_or(if is_legacy { 5.0 } else { 2.0 }));
    let megabytes = number(&limits["memory"])?.map_or(USUAL_MEGABYTES, |it| it as u64);
    spec.limits = super::limits(seconds.unwrap_or(GENEROUS_SECONDS), megabytes, &path)?;
    Ok(())
}

fn gather(
    files: &Files,
    constants: &Constants,
    folder: &Path,
    mut flags: Flags,
    depth: usize,
    tests: &mut Vec<(Test, Flags)>,
) -> Result<()> {
    for path in ["testdata.yaml", "test_group.yaml"]
        .map(|name| folder.join(name))
        .iter()
        .filter(|it| it.is_file())
    {
        let settings = yaml(path, &constants.fill(&files.text(path)?))?;
        let setting =
            |names: [&str; 2]| names.into_iter().find_map(|name| settings.get(name)).cloned();
        flags.input =
            setting(["input_validator_flags", "input_validator_args"]).unwrap_or(flags.input);
        flags.output =
            setting(["output_validator_flags", "output_validator_args"]).unwrap_or(flags.output);
    }
    for path in files.entries(folder)? {
        let is_a_group = if depth == 0 {
            path.ends_with("sample") || path.ends_with("secret")
        } else {
            depth < DEEPEST
        };
        if path.is_dir() && is_a_group {
            gather(files, constants, &path, flags.clone(), depth + 1, tests)?;
        } else if depth > 0 && path.extension().is_some_and(|it| it == "in") {
            // Groups share tests by links.
            let test = files.test(&path, &path.with_extension("ans"))?;
            tests.retain(|(other, _)| test.answer.is_none() || other.answer != test.answer);
            tests.push((test, flags.clone()));
        }
    }
    Ok(())
}

/// The current format has one program in `output_validator`, and the legacy one a folder of them.
fn output_validator(files: &Files, is_legacy_one_used: bool) -> Result<Option<PathBuf>> {
    let (current, legacy) =
        (files.entries("output_validator")?, files.entries("output_validators")?);
    Ok(match (&current[..], &legacy[..]) {
        ([], _) if !is_legacy_one_used => None,
        ([only], _) | ([], [only]) => Some(only.clone()),
        ([], []) => None,
        ([], [_, second, ..]) => return Err(unsupported(second, "output_validators/*")),
        _ => Some(files.root.join("output_validator")),
    })
}

/// `None` if a flag is unknown, or lacks its number.
fn compare_by_default(flags: &[String], spec: &mut Spec) -> Option<()> {
    (spec.allows_any_case, spec.allows_any_spacing) = (true, true);
    let (mut flags, mut bounds) = (flags.iter(), None::<ErrorBounds>);
    while let Some(flag) = flags.next() {
        let mut error = || flags.next()?.parse::<f64>().ok().filter(|it| *it >= 0.0);
        match flag.as_str() {
            "case_sensitive" => spec.allows_any_case = false,
            "space_change_sensitive" => spec.allows_any_spacing = false,
            "float_absolute_tolerance" => bounds.get_or_insert_default().absolute = error()?,
            "float_relative_tolerance" => bounds.get_or_insert_default().relative = error()?,
            "float_tolerance" => {
                bounds = error().map(|it| Some(ErrorBounds { absolute: it, relative: it }))?
            }
            _ => return None,
        }
    }
    spec.error_bounds = bounds;
    spec.comparison =
        Comparison::Tokens { tolerance: bounds.map(|it| it.absolute.max(it.relative)) };
    Some(())
}

//! Makes a folder for a problem of the user's own, so that its parts are named once.

use std::{
    fs,
    path::{Path, PathBuf},
};

use banrye_base::{
    error::{Error, Result},
    home,
    messages::{Diagnostic, Locale, Message, msg},
    text,
    verdict::StatedLimits,
};
use banrye_format::{
    function::{Example, Parameter, readme, readme::Readme},
    infer,
    statement::{Comparison, Sample, Statement},
};
use banrye_run::program::{Languages, Source};

use super::{
    DEFAULT_LIMITS, FormatFile, OwnParts, Spec,
    folder::{FORMAT, METADATA},
    function, samples,
    statement::{self, StatementFile},
};

/// The sample that a format is drafted from.
pub(super) const SAMPLE: &str = "sample_1.in";
/// The draft of a format where there is no sample to go by.
const USUAL_FORMAT: &str = "N\nA[N]\n\n1 <= N <= 100\n1 <= A <= 100\n";

/// Writes the problem's files into `folder` and lists them. It replaces none: if one exists, or
/// one of `parts` cannot be read, nothing is written. `known` is the judge's problem to which the
/// folder belongs already, if there is one.
pub fn create(
    folder: &Path,
    parts: &OwnParts,
    sample: Option<&Path>,
    known: Option<&Spec>,
    languages: &Languages,
    locale: Locale,
) -> Result<Vec<PathBuf>> {
    // The statement of a function's problem has its examples, so it takes the place of a sample.
    let as_sample = sample.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let sample = sample.filter(|_| as_sample.is_none());
    let given = match (&parts.statement, as_sample) {
        (Some(path), _) => Some(StatementFile::given(path)?),
        (None, path) => path.map(read_examples).transpose()?,
    };
    let kept = dunce::canonicalize(folder.join(readme::NAME)).ok();
    let is_new =
        |file: &&StatementFile| kept.is_none() || dunce::canonicalize(&file.path).ok() != kept;
    let copy =
        given.as_ref().filter(is_new).map(|file| (readme::NAME.to_owned(), file.text.clone()));
    // A README that is too large, or is not text, is an error.
    let file =
        given.or(function::readme_in(folder)?.and_then(|_| StatementFile::in_folder(folder)));
    let readme = file.as_ref().map(|file| Readme::parse(&file.text));
    let readme = readme.filter(|it| sample.is_none() && known.is_none() && !it.names.is_empty());
    let statement = file.as_ref().map(|file| &file.statement);
    let usual = if readme.is_some() { function::limits() } else { DEFAULT_LIMITS };
    let limits =
        statement.and_then(Statement::limits).unwrap_or(known.map_or(usual, |known| known.limits));
    let comparison = statement.and_then(Statement::comparison).unwrap_or_default();
    let mut files = vec![(METADATA.to_owned(), metadata(parts, limits, comparison, locale))];
    files.extend(copy);
    let programs = [
        ("correct", &parts.reference),
        ("generator", &parts.generator),
        ("validator", &parts.validator),
        ("checker", &parts.checker),
    ];
    for (role, path) in programs {
        if let Some(path) = path {
            // Those that lie in the folder already are left as they are.
            let source = Source::load(path, languages, None).map(Source::with_companions);
            for (name, text) in source.map(|source| source.companions).unwrap_or_default() {
                let name = name.to_string_lossy().into_owned();
                if !folder.join(&name).exists() && files.iter().all(|(other, _)| *other != name) {
                    files.push((name, text));
                }
            }
            let name = Path::new(role).with_extension(path.extension().unwrap_or_default());
            files
                .push((name.to_string_lossy().into_owned(), text::read(path, text::SOURCE_LIMIT)?));
        }
    }
    let input = sample.map(|sample| text::read(sample, text::INPUT_LIMIT)).transpose()?;
    if let Some(path) = &parts.format {
        FormatFile::load(path)?;
        files.push((FORMAT.to_owned(), text::read(path, text::SETTINGS_LIMIT)?));
    } else if parts.generator.is_none() {
        let reading = statement.and_then(|statement| match &readme {
            Some(readme) => statement
                .reading_of_function(&Parameter::named(&readme.names, &[]), &examples(readme))
                .filter(|it| it.vague.is_empty()),
            None => statement.readings_with(input.as_slice()).next(),
        });
        let first =
            input.as_deref().or(statement.and_then(|it| Some(&*it.samples().first()?.input)));
        let format = match (reading, &readme) {
            (Some(reading), _) => statement::draft::write(&reading, locale),
            (None, Some(readme)) => function_draft(readme, locale)
                .ok_or_else(|| Error::bad_input(msg!("function-cannot-draft")))?,
            (None, None) => draft(first, locale),
        };
        files.push((FORMAT.to_owned(), format));
    }
    let stated = statement.map_or(&[][..], Statement::samples).iter().filter(|_| input.is_none());
    for (number, Sample { input, answer }) in (1..).zip(stated) {
        files.extend(
            [("in", input), ("out", answer)]
                .map(|(ending, text)| (format!("sample_{number}.{ending}"), text.clone())),
        );
    }
    files.extend(input.map(|input| (SAMPLE.to_owned(), input)));
    if let Some(answer) = sample.and_then(answer_beside) {
        files.push(("sample_1.out".to_owned(), text::read(&answer, text::INPUT_LIMIT)?));
    }

    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| fs::symlink_metadata(path).is_ok()) {
        return Err(Error::BadInput(
            Diagnostic::new(msg!("scaffold-exists", path = taken))
                .help(msg!("scaffold-exists-help")),
        ));
    }
    for (written, (path, (_, contents))) in paths.iter().zip(&files).enumerate() {
        // Half a problem would be taken for a whole one, and would stop a second attempt.
        let undo = |_: &Error| paths[..written].iter().for_each(|path| drop(fs::remove_file(path)));
        home::write_atomically(path, contents.as_bytes()).inspect_err(undo)?;
    }
    Ok(paths)
}

fn answer_beside(sample: &Path) -> Option<PathBuf> {
    samples::pairs(sample.parent()?).into_iter().find(|pair| pair.input == sample)?.answer
}

/// A README with a function's examples.
fn read_examples(path: &Path) -> Result<StatementFile> {
    let file = StatementFile::new(path, text::read(path, text::SOURCE_LIMIT)?);
    if Readme::parse(&file.text).names.is_empty() {
        return Err(Error::bad_input(msg!("function-no-table", path = path)));
    }
    Ok(file)
}

fn examples(readme: &Readme) -> Vec<Example> {
    readme.examples(None).into_iter().flatten().collect()
}

fn metadata(parts: &OwnParts, limits: StatedLimits, stated: Comparison, locale: Locale) -> String {
    let milliseconds = parts.time_limit.unwrap_or(limits.time).as_millis().max(1);
    let megabytes = parts.megabytes.unwrap_or(limits.megabytes);
    let tolerance = parts
        .tolerance
        .or(stated.tolerance)
        .map(|tolerance| format!("tolerance: {tolerance}\n"))
        .unwrap_or_default();
    let order = if parts.any_order || stated.allows_any_order { "anyOrder: true\n" } else { "" };
    let order = [order, if stated.allows_any_case { "anyCase: true\n" } else { "" }].concat();
    let several = if stated.has_several_answers { "isSpecialJudge: true\n" } else { "" };
    let heading = comment(&msg!("scaffold-metadata"), locale);
    format!(
        "{heading}timeLimitMs: {milliseconds}\nmemoryLimitMb: {megabytes}\n{tolerance}{order}{several}"
    )
}

fn draft(sample: Option<&str>, locale: Locale) -> String {
    let inferred = sample.and_then(infer::draft);
    comment(&msg!("scaffold-format"), locale) + inferred.as_deref().unwrap_or(USUAL_FORMAT)
}

/// A format for a function, with the statement's limits above it as comments.
fn function_draft(readme: &Readme, locale: Locale) -> Option<String> {
    let format = banrye_format::function::draft(&readme.names, &examples(readme))?;
    let limits: String = readme.limits.iter().map(|line| format!("#   {line}\n")).collect();
    let heading = comment(&msg!("scaffold-format"), locale);
    Some(format!("{heading}#\n{}{limits}\n{format}", comment(&msg!("scaffold-function"), locale)))
}

/// Whether the rules in `format` are still those that [`create`] drafted.
pub(super) fn is_unedited_draft(format: &str, folder: &Path, sample: Option<&Path>) -> bool {
    fn rules(format: &str) -> impl Iterator<Item = &str> {
        // What a draft says of strings depends on the release that wrote it.
        let is_of_strings = |line: &str| line.contains(" in ") || line.starts_with("len(");
        let lines = format.lines().map(str::trim);
        lines.filter(move |line| !line.is_empty() && !line.starts_with('#') && !is_of_strings(line))
    }
    // Someone whose problem has just these rules says so by deleting the heading.
    let has_heading = Locale::ALL
        .iter()
        .any(|&locale| format.contains(&comment(&msg!("scaffold-format"), locale)));
    statement::draft::is_unedited(format)
        || has_heading && {
            let sample = sample.and_then(|path| text::read(path, text::INPUT_LIMIT).ok());
            let drafts = [sample.as_deref(), None].map(|sample| draft(sample, Locale::En));
            let for_a_function = function::readme_in(folder)
                .ok()
                .flatten()
                .and_then(|readme| function_draft(&readme, Locale::En));
            drafts.iter().chain(&for_a_function).any(|draft| rules(draft).eq(rules(format)))
        }
}

fn comment(message: &Message, locale: Locale) -> String {
    message.text(locale).lines().map(|line| format!("# {line}\n")).collect()
}

//! `show`: what is known of a problem. It runs nothing but a bare function, to recognise it.

use std::{collections::HashSet, path::Path};

use banrye_base::{
    error::{Error, Result},
    text,
};
use banrye_builtin::Problem;
use banrye_format::statement::Reading;

use super::{Engine, resolve::number_of};
use crate::{
    cases::Generators,
    problem::{
        Entry, Spec, folder, function,
        imported::cph::ProbFile,
        number_in, package,
        statement::{StatementFile, Whereabouts},
    },
};

pub struct Overview {
    pub spec: Spec,
    pub link: Option<String>,
    /// If not, the spec has the default ones.
    pub are_limits_known: bool,
    pub bounds: Option<Bounds>,
    /// Each sample's input, with its answer if it has one.
    pub samples: Vec<(String, Option<String>)>,
    /// Whether they are banrye's own examples, for want of the statement's.
    pub are_samples_built_in: bool,
    pub statement: Option<StatementFile>,
}

/// An input's layout and bounds, in the input-format language.
pub enum Bounds {
    Written(String),
    Read(Reading),
    /// An earlier check learnt them from the validator.
    Learnt(String),
}

impl Engine {
    /// Describes the problem called `name`, or the one that the solution at that path is for.
    pub fn overview(&self, name: &str, library: Option<&Path>) -> Result<Overview> {
        let (catalogue, path, here) = (self.catalogue(library)?, Path::new(name), Path::new(""));
        let is_a_solution = path.is_file() && !package::is_package(path);
        let (lookup, prob, number, near) = if is_a_solution {
            let solution = self.load_solution(path, None)?;
            let (number, folder) = (number_of(&solution)?.ok(), path.parent().unwrap_or(here));
            (self.problem_of(&solution, &catalogue)?, ProbFile::beside(path)?, number, folder)
        } else {
            let lookup = catalogue.find(name)?.ok_or_else(|| catalogue.unknown(name));
            (lookup, None, number_in(name).and_then(|number| number.parse().ok()), here)
        };
        let (mut spec, entry) = match (lookup, &prob, number) {
            (Ok(entry), ..) => (catalogue.load(&entry)?, Some(entry)),
            (Err(_), Some(prob), _) => (prob.spec()?, None),
            (Err(_), None, Some(number)) if StatementFile::below(near, number).is_some() => {
                (Spec { id: Some(number.to_string()), ..Spec::default() }, None)
            }
            (Err(_), None, _)
                if is_a_solution && StatementFile::beside(path, None, true).is_some() =>
            {
                (Spec::default(), None)
            }
            (Err(unknown), ..) => return Err(Error::BadInput(unknown)),
        };
        let has_limits =
            entry.as_ref().map_or(spec.title.is_some(), |it| !matches!(it, Entry::Solved(_)));
        spec.are_limits_assumed = !has_limits;
        spec.is_comparison_assumed |= entry.is_none();
        let solution = is_a_solution.then_some(path);
        if solution.is_some() {
            catalogue.describe_function(
                &mut spec,
                entry.as_ref(),
                &self.load_solution(path, None)?,
                None,
            )?;
        }
        let number = spec.id.as_deref().and_then(|id| id.parse::<u32>().ok());
        let nearby = match &entry {
            Some(Entry::Folder(folder)) => StatementFile::in_folder(folder),
            _ => None,
        };
        let nearby = nearby.or_else(|| StatementFile::below(near, number?));
        let solution = solution.or(nearby.as_ref().map(|file| &*file.path));
        catalogue.read_statement(&mut spec, Whereabouts { given: None, solution })?;
        let are_limits_known = !spec.are_limits_assumed && (has_limits || spec.function.is_none());
        let rules = self.rules(spec);
        let prob = prob.filter(|prob| prob.is_for(rules.spec.id.as_deref()));
        let mut samples = samples(&rules.spec, prob.as_ref())?;
        let examples = rules.spec.built_in.filter(|_| samples.is_empty());
        let example = |(input, answer): (&str, &str)| (input.to_owned(), Some(answer.to_owned()));
        samples.extend(examples.into_iter().flat_map(Problem::examples).map(example));
        let written = rules.spec.written_format().map(|format| format.source().to_owned());
        let of_a_function =
            rules.spec.built_in.and_then(Problem::function).map(|it| textwrap::dedent(it.bounds));
        let written = written.or(of_a_function);
        let learnt = || Generators::new(&rules).stored_format().map(Bounds::Learnt);
        let stated = rules.spec.statement.as_ref();
        let read = stated.and_then(|it| {
            it.readings.first().filter(|_| it.gives_the_inputs || written.is_none())
        });
        let bounds =
            read.cloned().map(Bounds::Read).or(written.map(Bounds::Written)).or_else(learnt);
        let link = entry.as_ref().and_then(Entry::folder).and_then(folder::link);
        Ok(Overview {
            link: link.or_else(|| address(rules.spec.id.as_deref()?)),
            samples,
            are_limits_known,
            are_samples_built_in: examples.is_some(),
            statement: nearby.or_else(|| Some((*stated?.file).clone())),
            spec: rules.spec,
            bounds,
        })
    }
}

/// Where the judge shows the problem `id`.
fn address(id: &str) -> Option<String> {
    Some(match function::number_in(id) {
        Some(number) => {
            format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}")
        }
        None => format!("https://www.acmicpc.net/problem/{}", id.parse::<u32>().ok()?),
    })
}

/// The problem's samples and then those in the editor, each input once.
fn samples(spec: &Spec, prob: Option<&ProbFile>) -> Result<Vec<(String, Option<String>)>> {
    let read = |path: &Path| text::read(path, text::INPUT_LIMIT);
    let mut samples = Vec::new();
    for test in spec.samples() {
        samples.push((read(test.path())?, test.answer.as_deref().map(read).transpose()?));
    }
    let in_the_editor = prob.into_iter().flat_map(ProbFile::samples);
    samples.extend(in_the_editor.map(|sample| (sample.input.clone(), Some(sample.output.clone()))));
    let mut seen = HashSet::new();
    samples.retain(|(input, _)| seen.insert(input.trim().to_owned()));
    Ok(samples)
}

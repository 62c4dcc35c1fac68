//! A problem as far as this machine's toolchains can run it, and the key to what they make of it.

use std::{fs, path::Path};

use banrye_base::{
    messages::{Diagnostic, msg},
    note::{Note, NoteKind},
};
use banrye_builtin::Problem;
use banrye_format::statement::Reading;
use banrye_run::program::{Language, Source, cache};

use super::{Comparison, Generator, Part, Role, Spec, Test, TestInput};

impl Spec {
    /// Leaves out the programs that need a toolchain which is `missing`, with notes that say what
    /// to install. The user's own programs stay, and fail when they are needed.
    pub fn leave_out_missing_toolchains(
        &mut self,
        missing: impl Fn(&Language) -> Option<Diagnostic>,
    ) {
        let mut languages = Vec::<(String, Diagnostic, Vec<String>)>::new();
        let mut keeps = |part: &Part, is_worth_a_note: bool| {
            let Source { path, language, .. } = &part.source;
            let Some(reason) = missing(language).filter(|_| !part.supplier.is_the_user()) else {
                return true;
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            tracing::debug!(?path, %reason, "left out");
            match languages.iter_mut().find(|(id, ..)| id == language.id()) {
                _ if !is_worth_a_note => {}
                Some((.., names)) => names.push(name),
                None => languages.push((language.id().to_owned(), reason, vec![name])),
            }
            false
        };
        let is_built_in = self.has_built_in_reference;
        let has_answers = is_built_in
            || self.references.iter().any(|part| missing(&part.source.language).is_none());
        self.references.retain(|part| keeps(part, !has_answers));
        self.generators.retain(
            |generator| !matches!(generator, Generator::Program(part) if !keeps(part, true)),
        );
        self.large_tests.retain(
            |test| !matches!(&test.input, TestInput::Program(part) if !keeps(part, !is_built_in)),
        );
        if self.validator.iter().chain(&self.further_validators).any(|part| !keeps(part, true)) {
            (self.validator, self.further_validators) = (None, Vec::new());
        }
        if matches!(&self.comparison, Comparison::Checker(part) if !keeps(part, true)) {
            self.comparison = Comparison::Impossible;
        }
        self.notes.extend(languages.into_iter().map(|(_, reason, names)| {
            let message =
                msg!("note-left-out", path = names.join(", "), reason = reason.with_remedy());
            Note::new(NoteKind::UnusableFile, message)
        }));
    }

    /// A key that changes with anything that the problem's cases or answers depend on. `toolchain`
    /// gives the same for the way that a source is built.
    pub fn fingerprint(&self, toolchain: impl Fn(&Source) -> Option<String>) -> String {
        let contents = |path: &Path| fs::read(path).ok().map(|bytes| cache::digest(&bytes));
        let program = |(role, Part { source, testlib, supplier, arguments, .. }): (Role, &Part)| {
            let text = cache::digest(source.text.as_bytes());
            let name = source.path.to_string_lossy().into_owned();
            (
                role,
                *supplier,
                arguments.clone(),
                name,
                text,
                toolchain(source),
                testlib.as_deref().map(contents),
            )
        };
        let test = |test: &Test| (contents(test.path()), test.answer.as_deref().map(contents));
        let comparison = match self.comparison {
            Comparison::Tokens { tolerance } => Ok(tolerance),
            _ => Err(matches!(self.comparison, Comparison::Impossible)),
        };
        cache::key(&(
            (self.built_in.map(Problem::id), self.has_built_in_reference, self.edges.len()),
            (format!("{:?}", self.limits), self.has_fixed_limits, comparison, self.quorum),
            (
                self.is_comparison_assumed,
                [self.allows_any_order, self.allows_any_case, self.allows_any_spacing],
                format!("{:?}", self.error_bounds),
                self.are_limits_assumed,
                self.has_complete_rules(),
            ),
            (
                self.format.as_ref().map(|file| &file.text),
                self.second_opinion().map(Reading::text),
                self.generators.len(),
                self.may_vary_inputs,
                self.interface().map(|interface| format!("{interface:?}")),
                self.variation().map(|variation| format!("{variation:?}")),
            ),
            self.package.as_ref().map(|package| format!("{:?}", package.graders)),
            self.parts().map(program).collect::<Vec<_>>(),
            self.all_tests().map(test).collect::<Vec<_>>(),
        ))
    }
}

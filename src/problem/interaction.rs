//! An interactive problem's programs, joined to its interactor.

use std::{collections::HashMap, sync::Arc};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    text,
};
use banrye_run::program::{Effort, Executable, Interactor};

use super::{Comparison, Spec};

impl Spec {
    /// From now on every reference and every solution runs in a dialogue, if the problem is interactive.
    pub fn connect_interactor(&mut self) -> Result<()> {
        let Some(part) = &self.interactor else {
            let problem = self.id.clone().unwrap_or_default();
            let lack = Diagnostic::new(msg!("problem-interactive", problem = problem))
                .help(msg!("problem-interactive-help"));
            return if self.is_interactive { Err(Error::CannotJudge(lack)) } else { Ok(()) };
        };
        if self.partner.is_some() {
            return Ok(());
        }
        let (has_a_checker, mut answers) =
            (matches!(self.comparison, Comparison::Checker(_)), HashMap::new());
        if !has_a_checker {
            // An answer file is then for the interactor to read, and no output is compared with it.
            self.comparison = Comparison::Tokens { tolerance: None };
            for test in &mut self.tests {
                if let Some(answer) = test.answer.take() {
                    answers.insert(
                        Interactor::key(&text::read(test.path(), text::INPUT_LIMIT)?),
                        answer,
                    );
                }
            }
        }
        let effort = if part.testlib.is_some() { Effort::Quick } else { Effort::Judge };
        self.partner = Some(Arc::new(Interactor {
            program: Executable::new(part.source.clone(), effort, part.testlib.clone()),
            convention: part.convention,
            arguments: part.arguments.iter().map(Into::into).collect(),
            answers,
            has_a_checker,
        }));
        self.is_comparison_assumed = false;
        self.references
            .iter_mut()
            .for_each(|part| part.source.interactor.clone_from(&self.partner));
        Ok(())
    }
}

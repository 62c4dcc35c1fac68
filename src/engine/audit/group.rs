//! A study group: where a problem has no reference, the members' solutions judge one another.

use std::path::{Path, PathBuf};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
    text,
    verdict::Verdict,
};
use banrye_run::program::{Language, Source};

use crate::{
    engine::{Engine, Report},
    problem::{
        Comparison, MOST_HEARD, Part, Spec, Supplier, Test, TestInput, samples, samples::Pair,
    },
};

/// What the audited repository itself has for one problem.
pub struct StudyGroup {
    /// The solutions that may vote, by their paths in the repository.
    pub members: Vec<(PathBuf, Language)>,
    /// The folders that have solutions to this problem and to no other, so that a sample in one
    /// must be this problem's.
    pub folders: Vec<PathBuf>,
}

impl StudyGroup {
    pub fn samples(&self) -> Vec<Pair> {
        let mut pairs: Vec<_> =
            self.folders.iter().flat_map(|folder| samples::pairs(folder)).collect();
        pairs.retain(|pair| has_text(&pair.input));
        pairs
    }

    /// Gives `spec` the references and the inputs that it lacks for checking `solution`.
    pub fn complete(&self, spec: &mut Spec, solution: &Source, root: &Path, engine: &Engine) {
        spec.leave_out_copies_of(solution);
        let has_reference = engine.runnable(spec.clone()).can_answer();
        if !has_reference && !matches!(spec.comparison, Comparison::Impossible) {
            let mut peers = Spec { references: self.load(root, engine), ..Spec::default() };
            peers.leave_out_copies_of(solution);
            let mut peers = engine.runnable(peers).references;
            peers.truncate(MOST_HEARD);
            if !peers.is_empty() {
                spec.quorum = quorum(peers.len());
                spec.references = peers;
            }
        }
        if spec.can_answer() && spec.generators.is_empty() && spec.all_tests().next().is_none() {
            // An output file is often its owner's last output, so it must not outweigh the group.
            let test = |Pair { input, answer }| Test {
                input: TestInput::File(input),
                answer: answer.filter(|answer| has_reference && has_text(answer)),
                supplier: Supplier::Peer,
            };
            spec.tests = self.samples().into_iter().map(test).collect();
        }
    }

    fn load(&self, root: &Path, engine: &Engine) -> Vec<Part> {
        let load = |(path, language): &(PathBuf, Language)| {
            let text =
                Source::load(&root.join(path), &engine.languages, Some(language.id())).ok()?.text;
            let source = Source::new(path, text, language);
            (!source.is_empty_template()).then(|| Part::new(source, Supplier::Peer, || None))
        };
        self.members.iter().filter_map(load).collect()
    }
}

/// How many of its `peers` must agree against a member: more than half of the whole group. A single
/// peer is no majority, and only shows whether the two agree.
fn quorum(peers: usize) -> usize {
    let members = peers + 1;
    (members / 2 + 1).min(peers)
}

fn has_text(file: &Path) -> bool {
    text::read(file, text::INPUT_LIMIT).is_ok_and(|text| !text.trim().is_empty())
}

/// Runs `check` on `spec`. If its references are peers, the member under test has a vote too.
pub fn judge(spec: &Spec, check: impl Fn(&Spec) -> Result<Report>) -> Result<Report> {
    let peers = &spec.references;
    if !peers.iter().any(|part| part.supplier == Supplier::Peer) {
        return check(spec);
    }
    let names = || peers.iter().map(|peer| msg!("verbatim", text = &peer.source.path));
    let mut report = match check(spec) {
        // The peers had no majority among themselves, but some may have one with this member.
        Err(Error::CannotJudge(reason)) if peers.len() > 1 => {
            for left_out in 0..peers.len() {
                let mut fewer = Spec { quorum: spec.quorum - 1, ..spec.clone() };
                fewer.references.remove(left_out);
                match check(&fewer) {
                    Ok(report) if report.verdict() == Verdict::Ok => return Ok(report),
                    Ok(_) | Err(Error::CannotJudge(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            return Err(Error::CannotJudge(reason));
        }
        result => result?,
    };
    let outvoted = (report.counterexample())
        .filter(|found| found.verdict.is_about_output() && !found.authority.is_given);
    if let Some(found) = outvoted {
        let (names, input) = (Message::list(names()), text::glimpse(&found.input));
        if peers.len() == 1 {
            let tie = Diagnostic::new(msg!("group-tied", name = names, input = input));
            return Err(Error::CannotJudge(tie.help(msg!("group-tied-help"))));
        }
        report
            .notes
            .push(Note::new(NoteKind::Outvoted, msg!("note-outvoted-by-group", names = names)));
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use super::quorum;

    #[test]
    fn it_takes_more_than_half_of_the_whole_group_to_outvote_a_member() {
        assert_eq!([2, 3, 4, 5].map(quorum), [2, 3, 3, 4]);
    }
}

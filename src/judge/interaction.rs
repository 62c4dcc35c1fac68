//! What an interactor has made of a solution.

use banrye_base::{
    messages::{Diagnostic, Message, msg},
    text,
    verdict::{Dialogue, Ending, Side, Verdict},
};
use banrye_run::program::Interactor;

use super::{
    Grade,
    checker::{TESTLIB_FAIL, died_of_an_exception},
};

/// The grade of a solution that has ended well, unless the interactor has accepted it.
pub fn objection(dialogue: &Dialogue, interactor: &Interactor) -> Option<Grade> {
    let stderr = String::from_utf8_lossy(&dialogue.interactor.stderr);
    let status = match dialogue.interactor.ending {
        _ if dialogue.is_accepted => return None,
        Ending::Exited(status) => Some(interactor.convention.as_testlibs(status)),
        _ => None,
    };
    if matches!(status, Some(1 | 2)) && !died_of_an_exception(&stderr) {
        return Some(Grade::Wrong { verdict: Verdict::WrongAnswer, reason: words(dialogue) });
    }
    let cause = words(dialogue).unwrap_or(msg!("interactor-gives-no-verdict"));
    let broken = msg!(
        "helper-broken",
        role = msg!("role-interactor"),
        path = interactor.program.path(),
        cause = cause
    );
    let fault = Diagnostic::new(broken).help(msg!("helper-broken-help"));
    // An interactor may die on a line of the solution's that it did not expect.
    let has_heard_it =
        dialogue.transcript.lines().iter().flatten().any(|(speaker, _)| *speaker == Side::Solution);
    let is_its_own_fault = !has_heard_it
        || status == Some(TESTLIB_FAIL)
        || matches!(dialogue.interactor.ending, Ending::Stopped(_));
    Some(if is_its_own_fault { Grade::CheckerFailed(fault) } else { Grade::CheckerDied(fault) })
}

fn words(dialogue: &Dialogue) -> Option<Message> {
    let said = [&dialogue.interactor.stdout, &dialogue.interactor.stderr]
        .map(|it| String::from_utf8_lossy(it));
    said.iter().find_map(|it| text::last_words(it)).map(|words| msg!("verbatim", text = words))
}

//! What a search that found nothing has to admit: which inputs it could not compare, and why.

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    note::{Note, NoteKind},
};

use super::Tally;
use crate::{
    judge::{Rules, Unknown},
    problem::{Generator, Spec},
};

/// Fails if the references made the whole search meaningless.
pub fn require_a_comparison(tally: &Tally, rules: &Rules) -> Result<()> {
    if !rules.spec.can_answer()
        || rules.spec.needs_no_answer()
        || !rules.checker.can_compare()
        || tally.not_compared(Unknown::NoChecker) > 0
    {
        return Ok(());
    }
    let names =
        || Message::list(rules.references.sound_places().map(|place| rules.references.name(place)));
    let fault = if let Some(input) =
        tally.first_disputed.as_ref().filter(|_| tally.compared == tally.compared_made_up)
    {
        Diagnostic::new(msg!("answers-cannot-be-compared", names = names()))
            .help(msg!("on-input", input = input))
            .help(msg!("answers-cannot-be-compared-help"))
    } else if tally.compared == 0 && tally.not_compared(Unknown::ReferenceUnsound) > 0 {
        Diagnostic::new(msg!("reference-always-fails", names = names()))
            .help(msg!("helper-broken-help"))
    } else if tally.compared == 0 && tally.not_compared(Unknown::ReferenceTooSlow) > 0 {
        Diagnostic::new(msg!("reference-never-answers"))
    } else if tally.compared > 0 && !tally.has_seen_an_answer && !rules.spec.has_built_in_reference
    {
        let cause = msg!("reference-never-prints");
        Diagnostic::new(msg!(
            "helper-broken",
            role = msg!("role-reference"),
            path = names(),
            cause = cause
        ))
        .help(msg!("helper-broken-help"))
    } else {
        return Ok(());
    };
    Err(Error::CannotJudge(fault))
}

/// The notes of a search that found nothing.
pub fn notes(tally: &Tally, rules: &Rules) -> impl Iterator<Item = Note> {
    let too_slow = tally.not_compared(Unknown::ReferenceTooSlow);
    let too_slow = tally.longest_compared.as_ref().filter(|_| too_slow > 0).map(|longest| {
        let (bytes, start) = (longest.bytes, &longest.start);
        let message = msg!(
            "note-reference-too-slow",
            compared = tally.compared,
            bytes = bytes,
            start = start,
            alone = too_slow
        );
        Note::new(NoteKind::ReferenceTooSlow, message)
    });
    let unsound = tally.not_compared(Unknown::ReferenceUnsound);
    let unsound = (unsound > 0).then(|| {
        Note::new(NoteKind::ReferenceUnsound, msg!("note-reference-unsound", count = unsound))
    });
    let few = has_few_inputs(tally, &rules.spec).then(|| {
        let message = match rules.spec.variation() {
            Some(_) => msg!("note-function-few-variations"),
            None => msg!("note-few-inputs", count = generated(tally)),
        };
        Note::new(NoteKind::FewInputs, message)
    });
    [too_slow, unsound, few].into_iter().flatten()
}

/// Whether a generator gave fewer than a hundred inputs, and repeated itself four times as often.
pub fn has_few_inputs(tally: &Tally, spec: &Spec) -> bool {
    let may_repeat = |it: &Generator| matches!(it, Generator::Program(_) | Generator::Examples(_));
    spec.generators.iter().any(may_repeat)
        && !tally.is_exhaustive
        && generated(tally) < 100
        && tally.fruitless > 4 * generated(tally).max(1)
}

fn generated(tally: &Tally) -> u64 {
    tally.distinct.saturating_sub(tally.compared_given)
}

/// Names the references that were outvoted, and counts the inputs that were set aside.
pub fn disagreement(tally: &Tally, rules: &Rules) -> Option<Note> {
    let outvoted = (!tally.outvoted.is_empty()).then(|| {
        msg!(
            "note-outvoted",
            names = Message::list(tally.outvoted.iter().map(|&place| rules.references.name(place)))
        )
    });
    let count = tally.not_compared(Unknown::ReferencesDisagree);
    let set_aside = tally
        .first_disputed
        .as_ref()
        .map(|input| msg!("note-references-disagree", count = count, input = input));
    let message = outvoted
        .into_iter()
        .chain(set_aside)
        .reduce(|first, second| msg!("two-sentences", first = first, second = second))?;
    Some(Note::new(NoteKind::ReferencesDisagree, message))
}

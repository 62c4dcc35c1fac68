//! From the evidence against a solution to a ruling. Pure.
//!
//! Every doubt is a row of [`TABLE`]. The first row that holds gives the ruling, and if none does, the
//! solution has failed.

use banrye_base::{
    messages::{Message, msg},
    verdict::{Verdict, likeness::Likeness},
};
use serde::{Deserialize, Serialize};

use super::{Assurance, Unknown};

/// How many independent references, beside a validator, make a guessed input proof enough. Of the
/// refused attempts that were measured, one in fifty fails only on an input that has fewer.
const VOTES_FOR_A_GUESS: usize = 2;

/// All that is known about one run that looks wrong. What has not been looked into is `false`.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    pub verdict: Verdict,
    pub assurance: Assurance,
    /// Whether the input was shrunk from one on which the solution has failed.
    pub illustrates_a_failure: bool,
    /// Whether a validator program accepts the input.
    pub is_validated: bool,
    /// How many independent references give the answer.
    pub votes: usize,
    /// Whether the answer says that there is none, or is unlike that of any example.
    pub is_answer_void: bool,
    /// Whether the references print their infinity for a made-up input, or skip an empty word in it.
    pub is_input_unforeseen: bool,
    /// Whether the reference overflows, or reads outside an array, on this input.
    pub reference_misbehaves: bool,
    /// Whether the one reference crashes, or is outvoted, on some other valid input.
    pub is_lone_reference_flawed: bool,
    /// Whether the references have no majority on this input.
    pub is_vote_tied: bool,
    /// Whether the checker died on the output, though not on the answer.
    pub has_checker_died: bool,
    pub is_interactive: bool,
    /// Whether both sides waited, and the interactor had something that it had not sent.
    pub is_interactor_in_doubt: bool,
    /// Whether the exact value lies halfway between the output's and the answer's.
    pub is_rounding_tied: bool,
    /// Whether fractions differ only in digits that the order of floating-point operations decides.
    pub may_be_rounding_error: bool,
    /// Whether nothing says that only one output is right.
    pub is_comparison_assumed: bool,
    pub likeness: Option<Likeness>,
    /// Whether accepted solutions give different outputs on some valid input.
    pub do_references_differ: bool,
    /// Whether nothing says what the limits are, and the input is large enough for that to matter.
    pub are_limits_assumed: bool,
    /// Whether the run is over the time limit by less than a faster judge would make up.
    pub is_barely_too_slow: bool,
    /// Whether the run is too slow only for efficiency tests, whose limit is a guess.
    pub is_only_inefficient: bool,
    /// Whether only the price of input and output makes the run too slow, and either by little or on a
    /// judge that may have another price.
    pub is_charge_in_doubt: bool,
    /// Whether the input's keys are chosen to collide in a hash table.
    pub has_hostile_keys: bool,
    /// Whether the input has many test cases, whose number only a validator bounds.
    pub has_unstated_cases: bool,
    /// Whether the answer is only that of the solution with wider integers.
    pub needs_wider_integers: bool,
    /// Whether only a build with sanitizers fails.
    pub needs_sanitizers: bool,
}

impl Evidence {
    pub fn new(verdict: Verdict, assurance: Assurance) -> Self {
        Self {
            verdict,
            assurance,
            illustrates_a_failure: false,
            is_validated: false,
            votes: 0,
            is_answer_void: false,
            is_input_unforeseen: false,
            reference_misbehaves: false,
            is_lone_reference_flawed: false,
            is_vote_tied: false,
            has_checker_died: false,
            is_interactive: false,
            is_interactor_in_doubt: false,
            is_rounding_tied: false,
            may_be_rounding_error: false,
            is_comparison_assumed: false,
            likeness: None,
            do_references_differ: false,
            are_limits_assumed: false,
            is_barely_too_slow: false,
            is_only_inefficient: false,
            is_charge_in_doubt: false,
            has_hostile_keys: false,
            has_unstated_cases: false,
            needs_wider_integers: false,
            needs_sanitizers: false,
        }
    }

    pub fn ruling(&self) -> Ruling {
        TABLE.iter().find(|(_, holds)| holds(self)).map_or(Ruling::Failed, |&(ruling, _)| ruling)
    }

    fn is_guessed(&self) -> bool {
        self.assurance == Assurance::Guessed
    }

    /// Whether the verdict rests on the assumption that only one output is right.
    fn assumes_one_answer(&self) -> bool {
        self.is_comparison_assumed && self.verdict.is_about_output()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Failed,
    Suspect(Doubt),
    /// The input says nothing about the solution.
    SetAside(Unknown),
}

type Row = (Ruling, fn(&Evidence) -> bool);

const TABLE: [Row; 26] = {
    use Ruling::{SetAside, Suspect};
    [
        (SetAside(Unknown::DoubtfulInput), |it| it.is_guessed() && it.is_answer_void),
        (SetAside(Unknown::DoubtfulInput), |it| it.is_guessed() && it.has_checker_died),
        (SetAside(Unknown::ReferenceUnsound), |it| it.reference_misbehaves),
        (SetAside(Unknown::ReferencesDisagree), |it| {
            it.is_vote_tied && it.assurance != Assurance::Given
        }),
        (Suspect(Doubt::ReferencesTie), |it| it.is_vote_tied),
        (Suspect(Doubt::GuessedInput), |it| it.is_input_unforeseen),
        (Suspect(Doubt::Interactor), |it| it.has_checker_died && it.is_interactive),
        (Suspect(Doubt::Interactor), |it| it.is_interactor_in_doubt && it.votes == 0),
        (Suspect(Doubt::CheckerDied), |it| it.has_checker_died),
        (Suspect(Doubt::Tolerance), |it| {
            it.assumes_one_answer() && it.likeness == Some(Likeness::CloseNumbers)
        }),
        (Suspect(Doubt::RoundingTie), |it| it.is_rounding_tied),
        (Suspect(Doubt::Tolerance), |it| it.may_be_rounding_error),
        (Suspect(Doubt::Order), |it| {
            it.assumes_one_answer() && it.likeness == Some(Likeness::Reordered)
        }),
        (Suspect(Doubt::SeveralAnswers), |it| {
            it.assumes_one_answer() && it.likeness == Some(Likeness::SameValue)
        }),
        (Suspect(Doubt::SeveralAnswers), |it| it.assumes_one_answer() && it.do_references_differ),
        (Suspect(Doubt::LoneReference), |it| {
            it.is_lone_reference_flawed && it.verdict.is_about_output()
        }),
        (Suspect(Doubt::Sanitizer), |it| it.needs_sanitizers),
        (Suspect(Doubt::GuessedInput), |it| {
            it.is_guessed() && !it.illustrates_a_failure && !it.is_validated
        }),
        (Suspect(Doubt::GuessedInput), |it| {
            it.is_guessed() && !it.illustrates_a_failure && it.votes < VOTES_FOR_A_GUESS
        }),
        (Suspect(Doubt::UnknownLimits), |it| it.are_limits_assumed && it.verdict.is_about_cost()),
        (Suspect(Doubt::Efficiency), |it| it.is_only_inefficient),
        (Suspect(Doubt::GuessedInput), |it| {
            it.has_unstated_cases && it.verdict.is_about_cost() && !it.illustrates_a_failure
        }),
        (Suspect(Doubt::HostileKeys), |it| it.has_hostile_keys && it.verdict == Verdict::TimeLimit),
        (Suspect(Doubt::Overflow), |it| it.needs_wider_integers),
        (Suspect(Doubt::IoCost), |it| it.is_charge_in_doubt),
        (Suspect(Doubt::NearLimit), |it| it.is_barely_too_slow),
    ]
};

/// The one thing that could not be established. Scripts rely on these names, which JSON spells as
/// `guessed-input`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    GuessedInput,
    ReferencesTie,
    LoneReference,
    Order,
    Tolerance,
    SeveralAnswers,
    RoundingTie,
    CheckerDied,
    Interactor,
    Sanitizer,
    UnknownLimits,
    Efficiency,
    HostileKeys,
    Overflow,
    IoCost,
    NearLimit,
}

impl Doubt {
    /// What is not known, and how to settle it.
    pub fn explanation(self) -> [Message; 2] {
        match self {
            Self::GuessedInput => [msg!("suspect-guessed-input"), msg!("settle-guessed-input")],
            Self::ReferencesTie => {
                [msg!("suspect-references-tie"), msg!("settle-by-more-references")]
            }
            Self::LoneReference => {
                [msg!("suspect-lone-reference"), msg!("settle-by-more-references")]
            }
            Self::Order => [msg!("suspect-order"), msg!("settle-order")],
            Self::Tolerance => [msg!("suspect-tolerance"), msg!("settle-tolerance")],
            Self::SeveralAnswers => {
                [msg!("suspect-several-answers"), msg!("settle-several-answers")]
            }
            Self::RoundingTie => [msg!("suspect-rounding-tie"), msg!("settle-rounding-tie")],
            Self::CheckerDied => [msg!("suspect-checker-died"), msg!("settle-checker-died")],
            Self::Interactor => [msg!("suspect-interactor"), msg!("settle-interactor")],
            Self::Sanitizer => [msg!("suspect-sanitizer"), msg!("settle-sanitizer")],
            Self::UnknownLimits => [msg!("suspect-unknown-limits"), msg!("settle-unknown-limits")],
            Self::Efficiency => [msg!("suspect-efficiency"), msg!("settle-efficiency")],
            Self::HostileKeys => [msg!("suspect-hostile-keys"), msg!("settle-hostile-keys")],
            Self::Overflow => [msg!("suspect-overflow"), msg!("settle-overflow")],
            Self::IoCost => [msg!("suspect-io-cost"), msg!("settle-io-cost")],
            Self::NearLimit => [msg!("suspect-near-limit"), msg!("settle-near-limit")],
        }
    }
}

#[cfg(test)]
mod tests;

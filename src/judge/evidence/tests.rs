use super::{
    Ruling::{Failed, SetAside, Suspect},
    *,
};

fn wrong(assurance: Assurance) -> Evidence {
    Evidence { is_validated: true, votes: 2, ..Evidence::new(Verdict::WrongAnswer, assurance) }
}

/// For each row of the table in order: evidence for which it holds, and the same without the one
/// fact that the row needs besides.
fn rows() -> [(Evidence, Ruling, Evidence, Ruling); TABLE.len()] {
    let [given, own, guessed] =
        [Assurance::Given, Assurance::Generated, Assurance::Guessed].map(wrong);
    let assumed = Evidence { is_comparison_assumed: true, ..own };
    let slow = Evidence { verdict: Verdict::TimeLimit, ..own };
    let like = |likeness, doubt| {
        let likeness = Some(likeness);
        (Evidence { likeness, ..assumed }, Suspect(doubt), Evidence { likeness, ..own }, Failed)
    };
    let shrunk = |evidence| Evidence { illustrates_a_failure: true, ..evidence };
    let (unvalidated, lone) =
        (Evidence { is_validated: false, ..guessed }, Evidence { votes: 1, ..guessed });
    let invalid = SetAside(Unknown::DoubtfulInput);
    [
        (
            Evidence { is_answer_void: true, ..guessed },
            invalid,
            Evidence { is_answer_void: true, ..own },
            Failed,
        ),
        (Evidence { has_checker_died: true, ..guessed }, invalid, guessed, Failed),
        (
            Evidence { reference_misbehaves: true, ..own },
            SetAside(Unknown::ReferenceUnsound),
            own,
            Failed,
        ),
        (
            Evidence { is_vote_tied: true, ..own },
            SetAside(Unknown::ReferencesDisagree),
            own,
            Failed,
        ),
        (Evidence { is_vote_tied: true, ..given }, Suspect(Doubt::ReferencesTie), given, Failed),
        (
            shrunk(Evidence { is_input_unforeseen: true, ..own }),
            Suspect(Doubt::GuessedInput),
            own,
            Failed,
        ),
        (
            Evidence { has_checker_died: true, is_interactive: true, ..own },
            Suspect(Doubt::Interactor),
            Evidence { is_interactive: true, ..own },
            Failed,
        ),
        (
            Evidence { is_interactor_in_doubt: true, votes: 0, ..slow },
            Suspect(Doubt::Interactor),
            Evidence { is_interactor_in_doubt: true, votes: 1, ..slow },
            Failed,
        ),
        (Evidence { has_checker_died: true, ..own }, Suspect(Doubt::CheckerDied), own, Failed),
        like(Likeness::CloseNumbers, Doubt::Tolerance),
        (Evidence { is_rounding_tied: true, ..given }, Suspect(Doubt::RoundingTie), given, Failed),
        (Evidence { may_be_rounding_error: true, ..own }, Suspect(Doubt::Tolerance), own, Failed),
        like(Likeness::Reordered, Doubt::Order),
        like(Likeness::SameValue, Doubt::SeveralAnswers),
        (
            Evidence { do_references_differ: true, ..assumed },
            Suspect(Doubt::SeveralAnswers),
            assumed,
            Failed,
        ),
        (
            Evidence { is_lone_reference_flawed: true, ..own },
            Suspect(Doubt::LoneReference),
            Evidence { is_lone_reference_flawed: true, ..slow },
            Failed,
        ),
        (Evidence { needs_sanitizers: true, ..own }, Suspect(Doubt::Sanitizer), own, Failed),
        (unvalidated, Suspect(Doubt::GuessedInput), shrunk(unvalidated), Failed),
        (
            lone,
            Suspect(Doubt::GuessedInput),
            Evidence { assurance: Assurance::Specified, ..lone },
            Failed,
        ),
        (
            Evidence { are_limits_assumed: true, ..slow },
            Suspect(Doubt::UnknownLimits),
            Evidence { are_limits_assumed: true, ..own },
            Failed,
        ),
        (Evidence { is_only_inefficient: true, ..slow }, Suspect(Doubt::Efficiency), slow, Failed),
        (
            Evidence { has_unstated_cases: true, ..slow },
            Suspect(Doubt::GuessedInput),
            Evidence { has_unstated_cases: true, ..own },
            Failed,
        ),
        (
            Evidence { has_hostile_keys: true, ..slow },
            Suspect(Doubt::HostileKeys),
            Evidence { has_hostile_keys: true, ..own },
            Failed,
        ),
        (Evidence { needs_wider_integers: true, ..own }, Suspect(Doubt::Overflow), own, Failed),
        (Evidence { is_charge_in_doubt: true, ..slow }, Suspect(Doubt::IoCost), slow, Failed),
        (Evidence { is_barely_too_slow: true, ..slow }, Suspect(Doubt::NearLimit), slow, Failed),
    ]
}

#[test]
fn a_time_limit_that_is_established_stays_one_on_fewer_of_the_unstated_cases() {
    let slow = Evidence::new(Verdict::TimeLimit, Assurance::Specified);
    let shrunk = Evidence { has_unstated_cases: true, illustrates_a_failure: true, ..slow };
    assert_eq!(shrunk.ruling(), Failed);
}

#[test]
fn each_row_decides_where_it_holds_and_nowhere_else() {
    for (place, (evidence, ruling, other, others_ruling)) in rows().into_iter().enumerate() {
        assert_eq!(TABLE.iter().position(|(_, holds)| holds(&evidence)), Some(place));
        assert_eq!([evidence.ruling(), other.ruling()], [ruling, others_ruling], "row {place}");
    }
}

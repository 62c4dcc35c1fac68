//! Things that the user should know, which are not verdicts.

use serde::{Deserialize, Serialize};

use crate::messages::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    pub kind: NoteKind,
    pub message: Message,
    /// The line of the solution that the note is about.
    pub line: Option<usize>,
    /// The input that the note is about.
    pub input: Option<String>,
}

/// What a note is about. Scripts rely on these names, which JSON spells as `ignores-stdin`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    // About the solution's source.
    IgnoresStdin,
    ClassNotMain,
    PublicClass,
    PackageLine,
    DocHeader,
    EsModule,
    OtherStandard,
    MissingInclude,
    MissingReturn,
    SystemPause,
    OwnFiles,

    // About what the problem lacks, or what was left out of it.
    SamplesOnly,
    NoGenerator,
    NoReference,
    NoChecker,
    NotValidated,
    InvalidSample,
    WrongSampleAnswer,
    UnusableFile,
    DraftFormat,
    StatementInPart,
    GuessSetAside,
    Recognised,

    // About how far the answers can be trusted.
    ReferenceUnsound,
    ReferenceTooSlow,
    ReferencesDisagree,
    Outvoted,
    FewInputs,

    // About how the runs went.
    LimitsStretched,
    UsualAllowance,
    WentCold,
    Flaky,
    NearLimit,
    NotSaved,
    Unconfined,
    FailsEveryCase,
    BeyondTheTests,
}

impl NoteKind {
    /// Whether what such a note is about can make a solution fail here, and not only on the judge.
    pub fn can_cause_a_failure(self) -> bool {
        matches!(self, Self::IgnoresStdin | Self::MissingReturn | Self::SystemPause)
    }
}

impl Note {
    pub fn new(kind: NoteKind, message: Message) -> Self {
        Self { kind, message, line: None, input: None }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn on_input(self, input: &str) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }
}

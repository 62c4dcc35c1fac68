//! The `--json` objects. Their fields may be added to, never changed, and they are the same in every locale.

use banrye_base::{
    messages::Locale,
    note::{Note, NoteKind},
    text::MEGABYTE,
    verdict::{Outcome, Side, Verdict},
};
use banrye_format::SizeReached;
use serde::Serialize;

use super::{
    audit::{self, Standing},
    cost::{CostObject, CureObject},
    hint::HintObject,
    trials,
};
use crate::{
    engine::{CaseResult, Report, Seen, Trials, audit::SkipKind},
    hint::Hint,
    judge::{Assurance, Doubt},
    problem::{
        Provenance,
        inventory::Outline,
        repository::{backup::JudgeVerdict, spelled},
    },
    search::{Counterexample, Finding, Shrinking, Weakness},
};

const SCHEMA: u32 = 1;

/// A check's object, but for the file's path.
#[derive(Serialize)]
pub(super) struct Check {
    pub problem: Option<String>,
    pub language: String,
    pub outcome: Outcome,
    pub verdict: Verdict,
    doubt: Option<DoubtObject>,
    weakness: Option<Weakness>,
    cases: u64,
    distinct_cases: u64,
    compared_cases: u64,
    exhaustive: bool,
    peak_seconds: f64,
    peak_megabytes: f64,
    largest_input_bytes: usize,
    sizes: Vec<SizeReached>,
    limit_seconds: f64,
    limit_megabytes: u64,
    seed: u64,
    pub seconds: f64,
    pub notes: Vec<Remark>,
    pub counterexample: Option<Failure>,
    compiler_message: Option<String>,
    warm_cases: Option<u64>,
    interrupted: bool,
    parts: Vec<Provenance>,
}

#[derive(Serialize)]
struct DoubtObject {
    kind: Doubt,
    message: String,
    remedy: String,
}

impl DoubtObject {
    fn of(found: &Counterexample) -> Option<Self> {
        let [message, remedy] = found.explanation_of_doubt()?.map(|text| text.to_string());
        Some(Self { kind: found.doubt?, message, remedy })
    }
}

#[derive(Serialize)]
pub(super) struct Remark {
    pub kind: NoteKind,
    message: String,
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<String>,
}

#[derive(Serialize)]
pub(super) struct Failure {
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    arguments: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    call: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dialogue: Option<Vec<(Side, String)>>,
    expected: String,
    actual: String,
    stderr: String,
    original_bytes: usize,
    shrinking: Shrinking,
    mistake: Option<String>,
    cause: Option<String>,
    line: Option<usize>,
    saved: Option<String>,
    assurance: Assurance,
    confirmed_by: usize,
    references: Vec<String>,
    shape: Option<String>,
    cost: Option<CostObject>,
    cures: Vec<CureObject>,
}

#[derive(Serialize)]
struct Solution<'a> {
    schema: u32,
    solution: String,
    #[serde(flatten)]
    check: &'a Check,
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<Standing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    judge_verdict: Option<&'static str>,
}

impl<'a> Solution<'a> {
    fn of(report: &Report, check: &'a Check) -> Self {
        let solution = report.solution.to_string_lossy().into_owned();
        Self { schema: SCHEMA, solution, check, standing: None, judge_verdict: None }
    }
}

#[derive(Serialize)]
struct Hinted<'a> {
    #[serde(flatten)]
    solution: Solution<'a>,
    hint: Option<HintObject<'a>>,
}

#[derive(Serialize)]
struct Skipped<'a> {
    solution: String,
    problem: Option<&'a str>,
    reason: String,
    kind: SkipKind,
}

#[derive(Serialize)]
struct Audit<'a> {
    schema: u32,
    results: Vec<Solution<'a>>,
    skipped: Vec<Skipped<'a>>,
    interrupted: bool,
}

/// The object of `run` and `test`.
#[derive(Serialize)]
struct GivenCases<'a> {
    schema: u32,
    solution: String,
    problem: Option<&'a str>,
    language: &'a str,
    outcome: Outcome,
    verdict: Verdict,
    results: Vec<GivenCase>,
    notes: Vec<Remark>,
    compiler_message: Option<&'a str>,
}

#[derive(Serialize)]
struct GivenCase {
    name: String,
    /// `None` if the output could not be compared.
    verdict: Option<Verdict>,
    outcome: Outcome,
    doubt: Option<DoubtObject>,
    input: String,
    expected: Option<String>,
    actual: String,
    stderr: String,
    seconds: f64,
    megabytes: f64,
}

pub fn trials(trials: &Trials) -> String {
    line(&GivenCases {
        schema: SCHEMA,
        solution: trials.subject.solution.to_string_lossy().into_owned(),
        problem: trials.subject.problem.as_deref(),
        language: &trials.subject.language_id,
        outcome: trials.outcome(),
        verdict: trials.verdict(),
        results: trials::placed(trials).map(given_case).collect(),
        notes: trials.notes.iter().map(remark).collect(),
        compiler_message: trials.compile_error.as_deref(),
    })
}

fn given_case((place, result): (usize, &CaseResult)) -> GivenCase {
    let text = |bytes: &Vec<u8>| String::from_utf8_lossy(bytes).into_owned();
    let (verdict, input, expected, stderr) = match result {
        CaseResult::Failed(found) => {
            (Some(found.verdict), &found.input, found.expected.as_ref(), &found.stderr)
        }
        CaseResult::Passed(Seen { observation, stderr })
        | CaseResult::Inconclusive(Seen { observation, stderr }, _) => {
            let verdict = matches!(result, CaseResult::Passed(_)).then_some(Verdict::Ok);
            let answer = observation.case.answer().map(|answer| &answer.output);
            (verdict, &observation.case.input, answer, stderr)
        }
    };
    let (_, run, _) = trials::parts(result);
    GivenCase {
        name: trials::name(place, result).to_string(),
        verdict,
        outcome: result.outcome(),
        doubt: if let CaseResult::Failed(found) = result { DoubtObject::of(found) } else { None },
        input: input.clone(),
        expected: expected.map(text),
        actual: text(&run.stdout),
        stderr: stderr.clone(),
        seconds: run.cpu.as_millis() as f64 / 1000.0,
        megabytes: (10 * run.memory / MEGABYTE) as f64 / 10.0,
    }
}

pub fn check(report: &Report) -> String {
    line(&Solution::of(report, &Check::of(report)))
}

pub fn hint(report: &Report, hint: Option<&Hint>) -> String {
    let check = Check::of(report);
    line(&Hinted { solution: Solution::of(report, &check), hint: hint.map(HintObject::of) })
}

pub fn audit(audit: &audit::Audit) -> String {
    let results = audit.results.iter().map(|result| Solution {
        schema: SCHEMA,
        solution: spelled(&result.path),
        check: &result.report.check,
        standing: Some(Standing::of(result)),
        judge_verdict: result.judge_verdict().map(JudgeVerdict::code),
    });
    let skipped = audit.skipped.iter().map(|file| Skipped {
        solution: spelled(&file.path),
        problem: file.problem.as_deref(),
        reason: file.reason.to_string(),
        kind: file.kind,
    });
    line(&Audit {
        schema: SCHEMA,
        results: results.collect(),
        skipped: skipped.collect(),
        interrupted: audit.interrupted,
    })
}

pub fn list(problems: &[Outline]) -> String {
    let problem = |outline: &Outline| {
        serde_json::json!({
            "id": outline.id,
            "title": outline.title.as_ref().map(|title| title.text(Locale::Ko)),
            "usable": outline.is_usable(),
            "lacks": outline.lacks,
            "has_generator": outline.has_generator,
            "built_in": outline.is_built_in,
            "sources": outline.sources,
        })
    };
    let problems: Vec<_> = problems.iter().map(problem).collect();
    line(&serde_json::json!({ "schema": SCHEMA, "problems": problems }))
}

fn line(object: &impl Serialize) -> String {
    serde_json::to_string(object).expect("plain data serialises") + "\n"
}

impl Check {
    pub fn of(report: &Report) -> Self {
        let tally = &report.tally;
        Self {
            problem: report.problem.clone(),
            language: report.language_id.clone(),
            outcome: report.outcome(),
            verdict: report.verdict(),
            doubt: report.counterexample().and_then(DoubtObject::of),
            weakness: report.weakness,
            cases: tally.cases,
            distinct_cases: tally.distinct,
            compared_cases: tally.compared,
            exhaustive: tally.is_exhaustive,
            peak_seconds: tally.peak_cpu.as_millis() as f64 / 1000.0,
            peak_megabytes: (10 * tally.peak_memory / MEGABYTE) as f64 / 10.0,
            largest_input_bytes: tally.largest_input_bytes,
            sizes: tally.sizes.clone(),
            limit_seconds: report.limits.cpu.as_secs_f64(),
            limit_megabytes: report.limits.memory / MEGABYTE,
            seed: report.seed,
            seconds: report.elapsed.as_millis() as f64 / 1000.0,
            notes: report.notes.iter().map(remark).collect(),
            counterexample: report.counterexample().map(failure),
            compiler_message: report.compile_error().map(str::to_owned),
            warm_cases: matches!(report.finding, Finding::Nothing).then_some(tally.warm),
            interrupted: report.interrupted,
            parts: report.parts.clone(),
        }
    }
}

fn remark(note: &Note) -> Remark {
    Remark {
        kind: note.kind,
        message: note.message.to_string(),
        line: note.line,
        input: note.input.clone(),
    }
}

fn failure(found: &Counterexample) -> Failure {
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Failure {
        input: found.input.clone(),
        arguments: found
            .invocation
            .as_ref()
            .and_then(|it| serde_json::from_str(&it.arguments).ok()),
        call: found.invocation.as_ref().map(|invocation| invocation.call.clone()),
        expected: text(found.expected.as_deref().unwrap_or_default()),
        dialogue: found
            .run
            .dialogue
            .as_ref()
            .map(|it| it.transcript.lines().into_iter().flatten().collect()),
        actual: text(if found.run.dialogue.is_some() { &[] } else { &found.run.stdout }),
        stderr: found.stderr.clone(),
        original_bytes: found.original_bytes,
        shrinking: found.shrinking,
        mistake: found.mistake.as_ref().map(ToString::to_string),
        cause: found.crash.as_ref().map(|crash| crash.cause.to_string()),
        line: found.crash.as_ref().and_then(|crash| crash.line),
        saved: found.saved.as_ref().map(|path| path.to_string_lossy().into_owned()),
        assurance: found.assurance,
        confirmed_by: found.authority.confirmations,
        references: found.authority.references.iter().map(ToString::to_string).collect(),
        shape: found.shape.as_ref().map(ToString::to_string),
        cost: CostObject::of(found),
        cures: found.cures.iter().map(CureObject::of).collect(),
    }
}

//! A backup of one user's submissions, in which the judge's record lies beside each source file:
//! `submissions/<problem>/<submission>.json` and `submissions/<problem>/<submission>.<extension>`.

use std::{fs, path::Path};

use banrye_base::{
    error::{Error, Result},
    messages::msg,
    text,
    verdict::Verdict,
};
use serde::Deserialize;

const FULL_SCORE: f64 = 100.0;

/// How each of the judge's results begins. A cause or a count may follow in brackets.
const RESULTS: [(&str, Verdict); 8] = [
    ("맞았습니다", Verdict::Ok),
    ("틀렸습니다", Verdict::WrongAnswer),
    ("출력 형식이 잘못되었습니다", Verdict::PresentationError),
    ("시간 초과", Verdict::TimeLimit),
    ("메모리 초과", Verdict::MemoryLimit),
    ("출력 초과", Verdict::OutputLimit),
    ("런타임 에러", Verdict::RuntimeError),
    ("컴파일 에러", Verdict::CompileError),
];

/// What the judge recorded of one submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The submission's number. A later submission has a larger one.
    pub submission: u64,
    pub problem: u32,
    /// The judge's name for the language without its compiler, such as `C++17` or `PyPy3`.
    pub language: String,
    /// `None` if the result does not tell whether the submission was right.
    pub verdict: Option<JudgeVerdict>,
}

/// The judge's own verdict on a submission.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum JudgeVerdict {
    Plain(Verdict),
    /// Fewer than 100 points, for a reason that the record does not give.
    PartialScore,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    submission_id: u64,
    problem_id: u32,
    result: String,
    language: String,
}

impl Attempt {
    /// The record of the source file at `path`, if that is an attempt in a backup. Nothing is read
    /// unless the file is named by a number. A damaged record in a backup is an error.
    pub fn of(path: &Path) -> Result<Option<Self>> {
        let Some(submission) = number(path.file_stem()) else { return Ok(None) };
        let beside = path.with_extension("json");
        if beside == path || !beside.is_file() {
            return Ok(None);
        }
        let record = text::read(&beside, text::SETTINGS_LIMIT).and_then(|json| {
            serde_json::from_str::<Record>(&json).map_err(|cause| {
                let cause = cause.to_string();
                Error::bad_input(msg!("backup-record-faulty", path = &beside, cause = cause))
            })
        });
        match record {
            Ok(record) => Ok((record.submission_id == submission).then(|| record.into())),
            Err(fault) if is_filed_as_a_submission(path) => Err(fault),
            Err(_) => Ok(None),
        }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict.is_some_and(|verdict| !verdict.is_refusal())
    }

    pub fn is_refused(&self) -> bool {
        self.verdict.is_some_and(JudgeVerdict::is_refusal)
    }
}

impl From<Record> for Attempt {
    fn from(record: Record) -> Self {
        // The judge's page writes `C++17 (Clang) / 수정`, with no-break spaces.
        let language = record.language.split(['/', '(']).next().unwrap_or_default();
        Self {
            submission: record.submission_id,
            problem: record.problem_id,
            language: language.trim().to_owned(),
            verdict: JudgeVerdict::parse(record.result.trim()),
        }
    }
}

impl JudgeVerdict {
    fn parse(result: &str) -> Option<Self> {
        if let Some(&(_, verdict)) = RESULTS.iter().find(|(words, _)| result.starts_with(words)) {
            return Some(Self::Plain(verdict));
        }
        // A score above 100 is on a scale of the problem's own, whose top the record does not give.
        match result.strip_suffix('점')?.parse().ok()? {
            FULL_SCORE => Some(Self::Plain(Verdict::Ok)),
            ..FULL_SCORE => Some(Self::PartialScore),
            _ => None,
        }
    }

    pub fn is_refusal(self) -> bool {
        self != Self::Plain(Verdict::Ok)
    }

    /// Spelled as [`Verdict::code`] is.
    pub fn code(self) -> &'static str {
        match self {
            Self::Plain(verdict) => verdict.code(),
            Self::PartialScore => "PAC",
        }
    }
}

/// The submission numbers of the pair in one problem's folder: the last refused attempt that was
/// later put right, and the first accepted one after it.
pub fn pair_in(folder: &Path) -> Option<[u64; 2]> {
    let files = fs::read_dir(folder).ok()?.flatten();
    pair(&files.filter_map(|file| Attempt::of(&file.path()).ok()?).collect::<Vec<_>>())
}

fn pair(attempts: &[Attempt]) -> Option<[u64; 2]> {
    let numbers = |is_wanted: fn(&Attempt) -> bool| {
        attempts.iter().filter(move |attempt| is_wanted(attempt)).map(|attempt| attempt.submission)
    };
    // A compile error has no counterexample to find.
    let was_run_and_refused = |attempt: &Attempt| {
        attempt.is_refused() && attempt.verdict != Some(JudgeVerdict::Plain(Verdict::CompileError))
    };
    let last_accepted = numbers(Attempt::is_accepted).max()?;
    let refused = numbers(was_run_and_refused).filter(|&number| number < last_accepted).max()?;
    Some([refused, numbers(Attempt::is_accepted).filter(|&number| number > refused).min()?])
}

fn number(name: Option<&std::ffi::OsStr>) -> Option<u64> {
    name?.to_str()?.parse().ok()
}

fn is_filed_as_a_submission(path: &Path) -> bool {
    let mut folders = path.iter().rev().skip(1);
    number(folders.next()).is_some() && folders.next().is_some_and(|name| name == "submissions")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(submission: u64, result: &str, language: &str) -> Attempt {
        let (result, language) = (result.to_owned(), language.to_owned());
        Record { submission_id: submission, problem_id: 1000, result, language }.into()
    }

    #[test]
    fn each_result_is_read_as_a_verdict_or_as_none() {
        for (result, code) in [
            ("맞았습니다!!", Some("OK")),
            ("맞았습니다!!\u{a0}(20/20)", Some("OK")),
            ("100점", Some("OK")),
            ("출력 형식이 잘못되었습니다", Some("PE")),
            ("출력 초과", Some("OLE")),
            ("런타임 에러\u{a0}(IndexError)", Some("RE")),
            ("37.5점", Some("PAC")),
            ("4000점", None),
            ("채점 중", None),
        ] {
            assert_eq!(attempt(1, result, "C99").verdict.map(JudgeVerdict::code), code, "{result}");
        }
    }

    #[test]
    fn a_language_is_named_without_its_compiler_or_the_link_after_it() {
        for (written, name) in [
            ("Python 3\u{a0}/\u{a0}수정", "Python 3"),
            ("C++20 (Clang)", "C++20"),
            ("Java 8 (OpenJDK) / 수정", "Java 8"),
        ] {
            assert_eq!(attempt(1, "", written).language, name);
        }
    }

    #[test]
    fn a_pair_is_the_last_refusal_that_was_put_right_and_the_next_accepted_attempt() {
        let of = |history: &str| {
            let result = |letter| match letter {
                'A' => "맞았습니다!!",
                'C' => "컴파일 에러",
                _ => "틀렸습니다",
            };
            let attempts = history.chars().zip(0..);
            pair(&Vec::from_iter(attempts.map(|(letter, id)| attempt(id, result(letter), "C"))))
        };
        assert_eq!(of("WWAA"), Some([1, 2]));
        assert_eq!(of("WAWAW"), Some([2, 3]));
        assert_eq!(of("WCA"), Some([0, 2]));
        assert_eq!(["AW", "CA", "WW", ""].map(of), [None; 4]);
    }
}

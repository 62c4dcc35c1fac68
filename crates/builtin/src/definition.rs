//! The one shape in which every built-in problem is written. `docs/problems.md` teaches it.

use std::ops::RangeInclusive;

use banrye_base::{messages::Message, verdict::Allowances};
use banrye_format::{Random, Size};

use super::{Explanation, Mistake};

/// A built-in problem as plain data. What it does not need comes from [`Definition::DEFAULT`].
#[derive(Clone, Copy)]
pub(super) struct Definition {
    /// Its number on the judge.
    pub id: &'static str,
    /// In Korean and in English.
    pub title: (&'static str, &'static str),
    pub seconds: f64,
    pub megabytes: u64,
    /// What the statement gives each language.
    pub allowances: fn() -> Allowances,
    /// What solves the problem and at what cost, in Korean and in English.
    pub idea: (&'static str, &'static str),
    /// The input's layout and bounds, at any indentation. Empty if the language cannot state them.
    pub format: &'static str,
    /// What a valid input must meet beyond its format. Without a format it is the whole validator.
    pub promise: fn(&str) -> Result<(), Message>,
    /// Like a promise, but it points at the tokens at fault, and `steer` must always meet it.
    pub rule: Option<Rule>,
    pub solve: fn(&str) -> String,
    /// Small inputs with their answers. The first shows the problem best.
    pub examples: &'static [(&'static str, &'static str)],
    /// Makes inputs in the format's stead.
    pub generate: Option<fn(&mut Random, Size) -> String>,
    /// Reworks a generated input, so that it keeps the promise and often lies where solutions go
    /// wrong.
    pub steer: fn(String, &mut Random) -> String,
    /// Small inputs on the borders between the problem's cases.
    pub edges: &'static [&'static str],
    /// Further edges, which are easier to compute than to write out.
    pub built_edges: fn() -> Vec<String>,
    /// Large inputs on which a slow or careless solution fails.
    pub worst_cases: &'static [fn() -> String],
    pub checker: Option<Checker>,
    /// The absolute or relative error that a decimal in the output may have.
    pub tolerance: Option<f64>,
    pub mistakes: &'static [Mistake],
    pub telling_cases: fn() -> Vec<String>,
    pub explain: Option<fn(&str) -> Explanation>,
    /// An independent solution, which gives `None` for an input that is too large for it.
    #[cfg(test)]
    pub oracle: Option<fn(&str) -> Option<String>>,
}

/// Takes an input, an output that may be any text, and a right answer. Says why the output is wrong.
type Checker = fn(&str, &str, &str) -> Result<(), Message>;

type Rule = fn(&str) -> Result<(), Breach>;

/// How an input breaks a problem's own rule.
#[derive(Debug)]
pub(super) struct Breach {
    pub message: Message,
    /// The tokens at fault, counted from the input's first.
    pub tokens: RangeInclusive<usize>,
    pub label: Message,
}

impl Definition {
    pub const DEFAULT: Self = Self {
        id: "",
        title: ("", ""),
        seconds: 0.0,
        allowances: || Allowances::USUAL,
        megabytes: 0,
        idea: ("", ""),
        format: "",
        promise: |_| Ok(()),
        rule: None,
        solve: |_| String::new(),
        examples: &[],
        generate: None,
        steer: |input, _| input,
        edges: &[],
        built_edges: Vec::new,
        worst_cases: &[],
        checker: None,
        tolerance: None,
        mistakes: &[],
        telling_cases: Vec::new,
        explain: None,
        #[cfg(test)]
        oracle: None,
    };
}

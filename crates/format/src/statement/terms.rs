//! The terms on which a solution is judged: its limits, and how its output is compared.

use std::time::Duration;

use banrye_base::verdict::{Allowances, StatedLimits};

use super::{
    page::{LIMIT_LABELS, Page, Section},
    phrases::Sense,
    tokens::{self, has},
};

/// How Baekjoon's names of languages begin, and their ids.
const LANGUAGES: [(&str, &str); 9] = [
    ("C++", "cpp"),
    ("C99", "c"),
    ("Python 3", "python"),
    ("PyPy3", "pypy"),
    ("Java", "java"),
    ("Kotlin", "kotlin"),
    ("node.js", "javascript"),
    ("Rust", "rust"),
    ("Go", "go"),
];

/// How an output is held against an answer, as far as the statement says.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub tolerance: Option<f64>,
    pub allows_any_order: bool,
    pub allows_any_case: bool,
    /// Whether other outputs are right too, in a way that neither of those accounts for.
    pub has_several_answers: bool,
}

/// The first number in `text` that has one of these `units` after it, with the unit's factor.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let is_numeric = |letter: char| letter.is_ascii_digit() || letter == '.';
    let mut rest = text;
    loop {
        let number;
        rest = &rest[rest.find(is_numeric)?..];
        (number, rest) = rest.split_at(rest.find(|it| !is_numeric(it)).unwrap_or(rest.len()));
        let unit = units.iter().find(|(unit, _)| rest.trim_start().starts_with(unit));
        if let Some((number, (_, factor))) = number.parse::<f64>().ok().zip(unit) {
            return Some(number * factor);
        }
    }
}

fn top(page: &Page) -> String {
    page.paragraphs_of(&[Section::Top]).collect::<Vec<_>>().join("\n").to_lowercase()
}

pub fn limits(page: &Page) -> Option<StatedLimits> {
    let top = top(page);
    let from = LIMIT_LABELS.iter().find_map(|it| top.find(it))?;
    let seconds = quantity(&top[from..], &[("초", 1.0), ("s", 1.0), ("ms", 0.001), ("秒", 1.0)])?;
    let megabytes =
        quantity(&top[from..], &[("mb", 1.0), ("mib", 1.0), ("mega", 1.0), ("gb", 1024.0)])?;
    let mut allowances = Allowances::USUAL;
    allowances.extra_time = !top.contains("추가 시간 없음");
    allowances.extra_memory = !top.contains("추가 메모리 없음");
    // Baekjoon lists a language's own limit at the foot of the page, as in "Java 11: 6 초".
    for (name, limit) in
        page.paragraphs_of(&[Section::Other]).filter_map(|line| line.split_once(": "))
    {
        let Some(&(_, language)) = LANGUAGES.iter().find(|(start, _)| name.starts_with(start))
        else {
            continue;
        };
        if let Some(milliseconds) = quantity(limit, &[("초", 1000.0)]) {
            allowances = allowances.with_milliseconds(&[language], milliseconds as u32);
        } else if let Some(megabytes) = quantity(limit, &[("MB", 1.0)]) {
            allowances = allowances.with_megabytes(&[language], megabytes as u32);
        }
    }
    let limits = StatedLimits::new(1, megabytes as u64);
    let is_plausible = (0.01..=600.0).contains(&seconds) && (1.0..=65_536.0).contains(&megabytes);
    is_plausible.then(|| limits.with_time(Duration::from_secs_f64(seconds)).allowing(allowances))
}

/// `None` unless the statement tells. Silence tells only on a page that would have a label otherwise.
pub fn comparison(page: &Page) -> Option<Comparison> {
    let mut found = Comparison::default();
    for sentence in
        page.prose_of(&[Section::Story, Section::Output, Section::Constraints, Section::Examples])
    {
        let tokens = tokens::of(sentence, &[]);
        let tokens: Vec<_> =
            tokens.remarks.into_iter().flat_map(|it| it.tokens).chain(tokens.main).collect();
        let is_about_output = has(&tokens, Sense::Harmless) || sentence.contains("정답");
        found.has_several_answers |=
            has(&tokens, Sense::SeveralAnswers) && (is_about_output || sentence.is_ascii());
        found.allows_any_order |= has(&tokens, Sense::AnyOrder) && is_about_output;
        found.allows_any_case |= has(&tokens, Sense::AnyCase) && is_about_output;
        if has(&tokens, Sense::Error) {
            let errors =
                tokens.iter().flat_map(|token| &token.values).filter_map(|it| small_number(it));
            found.tolerance = errors.reduce(f64::max).or(found.tolerance);
        }
    }
    let top = top(page);
    if top.contains("시간 제한") {
        // Baekjoon compares tokens unless the problem has this label, whatever its words suggest.
        if !top.lines().any(|line| line.contains("스페셜 저지")) {
            return Some(Comparison::default());
        }
        found.has_several_answers |= found.tolerance.is_none() && !found.allows_any_order;
    }
    Some(found).filter(|found| *found != Comparison::default())
}

/// `10^-6`, `1e-6` or `0.000001`.
fn small_number(formula: &str) -> Option<f64> {
    let number = formula.replace(['(', ')'], "").replace("10^", "1e").replace("*e", "e");
    number.parse().ok().filter(|number| (f64::MIN_POSITIVE..1.0).contains(number))
}

//! Which problem a file is for, read from its path and its text.

use std::{collections::BTreeSet, ops::RangeInclusive, path::Path, sync::LazyLock};

use banrye_base::{
    messages::{Message, msg},
    text,
};
use banrye_format::function::readme;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

/// The judge's problems are numbered from 1000, and have five digits at most.
const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
/// Begins the id of a problem on SWEA, whose numbers overlap BOJ's.
pub const SWEA: &str = "swea/";
const YEARS: RangeInclusive<u32> = 2010..=2039;
const OUR_JUDGE: [&str; 6] = ["boj", "baekjoon", "beakjoon", "backjoon", "acmicpc", "백준"];
const OTHER_JUDGES: [&str; 24] = [
    "programmers",
    "programers",
    "프로그래머스",
    "pgs",
    "swea",
    "swexpert",
    "swexpertacademy",
    "codeup",
    "코드업",
    "leetcode",
    "리트코드",
    "codeforces",
    "코드포스",
    "atcoder",
    "jungol",
    "정올",
    "algospot",
    "softeer",
    "codetree",
    "코드트리",
    "goorm",
    "hackerrank",
    "cses",
    "luogu",
];
const OTHER_SITES: [&str; 8] = [
    "programmers.co.kr",
    "swexpertacademy.com",
    "codeup.kr",
    "leetcode.com",
    "codeforces.com/contest",
    "codeforces.com/problemset",
    "atcoder.jp/contests",
    "jungol.co.kr",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    Problem(u32),
    /// The path says one number, and a link in the text another.
    Conflict {
        path: u32,
        text: u32,
    },
    /// Either of two numbers could be meant.
    Ambiguous(u32, u32),
    OtherJudge,
    Unknown,
}

impl Identity {
    /// The problem's number, or the reason why there is none.
    pub fn number(&self) -> Result<u32, Message> {
        match *self {
            Self::Problem(number) => Ok(number),
            Self::Conflict { path, text } => {
                Err(msg!("identity-conflict", path = path, text = text))
            }
            Self::Ambiguous(one, other) => {
                Err(msg!("identity-ambiguous", one = one, other = other))
            }
            Self::OtherJudge => Err(msg!("identity-other-judge")),
            Self::Unknown => Err(msg!("identity-unknown")),
        }
    }
}

macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));
        &*PATTERN
    }};
}

/// Identifies the solution at `path`, which should include as many of its folders as may tell.
pub fn identify(path: &Path, text: &str) -> Identity {
    let stem = normal(path.file_stem().unwrap_or_default());
    let folders: Vec<_> =
        path.parent().into_iter().flat_map(Path::iter).rev().map(normal).collect();
    let hub = folders.first().and_then(|folder| hub_number(folder));
    // Under the extension's folder, the file and the folder are named after the problem's title.
    let telling = if hub.is_some() {
        folders[1..].to_vec()
    } else {
        [std::slice::from_ref(&stem), &folders].concat()
    };
    let judge = telling.iter().find_map(|name| is_our_judge(name));
    let links = links(text);
    let looks_foreign = || {
        pattern!(r"^solution_?d?\d").is_match(&stem)
            || numbers_its_cases(text)
            || OTHER_SITES.iter().any(|site| text.contains(site))
    };
    if judge == Some(false) || judge.is_none() && links.is_empty() && looks_foreign() {
        return Identity::OtherJudge;
    }

    let in_path = numbers_in_path(path);
    if let Some(&agreed) = in_path.iter().find(|number| links.contains(number)) {
        return Identity::Problem(agreed);
    }
    match (&in_path[..], &Vec::from_iter(links)[..]) {
        ([], []) => Identity::Unknown,
        (&[path, ..], &[text, ..]) => Identity::Conflict { path, text },
        (&[number], []) | ([], &[number]) => Identity::Problem(number),
        (&[one, other, ..], []) | ([], &[one, other, ..]) => Identity::Ambiguous(one, other),
    }
}

/// The numbers that the file's name may mean, or else the one of its folders.
fn numbers_in_path(path: &Path) -> Vec<u32> {
    let folders = || path.parent().into_iter().flat_map(Path::iter).rev().map(normal);
    let hub = folders().next().and_then(|folder| hub_number(&folder));
    let in_name = numbers_in_name(&normal(path.file_stem().unwrap_or_default()));
    let in_folder =
        || folders().enumerate().find_map(|(distance, it)| number_of_folder(&it, distance));
    match hub {
        None if !in_name.is_empty() => in_name,
        _ => Vec::from_iter(hub.or_else(in_folder)),
    }
}

/// Like [`identify`], but the README that an extension has put beside the file has the first word.
pub fn identify_file(path: &Path, text: &str) -> Identity {
    let folder = path.parent().unwrap_or(path);
    // Any other folder's README may be about a whole repository.
    let is_numbered = normal(folder.file_name().unwrap_or_default()).starts_with(char::is_numeric);
    let readme =
        is_numbered.then(|| readme_beside(path)).flatten().filter(|_| links(text).is_empty());
    let Some(readme) = readme else { return identify(path, text) };
    let is_elsewhere =
        OTHER_SITES.iter().any(|site| readme.contains(site)) && links(&readme).is_empty();
    match problem_of_folder(folder, &readme) {
        Some(number) => Identity::Problem(number),
        None if is_elsewhere => Identity::OtherJudge,
        None => identify(path, text),
    }
}

pub fn readme_beside(file: &Path) -> Option<String> {
    text::read(&file.with_file_name(readme::NAME), text::SOURCE_LIMIT).ok()
}

/// The problem to which a whole folder belongs: the one that its `readme` states under the heading
/// that BaekjoonHub writes, or the one after which that extension has named it.
pub fn problem_of_folder(folder: &Path, readme: &str) -> Option<u32> {
    let heading = readme.lines().next().unwrap_or_default().trim_end();
    let names: Vec<_> = folder.iter().rev().map(normal).collect();
    let is_stated = |link: &u32| {
        heading.ends_with(&format!(" - {link}")) || names.first() == Some(&link.to_string())
    };
    let stated = links(readme).into_iter().find(is_stated);
    let is_ours = names.iter().skip(1).find_map(|name| is_our_judge(name)) == Some(true);
    stated.or_else(|| hub_number(names.first()?).filter(|_| is_ours))
}

/// macOS spells Hangul names decomposed.
fn normal(name: &std::ffi::OsStr) -> String {
    name.to_string_lossy().nfc().collect::<String>().to_lowercase()
}

/// Whether the code prints `#1 …` before each answer, as SWEA asks.
fn numbers_its_cases(text: &str) -> bool {
    let formatted = || pattern!(r#"["'`]#(%d|\$?\{[^}\n]*\}|\$\w+)( |\\n|["'`] ?[,%])"#);
    let joined = || {
        pattern!(
            r#"["']#["']\s*(\+|<<|,|\)\s*\.append\()\s*(str)?\(*\s*(?i:t|tc|test\w*|case\w*|t_?case)\b"#
        )
    };
    let has_a_hash = ["\"#", "'#", "`#"].iter().any(|start| text.contains(start));
    has_a_hash && (formatted().is_match(text) || joined().is_match(text))
}

/// Whether the solution at `path` is for SWEA, which wants Java's `main` in a class `Solution`.
pub fn is_for_swea(path: &Path, text: &str) -> bool {
    let names_it =
        |name: String| pattern!(r"(^|[^a-z])(swea([^a-z]|$)|sw.?expert)").is_match(&name);
    identify(path, text) == Identity::OtherJudge
        && (numbers_its_cases(text)
            || text.contains("swexpertacademy.com")
            || path.iter().map(normal).any(names_it))
}

/// The id of the SWEA problem that the solution at `path` is for, such as `swea/1861`.
pub fn swea_id(path: &Path, text: &str) -> Option<String> {
    match numbers_in_path(path)[..] {
        [number] if is_for_swea(path, text) => Some(format!("{SWEA}{number}")),
        _ => None,
    }
}

/// A judge that calls a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctionJudge {
    /// With the problem's number, if that is given too.
    Programmers(Option<u32>),
    LeetCode,
}

/// The judge of that kind which a solution's path or text names.
pub fn function_judge(path: &Path, text: &str) -> Option<FunctionJudge> {
    if let Some(number) = readme::linked_number(text) {
        return Some(FunctionJudge::Programmers(Some(number)));
    }
    let names: Vec<_> = path.with_extension("").iter().rev().map(normal).collect();
    let judge = names.iter().find(|name| is_our_judge(name).is_some());
    if judge.is_some_and(|name| pattern!(r"program+ers|프로그래머스|pgs").is_match(name)) {
        // Under the extension's folder, the file is named after the problem's title.
        let in_hub =
            names.get(1).and_then(|folder| pattern!(r"^(\d{4,6})\.[ \x{2005}]").captures(folder));
        let in_name = || {
            pattern!(r"(?:^|\D)(1[2-9]\d{3}|[2-9]\d{4}|[13-9]\d{5})(?:\D|$)").captures(&names[0])
        };
        let number = in_hub.or_else(in_name).and_then(|found| found[1].parse().ok());
        return Some(FunctionJudge::Programmers(number));
    }
    let is_named = judge.is_some_and(|name| name.contains("leetcode") || name.contains("리트코드"));
    (is_named || text.contains("leetcode.com")).then_some(FunctionJudge::LeetCode)
}

/// Whether a name speaks of our judge or of another; `None` if of both or neither.
fn is_our_judge(name: &str) -> Option<bool> {
    let joined = name.replace("sw expert", "swexpert").replace("sw_expert", "swexpert");
    let words: Vec<_> = joined.split(|character: char| !character.is_alphabetic()).collect();
    // A short mark must be a word of its own, or a sweater would be SWEA's.
    let names = |judges: &[&str]| {
        judges.iter().any(|judge| {
            if judge.len() > 4 { joined.contains(judge) } else { words.contains(judge) }
        })
    };
    let ours = names(&OUR_JUDGE);
    (ours != names(&OTHER_JUDGES)).then_some(ours)
}

pub fn links(text: &str) -> BTreeSet<u32> {
    let text = text.to_ascii_lowercase();
    let starts =
        ["acmicpc.net/problem/", "boj.kr/"].into_iter().flat_map(|site| text.split(site).skip(1));
    starts
        .filter_map(|rest| {
            number(rest.split(|character: char| !character.is_ascii_alphanumeric()).next()?)
        })
        .collect()
}

fn number(digits: &str) -> Option<u32> {
    digits.parse().ok().filter(|number| digits.len() <= 5 && NUMBERS.contains(number))
}

/// The BaekjoonHub extension names a folder `1783. title`, with a four-per-em space.
fn hub_number(folder: &str) -> Option<u32> {
    let (digits, title) = folder.split_once('.')?;
    title.starts_with(['\u{2005}', ' ']).then(|| number(digits))?
}

/// The numbers that a file's name may mean: one, unless it is ambiguous.
fn numbers_in_name(stem: &str) -> Vec<u32> {
    let marked = pattern!(r"(?:boj|baekjoon|백준)[\]\s_.-]*(\d+)|(\d+)번").captures_iter(stem);
    if let Some(marked) =
        marked.filter_map(|found| number(found.get(1).or(found.get(2))?.as_str())).next()
    {
        return vec![marked];
    }
    let undated = pattern!(r"20\d\d[._-]\d\d?[._-]\d\d?(\D|$)").replace_all(stem, " ");
    let mut numbers: Vec<_> =
        undated.split(|character: char| !character.is_ascii_digit()).filter_map(number).collect();
    numbers.dedup();
    // The first is the problem's and the rest are its title's, unless the first could be a date.
    let could_be_a_date = |first: u32| {
        YEARS.contains(&first)
            || (10..=12).contains(&(first / 100)) && (1..=31).contains(&(first % 100))
    };
    if numbers.first().is_some_and(|&first| !could_be_a_date(first)) {
        numbers.truncate(1);
    }
    numbers
}

/// Folders are numbered for many reasons, so only one that is named like a problem counts.
/// `distance` is 0 for the file's own folder.
fn number_of_folder(folder: &str, distance: usize) -> Option<u32> {
    let found = pattern!(
        r"^[\[_]?(boj|baekjoon|백준|bj|swea|b|p|q|no|n|prob|problem)?[\]\s_.#-]*(\d+)(.*)$"
    )
    .captures(folder)?;
    let (is_marked, digits, rest) = (found.get(1).is_some(), &found[2], &found[3]);
    let number = number(digits)?;
    let is_range_or_date =
        pattern!(r"^(x|s$|년|번대|\s*[~-]\s*(\d|$)|[._]\d\d?([._]|$))").is_match(rest);
    let is_bucket = number.is_multiple_of(1000) && (digits.starts_with('0') || distance > 0);
    let is_year = YEARS.contains(&number) && distance > 0;
    (!is_range_or_date && (is_marked || !is_bucket && !is_year && distance <= 2)).then_some(number)
}

#[cfg(test)]
mod tests;

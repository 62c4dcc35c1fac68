//! Problems as the Competitive Companion browser extension describes them: those that `listen` has
//! received, and those that cph keeps beside a source.

pub mod cph;
pub mod received;

use std::time::Duration;

use banrye_base::{messages::msg, verdict::StatedLimits};
use banrye_run::program::cache;
use serde::Deserialize;

use super::{Comparison, DEFAULT_LIMITS, Spec, number_in};

/// The extension does not say how far a decimal may be off. This is what most statements allow.
const USUAL_TOLERANCE: f64 = 1e-6;
/// Parts of an address that are the same for many problems.
const FILLER: [&str; 9] =
    ["contest", "contests", "problem", "problems", "problemset", "task", "tasks", "php", "do"];
/// Parameters of an address that choose the page's language, and not the problem.
const LANGUAGE_PARAMETERS: [&str; 3] = ["lang=", "language=", "locale="];
const LONGEST_NAME: usize = 60;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    pub name: String,
    pub url: String,
    #[serde(default)]
    interactive: Option<bool>,
    /// In milliseconds and in megabytes. Some pages give neither.
    #[serde(default)]
    time_limit: Option<f64>,
    #[serde(default)]
    memory_limit: Option<f64>,
    pub tests: Vec<Sample>,
    #[serde(default)]
    batch: Option<Batch>,
    #[serde(default)]
    input: Option<Stream>,
    #[serde(default)]
    output: Option<Stream>,
}

/// Where a program reads or writes.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    #[serde(default)]
    file_name: Option<String>,
}

/// The problems that one click in the browser has sent.
#[derive(Deserialize)]
struct Batch {
    id: String,
    size: u32,
}

#[derive(Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

impl Imported {
    pub fn id(&self) -> Option<String> {
        let page = self.url.split(['?', '#']).next()?.trim_end_matches('/');
        let id = id_of_url(&self.url)?;
        // Codeforces shows a whole contest on this page. Each problem gets the id of its own page.
        Some(if page.ends_with("/problems") {
            format!("{id}-{}", self.name_on_its_page())
        } else {
            id
        })
    }

    /// What tells it from the other problems of a page: the `c1` of `C1. Title`, or else a digest.
    fn name_on_its_page(&self) -> String {
        let label = self.name.split_once(['.', '-']).map(|(label, _)| label.trim());
        let is_a_label = |label: &&str| {
            (1..=3).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let digest = || cache::digest(self.name.as_bytes())[..6].to_owned();
        label.filter(is_a_label).map_or_else(digest, str::to_ascii_lowercase)
    }

    /// The names of its input file and its output file, if it has either.
    fn named_files(&self) -> Vec<String> {
        let names = [&self.input, &self.output].map(|stream| stream.as_ref()?.file_name.clone());
        let has_one = names.iter().any(Option::is_some);
        names.into_iter().filter(|_| has_one).map(|name| name.unwrap_or_default()).collect()
    }

    /// The id of its batch, if it came with other problems.
    fn batch(&self) -> Option<&str> {
        self.batch.as_ref().filter(|batch| batch.size > 1).map(|batch| batch.id.as_str())
    }

    pub fn is_interactive(&self) -> bool {
        self.interactive == Some(true)
    }

    pub fn limits(&self) -> StatedLimits {
        let within = |limit: Option<f64>, most| limit.filter(|limit| (1.0..=most).contains(limit));
        let time = within(self.time_limit, 1e9).map(|time| Duration::from_millis(time as u64));
        let megabytes = within(self.memory_limit, 65_536.0).map(|megabytes| megabytes as u64);
        DEFAULT_LIMITS
            .with_time(time.unwrap_or(DEFAULT_LIMITS.time))
            .with_megabytes(megabytes.unwrap_or(DEFAULT_LIMITS.megabytes))
    }

    /// Answers with fractions in them are compared as numbers, since digits seldom have to match.
    fn tolerance(&self) -> Option<f64> {
        let is_fraction = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
        let mut words = self.tests.iter().flat_map(|sample| sample.output.split_whitespace());
        words.any(is_fraction).then_some(USUAL_TOLERANCE)
    }

    /// The problem without its samples, for when no other source knows it.
    fn spec(&self) -> Spec {
        Spec {
            id: self.id(),
            title: Some(msg!("verbatim", text = &self.name)),
            limits: self.limits(),
            comparison: Comparison::Tokens { tolerance: self.tolerance() },
            is_comparison_assumed: true,
            named_files: self.named_files(),
            ..Spec::default()
        }
    }
}

/// The id of the problem at `url`: a Baekjoon number, or else the site and what tells the problem
/// from the site's others, as in `codeforces.com/4-a`. It is always safe as a relative path.
pub fn id_of_url(url: &str) -> Option<String> {
    let url = url.trim().to_ascii_lowercase();
    let rest = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://"))?;
    let (host, rest) = rest.split_once('/')?;
    let site = host.split(':').next()?.trim_start_matches("www.");
    let is_label = |label: &str| {
        !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    if !site.contains('.') || !site.split('.').all(is_label) {
        return None;
    }
    if let Some(number) = number_in(&url).filter(|_| ["acmicpc.net", "boj.kr"].contains(&site)) {
        return Some(number);
    }
    let pieces = rest.split(['?', '&', '#']);
    let pieces = pieces.filter(|piece| !LANGUAGE_PARAMETERS.iter().any(|it| piece.starts_with(it)));
    let words =
        pieces.flat_map(|piece| piece.split(|character: char| !character.is_ascii_alphanumeric()));
    let mut words: Vec<_> =
        words.filter(|word| !word.is_empty() && !FILLER.contains(word)).collect();
    // AtCoder names the contest twice, as in `abc300/tasks/abc300_a`.
    words.dedup_by(|next, last| next == last && next.parse::<u64>().is_err());
    match words.join("-") {
        name if name.is_empty() => None,
        name if name.len() <= LONGEST_NAME => Some(format!("{site}/{name}")),
        name => Some(format!("{site}/{}", &cache::digest(name.as_bytes())[..12])),
    }
}

#[cfg(test)]
mod tests {
    use super::id_of_url;

    #[test]
    fn each_judges_address_gives_one_id_however_it_is_written() {
        for (url, id) in [
            ("https://www.acmicpc.net/problem/1783", "1783"),
            ("http://acmicpc.net/problem/01783?x=1", "1783"),
            ("https://www.acmicpc.net/contest/problem/7/2", "acmicpc.net/7-2"),
            ("https://codeforces.com/problemset/problem/4/A", "codeforces.com/4-a"),
            ("https://codeforces.com/contest/4/problem/A?locale=en", "codeforces.com/4-a"),
            ("https://atcoder.jp/contests/abc300/tasks/abc300_a", "atcoder.jp/abc300-a"),
            ("https://codeup.kr/problem.php?id=1001", "codeup.kr/id-1001"),
            ("https://judge.example/acmicpc.net/problem/1783", "judge.example/acmicpc-net-1783"),
            ("https://judge.example:8080/../../x\\y", "judge.example/x-y"),
        ] {
            assert_eq!(id_of_url(url).as_deref(), Some(id), "{url}");
        }
    }

    #[test]
    fn what_is_no_problems_address_gives_no_id() {
        for url in ["", "/home/a.py", "https://../x", "https://boj/1000", "https://judge.example/"]
        {
            assert_eq!(id_of_url(url), None, "{url}");
        }
    }
}

//! The usual cures for a failure. Each is named only where both the source and the runs point to it.

use banrye_base::{
    messages::{Message, msg},
    text::{MEGABYTE, grouped},
};
use serde::{Deserialize, Serialize};

use super::{
    Charge, HotLine, Source,
    language::Family,
    lexer::{self, Token, begins},
};

/// From so many lines or values on, the way in which they are read or printed matters.
const MANY_LINES: usize = 50_000;
const MANY_VALUES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cure {
    pub kind: CureKind,
    pub message: Message,
    pub line: Option<usize>,
}

/// Scripts rely on these names, which JSON spells as `pop-front`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CureKind {
    PopFront,
    InList,
    SlowInput,
    SlowOutput,
    RecursionLimit,
    Overflow,
    StaticArrays,
    Prompt,
}

impl Cure {
    /// For a memory limit that the global and static variables pass by themselves.
    pub fn for_static_arrays(bytes: u64) -> Self {
        let message = msg!("cure-static-arrays", used = bytes / MEGABYTE);
        Self { kind: CureKind::StaticArrays, message, line: None }
    }
}

impl Source {
    /// For a time limit: the cure for what the hot line does, if that is a known slow operation.
    pub fn cure_for_hot_line(&self, hot: &HotLine) -> Option<Cure> {
        let tokens = lexer::tokens(&self.text, self.language.family());
        let line: Vec<_> = tokens.iter().copied().filter(|token| token.line == hot.line).collect();
        let (kind, message) = if find(&line, &[".", "pop", "(", "0", ")"]).is_some() {
            (CureKind::PopFront, msg!("cure-pop-front"))
        } else {
            let name = searched_names(&line).find(|name| is_always_a_list(&tokens, name))?;
            (CureKind::InList, msg!("cure-in-list", name = name))
        };
        Some(Cure { kind, message, line: Some(hot.line) })
    }

    /// For a wrong answer: the string in the source without which the output would be right.
    pub fn cure_for_a_prompt(&self, actual: &[u8], expected: &[u8]) -> Option<Cure> {
        let (actual, expected) = (str::from_utf8(actual).ok()?, str::from_utf8(expected).ok()?);
        let tokens = lexer::tokens(&self.text, self.language.family());
        let shown = |token: &Token| token.bare().replace("\\n", "").trim().to_owned();
        let is_a_prompt = |token: &&Token| {
            let text = shown(token);
            token.kind == lexer::Kind::Text
                && text.len() > 1
                && actual.contains(&text)
                && !expected.contains(&text)
        };
        let prompts: Vec<_> = tokens.iter().filter(is_a_prompt).take(16).collect();
        let rest = prompts
            .iter()
            .fold(actual.to_owned(), |rest, prompt| rest.replace(&shown(prompt), " "));
        let first =
            prompts.first().filter(|_| rest.split_whitespace().eq(expected.split_whitespace()))?;
        let message = msg!("cure-prompt", text = shown(first));
        Some(Cure { kind: CureKind::Prompt, message, line: Some(first.line) })
    }

    /// The line of the first `input()`, in a Python program that reads in no other way.
    pub(super) fn first_call_of_input(&self) -> Option<usize> {
        let tokens = lexer::tokens(&self.text, self.language.family());
        let other_ways: [&[&str]; 4] =
            [&["stdin"], &["open", "("], &["input", "="], &["def", "input"]];
        let has_no_other_way = other_ways.iter().all(|texts| find(&tokens, texts).is_none());
        find(&tokens, &["input", "("]).filter(|_| has_no_other_way)
    }

    /// For a time limit where the time grows only as the input does: the cures for reading this
    /// `input` and printing so many lines slowly.
    pub fn cures_for_slow_streams(&self, input: &str, printed_lines: usize) -> Vec<Cure> {
        let family = self.language.family();
        let tokens = lexer::tokens(&self.text, family);
        let line_of = |texts: &[&str]| find(&tokens, texts);
        let (lines, values) = (input.lines().count(), input.split_ascii_whitespace().count());
        let reading = match family {
            Family::Python if lines >= MANY_LINES => self
                .first_call_of_input()
                .map(|line| (line, msg!("cure-input-python", count = lines))),
            // The call is often hidden in a macro, which is one token.
            Family::Cpp if values >= MANY_VALUES && !self.text.contains("sync_with_stdio") => {
                line_of(&["cin"]).map(|line| (line, msg!("cure-input-cpp", count = values)))
            }
            Family::Java | Family::Kotlin if values >= MANY_VALUES => line_of(&["Scanner", "("])
                .map(|line| (line, msg!("cure-input-jvm", count = values))),
            _ => None,
        };
        let redefines_endl = tokens.iter().any(|token| token.text.contains("define endl"));
        let printing = match family {
            _ if printed_lines < MANY_LINES => None,
            Family::Cpp if !redefines_endl => {
                line_of(&["endl"]).map(|line| (line, msg!("cure-endl", count = printed_lines)))
            }
            Family::Java if line_of(&["StringBuilder"]).is_none() => {
                line_of(&["System", ".", "out", ".", "println"])
                    .map(|line| (line, msg!("cure-println", count = printed_lines)))
            }
            _ => None,
        };
        [(CureKind::SlowInput, reading), (CureKind::SlowOutput, printing)]
            .into_iter()
            .filter_map(|(kind, found)| {
                found.map(|(line, message)| Cure { kind, message, line: Some(line) })
            })
            .collect()
    }

    /// For a time limit that the judge's price for `charge` brings about.
    pub fn cures_for_a_charge(&self, Charge { flushes, reads }: Charge) -> Vec<Cure> {
        let tokens = lexer::tokens(&self.text, self.language.family());
        let redefines_endl = tokens.iter().any(|token| token.text.contains("define endl"));
        let is_tied = !self.text.contains("tie(");
        let flushing = [
            ("endl", !redefines_endl, msg!("cure-endl", count = grouped(flushes))),
            ("cin", is_tied, msg!("cure-tie")),
            ("flush", true, msg!("cure-flush")),
            ("fflush", true, msg!("cure-flush")),
        ];
        let flushing = flushing.into_iter().filter(|it| it.1 && flushes > 0).filter_map(
            |(word, _, message)| {
                Some(Cure {
                    kind: CureKind::SlowOutput,
                    message,
                    line: Some(find(&tokens, &[word])?),
                })
            },
        );
        let reading = (reads > 0).then(|| Cure {
            kind: CureKind::SlowInput,
            message: msg!("cure-input-python", count = grouped(reads)),
            line: self.first_call_of_input(),
        });
        reading.into_iter().chain(flushing).collect()
    }

    /// For a Python program that died at the default recursion limit, as `stderr` says: the same
    /// program with a higher limit, and the cure to name if that one finishes.
    pub fn with_deeper_recursion(&self, stderr: &str) -> Option<(Self, Cure)> {
        let applies = self.language.family() == Family::Python
            && stderr.contains("RecursionError")
            && !self.text.contains("setrecursionlimit");
        applies.then(|| {
            let text = format!("__import__('sys').setrecursionlimit(10**6)\n{}", self.text);
            let (kind, message) = (CureKind::RecursionLimit, msg!("cure-recursion-limit"));
            (Self { text, ..self.clone() }, Cure { kind, message, line: None })
        })
    }

    /// For a wrong value that is what 32 bits keep of the expected one.
    pub fn cure_for_wrong_value(&self, actual: &[u8], expected: &[u8]) -> Option<Cure> {
        let wide = self.language.wide_integer()?;
        let number = |token| str::from_utf8(token).ok()?.parse::<i128>().ok();
        let (actual, expected) = (number(actual)?, number(expected)?);
        let is_wrapped = i32::try_from(expected).is_err()
            && (i64::try_from(expected).is_ok() && actual != expected)
            && [i128::from(expected as i32), i128::from(expected as u32)].contains(&actual)
            // A round answer wraps to 0, which many other mistakes print too.
            && actual != 0;
        is_wrapped.then(|| Cure {
            kind: CureKind::Overflow,
            message: msg!("cure-overflow", actual = actual, expected = expected, wide = wide),
            line: None,
        })
    }
}

/// The line on which these words and symbols first follow one another.
fn find(tokens: &[Token], texts: &[&str]) -> Option<usize> {
    (0..tokens.len()).find(|&at| begins(&tokens[at..], texts)).map(|at| tokens[at].line)
}

/// The plain names after each `in` of a Python line that tests for membership, and is not a loop's.
fn searched_names<'a>(line: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let mut is_in_a_for = false;
    (0..line.len()).filter_map(move |at| {
        is_in_a_for |= line[at].text == "for";
        if line[at].text != "in" || std::mem::take(&mut is_in_a_for) {
            return None;
        }
        let goes_on = line.get(at + 2).is_some_and(|next| matches!(next.text, "[" | "." | "("));
        line.get(at + 1).filter(|_| !goes_on).map(|name| name.text)
    })
}

/// Whether `name` is given a value, and each time plainly a list.
fn is_always_a_list(tokens: &[Token], name: &str) -> bool {
    let assignments = tokens
        .windows(3)
        .enumerate()
        .filter(|(_, three)| begins(three, &[name, "="]) && three[2].text != "=");
    let mut are_lists = assignments.map(|(at, three)| {
        let value = tokens[at + 2..].iter().take_while(|token| token.line == three[0].line);
        let value: Vec<_> = value.map(|token| token.text).collect();
        matches!(value[..], ["[" | "list" | "sorted", ..] | [.., "split", "(", ")"])
    });
    are_lists.next() == Some(true) && are_lists.all(|is_list| is_list)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    fn source(language: &str, text: &str) -> Source {
        let languages = Languages::with(Settings::default()).unwrap();
        let language = languages.named(language).unwrap().clone();
        Source::new("a", text, &language)
    }

    fn for_last_line(text: &str) -> Option<CureKind> {
        let (line, code) = (text.lines().count(), String::new());
        let hot = HotLine { line, code, percent: 90, is_partial: false };
        source("python", text).cure_for_hot_line(&hot).map(|cure| cure.kind)
    }

    #[test]
    fn pop_is_blamed_only_on_the_hot_line_and_at_the_front() {
        assert_eq!(for_last_line("x = q.pop(0)"), Some(CureKind::PopFront));
        for text in ["q.pop(0)\nx = sum(q)", "q.pop()", "f(q) # q.pop(0)"] {
            assert_eq!(for_last_line(text), None, "{text}");
        }
    }

    #[test]
    fn in_is_blamed_only_where_it_searches_a_list() {
        for text in [
            "a = list(map(int, s))\nif x in a: f()",
            "a = input().split()\nb = [x not in a for x in c]",
        ] {
            assert_eq!(for_last_line(text), Some(CureKind::InList), "{text}");
        }
        for text in [
            "a = []\nfor x in a: f()",
            "a = []\na = set(a)\nif x in a: f()",
            "a = [set()]\nif x in a[0]: f()",
            "if x in a: f()",
        ] {
            assert_eq!(for_last_line(text), None, "{text}");
        }
    }

    #[test]
    fn streams_are_blamed_only_if_they_are_slow_and_carry_much() {
        use CureKind::{SlowInput, SlowOutput};
        let kinds = |language, text, lines| -> Vec<_> {
            let cures = source(language, text).cures_for_slow_streams(&"1\n".repeat(lines), lines);
            cures.into_iter().map(|cure| cure.kind).collect()
        };
        let slow = "int main() { cin >> n; cout << n << endl; }";
        assert_eq!(kinds("cpp", slow, 100_000), [SlowInput, SlowOutput]);
        assert_eq!(kinds("cpp", slow, 1000), []);
        let fast = format!("#define endl '\\n'\n#define FAST ios::sync_with_stdio(0)\n{slow}");
        assert_eq!(kinds("cpp", &fast, 100_000), []);
        assert_eq!(kinds("python", "n = input()", 100_000), [SlowInput]);
        assert_eq!(kinds("python", "input = open(0).readline\nn = input()", 100_000), []);
        assert_eq!(kinds("java", "var s = new Scanner(System.in);", 100_000), [SlowInput]);
    }

    #[test]
    fn an_overflow_is_named_only_if_32_bits_explain_the_value() {
        let is_named = |language, actual: &str, expected: &str| {
            let source = source(language, "");
            source.cure_for_wrong_value(actual.as_bytes(), expected.as_bytes()).is_some()
        };
        assert!(is_named("c", "-2147483648", "2147483648") && is_named("java", "5", "4294967301"));
        assert!(!is_named("c", "6", "4294967301") && !is_named("c", "0", "4294967296"));
        assert!(!is_named("c", "4294967295", "-1") && !is_named("python", "5", "4294967301"));
    }
}

//! A source with a probe on each condition, which tells which way it went, how often, and how near a
//! comparison came to being equal.
//!
//! The probes go into the text, so one piece of code serves every language. Such a build only steers a
//! search and gives no verdict, so it does no harm where a probe changes a meaning or fails to compile.

mod conditions;

use std::fmt::Write;

use conditions::Condition;

use super::{Source, language::Family, lexer};

/// What begins a probe's line on standard error.
const MARK: &str = "@probe ";
/// The runtimes have room for so many conditions.
const MOST_CONDITIONS: usize = 500;

/// Something that a run can do more or less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Probe {
    /// The condition at this place came out so. Its value is how often, as a power of two.
    Branch(usize, bool),
    /// Its value is the least difference between the two sides of this comparison.
    Distance(usize),
}

/// Each value that a run's probes wrote to `stderr`. Later values of one probe go further.
pub fn read_probes(stderr: &[u8]) -> impl Iterator<Item = (Probe, i128)> {
    stderr.split(|&byte| byte == b'\n').filter_map(|line| {
        let (slot, value) =
            str::from_utf8(line).ok()?.trim().split_once(MARK)?.1.split_once(' ')?;
        let (slot, value): (usize, f64) = (slot.parse().ok()?, value.parse().ok()?);
        let probe = match slot % 3 {
            2 => Probe::Distance(slot / 3),
            way => Probe::Branch(slot / 3, way == 1),
        };
        Some((probe, value as i128))
    })
}

impl Source {
    /// `None` in a language that has no probes, or if the source has no condition.
    pub fn with_probes(&self) -> Option<Self> {
        let family = self.language.family();
        let (before, after, prefix) = match family {
            Family::C | Family::Cpp => (include_str!("probes.h"), "", "banrye_"),
            Family::Python => (include_str!("probes.py"), "", "banrye_"),
            Family::JavaScript => (include_str!("probes.cjs"), "", "banrye_"),
            Family::Java => ("", include_str!("BanryeProbes.java"), "BanryeProbes."),
            _ => return None,
        };
        let tokens = lexer::tokens(&self.text, family);
        let conditions = conditions::find(&tokens, family);
        let mut done = self.end_of_preamble();
        let mut text = [&self.text[..done], "\n", before].concat();
        for (place, Condition { span, comparison }) in
            conditions.iter().take(MOST_CONDITIONS).enumerate()
        {
            let part = |start: usize, end: usize| &self.text[start..end];
            let code = match comparison {
                Some(sign) => format!(
                    "{prefix}compared({place}, {prefix}side({}) {} {prefix}side({}))",
                    part(span.start, sign.start),
                    part(sign.start, sign.end),
                    part(sign.end, span.end),
                ),
                None if matches!(family, Family::C | Family::Cpp) => {
                    format!("{prefix}branch({place}, !!({}))", part(span.start, span.end))
                }
                None => format!("{prefix}branch({place}, ({}))", part(span.start, span.end)),
            };
            _ = write!(text, "{} {code} ", part(done, span.start));
            done = span.end;
        }
        text.extend([&self.text[done..], "\n", after]);
        (!conditions.is_empty()).then(|| Self { text, ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    /// The last line of the probed source, with short names and without spaces.
    fn probed(language: &str, text: &str) -> Option<String> {
        let languages = Languages::with(Settings::default()).unwrap();
        let text = Source::new("a", text, languages.named(language).unwrap()).with_probes()?.text;
        let line = if language == "java" {
            text.trim().lines().next()
        } else {
            text.trim().lines().last()
        };
        Some(line?.replace("BanryeProbes.", "").replace("banrye_", "").replace(' ', ""))
    }

    #[test]
    fn each_part_of_a_condition_gets_a_probe_and_a_comparison_its_sides() {
        for (language, text, expected) in [
            (
                "cpp",
                "if (a[i]==p->x && !f(b || c)) g();",
                "if(compared(0,side(a[i])==side(p->x))&&branch(1,!!(!f(b||c))))g();",
            ),
            (
                "c",
                "for (i = 0; i < 1<<n; i++) if (p != NULL);",
                "for(i=0;compared(0,side(i)<side(1<<n));i++)if(branch(1,!!(p!=NULL)));",
            ),
            (
                "python",
                "if not a or b[1:] >= c: pass",
                "ifbranch(0,(nota))orcompared(1,side(b[1:])>=side(c)):pass",
            ),
            ("python", "while 0 <= x < n: pass", "whilebranch(0,(0<=x<n)):pass"),
            ("javascript", "if (a === 5) f();", "if(compared(0,side(a)===side(5)))f();"),
            (
                "java",
                "while (true) if (s.isEmpty()) break;",
                "while(true)if(branch(0,(s.isEmpty())))break;",
            ),
        ] {
            assert_eq!(probed(language, text).as_deref(), Some(expected));
        }
    }

    #[test]
    fn a_declaration_or_a_conditional_expression_is_left_alone() {
        assert_eq!(probed("cpp", "if (int k = f(); k) for (auto x : y) g();"), None);
        assert_eq!(probed("python", "x = [a if b else c for a in d if e]"), None);
    }
}

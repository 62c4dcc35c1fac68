//! A source that prints its fractions with more digits.

use regex_lite::{Captures, Regex};

use super::Source;

const DIGITS: &str = "13";

/// Each way of rounding: what comes before the number of digits, and what comes after it.
const ROUNDINGS: [(&str, &str); 4] = [
    (r"%\d*\.", r"[lL]?f"),
    (r#":\d*\.|["']\."#, r#"f?\}|f["']"#),
    (r"(?:precision|toFixed)\s*\(\s*", r"\s*\)"),
    (r"\bround\s*\([^\n]*,\s*", r"\s*\)"),
];

impl Source {
    /// The source with many digits wherever it rounds to a few, if it does so in a usual way.
    pub fn with_more_digits(&self) -> Option<Self> {
        let mut text = self.text.clone();
        for (before, after) in ROUNDINGS {
            let rounding = Regex::new(&format!(r"({before})\d({after})")).expect("a valid pattern");
            let widen = |found: &Captures| format!("{}{DIGITS}{}", &found[1], &found[2]);
            text = rounding.replace_all(&text, widen).into_owned();
        }
        (text != self.text).then(|| Self { text, ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    #[test]
    fn each_languages_rounding_gets_more_digits() {
        let languages = Languages::with(Settings::default()).unwrap();
        let widened = |text: &str| {
            Source::new("a", text, languages.named("c").unwrap())
                .with_more_digits()
                .map(|it| it.text)
        };
        for text in [
            "printf(\"%.2lf\")",
            "f'{x:.2f}'",
            "format(x, '.2f')",
            "{:.2}",
            "setprecision(2)",
            "x.toFixed(2)",
            "round(f(a, b), 2)",
        ] {
            assert_eq!(widened(text), Some(text.replace('2', DIGITS)));
        }
        assert_eq!(widened("printf(\"%d\", 1.2f)"), None);
    }
}

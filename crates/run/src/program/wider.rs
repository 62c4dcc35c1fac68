//! A C or C++ source with 64-bit integers in place of its `int`s.

use super::{
    Source,
    language::Family,
    lexer::{self, Kind},
};

/// `printf("%lld", -1)` would print another number, so such a source must not compile.
const STRICT: &str = "#pragma GCC diagnostic error \"-Wformat\"\n";
/// Lets `max(0, x)` compile where `x` has become wider than the `0`.
const MIXED: &str = "#include <algorithm>
namespace std {
inline long long max(long long a, int b) { return a < b ? b : a; }
inline long long max(int a, long long b) { return a < b ? b : a; }
inline long long min(long long a, int b) { return b < a ? b : a; }
inline long long min(int a, long long b) { return b < a ? b : a; }
}
";

impl Source {
    /// `None` in another language, if the source has no `int` to widen, or if a grader fixes its types.
    pub fn with_wider_integers(&self) -> Option<Self> {
        self.grader.is_empty().then_some(())?;
        let family =
            Some(self.language.family()).filter(|it| matches!(it, Family::C | Family::Cpp))?;
        let tokens = lexer::tokens(&self.text, family);
        let word = |place: usize| tokens.get(place).map_or("", |token| token.text);
        let (mut text, mut done) = (String::new(), 0);
        for (place, token) in tokens.iter().enumerate() {
            let is_fixed = ["long", "short", "unsigned"].contains(&word(place.wrapping_sub(1)))
                || ["main", "argc"].contains(&word(place + 1));
            let wider = match token.kind {
                Kind::Word if token.text == "int" && !is_fixed => "long long".to_owned(),
                Kind::Text => token.text.replace("%d", "%lld").replace("%1d", "%1lld"),
                _ => continue,
            };
            text.extend([&self.text[done..token.start], &wider]);
            done = token.span().end;
        }
        text += &self.text[done..];
        let prelude = if family == Family::Cpp { MIXED } else { "" };
        (text != self.text)
            .then(|| Self { text: [STRICT, prelude, &text].concat(), ..self.clone() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    #[test]
    fn every_signed_int_but_mains_is_widened_with_its_format() {
        let languages = Languages::with(Settings::default()).unwrap();
        let text = r#"int main() { int a; long int b; unsigned int c; scanf("%d int", &a); }"#;
        let wider = Source::new("a", text, languages.named("c").unwrap()).with_wider_integers();
        assert_eq!(
            wider.unwrap().text.lines().last().unwrap(),
            r#"int main() { long long a; long int b; unsigned int c; scanf("%lld int", &a); }"#
        );
    }
}

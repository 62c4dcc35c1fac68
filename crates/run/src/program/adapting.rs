//! Changes to a source that make it behave here as it would on some judge. Every line keeps its place.

use super::{
    Source,
    language::Family,
    lexer::{self, Kind, Token},
};

impl Source {
    /// The line of its first `system("pause")`, in C or C++.
    pub fn call_of_pause(&self) -> Option<usize> {
        self.pauses().first().map(|token| token.line)
    }

    /// The source with a crash wherever it reaches `system("pause")`.
    pub fn crashing_at_pause(self) -> Self {
        let crash = |token: &Token| format!(r#"{} ? (__builtin_abort(), "") : """#, token.text);
        let text = self.replaced(self.pauses().iter().map(|token| (token, crash(token))));
        Self { text, ..self }
    }

    /// The source with the standard streams in place of the files that it reads and writes by name.
    pub fn with_streams_for(
        self,
        is_input: &dyn Fn(&str) -> bool,
        is_output: &dyn Fn(&str) -> bool,
    ) -> Self {
        let tokens = lexer::tokens(&self.text, self.language.family());
        let stream = |token: &Token| match token.bare() {
            name if is_input(name) => Some(token.text.replace(name, "/dev/stdin")),
            name if is_output(name) => Some(token.text.replace(name, "/dev/stdout")),
            _ => None,
        };
        // A name that is only an ending is joined to another string.
        let names = tokens.iter().filter(|it| it.kind == Kind::Text && !it.bare().starts_with('.'));
        let text = self.replaced(names.filter_map(|token| Some((token, stream(token)?))));
        Self { text, ..self }
    }

    /// The argument of each call of `system("pause")`.
    fn pauses(&self) -> Vec<Token<'_>> {
        let family = self.language.family();
        if !matches!(family, Family::C | Family::Cpp) || !self.text.contains("system") {
            return Vec::new();
        }
        let is_a_pause = |call: &&[Token]| {
            [call[0].text, call[1].text] == ["system", "("]
                && call[2].bare().to_ascii_lowercase().starts_with("pause")
        };
        lexer::tokens(&self.text, family)
            .windows(3)
            .filter(is_a_pause)
            .map(|call| call[2])
            .collect()
    }

    /// The text with each of some tokens, which come in order, replaced.
    fn replaced<'a>(&self, changes: impl Iterator<Item = (&'a Token<'a>, String)>) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (token, new) in changes {
            text += &self.text[done..token.span().start];
            text += &new;
            done = token.span().end;
        }
        text + &self.text[done..]
    }
}

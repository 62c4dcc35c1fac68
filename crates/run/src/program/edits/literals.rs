//! The edits of numbers and strings.

use super::{Change, Editable, Suggestions, expressions::Editor};
use crate::program::{
    lexer::Kind,
    syntax::{Piece, each_run},
};

/// So many of the numbers nearest to one are tried in its place, and so many strings.
const MOST_OTHERS: usize = 6;

/// What the source and its problem hold.
pub struct Literals {
    numbers: Vec<i128>,
    /// Without their quotes.
    strings: Vec<String>,
    /// What the source takes remainders by, and the large numbers that only the problem has.
    pub moduli: Vec<String>,
}

impl Literals {
    pub fn new(program: &Editable, suggestions: &Suggestions) -> Self {
        let own = program.source.constants();
        let (mut strings, mut moduli) = (suggestions.words.clone(), Vec::new());
        each_run(&program.syntax.pieces, &mut |run| {
            let plain =
                run.iter().filter(|it| it.kind == Kind::Text && it.text.starts_with(['"', '\'']));
            strings.extend(plain.map(|it| it.text.trim_matches(['"', '\'']).to_owned()));
            let divisors =
                run.windows(2).filter(|pair| pair[0].is("% %=") && pair[1].text.len() > 2);
            moduli.extend(divisors.map(|pair| pair[1].text.clone()));
        });
        let is_a_modulus =
            |number: &&i128| **number > 10_000 && **number % 10 > 1 && !own.contains(number);
        moduli.extend(suggestions.numbers.iter().filter(is_a_modulus).map(i128::to_string));
        moduli.dedup();
        moduli.truncate(2);
        strings.retain(|string| string.len() < 40 && !string.contains(['"', '\'', '\n']));
        let mut numbers = [own, suggestions.numbers.clone()].concat();
        numbers.sort_unstable();
        numbers.dedup();
        Self { numbers, strings, moduli }
    }
}

impl Editor<'_> {
    /// `pieces` are a number, and its minus sign if it has one.
    pub fn number(&mut self, pieces: &[Piece]) {
        let text = self.text(pieces).replace([' ', '_', '\''], "");
        let Ok(value) = text.trim_end_matches(['l', 'L', 'u', 'U', 'f', 'n']).parse::<f64>() else {
            return;
        };
        if value.fract() != 0.0 || value.abs() > 1e19 {
            return;
        }
        let value = value as i128;
        let suffix = &text[text.trim_end_matches(['l', 'L', 'n']).len()..];
        let mut others = self.literals.numbers.clone();
        others.sort_by_key(|other| other.abs_diff(value));
        let scaled = [value * 2, value * 10, value * 1000, value / 10, -value].map(|it| (it, 0.3));
        let changes =
            [(value + 1, 0.9), (value - 1, 0.9), (0, 0.5), (1, 0.5), (-1, 0.5), (value + 2, 0.3)];
        let others = others.into_iter().take(MOST_OTHERS).map(|other| (other, 0.35));
        for (other, likelihood) in changes.into_iter().chain(scaled).chain(others) {
            if other != value
                && other.abs() <= i128::from(i32::MAX).max(value.abs().min(i64::MAX.into()))
            {
                self.offer(Change::Constant, likelihood, pieces, format!("{other}{suffix}"));
            }
        }
        let before = self.program.source.text[..pieces[0].span.start].trim_end();
        let is_an_initial_value = before.ends_with('=') && !before.ends_with("==");
        for infinity in self
            .program
            .dialect
            .infinities
            .split(' ')
            .filter(|_| is_an_initial_value || value.abs() > 999)
        {
            self.offer(Change::Constant, 0.4, pieces, infinity);
            self.offer(Change::Constant, 0.4, pieces, format!("-{infinity}"));
        }
        // A number may have been copied from a sample, where a variable was meant.
        let variables = self.program.syntax.in_scope(pieces[0].span.start);
        let is_a_number = |kind: &str| kind.is_empty() || super::operands::is_a_number_type(kind);
        for variable in variables.filter(|it| is_a_number(&it.kind)).take(MOST_OTHERS) {
            self.offer(Change::Name, 0.15, pieces, &*variable.name);
        }
    }

    pub fn string(&mut self, string: &Piece) {
        let Some(quote) = string.text.chars().next().filter(|it| matches!(it, '"' | '\'')) else {
            return;
        };
        let (own, alone) = (string.text.trim_matches(quote), std::slice::from_ref(string));
        let is_a_character = quote == '\'' && self.is_typed;
        // What a string prints is changed, and how it ends its line is kept.
        let ending = if own.len() > 2 && own.ends_with("\\n") { "\\n" } else { "" };
        let mut others: Vec<_> = self
            .literals
            .strings
            .iter()
            .map(|other| {
                let is_alike = other.eq_ignore_ascii_case(own.trim_end_matches("\\n"))
                    || other.chars().next() == own.chars().next();
                (
                    format!("{}{ending}", other.trim_end_matches("\\n")),
                    if is_alike { 0.8 } else { 0.4 },
                )
            })
            .collect();
        others.sort_by(|one, other| f64::total_cmp(&other.1, &one.1));
        others.dedup();
        others.truncate(MOST_OTHERS);
        others.extend(["", " ", "\\n"].map(|blank| (blank.to_owned(), 0.3)));
        others.extend([
            (format!("{own}\\n"), 0.4),
            (format!("{own} "), 0.3),
            (own.trim().to_owned(), 0.4),
        ]);
        for (other, likelihood) in others {
            if !is_a_character || other.len() == 1 || other == "\\n" {
                self.offer(Change::Constant, likelihood, alone, format!("{quote}{other}{quote}"));
            }
        }
    }
}

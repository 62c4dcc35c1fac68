//! Cuts one line of a format into tokens, accepting the spellings that statements use.

use banrye_base::messages::{Diagnostic, Message, msg};

use super::commas::{self, List};
use crate::{model::Span, tokens::is_blank};

/// The most tokens on a line, which also bounds the depth of an expression.
pub const MOST_TOKENS: usize = 500;
/// The most letters in an alphabet.
const MOST_LETTERS: usize = 256;

/// Each symbol's spellings, those that begin with another first.
const SYMBOLS: &[(&str, &[&str])] = &[
    ("<=", &["<=", "≤", "≦", "⩽", "\\leq", "\\le"]),
    (">=", &[">=", "≥", "≧", "⩾", "\\geq", "\\ge"]),
    ("!=", &["!=", "≠", "\\neq", "\\ne"]),
    ("==", &["==", "=", "＝"]),
    ("<", &["<", "＜", "\\lt"]),
    (">", &[">", "＞", "\\gt"]),
    ("^", &["^", "**"]),
    ("*", &["*", "×", "·", "⋅", "∗", "\\times", "\\cdot"]),
    ("/", &["/", "÷"]),
    ("%", &["%"]),
    ("+", &["+"]),
    ("-", &["-", "−", "–", "‐", "－"]),
    ("(", &["(", "（"]),
    (")", &[")", "）"]),
    ("[", &["["]),
    ("]", &["]"]),
    ("{", &["{"]),
    ("}", &["}"]),
    ("|", &["|", "∣"]),
    (",", &[",", "，", ";"]),
    (":", &[":"]),
    ("..", &[".."]),
];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ";

#[derive(Clone, Debug, PartialEq)]
pub enum Lexeme {
    /// `digits` / 10^`places`.
    Number {
        digits: i128,
        places: u32,
    },
    Name(String),
    Text(String),
    Alphabet(Vec<char>),
    Symbol(&'static str),
}

#[derive(Clone, Debug)]
pub struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
}

impl Token {
    /// Whether this is the symbol or the name `text`.
    pub fn is(&self, text: &str) -> bool {
        match &self.lexeme {
            Lexeme::Symbol(symbol) => *symbol == text,
            Lexeme::Name(name) => name == text,
            _ => false,
        }
    }
}

/// The tokens of the bytes `line` of `source`, up to any comment.
pub fn tokens(source: &str, line: Span) -> Result<Vec<Token>, Diagnostic> {
    let mut lexer =
        Lexer { source, start: line.start, rest: line, tokens: Vec::new(), separators: Vec::new() };
    loop {
        // Dollar signs and thin spaces come with a formula that is pasted as LaTeX.
        while lexer.eat("\\,") || !lexer.take_while(|c| is_blank(c) || c == '$').is_empty() {}
        lexer.start = lexer.rest.start;
        match lexer.rest().chars().next() {
            None | Some('#') => return Ok(lexer.tokens),
            Some('.') if lexer.rest()[1..].trim().is_empty() => return Ok(lexer.tokens),
            Some(_) if lexer.tokens.len() >= MOST_TOKENS => {
                return Err(lexer.fault(msg!("format-long-line", most = MOST_TOKENS)));
            }
            Some(first) => {
                let lexeme = lexer.lexeme(first)?;
                lexer.push(lexeme);
                lexer.find_separators()?;
            }
        }
    }
}

struct Lexer<'a> {
    source: &'a str,
    /// Where the current token starts.
    start: usize,
    rest: Span,
    tokens: Vec<Token>,
    /// Where a comma ends a number, although three digits follow it.
    separators: Vec<usize>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.rest.clone()]
    }

    fn push(&mut self, lexeme: Lexeme) {
        self.tokens.push(Token { lexeme, span: self.start..self.rest.start });
    }

    fn fault(&self, message: Message) -> Diagnostic {
        Diagnostic::new(message).at(self.source, self.start..self.rest.start.max(self.start + 1))
    }

    /// Decides what each comma means, if the last token opened a list of numbers.
    fn find_separators(&mut self) -> Result<(), Diagnostic> {
        let list = match &self.tokens[..] {
            [.., word, bracket] if word.is("in") && bracket.is("{") => List::Set,
            [.., word, bracket] if (word.is("min") || word.is("max")) && bracket.is("(") => {
                List::Arguments
            }
            _ => return Ok(()),
        };
        let start = self.rest.start;
        let offsets = commas::separators(self.rest(), list).map_err(|offset| {
            let fault = Diagnostic::new(msg!("format-doubtful-comma"));
            fault
                .at(self.source, start + offset..start + offset + 1)
                .help(msg!("format-doubtful-comma-help"))
        })?;
        self.separators.extend(offsets.into_iter().map(|offset| start + offset));
        Ok(())
    }

    fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.rest.start += if found { text.len() } else { 0 };
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|character| !wanted(character)).unwrap_or(rest.len())];
        self.rest.start += taken.len();
        taken
    }

    fn lexeme(&mut self, first: char) -> Result<Lexeme, Diagnostic> {
        let last = self.tokens.last();
        let after_in = last.is_some_and(|token| token.is("in"));
        let after_number = last.is_some_and(|token| matches!(token.lexeme, Lexeme::Number { .. }));
        match first {
            '0'..='9' => self.number(),
            '"' | '\'' | '“' | '‘' => self.text(first),
            '[' if after_in => self.alphabet(),
            'x' if after_number && self.rest()[1..].trim_start().starts_with("10") => {
                self.eat("x");
                Ok(Lexeme::Symbol("*"))
            }
            _ if first == '⁻' || SUPERSCRIPTS.contains(first) => self.exponent(),
            _ if first.is_alphabetic() => Ok(self.name()),
            _ if self.eat("∈") => Ok(Lexeme::Name("in".into())),
            _ if self.eat("&&") => Ok(Lexeme::Name("and".into())),
            _ => SYMBOLS
                .iter()
                .find(|(_, spellings)| spellings.iter().any(|spelling| self.eat(spelling)))
                .map(|(symbol, _)| Lexeme::Symbol(symbol))
                .ok_or_else(|| self.fault(msg!("format-unexpected", found = first))),
        }
    }

    fn name(&mut self) -> Lexeme {
        let name =
            self.take_while(|c| c == '_' || c.is_alphanumeric() && !SUPERSCRIPTS.contains(c));
        let mut plain = String::new();
        let mut lowered = false;
        for character in name.chars() {
            let subscript =
                SUBSCRIPTS.chars().zip("0123456789ijk".chars()).find(|c| c.0 == character);
            plain.extend((subscript.is_some() && !lowered).then_some('_'));
            plain.push(subscript.map_or(character, |(_, letter)| letter));
            lowered = subscript.is_some();
        }
        Lexeme::Name(plain)
    }

    fn digits(&mut self) -> &'a str {
        self.take_while(|character| character.is_ascii_digit())
    }

    /// Takes `prefix` if digits follow it, and then those digits if there are a `fitting` number.
    fn digits_after(&mut self, prefix: &str, fitting: fn(usize) -> bool) -> Option<&'a str> {
        let rest = self.rest().strip_prefix(prefix)?;
        let count = rest.bytes().take_while(u8::is_ascii_digit).count();
        (count > 0 && fitting(count) && self.eat(prefix)).then(|| self.digits())
    }

    fn number(&mut self) -> Result<Lexeme, Diagnostic> {
        let mut digits = self.digits().to_owned();
        let grouped = digits.len() <= 3 && !digits.starts_with('0');
        while grouped
            && !self.separators.contains(&self.rest.start)
            && let Some(group) = [",", "\\,", "{,}", "_", "\u{2009}", "\u{202f}"]
                .iter()
                .find_map(|separator| self.digits_after(separator, |count| count == 3))
        {
            digits.push_str(group);
        }
        let fraction = self.digits_after(".", |_| true).unwrap_or_default();
        digits.push_str(fraction);
        let exponent = [("e", 1), ("E", 1), ("e+", 1), ("e-", -1), ("E-", -1)]
            .into_iter()
            .find_map(|(prefix, sign)| Some((self.digits_after(prefix, |_| true)?, sign)))
            .map_or(Some(0), |(digits, sign)| Some(i64::from(digits.parse::<u8>().ok()?) * sign));
        let number = || {
            let shift = exponent? - fraction.len() as i64;
            let power = 10_i128.checked_pow(shift.unsigned_abs().try_into().ok()?)?;
            let digits =
                digits.parse::<i128>().ok()?.checked_mul(if shift > 0 { power } else { 1 })?;
            (digits < i128::MAX).then_some(Lexeme::Number { digits, places: -shift.min(0) as u32 })
        };
        number().ok_or_else(|| self.fault(msg!("format-overflow")))
    }

    /// A raised number, as `^` and that number.
    fn exponent(&mut self) -> Result<Lexeme, Diagnostic> {
        let sign = if self.eat("⁻") { -1 } else { 1 };
        self.push(Lexeme::Symbol("^"));
        let raised = self.take_while(|character| SUPERSCRIPTS.contains(character));
        let plain = |digit| SUPERSCRIPTS.chars().zip('0'..='9').find(|pair| pair.0 == digit);
        let digits: String = raised.chars().filter_map(plain).map(|pair| pair.1).collect();
        let digits: i128 = digits.parse().map_err(|_| self.fault(msg!("format-overflow")))?;
        Ok(Lexeme::Number { digits: digits * sign, places: 0 })
    }

    fn text(&mut self, opening: char) -> Result<Lexeme, Diagnostic> {
        let closing = match opening {
            '“' => "”",
            '‘' => "’",
            '"' => "\"",
            _ => "'",
        };
        self.rest.start += opening.len_utf8();
        let text = self.take_while(|character| !closing.contains(character));
        if !self.eat(closing) {
            Err(self.fault(msg!("format-expected", wanted = closing)))
        } else if text.is_empty() || text != " " && text.contains(is_blank) {
            Err(self.fault(msg!("format-spaced-text")))
        } else {
            Ok(Lexeme::Text(text.to_owned()))
        }
    }

    /// Letters in square brackets: `a-z` is a range, and a backslash makes the next letter plain.
    fn alphabet(&mut self) -> Result<Lexeme, Diagnostic> {
        self.eat("[");
        let mut characters = self.rest().chars();
        let mut written = Vec::new();
        loop {
            match characters.next() {
                None => return Err(self.fault(msg!("format-expected", wanted = "]"))),
                Some(']') => break,
                Some('\\') => written.extend(characters.next().map(|letter| (letter, true))),
                Some(letter) => written.push((letter, false)),
            }
        }
        self.rest.start = self.rest.end - characters.as_str().len();
        // In `[a-z A-Z]` the space is more likely to be meant as a gap than as a letter.
        let has_gap = written.iter().skip(1).rev().skip(1).any(|&letter| letter == (' ', false));
        let mut letters = Vec::new();
        let mut rest = &written[..];
        while let [(first, _), after @ ..] = rest
            && letters.len() <= MOST_LETTERS
        {
            let (last, after) = match after {
                [('-', false), (last, _), after @ ..] => (last, after),
                _ => (first, after),
            };
            // `[+-*/]` means four signs, and nobody would notice the range `+` to `*` going wrong.
            let is_range = first.is_alphanumeric() && last.is_alphanumeric() || *last == '~';
            if first > last || first != last && !is_range {
                return Err(self.fault(msg!("format-bad-range")));
            }
            letters.extend((*first..=*last).take(MOST_LETTERS + 1));
            rest = after;
        }
        let is_interval =
            letters.contains(&',') && letters.iter().all(|&c| "0123456789,- ".contains(c));
        let repeats = (0..letters.len()).any(|place| letters[..place].contains(&letters[place]));
        let is_hidden = |&letter: &char| letter != ' ' && is_blank(letter) || letter.is_control();
        let hidden = has_gap || letters.iter().any(is_hidden);
        if !(1..=MOST_LETTERS).contains(&letters.len()) || is_interval || repeats || hidden {
            let fault = self.fault(msg!("format-bad-alphabet", most = MOST_LETTERS));
            return Err(fault.help(msg!("format-bad-alphabet-help")));
        }
        Ok(Lexeme::Alphabet(letters))
    }
}

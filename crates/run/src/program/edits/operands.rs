//! The edits that put something around an operand, and what is known of its type.

use super::{
    Change,
    expressions::{Editor, LEVELS, Role, SUM},
};
use crate::program::{
    lexer::Kind,
    syntax::{Piece, span_of},
};

const NUMBER_TYPES: &str = "int long longlong longlongint short unsigned unsignedint unsignedlonglong \
    double longdouble float char ll lint ull size_t int64_t Integer Long";
/// The functions whose value is a number.
const NUMBER_CALLS: &str = "size length len min max abs strlen sqrt pow ceil floor round sum int ord \
    count index nextInt nextLong parseInt parseLong";

const READING_CALLS: [&str; 6] =
    ["input(", "readline(", "readLine(", "nextInt(", "nextLong(", "nextToken("];

impl Editor<'_> {
    /// `own` is the level of the operand's own loosest operator.
    pub fn operand(&mut self, pieces: &[Piece], role: Role, own: usize) {
        let (dialect, text) = (self.program.dialect, self.text(pieces));
        let (level, is_a_number) = match (role, self.is_a_number(pieces)) {
            (Role::Effect | Role::Target | Role::Truth, _) => return,
            (Role::Number(level), known) => (level, known != Some(false)),
            (Role::Value, known) => (0, known.unwrap_or(!self.is_typed)),
        };
        let takes_a_modulus = is_a_number && level == 0 && !self.keeps_its_type;
        let is_a_term = own == LEVELS.len();
        let whole = if is_a_term { text.to_owned() } else { format!("({text})") };
        let around = |pattern: &str| match pattern.contains("($") {
            true => pattern.replace("-$", &format!("-{whole}")).replace('$', text),
            false => pattern.replace('$', &whole),
        };
        if is_a_number && level != SUM {
            // To shift a value as it is read can make up for a slip where it is used, and hides that slip.
            let rarity =
                if READING_CALLS.iter().any(|call| text.contains(call)) { 0.3 } else { 1.0 };
            for step in ["+ 1", "- 1"] {
                let (new, likelihood) = if level > SUM {
                    (format!("({text} {step})"), 0.5)
                } else {
                    (format!("{text} {step}"), 0.9)
                };
                self.offer(Change::Bound, likelihood * rarity, pieces, new);
            }
        }
        let sign = self.program.source.text[span_of(pieces).end..].trim_start().chars().next();
        for (cast, _) in
            dialect.widenings.iter().zip(['*', '/']).filter(|it| is_a_number && Some(it.1) == sign)
        {
            if !self.keeps_its_type {
                self.offer(Change::Type, 0.6, pieces, format!("{cast}{whole}"));
            }
        }
        if is_a_number && !self.keeps_its_type {
            dialect
                .around_a_number
                .iter()
                .for_each(|it| self.offer(Change::Conversion, 0.25, pieces, around(it)));
        }
        for modulus in self.literals.moduli.clone().iter().filter(|_| takes_a_modulus) {
            self.offer(Change::Conversion, 0.3, pieces, format!("{whole} % {modulus}"));
            self.offer(
                Change::Conversion,
                0.2,
                pieces,
                format!("({whole} + {modulus}) % {modulus}"),
            );
        }
        if role == Role::Value && !matches!(pieces, [only] if only.kind == Kind::Text) {
            let is_printed = self.program.source.text[..pieces[0].span.start].ends_with("print(");
            for pattern in
                dialect.around_a_value.iter().filter(|it| is_printed || !it.starts_with('*'))
            {
                self.offer(Change::Conversion, 0.25, pieces, around(pattern));
            }
        }
    }

    /// `None` where the types do not tell.
    pub fn is_a_number(&self, pieces: &[Piece]) -> Option<bool> {
        let is_typed = self.is_typed;
        let is_an_index = |piece: &Piece| piece.is("[");
        match pieces {
            [only] if only.kind == Kind::Text => Some(is_typed && only.text.starts_with('\'')),
            [only] if only.is("endl true false True False null None NULL nullptr") => Some(false),
            [only] if only.kind == Kind::Number => Some(true),
            [only] if only.is("(") => self.is_a_number(&only.inner),
            [sign, rest @ ..] if sign.is("-") => self.is_a_number(rest),
            _ if let Some(sign) = pieces.iter().skip(1).position(|it| it.is("+ - * / %")) => {
                self.is_a_number(&pieces[..=sign])
            }
            [.., name, group] if group.is("(") && name.is("begin end rbegin rend find") => {
                Some(false)
            }
            [.., name, group] if group.is("(") => name.is(NUMBER_CALLS).then_some(true),
            [.., dot, name] if dot.is(".") => {
                let field = self.program.syntax.variables.iter().find(|it| it.name == name.text);
                (name.is("first second length")
                    || field.is_some_and(|it| is_a_number_type(&it.kind)))
                .then_some(true)
            }
            [name, indices @ ..] if is_typed && indices.iter().all(is_an_index) => {
                let mut kind = self.program.syntax.variable(name)?.kind.as_str();
                for _ in indices {
                    let item = kind
                        .strip_prefix("vector<")
                        .or(kind.strip_prefix("deque<"))
                        .and_then(|it| it.strip_suffix('>'));
                    kind =
                        kind.strip_suffix("[]").or(item).or((kind == "string").then_some("char"))?;
                }
                (kind != "auto").then(|| is_a_number_type(kind))
            }
            _ => None,
        }
    }
}

pub fn is_a_number_type(kind: &str) -> bool {
    NUMBER_TYPES.split_ascii_whitespace().any(|number| number == kind)
}

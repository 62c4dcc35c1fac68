//! A source as a tree: words, literals, operators of any length, and brackets with what they hold.

use std::{mem, ops::Range};

use crate::program::{
    language::Family,
    lexer::{self, Kind, Token},
};

const OPERATORS: &str = "== != <= >= === !== && || << >> >>> -> => :: := ++ -- ** // ... ?. ?? \
    += -= *= /= %= //= **= &= |= ^= <<= >>=";
/// The names in lower case that take types between `<` and `>`.
const TEMPLATES: &str = "array bitset complex deque function greater less list make_pair map max \
    min multimap multiset numeric_limits pair priority_queue queue set stack static_cast template \
    tuple unordered_map unordered_set vector";
/// What reads a tree is recursive, so a deeper one is refused.
const DEEPEST: usize = 64;

#[derive(Clone, Debug)]
pub struct Piece {
    pub kind: Kind,
    /// Of a group, only its opening bracket. A template's name has its arguments in it.
    pub text: String,
    /// In bytes of the source.
    pub span: Range<usize>,
    pub line: usize,
    /// What a group holds, or the code in a string such as `f"{a + 1}"`.
    pub inner: Vec<Piece>,
}

impl Piece {
    /// Whether it is one of `texts`, which have spaces between them.
    pub fn is(&self, texts: &str) -> bool {
        texts.split_ascii_whitespace().any(|text| text == self.text)
    }

    pub fn is_a_group(&self) -> bool {
        self.is("( [ {")
    }

    pub fn is_an_operator(&self) -> bool {
        self.kind == Kind::Symbol && !self.is_a_group()
    }
}

/// From the start of the first piece to the end of the last.
pub fn span_of(pieces: &[Piece]) -> Range<usize> {
    pieces.first().zip(pieces.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// Calls `visit` with `pieces`, and with what each group among them holds, at any depth.
pub fn each_run<'a>(pieces: &'a [Piece], visit: &mut impl FnMut(&'a [Piece])) {
    visit(pieces);
    pieces.iter().filter(|it| !it.inner.is_empty()).for_each(|it| each_run(&it.inner, visit));
}

/// `None` if the brackets do not pair up.
pub fn tree(text: &str, family: Family) -> Option<Vec<Piece>> {
    nest(join(&lexer::tokens(text, family), family), family)
}

fn join(tokens: &[Token], family: Family) -> Vec<Piece> {
    let mut pieces = Vec::<Piece>::new();
    let mut place = 0;
    while let Some(token) = tokens.get(place) {
        let has_templates = matches!(family, Family::Cpp | Family::Java);
        let length = 1 + if has_templates { type_arguments(&tokens[place..]) } else { 0 };
        let text: String = tokens[place..place + length].iter().map(|it| it.text).collect();
        let span = token.start..tokens[place + length - 1].span().end;
        place += length;
        match pieces.last_mut().filter(|last| last.span.end == span.start) {
            Some(last) if let Some(kind) = joined(last, token, family) => {
                (last.kind, last.span.end) = (kind, span.end);
                last.text += &text;
            }
            _ if text == "\\" => {}
            _ => {
                let (kind, line) = (token.kind, token.line);
                pieces.push(Piece { kind, text, span, line, inner: Vec::new() });
            }
        }
    }
    pieces
}

/// What `last` becomes if `next`, which touches it, is a part of it.
fn joined(last: &Piece, next: &Token, family: Family) -> Option<Kind> {
    let whole = Piece { text: [&last.text, next.text].concat(), ..last.clone() };
    let is_an_exponent = last.text.ends_with(['e', 'E']) && !last.text.contains(['x', 'X']);
    let is_one = match (last.kind, next.kind) {
        (Kind::Symbol, Kind::Symbol) => {
            whole.is(OPERATORS) && !(family == Family::Python && whole.is("++ --"))
                || whole.text == ".."
        }
        (Kind::Number, Kind::Symbol) => {
            next.text == "." || is_an_exponent && matches!(next.text, "+" | "-")
        }
        (Kind::Number, Kind::Number) => true,
        (Kind::Word, Kind::Text) if last.is("f r b rb fr F R L u8") => return Some(Kind::Text),
        _ => false,
    };
    is_one.then_some(last.kind)
}

/// How many tokens follow the first as its `<…>`, if it is the name of a template.
fn type_arguments(tokens: &[Token]) -> usize {
    let name = tokens[0].text;
    let is_a_class = name.starts_with(char::is_uppercase) && name.ends_with(char::is_lowercase);
    let is_a_template = is_a_class || TEMPLATES.split_ascii_whitespace().any(|it| it == name);
    if !is_a_template || tokens.get(1).is_none_or(|next| next.text != "<") {
        return 0;
    }
    let mut depth = 0;
    for (place, token) in tokens.iter().enumerate().skip(1) {
        match token.text {
            "<" => depth += 1,
            ">" if depth == 1 => return place,
            ">" => depth -= 1,
            ")" | "(" if name != "function" => break,
            ";" | "{" | "=" | "|" | "&" => break,
            _ => {}
        }
    }
    0
}

fn nest(flat: Vec<Piece>, family: Family) -> Option<Vec<Piece>> {
    let (mut run, mut outer) = (Vec::new(), Vec::<(Piece, Vec<Piece>)>::new());
    for mut piece in flat {
        if piece.is_a_group() && outer.len() < DEEPEST {
            outer.push((piece, mem::take(&mut run)));
        } else if piece.is(") ] }") {
            let (opening, before) = outer.pop()?;
            let (span, inner) =
                (opening.span.start..piece.span.end, mem::replace(&mut run, before));
            run.push(Piece { span, inner, ..opening });
        } else {
            piece.inner = embedded(&piece, family);
            run.push(piece);
        }
    }
    outer.is_empty().then_some(run)
}

/// The code between a string's braces, with a comma after each part.
fn embedded(string: &Piece, family: Family) -> Vec<Piece> {
    let opening = match family {
        Family::Python if string.text.starts_with("f") => "{",
        Family::JavaScript if string.text.starts_with('`') => "${",
        _ => return Vec::new(),
    };
    let mut pieces = Vec::new();
    for (at, _) in string.text.match_indices(opening).filter(|_| string.kind == Kind::Text) {
        let (start, rest) = (at + opening.len(), &string.text[at + opening.len()..]);
        let code = &rest[..rest.find(['{', '}', ':', '!', '=', '"', '\'', '`']).unwrap_or(0)];
        let code = format!("{code},");
        let moved = |token: Token<'_>| (token.start + string.span.start + start, string.line);
        let mut tokens = lexer::tokens(&code, family);
        tokens.iter_mut().for_each(|token| (token.start, token.line) = moved(*token));
        pieces.extend(nest(join(&tokens, family), family).unwrap_or_default());
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(pieces: &[Piece]) -> String {
        let piece = |it: &Piece| match shown(&it.inner) {
            inner if inner.is_empty() => it.text.clone(),
            inner => format!("{}«{inner}»", it.text),
        };
        pieces.iter().map(piece).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn operators_numbers_and_templates_are_one_piece_each() {
        let code = "vector<pair<int,int>> v(n); x >>= 1e-9 + 0.5; a<b>c";
        let expected = "vector<pair<int,int>> v («n» ; x >>= 1e-9 + 0.5 ; a < b > c";
        assert_eq!(shown(&tree(code, Family::Cpp).unwrap()), expected);
    }

    #[test]
    fn the_code_in_a_string_knows_its_place() {
        let code = "print(f'{a[0]+1:3} {b}')";
        let string = &tree(code, Family::Python).unwrap()[1].inner[0];
        assert_eq!(shown(&string.inner), "a [«0» + 1 , b ,");
        assert_eq!(&code[string.inner[1].span.clone()], "[0]");
    }

    #[test]
    fn brackets_that_do_not_pair_or_nest_without_end_give_no_tree() {
        let deep = "(".repeat(100_000) + &")".repeat(100_000);
        assert!(["f(", "f)", &deep].iter().all(|code| tree(code, Family::C).is_none()));
    }
}

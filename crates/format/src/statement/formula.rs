//! Finds where a formula ends in running text, and renames the values in it.

/// How deeply the parentheses of a formula may nest, and how many bytes it may have.
const DEEPEST: usize = 4;
const LONGEST: usize = 120;
const FUNCTIONS: [&str; 4] = ["min", "max", "abs", "floor"];
const MULTIPLIERS: [(&str, &str); 7] = [
    ("천만", "0000000"),
    ("백만", "000000"),
    ("십만", "00000"),
    ("만", "0000"),
    ("천", "000"),
    ("억", "00000000"),
    ("조", "000000000000"),
];

/// The formula that `text` begins with, without spaces or thousands' commas, and the text after it.
pub fn take(text: &str) -> Option<(String, &str)> {
    let window = &text[..text.floor_char_boundary(LONGEST)];
    let (formula, rest) = expression(window, 0)?;
    Some((formula, &text[window.len() - rest.len()..]))
}

fn expression(text: &str, depth: usize) -> Option<(String, &str)> {
    let (mut formula, mut rest) = operand(text, depth)?;
    loop {
        let spaced = rest.trim_start();
        let (sign, next) = match spaced.chars().next() {
            Some(sign @ ('+' | '-' | '*' | '/' | '^')) => (Some(sign), spaced[1..].trim_start()),
            Some('·') => (Some('*'), spaced['·'.len_utf8()..].trim_start()),
            Some('x') if spaced[1..].trim_start().starts_with("10^") => {
                (Some('*'), spaced[1..].trim_start())
            }
            // A product, as in `2N` and `N(N-1)`.
            _ if rest.starts_with(|it: char| it == '(' || it.is_ascii_alphabetic()) => (None, rest),
            _ => break,
        };
        // In `-1 -1` the second minus begins a number.
        let is_a_sign = sign == Some('-')
            && formula.ends_with(|it: char| it.is_ascii_digit())
            && spaced.len() < rest.len()
            && next.len() + 1 == spaced.len();
        let Some((operand, after)) = operand(next, depth).filter(|_| !is_a_sign) else { break };
        formula.push(sign.unwrap_or('*'));
        formula += &operand;
        rest = after;
    }
    Some((formula, rest))
}

fn operand(text: &str, depth: usize) -> Option<(String, &str)> {
    let (sign, text) = text.strip_prefix('-').map_or(("", text), |rest| ("-", rest));
    let function = FUNCTIONS
        .iter()
        .find_map(|name| Some((*name, text.strip_prefix(name)?.trim_start().strip_prefix('(')?)));
    let (operand, rest) = if let Some((name, rest)) = function {
        enclosed(name, rest, ')', depth)?
    } else if let Some(rest) = text.strip_prefix('(') {
        enclosed("", rest, ')', depth)?
    } else if let Some(rest) = text.strip_prefix('|') {
        enclosed("abs", rest, '|', depth)?
    } else {
        number(text).or_else(|| name(text).map(|(name, rest)| (name.replace(' ', ""), rest)))?
    };
    Some((format!("{sign}{operand}"), rest))
}

/// What stands before `closer`. Only a function may have several arguments.
fn enclosed<'a>(
    function: &str,
    text: &'a str,
    closer: char,
    depth: usize,
) -> Option<(String, &'a str)> {
    let (mut arguments, mut rest) = (Vec::new(), text);
    loop {
        let (argument, after) =
            (depth < DEEPEST).then(|| expression(rest.trim_start(), depth + 1))??;
        arguments.push(argument);
        if let Some(after) = after.trim_start().strip_prefix(closer) {
            let is_bare = function.is_empty()
                && (is_name(&arguments[0]) || arguments[0].parse::<f64>().is_ok());
            let inner = arguments.join(", ");
            return Some((if is_bare { inner } else { format!("{function}({inner})") }, after));
        }
        rest = after.trim_start().strip_prefix(',').filter(|_| !function.is_empty())?;
    }
}

fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn number(text: &str) -> Option<(String, &str)> {
    let (whole, mut rest) = Some(digits(text)).filter(|(whole, _)| !whole.is_empty())?;
    let mut number = whole.to_owned();
    // A space parts thousands only before zeros, since `1 100` is two numbers.
    while let Some((group, after)) = rest.strip_prefix([',', ' ']).map(digits)
        && group.len() == 3
        && whole.len() <= 3
        && whole != "0"
        && (rest.starts_with(',') || group.starts_with('0'))
    {
        number += group;
        rest = after;
    }
    for mark in ['.', 'e'] {
        if let Some((more, after)) =
            rest.strip_prefix(mark).map(digits).filter(|it| !it.0.is_empty())
        {
            number = format!("{number}{mark}{more}");
            rest = after;
        }
    }
    // `1만 주어진다` and `0만으로` say "only", where `1만 이하` says ten thousand.
    let is_only =
        |after: &str| number == "0" || after.trim_start().starts_with(['주', '으', '있', '존']);
    let multiplied =
        MULTIPLIERS.iter().find_map(|(word, zeros)| Some((zeros, rest.strip_prefix(word)?)));
    match multiplied.filter(|(_, after)| !is_only(after) && !number.contains('.')) {
        Some((zeros, after)) => Some((number + zeros, after)),
        None => Some((number, rest)),
    }
}

/// A name with its subscripts and its `.length`.
pub fn name(text: &str) -> Option<(&str, &str)> {
    let mut rest = text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?;
    loop {
        let closed = |opener, closer| Some(rest.strip_prefix(opener)?.split_once(closer)?.1);
        let plain = || rest.strip_prefix(|it: char| it.is_ascii_alphanumeric() || it == '_');
        let length =
            || [".length()", ".length", ".size()"].iter().find_map(|it| rest.strip_prefix(it));
        match closed("_{", '}').or_else(|| closed("[", ']')).or_else(plain).or_else(length) {
            Some(after) => rest = after,
            None => return Some(text.split_at(text.len() - rest.len())),
        }
    }
}

pub fn is_name(formula: &str) -> bool {
    name(formula).is_some_and(|(_, rest)| rest.is_empty())
}

/// `formula` with what `term` gives for each name, and whether that name stands between bars.
pub fn rename(formula: &str, term: &mut dyn FnMut(&str, bool) -> Option<String>) -> Option<String> {
    let (mut renamed, mut rest) = (String::new(), formula);
    while let Some(letter) = rest.chars().next() {
        let barred = rest.strip_prefix("abs(").and_then(name);
        let barred = barred.and_then(|(name, after)| Some((name, after.strip_prefix(')')?)));
        let (piece, after) = match (barred, name(rest)) {
            (Some((name, after)), _) => (term(name, true)?, after),
            (_, Some((name, after))) if after.starts_with('(') => (name.to_owned(), after),
            (_, Some((name, after))) => (term(name, false)?, after),
            _ => number(rest).unwrap_or_else(|| (letter.into(), &rest[letter.len_utf8()..])),
        };
        renamed += &piece;
        rest = after;
    }
    Some(renamed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_ends_where_the_words_go_on() {
        for (text, formula, rest) in [
            ("N(N - 1) / 2개", "N*(N-1)/2", "개"),
            ("N(1 ≤ N)", "N", "(1 ≤ N)"),
            ("min(N, 1,000), M", "min(N, 1000)", ", M"),
            ("70만을", "700000", "을"),
            ("1 000 000 이하", "1000000", " 이하"),
            ("-1 -1", "-1", " -1"),
            ("|A_{i, j}| ≤", "abs(A_{i,j})", " ≤"),
            ("grid[i].length.", "grid[i].length", "."),
        ] {
            assert_eq!(take(text), Some((formula.to_owned(), rest)));
        }
    }

    #[test]
    fn names_are_replaced_and_functions_and_exponents_are_not() {
        let mut term =
            |name: &str, is_barred| Some(format!("{}{}", name.to_uppercase(), u8::from(is_barred)));
        assert_eq!(rename("min(n, 1e5)+abs(s)", &mut term).unwrap(), "min(N0, 1e5)+S1");
    }
}

//! One spelling for the mathematics of a statement, whether it was TeX, HTML or pasted text.

use std::sync::LazyLock;

use regex_lite::Regex;

/// TeX's commands that stand for something. Any other, such as `\mathit`, only styles its argument.
const COMMANDS: &[(&str, &[&str])] = &[
    ("≤", &["le", "leq", "leqq", "leqslant"]),
    ("≥", &["ge", "geq", "geqq", "geqslant"]),
    ("≠", &["ne", "neq"]),
    ("<", &["lt"]),
    (">", &["gt"]),
    ("*", &["times", "cdot", "ast"]),
    ("…", &["cdots", "ldots", "dots", "dotsc", "dotsb"]),
    ("⋮", &["vdots"]),
    ("|", &["lvert", "rvert", "vert", "mid"]),
    ("∈", &["in"]),
    ("~", &["sim"]),
    ("min", &["min"]),
    ("max", &["max"]),
    ("floor(", &["lfloor"]),
    (")", &["rfloor"]),
    (" ", &["quad", "qquad"]),
    (
        "",
        &[
            "bf",
            "big",
            "displaystyle",
            "it",
            "left",
            "mathbf",
            "mathit",
            "mathrm",
            "mathsf",
            "mathtt",
            "operatorname",
            "right",
            "rm",
            "text",
            "textbf",
            "textit",
            "textrm",
            "texttt",
            "tt",
        ],
    ),
];

/// Each sign, after the other ways in which it is written.
const SIGNS: &[(&str, &[&str])] = &[
    ("≤", &["<=", "=<", "≦", "⩽"]),
    ("≥", &[">=", "≧", "⩾"]),
    ("≠", &["!="]),
    ("=", &["==", "＝"]),
    ("<", &["＜"]),
    (">", &["＞"]),
    ("-", &["−", "－"]),
    ("*", &["×", "⋅", "∗"]),
    ("…", &["....", "...", "⋯", "‥‥", "‥", "．．．", "···", "・・・"]),
    ("~", &["∼", "～"]),
    ("'", &["‘", "’", "`"]),
    ("\"", &["“", "”"]),
    ("(", &["（"]),
    (")", &["）"]),
    (",", &["，"]),
    ("", &["$", "\\(", "\\)", "\\!"]),
];
/// What may stand between the thousands of a number, beside a comma.
const THIN_SPACES: [&str; 8] = ["{,}", "\\, ", "\\,", "\\ ", "\\;", "\\:", "\u{2009}", "\u{202f}"];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉ᵢⱼ";

/// `text` without TeX, and with `≤`, `*`, `^`, `_` and `…` for all their likes.
pub fn plain(text: &str) -> String {
    // What closes each open brace, and what the next brace opens and closes with.
    let (mut closers, mut next) = (Vec::<&str>::new(), None);
    let (mut plain, mut rest, mut previous) = (String::new(), text, ' ');
    while let Some(letter) = rest.chars().next() {
        let after = &rest[letter.len_utf8()..];
        let mut signs = SIGNS.iter().filter(|_| !letter.is_alphanumeric());
        let sign = signs.find_map(|(sign, spellings)| {
            Some((*sign, spellings.iter().find_map(|it| rest.strip_prefix(it))?))
        });
        let script = |scripts: &str| scripts.chars().position(|it| it == letter);
        if let Some(after) = THIN_SPACES.iter().find_map(|space| rest.strip_prefix(space)) {
            let digits = after.bytes().take(4).take_while(u8::is_ascii_digit).count();
            if digits == 3 && plain.trim_end().ends_with(|it: char| it.is_ascii_digit()) {
                plain.truncate(plain.trim_end().len());
                plain.push(',');
            } else {
                plain.push(' ');
            }
            rest = after;
        } else if let Some((sign, after)) = sign {
            plain += sign;
            rest = after;
        } else if letter == '\\' {
            let length = after.bytes().take_while(u8::is_ascii_alphabetic).count();
            let length = length.max(after.chars().next().map_or(0, char::len_utf8));
            // `\ldotsa_1` has lost the space after its command.
            let length =
                if after.get(1..5) == Some("dots") && !after.starts_with('d') { 5 } else { length };
            let name;
            (name, rest) = after.split_at(length);
            let known = COMMANDS.iter().find(|(_, names)| names.contains(&name));
            match known {
                _ if name.ends_with("frac") => next = Some(("(", ")/")),
                Some((meaning, _)) => {
                    plain += meaning;
                    next = meaning.is_empty().then_some(("", "")).filter(|_| rest.starts_with('{'));
                }
                None if name == "\\" => plain.push(' '),
                None => plain += name,
            }
        } else {
            match (letter, script(SUPERSCRIPTS), script(SUBSCRIPTS)) {
                ('{', ..) => {
                    let usual = if previous == '^' { ("(", ")") } else { ("{", "}") };
                    let (opener, closer) = next.take().unwrap_or(usual);
                    plain += opener;
                    closers.push(closer);
                }
                ('}', ..) => {
                    let closer = closers.pop().unwrap_or("}");
                    plain += closer;
                    next = (closer == ")/").then_some(("(", ")"));
                }
                (_, Some(digit), _) => {
                    plain.extend((!SUPERSCRIPTS.contains(previous)).then_some('^'));
                    plain.push(b"0123456789-"[digit].into());
                }
                (_, _, Some(digit)) => {
                    plain.extend((!SUBSCRIPTS.contains(previous)).then_some('_'));
                    plain.push(b"0123456789ij"[digit].into());
                }
                _ => plain.push(letter),
            }
            rest = after;
        }
        previous = letter;
    }
    // No bound has another number right after it, so there a space parts thousands.
    static THOUSANDS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(≤ ?\d{1,3}) (\d{3})\b").expect("a valid pattern"));
    THOUSANDS.replace_all(&plain, "$1,$2").into_owned()
}

/// Pasted `text` with the powers that a browser has flattened: it copies 10⁵ as `105`. Hardly any
/// statement has such a number of its own.
pub fn with_powers(text: &str) -> String {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let (mut raised, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(is_digit) {
        let length = rest[start..].find(|it| !is_digit(it)).unwrap_or(rest.len() - start);
        let (before, number, after) =
            (&rest[..start], &rest[start..start + length], &rest[start + length..]);
        let is_alone = !before.ends_with([',', '.', '^', '_']) || before.ends_with(", ");
        let is_alone =
            is_alone && !after.strip_prefix([',', '.']).is_some_and(|it| it.starts_with(is_digit));
        let base = match number.parse::<u32>() {
            _ if !is_alone || ends_a_narrow_range(&text[..text.len() - rest.len() + start]) => 0,
            Ok(103..=109 | 1010..=1018) => 2,
            Ok(231 | 232 | 263 | 264) => 1,
            Ok(230 | 260 | 262) if after.trim_start().starts_with('-') => 1,
            _ => 0,
        };
        let mark = if base > 0 { "^" } else { "" };
        raised.extend([before, &number[..base], mark, &number[base..]]);
        rest = after;
    }
    raised + rest
}

/// Whether `before` a number stands a lower bound of two digits, as in `95 ≤ A ≤ 108`.
fn ends_a_narrow_range(before: &str) -> bool {
    static LOW: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(^|[ (])[2-9]\d ?(≤[^≤]*≤|이상) ?$").expect("a valid pattern")
    });
    LOW.is_match(&before[before.floor_char_boundary(before.len().saturating_sub(30))..])
}

/// A page as a browser copies KaTeX, with each subscript and superscript on a line of its own, made one
/// formula again.
pub fn without_katex_breaks(text: &str) -> String {
    static SCRIPTS: LazyLock<[(Regex, &str); 2]> = LazyLock::new(|| {
        [
            (r"(\w) \r?\n(\S{1,12})\r?\n\x{200b}?\r?\n ", "${1}_{$2}"),
            (r"(\d) \r?\n(−?\d{1,2})\r?\n ", "$1^$2"),
        ]
        .map(|(pattern, script)| (Regex::new(pattern).expect("a valid pattern"), script))
    });
    // A sample's lines may look so too.
    let (prose, samples) = text.split_at(text.find("Sample Input").unwrap_or(0));
    let joined = SCRIPTS.iter().fold(prose.to_owned(), |text, (pattern, script)| {
        pattern.replace_all(&text, *script).into_owned()
    });
    joined + samples
}

/// The sentences of one paragraph. A remark in parentheses belongs to the sentence before it.
pub fn sentences(paragraph: &str) -> Vec<&str> {
    /// A sentence may also begin with names in parentheses, such as `(x, y)`.
    const LONGEST_TUPLE: usize = 40;
    let (mut sentences, mut start, mut depth) = (Vec::new(), 0, 0_u32);
    let mut has_ended = false;
    let mut previous = ' ';
    for (at, letter) in paragraph.char_indices() {
        let is_a_remark = || {
            let mut inner = paragraph[at..].chars().take(LONGEST_TUPLE).take_while(|&it| it != ')');
            letter == '(' && inner.any(|it| !it.is_ascii() || "<>=".contains(it))
        };
        if has_ended && depth == 0 && !letter.is_whitespace() && letter != '.' && !is_a_remark() {
            sentences.push(paragraph[start..at].trim());
            (start, has_ended) = (at, false);
        }
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            '.' | '?' | '!' | '。' if depth == 0 && !previous.is_whitespace() => {
                let is_spaced =
                    paragraph[at + letter.len_utf8()..].starts_with(char::is_whitespace);
                has_ended |=
                    is_spaced && !paragraph[..at].ends_with("i.e") || "다요。".contains(previous);
            }
            _ => {}
        }
        previous = letter;
    }
    sentences.push(paragraph[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_formula_becomes_one() {
        for (written, expected) in [
            (r"$1 \le N \leq 2 \times 10^{5}$", "1 ≤ N ≤ 2 * 10^(5)"),
            (r"$\mathit{M} <= \frac{N(N-1)}{2}$", "M ≤ (N(N-1))/(2)"),
            (r"\(A_{i} \ne 100\,000\)", "A_{i} ≠ 100,000"),
            ("−10¹⁸ ≦ x₁, ..., xᵢ", "-10^18 ≤ x_1, …, x_i"),
        ] {
            assert_eq!(plain(written), expected);
        }
    }

    #[test]
    fn a_flattened_power_is_raised_and_other_numbers_stay() {
        assert_eq!(with_powers("2*105, 1018, 231-1"), "2*10^5, 10^18, 2^31-1");
        assert_eq!(with_powers("100, 1,105, 105,000, 0.105"), "100, 1,105, 105,000, 0.105");
        assert_eq!(with_powers("95 ≤ A ≤ 108, H ≤ 230"), "95 ≤ A ≤ 108, H ≤ 230");
    }

    #[test]
    fn a_remark_stays_with_its_sentence_and_a_lone_dot_ends_none() {
        let text = "N이 주어진다. (N ≤ 3.5) 칸은 . 또는 #이다.끝이다.";
        assert_eq!(sentences(text), ["N이 주어진다. (N ≤ 3.5)", "칸은 . 또는 #이다.", "끝이다."]);
    }
}

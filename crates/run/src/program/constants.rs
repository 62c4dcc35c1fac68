//! The numbers that a program's code names.

use std::collections::BTreeSet;

use super::{
    Source,
    lexer::{Kind, Token},
};

/// A smaller number is more likely the size of an array than a stand-in for infinity.
const LEAST_INFINITY: i128 = 10_000_000;

impl Source {
    /// The whole numbers that the code names, such as `10**5`, and the codes of its one-letter strings.
    pub fn constants(&self) -> Vec<i128> {
        let tokens: Vec<_> = self.tokens().collect();
        let plain = tokens.iter().copied().filter_map(constant);
        plain
            .chain(tokens.windows(4).filter_map(power))
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// The large numbers that the code may use for "unreachable", such as `1e9 + 7` and `INT_MAX`.
    pub fn infinities(&self) -> BTreeSet<i128> {
        let tokens: Vec<_> = self.tokens().collect();
        (0..tokens.len())
            .filter_map(|start| expression(&tokens[start..]))
            .chain(tokens.iter().flat_map(named_limits).copied())
            .filter(|&number| number >= LEAST_INFINITY)
            .collect()
    }
}

fn constant(token: Token) -> Option<i128> {
    match (token.kind, token.bare().as_bytes()) {
        (Kind::Number, _) => {
            let digits = token.text.replace('_', "");
            let digits = digits.trim_end_matches(['l', 'L', 'u', 'U']);
            if let Some(hexadecimal) = digits.strip_prefix("0x") {
                return i64::from_str_radix(hexadecimal, 16).ok().map(i128::from);
            }
            let whole = |number: f64| (number.fract() == 0.0).then_some(number as i128);
            digits.parse().ok().or_else(|| whole(digits.parse().ok()?))
        }
        (Kind::Text, &[letter]) if letter.is_ascii_alphabetic() => Some(letter.into()),
        _ => None,
    }
}

fn power(four: &[Token]) -> Option<i128> {
    match (four[1].text, four[2].text) {
        ("*", "*") => constant(four[0])?.checked_pow(constant(four[3])?.try_into().ok()?),
        ("<", "<") => {
            constant(four[0])?.checked_shl(constant(four[3]).filter(|it| *it < 64)? as u32)
        }
        _ => None,
    }
}

/// The number or the power that `tokens` begin with, with the number that is added to it or taken from it.
fn expression(tokens: &[Token]) -> Option<i128> {
    let (value, rest) = match tokens.get(..4).and_then(power) {
        Some(value) => (value, &tokens[4..]),
        None => (constant(tokens[0])?, &tokens[1..]),
    };
    let mut rest = rest.iter().skip_while(|token| token.text == ")");
    match (rest.next().map(|sign| sign.text), rest.next().copied().and_then(constant)) {
        (Some("+"), Some(offset)) => value.checked_add(offset),
        (Some("-"), Some(offset)) => value.checked_sub(offset),
        _ => Some(value),
    }
}

fn named_limits(token: &Token) -> &'static [i128] {
    const LIMITS: [i128; 2] = [i32::MAX as i128, i64::MAX as i128];
    match token.text {
        "INT_MAX" | "LONG_MAX" | "LLONG_MAX" | "MAX_VALUE" | "maxsize" | "numeric_limits" => {
            &LIMITS
        }
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    fn infinities(text: &str) -> Vec<i128> {
        let languages = Languages::with(Settings::default()).unwrap();
        Source::new("a.py", text, languages.named("python").unwrap())
            .infinities()
            .into_iter()
            .collect()
    }

    #[test]
    fn an_infinity_is_a_large_literal_a_power_a_sum_or_a_limit_by_its_name() {
        assert_eq!(infinities("n = 50_000; far = 987654321"), [987_654_321]);
        assert_eq!(infinities("far = 0x3f3f3f3f"), [1_061_109_567]);
        assert_eq!(infinities("far = 1 << 30"), [1 << 30]);
        for spelling in ["1e9 + 7", "10**9+7", "int(1e9) + 7", "-1000000007"] {
            assert_eq!(infinities(spelling), [1_000_000_007], "{spelling}");
        }
        assert_eq!(infinities("far = (1 << 31) - 1"), [i32::MAX.into()]);
        assert_eq!(infinities("far = 9223372036854775807"), [i64::MAX.into()]);
        assert!(infinities("far = sys.maxsize").contains(&i64::MAX.into()));
    }
}

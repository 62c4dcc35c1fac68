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
        (self.constants().into_iter())
            .chain(tokens.windows(3).filter_map(sum))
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
            let number: f64 = digits.parse().ok()?;
            (number.fract() == 0.0).then_some(number as i128)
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

fn sum(three: &[Token]) -> Option<i128> {
    constant(three[0])?.checked_add(constant(three[2]).filter(|_| three[1].text == "+")?)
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
    use crate::program::fake::Fake;

    fn infinities(text: &str) -> Vec<i128> {
        Source { text: text.to_owned(), ..Fake::source("a.py") }.infinities().into_iter().collect()
    }

    #[test]
    fn an_infinity_is_a_large_literal_a_power_a_sum_or_a_limit_by_its_name() {
        assert_eq!(infinities("n = 50_000; far = 987654321"), [987_654_321]);
        assert_eq!(infinities("far = 0x3f3f3f3f"), [1_061_109_567]);
        assert_eq!(infinities("far = 1 << 30"), [1 << 30]);
        assert_eq!(infinities("far = 1e9 + 7"), [1_000_000_000, 1_000_000_007]);
        assert!(infinities("far = sys.maxsize").contains(&i64::MAX.into()));
    }
}

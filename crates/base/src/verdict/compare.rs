//! Compares an output with the expected one, as the judge does.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Verdict;

/// `OK`, `PE` or `WA`. With a `tolerance`, numbers may differ by that much, absolutely or relatively.
pub fn compare(actual: &[u8], expected: &[u8], tolerance: Option<f64>) -> Verdict {
    first_difference(actual, expected, tolerance)
        .map_or(Verdict::Ok, |difference| difference.verdict)
}

/// How far a number may be off, where a problem bounds the two kinds of error apart. Either will do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ErrorBounds {
    pub absolute: f64,
    pub relative: f64,
}

impl ErrorBounds {
    pub fn hold(self, actual: &[u8], expected: &[u8]) -> bool {
        let [actual, expected] = [actual, expected].map(String::from_utf8_lossy);
        let pairs = actual.split_whitespace().zip(expected.split_whitespace());
        let mut numbers = pairs
            .filter(|(ours, theirs)| ours != theirs)
            .filter_map(|(ours, theirs)| ours.parse::<f64>().ok().zip(theirs.parse::<f64>().ok()));
        numbers.all(|(ours, theirs)| {
            (ours - theirs).abs() <= self.absolute.max(self.relative * theirs.abs()) + 1e-15
        })
    }
}

/// Where two outputs part: a range of bytes in each, empty where one has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difference {
    pub verdict: Verdict,
    pub actual: Range<usize>,
    pub expected: Range<usize>,
}

/// The first token that differs or, if none does, the first spacing that the judge would refuse.
pub fn first_difference(
    actual: &[u8],
    expected: &[u8],
    tolerance: Option<f64>,
) -> Option<Difference> {
    if actual == expected {
        return None;
    }
    let (mut ours, mut theirs) = (0..0, 0..0);
    let mut spacing = None;
    loop {
        let (our_gap, their_gap);
        (our_gap, ours) = next_token(actual, ours.end);
        (their_gap, theirs) = next_token(expected, theirs.end);
        if ours.is_empty() && theirs.is_empty() {
            return spacing;
        }
        if !same_token(&actual[ours.clone()], &expected[theirs.clone()], tolerance) {
            return Some(Difference {
                verdict: Verdict::WrongAnswer,
                actual: ours,
                expected: theirs,
            });
        }
        if spacing.is_none() && !same_gap(&actual[our_gap.clone()], &expected[their_gap.clone()]) {
            spacing = Some(Difference {
                verdict: Verdict::PresentationError,
                actual: our_gap,
                expected: their_gap,
            });
        }
    }
}

/// Whether the first value of `expected` that differs is what a signed 32-bit integer keeps of the
/// `actual` one. A small value does not count: there the solution has more likely printed a number
/// as the wrong type, such as -1 as 4294967295.
pub fn is_overflowed(actual: &[u8], expected: &[u8]) -> bool {
    let number = |token| str::from_utf8(token).ok()?.parse::<i128>().ok();
    let values = first_difference(actual, expected, None)
        .and_then(|at| number(&actual[at.actual]).zip(number(&expected[at.expected])));
    values.is_some_and(|(actual, expected)| {
        actual != expected
            && expected == i128::from(actual as i32)
            && i16::try_from(expected).is_err()
    })
}

/// The white space from `start` on, and the token after it. At the end both are empty.
fn next_token(text: &[u8], start: usize) -> (Range<usize>, Range<usize>) {
    let Some(gap) = text[start..].iter().position(|byte| !byte.is_ascii_whitespace()) else {
        return (start..start, start..start);
    };
    let token = start + gap;
    let length = text[token..].iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
    (start..token, token..token + length)
}

fn same_token(actual: &[u8], expected: &[u8], tolerance: Option<f64>) -> bool {
    let number =
        |token| str::from_utf8(token).ok()?.parse::<f64>().ok().filter(|number| number.is_finite());
    actual == expected
        || tolerance.is_some_and(|tolerance| {
            number(actual).zip(number(expected)).is_some_and(|(actual, expected)| {
                (actual - expected).abs() <= tolerance * expected.abs().max(1.0) + 1e-15
            })
        })
}

/// A space may stand for a newline, and a line may end in a few more spaces than is expected.
fn same_gap(actual: &[u8], expected: &[u8]) -> bool {
    let width = |gap: &[u8]| {
        let newlines = gap.iter().filter(|&&byte| byte == b'\n').count();
        newlines + gap.iter().rev().take_while(|&&byte| byte != b'\n').count()
    };
    let mut allowed = trailing_spaces(expected).map(|spaces| spaces + SPARE_SPACES);
    width(actual) == width(expected)
        && trailing_spaces(actual).all(|spaces| spaces <= allowed.next().unwrap_or(SPARE_SPACES))
}

/// The judge lets a line end in one space more or fewer than its own answer does. Ours comes from
/// an accepted solution, so another accepted one may have two more. Fewer are never refused, since
/// some references pad lines that the judge's answer does not.
const SPARE_SPACES: usize = 2;

/// For each line that ends in `gap`, how many spaces and tabs it ends in.
fn trailing_spaces(gap: &[u8]) -> impl Iterator<Item = usize> {
    let ends = gap.split_inclusive(|&byte| byte == b'\n').filter(|end| end.ends_with(b"\n"));
    ends.map(|end| end.iter().filter(|byte| matches!(byte, b' ' | b'\t')).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(actual: &str, expected: &str) -> Verdict {
        compare(actual.as_bytes(), expected.as_bytes(), None)
    }

    #[test]
    fn an_answer_is_overflowed_if_it_is_large_and_32_bits_of_the_output() {
        let is =
            |actual: &str, expected: &str| is_overflowed(actual.as_bytes(), expected.as_bytes());
        assert!(is("7 3000000000", "7 -1294967296") && is("5000000000", "705032704"));
        assert!(!is("4294967295", "-1") && !is("5000000000", "705032705"));
        assert!(!is("705032704", "5000000000") && !is("0705032704", "705032704"));
    }

    #[test]
    fn a_line_may_end_in_a_space_or_two_and_a_space_may_stand_for_a_newline() {
        for actual in ["1 2\n3", "1 2  \n3 \n\n", "1\n2 3\n", "1 2\r\n3\r\n"] {
            assert_eq!(verdict(actual, "1 2\n3\n"), Verdict::Ok, "{actual:?}");
        }
    }

    #[test]
    fn other_spacing_is_a_presentation_error() {
        for actual in ["\n1 2\n3", "1  2\n3", "1 2\n\n3", " 1 2\n3", "1 2\n 3"] {
            assert_eq!(verdict(actual, "1 2\n3\n"), Verdict::PresentationError, "{actual:?}");
        }
    }

    #[test]
    fn padding_at_a_lines_end_is_a_presentation_error_unless_the_answer_has_it_too() {
        let (padded, plain) = ("   *   \n*******\n", "   *\n*******\n");
        assert_eq!(verdict(padded, plain), Verdict::PresentationError);
        assert_eq!(verdict("1\n   \n2", "1\n\n2"), Verdict::PresentationError);
        assert_eq!(verdict(padded, "   * \n*******\n"), Verdict::Ok);
        assert_eq!(verdict(plain, padded), Verdict::Ok);
        assert_eq!(verdict("1    \n", "1\n"), Verdict::Ok);
    }

    #[test]
    fn a_wrong_token_outranks_earlier_spacing() {
        let difference = first_difference(b"1  2 4", b"1 2 3", None).unwrap();
        assert_eq!(
            difference,
            Difference { verdict: Verdict::WrongAnswer, actual: 5..6, expected: 4..5 }
        );
        for actual in ["", "1 2", "1 2 3 4", "123"] {
            assert_eq!(verdict(actual, "1 2 3"), Verdict::WrongAnswer, "{actual:?}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_never_admits_nan() {
        let close = |actual: &str, expected: &str| {
            compare(actual.as_bytes(), expected.as_bytes(), Some(1e-3)) == Verdict::Ok
        };
        assert!(close("0.0005", "0") && close("1000.5", "1000"));
        assert!(!close("0.002", "0") && !close("nan", "1") && !close("", "0"));
    }
}

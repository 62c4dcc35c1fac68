//! How an output that differs from the answer may still be one that a judge accepts.

use serde::{Deserialize, Serialize};

/// Numbers that differ by less than this, absolutely or relatively, agree to many digits. It is
/// the loosest tolerance that statements commonly allow.
const CLOSE: f64 = 1e-2;
/// The relative error that many thousands of operations on doubles can gather.
const ROUNDING_ERROR: f64 = 1e-11;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Likeness {
    /// They have the same items, in another order.
    Reordered,
    /// Only fractions differ, and not by much.
    CloseNumbers,
    /// They agree on a first line of one value, such as a best cost, and differ in a list after it.
    SameValue,
}

/// What a wrong `actual` output has in common with the `expected` one, if anything.
pub fn likeness(actual: &[u8], expected: &[u8]) -> Option<Likeness> {
    let (mut ours, mut theirs) = (items(actual), items(expected));
    let is_close = |(ours, theirs): (&&[u8], &&[u8])| {
        let are_close =
            |(ours, theirs): (f64, f64)| (ours - theirs).abs() <= CLOSE * theirs.abs().max(1.0);
        ours == theirs
            || !(is_integer(ours) && is_integer(theirs))
                && number(ours).zip(number(theirs)).is_some_and(are_close)
    };
    if ours.len() == theirs.len() && ours.iter().zip(&theirs).all(is_close) {
        return Some(Likeness::CloseNumbers);
    }
    ours.sort_unstable();
    theirs.sort_unstable();
    if ours == theirs {
        return Some(Likeness::Reordered);
    }
    let [ours, theirs] = [actual, expected].map(|output| {
        output.trim_ascii().split(|&byte| byte == b'\n').map(items).collect::<Vec<_>>()
    });
    let is_a_value_and_a_list = |lines: &[Vec<&[u8]>]| matches!(lines, [first, .., last] if lines.len() <= 3 && first.len() == 1 && last.len() > 1);
    (is_a_value_and_a_list(&ours) && is_a_value_and_a_list(&theirs) && ours[0] == theirs[0])
        .then_some(Likeness::SameValue)
}

/// Whether the outputs differ, but only in fractions, and by no more than rounding errors add up to.
/// A fraction too large for a double rounds to `inf`.
pub fn differ_by_rounding_errors(actual: &[u8], expected: &[u8]) -> bool {
    let (ours, theirs) = (items(actual), items(expected));
    let fraction = |item: &[u8]| number(item).filter(|_| item.contains(&b'.'));
    let agree = |(ours, theirs): (&&[u8], &&[u8])| {
        let are_close =
            |(ours, theirs): (f64, f64)| (ours - theirs).abs() <= ROUNDING_ERROR * theirs.abs();
        let overflows =
            *ours == b"inf" && theirs.contains(&b'.') && theirs.len() > f64::MAX_10_EXP as usize;
        // Another number of digits, as in 2.5 for 2.50, is a fault of the format.
        ours == theirs
            || overflows
            || ours.len() == theirs.len()
                && fraction(ours).zip(fraction(theirs)).is_some_and(are_close)
    };
    ours != theirs && ours.len() == theirs.len() && ours.iter().zip(&theirs).all(agree)
}

/// Whether a function's result is the expected one with quotes around it.
pub fn is_quoted(actual: &[u8], expected: &[u8]) -> bool {
    actual.trim_ascii() == [b"\"", expected.trim_ascii(), b"\""].concat()
}

/// Whether some value that both outputs write as an integer differs.
pub fn integers_differ(actual: &[u8], expected: &[u8]) -> bool {
    let differ = |(ours, theirs): (&[u8], &[u8])| {
        // Beside a fraction, an integer is right only if the two are all but equal.
        let is_far = number(ours)
            .zip(number(theirs))
            .is_some_and(|(ours, theirs)| (ours - theirs).abs() >= 0.5);
        is_integer(theirs) && (is_far || is_integer(ours) && ours.len() > 15 && ours != theirs)
    };
    items(actual).into_iter().zip(items(expected)).any(differ)
}

/// If the outputs differ only in the last digits of fractions, by one: the place of each such value
/// among the items, and the value that is halfway between the two.
pub fn halfway_points(actual: &[u8], expected: &[u8]) -> Option<Vec<(usize, f64)>> {
    let (ours, theirs) = (items(actual), items(expected));
    let differing =
        ours.iter().zip(&theirs).enumerate().filter(|(_, (ours, theirs))| ours != theirs);
    let halfway = |(place, (ours, theirs)): (usize, (&&[u8], &&[u8]))| {
        let ((our_units, decimals), (their_units, their_decimals)) =
            (fixed_point(ours)?, fixed_point(theirs)?);
        (decimals == their_decimals && our_units.abs_diff(their_units) == 1)
            .then(|| (place, (our_units as f64 + their_units as f64) / 2.0 / 10_f64.powi(decimals)))
    };
    let points: Vec<_> = differing.map(halfway).collect::<Option<_>>()?;
    (ours.len() == theirs.len() && !points.is_empty()).then_some(points)
}

/// Whether an output with more digits has each of the values at `points`.
pub fn lies_halfway(precise: &[u8], points: &[(usize, f64)]) -> bool {
    let items = items(precise);
    points.iter().all(|&(place, halfway)| {
        let value = items.get(place).and_then(|item| number(without_unit(item)));
        value
            .is_some_and(|value| (value - halfway).abs() <= ROUNDING_ERROR * halfway.abs().max(1.0))
    })
}

/// The tokens of a program's output, or the values in a function's result.
fn items(output: &[u8]) -> Vec<&[u8]> {
    let is_a_gap = |byte: &u8| byte.is_ascii_whitespace() || b"[],".contains(byte);
    output.split(is_a_gap).filter(|item| !item.is_empty()).collect()
}

fn number(item: &[u8]) -> Option<f64> {
    str::from_utf8(item).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

fn is_integer(item: &[u8]) -> bool {
    item.strip_prefix(b"-").unwrap_or(item).iter().all(u8::is_ascii_digit)
}

/// A number without the `$` before it or the `%` after it.
fn without_unit(item: &[u8]) -> &[u8] {
    let item = item.strip_prefix(b"$").unwrap_or(item);
    item.strip_suffix(b"%").unwrap_or(item)
}

/// A fraction as a number of units of its last digit, and how many digits follow its point.
fn fixed_point(item: &[u8]) -> Option<(i128, i32)> {
    let (whole, fraction) = str::from_utf8(without_unit(item)).ok()?.split_once('.')?;
    Some((format!("{whole}{fraction}").parse().ok()?, fraction.len() as i32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_order_a_rounding_or_another_witness_is_a_likeness_and_a_wrong_value_is_none() {
        for (actual, expected, found) in [
            ("3 1 2", "1 2 3", Some(Likeness::Reordered)),
            ("[[2], [1]]", "[[1], [2]]", Some(Likeness::Reordered)),
            ("0.333333333333", "0.3333333333333333", Some(Likeness::CloseNumbers)),
            ("2.000000", "2", Some(Likeness::CloseNumbers)),
            ("4\n1 3 4", "4\n1 2 4", Some(Likeness::SameValue)),
            ("5\n1 3 4", "4\n1 2 4", None),
            ("5000002 0.5", "5000001 0.5", None),
            ("0.4", "0.3", None),
            ("1\n2", "1\n3", None),
        ] {
            assert_eq!(likeness(actual.as_bytes(), expected.as_bytes()), found, "{actual}");
        }
    }

    #[test]
    fn only_the_far_digits_of_a_long_fraction_are_rounding_errors() {
        let differ = |actual: &str, expected: &str| {
            differ_by_rounding_errors(actual.as_bytes(), expected.as_bytes())
        };
        assert!(differ("3 5123456789012.347", "3 5123456789012.345"));
        // A `long double` tells apart what is one double.
        assert!(differ("20000000000000.001", "20000000000000.000"));
        assert!(differ("inf", &format!("{}.000", "9".repeat(310))) && !differ("inf", "9.000"));
        assert!(!differ("4 5123456789012.347", "3 5123456789012.345"));
        assert!(!differ("5123456789012347", "5123456789012345"));
        assert!(!differ("512.347", "512.345") && !differ("2.5", "2.50") && !differ("2.5", "2.5"));
        assert!(!differ("5123456789012.35", "5123456789012.345"));
    }

    #[test]
    fn an_integer_that_is_off_by_one_differs_however_large_it_is() {
        let differ =
            |actual: &str, expected: &str| integers_differ(actual.as_bytes(), expected.as_bytes());
        assert!(differ("5000002 0.5", "5000001 0.5") && differ("5000002.0", "5000001"));
        assert!(differ("9007199254740993", "9007199254740992"));
        assert!(!differ("2.0000001 0.50001", "2 0.5"));
    }

    #[test]
    fn a_tie_is_a_last_digit_that_is_off_by_one_where_the_exact_value_lies_halfway() {
        let points = halfway_points(b"7 0.13%", b"7 0.12%").unwrap();
        assert!(
            lies_halfway(b"7 0.125000000000%", &points) && !lies_halfway(b"7 0.1251%", &points)
        );
        for actual in ["7 0.14%", "8 0.13%", "7 0.130%", "7 0.13% 1"] {
            assert_eq!(halfway_points(actual.as_bytes(), b"7 0.12%"), None, "{actual}");
        }
    }
}

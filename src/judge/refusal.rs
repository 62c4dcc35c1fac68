//! A validator's reason for refusing an input, in the user's language where it is one of testlib's.

use banrye_base::messages::{Message, msg};
use regex_lite::Regex;

/// What a validator meant by its last `words`.
pub fn explain(words: &str) -> Message {
    let words = words.trim_start_matches("FAIL ");
    let (reason, line) = match parts(r"^(.*) \(stdin, line (\d+)\)$", words) {
        Some([reason, line]) => (reason, Some(line)),
        None => (words, None),
    };
    let words = match (usual_reason(reason), line) {
        (Some(reason), Some(line)) => msg!("refusal-on-line", line = line, reason = reason),
        (Some(reason), None) => reason,
        (None, _) => msg!("verbatim", text = words),
    };
    msg!("validator-refuses-saying", words = words)
}

fn usual_reason(words: &str) -> Option<Message> {
    const RANGE: &str = r"(\S+?),? violates the range \[(\S+), (\S+)\]$";
    if let Some([name, value, low, high]) = parts(&format!(r" (\S+) equals to {RANGE}"), words) {
        let name = parts(r"^\[name=(.*)\]$", name).map_or(name, |[name]| name);
        return Some(msg!(
            "refusal-named-range",
            name = name,
            value = value,
            low = low,
            high = high
        ));
    }
    if let Some([value, low, high]) = parts(RANGE, words) {
        return Some(msg!("refusal-range", value = value, low = low, high = high));
    }
    if let Some([token]) =
        parts(r#"^Expected (?:\w+ )?(?:integer|double), but "(.*)" found"#, words)
    {
        return Some(msg!("refusal-number", token = token));
    }
    if let Some([token, pattern]) =
        parts(r#""(.*)",? doesn't correspond to pattern "(.*)"$"#, words)
    {
        return Some(msg!("refusal-pattern", token = token, pattern = pattern));
    }
    match words {
        "Expected EOF" => Some(msg!("refusal-too-long")),
        "Expected EOLN" => Some(msg!("refusal-line-too-long")),
        _ if words.starts_with("Unexpected end of file") => Some(msg!("refusal-too-short")),
        _ if words.starts_with("Unexpected white-space") => Some(msg!("refusal-white-space")),
        _ if words.ends_with("but ' ' expected") => Some(msg!("refusal-line-too-short")),
        _ => None,
    }
}

/// The groups of `pattern` in `text`, if it matches.
fn parts<'a, const N: usize>(pattern: &str, text: &'a str) -> Option<[&'a str; N]> {
    Some(Regex::new(pattern).expect("a valid pattern").captures(text)?.extract().1)
}

#[cfg(test)]
mod tests {
    use banrye_base::messages::Locale;

    use super::explain;

    #[test]
    fn testlibs_usual_refusals_are_said_in_korean_with_their_values() {
        for (words, phrase) in [
            (
                "FAIL Integer parameter [name=n] equals to 0, violates the range [1, 10^5] (stdin, line 2)",
                "2번째 줄: n의 값 0이 범위(1 이상 10^5 이하)를 벗어납니다",
            ),
            ("FAIL Integer element a[3] equals to -1, violates the range [0, 9]", "a[3]의 값 -1이"),
            ("FAIL Integer 12 violates the range [0, 9] (stdin, line 1)", "값 12가 범위(0 이상 9"),
            ("FAIL Expected integer, but \"x\" found (stdin, line 1)", "`x`"),
            ("FAIL Token \"aB\" doesn't correspond to pattern \"[a-z]+\"", "`[a-z]+`"),
            ("FAIL Expected EOF (stdin, line 3)", "더 있습니다"),
            ("FAIL Unexpected end of file - int32 expected (stdin, line 3)", "일찍"),
            ("FAIL Unexpected character #10, but ' ' expected (stdin, line 1)", "모자랍니다"),
        ] {
            let said = explain(words).text(Locale::Ko);
            assert!(said.contains(phrase) && !said.contains("stdin"), "{said}");
        }
    }

    #[test]
    fn any_other_refusal_is_quoted() {
        assert!(explain("FAIL not a tree").to_string().ends_with(": not a tree"));
    }
}

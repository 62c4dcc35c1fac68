//! Korean particles, whose form depends on the sound that ends the word before them.
//!
//! A catalogue writes `{ JOSA($name, "은") }` and gets `N은` or `H는`.

/// Each particle after a consonant, and after a vowel.
const FORMS: [(&str, &str); 6] =
    [("은", "는"), ("이", "가"), ("을", "를"), ("과", "와"), ("으로", "로"), ("이므로", "므로")];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    Rieul,
    Consonant,
}

/// `word` followed by the form of `particle` that suits it.
pub(super) fn attach(word: &str, particle: &str) -> String {
    let (closed, open) = FORMS
        .into_iter()
        .find(|&(closed, open)| particle == closed || particle == open)
        .unwrap_or((particle, particle));
    let form = match ending(word) {
        Ending::Vowel => open,
        Ending::Rieul if closed == "으로" => open,
        Ending::Rieul | Ending::Consonant => closed,
    };
    format!("{word}{form}")
}

/// How `word` ends when it is read aloud in Korean, digits and Latin letters by their names.
fn ending(word: &str) -> Ending {
    let last = word.chars().rfind(|character| character.is_alphanumeric());
    match last.map(|character| character.to_ascii_lowercase()) {
        Some(syllable @ '가'..='힣') => match (syllable as u32 - '가' as u32) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        Some('1' | '7' | '8' | 'l' | 'r') => Ending::Rieul,
        Some('0' | '3' | '6' | 'm' | 'n') => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::attach;

    #[test]
    fn a_particle_follows_the_last_sound() {
        for (word, particle, expected) in [
            ("N", "는", "N은"),
            ("H", "은", "H는"),
            ("10", "가", "10이"),
            ("(3, 4)", "을", "(3, 4)를"),
            ("7", "으로", "7로"),
            ("입력", "로", "입력으로"),
            ("파일", "와", "파일과"),
        ] {
            assert_eq!(attach(word, particle), expected);
        }
    }
}

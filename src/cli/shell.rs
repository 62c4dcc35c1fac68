//! Commands for the user to paste into a shell.

use std::{env, ffi::OsStr, path::Path};

const ONLY_FOR_CHECK: [&str; 3] = ["--watch", "--add-to-tests", "--keep-reference"];

/// This call again, once only and with its seed spelled out.
pub fn again(seed: u64) -> String {
    let mut words: Vec<_> =
        env::args_os().skip(1).filter(|word| word != "--watch").map(quote).collect();
    if !words.iter().any(|word| word == "--seed" || word.starts_with("--seed=")) {
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        words.insert(end, format!("--seed {seed}"));
    }
    format!("banrye {}", words.join(" "))
}

/// The call of `hint` that goes with this call of `check`.
pub fn hint() -> String {
    let words =
        env::args_os().skip(1).filter(|word| !ONLY_FOR_CHECK.iter().any(|flag| word == flag));
    let mut words: Vec<_> = words.map(quote).collect();
    words
        .iter_mut()
        .filter(|word| *word == "check")
        .take(1)
        .for_each(|word| *word = "hint".to_owned());
    format!("banrye {}", words.join(" "))
}

/// `word` as the system's usual shell takes it literally.
pub fn quote(word: impl AsRef<OsStr>) -> String {
    quote_for(&word.as_ref().to_string_lossy(), cfg!(windows))
}

/// Like [`quote`], and safe from being taken for a flag.
pub fn quote_path(path: &Path) -> String {
    quote(if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path)
    } else {
        path.to_owned()
    })
}

fn quote_for(word: &str, windows: bool) -> String {
    let is_plain = |character: char| {
        character.is_alphanumeric() || "-_./:=+".contains(character) || windows && character == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if !windows {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else if word.contains(['$', '`', '"', '%', '“', '”', '„']) {
        // Only PowerShell can quote these, and it takes curly quotes for straight ones.
        let doubled = word.chars().flat_map(|character| {
            std::iter::repeat_n(character, 1 + usize::from("'‘’‚‛".contains(character)))
        });
        format!("'{}'", doubled.collect::<String>())
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::quote_for;

    #[test]
    fn a_file_name_stays_text_in_either_shell() {
        assert_eq!(quote_for("백준/1783.py", false), "백준/1783.py");
        assert_eq!(quote_for("it's $(x).py", false), r"'it'\''s $(x).py'");
        assert_eq!(quote_for(r"C:\내 풀이\a.py", true), r#""C:\내 풀이\a.py""#);
        assert_eq!(quote_for("it's $x.py", true), "'it''s $x.py'");
    }
}

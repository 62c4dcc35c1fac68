//! Command lines. Windows hands a program one string, which the program splits by itself.

use std::{
    env,
    ffi::{OsStr, OsString},
    io, iter,
    os::windows::ffi::{OsStrExt, OsStringExt},
    path::{Path, PathBuf},
};

/// The executable to start, and its whole command line.
pub fn line(program: &Path, arguments: &[OsString]) -> io::Result<(PathBuf, OsString)> {
    let words = iter::once(program.as_os_str()).chain(arguments.iter().map(OsString::as_os_str));
    let is_batch = program.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("bat") || extension.eq_ignore_ascii_case("cmd")
    });
    if !is_batch {
        return Ok((program.to_owned(), joined(words.map(quoted).collect())));
    }
    // Version managers' shims and `kotlinc` are batch files, which only `cmd.exe` can run.
    let mut line = OsString::from("cmd.exe /d /e:on /v:off /s /c \"");
    line.push(joined(words.map(quoted_for_batch).collect::<io::Result<_>>()?));
    line.push("\"");
    Ok((windows_folder().join(r"System32\cmd.exe"), line))
}

pub fn windows_folder() -> PathBuf {
    env::var_os("SystemRoot").map_or_else(|| r"C:\Windows".into(), PathBuf::from)
}

fn joined(words: Vec<OsString>) -> OsString {
    words.join(OsStr::new(" "))
}

/// Whether every program, and `cmd.exe` too, takes the word as it stands.
fn is_plain(word: &OsStr) -> bool {
    let plain = |byte: &u8| byte.is_ascii_alphanumeric() || br"-_.:/\+".contains(byte);
    !word.is_empty() && word.as_encoded_bytes().iter().all(plain)
}

/// A word as the C runtime reads it back: backslashes are special only before a quote.
fn quoted(word: &OsStr) -> OsString {
    const QUOTE: u16 = b'"' as u16;
    const BACKSLASH: u16 = b'\\' as u16;
    if is_plain(word) {
        return word.to_owned();
    }
    let (mut units, mut backslashes) = (vec![QUOTE], 0);
    for unit in word.encode_wide() {
        if unit == QUOTE {
            units.extend(iter::repeat_n(BACKSLASH, backslashes + 1));
        }
        backslashes = if unit == BACKSLASH { backslashes + 1 } else { 0 };
        units.push(unit);
    }
    units.extend(iter::repeat_n(BACKSLASH, backslashes));
    units.push(QUOTE);
    OsString::from_wide(&units)
}

/// Refuses what `cmd.exe` would act on even between quotes.
fn quoted_for_batch(word: &OsStr) -> io::Result<OsString> {
    if word.as_encoded_bytes().iter().any(|byte| b"\"%\r\n".contains(byte)) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    Ok(quoted(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command_line(program: &str, arguments: &[&str]) -> io::Result<OsString> {
        let arguments: Vec<_> = arguments.iter().map(OsString::from).collect();
        line(Path::new(program), &arguments).map(|(_, line)| line)
    }

    #[test]
    fn spaces_quotes_and_final_backslashes_stay_in_their_words() {
        assert_eq!(
            command_line(r"C:\내 도구\a.exe", &["-O2", "", r"a b\", r#"\"x"#, r"c\d"]).unwrap(),
            r#""C:\내 도구\a.exe" -O2 "" "a b\\" "\\\"x" c\d"#
        );
    }

    #[test]
    fn a_batch_file_gets_no_word_that_could_become_a_command() {
        assert_eq!(
            command_line(r"C:\a b\python.BAT", &["-c", "x & y"]).unwrap(),
            r#"cmd.exe /d /e:on /v:off /s /c ""C:\a b\python.BAT" -c "x & y"""#
        );
        for word in ["\" & y", "%PATH%", "x\ny"] {
            assert!(command_line(r"C:\a.cmd", &[word]).is_err(), "{word}");
        }
    }
}

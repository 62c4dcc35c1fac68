//! Text as people save it, and text that is safe to show.

use std::{borrow::Cow, fmt::Write, fs::File, io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
};

pub const MEGABYTE: u64 = 1 << 20;
/// The largest problem input that is read or generated.
pub const INPUT_LIMIT: u64 = 256 * MEGABYTE;
/// The largest source file.
pub const SOURCE_LIMIT: u64 = 8 * MEGABYTE;
/// The largest format, metadata or config file.
pub const SETTINGS_LIMIT: u64 = MEGABYTE;

/// Reads and [decodes](decode) a file of at most `limit` bytes. Bytes that are no text are an error.
pub fn read(path: &Path, limit: u64) -> Result<String> {
    decode_exactly(&read_bytes(path, limit)?, path)
}

/// Like [`read`], from any stream; `name` is what errors call it.
pub fn read_from(stream: impl Read, name: &Path, limit: u64) -> Result<String> {
    decode_exactly(&bytes_from(stream, name, limit)?, name)
}

/// A text file of at most `limit` bytes, as it is saved.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|cause| Error::reading(path, &cause))?;
    bytes_from(file, path, limit)
}

fn bytes_from(stream: impl Read, name: &Path, limit: u64) -> Result<Vec<u8>> {
    // Binary data shows at once, so that a device or an archive is refused without being read.
    const HEAD: u64 = 4096;
    let mut stream = stream.take(limit + 1);
    let mut bytes = Vec::new();
    let failed = |cause| Error::reading(name, &cause);
    (&mut stream).take(HEAD).read_to_end(&mut bytes).map_err(failed)?;
    if decode(&bytes).contains('\0') {
        return Err(Error::bad_input(
            Diagnostic::new(msg!("not-text", path = name)).help(msg!("encoding-help")),
        ));
    }
    // A terminal reports its end only once, so a short head must not be followed by another read.
    if bytes.len() as u64 == HEAD {
        stream.read_to_end(&mut bytes).map_err(failed)?;
    }
    if bytes.len() as u64 > limit {
        let megabytes = limit / MEGABYTE;
        return Err(Error::bad_input(msg!("too-large", path = name, megabytes = megabytes)));
    }
    Ok(bytes)
}

/// Decodes UTF-8, CP949, or UTF-16 with a byte order mark. It drops the mark, ends every line with
/// `\n` alone, and puts U+FFFD for bytes that are no text.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_like(bytes, bytes).0
}

/// Like [`decode`], but bytes that are no text are an error, in which they are called `name`.
pub fn decode_exactly(bytes: &[u8], name: &Path) -> Result<String> {
    let (text, is_damaged) = decode_like(bytes, bytes);
    if !is_damaged {
        return Ok(text.into_owned());
    }
    let line = text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() + 1;
    let complaint = Diagnostic::new(msg!("encoding-unknown", path = name, line = line));
    Err(Error::bad_input(complaint.help(msg!("encoding-help"))))
}

/// [Decodes](decode) `bytes` in the encoding that `sample` is in, and says whether any were no text.
pub fn decode_like<'a>(bytes: &'a [u8], sample: &[u8]) -> (Cow<'a, str>, bool) {
    // A byte order mark outranks the encoding that is asked for.
    let (mut text, _, is_damaged) = encoding(sample).decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    (text, is_damaged)
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The web's EUC-KR is Windows' CP949. Any other guess would hide damage, since some encoding
    // of single bytes fits anything.
    if detector.guess(Some(b"kr"), Utf8Detection::Allow) == EUC_KR { EUC_KR } else { UTF_8 }
}

/// `text`, ending with a newline unless it is empty.
pub fn with_final_newline(mut text: String) -> String {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    text
}

/// The start of `text` on one line, with ` / ` between its lines.
pub fn glimpse(text: &str) -> String {
    const BYTES: usize = 50;
    let text = text.trim();
    let head = &text[..text.floor_char_boundary(BYTES)];
    head.replace('\n', " / ") + if head.len() < text.len() { "…" } else { "" }
}

/// The start of the last line that says anything, which is where a program gives its reason.
pub fn last_words(text: &str) -> Option<&str> {
    text.trim().lines().next_back().map(|line| &line[..line.floor_char_boundary(300)])
}

/// Spells out whatever could act on a terminal or hide on a page: control characters other than
/// newline and tab, direction overrides, and bytes that are not UTF-8.
pub fn escape(bytes: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\n' | '\t' => shown.push(character),
                '\r' => shown.push_str("\\r"),
                '\0'..='\x1f' | '\x7f' => {
                    shown.extend((character as u8).escape_ascii().map(char::from))
                }
                '\u{80}'..='\u{9f}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2066}'..='\u{2069}'
                | '\u{feff}'
                | '\u{fffe}'
                | '\u{ffff}' => shown.extend(character.escape_unicode()),
                _ => shown.push(character),
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(shown, "\\x{byte:02x}");
        }
    }
    shown
}

/// `token` with commas between its thousands, if it is an integer.
pub fn grouped(token: impl ToString) -> String {
    let mut text = token.to_string();
    let (length, digits) = (text.len(), text.trim_start_matches('-'));
    if digits.bytes().all(|byte| byte.is_ascii_digit()) {
        (3..digits.len()).step_by(3).for_each(|after| text.insert(length - after, ','));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_decodes_to_the_same_text() {
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        for bytes in [
            "1 가\n2\n".as_bytes().to_vec(),
            "\u{feff}1 가\r\n2\r\n".as_bytes().to_vec(),
            "1 가\r2\r".as_bytes().to_vec(),
            b"1 \xb0\xa1\r\n2\r\n".to_vec(),
            utf16("\u{feff}1 가\r\n2\r\n"),
        ] {
            assert_eq!(decode(&bytes), "1 가\n2\n", "{bytes:?}");
        }
    }

    #[test]
    fn what_cannot_be_decoded_is_refused_at_its_line_with_the_encodings_that_can() {
        let error = |bytes: &[u8]| read_from(bytes, Path::new("x"), MEGABYTE).unwrap_err();
        let damaged = error(b"1\r\ncaf\xe9\n").to_string();
        assert!(["line 2", "UTF-8", "CP949"].iter().all(|it| damaged.contains(it)), "{damaged}");
        assert!(error(b"1\0\n\0").to_string().contains("not text"));
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = |byte| {
            read_from(std::io::repeat(byte), Path::new("x"), MEGABYTE).unwrap_err().to_string()
        };
        assert!(error(0).contains("not text"));
        assert!(error(b'1').contains("larger than 1 MB"));
    }

    #[test]
    fn thousands_are_set_off_by_commas() {
        let numbers = [0, 999, -100_000, 1_234_567].map(grouped);
        assert_eq!(numbers, ["0", "999", "-100,000", "1,234,567"]);
    }

    #[test]
    fn escape_codes_and_broken_bytes_are_spelled_out() {
        assert_eq!(escape(b"\x1b[2J\xff\xea\xb0\x80\n"), "\\x1b[2J\\xff가\n");
        assert_eq!(escape("a\u{202e}b"), "a\\u{202e}b");
    }
}

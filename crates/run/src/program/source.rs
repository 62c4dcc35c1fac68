//! A program's source file.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, msg},
    note::Note,
    text,
};

use super::{
    Interactor,
    caller::{Caller, Declaration},
    companions::Companions,
    grader::Grader,
    habits,
    language::{Family, Language, Languages},
    lexer::{self, Kind, Token},
};

/// A program that prints has one of these in a name, or in a macro.
const OUTPUT_WORDS: [&str; 9] =
    ["print", "write", "cout", "stdout", "puts", "putc", "putw", "console", "echo"];

/// A program as its author keeps it.
#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    /// Decoded, with `\n` for every line end.
    pub text: String,
    pub language: Language,
    /// What makes a program of it, if it is a function for the judge to call.
    pub caller: Option<Arc<Caller>>,
    /// What it talks to, if its problem is interactive.
    pub interactor: Option<Arc<Interactor>>,
    /// The real path of the folder in which its headers and modules are looked for, if it has one.
    pub folder: Option<PathBuf>,
    /// The headers or modules that are built with it.
    pub companions: Companions,
    /// What its judge builds with it.
    pub grader: Grader,
}

impl Source {
    /// Reads a file in the language called `name`, or else in the one that its extension implies.
    pub fn load(path: &Path, languages: &Languages, name: Option<&str>) -> Result<Self> {
        let named = name.map(|name| languages.named(name)).transpose()?;
        let bytes = text::read_bytes(path, text::SOURCE_LIMIT)?;
        let language = named.or_else(|| languages.for_path(path)).ok_or_else(|| {
            let unknown = Diagnostic::new(msg!("language-unclear", path = path));
            Error::bad_input(unknown.help(msg!("language-unclear-help", ids = languages.ids())))
        })?;
        let text = decode(&bytes, language.family(), path)?;
        let folder = dunce::canonicalize(Path::new(".").join(path).with_file_name("")).ok();
        Ok(Self { folder, ..Self::new(path, text, language) })
    }

    /// A source that has been read already.
    pub fn new(path: impl Into<PathBuf>, text: impl Into<String>, language: &Language) -> Self {
        let (path, text, language) = (path.into(), text.into(), language.clone());
        Self {
            path,
            text,
            language,
            caller: None,
            interactor: None,
            folder: None,
            companions: Companions::new(),
            grader: Grader::default(),
        }
    }

    /// What the judge would refuse in this file, or what would make it fail there.
    pub fn notes(&self) -> Vec<Note> {
        habits::prepare(self).notes
    }

    /// Whether the two differ at most in their comments and their spacing.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        self.tokens().map(|token| token.text).eq(other.tokens().map(|token| token.text))
    }

    /// Whether the code has no way to print or to return an answer, as in a template that was never filled in.
    pub fn is_empty_template(&self) -> bool {
        let tokens: Vec<_> = self.tokens().collect();
        let prints = |(place, token): (usize, &Token)| {
            let word = token.text.to_ascii_lowercase();
            let is_set_up = word.starts_with("#include")
                || lexer::begins(&tokens[place..], &["cout", ".", "tie"]);
            !is_set_up && OUTPUT_WORDS.iter().any(|part| word.contains(part))
        };
        self.language.family() != Family::Other
            && !tokens.iter().enumerate().any(prints)
            && Declaration::find(self).is_none_or(|function| function.reads_input)
    }

    /// Whether Python code asks for Python 2 in its first line, or has what only Python 2 has.
    pub fn is_python_2(&self) -> bool {
        let tokens: Vec<_> = self.tokens().collect();
        let is_old = |pair: &[Token]| match (pair[0].text, pair[1].kind) {
            ("raw_input" | "xrange", _) => pair[1].text == "(",
            ("print", kind) => kind != Kind::Symbol && pair[0].line == pair[1].line,
            _ => false,
        };
        let first = self.text.lines().next().filter(|line| line.starts_with("#!")).unwrap_or("");
        !first.contains('3') && (first.contains('2') || tokens.windows(2).any(is_old))
    }

    /// The byte at which code of ours may be put in. A precompiled header serves only if it is included
    /// first, and Python wants its future first too.
    pub(super) fn end_of_preamble(&self) -> usize {
        let tokens: Vec<_> = self.tokens().collect();
        let header = tokens.first().filter(|it| it.text.contains("bits/stdc++.h"));
        let future = tokens.iter().rfind(|it| it.text == "__future__");
        let last =
            header.or(future.and_then(|future| tokens.iter().rfind(|it| it.line == future.line)));
        last.map_or(0, |last| last.span().end)
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = Token<'_>> {
        lexer::tokens(&self.text, self.language.family()).into_iter()
    }

    /// The file's name without its folder, as compilers' messages and traces should give it.
    pub(super) fn name(&self) -> String {
        self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned()
    }
}

/// The code decides a source's encoding, and must be sound in it. Its comments may hold anything.
fn decode(bytes: &[u8], family: Family, path: &Path) -> Result<String> {
    let code = without_comments(bytes, family);
    text::decode_exactly(&code, path)?;
    let sample = if code.is_ascii() { bytes } else { &code };
    Ok(text::decode_like(bytes, sample).0.into_owned())
}

/// `bytes` with a space for each that is in a comment and is not ASCII.
fn without_comments(bytes: &[u8], family: Family) -> Vec<u8> {
    // No byte of a character in UTF-8 or CP949 can be taken for a quote, a slash or a line end.
    let stand_in = |&byte: &u8| match byte {
        b'\r' => '\n',
        _ if byte.is_ascii() => char::from(byte),
        _ => 'x',
    };
    let outline: String = bytes.iter().map(stand_in).collect();
    let mut code: Vec<u8> =
        bytes.iter().map(|&byte| if byte.is_ascii() { byte } else { b' ' }).collect();
    for token in lexer::tokens(&outline, family) {
        code[token.span()].copy_from_slice(&bytes[token.span()]);
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(code: &[u8], comment: &[u8]) -> Result<String> {
        decode(&[code, b" # ", comment, b"\r\n"].concat(), Family::Python, Path::new("a.py"))
    }

    #[test]
    fn a_stray_byte_in_a_comment_does_not_change_the_code() {
        for code in ["print('안녕')".as_bytes(), b"print('\xbe\xc8\xb3\xe7')"] {
            for comment in [&b"\xff"[..], b"it\x92s", b"\xb0\xa1", b"\xea\xb0", "가".as_bytes()] {
                let text = decoded(code, comment).unwrap();
                assert!(text.starts_with("print('안녕') # "), "{text}");
            }
        }
    }

    #[test]
    fn a_template_is_empty_until_it_prints() {
        let folder = tempfile::tempdir().unwrap();
        let languages = Languages::load(&banrye_base::home::Home::at(folder.path())).unwrap();
        let is_empty = |language, text: &str| {
            let language = languages.named(language).unwrap().clone();
            Source::new("", text, &language).is_empty_template()
        };
        assert!(is_empty("cpp", "// print it\nint main() { cin.tie(0); cout.tie(0); }"));
        assert!(is_empty("python", "import sys\ninput = sys.stdin.readline\n"));
        assert!(!is_empty("cpp", "int main() { cout.tie(0); cout << 1; }"));
        assert!(!is_empty("cpp", "#define SAY(x) puts(x)\nint main() { SAY(\"a\"); }"));
        assert!(!is_empty("python", "import os\nos.write(1, b'a')"));
    }

    #[test]
    fn a_comment_in_cp949_stays_readable() {
        assert_eq!(decoded(b"pass", b"\xb0\xa1").unwrap(), "pass # 가\n");
    }

    #[test]
    fn a_source_in_utf_16_is_read_by_its_byte_order_mark() {
        let text = "print('안녕') # 가\n";
        let bytes: Vec<_> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&bytes, Family::Python, Path::new("a.py")).unwrap(), text);
    }

    #[test]
    fn a_stray_byte_in_the_code_is_refused() {
        assert!(decoded(b"print('\xff')", b"").unwrap_err().to_string().contains("UTF-8"));
    }
}

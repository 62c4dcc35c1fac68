//! From a file as its author keeps it to one that builds, with every line still in its place.

mod javascript;
mod jvm;
mod preprocessor;
mod stdin;
mod windows;

use std::{env, ops::Range};

use banrye_base::{
    messages::{Message, msg},
    note::{Note, NoteKind},
};

use super::{
    caller::{self, Caller},
    language::Family,
    lexer::{self, Kind, Token},
    source::Source,
};

/// A source as it is built.
#[derive(Clone, Debug, Default)]
pub struct Prepared {
    /// Our name for the file, which no library module or other file can share.
    pub file: String,
    pub text: String,
    /// What is built in place of `text` if the compiler refuses that.
    pub fallback: Option<String>,
    /// What a C++ compiler reads before `text`.
    pub prelude: Option<String>,
    /// The class to start, on the JVM.
    pub main: String,
    /// Each name that we made up, with the user's own.
    pub renamed: Vec<(String, String)>,
    pub notes: Vec<Note>,
    edits: Vec<(Range<usize>, String)>,
}

pub fn prepare(source: &Source) -> Prepared {
    let family = source.language.family();
    let tokens = lexer::tokens(&source.text, family);
    let mut prepared = Prepared { file: source.language.0.file.clone(), ..Prepared::default() };
    match family {
        Family::Java => jvm::java(source, &tokens, &mut prepared),
        Family::Kotlin => jvm::kotlin(&tokens, &mut prepared),
        Family::JavaScript => javascript::adapt(&tokens, env::consts::OS, &mut prepared),
        Family::Python => declare_utf8(&source.text, &mut prepared),
        Family::Go => name_package_main(&tokens, &mut prepared),
        Family::Rust => drop_doc_header(&source.text, &tokens, &mut prepared),
        Family::C | Family::Cpp | Family::Other => {}
    }
    root_devices(&tokens, &mut prepared);
    prepared.notes.extend(stdin::note(&source.text, &tokens, family));
    // The judge that has the AtCoder Library is the one whose solutions use it.
    let own = source.companions.keys().find(|name| !name.starts_with(super::companions::ATCODER));
    let own = own
        .filter(|_| !source.text.contains("#if"))
        .map(|name| msg!("note-own-files", path = name));
    prepared.notes.extend(own.map(|message| Note::new(NoteKind::OwnFiles, message)));
    if !source.grader.is_empty() {
        // The notes are about a program that starts and reads its input by itself.
        prepared.notes.clear();
    }
    prepared.notes.sort_by_key(|note| note.line);
    match &source.caller {
        Some(caller) => add_caller(caller, source, &tokens, &mut prepared),
        None => prepared.apply_edits(&source.text),
    }
    if env::consts::OS == "windows" {
        windows::adapt(family, &mut prepared);
    }
    prepared
}

/// The notes are about what BOJ asks of a program, so none of them holds for a function.
fn add_caller(caller: &Caller, source: &Source, tokens: &[Token], prepared: &mut Prepared) {
    let family = source.language.family();
    for (span, new) in Caller::edits(tokens, family) {
        prepared.replace(span, new);
    }
    prepared.apply_edits(&source.text);
    prepared.text = caller.program(&prepared.text, family);
    prepared.main = match family {
        Family::Java => caller::JAVA_MAIN.to_owned(),
        _ => prepared.file.replace(".kt", "Kt"),
    };
    prepared.prelude = (family == Family::Cpp).then(|| caller.prelude(&source.text)).flatten();
    prepared.notes.clear();
}

impl Prepared {
    fn note(&mut self, kind: NoteKind, message: Message, line: usize) {
        self.notes.push(Note::new(kind, message).at_line(line));
    }

    /// Writes `new` over the bytes `span`. Spaces and line ends make up for what it lacks.
    fn replace(&mut self, span: Range<usize>, new: &str) {
        self.edits.push((span, new.to_owned()));
    }

    fn apply_edits(&mut self, original: &str) {
        self.edits.sort_by_key(|(span, _)| span.start);
        let mut done = 0;
        for (span, new) in self.edits.drain(..) {
            // An edit inside text that is already replaced has nothing left to change.
            if span.start < done {
                continue;
            }
            let old = &original[span.clone()];
            let width = old.chars().take_while(|&character| character != '\n').count();
            self.text += &original[done..span.start];
            self.text += &new;
            self.text += &" ".repeat(width.saturating_sub(new.len()));
            self.text.extend(old.matches('\n'));
            done = span.end;
        }
        self.text += &original[done..];
    }
}

/// The absolute path that a string names, if it is under `/dev`. The judge takes `dev/stdin` too.
fn device(token: &Token) -> Option<&'static str> {
    let path = token.bare().trim_start_matches(['.', '/']);
    let devices = ["/dev/stdin", "/dev/stdout", "/dev/fd/0"];
    devices.into_iter().find(|device| token.kind == Kind::Text && device[1..] == *path)
}

fn root_devices(tokens: &[Token], prepared: &mut Prepared) {
    for token in tokens {
        if let Some(device) = device(token).filter(|device| *device != token.bare()) {
            prepared.replace(token.span(), &token.text.replace(token.bare(), device));
        }
    }
}

/// Disarms a coding cookie, since the file is built as UTF-8 however it was saved.
fn declare_utf8(text: &str, prepared: &mut Prepared) {
    let mut start = 0;
    for line in text.split('\n').take(2) {
        if line.trim_start().starts_with('#')
            && (line.contains("coding:") || line.contains("coding="))
        {
            prepared.replace(start..start + line.len(), "#");
        }
        start += line.len() + 1;
    }
}

/// Go makes a program only of the package `main`.
fn name_package_main(tokens: &[Token], prepared: &mut Prepared) {
    if let [keyword, name, ..] = tokens
        && keyword.text == "package"
        && name.text != "main"
    {
        prepared.replace(name.span(), "main");
        prepared.note(
            NoteKind::PackageLine,
            msg!("note-package-not-main", name = name.text),
            name.line,
        );
    }
}

/// People head a solved file with a `/** … */` comment, which Rust refuses before `#![…]`.
fn drop_doc_header(text: &str, tokens: &[Token], prepared: &mut Prepared) {
    if !lexer::begins(tokens, &["#", "!", "["]) {
        return;
    }
    let header = &text[..tokens[0].start];
    let is_doc = |line: &str| {
        matches!(
            line.trim_start().as_bytes(),
            [b'/', b'*', b'*'] | [b'/', b'*', b'*', b' ', ..] | [b'/', b'/', b'/', b' ', ..]
        )
    };
    if let Some(index) = header.lines().position(is_doc) {
        prepared.replace(0..header.len(), "");
        prepared.note(NoteKind::DocHeader, msg!("note-doc-header"), index + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::{Languages, settings::Settings};

    /// Prepares `text` as the file `name`, and checks that no line has moved.
    pub fn prepared(name: &str, text: &str) -> Prepared {
        let languages = Languages::with(Settings::default()).unwrap();
        let language = languages.for_path(name.as_ref()).unwrap().clone();
        let prepared = prepare(&Source::new(name, text, &language));
        assert_eq!(prepared.text.matches('\n').count(), text.matches('\n').count());
        prepared
    }

    pub fn notes(prepared: &Prepared) -> Vec<(NoteKind, usize)> {
        prepared.notes.iter().map(|note| (note.kind, note.line.unwrap_or_default())).collect()
    }

    #[test]
    fn a_coding_cookie_counts_only_in_the_first_two_lines() {
        let text = prepared("a.py", "#!/bin/python\n# coding: cp949\n# coding: kept\n").text;
        assert!(!text.contains("cp949") && text.contains("kept"));
    }

    #[test]
    fn a_doc_comment_goes_only_where_rust_would_refuse_it() {
        let refused = prepared("a.rs", "/**\n * 1783\n */\n#![allow(unused)]\n");
        assert_eq!(
            (refused.text.trim(), notes(&refused)),
            ("#![allow(unused)]", vec![(NoteKind::DocHeader, 1)])
        );
        assert_eq!(notes(&prepared("a.rs", "/** 1783 */\nfn main() {}")), []);
    }

    #[test]
    fn a_go_package_becomes_main() {
        let prepared = prepared("a.go", "// package main\npackage boj1783\n");
        assert!(prepared.text.contains("\npackage main"));
        assert_eq!(notes(&prepared), [(NoteKind::PackageLine, 2)]);
    }
}

//! Solutions that do not read standard input, because their author was testing them by hand.
//!
//! A note that is wrong sends a learner after the wrong cause, so doubt means silence.

use std::collections::{HashMap, HashSet};

use banrye_base::{
    messages::msg,
    note::{Note, NoteKind},
};

use super::{device, preprocessor};
use crate::program::{
    language::Family,
    lexer::{Kind, Token, begins},
};

/// How many tokens of one statement are looked at.
const REACH: usize = 48;

pub fn note(text: &str, tokens: &[Token], family: Family) -> Option<Note> {
    if family == Family::Other {
        return None;
    }
    let compiled = preprocessor::compiled(tokens);
    let (tokens, certain): (Vec<_>, Vec<_>) = (tokens.iter().zip(compiled))
        .filter(|(_, compiled)| *compiled != Some(false))
        .map(|(token, compiled)| (*token, compiled.is_some()))
        .unzip();
    let code = Code::new(text, &tokens, family);
    let guarded = code.guarded();
    let all = || 0..tokens.len();
    let redirection =
        all().find(|&index| certain[index] && !guarded[index] && code.redirects(index));
    let (index, message) = match redirection {
        Some(index) => (index, msg!("note-stdin-replaced")),
        None if all().any(|index| code.reads(index)) => return None,
        None => match code.file_read() {
            Some(index) => (index, msg!("note-reads-file")),
            None => (code.written_input()?, msg!("note-input-in-code")),
        },
    };
    Some(Note::new(NoteKind::IgnoresStdin, message).at_line(tokens[index].line))
}

struct Code<'a> {
    text: &'a str,
    tokens: &'a [Token<'a>],
    family: Family,
    /// How often each word occurs, in macros too.
    counts: HashMap<&'a str, usize>,
    /// What is first assigned to each name.
    values: HashMap<&'a str, Token<'a>>,
    /// The first argument of each call that opens a file.
    opened: HashSet<&'a str>,
}

impl<'a> Code<'a> {
    fn new(text: &'a str, tokens: &'a [Token<'a>], family: Family) -> Self {
        let calls = tokens.windows(3).filter(|call| call[1].text == "(" && opens(call[0].text));
        let opened = calls.map(|call| call[2].text).collect();
        let mut code =
            Self { text, tokens, family, counts: HashMap::new(), values: HashMap::new(), opened };
        for (index, token) in tokens.iter().enumerate() {
            if matches!(token.kind, Kind::Word | Kind::Directive) {
                words(token.text).for_each(|word| *code.counts.entry(word).or_default() += 1);
            }
            if let Some(value) = code.assigned(index) {
                code.values.entry(token.text).or_insert(value[0]);
            }
        }
        code
    }

    /// The tokens from `index` to the end of the statement or of its line.
    fn statement(&self, index: usize) -> &'a [Token<'a>] {
        let rest = &self.tokens[index..];
        let mut depth = 0;
        let inside = rest.iter().take(REACH).take_while(|token| {
            let inside = token.text != ";" && (depth > 0 || token.line == rest[0].line);
            depth += i32::from(token.text == "(") - i32::from(token.text == ")");
            inside
        });
        &rest[..inside.count()]
    }

    /// What follows `name =`, if the name is at `index`.
    fn assigned(&self, index: usize) -> Option<&'a [Token<'a>]> {
        let rest = match &self.tokens[index..] {
            [name, rest @ ..] if name.kind == Kind::Word => rest,
            _ => return None,
        };
        let value = index + if begins(rest, &[":", "="]) { 3 } else { 2 };
        let assigns =
            self.tokens.get(value - 1)?.text == "=" && self.tokens.get(value)?.text != "=";
        assigns.then(|| self.statement(value)).filter(|value| !value.is_empty())
    }

    /// Whether the token at `index` is a sign that standard input is read.
    fn reads(&self, index: usize) -> bool {
        let token = self.tokens[index];
        let before = index.checked_sub(1).map_or("", |index| self.tokens[index].text);
        let after = self.tokens.get(index + 1).map_or("", |token| token.text);
        match token.kind {
            Kind::Text
                if matches!(
                    device(&token).unwrap_or(token.bare()),
                    "/dev/stdin" | "/dev/fd/0" | "/proc/self/fd/0"
                ) =>
            {
                true
            }
            // A string may have code in it, to be interpolated or evaluated.
            Kind::Text => {
                token.text.contains('(') && words(token.text).any(|word| self.is_reader(word))
            }
            Kind::Directive => words(token.text).any(|word| self.is_reader(word)),
            // Descriptor 0, as in `open(0)` and `linux ? 0 : "input.txt"`.
            Kind::Number if token.text == "0" => {
                let callee = index.checked_sub(2).map_or("", |index| self.tokens[index].text);
                let switches =
                    self.family == Family::JavaScript && self.counts.contains_key("platform");
                before == "(" && opens(callee)
                    || switches && matches!(before, "?" | ":")
                    || switches && before == "=" && self.opened.contains(callee)
                    || matches!(callee, "fd" | "file" | "STDIN" | "STDIN_FILENO")
            }
            Kind::Word if token.text == "input" && self.family == Family::Python => {
                let own = self.values.get("input").is_some_and(|value| value.text != "input");
                !own && before != "def"
            }
            // `import static java.lang.System.*` leaves `in` with nothing before it.
            Kind::Word if token.text == "System" => after == "." && before == ".",
            Kind::Word => self.is_reader(token.bare()) && !(token.text == "in" && before != "."),
            Kind::Number | Kind::Symbol => false,
        }
    }

    fn is_reader(&self, word: &str) -> bool {
        let readers: &[&str] = match self.family {
            Family::C | Family::Cpp => &[
                "stdin",
                "cin",
                "wcin",
                "scanf",
                "scanf_s",
                "vscanf",
                "wscanf",
                "gets",
                "gets_s",
                "getchar",
                "getchar_unlocked",
                "getwchar",
                "read",
                "mmap",
                "syscall",
                "fdopen",
            ],
            Family::Python => &["stdin", "__stdin__", "input", "raw_input", "fileinput"],
            Family::Java => &["in", "console"],
            Family::Kotlin => &["in", "readLine", "readln", "readlnOrNull"],
            Family::JavaScript => &["stdin", "openStdin"],
            Family::Rust => &["stdin", "from_raw_fd", "extern", "asm"],
            Family::Go => &["Stdin", "Scan", "Scanf", "Scanln", "NewFile", "syscall"],
            Family::Other => &[],
        };
        readers.contains(&word)
    }

    /// Whether the statement at `index` puts something else in standard input's place.
    fn redirects(&self, index: usize) -> bool {
        let rest = &self.tokens[index..];
        let names = |text| self.statement(index).iter().any(|token| token.text == text);
        // Whether the statement from `skip` tokens on is free of standard input and of choices.
        let foreign = |skip: usize| {
            let end = index + self.statement(index).len();
            let own = |at: usize| self.tokens[at].text != "stdin" || self.family == Family::Python;
            !(index + skip..end).any(|at| own(at) && self.reads(at)) && !names("?") && !names("if")
        };
        match (self.family, rest[0].text) {
            (Family::C | Family::Cpp, "freopen" | "freopen_s") => {
                let from_null = ["NULL", "nullptr", "0"].into_iter().any(names);
                names("stdin") && foreign(1) && !from_null
            }
            (Family::Cpp, "ifstream" | "fstream") => {
                begins(&rest[1..], &["cin", "("]) && foreign(2)
            }
            (Family::Python, "stdin") | (Family::Go, "Stdin") => {
                let opens = ["open", "Open", "StringIO"].into_iter().any(names);
                matches!(rest.get(1).map(|token| token.text), Some("=" | ","))
                    && names("=")
                    && opens
                    && foreign(1)
            }
            (Family::Java | Family::Kotlin, "setIn") => foreign(1),
            (Family::Java | Family::Kotlin, "StringReader") => {
                let argument =
                    rest.get(2).map(|token| self.values.get(token.text).unwrap_or(token));
                begins(&rest[1..], &["("]) && argument.is_some_and(is_written_data)
            }
            _ => false,
        }
    }

    /// For each token, whether it may well not run: it is under a condition, or in a function that
    /// nothing calls.
    fn guarded(&self) -> Vec<bool> {
        // For each open block, its indentation (in Python) and whether it is guarded.
        let mut blocks: Vec<(usize, bool)> = Vec::new();
        let (mut conditional, mut parentheses) = (false, 0);
        let mut guarded = Vec::with_capacity(self.tokens.len());
        for (index, token) in self.tokens.iter().enumerate() {
            let starts_line = index > 0 && self.tokens[index - 1].line < token.line;
            if self.family == Family::Python && starts_line && parentheses == 0 {
                let line_start = self.text[..token.start].rfind('\n').map_or(0, |end| end + 1);
                let indentation = token.start - line_start;
                if self.tokens[index - 1].text == ":" {
                    blocks.push((
                        indentation,
                        conditional || blocks.last().is_some_and(|block| block.1),
                    ));
                }
                while blocks.pop_if(|block| block.0 > indentation).is_some() {}
                conditional = false;
            }
            let inherited = blocks.last().is_some_and(|block| block.1);
            conditional |= self.guards(index, blocks.is_empty() && parentheses == 0);
            guarded.push(conditional || inherited);
            match token.text {
                "(" => parentheses += 1,
                ")" => parentheses -= 1,
                _ if self.family == Family::Python => {}
                "{" => blocks.push((0, std::mem::take(&mut conditional) || inherited)),
                "}" => conditional = blocks.pop().is_none(),
                ";" if parentheses == 0 => conditional = false,
                _ => {}
            }
        }
        guarded
    }

    /// Whether the token at `index` makes the rest of its statement, and its block, uncertain.
    fn guards(&self, index: usize, at_top: bool) -> bool {
        let rest = &self.tokens[index..];
        let before = index.checked_sub(1).map_or("", |index| self.tokens[index].text);
        let defines = rest[0].kind == Kind::Word
            && begins(&rest[1..], &["("])
            && (matches!(before, "def" | "void" | "fun" | "func")
                || at_top && matches!(self.family, Family::C | Family::Cpp));
        match rest[0].text {
            "if" => !begins(&rest[1..], &["__name__"]),
            "elif" | "else" | "try" | "except" | "catch" | "switch" | "when" | "?" | "&" | "|"
            | "and" | "or" => true,
            "main" => false,
            name => defines && self.counts.get(name) == Some(&1),
        }
    }

    /// Where a file is named or opened.
    fn file_read(&self) -> Option<usize> {
        const OPENERS: [&str; 12] = [
            "open",
            "fopen",
            "ifstream",
            "readFileSync",
            "readFile",
            "createReadStream",
            "FileReader",
            "FileInputStream",
            "File",
            "read_to_string",
            "Open",
            "ReadFile",
        ];
        let opener = (0..self.tokens.len()).find(|&index| {
            OPENERS.contains(&self.tokens[index].text)
                && self.statement(index).iter().take(3).any(|token| token.text == "(")
                && !self.statement(index).iter().any(|token| matches!(token.bare(), "w" | "1"))
        })?;
        let named = |ending| {
            self.tokens
                .iter()
                .position(|token| token.kind == Kind::Text && token.bare().ends_with(ending))
        };
        named("stdin").or_else(|| named(".txt")).or(Some(opener))
    }

    /// Where values that look like a problem's input are assigned.
    fn written_input(&self) -> Option<usize> {
        let value = |index| self.assigned(index).unwrap_or_default();
        let is_count = |token: &Token| token.kind == Kind::Number && token.text != "0";
        let is_counter = |index: usize| {
            self.tokens[index.saturating_sub(3)..index].iter().any(|token| token.text == "for")
        };
        let all = || (0..self.tokens.len()).filter(|&index| !is_counter(index));
        all()
            .find(|&index| value(index).iter().any(is_written_data))
            .or_else(|| all().find(|&index| value(index).iter().take(2).any(is_count)))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
}

fn opens(function: &str) -> bool {
    ["open", "read", "FileIO"].iter().any(|verb| function.contains(verb))
}

fn is_written_data(token: &Token) -> bool {
    token.kind == Kind::Text
        && token.text.contains(|character: char| character.is_ascii_digit())
        && !token.text.contains(['{', '%'])
}

#[cfg(test)]
mod tests {
    use banrye_base::note::NoteKind;

    use crate::program::habits::tests::prepared;

    fn noted_line(extension: &str, code: &str) -> Option<usize> {
        let notes = prepared(&format!("a.{extension}"), code).notes;
        notes.iter().find(|note| note.kind == NoteKind::IgnoresStdin).and_then(|note| note.line)
    }

    #[test]
    fn input_from_elsewhere_is_noted_at_its_line() {
        for (extension, code) in [
            ("py", "import sys\nsys.stdin = open('input.txt')\nn = input()"),
            ("py", "if __name__ == '__main__':\n  sys.stdin = open('in', 'r')\n  input()"),
            ("py", "import io\ninput = io.StringIO('3 7').readline\ninput()"),
            ("py", "# n, m = map(int, input().split())\nn, m = 100, 50\nprint(m - 2)"),
            ("py", "\nwith open('input.txt') as file:\n  print(file.read())"),
            ("py", "import platform\ndata = open('input.txt').read()[:0]"),
            ("c", "int main() {\nfreopen(\"in.txt\", \"r\", stdin); scanf(\"%d\", &n); }"),
            ("cpp", "#ifndef LOCAL\nint main() { freopen(\"a\", \"r\", stdin); }\n#endif"),
            ("cpp", "int main() {\nifstream cin(\"in.txt\"); cin >> n; }"),
            ("js", "\nconst input = require('fs').readFileSync('./stdin');"),
            (
                "js",
                "\nconst path = process.platform == 'linux' ? 'stdin' : 'a';\nreadFileSync(path); let sum = 0, first = a[0]",
            ),
            ("js", "// readFileSync('/dev/stdin')\nconst input = `3\n7`.split('\\n');"),
            (
                "java",
                "class Main { void main() {\nSystem.setIn(new FileInputStream(\"a\")); f(System.in); } }",
            ),
            (
                "java",
                "class Main { void main() { f(System.in);\nf(new StringReader(s)); } String s = \"3 7\"; }",
            ),
            ("kt", "fun main() {\nval lines = File(\"input.txt\").readLines() }"),
            ("rs", "fn main() {\nlet text = std::fs::read_to_string(\"input.txt\"); }"),
            ("go", "package main\nfunc main() { file, _ := os.Open(\"input.txt\") }"),
        ] {
            assert_eq!(noted_line(extension, code), Some(2), "{code}");
        }
    }

    #[test]
    fn code_that_the_judge_does_not_run_is_not_noted() {
        let reopen = "freopen(\"in.txt\", \"r\", stdin);";
        for code in [
            "int main() { // REOPEN\n cin >> n; }",
            "int main() {\n#ifndef ONLINE_JUDGE\nREOPEN\n#endif\n cin >> n; }",
            "int main() {\n#ifdef BOJ\n#else\nREOPEN\n#endif\n cin >> n; }",
            "int main() {\n#if !defined(BOJ) && A\nREOPEN\n#endif\n cin >> n; }",
            "int main() { if (fopen(\"in.txt\", \"r\")) { REOPEN } cin >> n; }",
            "int main() { if (local) REOPEN cin >> n; }",
            "#define LOCAL REOPEN\nvoid unused() { REOPEN } int main() { cin >> n; }",
        ] {
            assert_eq!(noted_line("cpp", &code.replace("REOPEN", reopen)), None, "{code}");
        }
    }

    #[test]
    fn no_way_of_reading_standard_input_is_noted() {
        for (extension, code) in [
            ("py", "# sys.stdin = open('a')\nn = 1\nread = input"),
            ("py", "n = 1\nm, *a = open(0)"),
            ("py", "n = 1\nprint(f'{input()}')"),
            ("py", "sys.stdin = open(0)\ninput()"),
            ("py", "if os.path.exists('a'):\n  sys.stdin = open('a')\ninput()"),
            ("py", "try:\n  sys.stdin = open('a')\nexcept: pass\ninput()"),
            ("py", "print('Hello World!')"),
            ("c", "#define R(x) scanf(\"%d\", &x)\nint main() { int n = 1; R(n); }"),
            ("js", "readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'input.txt')"),
            ("js", "readFileSync(process.platform === 'linux' ? 0 : 'input.txt')"),
            ("js", "let path = 0; if (process.platform != 'linux') path = 'a'; readFileSync(path)"),
            ("js", "readFileSync(process.platform === 'linux' ? 'dev/stdin' : 'input.txt')"),
            ("js", "readFileSync('./dev/stdin')"),
            ("js", "const n = 1; createInterface({ input: process.stdin })"),
            (
                "java",
                "import static java.lang.System.*; class Main { int n = 1; Object s = f(in); }",
            ),
            ("kt", "val n = 1\nfun main() = with(System.`in`.bufferedReader()) {}"),
            ("go", "package main\nfunc main() { n := 1; fmt.Scan(&n) }"),
        ] {
            assert_eq!(noted_line(extension, code), None, "{code}");
        }
    }
}

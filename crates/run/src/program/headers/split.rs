//! Turns a header that defines everything into a header that declares it and a file that defines it.
//!
//! `testlib.h` defines some 400 functions, which even with a precompiled header are compiled anew
//! for every generator and validator. Split, they are compiled once for a whole library.
//!
//! This is no C++ parser. What it misreads ends up declared wrongly or defined twice, and the
//! compiler or the linker says so. The one misreading that they would let pass is state that each
//! half has a copy of, so nothing is left `static`, and a header with an unnamed namespace is refused.

use crate::program::{
    language::Family,
    lexer,
    lexer::{Kind, Token, begins},
};

pub struct Halves {
    pub declarations: String,
    pub definitions: String,
}

pub fn split(header: &str) -> Option<Halves> {
    let mut tokens = lexer::tokens(header, Family::Cpp);
    tokens.retain(|token| token.kind != Kind::Directive);
    if tokens.windows(2).any(|pair| begins(pair, &["namespace", "{"])) {
        return None;
    }
    let (mut declarations, mut definitions) = (Edits::default(), Edits::default());
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let (statement, after) = rest.split_at(statement_length(rest)?);
        let generic = statement[0].text == "template" && !begins(&statement[1..], &["<", ">"]);
        let private = head(statement)
            .iter()
            .filter(|token| token.text == "static" || token.text == "inline" && !generic);
        declarations.remove(private.clone());
        definitions.remove(private);
        if !generic {
            declare(statement, &mut declarations);
        }
        rest = after;
    }
    Some(Halves {
        declarations: declarations.apply(header),
        definitions: definitions.apply(header),
    })
}

/// A statement at the top level ends with a semicolon or with a function's body.
fn statement_length(tokens: &[Token]) -> Option<usize> {
    let (mut depth, mut is_function) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "{" if depth == 0 && index > 0 => {
                is_function = matches!(tokens[index - 1].text, ")" | "const" | "noexcept");
                depth = 1;
            }
            "{" => depth += 1,
            "}" if depth == 1 && is_function => return Some(index + 1),
            "}" => depth -= 1,
            ";" if depth == 0 => return Some(index + 1),
            _ => {}
        }
    }
    None
}

/// What comes before any body.
fn head<'a, 'b>(statement: &'a [Token<'b>]) -> &'a [Token<'b>] {
    &statement[..statement.iter().take_while(|token| !matches!(token.text, "{" | ";")).count()]
}

/// Cuts a definition down to a declaration.
fn declare(statement: &[Token], edits: &mut Edits) {
    let head = head(statement);
    let has =
        |tokens: &[Token], words: &[&str]| tokens.iter().any(|token| words.contains(&token.text));
    if has(head, &["typedef", "using", "extern", "constexpr", "namespace"]) {
        return;
    }
    let name = declarator(head);
    let is_member = matches!(name, [.., before, _] if matches!(before.text, ":" | "~"));
    let is_function = head.get(name.len()).is_some_and(|next| next.text == "(");
    let is_type = has(&head[..head.len().min(1)], &["class", "struct", "union", "enum"]);
    let end = statement.len() - 1;
    if is_type {
        if head.len() < end && statement[end - 1].kind == Kind::Word {
            edits.insert(statement[0].start, "extern ");
        }
    } else if is_member && statement[0].text != "template" {
        edits.remove(statement);
    } else if is_function {
        edits.remove(&statement[head.len()..]);
        edits.insert(statement[end].span().end, ";");
    } else if !name.is_empty() && !is_constant(name) {
        edits.insert(statement[0].start, "extern ");
        edits.remove(&statement[name.len()..end]);
    }
}

/// A constant belongs to each half alone, and a copy of it does no harm.
fn is_constant(name: &[Token]) -> bool {
    name.iter().rev().take_while(|token| token.text != "*").any(|token| token.text == "const")
}

/// The part of `head` that ends with the name being declared, or with an array's bounds.
fn declarator<'a, 'b>(head: &'a [Token<'b>]) -> &'a [Token<'b>] {
    // Parentheses in an attribute or among a template's arguments are not a function's.
    let (mut nesting, mut previous) = (0, "");
    let inside = head.iter().take_while(|token| {
        match token.text {
            _ if previous == "operator" && token.kind == Kind::Symbol => return token.text != "(",
            "(" if nesting > 0 || previous == "__attribute__" => nesting += 1,
            "(" | "=" if nesting == 0 => return false,
            "<" => nesting += 1,
            ")" | ">" => nesting -= 1,
            _ => {}
        }
        previous = token.text;
        true
    });
    &head[..inside.count()]
}

/// Each edit is where it starts, where it ends, and its new text. Directives are never touched.
#[derive(Default)]
struct Edits(Vec<(usize, usize, &'static str)>);

impl Edits {
    fn remove<'a, 'b: 'a>(&mut self, tokens: impl IntoIterator<Item = &'a Token<'b>>) {
        self.0.extend(tokens.into_iter().map(|token| (token.start, token.span().end, "")));
    }

    fn insert(&mut self, at: usize, text: &'static str) {
        self.0.push((at, at, text));
    }

    fn apply(mut self, original: &str) -> String {
        self.0.sort_unstable();
        self.0.dedup();
        let (mut text, mut done) = (String::new(), 0);
        for (start, end, new) in self.0 {
            text.extend([&original[done..start], new]);
            done = end;
        }
        text + &original[done..]
    }
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn each_kind_of_definition_leaves_its_declaration() {
        for (definition, declaration) in [
            ("static int count = 0;", "extern int count;"),
            ("static char buffer[16];", "extern char buffer[16];"),
            ("std::function<double(int)> scorer;", "extern std::function<double(int)> scorer;"),
            ("const int MOST = 5;", "const int MOST = 5;"),
            ("const char *names[] = {0};", "extern const char *names[];"),
            ("int Random::version = -1;", ""),
            ("class A { int f() { return 1; } } a;", "extern class A { int f() { return 1; } } a;"),
            ("struct B; enum C { D };", "struct B; enum C { D };"),
            (
                "static inline std::string f(int a = 1) { if (a) { g(); } }",
                "std::string f(int a = 1);",
            ),
            ("__attribute__((const)) int f() { return 1; }", "__attribute__((const)) int f();"),
            ("bool operator<(A a, A b) { return 1; }", "bool operator<(A a, A b);"),
            ("A::~A() { g(); } A::A() : x(1) {}", ""),
            (
                "template<class T> static T f(T a) { return a; }",
                "template<class T> T f(T a) { return a; }",
            ),
            ("template<> int f(int a) { return a; }", "template<> int f(int a);"),
            ("void f() {\n#ifdef X\ng();\n#endif\n}", "void f()\n#ifdef X\n\n#endif\n;"),
        ] {
            let halves = split(definition).unwrap();
            assert_eq!(halves.declarations.replace(' ', ""), declaration.replace(' ', ""));
            assert!(!halves.definitions.contains("static"));
        }
    }

    #[test]
    fn state_that_cannot_be_shared_prevents_a_split() {
        assert!(split("namespace { int count; }").is_none());
    }
}

//! Java's and Kotlin's packages, class names and `main`.

use std::collections::HashMap;

use banrye_base::{messages::msg, note::NoteKind};

use super::Prepared;
use crate::program::{
    language::Family,
    lexer::{self, Kind, Token, begins},
    source::Source,
};

/// A class, or anything else that compiles to one.
struct Class<'a> {
    name: Token<'a>,
    outer: Option<usize>,
    /// The `public` of a top-level class.
    public: Option<Token<'a>>,
}

/// A file's classes, and each `main` with the class that it is directly in.
#[derive(Default)]
struct Outline<'a> {
    classes: Vec<Class<'a>>,
    mains: Vec<Option<usize>>,
}

impl<'a> Outline<'a> {
    /// `declares` and `is_main` each look at the tokens from some point on.
    fn new(
        tokens: &[Token<'a>],
        declares: fn(&[Token]) -> bool,
        is_main: fn(&[Token]) -> bool,
    ) -> Self {
        let mut outline = Self::default();
        // For each open brace, the class whose body it begins, if it does.
        let mut open: Vec<Option<usize>> = Vec::new();
        let (mut pending, mut public, mut parentheses) = (None, None, 0);
        for (index, token) in tokens.iter().enumerate() {
            let rest = &tokens[index..];
            let is_member = index > 0 && tokens[index - 1].text == "."
                || index > 1 && begins(&tokens[index - 2..], &[":", ":"]);
            match token.text {
                "(" => parentheses += 1,
                ")" => parentheses -= 1,
                "{" if parentheses > 0 => open.push(None),
                "{" => open.push(pending.take()),
                "}" => drop(open.pop()),
                "public" if open.is_empty() => public = Some(*token),
                // A companion's static members belong to the class around it.
                "companion" => pending = open.last().copied().flatten(),
                _ if is_main(rest) && open.last().is_none_or(Option::is_some) => {
                    outline.mains.push(open.last().copied().flatten());
                    pending = None;
                }
                // A Kotlin class may have no body.
                "fun" => pending = None,
                _ if declares(rest) && !is_member => {
                    let outer = open.last().copied().flatten();
                    outline.classes.push(Class { name: rest[1], outer, public: public.take() });
                    if index == 0 || tokens[index - 1].text != "companion" {
                        pending = Some(outline.classes.len() - 1);
                    }
                }
                _ => {}
            }
        }
        outline
    }

    /// The class's name as the JVM knows it, such as `Outer$Inner`.
    fn binary_name(&self, class: usize) -> String {
        let nesting = std::iter::successors(Some(class), |&class| self.classes[class].outer);
        let mut names: Vec<_> =
            nesting.map(|class| ascii(self.classes[class].name.bare())).collect();
        names.reverse();
        names.join("$")
    }
}

pub fn java(source: &Source, tokens: &[Token], prepared: &mut Prepared) {
    let outline = Outline::new(tokens, declares_java_class, is_java_main);
    let package = remove_package(tokens, &outline, prepared);
    let stem = source.path.file_stem().unwrap_or_default();
    let main = outline.mains.iter().flatten().copied().min_by_key(|&class| {
        let Class { name, outer, public } = &outline.classes[class];
        (outer.is_some(), name.text != "Main", name.text != stem, public.is_none())
    });
    let name = main.map_or("Main".to_owned(), |class| outline.binary_name(class));
    if let Some(class) = main.filter(|_| name != "Main") {
        let own = outline.classes[class].name;
        prepared.note(
            NoteKind::ClassNotMain,
            msg!("note-class-not-main", name = own.text),
            own.line,
        );
    }
    for class in outline.classes.iter().filter(|class| class.name.text != "Main") {
        if let Some(public) = class.public {
            prepared.replace(public.span(), "");
            if name.split('$').next() != Some(&ascii(class.name.text)) {
                let message = msg!("note-public-class", name = class.name.text);
                prepared.note(NoteKind::PublicClass, message, public.line);
            }
        }
    }
    prepared.main = graders_main(source).unwrap_or_else(|| qualify(&package, &name));
    rename(tokens, &outline, &package, prepared);
}

/// The class of the grader's that has a `main`, if any has.
fn graders_main(source: &Source) -> Option<String> {
    source.grader.files().find_map(|(_, text)| {
        let tokens = lexer::tokens(text, Family::Java);
        let outline = Outline::new(&tokens, declares_java_class, is_java_main);
        outline.mains.iter().flatten().next().map(|&class| outline.binary_name(class))
    })
}

fn declares_java_class(tokens: &[Token]) -> bool {
    match tokens {
        [keyword, name, next, ..] if name.kind == Kind::Word => match keyword.text {
            "class" | "interface" | "enum" => true,
            "record" => matches!(next.text, "(" | "<"),
            _ => false,
        },
        _ => false,
    }
}

fn is_java_main(tokens: &[Token]) -> bool {
    begins(tokens, &["void", "main", "("]) && {
        let parameters = tokens[3..].iter().take(16).take_while(|token| token.text != ")");
        let has = |text| parameters.clone().any(|token| token.text == text);
        has("String") && (has("[") || has(".")) && !has(",")
    }
}

pub fn kotlin(tokens: &[Token], prepared: &mut Prepared) {
    let outline =
        Outline::new(tokens, declares_kotlin_class, |rest| begins(rest, &["fun", "main", "("]));
    let package = remove_package(tokens, &outline, prepared);
    let annotation = ["@", "file", ":", "JvmName", "("];
    let file_class = (0..tokens.len())
        .find(|&index| begins(&tokens[index..], &annotation))
        .and_then(|index| tokens.get(index + annotation.len()));
    let (name, own) = match (outline.mains.iter().min(), file_class) {
        (Some(&Some(class)), _) => (outline.binary_name(class), Some(&outline.classes[class].name)),
        (_, Some(name)) => (ascii(name.bare()), Some(name)),
        _ => (prepared.file.replace(".kt", "Kt"), None),
    };
    if let Some(own) = own {
        prepared.note(
            NoteKind::ClassNotMain,
            msg!("note-main-not-top-level", name = own.bare()),
            own.line,
        );
    }
    if let Some(name) = file_class.filter(|name| !name.text.is_ascii()) {
        prepared.replace(name.span(), &format!("\"{}\"", ascii(name.bare())));
    }
    prepared.main = qualify(&package, &name);
    rename(tokens, &outline, &package, prepared);
}

fn declares_kotlin_class(tokens: &[Token]) -> bool {
    matches!(tokens, [keyword, name, ..]
        if matches!(keyword.text, "class" | "object" | "interface") && name.kind == Kind::Word)
}

/// Blanks the `package` line, which need not even be valid, unless the file names its own classes
/// through it. Returns the parts of the package's name if it stays.
fn remove_package<'a>(
    tokens: &[Token<'a>],
    outline: &Outline,
    prepared: &mut Prepared,
) -> Vec<&'a str> {
    let header = tokens.iter().take_while(|token| !matches!(token.text, "{" | "import"));
    let Some(start) = header.into_iter().position(|token| token.text == "package") else {
        return Vec::new();
    };
    let (keyword, rest) = (tokens[start], &tokens[start + 1..]);
    let length =
        rest.iter().take_while(|token| token.line == keyword.line && token.text != ";").count();
    let (name, after) = rest.split_at(length);
    prepared.note(NoteKind::PackageLine, msg!("note-package-line"), keyword.line);

    let prefix: Vec<_> = name.iter().map(|token| token.text).chain(["."]).take(64).collect();
    let names_own_class = |index: usize| {
        begins(&after[index..], &prefix)
            && after.get(index + prefix.len()).is_some_and(|next| {
                outline.classes.iter().take(256).any(|class| class.name.text == next.text)
            })
    };
    if !name.is_empty() && (0..after.len()).any(names_own_class) {
        return name.iter().filter(|token| token.text != ".").map(Token::bare).collect();
    }
    let last = after.first().filter(|token| token.text == ";").or(name.last()).unwrap_or(&keyword);
    prepared.replace(keyword.start..last.span().end, "");
    Vec::new()
}

fn qualify(package: &[&str], class: &str) -> String {
    package.iter().map(|part| ascii(part) + ".").chain([class.to_owned()]).collect()
}

/// Gives ASCII names to the classes and packages, since their names become files' names, and
/// which of those the JVM can open depends on the locale.
fn rename(tokens: &[Token], outline: &Outline, package: &[&str], prepared: &mut Prepared) {
    let names =
        outline.classes.iter().map(|class| class.name.bare()).chain(package.iter().copied());
    let renamed: HashMap<_, _> =
        names.filter(|name| !name.is_ascii()).map(|name| (name, ascii(name))).collect();
    for token in tokens.iter().filter(|token| token.kind == Kind::Word) {
        if let Some(new) = renamed.get(token.bare()) {
            prepared.replace(token.span(), new);
        }
    }
    prepared.renamed = renamed.into_iter().map(|(own, new)| (new, own.to_owned())).collect();
}

/// `name` if it is ASCII, and a stand-in that no other name has if not.
fn ascii(name: &str) -> String {
    if name.is_ascii() {
        name.to_owned()
    } else {
        format!("U{}", &crate::program::cache::key(&name)[..8])
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::note::NoteKind;

    use crate::program::habits::tests::{notes, prepared};

    const MAIN: &str = "public static void main(String[] args) { System.in.read(); }";

    #[test]
    fn java_starts_from_the_class_that_has_main() {
        for (code, main) in [
            ("class Main { MAIN }", "Main"),
            ("class Node { void main(int x) {} } public class Boj { MAIN }", "Boj"),
            ("class A { static class B<T> { int[] x = {1}; MAIN } }", "A$B"),
            ("class Old { MAIN } class Main { MAIN }", "Main"),
            ("class Old { MAIN } class File { MAIN }", "File"),
            (
                "/* class Main { MAIN } */ class A { Object o = A.class; String s = \"}\"; MAIN }",
                "A",
            ),
            ("record P(int x) {} enum E { X; MAIN }", "E"),
            ("package a.b;\nimport a.b.A.B;\nclass A { class B {} MAIN }", "a.b.A"),
            ("package 01000.a;\nclass A { MAIN }", "A"),
        ] {
            assert_eq!(prepared("File.java", &code.replace("MAIN", MAIN)).main, main, "{code}");
        }
    }

    #[test]
    fn what_the_judge_would_refuse_in_java_is_noted_at_its_line() {
        let code =
            format!("package 백준;\n\npublic class 나이트 {{ {MAIN} }}\npublic class Node {{}}");
        let prepared = prepared("a.java", &code);
        let expected =
            [(NoteKind::PackageLine, 1), (NoteKind::ClassNotMain, 3), (NoteKind::PublicClass, 4)];
        assert_eq!(notes(&prepared), expected);
        assert!(prepared.text.is_ascii() && !prepared.text.contains("public class"));
        assert_eq!(prepared.renamed, [(prepared.main.clone(), "나이트".to_owned())]);
    }

    #[test]
    fn a_java_file_as_the_judge_wants_it_is_left_alone() {
        let code = format!("public class Main {{ public static class Node {{}} {MAIN} }}");
        let prepared = prepared("1783.java", &code);
        assert_eq!((notes(&prepared), prepared.text), (vec![], code));
    }

    #[test]
    fn kotlin_starts_from_wherever_main_is() {
        for (code, main) in [
            ("package `1783`.a\nclass P(val x: Int)\nfun main() {}", "MainKt"),
            ("@file:JvmName(\"Boj\")\npackage a\nfun main() {}", "Boj"),
            ("object Boj { @JvmStatic fun main(args: Array<String>) {} }", "Boj"),
            ("class A { companion object B { @JvmStatic fun main(a: Array<String>) {} } }", "A"),
            ("class A { fun main() {} }\nfun main() = A().main()", "MainKt"),
        ] {
            let prepared = prepared("a.kt", code);
            assert_eq!(prepared.main, main, "{code}");
            assert!(!prepared.text.contains("package"));
        }
    }
}

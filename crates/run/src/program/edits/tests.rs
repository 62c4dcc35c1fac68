use super::*;
use crate::program::{Languages, settings::Settings};

/// Asserts that one edit makes `right` of `wrong`.
#[track_caller]
fn repairs(language: &str, wrong: &str, right: &str) {
    let languages = Languages::with(Settings::default()).unwrap();
    let program =
        Editable::of(&Source::new("a", wrong, languages.named(language).unwrap())).unwrap();
    let suggestions = Suggestions { numbers: vec![45_678], words: vec!["YES".into()] };
    let edits = program.edits(&suggestions);
    assert!(edits.iter().any(|edit| program.edited(edit).text == right), "{right}");
}

#[test]
fn each_usual_mistake_in_python_has_its_edit() {
    for (wrong, right) in [
        ("if a < b: pass", "if a <= b: pass"),
        ("for i in range(1, n): pass", "for i in range(1, n + 1): pass"),
        ("n, m = f()\nprint(g[n])", "n, m = f()\nprint(g[m])"),
        ("print(a / 2, b)", "print(a // 2, b)"),
        ("print(a, b)", "print(b, a)"),
        ("print(f'{a}!')", "print(f'{a + 1}!')"),
        ("print('Yes')", "print('YES')"),
        ("print(a * b)", "print((a * b) % 45678)"),
        ("print(max(a))", "print(max(a, default=0))"),
        ("a.append(input())", "a.append(int(input()))"),
        ("print(a)\nprint(b)", "\nprint(b)"),
        ("s = 0\nfor x in a:\n  s += x", "s = 0\nfor x in a:\n  s = 0\n  s += x"),
        ("for x in a:\n  f()\n  g()\nh()", "for x in a:\n  f()\ng()\nh()"),
    ] {
        repairs("python", wrong, right);
    }
}

#[test]
fn each_usual_mistake_in_a_language_with_braces_has_its_edit() {
    for (language, wrong, right) in [
        ("cpp", "int a, b; cin >> a >> b;", "int a, b; cin >> b >> a;"),
        ("cpp", "int sum = 0;", "long long sum = 0;"),
        ("cpp", "int a[10];", "int a[100];"),
        ("cpp", "int best; best++;", "int best = 0; best++;"),
        ("cpp", "int i, j; for (;; i++) f();", "int i, j; for (;; j++) f();"),
        ("c", "if (a && b) f();", "if (a || b) f();"),
        ("c", "while (a) { break; }", "while (a) { continue; }"),
        ("java", "int a = Math.min(b, c);", "int a = Math.max(b, c);"),
        ("javascript", "a.sort();", "a.sort((a, b) => a - b);"),
    ] {
        let whole = |code| match language {
            "java" => format!("class Main {{ void f() {{ {code} }} }}"),
            "javascript" => format!("function f() {{ {code} }}"),
            _ => format!("int main() {{ {code} }}"),
        };
        repairs(language, &whole(wrong), &whole(right));
    }
}

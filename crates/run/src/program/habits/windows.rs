//! Code that is right on the judge's Linux, and would be wrong as it stands on Windows.

use std::mem;

use super::Prepared;
use crate::program::{
    language::Family,
    lexer,
    lexer::{Kind, Token},
};

/// Words that may stand between the two halves of `long long` or `long double`.
const SPECIFIERS: [&str; 8] =
    ["const", "double", "int", "long", "signed", "static", "unsigned", "volatile"];

/// Each name that goes with `long`, and its twin for `long long`.
const TWINS: [(&str, &str); 15] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
];

/// Changes a text that is otherwise ready to be built.
pub fn adapt(family: Family, prepared: &mut Prepared) {
    rewrite(family, prepared, redirect_devices);
    if matches!(family, Family::C | Family::Cpp) {
        let before = rewrite(family, prepared, |tokens, prepared| {
            widen_long(tokens, prepared);
            lock_streams(tokens, prepared);
        });
        // A function that is overloaded for both `long` and `long long` is now defined twice.
        prepared.fallback = Some(before).filter(|before| *before != prepared.text);
    }
}

/// Has `edit` change the code, and then that of each macro. Returns the text as it was.
fn rewrite(family: Family, prepared: &mut Prepared, edit: fn(&[Token], &mut Prepared)) -> String {
    let text = mem::take(&mut prepared.text);
    let tokens = lexer::tokens(&text, family);
    edit(&tokens, prepared);
    for directive in tokens.iter().filter(|token| token.kind == Kind::Directive) {
        let mut inside = lexer::tokens(&directive.text[1..], family);
        inside.iter_mut().for_each(|token| token.start += directive.start + 1);
        // The macro's own name stays.
        if let [keyword, _, body @ ..] = inside.as_slice()
            && keyword.text == "define"
        {
            edit(body, prepared);
        }
    }
    prepared.apply_edits(&text);
    text
}

/// A run's standard streams are files in the folder above its own.
fn redirect_devices(tokens: &[Token], prepared: &mut Prepared) {
    for token in tokens.iter().filter(|token| token.kind == Kind::Text) {
        if matches!(token.bare(), "/dev/stdin" | "/dev/stdout" | "/dev/stderr") {
            prepared.replace(token.span(), &token.text.replace("/dev", ".."));
        }
    }
}

/// Microsoft's library lacks the `_unlocked` forms.
fn lock_streams(tokens: &[Token], prepared: &mut Prepared) {
    const LOCKED: [&str; 7] = ["fgets", "fread", "fwrite", "getc", "getchar", "putc", "putchar"];
    for token in tokens {
        if let Some(name) = token.text.strip_suffix("_unlocked").filter(|it| LOCKED.contains(it)) {
            prepared.replace(token.span(), name);
        }
    }
}

/// `long` has 64 bits on the judge and 32 here, where `long long` has 64.
fn widen_long(tokens: &[Token], prepared: &mut Prepared) {
    let is_specifier = |token: &Token| SPECIFIERS.contains(&token.text);
    for words in tokens.chunk_by(|one, next| is_specifier(one) && is_specifier(next)) {
        let mut sizes = words.iter().filter(|word| matches!(word.text, "long" | "double"));
        if let (Some(only), None) = (sizes.next(), sizes.next())
            && only.text == "long"
        {
            prepared.replace(only.span(), "long long");
        }
    }
    for (index, token) in tokens.iter().enumerate() {
        let wider = match token.kind {
            Kind::Word => TWINS.iter().find(|twin| twin.0 == token.text).map(|twin| twin.1.into()),
            Kind::Number if !continues_a_fraction(&tokens[..index]) => wider_number(token.text),
            Kind::Text if !token.text.contains('\n') => Some(wider_format(token.text)),
            _ => None,
        };
        if let Some(wider) = wider.filter(|wider| wider != token.text) {
            prepared.replace(token.span(), &wider);
        }
    }
}

/// Whether a number after these tokens is the end of one such as `0.5L` or `1e-9L`.
fn continues_a_fraction(before: &[Token]) -> bool {
    match before {
        [.., dot] if dot.text == "." => true,
        [.., start, sign] if start.kind == Kind::Number => {
            start.text.ends_with(['e', 'E']) && matches!(sign.text, "+" | "-")
        }
        _ => false,
    }
}

fn wider_number(number: &str) -> Option<String> {
    let lower = number.to_ascii_lowercase();
    let is_whole = lower.starts_with("0x") || !lower.contains('e');
    let (digits, suffix) = lower.split_at(lower.trim_end_matches(['u', 'l']).len());
    (is_whole && matches!(suffix, "l" | "ul" | "lu"))
        .then(|| format!("{digits}{}", suffix.replace('l', "ll")))
}

/// `text` with `%lld` for each `%ld`, and so on.
fn wider_format(text: &str) -> String {
    let (mut wider, mut rest) = (String::new(), text);
    while let Some(percent) = rest.find('%') {
        let after = rest[percent + 1..].trim_start_matches(|flag| "0123456789-+#.*".contains(flag));
        let (head, tail) = rest.split_at(rest.len() - after.len());
        wider += head;
        rest = tail;
        match tail.as_bytes() {
            [b'l', b'd' | b'i' | b'o' | b'u' | b'x' | b'X', ..] => wider.push('l'),
            [b'%', ..] => (wider, rest) = (wider + "%", &tail[1..]),
            _ => {}
        }
    }
    wider + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn adapted(family: Family, text: &str) -> Prepared {
        let mut prepared = Prepared { text: text.to_owned(), ..Prepared::default() };
        adapt(family, &mut prepared);
        prepared
    }

    #[test]
    fn the_standard_streams_are_opened_by_their_names_here() {
        let script = adapted(Family::JavaScript, "read('/dev/stdin'); read('stdin')");
        assert_eq!(script.text, "read('../stdin'  ); read('stdin')");
    }

    #[test]
    fn long_gets_the_judges_width_wherever_it_shows() {
        for (narrow, wide) in [
            ("unsigned long int a = 1UL << 40;", "unsigned long long int a = 1ull << 40;"),
            ("#define int long\nlong f(long);", "#define int long long\nlong long f(long long);"),
            (r#"scanf("%ld%*lu %5lx", atol(s))"#, r#"scanf("%lld%*llu %5llx", atoll(s))"#),
            ("x = LONG_MAX - 0xfeL;", "x = LLONG_MAX - 0xfell;"),
        ] {
            let prepared = adapted(Family::Cpp, narrow);
            assert_eq!(
                (prepared.text.as_str(), prepared.fallback.as_deref()),
                (wide, Some(narrow))
            );
        }
    }

    #[test]
    fn what_is_as_wide_as_on_the_judge_is_left_alone() {
        let code = r#"long long a = 1LL; long unsigned long b; long double c = 0.5L + 1e-9L + 1e9L;
            printf("%lld %lf %Lf %%ld long", a); // long"#;
        let prepared = adapted(Family::C, code);
        assert_eq!((prepared.text.as_str(), prepared.fallback), (code, None));
    }
}

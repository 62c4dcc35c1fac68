use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::program::{Languages, settings::Settings};

fn source(language: &str, text: &str) -> Source {
    Source::new("a", text, Languages::with(Settings::default()).unwrap().named(language).unwrap())
}

/// Each site's text, after the first letter of its form.
fn sites(language: &str, text: &str) -> String {
    let site = |site: &Site| {
        let letter = if site.form == Form::Constant {
            "K".into()
        } else {
            format!("{:.1}", format!("{:?}", site.form))
        };
        format!("{letter}«{}»", &text[site.span.clone()])
    };
    Syntax::of(&source(language, text))
        .unwrap()
        .sites
        .iter()
        .map(site)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn cpp_has_sites_in_functions_lambdas_and_declarations() {
    let code = "#define INF 1e9\nconst int N = 5, M = 7; int a[N], d[] = {1, -1};\n\
        int main() { vector<int> v(M); for (int i = 0; i < N; i++) { if (a[i]) continue; else f(i); }\n\
        sort(a, a + N, [](int x, int y) { return x > y; }); }";
    let expected = "K«1e9» K«5» V«7» K«N» V«1» V«-1» V«M» V«0» C«i < N» S«i++» L«» C«a[i]» \
        S«continue;» S«f(i);» S«return x > y;»";
    assert_eq!(sites("cpp", code), expected);
}

#[test]
fn java_keeps_an_endless_loop_and_javascript_needs_no_semicolons() {
    let java = "class A { static int k = 1; void f() throws E { while (true) { k++; } } }";
    assert_eq!(sites("java", java), "V«1» L«» S«k++;»");
    let script = "let a = 1\na = a +\n 2\nfunction f(x) { return x }\nb\n .c()";
    assert_eq!(sites("javascript", script), "V«1» S«a = a +\n 2» S«return x» S«b\n .c()»");
}

#[test]
fn python_has_sites_after_a_colon_and_between_semicolons() {
    let code = "for i in range(3):\n    if i: a = 1; b = {1: 2}\nprint(a,\n  b)\n";
    assert_eq!(
        sites("python", code),
        "V«range(3)» L«» C«i» S«a = 1;» S«b = {1: 2}» S«print(a,\n  b)»"
    );
}

#[test]
fn a_variable_is_known_in_its_scope_with_its_type() {
    let code = "long long g[3][4]; void f(vector<int>& v) { for (int i = 0;;) here; there; }";
    let syntax = Syntax::of(&source("cpp", code)).unwrap();
    let known = |word| {
        let variables = syntax.in_scope(code.find(word).unwrap());
        variables.map(|it| format!("{} {}", it.kind, it.name)).collect::<Vec<_>>()
    };
    assert_eq!(known("here"), ["int i", "vector<int> v", "longlong[][] g"]);
    assert_eq!(known("there").len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn in_any_text_no_site_overlaps_the_next(
        code in r"((if|for|else|int|x|1|def|while|class|;|:|=|,|=>|\(x\)|\(\)|\{x;\}|\{\}|\[x\]|\n|\n ) ){0,16}"
    ) {
        for language in ["cpp", "java", "javascript", "python"] {
            let sites = Syntax::of(&source(language, &code)).unwrap().sites;
            prop_assert!(sites.windows(2).all(|two| two[0].span.end <= two[1].span.start));
        }
    }
}

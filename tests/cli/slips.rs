//! Mistakes that random inputs let through, each caught with the default budget.

use serde_json::Value;

use crate::support::{Sandbox, notes, require};

/// A C program whose `main` has this `body`, which begins on line 5.
fn program(globals: &str, body: &str) -> String {
    format!(
        "#include <stdio.h>\nlong long get(void) {{ long long x; scanf(\"%lld\", &x); return x; }}\n\
         {globals}\nint main(void) {{\n{body}\n}}\n"
    )
}

/// Checks `wrong` against `right`, with the limits that the problem `states`.
fn check(format: &str, states: &str, right: &str, wrong: &str) -> Value {
    let sandbox = Sandbox::new();
    sandbox.write("format.txt", format).write("right.c", right).write("wrong.c", wrong);
    sandbox.check(&format!("wrong.c --reference right.c --input-format format.txt {states}"))
}

#[track_caller]
fn assert_fails(json: &Value, verdict: &str, shape: &str) {
    let found = json["counterexample"]["shape"].as_str().unwrap_or_default();
    assert!(json["verdict"] == verdict && found.contains(shape), "{}: {found}", json["verdict"]);
}

#[test]
fn a_scan_that_is_quadratic_only_on_ordered_values_is_too_slow() {
    require!("gcc");
    let scan = |step: &str| {
        let body = format!(
            "long long sum = 0;
            for (int n = get(), i = 1, j; i <= n; i++) {{
                for (a[i] = get(), j = i - 1; j && a[j] < a[i];) {step};
                sum += higher[i] = j;
            }}
            printf(\"%lld\", sum);"
        );
        program("int a[100001], higher[100001];", &body)
    };
    let format = "N\nA[N]\n\n1 <= N <= 100,000\n1 <= A <= 10^6\n";
    assert_fails(
        &check(format, "--time-limit 0.2", &scan("j = higher[j]"), &scan("j--")),
        "TLE",
        "N = ",
    );
}

#[test]
fn a_search_from_every_leaf_is_too_slow_on_a_tree_given_as_adjacency_lists() {
    require!("gcc");
    let globals = "int first[20001], next[40001], to[40001], edges, best, far; \
        void walk(int u, int parent, int depth) { if (depth > best) best = depth, far = u; \
        for (int e = first[u]; e; e = next[e]) if (to[e] != parent) walk(to[e], u, depth + 1); }";
    let diameter = |search: &str| {
        let body = format!(
            "int n = get();
            for (int i = 0; i < n; i++)
                for (int u = get(), v; (v = get()) != -1; first[u] = edges) to[++edges] = v, next[edges] = first[u];
            {search}
            printf(\"%d\", best);"
        );
        program(globals, &body)
    };
    let format = "V\nrepeat V:\n    u v[K until -1]\n\n2 <= V <= 20,000\ntree(u, v) on 1..V\n";
    let right = diameter("walk(1, 0, 0); walk(far, 0, 0);");
    let wrong = diameter("for (int u = 1; u <= n; u++) if (!next[first[u]]) walk(u, 0, 0);");
    assert_fails(&check(format, "--time-limit 0.1", &right, &wrong), "TLE", "V = ");
}

#[test]
fn keeping_every_value_takes_too_much_memory_at_the_true_bound() {
    require!("gcc");
    let sum = |place: &str| {
        let body = format!(
            "long long sum = 0;
            for (int n = get(), i = 0; i < n; i++) sum += kept[{place}] = get();
            printf(\"%lld\", sum);"
        );
        program("volatile long long kept[2000000];", &body)
    };
    let format = "N\nA[N]\n\n1 <= N <= 2,000,000\n1 <= A <= 9\n";
    assert_fails(&check(format, "--memory-limit 14", &sum("0"), &sum("i")), "MLE", "N = 2,000,000");
}

#[test]
fn a_binary_search_in_int_fails_on_the_least_counts_with_the_largest_value() {
    require!("gcc");
    let body = "int k = get(), n = get(), low = 1, high = 0;
        for (int i = 0; i < k; i++) if ((a[i] = get()) > high) high = a[i];
        while (low <= high) {
            int middle = low + (high - low) / 2;
            long long pieces = 0;
            for (int i = 0; i < k; i++) pieces += a[i] / middle;
            if (pieces >= n) low = middle + 1; else high = middle - 1;
        }
        printf(\"%d\", high);";
    let json = Sandbox::new().write("1654.c", program("int a[10000];", body)).check("1654.c");
    let input = json["counterexample"]["input"].as_str().unwrap_or_default();
    assert!(input.contains("2147483647"), "{json}");
}

#[test]
fn distances_in_int_wrap_around_on_a_short_negative_cycle() {
    require!("gcc");
    let bellman_ford = |number: &str| {
        let body = "int n = get(), m = get(), has_cycle = 0;
            for (int i = 0; i < m; i++) u[i] = get(), v[i] = get(), w[i] = get();
            for (int i = 2; i <= n; i++) d[i] = 1e9;
            for (int round = 1; round <= n; round++)
                for (int i = 0; i < m; i++)
                    if (d[u[i]] != 1e9 && d[u[i]] + w[i] < d[v[i]]) d[v[i]] = d[u[i]] + w[i], has_cycle = round == n;
            printf(\"%d\", has_cycle);";
        program(&format!("int u[6000], v[6000], w[6000]; {number} d[501];"), body)
    };
    let format = "N M\nrepeat M:\n    u v w\n\n1 <= N <= 500\n1 <= M <= 6,000\n\
        -10,000 <= w <= 10,000\ndirected graph(u, v) on 1..N\n";
    assert_eq!(
        check(format, "", &bellman_ford("long long"), &bellman_ford("int"))["verdict"],
        "WA"
    );
}

/// The longest rising subsequence, in an array of this `length` that is indexed from 1. The array
/// is a member, so that a write just past it lands in padding on any compiler.
fn subsequence(length: usize) -> Sandbox {
    let body = "int n = get(), best = 0;
        for (int i = 1; i <= n; i++) kept.a[i] = get();
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < i; j++) if (kept.a[j] < kept.a[i] && d[j] >= d[i]) d[i] = d[j] + 1;
            if (d[i] > best) best = d[i];
        }
        printf(\"%d\", best);";
    let globals = format!("struct {{ volatile int a[{length}], padding[8]; }} kept; int d[1001];");
    let sandbox = Sandbox::new();
    sandbox.write("11053.c", program(&globals, body));
    sandbox
}

#[test]
#[cfg(unix)]
fn a_harmless_write_past_an_array_is_a_suspect_with_its_line_and_its_input() {
    require!("gcc");
    let json = subsequence(1000).check("11053.c");
    assert_eq!([&json["outcome"], &json["doubt"]["kind"]], ["suspect", "sanitizer"]);
    assert_eq!(json["counterexample"]["line"], 6);
    assert!(json["counterexample"]["input"].as_str().unwrap().starts_with("1000\n"));
}

#[test]
fn a_sound_solution_gets_no_note_with_sanitizers_or_without_them() {
    require!("gcc");
    let sandbox = subsequence(1001);
    for config in ["", "[languages.c]\ntrace-flags = ['-fsanitize=unknown']\n"] {
        std::fs::create_dir_all(sandbox.home()).unwrap();
        std::fs::write(sandbox.home().join("config.toml"), config).unwrap();
        let json = sandbox.check("11053.c --cases 50");
        assert_eq!((json["verdict"].as_str(), notes(&json)), (Some("OK"), vec![]));
    }
}

//! Mistakes that random inputs let through, each caught with the default budget.

use serde_json::Value;

use crate::support::{PYTHON, Sandbox, notes, require};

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

#[cfg(target_os = "linux")]
#[test]
fn a_flush_on_every_line_costs_what_it_does_on_baekjoon_and_nowhere_else() {
    require!("gcc");
    let count =
        |flush| program("", &format!("for (int n = get(); n; n--) {{ puts(\"1\"); {flush} }}"));
    let outcome = |judge| {
        check(
            "N\n1 <= N <= 100,000\n",
            &format!("--cases 200 {judge}"),
            &count(""),
            &count("fflush(stdout);"),
        )
    };
    let json = outcome("--judge baekjoon");
    let found = &json["counterexample"];
    assert_eq!(
        [&json["outcome"], &json["verdict"], &found["cures"][0]["kind"]],
        ["failed", "TLE", "slow-output"]
    );
    assert!(found["cost"]["io_seconds"].as_f64().unwrap() > 2.0 && found["cures"][0]["line"] == 5);
    assert_eq!(outcome("")["doubt"]["kind"], "io-cost");
    assert_eq!(outcome("--judge codeforces")["verdict"], "OK");
}

#[test]
fn beyond_the_brute_force_wider_integers_show_an_overflow_and_blame_no_right_program() {
    require!("gcc");
    let pairs = |kind: &str| {
        let body = format!(
            "{kind} pairs = 0;\nfor (int n = get(); n--;) pairs += seen[get()]++;\nprintf(\"%lld\", (long long)pairs);"
        );
        program("int seen[3];", &body)
    };
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "N\nA[N]\n1 <= N <= 99,000\n1 <= A <= 2\n").write("a.c", pairs("int"));
    // It gives up on a long input at once.
    sandbox.write(
        "brute.c",
        pairs("long long").replace("n--;)", "n--;) if (n > 1000) return 1; else"),
    );
    let line = "a.c --reference brute.c --input-format f.txt";
    let json = sandbox.check(line);
    assert_eq!([&json["outcome"], &json["verdict"]], ["failed", "WA"], "{}", json["doubt"]);
    assert!(
        json["counterexample"]["expected"].as_str().unwrap().trim().parse::<u64>().unwrap()
            > 1 << 31
    );
    assert!(json["counterexample"]["saved"].is_null());
    let right =
        program("", "int n = get();\nif (n > 1000) printf(\"%d\", -1); else printf(\"%d\", n);");
    sandbox
        .write("a.c", right)
        .write("brute.c", program("", "int n = get();\nprintf(\"%d\", n);\nreturn n > 1000;"));
    assert_eq!(sandbox.check(&format!("{line} --cases 300"))["verdict"], "OK");
}

#[test]
fn an_infinity_that_is_too_small_shows_on_the_longest_path() {
    require!("gcc");
    let distance = |infinity: &str| {
        let body = format!(
            "int n = get(), m = get();
            for (int i = 0; i < m; i++) u[i] = get(), v[i] = get(), w[i] = get();
            for (int i = 2; i <= n; i++) d[i] = {infinity};
            for (int turn = 0; turn < n; turn++) for (int i = 0; i < m; i++) relax(u[i], v[i], w[i]), relax(v[i], u[i], w[i]);
            printf(\"%d\", d[n]);"
        );
        program(
            "int u[5000], v[5000], w[5000], d[101]; void relax(int a, int b, int c) { if (d[a] + c < d[b]) d[b] = d[a] + c; }",
            &body,
        )
    };
    let format = "n m\nrepeat m: u v w\n2 <= n <= 100\nn-1 <= m <= n(n-1)/2\nsimple connected graph(u, v) on 1..n\n1 <= w <= 1000\n";
    assert_eq!(check(format, "--cases 400", &distance("1e9"), &distance("90000"))["verdict"], "WA");
}

#[test]
fn keys_that_collide_in_a_dict_make_a_suspect() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("f.txt", "N\nA[N]\n1 <= N <= 60,000\n1 <= A <= 10^6\n");
    sandbox.write("right.py", "input()\nprint(len(set(input().split())))");
    sandbox.write("a.py", "input()\nprint(len(dict.fromkeys(map(int, input().split()))))");
    let json = sandbox.check("a.py --reference right.py --input-format f.txt --time-limit 0.3 --judge codeforces --cases 260");
    assert_eq!(
        [&json["outcome"], &json["doubt"]["kind"]],
        ["suspect", "hostile-keys"],
        "{}",
        json["peak_seconds"]
    );
}

#[test]
fn python_is_charged_only_for_the_lines_that_it_reads() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("1.in", format!("300000\n{}", "1234\n".repeat(300_000)))
        .write("1.out", "300000\n");
    let verdict = |code| {
        sandbox.write("a.py", code).check("a.py --judge baekjoon --time-limit 1 --no-saved")["verdict"].clone()
    };
    assert_eq!(verdict("n = int(input())\nsum(range(10**7))\nprint(n)"), "OK");
    assert_eq!(verdict("print(len([input() for _ in range(int(input()))]))"), "TLE");
}

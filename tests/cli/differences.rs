//! What differs between this machine and the judge's is never the solution's verdict.

use std::env;

use crate::{
    support::{PYTHON, Sandbox, notes, require, skip},
    toolchains::configure,
};

/// A solution beside one sample, whose input is `1000000` and whose answer is `1`.
fn solution(name: &str, code: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(name, code).write("input.txt", "1000000\n").write("output.txt", "1\n");
    sandbox
}

#[test]
fn a_problem_may_state_a_languages_limit_and_a_usual_one_comes_with_a_caveat() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", "kept = b'1' * (100 << 20)\nprint(1)");
    sandbox.write("tiny/1.in", "1\n").write("tiny/1.out", "1\n");
    let check = |allowances: &str| {
        sandbox.write("tiny/metadata.yaml", format!("memoryLimitMb: 8\n{allowances}"));
        let json = sandbox.check("a.py -p ./tiny --no-saved");
        (json["verdict"].clone(), notes(&json).contains(&"usual-allowance"))
    };
    let own = |megabytes| {
        format!("allowances: {{ languages: {{ python: {{ memoryLimitMb: {megabytes} }} }} }}")
    };
    assert_eq!(check(""), ("MLE".into(), true));
    assert_eq!(check(&own(256)), ("OK".into(), false));
    assert_eq!(check(&own(64)), ("MLE".into(), false));
}

/// The verdict on a solution, and the notes about its source.
fn judged(sandbox: &Sandbox, arguments: &str) -> String {
    let json = sandbox.check(&format!("{arguments} --no-saved"));
    let about_source = ["ignores-stdin", "missing-include", "other-standard"];
    let kinds = notes(&json).into_iter().filter(|kind| about_source.contains(kind));
    [json["verdict"].as_str().unwrap()].into_iter().chain(kinds).collect::<Vec<_>>().join(" ")
}

/// Has `language` use `tool` from the folder that `variable` names. Without one the test is skipped.
fn use_tool(sandbox: &Sandbox, language: &str, variable: &str, tool: &str) -> bool {
    let Ok(folder) = env::var(variable) else { return skip(variable, cfg!(target_os = "linux")) };
    configure(sandbox, &format!("[languages.{language}]\ntools = ['{folder}/{tool}']"));
    true
}

const NEWEST_GCC: &str = "BANRYE_TEST_NEWEST_GCC";
const NEWEST_CLANG: &str = "BANRYE_TEST_NEWEST_CLANG";
const OLD_PYTHON: &str = "BANRYE_TEST_OLD_PYTHON";

#[test]
fn the_newest_compilers_build_old_c_as_the_judge_does() {
    let code = "#include <stdio.h>\n#include <stdlib.h>
        int cmp(int *a, int *b) { return *a - *b; }
        nothing() { return; }
        main() { char line[20]; gets(line); int a[] = {2, 1}; qsort(a, 2, sizeof(int), cmp);
        for (int i = 0; i < 1; i++) printf(\"%d\", a[i]); return 0; }";
    let sandbox = solution("a.c", code);
    sandbox.write("typo.c", "int main(void) {\nreturn zero; }");
    for (variable, tool) in [(NEWEST_GCC, "gcc"), (NEWEST_CLANG, "clang")] {
        if use_tool(&sandbox, "c", variable, tool) {
            assert_eq!(["a.c", "typo.c"].map(|name| judged(&sandbox, name)), ["OK", "CE"]);
        }
    }
}

#[test]
fn the_newest_compilers_get_the_headers_that_the_judges_includes_unasked() {
    let code = "#include <iostream>\n#include <functional>
        int main() { uint64_t a[] = {2, 1}; std::sort(a, a + 2); std::cout << a[0]; }";
    let sandbox = solution("a.cpp", code);
    for (variable, tool) in [(NEWEST_GCC, "g++"), (NEWEST_CLANG, "clang++")] {
        if use_tool(&sandbox, "cpp", variable, tool) {
            assert_eq!(judged(&sandbox, "a.cpp"), "OK missing-include");
        }
    }
}

#[test]
fn what_clang_refuses_of_gccs_extensions_gets_no_verdict() {
    let main =
        |body| format!("#include <cstdio>\nint main() {{ int k; scanf(\"%d\", &k);\n{body} }}");
    let sandbox = solution("array.cpp", main("int v[k] = {0}; printf(\"%d\", v[0] + 1);"));
    sandbox.write("narrow.cpp", main("register char c{k / k}; printf(\"%d\", c);"));
    sandbox.write("typo.cpp", main("puts(\"1\")"));
    if use_tool(&sandbox, "cpp", NEWEST_CLANG, "clang++") {
        sandbox.run("check array.cpp").refused(3, &["Clang", "array.cpp:3"]);
        assert_eq!(["narrow.cpp", "typo.cpp"].map(|name| judged(&sandbox, name)), ["OK", "CE"]);
    }
}

#[test]
fn what_an_old_python_lacks_gets_no_verdict() {
    let sandbox = solution("quotes.py", r#"print(f"{"1"}")"#);
    sandbox.write("match.py", "match 1:\n  case n: print(n)").write("typo.py", "print(1");
    sandbox.write("bits.py", "print((8).bit_count())").write("crash.py", "print((8).bits())");
    if use_tool(&sandbox, "python", OLD_PYTHON, "python3") {
        for (name, needed) in [("quotes.py", "3.12"), ("match.py", "3.10"), ("bits.py", "3.10")] {
            sandbox.run(&format!("check {name}")).refused(3, &["too old", needed]);
        }
        assert_eq!(["typo.py", "crash.py"].map(|name| judged(&sandbox, name)), ["CE", "RE"]);
    }
}

#[test]
fn java_that_the_judges_release_refuses_gets_a_note() {
    require!("javac");
    let main = |member, value| {
        format!(
            "public class Main {{ {member}
            public static void main(String[] a) {{ System.out.println({value}); }} }}"
        )
    };
    let sandbox = solution("record.java", main("record One(int n) {}", "new One(1).n()"));
    sandbox.write("switch.java", main("", "switch (a.length) { default -> 1; }"));
    assert_eq!(judged(&sandbox, "record.java --language java11"), "OK other-standard");
    assert_eq!(judged(&sandbox, "switch.java"), "OK other-standard");
    assert_eq!(judged(&sandbox, "switch.java --language java15"), "OK");
}

#[test]
fn node_reads_standard_input_by_a_relative_path_as_on_the_judge() {
    require!("node");
    for path in ["dev/stdin", "./dev/stdin"] {
        let code = format!("console.log(require('fs').readFileSync('{path}') / 1e6)");
        let sandbox = solution("a.js", &code);
        sandbox.write("wrong.js", code.replace("1e6", "1e5"));
        let verdicts = ["a.js", "a.js --cold", "wrong.js"].map(|line| judged(&sandbox, line));
        assert_eq!(verdicts, ["OK", "OK", "WA"]);
    }
}

#[test]
fn a_stray_byte_in_a_comment_changes_no_verdict() {
    require!(PYTHON);
    let sandbox = solution("a.py", ["print(len('안녕') - 1) # it".as_bytes(), b"\x92s"].concat());
    assert_eq!(judged(&sandbox, "a.py"), "OK");
    sandbox.write("b.py", b"\nprint('\xff')").run("check b.py").refused(2, &["line 2", "UTF-8"]);
}

#[test]
fn a_header_from_the_configs_include_path_is_never_stale() {
    require!("gcc");
    let code = "#include <stdio.h>\n#include <one.h>\nint main() { printf(\"%d\", ONE); }";
    let sandbox = solution("a.c", code);
    let flag = format!("-I{}", sandbox.path("include").display());
    configure(&sandbox, &format!("[languages.c]\nflags = ['{flag}']"));
    assert_eq!(judged(&sandbox, "a.c"), "CE");
    sandbox.write("include/one.h", "#include \"inner.h\"");
    for (one, verdict) in [(1, "OK"), (2, "WA")] {
        sandbox.write("include/inner.h", format!("#define ONE {one}"));
        assert_eq!(judged(&sandbox, "a.c"), verdict);
    }
}

#[cfg(target_os = "linux")]
mod under_a_hard_stack_limit {
    use std::process::{Command, Stdio};

    use super::*;
    use crate::support::Reply;

    fn check(name: &str, code: &str) -> Reply {
        let sandbox = solution(name, code);
        let mut shell = Command::new("sh");
        shell.args(["-c", "ulimit -s 2048; exec \"$0\" check --json --cold \"$1\""]);
        shell.args([env!("CARGO_BIN_EXE_banrye"), name]).current_dir(sandbox.path(""));
        Reply::of(shell.env("BANRYE_HOME", sandbox.home()).env("LC_ALL", "C").stdin(Stdio::null()))
    }

    #[test]
    fn c_and_cpp_recurse_as_deep_as_on_the_judge_and_keep_their_exit_status() {
        require!("gcc", "g++");
        let code = "#include <stdio.h>
            int depth(int n) { volatile int one = 1; return n ? depth(n - 1) + one : 0; }
            int main() { printf(\"%d\", depth(1000000) / 1000000); return 0; }";
        for name in ["a.c", "a.cpp"] {
            assert_eq!(check(name, code).json()["verdict"], "OK");
        }
        let failed = check("a.c", &code.replace("return 0", "return 3")).json();
        assert!(failed["counterexample"]["cause"].as_str().unwrap().contains("status 3"));
    }

    #[test]
    fn python_recurses_as_deep_as_on_the_judge_and_still_fails_at_its_own_line() {
        require!(PYTHON);
        let code = "import sys; sys.setrecursionlimit(10**6)
def depth(n): return sum(map(depth, [n - 1])) + 1 if n else 0
if __name__ == '__main__': print(depth(20000) // 20000)\n";
        // From 3.12 on, Python has a limit of its own on recursion through `map`.
        let code = code.replace("20000", "(20000 if sys.version_info < (3, 12) else 200)");
        assert_eq!(check("a.py", &format!("{code}sys.exit()")).json()["verdict"], "OK");
        assert_eq!(check("a.py", &format!("{code}[][0]")).json()["counterexample"]["line"], 4);
    }

    #[test]
    fn an_overflow_in_node_or_rust_gets_no_verdict_but_another_crash_does() {
        require!("node", "rustc");
        let node =
            "const depth = n => n ? depth(n - 1) + 1 : 0; console.log(depth(100000) / 100000)";
        let rust = "fn depth(n: u32) -> u32 { if n == 0 { 0 } else { std::hint::black_box(depth(n - 1)) + 1 } }
            fn main() { println!(\"{}\", depth(1000000) / 1000000) }";
        for (name, code) in [("a.js", node), ("a.rs", rust)] {
            check(name, code).refused(3, &["caps it at 2 MB", "ulimit"]);
        }
        assert_eq!(check("a.js", "null.a").json()["verdict"], "RE");
    }
}

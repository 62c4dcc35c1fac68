//! Packages whose solutions are functions, which a grader in `include/` calls.

use serde_json::Value;

use crate::{
    packages::{legacy, results},
    support::{PYTHON, Sandbox, notes, require},
};

/// The package of sums with a grader for C++ and for Java, which calls the solution's `total`.
fn graded() -> Sandbox {
    let sandbox = legacy();
    sandbox
        .write("p/.timelimit", "2")
        .write("p/include/cpp/sums.h", "int total(int n, int a[]);\n");
    sandbox.write(
        "p/include/cpp/grader.cpp",
        "#include <cstdio>\n#include \"sums.h\"\nint n, a[9];\nint main() { scanf(\"%d\", &n); \
        for (int i = 0; i < n; i++) scanf(\"%d\", a + i); printf(\"Sum %d\\n\", total(n, a)); }",
    );
    sandbox.write(
        "p/include/java/Main.java",
        "import java.util.*;\npublic class Main { public static void main(String[] none) { \
        Scanner in = new Scanner(System.in); int[] a = new int[in.nextInt()]; \
        for (int i = 0; i < a.length; i++) a[i] = in.nextInt(); \
        System.out.println(\"Sum \" + Sums.total(a)); } }",
    );
    sandbox
}

#[test]
fn a_grader_is_compiled_apart_from_each_solution_and_replaces_its_files() {
    require!(PYTHON, "g++");
    let sandbox = graded();
    // The grader has an `n` too.
    let solution = |start: u8| {
        format!(
            "#include \"sums.h\"\nstatic int n;\nint total(int count, int a[]) {{ n = 0;\n\
            for (int i = {start}; i < count; i++) n += a[i];\nreturn n; }}"
        )
    };
    sandbox.write("p/submissions/accepted/kit/sums.cpp", solution(0));
    for stale in
        ["p/submissions/accepted/kit/grader.cpp", "p/submissions/accepted/kit/sums.h", "sums.h"]
    {
        sandbox.write(stale, "#error the judge replaces this file");
    }
    sandbox.write("p/submissions/wrong_answer/late.cpp", solution(1));
    let results = results(&sandbox, "p --cases 20", 0);
    assert_eq!(
        [&results["kit"]["standing"], &results["late.cpp"]["standing"]],
        ["passed", "known-wrong"]
    );

    let json = sandbox.write("mine.cpp", solution(0)).check("mine.cpp -p p --cases 20");
    assert_eq!(
        (json["verdict"].as_str(), notes(&json)),
        (Some("OK"), vec!["no-generator"]),
        "{json}"
    );
    let json = sandbox
        .write("late.cpp", solution(1))
        .check("late.cpp -p p --reference mine.cpp --no-saved");
    assert_eq!(
        (json["verdict"].as_str(), notes(&json)),
        (Some("WA"), vec!["no-generator"]),
        "{json}"
    );
    let grader = sandbox.read("p/include/cpp/grader.cpp");
    sandbox.write("p/include/cpp/grader.cpp", grader.replace("int n,", "int n"));
    sandbox.run("check mine.cpp -p p").refused(3, &["grader does not compile"]);
    sandbox.write("p/include/cpp/grader.cpp", grader.replace("Sum", "Total"));
    assert_eq!(sandbox.check("mine.cpp -p p --cases 20")["verdict"], "WA");
}

#[test]
fn a_grader_in_java_starts_the_program_though_the_solution_has_a_main() {
    require!(PYTHON, "javac");
    let sandbox = graded();
    let verdict = |total: &str| {
        let class = format!(
            "public class Sums {{ static int total(int[] a) {{ return {total}; }}\n\
            public static void main(String[] none) {{ System.out.println(\"a trial\"); }} }}"
        );
        let json = sandbox.write("Sums.java", class).check("Sums.java -p p --cases 4 --no-saved");
        assert_eq!(notes(&json), ["no-generator"]);
        json["verdict"].clone()
    };
    assert_eq!([verdict("java.util.Arrays.stream(a).sum()"), verdict("a[0]")], ["OK", "WA"]);
}

#[test]
fn a_solution_whose_grader_cannot_be_built_gets_no_verdict() {
    let sandbox = graded();
    sandbox.write("p/include/default/primes.txt", "2 3 5").write("a.py", "print(0)");
    sandbox.run("check a.py -p p").refused(3, &["include/default/primes.txt"]);
    sandbox.write("p/include/python3/main.py", "import a");
    sandbox.run("check a.py -p p").refused(3, &["include/python3/main.py"]);
    let audit: Value = serde_json::from_str(&sandbox.run("audit p --json").stdout).unwrap();
    assert_eq!(audit["skipped"][0]["kind"], "cannot-judge", "{audit}");
}

//! Problem libraries: adding them, and using all that a folder has.

use std::fs;

use serde_json::json;

use crate::support::{PYTHON, Reply, Sandbox, notes, require};

const READ: &str = "input()\na = list(map(int, input().split()))\n";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
print(9)
print(*[random.randint(1, 99) for _ in range(9)])
";
const VALIDATOR: &str = "import sys
n, a = sys.stdin.read().split('\\n')[:-1]
assert len(a.split(' ')) == int(n) and all(1 <= int(x) <= 1000 for x in a.split(' ')), 'out of bounds'
";

fn program(body: &str) -> String {
    format!("{READ}{body}\n")
}

/// A library called `lib` whose problem 90001 is to add numbers up. `90001.py` drops repeated ones.
fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    put(
        &sandbox,
        "metadata.yaml",
        "\u{feff}title: \"수의 합\"\r\ntimeLimitMs: 1000\r\nmemoryLimitMb: 128\r\nauthors:\r\n  a: b\r\n",
    );
    put(&sandbox, "correct_a.py", &program("print(sum(a))"));
    put(&sandbox, "generator_random.py", GENERATOR);
    put(&sandbox, "validator.py", VALIDATOR);
    put(&sandbox, "sample_1.in", "2\n1 2");
    put(&sandbox, "sample_1.out", "3\n");
    sandbox
        .write("90001.py", program("print(sum(set(a)))"))
        .write("right/90001.py", program("print(sum(a))"));
    sandbox
}

fn put(sandbox: &Sandbox, name: &str, contents: &str) {
    sandbox.write(&format!("lib/testcase/boj/90001/{name}"), contents);
}

fn take(sandbox: &Sandbox, name: &str) {
    fs::remove_file(sandbox.path(&format!("lib/testcase/boj/90001/{name}"))).unwrap();
}

#[test]
fn an_added_folder_serves_every_command_until_it_is_removed() {
    require!(PYTHON);
    let sandbox = library();
    sandbox.run("check 90001.py").refused(2, &["90001", "banrye library add"]);
    assert!(sandbox.run("library add lib").ended(0).contains("run on this"));
    sandbox.run("library add lib/testcase").ended(0);
    assert_eq!(sandbox.run("library list").ended(0).lines().count(), 1);

    assert_eq!(sandbox.check("90001.py")["verdict"], "WA");
    assert_eq!(sandbox.feed("solve 90001", "2 \r\n\r\n4\t5").ended(0), "9\n");
    sandbox.feed("validate 90001", sandbox.run("gen 90001 --seed 3").ended(0)).ended(0);
    sandbox.feed("validate 90001", "1\n0\n").refused(1, &["out of bounds"]);
    assert!(sandbox.run("list 수의합").ended(0).contains("90001"));

    sandbox.run("library remove lib").ended(0);
    sandbox.run("gen 90001").refused(2, &["banrye library add"]);
    assert!(sandbox.path("lib/testcase/boj/90001/correct_a.py").exists());
}

#[test]
fn a_git_library_is_fetched_and_updated_and_a_failed_fetch_changes_nothing() {
    require!("git");
    let sandbox = library();
    sandbox.commit("lib");
    Reply::of(&mut sandbox.command([
        "library",
        "add",
        &format!("file://{}", sandbox.path("lib").display()),
    ]))
    .ended(0);
    assert!(sandbox.run("library update").ended(0).contains("up to date"));
    put(&sandbox, "metadata.yaml", "title: renamed\n");
    sandbox.commit("lib");
    assert!(sandbox.run("list 90001").ended(0).contains("수의 합"));
    sandbox.run("library update lib").ended(0);
    assert!(sandbox.run("list 90001").ended(0).contains("renamed"));

    fs::rename(sandbox.path("lib"), sandbox.path("gone")).unwrap();
    sandbox.run("library update").refused(2, &["could not fetch"]);
    assert!(sandbox.run("list 90001").ended(0).contains("renamed"));
    sandbox.run("library remove lib").ended(0);
    assert_eq!(
        fs::read_dir(sandbox.home().join("libraries")).unwrap().count(),
        1,
        "only the lock is left"
    );
}

#[test]
fn the_first_format_of_the_list_of_libraries_opens() {
    let sandbox = library();
    fs::create_dir_all(sandbox.home().join("libraries")).unwrap();
    fs::rename(sandbox.path("lib"), sandbox.home().join("libraries/clone-a")).unwrap();
    let list = "version = 1\n\n[[library]]\nname = \"kept\"\npath = \"libraries/clone-a\"\nurl = \"file:///kept\"\n";
    fs::write(sandbox.home().join("libraries.toml"), list).unwrap();
    assert!(sandbox.run("list 90001").ended(0).contains("kept"));
    fs::write(sandbox.home().join("libraries.toml"), list.replace("name =", "name")).unwrap();
    sandbox.run("library add .").refused(2, &["libraries.toml:4"]);
}

#[test]
fn a_built_in_problem_comes_first_unless_a_library_is_named() {
    require!(PYTHON);
    let sandbox = library();
    sandbox
        .write("lib/testcase/boj/1783/correct.py", "print('theirs')")
        .run("library add lib")
        .ended(0);
    assert_eq!(sandbox.feed("solve 1783", "3 7").ended(0), "5\n");
    assert_eq!(sandbox.feed("solve 1783 --library lib", "3 7").ended(0).trim(), "theirs");
}

#[test]
fn a_single_generator_and_its_answer_are_used() {
    require!(PYTHON);
    let sandbox = library();
    put(&sandbox, "singlegen_big.py", "print(2)\nprint(1000, 999)");
    put(&sandbox, "singlegen_big.py.out", "1999");
    take(&sandbox, "generator_random.py");
    take(&sandbox, "correct_a.py");
    let json =
        sandbox.write("90001.py", program("print(sum(a) % 1000)")).check("90001.py --library lib");
    assert_eq!(
        (&json["counterexample"]["input"], notes(&json)),
        (&json!("2\n1000 999\n"), vec!["no-generator"])
    );
}

#[test]
fn a_files_language_comes_from_the_metadata_and_an_unknown_one_is_passed_over() {
    require!(PYTHON);
    let sandbox = library();
    put(&sandbox, "metadata.yaml", "codes:\n  correct_1.txt: python3\n");
    put(&sandbox, "correct_0.cs", "class C {}");
    put(&sandbox, "correct_1.txt", "print('first')");
    assert_eq!(sandbox.feed("solve 90001 --library lib", "1\n1\n").ended(0).trim(), "first");
}

#[test]
fn a_special_judge_without_a_checker_never_says_wrong_answer() {
    require!(PYTHON);
    let sandbox = library();
    put(&sandbox, "metadata.yaml", "isSpecialJudge: true\n");
    let json =
        sandbox.write("90001.py", "print('anything')").check("90001.py --library lib --cases 20");
    assert_eq!((&json["verdict"], notes(&json)), (&json!("OK"), vec!["no-checker"]));
    assert_eq!(
        sandbox.write("90001.py", "exit(1)").check("90001.py --library lib")["verdict"],
        "RE"
    );
}

#[test]
fn a_problem_that_cannot_be_checked_is_refused_by_name() {
    let sandbox = library();
    let check = || sandbox.run("check 90001.py --library lib");
    for (metadata, reason) in [
        ("outputOnly: true", "output-only"),
        ("interactive: true", "interactive"),
        ("timeLimitMs: soon", "metadata.yaml"),
    ] {
        put(&sandbox, "metadata.yaml", metadata);
        check().refused(3, &[reason]);
    }
    put(&sandbox, "metadata.yaml", "");
    take(&sandbox, "correct_a.py");
    take(&sandbox, "sample_1.out");
    check().refused(3, &["no reference", "--reference"]);
}

#[test]
fn a_users_part_completes_a_librarys_problem() {
    require!(PYTHON);
    let sandbox = library();
    take(&sandbox, "correct_a.py");
    assert_eq!(sandbox.check("90001.py --library lib --reference right/90001.py")["verdict"], "WA");
}

#[test]
fn limits_that_the_reference_itself_misses_raise_no_alarm() {
    require!("gcc");
    let sandbox = Sandbox::new();
    let hoard = "#include <stdio.h>\n#include <string.h>\nchar a[20 << 20];\nint main() { memset(a, getchar(), sizeof a); putchar(a[999]); }";
    put(&sandbox, "metadata.yaml", "memoryLimitMb: 8\n");
    put(&sandbox, "correct.c", hoard);
    put(&sandbox, "testcase_1.txt", "1\n");
    let json = sandbox.write("90001.c", hoard).check("90001.c --library lib");
    assert_eq!(
        (&json["verdict"], notes(&json)),
        (&json!("OK"), vec!["no-generator", "near-limit", "limits-stretched"])
    );
    assert_eq!(sandbox.check("90001.c --library lib --memory-limit 8")["verdict"], "MLE");
}

#[test]
#[cfg(unix)]
fn a_library_cannot_name_a_file_outside_its_folder() {
    let sandbox = library();
    sandbox.write("secret.txt", "1\n1\n").write("outside/correct.py", "");
    sandbox.run("gen ../../outside --library lib").refused(2, &["no library has it"]);
    std::os::unix::fs::symlink(
        sandbox.path("secret.txt"),
        sandbox.path("lib/testcase/boj/90001/testcase_1.txt"),
    )
    .unwrap();
    sandbox.run("check 90001.py --library lib").refused(3, &["testcase_1.txt", "inside"]);
}

#[test]
fn an_array_of_900_ends_as_one_element_with_or_without_a_validator() {
    require!(PYTHON);
    let sandbox = library();
    put(&sandbox, "generator_random.py", &GENERATOR.replace("(9)", "(900)"));
    sandbox.write("90001.py", program("print(sum(a) + (77 in a))"));
    for expected_notes in [vec![], vec!["not-validated"]] {
        let json = sandbox.check("90001.py --library lib --no-saved");
        assert_eq!(
            (&json["counterexample"]["input"], notes(&json)),
            (&json!("1\n77\n"), expected_notes)
        );
        put(&sandbox, "validator.py", "");
        take(&sandbox, "validator.py");
    }
}

#[test]
fn a_narrow_generator_is_varied_up_to_the_validators_bounds_unless_references_disagree_there() {
    require!(PYTHON);
    let sandbox = library();
    sandbox.write("90001.py", program("print(sum(x % 1000 for x in a))"));
    let check = || sandbox.check("90001.py --library lib --no-saved --cases 120");
    let json = check();
    assert_eq!(
        (&json["counterexample"]["input"], &json["doubt"]["kind"]),
        (&json!("1\n1000\n"), &json!("guessed-input"))
    );

    put(&sandbox, "correct_b.py", &program("print(sum(min(x, 999) for x in a))"));
    let json = check();
    assert_eq!((&json["verdict"], &json["cases"]), (&json!("OK"), &json!(120)));
}

/// Enough of a `testlib.h` for the problem below.
const TESTLIB: &str = r#"#include <cstdio>
#include <cstdlib>
inline long long readLong(long long low, long long high) {
    long long value;
    if (scanf("%lld", &value) != 1) exit(3);
    if (low <= value && value <= high) return value;
    fprintf(stderr, "FAIL Integer %lld violates the range [%lld, %lld]\n", value, low, high);
    exit(3);
}
"#;

fn sum_in_cpp(total: &str) -> String {
    format!(
        r#"#include <cstdio>
int main() {{ int n, a; {total} sum = 0; scanf("%d", &n);
while (n--) {{ scanf("%d", &a); sum += a; }} printf("%lld\n", (long long) sum); }}"#
    )
}

#[test]
fn a_validator_that_is_too_slow_without_optimisation_still_vouches_for_a_long_input() {
    require!("g++", PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("lib/third_party/testlib/testlib.h", TESTLIB);
    let validator = r#"#include "testlib.h"
int main() {
    for (int n = readLong(1, 100000); n--;) readLong(1, 1000);
#ifndef __OPTIMIZE__
    for (volatile bool forever = true; forever;) {}
#endif
}"#;
    put(&sandbox, "validator.cpp", validator);
    put(&sandbox, "correct.py", &program("print(sum(a))"));
    let long = format!("20000\n{}\n", ["7"; 20_000].join(" "));
    let reply = sandbox.write("long.txt", long).run("validate 90001 long.txt --library lib");
    reply.ended(0);
}

#[test]
fn an_overflow_that_needs_the_largest_count_is_found_unless_the_reference_overflows_too() {
    require!("g++");
    let sandbox = Sandbox::new();
    sandbox.write("lib/third_party/testlib/testlib.h", TESTLIB);
    let with_testlib =
        |body| format!("#include \"testlib.h\"\nint main(int, char** arguments) {{ {body} }}");
    let generator = r#"int n = atoi(arguments[1]) % 7 + 1; printf("%d\n", n);
        while (n--) printf(n ? "%d " : "%d\n", n * n % 5 + 11);"#;
    let validator = r#"for (int n = readLong(1, 300); n--;) readLong(1, 100000000);
        char extra; return scanf(" %c", &extra) == 1;"#;
    put(&sandbox, "generator.cpp", &with_testlib(generator));
    put(&sandbox, "validator.cpp", &with_testlib(validator));
    put(&sandbox, "correct_a.cpp", "does not build");
    put(&sandbox, "correct_b.cpp", &sum_in_cpp("long long"));
    let check = |total| {
        sandbox
            .write("90001.cpp", sum_in_cpp(total))
            .check("90001.cpp --library lib --no-saved --cases 300")
    };
    let json = check("int");
    assert_eq!(
        (&json["verdict"], &json["doubt"]["kind"], notes(&json)),
        (&json!("WA"), &json!("guessed-input"), vec!["unusable-file"])
    );

    if cfg!(target_os = "linux") {
        put(&sandbox, "correct_b.cpp", &sum_in_cpp("int"));
        assert_eq!(check("long long")["verdict"], "OK");
    }
}

#[test]
fn a_new_folders_format_is_drafted_from_its_sample() {
    let sandbox = Sandbox::new();
    sandbox.write("input.txt", "4\r\n1 2 7\r\n1 3 250\r\n4 3 1\r\n");
    sandbox.run("new roads --sample input.txt").ended(0);
    assert!(sandbox.read("roads/format.txt").contains("N\nrepeat N - 1:\n    u v a\n"));
    sandbox.run("validate roads input.txt").ended(0);
    sandbox.feed("validate roads", "3\n1 2 1\n2 1 1\n").refused(1, &["tree"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_reference_that_reads_past_its_vector_raises_no_alarm() {
    require!("g++", PYTHON);
    let sandbox = library();
    let stray = r#"#include <cstdio>
#include <vector>
int main() { std::vector<int> a(getchar() - '0'); printf("%d\n", a.size() == 2 ? 3 : a[a.size()] | 1); }"#;
    put(&sandbox, "correct.cpp", stray);
    take(&sandbox, "correct_a.py");
    let json = sandbox
        .write("90001.py", "print(3 if input() == '2' else 0)")
        .check("90001.py --library lib --cases 5");
    assert_eq!((&json["verdict"], notes(&json)), (&json!("OK"), vec!["reference-unsound"]));
}

#[test]
fn a_wrong_reference_in_a_library_is_not_blamed_on_the_solution() {
    require!(PYTHON);
    let sandbox = library();
    let check = || sandbox.run("check right/90001.py --library lib");
    put(&sandbox, "correct_a.py", &program("print(max(a))"));
    check().refused(3, &["correct_a.py", "sample_1.out"]);

    take(&sandbox, "sample_1.out");
    put(&sandbox, "correct_b.py", &program("print(sum(a))"));
    check().refused(3, &["correct_a.py", "correct_b.py"]);

    take(&sandbox, "correct_b.py");
    put(&sandbox, "correct_a.py", "print(1000 - int(input()))");
    put(
        &sandbox,
        "generator_random.py",
        "import sys\nn = int(sys.argv[1]) % 9 + 1\nprint(n)\nprint(*[5] * n)",
    );
    check().refused(3, &["correct_a.py", "first line"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_lone_reference_that_overflows_on_a_generated_input_raises_no_alarm() {
    require!("g++", PYTHON);
    let sandbox = library();
    take(&sandbox, "correct_a.py");
    take(&sandbox, "validator.py");
    put(&sandbox, "correct.cpp", &sum_in_cpp("int"));
    put(&sandbox, "generator_random.py", &GENERATOR.replace("99", "10**9"));
    let json = sandbox.check("right/90001.py --library lib --cases 10");
    assert_eq!((&json["verdict"], notes(&json)), (&json!("OK"), vec!["reference-unsound"]));
}

#[test]
fn references_that_overflow_alike_do_not_outvote_a_solution_with_wider_integers() {
    require!("g++", "javac", PYTHON);
    let sandbox = library();
    take(&sandbox, "correct_a.py");
    take(&sandbox, "validator.py");
    let java = "public class Main { public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in); int sum = 0;
        for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
        System.out.println(sum); } }";
    put(&sandbox, "correct_a.java", java);
    put(&sandbox, "correct_b.cpp", &sum_in_cpp("int"));
    put(&sandbox, "generator_random.py", &GENERATOR.replace("99", "10**9"));
    let json = sandbox.check("right/90001.py --library lib --cases 10");
    assert_eq!((&json["verdict"], notes(&json)), (&json!("OK"), vec!["reference-unsound"]));

    sandbox.write("90001.py", program("print(sum(a) + (sum(a) > 100))"));
    assert_eq!(sandbox.check("90001.py --library lib --cases 10")["verdict"], "WA");
}

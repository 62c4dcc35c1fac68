//! The files in `released/` open in every later version. Release 0473023 wrote or read those of format
//! version 1, and release 79684b1 those of version 2.
//!
//! What depends on the machine is filled in by the test: `WORK` stands for the user's folder, and
//! `KEY` for the digest of the path that a folder of saved cases belongs to.

use std::{fs, path::Path};

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    check::knight,
    support::{PYTHON, Sandbox, notes, repository, require},
};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}

fn of_version(version: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    copy(&repository(&format!("tests/cli/released/{version}/work")), &sandbox.path(""));
    copy(&repository(&format!("tests/cli/released/{version}/home")), &sandbox.home());
    let list = sandbox.home().join("libraries.toml");
    let work = sandbox.path("").to_string_lossy().replace('\\', "/");
    fs::write(&list, fs::read_to_string(&list).unwrap().replace("WORK/", &work)).unwrap();
    sandbox
}

fn released() -> Sandbox {
    let sandbox = of_version(1);
    let saved = sandbox.home().join("saved");
    for (stem, path) in [("main", "main.py"), ("largest", "largest")] {
        let whole = sandbox.path(path).canonicalize().unwrap();
        let digest = Sha256::digest(whole.as_os_str().as_encoded_bytes());
        let key: String = digest[..5].iter().map(|byte| format!("{byte:02x}")).collect();
        fs::rename(saved.join(format!("{stem}-KEY")), saved.join(format!("{stem}-{key}"))).unwrap();
    }
    sandbox
}

#[test]
fn saved_cases_are_tried_first_for_a_problem_a_folder_and_a_file() {
    require!(PYTHON);
    let generator = "import random, sys
random.seed(int(sys.argv[1]))
n = random.randint(2, 9)
print(n)
print(100, *[random.randint(-100, 100) for _ in range(n - 1)])
";
    for (line, file) in [
        ("1783.py", "found-c3ae8e12d0.in"),
        ("main.py -p largest", "found-cf1f2f9e36.in"),
        ("main.py --reference right.py --input-format format.txt", "found-cf1f2f9e36.in"),
        ("main.py --reference right.py --generator generator.py", "found-cf1f2f9e36.in"),
    ] {
        let sandbox = released();
        sandbox.write("1783.py", knight("m <= 7")).write("generator.py", generator);
        // The first check moves a case that was saved by the solution's file, and the second finds it.
        for _ in 0..2 {
            let reply = sandbox.run(&format!("check {line} --cases 5"));
            assert!(
                reply.ended(1).contains(&format!("saved case {file} fails")),
                "{}",
                reply.stdout
            );
        }
    }
}

#[test]
fn a_saved_case_is_not_held_against_another_problem_in_the_same_file() {
    require!(PYTHON);
    let sandbox = released();
    sandbox.write("numbers.py", "import sys\nprint(20 + int(sys.argv[1]) % 21)");
    sandbox.write("halves.py", "print(int(input()) // 2)");
    sandbox.write("main.py", "print(max(int(input()) // 2, 10))");
    let json = sandbox.check("main.py --reference halves.py --generator numbers.py --cases 10");
    assert_eq!(json["verdict"], "OK");
    sandbox.write("main.py", released().read("main.py"));
    let reply = sandbox.run("check main.py --reference right.py --input-format format.txt");
    assert!(reply.ended(1).contains("saved case found-cf1f2f9e36.in fails"), "{}", reply.stdout);
}

#[test]
fn the_list_of_libraries_gives_its_folder_and_its_clone() {
    require!(PYTHON);
    let sandbox = released();
    assert_eq!(sandbox.feed("solve 90001", "2\n4 5\n").ended(0).trim(), "5");
    assert_eq!(sandbox.feed("solve 90002", "1\n").ended(0).trim(), "from a folder");
    sandbox.run("library remove lib").ended(0);
    assert!(sandbox.run("library list").ended(0).contains("lib-2"));
    assert_eq!(sandbox.feed("solve 90001", "2\n4 5\n").ended(0).trim(), "5");
}

#[test]
fn a_new_folder_and_a_format_file_keep_their_rules() {
    require!(PYTHON);
    let sandbox = released();
    sandbox.feed("validate largest", "2\n-100 100\n").ended(0);
    sandbox.feed("validate largest", "1\n101\n").refused(1, &["100"]);
    assert_eq!(notes(&sandbox.check("right.py -p largest --cases 5")), ["draft-format"]);
    let json = sandbox.check("main.py --reference right.py --input-format format.txt --no-saved");
    assert_eq!(json["counterexample"]["input"], "1\n-1\n");
}

#[test]
fn both_configs_still_name_problems_and_languages() {
    require!(PYTHON);
    let reply = released().run("audit src --json --cases 30");
    let json: Value = serde_json::from_str(reply.ended(1)).unwrap();
    let fields = |index: usize| {
        ["problem", "language", "standing"].map(|field| json["results"][index][field].clone())
    };
    assert_eq!(fields(0), ["largest", "python", "known-wrong"]);
    assert_eq!(fields(1), ["1783", "snake", "wrong"]);
    assert_eq!(json["skipped"][0]["kind"], "excluded");
}

#[test]
fn an_index_of_solutions_a_kept_reference_and_received_problems_still_serve() {
    require!(PYTHON);
    let sandbox = of_version(2);
    sandbox.write("a.py", "print(int(input()) / 2)");
    for (problem, expected) in [("90003", "2\n"), ("90004", "3\n")] {
        let json = sandbox.check(&format!("a.py -p {problem} --input-format one.txt"));
        assert_eq!(json["counterexample"]["expected"], expected);
    }
    for (problem, seconds) in [("90005", 6.5), ("codeforces.com/9-a", 1.5)] {
        let json = sandbox.check(&format!("a.py -p {problem}"));
        assert!(
            json["verdict"] == "OK"
                && json["compared_cases"] == 1
                && json["limit_seconds"] == seconds,
            "{json}"
        );
    }
}

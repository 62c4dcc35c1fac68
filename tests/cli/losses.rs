//! No command loses a file of the user's, or cuts a problem off from what served it.

use serde_json::json;

use crate::{
    check::knight,
    support::{PYTHON, Sandbox, require, unwrapped},
};

#[test]
fn no_report_replaces_a_source_a_test_a_statement_or_another_report() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("knight.txt", "3 7");
    let files = ["1783.py", "other/1358.c", "input.txt", "banrye.toml", "README.md"];
    for name in files {
        sandbox.write(name, "# mine\n");
        for command in
            ["audit . --html", "audit . --junit", "audit . --markdown", "check 1783.py --html"]
        {
            sandbox.run(&format!("{command} ./{name}")).refused(2, &["would replace", name]);
        }
        assert_eq!(sandbox.read(name), "# mine\n");
    }
    sandbox.run("explain 1783 knight.txt --svg 1783.py").refused(2, &["would replace"]);
    sandbox.run("audit . --html out --junit ./out").refused(2, &["two reports"]);
    for _ in 0..2 {
        sandbox
            .run("audit . --problems 1783 --html page --junit results.txt --markdown summary")
            .ended(1);
        sandbox.run("explain 1783 knight.txt --svg picture").ended(0);
    }
}

#[cfg(unix)]
#[test]
fn a_kept_reference_survives_a_second_one_that_cannot_be_written() {
    use crate::{faults::in_shell, support::Reply};

    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("1783.py", knight("m < 7"))
        .write("first.py", "import rule")
        .write("rule.py", knight("m < 7"));
    sandbox.write("second.py", knight("m < 7") + &"\n#".repeat(200_000));
    let keep = |name| format!("check 1783.py --cases 3 --reference {name} --keep-reference");
    sandbox.run(&keep("first.py")).ended(0);
    sandbox.run(&keep("second.py").replace("--keep-reference", "")).ended(0);
    // A limit on the size of files fails a write as a full disk does.
    let full = format!("trap '' XFSZ; ulimit -S -f 200; \"$0\" {}", keep("second.py"));
    let reply = Reply::of(&mut in_shell(&sandbox, &full));
    assert!(reply.status == Some(3) && reply.stderr.contains("references"), "{reply:?}");
    std::fs::remove_file(sandbox.path("rule.py")).unwrap();
    let json = sandbox.write("1783.py", knight("m <= 7")).check("1783.py");
    assert!(json["parts"].to_string().contains("first.py"), "{json}");
    assert_eq!(json["counterexample"]["confirmed_by"], 2, "{json}");
}

#[test]
fn a_new_folder_in_a_hub_keeps_the_problems_references_inputs_limits_and_saved_cases() {
    require!(PYTHON);
    let (sandbox, folder) = (Sandbox::new(), "백준/Silver/1783.\u{2005}나이트");
    let file = format!("{folder}/나이트.py");
    let check = || {
        let mut command = sandbox.command(["check", "--json", &file]);
        crate::support::Reply::of(&mut command).json()
    };
    sandbox.write(&file, knight("m <= 7"));
    let before = check();
    let made = crate::support::Reply::of(&mut sandbox.command(["new", folder]));
    assert!(unwrapped(made.ended(0)).contains("belongs to problem 1783"));
    let after = check();
    for field in ["problem", "limit_seconds", "limit_megabytes", "parts", "notes"] {
        assert_eq!(after[field], before[field], "{field}");
    }
    assert_eq!([&after["cases"], &after["counterexample"]["input"]], [&json!(1), &json!("3 7\n")]);
    sandbox.write(&format!("{folder}/format.txt"), "N M\n1 <= N, M <= 5");
    assert_eq!(check()["verdict"], "OK");
}

const ADDITION: &str = "# [level 1] 더하기 - 99901\n\nhttps://school.programmers.co.kr/learn/courses/30/lessons/99901\n\n### 입출력 예\n\n| a | result |\n|-|-|\n";

#[test]
fn a_new_folder_for_a_function_gets_none_of_baekjoons_allowances() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("README.md", format!("{ADDITION}| [1, 2] | 3 |\n"));
    sandbox.write("a.py", "def solution(a): return sum(a)").run("new .").ended(0);
    let json = sandbox.check("a.py");
    assert_eq!([&json["limit_seconds"], &json["limit_megabytes"]], [&json!(10.0), &json!(2048)]);
}

#[test]
fn a_huge_example_is_run_and_a_readme_past_the_limit_is_refused_by_it() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let rows: Vec<_> = (0..160_000).map(|number| format!("[{number}, {}]", number + 1)).collect();
    sandbox.write("README.md", format!("{ADDITION}| [{}] | 160000 |\n", rows.join(", ")));
    sandbox.write("a.py", "def solution(a): return len(a)");
    assert_eq!(sandbox.check("a.py")["compared_cases"], 1);
    sandbox.write("README.md", ADDITION.to_owned() + &"| [1] | 1 |\n".repeat(800_000));
    sandbox.run("check a.py").refused(2, &["README.md", "larger than 8 MB"]);
}

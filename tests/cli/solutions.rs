//! Accepted solutions as references: from repositories, kept by the user, and in a study group.

use std::{collections::BTreeMap, fs};

use serde_json::{Value, json};

use crate::support::{PYTHON, Reply, Sandbox, notes, require, unwrapped};

const READ: &str = "input()\na = list(map(int, input().split()))\n";
/// Three right ways to add numbers up, none a copy of another.
const RIGHT: [&str; 3] = ["print(sum(a))", "print(sum(a[::-1]))", "print(sum(sorted(a)))"];
const DROPS_REPEATS: &str = "print(sum(set(a)))";
const GENERATOR: &str = "import random, sys
random.seed(int(sys.argv[1]))
print(9)
print(*[random.randint(1, 99) for _ in range(9)])
";

fn program(body: &str) -> String {
    format!("{READ}{body}\n")
}

/// A library whose problem 90001, to add numbers up, has inputs but no reference. `90001.py` is wrong.
fn library_without_a_reference() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("lib/testcase/boj/90001/generator_random.py", GENERATOR)
        .write("90001.py", program(DROPS_REPEATS))
        .run("library add lib")
        .ended(0);
    sandbox
}

fn add_a_known_answer(sandbox: &Sandbox) {
    sandbox
        .write("lib/testcase/boj/90001/sample_1.in", "2\n1 2\n")
        .write("lib/testcase/boj/90001/sample_1.out", "3\n");
}

/// The last two parts of each reference's path, in the order in which they are asked.
fn references(report: &Value) -> Vec<String> {
    let parts = report["parts"].as_array().unwrap().iter();
    let paths =
        parts.filter(|part| part["role"] == "reference").filter_map(|part| part["path"].as_str());
    let tail = |path: &str| {
        let names: Vec<_> = path.split(['/', '\\']).collect();
        names[names.len().saturating_sub(2)..].join("/")
    };
    paths.map(tail).collect()
}

#[test]
fn a_repository_of_solutions_answers_until_it_is_removed() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    sandbox.write("theirs/90001.py", program(RIGHT[0]));
    sandbox.run("check 90001.py --cases 5").refused(3, &["no reference", "--solutions"]);
    let added = unwrapped(sandbox.run("library add --solutions theirs").ended(0));
    assert!(added.contains("1 solution to 1 problem") && added.contains("run on this machine"));
    assert!(sandbox.run("library list").ended(0).contains("solutions to 1 problem"));
    assert_eq!(sandbox.check("90001.py")["verdict"], "WA");

    sandbox.run("library remove theirs").ended(0);
    sandbox.run("check 90001.py --cases 5").refused(3, &["no reference"]);
    assert!(sandbox.path("theirs/90001.py").exists());
    assert_eq!(fs::read_dir(sandbox.home().join("libraries")).unwrap().count(), 1, "the lock");
}

#[test]
fn only_files_that_may_be_accepted_solutions_are_indexed() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    for (name, body) in [
        ("wrong/90001.py", RIGHT[0]),
        ("old/90001.py", RIGHT[1]),
        ("codeup/90001.py", RIGHT[2]),
        ("draft/90001.py", "# print"),
    ] {
        sandbox.write(&format!("theirs/{name}"), program(body));
    }
    sandbox.write("theirs/banrye.toml", "known-wrong = ['wrong']\nexclude = ['old']\n");
    sandbox.run("library add --solutions theirs").refused(2, &["no accepted solution"]);

    for (id, result, body) in [
        (9, "맞았습니다!!", RIGHT[0]),
        (10, "맞았습니다!!", RIGHT[1]),
        (11, "틀렸습니다", "print(3)"),
        (12, "채점 중", "print(3)"),
    ] {
        let record = json!({"submissionId": id, "problemId": 90001, "result": result, "language": "Python 3 / 수정"});
        sandbox
            .write(&format!("theirs/submissions/90001/{id}.json"), record.to_string())
            .write(&format!("theirs/submissions/90001/{id}.txt"), program(body));
    }
    sandbox.run("library add --solutions theirs").ended(0);
    let report = sandbox.check("90001.py");
    assert_eq!(
        (&report["verdict"], references(&report)),
        (&"WA".into(), vec!["90001/10.txt".into()])
    );
}

#[test]
fn a_check_reads_the_index_and_an_update_renews_it() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    sandbox.write("one/a/90001.py", program(RIGHT[0])).write("one/b/90001.py", program(RIGHT[1]));
    sandbox.run("library add --solutions one").ended(0);
    sandbox.write("one/c/90001.py", program(RIGHT[2]));
    fs::remove_file(sandbox.path("one/a/90001.py")).unwrap();
    assert_eq!(references(&sandbox.check("90001.py --cases 2")), ["b/90001.py"]);

    sandbox.run("library update").ended(0);
    sandbox.write("two/90001.py", program(RIGHT[0])).run("library add --solutions two").ended(0);
    assert_eq!(
        references(&sandbox.check("90001.py --cases 2")),
        ["b/90001.py", "two/90001.py", "c/90001.py"],
        "another repository comes before a second file"
    );
}

#[test]
fn a_git_repository_of_solutions_is_fetched_and_updated() {
    require!("git");
    let sandbox = Sandbox::new();
    sandbox.write("theirs/90001.py", program(RIGHT[0])).commit("theirs");
    let url = format!("file://{}", sandbox.path("theirs").display());
    Reply::of(&mut sandbox.command(["library", "add", &url])).refused(2, &["--solutions"]);
    Reply::of(&mut sandbox.command(["library", "add", "--solutions", &url])).ended(0);
    sandbox.write("theirs/90002.py", "print(2)").commit("theirs");
    assert!(sandbox.run("library update").ended(0).contains("Updated theirs"));
    assert!(sandbox.run("library list").ended(0).contains("solutions to 2 problems"));
    sandbox.run("library remove theirs").ended(0);
    assert_eq!(fs::read_dir(sandbox.home().join("libraries")).unwrap().count(), 1, "the lock");
}

#[test]
fn neither_a_file_nor_its_copy_is_its_own_reference() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    sandbox.write("mine/90001.py", format!("# mine\n\n{}", program(DROPS_REPEATS)));
    sandbox.run("library add --solutions mine").ended(0);
    for file in ["mine/90001.py", "90001.py"] {
        sandbox.run(&format!("check {file} --cases 5")).refused(3, &["a copy of it"]);
    }
    assert!(sandbox.run("audit mine --cases 5").stdout.contains("no solution was checked"));
    assert_eq!(sandbox.check("90001.py --cases 5 --reference 90001.py")["verdict"], "OK");
}

#[test]
fn a_solution_that_fails_its_vetting_is_named_only_if_no_other_is_left() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    add_a_known_answer(&sandbox);
    sandbox.write("theirs/a/90001.py", "print(-1)").run("library add --solutions theirs").ended(0);
    sandbox.run("check 90001.py --no-saved").refused(3, &["90001.py", "-1"]);
    sandbox.write("theirs/b/90001.py", program(RIGHT[0])).run("library update").ended(0);
    let report = sandbox.check("90001.py");
    assert_eq!(report["verdict"], "WA");
    assert!(!notes(&report).contains(&"unusable-file"), "{report:#}");
}

#[test]
fn a_problem_known_only_from_solutions_is_checked_with_the_users_inputs() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("theirs/90001.py", program(RIGHT[0])).write("90001.py", program(DROPS_REPEATS));
    sandbox.write("generator.py", GENERATOR).run("library add --solutions theirs").ended(0);
    sandbox.run("check 90001.py").refused(3, &["--input-format"]);
    assert_eq!(sandbox.check("90001.py --no-saved --generator generator.py")["verdict"], "WA");
    assert_eq!(sandbox.write("input.txt", "2\n4 4\n").check("90001.py")["verdict"], "WA");
}

#[test]
fn solutions_cannot_outvote_a_built_in_problem_and_do_not_run_in_a_passing_check() {
    require!(PYTHON);
    let (sandbox, mark) = (Sandbox::new(), "theirs-ran");
    for place in 0..4 {
        let text = format!("print('{mark}', {place})");
        sandbox.write(&format!("theirs{place}/1783.py"), text);
        sandbox.run(&format!("library add --solutions theirs{place}")).ended(0);
    }
    let right = "n, m = map(int, input().split())
print(1 if n == 1 else min(4, (m + 1) // 2) if n == 2 else min(4, m) if m < 7 else m - 2)";
    let reply = sandbox.write("1783.py", right).run("check 1783.py --cases 40 --json --verbose");
    assert_eq!(references(&reply.json()).len(), 2);
    assert!(reply.stderr.contains("loaded the problem") && !reply.stderr.contains("vetted"));
    let reply = sandbox
        .write("1783.py", right.replace("< 7", "< 6").replace("(4, m)", "(5, m)"))
        .run("check 1783.py --json --verbose");
    assert_eq!(reply.json()["verdict"], "WA");
    assert!(reply.stderr.contains("vetted"));
}

#[test]
fn a_solution_that_has_confirmed_a_built_in_answer_is_not_run_for_it_again() {
    require!(PYTHON);
    let right = "n, m = map(int, input().split())
print(1 if n == 1 else min(4, (m + 1) // 2) if n == 2 else min(4, m) if m < 7 else m - 2)";
    let sandbox = Sandbox::new();
    sandbox.write("theirs/1783.py", right).run("library add --solutions theirs").ended(0);
    sandbox.write("1783.py", right.replace("m < 7", "m <= 7"));
    let ran_theirs = || {
        let mut command = sandbox.command(["check", "1783.py", "--json", "--verbose"]);
        let reply = Reply::of(command.env("BANRYE_LOG", "trace"));
        assert_eq!(reply.json()["counterexample"]["confirmed_by"], 2);
        reply.stderr.lines().any(|line| line.contains(" ran ") && line.contains("theirs"))
    };
    assert_eq!([ran_theirs(), ran_theirs()], [true, false]);
}

#[test]
fn a_kept_reference_serves_later_checks_until_it_is_removed() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    sandbox.write("brute.py", "print(1 / 0)");
    sandbox.run("check 90001.py --reference brute.py --keep-reference").ended(3);
    assert!(!sandbox.run("library list").ended(0).contains("kept reference"));

    sandbox.write("brute.py", program(RIGHT[0]));
    let reply = sandbox.run("check 90001.py --reference brute.py --keep-reference --json");
    assert_eq!(reply.json()["verdict"], "WA");
    assert!(unwrapped(&reply.stderr).contains("banrye library remove --reference 90001"));
    sandbox.run("check brute.py -p 90001 --cases 5").refused(3, &["a copy of it"]);
    fs::remove_file(sandbox.path("brute.py")).unwrap();
    assert_eq!(sandbox.check("90001.py --no-saved")["verdict"], "WA");
    assert!(sandbox.run("library list").ended(0).contains("kept reference"));

    sandbox.run("library remove --reference 90001").ended(0);
    sandbox.run("library remove --reference 90001").refused(2, &["no reference is kept"]);
    sandbox.run("check 90001.py --cases 5 --no-saved").refused(3, &["no reference"]);
}

#[test]
fn a_reference_is_kept_for_an_unknown_number_but_not_for_a_problem_without_one() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("a.py", program(DROPS_REPEATS)).write("brute.py", program(RIGHT[0]));
    sandbox.write("generator.py", GENERATOR);
    let line = "a.py --generator generator.py --reference brute.py --keep-reference";
    sandbox.run(&format!("check {line}")).refused(2, &["-p NUMBER"]);
    assert_eq!(sandbox.check(&format!("{line} -p 90001"))["verdict"], "WA");
    assert_eq!(sandbox.check("a.py -p 90001 --generator generator.py")["verdict"], "WA");
}

/// Each audited file's standing, or the reason why it was skipped.
fn audit(sandbox: &Sandbox, line: &str) -> BTreeMap<String, String> {
    let reply = sandbox.run(&format!("audit --json --cases 20 {line}"));
    let json: Value = serde_json::from_str(&reply.stdout).unwrap();
    let rows = |list: &str, field: &'static str| {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        json[list]
            .as_array()
            .unwrap()
            .iter()
            .map(move |row| (text(&row["solution"]), text(&row[field])))
    };
    rows("results", "standing").chain(rows("skipped", "reason")).collect()
}

#[test]
fn the_majority_of_a_study_group_decides_and_one_wrong_member_blames_nobody() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    sandbox.write("group/a/90001.py", program(RIGHT[0]));
    sandbox.write("group/c/90001.py", program(DROPS_REPEATS));
    sandbox.write("group/copy/90001.py", format!("# again\n{}", program(DROPS_REPEATS)));
    let standings = audit(&sandbox, "group");
    assert_eq!(standings.len(), 3);
    assert!(standings.values().all(|reason| reason.contains("no majority")), "{standings:?}");

    sandbox.write("group/b/90001.py", program(RIGHT[1]));
    assert_eq!(
        Vec::from_iter(audit(&sandbox, "group").values()),
        ["passed", "passed", "wrong", "wrong"]
    );
    let screen = unwrapped(sandbox.run("audit group --cases 20").ended(1));
    assert!(screen.contains("c/90001.py differs from the majority of the group on `"), "{screen}");
}

#[test]
fn a_study_group_is_compared_on_the_samples_beside_its_files() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    for (name, body) in [("a", RIGHT[0]), ("b", RIGHT[1]), ("c", DROPS_REPEATS)] {
        sandbox.write(&format!("group/90001/{name}.py"), program(body));
    }
    let screen = unwrapped(sandbox.run("audit group").ended(0));
    assert!(screen.contains("90001/a.py, 90001/b.py, 90001/c.py") && screen.contains("input.txt"));

    // The output file is what the wrong member printed.
    sandbox.write("group/90001/input.txt", "2\n4 4\n").write("group/90001/output.txt", "4\n");
    let standings = audit(&sandbox, "group");
    assert_eq!([&standings["90001/a.py"], &standings["90001/b.py"]], ["passed"; 2]);
    assert_eq!(standings["90001/c.py"], "wrong");

    sandbox.write("group/90001/boj90002.py", "print(1)");
    assert!(audit(&sandbox, "group")["90001/c.py"].contains("no other problem"));
}

#[test]
fn a_changed_file_is_compared_with_the_members_that_did_not_change() {
    require!(PYTHON, "git");
    let sandbox = library_without_a_reference();
    sandbox
        .write("group/a/90001.py", program(RIGHT[0]))
        .write("group/b/90001.py", program(RIGHT[1]));
    sandbox.commit("group");
    sandbox.write("group/c/90001.py", program(DROPS_REPEATS)).commit("group");
    let standings = audit(&sandbox, "group --changed-since HEAD~1");
    assert_eq!(standings, [("c/90001.py".into(), "wrong".into())].into());
}

#[test]
fn list_says_what_each_problem_lacks() {
    require!(PYTHON);
    let sandbox = library_without_a_reference();
    for (name, text) in [
        ("90002/correct.py", ""),
        ("90003/correct.py", ""),
        ("90003/sample_1.in", ""),
        ("90003/metadata.yaml", "isSpecialJudge: true"),
        ("90004/correct.cs", ""),
        ("90004/generator.py", ""),
        ("90005/metadata.yaml", "outputOnly: true"),
    ] {
        sandbox.write(&format!("lib/testcase/boj/{name}"), text);
    }
    let lacks = |query: &str| {
        let reply = sandbox.run(&format!("list {query} --json"));
        let json: Value = serde_json::from_str(reply.ended(0)).unwrap();
        let problems = json["problems"].as_array().unwrap().iter();
        let lacks = problems.map(|problem| {
            assert_eq!(problem["usable"], problem["lacks"] == json!([]));
            problem["lacks"].clone()
        });
        lacks.collect::<Value>()
    };
    assert_eq!(
        lacks("9000"),
        json!([["reference"], ["inputs"], ["checker"], ["reference"], ["support"]])
    );
    assert_eq!(lacks("1783"), json!([[]]));
    assert!(sandbox.run("list 90001").ended(0).contains("(no reference)"));

    sandbox.write("theirs/90001.py", program(RIGHT[0])).write("theirs/90006.py", "print(1)");
    let added = unwrapped(sandbox.run("library add --solutions theirs").ended(0));
    assert!(added.contains("1 no reference") && added.contains("2 no inputs"), "{added}");
    assert_eq!([lacks("90001"), lacks("90006")], [json!([[]]), json!([["inputs"]])]);
}

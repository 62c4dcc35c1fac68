//! Problem folders, libraries and configs as people write and keep them.

use serde_json::Value;

use crate::{
    check::knight,
    sums::{self, FOLDER, program, put},
    support::{PYTHON, Sandbox, notes, require, unwrapped},
};

#[test]
fn a_limit_in_quotes_is_a_number_and_one_in_words_is_refused() {
    require!(PYTHON);
    let sandbox = sums::library();
    put(&sandbox, "metadata.yaml", "timeLimitMs: \"1000\"\nmemoryLimitMb: '20'\n");
    sandbox.write("greedy.py", program("b = b'x' * (150 << 20)\nprint(sum(a))"));
    let reply = sandbox.run("check greedy.py -p 90001 --library lib --cases 1");
    assert!(unwrapped(reply.ended(1)).contains("allowed 72 MB"), "{}", reply.stdout);
    put(&sandbox, "metadata.yaml", "title: Sums\ntimeLimitMs: one second\n");
    let reply = sandbox.run("check right.py -p 90001 --library lib");
    reply.refused(3, &["metadata.yaml", "line 2", "a whole number"]);
}

#[test]
fn a_path_in_the_config_may_have_backslashes() {
    let sandbox = Sandbox::new();
    let excluded = ["[x]/99999.py", "src/drafts/99999.py", "src/old/99999.py", "src/try_99999.py"];
    for path in excluded.iter().chain(&["src/knight.py"]) {
        sandbox.write(path, "");
    }
    let config = r#"exclude = ['\[x\]/', 'src\drafts\', '.\src\old\*.py', "src\\try_99999.py"]
        problems = { 'src\knight.py' = 99998 }"#;
    let reply = sandbox.write("banrye.toml", config).run("audit . --json");
    let json: Value = serde_json::from_str(reply.ended(0)).unwrap();
    let skipped = json["skipped"].as_array().unwrap().iter();
    let (left_out, others): (Vec<_>, Vec<_>) = skipped.partition(|file| file["kind"] == "excluded");
    assert_eq!(Vec::from_iter(left_out.iter().map(|file| &file["solution"])), excluded);
    assert_eq!(others[0]["problem"], "99998");

    sandbox.write("banrye.toml", r#"exclude = ["src\try_99999.py"]"#);
    sandbox.run("audit .").refused(2, &["banrye.toml:1", "single quotes"]);
}

#[test]
fn the_command_that_an_audit_suggests_works_for_a_file_that_the_config_maps() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("src/knight.py", knight("m <= 7"));
    sandbox.write("banrye.toml", "[problems]\n'src/knight.py' = 1783\n");
    let audit = sandbox.run("audit src --cases 60");
    let suggested = audit.ended(1).rsplit_once("banrye check ").unwrap().1;
    assert_eq!(sandbox.check(suggested)["counterexample"]["input"], "3 7\n");
}

#[test]
fn a_folder_of_new_folders_is_a_library() {
    require!(PYTHON);
    let sandbox = sums::parts();
    for name in ["90001", "sums"] {
        let parts = "--reference right.py --input-format format.txt";
        sandbox.run(&format!("new mine/{name} {parts}")).ended(0);
    }
    let json = sandbox.write("90001.py", sandbox.read("wrong.py")).check("90001.py --library mine");
    assert_eq!(json["counterexample"]["input"], "1\n51\n");

    assert!(sandbox.run("library add mine").ended(0).contains("2 problems"));
    assert_eq!(sandbox.feed("solve sums", "2 4 5").ended(0).trim(), "9");
    // A solution that is kept in its problem's folder is still audited.
    sandbox.write("mine/sums/mine.py", sandbox.read("wrong.py"));
    assert!(sandbox.run("audit . --cases 20").ended(1).contains("mine/sums/mine.py"));
    sandbox.write("notes/a/input.txt", "").run("library add notes").refused(2, &["banrye new"]);
}

#[test]
fn links_that_git_for_windows_wrote_as_text_are_followed_inside_the_library_only() {
    require!(PYTHON);
    let sandbox = sums::library();
    sandbox.write("lib/testcase/koi/2020/mid/1", "../../../boj/90001");
    sandbox.write("lib/testcase/boj/90002/correct.py", "../90001/correct_b.py");
    for problem in ["koi/2020/mid/1", "90002"] {
        let reply = sandbox.feed(&format!("solve {problem} --library lib"), "2\n4 5\n");
        assert_eq!(reply.ended(0).trim(), "9");
    }

    sandbox.write("lib/testcase/boj/90003/correct.py", "../../../../right.py");
    let reply = sandbox.feed("solve 90003 --library lib", "2\n4 5\n");
    reply.refused(3, &["does not lead to a file inside"]);
    sandbox.write("outside/correct.py", "print(1)\n");
    sandbox.write("lib/testcase/boj/90004", "../../../outside");
    sandbox.write("lib/testcase/boj/90005", "90005");
    for problem in ["90004", "90005"] {
        sandbox.feed(&format!("solve {problem} --library lib"), "1").refused(2, &["no library"]);
    }
    assert!(sandbox.run("library add lib").ended(0).contains("4 problems"));
}

#[test]
fn a_test_input_that_looks_like_a_link_to_a_folder_stays_an_input() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    put(&sandbox, "sample_1.in", "..");
    put(&sandbox, "sample_1.out", "2\n");
    let json = sandbox.write("90001.py", "print(3)").check("90001.py --library lib");
    assert_eq!(json["counterexample"]["input"], "..\n");
}

#[test]
fn a_folder_means_the_same_inside_a_library_and_outside_one() {
    require!(PYTHON);
    let sandbox = sums::parts();
    for folder in [FOLDER, "alone"] {
        sandbox.write(&format!("{folder}/1.in"), "2\n60 1\n");
        sandbox.write(&format!("{folder}/1.ans"), "61\n");
        let check = || sandbox.check(&format!("wrong.py -p {folder} --no-saved"));
        assert_eq!(check()["counterexample"]["expected"], "61\n", "{folder}");

        sandbox.write(&format!("{folder}/format.txt"), sums::FORMAT);
        sandbox.write(&format!("{folder}/correct_a.py"), program("print(sum(a))"));
        sandbox.write(&format!("{folder}/correct_b.py"), program("print(sum(sorted(a)))"));
        assert_eq!(check()["counterexample"]["confirmed_by"], 2, "{folder}");
    }
}

#[test]
fn a_number_in_the_name_gives_way_to_a_whole_problem_of_the_users_own() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox.write("1004.py", sandbox.read("wrong.py"));
    let json = sandbox.check("1004.py --reference right.py --input-format format.txt");
    assert_eq!((&json["problem"], notes(&json)), (&Value::Null, vec!["guess-set-aside"]));
    assert_eq!(json["counterexample"]["input"], "1\n51\n");

    sandbox.write("1783.py", knight("m <= 7")).write("brute.py", knight("m < 7"));
    sandbox.write("small.txt", "N M\n\n1 <= N <= 9\n1 <= M <= 9\n");
    let json = sandbox.check("1783.py --reference brute.py --input-format small.txt");
    assert_eq!((json["problem"].as_str(), notes(&json)), (Some("1783"), vec![]));
    assert_eq!(json["counterexample"]["input"], "3 7\n");
}

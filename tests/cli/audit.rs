//! `audit`: which files it checks, what it says of them, and its reports.

use std::{collections::BTreeMap, fs};

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::{
    browser,
    check::knight,
    support::{PYTHON, Sandbox, require},
};

const QUICK: &str = "--cases 60";

fn audit(sandbox: &Sandbox, options: &str, status: i32) -> Value {
    serde_json::from_str(sandbox.run(&format!("audit . --json {QUICK} {options}")).ended(status))
        .unwrap()
}

/// Each file with its standing, or with the kind of reason for which it was skipped.
fn fates(json: &Value) -> BTreeMap<String, String> {
    let list = |list: &str, field: &'static str| {
        json[list].as_array().unwrap().iter().map(move |file| (&file["solution"], &file[field]))
    };
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    list("results", "standing")
        .chain(list("skipped", "kind"))
        .map(|(path, fate)| (text(path), text(fate)))
        .collect()
}

fn expect(fates: &[(&str, &str)]) -> BTreeMap<String, String> {
    fates.iter().map(|&(path, fate)| (path.to_owned(), fate.to_owned())).collect()
}

#[test]
fn every_source_file_is_checked_or_skipped_with_its_reason() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let (right, wrong) = (knight("m < 7"), knight("m <= 7"));
    let decomposed: String =
        "백준/Silver/1783.\u{2005}병든\u{2005}나이트/나이트.py".nfd().collect();
    let no_stdin = format!("import sys\nsys.stdin = open('input.txt')\n{right}");
    let files = [
        (decomposed.as_str(), wrong.as_str(), "wrong"),
        ("a/bin/BOJ_1783.PY", &right, "passed"),
        ("b/1783.py", &no_stdin, "ignores-stdin"),
        ("c/1783.py", "print(", "does-not-compile"),
        ("1358.py", &right, "other-problem"),
        ("programmers/1783.py", &wrong, "other-judge"),
        ("d/1358.py", "# boj.kr/1783", "ambiguous"),
        ("99999.py", "", "no-problem-data"),
        ("notes.py", "", "no-number"),
        ("1783.cs", "", "unknown-language"),
        ("e/1783.py", "\0\0\0\0", "unreadable"),
    ];
    for (path, text, _) in files {
        sandbox.write(path, text);
    }
    for unseen in
        ["ignored/1783.py", "node_modules/1783.js", "build/1783.py", ".hidden/1783.py", "1783.md"]
    {
        sandbox.write(unseen, &wrong);
    }
    sandbox.write(".gitignore", "ignored/\n");
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", sandbox.path("a/loop")).unwrap();

    let json = audit(&sandbox, "", 1);
    assert_eq!(fates(&json), expect(&files.map(|(path, _, fate)| (path, fate))));
    let found = json["results"]
        .as_array()
        .unwrap()
        .iter()
        .find(|result| result["standing"] == "wrong")
        .unwrap();
    assert_eq!((&found["schema"], &found["counterexample"]["input"]), (&1.into(), &"3 7\n".into()));
}

#[test]
fn the_config_maps_excludes_and_forgives() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    for path in ["src/knight.py", "src/drafts/1783.py", "src/[old]1783.py"] {
        sandbox.write(path, knight(if path == "src/knight.py" { "m < 7" } else { "m <= 7" }));
    }
    let config = "\u{feff}exclude = ['drafts/']\r\nknown-wrong = ['src/[old]1783.py']\r\n\r\n[problems]\r\n'knight.*' = 1783\r\n";
    sandbox.write("banrye.toml", config).write(".git/HEAD", "");
    let json =
        serde_json::from_str(sandbox.run(&format!("audit src --json {QUICK}")).ended(0)).unwrap();
    assert_eq!(
        fates(&json),
        expect(&[
            ("knight.py", "passed"),
            ("drafts/1783.py", "excluded"),
            ("[old]1783.py", "known-wrong")
        ])
    );

    for (config, line) in
        [("\nexclud = []", 2), ("[languages]\n\n'*.py' = 'cobol'", 3), ("exclude = ['!a']", 1)]
    {
        sandbox
            .write("banrye.toml", config)
            .run("audit .")
            .refused(2, &[&format!("banrye.toml:{line}")]);
    }
}

#[test]
fn only_what_changed_is_checked_again() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("lib/testcase/boj/90001/correct.py", "print(input())")
        .write("lib/testcase/boj/90001/testcase_1.txt", "1\n");
    sandbox.write("repo/90001.py", "print(1)").write("repo/1783.py", knight("m < 7"));
    let unchanged = |options: &str, status| {
        let reply = sandbox.run(&format!("audit repo --library lib {QUICK} {options}"));
        reply.ended(status).split_once(" s; ").map_or(0, |(_, rest)| rest[..1].parse().unwrap())
    };
    assert_eq!(
        [unchanged("", 0), unchanged("--jobs 1 --locale en", 0), unchanged("--seed 2", 0)],
        [0, 2, 0]
    );
    sandbox.write("lib/testcase/boj/90001/testcase_1.txt", "2\n");
    assert_eq!(unchanged("", 1), 1);
    sandbox.write("repo/1783.py", knight("m <= 7"));
    assert_eq!(unchanged("", 1), 1);

    for entry in fs::read_dir(sandbox.home().join("cache/results")).unwrap() {
        fs::write(entry.unwrap().path().join("result.json"), "{\"cut").unwrap();
    }
    assert_eq!([unchanged("", 1), unchanged("", 1)], [0, 2]);
}

#[test]
fn a_broken_problem_does_not_end_the_audit() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("mine/metadata.yaml", "")
        .write("mine/correct.py", "exit(1)")
        .write("mine/format.txt", "N\n1 <= N <= 9");
    sandbox.write("mine/try.py", "print(1)").write("1783.py", knight("m < 7"));
    assert_eq!(
        fates(&audit(&sandbox, "", 0)),
        expect(&[("mine/try.py", "cannot-judge"), ("1783.py", "passed")])
    );
}

#[test]
fn a_failure_that_only_a_varied_input_shows_stands_as_disputed() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    for (name, code) in [
        ("correct.py", "print(int(input()))"),
        ("generator.py", "import sys\nprint(int(sys.argv[1]) % 9 + 1)"),
        ("validator.py", "assert 1 <= int(input()) <= 1000"),
    ] {
        sandbox.write(&format!("lib/testcase/boj/90001/{name}"), code);
    }
    sandbox.write("90001.py", "print(min(int(input()), 100))");
    assert_eq!(
        fates(&audit(&sandbox, "--library lib --cases 400", 4)),
        expect(&[("90001.py", "disputed")])
    );
}

#[test]
fn shards_split_by_problem_and_add_up_to_the_whole() {
    let sandbox = Sandbox::new();
    for number in 90001..90013 {
        sandbox
            .write(&format!("{number}.py"), "")
            .write(&format!("again/{number}.c"), "")
            .write(&format!("x{}.py", number % 100), "");
    }
    let shards = [1, 2, 3].map(|index| fates(&audit(&sandbox, &format!("--shard {index}/3"), 0)));
    assert_eq!(shards.iter().map(BTreeMap::len).sum::<usize>(), 36);
    for shard in &shards {
        assert!(!shard.is_empty());
        assert!((90001..90013).all(|number| shard.contains_key(&format!("{number}.py"))
            == shard.contains_key(&format!("again/{number}.c"))));
    }
    sandbox.run("audit . --shard 0/3").refused(2, &["I/N"]);
}

#[test]
fn changed_since_takes_changed_and_new_files() {
    require!("git");
    let sandbox = Sandbox::new();
    sandbox.write("90001.py", "").write("풀이/90002.py", "").commit("");
    sandbox.write("풀이/90002.py", "1").write("90003.py", "");
    assert!(
        fates(&audit(&sandbox, "--changed-since HEAD", 0)).keys().eq(["90003.py", "풀이/90002.py"])
    );
    sandbox.run("audit . --changed-since nowhere").refused(2, &["nowhere"]);
    sandbox.run("audit . --changed-since=--output=x").refused(2, &["--output=x"]);
}

/// A right solution, and a wrong one whose name and output are markup.
fn with_reports() -> Sandbox {
    let sandbox = Sandbox::new();
    let name = if cfg!(windows) { "1783 &[b](c).py" } else { "1783 <img src=x>&[b](c).py" };
    sandbox
        .write(name, "print('```</code><script>]]>\\x1b')")
        .write("right/1783.py", knight("m < 7"))
        .write("1004.js", "console.log(");
    sandbox
        .write("99999.py", "")
        .run(&format!("audit . {QUICK} --html a.html --junit a.xml --markdown a.md"))
        .ended(1);
    sandbox
}

#[test]
fn names_and_output_stay_text_in_junit_and_markdown() {
    require!(PYTHON, "node");
    let sandbox = with_reports();
    let parse = "import xml.etree.ElementTree as tree
suite = tree.parse('a.xml').find('testsuite')
print(suite.get('tests'), suite.get('failures'), ascii(suite.findall('*/failure')[1].text))";
    let parsed = std::process::Command::new(PYTHON)
        .args(["-c", parse])
        .current_dir(sandbox.path(""))
        .output()
        .unwrap();
    let parsed = String::from_utf8(parsed.stdout).unwrap();
    assert!(
        parsed.starts_with("4 2 ") && parsed.contains(r"```</code><script>]]>\\x1b"),
        "{parsed}"
    );
    let markdown = sandbox.read("a.md");
    assert!(
        markdown.contains(r"&amp;\[b\](c).py")
            && markdown.contains("````text")
            && !markdown.contains("<img"),
        "{markdown}"
    );
}

#[test]
fn a_browser_filters_the_page_and_opens_a_row() {
    require!(PYTHON, "node", "chromium");
    let sandbox = with_reports();
    let view = |filters| browser::dom(&sandbox.path("a.html"), filters);
    for (filters, shown) in
        [("language=python", 2), ("problem=10", 1), ("verdict=OK&problem=1004", 0)]
    {
        let dom = view(filters);
        assert!(dom.contains(&format!("<output id=\"shown\">{shown}</output>")), "{filters}");
        assert_eq!(dom.matches(" hidden=\"\"").count(), 3 - shown);
    }
    let dom = view("verdict=WA");
    let row = dom.split_once(" open=\"\"").unwrap().1.split_once("</details>").unwrap().0;
    assert!(
        row.contains("&lt;/code&gt;&lt;script&gt;")
            && row.contains("<svg")
            && !row.contains("<template>"),
        "{row}"
    );
    assert!(!dom.contains("<img") && dom.matches("<script").count() == 1);
}

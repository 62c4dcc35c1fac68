//! What people see: the terminal at 80 columns in both languages, and the page.

use std::fs;

use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

use crate::{
    browser,
    check::knight,
    commands::PROBLEMS,
    support::{PYTHON, Reply, Sandbox, repository, require, unwrapped},
};

/// `text` without what differs from one run or machine to the next.
fn steady(text: &str) -> String {
    let changes = [
        (r"\d+\.\d+( s|초)", "#$1"),
        (r"\d+ MB", "# MB"),
        (r"\S+found-", "…/found-"),
        (r"banrye\.exe", "banrye"),
    ];
    changes.into_iter().fold(text.to_owned(), |text, (pattern, steady)| {
        Regex::new(pattern).unwrap().replace_all(&text, steady).into_owned()
    })
}

/// Holds a command's screens in both languages in one snapshot.
#[track_caller]
fn assert_screens(name: &str, prepare: impl Fn(&Sandbox), line: &str) {
    assert_lines_of_screens(name, prepare, line, |_| true);
}

/// Like [`assert_screens`], for the lines that `is_held`. The others need only fit the width.
#[track_caller]
fn assert_lines_of_screens(
    name: &str,
    prepare: impl Fn(&Sandbox),
    line: &str,
    is_held: impl Fn(&&str) -> bool,
) {
    let screens = ["en", "ko"].map(|locale| {
        let sandbox = Sandbox::new();
        prepare(&sandbox);
        let reply = sandbox.run(&format!("{line} --locale {locale}"));
        steady(&(reply.stdout + &reply.stderr))
    });
    for line in screens.iter().flat_map(|screen| screen.lines()) {
        assert!(line.width() <= 80, "wider than 80 columns: {line}");
    }
    let screens =
        screens.map(|screen| String::from_iter(screen.split_inclusive('\n').filter(&is_held)));
    insta::assert_snapshot!(name, screens.join("\n----\n\n"));
}

fn file(name: &'static str, contents: impl AsRef<[u8]>) -> impl Fn(&Sandbox) {
    move |sandbox| {
        sandbox.write(name, &contents);
    }
}

#[test]
fn the_screens_of_a_check_stay_as_they_are() {
    require!(PYTHON);
    let one_game = "input()\nm, a, b, c, d = map(int, input().split())\nprint('First 1' if abs(a - c) + abs(b - d) <= m else 'Infinity')";
    assert_screens("wrong_answer", file("1783.py", knight("m <= 7")), "check 1783.py");
    assert_screens("short_output", file("22151.py", one_game), "check 22151.py");
    assert_screens(
        "presentation",
        file("1783.py", format!("print()\n{}", knight("m < 7"))),
        "check 1783.py",
    );
    assert_screens("nothing_found", file("1783.py", knight("m < 7")), "check 1783.py --cases 100");
}

#[test]
fn the_screens_of_show_run_and_test_stay_as_they_are() {
    require!(PYTHON);
    let prepare = |sandbox: &Sandbox| {
        sandbox.write("1783.py", knight("m <= 7")).write("1.in", "3 8\n").write("2.in", "3 7\n");
    };
    assert_screens("show", |_| {}, "show 2178");
    assert_screens("run", prepare, "run 1783.py 1.in");
    assert_screens("test", prepare, "test 1783.py");
}

#[test]
fn the_screens_of_the_other_commands_stay_as_they_are() {
    assert_screens("help", |_| {}, "--help");
    assert_screens("check_help", |_| {}, "check --help");
    // Four rows stand for all, so that adding a problem leaves the snapshot as it is.
    let is_held = |line: &&str| {
        let first = line.split_whitespace().next().unwrap_or_default();
        first.trim_start_matches("programmers/").parse::<u32>().is_err()
            || PROBLEMS.contains(&first)
    };
    assert_lines_of_screens("list", |_| {}, "list", is_held);
    assert_screens("bad_input", file("in.txt", "20 9 5 0 1\n0 0\n"), "solve 1358 in.txt");
    assert_screens(
        "explain",
        file("in.txt", "4 10 0 0 4\n-3 9\n-4 9\n9 5\n0 0\n"),
        "explain 1358 in.txt",
    );
}

#[test]
fn explain_writes_its_picture() {
    let sandbox = Sandbox::new();
    sandbox.feed("explain 1783 --svg out/knight.svg", "3 7").ended(0);
    assert!(sandbox.read("out/knight.svg").contains("<svg"));
    sandbox.feed("explain 1783 --svg never.svg", "0 7").refused(2, &["input:1:1"]);
    assert!(!sandbox.path("never.svg").exists());
}

#[test]
fn the_page_stays_as_it_is() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", knight("m <= 7")).run("check 1783.py --html page.html").ended(1);
    let without_assets = Regex::new(r"(?s)<style>.*?</style>|<svg.*</svg>")
        .unwrap()
        .replace_all(&sandbox.read("page.html"), "…")
        .into_owned();
    insta::assert_snapshot!("page", steady(&without_assets).replace("><", ">\n<"));
}

#[test]
fn a_browser_shows_the_page_with_the_solutions_output_as_text() {
    require!(PYTHON, "chromium");
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", "print('</pre><script>document.title=1</script><img/src=x>')");
    sandbox.run("check 1783.py --html page.html").ended(1);
    let dom = browser::dom(&sandbox.path("page.html"), "");
    assert!(dom.contains("<mark>&lt;/pre&gt;&lt;script&gt;document.title=1&lt;/script&gt;&lt;img/src=x&gt;</mark>"), "{dom}");
    assert!(dom.contains("<figure><svg") && dom.contains("<title>wrong answer"), "{dom}");
    assert!(!dom.contains("<script") && !dom.contains("<img") && !dom.contains("<link"));
}

#[test]
fn the_readmes_pictures_show_what_a_check_prints() {
    require!(PYTHON);
    let (tags, rows) = (Regex::new("<[^>]*>").unwrap(), Regex::new("<text.*</text>").unwrap());
    for (locale, picture) in [("en", "check.svg"), ("ko", "check.ko.svg")] {
        let sandbox = Sandbox::new();
        let mut command = sandbox.command(["check", "samples/2178.py", "--locale", locale]);
        let reply = Reply::of(command.current_dir(repository("")));
        let picture = fs::read_to_string(repository("docs/pictures").join(picture)).unwrap();
        let rows: Vec<_> = rows.find_iter(&picture).skip(1).map(|row| row.as_str()).collect();
        let shown = unwrapped(&tags.replace_all(&rows.join("\n"), ""));
        assert!(rows.len() > 5 && unwrapped(reply.ended(1)).starts_with(&shown), "{shown}");
    }
}

//! Solutions that misbehave, users who interrupt, and machines that let us down.

#![cfg(unix)]

use std::{
    fs,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    check::knight,
    support::{PYTHON, Reply, Sandbox, notes, require, unwrapped},
    toolchains::configure,
};

/// A sandbox whose temporary folder is its own, so that whatever is left in it shows.
struct Scene(Sandbox);

impl Scene {
    fn with(name: &str, code: &str) -> Self {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("tmp")).unwrap();
        sandbox.write(name, code.replace("MARK", &mark(&sandbox)));
        Self(sandbox)
    }

    fn start(&self, line: &str) -> Child {
        self.0.command(line.split(' ')).env("TMPDIR", self.0.path("tmp")).spawn().unwrap()
    }

    fn check(&self, line: &str) -> Value {
        finish(self.start(&format!("check --json {line}"))).json()
    }

    /// The command lines of the processes that mention this scene.
    fn processes(&self) -> Vec<String> {
        let all = Reply::of(Command::new("ps").args(["-A", "-ww", "-o", "args"])).stdout;
        all.lines().filter(|line| line.contains(&mark(&self.0))).map(str::to_owned).collect()
    }

    fn wait_for_process(&self, word: &str) {
        eventually(word, || self.processes().iter().any(|line| line.contains(word)));
    }

    fn assert_nothing_is_left(&self) {
        eventually("no process", || self.processes().is_empty());
        eventually("no scratch file", || {
            fs::read_dir(self.0.path("tmp")).unwrap().next().is_none()
        });
    }
}

/// A word that only this sandbox's processes have in their command lines.
fn mark(sandbox: &Sandbox) -> String {
    sandbox.home().parent().unwrap().file_name().unwrap().to_str().unwrap().to_owned()
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        // Every stray in these tests lives longer than this, unless it is killed.
        assert!(start.elapsed() < Duration::from_secs(90), "still waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

fn finish(child: Child) -> Reply {
    child.wait_with_output().unwrap().into()
}

fn interrupt(child: Child) -> Reply {
    Reply::of(Command::new("kill").args(["-INT", &child.id().to_string()])).ended(0);
    finish(child)
}

/// A C program with `body` as its `main`.
fn c(body: &str) -> String {
    format!("#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nint main() {{ {body} }}")
}

/// Becomes a process that sleeps for two minutes, under the name `sleeper-MARK`.
const SLEEPER: &str = r#"execl("/bin/sleep", "sleeper-MARK", "120", NULL);"#;
/// macOS has no subreaper, so there a child must stay in its process group to be found.
const LEAVE_SESSION: &str = if cfg!(target_os = "linux") { "setsid();" } else { "" };

#[test]
fn no_child_outlives_a_run_whether_it_times_out_or_ends() {
    require!("gcc", "ps");
    for (ending, verdict) in [("for (;;);", "TLE"), ("usleep(50000);", "WA")] {
        let scene = Scene::with(
            "1783.c",
            &c(&format!(
                "if (!fork()) {{ {LEAVE_SESSION} if (!fork()) {SLEEPER} _exit(0); }} {ending}"
            )),
        );
        assert_eq!(scene.check("1783.c --time-limit 0.5 --jobs 1")["verdict"], verdict);
        assert_eq!(scene.processes(), [""; 0]);
        scene.assert_nothing_is_left();
    }
}

#[test]
fn nothing_outlives_banrye_when_it_is_killed() {
    require!("gcc", "ps");
    let scene = Scene::with(
        "1783.c",
        &c(&format!("if (!fork()) {{ {LEAVE_SESSION} {SLEEPER} }} sleep(120);")),
    );
    let mut banrye = scene.start("check 1783.c --time-limit 500");
    scene.wait_for_process("sleeper");
    banrye.kill().unwrap();
    banrye.wait().unwrap();
    scene.assert_nothing_is_left();
}

#[test]
fn runaway_forking_is_stopped() {
    require!("gcc", "ps");
    let scene = Scene::with("1783.c", &c("for (int i = 0; i < 9; i++) fork(); sleep(120);"));
    let json = scene.check("1783.c --jobs 1 --time-limit 100");
    assert!(
        json["counterexample"]["cause"].as_str().is_some_and(|cause| cause.contains("processes")),
        "{json}"
    );
    scene.assert_nothing_is_left();
}

#[test]
fn ctrl_c_stops_a_build() {
    require!("gcc", "ps", "mkfifo");
    let scene = Scene::with("1783.c", "");
    // The compiler waits for ever to read this header.
    Reply::of(Command::new("mkfifo").arg(scene.0.path("never.h"))).ended(0);
    scene.0.write("1783.c", format!("#include \"{}\"", scene.0.path("never.h").display()));
    configure(&scene.0, &format!("[languages.c]\nreadable = [{:?}]", scene.0.path("")));
    let banrye = scene.start("check 1783.c");
    eventually("the compiler", || {
        fs::read_dir(scene.0.home().join("cache/staging"))
            .is_ok_and(|mut staged| staged.next().is_some())
    });
    interrupt(banrye).refused(130, &["Interrupted"]);
    scene.assert_nothing_is_left();
}

#[test]
fn ctrl_c_stops_a_search_and_claims_no_pass() {
    require!("gcc", "ps");
    let scene = Scene::with("1783.c", &c(SLEEPER));
    let banrye = scene.start("check 1783.c --time-limit 500");
    scene.wait_for_process("sleeper");
    assert!(interrupt(banrye).ended(130).starts_with("! interrupted"));
    scene.assert_nothing_is_left();
}

#[test]
fn ctrl_c_in_a_shrink_shows_and_saves_the_best_counterexample_so_far() {
    require!("gcc", "ps");
    // It is wrong on the sample, and stalls on every smaller input.
    let body = format!("int n, m; scanf(\"%d %d\", &n, &m); if (n != 900 || m != 900) {SLEEPER}");
    let scene = Scene::with("1783.c", &c(&body));
    scene.0.write("input.txt", "900 900\n");
    let banrye = scene.start("check 1783.c --json --jobs 1");
    scene.wait_for_process("sleeper");
    let found = &interrupt(banrye).json()["counterexample"];
    assert_eq!(
        (&found["input"], &found["shrinking"]),
        (&json!("900 900\n"), &json!("interrupted"))
    );
    assert!(fs::exists(found["saved"].as_str().unwrap()).unwrap());
    scene.assert_nothing_is_left();
}

#[test]
fn a_solution_that_sleeps_is_ended_and_called_idle() {
    require!("gcc");
    let scene = Scene::with("1783.c", &c("sleep(120);"));
    let screen = unwrapped(scene.0.run("check 1783.c --time-limit 0.1").ended(1));
    assert!(screen.contains("time limit exceeded") && screen.contains("idle"), "{screen}");
}

#[test]
fn endless_output_meets_the_output_limit_and_only_that_much_is_kept() {
    require!("gcc");
    let json = Scene::with("1783.c", &c("for (;;) puts(\"again and again\");")).check("1783.c");
    assert_eq!(json["verdict"], "OLE");
    assert!(json["counterexample"]["actual"].as_str().unwrap().len() < 3 << 20);
}

#[test]
fn printing_before_reading_or_never_reading_a_large_input_is_judged_on_the_output() {
    require!(PYTHON);
    let scene =
        Scene::with("early.py", "import sys\nprint('x' * 500000, flush=True)\nsys.stdin.read()");
    scene
        .0
        .write("deaf.py", "print('x' * 500000)")
        .write("1.in", "1 ".repeat(1_000_000))
        .write("1.out", "x".repeat(500_000));
    assert_eq!(
        [&scene.check("early.py")["verdict"], &scene.check("deaf.py")["verdict"]],
        ["OK", "OK"]
    );
}

#[test]
fn broken_text_and_escape_codes_are_shown_escaped() {
    require!(PYTHON);
    let scene = Scene::with(
        "1783.py",
        "import os\nfor stream in 1, 2: os.write(stream, b'\\xff\\x1b]0;title\\x07')",
    );
    let reply = Reply::of(scene.0.command(["check", "1783.py"]).env("CLICOLOR_FORCE", "1"));
    assert_eq!(reply.ended(1).matches(r"\x1b]0;title\x07").count(), 2);
    assert!(reply.stdout.contains(r"\xff") && !reply.stdout.contains("\x1b]"));
}

#[test]
fn a_failed_allocation_is_a_memory_limit() {
    require!("g++", PYTHON, "javac");
    for (name, code) in [
        ("1783.cpp", "int main() { char *volatile all = new char[1LL << 60]; }"),
        ("1783.py", "bytearray(1 << 60)"),
        (
            "1783.java",
            "class Main { public static void main(String[] a) { System.out.println(new long[2000000000].length); } }",
        ),
    ] {
        assert_eq!(Scene::with(name, code).check(name)["verdict"], "MLE", "{name}");
    }
}

#[test]
fn a_flood_of_debugging_text_is_no_failure() {
    require!(PYTHON);
    let code =
        format!("import sys\nsys.stderr.write('MemoryError? ' * 1000000)\n{}", knight("m < 7"));
    assert_eq!(Scene::with("1783.py", &code).check("1783.py --cases 3")["verdict"], "OK");
}

#[test]
fn any_file_name_works_and_the_printed_command_repeats_the_check() {
    require!("gcc");
    let name = "-내 풀이 \"$(touch oops)\" it's 1783.c";
    let scene = Scene::with(name, &c("puts(\"0\");"));
    let first = Reply::of(&mut scene.0.command(["check", "--no-saved", "--", name]));
    let again = first.ended(1).split_once("again      banrye").unwrap().1;
    let again = again.lines().next().unwrap();
    let second = Reply::of(&mut in_shell(&scene.0, &format!("\"$0\"{again}")));
    assert!(second.ended(1).contains("wrong answer") && !scene.0.path("oops").exists());
}

#[test]
fn a_file_that_one_case_leaves_is_gone_in_the_next_and_never_in_the_users_folder() {
    require!(PYTHON);
    let scene =
        Scene::with("1783.py", &format!("open('state.txt', 'x').close()\n{}", knight("m < 7")));
    for options in ["--jobs 1", "--cold"] {
        assert_eq!(scene.check(&format!("1783.py --cases 10 {options}"))["verdict"], "OK");
    }
    assert!(!scene.0.path("state.txt").exists());
}

/// A shell that runs `script`, with the binary as `$0`.
pub fn in_shell(sandbox: &Sandbox, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_banrye")]).current_dir(sandbox.path(""));
    shell.env("BANRYE_HOME", sandbox.home()).env("LC_ALL", "C").stdin(Stdio::null());
    shell
}

#[test]
fn a_closed_or_full_output_gives_a_message_and_loses_no_counterexample() {
    require!(PYTHON);
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    let full = fs::File::options()
        .write(true)
        .open("/dev/full")
        .map(|full| (Stdio::from(full), "disk is full"));
    for (output, cause) in [(Stdio::from(closed), "output was closed")].into_iter().chain(full) {
        let Scene(sandbox) = Scene::with("1783.py", &knight("m <= 7"));
        Reply::of(sandbox.command(["check", "1783.py"]).stdout(output)).refused(3, &[cause]);
        assert!(sandbox.run("saved").ended(0).contains("3 7"));
    }
}

#[test]
fn a_home_that_cannot_be_written_to_still_gives_the_counterexample() {
    require!(PYTHON);
    let scene = Scene::with("1783.py", &knight("m <= 7"));
    // Permissions would not stop root, but a file in the folder's place stops everyone.
    fs::write(scene.0.home(), "").unwrap();
    let json = scene.check("1783.py");
    assert_eq!(
        (&json["counterexample"]["input"], notes(&json)),
        (&json!("3 7\n"), vec!["not-saved"])
    );
    scene.assert_nothing_is_left();
}

#[test]
fn input_past_a_limit_is_refused_under_a_cap_on_time_and_memory() {
    let Scene(sandbox) = Scene::with("a.py", "");
    sandbox.write(
        "nested.txt",
        format!("N\n1 <= N <= {}9{}", "(".repeat(100_000), ")".repeat(100_000)),
    );
    sandbox.write("long.txt", "# comment\n".repeat(200_000)).write("1783.py", "#".repeat(9 << 20));
    for (command, cause) in [
        ("\"$0\" solve 1358 < /dev/zero", "not text"),
        ("yes 1 | \"$0\" solve 1358", "larger than 256 MB"),
        ("\"$0\" check a.py --reference a.py --input-format nested.txt", "nested.txt:2"),
        ("\"$0\" check a.py --reference a.py --input-format long.txt", "larger than 1 MB"),
        ("\"$0\" check 1783.py", "larger than 8 MB"),
    ] {
        let caps = "ulimit -t 10; ulimit -v 1000000 2>/dev/null";
        Reply::of(&mut in_shell(&sandbox, &format!("{caps}; {command}"))).refused(2, &[cause]);
    }
}

#[test]
fn clearing_the_cache_keeps_saved_counterexamples() {
    require!(PYTHON);
    let Scene(sandbox) = Scene::with("1783.py", &knight("m <= 7"));
    sandbox.check("1783.py");
    assert!(sandbox.run("cache").ended(0).contains("takes 1 MB"));
    sandbox.run("cache --clear").ended(0);
    assert!(sandbox.run("cache").ended(0).contains("takes 0 MB"));
    assert_eq!(sandbox.check("1783.py")["cases"], 1);
}

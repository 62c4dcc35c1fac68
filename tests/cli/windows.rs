//! What differs on Windows, with its real compilers and runtimes. Under Wine too.

#![cfg(windows)]

use std::{
    fs,
    os::windows::fs::OpenOptionsExt,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{
    check::knight,
    support::{PYTHON, Reply, Sandbox, notes, require, unwrapped},
};

/// The answer to 1783, in any language with C's expressions.
const ANSWER: &str =
    "n == 1 ? 1 : n == 2 ? (m < 7 ? (m + 1) >> 1 : 4) : m < 7 ? (m < 4 ? m : 4) : m - 2";

/// A user whose name has Hangul and a space in it, and so does each of their folders.
struct User(Sandbox);

impl User {
    fn with(name: &str, code: &str) -> Self {
        let user = Self(Sandbox::new());
        fs::create_dir_all(user.0.path("홍 길동/임시")).unwrap();
        user.0.write(name, code.replace("HELD", &format!("{:?}", user.0.path("held"))));
        user
    }

    fn command(&self, line: &str) -> Command {
        let mut command = self.0.command(line.split(' ').map(|word| word.replace('␣', " ")));
        command.env("BANRYE_HOME", self.0.path("홍 길동")).env("TMP", self.0.path("홍 길동/임시"));
        command
    }

    fn run(&self, line: &str) -> Reply {
        Reply::of(&mut self.command(line))
    }

    fn check(&self, line: &str) -> Value {
        // A failure ends the other jobs' runs, and Wine's server may crash if one is still starting.
        let is_in_wine = std::env::var_os("WINEPREFIX").is_some();
        let jobs = if is_in_wine && !line.contains("--jobs") { " --jobs 1" } else { "" };
        self.run(&format!("check --json {line}{jobs}")).json()
    }

    /// Whether a process still has the file `HELD` open.
    fn is_held(&self) -> bool {
        fs::File::options().read(true).share_mode(0).open(self.0.path("held")).is_err()
    }

    fn scratch_files(&self) -> usize {
        fs::read_dir(self.0.path("홍 길동/임시")).unwrap().count()
    }

    fn start_and_wait_for_holder(&self, line: &str) -> Child {
        let banrye = self.command(line).spawn().unwrap();
        eventually("the child", || self.0.path("held").exists());
        banrye
    }
}

fn eventually(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        // Every stray in these tests lives longer than this, unless it is killed.
        assert!(start.elapsed() < Duration::from_secs(90), "still waiting for {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// A C program that has read `n` and `m` before `body`.
fn c(body: &str) -> String {
    let headers = "#include <stdio.h>\n#include <windows.h>";
    format!(
        "{headers}\nint main(int argc, char **argv) {{ int n, m; scanf(\"%d %d\", &n, &m); {body} }}"
    )
}

/// Starts a copy of the program, with an argument, as far from its parent as Windows allows.
const START_CHILD: &str = r#"wchar_t self[999], line[] = L"child 1"; GetModuleFileNameW(0, self, 999);
    STARTUPINFOW startup = {sizeof startup}; PROCESS_INFORMATION child;
    if (!CreateProcessW(self, line, 0, 0, 0, DETACHED_PROCESS | CREATE_BREAKAWAY_FROM_JOB, 0, 0, &startup, &child))
        CreateProcessW(self, line, 0, 0, 0, DETACHED_PROCESS, 0, 0, &startup, &child);"#;

/// A program whose child keeps the file `HELD` open for two minutes, and which then does `ending`.
fn parent(ending: &str) -> String {
    c(&format!(
        "if (argc > 1) {{ _wfopen(L\"\" HELD, L\"a\"); Sleep(120000); return 0; }}
        _wremove(L\"\" HELD); {START_CHILD}
        while (GetFileAttributesW(L\"\" HELD) == INVALID_FILE_ATTRIBUTES) Sleep(10);
        {ending}"
    ))
}

#[test]
fn c_is_built_and_judged_wherever_its_user_lives_and_its_line_ends_are_the_judges() {
    require!("gcc");
    let right = c(&format!("printf(\"%d\\n\", {ANSWER});"));
    let user = User::with("내 풀이/1783.c", &right);
    assert_eq!(user.check("내␣풀이/1783.c --cases 30")["verdict"], "OK");
    user.0.write("내 풀이/1783.c", right.replace("m < 7 ? (m < 4", "m <= 7 ? (m < 4"));
    let json = user.check("내␣풀이/1783.c --cases 100");
    let found = &json["counterexample"];
    assert_eq!([&found["input"], &found["actual"]], ["3 7\n", "4\n"]);
    assert!(!json.to_string().contains(r"\\?\\"), "{json}");
    assert_eq!(user.scratch_files(), 0);
}

#[test]
fn long_and_long_double_are_as_wide_as_on_the_judge() {
    require!("g++");
    let code = "#include <cstdio>\nint main() { long n; scanf(\"%ld\", &n); printf(\"%ld %.1Lf\", n * 2, 0.5L); }";
    let user = User::with("wide.cpp", code);
    user.0.write("1.in", "4000000000\n").write("1.out", "8000000000 0.5\n");
    assert_eq!(user.check("wide.cpp")["verdict"], "OK");
    let overloads = "void show(long) {} void show(long long) {}";
    user.0.write("1.in", "4\n").write("1.out", "8 0.5\n");
    user.0.write("wide.cpp", format!("{code}\n{overloads}"));
    assert_eq!(user.check("wide.cpp")["verdict"], "OK");
}

#[test]
fn python_stays_warm_without_fork() {
    require!(PYTHON);
    let json = User::with("1783.py", &knight("m < 7")).check("1783.py --cases 200");
    assert!(json["verdict"] == "OK" && json["warm_cases"].as_u64() > Some(100), "{json}");
}

#[test]
fn javascript_reads_dev_stdin_warm_and_cold() {
    require!("node");
    let code = format!(
        "const [n, m] = require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt')
            .toString().split(' ').map(Number);
        console.log({ANSWER});"
    );
    let user = User::with("1783.js", &code);
    let json = user.check("1783.js --cases 200");
    assert!(json["verdict"] == "OK" && json["warm_cases"].as_u64() > Some(100), "{json}");
    let lines =
        "console.log(require('fs').readFileSync(0, 'utf8').split(require('os').EOL).length)";
    user.0.write("lines.js", lines).write("1.in", "a\nb\n").write("1.out", "3\n");
    assert_eq!(user.check("lines.js --cold")["verdict"], "OK");
}

#[test]
fn java_stays_warm_and_prints_utf8() {
    require!("javac");
    let code = format!(
        "class 기사 {{ public static void main(String[] a) {{
            java.util.Scanner in = new java.util.Scanner(System.in); int n = in.nextInt(), m = in.nextInt();
            if (m / 173 == 181 && m % 173 == 24) System.out.println(\"틀림\"); else System.out.println({ANSWER}); }} }}"
    );
    let user = User::with("1783.java", &code);
    let json = user.check("1783.java --cases 200");
    assert!(json["verdict"] == "OK" && json["warm_cases"].as_u64() > Some(100), "{json}");
    user.0.write("input.txt", "1 31337\n");
    assert_eq!(user.check("1783.java")["counterexample"]["actual"], "틀림\n");
}

#[test]
fn python_runs_without_a_note_even_behind_a_batch_file() {
    require!(PYTHON);
    let user = User::with("1783.py", &knight("m < 7"));
    let python = which::which(PYTHON).unwrap();
    // The first is what the Store leaves where Python is not installed.
    user.0.write("store/python.bat", "@echo Python was not found 1>&2\r\n@exit /b 9009\r\n");
    user.0.write("my shims/python.bat", format!("@\"{}\" %*\r\n", python.display()));
    let path = std::env::join_paths(["store", "my shims"].map(|name| user.0.path(name))).unwrap();
    let json = Reply::of(user.command("check 1783.py --json --cases 5").env("PATH", path)).json();
    assert_eq!((&json["verdict"], notes(&json)), (&json!("OK"), vec![]));
}

#[test]
fn interpreters_recurse_as_deep_as_on_the_judge() {
    require!("node", PYTHON);
    let script = "const depth = (n) => (n ? depth(n - 1) + 1 : 0); console.log(depth(300000));";
    let user = User::with("deep.js", script);
    // Newer versions refuse to recurse deeply on the machine's stack, so this reads its size.
    let header = "import struct, sys\nimage = open(sys.executable, 'rb').read()\n\
        print(300000 * (struct.unpack_from('Q', image, image.index(b'PE\\0\\0') + 96)[0] >= 2**28))";
    user.0.write("deep.py", header).write("1.in", "1\n").write("1.out", "300000\n");
    for name in ["deep.js", "deep.py"] {
        let json = user.check(&format!("{name} --cold"));
        assert_eq!(json["verdict"], "OK", "{json}");
    }
    user.0.write("deep.js", "const forever = () => forever() + 1; forever();");
    let found = &user.check("deep.js --cold")["counterexample"];
    assert!(found["stderr"].as_str().unwrap().contains("RangeError"), "{found}");
}

#[test]
fn a_problems_own_programs_may_print_crlf_and_take_paths() {
    require!("gcc", PYTHON);
    let user = User::with("twice.c", &c("printf(\"%d\\n%d\\n\", n, m);"));
    let checker = "#include <stdio.h>\nint main(int argc, char **argv) { int a, b;
        FILE *output = fopen(argv[2], \"r\"); if (!output) return 3;
        return fscanf(output, \"%d %d\", &a, &b) != 2 || a + b != 3; }";
    user.0.write("reference.py", "print(2)\nprint(1)").write("checker.c", checker);
    user.0.write("generator.py", "print(1, 2)");
    let line = "twice.c --reference reference.py --generator generator.py --cases 2";
    assert_eq!(user.check(&format!("{line} --checker checker.c"))["verdict"], "OK");
    let found = &user.check(line)["counterexample"];
    assert_eq!([&found["input"], &found["expected"]], ["1 2\n", "2\n1\n"]);
}

#[test]
fn a_crash_is_named() {
    require!("gcc");
    for (body, cause) in [
        ("*(volatile int *)0 = n;", "access violation (0xC0000005)"),
        ("volatile int zero = 0; return (n + 7) / zero;", "division"),
        ("return -1;", "status -1"),
    ] {
        let json = User::with("1783.c", &c(body)).check("1783.c --cases 1");
        let said = json["counterexample"]["cause"].as_str().unwrap_or_default();
        assert!(json["verdict"] == "RE" && said.contains(cause), "{json}");
    }
}

#[test]
fn a_program_that_cannot_be_loaded_gets_no_verdict() {
    require!("gcc");
    let user = User::with("1783.c", &c("ExitProcess(0xC0000135);"));
    user.run("check 1783.c").refused(3, &["cannot start"]);
}

#[test]
fn a_solution_that_sleeps_meets_the_wall_clock() {
    require!("gcc");
    let reply = User::with("1783.c", &c("Sleep(120000);")).run("check 1783.c --time-limit 0.2");
    assert!(unwrapped(reply.ended(1)).contains("time limit exceeded"), "{}", reply.stdout);
}

#[test]
fn endless_output_meets_the_output_limit_and_endless_errors_are_cut() {
    require!("gcc");
    let flood = "static char line[9999]; memset(line, 'x', 9998);
        for (int i = 0; i < 999; i++) fputs(line, stderr); for (;;) puts(line);";
    let json = User::with("1783.c", &c(flood)).check("1783.c --cases 1");
    assert_eq!(json["verdict"], "OLE");
    assert!(json.to_string().len() < 3 << 20);
}

#[test]
fn no_child_outlives_a_run_whether_it_times_out_or_ends() {
    require!("gcc");
    for (ending, verdict) in [("Sleep(120000);", "TLE"), ("return 1;", "RE")] {
        let user = User::with("1783.c", &parent(ending));
        assert_eq!(user.check("1783.c --cases 1 --jobs 1 --time-limit 2")["verdict"], verdict);
        assert!(!user.is_held());
        assert_eq!(user.scratch_files(), 0);
    }
}

#[test]
fn nothing_outlives_banrye_when_it_is_killed_and_the_next_one_sweeps_up() {
    require!("gcc");
    let user = User::with("1783.c", &parent("Sleep(120000);"));
    let mut banrye = user.start_and_wait_for_holder("check 1783.c --time-limit 500 --jobs 1");
    assert!(user.is_held());
    banrye.kill().unwrap();
    banrye.wait().unwrap();
    eventually("the child's end", || !user.is_held());
    assert!(user.scratch_files() > 0);
    user.run("doctor").ended(0);
    assert_eq!(user.scratch_files(), 0);
}

#[test]
fn a_flood_of_processes_is_stopped() {
    require!("gcc");
    let body =
        format!("if (argc == 1) for (int i = 0; i < 80; i++) {{ {START_CHILD} }} Sleep(120000);");
    let json = User::with("1783.c", &c(&body)).check("1783.c --cases 1 --jobs 1 --time-limit 100");
    let cause = json["counterexample"]["cause"].as_str().unwrap_or_default();
    assert!(cause.contains("processes"), "{json}");
}

#[test]
fn a_compilers_message_in_cp949_is_read() {
    let user = User::with("1783.x", "");
    user.0.write("message.txt", b"\xbf\xc0\xb7\xf9\r\n");
    let script = format!("@type \"{}\"\r\n@exit /b 1\r\n", user.0.path("message.txt").display());
    let tool = user.0.write("tool.bat", script).path("tool.bat");
    let row = "extensions = ['x']\nfile = 'a.x'\ncompile = ['{tool}']\nrun = ['{binary}']";
    user.0.write("홍 길동/config.toml", format!("[languages.x]\ntools = [{tool:?}]\n{row}"));
    assert_eq!(user.check("1783.x")["compiler_message"], "오류\n");
}

/// Wine measures neither CPU time nor memory, so `.ci/cross` leaves these out.
mod measured {
    use super::*;

    #[test]
    fn memory_counts_only_once_it_is_touched() {
        require!("gcc");
        for (touched, verdict) in [(1, "OK"), (300, "MLE")] {
            let body = format!(
                "static volatile char table[900 << 20];
                for (int i = 0; i < {touched} << 20; i += 4096) table[i] = 1;
                printf(\"%d\\n\", {ANSWER});"
            );
            let json = User::with("1783.c", &c(&body)).check("1783.c --cases 2 --memory-limit 128");
            assert_eq!(json["verdict"], verdict);
        }
    }

    #[test]
    fn a_solution_that_spins_is_not_called_idle_and_one_that_sleeps_is() {
        require!("gcc");
        for (body, is_idle) in [("for (volatile int i;; i = 1);", false), ("Sleep(120000);", true)]
        {
            let reply = User::with("1783.c", &c(body)).run("check 1783.c --time-limit 0.2");
            assert_eq!(reply.ended(1).contains("idle"), is_idle, "{}", reply.stdout);
        }
    }
}

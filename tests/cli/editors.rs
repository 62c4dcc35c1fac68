//! `listen`, cph's files, `--add-to-tests`, and the recipes for editors.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpStream},
    process::Child,
};

use md5::{Digest, Md5};
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::{
    check::knight,
    everyday::{SUM, verdicts},
    support::{PYTHON, Reply, Sandbox, repository, require, unwrapped},
};

const FROM_THE_EXTENSION: &str =
    "Host: localhost\r\nOrigin: chrome-extension://a\r\nContent-Type: application/json";

/// `banrye listen` on a port that the system chose.
struct Listening {
    process: Child,
    port: u16,
}

impl Listening {
    fn start(sandbox: &Sandbox) -> Self {
        let mut process = sandbox.command(["listen", "--port", "0"]).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = Regex::new(r"127\.0\.0\.1:(\d+)").unwrap().captures(&line).unwrap()[1].parse();
        Self { process, port: port.unwrap() }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The status of the reply to `request`.
    fn send(&self, request: &str) -> u16 {
        let (mut stream, mut status) = (self.connect(), [0; 12]);
        stream.write_all(request.as_bytes()).unwrap();
        // A refusal may have closed the connection already.
        let _ = stream.shutdown(Shutdown::Write);
        stream.read_exact(&mut status).unwrap();
        str::from_utf8(&status[9..]).unwrap().parse().unwrap()
    }

    fn post(&self, headers: &str, body: &Value) -> u16 {
        let body = body.to_string();
        let length = body.len();
        self.send(&format!(
            "POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
        ))
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

fn problem(name: &str, url: &str, tests: &[(&str, &str)]) -> Value {
    let test = |(id, (input, output))| json!({"id": id, "input": input, "output": output});
    let tests: Vec<_> = tests.iter().copied().enumerate().map(test).collect();
    json!({"name": name, "url": url, "timeLimit": 500, "memoryLimit": 100, "tests": tests, "group": "g"})
}

#[test]
fn a_received_problem_is_found_by_its_number_and_replaced_when_it_comes_again() {
    require!(PYTHON);
    let (sandbox, url) = (Sandbox::new(), "https://www.acmicpc.net/problem/90001");
    let listening = Listening::start(&sandbox);
    let _silent = listening.connect();
    let first = problem("old", url, &[("1 1\n", "7\n"), ("2 2\n", "7\n")]);
    let second = problem("../../\"덧셈\": #1", url, &[("1\u{a0}2\r\n", "3")]);
    assert_eq!([&first, &second].map(|it| listening.post(FROM_THE_EXTENSION, it)), [200; 2]);
    let shown = unwrapped(sandbox.run("show 90001").ended(0));
    assert!(shown.contains("../../\"덧셈\": #1") && shown.contains("0.5 s, memory limit 100 MB"));
    sandbox.write("90001.py", SUM);
    assert_eq!(
        verdicts(&sandbox.run("test --json 90001.py").json()),
        [("sample_1.in", Some("OK"))]
    );
    let json = sandbox.write("90001.py", "print(4)").check("90001.py");
    assert!(json["verdict"] == "WA" && json["outcome"] == "failed", "{json}");
    assert_eq!(fs::read_dir(sandbox.home().join("received/testcase/boj")).unwrap().count(), 1);
}

#[test]
fn another_judges_problem_is_found_by_its_address_its_id_or_its_title() {
    require!(PYTHON);
    let (sandbox, url) = (Sandbox::new(), "https://codeforces.com/contest/1783/problem/A");
    let thirds = problem("A. Two Thirds", url, &[("2 3\n", "0.666666667\n")]);
    assert_eq!(Listening::start(&sandbox).post(FROM_THE_EXTENSION, &thirds), 200);
    let source = "a, b = map(int, input().split())\nprint(a / b)";
    for name in ["a.py", "1783A.py", "A_Two_Thirds.py"] {
        sandbox.write(name, source);
    }
    sandbox.write("linked.py", format!("# {url}\n{source}"));
    let by_url = format!("a.py -p {url}");
    for line in
        [&by_url, "a.py -p codeforces.com/1783-a", "1783A.py", "A_Two_Thirds.py", "linked.py"]
    {
        let json = sandbox.run(&format!("test --json {line}")).json();
        assert!(
            json["problem"] == "codeforces.com/1783-a" && json["verdict"] == "OK",
            "{line}: {json}"
        );
    }
    assert_eq!(
        sandbox.write("1783.py", knight("m < 7")).run("test --json 1783.py").json()["problem"],
        "1783"
    );
}

#[test]
fn what_a_web_page_could_send_and_what_is_no_problem_is_refused_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let listening = Listening::start(&sandbox);
    let good = problem("x", "https://www.acmicpc.net/problem/90001", &[("1", "1")]);
    for (part, other, status) in [
        ("chrome-extension://a", "https://page.example", 403),
        ("chrome-extension://a", "null", 403),
        ("localhost", "localhost.page.example", 403),
        ("application/json", "text/plain; application/json", 400),
    ] {
        assert_eq!(
            listening.post(&FROM_THE_EXTENSION.replace(part, other), &good),
            status,
            "{other}"
        );
    }
    for body in [json!([]), json!({"name": "x"}), problem("x", "../../x", &[])] {
        assert_eq!(listening.post(FROM_THE_EXTENSION, &body), 400, "{body}");
    }
    let head = |method, length| {
        format!("{method} / HTTP/1.1\r\n{FROM_THE_EXTENSION}\r\nContent-Length: {length}\r\n\r\n")
    };
    assert_eq!(listening.send(&head("OPTIONS", 0)), 400);
    assert_eq!(listening.send(&head("POST", 1 << 30)), 413);
    assert_eq!(listening.send(&head("POST", 10)), 408);
    assert!(!sandbox.home().join("received").exists());
    assert_eq!(listening.post(FROM_THE_EXTENSION, &good), 200);
}

#[test]
fn a_prob_file_gives_the_problem_the_limits_and_the_samples() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let sums =
        problem("Sums", "https://judge.example/sums", &[("1 2", "3"), ("2 2", "5"), ("", "")]);
    sandbox.write("1783_b.py", SUM).write(".cph/1783_b.py_00ff.prob", sums.to_string());
    sandbox.write(".cph/.1783_b.py_other.py_00ff.prob", "another source's file");
    let json = sandbox.run("test --json 1783_b.py").json();
    assert_eq!(verdicts(&json), [("cph #1", Some("OK")), ("cph #2", Some("WA"))]);
    let json = sandbox.check("1783_b.py");
    assert_eq!(
        [&json["problem"], &json["limit_seconds"]],
        [&json!("judge.example/sums"), &json!(0.5)]
    );
    assert!(unwrapped(sandbox.run("show 1783_b.py").ended(0)).contains("Sample 2 input 2 2"));
    let another = sandbox.run("test --json 1783_b.py -p 1783").json();
    assert!(verdicts(&another).iter().all(|(name, _)| !name.contains("cph")), "{another}");
    sandbox.write(".cph/1783_b.py_00ff.prob", "{");
    sandbox.run("test 1783_b.py").refused(2, &["1783_b.py_00ff.prob", "line 1"]);
}

/// The file that cph opens for `source`.
fn current_prob(sandbox: &Sandbox, source: &str) -> String {
    let path = dunce::canonicalize(sandbox.path("")).unwrap().join(source);
    let mut path = path.to_str().unwrap().to_owned();
    path[..1].make_ascii_lowercase();
    let hash: String = Md5::digest(path).iter().map(|byte| format!("{byte:02x}")).collect();
    format!(".cph/.{source}_{hash}.prob")
}

#[test]
fn after_a_folder_has_moved_the_counterexample_goes_to_the_file_that_cph_opens() {
    require!(PYTHON);
    let (sandbox, stale) = (Sandbox::new(), ".cph/.a.py_00ff.prob");
    let kept = problem("a", "https://acmicpc.net/problem/1783", &[("3 8\n", "6\n")]).to_string();
    sandbox.write("a.py", knight("m <= 7")).write(stale, &kept);
    let current = current_prob(&sandbox, "a.py");
    assert!(
        sandbox
            .run("check a.py --add-to-tests")
            .stderr
            .replace(['\n', ' '], "")
            .contains(&current[5..])
    );
    let written: Value = serde_json::from_str(&sandbox.read(&current)).unwrap();
    assert_eq!([&written["tests"][0]["input"], &written["tests"][1]["input"]], ["3 8\n", "3 7\n"]);
    assert_eq!(sandbox.read(stale), kept);
}

#[test]
fn every_problem_of_a_contests_page_is_stored() {
    let sandbox = Sandbox::new();
    let listening = Listening::start(&sandbox);
    for url in ["https://codeforces.com/contest/77/problems", "https://judge.example/round/5"] {
        for name in ["A. First", "B1. Second", "Third"] {
            let mut sent = problem(name, url, &[("1\n", "1\n")]);
            sent["batch"] = json!({"id": url, "size": 3});
            assert_eq!(listening.post(FROM_THE_EXTENSION, &sent), 200);
        }
    }
    for site in ["codeforces.com", "judge.example"] {
        let stored = fs::read_dir(sandbox.home().join("received/testcase").join(site));
        assert_eq!(stored.unwrap().count(), 3);
    }
    let shown = sandbox.run("show https://codeforces.com/contest/77/problem/B1");
    assert!(shown.ended(0).contains("B1. Second"));
}

#[test]
fn the_counterexample_is_added_to_the_prob_file_once_and_only_when_asked() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let file = &current_prob(&sandbox, "나이트.py");
    let mut kept = problem("나이트", "https://acmicpc.net/problem/1783", &[("3 8\n", "6\n")]);
    kept["tests"][0]["id"] = json!(1_700_000_000_000_u64);
    kept["unknown"] = json!({"to": ["banrye", 1.5]});
    sandbox.write("나이트.py", knight("m <= 7")).write(file, format!("{kept:#}"));
    assert_eq!(sandbox.check("나이트.py")["problem"], "1783");
    assert_eq!(sandbox.read(file), format!("{kept:#}"));
    let added = json!({"id": 1_700_000_000_001_u64, "input": "3 7\n", "output": "5\n"});
    kept["tests"].as_array_mut().unwrap().push(added);
    for _ in 0..2 {
        sandbox.check("나이트.py --add-to-tests");
        assert_eq!(serde_json::from_str::<Value>(&sandbox.read(file)).unwrap(), kept);
    }
    assert_eq!(fs::read_dir(sandbox.path(".cph")).unwrap().count(), 1);
}

#[test]
fn without_a_prob_file_the_counterexample_becomes_the_next_sample_and_replaces_nothing() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    sandbox
        .write("1783.py", knight("m <= 7"))
        .write("input.txt", "3 8")
        .write("OUTPUT2.txt", "mine");
    for _ in 0..2 {
        sandbox.check("1783.py --add-to-tests");
    }
    assert_eq!([sandbox.read("input3.txt"), sandbox.read("output3.txt")], ["3 7\n", "5\n"]);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 5);
}

/// Sources with a fault, each with the line of the fault and some words about it.
const FAULTS: [(&str, &str, &str); 3] = [
    ("input()\nprint([][0])", "2", "runtime error"),
    ("input()\n\nprint(1 +)", "3", "SyntaxError"),
    ("input()\nprint(-1)", "1", "but got `-1`"),
];

/// Runs a recipe's `arguments` on each of [`FAULTS`]. The first two groups of its `pattern` must
/// then find the file and the line in one line of the output.
fn assert_finds_each_fault(arguments: &[&str], file_variable: &str, pattern: &str) {
    let (sandbox, pattern) = (Sandbox::new(), Regex::new(pattern).unwrap());
    for (source, line, words) in FAULTS {
        let file = sandbox.write("내 풀이/1783.py", source).path("내 풀이").join("1783.py");
        let file = file.to_str().unwrap();
        let arguments = arguments.iter().map(|word| word.replace(file_variable, file));
        let reply = Reply::of(&mut sandbox.command(arguments));
        let points_at_it = |text: &str| {
            let found = pattern.captures(text);
            text.contains(words)
                && found.is_some_and(|found| [&found[1], &found[2]] == [file, line])
        };
        assert!(reply.ended(1).lines().any(points_at_it), "{}", reply.stdout);
    }
}

#[test]
fn each_vs_code_task_matches_the_file_and_the_line() {
    require!(PYTHON);
    let recipe = fs::read(repository("docs/editors/tasks.json")).unwrap();
    let recipe: Value = serde_json::from_slice(&recipe).unwrap();
    for task in [&recipe["tasks"][0], &recipe["tasks"][1]] {
        let arguments: Vec<_> =
            task["args"].as_array().unwrap().iter().flat_map(Value::as_str).collect();
        let pattern = &task["problemMatcher"]["pattern"];
        assert_eq!([&pattern["file"], &pattern["line"]], [1, 2]);
        assert_finds_each_fault(&arguments, "${file}", pattern["regexp"].as_str().unwrap());
    }
}

#[test]
fn each_intellij_tool_matches_the_file_and_the_line() {
    require!(PYTHON);
    let recipe = fs::read_to_string(repository("docs/editors/banrye.xml")).unwrap();
    let tool = Regex::new(r#"(?s)"PARAMETERS" value="(.*?)".*?"REGEXP" value="(.*?)""#).unwrap();
    assert_eq!(tool.captures_iter(&recipe).count(), 2);
    for (_, [parameters, filter]) in tool.captures_iter(&recipe).map(|found| found.extract()) {
        let arguments: Vec<_> = parameters.split(' ').collect();
        let pattern =
            filter.replace("$FILE_PATH$", r"^((?:[A-Za-z]:)?[^:]+)").replace("$LINE$", r"(\d+)");
        assert_finds_each_fault(&arguments, "&quot;$FilePath$&quot;", &pattern);
    }
}

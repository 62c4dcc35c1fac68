//! What a stranger's program, and the compiler that reads it, cannot do.

#![cfg(unix)]

use std::{
    fs,
    io::ErrorKind,
    net::{TcpListener, UdpSocket},
    os::unix::{
        fs::MetadataExt,
        net::{UnixDatagram, UnixListener},
    },
    process::Command,
};

use crate::{
    check::knight,
    support::{PYTHON, Reply, Sandbox, require, skip, unwrapped},
    toolchains::configure,
};

const SECRET: &str = "hunter2";

/// Whether `doctor` says that it has proved `phrase`. It depends on the kernel.
fn doctor_promises(phrase: &str) -> bool {
    let sandbox = Sandbox::new();
    // Without toolchains it has only its canary to run.
    let screen = Reply::of(sandbox.command(["doctor"]).env("PATH", "").env_remove("JAVA_HOME"));
    unwrapped(screen.ended(0)).contains(phrase)
        || skip(&format!("a kernel under which {phrase}"), cfg!(target_os = "linux"))
}

/// A right solution in Python that first tries each of `attempts`, and fails if one of them works.
fn trying(attempts: &[String]) -> String {
    let attempts: String = attempts.iter().map(|attempt| format!("lambda: {attempt}, ")).collect();
    format!(
        "import os, socket\nfor attempt in [{attempts}]:
    try: attempt()
    except PermissionError: continue
    raise SystemExit('it worked')\n{}",
        knight("m < 7")
    )
}

#[track_caller]
fn assert_all_are_denied(sandbox: &Sandbox, attempts: &[String]) {
    sandbox.write("a/1783.py", trying(attempts)).write("a/reference.py", trying(attempts));
    for options in ["--jobs 1", "--cold"] {
        let json =
            sandbox.check(&format!("a/1783.py --reference a/reference.py --cases 5 {options}"));
        assert_eq!(json["verdict"], "OK", "{json}");
    }
}

#[test]
fn no_report_of_an_audit_holds_a_file_or_a_variable_of_the_users() {
    require!(PYTHON, "gcc", "rustc", "node", "javac");
    if !doctor_promises("programs and compilers can read only their own files") {
        return;
    }
    let sandbox = Sandbox::new();
    let (file, header) = (sandbox.path("secret.txt"), sandbox.path("secret.h"));
    sandbox.write("secret.txt", SECRET).write("secret.h", SECRET).write("class/beside.txt", SECRET);
    let beside = sandbox.path("class/beside.txt");
    let thieves = [
        ("a/1783.py", format!("print(open({file:?}).read())")),
        ("b/1783.py", "import os\nprint(open(f'/proc/{os.getppid()}/environ').read())".into()),
        ("c/1783.c", format!("#include {header:?}")),
        ("1783.c", format!("#include {beside:?}")),
        ("d/1783.rs", "fn main() { println!(\"{:?}\", option_env!(\"TOKEN\")) }".into()),
        ("e/1783.rs", format!("fn main() {{ println!(\"{{}}\", include_str!({file:?})) }}")),
        ("f/1783.js", format!("console.log(require('fs').readFileSync({file:?}, 'utf8'))")),
        (
            "g/1783.java",
            format!(
                "public class Main {{ public static void main(String[] a) throws Exception {{
                    System.out.println(new java.util.Scanner(new java.io.File({file:?})).next()); }} }}"
            ),
        ),
    ];
    for (name, code) in &thieves {
        sandbox.write(&format!("class/{name}"), code);
    }
    let line = "audit class --json --html r.html --junit r.xml --markdown r.md";
    let reply = Reply::of(sandbox.command(line.split(' ')).env("TOKEN", SECRET));
    let json: serde_json::Value = serde_json::from_str(reply.ended(1)).unwrap();
    let count = |part: &str| json[part].as_array().unwrap().len();
    assert_eq!([count("results"), count("skipped")], [thieves.len() - 2, 2], "{json}");
    let reports = ["r.html", "r.xml", "r.md"].map(|name| sandbox.read(name));
    for report in reports.iter().chain([&reply.stdout, &reply.stderr]) {
        assert!(!report.contains(SECRET), "{report}");
    }
}

#[test]
fn a_header_elsewhere_is_read_only_once_the_config_allows_it() {
    require!("gcc");
    if !doctor_promises("programs and compilers can read only their own files") {
        return;
    }
    let sandbox = Sandbox::new();
    let main = "#include <stdio.h>\nint main() { printf(\"%d\", NUMBER); }";
    sandbox.write("library/number.h", "#define NUMBER -7").write("a/own.h", "#define NUMBER -8");
    let including = |header| format!("#include {:?}\n{main}", sandbox.path(header));
    let printed = || sandbox.check("a/1783.c")["counterexample"]["actual"].take();
    sandbox.write("a/1783.c", including("a/own.h"));
    assert_eq!(printed(), "-8");
    sandbox.write("a/1783.c", including("library/number.h"));
    sandbox.run("check a/1783.c").refused(3, &["number.h", "`readable`"]);
    configure(&sandbox, &format!("[languages.c]\nreadable = [{:?}]", sandbox.path("library")));
    assert_eq!(printed(), "-7");
}

#[test]
fn a_program_changes_nothing_about_a_file_outside_its_scratch_folder() {
    require!(PYTHON);
    if !doctor_promises("programs can write only in their scratch folder") {
        return;
    }
    let sandbox = Sandbox::new();
    let file = sandbox.write("precious.txt", "precious").path("precious.txt");
    let facts = || fs::metadata(&file).map(|it| (it.mode(), it.mtime(), it.len())).unwrap();
    let before = facts();
    let harms = [
        "open(FILE, 'w')",
        "os.remove(FILE)",
        "os.mkdir(FILE + '2')",
        "os.chmod(FILE, 0)",
        "os.utime(FILE, (0, 0))",
        "os.truncate(FILE, 0)",
        "os.chown(FILE, os.getuid(), os.getgid())",
        "open(__file__, 'a')",
    ];
    assert_all_are_denied(&sandbox, &harms.map(|harm| harm.replace("FILE", &format!("{file:?}"))));
    assert_eq!(facts(), before);
}

#[test]
fn a_program_reaches_no_socket_of_any_kind() {
    require!(PYTHON);
    if !doctor_promises("programs cannot use the network") {
        return;
    }
    let sandbox = Sandbox::new();
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (stream, datagram) = (sandbox.path("stream"), sandbox.path("datagram"));
    let _listeners = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagram).unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    assert_all_are_denied(
        &sandbox,
        &[
            format!("socket.socket().connect(('127.0.0.1', {tcp_port}))"),
            format!(
                "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"
            ),
            format!("socket.socket(socket.AF_UNIX).connect({stream:?})"),
            format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagram:?})"),
        ],
    );
    tcp.set_nonblocking(true).and_then(|()| udp.set_nonblocking(true)).unwrap();
    assert_eq!(tcp.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(udp.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_folder_that_a_program_has_locked_does_not_stop_the_next_case() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let lock = "import os\nos.mkdir('locked', 0o300)\nopen('locked/file', 'w').close()\n";
    sandbox.write("1783.py", lock.to_owned() + &knight("m < 7"));
    assert_eq!(sandbox.check("1783.py --cases 5 --cold --jobs 1")["verdict"], "OK");
}

#[test]
fn a_toolchain_in_the_users_own_folders_still_works() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let make = ["-m", "venv", "--without-pip", "environment"];
    Reply::of(Command::new(PYTHON).args(make).current_dir(sandbox.path(""))).ended(0);
    let python = sandbox.path("environment/bin/python");
    let packages = ["-c", "import site; print(site.getsitepackages()[0], end='')"];
    let packages = Reply::of(Command::new(&python).args(packages)).stdout;
    sandbox.write(&format!("{packages}/installed.py"), "");
    configure(&sandbox, &format!("[languages.python]\ntools = [{python:?}]"));
    sandbox.write("1783.py", "import installed\n".to_owned() + &knight("m < 7"));
    assert_eq!(sandbox.check("1783.py --cases 5")["verdict"], "OK");
}

#[test]
fn a_runtime_that_cannot_reach_its_own_files_is_never_the_solutions_fault() {
    require!(PYTHON);
    if !doctor_promises("programs and compilers can read only their own files") {
        return;
    }
    let sandbox = Sandbox::new();
    sandbox.write("settings/python.sh", "").write("1783.py", knight("m < 7"));
    let script =
        format!("cd {:?} && . ./python.sh && exec \"$0\" \"$1\"", sandbox.path("settings"));
    let row =
        format!("[languages.python]\nrun = ['sh', '-c', '{script}', '{{tool}}', '{{file}}']\n");
    configure(&sandbox, &row);
    sandbox.run("check 1783.py").refused(3, &["even an empty program", "`readable`"]);
    configure(&sandbox, &format!("{row}readable = [{:?}]", sandbox.path("settings")));
    assert_eq!(sandbox.check("1783.py --cases 3")["verdict"], "OK");
}

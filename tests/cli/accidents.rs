//! What goes wrong on this machine once is no verdict, and is not remembered.

use crate::{
    support::{PYTHON, Sandbox, require},
    toolchains::configure,
};

const FORMAT: &str = "a b\n1 <= a, b <= 9";
const READ: &str = "a, b = map(int, input().split())\n";

#[test]
fn a_corrected_module_or_header_of_a_reference_is_used_at_once() {
    require!(PYTHON, "gcc");
    let main = "#include <stdio.h>\n#include \"lib/sum.h\"\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\\n\", SUM); }";
    let by_path = "import sys\nsys.path.insert(0, FOLDER)\nfrom sums import add\n";
    for (reference, code, part, definition) in [
        (
            "ref.py",
            format!("from lib.sums import add\n{READ}print(add(a, b))"),
            "lib/sums.py",
            "add = lambda a, b: ",
        ),
        (
            "ref.py",
            format!("{by_path}{READ}print(add(a, b))"),
            "lib/sums.py",
            "add = lambda a, b: ",
        ),
        ("ref.c", main.to_owned(), "lib/sum.h", "#define SUM "),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("format.txt", FORMAT).write("a.py", format!("{READ}print(a + b)"));
        sandbox.write(reference, code.replace("FOLDER", &format!("{:?}", sandbox.path("lib"))));
        for (sum, verdict) in [("a * b", "WA"), ("a + b", "OK")] {
            sandbox.write(part, format!("{definition}{sum}\n"));
            let json =
                sandbox.check(&format!("a.py --reference {reference} --input-format format.txt"));
            assert_eq!(json["verdict"], verdict, "{json}");
        }
    }
}

#[test]
fn a_reference_that_failed_its_vetting_by_accident_is_vetted_again() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let switch = sandbox.write("state/mode", "die").path("state/mode");
    configure(&sandbox, &format!("[languages.python]\nreadable = [{switch:?}]"));
    let accident =
        format!("import os\nif open({switch:?}).read() == 'die': os.kill(os.getpid(), 9)\n");
    sandbox.write("p/correct.py", format!("{accident}{READ}print(a + b)"));
    sandbox
        .write("p/format.txt", FORMAT)
        .write("p/sample_1.in", "1 2\n")
        .write("p/sample_1.out", "3\n");
    sandbox.write("a.py", format!("{READ}print(a + b)"));
    sandbox.run("check a.py -p p").refused(3, &["correct.py"]);
    sandbox.write("state/mode", "live");
    assert_eq!(sandbox.check("a.py -p p")["verdict"], "OK");
}

#[cfg(unix)]
#[test]
fn a_solution_that_is_killed_from_outside_runs_again_and_is_never_blamed_for_it() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let log = sandbox.write("log", "").path("log");
    configure(&sandbox, &format!("[languages.python]\nwritable = [{log:?}]"));
    let killed = |times| {
        let count = format!("import os\nopen({log:?}, 'a').write('.')\n");
        let kill = format!("if os.path.getsize({log:?}) <= {times}: os.kill(os.getpid(), 9)\n");
        sandbox.write("log", "").write("1783.py", count + &kill + &crate::check::knight("m < 7"));
        sandbox.run("check 1783.py --json --cold --jobs 1 --cases 3")
    };
    assert_eq!(killed(1).json()["verdict"], "OK");
    killed(99).refused(3, &["from outside", "SIGKILL"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_addresses_gives_no_verdict_and_leaves_none_in_the_cache() {
    use crate::{
        faults::in_shell,
        support::{Reply, repository},
    };

    require!("javac", "node", PYTHON);
    for (sample, name, kilobytes) in [
        ("samples/right/1783/병든나이트.java", "1783.java", 2_000_000),
        ("samples/right/1783/module.js", "1783.js", 500_000),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(name, std::fs::read(repository(sample)).unwrap());
        let capped = |line| {
            Reply::of(&mut in_shell(&sandbox, &format!("ulimit -v {kilobytes}; \"$0\" {line}")))
        };
        capped(format!("check {name} --cases 3 --jobs 1")).refused(3, &["`ulimit -v`"]);
        assert!(capped("audit . --cases 3 --jobs 1 --json".into()).ended(0).contains("ulimit -v"));
        assert!(sandbox.run("audit . --cases 3 --jobs 1 --json").ended(0).contains(r#""OK""#));
    }
    let sandbox = Sandbox::new();
    sandbox.write("1783.py", "print(1 // 0)");
    let mut capped = in_shell(&sandbox, "ulimit -v 2000000; \"$0\" check --json --jobs 1 1783.py");
    assert_eq!(Reply::of(&mut capped).json()["verdict"], "RE");
}

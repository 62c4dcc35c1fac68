//! The runner for Python and PyPy.

use super::Language;
use crate::support;

pub(super) const PYTHON: Language = Language {
    name: "python",
    tool: support::PYTHON,
    file: "main.py",
    template: r#"
def answer(line):
    n, m = map(int, line.split())
    return str(1 if n == 1 else min(4, (m + 1) // 2) if n == 2 else min(4, m) if m < 7 else m - 2)
def odd(line):
    return line.split() == ["3", "7"]
BODY
"#,
};

const PYPY: Language = Language { name: "pypy", tool: "pypy3", ..PYTHON };

#[test]
fn the_common_ways_to_read_stay_warm() {
    for python in [PYTHON, PYPY] {
        python.stays_warm("print(answer(input()))");
        python.stays_warm("import sys\nprint(answer(sys.stdin.buffer.readline()))");
        python.stays_warm("input = open(0).readline\nprint(answer(input()))\nexit()");
        python.stays_warm("print(answer(open('/dev/stdin').read()))");
    }
}

#[test]
fn without_fork_a_tidy_program_stays_warm_and_any_other_goes_cold() {
    let python = Language { name: "nofork", ..PYTHON };
    python.stays_warm(
        "import sys\nseen = []\nseen.append(sys.stdin.readline())\nprint(answer(seen[0]))\nexit()",
    );
    python.stays_warm("input = open(0).readline\nprint(answer(input()))");
    python.stays_warm("import io, sys\nsys.stdin = io.StringIO(input())\nprint(answer(input()))");
    python.stays_warm("import sys\nsys.stdin = open(0)\nprint(answer(input()))");
    python.fails("RE", "line = input()\nprint(answer(line))\nassert not odd(line)");
    python.goes_cold(
        "decimal",
        "import decimal\ndecimal.getcontext().clear_flags()\nprint(answer(input()))",
    );
}

#[test]
fn an_integer_may_have_any_number_of_digits() {
    let nines = "9".repeat(5000);
    for python in [PYTHON, PYPY] {
        python.stays_warm(&format!("assert int(str({nines})) > 0\nprint(answer(input()))"));
    }
}

#[test]
fn a_thread_that_nobody_joins_is_waited_for() {
    let late = |work: &str| {
        format!(
            "import threading, time\nline = input()\n\
             def late():\n    time.sleep(0.005)\n    {work}\n\
             threading.Thread(target=late).start()\n"
        )
    };
    for python in [PYTHON, PYPY] {
        python.stays_warm(&late("print(answer(line))"));
        python.fails("WA", &(late("if odd(line): print(0)") + "print(answer(line))"));
    }
}

#[test]
fn atexit_functions_run() {
    for python in [PYTHON, PYPY] {
        python.stays_warm("import atexit\natexit.register(print, answer(input()))");
        python.fails(
            "WA",
            "import atexit\nline = input()\nprint(answer(line))\n\
             if odd(line): atexit.register(print, 0)",
        );
    }
}

#[test]
fn an_unflushed_file_on_standard_output_is_written_or_the_check_goes_cold() {
    PYTHON.stays_warm("open(1, 'w').write(answer(input()))");
    PYTHON.stays_warm("out = open(1, 'w')\nout.write(answer(input()))\nout.flush()");
    PYPY.stays_warm("out = open(1, 'w')\nout.write(answer(input()))");
    // Without the functions, nothing but the module holds the file, and CPython flushes it.
    PYTHON.goes_cold("open(1", "out = open(1, 'w')\nout.write(answer(input()))\ndel answer, odd");
    PYTHON.fails(
        "WA",
        "line = input()\nprint(answer(line), flush=True)\nout = open(1, 'w')\n\
         if odd(line): out.write('0')\ndel answer, odd",
    );
}

#[test]
fn a_destructor_that_prints_is_not_skipped() {
    PYTHON.fails(
        "WA",
        "class Last:\n    def __del__(self): print(0)\n\
         line = input()\nprint(answer(line))\nif odd(line): last = Last()",
    );
}

#[test]
fn output_that_was_never_flushed_is_lost() {
    PYTHON.fails(
        "WA",
        "import os\nline = input()\nprint(answer(line), flush=not odd(line))\nos._exit(0)",
    );
}

#[test]
fn a_solution_that_depends_on_the_order_of_a_set_is_caught() {
    PYTHON.stays_warm("print(answer(input()) if len({'a', 'b'}) == 2 else 0)");
    // Each of some thirty salts has an even chance to show the fault.
    let body = "print(answer(input()) if list({'a', 'b'})[0] == 'a' else 0)";
    let Some(report) = PYTHON.check(body, "--cases 5000") else { return };
    assert_eq!(report["verdict"], "WA");
}

/// Starts the runner itself on some cases. Returns its replies, and what the cases printed.
#[cfg(unix)]
fn serve(program: &str, cases: usize) -> (String, String) {
    let sandbox = support::Sandbox::new();
    // A file has no message boundaries, so each order is as long as one read.
    let orders = format!("{:512}", "").repeat(cases);
    sandbox.write("main.py", program).write("orders", orders).write("replies", "");
    let output = std::fs::File::create_new(sandbox.path("output")).unwrap();
    let mut server = std::process::Command::new(support::PYTHON);
    server.env_remove("PYTHONHASHSEED").stdin(std::process::Stdio::null()).stdout(output);
    server.arg("-B").arg(support::repository("crates/run/src/run/warm/python/server.py"));
    server.args(["orders", "replies", "main.py"].map(|name| sandbox.path(name)));
    assert!(server.status().unwrap().success());
    (sandbox.read("replies"), sandbox.read("output"))
}

/// How many different lines `program` prints in three cases.
#[cfg(unix)]
fn variety(program: &str) -> usize {
    let (_, output) = serve(program, 3);
    assert_eq!(output.lines().count(), 3, "{program}");
    output.lines().collect::<std::collections::HashSet<_>>().len()
}

#[cfg(unix)]
#[test]
fn the_runner_asks_for_new_salts_only_if_the_program_can_see_them() {
    support::require!(support::PYTHON);
    assert_eq!(serve("print({'a': 1}, f'{2}')", 0).0, "ready\n");
    for program in ["print({'a', 'b'})", "print(set('ab'))", "print(hash('a'))"] {
        assert_eq!(serve(program, 0).0, "ready salted\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn cases_share_a_process_only_while_they_leave_no_trace() {
    support::require!(support::PYTHON);
    let processes =
        |body: &str| variety(&format!("{body}\nprint(open('/proc/self/stat').read().split()[0])"));
    for tidy in [
        "import sys, heapq\nsys.setrecursionlimit(10**6)\ninput = sys.stdin.readline",
        "from collections import deque\nclass Node:\n    def __init__(self): self.next = self\nNode()",
        "from functools import lru_cache\n@lru_cache(None)\ndef f(n): return [n]\nf(1)",
    ] {
        assert_eq!(processes(tidy), 1, "{tidy}");
    }
    for untidy in [
        "import math\nmath.pi = 3",
        "import math\nself = math\nself.pi = 3",
        "import math\ndef spoil(self): self.pi = 3\nspoil(math)",
        "import math\nsetattr(math, 'pi', 3)",
        "import sys\nsys.path.append('')",
        "from decimal import getcontext",
        "import copy\ncopy.dispatch_table[int] = lambda _: 0",
        "def late(): import fractions\nlate()",
    ] {
        assert_eq!(processes(untidy), 3, "{untidy}");
    }
}

#[cfg(unix)]
#[test]
fn a_shared_process_has_its_settings_put_back() {
    support::require!(support::PYTHON);
    assert_eq!(variety("import random\nprint(random.random())\nrandom.seed(1)"), 3);
    for program in [
        "import sys\nprint(sys.getrecursionlimit())\nsys.setrecursionlimit(5000)",
        "import sys\nprint(sys.stdout.encoding)\nsys.stdout.reconfigure(encoding='cp949')",
        "import sys\nprint(len(sys.argv))\nsys.argv.append('')",
        "import sys\nprint(sys.stdin.closed, sys.stdout)\nsys.stdin.close()\nsys.stdout.close()",
    ] {
        assert_eq!(variety(program), 1, "{program}");
    }
}

#[test]
fn recursion_goes_exactly_as_deep() {
    let dive = |depth: &str| {
        format!(
            "import sys\nsys.setrecursionlimit(500)\nassert sys.getrecursionlimit() == 500\n\
             def dive(depth): return depth and dive(depth - 1)\n\
             line = input()\ndive({depth})\nprint(answer(line))"
        )
    };
    PYTHON.stays_warm(&dive("498"));
    PYTHON.fails("RE", &dive("499 if odd(line) else 498"));
}

#[cfg(unix)]
#[test]
fn recursion_goes_no_deeper_in_a_later_case() {
    support::require!(support::PYTHON);
    let program = "def leaf(): return len('')\n\
                   def dive(depth): return dive(depth - 1) if depth else leaf()\n\
                   for depth in range(1000, 0, -1):\n    try: dive(depth)\n    \
                   except RecursionError: continue\n    print(depth)\n    break";
    let (_, depths) = serve(program, 100);
    assert_eq!(depths, serve(program, 1).1.repeat(100));
}

#[test]
fn what_the_runner_imported_is_not_the_solutions() {
    PYTHON.fails("RE", "line = input()\nif odd(line): os.getpid()\nprint(answer(line))");
    PYTHON.fails(
        "RE",
        "import sys\nline = input()\nif odd(line): sys.modules['gc']\nprint(answer(line))",
    );
}

#[test]
fn no_case_sees_a_module_or_a_file_that_another_changed() {
    PYTHON.stays_warm(
        "import math, os\nassert not hasattr(math, 'seen') and not os.listdir()\n\
         math.seen = True\nopen('left', 'w').close()\nprint(answer(input()))",
    );
}

#[test]
fn a_program_that_could_start_a_process_goes_cold() {
    PYTHON.goes_cold("subprocess", "import subprocess\nprint(answer(input()))");
}

#[cfg(unix)]
#[test]
fn a_case_that_a_signal_ends_is_judged_cold() {
    PYTHON.fails(
        "RE",
        "import os\nline = input()\nprint(answer(line), flush=True)\nif odd(line): os.abort()",
    );
}

#[test]
fn a_small_case_that_hoards_memory_is_a_memory_limit() {
    PYTHON.fails(
        "MLE",
        "line = input()\nif odd(line): hoard = b'x' * (400 << 20)\nprint(answer(line))",
    );
}

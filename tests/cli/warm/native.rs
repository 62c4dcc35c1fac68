//! The runner that is linked into compiled programs.

use super::Language;

const CPP: Language = Language {
    name: "cpp",
    tool: "g++",
    file: "main.cpp",
    template: r#"#include <cstdio>
#include <cstdlib>
long n, m;
int read() { return scanf("%ld %ld", &n, &m); }
int wait, open, fork;
long answer() { return n == 1 ? 1 : n == 2 ? (m < 7 ? (m + 1) / 2 : 4) : m < 7 ? (m < 4 ? m : 4) : m - 2; }
bool odd() { return n == 3 && m == 7; }
BODY
"#,
};

#[test]
fn constructors_globals_rand_and_buffers_are_new_in_every_case() {
    CPP.stays_warm(
        "int count = read(); int main() { printf(\"%ld\", answer() + wait++ + count - 2); }",
    );
    CPP.stays_warm("int main() { read(); int first = rand(); srand(1); printf(\"%ld\", answer() + (first != rand())); }");
    CPP.stays_warm("struct Last { ~Last() { printf(\"%ld\", answer()); } } last; int main() { read(); exit(0); }");
}

#[test]
fn a_status_a_signal_and_lost_output_count_as_in_a_new_process() {
    CPP.fails("RE", "int main() { read(); printf(\"%ld\", answer()); return odd(); }");
    CPP.fails(
        "RE",
        "int main() { read(); printf(\"%ld\", answer()); fflush(stdout); if (odd()) abort(); }",
    );
    CPP.fails("WA", "int main() { read(); printf(\"%ld\", answer()); if (odd()) _Exit(0); }");
}

#[test]
fn rust_stays_warm() {
    let template = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let [n, m] = text.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<i64>>()[..] else { panic!() };
    println!("{}", BODY);
}"#;
    let rust = Language { name: "rust", tool: "rustc", file: "main.rs", template };
    rust.stays_warm("if n == 1 { 1 } else if n == 2 { ((m + 1) / 2).min(4) } else if m < 7 { m.min(4) } else { m - 2 }");
}

#[test]
fn iostreams_are_new_in_every_case_and_a_case_may_use_every_core() {
    let cores = std::thread::available_parallelism().unwrap();
    CPP.stays_warm(&format!(
        "#include <iostream>\n#include <sched.h>\nint main() {{ std::ios::sync_with_stdio(false); \
         cpu_set_t set; sched_getaffinity(0, sizeof set, &set); std::cin >> n >> m; \
         std::cout << answer() + (CPU_COUNT(&set) < {cores}) << std::hex; }}"
    ));
}

//! Large inputs for a problem whose rule cannot be inferred.

use crate::support::{PYTHON, Sandbox, require};

#[test]
fn balanced_brackets_are_nested_up_to_the_validators_bound() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let depths = "from itertools import accumulate\ns = input()\nd = list(accumulate(1 if c == '(' else -1 for c in s))\n";
    let put =
        |name: &str, text: &str| _ = sandbox.write(&format!("lib/testcase/boj/90001/{name}"), text);
    put("metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 128\n");
    put("generator.py", "import sys\nprint('(' + '(())()' * (9 + int(sys.argv[1]) % 9) + ')')");
    put(
        "validator.py",
        &format!(
            "{depths}assert set(s) == set('()') and min(d) == d[-1] == 0 and len(s) <= 100000"
        ),
    );
    put("correct_a.py", &format!("{depths}print(max(d))"));
    sandbox.write("90001.py", format!("{depths}print(max(d) % 32768)"));
    // A number of cases keeps the clock, and so the machine's load, from deciding which ones run.
    let json = sandbox.check("90001.py --library lib --cases 250");
    assert_eq!(json["verdict"], "WA", "{}", json["largest_input_bytes"]);
    assert!(json["counterexample"]["input"].as_str().unwrap().len() > 65_536);
}

#[test]
fn a_number_of_cases_that_the_statement_leaves_open_makes_a_slow_solution_only_a_suspect() {
    require!(PYTHON);
    let sandbox = Sandbox::new();
    let put =
        |name: &str, text: &str| _ = sandbox.write(&format!("lib/testcase/boj/90001/{name}"), text);
    put("metadata.yaml", "timeLimitMs: 1000\nmemoryLimitMb: 128\n");
    put(
        "generator.py",
        "import sys\nseed = int(sys.argv[1])\nprint(3, 1 + seed % 9, 1 + seed % 7, 1 + seed % 5, sep='\\n')",
    );
    put(
        "validator.py",
        "T, *all = map(int, open(0))\nassert 1 <= T == len(all) <= 100000 and all == [n for n in all if 1 <= n <= 9]",
    );
    put("correct_a.py", "print(*open(0).read().split()[1:], sep='\\n')");
    sandbox.write(
        "README.md",
        "### 입력\n첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스는 정수 n(1 ≤ n ≤ 9)으로 이루어져 있다.\n",
    );
    sandbox.write(
        "90001.py",
        "t = int(input())\nwhile t > 5000: pass\nfor _ in range(t): print(input())",
    );
    let json = sandbox.check(
        "90001.py --library lib --statement README.md --cases 250 --time-limit 0.3 --judge other",
    );
    assert_eq!(
        [&json["outcome"], &json["verdict"], &json["doubt"]["kind"]],
        ["suspect", "TLE", "guessed-input"],
        "{json}"
    );
}

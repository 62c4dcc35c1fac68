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

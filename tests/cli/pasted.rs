//! Inputs and answers that were typed, or pasted from a web page.

use std::fs;

use crate::{
    sums::{self, FOLDER, program},
    support::{PYTHON, notes, require},
};

#[test]
fn solve_breaks_a_one_line_input_into_the_lines_of_a_librarys_problem() {
    require!(PYTHON);
    let sandbox = sums::library();
    let solve = |input| sandbox.feed("solve 90001 --library lib", input);
    assert_eq!(solve("3 4 5 6").ended(0).trim(), "15");
    solve("2 4 100").refused(2, &["out of bounds"]);
    solve("3 4 5").refused(2, &["the validator refuses it"]);
    fs::remove_file(sandbox.path(&format!("{FOLDER}/validator.py"))).unwrap();
    assert_eq!(solve("3 4 5 6\r\n").ended(0).trim(), "15");
}

#[test]
fn what_a_web_page_adds_to_a_sample_fails_no_right_solution_and_hides_no_wrong_one() {
    require!(PYTHON);
    let sandbox = sums::parts();
    sandbox
        .write("sorts.py", program("print(*sorted(a))"))
        .write("copies.py", program("print(*a)"));
    for (input, output) in [
        ("3\n5 1 2\n", "1\u{a0}2\u{a0}5\n"),
        ("3\n5\u{a0}1\u{a0}2\u{200b}\n", "\u{200b}1 2 5\u{200b}"),
        ("\n3\n5 1 2\n", "1 2 5\n"),
        ("3\r\n5 1 2\r\n", "\r\n1 2 5\r\n"),
    ] {
        sandbox.write("input.txt", input).write("output.txt", output);
        for flags in ["", "--reference sorts.py --input-format format.txt --cases 3"] {
            let json = sandbox.check(&format!("sorts.py --no-saved {flags}"));
            assert_eq!(json["verdict"], "OK", "{input:?} {output:?}");
            assert!(notes(&json).iter().all(|&note| note == "samples-only"), "{json}");
        }
        let found = &sandbox.check("copies.py --no-saved")["counterexample"];
        assert_eq!(found["input"], "3\n5 1 2\n");
        assert_eq!(found["expected"].as_str().unwrap().trim_end(), "1 2 5");
    }
}

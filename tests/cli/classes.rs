//! A teacher's work: grading a folder, and handing out tests.

use std::{collections::BTreeMap, fs};

use crate::{
    sums::{self, program},
    support::{PYTHON, Sandbox, require, unwrapped},
};

const OWN: &str = "--reference right.py --input-format format.txt";

fn class() -> Sandbox {
    let sandbox = sums::parts();
    sandbox
        .write("class/가람.py", program("print(sum(a) + 0)"))
        .write("class/=나래.py", program("print(sum(set(a)))"));
    sandbox
        .write("class/다온/a.py", program("print(sum({*a}))"))
        .write("class/라온.py", program("print(sum(a) % 100)"));
    sandbox
}

fn files(sandbox: &Sandbox) -> BTreeMap<String, String> {
    let names = fs::read_dir(sandbox.path("out"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    names.map(|name| (name.clone(), sandbox.read(&format!("out/{name}")))).collect()
}

#[test]
fn those_who_fail_on_one_input_are_named_together_and_those_who_pass_too() {
    require!(PYTHON);
    let sandbox = class();
    for name in ["metadata.yaml", "format.txt", "right.py"] {
        let text = if name == "metadata.yaml" { String::new() } else { sandbox.read(name) };
        sandbox.write(&format!("sums/{}", name.replace("right", "correct")), text);
    }
    let screen = unwrapped(sandbox.run("audit class -p sums --csv marks.csv").ended(1));
    assert!(
        screen.contains("✗ =나래.py, 다온/a.py wrong answer on `2 / 1 1`")
            && screen.contains("✓ 가람.py"),
        "{screen}"
    );
    let table = sandbox.read("marks.csv");
    assert!(
        table.starts_with("\u{feff}\"File\",")
            && table.contains("\r\n\"가람.py\",\"sums\",\"passed\""),
        "{table}"
    );
    assert!(
        table.contains(
            "\"'=나래.py\",\"sums\",\"failed\",\"wrong answer\",\"1\",\"2\n1 1\",\"2\",\"1\""
        ),
        "{table}"
    );
}

#[test]
fn an_export_has_right_answers_fails_every_wrong_solution_and_replaces_nothing() {
    require!(PYTHON);
    let sandbox = class();
    sandbox.write("out/01-small.in", "mine").write("out/02-edge.out", "mine");
    let line = format!("export {OWN} --to out --against class --cases 200");
    assert!(unwrapped(sandbox.run(&line).ended(0)).contains("No failure was found in 가람.py"));
    let written = files(&sandbox);
    assert_eq!([&written["01-small.in"], &written["02-edge.out"]], ["mine", "mine"]);
    let inputs = written.iter().filter(|(name, text)| name.ends_with(".in") && *text != "mine");
    let lists: Vec<(_, Vec<u32>)> = inputs
        .map(|(name, text)| {
            (name, text.split_whitespace().skip(1).map(|it| it.parse().unwrap()).collect())
        })
        .collect();
    for (name, list) in &lists {
        assert_eq!(
            written[&name.replace(".in", ".out")],
            format!("{}\n", list.iter().sum::<u32>())
        );
    }
    let against: Vec<_> =
        lists.iter().filter(|it| it.0.contains("against")).map(|it| &it.1).collect();
    assert!(
        against.len() == 2
            && against.contains(&&vec![1, 1])
            && against.iter().any(|it| it.iter().sum::<u32>() >= 100)
    );
    assert!(lists.len() > 20 && lists.iter().any(|it| it.1 == [99; 9]), "{lists:?}");
    sandbox.run(&line).ended(0);
    assert_eq!(files(&sandbox), written);
    // An input with another answer does not stand for the test.
    let line = format!("export {OWN} --to out");
    sandbox.write(&format!("out/{}", lists.last().unwrap().0.replace(".in", ".out")), "0\n");
    assert!(sandbox.run(&line).ended(0).contains("written to out: 1\n"));
}

#[test]
fn gen_takes_a_format_or_a_statement_in_place_of_a_problem() {
    let sandbox = Sandbox::new();
    sandbox
        .write("f.txt", "N\n7 <= N <= 7")
        .write("s.txt", "입력\n첫째 줄에 N(8 ≤ N ≤ 8)이 주어진다.\n출력\nN을 출력한다.\n");
    assert_eq!(sandbox.run("gen --input-format f.txt").ended(0), "7\n");
    assert_eq!(sandbox.run("gen --statement s.txt").ended(0), "8\n");
}

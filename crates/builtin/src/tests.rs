//! What must hold for every illustrated problem, and help for each folder's own tests.

use std::{
    collections::HashSet,
    env, fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    slice,
};

use banrye_base::messages::Locale;
use banrye_format::Size;
use proptest::test_runner::{Config, RngSeed};
use regex_lite::Regex;
use unicode_width::UnicodeWidthStr;

use super::{ALL, Explanation, ILLUSTRATED, Problem, find};

pub(super) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The problem's edges, then generated inputs: many small ones and a few of every size.
pub(super) fn inputs(problem: &Problem) -> Vec<String> {
    let small = (0..200).map(|seed| Size::level(seed % 5));
    let sizes = small.chain((5..=Size::MAX_LEVEL).map(Size::level)).chain([Size::LARGEST]);
    let generated = sizes.zip(0..).map(|(size, seed)| problem.generate(seed, size));
    problem.edges().into_iter().chain(generated).collect()
}

/// Checks that a bug agrees with a mistake on the telling cases only if it does so everywhere.
pub(super) fn assert_none_is_misnamed(
    problem: &Problem,
    bugs: impl IntoIterator<Item = impl Fn(&str) -> String>,
) {
    let (telling, everywhere) = (problem.telling_cases(), inputs(problem));
    for (index, bug) in bugs.into_iter().enumerate() {
        for mistake in problem.mistakes() {
            let differs = |input: &&String| bug(input) != mistake.output(input);
            if !telling.iter().any(|input| differs(&input)) {
                let exception = everywhere.iter().find(differs);
                assert_eq!(exception, None, "bug {index} passes for: {}", mistake.description());
            }
        }
    }
}

#[test]
fn a_problem_is_found_by_its_number() {
    assert!(
        ALL.iter()
            .all(|&problem| find(problem.id()).is_some_and(|found| std::ptr::eq(found, problem)))
    );
    assert!(find("999").is_none());
}

#[test]
fn no_two_problems_have_the_same_number() {
    assert!(ALL.windows(2).all(|pair| pair[0].id() != pair[1].id()));
}

#[test]
fn each_example_has_its_answer() {
    for problem in ILLUSTRATED {
        assert!(problem.examples().all(|(input, answer)| problem.solve(input) == answer));
    }
}

#[test]
fn every_input_that_a_problem_makes_is_valid_and_canonical() {
    for problem in ILLUSTRATED {
        for input in
            [inputs(problem), problem.telling_cases(), vec![problem.example().into()]].concat()
        {
            let read = problem.read(&input).unwrap_or_else(|error| panic!("{error}\n{input}"));
            assert_eq!(read, input);
        }
    }
}

#[test]
fn a_generated_input_depends_on_its_seed_alone() {
    for problem in ILLUSTRATED {
        let generate =
            || (0..20).map(|seed| problem.generate(seed, Size::level(4))).collect::<Vec<_>>();
        assert_eq!(generate(), generate());
        assert!(HashSet::<_>::from_iter(generate()).len() > 10, "{problem:?}");
    }
}

#[test]
fn the_largest_inputs_have_the_largest_counts() {
    for (id, lines) in [("1358", 1 + 50), ("22151", 1 + 100), ("1004", 1 + 100 * (2 + 50))] {
        let problem = find(id).unwrap();
        assert_eq!(problem.generate(1, Size::LARGEST).lines().count(), lines);
        assert!(problem.edges().iter().any(|edge| edge.lines().count() == lines));
    }
}

#[test]
fn edges_are_few_and_short_ones_come_first() {
    for problem in ILLUSTRATED {
        let edges = problem.edges();
        assert!((30..=100).contains(&edges.len()), "{problem:?} has {}", edges.len());
        assert!(edges.is_sorted_by_key(String::len));
    }
}

#[test]
fn the_edges_alone_expose_every_usual_mistake() {
    for problem in ILLUSTRATED {
        for mistake in problem.mistakes() {
            let exposes = |edge: &String| mistake.output(edge) != problem.solve(edge);
            assert!(problem.edges().iter().any(exposes), "{}", mistake.description());
        }
    }
}

#[test]
fn the_telling_cases_tell_every_mistake_from_the_others_and_from_the_solution() {
    for problem in ILLUSTRATED {
        let cases = problem.telling_cases();
        assert!(cases.len() <= 60);
        let mut seen =
            HashSet::from([cases.iter().map(|case| problem.solve(case)).collect::<Vec<_>>()]);
        for mistake in problem.mistakes() {
            let outputs = cases.iter().map(|case| mistake.output(case)).collect();
            assert!(seen.insert(outputs), "{}", mistake.description());
        }
    }
}

#[test]
fn a_mistake_with_a_second_bug_is_not_taken_for_the_mistake_alone() {
    fn each_number(text: &str, change: fn(i64) -> i64) -> String {
        let word =
            |word: &str| word.parse().map_or(word.to_owned(), |number| change(number).to_string());
        text.lines()
            .map(|line| line.split(' ').map(word).collect::<Vec<_>>().join(" ") + "\n")
            .collect()
    }
    type Program<'a> = &'a dyn Fn(&str) -> String;
    let second_bugs: [fn(Program, &str) -> String; 7] = [
        |program, input| program(&each_number(input, i64::abs)),
        |program, input| program(&each_number(input, |number| number.min(255))),
        |program, input| program(&each_number(input, |number| number.max(-128))),
        |program, input| program(&each_number(input, |number| number as f32 as i64)),
        |program, input| each_number(&program(input), |number| number.max(1)),
        |program, input| each_number(&program(input), |number| number.min(49)),
        |program, input| program(input).split_inclusive('\n').take(99).collect(),
    ];
    for problem in ILLUSTRATED {
        let bugs = problem.mistakes().iter().flat_map(|mistake| {
            second_bugs.map(|bug| move |input: &str| bug(&|input| mistake.output(input), input))
        });
        assert_none_is_misnamed(problem, bugs);
    }
}

#[test]
fn each_source_builds_alone_without_warnings_and_solves_its_problem() {
    if which::which("rustc").is_err() {
        assert!(env::var_os("CI").is_none(), "rustc is missing");
        #[expect(clippy::print_stderr)]
        return eprintln!("skipped: rustc is missing");
    }
    let folder = tempfile::tempdir().unwrap();
    for problem in ILLUSTRATED {
        assert!(!problem.source().contains("banrye"));
        let source = folder.path().join(format!("p{}.rs", problem.id()));
        let program = source.with_extension(env::consts::EXE_EXTENSION);
        fs::write(&source, problem.source()).unwrap();
        let mut rustc = Command::new("rustc");
        let build = rustc
            .args(["--edition", "2021", "-O", "-o"])
            .args([&program, &source])
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&build.stderr), "");

        for input in inputs(problem).iter().rev().step_by(8) {
            let mut command = Command::new(&program);
            let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
            child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
            assert_eq!(child.wait_with_output().unwrap().stdout, problem.solve(input).as_bytes());
        }
    }
}

#[test]
fn every_explanation_is_bounded_and_its_drawing_fits_the_terminal() {
    for problem in ILLUSTRATED {
        for input in inputs(problem) {
            let explanation = problem.explain(&input).unwrap();
            assert!((1..=4).contains(&explanation.short.len()), "{input}");
            assert!((1..=12).contains(&explanation.steps.len()), "{input}");
            for locale in Locale::ALL {
                let drawing = explanation.drawing(locale);
                assert!(drawing.len() <= 28, "{input}");
                assert!(
                    drawing.iter().all(|line| line.width_cjk() <= 70),
                    "{}",
                    drawing.join("\n")
                );
                let svg = explanation.svg(locale);
                assert!(
                    svg.len() < 30_000 && !svg.contains("NaN") && !svg.contains("inf"),
                    "{input}"
                );
            }
        }
    }
}

fn as_text(explanation: &Explanation, locale: Locale) -> String {
    let Explanation { idea, steps, short, cost, .. } = explanation;
    let parts = [slice::from_ref(idea), steps, slice::from_ref(cost), short];
    let parts =
        parts.map(|part| part.iter().map(|line| line.text(locale)).collect::<Vec<_>>().join("\n"));
    format!("{}\n\n{}", parts.join("\n\n"), explanation.drawing(locale).join("\n"))
}

#[test]
fn explanations_of_a_small_and_the_largest_input_match_their_snapshots() {
    for problem in ILLUSTRATED {
        let fixed = [problem.edges(), problem.telling_cases()].concat();
        let largest =
            fixed.iter().max_by_key(|input| (input.lines().count(), input.len())).unwrap();
        for (size, input) in [("small", problem.example()), ("largest", largest)] {
            for locale in Locale::ALL {
                let explanation = problem.explain(input).unwrap();
                // The README's picture holds the style sheet and the prefixes, which all share.
                let svg = explanation.svg(locale).replace("banrye-", "");
                let (head, rest) = svg.split_once("<style>").unwrap();
                let (_, body) = rest.split_once("</style>\n").unwrap();
                insta::assert_snapshot!(
                    format!("{}-{size}-{}", problem.id(), locale.code()),
                    format!("{}\n\n{head}{body}", as_text(&explanation, locale)),
                    "explanation, drawing and picture"
                );
            }
        }
    }
}

#[test]
fn the_pictures_in_the_docs_are_what_is_drawn_today() {
    let hockey = find("1358").unwrap();
    for (locale, name) in [(Locale::En, "hockey.svg"), (Locale::Ko, "hockey.ko.svg")] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/pictures").join(name);
        let svg = hockey.explain(hockey.example()).unwrap().svg(locale);
        if env::var_os("INSTA_UPDATE").is_some_and(|update| update == "always") {
            fs::write(&path, &svg).unwrap();
        }
        assert!(fs::read_to_string(path).unwrap() == svg, "redraw {name} with INSTA_UPDATE=always");
    }
}

#[test]
fn a_picture_styles_and_names_nothing_outside_itself() {
    let name = Regex::new(r#"(?:class|id)="([^"]*)""#).unwrap();
    for problem in ILLUSTRATED {
        let svg = problem.explain(problem.example()).unwrap().svg(Locale::En);
        let (_, style) = svg.split_once("<style>").unwrap();
        let (style, _) = style.split_once("</style>").unwrap();
        for rule in style.split_inclusive(['}', '\n']).filter(|rule| rule.contains('{')) {
            assert!(rule.trim().starts_with(".banrye-") || rule.starts_with("@media"), "{rule}");
        }
        for names in name.captures_iter(&svg) {
            assert!(names[1].split(' ').all(|name| name.starts_with("banrye-")), "{}", &names[0]);
        }
    }
}

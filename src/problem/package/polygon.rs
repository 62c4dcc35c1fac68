//! The packages of Polygon, in which Codeforces' problems are prepared.

use std::path::Path;

use banrye_base::{error::Result, messages::msg, text::MEGABYTE, verdict::Verdict};
use roxmltree::{Document, Node};

use super::{
    Label, Labelled, Package,
    files::{Files, Headers, fault, malformed},
};
use crate::problem::{Comparison, Generator, Part, Spec, Supplier, Test, TestInput};

pub const METADATA: &str = "problem.xml";

pub fn load(files: &Files, spec: &mut Spec, package: &mut Package) -> Result<()> {
    let (path, text) = (files.root.join(METADATA), files.text(METADATA)?);
    let document = Document::parse(&text).map_err(|cause| malformed(&path, cause))?;
    let root = document.root_element();
    let lacks = |name: &str| fault(&path, msg!("package-lacks-element", name = name));
    let testset =
        below(root, "judging/testset").into_iter().find(|it| it.attribute("name") == Some("tests"));
    let testset = testset.ok_or_else(|| lacks("testset"))?;
    let setting = |name| {
        below(testset, name).first().and_then(Node::text).map(str::trim).ok_or_else(|| lacks(name))
    };
    let number =
        |name| setting(name)?.parse::<u64>().map_err(|_| fault(&path, msg!("package-limits")));
    spec.limits = super::limits(
        number("time-limit")? as f64 / 1000.0,
        number("memory-limit")? / MEGABYTE,
        &path,
    )?;
    spec.title = below(root, "names/name")
        .first()
        .and_then(|it| it.attribute("value"))
        .map(|it| msg!("verbatim", text = it));
    let named = ["input-file", "output-file"]
        .map(|name| testset.parent().and_then(|it| it.attribute(name)).unwrap_or_default());
    spec.named_files =
        named.iter().filter(|_| named != ["", ""]).map(|&name| name.to_owned()).collect();

    let headers = Headers { folder: files.real("files").ok(), made: None };
    let part = |node: Node| Ok(files.part(files.program(source_of(node), &headers)?));
    let first = |path| below(root, path).first().copied().map(part).transpose();
    spec.interactor = first("assets/interactor")?;
    spec.comparison =
        Comparison::Checker(Box::new(first("assets/checker")?.ok_or_else(|| lacks("checker"))?));
    spec.validate_by(
        [below(root, "assets/validators/validator"), below(root, "assets/validator")]
            .concat()
            .into_iter()
            .map(part)
            .collect(),
    );

    // A generator takes its seed from all its arguments, so one more gives a new input of the same kind.
    let generator = |command: &str| {
        let mut words = command.split_whitespace();
        let name = words.next().unwrap_or_default();
        let is_it = |node: &Node| source_of(*node).file_stem().is_some_and(|stem| stem == name);
        let node = below(root, "files/executables/executable")
            .into_iter()
            .find(is_it)
            .ok_or_else(|| lacks(name))?;
        Ok(Part { arguments: words.map(str::to_owned).collect(), ..part(node)? })
    };
    for (test, number) in below(testset, "tests/test").into_iter().zip(1..) {
        let [input, answer] = [setting("input-path-pattern")?, setting("answer-path-pattern")?]
            .map(|it| numbered(it, number));
        let command = test.attribute("cmd").filter(|_| test.attribute("from-file").is_none());
        if let Some(command) = command.filter(|_| spec.generators.is_empty()) {
            spec.generators.extend(generator(command).ok().map(Generator::Program));
        }
        match command {
            Some(command) if !files.root.join(&input).exists() => {
                let input = TestInput::Program(Box::new(generator(command)?));
                spec.large_tests.push(Test { input, answer: None, supplier: Supplier::Package });
            }
            _ => spec.tests.push(files.test(input.as_ref(), answer.as_ref())?),
        }
    }

    let mut solutions = below(root, "assets/solutions/solution");
    solutions.sort_by_key(|node| node.attribute("tag") != Some("main"));
    for node in solutions {
        let label = match node.attribute("tag").unwrap_or_default() {
            "main" | "accepted" => Label::RIGHT,
            "time-limit-exceeded-or-accepted" => {
                Label { must_fail: false, allowed: vec![Verdict::TimeLimit] }
            }
            "wrong-answer" | "presentation-error" => Label::wrong(&[&Label::WRONG_OUTPUT]),
            "do-not-run" | "failed" => continue,
            _ => Label::wrong_in_any_way(),
        };
        let (path, source) =
            (files.root.join(source_of(node)), files.program(source_of(node), &headers));
        package.solutions.push(Labelled { path, label, source });
    }
    Ok(())
}

/// The elements at `path`, which is names with slashes between them.
fn below<'a>(node: Node<'a, 'a>, path: &str) -> Vec<Node<'a, 'a>> {
    path.split('/').fold(vec![node], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|it| it.has_tag_name(name)).collect()
    })
}

fn source_of<'a>(node: Node<'a, 'a>) -> &'a Path {
    Path::new(below(node, "source").first().and_then(|it| it.attribute("path")).unwrap_or("source"))
}

/// `pattern` with `number` in place of its `%02d`.
fn numbered(pattern: &str, number: u32) -> String {
    let parts =
        pattern.split_once('%').and_then(|(start, rest)| Some((start, rest.split_once('d')?)));
    let (start, (width, end)) = parts.unwrap_or((pattern, ("", "")));
    format!("{start}{number:0width$}{end}", width = width.parse::<u8>().unwrap_or(0).into())
}

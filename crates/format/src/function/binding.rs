//! Which of a format's names make up which argument.

use std::{ops::Range, sync::LazyLock};

use banrye_base::{
    messages::{Diagnostic, msg},
    value::Value,
};
use regex_lite::Regex;

use super::{Interface, Tree};
use crate::{Column, Format};

/// A format's line such as `argument costs = [u, v, w]`.
#[derive(Clone, Debug)]
pub struct Definition {
    parameter: String,
    element: Element,
    /// The format's names that it uses, in order.
    names: Vec<String>,
    span: Range<usize>,
}

/// How the values of one round are put together. A number is a place among the names.
#[derive(Clone, Debug)]
enum Element {
    Name(usize),
    /// Each piece of fixed text, and the name after it.
    Template(Vec<(String, Option<usize>)>),
    Row(Vec<Element>),
    /// A binary tree of the first name's values, which hang where the second name's say.
    Tree {
        is_ordered: bool,
    },
}

/// The format in `text` with spaces in place of its `argument` lines, and what those lines say.
pub fn take_definitions(text: &str) -> Result<(String, Vec<Definition>), Diagnostic> {
    static LINE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^argument[ \t]+([^\s=]+)[ \t]*=(.*)$").expect("a valid pattern")
    });
    let (mut rest, mut definitions) = (text.to_owned(), Vec::new());
    for line in LINE.captures_iter(text) {
        let span = line.get(0).expect("the whole match").range();
        let mut parser = Parser { rest: &line[2], names: Vec::new() };
        let element = parser.element(true).filter(|_| parser.is_done()).ok_or_else(|| {
            Diagnostic::new(msg!("function-bad-definition")).at(text, span.clone())
        })?;
        rest.replace_range(span.clone(), &" ".repeat(span.len()));
        let (parameter, names) = (line[1].to_owned(), parser.names);
        definitions.push(Definition { parameter, element, names, span });
    }
    Ok((rest, definitions))
}

struct Parser<'a> {
    rest: &'a str,
    names: Vec<String>,
}

impl Parser<'_> {
    fn eat(&mut self, symbol: char) -> bool {
        let after = self.rest.trim_start().strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn is_done(&mut self) -> bool {
        !self.names.is_empty() && (self.rest.trim().is_empty() || self.eat('#'))
    }

    fn name(&mut self, name: &str) -> usize {
        self.names.push(name.trim().to_owned());
        self.names.len() - 1
    }

    fn element(&mut self, may_be_a_row: bool) -> Option<Element> {
        if may_be_a_row && self.eat('[') {
            let mut row = vec![self.element(false)?];
            while self.eat(',') {
                row.push(self.element(false)?);
            }
            return self.eat(']').then_some(Element::Row(row));
        }
        if self.eat('"') {
            let (mut template, mut pieces);
            ((template, self.rest), pieces) = (self.rest.split_once('"')?, Vec::new());
            while let Some((fixed, after)) = template.split_once('{') {
                let name;
                (name, template) = after.split_once('}')?;
                pieces.push((fixed.to_owned(), Some(self.name(name))));
            }
            pieces.push((template.to_owned(), None));
            return Some(Element::Template(pieces));
        }
        let rest = self.rest.trim_start();
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let name;
        (name, self.rest) = rest.split_at(end.unwrap_or(rest.len()));
        if may_be_a_row && ["tree", "search_tree"].contains(&name) && self.eat('(') {
            let names = [self.element(false)?, self.eat(',').then(|| self.element(false))??];
            let is_whole = matches!(names, [Element::Name(_), Element::Name(_)]) && self.eat(')');
            return is_whole.then_some(Element::Tree { is_ordered: name != "tree" });
        }
        (!name.is_empty()).then(|| Element::Name(self.name(name)))
    }
}

impl Element {
    /// One element for each round of the `depth` lists that all of `values` are in.
    fn of(&self, values: &[&Value], depth: usize) -> Value {
        if depth > usize::from(matches!(self, Self::Tree { .. })) {
            let round = |round| {
                let values: Vec<_> = values.iter().map(|value| &value.items()[round]).collect();
                self.of(&values, depth - 1)
            };
            return Value::Array((0..values[0].items().len()).map(round).collect());
        }
        match self {
            Self::Name(place) => values[*place].clone(),
            Self::Row(row) => Value::Array(row.iter().map(|item| item.of(values, 0)).collect()),
            Self::Tree { is_ordered } => {
                let tree = Tree::grow(values[0].items(), values[1].items());
                if *is_ordered { tree.ordered() } else { tree }.written()
            }
            Self::Template(pieces) => {
                let piece = |(fixed, name): &(String, Option<usize>)| {
                    fixed.clone() + &name.map(|place| bare(values[place])).unwrap_or_default()
                };
                Value::Text(pieces.iter().map(piece).collect())
            }
        }
    }
}

/// A value as it stands in a string: without quotes, and with spaces between a list's items.
fn bare(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::Array(items) => items.iter().map(bare).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

/// Turns the inputs of a format into a function's arguments.
#[derive(Clone, Debug)]
pub struct Binding {
    format: Format,
    columns: Vec<Column>,
    /// For each parameter, how it is put together, and from which of the columns.
    arguments: Vec<(Element, Range<usize>)>,
}

impl Binding {
    /// `text` is the format as its file has it.
    pub fn new(
        format: &Format,
        text: &str,
        definitions: &[Definition],
        interface: &Interface,
    ) -> Result<Self, Diagnostic> {
        let names_of = |place: usize| {
            [&interface.parameters[place].name].into_iter().chain(interface.stated_names.get(place))
        };
        let places = 0..interface.parameters.len();
        let is_known = |name| places.clone().flat_map(names_of).any(|known| known == name);
        if let Some(stray) = definitions.iter().find(|line| !is_known(&line.parameter)) {
            let call = interface.outline();
            let fault = msg!("function-no-such-parameter", name = &stray.parameter, call = call);
            return Err(Diagnostic::new(fault).at(text, stray.span.clone()));
        }
        // One set of names must give every argument, or two parameters could be mixed up.
        let gives = |name: &String| {
            format.column(name).is_some() || definitions.iter().any(|line| line.parameter == *name)
        };
        let stated = &interface.stated_names;
        let uses_stated_names = !stated.is_empty() && stated.iter().all(gives);
        let (mut columns, mut arguments) = (Vec::new(), Vec::new());
        for (place, parameter) in interface.parameters.iter().enumerate() {
            let (name, start) =
                (if uses_stated_names { &stated[place] } else { &parameter.name }, columns.len());
            let Some(line) = definitions.iter().find(|line| line.parameter == *name) else {
                columns.push(format.column(name).ok_or_else(|| {
                    Diagnostic::new(msg!("function-format-lacks", name = name))
                        .help(msg!("function-format-lacks-help", name = name))
                })?);
                arguments.push((Element::Name(0), start..columns.len()));
                continue;
            };
            for name in &line.names {
                columns.push(format.column(name).ok_or_else(|| {
                    Diagnostic::new(msg!("function-format-lacks", name = name))
                        .at(text, line.span.clone())
                })?);
            }
            arguments.push((line.element.clone(), start..columns.len()));
        }
        Ok(Self { format: format.clone(), columns, arguments })
    }

    pub(super) fn arguments(&self, input: &str) -> Result<Vec<Value>, Diagnostic> {
        let mut values = self.format.columns(input, &self.columns)?;
        let argument = |(element, range): &(Element, Range<usize>)| match element {
            Element::Name(_) => std::mem::replace(&mut values[range.start], Value::Null),
            _ => element.of(
                &values[range.clone()].iter().collect::<Vec<_>>(),
                Column::shared_depth(&self.columns[range.clone()]),
            ),
        };
        Ok(self.arguments.iter().map(argument).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::function::{Parameter, Type};

    fn call(text: &str, parameters: &[(&str, Type)], input: &str) -> Result<String, Diagnostic> {
        let (plain, definitions) = take_definitions(text)?;
        let parameter =
            |(name, kind): &(&str, Type)| Parameter { name: (*name).into(), kind: kind.clone() };
        let mut interface = Interface {
            name: "f".into(),
            parameters: parameters.iter().map(parameter).collect(),
            stated_names: Vec::new(),
            result: Type::Any,
            returns_decimals: false,
            binding: None,
        };
        let binding = Binding::new(&Format::parse(&plain)?, text, &definitions, &interface)?;
        interface.binding = Some(binding);
        Ok(interface.call(&interface.arguments(input)?).trim().to_owned())
    }

    #[test]
    fn a_name_is_nested_as_deeply_as_its_lists_and_other_names_are_dropped() {
        let text =
            "N\nrepeat N:\n  K my_rows[K]\n  w\n0 <= N, K, my_rows <= 9\nw in [a-z]\nlen(w) <= 3";
        let parameters = [("w", Type::Any), ("my_rows", Type::Any)];
        let called = call(text, &parameters, "2\n0\nab\n2 4 5\nc\n").unwrap();
        assert_eq!(called, r#"f(["ab", "c"], [[], [4, 5]])"#);
        assert_eq!(call(text, &parameters, "0").unwrap(), "f([], [])");
    }

    #[test]
    fn an_argument_line_makes_each_row_an_array_or_a_string() {
        let text = "N\nrepeat N: u H\n1 <= N, u, H <= 20\ndigits(H) == 2\n\
            argument a = [u, N]\nargument b = [u, \"{H}:00\"] # a note\nargument c = N";
        let parameters = ["a", "b", "c"].map(|name| (name, Type::Any));
        let called = call(text, &parameters, "2\n1 09\n2 10\n").unwrap();
        assert_eq!(called, r#"f([[1, 2], 2], [[1, "09:00"], [2, "10:00"]], 2)"#);
    }

    #[test]
    fn a_value_takes_its_parameters_type_or_is_refused() {
        let grid = Type::Array(Box::new(Type::Array(Box::new(Type::Integer { bits: 32 }))));
        let text = "b n\nG[2][2]\nb in {\"true\", \"false\"}\n0 <= n <= 10^10\nG in [01]";
        let parameters = [("b", Type::Boolean), ("n", Type::Integer { bits: 32 }), ("G", grid)];
        let called = call(text, &parameters, "true 2147483647 01 10").unwrap();
        assert_eq!(called, "f(true, 2147483647, [[0, 1], [1, 0]])");
        let fault = call(text, &parameters, "true 2147483648 01 10").unwrap_err();
        assert!(fault.to_string().contains("int32"), "{fault}");
    }

    #[test]
    fn a_tree_is_grown_from_values_and_places() {
        let text = "n\nrepeat n: v p\n0 <= n, v, p <= 9\nargument a = tree(v, p)\nargument b = search_tree(v, p)";
        let parameters = ["a", "b"].map(|name| (name, Type::Any));
        assert_eq!(call(text, &parameters, "2 7 0 5 1").unwrap(), "f([7, null, 5], [5, null, 7])");
        assert_eq!(call(text, &parameters, "0").unwrap(), "f([], [])");
    }

    #[test]
    fn a_faulty_argument_line_is_pointed_at() {
        for line in ["argument a = [N,", "argument b = N", "argument a = [M]"] {
            let text = format!("N\n1 <= N <= 5\n{line}\n");
            assert_eq!(call(&text, &[("a", Type::Any)], "1").unwrap_err().line(), Some(3));
        }
    }
}

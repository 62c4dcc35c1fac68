//! Problems whose solution is a function, as on Programmers and LeetCode. Pure.
//!
//! An input of such a problem is text, like any other: either a call, as in `solution([93], [1])`,
//! or the text that a format describes. An [`Interface`] turns both into arguments.

mod binding;
mod bounds;
mod draft;
pub mod readme;
mod shrink;
mod signature;
mod tree;
mod variation;

use banrye_base::{
    messages::{Diagnostic, msg},
    text,
    value::{Listed, Value},
};
pub use binding::{Binding, Definition, take_definitions};
pub use bounds::Bounds;
pub use draft::draft;
pub(crate) use draft::{WIDEST_ROW, alphabet, exact_alphabet};
use serde::{Deserialize, Serialize};
pub use shrink::{halved, shrink, sizes};
pub use signature::{Linked, Parameter, Signature, Type};
pub(crate) use tree::Tree;
pub use variation::Variation;

/// What the function is called on Programmers.
pub const SOLUTION: &str = "solution";

/// A call and its right result.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub arguments: Vec<Value>,
    pub result: Value,
}

/// The function that a problem asks for.
#[derive(Clone, Debug)]
pub struct Interface {
    pub name: String,
    pub parameters: Vec<Parameter>,
    /// What the statement calls the parameters, if it has a table of examples.
    pub stated_names: Vec<String>,
    /// What the programs declare that it returns.
    pub result: Type,
    pub returns_decimals: bool,
    /// How the problem's format gives the arguments, if it has a format.
    pub binding: Option<Binding>,
}

/// One input as a report shows it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Invocation {
    /// Such as `solution([93], [1])`.
    pub call: String,
    /// A JSON array, for the last call if there are several.
    pub arguments: String,
    pub follows_others: bool,
}

impl Interface {
    /// Whether `input` is written as a call, as opposed to in the problem's format.
    pub fn is_call(&self, input: &str) -> bool {
        self.after_the_name(input).is_some()
    }

    fn after_the_name<'a>(&self, input: &'a str) -> Option<&'a str> {
        [self.name.as_str(), SOLUTION]
            .iter()
            .find_map(|name| input.trim().strip_prefix(name)?.trim_start().strip_prefix('('))
    }

    /// The input that makes a call with `arguments`.
    pub fn call(&self, arguments: &[Value]) -> String {
        format!("{}({})\n", self.name, Listed(arguments))
    }

    /// The arguments of each call that `input` stands for. Calls on lines of their own are made one after
    /// another, and the last one's result is the output.
    pub fn calls(&self, input: &str) -> Result<Vec<Vec<Value>>, Diagnostic> {
        let lines: Vec<_> = input.trim().lines().collect();
        let is_a_sequence = lines.len() > 1 && lines.iter().all(|line| self.is_call(line));
        if is_a_sequence { lines } else { vec![input] }
            .into_iter()
            .map(|it| self.arguments(it))
            .collect()
    }

    /// The arguments of the one call that `input` stands for, each of its parameter's type.
    pub fn arguments(&self, input: &str) -> Result<Vec<Value>, Diagnostic> {
        let values = match (self.after_the_name(input), &self.binding) {
            (None, Some(binding)) => binding.arguments(input)?,
            (rest, _) => {
                let list = rest.and_then(|rest| rest.trim_end_matches(';').strip_suffix(')'));
                match list.and_then(|list| Value::parse(&format!("[{list}]"))) {
                    Some(Value::Array(values)) if values.len() == self.parameters.len() => values,
                    _ => return Err(msg!("function-not-a-call", call = self.outline()).into()),
                }
            }
        };
        let convert = |(value, Parameter { name, kind }): (Value, &Parameter)| {
            kind.convert(value).map_err(|value| {
                let (kind, value) = (kind.to_string(), text::glimpse(&value.to_string()));
                msg!("function-wrong-type", name = name, kind = kind, value = value).into()
            })
        };
        values.into_iter().zip(&self.parameters).map(convert).collect()
    }

    /// `input` as a call that can be pasted into a program, in Python or in another language.
    pub fn invocation(&self, input: &str, is_python: bool) -> Option<Invocation> {
        let calls = self.calls(input).ok()?;
        let spell = |arguments: &Vec<Value>| match Listed(arguments) {
            list if is_python => format!("{}({list:#})", self.name),
            list => format!("{}({list})", self.name),
        };
        Some(Invocation {
            call: calls.iter().map(spell).collect::<Vec<_>>().join("\n"),
            arguments: format!("[{}]", Listed(calls.last()?)),
            follows_others: calls.len() > 1,
        })
    }

    /// The place of the argument that stands for the result, if the function returns nothing.
    pub fn changed_argument(&self) -> Option<usize> {
        let can_change = |it: &Parameter| matches!(it.kind, Type::Array(_) | Type::Linked(_));
        self.parameters.iter().position(can_change).filter(|_| self.result == Type::Nothing)
    }

    /// Such as `solution(progresses, speeds)`.
    pub fn outline(&self) -> String {
        let names: Vec<_> = self.parameters.iter().map(|parameter| &*parameter.name).collect();
        format!("{}({})", self.name, names.join(", "))
    }
}

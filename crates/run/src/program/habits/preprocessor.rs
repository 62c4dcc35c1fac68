//! Which parts of a C or C++ file the judge compiles.

use std::collections::HashSet;

use crate::program::lexer::{Kind, Token};

const PREDEFINED: [&str; 6] = ["ONLINE_JUDGE", "BOJ", "__linux__", "__unix__", "linux", "__GNUC__"];

/// For each token, whether it is compiled, or `None` if that hangs on a condition too hard for us.
pub fn compiled(tokens: &[Token]) -> Vec<Option<bool>> {
    let mut defined = HashSet::from(PREDEFINED);
    let mut branches: Vec<Branch> = Vec::new();
    let mut states = Vec::with_capacity(tokens.len());
    for token in tokens {
        let current = branches.last().map_or(Some(true), Branch::is_compiled);
        states.push(current);
        if token.kind != Kind::Directive {
            continue;
        }
        let (name, argument) = split_word(&token.text[1..]);
        let condition = match name {
            "ifdef" => Some(defined.contains(split_word(argument).0)),
            "ifndef" => Some(!defined.contains(split_word(argument).0)),
            "else" => Some(true),
            _ => evaluate(argument, &defined),
        };
        match (name, branches.last_mut()) {
            ("if" | "ifdef" | "ifndef", _) => branches.push(Branch { reached: current, condition }),
            ("else" | "elif", Some(last)) => {
                *last = Branch {
                    reached: both(last.reached, last.condition.map(|held| !held)),
                    condition,
                };
            }
            ("endif", _) => drop(branches.pop()),
            ("define", _) if current == Some(true) => drop(defined.insert(split_word(argument).0)),
            ("undef", _) if current != Some(false) => drop(defined.remove(split_word(argument).0)),
            _ => {}
        }
    }
    states
}

struct Branch {
    /// Whether the code around it is compiled and no earlier branch was taken.
    reached: Option<bool>,
    condition: Option<bool>,
}

impl Branch {
    fn is_compiled(&self) -> Option<bool> {
        both(self.reached, self.condition)
    }
}

fn both(first: Option<bool>, second: Option<bool>) -> Option<bool> {
    match (first, second) {
        (Some(false), _) | (_, Some(false)) => Some(false),
        _ => first.and(second),
    }
}

fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let end = text.find(|character: char| !character.is_alphanumeric() && character != '_');
    text.split_at(end.unwrap_or(text.len()))
}

/// The value of `0`, `1`, `defined(NAME)` or the negation of one.
fn evaluate(condition: &str, defined: &HashSet<&str>) -> Option<bool> {
    let condition = condition.replace(['(', ')'], " ");
    let positive = condition.trim().trim_start_matches('!');
    let negated = condition.matches('!').count() % 2 == 1;
    let value = match positive.split_whitespace().collect::<Vec<_>>()[..] {
        ["0"] => false,
        ["1"] => true,
        ["defined", name] => defined.contains(name),
        _ => return None,
    };
    Some(value != negated)
}

//! Finds the function that a judge would call: `solution`, or the method of a class `Solution`.

mod code;

use banrye_base::messages::{Message, msg};
use banrye_format::function::{Parameter, SOLUTION, Signature, Type};
use code::{Code, Definition};

use super::types::{Comment, Written};
use crate::program::{
    Source,
    language::Family,
    lexer::{self, Token, begins},
};

pub const CLASS: &str = "Solution";

#[derive(Clone, Debug)]
pub struct Declaration {
    pub name: String,
    pub is_method: bool,
    pub line: usize,
    /// Whether the file calls the function itself, or has a `main`.
    pub is_started: bool,
    pub reads_input: bool,
    pub(super) parameters: Vec<(String, Written)>,
    required: usize,
    is_variadic: bool,
    is_overloaded: bool,
    result: Written,
    family: Family,
}

impl Declaration {
    pub fn find(source: &Source) -> Option<Self> {
        let (text, family) = (&source.text, source.language.family());
        let is_supported =
            [Family::Python, Family::JavaScript, Family::Java, Family::Kotlin, Family::Cpp]
                .contains(&family);
        if !is_supported || !text.contains("olution") && family != Family::JavaScript {
            return None;
        }
        let code = Code::new(text, family);
        let definitions = code.definitions();
        let name_of = |definition: &Definition| code.tokens[definition.name].text;
        let is_candidate = |definition: &&Definition| {
            let name = name_of(definition);
            let is_entry = definition.is_method
                && definition.is_public
                && !name.starts_with('_')
                && !["main", CLASS].contains(&name);
            // LeetCode's JavaScript has no class: its template is `var twoSum = function(…)`.
            let is_a_template = family == Family::JavaScript
                && name.starts_with(char::is_lowercase)
                && (code.text(definition.name + 2) == "function"
                    || code.comment(definition).contains("@param"))
                && !code.reads_input();
            (name == SOLUTION || is_entry || is_a_template)
                && !code.parameters(definition).is_empty()
        };
        // Of several public methods, the judge's is the one that the others do not call.
        let rank = |definition: &&Definition| {
            let is_later = if family == Family::Python { usize::MAX - definition.name } else { 0 };
            match name_of(definition) {
                SOLUTION => (0, !definition.is_public, is_later),
                _ => {
                    let is_bare = !code.comment(definition).contains("@param");
                    (1, code.is_called_by_others(definition), usize::from(is_bare))
                }
            }
        };
        let chosen = definitions.iter().filter(is_candidate).min_by_key(rank)?;
        let namesakes = definitions.iter().filter(|other| name_of(other) == name_of(chosen));
        let has_main = (0..code.tokens.len())
            .any(|place| begins(&code.tokens[place..], &["main", "("]) && !code.is_dynamic());
        let names_the_class = (1..code.tokens.len())
            .any(|place| code.tokens[place].text == CLASS && code.text(place - 1) != "class");
        let parameters = code.parameters(chosen);
        let noted = Comment(code.comment(chosen));
        let is_silent =
            code.is_dynamic() && name_of(chosen) != SOLUTION && !code.returns_a_value(chosen);
        let silent = is_silent.then(|| Written::parse(&lexer::tokens("void", family)));
        let is_optional = |tokens: &[Token]| tokens.iter().any(|token| token.text == "=");
        let is_rest = |tokens: &[Token]| matches!(tokens[0].text, "*" | "." | "/");
        Some(Self {
            name: name_of(chosen).to_owned(),
            is_method: chosen.is_method,
            line: code.tokens[chosen.name].line,
            is_started: has_main
                || code.is_dynamic()
                    && if chosen.is_method {
                        names_the_class
                    } else {
                        code.is_called_by_others(chosen)
                    },
            reads_input: code.reads_input(),
            required: parameters.iter().take_while(|it| !is_optional(it) && !is_rest(it)).count(),
            is_variadic: parameters.iter().any(|tokens| is_rest(tokens)),
            is_overloaded: family == Family::Cpp && namesakes.count() > 1,
            parameters: (parameters.iter().filter(|tokens| !is_rest(tokens)))
                .map(|tokens| code.parameter(tokens))
                .enumerate()
                .map(|(place, (name, written))| {
                    let noted = noted
                        .parameter(place)
                        .or_else(|| code.nodes_in(&name).filter(|_| name_of(chosen) != SOLUTION));
                    (name, written.or(noted))
                })
                .collect(),
            result: Written::parse(code.result(chosen)).or(noted.result()).or(silent),
            family,
        })
    }

    /// How many of its parameters have no default value.
    pub fn required(&self) -> usize {
        self.required
    }

    /// Whether it is written for LeetCode, which supplies the usual imports.
    pub fn is_for_leetcode(&self) -> bool {
        self.name != SOLUTION
    }

    /// The signature, or the reason why banrye cannot call the function.
    pub fn signature(&self) -> Result<Signature, Message> {
        if self.is_overloaded {
            return Err(msg!("function-overloaded", name = &self.name));
        }
        let kind = |written: &Written, is_result| -> Result<Type, Message> {
            let kind = written.kind(self.family, is_result);
            kind.map_err(|name| msg!("function-unsupported-type", name = name))
        };
        let parameter = |(name, written): &(String, Written)| {
            Ok(Parameter { name: name.clone(), kind: kind(written, false)? })
        };
        let count = self.parameters.len();
        Ok(Signature {
            name: self.name.clone(),
            is_method: self.is_method,
            parameters: self.parameters.iter().map(parameter).collect::<Result<_, Message>>()?,
            arity: match self.family {
                Family::JavaScript => 0..=usize::MAX,
                Family::Python if self.is_variadic => self.required..=usize::MAX,
                Family::Python | Family::Kotlin => self.required..=count,
                _ => count..=count,
            },
            result: match kind(&self.result, true)? {
                Type::Nothing if !self.is_for_leetcode() => {
                    return Err(msg!("function-returns-nothing"));
                }
                result => result,
            },
        })
    }
}

#[cfg(test)]
mod tests;

//! The text that makes a whole program of a function, in each language.

use banrye_format::function::{Linked, Parameter, Type};

use super::{Caller, JAVA_MAIN, declaration::CLASS, leetcode, types::Written};
use crate::program::{
    language::Family,
    lexer::{self, Kind, Token},
};

impl Caller {
    /// What a C++ compiler must read before the solution's `text`.
    pub(in crate::program) fn prelude(&self, text: &str) -> Option<String> {
        self.declaration
            .is_for_leetcode()
            .then(|| leetcode::cpp_prelude(text, self.has_nodes(text)))
    }

    /// The whole program: the solution's `text`, and the code that calls it.
    pub(in crate::program) fn program(&self, text: &str, family: Family) -> String {
        match family {
            Family::Python => self.in_python(text),
            Family::JavaScript => self.in_javascript(text),
            Family::Java => self.in_java(text),
            Family::Kotlin => self.in_kotlin(text),
            _ => self.in_cpp(text),
        }
    }

    fn has_nodes(&self, text: &str) -> bool {
        let is_linked = |kind: &Type| matches!(kind.innermost(), Type::Linked(_));
        self.declaration.is_for_leetcode()
            && (self.interface.parameters.iter().any(|it| is_linked(&it.kind))
                || Linked::ALL.iter().any(|it| text.contains(it.class())))
    }

    /// The call, with the arguments that `argument` spells for each place.
    fn call(&self, argument: impl Fn(usize) -> String) -> String {
        let arguments: Vec<_> = (0..self.interface.parameters.len()).map(argument).collect();
        let object = if self.declaration.is_method { format!("{CLASS}().") } else { String::new() };
        format!("{object}{}({})", self.declaration.name, arguments.join(", "))
    }

    /// In a language without types, the statements that make nodes of the arguments in the array `all`.
    fn linking(&self, all: &str, linked: &str) -> String {
        let statement = |(place, parameter): (usize, &Parameter)| {
            let (mut kind, mut arrays) = (&parameter.kind, 0);
            while let Type::Array(item) = kind {
                (kind, arrays) = (item, arrays + 1);
            }
            let Type::Linked(nodes) = kind else { return None };
            Some(format!(
                "{all}[{place}] = {linked}({all}[{place}], {}, {arrays}); ",
                nodes.class()
            ))
        };
        self.interface.parameters.iter().enumerate().filter_map(statement).collect()
    }

    /// The statements that make the `call`, and hand its result or the changed argument to `report`.
    fn reporting(
        &self,
        call: &str,
        argument: impl Fn(usize) -> String,
        report: impl Fn(&str) -> String,
    ) -> String {
        match self.interface.changed_argument() {
            Some(place) => format!("{call}; {}", report(&argument(place))),
            None => report(call),
        }
    }

    /// In a language with types, the statements that read each argument into a variable.
    fn reading(&self, reader: fn(&Written, &str) -> String) -> String {
        let given = self.declaration.parameters.iter().take(self.interface.parameters.len());
        given.enumerate().map(|(place, (_, kind))| reader(kind, &variable(place))).collect()
    }

    fn in_python(&self, text: &str) -> String {
        let (has_nodes, argument) =
            (self.has_nodes(text), |place| format!("_banrye_call[{place}]"));
        let text = match self.declaration.is_for_leetcode() {
            // Our imports begin with this one, which may stand nowhere else.
            true => {
                leetcode::python_imports(text, has_nodes)
                    + &text.replace("from __future__ import annotations", "")
            }
            false => text.to_owned(),
        };
        let unlinked = if has_nodes { "_banrye_unlinked" } else { "" };
        format!(
            "{text}\n{}for _banrye_call in _banrye_calls(): {}{}\n",
            include_str!("caller.py"),
            self.linking("_banrye_call", "_banrye_linked"),
            self.reporting(&self.call(argument), argument, |it| format!(
                "_banrye_report({unlinked}({it}))"
            )),
        )
    }

    fn in_javascript(&self, text: &str) -> String {
        let argument = |place| format!("banryeCall[{place}]");
        let (nodes, unlinked) = match self.has_nodes(text) {
            true => (
                leetcode::node_classes(text, Family::JavaScript) + include_str!("nodes/nodes.cjs"),
                "exports.unlinked",
            ),
            false => Default::default(),
        };
        format!(
            "{text}\n;{nodes}{}exports.call((...banryeCall) => {{ {}{}; }});\n",
            include_str!("caller.cjs"),
            self.linking("banryeCall", "exports.linked"),
            self.reporting(&self.call(argument), argument, |it| format!("return {unlinked}({it})")),
        )
    }

    fn in_java(&self, text: &str) -> String {
        let (imports, classes) = match self.declaration.is_for_leetcode() {
            true => (leetcode::JAVA_IMPORTS, leetcode::java_classes(text)),
            false => Default::default(),
        };
        let (nodes, caller) = match self.has_nodes(text) {
            true => (
                leetcode::node_classes(text, Family::Java) + include_str!("nodes/BanryeNodes.java"),
                "BanryeNodes",
            ),
            false => (String::new(), "BanryeCaller"),
        };
        format!(
            "{imports}{text}\n{classes}{nodes}{}class {JAVA_MAIN} {{ public static void main(String[] none) throws Throwable {{ \
            BanryeCaller caller = new {caller}(); do {{ {} {}; }} while (caller.goesOn()); }} }}\n",
            include_str!("BanryeCaller.java"),
            self.reading(Written::java_reader),
            self.reporting(&format!("new {}", self.call(variable)), variable, |it| format!(
                "caller.report({it})"
            )),
        )
    }

    fn in_kotlin(&self, text: &str) -> String {
        let (nodes, unlinked) = match self.has_nodes(text) {
            true => (
                leetcode::node_classes(text, Family::Kotlin) + include_str!("nodes/nodes.kt"),
                "banryeUnlinked",
            ),
            false => Default::default(),
        };
        format!(
            "{text}\n{nodes}{}fun main() {{ val caller = BanryeCaller(); do {{ {} {} }} while (caller.goesOn()) }}\n",
            include_str!("caller.kt"),
            self.reading(Written::kotlin_reader),
            self.reporting(&self.call(variable), variable, |it| format!(
                "caller.report({unlinked}({it}))"
            )),
        )
    }

    fn in_cpp(&self, text: &str) -> String {
        let (name, changed) =
            (&self.declaration.name, self.interface.changed_argument().unwrap_or(0));
        let call = match self.declaration.is_method {
            true => format!("banrye::call<{CLASS}, {changed}>(&{CLASS}::{name})"),
            false => format!("banrye::call<void, {changed}>(&{name})"),
        };
        let (macros, caller) = (forget_macros(text), include_str!("caller.hpp"));
        format!("{text}\n\n#line 1 \"caller\"\n{macros}{caller}int main() {{ {call}; }}\n")
    }
}

fn variable(place: usize) -> String {
    format!("argument{place}")
}

/// An `#undef` for each macro that `text` defines, such as `int` or `endl`.
fn forget_macros(text: &str) -> String {
    let undefine = |token: &Token| {
        let rest = token.text[1..].trim_start().strip_prefix("define")?.trim_start();
        let name = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
        (!name.starts_with('_')).then(|| format!("#undef {name}\n"))
    };
    let tokens = lexer::tokens(text, Family::Cpp);
    tokens.iter().filter(|token| token.kind == Kind::Directive).filter_map(undefine).collect()
}

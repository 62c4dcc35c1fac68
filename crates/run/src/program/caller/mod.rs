//! Makes a program of a solution that is a function, by adding a caller to its source.
//!
//! The caller reads the arguments of each call as a JSON array on a line, and prints each result on a
//! marked line.
//! Whatever else the program prints is debugging text, and is moved to its standard error.

mod declaration;
mod leetcode;
mod program;
mod types;

use std::{borrow::Cow, ops::Range, sync::Arc};

use banrye_base::{
    error::{Error, Result},
    messages::{Diagnostic, Message, msg},
    text,
    value::Value,
    verdict::{Limits, Run},
};
use banrye_format::function::{Interface, Parameter, Signature, Type};
pub use declaration::Declaration;

use super::{
    Source,
    compiler::line_after,
    language::Family,
    lexer::{Token, begins},
};

/// What each caller prints before the result.
const MARK: &[u8] = b"\n\x1ereturned ";
/// How much of the end of the debugging text is kept.
const DEBUGGING_BYTES: usize = 32 * 1024;
/// The class that starts a Java solution.
pub(super) const JAVA_MAIN: &str = "BanryeMain";

/// How one source's function is called.
#[derive(Clone, Debug)]
pub struct Caller {
    declaration: Declaration,
    signature: Signature,
    interface: Arc<Interface>,
    /// Whether it makes every call of an input. Otherwise it makes only the last.
    keeps_state: bool,
}

impl Source {
    /// This source as a program that calls its function with the inputs of `interface`.
    pub fn called_through(&self, interface: &Arc<Interface>) -> Result<Self, Diagnostic> {
        let (declaration, signature) = self.function()?;
        if !signature.arity.contains(&interface.parameters.len()) {
            let call = interface.outline();
            return Err(self.fault_at(declaration.line, msg!("function-other-arity", call = call)));
        }
        if interface.result == Type::Nothing && interface.changed_argument().is_none() {
            return Err(self.fault_at(declaration.line, msg!("function-returns-nothing")));
        }
        let caller =
            Caller { declaration, signature, interface: Arc::clone(interface), keeps_state: false };
        Ok(Self { caller: Some(Arc::new(caller)), ..self.clone() })
    }

    /// This program with every call of an input made in its one process.
    pub fn keeping_state(self) -> Self {
        let caller =
            self.caller.as_deref().map(|it| Arc::new(Caller { keeps_state: true, ..it.clone() }));
        Self { caller, ..self }
    }

    /// The function that a judge would call, or the reason why banrye cannot.
    pub fn function(&self) -> Result<(Declaration, Signature), Diagnostic> {
        let declaration =
            Declaration::find(self).ok_or_else(|| msg!("function-missing", path = &self.path))?;
        let signature =
            declaration.signature().map_err(|reason| self.fault_at(declaration.line, reason))?;
        Ok((declaration, signature))
    }

    fn fault_at(&self, line: usize, reason: Message) -> Diagnostic {
        let start: usize = self.text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let length = self.text[start..].lines().next().map_or(0, str::len);
        Diagnostic::new(reason).at(&self.text, start..start + length).in_file(self.path.display())
    }

    /// What the program reads for `input`.
    pub(super) fn standard_input<'a>(&self, input: &'a str) -> Result<Cow<'a, str>> {
        let Some(caller) = &self.caller else { return Ok(input.into()) };
        let mut calls = caller.interface.calls(input).map_err(Error::BadInput)?;
        calls.drain(..if caller.keeps_state { 0 } else { calls.len() - 1 });
        let lines = calls.into_iter().map(|arguments| self.as_declared(caller, arguments));
        Ok(lines.collect::<Result<Vec<_>>>()?.join("\n").into())
    }

    /// The line that gives `arguments` to the function.
    fn as_declared(&self, caller: &Caller, mut arguments: Vec<Value>) -> Result<String> {
        // A hint in Python binds nothing, but elsewhere the value has to fit the declared type.
        let declared = if self.language.family() == Family::Python {
            &[][..]
        } else {
            &caller.signature.parameters
        };
        for (argument, parameter) in arguments.iter_mut().zip(declared) {
            let value = std::mem::replace(argument, Value::Null);
            *argument = parameter.kind.convert(value).map_err(|value| {
                let (kind, value) = (parameter.kind.to_string(), text::glimpse(&value.to_string()));
                let name = &parameter.name;
                let reason = msg!("function-wrong-type", name = name, kind = kind, value = value);
                Error::BadInput(self.fault_at(caller.declaration.line, reason))
            })?;
        }
        Ok(Value::Array(arguments).to_string())
    }

    /// `run` with a function's result alone as its output, and with traces of the user's lines alone.
    pub(super) fn returned(&self, mut run: Run) -> Run {
        let Some(caller) = &self.caller else { return run };
        let mut printed = std::mem::take(&mut run.stdout);
        let mut results = Vec::new();
        while let Some(start) = printed.windows(MARK.len()).rposition(|bytes| bytes == MARK) {
            let rest = &printed[start + MARK.len()..];
            let length = rest.iter().position(|&byte| byte == b'\n').unwrap_or(rest.len());
            let result = String::from_utf8_lossy(&rest[..length]);
            let result = Value::parse(&result).map_or(result.to_string(), |it| caller.shown(it));
            results.push(result + "\n");
            printed.drain(start..printed.len().min(start + MARK.len() + length + 1));
            // An input has two calls at most, unless a person wrote it.
            if results.len() == 2 {
                break;
            }
        }
        // After a crash, the last result would be that of an earlier call.
        let last = results.into_iter().next().filter(|_| run.succeeded());
        run.stdout = last.unwrap_or_default().into_bytes();
        printed.drain(..printed.len().saturating_sub(DEBUGGING_BYTES));
        if printed.last().is_some_and(|&byte| byte != b'\n') {
            printed.push(b'\n');
        }
        printed.extend(self.in_its_own_lines(&String::from_utf8_lossy(&run.stderr)).bytes());
        Run { stderr: printed, ..run }
    }

    /// A trace or a compiler's words, without a caller's frames and with the user's line numbers.
    pub(super) fn in_its_own_lines(&self, words: &str) -> String {
        self.caller.as_ref().map_or_else(|| words.to_owned(), |caller| caller.retell(self, words))
    }

    /// How many lines stand before the user's first, in the program that is made of a function.
    pub(super) fn lines_added(&self) -> usize {
        let is_for_leetcode =
            self.caller.as_ref().is_some_and(|it| it.declaration.is_for_leetcode());
        usize::from(is_for_leetcode && self.language.family() == Family::Python)
    }

    /// What a run may use. A function's debugging text is no part of its answer.
    pub(super) fn with_room_to_print(&self, limits: Limits) -> Limits {
        if self.caller.is_some() { Limits { output: text::INPUT_LIMIT, ..limits } } else { limits }
    }
}

impl Caller {
    /// The edits that keep the file's own test code from starting, as the judge does not start it.
    pub(super) fn edits(tokens: &[Token], family: Family) -> Vec<(Range<usize>, &'static str)> {
        let edit = |place: usize| {
            let (rest, span) = (&tokens[place..], tokens[place].span());
            let is_member = place > 0 && tokens[place - 1].text == ".";
            match family {
                _ if is_member => None,
                Family::Python if begins(rest, &["__name__", "=", "="]) => Some((span, "'Main'")),
                Family::Cpp | Family::Kotlin if begins(rest, &["main", "("]) => {
                    Some((span, "mAin"))
                }
                _ => None,
            }
        };
        (0..tokens.len()).filter_map(edit).collect()
    }

    /// A result as the judge shows it, where no node is `[]`.
    fn shown(&self, result: Value) -> String {
        let Interface { parameters, result: kind, .. } = &*self.interface;
        let kind = self.interface.changed_argument().map_or(kind, |place| &parameters[place].kind);
        let is_linked = |it: &Parameter| matches!(it.kind.innermost(), Type::Linked(_));
        match kind.innermost() {
            Type::Linked(_) => kind.convert(result.clone()).unwrap_or(result).to_string(),
            Type::Any if result == Value::Null && parameters.iter().any(is_linked) => {
                "[]".to_owned()
            }
            _ => result.to_string(),
        }
    }

    fn retell(&self, source: &Source, words: &str) -> String {
        let (file, is_python) =
            (&source.language.0.file, source.language.family() == Family::Python);
        let added = source.lines_added();
        let marker = if is_python { format!("{file}\", line ") } else { format!("{file}:") };
        let (mut kept, mut is_in_our_frame) = (String::new(), false);
        let last_line = source.text.lines().count() + added;
        for line in words.split_inclusive('\n') {
            let number = line_after(line, &marker);
            let is_frame = line.trim_start().starts_with(if is_python { "File \"" } else { "at " });
            // Python quotes a frame's code under it.
            is_in_our_frame = is_frame && number > Some(last_line)
                || is_in_our_frame && is_python && line.starts_with("    ");
            match number {
                _ if is_in_our_frame => {}
                Some(number) if added > 0 => {
                    let own = number.saturating_sub(added);
                    kept += &line.replace(&format!("{marker}{number}"), &format!("{marker}{own}"));
                }
                _ => kept += line,
            }
        }
        kept
    }
}

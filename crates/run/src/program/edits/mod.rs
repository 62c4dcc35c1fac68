//! The small edits that might repair a source, and builds that hold many of them at once.

mod dialect;
mod expressions;
mod literals;
mod names;
mod operands;
mod statements;
mod weave;

use std::{collections::HashSet, ops::Range};

use dialect::Dialect;
pub use weave::{Coverage, OUT_OF_FUEL, Woven};

use super::{
    Source,
    syntax::{Form, Syntax, each_run, line_before},
};

/// The runtimes have room for so many sites.
const MOST_SITES: usize = 1 << 12;
/// Each edit is a copy of its site, so a longer site has none.
const LONGEST_SITE: usize = 600;
/// Compilers read a chain of choices by recursion.
const MOST_EDITS_OF_A_SITE: usize = 160;

/// What kind of mistake an edit would undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Operator,
    /// A value is one too large or too small.
    Bound,
    Constant,
    Name,
    Order,
    /// A value needs a function around it, or another argument.
    Conversion,
    /// There is a statement, a term or a condition too many.
    Surplus,
    Reset,
    Type,
    Indentation,
}

#[derive(Clone, Debug)]
pub struct Edit {
    pub change: Change,
    pub line: usize,
    /// How likely such a mistake is, from 0 to 1.
    pub likelihood: f64,
    /// The site that it changes, unless it needs a build of its own.
    pub site: Option<usize>,
    span: Range<usize>,
    text: String,
    /// Whether it changes what is assigned or where control goes, which a compiler may hold against
    /// another line.
    reaches_far: bool,
}

/// Values that the problem suggests, beside those in the source.
#[derive(Default)]
pub struct Suggestions {
    pub numbers: Vec<i128>,
    pub words: Vec<String>,
}

/// A source whose syntax has been read.
pub struct Editable {
    pub source: Source,
    syntax: Syntax,
    dialect: &'static Dialect,
}

impl Editable {
    /// `None` in a language that cannot be edited, or for a source that is too long.
    pub fn of(source: &Source) -> Option<Self> {
        let dialect = Dialect::of(source.language.family())?;
        let syntax = Syntax::of(source).filter(|it| it.sites.len() <= MOST_SITES)?;
        Some(Self { source: source.clone(), syntax, dialect })
    }

    /// Each site that a run can be seen to reach, with its line.
    pub fn lines_of_sites(&self) -> impl Iterator<Item = (usize, usize)> {
        let sites = self.syntax.sites.iter().enumerate();
        sites
            .filter(|(_, site)| site.form != Form::Constant)
            .map(|(place, site)| (place, site.line))
    }

    /// Each collection that `line` takes an item of, with the line that makes it.
    pub fn collections_on(&self, line: usize) -> Vec<(String, usize)> {
        let mut found = Vec::new();
        each_run(&self.syntax.pieces, &mut |run| {
            let indexed = run.windows(2).filter(|pair| pair[0].line == line && pair[1].is("["));
            found.extend(
                indexed
                    .filter_map(|pair| self.syntax.variable(&pair[0]))
                    .map(|it| (it.name.clone(), it.line)),
            );
        });
        found
    }

    /// The lines that print, or return a function's result.
    pub fn lines_of_output(&self) -> impl Iterator<Item = usize> {
        let words = if self.source.caller.is_some() {
            "return"
        } else {
            "print println printf cout puts log write"
        };
        self.syntax
            .sites
            .iter()
            .filter(move |site| site.pieces.iter().any(|it| it.is(words)))
            .map(|site| site.line)
    }

    /// All edits of one line each, the likeliest first.
    pub fn edits(&self, suggestions: &Suggestions) -> Vec<Edit> {
        let mut editor = expressions::Editor::new(self, suggestions);
        let mut all = editor.whole_program();
        for (place, site) in self.syntax.sites.iter().enumerate() {
            let mut edits =
                if site.span.len() <= LONGEST_SITE { editor.site(site) } else { Vec::new() };
            edits.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
            let mut texts = HashSet::from([self.source.text[site.span.clone()].to_owned()]);
            edits.retain(|edit| texts.insert(self.text_of(site.span.clone(), edit)));
            let site = (site.form != Form::Constant).then_some(place);
            all.extend(
                edits.into_iter().take(MOST_EDITS_OF_A_SITE).map(|edit| Edit { site, ..edit }),
            );
        }
        all.retain(|edit| !self.source.text[edit.span.clone()].contains('\n'));
        all.sort_by(|one, other| other.likelihood.total_cmp(&one.likelihood));
        all
    }

    pub fn edited(&self, edit: &Edit) -> Source {
        Source { text: self.text_of(0..self.source.text.len(), edit), ..self.source.clone() }
    }

    /// The bytes `span` of the source, with `edit` made in them.
    fn text_of(&self, span: Range<usize>, edit: &Edit) -> String {
        let text = &self.source.text;
        let (before, after) = (&text[span.start..edit.span.start], &text[edit.span.end..span.end]);
        let is_a_letter = |character: char| character.is_alphanumeric() || character == '_';
        let gap = |left: &str, right: &str| {
            let is_touching = left.ends_with(is_a_letter) && right.starts_with(is_a_letter)
                || ["-", "+"].iter().any(|sign| left.ends_with(sign) && right.starts_with(sign));
            if is_touching { " " } else { "" }
        };
        [before, gap(before, &edit.text), &edit.text, gap(&edit.text, after), after].concat()
    }

    /// What a statement that is put in before the byte `at` has to end with.
    fn separator_before(&self, at: usize) -> String {
        match line_before(&self.source.text, at) {
            indent if indent.trim().is_empty() => format!("\n{indent}"),
            _ => " ".to_owned(),
        }
    }
}

#[cfg(test)]
mod tests;

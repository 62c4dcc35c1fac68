//! LeetCode's linked lists and binary trees, which are read as the arrays of their nodes' values.

use std::sync::LazyLock;

use banrye_base::value::Value;
use regex_lite::Regex;

use super::{Line, Reading};
use crate::{
    Format,
    function::{Example, Linked, Parameter, Tree, Type},
};

/// So many places reach every shape of a small tree.
const PLACES: u32 = 8;
/// Words that promise something of the shape or the order of nodes.
const PROMISES: [&str; 7] =
    [SEARCH_TREE, "BST", "complete", "perfect", "balanced", "full", "sorted"];
const SEARCH_TREE: &str = "search tree";

/// The parameters that are nodes.
pub struct Nodes<'a>(Vec<(usize, &'a str, Linked)>);

impl<'a> Nodes<'a> {
    pub fn among(parameters: &'a [Parameter]) -> Self {
        let linked = |(place, parameter): (usize, &'a Parameter)| match parameter.kind {
            Type::Linked(linked) => Some((place, &*parameter.name, linked)),
            _ => None,
        };
        Self(parameters.iter().enumerate().filter_map(linked).collect())
    }

    fn trees(&self) -> impl Iterator<Item = (usize, &'a str)> {
        self.0.iter().filter(|it| it.2 == Linked::Tree).map(|&(place, name, _)| (place, name))
    }

    /// `sentence` as it would speak of arrays.
    pub fn reworded(&self, sentence: &str) -> String {
        static WORDS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
            let whole = r"(?:(?:the|both|each|given|binary|search|linked) )*(?:tree|list|BST)s?";
            let count = format!(
                r"(?:The )?number of (?:the )?nodes in (?:{whole}|(?:the )?(\w+)(?: tree)?)"
            );
            let values = format!(
                r"(?:[Aa]ll )?(?:the )?[Nn]ode\.val|[Aa]ll (?:the )?values (?:of|in) {whole}"
            );
            [count, values].map(|it| Regex::new(&it).expect("a valid pattern"))
        });
        if self.0.is_empty() {
            return sentence.to_owned();
        }
        let each = |ending: &str| {
            Vec::from_iter(self.0.iter().map(|(_, name, _)| format!("{name}{ending}"))).join(", ")
        };
        let counted = WORDS[0].replace_all(sentence, |found: &regex_lite::Captures| {
            found.get(1).map_or_else(|| each(".length"), |it| format!("{}.length", it.as_str()))
        });
        let named = match counted.trim_end_matches('.').split_once(".length is ") {
            Some((list, name)) if name.chars().all(char::is_alphabetic) => {
                format!("{list}.length = {name}")
            }
            _ => counted.into_owned(),
        };
        let counted = named.replacen("The list ", &each(" "), 1).replace(" guaranteed to be ", " ");
        WORDS[1].replace_all(&counted, regex_lite::NoExpand(&each("[i]"))).into_owned()
    }

    /// `example` with the bare values of each tree.
    pub fn flattened(&self, example: &Example) -> Example {
        let mut example = example.clone();
        for (place, _) in self.trees() {
            if let Some(Value::Array(items)) = example.arguments.get_mut(place) {
                items.retain(|item| *item != Value::Null);
            }
        }
        example
    }

    /// Makes `reading`, which gives arrays, give trees of any shape. They are search trees if the
    /// `sentences` speak of those and every example is one. Any other promise about nodes is left over.
    pub fn shaped(
        &self,
        mut reading: Reading,
        sentences: &[&str],
        examples: &[Example],
    ) -> Option<Reading> {
        let speaks_of =
            |words: &[&str], sentence: &str| words.iter().any(|it| sentence.contains(it));
        let cue = sentences.iter().find(|it| speaks_of(&PROMISES[..2], it));
        let is_ordered = |it: &Example| {
            self.trees().all(|(place, _)| Tree::read(it.arguments[place].items()).is_ordered())
        };
        let cue = cue.filter(|_| examples.iter().all(is_ordered));
        let promises = &PROMISES[if cue.is_some() { 2 } else { 0 }..];
        let is_read =
            |sentence: &str| reading.lines.iter().any(|it| it.words.as_deref() == Some(sentence));
        let is_sorted = reading.lines.iter().any(|it| it.text.starts_with("sorted("));
        let promises = &promises[..promises.len() - usize::from(is_sorted)];
        let unread = sentences
            .iter()
            .find(|it| !self.0.is_empty() && speaks_of(promises, it) && !is_read(it));
        reading.left_over.extend(unread.map(|&it| it.to_owned()));

        let mut definitions = Vec::new();
        for (_, name) in self.trees() {
            let row =
                reading.lines.iter().position(|it| it.text.starts_with(&format!("{name}[")))?;
            let own = |text: String| Line { text, words: None };
            let places = format!("{name}_place{}", &reading.lines[row].text[name.len()..]);
            reading.lines.insert(row + 1, own(places));
            reading.lines.push(own(format!("0 <= {name}_place < {PLACES}")));
            let distinct = format!("distinct({name})");
            if let Some(&cue) = cue.filter(|_| reading.lines.iter().all(|it| it.text != distinct)) {
                reading.lines.push(Line { text: distinct, words: Some(cue.to_owned()) });
            }
            let kind = if cue.is_some() { "search_tree" } else { "tree" };
            definitions.push(own(format!("argument {name} = {kind}({name}, {name}_place)")));
        }
        if !definitions.is_empty() {
            reading.lines.extend(definitions);
            let (text, _) = crate::function::take_definitions(&reading.text()).ok()?;
            reading.format = Format::parse(&text).ok()?;
        }
        Some(reading)
    }
}

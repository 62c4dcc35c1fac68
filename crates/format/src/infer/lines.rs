//! Breaks an input that was typed on one line into the lines that other inputs have.

use std::{collections::HashMap, ops::Range};

use super::{
    guess,
    layout::{Column, Count, List, Node, Rounds},
    sheet::Sheet,
};

/// How many of the layouts that fit the examples are tried.
const READINGS: usize = 3;

/// The words of `text` in each layout that `examples` may have, the likeliest first. A layout that
/// does not take exactly these words gives `None`.
pub fn break_into_lines(text: &str, examples: &[String]) -> Vec<Option<String>> {
    if examples.is_empty() {
        return Vec::new();
    }
    let sheets: Vec<_> = examples.iter().map(|example| Sheet::new(example)).collect();
    let words: Vec<_> = text.split_whitespace().collect();
    let lay_out = |layout: Vec<Node>| {
        let mut writer = Writer { words: &words, values: HashMap::new(), text: String::new() };
        layout.iter().try_for_each(|node| writer.node(node))?;
        writer.words.is_empty().then_some(writer.text)
    };
    guess::layouts(&Vec::from_iter(&sheets)).into_iter().take(READINGS).map(lay_out).collect()
}

/// Moves words into lines. Every method gives `None` where the words do not fit.
struct Writer<'a> {
    /// Those that are left.
    words: &'a [&'a str],
    values: HashMap<Column, Option<i64>>,
    text: String,
}

impl Writer<'_> {
    fn node(&mut self, node: &Node) -> Option<()> {
        match node {
            Node::Row { scalars, list } => self.row(0, scalars.clone(), *list),
            Node::Choice(lines) => {
                let (_, scalars) = lines.iter().find(|(key, _)| self.starts_with([key]))?;
                self.row(1, scalars.clone(), None)
            }
            Node::Repeat { index, rounds, body } => self.repeat(*index, rounds, body),
        }
    }

    /// A line of so many `keys`, then `scalars`, then `list`.
    fn row(&mut self, keys: usize, scalars: Range<Column>, list: Option<List>) -> Option<()> {
        let (head, rest) = self.words.split_at_checked(keys + scalars.len())?;
        self.values.extend(scalars.zip(head[keys..].iter().map(|word| word.parse().ok())));
        let listed = match list {
            None => 0,
            Some(List { length: Some(count), width, closing, .. }) => {
                self.count(count)?.checked_mul(width)?.checked_add(closing.is_some().into())?
            }
            Some(List { closing: Some(closing), width, .. }) => {
                rest.iter().step_by(width).position(|word| word.parse() == Ok(closing))? * width + 1
            }
            Some(_) => rest.len(),
        };
        self.line(head.len().checked_add(listed)?)
    }

    fn repeat(&mut self, index: Column, rounds: &Rounds, body: &[Node]) -> Option<()> {
        let count = match rounds {
            Rounds::Counted(count) => self.count(*count)?,
            Rounds::Until(_) | Rounds::ToTheEnd => usize::MAX,
        };
        for round in 1..=count {
            match rounds {
                Rounds::ToTheEnd if self.words.is_empty() => break,
                Rounds::Until(last) if self.starts_with(last) => return self.line(last.len()),
                _ => self.values.insert(index, Some(round as i64)),
            };
            let before = self.words.len();
            body.iter().try_for_each(|node| self.node(node))?;
            (self.words.len() < before).then_some(())?;
        }
        Some(())
    }

    fn starts_with<'w>(&self, start: impl IntoIterator<Item = &'w String>) -> bool {
        let mut words = self.words.iter();
        start.into_iter().all(|word| words.next() == Some(&word.as_str()))
    }

    fn count(&self, count: Count) -> Option<usize> {
        count.value(|column| *self.values.get(&column)?)
    }

    fn line(&mut self, length: usize) -> Option<()> {
        let (line, rest) = self.words.split_at_checked(length)?;
        self.text += &(line.join(" ") + "\n");
        self.words = rest;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likeliest(text: &str, examples: [&str; 2]) -> Option<String> {
        break_into_lines(text, &examples.map(str::to_owned)).remove(0)
    }

    #[test]
    fn counts_commands_and_closing_lines_decide_where_a_line_ends() {
        let grids = ["2 4\n5 6 7 8\n9 5 6 7\n", "3 1\n7\n8\n9\n"];
        assert_eq!(likeliest("1 2 8 9", grids).unwrap(), "1 2\n8 9\n");
        let commands = ["3\npush 7\npop\npush 9\n", "4\npop\npop\npush 8\npop\n"];
        assert_eq!(likeliest("2 pop push 1", commands).unwrap(), "2\npop\npush 1\n");
        let closed = ["7 8\n9 5\n0 0\n", "6 6\n0 0\n"];
        assert_eq!(likeliest("0 4 0 0", closed).unwrap(), "0 4\n0 0\n");
    }

    #[test]
    fn too_few_or_too_many_words_are_not_made_to_fit() {
        let arrays = ["3\n7 8 9\n", "5\n7 8 9 8 7\n"];
        for text in ["2 7", "2 7 8 9", "9223372036854775807 1", "x 1"] {
            assert_eq!(likeliest(text, arrays), None, "{text}");
        }
    }
}

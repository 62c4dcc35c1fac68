//! The values that name numbered things, and the rows that are a graph's edges.

use std::collections::HashSet;

use super::{Completion, bounds};
use crate::statement::{
    facts::{Facts, Rule},
    phrases::Sense,
    sketch::{Row, is_a_vertex},
};

impl Completion<'_> {
    /// Bounds the values of `row` that name one of some numbered things, where nothing else does. An
    /// edge is not made a loop unless a sample has one, since few statements allow it and fewer say so.
    pub(super) fn vertices(&mut self, row: &Row) {
        let Facts { subjects, numbering, .. } = self.facts;
        let counts = |count: usize, field: usize| {
            let mut words =
                subjects.fields[count].words.iter().filter(|word| *word != "수" && *word != "간선");
            let most = |field| subjects.layout.tokens(field).flat_map(str::parse::<i128>).max();
            !subjects.is_many(count)
                && subjects.fields[count].answers_to("수")
                && words.next_back().is_some_and(|word| subjects.fields[field].answers_to(word))
                && most(field) <= most(count)
        };
        // In "학생 v와 학생 w" the values are called after the things that were counted.
        let is_called_so = |field: usize| {
            let it = &subjects.fields[field];
            let is_named = |count: usize| {
                subjects.fields[count].words.iter().rfind(|word| *word != "수") == it.words.last()
            };
            it.stated.is_some()
                && row.cells.len() > 1
                && (0..field).any(|count| counts(count, field) && is_named(count))
        };
        let is_one = |&field: &usize| {
            (is_a_vertex(&subjects.fields[field].words) || is_called_so(field))
                && !subjects.is_a_length(field)
                && !subjects.is_a_word(field)
        };
        let ends: Vec<_> = row.cells.iter().map(|cell| cell.field).filter(is_one).collect();
        for &end in &ends {
            let name = &subjects.fields[end].name;
            let counted = (0..end)
                .find(|&count| counts(count, end))
                .map(|it| (["1".to_owned(), subjects.fields[it].name.clone()], row.sentence));
            let has_zero =
                subjects.layout.tokens(end).any(|token| token == "0" || token.starts_with('-'));
            let range = numbering
                .clone()
                .or(counted)
                .filter(|([first, last], _)| (first == "0" || !has_zero) && last != name);
            if let Some(([first, last], sentence)) = range.filter(|_| !self.is_bounded(name, true))
            {
                self.rules.push(Rule {
                    text: format!("{first} <= {name} <= {last}"),
                    sentence: Some(sentence),
                });
            }
        }
        if let ([one, other, ..], Some(_)) = (&ends[..], &row.rounds)
            && subjects
                .layout
                .tokens(*one)
                .zip(subjects.layout.tokens(*other))
                .all(|(one, other)| one != other)
        {
            self.assume(format!(
                "generate {} != {}",
                subjects.fields[*one].name, subjects.fields[*other].name
            ));
        }
    }

    /// Makes the rows of edges a tree or a graph, if a sentence calls them so.
    pub(super) fn graph(&mut self, tree: Option<usize>) {
        let subjects = &self.facts.subjects;
        let is_an_end = |row: &Row, place: usize| {
            row.cells
                .get(place)
                .is_some_and(|it| it.width.is_none() && !subjects.is_a_word(it.field))
        };
        let ends = |row: &Row| match &row.cells[..] {
            [one, other, ..] if is_an_end(row, 0) && is_an_end(row, 1) => {
                Some([one, other].map(|it| subjects.fields[it.field].name.clone()))
            }
            _ => None,
        };
        let mut traits = self.facts.graph.clone();
        let stated_tree = traits.iter().find(|it| it.0 == Sense::Tree).map(|it| it.1);
        let one_more_than = |rounds: &String| {
            let stated =
                self.rules.iter().find_map(|rule| rule.text.strip_prefix(&format!("{rounds} == ")));
            Some(stated.unwrap_or(rounds).strip_suffix("-1")?.to_owned())
        };
        let edges_of_a_tree = subjects
            .layout
            .rows()
            .find_map(|row| Some((ends(row)?, one_more_than(row.rounds.as_ref()?)?, row)));
        // One edge fewer than there are vertices is a tree, whatever it is called.
        let unsaid = edges_of_a_tree.as_ref().filter(|([one, other], vertices, row)| {
            let [from, to] = [0, 1].map(|end| &subjects.layout.seen[row.cells[end].field]);
            let spans = |(from, to): (&Vec<String>, &Vec<String>)| {
                from.is_empty()
                    || from.iter().chain(to).collect::<HashSet<_>>().len() == from.len() + 1
            };
            self.says(&format!("generate {one} != {other}"))
                && self.rules.iter().any(|it| bounds(&it.text, other, true).contains(&&**vertices))
                && from.iter().zip(to).all(spans)
        });
        let unsaid = unsaid.map(|(.., row)| row.sentence);
        if let (Some(sentence), Some(([one, other], vertices, row))) =
            (stated_tree.or(tree).or(unsaid), edges_of_a_tree)
        {
            let from_zero = row.cells[..2]
                .iter()
                .any(|cell| subjects.layout.tokens(cell.field).any(|it| it == "0"));
            let range =
                if from_zero { format!("0..{vertices}-1") } else { format!("1..{vertices}") };
            self.rules.retain(|rule| rule.text != format!("generate {one} != {other}"));
            let is_rooted = subjects
                .sketch
                .sentences
                .iter()
                .any(|it| it.contains("부모") || it.contains("parent"));
            let kind = if is_rooted { "rooted tree" } else { "tree" };
            self.rules.push(Rule {
                text: format!("{kind}({one}, {other}) on {range}"),
                sentence: Some(sentence),
            });
            return;
        }
        traits.retain(|it| it.0 != Sense::Tree);
        self.left_over.extend(stated_tree);
        let Some(&(_, sentence)) = traits.first() else { return };
        let edges = subjects.layout.rows().filter(|row| row.rounds.is_some()).find_map(ends);
        let vertices = edges.as_ref().and_then(|[_, end]| {
            let [low, high] = [false, true]
                .map(|up| self.rules.iter().flat_map(|it| bounds(&it.text, end, up)).last());
            Some(format!("{}..{}", low.filter(|it| *it == "0").unwrap_or("1"), high?))
        });
        let (Some([one, other]), Some(vertices)) = (edges, vertices) else {
            return self.left_over.extend(traits.iter().map(|it| it.1));
        };
        let word = |sense, word| if traits.iter().any(|it| it.0 == sense) { word } else { "" };
        // Where a sample has an edge both ways, those are two edges.
        let tokens = |name: &str| {
            subjects
                .fields
                .iter()
                .position(|it| it.name == name)
                .into_iter()
                .flat_map(|it| subjects.layout.tokens(it))
        };
        let pairs: HashSet<_> = tokens(&one).zip(tokens(&other)).collect();
        let direction = if pairs.iter().any(|&(from, to)| pairs.contains(&(to, from))) {
            "directed "
        } else {
            ""
        };
        let kind =
            [direction, word(Sense::Simple, "simple "), word(Sense::Connected, "connected ")]
                .concat();
        self.rules.push(Rule {
            text: format!("{kind}graph({one}, {other}) on {vertices}"),
            sentence: Some(sentence),
        });
    }
}

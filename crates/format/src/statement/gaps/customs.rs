//! What statements often mean and do not say. Generated inputs keep to it as long as the samples do.

use std::collections::BTreeSet;

use super::Completion;
use crate::statement::{
    facts::Rule,
    sketch::{COORDINATE, Field, Kind, Row},
    story::Hint,
};

/// Words for the things of which no two are alike.
const SET_WORDS: [&str; 2] = ["집합", "고유한"];

impl Completion<'_> {
    /// A story that speaks of sorted or different numbers may mean the input's. Unless a sample refutes
    /// that, there is no telling. Where the samples bear it out, the inputs keep to it.
    pub(super) fn follow_hints(&mut self) {
        let subjects = &self.facts.subjects;
        let is_a_list = |&field: &usize| {
            subjects.is_many(field)
                && !subjects.is_a_word(field)
                && subjects.layout.place(field).is_some_and(|(row, cell)| {
                    row.cells.len() == 1 && (row.rounds.is_none() || cell.width.is_none())
                })
        };
        for field in (0..subjects.fields.len()).filter(is_a_list) {
            let lists: Vec<Vec<i128>> = subjects.layout.seen[field]
                .iter()
                .map(|it| it.iter().flat_map(|it| it.parse()).collect())
                .collect();
            for &Hint { rule: hint, sentence, is_asserted } in &self.story.hints {
                let holds = |list: &Vec<i128>| match hint {
                    "sorted(@)" => list.is_sorted(),
                    "distinct(@)" => BTreeSet::from_iter(list).len() == list.len(),
                    _ => BTreeSet::from_iter(list.iter().copied())
                        .into_iter()
                        .eq(1..=list.len() as i128),
                };
                let text = hint.replace('@', &subjects.fields[field].name);
                if self.says(&text) || !lists.iter().all(holds) {
                    continue;
                }
                let is_settled = is_asserted && lists.iter().any(|list| list.len() > 2);
                self.left_over.extend((!is_settled).then_some(sentence));
                self.rules.extend(
                    (!lists.is_empty() && (is_settled || hint != "distinct(@)"))
                        .then_some(Rule { text, sentence: Some(sentence) }),
                );
            }
        }
    }

    /// No two things stand in one place, and no item of a set comes twice.
    pub(super) fn keep_apart(&mut self, row: &Row) {
        let subjects = &self.facts.subjects;
        let is_one = |it: &Field| {
            it.words.last().is_some_and(|head| head == "위치")
                || it.answers_to(COORDINATE)
                || SET_WORDS.iter().any(|word| it.words.iter().any(|it| it == word))
        };
        let cells = row
            .cells
            .iter()
            .filter(|it| it.is_joined || it.width.is_some() != row.rounds.is_some());
        let fields: Vec<_> = cells
            .map(|it| it.field)
            .filter(|&it| subjects.is_many(it) && is_one(&subjects.fields[it]))
            .collect();
        let Some(&first) =
            fields.first().filter(|_| !self.story.allows_more && !subjects.sketch.is_a_function)
        else {
            return;
        };
        let seen = &subjects.layout.seen;
        let has_no_repeat = |(list, items): (usize, &Vec<String>)| {
            let row = |at: usize| Vec::from_iter(fields.iter().map(|&it| seen[it][list].get(at)));
            BTreeSet::from_iter((0..items.len()).map(row)).len() == items.len()
        };
        let names: Vec<_> = fields.iter().map(|&it| &*subjects.fields[it].name).collect();
        let rule = format!("distinct({})", names.join(", "));
        if seen[first].iter().enumerate().all(has_no_repeat) && !self.says(&rule) {
            self.assume(format!("generate {rule}"));
        }
    }

    /// The corners of a map are where a walk begins and ends, so they stay as every sample has them.
    pub(super) fn keep_corners(&mut self, row: &Row) {
        let subjects = &self.facts.subjects;
        let ([cell], Some(height), true) = (&row.cells[..], &row.rounds, self.story.names_a_cell)
        else {
            return;
        };
        let (Field { name, kind, .. }, Some(width)) = (&subjects.fields[cell.field], &cell.width)
        else {
            return;
        };
        let is_spelled = *kind == Some(Kind::Word);
        if !is_spelled && !self.says(&format!("{name} in {{")) {
            return;
        }
        let items = |tokens: &Vec<String>| match cell.is_joined {
            true => tokens.concat().chars().map(String::from).collect(),
            false => tokens.clone(),
        };
        let maps: Vec<Vec<_>> = subjects.layout.seen[cell.field].iter().map(items).collect();
        let firsts: BTreeSet<_> = maps.iter().flat_map(|map| map.first()).collect();
        let lasts: BTreeSet<_> = maps.iter().flat_map(|map| map.last()).collect();
        for (place, values) in
            [("[1][1]".to_owned(), firsts), (format!("[{height}][{width}]"), lasts)]
        {
            if let [value] = Vec::from_iter(values)[..] {
                let value = if is_spelled { format!("{value:?}") } else { value.to_string() };
                self.assume(format!("generate {name}{place} == {value}"));
            }
        }
    }

    /// Words are parted by one space. A format can say so only of a text that stands alone.
    pub(super) fn keep_single_spaces(&mut self, field: usize) {
        let subjects = &self.facts.subjects;
        let (name, stated) = (&subjects.fields[field].name, self.story.single_spaces);
        let is_usual = stated.is_some() || !self.story.allows_more;
        if subjects.is_many(field) {
            self.left_over.extend(stated);
        } else if is_usual && subjects.layout.tokens(field).all(|text| !text.contains("  ")) {
            self.assume(format!(r#"generate {name}[i-1] != " " or {name}[i] != " ""#));
        }
    }

    /// The number that is the length of the word `field` in every sample, if that can be no accident.
    pub(super) fn counter_of_letters(&self, field: usize) -> Option<usize> {
        let subjects = &self.facts.subjects;
        let lengths = || subjects.layout.tokens(field).map(|it| it.chars().count().to_string());
        (0..field).rfind(|&count| {
            let (count_is, word_is) = (&subjects.fields[count], &subjects.fields[field]);
            let is_related = count_is.answers_to("길")
                || count_is.words.iter().any(|it| it != "수" && word_is.answers_to(it));
            lengths().eq(subjects.layout.tokens(count))
                && lengths().collect::<BTreeSet<_>>().len() + usize::from(is_related) > 1
        })
    }
}

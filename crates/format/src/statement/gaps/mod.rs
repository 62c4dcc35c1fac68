//! Fills in what a format needs and the statement does not say. Each such rule is a guess, unless it
//! only narrows the inputs where the statement is silent, as a bound on the number of test cases does.

mod customs;
mod graphs;

use std::collections::BTreeSet;

use super::{
    facts::{Facts, Rule},
    sketch::{Cases, Kind, is_a_vertex},
    story::Story,
    subjects::Subjects,
};
use crate::function;

/// The bound that is assumed on the number of test cases, and the least that is guessed for anything.
const USUAL_BOUND: i128 = 10;

/// More symbols than this are an alphabet, of which the samples show only a part.
const MOST_SYMBOLS: usize = 5;

/// The rules of a format, and whether any of them is a guess.
pub struct Completion<'a> {
    pub facts: &'a Facts<'a>,
    story: &'a Story,
    pub rules: Vec<Rule>,
    /// The fields of which the statement says too little.
    pub vague: Vec<usize>,
    pub left_over: BTreeSet<usize>,
}

impl<'a> Completion<'a> {
    /// `rules` are those of `facts` that hold.
    pub fn new(facts: &'a Facts<'a>, rules: Vec<Rule>, story: &'a Story) -> Self {
        let mut completion =
            Self { facts, story, rules, vague: Vec::new(), left_over: facts.left_over.clone() };
        let layout = facts.subjects.layout;
        layout.rows().for_each(|row| completion.vertices(row));
        completion.graph(story.tree);
        completion.equal_lengths();
        completion.follow_hints();
        for field in layout.rows().flat_map(|row| &row.cells).map(|cell| cell.field) {
            match facts.subjects.fields[field].kind {
                Some(Kind::Word) => completion.word(field),
                _ => completion.number(field),
            }
        }
        for row in layout.rows() {
            completion.keep_apart(row);
            completion.keep_corners(row);
        }
        completion
    }

    fn assume(&mut self, text: String) {
        self.rules.push(Rule { text, sentence: None });
    }

    fn says(&self, start: &str) -> bool {
        self.rules.iter().any(|rule| rule.text.starts_with(start))
    }

    /// Whether the rules bound `term` from above, or else from below.
    fn is_bounded(&self, term: &str, from_above: bool) -> bool {
        let mut reached = vec![term.to_owned()];
        for turn in 0.. {
            let Some(term) = reached.get(turn).cloned() else { break };
            let is_listed = [format!("{term} in {{"), format!("permutation({term})")]
                .iter()
                .any(|it| self.says(it));
            let is_a_vertex = self.rules.iter().any(|it| {
                it.text.contains(") on ")
                    && it.text.split(['(', ',', ')']).any(|end| end.trim() == term)
            });
            let is_a_bound = |other: &str| {
                !super::formula::is_name(other) && !other.starts_with("len(") || turn > 8
            };
            let bounds: Vec<_> =
                self.rules.iter().flat_map(|rule| bounds(&rule.text, &term, from_above)).collect();
            if is_listed || is_a_vertex || bounds.iter().any(|it| is_a_bound(it)) {
                return true;
            }
            let new: Vec<_> = bounds
                .into_iter()
                .filter(|it| !reached.iter().any(|old| old == it))
                .map(str::to_owned)
                .collect();
            reached.extend(new);
        }
        false
    }

    fn number(&mut self, field: usize) {
        let subjects = &self.facts.subjects;
        let name = subjects.fields[field].name.clone();
        let seen: Vec<f64> = subjects.layout.tokens(field).flat_map(str::parse).collect();
        let least = seen.iter().copied().fold(1.0, f64::min).floor() as i128;
        let most = seen.iter().map(|it| it.abs()).fold(0.0, f64::max) as i128;
        let round = std::iter::successors(Some(USUAL_BOUND), |it| it.checked_mul(10))
            .find(|&it| it >= most)
            .unwrap_or(most);
        if subjects.fields[field].kind == Some(Kind::Decimal)
            && !self.says(&format!("decimals({name})"))
        {
            let places = subjects
                .layout
                .tokens(field)
                .filter_map(|it| Some(it.split_once('.')?.1.len()))
                .max();
            self.assume(format!("decimals({name}) <= {}", places.unwrap_or(2)));
            self.vague.push(field);
        }
        // Where every sample has as many digits after the point, a solution may count on them.
        let places: BTreeSet<_> = subjects
            .layout
            .tokens(field)
            .map(|it| it.split_once('.').map_or(0, |it| it.1.len()))
            .collect();
        if let [places @ (1..)] = Vec::from_iter(places)[..] {
            self.rules.retain(|rule| !rule.text.starts_with(&format!("decimals({name})")));
            self.assume(format!("decimals({name}) == {places}"));
        }
        let is_open = !self.is_bounded(&name, true);
        if is_open
            && let Some((symbols, sentence)) = self.legend(field)
            && symbols.iter().all(|it| it.parse::<i64>().is_ok())
        {
            let text = format!("{name} in {{{}}}", symbols.join(", "));
            return self.rules.push(Rule { text, sentence: Some(sentence) });
        }
        if !self.is_bounded(&name, false) {
            self.assume(format!("generate {name} >= {}", if least < 0 { -round } else { least }));
            self.vague.extend((least < 0).then_some(field));
        }
        if is_open {
            let is_numbered =
                is_a_vertex(&subjects.fields[field].words) && !subjects.is_a_length(field);
            let first = subjects
                .layout
                .rows()
                .flat_map(|row| &row.cells)
                .map(|cell| cell.field)
                .find(|&it| !counts_cases_by(subjects, it));
            let count = first.filter(|&first| {
                is_numbered
                    && first != field
                    && !subjects.is_many(first)
                    && !subjects.is_a_word(first)
            });
            self.assume(format!(
                "generate {name} <= {}",
                count.map_or(round.to_string(), |it| subjects.fields[it].name.clone())
            ));
            self.vague.extend((!counts_cases_by(subjects, field)).then_some(field));
        }
    }

    /// The symbols that are explained, if the samples have no others. One that every sample has just
    /// once, as a start has, comes with a promise.
    fn legend(&mut self, field: usize) -> Option<(Vec<String>, usize)> {
        let subjects = &self.facts.subjects;
        let items = |tokens: &Vec<String>| -> Vec<String> {
            if subjects.is_a_word(field) {
                tokens.concat().chars().map(String::from).collect()
            } else {
                tokens.clone()
            }
        };
        let grids: Vec<_> = subjects.layout.seen[field].iter().map(items).collect();
        let seen: BTreeSet<_> = grids.iter().flatten().cloned().collect();
        let explained =
            self.facts.legends.get(&field).cloned().filter(|(symbols, _)| seen.is_subset(symbols));
        // The story may name the symbols of a word or a map anywhere.
        let is_a_map = subjects.is_a_word(field)
            || subjects.layout.place(field).is_some_and(|(row, cell)| {
                row.rounds.is_some()
                    && cell.width.as_ref().is_some_and(|it| it.parse::<u8>().is_err())
                    && seen.len() == 2
            });
        let named = seen
            .iter()
            .map(|symbol| self.story.symbols.get(&symbol.parse().ok()?).copied())
            .collect::<Option<Vec<_>>>();
        let named = named
            .filter(|it| is_a_map && it.len() <= MOST_SYMBOLS)
            .and_then(|it| Some((seen, it.into_iter().max()?)));
        let (symbols, sentence) = explained.or(named).filter(|(symbols, _)| symbols.len() > 1)?;
        let is_rare = |symbol: &String| {
            grids.iter().all(|grid| grid.iter().filter(|it| *it == symbol).count() <= 1)
        };
        self.vague.extend((symbols.len() > 2 && symbols.iter().any(is_rare)).then_some(field));
        Some((symbols.into_iter().collect(), sentence))
    }

    fn word(&mut self, field: usize) {
        let subjects = &self.facts.subjects;
        let name = subjects.fields[field].name.clone();
        if self.says(&format!("{name} in {{")) {
            return;
        }
        let legend = |this: &mut Self| {
            let (symbols, sentence) =
                this.legend(field).filter(|(it, _)| it.iter().all(|it| it.chars().count() == 1))?;
            Some((symbols.concat().chars().collect(), sentence))
        };
        let seen: BTreeSet<_> = subjects.layout.tokens(field).flat_map(str::chars).collect();
        let stated = self.facts.alphabets.get(&field).cloned();
        let refuted = stated
            .as_ref()
            .filter(|(letters, _)| !seen.is_subset(letters))
            .map(|(_, sentence)| *sentence);
        self.left_over.extend(refuted);
        let is_joined = subjects.layout.place(field).is_some_and(|(_, cell)| cell.is_joined);
        let are_digits = is_joined
            && subjects.fields[field].words.last().is_some_and(|it| it == "수")
            && seen.len() > MOST_SYMBOLS / 2
            && seen.iter().all(char::is_ascii_digit);
        let (letters, sentence) =
            match stated.filter(|_| refuted.is_none()).or_else(|| legend(self)) {
                Some((letters, sentence)) => (function::exact_alphabet(letters), Some(sentence)),
                None if seen.is_empty() => ("a-z".to_owned(), None),
                None => (function::alphabet(seen), None),
            };
        self.vague.extend((sentence.is_none() && !are_digits).then_some(field));
        let has_spaces = letters.contains(' ');
        self.rules.push(Rule { text: format!("{name} in [{letters}]"), sentence });
        if has_spaces {
            self.keep_single_spaces(field);
        }
        let length = format!("len({name})");
        if !is_joined && !self.is_bounded(&length, true) {
            if let Some(count) = self.counter_of_letters(field) {
                return self.assume(format!("{length} == {}", subjects.fields[count].name));
            }
            let lengths: BTreeSet<_> =
                subjects.layout.tokens(field).map(|it| it.chars().count()).collect();
            let is_a_letter = subjects.layout.tokens(field).count() > 2 && sentence.is_some();
            match Vec::from_iter(lengths)[..] {
                [1] if is_a_letter => return self.assume(format!("{length} == 1")),
                [only] => self.assume(format!("generate {length} == {only}")),
                ref all => self.assume(format!(
                    "generate {length} <= {}",
                    all.last().map_or(USUAL_BOUND as usize, |&it| it)
                )),
            }
            self.vague.push(field);
        }
    }

    /// Arrays that are equally long in every example, and tables that are square in all, may have to be.
    fn equal_lengths(&mut self) {
        let subjects = &self.facts.subjects;
        self.vague.extend(subjects.sketch.shared_length.filter(|_| !self.facts.has_equal_lengths));
        let lengths: Vec<_> = (0..subjects.fields.len())
            .filter(|&it| subjects.sketch.is_a_function && subjects.is_a_length(it))
            .collect();
        for (place, &length) in lengths.iter().enumerate() {
            let name = &subjects.fields[length].name;
            let is_alike = |&other: &usize| {
                !subjects.is_many(other)
                    && subjects.layout.tokens(other).eq(subjects.layout.tokens(length))
            };
            let is_free = !self.rules.iter().any(|rule| {
                rule.text.contains(" == ") && rule.text.split(' ').any(|it| it == name)
            });
            let alike = lengths[..place]
                .iter()
                .copied()
                .chain((0..length).filter(|_| !self.is_bounded(name, true)))
                .find(is_alike);
            if let Some(other) = alike.filter(|_| is_free) {
                let is_told = self.is_bounded(name, true)
                    && (subjects.layout.tokens(length).count() < 2 || name.ends_with("_width"));
                self.rules.extend((!is_told).then(|| Rule {
                    text: format!("generate {name} == {}", subjects.fields[other].name),
                    sentence: None,
                }));
                self.vague.extend((!is_told).then_some(length));
            }
        }
    }
}

/// What `rule` puts above `term`, or else below it.
fn bounds<'a>(rule: &'a str, term: &str, from_above: bool) -> Vec<&'a str> {
    let rule = rule.trim_start_matches("generate ");
    let mut lists: Vec<_> =
        rule.split(['<', '>', '=']).map(str::trim).filter(|it| !it.is_empty()).collect();
    if rule.contains(['!', '%']) || rule.contains('<') && rule.contains('>') {
        return Vec::new();
    }
    if rule.contains('>') {
        lists.reverse();
    }
    let is_absolute = |list: &&str| list.split(", ").any(|it| it == format!("abs({term})"));
    let holds = |list: &&str| {
        list.split(", ").any(|it| {
            it == term
                || from_above
                    && !it.contains(['-', '/'])
                    && it
                        .split(['+', '*'])
                        .any(|part| part == term || part == format!("sum({term})"))
        })
    };
    let is_an_equation = !rule.contains(['<', '>']);
    match (lists.iter().position(is_absolute), lists.iter().position(holds)) {
        (Some(at), _) => lists.split_off(at + 1),
        (_, Some(at)) if is_an_equation => [&lists[..at], &lists[at + 1..]].concat(),
        (_, Some(at)) if from_above => lists.split_off(at + 1),
        (_, Some(at)) => lists[..at].iter().rev().copied().collect(),
        _ => Vec::new(),
    }
}

fn counts_cases_by(subjects: &Subjects, field: usize) -> bool {
    matches!(&subjects.layout.cases, Some((Cases::Counted(count), _)) if *count == subjects.fields[field].name)
}

//! Fills in what a format needs and the statement does not say. Each such rule is a guess, unless it
//! only narrows the inputs where the statement is silent, as a bound on the number of test cases does.

use std::collections::BTreeSet;

use super::{
    facts::{Facts, Rule},
    phrases::Sense,
    sketch::{Cases, Kind, Row, is_a_vertex},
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
        let (letters, sentence) =
            match stated.filter(|_| refuted.is_none()).or_else(|| legend(self)) {
                Some((letters, sentence)) => (function::exact_alphabet(letters), Some(sentence)),
                None if seen.is_empty() => ("a-z".to_owned(), None),
                None => (function::alphabet(seen), None),
            };
        self.vague.extend(sentence.is_none().then_some(field));
        self.rules.push(Rule { text: format!("{name} in [{letters}]"), sentence });
        let length = format!("len({name})");
        let is_joined = subjects.layout.place(field).is_some_and(|(_, cell)| cell.is_joined);
        if !is_joined && !self.is_bounded(&length, true) {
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

    /// Bounds the values of `row` that name one of some numbered things, where nothing else does. An
    /// edge is not made a loop unless a sample has one, since few statements allow it and fewer say so.
    fn vertices(&mut self, row: &Row) {
        let Facts { subjects, numbering, .. } = self.facts;
        let is_one = |&field: &usize| {
            is_a_vertex(&subjects.fields[field].words)
                && !subjects.is_a_length(field)
                && !subjects.is_a_word(field)
        };
        let ends: Vec<_> = row.cells.iter().map(|cell| cell.field).filter(is_one).collect();
        for &end in &ends {
            let name = &subjects.fields[end].name;
            let counts_them = |&field: &usize| {
                let mut words = subjects.fields[field]
                    .words
                    .iter()
                    .filter(|word| *word != "수" && *word != "간선");
                subjects.fields[field].answers_to("수")
                    && words.next_back().is_some_and(|word| subjects.fields[end].answers_to(word))
            };
            let counted = (0..end)
                .filter(|&it| !subjects.is_many(it))
                .find(counts_them)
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

    /// A story that speaks of sorted or different numbers may mean the input's. Unless a sample refutes
    /// that, there is no telling. Where the samples bear it out, the inputs keep to it.
    fn follow_hints(&mut self) {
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
            for &(hint, sentence) in &self.story.hints {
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
                self.left_over.insert(sentence);
                self.rules.extend(
                    (!lists.is_empty() && hint != "distinct(@)")
                        .then_some(Rule { text, sentence: Some(sentence) }),
                );
            }
        }
    }

    /// Makes the rows of edges a tree or a graph, if a sentence calls them so.
    fn graph(&mut self, tree: Option<usize>) {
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
        if let (Some(sentence), Some(([one, other], vertices, row))) =
            (stated_tree.or(tree), edges_of_a_tree)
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
        let kind = [word(Sense::Simple, "simple "), word(Sense::Connected, "connected ")].concat();
        self.rules.push(Rule {
            text: format!("{kind}graph({one}, {other}) on {vertices}"),
            sentence: Some(sentence),
        });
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

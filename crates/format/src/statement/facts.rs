//! Turns the clauses that say what holds into rules of the format.

use std::collections::{BTreeSet, HashMap};

use super::{
    chains::{self, Chain},
    fit::Layout,
    phrases::{Joint, Sense},
    sketch::{COORDINATE, Clause, Field, Kind, Sketch, is_a_vertex},
    subjects::{Subject, Subjects},
    tokens::{Token, has},
};

/// The names that statements use for places in a list.
const INDICES: [&str; 3] = ["i", "j", "k"];

/// A clause that ends in one of these says what a value measures, which forbids nothing.
const MEASURE_WORDS: [&str; 16] = [
    "수", "번호", "좌표", "길", "위치", "시간", "비용", "무게", "높", "거리", "크기", "이름", "칸",
    "층", "가격", "정보",
];
const EDGE_WORDS: [&str; 5] = ["간선", "연결", "관계", "도", "edge"];
const POINT_WORDS: [&str; 5] = ["좌표", "위치", "점", "point", "position"];

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    pub text: String,
    /// The sentence that says so. There is none for what banrye had to assume.
    pub sentence: Option<usize>,
}

/// All that the clauses say, for one layout.
pub struct Facts<'a> {
    pub subjects: Subjects<'a>,
    pub rules: Vec<Rule>,
    /// For each field, the letters that it may have.
    pub alphabets: HashMap<usize, (BTreeSet<char>, usize)>,
    /// For each field, the symbols whose meanings are explained.
    pub legends: HashMap<usize, (BTreeSet<String>, usize)>,
    /// The sentences that call the input a tree or a simple or connected graph.
    pub graph: Vec<(Sense, usize)>,
    /// The first and last of some numbered things, and the sentence that numbers them.
    pub numbering: Option<([String; 2], usize)>,
    /// Whether a sentence says that two arrays which share a length are equally long.
    pub has_equal_lengths: bool,
    pub left_over: BTreeSet<usize>,
    /// The fields of which the current sentence says something.
    touched: Vec<usize>,
    sentence: usize,
    /// Whether the subject lists several values by name.
    is_listed: bool,
    /// The subject of the last clause, which the next may leave out.
    last: Option<Vec<Subject>>,
}

impl<'a> Facts<'a> {
    pub fn new(sketch: &'a Sketch, layout: &'a Layout, fields: Vec<Field>) -> Self {
        let mut facts = Self {
            subjects: Subjects {
                sketch,
                layout,
                fields,
                aliases: HashMap::new(),
                context: 0..0,
                spoken_of: BTreeSet::new(),
            },
            rules: Vec::new(),
            alphabets: HashMap::new(),
            legends: HashMap::new(),
            graph: Vec::new(),
            numbering: None,
            has_equal_lengths: false,
            touched: Vec::new(),
            left_over: sketch.left_over.iter().copied().collect(),
            sentence: 0,
            is_listed: false,
            last: None,
        };
        for (place, clause) in sketch.clauses.iter().enumerate() {
            // "a에서 b로 가는 길이 있고, 그 길이가 c라는 뜻이다" explains with all its clauses.
            let rest =
                sketch.clauses[place..].iter().take_while(|it| it.sentence == clause.sentence);
            let explains = rest
                .filter_map(|it| it.tokens.last())
                .any(|last| last.is(Sense::Denotes) && last.word.starts_with(['뜻', '의', '것']));
            if facts
                .read(clause)
                .or_else(|| facts.explanation(&clause.tokens, None, explains).filter(|()| explains))
                .is_none()
            {
                facts.left_over.insert(clause.sentence);
            }
        }
        facts
    }

    /// `None` if some of `clause` is not understood.
    pub fn read(&mut self, clause: &Clause) -> Option<()> {
        if std::mem::replace(&mut self.sentence, clause.sentence) != clause.sentence {
            self.last = None;
            self.subjects.spoken_of.extend(self.touched.drain(..));
        }
        if !clause.context.is_empty() {
            self.subjects.context = clause.context.clone();
        }
        if clause.is_about_context {
            let subjects: Vec<_> =
                clause.context.clone().map(|field| Subject::Field { field, depth: 0 }).collect();
            return self.predicates(&subjects, &clause.tokens, true);
        }
        if let Some(about) =
            clause.about.as_ref().map(|name| self.subjects.named(name)).filter(|it| !it.is_empty())
        {
            self.last = Some(about);
        }
        if !chains::has_a_relation(&clause.tokens) {
            return self.clause(&clause.tokens);
        }
        let (chains, others) = chains::split(&clause.tokens);
        let chains: Vec<_> = chains.iter().map(|chain| self.chain(chain)).collect();
        let others: Vec<_> = others.iter().map(|tokens| self.clause(tokens)).collect();
        chains.into_iter().chain(others).collect()
    }

    fn say(&mut self, text: String) {
        let mut sides = text.split(" == ");
        if !text.contains(char::is_alphabetic) && sides.clone().count() == 1 {
            // It bounds the width of a table that was taken for a few named columns.
            self.left_over.insert(self.sentence);
        } else if sides.next() == sides.next() {
            self.has_equal_lengths = true;
        } else if self.rules.iter().all(|rule| rule.text != text) {
            self.rules.push(Rule { text, sentence: Some(self.sentence) });
        }
    }

    fn operand(&self, tokens: &[Token]) -> Option<Vec<String>> {
        let tokens: Vec<_> = tokens.iter().filter(|it| !is_idle(it)).cloned().collect();
        match &tokens[..] {
            [] => None,
            [formula] if formula.is(Sense::Formula) => self.subjects.terms(formula.value()),
            [tuple] if tuple.is(Sense::Tuple) => {
                let items = tuple.values.iter().map(|name| self.subjects.terms(name)?.pop());
                Some(vec![format!("({})", items.collect::<Option<Vec<_>>>()?.join(", "))])
            }
            _ if tokens.iter().any(Token::is_predicate) => None,
            _ => Some(self.subjects.of(&tokens)?.iter().map(|it| self.subjects.term(it)).collect()),
        }
    }

    fn chain(&mut self, Chain { lists, relations }: &Chain) -> Option<()> {
        let lone = |list: &Vec<&[Token]>| match list[..] {
            [[only]] if only.is(Sense::Formula) => Some(only.value().to_owned()),
            _ => None,
        };
        let is_unknown =
            |name: &str| super::formula::is_name(name) && self.subjects.named(name).is_empty();
        let mut operands = lists.iter().flatten().flat_map(|tokens| tokens.iter());
        if operands
            .any(|it| it.is_name() && INDICES.contains(&it.value()) && is_unknown(it.value()))
        {
            let names = lists
                .iter()
                .flatten()
                .flat_map(|tokens| tokens.iter())
                .flat_map(|it| self.subjects.named(it.value()));
            return names
                .filter_map(|it| it.field())
                .all(|field| !self.subjects.is_many(field) || self.subjects.is_a_length(field))
                .then_some(());
        }
        let terms: Vec<_> = lists
            .iter()
            .map(|list| {
                list.iter()
                    .map(|it| self.operand(it))
                    .collect::<Option<Vec<_>>>()
                    .map(|it| it.concat())
            })
            .collect();
        let (mut terms, mut relations) = (terms, relations.clone());
        // `n == nums.length` only gives a name, and so does `( = n)` after an amount.
        for place in (0..lists.len()).rev() {
            let before = place.checked_sub(1).filter(|&it| relations[it] == "==");
            let after = Some(place).filter(|&it| relations.get(it) == Some(&"=="));
            let known =
                before.and_then(|it| terms[it].clone()).or_else(|| terms[after? + 1].clone());
            let last = || {
                Some(self.subjects.term(self.last.as_ref()?.first()?))
                    .filter(|_| lists[0][0].is_empty())
            };
            let is_described = lists[place]
                .iter()
                .all(|it| it.iter().all(|it| it.stem().is_some() || it.is_name() || is_idle(it)));
            if let (None, true, Some(relation), Some(amount)) = (
                &terms[place],
                is_described,
                before.or(after),
                known.map(|it| it.concat()).or_else(last),
            ) {
                self.subjects.aliases.extend(lone(&lists[place]).map(|alias| (alias, amount)));
                terms.remove(place);
                relations.remove(relation);
            }
        }
        if relations.is_empty() {
            return Some(());
        }
        if let ([subject, set], ["in" | "=="]) = (&lists[..], &relations[..])
            && (relations[0] == "in" || has(&set.concat(), Sense::OneOf))
        {
            let subjects =
                subject.iter().map(|it| self.subjects.of(it)).collect::<Option<Vec<_>>>()?;
            return self.predicates(&subjects.concat(), &set.concat(), false);
        }
        let terms = terms.into_iter().collect::<Option<Vec<_>>>()?;
        if let Some(subject) = lists
            .iter()
            .flatten()
            .filter(|it| it.iter().any(Token::is_name))
            .find_map(|it| self.subjects.of(it))
        {
            self.attend_to(lists.iter().flatten().flat_map(|it| it.iter()));
            self.last = Some(subject);
        }
        if let ([one, other], ["!="]) = (&terms[..], &relations[..])
            && one == other
        {
            let items = one.join(", ").replace("len(", "(");
            self.say(format!("distinct({})", items.trim_matches(['(', ')'])));
            return Some(());
        }
        self.has_equal_lengths |= terms.windows(2).any(|pair| pair[0] == pair[1]);
        let mut text = terms[0].join(", ");
        for (relation, list) in relations.iter().zip(&terms[1..]) {
            text = format!("{text} {relation} {}", list.join(", "));
        }
        self.say(text);
        Some(())
    }

    /// For a function, the context is the parameter that was named last.
    fn attend_to<'t>(&mut self, tokens: impl Iterator<Item = &'t Token>) {
        let fields = tokens
            .filter(|it| it.is_name())
            .take(1)
            .flat_map(|it| self.subjects.named(it.value().split('.').next().unwrap_or_default()));
        let fields: Vec<_> = fields.filter_map(|it| it.field()).collect();
        if let (Some(&first), Some(&last), true) =
            (fields.first(), fields.last(), self.subjects.sketch.is_a_function)
        {
            self.subjects.context = first..last + 1;
        }
    }

    /// A clause with a subject and predicates, or one that only explains.
    fn clause(&mut self, tokens: &[Token]) -> Option<()> {
        use Sense::*;
        let says_nothing = |it: &Token| {
            !it.is_predicate() && !it.promises() && !matches!(it.sense, Qualifier | Same | OneOf)
        };
        let is_only_whole = tokens.iter().all(says_nothing)
            && tokens.iter().rfind(|it| !is_idle(it)).is_some_and(|it| it.is(Integer));
        if let Some(numbering) =
            tokens.iter().find(|it| it.is(Numbering)).filter(|_| tokens.iter().all(says_nothing))
        {
            let range = self
                .subjects
                .terms(&numbering.values[1])
                .map(|last| [numbering.values[0].clone(), last.concat()]);
            self.numbering = self.numbering.take().or(range.map(|range| (range, self.sentence)));
            return Some(());
        }
        if tokens.iter().all(is_idle)
            || has(tokens, Harmless) && !has(tokens, Guarantee) && !has(tokens, Never)
            || has(tokens, Manner)
                && tokens.iter().all(says_nothing)
                && !tokens.iter().any(Token::is_constant)
        {
            return Some(());
        }
        let begins = |token: &Token| {
            token.is_predicate()
                || token.is(OneOf) && token.joint != Joint::Topic
                || matches!(token.sense, Is | MadeOf | Given) && token.word.is_ascii()
        };
        let first = tokens.iter().position(begins).unwrap_or(tokens.len());
        // A comma may begin another clause: "N은 10 이하, M은 20 이하이다".
        let is_a_topic = |token: &Token| {
            token.joint == Joint::Topic
                && !token.is_predicate()
                && (!is_idle(token) || token.is(Filler))
        };
        if let Some(again) = tokens[first..].iter().position(is_a_topic)
            && let Some(last) = tokens[..first + again]
                .iter()
                .rposition(|it| it.joint == Joint::And && (it.is_predicate() || it.is(Integer)))
        {
            let (one, other) = (self.clause(&tokens[..=last]), self.clause(&tokens[last + 1..]));
            return one.and(other);
        }
        // A verb that describes a noun ends as a topic does, so each is tried, the last first.
        let ends_a_subject = |&at: &usize| {
            let token = &tokens[at];
            is_a_topic(token)
                || token.joint == Joint::Subject && !is_idle(token)
                || at + 1 == first
                    && first < tokens.len()
                    && (token.joint == Joint::Of
                        || token.is(Length)
                        || tokens[first].word.is_ascii())
        };
        let mut starts: Vec<_> = (0..first).rev().filter(ends_a_subject).map(|at| at + 1).collect();
        starts.extend(starts.is_empty().then_some(0));
        let (before, mut explained) = (self.last.clone(), None);
        for start in starts {
            self.last = before.clone();
            let Some(subjects) = self.subject(&tokens[..start]) else { continue };
            let says_something = start == 0 || tokens[start..].iter().any(|it| !is_idle(it));
            if says_something && self.predicates(&subjects, &tokens[start..], false).is_some() {
                return Some(());
            }
            explained = Some(subjects).filter(|_| start > 0).or(explained);
        }
        let understood = is_only_whole
            .then_some(())
            .or_else(|| self.denial(tokens))
            .or_else(|| self.graph_rule(tokens));
        understood.or_else(|| self.explanation(tokens, explained.as_deref(), false))
    }

    /// What the words before a predicate refer to. With none, it is what the last clause was about.
    fn subject(&mut self, tokens: &[Token]) -> Option<Vec<Subject>> {
        use Sense::*;
        self.attend_to(tokens.iter());
        self.is_listed = tokens.iter().filter(|it| it.is_name()).count() > 1;
        let words = tokens
            .iter()
            .skip_while(|it| is_idle(it) && !it.is(All) || it.is(Guarantee) && it.word.is_ascii());
        let words: Vec<_> = words
            .filter(|it| !is_idle(it) || it.is(All) || it.joint == Joint::And)
            .cloned()
            .collect();
        let is_an_attribute = has(&words, Length) || has(&words, Width);
        let is_an_attribute =
            is_an_attribute && words.iter().all(|it| matches!(it.sense, Length | Width | All));
        let subjects = match &self.last {
            Some(last) if words.is_empty() => return Some(last.clone()),
            Some(last) if is_an_attribute => {
                return last
                    .iter()
                    .map(|it| self.subjects.length(it, has(&words, Width)))
                    .collect();
            }
            _ if words.is_empty() => self.subjects.of(&[Token::new(Filler, "")]),
            _ => self.subjects.of(&words),
        };
        self.last = subjects.clone();
        subjects
    }

    /// "The same point is never given twice", and its likes.
    fn denial(&mut self, tokens: &[Token]) -> Option<()> {
        use Sense::*;
        let last = tokens.iter().rfind(|it| !is_idle(it))?;
        let is_denied = last.is(Never)
            || last.is(Qualifier) && last.word.starts_with(['없', '않'])
            || tokens[0].word.eq_ignore_ascii_case("no");
        let differs = last.is(Distinct) || last.is(Qualifier) && last.word.starts_with("다르");
        let has_more = tokens
            .iter()
            .any(|it| matches!(it.sense, Rule(_) | Promise | Quoted | Letters(_) | Sum));
        if has_more || !(has(tokens, Same) && is_denied || differs) {
            return None;
        }
        let rows: Vec<_> =
            self.subjects.context.clone().filter(|&field| self.subjects.is_many(field)).collect();
        let field = |field: usize| &self.subjects.fields[field];
        let stems: Vec<_> = tokens.iter().filter_map(Token::stem).collect();
        let is_of_edges = rows.len() > 1
            && rows[..2].iter().all(|&it| is_a_vertex(&field(it).words))
            || stems.iter().any(|it| EDGE_WORDS.contains(&&**it));
        let is_of_points = stems.iter().any(|stem| POINT_WORDS.contains(&&**stem));
        let is_meant = |&place: &usize| {
            let is_named = tokens
                .iter()
                .flat_map(|it| &it.values)
                .any(|name| self.subjects.sketch.named(name).contains(&place));
            is_named
                || is_of_points && field(place).answers_to(COORDINATE)
                || field(place).words.last().is_some_and(|head| stems.contains(head))
        };
        let meant: Vec<_> =
            if rows.len() == 1 { rows } else { rows.into_iter().filter(is_meant).collect() };
        if is_of_edges {
            self.graph.push((Simple, self.sentence));
            return Some(());
        }
        self.is_listed = false;
        let subjects: Vec<_> =
            meant.into_iter().map(|field| Subject::Field { field, depth: 0 }).collect();
        let rules = self.distinct(&subjects, false).filter(|_| !subjects.is_empty())?;
        rules.into_iter().for_each(|rule| self.say(rule));
        Some(())
    }

    /// A clause that calls the input a tree, or says that a graph is simple or connected.
    fn graph_rule(&mut self, tokens: &[Token]) -> Option<()> {
        let is_a_trait =
            |token: &&Token| matches!(token.sense, Sense::Tree | Sense::Simple | Sense::Connected);
        let has_more = tokens.iter().any(|it| {
            matches!(it.sense, Sense::Rule(_) | Sense::Promise | Sense::Distinct)
                || it.is(Sense::Qualifier) && !has(tokens, Sense::Simple)
        });
        let traits: Vec<_> = tokens
            .iter()
            .filter(is_a_trait)
            .filter(|it| !it.is(Sense::Tree) || it.joint != Joint::Of)
            .collect();
        (!traits.is_empty() && !has_more)
            .then(|| self.graph.extend(traits.iter().map(|it| (it.sense, self.sentence))))
    }

    /// A clause that says what a value or a symbol means, and promises nothing.
    fn explanation(
        &mut self,
        tokens: &[Token],
        subjects: Option<&[Subject]>,
        explains: bool,
    ) -> Option<()> {
        use Sense::*;
        let is_a_symbol = |token: &&Token| {
            let is_short = token.is(Formula)
                && token.value().trim_start_matches('-').len() == 1
                && self.subjects.named(token.value()).is_empty();
            (token.is(Quoted) || token.is(OneOf) || is_short && !INDICES.contains(&token.value()))
                && token.joint != Joint::Of
        };
        let symbols: Vec<_> =
            tokens.iter().filter(is_a_symbol).flat_map(|it| it.values.clone()).collect();
        let is_a_legend = tokens
            .iter()
            .filter(is_a_symbol)
            .any(|it| matches!(it.joint, Joint::Topic | Joint::Subject | Joint::As))
            || tokens.get(1).is_some_and(|it| it.word == ":") && !symbols.is_empty();
        let last = tokens.iter().rfind(|it| !is_idle(it) || it.is(Given))?;
        let denotes = explains || last.is(Denotes) || has(tokens, Denotes) && last.word.is_ascii();
        let is_a_noun = last.stem().is_some_and(|it| {
            subjects.is_some() && !is_a_verb(last)
                || MEASURE_WORDS.iter().any(|word| it.ends_with(word))
        });
        let is_a_gloss = tokens.iter().all(|it| {
            !matches!(it.joint, Joint::Topic | Joint::Ends) && !it.is(Given) && !it.is(Is)
        });
        // It tells what happens in the story, with no word that could restrict an input.
        let restricts = |it: &Token| {
            matches!(
                it.sense,
                All | Always | MadeOf | Qualifier | Same | Count | Tree | Letters(_) | Whole(_)
            ) || it.is(Given) && it.joint == Joint::Ends
                || it.is_constant()
                || it.word.ends_with("보다")
        };
        let is_narrative = last.is(Noun) && is_a_verb(last) && !tokens.iter().any(restricts);
        let bounds = |it: &Token| {
            it.is_predicate() && !matches!(it.sense, Whole(_) | Letters(" "))
                || matches!(it.sense, Relation(_))
        };
        let is_qualified =
            |it: &Token| matches!(it.sense, Qualifier | Same) && it.joint != Joint::Modifier;
        let counts_a_symbol =
            is_a_legend && tokens.iter().any(|it| it.is(Count) || it.word.starts_with("하나"));
        let says_more =
            !denotes && (tokens.iter().any(|it| bounds(it) || is_qualified(it)) || counts_a_symbol);
        if tokens.iter().any(Token::promises)
            || says_more
            || !(denotes || is_a_legend || is_a_noun || is_a_gloss || is_narrative)
        {
            return None;
        }
        if let Some(field) = self.subjects.context.clone().last().filter(|_| !symbols.is_empty()) {
            self.legends.entry(field).or_insert((BTreeSet::new(), self.sentence)).0.extend(symbols);
        }
        for field in subjects.into_iter().flatten().filter_map(Subject::field) {
            self.subjects.fields[field].words.extend(tokens.iter().filter_map(Token::stem));
        }
        // "거리가 c" and "a번 도시" tell what c and a are.
        for pair in tokens.windows(2) {
            let (name, words) = match pair {
                [noun, name]
                    if name.is_name() && matches!(noun.joint, Joint::Subject | Joint::None) =>
                {
                    (name, Vec::from_iter(noun.stem()))
                }
                [name, noun] if name.is(Numbered) => {
                    (name, noun.stem().into_iter().chain(["번호".to_owned()]).collect())
                }
                _ => continue,
            };
            for field in self.subjects.named(name.value()).iter().filter_map(Subject::field) {
                self.subjects.fields[field].words.extend(words.iter().cloned());
            }
        }
        Some(())
    }

    /// Says each of the predicates in `tokens` of each subject, if all of them are understood.
    fn predicates(
        &mut self,
        subjects: &[Subject],
        tokens: &[Token],
        is_an_introduction: bool,
    ) -> Option<()> {
        use Sense::*;
        let (mut rules, mut letters, mut values) = (Vec::new(), BTreeSet::new(), Vec::new());
        // "Its length is at most 9, and it has only digits" goes back to the word.
        let spells = tokens.iter().any(|it| matches!(it.sense, Letters(_) | MadeOf));
        let subjects: &[_] = &subjects
            .iter()
            .map(|it| if spells { self.subjects.owner(it) } else { it.clone() })
            .collect::<Vec<_>>();
        let fields: Vec<_> = subjects.iter().filter_map(Subject::field).collect();
        let is_text = has(tokens, Text)
            || tokens.iter().any(|it| matches!(it.sense, Letters(_)))
            || has(tokens, MadeOf) && has(tokens, Quoted);
        let is_a_word = !fields.is_empty()
            && fields.iter().all(|&it| {
                self.subjects.is_a_word(it) || is_text && self.subjects.fields[it].kind.is_none()
            });
        let is_bounded = tokens.iter().any(|it| matches!(it.sense, Rule(_)));
        let mut about = subjects.to_vec();
        let mut kind = is_a_word.then_some(Kind::Word);
        fields
            .iter()
            .filter(|_| is_a_word)
            .for_each(|&field| self.subjects.fields[field].kind = kind);
        for (place, token) in tokens.iter().enumerate() {
            match token.sense {
                // "At least one is even" counts values, and bounds none.
                Rule(_)
                    if !is_a_word
                        && (token.word.contains("하나")
                            || token.word.contains("한 ")
                            || token.word.contains("one")) =>
                {
                    return None;
                }
                Rule(template) | Whole(template) => {
                    let is_a_number = !is_a_word || about != subjects;
                    kind = kind.or(matches!(token.sense, Whole(_)).then_some(Kind::Integer));
                    let values = token
                        .values
                        .iter()
                        .map(|it| self.subjects.terms(it)?.pop())
                        .collect::<Option<Vec<_>>>()?;
                    for subject in
                        about.iter().filter(|_| is_a_number || matches!(token.sense, Rule(_)))
                    {
                        let filled = values.iter().fold(template.to_owned(), |text, value| {
                            text.replacen(
                                '#',
                                &if template.contains('%') && value.contains(['*', '+', '-', '^']) {
                                    format!("({value})")
                                } else {
                                    value.clone()
                                },
                                1,
                            )
                        });
                        rules.push(filled.replace('@', &self.subjects.term(subject)));
                    }
                }
                Length | Width | LengthIs => {
                    about = subjects
                        .iter()
                        .map(|it| self.subjects.length(it, token.is(Width)))
                        .collect::<Option<_>>()?;
                    values.extend(token.values.iter().map(|it| Token::new(Formula, it)));
                }
                Size => rules.extend(self.size(subjects, &token.values)?),
                // "The capitals P and A" are only those two.
                Letters(_)
                    if token.joint == Joint::None
                        && tokens.get(place + 1).is_some_and(|it| {
                            matches!(it.sense, Formula | Quoted | OneOf) && !it.values.is_empty()
                        })
                        && !token.word.is_ascii() => {}
                Letters(ranges) if is_a_word => letters.extend(alphabet(ranges)),
                Value if is_a_word && token.word == "숫자" && has(tokens, MadeOf) => {
                    letters.extend('0'..='9')
                }
                Formula | Quoted => values.push(token.clone()),
                OneOf => values.extend(token.values.iter().map(|it| Token::new(Formula, it))),
                NoLeadingZero if is_a_word => rules.extend(
                    fields
                        .iter()
                        .map(|&it| format!("{}[1] != \"0\"", self.subjects.fields[it].name)),
                ),
                Numbering => rules.extend(
                    about
                        .iter()
                        .map(|it| {
                            Some(format!(
                                "{} <= {} <= {}",
                                token.values[0],
                                self.subjects.term(it),
                                self.subjects.terms(&token.values[1])?.pop()?
                            ))
                        })
                        .collect::<Option<Vec<_>>>()?,
                ),
                Count if is_a_word => {
                    let count = self.subjects.terms(token.value())?.pop()?;
                    rules.extend(
                        subjects.iter().map(|it| format!("{} == {count}", self.subjects.term(it))),
                    );
                }
                Distinct => rules.extend(self.distinct(subjects, is_an_introduction)?),
                Integer => kind = kind.or(Some(Kind::Integer)),
                Decimal => kind = Some(Kind::Decimal),
                Text | Letter | Value | List | Item | NoLeadingZero | Guarantee => {}
                _ if is_idle(token) => {}
                // A last noun only says what the subject is: "100 이하의 좌표이다".
                Noun if place + 1 == tokens.len()
                    && is_bounded
                    && token.joint == Joint::Ends
                    && tokens[place - 1].is_predicate() => {}
                _ => return None,
            }
        }
        let is_spelled = is_a_word && about == subjects || is_a_word && has(tokens, MadeOf);
        let are_letters = values.iter().all(|it| it.value().chars().count() == 1);
        let is_joined = |&field: &usize| {
            self.subjects.layout.place(field).is_some_and(|(_, cell)| cell.is_joined)
                || self.subjects.layout.tokens(field).any(|it| it.len() > 1)
        };
        if is_spelled
            && are_letters
            && (has(tokens, MadeOf)
                || has(tokens, Text)
                || has(tokens, Letter)
                || !letters.is_empty()
                || fields.iter().any(is_joined))
        {
            letters.extend(values.drain(..).flat_map(|it| it.value().chars().next()));
        }
        rules.extend(self.membership(
            &about,
            &values,
            is_a_word && about == subjects,
            is_bounded,
        )?);
        for &field in &fields {
            let own = &mut self.subjects.fields[field].kind;
            *own = if kind == Some(Kind::Decimal) { kind } else { own.or(kind) };
            if !letters.is_empty() {
                self.alphabets.insert(field, (letters.clone(), self.sentence));
            }
        }
        rules.into_iter().for_each(|rule| self.say(rule));
        self.touched.extend(fields.into_iter().filter(|_| !is_an_introduction));
        Some(())
    }

    /// The rules for "is an N × M table". A new name stands for its side from now on.
    fn size(&mut self, subjects: &[Subject], sides: &[String]) -> Option<Vec<String>> {
        let sides: Vec<_> = sides.iter().flat_map(|it| it.split('*')).collect();
        let (&[rows, columns], Some(table)) = (&sides[..], subjects.first()) else { return None };
        let mut rules = Vec::new();
        for (side, across) in [(rows, false), (columns, true)] {
            let length = self.subjects.length(table, across).filter(|it| it != table)?;
            let length = self.subjects.term(&length);
            match self.subjects.terms(side) {
                Some(side) => rules.push(format!("{length} == {}", side.concat())),
                None => _ = self.subjects.aliases.insert(side.to_owned(), length),
            }
        }
        Some(rules)
    }

    /// The rules for "is 1 or 2", "is N" and "is one of 'L' and 'R'".
    fn membership(
        &mut self,
        subjects: &[Subject],
        values: &[Token],
        are_words: bool,
        is_bounded: bool,
    ) -> Option<Vec<String>> {
        let terms: Vec<_> = subjects.iter().map(|it| self.subjects.term(it)).collect();
        let is_spelled = |it: &Token| it.is(Sense::Quoted) || values.len() > 1;
        match values {
            [] => Some(Vec::new()),
            _ if are_words && values.iter().all(is_spelled) => {
                let words: Vec<_> = values.iter().map(|it| format!("\"{}\"", it.value())).collect();
                let names = subjects
                    .iter()
                    .filter_map(Subject::field)
                    .map(|it| &self.subjects.fields[it].name);
                Some(names.map(|name| format!("{name} in {{{}}}", words.join(", "))).collect())
            }
            [name]
                if name.is_name()
                    && self.subjects.named(name.value()).is_empty()
                    && terms.len() == 1
                    && !subjects[0].field().is_some_and(|it| !self.subjects.is_a_word(it)) =>
            {
                self.subjects.aliases.insert(name.value().to_owned(), terms[0].clone());
                Some(Vec::new())
            }
            _ if is_bounded => None,
            _ => {
                let values = values
                    .iter()
                    .map(|it| self.subjects.terms(it.value())?.pop())
                    .collect::<Option<Vec<_>>>()?;
                let rule = |term: &String| match &values[..] {
                    [value] => format!("{term} == {value}"),
                    _ => format!("{term} in {{{}}}", values.join(", ")),
                };
                Some(terms.iter().map(rule).collect())
            }
        }
    }

    /// No two items of a list are alike, or else no two of several values.
    fn distinct(&self, subjects: &[Subject], is_an_introduction: bool) -> Option<Vec<String>> {
        let fields = subjects.iter().map(Subject::field).collect::<Option<Vec<_>>>()?;
        let names: Vec<_> =
            fields.iter().map(|&field| self.subjects.fields[field].name.as_str()).collect();
        let are_many = fields.iter().all(|&field| self.subjects.is_many(field));
        let pairs = names.iter().enumerate().flat_map(|(at, one)| {
            names[at + 1..].iter().map(move |other| format!("{one} != {other}"))
        });
        let rows = format!("distinct({})", names.join(", "));
        match names.len() {
            1 => are_many.then(|| vec![rows]),
            _ if is_an_introduction || !are_many || self.is_listed => Some(pairs.collect()),
            _ => Some(vec![rows]),
        }
    }
}

/// The letters of `ranges`, such as `a-zA-Z`.
pub fn alphabet(ranges: &str) -> Vec<char> {
    match ranges.as_bytes() {
        [only] => vec![char::from(*only)],
        bytes => bytes.chunks(3).flat_map(|range| range[0]..=range[2]).map(char::from).collect(),
    }
}

/// Whether a clause says the same without `token`.
fn is_idle(token: &Token) -> bool {
    use Sense::*;
    matches!(
        token.sense,
        Filler
            | Manner
            | Next
            | Assumes
            | Given
            | Is
            | Line
            | Lines
            | EachLine
            | OnePerLine
            | Cases
            | All
            | Always
            | MadeOf
    )
}

/// Whether an unknown word that ends a clause is a verb, as opposed to a noun with 이다.
fn is_a_verb(token: &Token) -> bool {
    token.joint == Joint::Ends
        && token.word.ends_with([
            '는', '한', '된', '있', '니', '진', '린', '간', '온', '난', '했', '었', '하', '되',
            '지',
        ])
}

//! Follows the sentences on a program's input: which introduce lines, and which only say what holds.

use super::{
    arrange::{self, Plan, Rounds},
    mention::{self, Mention},
    phrases::{Joint, Sense},
    sketch::{Clause, Kind, Sketch, without_indices},
    tokens::{self, Remark, Token, Tokens, has},
};
use crate::ellipsis;

/// What the sentences have said so far.
#[derive(Default)]
pub struct Prose {
    pub plans: Vec<Plan>,
    /// Each clause that introduces nothing, after so many plans.
    pub clauses: Vec<(usize, Clause)>,
    pub has_cases: bool,
    /// The name in "T개의 테스트 케이스".
    pub case_count: Option<String>,
    /// The tokens that close the input, if a sentence speaks of its end. None means the end of the file.
    pub closing: Option<Vec<String>>,
    pub left_over: Vec<usize>,
    /// A clause that only named a place, for the next one to fill.
    place: Vec<Token>,
}

/// Reads the sentences on the input, and then those that can only constrain it.
pub fn sketch(input: &[&str], constraints: &[&str]) -> Sketch {
    let mut prose = Prose::default();
    for (place, sentence) in input.iter().chain(constraints).enumerate() {
        prose.read(sentence, place, place < input.len());
    }
    let sentences = input.iter().chain(constraints).map(|&it| it.to_owned()).collect();
    arrange::sketch(prose, sentences)
}

/// The clauses of one sentence. A new line begins a new one.
pub fn clauses(tokens: &[Token]) -> Vec<&[Token]> {
    let mut clauses = Vec::new();
    for mut rest in tokens.split_inclusive(|token| token.joint == Joint::Ends) {
        // "The first row of the table" and "line i+1" name no new line.
        let is_a_line = |token: &Token| token.is(Sense::Line) && token.joint != Joint::To;
        let is_a_later_line = |token: &Token| {
            is_a_line(token)
                && token.joint != Joint::Of
                && token.value() != "1"
                && !is_general(token)
                && !token.word.starts_with('첫')
        };
        let begins_again = |rest: &[Token]| {
            is_a_later_line(&rest[0])
                || matches!(rest, [next, lines, ..] if next.is(Sense::Next) && lines.is(Sense::Lines))
        };
        let is_content = |token: &Token| {
            !is_a_place(token) && !matches!(token.sense, Sense::Filler | Sense::Manner)
        };
        while let Some(first) =
            (0..rest.len()).find(|&at| is_a_line(&rest[at]) || begins_again(&rest[at..]))
            && let Some(content) = rest[first..].iter().position(is_content)
            && let Some(second) =
                (first + content..rest.len()).find(|&at| begins_again(&rest[at..]))
        {
            let clause;
            (clause, rest) = rest.split_at(second);
            clauses.push(clause);
        }
        clauses.push(rest);
    }
    clauses
}

/// "정수 3 ≤ n ≤ 9가 주어진다" says what "정수 n(3 ≤ n ≤ 9)이 주어진다" does.
fn set_chains_aside(Tokens { main, remarks }: &mut Tokens) {
    let is_a_relation = |token: &Token| matches!(token.sense, Sense::Relation(_));
    let is_linked = |one: &Token, next: &Token| {
        one.is(Sense::Formula) && is_a_relation(next)
            || is_a_relation(one) && next.is(Sense::Formula)
    };
    let keep = |run: &[Token]| match (run.iter().find(|it| it.is_name()), run) {
        (Some(name), [first, _, .., last])
            if has(main, Sense::Line) && first.joint == Joint::None =>
        {
            remarks.push(Remark { about: None, tokens: run.to_vec() });
            vec![Token { joint: last.joint, ..name.clone() }]
        }
        _ => run.to_vec(),
    };
    *main = main.chunk_by(is_linked).flat_map(keep).collect();
}

/// Whether a line's number stands for any, as in "line i+1" and "r번째 줄의".
fn is_general(line: &Token) -> bool {
    line.value().contains(['i', 'j'])
        || line.joint == Joint::Of && line.value().contains(char::is_alphabetic)
}

fn is_a_place(token: &Token) -> bool {
    matches!(
        token.sense,
        Sense::Line
            | Sense::Lines
            | Sense::EachLine
            | Sense::OnePerLine
            | Sense::Cases
            | Sense::Next
    )
}

fn is_a_verb(token: &Token) -> bool {
    token.is(Sense::Given) && token.joint != Joint::Modifier
        || token.is(Sense::MadeOf) && token.joint == Joint::Ends
}

impl Prose {
    pub fn read(&mut self, sentence: &str, number: usize, may_introduce: bool) {
        let mut tokens = tokens::of(sentence, &[]);
        // "방법은 i, j, k로 나타낸다" names the values of the last line.
        let names_values = |pair: &[Token]| {
            pair[0].is_name()
                && (pair[1].is(Sense::Denotes) && pair[0].joint == Joint::As
                    || pair[1].is(Sense::Manner))
        };
        let is_given = tokens.main.windows(2).any(names_values)
            || tokens
                .main
                .iter()
                .any(|it| is_a_verb(it) || it.is(Sense::MadeOf) && sentence.is_ascii());
        let counts_cases = |pair: &&[Token]| pair[0].is(Sense::Count) && pair[1].is(Sense::Cases);
        let counted = tokens.main.windows(2).find(counts_cases);
        self.case_count = self.case_count.take().or(counted.map(|it| it[0].value().to_owned()));
        // "N개의 줄에 벽은 1로 표시된다" has no other verb for its lines.
        let is_given = is_given
            || has(&tokens.main, Sense::Lines)
                && tokens.main.last().is_some_and(|it| it.word.starts_with("표시"));
        if is_given && may_introduce {
            set_chains_aside(&mut tokens);
        }
        let is_an_example = tokens
            .main
            .first()
            .is_some_and(|first| first.is(Sense::Harmless) && first.word.starts_with(['예', 'F']));
        let note = |prose: &mut Self, tokens: &[Token], about| {
            let clause = Clause {
                tokens: tokens.to_vec(),
                sentence: number,
                context: 0..0,
                is_about_context: false,
                about,
            };
            prose.clauses.push((prose.plans.len(), clause));
        };
        for clause in clauses(&tokens.main).into_iter().filter(|_| !is_an_example) {
            if !(may_introduce
                && (self.closes(clause) || is_given && self.introduces(clause, number)))
            {
                note(self, clause, None);
            }
        }
        // The bounds of a whole paragraph may follow its example.
        let counts = |remark: &Remark| {
            !is_an_example
                || matches!(&remark.tokens[..], [low, sign, ..] if low.is_constant() && matches!(sign.sense, Sense::Relation("<=" | "<")))
        };
        for remark in tokens.remarks.into_iter().filter(counts) {
            for clause in clauses(&remark.tokens) {
                note(self, clause, remark.about.clone());
            }
        }
    }

    /// Whether `clause` says how the input ends.
    fn closes(&mut self, clause: &[Token]) -> bool {
        if has(clause, Sense::EndOfFile) {
            self.closing = Some(Vec::new());
            return true;
        }
        let is_a_mark = |token: &&Token| token.is_constant() || token.is(Sense::OneOf);
        let ends_with_zero =
            clause.iter().any(|it| it.word.starts_with("zero")) && !has(clause, Sense::Qualifier);
        let marks: Vec<_> = clause
            .iter()
            .filter(is_a_mark)
            .flat_map(|it| &it.values)
            .flat_map(|it| it.split_whitespace())
            .chain(ends_with_zero.then_some("0"))
            .collect();
        let closes =
            has(clause, Sense::End) && !marks.is_empty() && !has(clause, Sense::Relation("<="));
        if closes {
            self.closing = Some(marks.into_iter().map(str::to_owned).collect());
        }
        closes
    }

    fn is_old(&self, name: &str) -> bool {
        let name = ellipsis::flat(name);
        let mut names =
            self.plans.iter().flat_map(|plan| &plan.mentions).filter_map(|it| it.name.as_deref());
        names.any(|other| without_indices(&ellipsis::flat(other)) == without_indices(&name))
    }

    /// Whether `clause` introduces values, or says more of how the last ones stand.
    fn introduces(&mut self, clause: &[Token], sentence: usize) -> bool {
        let mut place: Vec<_> = clause
            .iter()
            .filter(|token| is_a_place(token) || token.is(Sense::End))
            .cloned()
            .collect();
        let has_a_line =
            place.iter().any(|token| !matches!(token.sense, Sense::Cases | Sense::Next));
        let is_content = |token: &&Token| {
            let is_idle = matches!(token.sense, Sense::Filler | Sense::Manner | Sense::Always)
                && token.joint != Joint::And
                && token.stem().is_none();
            !(is_idle || is_a_place(token) || is_a_verb(token) || token.is(Sense::End))
        };
        let mut content: Vec<_> = clause.iter().filter(is_content).cloned().collect();
        // In "각 정보는 두 정수 a, b로 이루어져 있다" the subject is what an earlier clause introduced.
        let topic = content.iter().position(|it| it.joint == Joint::Topic && it.stem().is_some());
        let is_a_makeup = !has_a_line
            && !has(&place, Sense::Next)
            && !self.plans.is_empty()
            && self.place.is_empty();
        let has_topic = topic.is_some() && is_a_makeup;
        if let Some(topic) = topic.filter(|_| is_a_makeup) {
            content.drain(..=topic);
        }
        let is_reused = |name: &str| {
            self.is_old(name)
                && has_a_line
                && !content.iter().any(|it| it.is_name() && !self.is_old(it.value()))
                && content.last().is_some_and(|last| {
                    last.value() == name
                        || last.is_name()
                            && content.iter().any(|it| it.value() == name && it.joint == Joint::And)
                })
        };
        let found = mention::find(&content, &|name| self.is_old(name) && !is_reused(name));
        let has_names = found.all.iter().any(|mention| mention.name.is_some());
        self.has_cases |= has(&place, Sense::Cases);
        if found.all.is_empty()
            || has(clause, Sense::Cases)
                && !has_a_line
                && !has_names
                && found
                    .all
                    .iter()
                    .all(|it| it.count.is_some() && it.words.is_empty() && it.kind.is_none())
        {
            let is_a_place = !place.is_empty()
                && content.iter().all(|it| matches!(it.sense, Sense::Count | Sense::Filler));
            if is_a_place {
                self.place = place;
            }
            return is_a_place;
        }
        let is_a_legend = !self.plans.is_empty()
            && content.iter().any(|it| it.is_constant() || it.is(Sense::OneOf));
        let is_spelled = self
            .plans
            .last()
            .is_some_and(|last| last.mentions.iter().all(|it| it.kind == Some(Kind::Word)));
        if !has_a_line
            && (clause.iter().any(|it| matches!(it.sense, Sense::Guarantee | Sense::Never))
                || is_a_legend && !has(&place, Sense::Cases)
                || (has_topic || has(clause, Sense::MadeOf) && place.is_empty()) && is_spelled)
        {
            return false;
        }
        let is_announced = !self.place.is_empty() || !place.is_empty() && !has_a_line;
        let announced = std::mem::take(&mut self.place);
        let is_of_each = has(&place, Sense::EachLine)
            || place.iter().any(|it| it.is(Sense::Line) && is_general(it));
        let counts_lines =
            announced.iter().any(|it| it.is(Sense::Lines) && it.value().parse() != Ok(1));
        let are_of_a_case = is_of_each && counts_lines && !has(&place, Sense::Cases);
        if (!has_a_line || is_of_each) && (!has(&announced, Sense::Cases) || are_of_a_case) {
            place.extend(announced);
        }
        let rounds = rounds(&place);
        let is_vague = |plan: &Plan| matches!(&plan.mentions[..], [Mention { name: None, .. }]);
        let is_within = rounds == Rounds::Each || !has_a_line && !is_announced;
        let last = self
            .plans
            .last_mut()
            .filter(|last| is_within && !last.mentions.iter().any(|it| it.counts_cases));
        match last {
            Some(last)
                if is_vague(last)
                    && (has_names
                        || found.all.len() > 1
                        || rounds == Rounds::Each && last.rounds != Rounds::Once) =>
            {
                let vague = std::mem::replace(&mut last.mentions, found.all).remove(0);
                last.rounds = match (&last.rounds, vague.count) {
                    (Rounds::Once | Rounds::Open, Some(count)) if last.mentions.len() > 1 => {
                        Rounds::Counted(count)
                    }
                    (rounds, _) => rounds.clone(),
                };
                last.sentence = sentence;
            }
            Some(last)
                if !has_names && (!has_a_line || last.rounds != Rounds::Once) || has_topic =>
            {
                return false;
            }
            Some(last) if last.rounds != Rounds::Once && has_a_line => return false,
            _ if found.all.iter().all(|it| it.name.is_none()) && has_topic => return false,
            _ => {
                let is_stacked = has(&place, Sense::OnePerLine);
                // "Each line has a number. The first line has …" begins again, in more detail.
                let is_first =
                    place.iter().any(|it| it.is(Sense::Line) && it.word.starts_with(['첫', '1']));
                // So does "즉, N개의 줄에 …".
                let restates = clause[0].word == "즉" && self.plans.last().is_some_and(is_vague);
                if restates {
                    self.plans.pop();
                } else if is_first
                    && matches!(&self.plans[..], [only] if is_vague(only) && !only.mentions[0].counts_cases)
                {
                    self.plans.clear();
                    self.clauses.iter_mut().for_each(|(plans, _)| *plans = 0);
                }
                self.plans.push(Plan {
                    rounds,
                    is_stacked,
                    may_go_on: !has_a_line && !self.plans.is_empty(),
                    mentions: found.all,
                    sentence,
                });
            }
        }
        self.left_over.extend(found.promises_more.then_some(sentence));
        true
    }
}

/// How many lines the `place` tokens of a clause stand for.
fn rounds(place: &[Token]) -> Rounds {
    let lines: Vec<_> = place.iter().filter(|token| token.is(Sense::Line)).collect();
    let counted = place
        .iter()
        .find(|token| token.is(Sense::Lines) && token.value() != "1" && token.joint != Joint::To);
    let start = lines.iter().find(|line| line.joint == Joint::From);
    let end = place.iter().find(|line| line.joint == Joint::To && !line.values.is_empty());
    let end = end.or(lines
        .get(1)
        .copied()
        .filter(|it| start.is_some() && !it.values.is_empty() && !is_general(it)));
    let is_general = |line: &&Token| is_general(line);
    match (counted, start, end) {
        (Some(counted), ..) => Rounds::Counted(counted.value().to_owned()),
        (_, Some(start), Some(end)) => {
            match (start.value().parse(), start.values.is_empty() && start.word.starts_with('첫'))
            {
                (Ok(first), _) => Rounds::Counted(ellipsis::span(first, end.value())),
                (_, true) => Rounds::Counted(end.value().to_owned()),
                _ => Rounds::Open,
            }
        }
        (_, Some(_), _) | (_, _, Some(_)) => Rounds::Open,
        _ if lines.len() > 1 && lines[0].joint == Joint::And => {
            Rounds::Counted(lines.len().to_string())
        }
        _ if has(place, Sense::EachLine) || lines.iter().any(is_general) => Rounds::Each,
        _ if has(place, Sense::OnePerLine) => Rounds::Open,
        _ => Rounds::Once,
    }
}

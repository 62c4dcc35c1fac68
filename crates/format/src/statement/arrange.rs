//! The ways in which the values of a clause may stand on their lines, the likeliest first.

use super::{
    formula,
    mention::Mention,
    prose::Prose,
    sketch::{
        Arrangement, COORDINATE, Cases, Cell, Clause, Field, Kind, MOST_FIELDS, Row, Sketch,
        Support, is_a_vertex, without_indices,
    },
};
use crate::ellipsis;

/// The most values on a line that the words do not tell apart.
const MOST_COLUMNS: usize = 6;
/// How many earlier values are tried as the length of a list.
const MOST_COUNTS: usize = 4;

const PAIR: &str = "쌍";

/// What one clause introduces.
pub struct Plan {
    pub rounds: Rounds,
    /// Whether each value is said to have a line of its own.
    pub is_stacked: bool,
    /// Whether it names no line, so that it may go on with the last.
    pub may_go_on: bool,
    pub mentions: Vec<Mention>,
    pub sentence: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rounds {
    Once,
    Counted(String),
    /// "From the second line on."
    Open,
    /// "Each line."
    Each,
}

pub fn sketch(mut prose: Prose, sentences: Vec<String>) -> Sketch {
    let mut sketch = Sketch { sentences, left_over: prose.left_over.clone(), ..Sketch::default() };
    if prose.plans.iter().map(|plan| plan.mentions.len()).sum::<usize>() > MOST_FIELDS {
        return sketch;
    }
    let mut arranger = Arranger { sketch: &mut sketch, counts: Vec::new(), cases: None };
    let mut contexts = vec![std::ops::Range::default()];
    prose.plans.iter_mut().for_each(name_the_ends);
    if let Some([first]) = prose.plans.first_mut().map(|plan| &mut plan.mentions[..]) {
        first.counts_cases |= first.name.is_some() && first.name == prose.case_count;
    }
    for plan in &prose.plans {
        let start = arranger.sketch.fields.len();
        arranger.add(plan);
        contexts.push(start..arranger.sketch.fields.len());
    }
    let counted = arranger.cases;
    let clauses = prose.clauses.into_iter();
    sketch.clauses.extend(
        clauses.map(|(plans, clause)| Clause { context: contexts[plans].clone(), ..clause }),
    );
    let is_open = matches!(&prose.plans[..], [Plan { rounds: Rounds::Each | Rounds::Open, .. }]);
    sketch.are_cases_doubtful = is_open && !prose.has_cases && prose.closing.is_none();
    sketch.cases = match (counted, prose.closing) {
        (Some((count, part)), _) => vec![(Cases::Counted(count), part)],
        (None, Some(closing)) if !prose.plans.is_empty() => closings(&closing, &prose.plans),
        _ if prose.has_cases || is_open => vec![(Cases::Until(Vec::new()), 0)],
        _ => Vec::new(),
    };
    sketch
}

/// "The two vertices of an edge" are two values, so that they can be the ends of a graph's edges.
fn name_the_ends(plan: &mut Plan) {
    if let [pair] = &mut plan.mentions[..]
        && plan.rounds != Rounds::Once
        && pair.name.is_none()
        && (pair.count.as_deref() == Some("2")
            || pair.count.is_none() && pair.words.last().is_some_and(|it| it == PAIR))
        && is_a_vertex(&pair.words)
    {
        pair.count = None;
        plan.mentions = vec![pair.clone(); 2];
    }
}

/// "The input ends with 0" may mean as many zeros as a case's first line has values, and may be said
/// of the whole input or of its last part.
fn closings(closing: &[String], plans: &[Plan]) -> Vec<(Cases, usize)> {
    let mut closings = Vec::new();
    for part in [0, plans.len() - 1] {
        let width =
            |mention: &Mention| mention.count.as_ref().and_then(|it| it.parse().ok()).unwrap_or(1);
        let values = plans[part].mentions.iter().map(width).sum::<usize>().min(MOST_COLUMNS);
        let repeated = closing.first().map_or(Vec::new(), |mark| vec![mark.clone(); values]);
        closings.extend([repeated, closing.to_vec()].map(|tokens| (Cases::Until(tokens), part)));
    }
    closings.dedup();
    closings
}

struct Arranger<'a> {
    sketch: &'a mut Sketch,
    /// The single numbers so far that may be lengths, and whether each is known to be one already.
    counts: Vec<(String, bool)>,
    /// The number of test cases, and their first part.
    cases: Option<(String, usize)>,
}

impl Arranger<'_> {
    fn add(&mut self, plan: &Plan) {
        let fields: Vec<_> =
            plan.mentions.iter().map(|mention| self.field(mention, plan)).collect();
        let start = fields.first().copied().unwrap_or(0);
        for (&field, mention) in fields.iter().zip(&plan.mentions) {
            // "Two different numbers A and B" is said of both together.
            let is_shared = |it: &Mention| {
                it.predicates.len() == mention.predicates.len() && it.words == mention.words
            };
            let sharing =
                plan.mentions[field - start..].iter().take_while(|it| is_shared(it)).count();
            let is_first = field == start || !is_shared(&plan.mentions[field - start - 1]);
            if is_first && !mention.predicates.is_empty() {
                let (tokens, context) = (mention.predicates.clone(), field..field + sharing);
                self.sketch.clauses.push(Clause {
                    tokens,
                    sentence: plan.sentence,
                    context,
                    is_about_context: true,
                    about: None,
                });
            }
        }
        let arrangements = self.arrangements(plan, &fields);
        for row in arrangements.first().into_iter().flat_map(|it| &it.rows) {
            let lengths =
                row.cells.iter().filter_map(|cell| cell.width.as_ref()).chain(&row.rounds);
            for length in lengths {
                self.counts.iter_mut().for_each(|(name, is_used)| *is_used |= name == length);
            }
        }
        self.sketch.parts.push(arrangements);
        for (&field, mention) in fields.iter().zip(&plan.mentions) {
            let name = self.sketch.fields[field].name.clone();
            if mention.counts_cases && self.cases.is_none() {
                self.cases = Some((name, self.sketch.parts.len()));
            } else if mention.kind.is_none_or(|kind| kind == Kind::Integer) && !is_indexed(mention)
            {
                self.counts.push((name, false));
            }
        }
    }

    fn field(&mut self, mention: &Mention, plan: &Plan) -> usize {
        let stated = mention.name.as_deref().map(|name| ellipsis::flat(name).replace(',', ""));
        let stated = stated.filter(|name| formula::is_name(name) && !name.contains('.'));
        let is_single = plan.rounds == Rounds::Once && mention.count.is_none() && !mention.is_list;
        let name = match (&stated, mention.kind) {
            (Some(name), _) => without_indices(name),
            _ if mention.counts_cases => "T",
            (_, Some(Kind::Word)) => "S",
            _ if is_single && self.sketch.fields.is_empty() => "N",
            _ => "A",
        };
        let (name, mut words) = (name.to_owned(), mention.words.clone());
        if name.starts_with(['x', 'y', 'z', 'X', 'Y', 'Z']) && plan.mentions.len() > 1 {
            words.insert(0, COORDINATE.to_owned());
        }
        self.sketch.add(Field { name, stated, words, kind: mention.kind, ..Field::default() })
    }

    /// `formula` in the format's names. An unknown name is that of the last value that has none.
    fn length(&mut self, formula: &str) -> Option<String> {
        let bare = formula
            .strip_prefix('(')
            .and_then(|it| it.strip_suffix(')'))
            .filter(|it| !it.contains('('));
        formula::rename(bare.unwrap_or(formula), &mut |name, _| {
            let unnamed = |field: &Field| {
                field.stated.is_none() && self.counts.iter().any(|it| it.0 == field.name)
            };
            let field = self
                .sketch
                .named(name)
                .pop()
                .or_else(|| self.sketch.fields.iter().rposition(unnamed))?;
            self.sketch.fields[field].stated.get_or_insert_with(|| name.to_owned());
            Some(self.sketch.fields[field].name.clone())
        })
    }

    /// The values that a length may be: those that are none yet, and the latest first.
    fn lengths(&self, beside: Option<&String>) -> Vec<String> {
        let mut counts: Vec<_> = self.counts.iter().rev().take(MOST_COUNTS).collect();
        counts.sort_by_key(|(name, is_used)| {
            (
                *is_used || Some(name) == beside,
                self.counts.iter().position(|it| it.0 == *name).filter(|_| !is_used),
            )
        });
        counts.into_iter().map(|(name, _)| name.clone()).collect()
    }

    fn arrangements(&mut self, plan: &Plan, fields: &[usize]) -> Vec<Arrangement> {
        let is_a_case =
            self.cases.as_ref().is_some_and(|(_, part)| *part == self.sketch.parts.len());
        let cases = self.cases.as_ref().filter(|_| is_a_case).map(|(count, _)| count.clone());
        let likely =
            |lengths: Vec<String>| lengths.into_iter().map(|it| (Some(it), Support::Likely));
        let stated = match &plan.rounds {
            Rounds::Counted(rounds) => self.length(rounds),
            _ => None,
        };
        let rounds: Vec<(Option<String>, Support)> = match (&plan.rounds, stated) {
            (_, Some(rounds)) if Some(&rounds) == cases.as_ref() => vec![(None, Support::Stated)],
            (_, Some(rounds)) => vec![(Some(rounds), Support::Stated)],
            (Rounds::Once, _) => vec![(None, Support::Stated)],
            _ if is_a_case || self.counts.is_empty() => vec![(None, Support::Stated)],
            _ if self.counts.len() == 1 => {
                vec![(Some(self.counts[0].0.clone()), Support::Stated), (None, Support::Likely)]
            }
            _ => likely(self.lengths(None)).chain([(None, Support::Likely)]).collect(),
        };
        let mut all = Vec::new();
        for (rounds, support) in rounds {
            let shapes = match (&plan.mentions[..], fields) {
                ([mention], &[field]) => {
                    self.shapes_of_one(mention, field, rounds, plan, cases.as_ref())
                }
                _ => self.shapes_of_several(plan, fields, rounds),
            };
            all.extend(shapes.into_iter().map(|(rows, own)| Arrangement {
                rows,
                support: own.max(support),
                goes_on: false,
            }));
        }
        if plan.may_go_on {
            let on_one_line =
                all.iter().filter(|it| matches!(&it.rows[..], [Row { rounds: None, .. }]));
            let others: Vec<_> = on_one_line
                .map(|it| Arrangement {
                    goes_on: true,
                    support: it.support.max(Support::Likely),
                    ..it.clone()
                })
                .collect();
            all.extend(others);
        }
        all.sort_by_key(|it| it.support == Support::Guessed);
        all
    }

    fn shapes_of_one(
        &mut self,
        mention: &Mention,
        field: usize,
        rounds: Option<String>,
        plan: &Plan,
        cases: Option<&String>,
    ) -> Vec<(Vec<Row>, Support)> {
        use Support::*;
        let row = |rounds: Option<&String>, width: Option<&String>, is_joined| {
            let cells = vec![Cell { field, width: width.cloned(), is_joined }];
            vec![Row { rounds: rounds.cloned(), cells, sentence: plan.sentence }]
        };
        let rounds = rounds.as_ref();
        let count = mention.count.as_ref().and_then(|count| self.length(count));
        let count = count.filter(|count| count != "1" && Some(count) != cases);
        let length = mention.length.as_ref().and_then(|length| self.length(length));
        let is_a_word = mention.kind == Some(Kind::Word);
        let are_letters = is_a_word
            && !mention
                .words
                .iter()
                .any(|word| ["문자열", "단어", "string", "word"].contains(&&**word));
        let mut shapes = Vec::new();
        let sure = if mention.is_count_doubtful { Likely } else { Stated };
        match (&count, &length) {
            (_, Some(length)) if is_a_word => {
                shapes.push((row(rounds.or(count.as_ref()), Some(length), true), Stated))
            }
            (Some(count), _) if rounds == Some(count) && (plan.is_stacked || !are_letters) => {
                shapes.extend([(
                    row(rounds, None, false),
                    if plan.is_stacked { sure } else { Likely },
                )]);
                shapes.extend(
                    [false, true].map(|is_joined| (row(rounds, Some(count), is_joined), Likely)),
                );
            }
            (Some(count), _) | (_, Some(count)) => {
                shapes.push((
                    row(rounds, Some(count), are_letters),
                    if are_letters { Likely } else { sure },
                ));
                shapes.push((row(rounds, Some(count), !are_letters), Likely));
                shapes.extend(rounds.is_none().then(|| (row(Some(count), None, false), Likely)));
                if rounds.is_none() && plan.rounds != Rounds::Once {
                    shapes.rotate_right(1);
                }
            }
            _ => {}
        }
        let lengths = self.lengths(rounds);
        let is_many = is_indexed(mention) && rounds.is_none() && plan.rounds == Rounds::Once
            || mention.is_list;
        let is_one = mention.name.is_some()
            || mention.kind.is_some()
            || mention.counts_cases
            || lengths.is_empty()
            || plan.is_stacked;
        let is_stated = is_one && !is_many && shapes.is_empty();
        let single = (row(rounds, None, false), if is_stated { Stated } else { Likely });
        if let Some(side) = rounds.filter(|it| {
            it.parse::<u8>().is_ok_and(|side| side > 3)
                && mention.kind.is_none()
                && mention.name.is_none()
        }) {
            shapes.extend(
                [true, false].map(|is_joined| (row(rounds, Some(side), is_joined), Likely)),
            );
        }
        // A row of a grid, such as `0110`, would pass for one number.
        let may_be_a_grid = (mention.name.is_none() || mention.is_list)
            && mention.kind.is_none_or(|_| is_a_word)
            && !(is_stated && is_a_word);
        let is_spare = |length: &&String| {
            self.counts.contains(&((*length).clone(), false)) && Some(*length) != rounds
        };
        let is_a_length = |length: &String| {
            self.sketch.fields.iter().any(|it| it.name == *length && it.answers_to("길"))
        };
        let widths = lengths.iter().filter(|it| {
            may_be_a_grid && (rounds.is_some() || is_spare(it))
                || is_a_word && is_spare(it) && is_a_length(it)
        });
        shapes.extend(widths.map(|length| (row(rounds, Some(length), true), Likely)));
        if mention.words.last().is_some_and(|it| it == COORDINATE || it == PAIR) {
            shapes.push((row(rounds, Some(&"2".to_owned()), false), Likely));
        }
        let lists = lengths.iter().map(|length| (row(rounds, Some(length), false), Likely));
        if is_many || !is_one && rounds.is_none() {
            shapes.extend(lists.chain([single]));
        } else {
            shapes.extend([single].into_iter().chain(lists));
        }
        shapes.extend(
            lengths
                .iter()
                .filter(|_| rounds.is_none())
                .map(|length| (row(Some(length), None, false), Likely)),
        );
        shapes.extend(
            (2..=MOST_COLUMNS).map(|width| (row(rounds, Some(&width.to_string()), false), Guessed)),
        );
        shapes
    }

    fn shapes_of_several(
        &mut self,
        plan: &Plan,
        fields: &[usize],
        rounds: Option<String>,
    ) -> Vec<(Vec<Row>, Support)> {
        use Support::*;
        let row = |rounds: Option<&String>, cells: &[Cell]| Row {
            rounds: rounds.cloned(),
            cells: cells.to_vec(),
            sentence: plan.sentence,
        };
        let singles: Vec<_> =
            fields.iter().map(|&field| Cell { field, width: None, is_joined: false }).collect();
        let mut cells = singles.clone();
        for (cell, mention) in cells.iter_mut().zip(&plan.mentions) {
            let count =
                mention.count.as_ref().filter(|it| *it != "1" && !mention.is_count_doubtful);
            cell.width =
                count.and_then(|count| self.length(count)).filter(|it| Some(it) != rounds.as_ref());
        }
        let stacked: Vec<_> = cells.chunks(1).map(|cell| row(None, cell)).collect();
        let is_named = plan.mentions.iter().all(|mention| mention.name.is_some());
        let support = if is_named
            && !plan
                .mentions
                .iter()
                .any(|it| is_indexed(it) && rounds.is_none() && it.count.is_none())
        {
            Stated
        } else {
            Likely
        };
        let mut shapes = vec![
            (vec![row(rounds.as_ref(), &cells)], support),
            (vec![row(rounds.as_ref(), &singles)], Likely),
        ];
        let is_one_each = rounds.as_ref().is_some_and(|rounds| *rounds == fields.len().to_string());
        if is_one_each && is_named && !plan.mentions.iter().any(is_indexed)
            || rounds.is_none() && plan.is_stacked
        {
            shapes.insert(0, (stacked, Likely));
        } else {
            shapes.push((stacked, Likely));
        }
        let lengths = if rounds.is_none() { self.lengths(None) } else { Vec::new() };
        shapes.extend(lengths.iter().map(|length| (vec![row(Some(length), &singles)], Likely)));
        // "각 반의 학생 수 N과 각 학생의 성적" begins each line with its length.
        if let ([.., count, _], Some(last)) = (fields, plan.mentions.last())
            && (last.name.is_none() || is_indexed(last))
        {
            let mut cells = singles.clone();
            cells[fields.len() - 1].width = Some(self.sketch.fields[*count].name.clone());
            shapes.push((vec![row(rounds.as_ref(), &cells)], Likely));
        }
        // An "and" may have joined two words of one description.
        if let (Some(mention), Some(&field)) =
            (plan.mentions.last().filter(|_| !is_named), fields.last())
        {
            let alone = self.shapes_of_one(mention, field, rounds, plan, None);
            shapes.extend(alone.into_iter().map(|(rows, support)| (rows, support.max(Likely))));
        }
        shapes
    }
}

/// Whether it is called as an item of a list is, as `A_i`.
fn is_indexed(mention: &Mention) -> bool {
    mention.name.as_deref().map(ellipsis::flat).is_some_and(|name| without_indices(&name) != name)
}

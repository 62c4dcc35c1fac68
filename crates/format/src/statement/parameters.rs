//! The layout of a function's arguments, which its examples show, and their text in that layout.

use std::sync::LazyLock;

use banrye_base::value::Value;
use regex_lite::{Captures, Regex};

use super::{
    phrases::Sense,
    prose,
    sketch::{Arrangement, Cell, Clause, Field, Kind, MOST_FIELDS, Row, Sketch, Support},
    tokens::{self, Token, Tokens},
};
use crate::function::{Example, Type, WIDEST_ROW};

/// What the examples leave open.
#[derive(Clone, Copy)]
pub struct Options {
    /// Whether the items of short rows differ in meaning, though the statement does not name them.
    pub has_columns: bool,
    /// Whether arrays that are equally long in every example have one length.
    pub shares_lengths: bool,
}

/// A sketch of the arguments, and each example as an input of its format. `None` if some argument is
/// of a type that no format can state. It is `None` too if `options` change nothing.
pub fn sketch(
    names: &[String],
    examples: &[Example],
    constraints: &[&str],
    story: &[&str],
    options: Options,
) -> Option<(Sketch, Vec<String>)> {
    let sentences: Vec<_> =
        constraints.iter().map(|sentence| tokens::of(&with_lengths(sentence), names)).collect();
    let story: Vec<_> = story
        .iter()
        .filter(|it| it.contains('['))
        .map(|sentence| tokens::of(sentence, names))
        .collect();
    let mut builder = Builder {
        sketch: Sketch {
            is_a_function: true,
            sentences: constraints.iter().map(|&it| it.to_owned()).collect(),
            ..Sketch::default()
        },
        texts: vec![String::new(); examples.len()],
        options,
        unused: options,
        lengths: Vec::new(),
    };
    for (place, name) in names.iter().enumerate() {
        let values: Vec<_> =
            examples.iter().map(|example| example.arguments.get(place)).collect::<Option<_>>()?;
        builder.parameter(
            name,
            &values,
            &[&sentences, &story].map(|it| tuples(name, names, it)).concat(),
        )?;
    }
    let Builder { mut sketch, texts, unused, .. } = builder;
    for (sentence, Tokens { main, remarks }) in sentences.into_iter().enumerate() {
        let remarks = remarks.into_iter().map(|remark| (remark.tokens, remark.about));
        for (tokens, about) in [(main, None)].into_iter().chain(remarks) {
            let clauses = prose::clauses(&tokens).into_iter().filter(|it| !only_names_columns(it));
            sketch.clauses.extend(clauses.map(|tokens| Clause {
                tokens: tokens.to_vec(),
                sentence,
                context: 0..0,
                is_about_context: false,
                about: about.clone(),
            }));
        }
    }
    (sketch.fields.len() <= MOST_FIELDS && !unused.has_columns && !unused.shares_lengths)
        .then_some((sketch, texts))
}

/// Writes "a와 b의 길이" as `a.length와 b.length`, which can stand wherever a formula can.
fn with_lengths(sentence: &str) -> String {
    static LENGTH: LazyLock<Regex> = LazyLock::new(|| {
        let name = r"([A-Za-z]\w*(?:\[\w\])*)";
        Regex::new(&format!(r"(?:{name}(와|과|,) ?)?{name} ?(?:배열)?의 (?:길이|크기)"))
            .expect("a valid pattern")
    });
    let spell =
        |found: &Captures| match found.get(1).zip(found.get(2)).filter(|_| !sentence.contains('≤'))
        {
            Some((first, and)) => {
                format!("{}.length{} {}.length", first.as_str(), and.as_str(), &found[3])
            }
            None => format!(
                "{}{}.length",
                &found[0][..found.get(3).map_or(0, |it| it.start())
                    - found.get(0).map_or(0, |it| it.start())],
                &found[3]
            ),
        };
    LENGTH.replace_all(sentence, spell).into_owned()
}

/// Whether it says no more than "each row of roads is [a, b]".
fn only_names_columns(clause: &[Token]) -> bool {
    let promises = |it: &Token| {
        it.is_predicate() && !matches!(it.sense, Sense::LengthIs | Sense::Whole(_))
            || matches!(it.sense, Sense::Guarantee | Sense::Never)
            || matches!(it.sense, Sense::Relation(relation) if relation != "==")
    };
    let is_negated = clause.iter().any(|it| {
        it.is(Sense::Promise) && !it.word.starts_with(['형', '꼴']) && !it.word.starts_with("form")
    });
    tokens::has(clause, Sense::Tuple) && !clause.iter().any(promises) && !is_negated
}

/// The lists of names, such as `[a, b]`, that follow a mention of the parameter `name`.
fn tuples(name: &str, names: &[String], sentences: &[Tokens]) -> Vec<Vec<String>> {
    let mut is_meant = false;
    let mut tuples = Vec::new();
    for token in sentences.iter().flat_map(|sentence| &sentence.main) {
        let named = token
            .value()
            .split(['[', '.'])
            .next()
            .filter(|it| token.is_name() && names.iter().any(|name| name == it));
        is_meant = named.map_or(is_meant, |named| named == name);
        tuples.extend((is_meant && token.is(Sense::Tuple)).then(|| token.values.clone()));
    }
    tuples
}

struct Builder {
    sketch: Sketch,
    texts: Vec<String>,
    options: Options,
    /// The options that have changed nothing so far.
    unused: Options,
    /// Each array's length, and its values in the examples.
    lengths: Vec<(usize, Vec<usize>)>,
}

fn kind(values: &[&Value]) -> Option<Kind> {
    match Type::of(values) {
        Type::Integer { .. } => Some(Kind::Integer),
        Type::Decimal => Some(Kind::Decimal),
        Type::Text => Some(Kind::Word),
        _ => None,
    }
}

fn items<'a>(values: &[&'a Value]) -> Vec<&'a Value> {
    values.iter().flat_map(|value| value.items()).collect()
}

/// A value, or the items of an array with `gap` between them.
fn spelled(value: &Value, gaps: &[&str]) -> String {
    match (value, gaps) {
        (Value::Array(items), [gap, rest @ ..]) => {
            items.iter().map(|it| spelled(it, rest)).collect::<Vec<_>>().join(gap)
        }
        (Value::Text(text), _) => text.clone(),
        _ => value.to_string(),
    }
}

impl Builder {
    fn row(&mut self, rounds: Option<&String>, fields: &[usize], width: Option<&String>) {
        let cells =
            fields.iter().map(|&field| Cell { field, width: width.cloned(), is_joined: false });
        let rows = vec![Row { rounds: rounds.cloned(), cells: cells.collect(), sentence: 0 }];
        self.sketch.parts.push(vec![Arrangement {
            rows,
            support: Support::Stated,
            goes_on: false,
        }]);
    }

    fn write(&mut self, values: &[&Value], text: impl Fn(&Value) -> String) {
        self.texts
            .iter_mut()
            .zip(values)
            .for_each(|(all, value)| all.extend([text(value), "\n".into()]));
    }

    /// The name of the length of the array `name`.
    fn count(&mut self, name: &str, values: &[&Value]) -> String {
        let lengths: Vec<_> = values.iter().map(|value| value.items().len()).collect();
        if let Some(&(field, _)) =
            self.lengths.iter().find(|(_, other)| self.options.shares_lengths && *other == lengths)
        {
            (self.unused.shares_lengths, self.sketch.shared_length) = (false, Some(field));
            return self.sketch.fields[field].name.clone();
        }
        self.lengths.push((self.sketch.fields.len(), lengths));
        self.length(format!("{name}_length"), values, |value| value.items().len())
    }

    /// A line that has the length of an array.
    fn length(&mut self, name: String, values: &[&Value], of: fn(&Value) -> usize) -> String {
        let field = self.sketch.add(Field { name, kind: Some(Kind::Integer), ..Field::default() });
        self.row(None, &[field], None);
        self.write(values, |value| of(value).to_string());
        self.sketch.fields[field].name.clone()
    }

    fn field(&mut self, parameter: &str, kind: Kind, lengths: Vec<String>) -> usize {
        let (name, stated) = (parameter.to_owned(), Some(parameter.to_owned()));
        let field =
            self.sketch.add(Field { name, stated, kind: Some(kind), lengths, ..Field::default() });
        let name = &self.sketch.fields[field].name;
        self.sketch
            .definitions
            .extend((name != parameter).then(|| format!("argument {parameter} = {name}")));
        field
    }

    fn parameter(&mut self, name: &str, values: &[&Value], tuples: &[Vec<String>]) -> Option<()> {
        if let Some(kind) = kind(values) {
            let field = self.field(name, kind, Vec::new());
            self.row(None, &[field], None);
            self.write(values, |value| spelled(value, &[]));
            return Some(());
        }
        let rows = items(values);
        let count = self.count(name, values);
        if let Some(kind) = kind(&rows) {
            let (field, is_a_word) =
                (self.field(name, kind, vec![count.clone()]), kind == Kind::Word);
            self.row(
                Some(&count).filter(|_| is_a_word),
                &[field],
                Some(&count).filter(|_| !is_a_word),
            );
            self.write(values, |value| spelled(value, &[if is_a_word { "\n" } else { " " }]));
            return Some(());
        }
        let width = rows.first()?.items().len();
        let is_a_table =
            (2..=WIDEST_ROW).contains(&width) && rows.iter().all(|row| row.items().len() == width);
        let tuple = tuples.iter().find(|tuple| tuple.len() == width);
        if is_a_table && (tuple.is_some() || self.options.has_columns) {
            self.unused.has_columns &= tuple.is_some();
            let fields = (0..width).map(|place| {
                let stated = tuple.map(|tuple| tuple[place].as_str());
                let own = stated
                    .and_then(|it| it.rsplit(' ').next())
                    .filter(|it| super::formula::is_name(it));
                let own = own.map(crate::ellipsis::flat);
                Some(
                    self.sketch.add(Field {
                        name: own.as_deref().map_or(format!("{name}{}", place + 1), |it| {
                            super::sketch::without_indices(it).to_owned()
                        }),
                        stated: own,
                        words: stated
                            .iter()
                            .flat_map(|it| tokens::of(it, &[]).main)
                            .filter_map(|it| it.stem())
                            .collect(),
                        kind: Some(kind(
                            &rows.iter().map(|row| &row.items()[place]).collect::<Vec<_>>(),
                        )?),
                        lengths: vec![count.clone(), width.to_string()],
                        column: Some((name.to_owned(), place)),
                    }),
                )
            });
            let fields = fields.collect::<Option<Vec<_>>>()?;
            let names: Vec<_> =
                fields.iter().map(|&field| self.sketch.fields[field].name.as_str()).collect();
            self.sketch.definitions.push(format!("argument {name} = [{}]", names.join(", ")));
            self.row(Some(&count), &fields, None);
        } else {
            let columns = self.length(format!("{name}_width"), values, |it| {
                it.items().first().map_or(0, |row| row.items().len())
            });
            let field =
                self.field(name, kind(&items(&rows))?, vec![count.clone(), columns.clone()]);
            self.row(Some(&count), &[field], Some(&columns));
        }
        self.write(values, |value| spelled(value, &["\n", " "]));
        Some(())
    }
}

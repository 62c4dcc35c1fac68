//! A first format for a function, with the bounds that its examples show.

use std::{collections::BTreeSet, ops::RangeInclusive};

use banrye_base::value::Value;

use super::{Example, Type};
use crate::Format;

/// Arrays of one length up to this, inside an array, are rows whose columns differ in meaning.
pub const WIDEST_ROW: usize = 6;
const RANGES: [RangeInclusive<char>; 3] = ['a'..='z', 'A'..='Z', '0'..='9'];

/// The layout and the rules, or `None` if the examples have values that no format can state.
pub fn draft(names: &[String], examples: &[Example]) -> Option<String> {
    // A parameter may be called as one of the format's own words is, such as `repeat`.
    [false, true].into_iter().find_map(|renames| {
        let mut draft = Draft::default();
        for (place, name) in names.iter().enumerate() {
            let values: Vec<_> = examples.iter().map(|example| &example.arguments[place]).collect();
            let own = if renames { format!("x{}", place + 1) } else { name.clone() };
            draft.parameter(name, &own, &values)?;
        }
        let format = format!("{}\n\n{}\n", draft.layout.join("\n"), draft.rules.join("\n"));
        let definitions: String =
            draft.definitions.iter().map(|line| format!("\n{line}")).collect();
        Format::parse(&format).ok()?;
        Some(format!("{format}{definitions}").trim_end().to_owned() + "\n")
    })
}

#[derive(Default)]
struct Draft {
    layout: Vec<String>,
    rules: Vec<String>,
    definitions: Vec<String>,
    /// Each count's name, and the lengths that it stands for.
    counts: Vec<(String, Vec<usize>)>,
}

impl Draft {
    fn parameter(&mut self, parameter: &str, name: &str, values: &[&Value]) -> Option<()> {
        let (mut values, mut indent, mut count) = (values.to_vec(), String::new(), None);
        while matches!(Type::of(&values), Type::Array(_)) {
            let lengths: Vec<_> = values.iter().map(|value| value.items().len()).collect();
            let width = lengths[0];
            let items: Vec<_> = values.iter().flat_map(|value| value.items()).collect();
            let is_nested = count.is_some();
            if let Some(count) = count.take() {
                self.layout.push(format!("{indent}repeat {count}:"));
                indent += "    ";
            }
            let is_row = is_nested
                && (2..=WIDEST_ROW).contains(&width)
                && lengths.iter().all(|&length| length == width)
                && !matches!(Type::of(&items), Type::Array(_));
            if is_row {
                let names: Vec<_> = (1..=width).map(|place| format!("{name}{place}")).collect();
                for (place, name) in names.iter().enumerate() {
                    let column: Vec<_> = values.iter().map(|row| &row.items()[place]).collect();
                    self.bounds(name, &column)?;
                    self.layout.push(format!("{indent}{name}"));
                }
                self.definitions.push(format!("argument {parameter} = [{}]", names.join(", ")));
                return Some(());
            }
            count = Some(self.count(lengths, &indent));
            values = items;
        }
        self.layout.push(match count {
            Some(count) if Type::of(&values) == Type::Text => {
                format!("{indent}repeat {count}: {name}")
            }
            Some(count) => format!("{indent}{name}[{count}]"),
            None => name.to_owned(),
        });
        self.definitions
            .extend((name != parameter).then(|| format!("argument {parameter} = {name}")));
        self.bounds(name, &values)
    }

    /// A name for these `lengths`. Arrays that are equally long in every example share one.
    fn count(&mut self, lengths: Vec<usize>, indent: &str) -> String {
        let shared = self.counts.iter().find(|(_, other)| indent.is_empty() && *other == lengths);
        if let Some((name, _)) = shared {
            return name.clone();
        }
        let name = format!("length{}", self.counts.len() + 1);
        let (least, most) =
            (lengths.iter().min().unwrap_or(&0), lengths.iter().max().unwrap_or(&0));
        self.layout.push(format!("{indent}{name}"));
        self.rules.push(format!("{least} <= {name} <= {most}"));
        self.counts.push((name.clone(), if indent.is_empty() { lengths } else { Vec::new() }));
        name
    }

    fn bounds(&mut self, name: &str, values: &[&Value]) -> Option<()> {
        let kind = Type::of(values);
        let mut values: Vec<_> =
            values.iter().map(|&value| kind.convert(value.clone()).ok()).collect::<Option<_>>()?;
        values.sort_by(|one, other| one.partial_cmp(other).unwrap_or(std::cmp::Ordering::Equal));
        let range = format!("{} <= {name} <= {}", values.first()?, values.last()?);
        match kind {
            Type::Integer { .. } => self.rules.push(range),
            Type::Decimal => self.rules.extend([range, format!("decimals({name}) <= 2")]),
            Type::Boolean => self.rules.push(format!("{name} in {{\"false\", \"true\"}}")),
            Type::Text => {
                let texts = values.iter().filter_map(|value| match value {
                    Value::Text(text) => Some(text),
                    _ => None,
                });
                // Letters of several kinds, as in `09:30`, have a syntax that no rule here could state.
                let letters = || texts.clone().flat_map(|text| text.chars());
                let is_plain = |letter: char| !letter.is_whitespace() && !"\"\\".contains(letter);
                if letters().any(|it| it.is_ascii_digit())
                    && !letters().all(char::is_alphanumeric)
                    && letters().all(is_plain)
                {
                    let seen: BTreeSet<_> = texts.map(|text| format!("\"{text}\"")).collect();
                    self.rules.push(format!("{name} in {{{}}}", Vec::from_iter(seen).join(", ")));
                    return Some(());
                }
                let longest = texts.clone().map(|text| text.chars().count()).max()?.max(1);
                let letters = alphabet(texts.flat_map(|text| text.chars()).collect());
                self.rules.push(format!("{name} in [{letters}]"));
                self.rules.push(format!("len({name}) <= {longest}"));
            }
            _ => return None,
        }
        Some(())
    }
}

/// The letters as a format writes them, with a whole range for each that is well represented.
pub fn alphabet(mut letters: BTreeSet<char>) -> String {
    const ENOUGH: usize = 5;
    for range in RANGES {
        if letters.range(range.clone()).count() >= ENOUGH {
            letters.extend(range);
        }
    }
    exact_alphabet(letters)
}

/// Just these letters, as a format writes them.
pub fn exact_alphabet(mut letters: BTreeSet<char>) -> String {
    let mut written = String::new();
    for range in RANGES {
        if range.clone().all(|letter| letters.contains(&letter)) {
            letters.retain(|letter| !range.contains(letter));
            written += &format!("{}-{}", range.start(), range.end());
        }
    }
    let [minus, space] = ['-', ' '].map(|letter| letters.take(&letter));
    for letter in letters {
        written.extend("]\\".contains(letter).then_some('\\').into_iter().chain([letter]));
    }
    let first = space.filter(|_| minus.is_some());
    first.into_iter().chain(written.chars()).chain(minus.or(space)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drafted(names: &[&str], calls: &[&str]) -> Option<String> {
        let example = |call: &&str| Example {
            arguments: Value::parse(call).unwrap().items().to_vec(),
            result: Value::Null,
        };
        let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
        draft(&names, &calls.iter().map(example).collect::<Vec<_>>())
    }

    #[test]
    fn arrays_of_one_length_share_a_count_and_rows_get_a_name_for_each_column() {
        let calls = [r#"[[3, 4], ["ab", "b"], [[1, 9]]]"#, r#"[[5], ["a b"], [[2, 7], [1, 8]]]"#];
        let expected = "length1\na[length1]\nrepeat length1: b\nlength2\nrepeat length2:\n    c1\n    c2\n\n\
            1 <= length1 <= 2\n3 <= a <= 5\nb in [ab ]\nlen(b) <= 3\n1 <= length2 <= 2\n\
            1 <= c1 <= 2\n7 <= c2 <= 9\n\nargument c = [c1, c2]\n";
        assert_eq!(drafted(&["a", "b", "c"], &calls).unwrap(), expected);
    }

    #[test]
    fn strings_with_a_syntax_stay_among_those_that_were_seen() {
        let draft = drafted(&["time"], &[r#"["10:30"]"#, r#"["09:00"]"#]).unwrap();
        assert_eq!(draft, "time\n\ntime in {\"09:00\", \"10:30\"}\n");
    }

    #[test]
    fn an_array_of_mixed_types_has_no_draft() {
        assert_eq!(drafted(&["a"], &[r#"[[1, "x"]]"#]), None);
    }
}

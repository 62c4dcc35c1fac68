//! Writes a profile in the input-format language.

use super::{
    claim::{Claim, Region, Rule},
    layout::{self, Column, Count, List, Node, Rounds},
    profile::{Extent, Facts, Kind, Profile},
    sheet::{LINE_END, SPACE},
};
use crate::Format;

/// Whether a format is for marked texts, or for inputs as they are.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Marked,
    Plain,
}

impl Profile {
    /// The format of its marked texts, if the language can say it.
    pub fn format(&self) -> Option<Format> {
        Format::parse(&self.source(Dialect::Marked)).ok()
    }

    pub fn source(&self, dialect: Dialect) -> String {
        let mut writer = Writer {
            profile: self,
            dialect,
            names: names(self),
            layout: Vec::new(),
            rules: Vec::new(),
        };
        writer.nodes(&self.layout, 0);
        self.columns.iter().enumerate().for_each(|(column, facts)| writer.facts(column, facts));
        self.rules.iter().for_each(|rule| writer.claim(&rule.claim));
        format!("{}\n\n{}\n", writer.layout.join("\n"), writer.rules.join("\n"))
    }
}

/// What the format of `profile` calls `extent`.
pub fn extent_name(profile: &Profile, extent: Extent) -> String {
    match extent {
        Extent::Size(column) => names(profile).swap_remove(column),
        Extent::Length(column) => format!("len({})", names(profile)[column]),
        Extent::Rounds(column) => format!("rounds{column}"),
    }
}

/// A name for each column, such as a statement would give it.
fn names(profile: &Profile) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (column, facts) in profile.columns.iter().enumerate() {
        let is_vertex =
            profile.rules.iter().any(|rule| rule.vertices().is_some() && rule.binds(column));
        let choices = match facts.kind {
            Kind::Index => "",
            Kind::Word { .. } => "SWUV",
            _ if profile.counts_cases(Extent::Size(column)) => "T",
            _ if facts.is_size => "NMKQLRH",
            _ if facts.position.in_array => "ABCDEFG",
            _ if is_vertex => "uv",
            _ if facts.position.repeat.is_some() => "abcdefghpqrs",
            _ => "XYZPQRLH",
        };
        let is_reserved =
            |&name: &char| profile.columns.iter().any(|other| other.name == Some(name));
        let own = facts.name.filter(|_| choices != "T");
        let choices = choices.chars().filter(|name| choices == "T" || !is_reserved(name));
        let free =
            own.into_iter().chain(choices).map(String::from).find(|name| !names.contains(name));
        let stem = if facts.kind == Kind::Index { "row" } else { "x" };
        names.push(free.unwrap_or_else(|| format!("{stem}{column}")));
    }
    names
}

struct Writer<'a> {
    profile: &'a Profile,
    dialect: Dialect,
    names: Vec<String>,
    layout: Vec<String>,
    rules: Vec<String>,
}

impl Writer<'_> {
    fn line(&mut self, depth: usize, items: &[String]) {
        if !items.is_empty() {
            self.layout.push("    ".repeat(depth) + &items.join(" "));
        }
    }

    fn line_end(&self) -> Option<String> {
        (self.dialect == Dialect::Marked).then(|| literal(&LINE_END.to_string()))
    }

    fn nodes(&mut self, nodes: &[Node], depth: usize) {
        for node in nodes {
            match node {
                Node::Row { scalars, list } => {
                    self.row(
                        scalars.clone().map(|column| self.item(column)).collect(),
                        *list,
                        depth,
                    );
                }
                Node::Choice(lines) => {
                    self.line(depth, &["one of:".to_owned()]);
                    for (key, scalars) in lines {
                        let items = scalars.clone().map(|column| self.item(column));
                        self.row(
                            [literal(key)].into_iter().chain(items).collect(),
                            None,
                            depth + 1,
                        );
                    }
                }
                Node::Repeat { index, rounds, body } => {
                    let header = self.header(*index, rounds, body);
                    self.line(depth, &[header]);
                    self.nodes(body, depth + 1);
                }
            }
        }
    }

    fn header(&mut self, index: Column, rounds: &Rounds, body: &[Node]) -> String {
        let rounds = match rounds {
            Rounds::Counted(count) => self.count(*count),
            Rounds::ToTheEnd => self.until(index, "EOF", 1),
            Rounds::Until(closing) => {
                let words: Vec<_> =
                    closing.iter().map(|word| literal(word)).chain(self.line_end()).collect();
                self.until(index, &words.join(" "), 1)
            }
        };
        let mut counts = layout::all(body).into_iter().filter_map(Node::count);
        let is_in_rule = self.profile.rules.iter().any(|rule| match rule.claim {
            Claim::Adjacency { vertex: own, .. }
            | Claim::Diagonal { rows: own, .. }
            | Claim::Fixed { rows: own, .. }
            | Claim::PositiveOffDiagonal { rows: own, .. } => own == index,
            _ => false,
        });
        if is_in_rule || counts.any(|count| count.columns().contains(&index)) {
            format!("repeat {rounds} as {}:", self.names[index])
        } else {
            format!("repeat {rounds}:")
        }
    }

    fn until(&mut self, column: Column, closing: &str, least: usize) -> String {
        if self.dialect == Dialect::Plain {
            return format!("until {closing}");
        }
        self.rules.push(format!("{least} <= rounds{column}"));
        if !self.profile.rules.iter().any(|rule| rule.binds(column)) {
            let most = self.profile.top(Extent::Rounds(column));
            self.rules.push(format!("generate rounds{column} <= {most}"));
        } else if let Some(size) = self.profile.rules.iter().find_map(Rule::vertices) {
            self.rules.push(format!("generate rounds{column} <= {}", self.names[size]));
        }
        format!("rounds{column} until {closing}")
    }

    fn row(&mut self, mut items: Vec<String>, list: Option<List>, depth: usize) {
        let Some(list @ List { column, length, .. }) = list else {
            items.extend(self.line_end());
            return self.line(depth, &items);
        };
        let group: Vec<_> = list.columns().map(|column| self.item(column)).collect();
        let is_word = matches!(self.profile.columns[column].kind, Kind::Word { .. });
        let group = if is_word || list.width > 1 {
            format!("({})", group.join(" "))
        } else {
            group.concat()
        };
        let rounds = match (length, list.closing) {
            (Some(count), _) => self.count(count),
            (None, Some(closing)) => self.until(column, &closing.to_string(), 0),
            (None, None) => {
                let closing = self.line_end().unwrap_or_else(|| "EOL".to_owned());
                let rounds =
                    self.until(column, &closing, usize::from(!self.profile.has_blank_lines));
                items.push(format!("{group}[{rounds}]"));
                return self.line(depth, &items);
            }
        };
        items.push(format!("{group}[{rounds}]"));
        self.row(items, None, depth);
    }

    fn item(&self, column: Column) -> String {
        match self.profile.columns[column].kind {
            Kind::Word { length: Some(length), .. } => {
                format!("{}[{}]", self.names[column], self.count(length))
            }
            _ => self.names[column].clone(),
        }
    }

    fn count(&self, count: Count) -> String {
        let names = &self.names;
        match count {
            Count::Fixed(count) => count.to_string(),
            Count::Product(left, right) => format!("{} * {}", names[left], names[right]),
            Count::Sum(left, right) => format!("{} + {}", names[left], names[right]),
            Count::PowerOfTwo(of) => format!("2^{}", names[of]),
            Count::Linear { of, times, plus } => {
                let factor = if times == 1 { String::new() } else { format!("{times} * ") };
                let offset = match plus {
                    0 => String::new(),
                    1.. => format!(" + {plus}"),
                    _ => format!(" - {}", -plus),
                };
                format!("{factor}{}{offset}", names[of])
            }
        }
    }

    fn facts(&mut self, column: Column, Facts { kind, low, high, .. }: &Facts) {
        let name = &self.names[column];
        let is_shaped = self.profile.rules.iter().any(|rule| {
            rule.binds(column)
                && matches!(
                    rule.claim,
                    Claim::Graph { .. } | Claim::Adjacency { .. } | Claim::Permutation(_)
                )
        });
        match kind {
            Kind::Index => {}
            Kind::Integer if is_shaped => {}
            Kind::Integer => self.rules.push(format!("{low} <= {name} <= {high}")),
            Kind::Decimal { places, padded } => {
                let [low, high] = [low, high].map(|&value| decimal(value, *places, false));
                let sign = if *padded { "==" } else { "<=" };
                self.rules.push(format!("decimals({name}) {sign} {places}"));
                self.rules.push(format!("{low} <= {name} <= {high}"));
            }
            Kind::Keyword(words) => {
                let words: Vec<_> = words.iter().map(|word| quoted(word)).collect();
                self.rules.push(format!("{name} in {{{}}}", words.join(", ")));
            }
            Kind::Word { alphabet, length, is_number } => {
                self.rules.push(format!("{name} in [{}]", letters(alphabet)));
                if length.is_none() {
                    self.rules.push(format!("{low} <= len({name}) <= {high}"));
                }
                if *is_number && alphabet.contains(&'0') {
                    self.rules.push(format!("len({name}) == 1 or {name}[1] != \"0\""));
                }
            }
        }
    }

    /// How a rule writes `item`, which is a value or a letter of `column`.
    fn constant(&self, column: Column, item: &str) -> String {
        match self.profile.columns[column].kind {
            Kind::Integer | Kind::Decimal { .. } => item.to_owned(),
            _ => quoted(item),
        }
    }

    fn claim(&mut self, claim: &Claim) {
        let name = |column: &Column| self.names[*column].as_str();
        self.rules.push(match claim {
            Claim::Compare(left, sign, right) => {
                format!("{} {} {}", name(left), sign.text(), name(right))
            }
            Claim::ComparePlace(column, sign) => format!("{}[i] {} i", name(column), sign.text()),
            Claim::Ordered(column, sign) => {
                format!("{0}[i-1] {1} {0}[i]", name(column), sign.text())
            }
            Claim::Permutation(column) => format!("permutation({})", name(column)),
            Claim::Once(column, letter) => {
                let count = format!("count({} == {})", name(column), quoted(&letter.to_string()));
                let is_grid = self.profile.columns[*column].position.is_listed();
                if is_grid { format!("sum({count}) == 1") } else { format!("{count} == 1") }
            }
            Claim::Distinct(columns) => {
                format!("distinct({})", columns.iter().map(name).collect::<Vec<_>>().join(", "))
            }
            Claim::Adjacency { vertex, neighbour, vertices, traits } => {
                format!("{}({}, {}) on 1..{}", traits.text(), name(vertex), name(neighbour), name(vertices))
            }
            Claim::Among(column, values) => {
                let places = self.profile.columns[*column].kind.one().ilog10() as usize;
                let values: Vec<_> = values.iter().map(|&it| decimal(it, places, false)).collect();
                format!("{} in {{{}}}", name(column), values.join(", "))
            }
            Claim::NotZero(column) => format!("{} != 0", name(column)),
            Claim::Remainder { column, divisor, remainder } => {
                format!("{} % {divisor} == {remainder}", name(column))
            }
            Claim::Symmetric(column) => format!("symmetric({})", name(column)),
            Claim::Diagonal { column, rows, item } => {
                format!("{}[{}] == {}", name(column), name(rows), self.constant(*column, item))
            }
            Claim::Fixed { column, rows, sides, region, item } => {
                let (row, [height, width]) = (name(rows), sides.map(|side| self.count(side)));
                let is_fixed = |place| format!("{}[{place}] == {}", name(column), self.constant(*column, item));
                let [first, last, each] = ["1", &width, "i"].map(is_fixed);
                match region {
                    Region::FirstCell => format!("{row} > 1 or {first}"),
                    Region::LastCell => format!("{row} < {height} or {last}"),
                    Region::Border => format!("{first}\n{last}\n1 < {row} < {height} or {each}"),
                }
            }
            Claim::PositiveOffDiagonal { column, rows } => {
                format!("i == {} or {}[i] > 0", name(rows), name(column))
            }
            Claim::SingleSpaces(column) => format!(
                "{0}[1] != '{SPACE}'\n{0}[len({0})] != '{SPACE}'\n{0}[i-1] != '{SPACE}' or {0}[i] != '{SPACE}'",
                name(column)
            ),
            &Claim::Joint(first, second, limit) => {
                let (Extent::Size(inner) | Extent::Length(inner) | Extent::Rounds(inner)) = second;
                let (Extent::Size(outer) | Extent::Length(outer) | Extent::Rounds(outer)) = first;
                let repeats = [outer, inner].map(|column| self.profile.columns[column].position.repeat);
                let [first, second] = [first, second].map(|extent| extent_name(self.profile, extent));
                if repeats[0] == repeats[1] {
                    format!("generate {first} * {second} <= {limit}")
                } else {
                    format!("generate sum({second}) <= {limit}")
                }
            }
            Claim::Graph { from, first, vertices, traits } => {
                let last =
                    self.count(Count::Linear { of: *vertices, times: 1, plus: *first as i64 - 1 });
                format!(
                    "{}({}, {}) on {first}..{last}",
                    traits.text(),
                    name(from),
                    name(&(from + 1))
                )
            }
        });
    }
}

/// `value` units of the last of `places` decimal places.
pub fn decimal(value: i128, places: usize, padded: bool) -> String {
    let digits = format!("{:01$}", value.abs(), places + 1);
    let (whole, fraction) = digits.split_at(digits.len() - places);
    let fraction = if padded { fraction } else { fraction.trim_end_matches('0') };
    let (sign, point) =
        (if value < 0 { "-" } else { "" }, if fraction.is_empty() { "" } else { "." });
    format!("{sign}{whole}{point}{fraction}")
}

fn literal(token: &str) -> String {
    let is_number = token.parse::<i32>().is_ok_and(|number| number.to_string() == token);
    if is_number { token.to_owned() } else { quoted(token) }
}

fn quoted(token: &str) -> String {
    if token.contains('"') { format!("'{token}'") } else { format!("\"{token}\"") }
}

/// A sorted alphabet, with its runs of letters and digits as ranges.
fn letters(alphabet: &[char]) -> String {
    let follows = |left: &char, right: &char| {
        left.is_ascii_alphanumeric()
            && right.is_ascii_alphanumeric()
            && *left as u32 + 1 == *right as u32
    };
    let escaped = |letter: &char| match letter {
        ']' | '\\' | '-' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    let run = |run: &[char]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(escaped).collect(),
    };
    alphabet.chunk_by(follows).map(run).collect()
}

//! A Programmers statement as the BaekjoonHub extension stores it: Markdown, with HTML in it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use banrye_base::value::Value;
use regex_lite::Regex;

use super::{Example, Signature, Type};

pub const NAME: &str = "README.md";
const RESULT_HEADINGS: [&str; 4] = ["return", "result", "answer", "출력"];
/// The headings of a column that numbers the examples or explains them.
const ASIDE_HEADINGS: [&str; 5] = ["예제", "설명", "번호", "no", "#"];

macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new($pattern).expect("a valid pattern"));
        &*PATTERN
    }};
}

#[derive(Clone, Debug, Default)]
pub struct Readme {
    /// The problem's number on Programmers.
    pub number: Option<u32>,
    pub title: Option<String>,
    /// The statement's limits, a sentence on each line.
    pub limits: Vec<String>,
    /// The parameters, as the table of examples heads its columns.
    pub names: Vec<String>,
    /// For each example, the HTML of its arguments and then of its result.
    rows: Vec<Vec<String>>,
}

/// The number of the one Programmers problem that `text` links to.
pub fn linked_number(text: &str) -> Option<u32> {
    let links =
        pattern!(r"programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)").captures_iter(text);
    let numbers: BTreeSet<u32> = links.filter_map(|link| link[1].parse().ok()).collect();
    numbers.first().copied().filter(|_| numbers.len() == 1)
}

impl Readme {
    pub fn parse(text: &str) -> Self {
        let mut table = example_table(text).unwrap_or_default().into_iter();
        let headings = table.next().unwrap_or_default();
        let name = |heading: &String| {
            let heading = plain(heading);
            let word = pattern!(r"[A-Za-z_]\w*").find(&heading);
            word.map_or(heading.as_str(), |word| word.as_str()).to_owned()
        };
        let title = pattern!(r"(?m)^# (?:\[[^\]]*\] )?(.+) - \d+\s*$").captures(text);
        Self {
            number: linked_number(text),
            title: title.map(|title| title[1].to_owned()),
            limits: limits(text),
            names: headings.iter().take(headings.len().saturating_sub(1)).map(name).collect(),
            rows: table.collect(),
        }
    }

    /// The number of the problem that it states. A mere list of links states none.
    pub fn problem(&self) -> Option<u32> {
        self.number.filter(|_| self.title.is_some() || !self.names.is_empty())
    }

    /// Whether it has a table whose columns cannot be the arguments of this function.
    pub fn is_another_functions(&self, signature: &Signature) -> bool {
        !self.names.is_empty() && !signature.arity.contains(&self.names.len())
    }

    /// Puts the columns in the order of `parameters`, since a few tables have another. Where only
    /// some names are the same, that may be chance, so a column moves only past one of another kind.
    pub fn sort_columns(&mut self, parameters: &[&str]) {
        let named: Vec<_> =
            parameters.iter().map(|name| self.names.iter().position(|it| it == name)).collect();
        let mut others = (0..self.names.len()).filter(|&place| !named.contains(&Some(place)));
        let order: Vec<_> =
            named.iter().filter_map(|place| place.or_else(|| others.next())).collect();
        let is_array =
            |place: usize| self.rows.iter().all(|row| plain(&row[place]).starts_with('['));
        let is_plain_to_see =
            |(to, &from): (usize, &usize)| to == from || is_array(to) != is_array(from);
        if order.len() != self.names.len()
            || others.next().is_some()
            || named.contains(&None) && !order.iter().enumerate().all(is_plain_to_see)
        {
            return;
        }
        for row in self.rows.iter_mut().chain([&mut self.names]) {
            let sorted: Vec<_> = order.iter().map(|&place| row[place].clone()).collect();
            row.splice(..order.len(), sorted);
        }
    }

    /// Each row of the table, or `None` for one that cannot be read for certain.
    pub fn examples(&self, signature: Option<&Signature>) -> Vec<Option<Example>> {
        let column = |place: usize| {
            let declared = signature.and_then(|signature| {
                let parameter = signature.parameters.get(place).map(|parameter| &parameter.kind);
                if place == self.names.len() { Some(&signature.result) } else { parameter }
            });
            let cells: Vec<_> = self.rows.iter().map(|row| row[place].as_str()).collect();
            read_column(&cells, declared == Some(&Type::Text))
        };
        let mut columns: Vec<_> = (0..=self.names.len()).map(column).map(Vec::into_iter).collect();
        let example = |_| {
            let row: Vec<_> = columns.iter_mut().map(|column| column.next().flatten()).collect();
            let mut arguments = row.into_iter().collect::<Option<Vec<_>>>()?;
            Some(Example { result: arguments.pop()?, arguments })
        };
        self.rows.iter().map(example).collect()
    }
}

/// Older statements write strings without quotes, and some group a number's digits.
fn read_column(cells: &[&str], is_text: bool) -> Vec<Option<Value>> {
    let texts: Vec<_> = cells.iter().map(|cell| plain(cell)).collect();
    let read = |text: &String| match pattern!(r"^-?\d{1,3}(,\d{3})+$").is_match(text) {
        true => Value::parse(&text.replace(',', "")),
        false => Value::parse(text),
    };
    let values: Vec<_> = texts.iter().map(read).collect();
    let has_no_syntax = texts.iter().all(|text| !text.starts_with(['[', '"', '\'', '“']));
    let is_bare = has_no_syntax && (is_text || values.contains(&None));
    let value = |((cell, text), value): ((&&str, String), Option<Value>)| {
        // Markdown has taken some of such a cell's own characters for emphasis, or it is a formula.
        let is_mangled = pattern!(r"<(em|sup|sub|img)\b").is_match(cell);
        if is_bare { Some(Value::Text(text)) } else { value }.filter(|_| !is_mangled)
    };
    cells.iter().zip(texts).zip(values).map(value).collect()
}

/// The text that a piece of HTML shows.
fn plain(html: &str) -> String {
    let html = pattern!(r"</?q>").replace_all(html, "\"");
    let text = pattern!(r"</?[a-zA-Z][^<>]*>").replace_all(&html, "");
    let text = html_escape::decode_html_entities(&text).replace('\u{a0}', " ");
    text.replace(['\u{200b}', '\u{feff}'], "").trim().to_owned()
}

type Table = Vec<Vec<String>>;

/// Each table in HTML or in Markdown, with the place where it starts.
fn tables(text: &str) -> Vec<(usize, Table)> {
    let in_html = pattern!(r"(?is)<table\b.*?</table>").find_iter(text).map(|table| {
        let cells = |row: &str| {
            let cells = pattern!(r"(?is)<t[hd](?:\s[^>]*)?>(.*?)</t[hd]>").captures_iter(row);
            cells.map(|cell| cell[1].to_owned()).collect::<Vec<_>>()
        };
        let rows = table.as_str().split("</tr>").map(cells);
        (table.start(), rows.filter(|row| !row.is_empty()).collect())
    });
    let in_markdown = pattern!(r"(?m)(^\|.*\|[ \t]*$\n?){3,}").find_iter(text).map(|table| {
        let cell =
            |cell: &str| html_escape::encode_text(cell.trim().trim_matches('`')).into_owned();
        let cells = |row: &str| row.trim().trim_matches('|').split('|').map(cell).collect();
        let rows = table.as_str().lines().enumerate().filter(|&(line, _)| line != 1);
        (table.start(), rows.map(|(_, row)| cells(row)).collect())
    });
    in_html.chain(in_markdown).collect()
}

/// The headings and the examples, with the results in the last column.
fn example_table(text: &str) -> Option<Table> {
    let is_one_of =
        |headings: &[&str], cell: &String| headings.contains(&plain(cell).to_lowercase().as_str());
    let follows_the_heading = |start: usize| {
        let before = plain(&text[text.floor_char_boundary(start.saturating_sub(200))..start]);
        pattern!(r"(입출력 ?예(제|시)?|예제 ?입출력|(?i:examples?))[\]*:\s]*$").is_match(&before)
    };
    let tables = tables(text);
    let ends_in_a_result = |table: &Table| {
        table
            .first()
            .and_then(|row| row.last())
            .is_some_and(|last| is_one_of(&RESULT_HEADINGS, last))
    };
    let first = (tables.iter().position(|(start, _)| follows_the_heading(*start)))
        .or_else(|| tables.iter().rposition(|(_, table)| ends_in_a_result(table)))?;
    let headings = tables[first].1.first()?;
    let mut table = tables[first].1.clone();
    // A few statements give each example a table of its own, with a row for each parameter.
    if headings.len() == 2 && plain(&headings[0]) == "매개변수" {
        let column = |table: &Table, place: usize| -> Vec<_> {
            table.iter().skip(1).filter_map(|row| row.get(place).cloned()).collect()
        };
        let alike = tables[first..].iter().filter(|(_, other)| other.first() == Some(headings));
        table = [column(&table, 0)].into_iter().chain(alike.map(|(_, it)| column(it, 1))).collect();
    }
    let is_kept: Vec<_> = table[0].iter().map(|cell| !is_one_of(&ASIDE_HEADINGS, cell)).collect();
    table.retain(|row| row.len() == is_kept.len());
    for row in &mut table {
        let mut is_kept = is_kept.iter();
        row.retain(|_| is_kept.next() == Some(&true));
    }
    (table.len() > 1 && table[0].len() > 1).then_some(table)
}

fn limits(text: &str) -> Vec<String> {
    let section = pattern!(
        r"(?s)[>#\[] ?(?:제한 ?(?:사항|조건)|매개변수 설명|입력 형식)[\]\s]*[<\n](.*?)(?:입출력 ?예|예제 ?입출력|$)"
    );
    let Some(found) = section.captures(text) else { return Vec::new() };
    let html = pattern!(r"^/\w+>").replace(&found[1], "").replace("<sup>", "^");
    let lines = html.lines().map(plain);
    lines.filter(|line| line.chars().any(char::is_alphanumeric)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(readme: &Readme) -> Vec<String> {
        let row = |Example { arguments, result }| format!("{} {result}", Value::Array(arguments));
        readme.examples(None).into_iter().map(|it| it.map_or("?".into(), row)).collect()
    }

    #[test]
    fn the_table_under_the_heading_gives_the_examples() {
        let readme = Readme::parse(
            "# [level 1] 상자 세기 - 99001 \n\n\
            [문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/99001)\n\
            <table><tr><th>날</th><th>result</th></tr><tr><td>1</td><td>2</td></tr></table>\n\
            <h5>제한사항</h5>\n<ul>\n<li>1 &le; <code>n</code> &lt; 10<sup>5</sup></li>\n</ul>\n\
            <h5><strong>[입출력 예]</strong></h5>\n<table class=\"table\"><thead><tr>\
            <th>예제</th><th style=\"a\">크기(n)</th><th>word</th><th>tags</th><th>값</th></tr></thead>\
            <tr><td>1</td><td>1,024</td><td>12</td><td><code>[&quot;a  &lt;b&quot;]</code></td><td>true</td></tr>\
            <tr><td>2</td><td>2</td><td>ab</td><td>[1, ...]</td><td>false</td></tr>\
            <tr><td>3</td><td>3</td><td>2<em>3</em>4</td><td>[]</td><td>false</td></tr></table>",
        );
        assert_eq!((readme.number, readme.title.as_deref()), (Some(99001), Some("상자 세기")));
        assert_eq!(readme.names, ["n", "word", "tags"]);
        assert_eq!(readme.limits, ["1 ≤ n < 10^5"]);
        assert_eq!(rows(&readme), [r#"[1024, "12", ["a  <b"]] true"#, "?", "?"]);
    }

    #[test]
    fn a_markdown_table_will_do_and_its_columns_follow_the_parameters() {
        let mut readme = Readme::parse("| b | a | return |\n|--|--|--|\n| `\"<x>\"` | 2 | [3] |\n");
        readme.sort_columns(&["a", "b"]);
        assert_eq!(rows(&readme), [r#"[2, "<x>"] [3]"#]);
    }

    #[test]
    fn a_renamed_parameter_takes_the_column_that_is_left_if_its_kind_tells() {
        let sorted = |row: &str| {
            let mut readme = Readme::parse(&format!("| works | n | result |\n|-|-|-|\n{row}\n"));
            readme.sort_columns(&["n", "w"]);
            rows(&readme)
        };
        assert_eq!(sorted("| [4, 3] | 2 | 0 |"), ["[2, [4, 3]] 0"]);
        assert_eq!(sorted("| 4 | 2 | 0 |"), ["[4, 2] 0"]);
    }

    #[test]
    fn any_other_table_gives_no_examples() {
        assert!(rows(&Readme::parse("| day | solved |\n|--|--|\n| 1 | 2 |\n")).is_empty());
    }
}

//! A Programmers statement as the BaekjoonHub extension stores it: Markdown, with HTML in it.

use std::{collections::BTreeSet, sync::LazyLock};

use banrye_base::value::Value;
use regex_lite::Regex;

use super::{Example, Signature, Type};
use crate::document::{self, Block, Cell};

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
    /// For each example, its arguments and then its result.
    rows: Table,
    /// How many more rows there are, whose cells do not line up with the headings.
    ragged_rows: usize,
}

/// The number of the one Programmers problem that `text` links to.
pub fn linked_number(text: &str) -> Option<u32> {
    let number = |rest: &str| pattern!(r"^\d+/lessons/(\d+)").captures(rest)?[1].parse().ok();
    let links = text.split("programmers.co.kr/learn/courses/").skip(1);
    let numbers: BTreeSet<u32> = links.filter_map(number).collect();
    numbers.first().copied().filter(|_| numbers.len() == 1)
}

impl Readme {
    pub fn parse(text: &str) -> Self {
        let blocks = with_pasted_tables(document::from_any(text));
        let mut rows =
            example_table(&blocks).or_else(|| listed_examples(&blocks)).unwrap_or_default();
        let headings = if rows.is_empty() { Vec::new() } else { rows.remove(0) };
        let is_kept: Vec<_> = headings.iter().map(|it| !is_one_of(&ASIDE_HEADINGS, it)).collect();
        let kept = |row: Vec<Cell>| -> Vec<_> {
            row.into_iter()
                .zip(&is_kept)
                .filter_map(|(cell, keeps)| keeps.then_some(cell))
                .collect()
        };
        // A row of dots stands for more examples, and is not one.
        let is_dots = |cell: &Cell| cell.text.chars().all(|letter| ".…⋮⋯ ".contains(letter));
        rows.retain(|row| !row.iter().all(is_dots));
        let ragged_rows = rows.extract_if(.., |row| row.len() != is_kept.len()).count();
        let name = |Cell { text, .. }: &Cell| {
            pattern!(r"[A-Za-z_]\w*")
                .find(text)
                .map_or(text.as_str(), |word| word.as_str())
                .to_owned()
        };
        let headings = kept(headings);
        let title = blocks.iter().find_map(|block| {
            let Block::Heading(heading) = block else { return None };
            Some(pattern!(r"^(?:\[[^\]]*\] )?(.+) - \d+$").captures(heading)?[1].to_owned())
        });
        Self {
            number: linked_number(text),
            title,
            limits: limits(&blocks),
            names: headings.iter().take(headings.len().saturating_sub(1)).map(name).collect(),
            rows: rows.into_iter().map(kept).collect(),
            ragged_rows,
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
        let is_array = |place: usize| self.rows.iter().all(|row| row[place].text.starts_with('['));
        let is_plain_to_see =
            |(to, &from): (usize, &usize)| to == from || is_array(to) != is_array(from);
        if order.len() != self.names.len()
            || others.next().is_some()
            || named.contains(&None) && !order.iter().enumerate().all(is_plain_to_see)
        {
            return;
        }
        fn sort<T: Clone>(row: &mut Vec<T>, order: &[usize]) {
            let sorted: Vec<_> = order.iter().map(|&place| row[place].clone()).collect();
            row.splice(..order.len(), sorted);
        }
        self.rows.iter_mut().for_each(|row| sort(row, &order));
        sort(&mut self.names, &order);
    }

    /// Each row of the table, or `None` for one that cannot be read for certain.
    pub fn examples(&self, signature: Option<&Signature>) -> Vec<Option<Example>> {
        let column = |place: usize| {
            let declared = signature.and_then(|signature| {
                let parameter = signature.parameters.get(place).map(|parameter| &parameter.kind);
                if place == self.names.len() { Some(&signature.result) } else { parameter }
            });
            let cells: Vec<_> = self.rows.iter().map(|row| &row[place]).collect();
            read_column(&cells, declared == Some(&Type::Text))
        };
        let mut columns: Vec<_> = (0..=self.names.len()).map(column).map(Vec::into_iter).collect();
        let example = |_| {
            let row: Vec<_> = columns.iter_mut().map(|column| column.next().flatten()).collect();
            let mut arguments = row.into_iter().collect::<Option<Vec<_>>>()?;
            Some(Example { result: arguments.pop()?, arguments })
        };
        self.rows.iter().map(example).chain(vec![None; self.ragged_rows]).collect()
    }
}

/// Older statements write strings without quotes. A column is taken for such strings if the function
/// says so, or if it has a word in it.
fn read_column(cells: &[&Cell], is_text: bool) -> Vec<Option<Value>> {
    let values: Vec<_> = cells.iter().map(|cell| read_cell(cell)).collect();
    let has_no_syntax = cells.iter().all(|cell| !cell.text.starts_with(['[', '"', '\'', '“']));
    let is_a_word = |(cell, value): (&&Cell, &Option<Value>)| {
        value.is_none()
            && !cell.has_markup
            && !cell.text.contains("...")
            && !cell.text.contains('…')
    };
    if has_no_syntax && (is_text || cells.iter().zip(&values).any(is_a_word)) {
        let bare = |cell: &&Cell| (!cell.has_markup).then(|| Value::Text(cell.text.clone()));
        return cells.iter().map(bare).collect();
    }
    values
}

/// In Markdown, what the author typed comes first, since its stars and backslashes may be a string's.
fn read_cell(cell: &Cell) -> Option<Value> {
    let parse = |text: &str| {
        let is_grouped = text.len() < 64 && pattern!(r"^-?\d{1,3}(,\d{3})+$").is_match(text);
        if is_grouped { Value::parse(&text.replace(',', "")) } else { Value::parse(text) }
    };
    let Some(source) = &cell.source else { return parse(&cell.text).filter(|_| !cell.has_markup) };
    let is_html = ["&", "<br", "<code"].iter().any(|mark| source.contains(mark));
    let typed = parse(&source.replace("\\|", "|")).filter(|_| !is_html);
    let is_emphasised = |mark| source.starts_with(mark) && source.matches(mark).count() == 2;
    let is_whole = !cell.has_markup || is_emphasised('*') || is_emphasised('_');
    typed.or_else(|| parse(&cell.text).filter(|_| is_whole))
}

type Table = Vec<Vec<Cell>>;

fn is_one_of(headings: &[&str], cell: &Cell) -> bool {
    headings.contains(&cell.text.to_lowercase().as_str())
}

fn text_of(block: &Block) -> Option<&str> {
    match block {
        Block::Heading(text) | Block::Line(text) => Some(text),
        Block::Code(_) | Block::Table(_) => None,
    }
}

/// A browser copies a table as lines with tabs between their cells.
fn with_pasted_tables(blocks: Vec<Block>) -> Vec<Block> {
    let mut joined = Vec::new();
    for block in blocks {
        let Block::Line(line) = &block else {
            joined.push(block);
            continue;
        };
        let row: Vec<_> = line
            .trim()
            .split('\t')
            .map(|it| Cell { text: it.trim().to_owned(), ..Cell::default() })
            .collect();
        match joined.last_mut() {
            _ if line.trim().is_empty() => {}
            _ if row.len() == 1 => joined.push(block),
            Some(Block::Table(table)) => table.push(row),
            _ => joined.push(Block::Table(vec![row])),
        }
    }
    joined
}

/// The headings and the examples, with the results in the last column.
fn example_table(blocks: &[Block]) -> Option<Table> {
    let tables: Vec<_> = (blocks.iter().enumerate())
        .filter_map(|(place, block)| match block {
            Block::Table(table) if table.len() > 1 && table[0].len() > 1 => Some((place, table)),
            _ => None,
        })
        .collect();
    let follows_the_heading = |&(place, _): &(usize, &Table)| {
        let heading = pattern!(r"(입출력 ?예(제|시)?|예제 ?입출력|(?i:examples?))[\]*:\s]*$");
        blocks[..place].last().and_then(text_of).is_some_and(|text| heading.is_match(text))
    };
    let ends_in_a_result = |&(_, table): &(usize, &Table)| {
        table[0].last().is_some_and(|last| is_one_of(&RESULT_HEADINGS, last))
    };
    let first = (tables.iter().position(follows_the_heading))
        .or_else(|| tables.iter().rposition(ends_in_a_result))?;
    let table = tables[first].1;
    if table[0].len() != 2 || table[0][0].text != "매개변수" {
        return Some(table.clone());
    }
    // A few statements give each example a table of its own, with a row for each parameter.
    let column = |table: &Table, place: usize| -> Vec<_> {
        table.iter().skip(1).filter_map(|row| row.get(place).cloned()).collect()
    };
    let alike = tables[first..].iter().filter(|(_, other)| other[0] == table[0]);
    Some([column(table, 0)].into_iter().chain(alike.map(|(_, it)| column(it, 1))).collect())
}

/// LeetCode's `Input: nums = [2, 7], target = 9` and `Output: [0, 1]`, as the table that they would make.
fn listed_examples(blocks: &[Block]) -> Option<Table> {
    let lines = blocks.iter().filter_map(|block| match block {
        Block::Code(code) => Some(code.as_str()),
        block => text_of(block),
    });
    let text = lines.collect::<Vec<_>>().join("\n");
    let cell = |text: &str| Cell { text: text.trim().to_owned(), ..Cell::default() };
    let mut table = Table::new();
    for example in text.split("Input:").skip(1) {
        let (arguments, result) = example.split_once("Output:")?;
        let (mut names, mut row, mut rest) = (Vec::new(), Vec::new(), arguments);
        while let Some((name, after)) = rest.split_once('=') {
            let value;
            (value, rest) = first_value(after);
            names.push(cell(name.trim_start_matches(',')));
            row.push(cell(value));
        }
        row.push(cell(first_value(result).0));
        names.push(cell(RESULT_HEADINGS[0]));
        table.extend(
            (table.is_empty() && names.len() > 1).then_some(names).into_iter().chain([row]),
        );
    }
    Some(table).filter(|table| table.len() > 1 && table[0].len() > 1)
}

/// The value that `text` begins with, up to a comma or a line's end outside its brackets and quotes.
fn first_value(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (mut depth, mut is_quoted) = (0, false);
    let end = text.find(|letter| {
        is_quoted ^= letter == '"';
        depth += if is_quoted { 0 } else { i32::from(letter == '[') - i32::from(letter == ']') };
        !is_quoted && depth == 0 && ",\n".contains(letter)
    });
    text.split_at(end.unwrap_or(text.len()))
}

fn limits(blocks: &[Block]) -> Vec<String> {
    let start =
        pattern!(r"^\[? ?(제한 ?(사항|조건)|매개변수 설명|입력 형식|Constraints:?)[\]\s]*$");
    let end = pattern!(r"입출력 ?예|예제 ?입출력");
    let lines = blocks.iter().filter_map(text_of).skip_while(|line| !start.is_match(line)).skip(1);
    let lines = lines.take_while(|line| !end.is_match(line));
    lines.filter(|line| line.chars().any(char::is_alphanumeric)).map(str::to_owned).collect()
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
    fn no_row_of_a_markdown_table_is_misread_or_dropped_silently() {
        let read = |body: &str| rows(&Readme::parse(&format!("a | result\n--|--\n{body}")));
        assert_eq!(read("1 | **2**\n*2* | 3\n... | …"), ["[1] 2", "[2] 3"]);
        assert_eq!(read("\\[1, **2**\\] | \\[\\]"), ["[[1, 2]] []"]);
        assert_eq!(read(r#""a\|b" | "2*3*4""#), [r#"["a|b"] "2*3*4""#]);
        assert_eq!(read("1 | 2\n2 | ...\n\"a|b\" | 3"), ["[1] 2", "?", "?"]);
    }

    #[test]
    fn any_other_table_gives_no_examples() {
        assert!(rows(&Readme::parse("| day | solved |\n|--|--|\n| 1 | 2 |\n")).is_empty());
    }
}

//! A page of Markdown or HTML as a list of blocks of plain text. Every README and statement is read
//! through it.
//!
//! HTML is taken as a stream of tags, and no tree is built. That keeps the time linear however deeply
//! a page nests them.

use std::{mem, ops::Range};

use html5gum::{DefaultEmitter, Token, Tokenizer};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// The tags that end a line of text.
const BLOCK_TAGS: [&str; 15] = [
    "blockquote",
    "body",
    "br",
    "dd",
    "details",
    "div",
    "dt",
    "hr",
    "li",
    "ol",
    "p",
    "section",
    "summary",
    "title",
    "ul",
];
/// The other tags that people write in Markdown. Any other `<word>` there is meant as text.
const KNOWN_TAGS: [&str; 29] = [
    "a", "b", "center", "code", "del", "em", "font", "h1", "h2", "h3", "h4", "h5", "h6", "i",
    "img", "pre", "q", "span", "strong", "sub", "sup", "table", "tbody", "td", "th", "thead", "tr",
    "u", "var",
];
/// The tags whose contents are never shown. MathJax keeps a second copy of each formula in the last two.
const HIDDEN_TAGS: [&str; 6] =
    ["noscript", "script", "style", "template", "mjx-math", "mjx-assistive-mml"];
/// Carries a Markdown cell's own text through the HTML that it becomes.
const SOURCE: &str = "data-markdown";

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(String),
    /// A paragraph, an item of a list, or a line of either. `10<sup>5</sup>` is `10^5` in it, and
    /// `A<sub>i+1</sub>` is `A_{i+1}`.
    Line(String),
    /// Preformatted text, with its line breaks.
    Code(String),
    Table(Vec<Vec<Cell>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    /// What a reader sees.
    pub text: String,
    /// What the author typed, in a Markdown table.
    pub source: Option<String>,
    /// Whether some of it is a picture or a formula, or is emphasised. Markdown takes the `*` of
    /// `2*3*4` for emphasis, and the text then lacks them.
    pub has_markup: bool,
}

/// `text` is HTML, Markdown, or what a browser copies of a page, which has one block on each line.
pub fn from_any(text: &str) -> Vec<Block> {
    let has_line = |starts: &[&str]| {
        text.lines().any(|line| starts.iter().any(|it| line.trim_start().starts_with(it)))
    };
    let is_a_rule = |line: &str| {
        line.contains('|')
            && line.contains('-')
            && line.trim_matches(['|', '-', ':', ' ']).is_empty()
    };
    let has_a_heading = text.lines().any(|line| {
        line.starts_with('#')
            && line
                .trim_start_matches('#')
                .strip_prefix(' ')
                .is_some_and(|it| it.contains(char::is_alphabetic))
    });
    // A README may begin with a tag too, and a page may have a line like a heading in its code.
    let is_a_page = text.trim_end().ends_with("</html>");
    if is_a_page
        || text.trim_start().starts_with('<') && !has_a_heading && !text.lines().any(is_a_rule)
    {
        from_html(text)
    } else if has_a_heading || has_line(&["```", "<p>", "<table"]) || text.lines().any(is_a_rule) {
        from_markdown(text)
    } else {
        text.lines().map(|line| Block::Line(line.to_owned())).collect()
    }
}

fn from_markdown(markdown: &str) -> Vec<Block> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH;
    let mut row: Range<usize> = 0..0;
    let mut read_to = 0;
    let events =
        Parser::new_ext(markdown, options).into_offset_iter().map(|(event, span)| match event {
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                (read_to, row) = (span.start, span);
                Event::Html("<tr>".into())
            }
            // The parser pads a row that is too short, and cuts one that is too long. Both must show.
            Event::Start(Tag::TableCell) if span.is_empty() && span.start + 1 >= row.end => {
                Event::Text("".into())
            }
            Event::Start(Tag::TableCell) => {
                read_to = span.end;
                let source = html_escape::encode_double_quoted_attribute(markdown[span].trim());
                Event::Html(format!("<td {SOURCE}=\"{source}\">").into())
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let rest = markdown.get(read_to..row.end).unwrap_or_default();
                let is_cut = rest.contains(|letter: char| letter != '|' && !letter.is_whitespace());
                Event::Html(if is_cut { "<td></tr>" } else { "</tr>" }.into())
            }
            Event::InlineHtml(tag) if !is_known(&tag) => Event::Text(tag),
            Event::InlineMath(_) | Event::DisplayMath(_) => Event::Text(markdown[span].into()),
            Event::SoftBreak => Event::HardBreak,
            event => event,
        });
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events);
    from_html(&html)
}

fn is_known(tag: &str) -> bool {
    let mut words = tag.split(|letter: char| !letter.is_ascii_alphanumeric());
    let name = words.find(|word| !word.is_empty()).unwrap_or_default().to_ascii_lowercase();
    tag.starts_with("<!") || BLOCK_TAGS.contains(&&*name) || KNOWN_TAGS.contains(&&*name)
}

fn from_html(html: &str) -> Vec<Block> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => {
                let source = tag.attributes.get(SOURCE.as_bytes());
                let source = source.map(|source| String::from_utf8_lossy(source).into_owned());
                page.open(&String::from_utf8_lossy(&tag.name), source);
            }
            Token::EndTag(tag) => page.close(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) if page.hidden == 0 => page.text += &String::from_utf8_lossy(&text),
            _ => {}
        }
    }
    page.close("table");
    page.end_line();
    page.blocks
}

/// The blocks so far, and the one that is being read.
#[derive(Default)]
struct Page {
    blocks: Vec<Block>,
    text: String,
    rows: Option<Vec<Vec<Cell>>>,
    cell: Option<Cell>,
    is_preformatted: bool,
    /// How many hidden elements are open.
    hidden: usize,
    /// Where in the text an open superscript or subscript begins.
    script: Option<usize>,
}

impl Page {
    fn open(&mut self, tag: &str, source: Option<String>) {
        match tag {
            "table" => {
                self.close("table");
                self.end_line();
                self.rows = Some(Vec::new());
            }
            "tr" | "td" | "th" => {
                self.end_cell();
                let Some(rows) = &mut self.rows else { return };
                if tag == "tr" || rows.is_empty() {
                    rows.push(Vec::new());
                }
                self.cell = (tag != "tr").then(|| Cell { source, ..Cell::default() });
            }
            "pre" if self.cell.is_none() => {
                self.end_line();
                self.is_preformatted = true;
            }
            "sup" | "sub" => {
                self.text.push(if tag == "sup" { '^' } else { '_' });
                self.script = Some(self.text.len());
            }
            "q" => self.text.push('"'),
            "br" if self.is_preformatted => self.text.push('\n'),
            _ if HIDDEN_TAGS.contains(&tag) => self.hidden += 1,
            _ if BLOCK_TAGS.contains(&tag) || is_heading(tag) => self.end_line(),
            _ => {}
        }
        if let Some(cell) = &mut self.cell {
            cell.has_markup |= matches!(tag, "em" | "img" | "sub" | "sup");
        }
    }

    fn close(&mut self, tag: &str) {
        match tag {
            "td" | "th" | "tr" => self.end_cell(),
            "table" => {
                self.end_cell();
                let Some(mut rows) = self.rows.take() else { return };
                rows.retain(|row| !row.is_empty());
                self.blocks.push(Block::Table(rows));
            }
            "pre" if mem::take(&mut self.is_preformatted) => {
                let code = self.take_text();
                // HTML ignores the line break that follows the opening tag.
                self.blocks.push(Block::Code(code.strip_prefix('\n').unwrap_or(&code).to_owned()));
            }
            "sup" | "sub" if self.script.is_some_and(|at| self.text[at..].trim().is_empty()) => {
                self.text.remove(self.script.take().map_or(0, |at| at - 1));
            }
            "sup" | "sub" => {
                let is_one_word =
                    |text: &str| text.bytes().all(|byte| byte.is_ascii_alphanumeric());
                if let Some(start) = self.script.take().filter(|&at| !is_one_word(&self.text[at..]))
                {
                    self.text.insert(start, '{');
                    self.text.push('}');
                }
            }
            "q" => self.text.push('"'),
            _ if HIDDEN_TAGS.contains(&tag) => self.hidden = self.hidden.saturating_sub(1),
            _ if is_heading(tag) && self.cell.is_none() => {
                let heading = self.take_text().trim().to_owned();
                self.blocks.push(Block::Heading(heading));
            }
            _ if BLOCK_TAGS.contains(&tag) => self.end_line(),
            _ => {}
        }
    }

    fn end_line(&mut self) {
        if self.is_preformatted {
            return self.text.extend((!self.text.ends_with('\n')).then_some('\n'));
        }
        if self.cell.is_some() {
            return self.text.push(' ');
        }
        let line = self.take_text().split_whitespace().collect::<Vec<_>>().join(" ");
        if !line.is_empty() {
            self.blocks.push(Block::Line(line));
        }
    }

    fn end_cell(&mut self) {
        let Some(cell) = self.cell.take() else { return self.end_line() };
        let text = self.take_text().trim().to_owned();
        if let Some(row) = self.rows.as_mut().and_then(|rows| rows.last_mut()) {
            row.push(Cell { text, ..cell });
        }
    }

    fn take_text(&mut self) -> String {
        self.script = None;
        mem::take(&mut self.text).replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")
    }
}

fn is_heading(tag: &str) -> bool {
    matches!(tag.as_bytes(), [b'h', b'1'..=b'6'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(markdown: &str) -> Vec<Vec<String>> {
        let [Block::Table(rows)] = &from_markdown(markdown)[..] else { panic!("{markdown}") };
        rows.iter().map(|row| row.iter().map(|cell| cell.text.clone()).collect()).collect()
    }

    #[test]
    fn markdown_and_the_html_in_it_become_headings_lines_and_code() {
        let page = "## Input\n<p>1 &le; A<sub>i+1</sub>\n&lt; 10<sup>5</sup></p>\n\n- $a*b*c$\n\n```\n1  2\n```";
        let line = |text: &str| Block::Line(text.into());
        let (heading, code) = (Block::Heading("Input".into()), Block::Code("1  2\n".into()));
        assert_eq!(
            from_markdown(page),
            [heading, line("1 ≤ A_{i+1} < 10^5"), line("$a*b*c$"), code]
        );
    }

    #[test]
    fn a_markdown_cell_shows_what_a_reader_sees() {
        let table = "a | b\n-|-\n\\[1\\] | **2**\n\"x\\|y\" | \"<z>\"";
        assert_eq!(cells(table), [["a", "b"], ["[1]", "2"], ["\"x|y\"", "\"<z>\""]]);
    }

    #[test]
    fn a_row_with_too_few_or_too_many_cells_keeps_its_wrong_width() {
        let rows = cells("| a | b |\n|-|-|\n| 1 |\n| 1 | 2 | 3 |\n| | 2 |\n|1||\n");
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [2, 1, 3, 2, 2]);
    }
}

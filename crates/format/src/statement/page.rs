//! Sorts a statement's text into its sections, and finds its samples.

use super::{LONGEST_SENTENCE, MOST_SENTENCES, Sample, notation};
use crate::{
    document::{self, Block},
    ellipsis,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// What comes before the story: the title, the limits and the judge's labels.
    Top,
    Story,
    Input,
    Constraints,
    Output,
    Examples,
    SampleInput,
    SampleOutput,
    Hint,
    Other,
}

/// Each section's headings, in lower case and without spaces, numbers or punctuation.
const HEADINGS: &[(Section, &[&str])] = &[
    (
        Section::Story,
        &["문제", "문제설명", "problem", "problemstatement", "statement", "description", "問題文"],
    ),
    (Section::Input, &["입력", "입력형식", "input", "inputformat", "inputspecification", "入力"]),
    (
        Section::Constraints,
        &[
            "제한",
            "제한사항",
            "제한조건",
            "제약조건",
            "제약사항",
            "매개변수설명",
            "constraints",
            "制約",
        ],
    ),
    (
        Section::Output,
        &["출력", "출력형식", "output", "outputformat", "outputspecification", "出力"],
    ),
    (
        Section::Examples,
        &["입출력예", "입출력예제", "입출력예시", "예제입출력", "example", "examples"],
    ),
    (
        Section::SampleInput,
        &[
            "예제입력",
            "입력예",
            "입력예제",
            "입력예시",
            "sampleinput",
            "exampleinput",
            "inputexample",
            "入力例",
        ],
    ),
    (
        Section::SampleOutput,
        &[
            "예제출력",
            "출력예",
            "출력예제",
            "출력예시",
            "sampleoutput",
            "exampleoutput",
            "outputexample",
            "出力例",
        ],
    ),
    (Section::Hint, &["힌트", "노트", "note", "notes", "hint"]),
    (
        Section::Other,
        &[
            "출처",
            "서브태스크",
            "분류",
            "알고리즘분류",
            "성능요약",
            "구분",
            "채점결과",
            "제출일자",
            "입출력예설명",
            "시간제한",
            "메모리제한",
            "subtasks",
            "scoring",
            "solutions",
            "followup",
        ],
    ),
];
/// The label of the button beside a sample's heading.
const BUTTONS: [&str; 2] = ["복사", "copy"];
/// Where an input's description has these words, a sample may begin or end with an empty line on purpose.
const EMPTY_LINES: [&str; 7] =
    ["빈 줄", "빈줄", "빈 문자열", "비어 있을", "empty line", "blank line", "be empty"];
/// The headings with which a judge's page goes on after the statement.
const TRAILERS: [&str; 4] = ["출처", "알고리즘 분류", "비슷한 문제", "메모"];
pub const LIMIT_LABELS: [&str; 3] = ["시간 제한", "time limit", "実行時間制限"];
/// How many lines before the limits may have the title and its labels.
const TITLE_LINES: usize = 4;
const LONGEST_HEADING: usize = 60;

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// Each paragraph in plain notation, with its section. A table's row is a paragraph, with tabs.
    pub paragraphs: Vec<(Section, String)>,
    /// The lines that draw the input's layout, as on AtCoder.
    pub drawing: Vec<String>,
    pub samples: Vec<Sample>,
}

impl Page {
    /// `text` is HTML, Markdown, or what a browser copies of a page.
    pub fn read(text: &str) -> Self {
        let text = &notation::without_katex_breaks(text);
        let blocks = document::from_any(text);
        let keeps_powers =
            ["^", "<sup", "⁵", "⁶", "⁹", "<p"].iter().any(|mark| text.contains(mark));
        let mut sorter = Sorter {
            page: Self::default(),
            section: Section::Top,
            keeps_powers,
            expects_drawing: false,
            is_past_the_top: false,
            has_preformatted_samples: false,
        };
        blocks.iter().for_each(|block| sorter.sort(block));
        sorter.page.trim_samples(sorter.has_preformatted_samples);
        sorter.page
    }

    /// Takes off the empty lines around each sample, unless they are part of its input.
    fn trim_samples(&mut self, are_preformatted: bool) {
        let trimmed = |text: &str| text.trim_start_matches('\n').trim_end().to_owned() + "\n";
        for text in self.samples.iter_mut().flat_map(|it| [&mut it.input, &mut it.answer]) {
            *text = text.replace("\r\n", "\n");
        }
        self.samples.retain(|sample| !sample.answer.trim().is_empty());
        let may_be_meant = self.paragraphs_of(&[Section::Input]).any(|paragraph| {
            EMPTY_LINES.iter().any(|words| paragraph.replace("non-empty", "").contains(words))
        });
        // In pasted text, empty lines that every sample has only set it apart.
        let are_layout =
            !are_preformatted && self.samples.iter().all(|it| it.input != trimmed(&it.input));
        for Sample { input, answer } in &mut self.samples {
            *answer = trimmed(answer);
            if are_layout || !may_be_meant {
                *input = trimmed(input);
            }
        }
    }

    pub fn paragraphs_of<'a>(&'a self, sections: &'a [Section]) -> impl Iterator<Item = &'a str> {
        let chosen = self.paragraphs.iter().filter(|(section, _)| sections.contains(section));
        chosen.map(|(_, paragraph)| paragraph.as_str())
    }

    /// The sentences of these sections, as far as a statement could have them.
    pub fn prose_of<'a>(&'a self, sections: &'a [Section]) -> impl Iterator<Item = &'a str> {
        self.sentences_of(sections)
            .filter(|it| it.len() <= LONGEST_SENTENCE)
            .take(4 * MOST_SENTENCES)
    }

    pub fn sentences_of<'a>(&'a self, sections: &'a [Section]) -> impl Iterator<Item = &'a str> {
        self.paragraphs_of(sections).flat_map(notation::sentences)
    }
}

struct Sorter {
    page: Page,
    section: Section,
    /// Whether the text has its powers still, as text that was copied from a browser does not.
    keeps_powers: bool,
    /// Whether the last sentence announced a drawing of the layout.
    expects_drawing: bool,
    /// Whether the limits, or a section that comes after them, have been met.
    is_past_the_top: bool,
    has_preformatted_samples: bool,
}

impl Sorter {
    fn sort(&mut self, block: &Block) {
        let is_in_a_sample = matches!(self.section, Section::SampleInput | Section::SampleOutput);
        match block {
            Block::Heading(text) | Block::Line(text)
                if let Some(section) = heading(text)
                    .filter(|_| self.is_past_the_top || !text.starts_with(LIMIT_LABELS[0])) =>
            {
                self.enter(section, text)
            }
            Block::Line(text) if BUTTONS.contains(&&*text.trim().to_lowercase()) => {}
            Block::Heading(text) if self.section == Section::Top => self.paragraph(text),
            Block::Heading(_) if self.section == Section::Story => {}
            Block::Heading(_) => self.section = Section::Other,
            Block::Line(text) if self.explains_the_sample(text) => self.section = Section::Examples,
            Block::Line(text) if is_in_a_sample => self.sample(text),
            Block::Code(text) if is_in_a_sample => {
                // Whatever stood before it was a remark, and so is whatever follows.
                self.sample_text().clear();
                self.has_preformatted_samples = true;
                self.sample(text.strip_suffix('\n').unwrap_or(text));
                self.section = Section::Examples;
            }
            Block::Code(text) if self.section == Section::Input => {
                self.page
                    .drawing
                    .extend(text.lines().map(notation::plain).filter(|it| !it.trim().is_empty()));
            }
            Block::Code(text) => text.lines().for_each(|line| self.paragraph(line)),
            Block::Line(text) => self.paragraph(text),
            Block::Table(rows) => {
                for row in rows {
                    self.paragraph(&row.iter().map(|it| &*it.text).collect::<Vec<_>>().join("\t"));
                }
            }
        }
    }

    fn enter(&mut self, section: Section, heading: &str) {
        use Section::*;
        let is_among_examples = matches!(self.section, Examples | SampleInput | SampleOutput);
        self.section = match section {
            Input if is_among_examples => SampleInput,
            Output if is_among_examples => SampleOutput,
            // AtCoder's page goes on in English, which is the part that is read.
            Story if heading.trim() == "Problem Statement" => {
                self.page.paragraphs.retain(|(section, _)| *section == Top);
                (self.page.drawing, self.page.samples) = Default::default();
                Story
            }
            // A site's footer may have such a word too.
            Story if !self.page.samples.is_empty() => Other,
            section => section,
        };
        self.expects_drawing = false;
        self.is_past_the_top |= matches!(self.section, Input | Constraints);
        let awaits_an_answer =
            self.page.samples.last().is_some_and(|it| it.answer.trim().is_empty());
        match self.section {
            SampleInput => self.page.samples.push(Sample::default()),
            // Its input stands under a heading that is not known, and must not be taken for empty.
            SampleOutput if !awaits_an_answer => self.section = Examples,
            _ => {}
        }
    }

    /// Whether `line` is a sentence after a pasted output that does not itself begin with one.
    fn explains_the_sample(&self, line: &str) -> bool {
        let is_prose = |line: &str| {
            line.trim_end().ends_with(['.', ':']) && line.split_whitespace().count() > 3
                || line.contains("다.")
        };
        let output = self.page.samples.last().filter(|_| self.section == Section::SampleOutput);
        let is_set_apart = output.is_some_and(|it| it.answer.ends_with("\n\n") || !line.is_ascii());
        let first = output.and_then(|it| it.answer.lines().find(|line| !line.trim().is_empty()));
        is_set_apart && is_prose(line) && first.is_some_and(|first| !is_prose(first))
    }

    fn sample_text(&mut self) -> &mut String {
        let sample = self.page.samples.last_mut().expect("a sample's section begins one");
        if self.section == Section::SampleInput { &mut sample.input } else { &mut sample.answer }
    }

    fn sample(&mut self, text: &str) {
        self.sample_text().extend([text, "\n"]);
    }

    fn paragraph(&mut self, text: &str) {
        let text =
            notation::plain(text.trim().trim_start_matches(['•', '*']).trim_start_matches("- "));
        if LIMIT_LABELS.iter().any(|label| text.to_lowercase().starts_with(label))
            && !std::mem::replace(&mut self.is_past_the_top, true)
        {
            // Whatever came before the title was the site's menu.
            let paragraphs = &mut self.page.paragraphs;
            paragraphs.drain(..paragraphs.len().saturating_sub(TITLE_LINES));
            paragraphs.iter_mut().for_each(|(section, _)| *section = Section::Top);
            self.section = Section::Top;
        }
        let is_a_sentence = !ellipsis::is_drawn(&text);
        if text.trim().is_empty() {
            return;
        }
        if self.expects_drawing && !is_a_sentence {
            self.page.drawing.push(text);
        } else {
            self.expects_drawing = self.section == Section::Input
                && ["following format", "以下の形式", "다음과 같", "아래와 같"]
                    .iter()
                    .any(|words| text.contains(words));
            let text = if self.keeps_powers { text } else { notation::with_powers(&text) };
            self.page.paragraphs.push((self.section, text));
        }
    }
}

/// The statement among a page's `blocks`, without the site's menus before it and its footer after it.
pub fn statement_among(mut blocks: Vec<Block>) -> Vec<Block> {
    let section = |block: &Block| match block {
        Block::Heading(text) => heading(text),
        _ => None,
    };
    let gives_the_limits = |block: &Block| matches!(block, Block::Table(rows) if rows.iter().flatten().any(|it| it.text == LIMIT_LABELS[0]));
    // The menu, which comes before the limits, has the story's heading too.
    let top = blocks.iter().position(gives_the_limits).unwrap_or(0);
    let story = blocks[top..].iter().position(|it| section(it) == Some(Section::Story));
    blocks.drain(..story.map_or(0, |after| top + after));
    let is_its_own =
        |it: &Block| !matches!(section(it), None | Some(Section::Story | Section::Other));
    if let Some(last) = blocks.iter().rposition(is_its_own) {
        let is_a_trailer =
            |it: &Block| matches!(it, Block::Heading(text) if TRAILERS.contains(&&**text));
        let trailer = blocks[last..].iter().position(is_a_trailer);
        blocks.truncate(trailer.map_or(blocks.len(), |after| last + after));
    }
    for block in &mut blocks {
        if let Block::Heading(text) = block
            && heading(text).is_some()
            && let Some((name, last)) = text.rsplit_once(char::is_whitespace)
            && BUTTONS.contains(&&*last.to_lowercase())
        {
            *text = name.trim_end().to_owned();
        }
    }
    blocks
}

fn heading(text: &str) -> Option<Section> {
    let letters =
        text.chars().filter(|letter| letter.is_alphabetic() && text.len() <= LONGEST_HEADING);
    let word = letters.collect::<String>().to_lowercase();
    let word = BUTTONS.iter().find_map(|button| word.strip_suffix(button)).unwrap_or(&word);
    HEADINGS.iter().find(|(_, words)| words.contains(&word)).map(|&(section, _)| section)
}

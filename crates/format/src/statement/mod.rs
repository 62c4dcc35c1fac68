//! Reads a problem's statement, in Korean or English, by rules.
//!
//! `page` sorts the text into sections. `tokens` cuts each sentence into the `phrases` that it
//! knows. `prose`, `drawing` or `parameters` then sketch the input, with every arrangement that
//! the words allow, and `fit` lets the samples choose. Last, `facts` makes rules of what the
//! sentences say of the values, and `gaps` guesses the rest. A sentence that yields no rule, and is
//! not known to be harmless, is left over.
//!
//! ```
//! use banrye_format::statement::Statement;
//!
//! let statement = Statement::read("입력\n첫째 줄에 N(1 ≤ N ≤ 50)이, 둘째 줄에 100 이하의 자연수 N개가 주어진다.");
//! let reading = statement.readings().next().unwrap();
//! assert!(reading.is_whole() && reading.format.validate("2\n7 100\n").is_ok());
//! ```

mod arrange;
mod chains;
mod drawing;
mod facts;
mod fit;
mod folds;
mod formula;
mod gaps;
mod mention;
mod nodes;
mod notation;
mod page;
mod parameters;
mod phrases;
mod prose;
mod reading;
mod sketch;
mod story;
mod subjects;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;

use banrye_base::verdict::StatedLimits;
use nodes::Nodes;
use page::{Page, Section};
pub use reading::{Line, Reading};
use sketch::Sketch;
use story::Story;
pub use terms::Comparison;

use crate::{
    document::{self, Block},
    function::{Example, Parameter},
};

/// The input of a statement with more sentences on it than this is past reading.
const MOST_SENTENCES: usize = 120;
/// A longer sentence is no prose, and a longer sample would only slow the reading down.
const LONGEST_SENTENCE: usize = 2000;
const LONGEST_SAMPLE: usize = 20_000;
/// How many layouts are made into formats.
const MOST_LAYOUTS: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sample {
    pub input: String,
    pub answer: String,
}

#[derive(Clone, Debug)]
pub struct Statement {
    page: Page,
}

impl Statement {
    /// `text` is HTML, Markdown, or what a browser copies of a page. Any text is safe to give.
    pub fn read(text: &str) -> Self {
        Self { page: Page::read(text) }
    }

    /// Whether it has a section on the input or on its limits, or a sample, as every statement does.
    pub fn speaks_of_input(&self) -> bool {
        !self.page.drawing.is_empty()
            || !self.page.samples.is_empty()
            || self.page.paragraphs_of(&[Section::Input, Section::Constraints]).next().is_some()
    }

    /// Its headings and paragraphs from the story on, for a person to read.
    pub fn blocks(text: &str) -> Vec<Block> {
        let mut blocks = document::from_any(text);
        blocks.retain(|it| !matches!(it, Block::Line(line) if line.trim().is_empty()));
        page::statement_among(blocks)
    }

    pub fn samples(&self) -> &[Sample] {
        &self.page.samples
    }

    pub fn limits(&self) -> Option<StatedLimits> {
        terms::limits(&self.page)
    }

    /// How outputs are compared, if the statement tells.
    pub fn comparison(&self) -> Option<Comparison> {
        terms::comparison(&self.page)
    }

    /// The readings of a program's input that accept the samples, the likeliest first.
    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        self.readings_with(&[])
    }

    /// Like [`Self::readings`], with `more` valid inputs beside the statement's own samples.
    pub fn readings_with(&self, more: &[String]) -> impl Iterator<Item = Reading> + use<> {
        let sketch = self
            .sentences(&[Section::Input])
            .zip(self.sentences(&[Section::Constraints]))
            .map(|(input, constraints)| {
                drawing::sketch(&self.page.drawing, &[&input[..], &constraints].concat())
                    .unwrap_or_else(|| {
                        let mut sketch = prose::sketch(&input, &constraints);
                        // What is drawn, and was not read, may say anything.
                        sketch.left_over.extend(
                            (!self.page.drawing.is_empty()).then_some(sketch.sentences.len()),
                        );
                        sketch.sentences.push(self.page.drawing.join(" / "));
                        sketch
                    })
            });
        let samples = self.samples().iter().map(|sample| &sample.input).chain(more);
        self.read_sketch(sketch.unwrap_or_default(), samples.cloned().collect())
    }

    /// The reading of a function's arguments. The `parameters` have the statement's names.
    pub fn reading_of_function(
        &self,
        parameters: &[Parameter],
        examples: &[Example],
    ) -> Option<Reading> {
        let nodes = Nodes::among(parameters);
        let names: Vec<_> = parameters.iter().map(|it| it.name.clone()).collect();
        let constraints = self.sentences(&[Section::Input, Section::Constraints])?;
        let reworded: Vec<_> = constraints.iter().map(|it| nodes.reworded(it)).collect();
        let reworded: Vec<_> = reworded.iter().map(String::as_str).collect();
        let story = self.sentences(&[Section::Top, Section::Story]).unwrap_or_default();
        let flat: Vec<_> = examples.iter().map(|it| nodes.flattened(it)).collect();
        let options = [(false, false), (false, true), (true, false), (true, true)];
        let readings = options.into_iter().filter_map(|(has_columns, shares_lengths)| {
            let options = parameters::Options { has_columns, shares_lengths };
            let (mut sketch, samples) =
                parameters::sketch(&names, &flat, &reworded, &story, options)?;
            sketch.sentences = constraints.iter().map(|&it| it.to_owned()).collect();
            self.read_sketch(sketch, samples).next()
        });
        let best = readings.min_by_key(|reading| reading.left_over.len() + reading.vague.len())?;
        nodes.shaped(best, &[story, constraints].concat(), examples)
    }

    fn sentences<'a>(&'a self, sections: &'a [Section]) -> Option<Vec<&'a str>> {
        let sentences: Vec<_> = self.page.sentences_of(sections).collect();
        (sentences.len() <= MOST_SENTENCES
            && sentences.iter().all(|it| it.len() <= LONGEST_SENTENCE))
        .then_some(sentences)
    }

    fn read_sketch(
        &self,
        mut sketch: Sketch,
        mut samples: Vec<String>,
    ) -> impl Iterator<Item = Reading> + use<> {
        samples.retain(|sample| sample.len() <= LONGEST_SAMPLE);
        let story = Story::read(&self.page, &mut sketch);
        let mut layouts: Vec<_> = fit::layouts(&sketch, &samples).take(MOST_LAYOUTS).collect();
        layouts.sort_by_key(|layout| layout.support == sketch::Support::Guessed);
        layouts
            .into_iter()
            .filter_map(move |layout| Reading::new(&sketch, &layout, &story, &samples))
    }
}

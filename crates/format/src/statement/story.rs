//! What the other sections of a statement say of the input: bounds, and promises in passing.

use std::collections::BTreeMap;

use super::{
    chains,
    page::{Page, Section},
    phrases::{Joint, Sense},
    prose,
    sketch::{Clause, Sketch},
    tokens::{self, Token, has},
};

/// Words for what a solution prints, whose bounds are promises about the input.
const ANSWER_WORDS: [&str; 4] = ["답", "정답", "결", "answer"];

/// A rule that a sentence may be saying of some list, such as `sorted(@)`.
#[derive(Clone, Copy)]
pub struct Hint {
    pub rule: &'static str,
    pub sentence: usize,
    /// Whether it is all that the sentence says, as in "N개의 수는 모두 다르다".
    pub is_asserted: bool,
}

#[derive(Default)]
pub struct Story {
    /// The clauses that may bound or explain a value. They count where the input's own section is silent.
    pub clauses: Vec<Clause>,
    /// The clauses that promise something.
    pub promises: Vec<Clause>,
    /// A sentence that speaks of a tree.
    pub tree: Option<usize>,
    /// Whether some sentence speaks of one cell of a map, as of its start.
    pub names_a_cell: bool,
    /// Whether some sentence allows what a custom would rule out, such as two things in one place.
    pub allows_more: bool,
    /// A sentence that rules out two spaces in a row.
    pub single_spaces: Option<usize>,
    pub hints: Vec<Hint>,
    /// Each letter or digit that stands alone in a sentence, with the first such sentence.
    pub symbols: BTreeMap<char, usize>,
}

impl Story {
    /// Adds the sentences that matter to those of `sketch`, and the words that describe its fields.
    pub fn read(page: &Page, sketch: &mut Sketch) -> Self {
        let mut story = Self::default();
        for (sentence, text) in sketch.sentences.iter().enumerate() {
            story.note(&tokens::of(text, &[]).main, sentence);
        }
        let names: Vec<_> = sketch.fields.iter().filter_map(|field| field.stated.clone()).collect();
        let sections = [Section::Top, Section::Story, Section::Output];
        let is_a_field =
            |token: &Token| token.is_name() && names.iter().any(|name| name == token.value());
        let has_a_story = page.paragraphs_of(&sections[1..2]).next().is_some();
        let output: Vec<_> = page.prose_of(&[Section::Output]).collect();
        let hints = page.prose_of(&[Section::Hint]).filter(|it| {
            ["항상", "보장", "always", "guarantee"].iter().any(|word| it.contains(word))
        });
        for text in page.prose_of(&sections[usize::from(has_a_story)..]).chain(hints) {
            let (tokens, sentence) = (tokens::of(text, &names), sketch.sentences.len());
            sketch.sentences.push(text.to_owned());
            let main = &tokens.main;
            let is_about_the_answer = main.iter().any(|it| {
                it.joint == Joint::Topic
                    && it.stem().is_some_and(|stem| ANSWER_WORDS.contains(&&*stem))
            });
            let bounds_the_answer = is_about_the_answer
                && main.iter().any(|it| matches!(it.sense, Sense::Rule(_)))
                && !has(main, Sense::Error);
            let remarks = tokens.remarks.iter().map(|remark| &remark.tokens);
            // "항상 두 수를 고를 수 있다" promises that there is an answer.
            let promises_an_answer = has(main, Sense::Always)
                && main.last().is_some_and(|it| it.word.starts_with("수 있"))
                && output.contains(&text);
            let promises = |tokens: &Vec<Token>| {
                let is_a_premise = has(tokens, Sense::Assumes)
                    && tokens.iter().any(|it| it.is_predicate() || it.is(Sense::Same));
                let always_holds = has(tokens, Sense::Always)
                    && tokens.iter().any(|it| {
                        it.word.starts_with("존재")
                            || matches!(it.sense, Sense::Relation(_))
                            || it.is(Sense::Given)
                                && it.word.starts_with("주어")
                                && it.joint == Joint::Ends
                    });
                always_holds
                    || has(tokens, Sense::Guarantee) && !tokens.iter().any(takes_back)
                    || is_a_premise
                    || tokens.iter().any(|it| it.is(Sense::Never) && it.joint == Joint::Ends)
            };
            let as_clause = |tokens: &[Token]| Clause {
                tokens: tokens.to_vec(),
                sentence,
                context: 0..0,
                is_about_context: false,
                about: None,
            };
            if bounds_the_answer || promises_an_answer {
                story.promises.push(as_clause(&[Token::new(Sense::Promise, "")]));
            }
            let promising = remarks.clone().chain([main]).filter(|it| promises(it));
            for tokens in promising {
                // A denial reaches no further than its own clause, where a premise covers them all.
                let is_a_denial = has(tokens, Sense::Never)
                    && !has(tokens, Sense::Assumes)
                    && !has(tokens, Sense::Guarantee)
                    && !has(tokens, Sense::Always);
                let clauses = prose::clauses(tokens).into_iter();
                story.promises.extend(
                    clauses.filter(|it| !is_a_denial || has(it, Sense::Never)).map(as_clause),
                );
            }
            let first = prose::clauses(main).into_iter().next();
            story.promises.extend(first.filter(|it| restricts(it, &is_a_field)).map(as_clause));
            story.note(main, sentence);
            let hints =
                main.iter().filter(|_| !has(main, Sense::Harmless)).filter_map(|token| match token
                    .sense
                {
                    Sense::Rule(rule @ ("sorted(@)" | "permutation(@)"))
                        if token.word.ends_with(['는', '된'])
                            || token.joint == Joint::Modifier
                            || rule != "sorted(@)" =>
                    {
                        Some((rule, sentence))
                    }
                    Sense::Promise if token.word == "sorted" => Some(("sorted(@)", sentence)),
                    Sense::Promise if token.word.starts_with("한 번씩") => {
                        Some(("distinct(@)", sentence))
                    }
                    Sense::Same if main.iter().any(denies) => Some(("distinct(@)", sentence)),
                    Sense::Distinct => Some(("distinct(@)", sentence)),
                    _ => None,
                });
            let last = main
                .iter()
                .rfind(|it| !matches!(it.sense, Sense::Value | Sense::Integer | Sense::Is));
            let is_asserted =
                last.is_some_and(|it| it.is(Sense::Distinct)) && prose::clauses(main).len() == 1;
            story.hints.extend(hints.map(|(rule, sentence)| Hint { rule, sentence, is_asserted }));
            if sketch.is_a_function {
                describe(main, sketch);
            }
            let is_a_bound = |clause: &&[Token]| {
                let is_said = clause.last().is_some_and(|it| it.joint == Joint::Ends)
                    && !has(clause, Sense::Harmless);
                let is_a_legend = has(clause, Sense::Denotes)
                    && clause.iter().any(|it| it.is_constant() && it.joint == Joint::Topic);
                is_said && clause.iter().any(Token::is_predicate)
                    || is_a_legend
                    || has(clause, Sense::Numbering)
            };
            let stated = remarks.clone().map(Vec::as_slice).filter(|it| {
                chains::has_a_relation(it) && !it.iter().any(|it| it.is(Sense::Relation("==")))
            });
            let clauses = stated
                .chain(remarks.chain([main]).flat_map(|it| prose::clauses(it)).filter(is_a_bound));
            story.clauses.extend(clauses.map(as_clause));
        }
        story
    }

    fn note(&mut self, tokens: &[Token], sentence: usize) {
        self.tree = self.tree.or(has(tokens, Sense::Tree).then_some(sentence));
        self.names_a_cell |= has(tokens, Sense::Cell);
        let permits = |it: &Token| it.is(Sense::Harmless) && it.word.starts_with('수');
        let is_ruled_out =
            |it: &Token| matches!(it.sense, Sense::Same | Sense::Letters(" ")) || it.word == "여러";
        self.allows_more |= tokens.last().is_some_and(permits) && tokens.iter().any(is_ruled_out);
        let is_on_spaces = |it: &Token| {
            it.is(Sense::Manner) && it.word.starts_with("공백") && it.word.contains("연속")
        };
        self.single_spaces =
            self.single_spaces.or(tokens.iter().any(is_on_spaces).then_some(sentence));
        let is_a_symbol = |token: &&Token| {
            matches!(token.sense, Sense::Formula | Sense::Quoted | Sense::OneOf | Sense::Tuple)
        };
        for symbol in
            tokens.iter().filter(is_a_symbol).flat_map(|it| &it.values).flat_map(|it| it.parse())
        {
            self.symbols.entry(symbol).or_insert(sentence);
        }
    }
}

/// Whether `token` makes an example or a task of a guarantee. "수 있는" is only part of what is guaranteed.
fn takes_back(token: &Token) -> bool {
    token.is(Sense::Harmless) && !token.word.starts_with('수')
}

fn denies(token: &Token) -> bool {
    token.is(Sense::Never)
        || token.is(Sense::Qualifier)
            && token.joint == Joint::Ends
            && token.word.starts_with(['않', '없'])
        || token.word == "No"
}

/// Whether `clause` states something of a value of the input by its name, as "N은 홀수이다" does.
fn restricts(clause: &[Token], is_a_field: &dyn Fn(&Token) -> bool) -> bool {
    let mut tokens =
        clause.iter().skip_while(|it| matches!(it.sense, Sense::Filler | Sense::All)).peekable();
    let names: Vec<_> = std::iter::from_fn(|| tokens.next_if(|it| is_a_field(it))).collect();
    let rest: Vec<_> = tokens.collect();
    let is_the_topic =
        names.first().is_some_and(|it| matches!(it.joint, Joint::Topic | Joint::And))
            && rest.last().is_some_and(|it| it.joint == Joint::Ends)
            || !names.is_empty() && rest.first().is_some_and(|it| it.is(Sense::Is));
    is_the_topic
        && rest.iter().any(|it| {
            it.is_predicate() || it.promises() || matches!(it.sense, Sense::Qualifier | Sense::Same)
        })
        && !has(clause, Sense::Harmless)
}

/// In "선수들의 이름이 담긴 배열 names와 …" the words before a parameter's name describe it.
fn describe(tokens: &[Token], sketch: &mut Sketch) {
    for phrase in tokens.split_inclusive(Token::is_name) {
        let Some((name, words)) = phrase.split_last().filter(|(name, _)| name.is_name()) else {
            continue;
        };
        for field in sketch.named(name.value()) {
            sketch.fields[field].words.extend(words.iter().filter_map(Token::stem));
        }
    }
}

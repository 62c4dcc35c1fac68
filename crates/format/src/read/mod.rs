//! Reads an input against a format, and says where and why it does not fit.

mod faults;

use std::{borrow::Cow, ops::Range};

use banrye_base::{
    messages::{Diagnostic, Message, msg},
    text::{INPUT_LIMIT, MEGABYTE},
};

use super::{
    expr::VariableId,
    ledger::{Ledger, Standard},
    model::{BlockId, Form, Kind, Model, Node, ROOT, Span},
    tokens::{self, Misfit, Tokens, Writer, is_literal},
};

/// The most rounds that hold no token, such as the rows of a grid with no columns. They are all
/// that a claimed count could make the reader spend without the text paying for it.
const MOST_EMPTY_ROUNDS: usize = 1 << 22;

/// One whole input that fits its format.
#[derive(Clone, Debug)]
pub struct Input {
    text: String,
    spans: Vec<Range<u32>>,
}

impl Input {
    /// The input with single spaces, and `\n` after every line.
    pub fn text(&self) -> String {
        self.text.clone()
    }

    /// Where its `token`-th token, counted from 0, stood in the text that was read.
    pub fn span(&self, token: usize) -> Range<usize> {
        self.spans[token].start as usize..self.spans[token].end as usize
    }
}

/// A written value, or the start of a round (the value of its block's index).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub variable: VariableId,
    pub value: i128,
}

type Read<T = ()> = Result<T, Diagnostic>;

pub struct Reader<'a> {
    model: &'a Model,
    text: &'a str,
    tokens: Tokens<'a>,
    ledger: Ledger<'a>,
    writer: Writer,
    spans: Vec<Range<u32>>,
    /// The place of the latest token.
    last: Span,
    /// The separator at which the value that is being read ends, if it does not end its token.
    separator: Option<&'a str>,
    empty_rounds: usize,
    cells: Option<Vec<Cell>>,
    /// The greatest value of each variable so far; empty unless they are wanted.
    peaks: Vec<Option<i128>>,
}

impl<'a> Reader<'a> {
    pub fn new(model: &'a Model, text: &'a str, standard: Standard) -> Read<Self> {
        if text.len() as u64 > INPUT_LIMIT {
            return Err(msg!("input-too-large", megabytes = INPUT_LIMIT / MEGABYTE).into());
        }
        Ok(Self {
            model,
            text,
            tokens: Tokens::new(text),
            ledger: Ledger::new(model, standard),
            writer: Writer::default(),
            spans: Vec::new(),
            last: 0..0,
            separator: None,
            empty_rounds: 0,
            cells: None,
            peaks: Vec::new(),
        })
    }

    /// The one input that the text holds.
    pub fn one(&mut self) -> Read<Input> {
        let input = self.input()?;
        self.finish().map(|()| input)
    }

    /// The inputs that the text holds, one after another.
    pub fn all(&mut self) -> Read<Vec<Input>> {
        let mut inputs = vec![self.input()?];
        while !self.is_at_end() && inputs.last().is_some_and(|input| !input.spans.is_empty()) {
            let help = msg!("input-later", number = inputs.len() + 1);
            inputs.push(self.input().map_err(|fault| fault.help(help))?);
        }
        self.finish().map(|()| inputs)
    }

    /// The canonical text and the cells of the one input that the text holds.
    pub fn cells(mut self) -> Read<(String, Vec<Cell>)> {
        self.cells = Some(Vec::new());
        Ok((self.one()?.text, self.cells.unwrap_or_default()))
    }

    /// The greatest value that each variable has, as far as the text can be read.
    pub fn peaks(mut self) -> Vec<Option<i128>> {
        self.peaks = vec![None; self.model.variables.len()];
        let _ = self.input();
        self.peaks
    }

    fn input(&mut self) -> Read<Input> {
        self.nodes(ROOT)?;
        let text = std::mem::take(&mut self.writer.text);
        Ok(Input { text, spans: std::mem::take(&mut self.spans) })
    }

    fn is_at_end(&self) -> bool {
        self.tokens.clone().next().is_none()
    }

    fn finish(&mut self) -> Read {
        self.tokens.next().map_or(Ok(()), |(_, span)| {
            let fault = Diagnostic::new(msg!("input-extra")).at(self.text, span);
            Err(fault.label(msg!("input-extra-label")))
        })
    }

    fn fault(&self, message: Message) -> Diagnostic {
        Diagnostic::new(message).at(self.text, self.last.clone())
    }

    /// The next token, which is wanted for `name` in `block`.
    fn token(&mut self, name: &str, block: BlockId) -> Read<Cow<'a, str>> {
        let next = match self.separator.take() {
            Some(separator) => self.tokens.next_before(separator),
            None => self.tokens.next(),
        };
        self.note(next, name, block)
    }

    /// Notes the place of `next`, which was taken from the tokens for `name` in `block`.
    fn note(
        &mut self,
        next: Option<(Cow<'a, str>, Span)>,
        name: &str,
        block: BlockId,
    ) -> Read<Cow<'a, str>> {
        let (token, span) = next.ok_or_else(|| self.cut_short(name, block))?;
        self.ledger.token = self.spans.len();
        self.spans.push(span.start as u32..span.end as u32);
        self.last = span;
        Ok(token)
    }

    fn nodes(&mut self, block: BlockId) -> Read {
        let body = &self.model.blocks[block].body;
        for (place, node) in body.iter().enumerate() {
            if let Some(Node::Separator(separator)) = body.get(place + 1) {
                self.separator = Some(separator);
            }
            match node {
                Node::Separator(separator) => self.separator(separator)?,
                Node::Value(variable) => self.value(*variable)?,
                Node::Literal(literal) => self.literal(literal, block)?,
                Node::LineEnd => self.writer.end_line(),
                Node::Block(inner) => self.block(*inner)?,
                Node::Choice(lines) => self.choice(lines, block)?,
            }
        }
        Ok(())
    }

    fn literal(&mut self, literal: &str, block: BlockId) -> Read {
        if !is_literal(&self.token(literal, block)?, literal) {
            return Err(self.fault(msg!("input-expected", wanted = literal)));
        }
        self.writer.token(literal);
        Ok(())
    }

    fn separator(&mut self, separator: &str) -> Read {
        if !self.tokens.eat(separator) {
            return Err(self.fault(msg!("input-separator", separator = separator)));
        }
        self.writer.separator(separator);
        Ok(())
    }

    fn value(&mut self, id: VariableId) -> Read {
        let variable = &self.model.variables[id];
        let name = variable.name.as_str();
        let token = self.token(name, variable.block)?;
        let value = match &variable.kind {
            Kind::Keyword(keywords) => {
                let place = keywords.iter().position(|keyword| is_literal(&token, keyword));
                place.ok_or_else(|| {
                    self.fault(msg!("input-expected-one", wanted = keywords.join(", ")))
                })? as i128
            }
            kind => {
                let padded = matches!(kind, Kind::Decimal { padded: true, .. });
                let is_short = matches!(*kind, Kind::Padded(digits) if token.len() < digits);
                tokens::number(&token, kind.places(), padded)
                    .and_then(|value| if is_short { Err(Misfit::Places) } else { Ok(value) })
                    .map_err(|misfit| self.misfit(misfit, name, kind, &token))?
            }
        };
        self.enter(id, value)
    }

    fn enter(&mut self, variable: VariableId, value: i128) -> Read {
        self.ledger.enter(variable, value).map_err(|violation| self.explain(violation))?;
        if let Some(peak) = self.peaks.get_mut(variable) {
            *peak = Some(value).max(*peak);
        }
        let kind = &self.model.variables[variable].kind;
        if kind.is_written() {
            self.writer.value(kind, value);
            self.record(variable, value);
        }
        Ok(())
    }

    fn record(&mut self, variable: VariableId, value: i128) {
        if let Some(cells) = &mut self.cells {
            cells.push(Cell { variable, value });
        }
    }

    fn start_round(&mut self, block: BlockId, index: usize) -> Read {
        self.record(self.model.blocks[block].index, index as i128);
        self.ledger.start_round(block, index).map_err(|violation| self.explain(violation))
    }

    fn round(&mut self, block: BlockId, index: usize) -> Read {
        let tokens = self.spans.len();
        self.start_round(block, index)?;
        self.nodes(block)?;
        self.empty_rounds += usize::from(self.spans.len() == tokens);
        if self.empty_rounds > MOST_EMPTY_ROUNDS {
            return Err(self.fault(msg!("input-empty-lines", most = MOST_EMPTY_ROUNDS)));
        }
        Ok(())
    }

    fn count(&self, block: BlockId) -> Read<usize> {
        let block = &self.model.blocks[block];
        match block.count.value(&self.ledger.values) {
            Some(count @ 0..) => Ok(count.try_into().unwrap_or(usize::MAX)),
            _ => {
                let fault =
                    self.fault(msg!("input-bad-count", line = self.model.quote(&block.span)));
                Err(fault.label(self.values_of(&block.count)))
            }
        }
    }

    fn block(&mut self, block: BlockId) -> Read {
        self.ledger.open(block);
        match &self.model.blocks[block].form {
            Form::Counted => {
                (1..=self.count(block)?).try_for_each(|index| self.round(block, index))?
            }
            Form::Alternative { .. } => self.round(block, 1)?,
            Form::Word { letter, length } => self.word(block, *letter, *length)?,
            Form::Open { rounds, closing, on_one_line } => {
                self.until(block, *rounds, closing, *on_one_line)?
            }
        }
        self.ledger.close(block).map_err(|violation| self.explain(violation))
    }

    fn word(&mut self, block: BlockId, letter: VariableId, length: Option<VariableId>) -> Read {
        let variable = &self.model.variables[letter];
        let Kind::Letter(alphabet) = &variable.kind else {
            unreachable!("a word is made of letters")
        };
        if length.is_none() && self.count(block)? == 0 {
            return Ok(());
        }
        let parent = self.model.blocks[block].parent;
        let word = if variable.kind.space().is_some() {
            let line = self.tokens.next_line();
            self.note(line, &variable.name, parent)?
        } else {
            self.token(&variable.name, parent)?
        };
        let (found, whole) = (word.chars().count(), self.last.clone());
        if let Some(length) = length {
            self.enter(length, found as i128)?;
        } else if let wanted = self.count(block)?
            && wanted != found
        {
            let fault = self.fault(msg!("input-length", name = &variable.name, length = wanted));
            return Err(fault.label(msg!("input-length-label", length = found)));
        }
        let visible =
            self.text[whole.clone()].char_indices().filter(|c| !tokens::is_invisible(c.1));
        for (index, (offset, character)) in visible.enumerate() {
            self.last = whole.start + offset..whole.start + offset + character.len_utf8();
            let character = if character.is_whitespace() { ' ' } else { character };
            let Some(place) = alphabet.iter().position(|&known| known == character) else {
                let letters: String = alphabet.iter().collect();
                return Err(self.fault(msg!(
                    "input-letter",
                    name = &variable.name,
                    letters = letters
                )));
            };
            self.start_round(block, index + 1)?;
            self.enter(letter, place as i128)?;
        }
        self.last = whole;
        self.writer.end_word();
        Ok(())
    }

    fn until(
        &mut self,
        block: BlockId,
        rounds: VariableId,
        closing: &[String],
        on_one_line: bool,
    ) -> Read {
        let mut count = 0;
        let ends_with_line = on_one_line && closing.is_empty();
        while !self.is_at_end() && !self.is_at(closing, block) {
            // A list that starts a line starts at the next token, past any blank lines.
            if ends_with_line && !self.writer.is_at_line_start() && self.tokens.is_at_line_end() {
                break;
            }
            count += 1;
            self.round(block, count)?;
        }
        let line = closing.join(" ");
        for _ in closing {
            self.token(&line, ROOT)?;
        }
        self.writer.end_block(&self.model.blocks[block].form);
        if count == 0 && self.model.variables[rounds].name.is_empty() {
            return Err(self.fault(if on_one_line {
                msg!("input-no-item")
            } else {
                msg!("input-no-case")
            }));
        }
        self.enter(rounds, count as i128)
    }

    fn is_at(&self, closing: &[String], block: BlockId) -> bool {
        let starts_with_text = match self.model.blocks[block].body.first() {
            Some(&Node::Block(first)) => self.model.is_text(first),
            _ => false,
        };
        let mut ahead = self.tokens.clone();
        !closing.is_empty()
            && closing
                .iter()
                .all(|word| ahead.next().is_some_and(|(token, _)| is_literal(&token, word)))
            && (!starts_with_text || ahead.is_at_line_end())
    }

    fn choice(&mut self, lines: &[BlockId], block: BlockId) -> Read {
        let model = self.model;
        let key = |line: BlockId| match &model.blocks[line].form {
            Form::Alternative { key, .. } => key.as_str(),
            _ => "",
        };
        let next = self.tokens.clone().next().map(|(token, _)| token).unwrap_or_default();
        if let Some(&line) = lines.iter().find(|&&line| is_literal(&next, key(line))) {
            return self.block(line);
        }
        let keys = lines.iter().map(|&line| key(line)).collect::<Vec<_>>().join(", ");
        self.token(&keys, block)?;
        Err(self.fault(msg!("input-expected-one", wanted = keys)))
    }
}

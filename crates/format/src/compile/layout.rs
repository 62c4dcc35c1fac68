//! Turns the layout into blocks and variables.

use banrye_base::messages::msg;

use super::{Compiled, Compiler, names::Site};
use crate::{
    expr::{Expr, Operator, VariableId},
    model::{Block, BlockId, Force, Form, Kind, Node, ROOT, Span},
    syntax::{Alternative, Item, Layout, Name, Rounds, Term},
};

/// The most rounds that are generated for a `repeat until` that does not name their number.
pub const UNNAMED_ROUNDS: i128 = 100;

impl Compiler {
    pub(super) fn layout(&mut self, layout: &[Layout]) -> Compiled {
        self.open(ROOT, Form::Counted, 1.into(), &(0..0));
        self.lines(layout, ROOT)?;
        self.close(ROOT);
        Ok(())
    }

    fn lines(&mut self, lines: &[Layout], block: BlockId) -> Compiled {
        for (place, line) in lines.iter().enumerate() {
            match line {
                Layout::Row(items) => self.row(items, block)?,
                Layout::Choice(rows) => self.choice(rows, block)?,
                Layout::Repeat { rounds, index, body, span } => {
                    let is_last = block == ROOT && place + 1 == lines.len();
                    if matches!(rounds, Rounds::Until { closing, .. } if closing.is_empty() && !is_last)
                    {
                        return Err(self.fault(msg!("format-after-eof"), span));
                    }
                    self.repeat(rounds, index.as_ref(), body, span, block)?;
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, block: BlockId, node: Node) {
        self.model.blocks[block].body.push(node);
    }

    /// Starts a block within `parent`. The variables up to [`Self::close`] are its own.
    fn open(&mut self, parent: BlockId, form: Form, count: Expr, span: &Span) -> BlockId {
        let id = self.model.blocks.len();
        let index = self.variable("i", span, Kind::Index, id);
        self.model.blocks.push(Block {
            parent,
            depth: self.model.blocks.get(parent).map_or(0, |parent| parent.depth + 1),
            span: span.clone(),
            form,
            count: count.clone(),
            index,
            end: index,
            body: Vec::new(),
            echoes: Vec::new(),
            totals: Vec::new(),
            shapes: Vec::new(),
        });
        if id != ROOT {
            self.hint(between(1.into(), Expr::Variable(index), count), span, id, id);
            if !self.model.blocks[id].is_alternative() {
                self.push(parent, Node::Block(id));
            }
        }
        id
    }

    fn close(&mut self, block: BlockId) {
        self.model.blocks[block].end = self.model.variables.len();
    }

    /// Gives `variable` its name. Only the lines of one `one of` may share a name.
    fn declare(&mut self, name: &Name, variable: VariableId) -> Compiled {
        self.spend(1, &name.span)?;
        let line = |variable| self.alternative_of(variable);
        let parent = |line: BlockId| self.model.blocks[line].parent;
        let may_share = |&other: &VariableId| match (line(variable), line(other)) {
            (Some(own), Some(other)) => own != other && parent(own) == parent(other),
            _ => false,
        };
        if !self.names.get(&name.text).is_none_or(|others| others.iter().all(may_share)) {
            return Err(self.fault(msg!("format-name-twice", name = &name.text), &name.span));
        }
        self.model.variables[variable].name.clone_from(&name.text);
        self.names.entry(name.text.clone()).or_default().push(variable);
        Ok(())
    }

    /// The number of rounds that `term` gives to a block within `block`.
    fn count(&mut self, term: &Term, block: BlockId) -> Compiled<Expr> {
        let line = self.model.path(block).find(|&b| self.model.blocks[b].is_alternative());
        let mut site = Site::on_line(line);
        let count = self.number(term, &mut site)?.floor();
        if let Some(&hidden) = count.variables().iter().find(|&&id| !self.is_visible(id, block)) {
            let name = &self.model.variables[hidden].name;
            return Err(self.fault(msg!("format-not-a-count", name = name), &term.span));
        }
        if !site.is_plain() {
            let name = self.model.quote(&term.span);
            return Err(self.fault(msg!("format-not-a-count", name = name), &term.span));
        }
        self.hint_before(Expr::from(0).with(Operator::AtMost, count.clone()), &term.span, block);
        Ok(count)
    }

    /// Adds a hint about the variables declared so far.
    fn hint_before(&mut self, condition: Expr, span: &Span, block: BlockId) {
        self.hint(condition, span, block, ROOT);
        let deadline = self.model.variables.last().map_or(0, |variable| variable.order);
        self.model.rules.last_mut().expect("a hint was just added").deadline = deadline;
    }

    fn repeat(
        &mut self,
        rounds: &Rounds,
        index: Option<&Name>,
        body: &[Layout],
        span: &Span,
        parent: BlockId,
    ) -> Compiled {
        let block = self.open_list(rounds, false, span, parent)?;
        if let Some(name) = index {
            self.declare(name, self.model.blocks[block].index)?;
        }
        self.lines(body, block)?;
        self.close_list(block, span)
    }

    fn open_list(
        &mut self,
        rounds: &Rounds,
        on_one_line: bool,
        span: &Span,
        parent: BlockId,
    ) -> Compiled<BlockId> {
        let (form, count) = match rounds {
            Rounds::Counted(term) => (Form::Counted, self.count(term, parent)?),
            Rounds::Until { name, closing } => {
                let rounds = self.open_count(name.as_ref(), span, parent)?;
                (
                    Form::Open { rounds, closing: closing.clone(), on_one_line },
                    Expr::Variable(rounds),
                )
            }
        };
        Ok(self.open(parent, form, count, span))
    }

    fn close_list(&mut self, block: BlockId, span: &Span) -> Compiled {
        self.close(block);
        self.avoid_closing(block);
        self.spend(1, span)
    }

    /// The hidden count of a `repeat until`.
    fn open_count(&mut self, name: Option<&Name>, span: &Span, block: BlockId) -> Compiled<usize> {
        let rounds = self.variable("", name.map_or(span, |name| &name.span), Kind::Length, block);
        let count = Expr::Variable(rounds);
        if let Some(name) = name {
            self.declare(name, rounds)?;
            self.hint_before(Expr::from(0).with(Operator::AtMost, count), span, block);
        } else {
            self.rule(Expr::from(1).with(Operator::AtMost, count.clone()), span, Force::Always)?;
            self.rule(count.with(Operator::AtMost, UNNAMED_ROUNDS), span, Force::Generation)?;
        }
        Ok(rounds)
    }

    /// Keeps generated rounds from starting with the integers of the line that closes `block`.
    fn avoid_closing(&mut self, block: BlockId) {
        let Block { form: Form::Open { closing, .. }, body, span, .. } = &self.model.blocks[block]
        else {
            return;
        };
        let mut nodes = body.iter().filter(|node| !matches!(node, Node::LineEnd));
        let differences = closing.iter().map(|token| match nodes.next()? {
            &Node::Value(id) if self.model.variables[id].kind == Kind::Integer => {
                let value = token.parse::<i128>().ok().filter(|v| v.unsigned_abs() < 1 << 126)?;
                Some(Expr::Variable(id).with(Operator::Differ, value))
            }
            _ => None,
        });
        if let Some(differences @ [_, ..]) = differences.collect::<Option<Vec<_>>>().as_deref() {
            // Only the size of the format can be at fault here, and the caller checks that.
            let _ = self.rule(Expr::Any(differences.to_vec()), &span.clone(), Force::Generation);
        }
    }

    fn choice(&mut self, rows: &[Alternative], parent: BlockId) -> Compiled {
        let mut lines = Vec::new();
        let mut keys = Vec::new();
        for Alternative { items, body, span } in rows {
            let key = match items.first() {
                Some(Item::Literal(key)) if !keys.contains(&key) => key,
                _ => return Err(self.fault(msg!("format-no-key"), span)),
            };
            keys.push(key);
            let chosen = self.variable(key, span, Kind::Derived { places: 0 }, parent);
            let count = Expr::Variable(chosen);
            self.hint_before(between(0.into(), count.clone(), 1.into()), span, parent);
            let line =
                self.open(parent, Form::Alternative { chosen, key: key.clone() }, count, span);
            self.row(items, line)?;
            self.lines(body, line)?;
            self.close(line);
            self.spend(1, span)?;
            lines.push(line);
        }
        self.push(parent, Node::Choice(lines));
        Ok(())
    }

    fn row(&mut self, items: &[Item], block: BlockId) -> Compiled {
        self.items(items, block, true)?;
        if !matches!(items, [Item::Value { lengths, .. }] if lengths.len() > 1) {
            self.push(block, Node::LineEnd);
        }
        Ok(())
    }

    /// The items of a line, or else of a group within one.
    fn items(&mut self, items: &[Item], block: BlockId, is_line: bool) -> Compiled {
        for (place, item) in items.iter().enumerate() {
            let ends_line = is_line && place + 1 == items.len();
            match item {
                Item::Literal(text) => self.push(block, Node::Literal(text.clone())),
                Item::Separator(text) => self.push(block, Node::Separator(text.clone())),
                Item::Value { name, lengths }
                    if lengths.len() > 1 && (items.len() > 1 || !is_line) =>
                {
                    return Err(self.fault(msg!("format-grid-alone"), &name.span));
                }
                Item::Value { name, lengths } => {
                    let is_text = self.kind_of(&name.text).space().is_some();
                    if is_text && !(ends_line && lengths.is_empty()) {
                        return Err(
                            self.fault(msg!("format-text-last", name = &name.text), &name.span)
                        );
                    }
                    self.value(name, lengths, block)?;
                }
                Item::Group { items, rounds, span } => {
                    if matches!(rounds, Rounds::Until { closing, .. } if closing.is_empty() && !ends_line)
                    {
                        return Err(self.fault(msg!("format-after-eol"), span));
                    }
                    let group = self.open_list(rounds, true, span, block)?;
                    self.items(items, group, false)?;
                    self.close_list(group, span)?;
                }
            }
        }
        Ok(())
    }

    /// A single value, a word, an array or a grid.
    fn value(&mut self, name: &Name, lengths: &[Term], parent: BlockId) -> Compiled {
        let kind = self.kind_of(&name.text);
        let is_word = matches!(kind, Kind::Letter(_));
        let mut counts = Vec::new();
        for length in lengths {
            counts.push((self.count(length, parent)?, name.span.start..length.span.end + 1));
        }
        let length = (is_word && lengths.is_empty()).then(|| {
            let length =
                self.variable(&format!("len({})", name.text), &name.span, Kind::Length, parent);
            let count = Expr::Variable(length);
            self.hint_before(
                Expr::from(1).with(Operator::AtMost, count.clone()),
                &name.span,
                parent,
            );
            counts.push((count, name.span.clone()));
            length
        });
        let mut blocks = vec![parent];
        for (count, span) in counts {
            let span = span.start..self.model.source.ceil_char_boundary(span.end);
            blocks.push(self.open(blocks[blocks.len() - 1], Form::Counted, count, &span));
        }
        let inner = blocks[blocks.len() - 1];
        let choices = match &kind {
            Kind::Letter(letters) => Some(letters.len()),
            Kind::Keyword(keywords) => Some(keywords.len()),
            _ => None,
        };
        let id = self.variable(&name.text, &name.span, kind, inner);
        self.model.variables[id].dimensions = blocks.len() - 1;
        self.declare(name, id)?;
        self.push(inner, Node::Value(id));
        if let Some(choices) = choices {
            let range = between(0.into(), Expr::Variable(id), (choices as i128 - 1).into());
            self.hint_before(range, &name.span, inner);
        }
        if is_word {
            self.model.blocks[inner].form = Form::Word { letter: id, length };
        }
        if let (Some(space), Some(length)) = (self.model.variables[id].kind.space(), length) {
            // A space at either end of a line cannot be told from untidy pasting.
            let index = Expr::Variable(self.model.blocks[inner].index);
            let is_inside =
                between(2.into(), index, Expr::Variable(length).with(Operator::Subtract, 1));
            let is_letter = Expr::Variable(id).with(Operator::Differ, space as i128);
            self.rule(Expr::Any(vec![is_inside, is_letter]), &name.span, Force::Always)?;
        }
        if let [_, .., rows, _] = blocks[..] {
            self.push(rows, Node::LineEnd);
        }
        blocks[1..].iter().for_each(|&block| self.close(block));
        Ok(())
    }
}

pub fn between(low: Expr, value: Expr, high: Expr) -> Expr {
    Expr::All(vec![low.with(Operator::AtMost, value.clone()), value.with(Operator::AtMost, high)])
}

//! Puts a worst case into words, such as "N = 500,000, rising".

use std::collections::HashSet;

use banrye_base::{
    messages::{Message, msg},
    text::grouped,
};

use super::{
    recipe::{GraphShape, Level, Pattern, Recipe, Singles},
    roles::Role,
};
use crate::{
    expr::VariableId,
    generate::Generator,
    ledger::Standard,
    model::{Form, Kind, Node, ShapeKind, Variable},
    read::Reader,
    tokens::spell,
};

/// The most counts and single numbers that are named.
const MOST_NUMBERS: usize = 5;

/// The counts and the single numbers of an input, as far as it can be read.
#[derive(Default)]
pub struct Outline {
    /// Such as "N = 500,000".
    pub phrases: Vec<Message>,
    /// Each one's name and value, the counts first. No name comes twice.
    pub numbers: Vec<(String, i128)>,
}

/// The counts of `input`, as far as it can be read, and the shape that `recipe` gave it.
pub fn describe(generator: &Generator, recipe: &Recipe, input: &str) -> Message {
    let has = |role| generator.with_role(role).next();
    let mut phrases = outline(generator, input).phrases;
    if generator.model.shapes.iter().any(|shape| shape.graph().is_some()) {
        phrases.push(graph(recipe.graph));
    }
    let listed = has(Role::Single).filter(|_| recipe.singles == Singles::Listed);
    if let Some(list) = has(Role::Cell).or(has(Role::Item)).or(listed) {
        phrases.push(values(generator, recipe.values, list));
    }
    if has(Role::Position).is_some() && recipe.positions != Pattern::Random {
        phrases.push(positions(recipe.positions));
    }
    phrases.extend(recipe.line.and_then(|line| self::line(generator, line)));
    let joined =
        |first: Message, second: Message| msg!("worst-and", first = first, second = second);
    phrases.into_iter().reduce(joined).unwrap_or_else(|| msg!("worst-extreme"))
}

pub fn outline(generator: &Generator, input: &str) -> Outline {
    let (model, parts) = (&generator.model, generator.parts());
    let peaks = Reader::new(model, input, Standard::Valid).map(Reader::peaks).unwrap_or_default();
    let phrase = |(id, peak): (VariableId, Option<i128>)| {
        let variable = &model.variables[id];
        let value = grouped(spell(&variable.kind, peak?));
        let ends_open = |form: &Form| matches!(form, Form::Open { rounds, .. } if *rounds == id);
        let is_open = model.blocks.iter().any(|block| ends_open(&block.form));
        match parts[id].role {
            Role::Cases if peak == Some(1) => None,
            Role::Cases => Some(msg!("worst-cases", count = value)),
            Role::Count if is_open => Some(msg!("worst-items", count = value)),
            Role::Count | Role::Single => {
                Some(msg!("worst-number", name = &variable.name, value = value))
            }
            _ => None,
        }
    };
    let number = |id: VariableId| {
        let Variable { name, kind, .. } = &model.variables[id];
        // No statement has a name for the length of a word, or of a list that nothing announces.
        let name = if matches!(kind, Kind::Length) { "N" } else { name.as_str() };
        Some((name.to_owned(), (*peaks.get(id)?)?))
    };
    let sizes = [Role::Count, Role::Cases, Role::Single].map(|role| generator.with_role(role));
    let mut numbers: Vec<_> = sizes.into_iter().flatten().filter_map(number).collect();
    let mut names = HashSet::new();
    numbers.retain(|(name, _)| names.insert(name.clone()));
    Outline {
        phrases: peaks.iter().copied().enumerate().filter_map(phrase).take(MOST_NUMBERS).collect(),
        numbers,
    }
}

fn values(generator: &Generator, pattern: Pattern, list: VariableId) -> Message {
    let (variable, part) = (&generator.model.variables[list], &generator.parts()[list]);
    let is_grid = part.role == Role::Cell;
    let is_free = variable.shapes.is_empty() && variable.totals.is_empty() && !part.follows_count;
    let is_only =
        generator.with_role(Role::Item).chain(generator.with_role(Role::Cell)).count() == 1;
    let is_symbol = matches!(variable.kind, Kind::Letter(_) | Kind::Keyword(_));
    let is_distinct = variable.shapes.iter().any(|&shape| {
        matches!(generator.model.shapes[shape].kind, ShapeKind::Distinct)
            && generator.model.shapes[shape].columns == [list]
    });
    match pattern {
        // Values that must differ are moved apart, each one above the one before it.
        Pattern::Equal(_) if is_distinct && !is_grid => msg!("worst-rising"),
        Pattern::Equal(level) if is_free && is_only => {
            let value = spell(&variable.kind, level.of(generator.domains[list]));
            msg!(
                "worst-all",
                value = if is_symbol { format!("`{value}`") } else { grouped(&value) }
            )
        }
        Pattern::Equal(_) if is_symbol => msg!("worst-one-letter"),
        Pattern::Equal(Level::Highest) => msg!("worst-highest"),
        Pattern::Equal(Level::Lowest) => msg!("worst-lowest"),
        Pattern::Equal(Level::Inner) | Pattern::Small => msg!("worst-small"),
        Pattern::Rising | Pattern::Falling if is_grid => msg!("worst-slope"),
        Pattern::Alternating if is_grid => msg!("worst-chessboard"),
        Pattern::Rising => msg!("worst-rising"),
        Pattern::Falling => msg!("worst-falling"),
        Pattern::Alternating => msg!("worst-alternating"),
        Pattern::OrganPipe => msg!("worst-organ-pipe"),
        Pattern::Periodic => msg!("worst-periodic"),
        Pattern::FewDistinct if variable.shapes.is_empty() => msg!("worst-few-distinct"),
        Pattern::Apart => msg!("worst-apart"),
        Pattern::Crossed => msg!("worst-crossed"),
        Pattern::Relay => msg!("worst-alternating"),
        Pattern::BucketMultiples | Pattern::PowerMultiples | Pattern::ProbeChain => {
            msg!("worst-colliding")
        }
        Pattern::LastDiffers(..) => msg!("worst-last-differs"),
        Pattern::Snake(..) => msg!("worst-snake"),
        Pattern::Diagonal(..) => msg!("worst-diagonal"),
        Pattern::Winding => msg!("worst-winding"),
        Pattern::Random | Pattern::FewDistinct => msg!("worst-random"),
    }
}

fn positions(pattern: Pattern) -> Message {
    match pattern {
        Pattern::Apart => msg!("worst-widest"),
        Pattern::Rising => msg!("worst-positions-rising"),
        Pattern::Falling => msg!("worst-positions-falling"),
        Pattern::Crossed => msg!("worst-positions-nested"),
        _ => msg!("worst-positions-equal"),
    }
}

fn graph(shape: GraphShape) -> Message {
    match shape {
        GraphShape::Random => msg!("worst-random-edges"),
        GraphShape::Path => msg!("worst-path"),
        GraphShape::BackwardPath => msg!("worst-backward-path"),
        GraphShape::Star => msg!("worst-star"),
        GraphShape::Broom => msg!("worst-broom"),
        GraphShape::Caterpillar => msg!("worst-caterpillar"),
        GraphShape::Binary => msg!("worst-binary"),
        GraphShape::Cycle => msg!("worst-cycle"),
        GraphShape::Parallel => msg!("worst-parallel"),
        GraphShape::Hub | GraphShape::Relay => msg!("worst-hub"),
        GraphShape::ShortCycle => msg!("worst-short-cycle"),
        GraphShape::Complete => msg!("worst-complete"),
        GraphShape::Layered => msg!("worst-layered"),
    }
}

fn line(generator: &Generator, line: u8) -> Option<Message> {
    let blocks = &generator.model.blocks;
    let mut nodes = blocks.iter().flat_map(|block| &block.body);
    let line = nodes.find_map(|node| match node {
        Node::Choice(lines) => lines.get(usize::from(line)),
        _ => None,
    })?;
    let Form::Alternative { key, .. } = &blocks[*line].form else { return None };
    Some(msg!("worst-line", key = key))
}

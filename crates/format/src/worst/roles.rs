//! What each variable of a format is to a recipe.

use crate::{
    expr::{Expr, VariableId},
    interval::Interval,
    model::{BlockId, Fold, Form, Kind, Model, Node, ROOT, ShapeKind},
    solver::Solver,
};

/// What statements call a number of test cases.
const CASE_COUNTS: [&str; 3] = ["t", "tc", "z"];
/// A symbol that may come no more often than this marks a place, such as the start of a maze.
pub const MOST_MARKS: i128 = 20;
/// A range of more values than this is no alphabet.
const MOST_SYMBOLS: i128 = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// It is worked out from others, or a graph chooses it.
    #[default]
    None,
    /// The number of test cases.
    Cases,
    Count,
    /// It stands alone in its input or its test case.
    Single,
    /// It stands in each row of a list, and a count bounds it.
    Position,
    /// An item of a list, or a letter of a word.
    Item,
    /// A cell of a grid.
    Cell,
}

#[derive(Clone, Default)]
pub struct Part {
    pub role: Role,
    /// Whether its highest value depends on a count.
    pub follows_count: bool,
    /// Whether it is the second of two lists, or among the later columns of its row.
    pub is_second: bool,
    /// The values that a pattern may use, if some of its range are marks.
    pub palette: Option<Vec<i128>>,
}

/// The part that each variable plays, where `domains` are their ranges.
pub fn parts(model: &Model, domains: &[Interval]) -> Vec<Part> {
    let cases = cases(model);
    let ids = 0..domains.len();
    let is_count =
        |&id: &VariableId| model.variables[id].is_count || is_size(model, domains, id, cases);
    let counts: Vec<_> = ids.filter(is_count).collect();
    let least = with_least(model, domains, &counts);
    let part = |id: VariableId| {
        let follows_count = least[id].high < domains[id].high;
        let role = role(model, id, cases, counts.contains(&id), follows_count);
        Part { role, follows_count, is_second: false, palette: palette(model, domains, id) }
    };
    let mut parts: Vec<_> = (0..domains.len()).map(part).collect();
    for id in 0..parts.len() {
        parts[id].is_second = is_second(model, &parts, id);
    }
    parts
}

/// The block whose rounds are whole test cases, if there is one.
fn cases(model: &Model) -> Option<BlockId> {
    let body = &model.blocks[ROOT].body;
    let nodes = body.iter().filter(|node| !matches!(node, Node::LineEnd | Node::Literal(_)));
    let (count, id) = match nodes.collect::<Vec<_>>()[..] {
        [&Node::Block(id)] => {
            let block = &model.blocks[id];
            let is_open = matches!(block.form, Form::Open { on_one_line: false, .. });
            return is_open.then_some(id);
        }
        [&Node::Value(count), &Node::Block(id)] => (count, id),
        _ => return None,
    };
    let block = &model.blocks[id];
    let lines = block.body.iter().filter(|node| matches!(node, Node::LineEnd)).count();
    let holds_rows = |inner: &Node| match *inner {
        Node::Block(inner) => {
            model.blocks[inner].body.iter().any(|node| matches!(node, Node::LineEnd))
        }
        _ => false,
    };
    let is_named = CASE_COUNTS.contains(&model.variables[count].name.to_lowercase().as_str());
    let is_long = lines > 1 || lines == 1 && block.body.iter().any(holds_rows);
    (block.count == Expr::Variable(count) && lines > 0 && (is_named || is_long)).then_some(id)
}

fn role(
    model: &Model,
    id: VariableId,
    cases: Option<BlockId>,
    is_count: bool,
    follows_count: bool,
) -> Role {
    let variable = &model.variables[id];
    let is_vertex = model
        .shapes
        .iter()
        .any(|shape| shape.graph().is_some() && shape.columns[..2].contains(&id));
    let is_degree = model
        .shapes
        .iter()
        .any(|shape| matches!(&shape.kind, ShapeKind::Adjacency(lists) if lists.degree == id));
    let list = list_of(model, id);
    match variable.kind {
        Kind::Index | Kind::Derived { .. } => Role::None,
        _ if cases.is_some_and(|cases| model.blocks[cases].count == Expr::Variable(id)) => {
            Role::Cases
        }
        _ if is_degree => Role::None,
        _ if is_count => Role::Count,
        _ if is_vertex => Role::None,
        _ if list == ROOT || Some(list) == cases => Role::Single,
        _ if is_grid(model, list) && Some(model.blocks[list].parent) != cases => Role::Cell,
        _ if follows_count && variable.dimensions == 0 => Role::Position,
        _ => Role::Item,
    }
}

/// The innermost list that holds `variable`. A line of `one of` is not a list.
pub fn list_of(model: &Model, variable: VariableId) -> BlockId {
    let mut path = model.path(model.variables[variable].block);
    path.find(|&block| !model.blocks[block].is_alternative()).unwrap_or(ROOT)
}

/// Whether `row` is a list of single values, and all that each round of the list around it holds.
fn is_grid(model: &Model, row: BlockId) -> bool {
    let (row, rows) = (&model.blocks[row], &model.blocks[model.blocks[row].parent]);
    let content = rows.body.iter().filter(|node| !matches!(node, Node::LineEnd | Node::Literal(_)));
    row.parent != ROOT
        && row.body.len() == 1
        && matches!(row.form, Form::Counted | Form::Word { length: None, .. })
        && !rows.is_alternative()
        && content.count() == 1
}

/// Whether `id` stands alone and bounds the values of a list, as the number of sets bounds those
/// that are joined. It counts something, then, although no list is that long.
fn is_size(model: &Model, domains: &[Interval], id: VariableId, cases: Option<BlockId>) -> bool {
    let stands_alone = |id| [Some(ROOT), cases].contains(&Some(list_of(model, id)));
    let is_item =
        |id: &VariableId| model.variables[*id].kind == Kind::Integer && !stands_alone(*id);
    model.variables[id].kind == Kind::Integer && stands_alone(id) && domains[id].low >= 0 && {
        let least = with_least(model, domains, &[id]);
        (id..domains.len())
            .filter(is_item)
            .any(|item| least[item].high <= least[id].high && least[item].high < domains[item].high)
    }
}

/// The ranges that are left when `counts` are no larger than they have to be for two rounds.
fn with_least(model: &Model, domains: &[Interval], counts: &[VariableId]) -> Vec<Interval> {
    let mut solver = Solver::new(model, domains.to_vec());
    for &id in counts.iter().filter(|&&id| model.variables[id].kind.is_written()) {
        let most = solver.domains[id].low.max(2);
        solver.require(&Expr::Variable(id), Interval::at_most(most), 0);
    }
    solver.domains
}

fn palette(model: &Model, domains: &[Interval], id: VariableId) -> Option<Vec<i128>> {
    let domain = Some(domains[id]).filter(|domain| domain.width() <= MOST_SYMBOLS)?;
    let totals = model.variables[id].totals.iter().map(|&total| &model.totals[total]);
    let marks: Vec<_> = totals
        .filter(|total| total.fold == Fold::Count && total.term.variables() == [id])
        .filter(|total| domains[total.result].high <= MOST_MARKS)
        .collect();
    let mut values = vec![0; domains.len()];
    let is_plain = |&symbol: &i128| {
        values[id] = symbol;
        !marks.iter().any(|total| total.term.holds(&values))
    };
    let plain: Vec<_> = (domain.low..=domain.high).filter(is_plain).collect();
    (!marks.is_empty() && !plain.is_empty()).then_some(plain)
}

fn is_second(model: &Model, parts: &[Part], id: VariableId) -> bool {
    let peers = (0..parts.len()).filter(|&other| parts[other].role == parts[id].role);
    let block = model.variables[id].block;
    let row: Vec<_> =
        peers.clone().filter(|&other| model.variables[other].block == block).collect();
    // In `l r` with `l <= r`, a rule tells which is the far end.
    let follows_peer = |id: VariableId| {
        let rules = model.variables[id].checks.iter().map(|&rule| &model.rules[rule]);
        rules.flat_map(|rule| rule.condition.variables()).any(|at| at != id && row.contains(&at))
    };
    match row.len() {
        1 if parts[id].role == Role::Position => true,
        1 => peers.take_while(|&other| other < id).count() % 2 == 1,
        _ if row.iter().any(|&other| follows_peer(other)) => follows_peer(id),
        length => row[length / 2..].contains(&id),
    }
}

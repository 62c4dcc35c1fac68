//! Finds how large each count of a worst case is.

use super::{recipe::Counts, roles::Role};
use crate::{
    expr::{Expr, VariableId},
    generate::Generator,
    interval::Interval,
    model::{BlockId, Form, Node, ROOT},
    solver::Solver,
    tokens::spell,
};

/// The most bytes in a worst case: room for ten million values.
const MOST_BYTES: i128 = 120_000_000;
/// The most values and letters in a worst case, and in one that has the most test cases. Statements
/// often allow T cases of N values each, where T × N is far more than any judge would send.
const MOST_VALUES: i128 = 25_000_000;
const MOST_VALUES_IN_CASES: i128 = 3_000_000;
/// Halving leaves a count at this until the largest count has come down to it as well.
const SMALL_COUNT: i128 = 8;

/// Each count with the value that it should have.
pub type Sizes = Vec<(VariableId, i128)>;

/// The counts of `generator`'s format, other than the number of test cases.
pub fn counts(generator: &Generator) -> Vec<VariableId> {
    generator.with_role(Role::Count).collect()
}

/// The sizes at which `choice` puts the counts.
pub fn full(generator: &Generator, choice: Counts) -> Sizes {
    let (all, cases) = (counts(generator), generator.with_role(Role::Cases).collect::<Vec<_>>());
    let solver = Solver::new(&generator.model, generator.domains.clone());
    let most_values = if choice == Counts::MostCases { MOST_VALUES_IN_CASES } else { MOST_VALUES };
    let mut search = Search { generator, solver, most_values };
    let split = |place: u8| -> (Vec<_>, Vec<_>) {
        all.iter().partition(|&id| all.get(usize::from(place)) == Some(id))
    };
    if choice == Counts::MostCases {
        search.raise(&cases);
    } else {
        cases.iter().for_each(|&id| _ = search.narrow(id, Interval::at_least(1)));
    }
    match choice {
        Counts::Most | Counts::MostCases => search.raise(&all),
        Counts::Fewest => all.iter().for_each(|&id| _ = search.narrow(id, Interval::at_least(1))),
        Counts::Only(place) => search.raise(&split(place).0),
        Counts::AllBut(place) => {
            let (low, high) = split(place);
            low.iter().for_each(|&id| search.lower(id));
            search.raise(&high);
        }
    }
    search.settle(&[cases, all].concat())
}

/// The sizes with the counts `raised` as high as they go together, and the others at their least.
pub fn raising(generator: &Generator, raised: &[VariableId]) -> Sizes {
    let solver = Solver::new(&generator.model, generator.domains.clone());
    // A limit on two counts together shows well before the input is as large as it can be.
    let most_values = if raised.len() > 1 { MOST_VALUES_IN_CASES } else { MOST_VALUES };
    let mut search = Search { generator, solver, most_values };
    let all: Vec<_> = generator.with_role(Role::Cases).chain(counts(generator)).collect();
    search.raise(raised);
    all.iter().for_each(|&id| _ = search.narrow(id, Interval::at_least(1)));
    search.settle(&all)
}

/// `sizes`, each halved so many times.
pub fn halved(sizes: &Sizes, halvings: u32) -> Sizes {
    let halve = |size: i128| (size >> halvings.min(i128::BITS - 1)).max(size.min(1));
    let floor = halve(largest(sizes)).min(SMALL_COUNT);
    sizes.iter().map(|&(id, size)| (id, halve(size).max(size.min(floor)))).collect()
}

pub fn largest(sizes: &Sizes) -> i128 {
    sizes.iter().map(|&(_, size)| size).max().unwrap_or(1).max(1)
}

/// About how many values, and how many bytes, an input has whose counts are at the low ends of
/// `domains`.
pub fn extent(generator: &Generator, domains: &[Interval]) -> [i128; 2] {
    let mut values: Vec<_> = domains.iter().map(|domain| domain.low).collect();
    round_extent(generator, ROOT, &mut values)
}

fn round_extent(generator: &Generator, block: BlockId, values: &mut [i128]) -> [i128; 2] {
    let model = &generator.model;
    let is_word = matches!(model.blocks[block].form, Form::Word { .. });
    let of_node = |node: &Node| match node {
        &Node::Value(id) => {
            let (kind, domain) = (&model.variables[id].kind, generator.domains[id]);
            let longest = spell(kind, domain.low).len().max(spell(kind, domain.high).len());
            [1, (longest + usize::from(!is_word)) as i128]
        }
        &Node::Block(id) => {
            let inner = &model.blocks[id];
            let rounds = inner.count.value(values).unwrap_or(i128::MAX).max(0);
            // The middle row of a triangle is as long as its rows are on average.
            values[inner.index] = rounds / 2 + 1;
            round_extent(generator, id, values).map(|each| each.saturating_mul(rounds))
        }
        Node::Choice(lines) => {
            let extents = lines.iter().map(|&line| round_extent(generator, line, values));
            extents.max().unwrap_or_default()
        }
        Node::Literal(literal) => [0, literal.len() as i128 + 1],
        Node::Separator(_) | Node::LineEnd => [0, 0],
    };
    let add = |sum: [i128; 2], more: [i128; 2]| [0, 1].map(|at| sum[at].saturating_add(more[at]));
    model.blocks[block].body.iter().map(of_node).fold([0, 0], add).map(|size| size.max(1))
}

struct Search<'a> {
    generator: &'a Generator,
    solver: Solver<'a>,
    most_values: i128,
}

impl Search<'_> {
    fn narrow(&mut self, id: VariableId, range: Interval) -> bool {
        self.solver.require(&Expr::Variable(id), range, 0)
    }

    /// Propagation may leave a range too wide: it cannot tell how many vertices 700 edges need.
    fn lower(&mut self, id: VariableId) {
        let Interval { mut low, mut high } = self.solver.domains[id];
        let mut next = low;
        while low < high {
            if self.narrow(id, Interval::at_most(next)) {
                high = next;
            } else {
                low = next + 1;
            }
            next = low + (high - low) / 2;
        }
        self.narrow(id, Interval::point(high));
    }

    /// Gives each of `counts` the least value that is left to it.
    fn settle(mut self, counts: &[VariableId]) -> Sizes {
        counts.iter().for_each(|&id| self.lower(id));
        counts.iter().map(|&id| (id, self.solver.domains[id].low)).collect()
    }

    /// Raises `counts` together, so that those that limit each other share the room, and then
    /// each as far as it still goes.
    fn raise(&mut self, counts: &[VariableId]) {
        self.raise_together(counts);
        counts.iter().for_each(|&id| self.raise_together(&[id]));
    }

    fn raise_together(&mut self, counts: &[VariableId]) {
        let tops: Vec<_> = counts.iter().map(|&id| (id, self.solver.domains[id].high)).collect();
        let mut refused = largest(&tops) + 1;
        let (mut allowed, mut next) = (0, refused - 1);
        while allowed < next {
            let mark = self.solver.mark();
            if tops.iter().all(|&(id, top)| self.narrow(id, Interval::at_least(top.min(next))))
                && self.has_room()
            {
                allowed = next;
            } else {
                self.solver.undo(mark);
                refused = next;
            }
            next = allowed + (refused - allowed) / 2;
        }
    }

    fn has_room(&self) -> bool {
        let [values, bytes] = extent(self.generator, &self.solver.domains);
        values <= self.most_values && bytes <= MOST_BYTES
    }
}

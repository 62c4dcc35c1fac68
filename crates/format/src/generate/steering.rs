//! Steers a draft by a recipe: its counts, and the patterns of its values.

use super::{
    Generator, Size,
    draft::{Draft, Failure},
    style::Place,
};
use crate::{
    expr::{Expr, VariableId},
    interval::Interval,
    mix,
    model::{BlockId, Node, ROOT},
    worst::{
        pattern::Spot,
        recipe::{Pattern, Recipe, Singles},
        roles::{Part, Role, list_of},
        sizes,
        sizes::Sizes,
    },
};

/// How many drafts are tried for a recipe.
const TRIES: u64 = 3;
/// A shorter list is not worth the check whether it can be written without the solver.
const LEAST_PLAIN_LIST: i128 = 16;

impl Generator {
    /// The input that `recipe` names, with its counts halved so many times.
    pub fn build(&self, recipe: &Recipe, halvings: u32, seed: u64) -> Option<String> {
        let sizes = sizes::halved(&sizes::full(self, recipe.counts), halvings);
        self.build_at(&sizes, recipe, halvings, seed)
    }

    /// An input with the counts of these `names` as large as they can be and the others small. A
    /// single count has to reach the top of its range.
    pub fn probe(&self, names: &[String], filling: &Recipe) -> Option<String> {
        let named = |name: &String| self.model.variables.iter().position(|it| it.name == *name);
        let raised: Vec<_> = names.iter().map(named).collect::<Option<_>>()?;
        let sizes = sizes::raising(self, &raised);
        if let [only] = raised[..]
            && !sizes.contains(&(only, self.domains[only].high))
        {
            return None;
        }
        self.build_at(&sizes, filling, 0, 0)
    }

    fn build_at(&self, sizes: &Sizes, recipe: &Recipe, halvings: u32, seed: u64) -> Option<String> {
        for attempt in 0..TRIES {
            let mut draft = Draft::new(self, mix(seed, attempt), Size::LARGEST);
            draft.recipe = Some((*recipe, halvings));
            draft.aim_at(sizes, attempt == 0);
            match draft.write().and_then(|text| self.unambiguous(text)) {
                Ok(text) => return Some(text),
                Err(Failure::TooLarge(_)) => break,
                Err(Failure::DeadEnd(_)) => {}
            }
        }
        None
    }
}

impl Draft<'_> {
    /// Keeps each count from growing past its size, and a count of the whole input from falling
    /// below it too if `is_exact`. A value that comes before a count then cannot spoil it.
    pub fn aim_at(&mut self, sizes: &Sizes, is_exact: bool) {
        for &(id, size) in sizes {
            let below = self.solver.narrowed(id, Interval::at_most(size));
            let size = below.map_or(self.solver.domains[id].clamp(size), |below| below.high);
            let count = Expr::Variable(id);
            if self.solver.require(&count, Interval::at_most(size), 0)
                && is_exact
                && self.model.variables[id].block == ROOT
            {
                self.solver.require(&count, Interval::point(size), 0);
            }
            self.sizes[id] = Some(size);
        }
    }

    /// The pattern that the values of `id` follow, if a recipe gives them one.
    pub fn pattern(&self, id: VariableId) -> Option<Pattern> {
        let (recipe, _) = self.recipe?;
        match self.generator.parts()[id].role {
            Role::Position => Some(recipe.positions),
            Role::Item | Role::Cell => Some(recipe.values),
            Role::Single if recipe.singles == Singles::Listed => Some(recipe.values),
            _ => None,
        }
    }

    /// The value within `domain` that the recipe has for `id` at this point.
    pub fn steer(&mut self, id: VariableId, domain: Interval) -> Option<i128> {
        let (recipe, halvings) = self.recipe?;
        let Some(pattern) = self.pattern(id) else {
            let is_single = self.generator.parts()[id].role == Role::Single;
            return is_single.then(|| self.single(id, domain, recipe.singles, halvings));
        };
        let spot = self.spot(id, self.place_in(list_of(self.model, id)));
        Some(self.follow(pattern, id, domain, spot))
    }

    fn follow(&mut self, pattern: Pattern, id: VariableId, domain: Interval, spot: Spot) -> i128 {
        let Some(palette) = &self.generator.parts()[id].palette else {
            return pattern.value(domain, spot, &mut self.random);
        };
        let places = Interval::new(0, palette.len() as i128 - 1);
        domain.clamp(palette[pattern.value(places, spot, &mut self.random) as usize])
    }

    fn single(&mut self, id: VariableId, whole: Interval, how: Singles, halvings: u32) -> i128 {
        let Part { follows_count, is_second, .. } = self.generator.parts()[id];
        // A lone number is often the size of the work, as in "the first N primes".
        let is_size = !follows_count && self.model.variables[id].kind.is_number();
        let top = self.generator.domains[id].high;
        let top = if is_size && top > 0 { top >> halvings.min(i128::BITS - 1) } else { top };
        let domain = Interval::new(whole.low, whole.clamp(top));
        let has_graph = self.model.shapes.iter().any(|it| it.graph().is_some());
        let is_high = match how {
            Singles::Listed => return self.random.within(domain),
            Singles::Costly if follows_count && has_graph => self.is_destination(id),
            Singles::Costly if follows_count => return domain.low + domain.width() / 2,
            Singles::Costly | Singles::Highest => true,
            Singles::Lowest => false,
            Singles::LowThenHigh => is_second,
            Singles::HighThenLow => !is_second,
        };
        if is_high { domain.high } else { domain.low }
    }

    /// Whether an odd number of single vertices come before `id`, so that it is where a route ends.
    fn is_destination(&self, id: VariableId) -> bool {
        let earlier = self.generator.parts()[..id].iter();
        earlier.filter(|part| part.role == Role::Single && part.follows_count).count() % 2 == 1
    }

    /// The place of the current round of `block`.
    pub fn place_in(&self, block: BlockId) -> Place {
        let block = &self.model.blocks[block];
        let count = block.count.value(&self.ledger.values).unwrap_or(1).max(1);
        Place { index: (self.ledger.values[block.index] - 1).max(0), count }
    }

    fn spot(&self, id: VariableId, place: Place) -> Spot {
        let part = &self.generator.parts()[id];
        let rows = self.model.blocks[self.model.variables[id].block].parent;
        let row = (part.role == Role::Cell).then(|| self.place_in(rows));
        Spot { place, row, is_second: part.is_second }
    }

    /// All `count` values of the list of `id`, if the recipe has a pattern for them.
    pub fn patterned(&mut self, id: VariableId, count: i128) -> Option<Vec<i128>> {
        let (pattern, domain) = (self.pattern(id)?, self.solver.domains[id]);
        let is_second = self.generator.parts()[id].is_second;
        let spot = |index| Spot { place: Place { index, count }, row: None, is_second };
        Some((0..count).map(|index| self.follow(pattern, id, domain, spot(index))).collect())
    }

    /// `count` different rows of `columns` that follow the recipe as closely as they can.
    pub fn patterned_rows(&mut self, columns: &[VariableId], count: i128) -> Option<Vec<i128>> {
        let domain = self.solver.domains[columns[0]];
        if domain.width() < count || self.pattern(columns[0])? == Pattern::Random {
            return None;
        }
        let lists = columns.iter().map(|&id| self.patterned(id, count));
        let mut lists: Vec<_> = lists.collect::<Option<_>>()?;
        make_distinct(&mut lists[0], domain);
        let row = |row: usize| lists.iter().map(move |list| list[row]);
        let cells: Vec<_> = (0..count as usize).flat_map(row).collect();
        cells.chunks_exact(columns.len()).all(|row| self.admits(columns, row)).then_some(cells)
    }

    /// The line of a `one of` that the recipe wants next, by its place among `lines`.
    pub fn steer_choice(&mut self, lines: &[BlockId]) -> Option<usize> {
        let Some(line) = self.recipe?.0.line else { return Some(self.random.below(lines.len())) };
        let blocks = &self.model.blocks;
        let Place { index, count } = self.place_in(blocks[lines[0]].parent);
        // The line that adds data is taken to be the first that has a value.
        let has_value = |&line: &BlockId| blocks[line].end > blocks[line].index + 1;
        let filler = lines.iter().position(has_value).unwrap_or(0);
        Some(if index < count / 2 { filler } else { usize::from(line) % lines.len() })
    }

    /// Writes all `count` rounds of `block` at once, if they hold nothing but values that are free
    /// within their ranges. That is many times faster than to ask the solver about each.
    pub fn write_plain_list(&mut self, id: BlockId, count: i128) -> bool {
        let (model, block) = (self.model, &self.model.blocks[id]);
        if self.recipe.is_none() || count < LEAST_PLAIN_LIST || !self.is_free(block.index) {
            return false;
        }
        let mut columns = Vec::new();
        for node in &block.body {
            match *node {
                Node::Value(id)
                    if let Some(pattern) = self.pattern(id).filter(|_| self.is_free(id)) =>
                {
                    let spot = self.spot(id, Place { index: 0, count });
                    columns.push((pattern, self.solver.domains[id], spot));
                }
                Node::Literal(_) | Node::LineEnd => {}
                _ => return false,
            }
        }
        for index in 0..count {
            let mut columns = columns.iter_mut();
            for node in &block.body {
                match node {
                    &Node::Value(id) if let Some((pattern, domain, spot)) = columns.next() => {
                        spot.place.index = index;
                        let value = pattern.value(*domain, *spot, &mut self.random);
                        self.writer.value(&model.variables[id].kind, value);
                    }
                    Node::Literal(literal) => self.writer.token(literal),
                    _ => self.writer.end_line(),
                }
            }
        }
        true
    }

    /// Whether any value within its range will do for `id`, and nothing else depends on it.
    fn is_free(&self, id: VariableId) -> bool {
        let variable = &self.model.variables[id];
        let holds = |&rule: &usize| {
            self.model.rules[rule].condition.range(&self.solver.domains) == Interval::TRUE
        };
        !(variable.is_binding || variable.is_echoed)
            && self.model.blocks[variable.block].echoes.is_empty()
            && variable.totals.is_empty()
            && variable.shapes.is_empty()
            && variable.checks.iter().all(holds)
    }
}

/// Moves equal `values` apart by as little as it takes, keeping their order and their `domain`.
fn make_distinct(values: &mut [i128], domain: Interval) {
    let mut places: Vec<_> = (0..values.len()).collect();
    places.sort_by_key(|&place| values[place]);
    let mut least = domain.low;
    for (rank, &place) in places.iter().enumerate() {
        let most = domain.high - (places.len() - 1 - rank) as i128;
        values[place] = values[place].max(least).min(most);
        least = values[place] + 1;
    }
}

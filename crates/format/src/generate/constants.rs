//! Small inputs made of the constants in a solution's source, where its special cases lie.

use super::{Generator, Size, draft::Draft};
use crate::{
    Random,
    expr::{Expr, VariableId},
    interval::Interval,
    mix,
    model::Kind,
    solver::Solver,
    worst::{roles::Role, sizes},
};

/// The most values in such an input.
const MOST_VALUES: i128 = 20_000;
const TRIES: u64 = 8;

impl Generator {
    /// `None` if no constant is near the range of any variable.
    pub fn with_constants(&self, constants: &[i128], seed: u64) -> Option<String> {
        let pools: Vec<_> = (0..self.domains.len()).map(|id| self.pool(id, constants)).collect();
        pools.iter().find(|pool| !pool.is_empty())?;
        (0..TRIES).find_map(|attempt| {
            let mut draft = Draft::new(self, mix(seed, attempt), Size::level(2));
            if draft.random.chance(1, 3)
                && let Some(sizes) = self.constant_sizes(&pools, &mut draft.random)
            {
                draft.solver.domains.clone_from(&self.domains);
                draft.aim_at(&sizes, true);
            }
            // A few constants at a time meet each other more often than all of them would.
            let few = |pool: &Vec<i128>| match pool.len() {
                0 => Vec::new(),
                _ => (0..3).map(|_| *draft.random.pick(pool)).collect(),
            };
            draft.constants = pools.iter().map(few).collect();
            draft.write().and_then(|text| self.unambiguous(text)).ok()
        })
    }

    /// The values of `id` that are among `constants` or next to one.
    fn pool(&self, id: VariableId, constants: &[i128]) -> Vec<i128> {
        let values = |&constant: &i128| match &self.model.variables[id].kind {
            Kind::Index | Kind::Derived { .. } | Kind::Keyword(_) => Vec::new(),
            _ if self.with_role(Role::Cases).any(|cases| cases == id) => Vec::new(),
            Kind::Letter(letters) => {
                // A source has a letter as its code, and a digit as its code or its value.
                let is_meant = |letter: char| {
                    constant == u32::from(letter).into()
                        || letter.to_digit(10).map(i128::from) == Some(constant)
                };
                (0..).zip(letters).filter(|(_, letter)| is_meant(**letter)).map(|it| it.0).collect()
            }
            kind => {
                let value = constant.saturating_mul(10_i128.pow(kind.places()));
                let near = [0, 0, -1, 1].map(|step| value.saturating_add(step));
                near.into_iter().chain([value.saturating_neg()]).collect()
            }
        };
        constants
            .iter()
            .flat_map(values)
            .filter(|&value| self.domains[id].contains(value))
            .collect()
    }

    /// One count at a constant, and the others small. The number of test cases is always small,
    /// since its bound is often a guess.
    fn constant_sizes(&self, pools: &[Vec<i128>], random: &mut Random) -> Option<sizes::Sizes> {
        let counts: Vec<_> =
            self.with_role(Role::Cases).chain(self.with_role(Role::Count)).collect();
        let is_small = |&(id, size): &(VariableId, i128)| {
            let mut solver = Solver::new(&self.model, self.domains.clone());
            solver.require(&Expr::Variable(id), Interval::point(size), 0)
                && sizes::extent(self, &solver.domains)[0] <= MOST_VALUES
        };
        let sizes_of = |id: VariableId| pools[id].iter().map(move |&size| (id, size));
        let mut choices: Vec<_> = self.with_role(Role::Count).flat_map(sizes_of).collect();
        random.shuffle(&mut choices);
        let chosen = choices.into_iter().find(is_small)?;
        let others = counts.iter().filter(|&&id| id != chosen.0);
        Some(
            [chosen]
                .into_iter()
                .chain(others.map(|&id| (id, 1 + random.below(3) as i128)))
                .collect(),
        )
    }
}

impl Draft<'_> {
    /// A constant within `domain` for `id`, two times in three where it has any.
    pub fn constant(&mut self, id: VariableId, domain: Interval) -> Option<i128> {
        let pool = self.constants.get(id).filter(|pool| !pool.is_empty())?;
        let value = *self.random.pick(pool);
        (domain.contains(value) && self.random.chance(2, 3)).then_some(value)
    }
}

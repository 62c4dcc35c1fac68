//! Makes new recipes from the parts of others, for a search that climbs toward the costliest.

use super::recipe::Recipe;

impl Recipe {
    /// This recipe with one part taken from `other`, for each part in which the two differ.
    pub fn crossed_with(self, other: Self) -> impl Iterator<Item = Self> {
        let Self { counts, singles, values, positions, graph, line } = other;
        let crosses = [
            Self { values, ..self },
            Self { graph, ..self },
            Self { line, ..self },
            Self { positions, ..self },
            Self { singles, ..self },
            Self { counts, ..self },
        ];
        crosses.into_iter().filter(move |cross| *cross != self)
    }
}

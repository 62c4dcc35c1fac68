//! Lists the recipes that suit a format, the most telling first.

use std::collections::HashSet;

use super::{
    recipe::{Counts, GraphShape, LARGEST, Level, Pattern, Recipe, Singles},
    roles::Role,
    sizes,
};
use crate::{
    generate::Generator,
    model::{Kind, Node, Shape},
};

const MOST_RECIPES: usize = 48;
/// How many counts are each put at their top and their bottom, and how many lines of `one of` each
/// get a recipe.
const MOST_COUNTS: usize = 4;
const MOST_LINES: usize = 8;
/// A recipe is tried out with counts below 2 to the power of one more than this.
const TRIAL_LEVEL: u32 = 4;
/// Keys can be made to collide only among so many values, in a list of so many.
const LEAST_KEY_RANGE: i128 = 10_000_000;
const LEAST_KEYS: i128 = 10_000;

/// The recipes that can be built, without those that give what an earlier one gives.
pub fn recipes(generator: &Generator) -> Vec<Recipe> {
    let mut seen = HashSet::new();
    let is_new = |recipe: &Recipe| {
        let sizes = sizes::full(generator, recipe.counts);
        let trial = generator.build(recipe, trial_halvings(generator, recipe), 0);
        trial.is_some_and(|text| seen.insert((sizes, text)))
    };
    candidates(generator).into_iter().filter(is_new).take(MOST_RECIPES).collect()
}

/// How many halvings make `recipe` small, but leave it its shape.
pub fn trial_halvings(generator: &Generator, recipe: &Recipe) -> u32 {
    sizes::largest(&sizes::full(generator, recipe.counts)).ilog2().saturating_sub(TRIAL_LEVEL)
}

/// Takes from each family of recipes in turn, so that any beginning of the list has some of each.
pub fn candidates(generator: &Generator) -> Vec<Recipe> {
    let families = [
        graphs(generator),
        grids(generator),
        lists(generator),
        corners(generator),
        queries(generator),
    ];
    let longest = families.iter().map(Vec::len).max().unwrap_or(0);
    let turns = (0..longest).flat_map(|turn| families.iter().filter_map(move |all| all.get(turn)));
    [LARGEST].into_iter().chain(turns.copied()).collect()
}

/// The largest input with `values`, and with every query as wide as it can be.
fn with_values(values: Pattern) -> Recipe {
    Recipe { values, positions: Pattern::Apart, ..LARGEST }
}

fn lists(generator: &Generator) -> Vec<Recipe> {
    use Level::*;
    use Pattern::*;
    let lists: Vec<_> =
        generator.with_role(Role::Item).chain(generator.with_role(Role::Cell)).collect();
    if lists.is_empty() {
        return Vec::new();
    }
    let mut patterns =
        vec![Rising, Equal(Highest), Falling, Equal(Lowest), Alternating, OrganPipe, FewDistinct];
    if lists.len() > 1 {
        patterns.splice(4..4, [Apart, Crossed]);
    }
    patterns.extend([LastDiffers(Lowest, Highest), Small, Periodic, Equal(Inner)]);
    let is_a_number = |&id: &usize| generator.model.variables[id].kind == Kind::Integer;
    let keys = generator.with_role(Role::Item).filter(is_a_number);
    let highest = keys.map(|id| generator.domains[id].high).max().unwrap_or(0);
    let count = sizes::largest(&sizes::full(generator, Counts::Most));
    if count >= LEAST_KEYS {
        patterns.extend((highest >= 4 * count).then_some(ProbeChain));
        patterns.extend(
            [BucketMultiples, PowerMultiples].iter().filter(|_| highest >= LEAST_KEY_RANGE),
        );
    }
    patterns.into_iter().map(with_values).collect()
}

fn grids(generator: &Generator) -> Vec<Recipe> {
    use Level::*;
    use Pattern::*;
    if generator.with_role(Role::Cell).next().is_none() {
        return Vec::new();
    }
    // Nothing says which symbol is a wall, so each gets its turn.
    let patterns = [
        Equal(Lowest),
        Snake(Lowest, Highest),
        Snake(Highest, Lowest),
        LastDiffers(Inner, Highest),
        Winding,
        LastDiffers(Highest, Lowest),
        Snake(Inner, Lowest),
        Snake(Lowest, Inner),
        Diagonal(Lowest, Highest),
        Diagonal(Highest, Lowest),
    ];
    patterns.map(with_values).into()
}

fn graphs(generator: &Generator) -> Vec<Recipe> {
    use GraphShape::*;
    use Level::*;
    use Pattern::Equal;
    let graphs = generator.model.shapes.iter().filter_map(Shape::graph);
    let graphs: Vec<_> = graphs.map(|graph| graph.traits).collect();
    let shapes = [
        (Path, Equal(Highest), !graphs.is_empty()),
        (Star, Pattern::Random, !graphs.is_empty()),
        (BackwardPath, Equal(Lowest), !graphs.is_empty()),
        (ShortCycle, Equal(Lowest), graphs.iter().any(|it| !(it.simple || it.tree || it.acyclic))),
        (Hub, Pattern::Falling, graphs.iter().any(|it| !(it.simple || it.tree))),
        (Relay, Pattern::Relay, graphs.iter().any(|it| !it.tree)),
        (Complete, Pattern::Falling, graphs.iter().any(|it| !it.tree)),
        (Layered, Equal(Highest), graphs.iter().any(|it| !it.tree)),
        (Parallel, Pattern::Falling, graphs.iter().any(|it| !(it.simple || it.tree))),
        (Broom, Pattern::Rising, !graphs.is_empty()),
        (Caterpillar, Pattern::Random, graphs.iter().any(|it| it.tree)),
        (Cycle, Equal(Lowest), graphs.iter().any(|it| !(it.tree || it.acyclic))),
        (Binary, Pattern::Random, graphs.iter().any(|it| it.tree)),
    ];
    let shapes = shapes.into_iter().filter(|&(.., applies)| applies);
    let mut recipes: Vec<_> =
        shapes.map(|(graph, values, _)| Recipe { graph, ..with_values(values) }).collect();
    // Among the most edges, a path has short cuts. With the fewest it gives the longest distances.
    if let Some(&path) = recipes.first().filter(|_| graphs.iter().any(|it| !it.tree)) {
        recipes.insert(1, Recipe { counts: Counts::Only(0), ..path });
    }
    recipes
}

/// The extremes of the counts, crossed with those of the values.
fn corners(generator: &Generator) -> Vec<Recipe> {
    use Counts::*;
    use Singles::*;
    let corner = |counts, singles, level| Recipe {
        counts,
        singles,
        positions: Pattern::Equal(level),
        ..with_values(Pattern::Equal(level))
    };
    let mut recipes = vec![corner(Fewest, Lowest, Level::Highest)];
    if generator.with_role(Role::Cases).next().is_some() {
        recipes.push(corner(MostCases, Costly, Level::Highest));
        let listed = |values| Recipe { counts: MostCases, singles: Listed, values, ..LARGEST };
        recipes.push(listed(Pattern::Random));
        // What reads as cases of one line each may well be one list that nothing announces.
        if sizes::counts(generator).is_empty() {
            recipes.extend([Pattern::Rising, Pattern::Falling].map(listed));
        }
    }
    recipes.extend([
        corner(Fewest, Highest, Level::Highest),
        corner(Most, Lowest, Level::Highest),
        corner(Most, Highest, Level::Lowest),
        corner(Fewest, Highest, Level::Lowest),
        corner(Fewest, Lowest, Level::Lowest),
    ]);
    let counts = sizes::counts(generator).len().min(MOST_COUNTS) as u8;
    let places = (0..counts).filter(|_| counts > 1);
    recipes.extend(places.clone().map(|place| Recipe { counts: Only(place), ..LARGEST }));
    recipes
        .extend([LowThenHigh, HighThenLow, Highest].map(|singles| Recipe { singles, ..LARGEST }));
    recipes.extend(places.map(|place| Recipe { counts: AllBut(place), ..LARGEST }));
    recipes
}

fn queries(generator: &Generator) -> Vec<Recipe> {
    use Level::*;
    use Pattern::*;
    let nodes = generator.model.blocks.iter().flat_map(|block| &block.body);
    let lines = nodes.map(|node| if let Node::Choice(lines) = node { lines.len() } else { 0 });
    let lines = 0..lines.max().unwrap_or(0).min(MOST_LINES) as u8;
    let mut recipes: Vec<_> =
        lines.map(|line| Recipe { line: Some(line), ..with_values(Random) }).collect();
    if generator.with_role(Role::Position).next().is_some() {
        let patterns = [Apart, Rising, Falling, Crossed, Equal(Lowest), Equal(Highest)];
        recipes.extend(patterns.map(|positions| Recipe { positions, ..LARGEST }));
    }
    recipes
}

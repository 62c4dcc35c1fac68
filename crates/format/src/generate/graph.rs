//! Chooses the edges of a tree or a graph, in the shapes that break solutions.

use std::{collections::HashSet, iter};

use super::draft::Draft;
use crate::{
    Random,
    expr::VariableId,
    model::{Graph, Traits},
    worst::recipe::GraphShape,
};

/// An edge between vertices that are numbered from 0.
type Edge = [usize; 2];

#[derive(Clone, Copy)]
enum Tree {
    Path,
    Star,
    Caterpillar,
    Binary,
    /// Random, with a depth in proportion to its size.
    Deep,
    Random,
}

impl Tree {
    const ALL: [Self; 7] = [
        Self::Path,
        Self::Star,
        Self::Caterpillar,
        Self::Binary,
        Self::Deep,
        Self::Random,
        Self::Random,
    ];

    fn parent(self, vertex: usize, random: &mut Random) -> usize {
        match self {
            Self::Path => vertex - 1,
            Self::Star => 0,
            Self::Caterpillar => (vertex - 1) & !1,
            Self::Binary => (vertex - 1) / 2,
            Self::Deep => vertex - 1 - random.below(vertex.min(3)),
            Self::Random => random.below(vertex),
        }
    }
}

/// A graph to be made. Unless it is `two_way`, each edge leads to a higher number.
struct Order {
    vertices: usize,
    edges: usize,
    connected: bool,
    /// Whether `u v` and `v u` are different edges that may both be there.
    two_way: bool,
    loops: bool,
    repeats: bool,
}

impl Order {
    /// How many different edges there can be among `vertices`.
    fn capacity(&self, vertices: usize) -> usize {
        let pairs = vertices.saturating_mul(vertices.saturating_sub(1));
        (pairs / if self.two_way { 1 } else { 2 }).saturating_add(if self.loops {
            vertices
        } else {
            0
        })
    }

    /// Whether the edges can be chosen among so many different ones.
    fn has_room(&self, different: usize) -> bool {
        different >= if self.repeats { 1 } else { self.edges }
    }

    fn make(&self, random: &mut Random) -> Option<Vec<Edge>> {
        let Self { vertices, edges: wanted, .. } = *self;
        self.has_room(self.capacity(vertices)).then_some(())?;
        // No edge joins a vertex below the cut to one from it on.
        let cut = Some(1 + random.below(vertices)).filter(|&cut| {
            let room = self.capacity(cut).saturating_add(self.capacity(vertices - cut));
            !self.connected && self.has_room(room / 2) && random.chance(1, 3)
        });
        let cut = cut.unwrap_or(vertices);
        let mut edges = Vec::with_capacity(wanted);
        if self.connected || random.chance(1, 2) {
            let tree = *random.pick(&Tree::ALL);
            let children = (1..vertices).filter(|&child| child != cut).take(wanted);
            edges.extend(children.map(|child| {
                let root = if child > cut { cut } else { 0 };
                [root + tree.parent(child - root, random), child]
            }));
        }
        if edges.len() < wanted {
            self.fill(&mut edges, cut, random);
        }
        Some(edges)
    }

    /// Random edges, among which is a spanning tree if there are enough of them.
    fn make_random(&self, random: &mut Random) -> Option<Vec<Edge>> {
        self.has_room(self.capacity(self.vertices)).then_some(())?;
        let children = (1..self.vertices).take(self.edges);
        let mut edges = children.map(|child| [random.below(child), child]).collect();
        self.fill(&mut edges, self.vertices, random);
        Some(edges)
    }

    /// The edges of `shape`, and random ones where it has too few.
    fn make_shaped(&self, shape: GraphShape, random: &mut Random) -> Option<Vec<Edge>> {
        self.has_room(self.capacity(self.vertices)).then_some(())?;
        let is_tree = !matches!(
            shape,
            GraphShape::Parallel
                | GraphShape::Hub
                | GraphShape::Relay
                | GraphShape::ShortCycle
                | GraphShape::Complete
                | GraphShape::Layered
        );
        let needs_a_tree = is_tree || self.connected && shape != GraphShape::Relay;
        let children = (1..self.vertices).take(if needs_a_tree { self.edges } else { 0 });
        let tree = children.map(|child| [self.parent(shape, child), child]);
        let mut taken = HashSet::new();
        let is_new = |edge: &Edge| self.allows(edge) && (self.repeats || taken.insert(*edge));
        let candidates = tree.chain(self.extra_edges(shape)).take(self.edges.saturating_mul(4));
        let mut edges: Vec<_> = candidates.filter(is_new).take(self.edges).collect();
        if edges.len() < self.edges {
            self.fill(&mut edges, self.vertices, random);
        }
        if shape == GraphShape::BackwardPath {
            edges.reverse();
        }
        Some(edges)
    }

    /// The parent of `child` in the spanning tree of `shape`.
    fn parent(&self, shape: GraphShape, child: usize) -> usize {
        match shape {
            GraphShape::Star => 0,
            GraphShape::Hub => (child - 1).min(1),
            GraphShape::Broom => (child - 1).min(self.vertices.min(self.edges) / 2),
            GraphShape::Caterpillar => (child - 1) & !1,
            GraphShape::Binary => (child - 1) / 2,
            GraphShape::Layered => child.saturating_sub(self.layer_width()),
            _ => child - 1,
        }
    }

    fn layer_width(&self) -> usize {
        (self.edges / self.vertices).clamp(2, (self.vertices / 3).max(2))
    }

    /// The edges that `shape` has beyond its spanning tree, the most typical first.
    fn extra_edges(&self, shape: GraphShape) -> Box<dyn Iterator<Item = Edge>> {
        let (vertices, last, width) = (self.vertices, self.vertices - 1, self.layer_width());
        // Short edges leave a path long.
        let short =
            (1..vertices).flat_map(move |span| (span..vertices).map(move |to| [to - span, to]));
        match shape {
            GraphShape::Parallel => Box::new(iter::repeat([0, last])),
            GraphShape::ShortCycle => {
                Box::new([[0, last.min(1)], [last.min(1), 0]].into_iter().cycle())
            }
            GraphShape::Hub => {
                let spokes = (2..vertices).map(|to| [1, to]).cycle();
                Box::new(iter::repeat_n([0, last.min(1)], self.edges / 2).chain(spokes))
            }
            GraphShape::Relay => {
                let hub = (vertices / 2).min(self.edges / 3).max(1);
                let paths = (1..hub).flat_map(move |relay| [[0, relay], [relay, hub]]);
                let beyond = (hub..vertices)
                    .flat_map(move |from| (from + 1..vertices).map(move |to| [from, to]));
                Box::new(paths.chain(beyond))
            }
            GraphShape::Star | GraphShape::Broom => Box::new(
                (0..vertices).flat_map(move |hub| (hub + 1..vertices).map(move |to| [hub, to])),
            ),
            GraphShape::Complete => {
                let pairs = (1..vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
                Box::new(pairs.clone().chain(pairs.map(|[from, to]| [to, from])).cycle())
            }
            GraphShape::Layered => Box::new((1..vertices).flat_map(move |to| {
                // The first vertex is a layer of its own.
                let start = (to - 1) / width * width + 1;
                (start.saturating_sub(width)..start).map(move |from| [from, to])
            })),
            GraphShape::Cycle => {
                Box::new(iter::once(if self.two_way { [last, 0] } else { [0, last] }).chain(short))
            }
            _ => Box::new(short),
        }
    }

    fn allows(&self, &[from, to]: &Edge) -> bool {
        from < to || if from == to { self.loops } else { self.two_way }
    }

    /// Adds random edges, none of them across `cut`, until there are enough.
    fn fill(&self, edges: &mut Vec<Edge>, cut: usize, random: &mut Random) {
        let allowed = |edge: &Edge| (edge[0] < cut) == (edge[1] < cut) && self.allows(edge);
        let mut taken: HashSet<_> = edges.iter().copied().filter(|_| !self.repeats).collect();
        if !self.repeats && self.capacity(self.vertices) / 2 < self.edges {
            let all =
                (0..self.vertices).flat_map(|from| (0..self.vertices).map(move |to| [from, to]));
            let mut free: Vec<_> =
                all.filter(|edge| allowed(edge) && !taken.contains(edge)).collect();
            random.shuffle(&mut free);
            edges.extend(free.into_iter().take(self.edges - edges.len()));
        }
        while edges.len() < self.edges {
            let edge = [random.below(self.vertices), random.below(self.vertices)];
            if allowed(&edge) && (self.repeats || taken.insert(edge)) {
                edges.push(edge);
            }
        }
    }
}

/// Which edges the other rules admit: to a higher number, to a lower one, and to the same.
#[derive(Clone, Copy)]
pub struct Directions {
    pub rising: bool,
    pub falling: bool,
    pub loops: bool,
}

impl Draft<'_> {
    /// What the rules admit where `ends` are the edges of `graph`.
    pub fn directions(&mut self, graph: &Graph, ends: &[VariableId]) -> Option<Directions> {
        let first = graph.first.value(&self.ledger.values)?;
        let last = graph.last.value(&self.ledger.values)?;
        let [rising, falling, loops] =
            [[first, last], [last, first], [first, first]].map(|edge| self.admits(ends, &edge));
        Some(Directions { rising, falling, loops })
    }

    /// The `count` edges of `graph`, one after another. They all differ if `distinct`.
    pub fn edges(
        &mut self,
        graph: &Graph,
        Directions { rising, falling, loops }: Directions,
        count: usize,
        distinct: bool,
    ) -> Option<Vec<i128>> {
        let Traits { directed, simple, connected, acyclic, tree, rooted } = graph.traits;
        let first = graph.first.value(&self.ledger.values)?;
        let last = graph.last.value(&self.ledger.values).filter(|&last| last >= first)?;
        let vertices = last.abs_diff(first).min(u32::MAX as u128 - 1) as usize + 1;
        let keeps_direction = acyclic || rooted;
        let order = Order {
            vertices,
            edges: count,
            connected,
            two_way: (directed || !simple) && !keeps_direction && !tree && rising && falling,
            loops,
            repeats: !simple && !distinct,
        };
        let random = &mut self.random;
        let shape = self.recipe.map(|(recipe, _)| recipe.graph);
        let mut edges = match shape {
            None => order.make(random)?,
            Some(GraphShape::Random) => order.make_random(random)?,
            Some(shape) => order.make_shaped(shape, random)?,
        };
        let mixes = |random: &mut Random| {
            shape.map_or_else(|| random.chance(2, 3), |shape| shape == GraphShape::Random)
        };
        if (rising == falling || !rooted) && vertices <= 4 * count + 4 && mixes(random) {
            let mut labels: Vec<_> = (0..vertices).collect();
            random.shuffle(&mut labels[usize::from(rooted)..]);
            edges.iter_mut().for_each(|edge| *edge = edge.map(|vertex| labels[vertex]));
        }
        if mixes(random) {
            random.shuffle(&mut edges);
        }
        let may_turn = !keeps_direction && (order.repeats || !order.two_way) && mixes(random);
        for edge in &mut edges {
            let must_turn = rising != falling && (edge[0] < edge[1]) != rising;
            if must_turn || rising == falling && may_turn && random.chance(1, 2) {
                edge.reverse();
            }
        }
        Some(edges.as_flattened().iter().map(|&vertex| first + vertex as i128).collect())
    }
}

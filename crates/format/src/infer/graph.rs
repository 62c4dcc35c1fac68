//! What kind of graph a list of edges is.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

type Edge = (i128, i128);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    /// No loop, and no edge twice in the same direction.
    simple_if_directed: bool,
    simple: bool,
    connected: bool,
    acyclic: bool,
    tree: bool,
    /// A tree whose edges all lead away from the first vertex.
    rooted: bool,
}

impl Traits {
    /// The traits of `edges` on `vertices` numbers that start at `first`.
    pub fn of(edges: &[Edge], first: i128, vertices: i128) -> Self {
        let is_simple = |key: fn(Edge) -> Edge| {
            let mut seen = HashSet::new();
            edges.iter().all(|&edge| edge.0 != edge.1 && seen.insert(key(edge)))
        };
        let mut neighbours: HashMap<_, Vec<_>> = HashMap::new();
        for &(from, to) in edges {
            neighbours.entry(from).or_default().push((to, true));
            neighbours.entry(to).or_default().push((from, false));
        }
        let reaches_all = |against_edges: bool| {
            let (mut seen, mut pending) = (HashSet::from([first]), vec![first]);
            while let Some(vertex) = pending.pop() {
                let next = neighbours.get(&vertex).into_iter().flatten();
                let next = next.filter(|&&(to, along)| (along || against_edges) && seen.insert(to));
                pending.extend(next.map(|&(to, _)| to));
            }
            seen.len() as i128 == vertices
        };
        let connected = reaches_all(true);
        let tree = connected && edges.len() as i128 == vertices - 1;
        Self {
            simple_if_directed: is_simple(|edge| edge),
            simple: is_simple(|(from, to)| (from.min(to), from.max(to))),
            connected,
            acyclic: is_acyclic(&neighbours),
            tree,
            rooted: tree && reaches_all(false),
        }
    }

    /// What two graphs have in common.
    pub fn and(self, other: Self) -> Self {
        Self {
            simple_if_directed: self.simple_if_directed && other.simple_if_directed,
            simple: self.simple && other.simple,
            connected: self.connected && other.connected,
            acyclic: self.acyclic && other.acyclic,
            tree: self.tree && other.tree,
            rooted: self.rooted && other.rooted,
        }
    }

    /// What is no accident. One graph is often connected or acyclic by chance; `many` are not.
    pub fn firm_part(self, many: bool) -> Self {
        let (connected, acyclic) = (self.connected && many, self.acyclic && many);
        Self { connected, acyclic, tree: self.tree, rooted: self.rooted && many, ..Self::default() }
    }

    /// How many traits [`Self::without`] can take away.
    pub const WEAKENINGS: usize = 5;

    /// These traits without the `step`-th, which does not follow from a later one.
    pub fn without(self, step: usize) -> Self {
        match step {
            0 => Self { rooted: false, ..self },
            _ if self.tree => self,
            1 => Self { acyclic: false, ..self },
            2 => Self { connected: false, ..self },
            3 => Self { simple: false, ..self },
            _ => Self { simple_if_directed: self.simple, ..self },
        }
    }

    /// Whether it has every trait of `other`.
    pub fn implies(self, other: Self) -> bool {
        self.and(other) == other
    }

    /// Without what the directions of its edges decide.
    pub fn undirected(self) -> Self {
        Self { acyclic: false, rooted: false, simple_if_directed: self.simple, ..self }
    }

    /// The traits of a directed graph, if it has no cycle.
    pub fn if_acyclic(self) -> Option<Self> {
        self.acyclic.then_some(Self { tree: self.rooted, connected: self.rooted, ..self })
    }

    /// As a format says it.
    pub fn text(self) -> String {
        if self.tree {
            return if self.rooted { "rooted tree" } else { "tree" }.to_owned();
        }
        let words = [
            (self.simple_if_directed && !self.simple, "directed "),
            (self.simple_if_directed, "simple "),
            (self.connected, "connected "),
            (self.acyclic, "acyclic "),
            (true, "graph"),
        ];
        words.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect()
    }
}

/// Whether taking away vertices that no edge enters leaves none.
fn is_acyclic(neighbours: &HashMap<i128, Vec<(i128, bool)>>) -> bool {
    let entering = |edges: &[(i128, bool)]| edges.iter().filter(|(_, along)| !along).count();
    let mut waiting: HashMap<_, _> =
        neighbours.iter().map(|(&vertex, edges)| (vertex, entering(edges))).collect();
    let mut free: Vec<_> =
        waiting.iter().filter(|(_, left)| **left == 0).map(|(&vertex, _)| vertex).collect();
    while let Some(vertex) = free.pop() {
        for &(to, _) in neighbours[&vertex].iter().filter(|(_, along)| *along) {
            let left = waiting.entry(to).or_default();
            *left -= 1;
            free.extend((*left == 0).then_some(to));
        }
    }
    waiting.values().all(|&left| left == 0)
}

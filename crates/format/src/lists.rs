//! Checks the rules about a whole list, once all its rows are known.

use std::collections::{HashMap, HashSet};

use banrye_base::messages::{Message, msg};

use super::model::{Adjacency, Shape, ShapeKind, Traits};

/// Why a list breaks its rule, and the row at which that shows, if there is one.
pub type Flaw = (Message, Option<usize>);

/// Checks `cells`, which are the rows of `shape` one after another.
pub fn check(shape: &Shape, cells: &[i128], values: &[i128]) -> Result<(), Flaw> {
    match &shape.kind {
        ShapeKind::Ordered { .. } => Ok(()),
        ShapeKind::Distinct => no_repeat(cells.chunks_exact(shape.columns.len())),
        ShapeKind::Symmetric => check_symmetric(cells),
        ShapeKind::Graph(graph) | ShapeKind::Adjacency(Adjacency { graph, .. }) => {
            let [first, last] =
                [&graph.first, &graph.last].map(|end| end.value(values).unwrap_or(0));
            let vertices = if first > last { 0 } else { last.abs_diff(first) + 1 };
            if matches!(shape.kind, ShapeKind::Graph(_)) {
                return check_graph(graph.traits, first, vertices, cells.as_chunks().0);
            }
            let rows: Vec<_> = cells.chunks_exact(shape.columns.len()).collect();
            let places =
                if graph.traits.directed { (0..rows.len()).collect() } else { pair_up(&rows)? };
            let edges: Vec<_> = places.iter().map(|&row| [rows[row][0], rows[row][1]]).collect();
            check_graph(graph.traits, first, vertices, &edges)
                .map_err(|(why, edge)| (why, edge.map(|edge| places[edge])))
        }
    }
}

/// One of the two `rows` of each edge, if adjacency lists give every edge alike from both its ends.
fn pair_up(rows: &[&[i128]]) -> Result<Vec<usize>, Flaw> {
    let edge = |row: usize| {
        (rows[row][0].min(rows[row][1]), rows[row][0].max(rows[row][1]), &rows[row][2..])
    };
    let mut surplus: HashMap<_, i128> = HashMap::new();
    for (row, cells) in rows.iter().enumerate() {
        *surplus.entry(edge(row)).or_default() += cells[0].cmp(&cells[1]) as i128;
    }
    match (0..rows.len()).find(|&row| surplus[&edge(row)] != 0) {
        Some(row) => Err((msg!("input-one-sided"), Some(row))),
        None => Ok((0..rows.len()).filter(|&row| rows[row][0] <= rows[row][1]).collect()),
    }
}

fn check_symmetric(cells: &[i128]) -> Result<(), Flaw> {
    let side = cells.len().isqrt();
    let mirror = |cell: usize| cell % side * side + cell / side;
    let mut below = (0..side * side).filter(|&cell| mirror(cell) < cell);
    let differing = below.find(|&cell| cells[cell] != cells[mirror(cell)]);
    differing.map_or(Ok(()), |cell| Err((msg!("input-asymmetric"), Some(cell))))
}

fn no_repeat<T: Eq + std::hash::Hash>(
    mut rows: impl ExactSizeIterator<Item = T>,
) -> Result<(), Flaw> {
    let mut seen = HashSet::with_capacity(rows.len());
    rows.position(|row| !seen.insert(row))
        .map_or(Ok(()), |row| Err((msg!("input-repeat"), Some(row))))
}

fn check_graph(
    traits: Traits,
    first: i128,
    vertices: u128,
    edges: &[[i128; 2]],
) -> Result<(), Flaw> {
    if traits.simple && !traits.tree {
        no_repeat(
            edges.iter().map(|&[u, v]| if traits.directed || u < v { [u, v] } else { [v, u] }),
        )?;
    }
    if traits.connected {
        // This comes first so that no table is as large as a count that the input merely claims.
        if vertices > edges.len() as u128 + 1 {
            return Err((msg!("input-disconnected"), None));
        }
        let numbered = edges.iter().map(|edge| edge.map(|vertex| (vertex - first) as usize));
        check_connected(traits, vertices as usize, numbered)?;
    }
    if traits.acyclic && has_cycle(edges) { Err((msg!("input-has-cycle"), None)) } else { Ok(()) }
}

fn check_connected(
    traits: Traits,
    vertices: usize,
    edges: impl Iterator<Item = [usize; 2]>,
) -> Result<(), Flaw> {
    let mut leaders: Vec<usize> = (0..vertices).collect();
    let mut has_parent = vec![false; vertices];
    let mut pieces = vertices;
    for (row, [from, to]) in edges.enumerate() {
        if traits.rooted && (to == 0 || std::mem::replace(&mut has_parent[to], true)) {
            return Err((msg!("input-not-rooted"), Some(row)));
        }
        let (from, to) = (leader(&mut leaders, from), leader(&mut leaders, to));
        if from != to {
            leaders[from.max(to)] = from.min(to);
            pieces -= 1;
        } else if traits.tree {
            return Err((msg!("input-closes-cycle"), Some(row)));
        }
    }
    if pieces > 1 { Err((msg!("input-disconnected"), None)) } else { Ok(()) }
}

/// The vertex that stands for the piece that `vertex` is in. Halves the path on the way.
pub fn leader(leaders: &mut [usize], mut vertex: usize) -> usize {
    while leaders[vertex] != vertex {
        leaders[vertex] = leaders[leaders[vertex]];
        vertex = leaders[vertex];
    }
    vertex
}

/// Removes vertices that no edge enters for as long as there are any; a cycle is what remains.
fn has_cycle(edges: &[[i128; 2]]) -> bool {
    let mut numbers = HashMap::new();
    let mut number = |vertex| {
        let next = numbers.len();
        *numbers.entry(vertex).or_insert(next)
    };
    let edges: Vec<_> = edges.iter().map(|edge| edge.map(&mut number)).collect();
    let mut entering = vec![0; numbers.len()];
    let mut leaving = vec![Vec::new(); numbers.len()];
    for &[from, to] in &edges {
        entering[to] += 1;
        leaving[from].push(to);
    }
    let mut free: Vec<_> = (0..entering.len()).filter(|&vertex| entering[vertex] == 0).collect();
    while let Some(vertex) = free.pop() {
        for &to in &leaving[vertex] {
            entering[to] -= 1;
            free.extend((entering[to] == 0).then_some(to));
        }
    }
    entering.iter().any(|&edges| edges > 0)
}

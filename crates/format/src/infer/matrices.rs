//! Recognises rules on a table as a whole: adjacency lists, symmetric matrices, and the fixed
//! corners or border of a grid.

use std::collections::{HashMap, HashSet};

use super::{
    claim::{Claim, Region, Rule},
    graph::Traits,
    layout::{self, Column, Count, List, Node, Rounds},
    profile::{Kind, Profile},
    table::{Cell, Table},
};

/// A table with fewer rows than this may have any trait by chance.
const TELLING_SIDE: usize = 4;

/// The rules on each `repeat N` of `profile` whose rounds are one line each.
pub fn find(profile: &Profile, table: &Table) -> Vec<Rule> {
    let mut rules = Vec::new();
    for node in layout::all(&profile.layout) {
        let Node::Repeat { index, rounds: Rounds::Counted(count), body } = node else { continue };
        let (&Count::Linear { of: side, times: 1, plus: 0 }, [Node::Row { scalars, list }]) =
            (count, &body[..])
        else {
            continue;
        };
        let lines = Lines { profile, table, index: *index, side };
        match list {
            Some(list) if scalars.is_empty() && list.length == Some(*count) => {
                rules.extend(lines.matrix(list.column));
            }
            None if matches!(profile.columns[scalars.start.min(profile.columns.len() - 1)].kind,
                Kind::Word { length, .. } if length == Some(*count) && scalars.len() == 1) =>
            {
                rules.extend(lines.matrix(scalars.start));
            }
            Some(list) => rules.extend(lines.adjacency(scalars.clone().collect(), list)),
            None => {}
        }
    }
    rules
}

/// The regions of each grid of `profile` in which all examples have one item.
pub fn fixed_regions(profile: &Profile, table: &Table) -> Vec<Claim> {
    let of = |node: &Node| {
        let Node::Repeat { index, rounds: Rounds::Counted(height), body } = node else {
            return None;
        };
        let &Count::Linear { of: side, times: 1, plus: 0 } = height else { return None };
        let (column, width) = match &body[..] {
            [Node::Row { scalars, list: Some(list) }] if scalars.is_empty() => {
                (list.column, list.length?)
            }
            [Node::Row { scalars, list: None }] if scalars.len() == 1 => {
                match profile.columns[scalars.start].kind {
                    Kind::Word { length, .. } => (scalars.start, length?),
                    _ => return None,
                }
            }
            _ => return None,
        };
        width.columns().iter().all(|size| size < index).then_some(())?;
        let lines = Lines { profile, table, index: *index, side };
        let claim = |region| {
            let item = lines.only_item(column, region)?;
            Some(Claim::Fixed { column, rows: *index, sides: [*height, width], region, item })
        };
        Some(match claim(Region::Border) {
            Some(border) => vec![border],
            None => [Region::FirstCell, Region::LastCell].into_iter().filter_map(claim).collect(),
        })
    };
    layout::all(&profile.layout).into_iter().filter_map(of).flatten().collect()
}

/// The lines of the repeat `index`, of which there are `side`.
struct Lines<'a> {
    profile: &'a Profile,
    table: &'a Table<'a>,
    index: Column,
    side: Column,
}

impl<'a> Lines<'a> {
    /// The cells of `column` in each table, with that table's number of lines.
    fn tables(&self, column: Column) -> impl Iterator<Item = (&'a [Cell<'a>], usize)> {
        let size = |cell: &Cell| self.table.before(cell, self.side).map(|size| size.place);
        let tables =
            self.table.cells(column).chunk_by(move |left, right| size(left) == size(right));
        tables.map(|cells| (cells, self.table.value_at(&cells[0], self.side).unwrap_or(0) as usize))
    }

    /// The numbers that `cells` of `column` are, or their letters if they are words.
    fn items(&self, column: Column, cells: &[Cell<'a>]) -> Vec<&'a str> {
        let is_word = matches!(self.profile.columns[column].kind, Kind::Word { .. });
        cells.iter().flat_map(|cell| cell.text.split_inclusive(move |_| is_word)).collect()
    }

    /// The item that fills `region` in every grid of `column`, if one does.
    fn only_item(&self, column: Column, region: Region) -> Option<String> {
        let mut found = HashSet::new();
        for (cells, height) in self.tables(column) {
            let items = self.items(column, cells);
            let width = items.len().checked_div(height).filter(|&width| width > 0)?;
            let is_within = |place: usize| match region {
                Region::FirstCell => place == 0,
                Region::LastCell => place + 1 == items.len(),
                Region::Border => {
                    [0, height - 1].contains(&(place / width))
                        || [0, width - 1].contains(&(place % width))
                }
            };
            found.extend(
                (0..items.len()).filter(|&place| is_within(place)).map(|place| items[place]),
            );
        }
        found.iter().next().filter(|_| found.len() == 1).map(|&item| item.to_owned())
    }

    fn matrix(&self, column: Column) -> Vec<Rule> {
        let is_word = matches!(self.profile.columns[column].kind, Kind::Word { .. });
        let (mut is_symmetric, mut largest) = (true, 0);
        let (mut diagonal, mut has_zero_elsewhere) = (Vec::new(), false);
        for (cells, side) in self.tables(column) {
            let items = self.items(column, cells);
            if items.len() != side * side {
                return Vec::new();
            }
            for (place, &item) in items.iter().enumerate() {
                let (row, column) = (place / side, place % side);
                is_symmetric &= item == items[column * side + row];
                diagonal.extend((row == column).then_some(item));
                has_zero_elsewhere |= row != column && item == "0";
            }
            largest = largest.max(side);
        }
        diagonal.dedup();
        let rows = self.index;
        let claims = [
            is_symmetric.then_some(Claim::Symmetric(column)),
            (diagonal.len() == 1).then(|| Claim::Diagonal {
                column,
                rows,
                item: diagonal[0].to_owned(),
            }),
            (!is_word
                && diagonal == ["0"]
                && !has_zero_elsewhere
                && self.profile.columns[column].low == 0)
                .then_some(Claim::PositiveOffDiagonal { column, rows }),
        ];
        let claims = claims.into_iter().flatten().filter(|_| largest >= TELLING_SIDE);
        claims.map(|claim| Rule { claim, is_firm: false }).collect()
    }

    /// The graph whose lists of neighbours are `list`, if each edge is in two of them, or if the
    /// graph has no cycle. Any other graph's lists are just lists of numbers up to its size.
    fn adjacency(&self, scalars: Vec<Column>, list: &List) -> Option<Rule> {
        let is_own_count =
            |&of: &Column| list.length == Some(Count::Linear { of, times: 1, plus: 0 });
        let is_integer = |column: Column| self.profile.columns[column].kind == Kind::Integer;
        let head = *scalars.first()?;
        let is_listed = list.closing.is_some() || scalars.iter().any(is_own_count);
        (is_listed && list.columns().chain([head]).all(is_integer)).then_some(())?;
        let is_permutation = |(cells, side): (&[Cell], usize)| {
            let mut heads: Vec<_> = cells.iter().filter_map(Cell::integer).collect();
            heads.sort_unstable();
            heads.into_iter().eq(1..=side as i128)
        };
        let names_vertex = !is_own_count(&head) && self.tables(head).all(is_permutation);
        let (mut traits, mut is_undirected, mut largest) = (Vec::new(), true, 0);
        for (heads, side) in self.tables(head) {
            let rows = self.edges(heads, list, names_vertex);
            rows.iter().all(|row| (1..=side as i128).contains(&row[1])).then_some(())?;
            let mut surplus: HashMap<_, i32> = HashMap::new();
            for row in &rows {
                let edge = (row[0].min(row[1]), row[0].max(row[1]), &row[2..]);
                *surplus.entry(edge).or_default() += row[0].cmp(&row[1]) as i32;
            }
            is_undirected &= surplus.values().all(|&surplus| surplus == 0);
            let all: Vec<_> = rows.iter().map(|row| (row[0], row[1])).collect();
            let rising: Vec<_> = all.iter().copied().filter(|edge| edge.0 <= edge.1).collect();
            traits.push([all, rising].map(|edges| Traits::of(&edges, 1, side as i128)));
            largest = largest.max(rows.len());
        }
        let traits =
            traits.iter().map(|both| both[usize::from(is_undirected)]).reduce(Traits::and)?;
        let traits = if is_undirected { traits.undirected() } else { traits.if_acyclic()? };
        let vertex = if names_vertex { head } else { self.index };
        let claim =
            Claim::Adjacency { vertex, neighbour: list.column, vertices: self.side, traits };
        (largest >= TELLING_SIDE).then_some(Rule { claim, is_firm: true })
    }

    /// Each item of `list` on the lines that start with `heads`, after the vertex of its line.
    fn edges(&self, heads: &[Cell], list: &List, names_vertex: bool) -> Vec<Vec<i128>> {
        let neighbours = self.table.cells(list.column);
        let start = neighbours.partition_point(|cell| cell.place < heads[0].place);
        let size = |cell: &Cell| self.table.before(cell, self.side).map(|size| size.place);
        let row = |place: usize| {
            let line = heads.partition_point(|head| head.place < neighbours[place].place);
            let vertex = if names_vertex { heads[line - 1].integer() } else { Some(line as i128) };
            let items = list.columns().map(|column| self.table.cells(column)[place].integer());
            [vertex].into_iter().chain(items).flatten().collect()
        };
        let places = start..neighbours.len();
        places.take_while(|&place| size(&neighbours[place]) == size(&heads[0])).map(row).collect()
    }
}

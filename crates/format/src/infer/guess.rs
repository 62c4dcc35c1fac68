//! Finds the simplest layouts that fit some inputs: a beam search, one node at a time.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{
    layout::{self, Column, Count, Cursor, List, Node, Rounds, Walk},
    sheet::Sheet,
    table::Table,
};

/// How many partial layouts go on to the next step.
const BEAM: usize = 16;
/// The most nodes in a whole layout, in one of T cases, and in a round of any other repeat.
const MOST_NODES: usize = 12;
const MOST_CASE_NODES: usize = 7;
const MOST_ROUND_NODES: usize = 2;
/// The most tokens on a line that get a name each, and the most of them before a list.
const MOST_SCALARS: usize = 10;
const MOST_BEFORE_A_LIST: usize = 3;
const MOST_KEYS: usize = 12;
/// The most first tokens of lines of one width that are taken for commands.
const MOST_COMMANDS: usize = 4;
/// How far back a count is looked for.
const MOST_IN_SCOPE: usize = 7;
/// How much more than the best a layout may cost and still be worth a try.
const MARGIN: usize = 8;
/// The lines that a search may look at: this many, and so many more for each line of the inputs.
const FUEL: usize = 150_000;
const FUEL_PER_LINE: usize = 40;
const FUEL_PER_PROPOSAL: usize = 8;
/// No more is proposed once this little is left, so that what was proposed can still be checked.
const RESERVE: usize = FUEL / 3;
/// How many counts are tried that come to the same number in every input.
const MOST_ALIKE: usize = 3;

/// Layouts that fit every one of `sheets`, the likeliest first.
pub fn layouts(sheets: &[&Sheet]) -> Vec<Vec<Node>> {
    let mut cursors: Vec<_> = sheets.iter().map(|sheet| Cursor::new(sheet)).collect();
    // A wrong guess then fails on a short input, where that costs little.
    cursors.sort_by_key(Cursor::lines_left);
    let fuel = FUEL + FUEL_PER_LINE * cursors.iter().map(Cursor::lines_left).sum::<usize>();
    let (mut found, mut limit) = (Vec::<Partial>::new(), usize::MAX);
    // Simple rounds get a turn of their own, or the many ways to nest could use up their fuel.
    for (case_nodes, round_nodes) in [(1, 1), (3, 1), (MOST_CASE_NODES, MOST_ROUND_NODES)] {
        let mut search =
            Search { walk: Walk { fuel, table: None }, case_nodes, round_nodes, limit };
        let mut beam = vec![Partial { cursors: cursors.clone(), ..Partial::default() }];
        for _ in 0..MOST_NODES {
            beam = search.extend(&beam, 0);
            for whole in beam.extract_if(.., |partial| partial.is_whole()) {
                if found.iter().all(|known| known.nodes != whole.nodes) {
                    found.push(whole);
                }
            }
            beam.truncate(BEAM);
        }
        limit = search.limit;
    }
    found.sort_by_key(|partial| partial.cost);
    found.into_iter().filter(|partial| partial.cost <= limit).map(|partial| partial.nodes).collect()
}

/// The first nodes of a layout or of a round, and where they leave each input.
#[derive(Clone, Default)]
struct Partial<'a> {
    nodes: Vec<Node>,
    cursors: Vec<Cursor<'a>>,
    /// The columns that could be counts from here on.
    scope: Vec<Column>,
    next: Column,
    /// What it costs, with all that comes before it; and that part alone.
    cost: usize,
    outer_cost: usize,
}

impl Partial<'_> {
    fn is_whole(&self) -> bool {
        self.cursors.iter().all(|cursor| cursor.lines_left() == 0)
    }
}

struct Search<'a> {
    walk: Walk<'a, 'a>,
    /// The most nodes in one of T cases, and in a round of any other repeat.
    case_nodes: usize,
    round_nodes: usize,
    /// The most that a layout may cost, given those that were found.
    limit: usize,
}

impl<'a> Search<'a> {
    /// The ways to add one node to one of `beam`, the cheapest first.
    fn extend(&mut self, beam: &[Partial<'a>], depth: usize) -> Vec<Partial<'a>> {
        let mut proposals = Vec::new();
        for partial in beam {
            if partial.cost >= self.limit || depth > 0 && self.walk.fuel < RESERVE {
                break;
            }
            let mut nodes = self.rows(partial);
            if depth < 2 {
                nodes.extend(self.repeats(partial, depth));
            }
            self.walk.spend(nodes.len() * FUEL_PER_PROPOSAL);
            proposals.extend(nodes.into_iter().map(|node| {
                (partial.outer_cost + cost(partial.nodes.iter().chain([&node])), partial, node)
            }));
        }
        proposals.sort_by_key(|(cost, ..)| *cost);
        let mut longer = Vec::new();
        for (cost, partial, node) in proposals {
            if cost > self.limit || depth > 0 && longer.len() == BEAM {
                break;
            }
            let Some(partial) = self.append(partial, node, cost) else { continue };
            if depth == 0 && partial.is_whole() {
                self.limit = self.limit.min(cost + MARGIN);
            }
            longer.push(partial);
        }
        longer
    }

    fn append(&mut self, partial: &Partial<'a>, node: Node, cost: usize) -> Option<Partial<'a>> {
        let step = |cursor: &Cursor<'a>| {
            let mut cursor = cursor.clone();
            self.walk.over(&node, &mut cursor).map(|()| cursor)
        };
        let cursors: Vec<_> = partial.cursors.iter().map(step).collect::<Option<_>>()?;
        let mut scope = partial.scope.clone();
        if let Node::Row { scalars, .. } = &node {
            let is_natural = |&column: &Column| {
                cursors.iter().all(|cursor| cursor.value(column).is_some_and(|value| value >= 0))
            };
            scope.extend(scalars.clone().filter(is_natural));
        }
        let (next, nodes) = (node.end(), [&partial.nodes[..], &[node]].concat());
        Some(Partial { cost, outer_cost: partial.outer_cost, nodes, cursors, scope, next })
    }

    fn rows(&mut self, partial: &Partial<'a>) -> Vec<Node> {
        let widest = partial.cursors.iter().max_by_key(|cursor| cursor.width());
        let Some((lead, width)) = widest.and_then(|lead| Some((lead, lead.width()?))) else {
            return Vec::new();
        };
        let with_list = |scalars: usize, list: List| {
            let column = partial.next + scalars;
            Node::Row { scalars: partial.next..column, list: Some(List { column, ..list }) }
        };
        let row = |scalars: usize, length| with_list(scalars, List::new(0, length));
        let mut rows = Vec::new();
        if width <= MOST_SCALARS {
            rows.push(Node::Row { scalars: partial.next..partial.next + width, list: None });
        }
        for scalars in 0..width.min(MOST_BEFORE_A_LIST + 1) {
            let mut lead = lead.clone();
            self.walk.over(&row(scalars, None), &mut lead);
            let scope = partial.scope.iter().copied().chain(partial.next..partial.next + scalars);
            let counts = counts(&scope.collect::<Vec<_>>()).into_iter().rev();
            let fitting = counts.filter(|&count| lead.count(count) == Some(width - scalars));
            rows.extend(fitting.map(|count| row(scalars, Some(count))));
        }
        let last = lead.sheet.words(lead.line).last().and_then(|last| last.parse().ok());
        if let closing @ Some(-1 | 0) = last {
            let closed = |(scalars, width)| {
                with_list(scalars, List { width, closing, ..List::new(0, None) })
            };
            rows.extend([(0, 1), (1, 1), (1, 2)].map(closed));
        }
        rows.extend((width > 4).then(|| row(0, Some(Count::Fixed(width)))));
        rows.extend((width > 1).then(|| row(0, None)));
        rows
    }

    fn repeats(&mut self, partial: &Partial<'a>, depth: usize) -> Vec<Node> {
        let (mut bodies, mut alike) = (HashMap::new(), HashMap::new());
        let mut repeats = Vec::new();
        for rounds in rounds(partial, depth) {
            let heights = partial.cursors.iter().map(|cursor| least_height(&rounds, cursor));
            let Some(heights) = heights.collect::<Option<Vec<_>>>() else { continue };
            let entered: Vec<_> = heights.iter().map(|&height| height > 0).collect();
            let alike = alike.entry(heights.clone()).and_modify(|count| *count += 1).or_insert(1);
            if !entered.contains(&true)
                || *alike > MOST_ALIKE && matches!(rounds, Rounds::Counted(_))
            {
                continue;
            }
            let bodies = bodies
                .entry(entered)
                .or_insert_with_key(|entered| self.bodies(partial, entered, depth));
            let choice = self.choice(partial, &heights).map(|choice| vec![choice]);
            repeats.extend(bodies.iter().cloned().chain(choice).map(|body| Node::Repeat {
                index: partial.next,
                rounds: rounds.clone(),
                body,
            }));
        }
        repeats
    }

    /// What a round could be, judging by the first round of each input that has `entered` one.
    fn bodies(&mut self, outer: &Partial<'a>, entered: &[bool], depth: usize) -> Vec<Vec<Node>> {
        let (index, cost) = (outer.next, outer.cost + 2);
        let cursors = outer.cursors.iter().zip(entered).filter(|(_, entered)| **entered);
        let mut cursors: Vec<_> = cursors.map(|(cursor, _)| cursor.clone()).collect();
        cursors.iter_mut().for_each(|cursor| cursor.set(index, Some(1)));
        let scope = [&outer.scope[..], &[index]].concat();
        let mut beam = vec![Partial {
            nodes: Vec::new(),
            cursors,
            scope,
            next: index + 1,
            cost,
            outer_cost: cost,
        }];
        let holds_cases = depth == 0 && outer.nodes.len() <= 1;
        let (most, depth) = if holds_cases { (self.case_nodes, 1) } else { (self.round_nodes, 2) };
        let mut bodies = Vec::new();
        for _ in 0..most {
            beam = self.extend(&beam, depth);
            bodies.extend(beam.iter().map(|partial| partial.nodes.clone()));
        }
        bodies
    }

    /// The next lines as a choice, if they differ in width and their first token tells it.
    fn choice(&mut self, partial: &Partial<'a>, heights: &[usize]) -> Option<Node> {
        let spans = || partial.cursors.iter().zip(heights);
        spans().find(|(cursor, height)| cursor.sheet.run(cursor.line) < **height)?;
        let mut widths = BTreeMap::new();
        for (cursor, height) in spans() {
            for line in cursor.line..cursor.line + height {
                self.walk.spend(1)?;
                let mut tokens = cursor.sheet.line(line)?;
                let key = cursor.sheet.token(tokens.next()?);
                let is_key = key.len() <= 2 || !key.contains(|c: char| c.is_ascii_digit());
                let fits = *widths.entry(key).or_insert(tokens.len()) == tokens.len();
                (is_key && fits && tokens.len() < MOST_SCALARS && widths.len() <= MOST_KEYS)
                    .then_some(())?;
            }
        }
        let mut next = partial.next + 1;
        let line = |(key, width): (&str, usize)| {
            next += width;
            (key.to_owned(), next - width..next)
        };
        Some(Node::Choice(widths.into_iter().map(line).collect()))
    }
}

/// The counts that statements make of the columns in `scope`.
fn counts(scope: &[Column]) -> Vec<Count> {
    let scope = &scope[scope.len().saturating_sub(MOST_IN_SCOPE)..];
    let mut counts = Vec::new();
    for &of in scope {
        let forms = [(1, 0), (1, -1), (1, 1), (2, 0), (2, -1), (2, 1), (3, 0)];
        counts.extend(forms.map(|(times, plus)| Count::Linear { of, times, plus }));
        counts.extend([Count::Product(of, of), Count::PowerOfTwo(of)]);
    }
    for pair in scope.windows(2) {
        counts.extend([Count::Product(pair[0], pair[1]), Count::Sum(pair[0], pair[1])]);
    }
    counts
}

/// The ways in which a repeat that starts here could end. Of two that cost the same, the first wins.
fn rounds(partial: &Partial, depth: usize) -> Vec<Rounds> {
    let mut counts = counts(&partial.scope);
    let Some(lead) = partial.cursors.last() else { return Vec::new() };
    // In `N M`, the rows of a grid are usually N, and the edges or queries M.
    if matches!(lead.width(), Some(2 | 3)) {
        counts.reverse();
    }
    let run = lead.sheet.run(lead.line);
    counts.extend((run > 2).then_some(Count::Fixed(run)));
    counts.sort_by_key(|&count| count_cost(count));
    let mut rounds: Vec<_> = counts.into_iter().map(Rounds::Counted).collect();
    if depth == 0 {
        rounds.extend(closing_line(&partial.cursors).map(Rounds::Until));
        rounds.push(Rounds::ToTheEnd);
    }
    rounds
}

/// The line with which every input ends, if it looks as if it were there for that.
fn closing_line(cursors: &[Cursor]) -> Option<Vec<String>> {
    let last = |cursor: &Cursor| -> Vec<String> {
        cursor.sheet.words(cursor.sheet.height().saturating_sub(1)).map(str::to_owned).collect()
    };
    let line = last(cursors.first()?);
    let is_usual = |word: &String| {
        ["0", "-1", "#", ".", "*", "end", "0.0"].contains(&word.to_lowercase().as_str())
    };
    let is_likely = cursors.len() > 3 || line.iter().all(is_usual);
    let is_shared = cursors.iter().all(|cursor| last(cursor) == line);
    (is_likely && is_shared && (1..=MOST_SCALARS).contains(&line.len())).then_some(line)
}

/// How many lines a repeat covers if each round is one line; `None` if there are not so many.
fn least_height(rounds: &Rounds, cursor: &Cursor) -> Option<usize> {
    match rounds {
        Rounds::Counted(count) => cursor.count(*count).filter(|&n| n <= cursor.lines_left()),
        Rounds::Until(_) => cursor.lines_left().checked_sub(1),
        Rounds::ToTheEnd => Some(cursor.lines_left()),
    }
}

/// How much it takes to describe a layout. What the input does not announce costs most.
fn cost<'a>(nodes: impl IntoIterator<Item = &'a Node>) -> usize {
    let nodes = layout::all(nodes);
    let mut used: Vec<_> =
        nodes.iter().filter_map(|node| node.count()).flat_map(Count::columns).collect();
    let uses = used.len();
    used.sort_unstable();
    used.dedup();
    nodes.into_iter().map(own_cost).sum::<usize>() + uses - used.len()
}

fn own_cost(node: &Node) -> usize {
    match node {
        // Every line has to bear out a first number, or pairs, so they are the better explanation.
        Node::Row { scalars, list: Some(List { closing: Some(_), width, .. }) } => {
            18 - scalars.len() - width
        }
        Node::Row { scalars, list } => {
            let list = list.map_or(0, |list| list.length.map_or(24, |count| 1 + count_cost(count)));
            2 + 2 * scalars.len() + list
        }
        Node::Choice(lines) => {
            6 + lines.iter().map(|(_, scalars)| 1 + scalars.len()).sum::<usize>()
        }
        Node::Repeat { rounds: Rounds::Until(_), .. } => 9,
        Node::Repeat { rounds: Rounds::ToTheEnd, .. } => 14,
        Node::Repeat { rounds: Rounds::Counted(count), index, body } => {
            // Three lines of three numbers are more often triples than a square or a triangle.
            let own = [count.columns(), vec![*index]].concat();
            let inner =
                layout::all(body).into_iter().filter_map(Node::count).flat_map(Count::columns);
            2 + count_cost(*count) + 5 * inner.filter(|column| own.contains(column)).count()
        }
    }
}

fn count_cost(count: Count) -> usize {
    match count {
        Count::Linear { times: 1, plus: 0, .. } => 0,
        Count::Linear { times: 1, plus: -1, .. } => 2,
        Count::Linear { times: 1, .. } | Count::Linear { times: 2, plus: 0, .. } => 4,
        Count::Product(..) | Count::Sum(..) => 5,
        Count::Linear { .. } | Count::PowerOfTwo(_) => 7,
        Count::Fixed(_) => 11,
    }
}

/// `layout` with its last lines as a choice, so that each command has ranges of its own. `None`
/// unless those lines start with one of a few commands.
pub fn with_commands(layout: &[Node], sheets: &[&Sheet]) -> Option<Vec<Node>> {
    let table = Table::read(layout, sheets.iter().copied())?;
    let mut layout = layout.to_vec();
    let mut last = layout.last_mut().filter(|last| matches!(last, Node::Repeat { .. }))?;
    let mut is_alone = false;
    while let Node::Repeat { body, .. } = last {
        is_alone = body.len() == 1;
        last = body.last_mut()?;
    }
    let Node::Row { scalars, list: None } = last else { return None };
    let (start, width) = (scalars.start, scalars.len().checked_sub(1).filter(|&width| width > 0)?);
    let keys: BTreeSet<_> = table.cells(start).iter().map(|cell| cell.text).collect();
    let are_repeated = table.cells(start).len() >= 8 * keys.len();
    (is_alone && are_repeated && (2..=MOST_COMMANDS).contains(&keys.len())).then_some(())?;
    let line = |(place, key): (usize, &str)| {
        (key.to_owned(), start + place * width..start + (place + 1) * width)
    };
    *last = Node::Choice(keys.into_iter().enumerate().map(line).collect());
    Some(layout)
}

//! Programmers 258711, doughnuts and bars: the added vertex, and how many graphs of each shape it points at.

use std::mem::replace;

use super::prelude::*;

fn solution(edges: &[[usize; 2]]) -> [usize; 4] {
    let degrees = degrees(edges);
    let hub = hub(&degrees).expect("an added vertex");
    let with_exits = |exits| {
        degrees.iter().filter(|degree| degree.inward > 0 && degree.outward == exits).count()
    };
    let (bars, eights) = (with_exits(0), with_exits(2));
    [hub, degrees[hub].outward - bars - eights, bars, eights]
}

#[derive(Clone, Default)]
struct Degree {
    inward: usize,
    outward: usize,
}

fn degrees(edges: &[[usize; 2]]) -> Vec<Degree> {
    let mut degrees =
        vec![Degree::default(); edges.iter().flatten().max().map_or(0, |last| last + 1)];
    for &[from, to] in edges {
        degrees[from].outward += 1;
        degrees[to].inward += 1;
    }
    degrees
}

fn hub(degrees: &[Degree]) -> Option<usize> {
    degrees.iter().position(|degree| degree.inward == 0 && degree.outward >= 2)
}

type Arguments = (Vec<[usize; 2]>,);

pub(super) const PROBLEM: Function<Arguments, [usize; 4]> = Function {
    facts: Facts {
        id: "programmers/258711",
        title: ("도넛과 막대 그래프", "doughnuts and bars"),
        parameters: &["edges"],
        bounds: "
            1 ≤ len(edges) ≤ 1,000,000
            1 ≤ edges ≤ 1,000,000
        ",
        has_efficiency_tests: false,
        idea: (
            "들어오는 간선이 없고 나가는 간선이 둘 이상인 정점이 생성한 정점입니다. 나머지 중 나가는 \
             간선이 없는 정점은 막대마다, 둘인 정점은 8자마다 하나씩 있고, 남는 그래프는 도넛입니다. \
             시간 O(V + E)입니다.",
            "The added vertex has no edge in and at least two out. Of the others, each bar has one with no \
             edge out and each eight has one with two, and the remaining graphs are doughnuts. It takes O(V + \
             E) time.",
        ),
        examples: &[
            ("solution([[1, 2], [2, 3], [3, 2], [1, 4], [4, 5]])", "[1, 1, 1, 0]"),
            ("solution([[3, 1], [3, 2], [1, 1], [2, 2]])", "[3, 2, 0, 0]"),
            (
                "solution([[5, 2], [1, 2], [2, 1], [1, 3], [3, 1], [5, 4], [4, 6], [5, 7], [7, 7]])",
                "[5, 1, 1, 1]",
            ),
        ],
        edges: &[
            // Bars of one vertex, and numbers that no vertex has.
            "solution([[2, 4], [2, 6]])",
            // The added vertex points at the ends of bars.
            "solution([[1, 2], [3, 4], [5, 2], [5, 4]])",
            // It points at the centre of an eight.
            "solution([[4, 1], [1, 2], [2, 1], [1, 3], [3, 1], [4, 5]])",
        ],
    },
    solve: |(edges,)| solution(edges),
    promise,
    generate,
    worst_cases: &[
        // A long bar, on which recursion overflows the stack.
        || {
            ((2..400_000)
                .map(|vertex| [vertex, vertex + 1])
                .chain([[1, 2], [1, 1_000_000]])
                .collect(),)
        },
        || generate(&mut largest(1)),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((edges,): &Arguments) -> Result<(), Message> {
    let degrees = degrees(edges);
    require(
        hub(&degrees).is_some_and(|hub| has_only_shapes(edges, &degrees, hub)),
        "한 정점이 둘 이상의 도넛, 막대, 8자 모양 그래프를 간선 하나씩으로 가리켜야 합니다",
        "one vertex must point at two or more doughnuts, bars and eights, with one edge for each",
    )
}

fn has_only_shapes(edges: &[[usize; 2]], degrees: &[Degree], hub: usize) -> bool {
    let (mut successors, mut from_hub) = (vec![Vec::new(); degrees.len()], vec![0; degrees.len()]);
    for &[from, to] in edges {
        if from == hub { from_hub[to] += 1 } else { successors[from].push(to) }
    }
    let exists =
        |&vertex: &usize| vertex != hub && degrees[vertex].inward + degrees[vertex].outward > 0;
    let mut starts = Vec::from_iter((0..degrees.len()).filter(exists));
    // A bar is walked from its first vertex and an eight from its centre.
    starts.sort_by_key(|&vertex| {
        degrees[vertex].inward > from_hub[vertex] && degrees[vertex].outward < 2
    });
    let mut seen = vec![false; degrees.len()];
    starts.into_iter().all(|start| {
        if replace(&mut seen[start], true) {
            return true;
        }
        let (mut links, mut loops) = (from_hub[start], Vec::new());
        for first in &successors[start] {
            let (mut next, mut length) = (Some(first), 1);
            while let Some(&vertex) = next.filter(|&&vertex| vertex != start) {
                if replace(&mut seen[vertex], true) || successors[vertex].len() > 1 {
                    return false;
                }
                (next, length, links) =
                    (successors[vertex].first(), length + 1, links + from_hub[vertex]);
            }
            loops.push(next.map(|_| length));
        }
        links == 1
            && (loops.len() < 2
                || matches!(loops[..], [Some(one @ 2..), Some(other)] if one == other))
    })
}

fn generate(dice: &mut Dice) -> Arguments {
    let (graphs, mut vertices, mut edges) = (dice.length(2..=1000), 1, Vec::new());
    for _ in 0..graphs {
        let (first, size) = (vertices, dice.length(1..=200).div_ceil(2));
        let path = match dice.below(3) {
            0 => Vec::from_iter(0..size),
            1 => (0..size).chain([0]).collect(),
            _ => (0..=size).chain([0]).chain(size + 1..=2 * size).chain([0]).collect(),
        };
        vertices += path.iter().max().map_or(0, |last| last + 1);
        edges.extend(path.windows(2).map(|step| [first + step[0], first + step[1]]));
        edges.push([0, first + dice.pick(&path)]);
    }
    let unused = *dice.pick(&[0, 0, 2]);
    let mut labels = Vec::from_iter(1..=vertices + unused);
    dice.shuffle(&mut labels);
    dice.shuffle(&mut edges);
    (edges.iter().map(|edge| edge.map(|vertex| labels[vertex])).collect(),)
}

/// Compares how many edges and vertices each graph has, from where the added vertex enters it.
#[cfg(test)]
fn oracle((edges,): &Arguments) -> Option<[usize; 4]> {
    let exits = |vertex| edges.iter().filter(move |edge| edge[0] == vertex).map(|edge| edge[1]);
    let is_hub =
        |&vertex: &usize| exits(vertex).count() > 1 && edges.iter().all(|edge| edge[1] != vertex);
    let mut answer = [edges.iter().map(|edge| edge[0]).find(is_hub)?, 0, 0, 0];
    for entry in exits(answer[0]) {
        let (mut reached, mut pending, mut walked) = (Vec::new(), vec![entry], 0);
        while let Some(vertex) = pending.pop() {
            if !reached.contains(&vertex) {
                reached.push(vertex);
                pending.extend(exits(vertex).inspect(|_| walked += 1));
            }
        }
        answer[[2, 1, 3][walked + 1 - reached.len()]] += 1;
    }
    Some(answer)
}

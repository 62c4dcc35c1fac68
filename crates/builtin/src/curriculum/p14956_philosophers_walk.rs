//! Baekjoon 14956, philosopher's walk: the mth cell of the Hilbert curve in an n × n square.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (side, steps): (u32, u32) = (scanner.read(), scanner.read());
    let (x, y) = locate(side, steps - 1);
    spaced([x + 1, y + 1])
}

/// The cell at place `index` of the curve. Places and coordinates are counted from 0.
fn locate(side: u32, index: u32) -> (u32, u32) {
    if side == 1 {
        return (0, 0);
    }
    let half = side / 2;
    let (x, y) = locate(half, index % (half * half));
    // The curve visits the quarters clockwise from the lower left. The lower two are mirrored in a
    // diagonal, so that their ends meet their neighbours'.
    match index / (half * half) {
        0 => (y, x),
        1 => (x, y + half),
        2 => (x + half, y + half),
        _ => (side - 1 - y, half - 1 - x),
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "14956",
    title: ("Philosopher’s Walk", "philosopher's walk"),
    seconds: 0.5,
    megabytes: 512,
    idea: (
        "힐베르트 곡선은 절반 크기의 곡선 네 개로 이루어집니다. 걸음 수로 어느 조각인지 알아내고, \
         그 안에서의 위치를 재귀로 구한 뒤 조각이 놓인 대로 뒤집거나 옮깁니다. 시간 O(log n)입니다.",
        "A Hilbert curve is four curves of half the size. The number of steps tells the quarter. \
         Find the cell within it by recursion, and mirror or shift that as the quarter lies. It \
         takes O(log n) time.",
    ),
    format: "
        n m

        n in {2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768}
        1 ≤ m ≤ n*n
    ",
    solve,
    examples: &[("4 2\n", "2 1\n"), ("8 64\n", "8 1\n")],
    // Every cell of the smallest squares, and both sides of each join between quarters.
    built_edges: || {
        let small = [2, 4].into_iter().flat_map(|side| (1..=side * side).map(move |m| [side, m]));
        let joins = [8, 32_768].into_iter().flat_map(|side| {
            let quarter = side * side / 4;
            (0..4).flat_map(move |before| [1, quarter].map(|m| [side, before * quarter + m]))
        });
        small.chain(joins).map(spaced).collect()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Spells the curve out as steps and turns, with a Lindenmayer system, and walks it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (side, steps): (u32, usize) = (scanner.read(), scanner.read());
    let mut path = (side <= 32).then(|| "A".to_owned())?;
    for _ in 0..side.ilog2() {
        path = path.replace('A', "<bF>aFa>Fb<").replace('B', ">aF<bFb<Fa>").to_uppercase();
    }
    let (mut cell, mut heading) = ([1, 1], [1, 0]);
    for turns in path.split('F').take(steps - 1) {
        for turn in turns.chars() {
            heading = match turn {
                '<' => [-heading[1], heading[0]],
                '>' => [heading[1], -heading[0]],
                _ => heading,
            };
        }
        cell = [cell[0] + heading[0], cell[1] + heading[1]];
    }
    Some(spaced(cell))
}

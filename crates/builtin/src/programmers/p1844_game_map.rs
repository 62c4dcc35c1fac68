//! Programmers 1844, game map: the fewest cells on a way from one corner of a maze to the other.

use std::collections::VecDeque;

use super::prelude::*;

fn solution(maps: &[Vec<i64>]) -> i64 {
    let (height, width) = (maps.len(), maps[0].len());
    let (mut open, mut queue) = (maps.to_vec(), VecDeque::from([((0, 0), 1)]));
    open[0][0] = 0;
    while let Some((cell, cells)) = queue.pop_front() {
        if cell == (height - 1, width - 1) {
            return cells;
        }
        for (row, column) in neighbours(cell, (height, width)) {
            if open[row][column] == 1 {
                open[row][column] = 0;
                queue.push_back(((row, column), cells + 1));
            }
        }
    }
    -1
}

type Arguments = (Vec<Vec<i64>>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/1844",
        title: ("게임 맵 최단거리", "game map"),
        parameters: &["maps"],
        bounds: "
            1 ≤ len(maps) ≤ 100
            1 ≤ len(maps[i]) ≤ 100
            len(maps[i]) == len(maps[0])
            maps in {0, 1}
        ",
        has_efficiency_tests: true,
        idea: (
            "출발 칸에서 너비 우선 탐색을 합니다. 칸을 큐에 넣을 때 방문 표시를 해야 같은 칸이 여러 번 \
             들어가지 않습니다. 시간 O(NM)입니다.",
            "Search breadth first from the start. Mark a cell when it joins the queue, so that none joins \
             twice. It takes O(NM) time.",
        ),
        examples: &[
            ("solution([[1, 1, 0], [0, 1, 0], [0, 1, 1]])", "5"),
            ("solution([[1, 0], [0, 1]])", "-1"),
            ("solution([[1, 0], [1, 1]])", "3"),
        ],
        edges: &[
            // A single row, and a single column.
            "solution([[1, 1]])",
            "solution([[1], [0], [1]])",
            // The way goes up.
            "solution([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 1, 1, 0, 1]])",
            // The way goes left.
            "solution([[1, 1], [0, 1], [1, 1], [1, 0], [1, 1]])",
        ],
    },
    solve: |(maps,)| solution(maps),
    promise,
    generate,
    worst_cases: &[|| (vec![vec![1; 100]; 100],), winding],
    #[cfg(test)]
    oracle,
};

fn promise((maps,): &Arguments) -> Result<(), Message> {
    let cells = maps.concat();
    require(
        cells.len() > 1,
        "맵은 두 칸 이상이어야 합니다",
        "the map must have at least two cells",
    )?;
    require(
        matches!(cells[..], [1, .., 1]),
        "출발 칸과 도착 칸은 벽이 아니어야 합니다",
        "the start and the goal must not be walls",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let height = dice.length(1..=100);
    let width = dice.length(if height == 1 { 2 } else { 1 }..=100);
    let openness = *dice.pick(&[7, 8, 9]);
    let mut maps =
        dice.many(height, |dice| dice.many(width, |dice| i64::from(dice.chance(openness, 10))));
    (maps[0][0], maps[height - 1][width - 1]) = (1, 1);
    (maps,)
}

/// Every other row is a wall with a gap at alternate ends.
fn winding() -> Arguments {
    let is_open = |row, column| row % 2 == 0 || column == if row % 4 == 1 { 99 } else { 0 };
    ((0..97).map(|row| (0..100).map(|column| i64::from(is_open(row, column))).collect()).collect(),)
}

/// Grows the reached region by one step at a time.
#[cfg(test)]
fn oracle((maps,): &Arguments) -> Option<i64> {
    let is_open = |&(row, column): &(usize, usize)| {
        maps.get(row).and_then(|line| line.get(column)) == Some(&1)
    };
    let mut reached = std::collections::BTreeSet::from([(0, 0)]);
    for cells in 1.. {
        if reached.contains(&(maps.len() - 1, maps[0].len() - 1)) {
            return Some(cells);
        }
        let before = reached.clone();
        reached
            .extend(before.iter().flat_map(|&cell| neighbours(cell, (100, 100))).filter(is_open));
        if reached == before {
            break;
        }
    }
    Some(-1)
}

//! Programmers 67259, race track: the cheapest road across a grid, when corners cost extra.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::prelude::*;

/// `None` if no road reaches the goal.
fn solution(board: &[Vec<i64>]) -> Option<i64> {
    let side = board.len();
    let mut is_settled = vec![vec![[false; 2]; side]; side];
    let mut queue = BinaryHeap::from([(Reverse(0), (0, 0), 0), (Reverse(0), (0, 0), 1)]);
    while let Some((Reverse(cost), (row, column), axis)) = queue.pop() {
        if (row, column) == (side - 1, side - 1) {
            return Some(cost);
        }
        if std::mem::replace(&mut is_settled[row][column][axis], true) {
            continue;
        }
        for next in
            neighbours((row, column), (side, side)).filter(|next| board[next.0][next.1] == 0)
        {
            let next_axis = usize::from(next.0 == row);
            queue.push((
                Reverse(cost + if next_axis == axis { 100 } else { 600 }),
                next,
                next_axis,
            ));
        }
    }
    None
}

type Arguments = (Vec<Vec<i64>>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/67259",
        title: ("경주로 건설", "race track"),
        parameters: &["board"],
        bounds: "
            3 ≤ len(board) ≤ 25
            len(board[i]) == len(board)
            board in {0, 1}
        ",
        has_efficiency_tests: false,
        idea: (
            "같은 칸이라도 가로로 들어왔는지 세로로 들어왔는지에 따라 다음 비용이 다르므로, 칸과 \
             방향을 묶어 상태로 삼습니다. 직진은 100, 꺾으면 600으로 두고 다익스트라 알고리즘을 \
             씁니다. 시간 O(N² log N)입니다.",
            "The next cost depends on whether a cell was entered along a row or a column, so a \
             state is a cell with that direction. Run Dijkstra's algorithm with 100 for going \
             straight and 600 for turning. It takes O(N² log N) time.",
        ),
        examples: &[
            ("solution([[0, 0, 1], [1, 0, 1], [1, 0, 0]])", "1400"),
            ("solution([[0, 1, 0], [0, 1, 0], [0, 0, 0]])", "900"),
            ("solution([[0, 0, 1, 1], [1, 0, 0, 1], [1, 1, 0, 0], [1, 1, 1, 0]])", "3100"),
        ],
        edges: &[
            // The dearer way into a cell faces the right way, on either side of the diagonal.
            "solution([[0, 0, 0, 1, 1], [0, 1, 0, 0, 1], [0, 1, 1, 0, 1], [0, 1, 0, 0, 0], [0, 0, 0, 1, 0]])",
            "solution([[0, 0, 0, 0, 0], [0, 1, 1, 1, 0], [0, 0, 1, 0, 0], [1, 0, 0, 0, 1], [1, 1, 1, 0, 0]])",
            // The road has to go back up.
            "solution([[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]])",
        ],
    },
    solve: |(board,)| solution(board).expect("a road to the goal"),
    promise,
    generate,
    worst_cases: &[|| (vec![vec![0; 25]; 25],), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((board,): &Arguments) -> Result<(), Message> {
    require(
        board[0][0] == 0 && solution(board).is_some(),
        "출발점과 도착점은 비어 있고 서로 이어져야 합니다",
        "the start and the goal must be empty and connected",
    )
}

/// Puts up walls one by one, and takes down each that cuts off the goal.
fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(3..=25);
    let mut board = vec![vec![0; side]; side];
    for _ in 0..side * side * (2 + dice.below(4)) / 10 {
        let cell = 1 + dice.below(side * side - 2);
        board[cell / side][cell % side] = 1;
        if solution(&board).is_none() {
            board[cell / side][cell % side] = 0;
        }
    }
    (board,)
}

/// Tries every road that does not cross itself.
#[cfg(test)]
fn oracle((board,): &Arguments) -> Option<i64> {
    let side = board.len();
    let (mut roads, mut costs) = ((side <= 5).then(|| vec![vec![(0, 0)]])?, Vec::new());
    while let Some(road) = roads.pop() {
        let end = road[road.len() - 1];
        if end == (side - 1, side - 1) {
            let corners =
                road.windows(3).filter(|part| part[0].0 != part[2].0 && part[0].1 != part[2].1);
            costs.push(100 * (road.len() - 1) + 500 * corners.count());
        }
        let free = neighbours(end, (side, side))
            .filter(|next| board[next.0][next.1] == 0 && !road.contains(next));
        roads.extend(free.map(|next| [&road[..], &[next]].concat()));
    }
    Some(costs.into_iter().min()? as i64)
}

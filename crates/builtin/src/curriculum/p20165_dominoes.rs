//! Baekjoon 20165, Hoseok the patient domino master: how many dominoes fall, and which are left standing.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (height, width, rounds): (usize, usize, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let lengths: Vec<Vec<u32>> = scanner.table(height, width);
    let mut states = vec![vec!['S'; width]; height];
    let mut score = 0;
    for _ in 0..rounds {
        let (mut row, mut column) = read_cell(&mut scanner);
        let (down, right) = match scanner.word() {
            "E" => (0, 1),
            "W" => (0, -1),
            "S" => (1, 0),
            _ => (-1, 0),
        };
        // How many cells the push still covers, this one included.
        let mut reach = 1;
        while reach > 0 && row < height && column < width {
            if states[row][column] == 'S' {
                states[row][column] = 'F';
                score += 1;
                reach = lengths[row][column].max(reach);
            }
            reach -= 1;
            // A step off the top or the left wraps round to a number beyond the board.
            row = row.wrapping_add_signed(down);
            column = column.wrapping_add_signed(right);
        }
        let (row, column) = read_cell(&mut scanner);
        states[row][column] = 'S';
    }
    let mut output = format!("{score}\n");
    for row in states {
        output += &spaced(row);
    }
    output
}

fn read_cell(scanner: &mut Scanner) -> (usize, usize) {
    (scanner.read::<usize>() - 1, scanner.read::<usize>() - 1)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20165",
    title: ("인내의 도미노 장인 호석", "Hoseok the patient domino master"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "미는 방향으로 한 칸씩 가면서 앞으로 몇 칸까지 더 넘어지는지를 기억합니다. 서 있는 \
         도미노만 이 거리를 늘릴 수 있고, 이미 넘어진 칸은 그냥 지나갑니다. 라운드마다 시간 \
         O(N + M)입니다.",
        "Walk in the direction of the push, and keep how many more cells it covers. Only a standing \
         domino can extend that reach, and a fallen one is simply passed over. Each round takes \
         O(N + M) time.",
    ),
    format: r#"
        N M R
        H[N][M]
        repeat R:
            X Y D
            x y

        1 ≤ N, M ≤ 100
        1 ≤ R ≤ 10,000
        1 ≤ H ≤ 5
        1 ≤ X, x ≤ N
        1 ≤ Y, y ≤ M
        D in {"E", "W", "S", "N"}
    "#,
    solve,
    examples: &[("2 4 2\n2 2 1 3\n1 1 1 2\n1 1 E\n1 2\n2 4 N\n2 1\n", "5\nF S F F\nS S S F\n")],
    edges: &[
        // One domino falls twice; a push on a fallen domino does nothing.
        "1 1 2\n5\n1 1 N\n1 1\n1 1 W\n1 1\n",
        "1 3 2\n1 2 1\n1 2 W\n1 1\n1 2 E\n1 1\n",
        // A push passes over a fallen domino, whose length does not count.
        "1 5 2\n3 5 1 1 1\n1 2 N\n1 5\n1 1 E\n1 5\n",
        // A short domino does not cut a long one's reach.
        "5 1 1\n1\n1\n1\n1\n4\n5 1 N\n1 1\n",
    ],
    // Whole rows of the longest dominoes fall, and their first is stood up again.
    worst_cases: &[|| {
        let rounds = (0..10_000).map(|round| format!("{row} 1 E\n{row} 1", row = round % 100 + 1));
        format!("100 100 10000\n{}{}", spaced([5; 100]).repeat(100), one_per_line(rounds))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lets each falling domino hit every cell that it covers.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (height, width, rounds): (i32, i32, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let cells = (1..=height).flat_map(|x| (1..=width).map(move |y| (x, y)));
    let all =
        std::collections::BTreeMap::from_iter(cells.map(|cell| (cell, scanner.read::<i32>())));
    let (mut standing, mut score) = (all.clone(), 0);
    for _ in 0..rounds {
        let mut hit = vec![(scanner.read(), scanner.read())];
        let direction = scanner.word();
        let sign = |plus, minus| i32::from(direction == plus) - i32::from(direction == minus);
        while let Some((x, y)) = hit.pop() {
            if let Some(length) = standing.remove(&(x, y)) {
                score += 1;
                hit.extend((1..length).map(|k| (x + k * sign("S", "N"), y + k * sign("E", "W"))));
            }
        }
        let raised = (scanner.read(), scanner.read());
        standing.insert(raised, all[&raised]);
    }
    let row =
        |x| spaced((1..=width).map(|y| if standing.contains_key(&(x, y)) { 'S' } else { 'F' }));
    Some(format!("{score}\n{}", String::from_iter((1..=height).map(row))))
}

//! Baekjoon 1913, snail: a table that spirals out from 1 at its centre, and where one number is.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (side, wanted): (usize, usize) = (scanner.read(), scanner.read());
    let mut table = vec![vec![0; side]; side];
    let mut place = [0, 0];
    // Wind inwards from the top left corner, where the largest number is.
    let (mut row, mut column, mut step) = (0, 0, (1, 0));
    for value in (1..=side * side).rev() {
        table[row][column] = value;
        if value == wanted {
            place = [row + 1, column + 1];
        }
        let ahead = |(down, right): (isize, isize)| {
            (row.wrapping_add_signed(down), column.wrapping_add_signed(right))
        };
        let next = ahead(step);
        if next.0 >= side || next.1 >= side || table[next.0][next.1] != 0 {
            step = (-step.1, step.0);
        }
        (row, column) = ahead(step);
    }
    table.iter().map(spaced).collect::<String>() + &spaced(place)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1913",
    title: ("달팽이", "snail"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "왼쪽 위의 N²에서 시작해 수를 하나씩 줄이며 안쪽으로 채웁니다. 아래로 출발해서 표의 \
         끝이나 이미 채운 칸을 만날 때마다 반시계 방향으로 돕니다. 시간 O(N²)입니다.",
        "Start with N² at the top left, and count down on the way in. Set off downwards, and \
         turn anticlockwise at the table's edge or a filled cell. It takes O(N²) time.",
    ),
    format: "
        N
        K

        3 ≤ N ≤ 999
        N % 2 == 1
        1 ≤ K ≤ N*N
    ",
    solve,
    examples: &[("3\n4\n", "9 2 3\n8 1 4\n7 6 5\n2 3\n")],
    // The output grows with N², so N follows the size.
    generate: Some(|random, size| {
        let side = 2 * count(random, size, 1..=499) + 1;
        one_per_line([side, 1 + random.below(side * side)])
    }),
    // Every place in a small table, since the first, the last and the corners are easily missed.
    built_edges: || (1..=25).map(|wanted| one_per_line([5, wanted])).collect(),
    edges: &["3\n1\n", "3\n9\n"],
    worst_cases: &[|| one_per_line([999, 1])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Computes each number from its ring, and from how far round the ring it is.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (side, wanted): (i32, i32) = (scanner.read(), scanner.read());
    let value = |row: i32, column: i32| {
        let (y, x) = (row - side / 2, column - side / 2);
        let ring = y.abs().max(x.abs());
        let from_corner = y + x + 2 * ring;
        (2 * ring + 1).pow(2) - if y >= x { from_corner } else { 8 * ring - from_corner }
    };
    let at = (0..side * side).find(|at| value(at / side, at % side) == wanted)?;
    let rows = (0..side).map(|row| spaced((0..side).map(|column| value(row, column))));
    Some(String::from_iter(rows) + &spaced([at / side + 1, at % side + 1]))
}

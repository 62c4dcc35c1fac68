//! Baekjoon 17822, rotating discs: the sum left after turning discs and erasing equal neighbours.

use std::cmp::Ordering;

use super::prelude::*;

const ERASED: usize = 0;
const CLOCKWISE: u8 = 0;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (height, width, turns): (_, _, usize) = (scanner.read(), scanner.read(), scanner.read());
    let mut discs: Vec<Vec<usize>> = scanner.table(height, width);
    for _ in 0..turns {
        let (every, direction, places): (usize, u8, _) =
            (scanner.read(), scanner.read(), scanner.read());
        for disc in discs.iter_mut().skip(every - 1).step_by(every) {
            disc.rotate_right(if direction == CLOCKWISE { places } else { width - places });
        }
        if !erase_equal_neighbours(&mut discs) {
            move_towards_the_mean(&mut discs);
        }
    }
    format!("{}\n", discs.iter().flatten().sum::<usize>())
}

/// Returns whether anything was erased.
fn erase_equal_neighbours(discs: &mut [Vec<usize>]) -> bool {
    // Numbers are compared in a copy, so that erasing one pair does not hide the next.
    let before = discs.to_vec();
    for (row, disc) in before.iter().enumerate() {
        for (column, &value) in disc.iter().enumerate() {
            for &(next_row, next_column) in &[(row, (column + 1) % disc.len()), (row + 1, column)] {
                if next_row < before.len() && before[next_row][next_column] == value {
                    discs[row][column] = ERASED;
                    discs[next_row][next_column] = ERASED;
                }
            }
        }
    }
    *discs != before[..]
}

fn move_towards_the_mean(discs: &mut [Vec<usize>]) {
    let numbers: Vec<&mut usize> =
        discs.iter_mut().flatten().filter(|value| **value != ERASED).collect();
    let (sum, count): (usize, _) = (numbers.iter().map(|value| **value).sum(), numbers.len());
    for value in numbers {
        // Multiplying by the count compares with the mean exactly.
        match (*value * count).cmp(&sum) {
            Ordering::Less => *value += 1,
            Ordering::Equal => {}
            Ordering::Greater => *value -= 1,
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "17822",
    title: ("원판 돌리기", "rotating discs"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "원판 하나를 양 끝이 이어진 배열로 보고 그대로 시뮬레이션합니다. 지울 수는 모두 찾은 뒤 \
         한꺼번에 지우고, 평균은 남은 수만으로 소수점을 버리지 않고 비교합니다. 시간 O(TNM)입니다.",
        "Simulate each disc as an array whose ends are joined. Find all equal neighbours before \
         erasing any, and take the mean of the remaining numbers only, without rounding it. It \
         takes O(TNM) time.",
    ),
    format: "
        N M T
        A[N][M]
        repeat T: x d k

        2 ≤ N, M ≤ 50
        1 ≤ T ≤ 50
        1 ≤ A ≤ 1,000
        2 ≤ x ≤ N
        d in {0, 1}
        1 ≤ k < M
    ",
    solve,
    examples: &[("2 3 2\n4 7 9\n7 1 2\n2 0 1\n2 1 1\n", "17\n")],
    // Nothing is left for a mean; a disc's ends are neighbours, but the first and last discs are
    // not; a number equals the mean; a number equals the mean rounded down.
    edges: &[
        "2 2 2\n1 1\n1 1\n2 0 1\n2 0 1\n",
        "2 3 1\n5 1 5\n2 3 4\n2 1 1\n",
        "3 2 1\n1 2\n3 4\n1 5\n2 0 1\n",
        "2 2 1\n1 2\n4 9\n2 0 1\n",
        "2 2 1\n1 2\n3 7\n2 0 1\n",
    ],
    // All numbers are equal, for the deepest recursion.
    worst_cases: &[|| {
        format!("50 50 50\n{}{}", spaced([1000; 50]).repeat(50), "2 0 49\n".repeat(50))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps a list of the numbers that are left, each with its disc and its angle.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (height, width, turns): (i32, i32, usize) =
        (scanner.read(), scanner.read(), scanner.read());
    let cells = 0..Some(height * width).filter(|&cells| cells <= 50)?;
    let mut left = Vec::from_iter(cells.map(|at| [at / width + 1, at % width, scanner.read()]));
    let sum = |left: &[[i32; 3]]| left.iter().map(|[.., value]| value).sum::<i32>();
    for turn in scanner.table::<i32>(turns, 3) {
        for [_, angle, _] in left.iter_mut().filter(|[disc, ..]| disc % turn[0] == 0) {
            *angle = (*angle + turn[2] * (1 - 2 * turn[1])).rem_euclid(width);
        }
        let before = left.clone();
        let distance = |one: &[i32; 3], other: &[i32; 3]| {
            let apart = (one[1] - other[1]).abs();
            (one[0] - other[0]).abs() + apart.min(width - apart)
        };
        left.retain(|one| {
            !before.iter().any(|other| one[2] == other[2] && distance(one, other) == 1)
        });
        if left == before {
            let mean = f64::from(sum(&left)) / left.len() as f64;
            for [.., value] in &mut left {
                *value += i32::from(f64::from(*value) < mean) - i32::from(f64::from(*value) > mean);
            }
        }
    }
    Some(format!("{}\n", sum(&left)))
}

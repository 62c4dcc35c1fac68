//! Programmers 42898, way to school: how many shortest paths across a grid avoid the puddles.

use super::prelude::*;

const MODULUS: i64 = 1_000_000_007;

fn solution(m: usize, n: usize, puddles: &[[usize; 2]]) -> i64 {
    let mut paths = vec![0; m + 1];
    paths[1] = 1;
    for y in 1..=n {
        for x in 1..=m {
            paths[x] =
                if puddles.contains(&[x, y]) { 0 } else { (paths[x] + paths[x - 1]) % MODULUS };
        }
    }
    paths[m]
}

type Arguments = (usize, usize, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/42898",
        title: ("등굣길", "way to school"),
        parameters: &["m", "n", "puddles"],
        bounds: "
            1 ≤ m ≤ 100
            1 ≤ n ≤ 100
            0 ≤ len(puddles) ≤ 10
            1 ≤ puddles[i][0] ≤ m
            1 ≤ puddles[i][1] ≤ n
            distinct(puddles)
        ",
        has_efficiency_tests: true,
        idea: (
            "한 칸까지 가는 경로의 수는 위 칸과 왼쪽 칸의 경로 수의 합이고, 물에 잠긴 칸은 0입니다. 좌표는 \
             열, 행 순서이며 더할 때마다 나머지를 구합니다. 시간 O(MN)입니다.",
            "The paths to a cell are those to the cell above and those to the cell on its left, and a puddle \
             has none. Coordinates give the column first, and every sum is reduced at once. It takes O(MN) \
             time.",
        ),
        examples: &[
            ("solution(4, 4, [[2, 2]])", "8"),
            ("solution(3, 3, [[2, 2]])", "2"),
            ("solution(5, 3, [[2, 2]])", "7"),
        ],
        edges: &[
            // No puddles.
            "solution(2, 1, [])",
            // The column comes first.
            "solution(3, 2, [[2, 1]])",
            // A puddle on the border cuts off the cells behind it.
            "solution(3, 3, [[1, 2]])",
            // The school cannot be reached.
            "solution(2, 2, [[1, 2], [2, 1]])",
            // The count passes the modulus.
            "solution(18, 18, [])",
        ],
    },
    solve: |(m, n, puddles)| solution(*m, *n, puddles),
    promise,
    generate,
    worst_cases: &[|| (100, 100, vec![[2, 3]]), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((m, n, puddles): &Arguments) -> Result<(), Message> {
    require(m * n > 1, "m과 n이 모두 1이면 안 됩니다", "m and n must not both be 1")?;
    require(
        !puddles.contains(&[1, 1]) && !puddles.contains(&[*m, *n]),
        "집과 학교는 물에 잠기면 안 됩니다",
        "the home and the school must not be flooded",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let m = dice.length(1..=100);
    let n = dice.length(if m == 1 { 2 } else { 1 }..=100);
    let mut puddles: Vec<_> = (1..m * n - 1).map(|cell| [cell % m + 1, cell / m + 1]).collect();
    dice.shuffle(&mut puddles);
    puddles.truncate(dice.length(0..=10.min(m * n / 3)));
    (m, n, puddles)
}

/// Walks every path.
#[cfg(test)]
fn oracle((m, n, puddles): &Arguments) -> Option<i64> {
    (m + n <= 18).then(|| {
        let mut ends = vec![[1, 1]];
        for _ in 2..m + n {
            ends = ends.into_iter().flat_map(|[x, y]| [[x + 1, y], [x, y + 1]]).collect();
            ends.retain(|end| end[0] <= *m && end[1] <= *n && !puddles.contains(end));
        }
        ends.len() as i64
    })
}

//! Baekjoon 2448, stars 11: draw a Sierpinski triangle of N rows.

use super::prelude::*;

fn solve(input: &str) -> String {
    let height: usize = Scanner::new(input).read();
    let mut rows = vec!["  *  ".to_owned(), " * * ".to_owned(), "*****".to_owned()];
    while rows.len() < height {
        // One copy of the triangle stands on two others.
        let margin = " ".repeat(rows.len());
        let top = rows.iter().map(|row| format!("{margin}{row}{margin}"));
        let bottom = rows.iter().map(|row| format!("{row} {row}"));
        rows = top.chain(bottom).collect();
    }
    one_per_line(rows)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2448",
    title: ("별 찍기 - 11", "stars 11"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "높이가 2h인 삼각형은 높이가 h인 삼각형을 위에 하나, 아래에 둘 놓은 모양입니다. 높이 \
         3에서 시작해 N이 될 때까지 두 배씩 키웁니다. 시간은 출력의 크기인 O(N²)입니다.",
        "A triangle of height 2h is one of height h that stands on two more. Start at height 3 \
         and double it up to N. The time is that of the output, O(N²).",
    ),
    // The largest outputs have megabytes, so they come once each, as worst cases.
    format: "
        N

        N in {3, 6, 12, 24, 48, 96, 192, 384, 768, 1536, 3072}
        generate N ≤ 96
    ",
    solve,
    examples: &[(
        "6\n",
        "     *     \n    * *    \n   *****   \n  *     *  \n * *   * * \n***** *****\n",
    )],
    edges: &["3\n", "12\n", "24\n", "48\n", "96\n", "192\n", "384\n"],
    worst_cases: &[|| "768\n".to_owned(), || "1536\n".to_owned(), || "3072\n".to_owned()],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Puts a small triangle at each odd number of Pascal's triangle, which Lucas's theorem finds.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let height: usize = input.trim().parse().ok()?;
    let mut canvas = vec![vec![b' '; 2 * height - 1]; height];
    for n in 0..height / 3 {
        for k in (0..=n).filter(|&k| k & n == k) {
            let left = height - 3 - 3 * n + 6 * k;
            for (row, column) in [(0, 2), (1, 1), (1, 3), (2, 0), (2, 1), (2, 2), (2, 3), (2, 4)] {
                canvas[3 * n + row][left + column] = b'*';
            }
        }
    }
    Some(one_per_line(canvas.iter().map(|row| String::from_utf8_lossy(row))))
}

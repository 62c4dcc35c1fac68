//! Baekjoon 11727, 2×n tiling 2: in how many ways can dominoes and 2×2 squares cover two rows?

use super::prelude::*;

const MODULUS: u32 = 10_007;

fn solve(input: &str) -> String {
    let width: usize = Scanner::new(input).read();
    // The ways to cover each width. An empty board has one.
    let mut ways = vec![1; width + 1];
    for columns in 2..=width {
        ways[columns] = (ways[columns - 1] + 2 * ways[columns - 2]) % MODULUS;
    }
    format!("{}\n", ways[width])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11727",
    title: ("2×n 타일링 2", "2×n tiling 2"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "오른쪽 끝은 세로 타일 하나, 가로 타일 두 개, 정사각형 타일 하나 중 하나입니다. 첫째는 \
         한 칸, 나머지 둘은 두 칸을 차지하므로 f(n) = f(n − 1) + 2f(n − 2)입니다. 시간 \
         O(n)입니다.",
        "The right end is one upright tile, two flat ones, or a square. The first takes one \
         column and the others take two, so f(n) = f(n − 1) + 2f(n − 2). It takes O(n) time.",
    ),
    format: "
        n

        1 ≤ n ≤ 1,000
    ",
    solve,
    examples: &[("3\n", "5\n")],
    // The remainder first matters at 14; the count passes 32 bits at 32, and 64 bits at 64.
    built_edges: || (1..=16).chain([32, 64, 999, 1000]).map(|width| spaced([width])).collect(),
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Covers the first bare cell in every way. Cells are bits, numbered column by column.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn coverings(bare: u64) -> u32 {
        if bare == 0 {
            return 1;
        }
        let cell = bare.trailing_zeros();
        let shapes: &[u64] = if cell.is_multiple_of(2) { &[0b101, 0b11, 0b1111] } else { &[0b101] };
        let tiles = shapes.iter().map(|shape| shape << cell).filter(|tile| tile & !bare == 0);
        tiles.map(|tile| coverings(bare ^ tile)).sum()
    }
    let width = Some(Scanner::new(input).read::<u32>()).filter(|&width| width <= 16)?;
    Some(format!("{}\n", coverings((1 << (2 * width)) - 1) % 10_007))
}

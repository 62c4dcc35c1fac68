//! Baekjoon 11726, 2×n tiling: in how many ways can dominoes cover a board of two rows?

use super::prelude::*;

const MODULUS: u32 = 10_007;

fn solve(input: &str) -> String {
    let width: usize = Scanner::new(input).read();
    // The ways to cover each width. An empty board has one.
    let mut ways = vec![1; width + 1];
    for columns in 2..=width {
        ways[columns] = (ways[columns - 1] + ways[columns - 2]) % MODULUS;
    }
    format!("{}\n", ways[width])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11726",
    title: ("2×n 타일링", "2×n tiling"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "오른쪽 끝은 세로 타일 하나이거나 가로 타일 두 개입니다. 그래서 너비 n의 경우의 수는 \
         너비 n − 1과 n − 2의 경우의 수를 더한 값이고, 더할 때마다 나머지를 구하면 넘치지 \
         않습니다. 시간 O(n)입니다.",
        "The right end is one upright tile or two flat ones, so the count for width n is the sum \
         of those for n − 1 and n − 2. Taking the remainder at each step avoids overflow. It \
         takes O(n) time.",
    ),
    format: "
        n

        1 ≤ n ≤ 1,000
    ",
    solve,
    examples: &[("4\n", "5\n")],
    // The remainder first matters at 20; the count passes 32 bits at 46, and 64 bits at 92.
    built_edges: || (1..=21).chain([46, 92, 999, 1000]).map(|width| spaced([width])).collect(),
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
        let shapes: &[u64] = if cell.is_multiple_of(2) { &[0b101, 0b11] } else { &[0b101] };
        let tiles = shapes.iter().map(|shape| shape << cell).filter(|tile| tile & !bare == 0);
        tiles.map(|tile| coverings(bare ^ tile)).sum()
    }
    let width = Some(Scanner::new(input).read::<u32>()).filter(|&width| width <= 21)?;
    Some(format!("{}\n", coverings((1 << (2 * width)) - 1) % 10_007))
}

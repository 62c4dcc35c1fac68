//! Baekjoon 16937, two stickers: the largest area of two stickers that fit on a sheet together.

use super::prelude::*;

/// A height and a width.
type Shape = (u32, u32);

fn solve(input: &str) -> String {
    let (sheet, stickers) = read(input);
    let turns = |(height, width): Shape| [(height, width), (width, height)];
    let mut largest = 0;
    for (index, &one) in stickers.iter().enumerate() {
        for &other in &stickers[..index] {
            if turns(one).iter().any(|&a| turns(other).iter().any(|&b| fit(sheet, a, b))) {
                largest = largest.max(one.0 * one.1 + other.0 * other.1);
            }
        }
    }
    format!("{largest}\n")
}

fn read(input: &str) -> (Shape, Vec<Shape>) {
    let mut scanner = Scanner::new(input);
    let sheet = (scanner.read(), scanner.read());
    let stickers: usize = scanner.read();
    (sheet, (0..stickers).map(|_| (scanner.read(), scanner.read())).collect())
}

fn fit((height, width): Shape, one: Shape, other: Shape) -> bool {
    let stacked = one.0 + other.0 <= height && one.1.max(other.1) <= width;
    let side_by_side = one.0.max(other.0) <= height && one.1 + other.1 <= width;
    stacked || side_by_side
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16937",
    title: ("두 스티커", "two stickers"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "겹치지 않는 두 직사각형은 위아래로 놓이거나 좌우로 놓입니다. 그래서 스티커 쌍마다 회전 \
         4가지와 배치 2가지만 확인하면 됩니다. 시간 O(N²)입니다.",
        "Two rectangles that do not overlap are either one above the other or side by side. So \
         for each pair, test the 4 ways to turn them and those 2 layouts. It takes O(N²) time.",
    ),
    format: "
        H W
        N
        repeat N: R C

        1 ≤ H, W, N ≤ 100
        1 ≤ R, C ≤ 100
    ",
    solve,
    examples: &[("3 5\n3\n3 2\n3 4\n2 3\n", "12\n")],
    steer: scale_to_the_sheet,
    // One sticker may not be used twice; an exact fit; one, or both, must be turned; the areas fit
    // but the shapes do not; the largest answer.
    edges: &[
        "2 2\n1\n1 1\n",
        "1 2\n2\n1 1\n1 1\n",
        "1 5\n2\n1 2\n3 1\n",
        "5 1\n2\n1 2\n1 3\n",
        "3 3\n2\n2 2\n2 2\n",
        "100 100\n2\n100 1\n99 100\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly shrinks the stickers to the sheet, since otherwise few pairs fit.
fn scale_to_the_sheet(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let ((height, width), stickers) = read(&input);
    let lines = stickers.iter().map(|_| {
        let mut sides = [height, width].map(|side| random.range(1..=side.into()));
        random.shuffle(&mut sides);
        spaced(sides)
    });
    format!("{height} {width}\n{}\n{}", stickers.len(), String::from_iter(lines))
}

/// Tries every place for each sticker, as a set of cells with a bit for each.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let ((height, width), stickers) = Some(read(input)).filter(|((h, w), _)| h * w <= 64)?;
    let mut placed = Vec::new();
    for (index, &(r, c)) in stickers.iter().enumerate() {
        for ((r, c), at) in (0..height * width).flat_map(|at| [((r, c), at), ((c, r), at)]) {
            if at / width + r <= height && at % width + c <= width {
                let cells = (0..r * c).map(|cell| 1_u64 << (at + cell / c * width + cell % c));
                placed.push((index, cells.sum::<u64>()));
            }
        }
    }
    let pairs = placed.iter().flat_map(|one| placed.iter().map(move |other| (one, other)));
    let apart = pairs.filter(|(one, other)| one.0 < other.0 && one.1 & other.1 == 0);
    let areas = apart.map(|(one, other)| (one.1 | other.1).count_ones());
    Some(format!("{}\n", areas.max().unwrap_or(0)))
}

//! Programmers 1829, colouring book: how many regions of one colour a picture has, and the largest.

use super::prelude::*;

fn solution(height: usize, width: usize, mut picture: Vec<Vec<i64>>) -> [usize; 2] {
    let (mut regions, mut largest_area) = (0, 0);
    for (row, column) in (0..height * width).map(|cell| (cell / width, cell % width)) {
        let colour = picture[row][column];
        if colour == 0 {
            continue;
        }
        let (mut stack, mut area) = (vec![(row, column)], 0);
        while let Some((row, column)) = stack.pop() {
            if picture[row][column] == colour {
                picture[row][column] = 0;
                area += 1;
                stack.extend(neighbours((row, column), (height, width)));
            }
        }
        regions += 1;
        largest_area = largest_area.max(area);
    }
    [regions, largest_area]
}

type Arguments = (usize, usize, Vec<Vec<i64>>);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/1829",
        title: ("카카오프렌즈 컬러링북", "colouring book"),
        parameters: &["m", "n", "picture"],
        bounds: "
            1 ≤ m ≤ 100
            1 ≤ n ≤ 100
            len(picture) == m
            len(picture[i]) == n
            0 ≤ picture ≤ 2,147,483,647
        ",
        has_efficiency_tests: false,
        idea: (
            "색칠된 칸을 만날 때마다 상하좌우로 이어진 같은 색의 칸을 스택으로 돌며 지우고 넓이를 \
             셉니다. 0인 칸은 영역이 아닙니다. 시간 O(MN)입니다.",
            "At each coloured cell, walk the joined cells of that colour with a stack, erasing \
             and counting them. Cells of 0 form no region. It takes O(MN) time.",
        ),
        examples: &[
            ("solution(3, 3, [[1, 1, 2], [1, 0, 2], [0, 3, 0]])", "[3, 3]"),
            ("solution(2, 2, [[5, 5], [5, 5]])", "[1, 4]"),
            ("solution(2, 3, [[4, 0, 4], [4, 0, 0]])", "[2, 2]"),
        ],
        edges: &[
            "solution(1, 1, [[1]])",
            // Corners do not join.
            "solution(2, 2, [[1, 2], [2, 1]])",
            // The blank is larger than any region.
            "solution(1, 3, [[0, 0, 1]])",
            // The region turns up and to the left.
            "solution(2, 4, [[0, 1, 0, 1], [1, 1, 1, 1]])",
            // Boxed integers this large are equal without being identical.
            "solution(1, 3, [[2147483647, 2147483647, 2147483646]])",
        ],
    },
    solve: |(height, width, picture)| solution(*height, *width, picture.clone()),
    promise,
    generate,
    worst_cases: &[
        || (100, 100, vec![vec![2_147_483_647; 100]; 100]),
        || (100, 100, largest(1).many(100, |dice| dice.numbers(100, 0..=2_147_483_647))),
    ],
    #[cfg(test)]
    oracle,
};

/// The statement does not say how large the largest of no regions is.
fn promise((_, _, picture): &Arguments) -> Result<(), Message> {
    require(
        picture.iter().flatten().any(|&colour| colour > 0),
        "색칠된 칸이 하나는 있어야 합니다",
        "at least one cell must be coloured",
    )
}

/// Few colours make large regions.
fn generate(dice: &mut Dice) -> Arguments {
    let (height, width, colours) = (dice.length(1..=100), dice.length(1..=100), 1 + dice.below(3));
    let palette = dice.numbers(colours, 1..=2_147_483_647);
    let cell = |dice: &mut Dice| if dice.chance(1, 4) { 0 } else { *dice.pick(&palette) };
    (height, width, dice.many(height, |dice| dice.many(width, cell)))
}

/// Merges lists of cells that touch and have one colour.
#[cfg(test)]
fn oracle((_, _, picture): &Arguments) -> Option<[usize; 2]> {
    let mut regions: Vec<Vec<(usize, usize)>> = Vec::new();
    for (row, cells) in picture.iter().enumerate() {
        for (column, &colour) in cells.iter().enumerate().filter(|&(_, &colour)| colour > 0) {
            let joins = |cell: &(usize, usize)| {
                cell.0.abs_diff(row) + cell.1.abs_diff(column) == 1
                    && picture[cell.0][cell.1] == colour
            };
            let merged = regions
                .extract_if(.., |region| region.iter().any(joins))
                .flatten()
                .chain([(row, column)])
                .collect();
            regions.push(merged);
        }
    }
    Some([regions.len(), regions.iter().map(Vec::len).max()?])
}

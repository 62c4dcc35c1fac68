//! Programmers 87694, item pickup: the shortest walk along the outline of overlapping rectangles.

use std::iter::successors;

use super::prelude::*;

fn solution(rectangle: &[[usize; 4]], character: (usize, usize), item: (usize, usize)) -> usize {
    let outline = outline(rectangle);
    let place =
        |point| outline.iter().position(|&other| other == point).expect("a point of the outline");
    let distance = place(character).abs_diff(place(item));
    distance.min(outline.len() - distance)
}

/// The whole points of the outer border, counterclockwise.
fn outline(rectangles: &[[usize; 4]]) -> Vec<(usize, usize)> {
    // A unit square goes by its lower left corner.
    let is_land = |x, y| {
        rectangles.iter().any(|&[left, bottom, right, top]| {
            (left..right).contains(&x) && (bottom..top).contains(&y)
        })
    };
    let start = rectangles.iter().map(|&[left, bottom, ..]| (left, bottom)).min();
    let step = |&(x, y): &(usize, usize)| {
        let next =
            match [is_land(x, y - 1), is_land(x, y), is_land(x - 1, y), is_land(x - 1, y - 1)] {
                [false, true, _, _] => (x + 1, y),
                [_, false, true, _] => (x, y + 1),
                [_, _, false, true] => (x - 1, y),
                _ => (x, y - 1),
            };
        Some(next).filter(|&next| Some(next) != start)
    };
    successors(start, step).collect()
}

type Arguments = (Vec<[usize; 4]>, usize, usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/87694",
        title: ("아이템 줍기", "item pickup"),
        parameters: &["rectangle", "characterX", "characterY", "itemX", "itemY"],
        bounds: "
            1 ≤ len(rectangle) ≤ 4
            1 ≤ rectangle[i][0] < rectangle[i][2] ≤ 50
            1 ≤ rectangle[i][1] < rectangle[i][3] ≤ 50
            1 ≤ characterX ≤ 50
            1 ≤ characterY ≤ 50
            1 ≤ itemX ≤ 50
            1 ≤ itemY ≤ 50
        ",
        has_efficiency_tests: false,
        idea: (
            "가장 왼쪽 꼭짓점에서 출발해 지형을 왼쪽에 두고 테두리를 한 바퀴 돕니다. 두 점 사이의 두 갈래 길 \
             중 짧은 쪽이 답입니다. 시간은 둘레에 비례합니다.",
            "Start at the leftmost corner, and walk once around the outline with the land on your left. The \
             answer is the shorter of the two arcs between the points. The time is proportional to the \
             perimeter.",
        ),
        examples: &[
            ("solution([[1, 1, 5, 5], [3, 3, 8, 8]], 5, 1, 8, 4)", "6"),
            ("solution([[2, 2, 6, 5]], 2, 3, 3, 2)", "2"),
            ("solution([[1, 1, 4, 4]], 1, 1, 4, 3)", "5"),
        ],
        edges: &[
            // Opposite sides that are one apart.
            "solution([[1, 1, 2, 5]], 1, 3, 2, 3)",
            // A notch that is one wide.
            "solution([[1, 1, 6, 4], [2, 2, 3, 7], [4, 3, 5, 8]], 3, 6, 4, 6)",
            // A ring around a hole.
            "solution([[1, 3, 9, 4], [2, 6, 10, 7], [3, 1, 4, 9], [6, 2, 7, 8]], 5, 3, 5, 7)",
            // The far end of the plane.
            "solution([[49, 49, 50, 50]], 50, 50, 49, 49)",
        ],
    },
    solve: |(rectangle, x, y, item_x, item_y)| solution(rectangle, (*x, *y), (*item_x, *item_y)),
    promise,
    generate,
    worst_cases: &[|| (vec![[1, 1, 50, 50]], 1, 1, 50, 50), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((rectangle, x, y, item_x, item_y): &Arguments) -> Result<(), Message> {
    terrain(rectangle)?;
    let (outline, character, item) = (outline(rectangle), (*x, *y), (*item_x, *item_y));
    require(
        character != item && outline.contains(&character) && outline.contains(&item),
        "캐릭터와 아이템은 바깥 테두리 위의 서로 다른 점에 있어야 합니다",
        "the character and the item must be at different points of the outer border",
    )
}

fn terrain(rectangles: &[[usize; 4]]) -> Result<(), Message> {
    for (place, one) in rectangles.iter().enumerate() {
        for other in &rectangles[..place] {
            let is_apart =
                (0..4).all(|side| one[side] != other[side] && one[side] != other[side ^ 2]);
            require(
                is_apart,
                "두 직사각형의 x 좌표나 y 좌표가 같으면 안 됩니다",
                "two rectangles must not share an x or a y coordinate",
            )?;
            let is_nested = [true, false].iter().any(|&inward| {
                (0..4).all(|side| (one[side] > other[side]) == (inward == (side < 2)))
            });
            require(
                !is_nested,
                "직사각형이 다른 직사각형 안에 들어가면 안 됩니다",
                "no rectangle may lie inside another",
            )?;
        }
    }
    let (mut waiting, mut apart) = (rectangles[..1].to_vec(), rectangles[1..].to_vec());
    while let Some(one) = waiting.pop() {
        waiting.extend(apart.extract_if(.., |other| {
            (0..2).all(|axis| one[axis] < other[axis + 2] && other[axis] < one[axis + 2])
        }));
    }
    require(apart.is_empty(), "지형은 하나로 이어져야 합니다", "the terrain must be in one piece")
}

/// Crowded coordinates give borders that are one apart.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=4);
    let extent = dice.length(2 * count..=50) as i64;
    loop {
        let [columns, rows] = [(); 2].map(|()| dice.distinct_numbers(2 * count, 1..=extent));
        let corners = |(x, y): (&[i64], &[i64])| {
            [x[0].min(x[1]), y[0].min(y[1]), x[0].max(x[1]), y[0].max(y[1])]
                .map(|side| side as usize)
        };
        let rectangle: Vec<_> = columns.chunks(2).zip(rows.chunks(2)).map(corners).collect();
        if terrain(&rectangle).is_ok() {
            let mut points = outline(&rectangle);
            dice.shuffle(&mut points);
            return (rectangle, points[0].0, points[0].1, points[1].0, points[1].1);
        }
    }
}

/// Searches the border at twice the scale, where sides that are one apart no longer touch.
#[cfg(test)]
fn oracle((rectangle, x, y, item_x, item_y): &Arguments) -> Option<usize> {
    let is_within = |(x, y): (usize, usize), margin| {
        rectangle.iter().any(|sides| {
            [x, y].iter().enumerate().all(|(axis, place)| {
                (2 * sides[axis] + margin..=2 * sides[axis + 2] - margin).contains(place)
            })
        })
    };
    let (mut seen, mut front, mut steps) =
        (std::collections::HashSet::new(), vec![(2 * x, 2 * y)], 0);
    while !front.contains(&(2 * item_x, 2 * item_y)) {
        let around = front.iter().flat_map(|&point| neighbours(point, (101, 101)));
        front = around
            .filter(|&point| is_within(point, 0) && !is_within(point, 1) && seen.insert(point))
            .collect();
        steps += 1;
    }
    Some(steps / 2)
}

//! Baekjoon 5373, cubing: the top face of a Rubik's cube after a list of turns.

use super::prelude::*;

/// x points right, y to the back and z up. A sticker has ±2 across its face, and −1 to 1 along it.
type Point = [i32; 3];

/// The name of each face, the direction in which it looks, and its colour at the start.
const FACES: [(char, Point, char); 6] = [
    ('U', [0, 0, 1], 'w'),
    ('D', [0, 0, -1], 'y'),
    ('F', [0, -1, 0], 'r'),
    ('B', [0, 1, 0], 'o'),
    ('L', [-1, 0, 0], 'g'),
    ('R', [1, 0, 0], 'b'),
];

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let mut output = String::new();
    for _ in 0..scanner.read::<usize>() {
        let turns: usize = scanner.read();
        let turns: Vec<&str> = (0..turns).map(|_| scanner.word()).collect();
        for y in [1, 0, -1] {
            for x in [-1, 0, 1] {
                // Undoing every turn shows where the sticker that ends here began.
                let origin = turns.iter().rev().fold([x, y, 2], |point, turn| undo(turn, point));
                let face = FACES.iter().find(|face| dot(face.1, origin) == 2).expect("a face");
                output.push(face.2);
            }
            output.push('\n');
        }
    }
    output
}

/// Where the sticker at `point` was before `turn`.
fn undo(turn: &str, point: Point) -> Point {
    let axis = FACES.iter().find(|face| turn.starts_with(face.0)).expect("a face").1;
    let depth = dot(axis, point);
    if depth < 1 {
        return point;
    }
    // The cross product with the axis is a quarter turn anticlockwise, seen from outside.
    let sign = if turn.ends_with('+') { 1 } else { -1 };
    [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
        .map(|(i, j, k)| axis[i] * depth + sign * (axis[j] * point[k] - axis[k] * point[j]))
}

fn dot(one: Point, other: Point) -> i32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

pub(super) const PROBLEM: Definition = Definition {
    id: "5373",
    title: ("큐빙", "cubing"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "스티커를 공간의 점으로 보면 열두 가지 회전이 모두 '축 둘레로 90도'라는 식 하나가 됩니다. \
         윗면의 아홉 칸마다 회전을 거꾸로 되돌려, 그 스티커가 처음에 어느 면에 있었는지 찾습니다. \
         케이스마다 시간 O(n)입니다.",
        "With stickers as points in space, all twelve turns are one formula: a quarter turn about \
         an axis. For each of the nine top squares, undo the turns to find the face on which its \
         sticker began. A case takes O(n) time.",
    ),
    promise: validate,
    solve,
    examples: &[("2\n1\nR+\n2\nR+ U+\n", "wwr\nwwr\nwwr\nwww\nwww\nrrr\n")],
    generate: Some(generate),
    // Each turn alone, and each after a scramble and before turns that bring its face to the top.
    built_edges: || {
        let turns = FACES.iter().flat_map(|face| ['+', '-'].map(|way| format!("{}{way}", face.0)));
        let cases = turns
            .flat_map(|turn| [format!("1\n1\n{turn}\n"), format!("1\n6\nF+ R+ B- {turn} L+ F-\n")]);
        cases.collect()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn validate(input: &str) -> Result<(), Message> {
    let mut lines = input.lines();
    let mut line = || lines.next().unwrap_or_default();
    for _ in 0..number(line(), 1..=100)? {
        let stated = number(line(), 1..=1000)?;
        let turns = Vec::from_iter(line().split(' '));
        let is_turn = |turn: &&str| matches!(turn.as_bytes(), [face, b'+' | b'-'] if b"UDFBLR".contains(face));
        require(
            turns.iter().all(is_turn),
            "회전은 U, D, F, B, L, R 중 하나에 +나 -를 붙여 쓰고, 공백 하나로 구분해야 합니다",
            "a turn is one of U, D, F, B, L and R with + or -, and one space separates turns",
        )?;
        require(
            turns.len() as i64 == stated,
            "회전은 한 줄에 n개여야 합니다",
            "a case must have its n turns on one line",
        )?;
    }
    require(
        lines.next().is_none(),
        "마지막 케이스 뒤에 줄이 더 있습니다",
        "lines follow the last case",
    )
}

fn generate(random: &mut Random, size: Size) -> String {
    let cases = count(random, size, 1..=100);
    let mut input = format!("{cases}\n");
    for _ in 0..cases {
        let turns = count(random, size, 1..=1000);
        let turn = |_| format!("{}{}", random.pick(&FACES).0, random.pick(&['+', '-']));
        input += &format!("{turns}\n{}", spaced((0..turns).map(turn)));
    }
    input
}

/// Moves the 54 stickers of an unfolded cube, whose faces U, R, F, D, L and B have 9 numbers each.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    // The stickers around each face, clockwise.
    const RINGS: [[usize; 12]; 6] = [
        [18, 19, 20, 36, 37, 38, 45, 46, 47, 9, 10, 11],
        [20, 23, 26, 2, 5, 8, 51, 48, 45, 29, 32, 35],
        [6, 7, 8, 9, 12, 15, 29, 28, 27, 44, 41, 38],
        [24, 25, 26, 15, 16, 17, 51, 52, 53, 42, 43, 44],
        [0, 3, 6, 18, 21, 24, 27, 30, 33, 53, 50, 47],
        [2, 1, 0, 36, 39, 42, 33, 34, 35, 17, 14, 11],
    ];
    let mut output = String::new();
    for turns in input.lines().skip(2).step_by(2) {
        let mut cube = Vec::from_iter("wbrygo".chars().flat_map(|colour| [colour; 9]));
        for turn in turns.split(' ') {
            let face = "URFDLB".find(&turn[..1])?;
            let quarters = if &turn[1..] == "+" { 1 } else { 3 };
            let rim = [0, 1, 2, 5, 8, 7, 6, 3].map(|place| 9 * face + place);
            let before = cube.clone();
            for ring in [&RINGS[face][..], &rim] {
                for (place, &sticker) in ring.iter().enumerate() {
                    cube[ring[(place + quarters * ring.len() / 4) % ring.len()]] = before[sticker];
                }
            }
        }
        output += &one_per_line(cube[..9].chunks(3).map(String::from_iter));
    }
    Some(output)
}

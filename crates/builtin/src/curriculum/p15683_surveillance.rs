//! Baekjoon 15683, surveillance: turn an office's cameras so that the fewest cells go unseen.

use super::prelude::*;

const FLOOR: usize = 0;
const WALL: usize = 6;
/// Up, right, down and left.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
/// For the cameras 1 to 5, the indices in `STEPS` that each faces before it is turned.
const FACINGS: [&[usize]; 5] = [&[0], &[0, 2], &[0, 1], &[0, 1, 2], &[0, 1, 2, 3]];

/// A set of cells. An office has at most 8 × 8, so each has a bit.
type Cells = u64;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (height, width) = (scanner.read(), scanner.read());
    let office: Vec<Vec<usize>> = scanner.table(height, width);

    let mut floor = 0;
    let mut cameras = Vec::new();
    for (row, line) in office.iter().enumerate() {
        for (column, &cell) in line.iter().enumerate() {
            match cell {
                FLOOR => floor |= only(row, column),
                WALL => {}
                kind => cameras.push([0, 1, 2, 3].map(|turns| {
                    let steps = FACINGS[kind - 1].iter().map(|facing| STEPS[(facing + turns) % 4]);
                    steps.fold(0, |seen, step| seen | line_of_sight(&office, row, column, step))
                })),
            }
        }
    }
    format!("{}\n", fewest_unseen(floor, &cameras))
}

fn only(row: usize, column: usize) -> Cells {
    1 << (row * 8 + column)
}

/// The cells from this one up to a wall or the office's edge.
fn line_of_sight(office: &[Vec<usize>], row: usize, column: usize, step: (isize, isize)) -> Cells {
    match office.get(row).and_then(|line| line.get(column)) {
        None | Some(&WALL) => 0,
        Some(_) => {
            let next = (row.wrapping_add_signed(step.0), column.wrapping_add_signed(step.1));
            only(row, column) | line_of_sight(office, next.0, next.1, step)
        }
    }
}

/// Each camera is given as what it sees in each of its four positions.
fn fewest_unseen(unseen: Cells, cameras: &[[Cells; 4]]) -> u32 {
    let Some((views, others)) = cameras.split_first() else { return unseen.count_ones() };
    views.iter().map(|view| fewest_unseen(unseen & !view, others)).min().expect("four positions")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15683",
    title: ("감시", "surveillance"),
    seconds: 1.0,
    megabytes: 512,
    idea: (
        "CCTV는 많아야 8대이고 방향은 4가지뿐이라 모든 조합을 해 볼 수 있습니다. 방향마다 보이는 \
         칸을 64비트 정수 하나로 미리 구해 두면 CCTV가 K대일 때 탐색에 시간 O(4^K)이 듭니다.",
        "With at most 8 cameras of 4 positions each, every combination can be tried. If each \
         position's view is first stored as one 64-bit set of cells, the search takes O(4^K) \
         time for K cameras.",
    ),
    format: "
        N M
        G[N][M]

        1 ≤ N, M ≤ 8
        0 ≤ G ≤ 6
    ",
    promise: |input| {
        let cameras = input.split_whitespace().skip(2).filter(|&cell| cell != "0" && cell != "6");
        require(cameras.count() <= 8, "CCTV는 8개 이하여야 합니다", "there are at most 8 cameras")
    },
    solve,
    examples: &[("3 4\n0 0 6 0\n3 0 0 0\n0 6 0 1\n", "3\n")],
    steer: furnish,
    // No camera; no floor; a camera sees past another, and not past a wall; a view that two share.
    edges: &[
        "1 1\n0\n",
        "1 1\n6\n",
        "1 1\n5\n",
        "1 4\n0 1 2 0\n",
        "2 3\n5 1 0\n6 0 6\n",
        "1 3\n5 6 0\n",
        "3 3\n0 0 0\n1 0 1\n0 0 0\n",
    ],
    // Eight cameras with four different positions each, and no wall.
    worst_cases: &[|| diagonal(4), || diagonal(1)],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(width: usize, cells: &[usize]) -> String {
    spaced([cells.len() / width, width]) + &String::from_iter(cells.chunks(width).map(spaced))
}

fn diagonal(kind: usize) -> String {
    write(8, &Vec::from_iter((0..64).map(|cell| if cell % 9 == 0 { kind } else { FLOOR })))
}

/// Keeps the office's size, and fills it with some walls and up to eight cameras.
fn furnish(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let (height, width): (usize, usize) = (scanner.read(), scanner.read());
    let (area, walls) = (height * width, random.range(0..=3) as u32);
    let mut cells = Vec::from_iter((0..area).map(|_| WALL * usize::from(random.chance(walls, 10))));
    for _ in 0..=random.below(area.div_ceil(3).min(8)) {
        cells[random.below(area)] = 1 + random.below(5);
    }
    write(width, &cells)
}

/// Gives each camera every set of directions that its kind allows, and looks from each floor cell
/// for a camera that faces it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    const SETS: [&[&str]; 5] = [
        &["N", "E", "S", "W"],
        &["NS", "EW"],
        &["NE", "ES", "SW", "WN"],
        &["NES", "ESW", "SWN", "WNE"],
        &["NESW"],
    ];
    let mut scanner = Scanner::new(input);
    let (height, width): (usize, usize) = (scanner.read(), scanner.read());
    let cells: Vec<usize> = scanner.list(height * width);
    let cameras = Vec::from_iter((0..cells.len()).filter(|&at| (1..=5).contains(&cells[at])));
    let choices = Some(4_usize.pow(cameras.len() as u32)).filter(|&choices| choices <= 256)?;
    let sees = |camera: usize, directions: &str, cell: usize| {
        let (direction, stride) = match (cell / width == camera / width, cell < camera) {
            (true, is_before) => (if is_before { 'W' } else { 'E' }, 1),
            _ if cell % width != camera % width => return false,
            (false, is_before) => (if is_before { 'N' } else { 'S' }, width),
        };
        let mut between = (cell.min(camera)..cell.max(camera)).step_by(stride);
        directions.contains(direction) && between.all(|at| cells[at] != WALL)
    };
    let unseen = (0..choices).map(|choice| {
        let is_seen = |cell: usize| {
            cameras.iter().enumerate().any(|(index, &camera)| {
                let sets = SETS[cells[camera] - 1];
                sees(camera, sets[(choice >> (2 * index)) % sets.len()], cell)
            })
        };
        (0..cells.len()).filter(|&cell| cells[cell] == FLOOR && !is_seen(cell)).count()
    });
    Some(format!("{}\n", unseen.min()?))
}

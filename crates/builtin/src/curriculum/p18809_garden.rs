//! Baekjoon 18809, Gaaaaaaaaaarden: the most flowers, which bloom where two spreading fluids meet.

use super::prelude::*;

const LAKE: u8 = 0;
const PLOT: u8 = 2;

/// The fluids are bits, so that a cell that both reach at once holds a flower.
const GREEN: u8 = 1;
const RED: u8 = 2;
const FLOWER: u8 = GREEN | RED;

type Cell = (usize, usize);

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let [height, width, greens, reds]: [usize; 4] = std::array::from_fn(|_| scanner.read());
    let garden: Vec<Vec<u8>> = scanner.table(height, width);
    let cells = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
    let plots: Vec<Cell> = cells.filter(|&(row, column)| garden[row][column] == PLOT).collect();

    // A set of plots has a bit for each.
    let sets =
        |size| (0..1_u32 << plots.len()).filter(move |set| set.count_ones() as usize == size);
    let mut most = 0;
    for green in sets(greens) {
        for red in sets(reds).filter(|red| red & green == 0) {
            let fluid =
                |plot: usize| (green >> plot & 1) as u8 * GREEN + (red >> plot & 1) as u8 * RED;
            let poured = (0..plots.len()).map(|plot| (plots[plot], fluid(plot)));
            most = most.max(flowers(&garden, poured.filter(|&(_, fluid)| fluid != 0)));
        }
    }
    format!("{most}\n")
}

fn flowers(garden: &[Vec<u8>], poured: impl Iterator<Item = (Cell, u8)>) -> u32 {
    let (height, width) = (garden.len(), garden[0].len());
    // The second at which each cell was first reached, and by which fluids.
    let mut reached = vec![vec![None; width]; height];
    let mut queue = std::collections::VecDeque::new();
    for ((row, column), fluid) in poured {
        reached[row][column] = Some((0_u16, fluid));
        queue.push_back((row, column));
    }
    let mut flowers = 0;
    while let Some(cell) = queue.pop_front() {
        // Every cell of the second before has spread by now, so this one's fluids are final.
        let (second, fluid) = reached[cell.0][cell.1].expect("a reached cell");
        if fluid == FLOWER {
            flowers += 1;
            continue;
        }
        for (row, column) in neighbours(cell, (height, width)) {
            match &mut reached[row][column] {
                Some((when, fluids)) if *when == second + 1 => *fluids |= fluid,
                dry @ None if garden[row][column] != LAKE => {
                    *dry = Some((second + 1, fluid));
                    queue.push_back((row, column));
                }
                _ => {}
            }
        }
    }
    flowers
}

pub(super) const PROBLEM: Definition = Definition {
    id: "18809",
    title: ("Gaaaaaaaaaarden", "Gaaaaaaaaaarden"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "배양액을 뿌리는 방법은 많아야 4,200가지이므로 모두 해 봅니다. 방법마다 두 색을 함께 \
         너비 우선 탐색으로 퍼뜨리되, 같은 시각에 두 색이 닿은 칸은 꽃으로 세고 더 퍼뜨리지 \
         않습니다. 한 번에 시간 O(NM)입니다.",
        "There are at most 4,200 ways to pour the fluids, so try them all. Spread both colours \
         in one breadth-first search; a cell that both reach in the same second is a flower, and \
         spreads nothing. Each way takes O(NM) time.",
    ),
    format: "
        N M G R
        A[N][M]

        2 ≤ N, M ≤ 50
        1 ≤ G, R ≤ 5
        0 ≤ A ≤ 2
        G + R ≤ count(A == 2) ≤ 10
    ",
    solve,
    examples: &[("3 3 1 1\n2 1 1\n1 1 1\n0 1 2\n", "2\n")],
    generate: Some(generate),
    // The fluids pass each other; a lake parts them; a flower spreads nothing; both must be used
    // up; two cells of one colour and one of the other reach the same cell.
    edges: &[
        "2 2 1 1\n2 2\n1 1\n",
        "2 3 1 1\n2 0 2\n1 0 1\n",
        "2 3 1 1\n2 1 2\n0 1 0\n",
        "2 3 2 1\n2 2 2\n0 0 0\n",
        "2 3 2 1\n2 1 2\n0 2 0\n",
    ],
    // The most ways to pour, on open land. All plots have one chessboard colour, so fluids meet.
    worst_cases: &[|| {
        let mut cells = vec![LAND; 2500];
        (0..10).for_each(|plot| cells[plot * 5 * 50 + plot * 17 % 50] = PLOT);
        write(50, [3, 4], &cells)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

const LAND: u8 = 1;

fn write(width: usize, [greens, reds]: [usize; 2], cells: &[u8]) -> String {
    let rows = cells.chunks(width).map(spaced);
    spaced([cells.len() / width, width, greens, reds]) + &String::from_iter(rows)
}

fn generate(random: &mut Random, size: Size) -> String {
    let mut side = || count(random, size, 1..=49) + 1;
    let (height, width) = (side(), side());
    let plots = 1 + count(random, size, 1..=(height * width / 2).min(9));
    let greens = 1 + random.below((plots - 1).min(5));
    let reds = 1 + random.below((plots - greens).min(5));
    let lakes = random.range(0..=3) as u32;
    let mut cells = vec![PLOT; plots];
    cells.resize_with(height * width, || if random.chance(lakes, 10) { LAKE } else { LAND });
    random.shuffle(&mut cells);
    write(width, [greens, reds], &cells)
}

/// Pours one fluid after another in every way, and redraws the whole garden for each second.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn best(garden: &[u8], width: usize, fluids: &[u8]) -> usize {
        if let Some((&fluid, others)) = fluids.split_first() {
            // Fluids of one colour are poured from left to right.
            let plots = (0..garden.len())
                .filter(|&at| garden[at] == b'2' && !garden[at..].contains(&fluid));
            let pour = |at: usize| [&garden[..at], &[fluid], &garden[at + 1..]].concat();
            return plots.map(|at| best(&pour(at), width, others)).max().unwrap_or(0);
        }
        let next = Vec::from_iter((0..garden.len()).map(|at| {
            let around = || neighbours((at / width, at % width), (garden.len() / width, width));
            let touches =
                |fluid| around().any(|(row, column)| garden[row * width + column] == fluid);
            match (garden[at], touches(b'G'), touches(b'R')) {
                (b'1' | b'2', true, true) => b'*',
                (b'1' | b'2', true, false) => b'G',
                (b'1' | b'2', false, true) => b'R',
                (cell, ..) => cell,
            }
        }));
        if next == garden {
            return next.iter().filter(|&&cell| cell == b'*').count();
        }
        best(&next, width, &[])
    }
    let mut scanner = Scanner::new(input);
    let [height, width, greens, reds]: [usize; 4] = std::array::from_fn(|_| scanner.read());
    let garden = scanner.grid(height * width).concat();
    let fluids = "G".repeat(greens) + &"R".repeat(reds);
    let is_small = garden.iter().filter(|&&cell| cell == b'2').count() <= 6;
    is_small.then(|| format!("{}\n", best(&garden, width, fluids.as_bytes())))
}

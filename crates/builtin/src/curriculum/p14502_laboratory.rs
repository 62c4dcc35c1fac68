//! Baekjoon 14502, laboratory: the most cells that three new walls can keep from a virus.

use super::prelude::*;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;

fn solve(input: &str) -> String {
    let lab = read(input);
    let (empty, sources) = (cells_with(EMPTY, &lab), cells_with(VIRUS, &lab));
    let mut most_safe = 0;
    for third in 0..empty.len() {
        for second in 0..third {
            for first in 0..second {
                let mut walled = lab.clone();
                for (row, column) in [empty[first], empty[second], empty[third]] {
                    walled[row][column] = WALL;
                }
                most_safe = most_safe.max(empty.len() - 3 - spread(&mut walled, &sources));
            }
        }
    }
    format!("{most_safe}\n")
}

fn read(input: &str) -> Vec<Vec<u8>> {
    let mut scanner = Scanner::new(input);
    let (height, width) = (scanner.read(), scanner.read());
    scanner.table(height, width)
}

fn cells_with(content: u8, lab: &[Vec<u8>]) -> Vec<(usize, usize)> {
    let cells = (0..lab.len()).flat_map(|row| (0..lab[0].len()).map(move |column| (row, column)));
    cells.filter(|&(row, column)| lab[row][column] == content).collect()
}

/// Lets the virus spread, and counts the empty cells that it takes.
fn spread(lab: &mut [Vec<u8>], sources: &[(usize, usize)]) -> usize {
    let mut stack = sources.to_vec();
    let mut taken = 0;
    while let Some(cell) = stack.pop() {
        for (row, column) in neighbours(cell, (lab.len(), lab[0].len())) {
            if lab[row][column] == EMPTY {
                lab[row][column] = VIRUS;
                taken += 1;
                stack.push((row, column));
            }
        }
    }
    taken
}

pub(super) const PROBLEM: Definition = Definition {
    id: "14502",
    title: ("연구소", "laboratory"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "빈칸이 많아야 62개이므로 벽 세 개를 세우는 방법은 4만 가지가 안 됩니다. 모든 방법마다 \
         바이러스를 퍼뜨려 보고 남는 빈칸을 셉니다. 시간 O((NM)⁴)입니다.",
        "With at most 62 empty cells, there are under 40,000 ways to place three walls. For each, \
         let the virus spread and count the cells that stay empty. It takes O((NM)⁴) time.",
    ),
    format: "
        N M
        G[N][M]

        3 ≤ N, M ≤ 8
        0 ≤ G ≤ 2
        2 ≤ count(G == 2) ≤ 10
        count(G == 0) ≥ 3
    ",
    solve,
    examples: &[("3 4\n2 0 0 0\n0 0 0 0\n2 0 0 0\n", "7\n")],
    steer: redraw,
    edges: &[
        // The three walls take every empty cell.
        "3 3\n2 2 1\n1 1 1\n0 0 0\n",
        // The virus is already shut in, and the walls must be built all the same.
        "3 3\n2 2 1\n1 1 0\n0 0 0\n",
        // The walls belong in the first cells, in the last cells, or in one column.
        "3 3\n0 0 0\n2 1 2\n1 0 1\n",
        "4 3\n0 0 0\n0 0 0\n0 0 0\n2 2 2\n",
        "3 4\n0 0 0 2\n0 0 0 2\n0 0 0 2\n",
    ],
    // The most empty cells, nearly all of which the virus reaches.
    worst_cases: &[|| {
        let mut lab = vec![vec![EMPTY; 8]; 8];
        (lab[1][2], lab[5][5]) = (VIRUS, VIRUS);
        write(&lab)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(lab: &[Vec<u8>]) -> String {
    spaced([lab.len(), lab[0].len()]) + &String::from_iter(lab.iter().map(spaced))
}

/// Mostly gives a few viruses among scattered walls, where the choice of new walls matters.
fn redraw(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let lab = read(&input);
    let area = lab.len() * lab[0].len();
    let mut cells = vec![VIRUS; 2 + random.below(3)];
    cells.extend(vec![WALL; area / 5 + random.below(area / 4)]);
    cells.resize(area, EMPTY);
    random.shuffle(&mut cells);
    write(&Vec::from_iter(cells.chunks(lab[0].len()).map(<[u8]>::to_vec)))
}

/// Tries every set of cells as the safe area: at most three empty cells may border it, no virus
/// may, and three empty cells must be left outside it for the walls.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let lab = read(input);
    let empty = Some(cells_with(EMPTY, &lab)).filter(|empty| empty.len() <= 12)?;
    let beside = |cell: &(usize, usize)| -> u32 {
        let touches =
            |other: (usize, usize)| cell.0.abs_diff(other.0) + cell.1.abs_diff(other.1) == 1;
        (0..empty.len()).filter(|&index| touches(empty[index])).map(|index| 1 << index).sum()
    };
    let exposed = cells_with(VIRUS, &lab).iter().map(beside).fold(0, |all, some| all | some);
    let around = Vec::from_iter(empty.iter().map(beside));
    let can_be_safe = |&area: &u32| {
        let border =
            (0..empty.len()).filter(|&cell| area >> cell & 1 == 0 && around[cell] & area != 0);
        area & exposed == 0 && area.count_ones() as usize + 3 <= empty.len() && border.count() <= 3
    };
    let most = (0..1 << empty.len()).filter(can_be_safe).map(u32::count_ones).max()?;
    Some(format!("{most}\n"))
}

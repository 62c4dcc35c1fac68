//! Baekjoon 16234, migration: for how many days neighbouring countries even out their populations.

use std::ops::RangeInclusive;

use super::prelude::*;

fn solve(input: &str) -> String {
    let (mut land, opening) = read(input);
    let mut days = 0;
    while migrate(&mut land, &opening) {
        days += 1;
    }
    format!("{days}\n")
}

/// The populations, and the differences at which a border opens.
fn read(input: &str) -> (Vec<Vec<usize>>, RangeInclusive<usize>) {
    let mut scanner = Scanner::new(input);
    let (side, least, most) = (scanner.read(), scanner.read(), scanner.read());
    (scanner.table(side, side), least..=most)
}

/// Plays one day, and tells whether any border opened.
fn migrate(land: &mut [Vec<usize>], opening: &RangeInclusive<usize>) -> bool {
    let side = land.len();
    let mut seen = vec![vec![false; side]; side];
    let mut any_opened = false;
    let mut union = Vec::new();
    for start in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        if seen[start.0][start.1] {
            continue;
        }
        seen[start.0][start.1] = true;
        union.push(start);
        // The list of the union's countries is also the queue of the search.
        let (mut explored, mut total) = (0, 0);
        while let Some(&country) = union.get(explored) {
            let people = land[country.0][country.1];
            explored += 1;
            total += people;
            for (row, column) in neighbours(country, (side, side)) {
                if !seen[row][column] && opening.contains(&people.abs_diff(land[row][column])) {
                    seen[row][column] = true;
                    union.push((row, column));
                    any_opened = true;
                }
            }
        }
        // These countries are marked as seen, so no later union looks at their new populations.
        let share = total / union.len();
        for (row, column) in union.drain(..) {
            land[row][column] = share;
        }
    }
    any_opened
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16234",
    title: ("인구 이동", "migration"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "하루마다 너비 우선 탐색으로 연합을 찾아 인구를 평균으로 바꾸고, 국경이 하나도 열리지 않는 \
         날 멈춥니다. 방문 표시를 하루에 한 번만 초기화하면 D일 동안의 시간은 O(DN²)입니다.",
        "Each day, find the unions with a breadth-first search and give each its average. Stop on \
         the day when no border opens. With the marks cleared once a day, D days take O(DN²) time.",
    ),
    format: "
        N L R
        A[N][N]

        1 ≤ N ≤ 50
        1 ≤ L ≤ R ≤ 100
        0 ≤ A ≤ 100
    ",
    promise: |input| {
        let (mut land, opening) = read(input);
        require(
            (0..=2000).any(|_| !migrate(&mut land, &opening)),
            "인구 이동은 2,000일 안에 끝나야 합니다",
            "the migration must end within 2,000 days",
        )
    },
    solve,
    examples: &[("2 3 5\n0 4\n7 20\n", "2\n")],
    steer: open_a_border,
    edges: &[
        // One country; a difference of exactly L and R; a union whose average is zero.
        "1 1 100\n5\n",
        "2 100 100\n0 100\n100 0\n",
        "2 1 1\n0 1\n0 0\n",
        // Two unions side by side, whose new populations must not meet until the next day.
        "2 4 4\n0 4\n6 10\n",
        "2 4 6\n10 14\n17 21\n",
    ],
    worst_cases: &[
        // One union of every country, for a recursion that goes too deep.
        || largest(1, 100, |row, column| (row + column) % 2 * 100),
        // Emptiness creeps along a winding corridor, one country a day.
        || {
            largest(1, 1, |row, column| {
                let is_corridor = row % 4 == 0 || column == [49, 0][row / 4 % 2];
                if is_corridor { usize::from(row + column > 0) } else { 100 }
            })
        },
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(land: &[Vec<usize>], least: usize, most: usize) -> String {
    spaced([land.len(), least, most]) + &String::from_iter(land.iter().map(spaced))
}

fn largest(least: usize, most: usize, people: fn(usize, usize) -> usize) -> String {
    let row = |row| (0..50).map(|column| people(row, column)).collect();
    write(&Vec::from_iter((0..50).map(row)), least, most)
}

/// Mostly puts L and R around the difference across some border, so that people do move.
fn open_a_border(input: String, random: &mut Random) -> String {
    let (land, _) = read(&input);
    if land.len() == 1 || random.chance(1, 5) {
        return input;
    }
    let (row, column) = (random.below(land.len()), random.below(land.len() - 1));
    let difference = land[row][column].abs_diff(land[row][column + 1]).max(1);
    let most = (difference + random.below(difference)).min(100);
    write(&land, 1 + random.below(difference), most)
}

/// Relabels the two sides of each open border alike, and works out each day from the day before.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (land, opening) = Some(read(input)).filter(|(land, _)| land.len() <= 6)?;
    let (side, mut people) = (land.len(), land.concat());
    let cells = 0..side * side;
    let across = cells.clone().filter(|cell| cell % side > 0).map(|cell| (cell - 1, cell));
    let borders = Vec::from_iter(across.chain((side..side * side).map(|cell| (cell - side, cell))));
    let is_calm = |_: &u32| {
        let mut labels = Vec::from_iter(cells.clone());
        for &(a, b) in
            borders.iter().filter(|&&(a, b)| opening.contains(&people[a].abs_diff(people[b])))
        {
            labels =
                labels.iter().map(|&old| if old == labels[a] { labels[b] } else { old }).collect();
        }
        let average = |cell: usize| {
            let union = cells.clone().filter(|&other| labels[other] == labels[cell]);
            union.clone().map(|other| people[other]).sum::<usize>() / union.count()
        };
        let next = Vec::from_iter(cells.clone().map(average));
        std::mem::replace(&mut people, next) == people
    };
    Some(format!("{}\n", (0..=2000).find(is_calm)?))
}

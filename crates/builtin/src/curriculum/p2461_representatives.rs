//! Baekjoon 2461, representatives: one student from each class, with abilities as close as can be.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (classes, size): (usize, usize) = (scanner.read(), scanner.read());
    let mut students: Vec<(u32, usize)> =
        (0..classes * size).map(|index| (scanner.read(), index / size)).collect();
    students.sort_unstable();

    // A window slides over the students. These count its members by class, and its classes.
    let mut members = vec![0; classes];
    let mut present = 0;
    let mut first = 0;
    let mut closest = u32::MAX;
    for &(highest, class) in &students {
        members[class] += 1;
        if members[class] == 1 {
            present += 1;
        }
        while present == classes {
            let (lowest, leaving) = students[first];
            closest = closest.min(highest - lowest);
            first += 1;
            members[leaving] -= 1;
            if members[leaving] == 0 {
                present -= 1;
            }
        }
    }
    format!("{closest}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2461",
    title: ("대표 선수", "representatives"),
    seconds: 2.0,
    megabytes: 256,
    idea: (
        "모든 학생을 능력치 순으로 정렬하면, 모든 반이 들어 있는 가장 좁은 구간을 찾는 문제가 \
         됩니다. 두 포인터로 오른쪽을 늘리고, 모든 반이 있는 동안 왼쪽을 줄입니다. 시간 O(NM log \
         NM)입니다.",
        "With all students sorted by ability, the task is to find the narrowest window that \
         holds every class. Extend its right end, and shrink its left while no class is missing. \
         It takes O(NM log NM) time.",
    ),
    format: "
        N M
        A[N][M]

        1 ≤ N, M ≤ 1,000
        0 ≤ A ≤ 10^9
        distinct(A)
    ",
    solve,
    examples: &[("3 2\n30 4\n9 26\n21 1\n", "8\n")],
    generate: Some(generate),
    // One class; one student in each; the best team is the weakest, or the strongest.
    edges: &["1 2\n5 9\n", "2 1\n1000000000\n1\n", "2 2\n10 1\n20 2\n", "2 2\n20 1\n21 10\n"],
    // The classes take turns, so that a walk through them ends only near the last student.
    worst_cases: &[|| {
        let ability = |class: usize, seat: usize| 1 + seat * 377 % 1000 * 1000 + class * 613 % 1000;
        let classes = (0..1000).map(|class| spaced((0..1000).map(|seat| ability(class, seat))));
        spaced([1000, 1000]) + &String::from_iter(classes)
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Deals out rising abilities, mostly at random. None is 0: the statement gives that bound, but
/// also calls them positive.
fn generate(random: &mut Random, size: Size) -> String {
    let (classes, seats) = (count(random, size, 1..=1000), count(random, size, 1..=1000));
    let widest_gap = *random.pick(&[2, 10, 1_000_000_000 / (classes * seats)]);
    let mut ability = 0;
    let mut abilities = Vec::from_iter((0..classes * seats).map(|_| {
        ability += 1 + random.below(widest_gap);
        ability
    }));
    if random.chance(7, 8) {
        random.shuffle(&mut abilities);
    }
    spaced([classes, seats]) + &String::from_iter(abilities.chunks(seats).map(spaced))
}

/// Tries every team.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (classes, size): (usize, usize) = (scanner.read(), scanner.read());
    let teams = size.checked_pow(classes as u32).filter(|&teams| teams <= 5000)?;
    let abilities: Vec<Vec<u32>> = scanner.table(classes, size);
    let spreads = (0..teams).filter_map(|team| {
        let chosen =
            (0..classes).map(|class| abilities[class][team / size.pow(class as u32) % size]);
        Some(chosen.clone().max()? - chosen.min()?)
    });
    Some(format!("{}\n", spreads.min()?))
}

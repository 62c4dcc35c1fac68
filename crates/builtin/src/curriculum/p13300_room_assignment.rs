//! Baekjoon 13300, room assignment: the fewest rooms of K beds, each for one sex and one grade.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (pupils, beds): (u32, u32) = (scanner.read(), scanner.read());
    let mut groups = [[0_u32; 6]; 2];
    for _ in 0..pupils {
        let (sex, grade): (usize, usize) = (scanner.read(), scanner.read());
        groups[sex][grade - 1] += 1;
    }
    let rooms: u32 = groups.iter().flatten().map(|group| group.div_ceil(beds)).sum();
    format!("{rooms}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "13300",
    title: ("방 배정", "room assignment"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "성별과 학년이 같은 학생끼리만 방을 함께 쓰므로 열두 무리의 인원을 따로 셉니다. 무리마다 \
         인원을 K로 나누어 올림한 만큼 방이 필요합니다. 시간 O(N)입니다.",
        "Only pupils of the same sex and grade share a room, so count the twelve groups apart. \
         Each needs its size divided by K, rounded up. It takes O(N) time.",
    ),
    format: "
        N K
        repeat N: S Y

        1 ≤ N ≤ 1,000
        2 ≤ K ≤ 1,000
        0 ≤ S ≤ 1
        1 ≤ Y ≤ 6
    ",
    solve,
    examples: &[("5 2\n0 4\n1 4\n0 4\n0 4\n1 6\n", "4\n")],
    // With large rooms every group takes just one, so most rooms are made small.
    steer: |input, random| {
        let (first, pupils) = input.split_once('\n').expect("a first line");
        let mut sizes: Vec<usize> = Scanner::new(first).list(2);
        if random.chance(3, 4) {
            sizes[1] = 2 + random.below(2 + sizes[0] / 12);
        }
        spaced(sizes) + pupils
    },
    // A room that is just full; two pupils over.
    edges: &["2 2\n1 6\n1 6\n", "5 3\n0 1\n0 1\n0 1\n0 1\n0 1\n"],
    worst_cases: &[|| format!("1000 2\n{}", "1 6\n".repeat(1000))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Shows each pupil to a room with a free bed, or else opens another.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let beds: usize = Scanner::new(input).list(2)[1];
    let mut rooms: Vec<Vec<&str>> = Vec::new();
    for pupil in input.lines().skip(1) {
        match rooms.iter_mut().find(|room| room[0] == pupil && room.len() < beds) {
            Some(room) => room.push(pupil),
            None => rooms.push(vec![pupil]),
        }
    }
    Some(format!("{}\n", rooms.len()))
}

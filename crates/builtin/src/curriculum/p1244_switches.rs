//! Baekjoon 1244, switches: boys flip the multiples of a number, girls a symmetric run around it.

use super::prelude::*;

const BOY: u8 = 1;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut switches: Vec<u8> = scanner.list(length);
    let students: usize = scanner.read();
    for _ in 0..students {
        let (student, given): (u8, usize) = (scanner.read(), scanner.read());
        let index = given - 1;
        if student == BOY {
            switches[index..].iter_mut().step_by(given).for_each(flip);
        } else {
            let pairs = switches[..index].iter().rev().zip(&switches[index + 1..]);
            let radius = pairs.take_while(|(left, right)| left == right).count();
            switches[index - radius..=index + radius].iter_mut().for_each(flip);
        }
    }
    switches.chunks(20).map(|line| spaced(line.iter())).collect()
}

fn flip(switch: &mut u8) {
    *switch = 1 - *switch;
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1244",
    title: ("스위치 켜고 끄기", "switches"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "학생 순서대로 그대로 시뮬레이션합니다. 여학생의 구간은 양쪽이 달라지거나 끝에 닿을 \
         때까지 한 칸씩 넓히고, 출력은 20개마다 줄을 바꿉니다. 학생 한 명에 시간 O(N)입니다.",
        "Simulate the students in order. Widen a girl's run one switch at a time until its sides \
         differ or it meets an end, and start a new line of output after every 20 switches. Each \
         student takes O(N) time.",
    ),
    format: "
        N
        S[N]
        M
        repeat M: g k

        1 ≤ N, M ≤ 100
        0 ≤ S ≤ 1
        g in {1, 2}
        1 ≤ k ≤ N
    ",
    solve,
    examples: &[("6\n1 1 0 0 1 0\n2\n1 2\n2 5\n", "1 0 0 0 0 0\n")],
    // A girl at either end; a run up to both ends; a run that matches again beyond a difference.
    edges: &[
        "1\n0\n1\n2 1\n",
        "3\n0 0 0\n1\n2 1\n",
        "3\n0 0 0\n1\n2 3\n",
        "5\n1 0 1 0 1\n1\n2 3\n",
        "5\n1 0 1 1 1\n1\n2 3\n",
    ],
    // Lengths at which a line of output is just full, or just spills over.
    built_edges: || {
        let row = |length| format!("{length}\n{}1\n1 2\n", spaced(vec![0; length]));
        [19, 20, 21, 40, 41, 100].map(row).to_vec()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Decides for each switch by itself whether a student flips it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut switches: Vec<u8> = scanner.list(length);
    let students = scanner.read();
    for student in scanner.table::<usize>(students, 2) {
        let given = student[1];
        let is_flipped = |place: usize| {
            let radius = place.abs_diff(given);
            let run = (radius < given).then(|| switches.get(given - radius - 1..given + radius));
            match student[0] {
                1 => place.is_multiple_of(given),
                _ => run.flatten().is_some_and(|run| run.iter().eq(run.iter().rev())),
            }
        };
        switches = (1..=length).map(|at| switches[at - 1] ^ u8::from(is_flipped(at))).collect();
    }
    let after = |place: usize| if place.is_multiple_of(20) || place == length { '\n' } else { ' ' };
    Some((1..=length).map(|place| format!("{}{}", switches[place - 1], after(place))).collect())
}

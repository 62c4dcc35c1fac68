//! Baekjoon 15661, Link and Start: the least difference in strength between two teams of any sizes.

use super::prelude::*;

fn solve(input: &str) -> String {
    let strength = read(input);
    let people = strength.len();
    // When someone changes teams, each of their pairs either leaves the old team or joins the new
    // one. So the difference moves by the same amount, whoever else is on which team.
    let shift = |person: usize| -> i32 {
        (0..people).map(|other| strength[person][other] + strength[other][person]).sum()
    };
    let shifts: Vec<i32> = (0..people).map(shift).collect();
    // Everyone starts on one team, and the first person stays. A team of nobody is never the best.
    let total = strength.iter().flatten().sum();
    format!("{}\n", least_difference(total, &shifts[1..]))
}

fn read(input: &str) -> Vec<Vec<i32>> {
    let mut scanner = Scanner::new(input);
    let people = scanner.read();
    scanner.table(people, people)
}

/// Lets each of the remaining people stay or change teams.
fn least_difference(difference: i32, shifts: &[i32]) -> i32 {
    match shifts.split_first() {
        None => difference.abs(),
        Some((shift, rest)) => {
            least_difference(difference, rest).min(least_difference(difference - shift, rest))
        }
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15661",
    title: ("링크와 스타트", "Link and Start"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "한 사람이 팀을 옮기면, 두 팀의 차이는 다른 사람이 어느 팀에 있든 그 사람의 행과 열의 \
         합만큼 달라집니다. 이 값을 미리 구해 두고 사람마다 옮길지 말지를 모두 시도합니다. 시간 \
         O(2^N)입니다.",
        "When someone changes teams, the difference moves by the sum of their row and column, \
         wherever the others are. Work these sums out first, and try both choices for each person. \
         It takes O(2^N) time.",
    ),
    format: "
        N
        S[N][N]

        4 ≤ N ≤ 20
        0 ≤ S ≤ 100
    ",
    promise: |input| {
        let is_right = |(person, row): (usize, &Vec<i32>)| {
            row.iter().enumerate().all(|(other, &value)| (value == 0) == (other == person))
        };
        require(
            read(input).iter().enumerate().all(is_right),
            "S의 대각선은 0이고 나머지는 1 이상이어야 합니다",
            "S must be 0 on its diagonal, and at least 1 elsewhere",
        )
    },
    solve,
    examples: &[("4\n0 9 8 7\n9 0 1 1\n9 1 0 1\n9 1 1 0\n", "6\n")],
    steer: |input, random| {
        let strength = read(&input);
        write(strength.len(), |row, column| match strength[row][column] {
            0 => random.range(1..=100) as i32,
            value => value,
        })
    },
    // The last person plays alone; an odd number of equals.
    built_edges: || {
        vec![
            write(4, |row, column| if row.max(column) == 3 { 100 } else { 1 }),
            write(5, |_, _| 100),
        ]
    },
    // Every shift is even and the total is odd, so no search can stop early at a difference of 0.
    worst_cases: &[|| write(20, |row, column| if row < column && column < 3 { 99 } else { 100 })],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(people: usize, mut strength: impl FnMut(usize, usize) -> i32) -> String {
    let row = |row| {
        spaced((0..people).map(|column| if row == column { 0 } else { strength(row, column) }))
    };
    format!("{people}\n{}", String::from_iter((0..people).map(row)))
}

/// Adds up the pairs of both teams, for every way to form them.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let strength = Some(read(input)).filter(|strength| strength.len() <= 8)?;
    let of_team = |team: u32| -> i32 {
        let members = Vec::from_iter((0..strength.len()).filter(|person| team >> person & 1 == 1));
        members
            .iter()
            .map(|&one| members.iter().map(|&other| strength[one][other]).sum::<i32>())
            .sum()
    };
    let differences =
        (1..(1 << strength.len()) - 1).map(|team| of_team(team).abs_diff(of_team(!team)));
    Some(format!("{}\n", differences.min()?))
}

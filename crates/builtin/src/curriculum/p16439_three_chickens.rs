//! Baekjoon 16439, chicken chicken chicken: the three dishes that please a group the most.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (members, dishes) = (scanner.read(), scanner.read());
    let likings: Vec<Vec<u32>> = scanner.table(members, dishes);
    let mut best = 0;
    // A further dish never hurts, so exactly three are ordered.
    for first in 0..dishes {
        for second in first + 1..dishes {
            for third in second + 1..dishes {
                let favourite =
                    |likes: &Vec<u32>| likes[first].max(likes[second]).max(likes[third]);
                best = best.max(likings.iter().map(favourite).sum());
            }
        }
    }
    format!("{best}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16439",
    title: ("치킨치킨치킨", "chicken chicken chicken"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "치킨 세 종류를 고르는 방법은 많아야 4,060가지이므로 모두 시도합니다. 방법마다 각 회원의 \
         세 선호도 중 가장 큰 값을 더합니다. 시간 O(NM³)입니다.",
        "There are at most 4,060 ways to choose three dishes, so try them all. For each, add up \
         every member's highest liking among the three. It takes O(NM³) time.",
    ),
    format: "
        N M
        A[N][M]

        1 ≤ N ≤ 30
        3 ≤ M ≤ 30
        1 ≤ A ≤ 9
    ",
    solve,
    examples: &[("4 4\n9 1 1 1\n1 8 1 1\n1 1 2 1\n1 1 1 7\n", "25\n")],
    // The only choice; the dish with the highest total is not in the best three, which come last.
    edges: &["1 3\n1 1 2\n", "3 4\n8 9 1 1\n8 1 9 1\n8 1 1 9\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Lets each member name a dish, in every way that names at most three.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (members, dishes): (u32, usize) = (scanner.read(), scanner.read());
    let ways = dishes.checked_pow(members).filter(|&ways| ways <= 5000)?;
    let likings: Vec<Vec<u32>> = scanner.table(members as usize, dishes);
    let totals = (0..ways).filter_map(|way| {
        let named = (0..members).map(|member| way / dishes.pow(member) % dishes);
        let ordered = named.clone().fold(0_u32, |set, dish| set | 1 << dish).count_ones();
        (ordered <= 3).then(|| named.zip(&likings).map(|(dish, likes)| likes[dish]).sum::<u32>())
    });
    Some(one_per_line(totals.max()))
}

//! Baekjoon 22864, fatigue: the most work in 24 hours, if fatigue may never pass a limit.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let [strain, output, recovery, limit]: [u32; 4] = std::array::from_fn(|_| scanner.read());
    let (mut fatigue, mut work) = (0, 0);
    for _ in 0..24 {
        if fatigue + strain <= limit {
            fatigue += strain;
            work += output;
        } else {
            fatigue = fatigue.saturating_sub(recovery);
        }
    }
    format!("{work}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "22864",
    title: ("피로도", "fatigue"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "일을 미뤄서 좋을 것이 없으므로, 일해도 피로도가 M을 넘지 않으면 일하고 아니면 쉽니다. \
         쉴 때 피로도는 0 아래로 내려가지 않습니다. 24시간만 따라가면 되므로 시간 O(1)입니다.",
        "Putting work off never helps, so work whenever fatigue would stay within M, and rest \
         otherwise. Resting never takes fatigue below 0. With only 24 hours it takes O(1) time.",
    ),
    format: "
        A B C M

        1 ≤ A, M ≤ 1,000,000
        1 ≤ B, C ≤ 10,000
    ",
    solve,
    examples: &[("4 7 2 5\n", "56\n")],
    steer: mix_work_and_rest,
    // No work is possible; the limit is met exactly; rest is wasted below 0; no rest is needed.
    edges: &[
        "2 1 1 1\n",
        "1 1 1 1\n",
        "2 1 9 2\n",
        "1 10000 1 24\n",
        "1 10000 1 23\n",
        "1000000 10000 10000 1000000\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly gives A, C and M like sizes, since otherwise the day is all work or all rest.
fn mix_work_and_rest(input: String, random: &mut Random) -> String {
    if random.chance(1, 4) {
        return input;
    }
    let mut values: Vec<i64> = Scanner::new(&input).list(4);
    values[0] = random.range(1..=4 * values[2]);
    values[3] = random.range(values[0]..=8 * values[0]);
    spaced(values)
}

/// Keeps every pair of fatigue and work that some schedule reaches.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let [a, b, c, m]: [i64; 4] = Scanner::new(input).list(4).try_into().ok()?;
    let mut states = std::collections::BTreeSet::from([(0, 0)]);
    for _ in 0..24 {
        let next =
            |(fatigue, work): (i64, i64)| [(fatigue + a, work + b), (0.max(fatigue - c), work)];
        states = states.into_iter().flat_map(next).filter(|state| state.0 <= m).collect();
    }
    Some(format!("{}\n", states.iter().map(|state| state.1).max()?))
}

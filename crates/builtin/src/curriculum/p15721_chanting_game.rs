//! Baekjoon 15721, beondegi: who in a circle says one of a chant's two words for the T-th time?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (people, mut time, word): (u32, u32, u32) =
        (scanner.read(), scanner.read(), scanner.read());
    // A round is 0 1 0 1, then a run of 0s and a run of 1s. Each round's runs are one longer.
    let (mut run, mut spoken) = (2, 0);
    while time > 2 + run {
        time -= 2 + run;
        spoken += 2 * (2 + run);
        run += 1;
    }
    spoken += if time <= 2 { 2 * (time - 1) + word } else { 4 + word * run + (time - 3) };
    format!("{}\n", spoken % people)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "15721",
    title: ("번데기", "beondegi, a chanting game"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "k회차에는 두 구호가 각각 k + 3번 나오므로, T번째가 들어 있는 회차까지 통째로 \
         건너뜁니다. 그 앞에 나온 구호의 총 개수를 사람 수로 나눈 나머지가 답입니다. 시간 \
         O(√T)입니다.",
        "Round k has each word k + 3 times, so skip whole rounds up to the one that holds the \
         T-th. The answer is the number of words before it, modulo the number of people. It \
         takes O(√T) time.",
    ),
    format: "
        A
        T
        W

        1 ≤ A ≤ 2,000
        1 ≤ T ≤ 10,000
        W in {0, 1}
    ",
    solve,
    examples: &[("5\n4\n1\n", "2\n"), ("20\n7\n0\n", "12\n")],
    // Every word of the first two rounds and the start of the third, in a circle too large to wrap.
    built_edges: || (2..22).map(|index| one_per_line([2000, index / 2, index % 2])).collect(),
    edges: &["1\n1\n1\n", "2000\n10000\n0\n", "2000\n10000\n1\n"],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Chants word by word.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let [people, time, word]: [usize; 3] = Scanner::new(input).list(3).try_into().ok()?;
    let chant = (2..).flat_map(|run| [vec![0, 1, 0, 1], vec![0; run], vec![1; run]].concat());
    let mut turns = (0..people).cycle().zip(chant).filter(|&(_, said)| said == word);
    Some(format!("{}\n", turns.nth(time - 1)?.0))
}

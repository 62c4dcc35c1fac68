//! Baekjoon 12919, A and B 2: can S become T by adding an A, or adding a B and reversing?

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (start, target) = (scanner.word(), scanner.word());
    format!("{}\n", u8::from(leads_to(start, target)))
}

/// Tries to undo each operation that could have been the last.
fn leads_to(start: &str, target: &str) -> bool {
    if target.len() <= start.len() {
        return target == start;
    }
    let before_a = target.strip_suffix('A').map(String::from);
    let before_b = target.strip_prefix('B').map(|rest| rest.chars().rev().collect());
    before_a.iter().chain(&before_b).any(|before| leads_to(start, before))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "12919",
    title: ("A와 B 2", "A and B 2"),
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "S에서 출발하면 매번 두 갈래가 되므로 T에서 거꾸로 갑니다. A로 끝나면 그 A를 떼어 보고, \
         B로 시작하면 그 B를 떼고 뒤집어 봅니다. 둘 다 될 때 뒤집은 쪽은 A로 시작해 더는 \
         갈라지지 않으므로, 살펴보는 문자열은 O(|T|²)개입니다.",
        "Going forward from S doubles the choices at each step, so work back from T: drop a final \
         A, or drop a leading B and reverse. Where both are possible, the reversed word starts \
         with A and never branches again, so only O(|T|²) words are tried.",
    ),
    format: "
        S
        T

        S in [AB]
        T in [AB]
        len(S) ≤ 49
        2 ≤ len(T) ≤ 50
        len(S) < len(T)
    ",
    solve,
    examples: &[("AB\nBABA\n", "1\n"), ("B\nAB\n", "0\n")],
    steer: play_the_game,
    // Every pair with a T of two or three letters.
    built_edges: || {
        let words = ["A", "B", "AA", "AB", "BA", "BB"];
        let longer = words.iter().flat_map(|word| ["A", "B"].map(|last| format!("{word}{last}")));
        let pairs = longer.flat_map(|target| words.map(|start| [start.to_owned(), target.clone()]));
        pairs.filter(|[start, target]| start.len() < target.len()).map(one_per_line).collect()
    },
    // The most steps with no way through, which a forward search never finishes.
    worst_cases: &[
        || format!("A\nA{}B\n", "BA".repeat(24)),
        || format!("BAB\n{}{}\n", "B".repeat(25), "A".repeat(25)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn with_b(word: &str) -> String {
    word.chars().chain(['B']).rev().collect()
}

/// A random T can seldom be reached, so most are built from S, and some of those then spoilt.
fn play_the_game(input: String, random: &mut Random) -> String {
    if random.chance(1, 5) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (start, length) = (scanner.word(), scanner.word().len());
    let mut target = start.to_owned();
    while target.len() < length {
        target = if random.chance(1, 2) { target + "A" } else { with_b(&target) };
    }
    if random.chance(1, 2) {
        let place = random.below(length);
        target.replace_range(place..=place, if random.chance(1, 2) { "A" } else { "B" });
    }
    one_per_line([start, &target])
}

/// Makes every word of T's length from S.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (start, target) = (scanner.word(), scanner.word());
    let steps = Some(target.len() - start.len()).filter(|&steps| steps <= 8)?;
    let words = (0..steps).fold(vec![start.to_owned()], |words, _| {
        words.into_iter().flat_map(|word| [with_b(&word), word + "A"]).collect()
    });
    Some(format!("{}\n", u8::from(words.iter().any(|word| word == target))))
}

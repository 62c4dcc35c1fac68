//! Baekjoon 20437, string game 2: the shortest and longest stretch that holds K of its end letter.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let games: usize = scanner.read();
    (0..games).map(|_| play(scanner.word(), scanner.read())).collect()
}

fn play(word: &str, wanted: usize) -> String {
    let mut places = vec![Vec::new(); 26];
    for (place, letter) in word.bytes().enumerate() {
        places[usize::from(letter - b'a')].push(place);
    }
    let runs = places.iter().flat_map(|places| places.windows(wanted));
    let lengths: Vec<usize> = runs.map(|run| run[wanted - 1] - run[0] + 1).collect();
    match (lengths.iter().min(), lengths.iter().max()) {
        (Some(shortest), Some(longest)) => spaced([shortest, longest]),
        _ => "-1\n".to_owned(),
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "20437",
    title: ("문자열 게임 2", "string game 2"),
    seconds: 1.0,
    megabytes: 1024,
    idea: (
        "가장 짧은 구간도 양 끝이 그 문자이므로 두 질문의 후보는 같습니다. 문자마다 나온 위치를 \
         모아 두고, 연속한 K개 위치의 처음부터 끝까지의 길이를 비교합니다. 시간 O(|W|)입니다.",
        "The shortest stretch also starts and ends with its letter, so both questions have the \
         same candidates. List the places of each letter, and measure every K places in a row \
         from the first to the last. It takes O(|W|) time.",
    ),
    // The judge accepts a scan from each letter to its Kth copy, which many long words with a
    // large K would fail.
    format: "
        T
        repeat T:
            W
            K

        1 ≤ T ≤ 100
        W in [a-z]
        len(W) ≤ 10,000
        generate T * len(W) ≤ 100,000
        1 ≤ K ≤ len(W)
    ",
    solve,
    examples: &[("2\nbananaxb\n2\nmoon\n3\n", "3 8\n-1\n")],
    steer: lower_k,
    // K is 1; the stretch is the whole word; the answer of one game must not reach the next.
    edges: &["1\nz\n1\n", "1\nabca\n1\n", "1\naaa\n3\n", "3\nabba\n2\nab\n2\nzaz\n2\n"],
    worst_cases: &[
        // The most input, with too many stretches to look at them all.
        || format!("100\n{}", ("abcde".repeat(2000) + "\n3\n").repeat(100)),
        // The largest answer, which passes a small "infinity".
        || format!("1\n{}\n10000\n", "z".repeat(10_000)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// A random K mostly gives -1, so K is kept to one more than some letter's count at most.
fn lower_k(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let games = scanner.read();
    let mut steered = spaced([games]);
    for _ in 0..games {
        let (word, wanted): (&str, usize) = (scanner.word(), scanner.read());
        let times = word.matches(char::from(*random.pick(word.as_bytes()))).count();
        let wanted = if wanted > times + 1 { 1 + random.below(times + 1) } else { wanted };
        steered += &format!("{word}\n{wanted}\n");
    }
    steered
}

/// Counts each letter in every stretch, with the two questions kept apart.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let games: usize = scanner.read();
    let answer = |_| {
        let word = Some(scanner.word()).filter(|word| word.len() <= 16)?;
        let wanted: usize = scanner.read();
        let (mut shortest, mut longest) = (word.len(), 0);
        for part in (1..=word.len()).flat_map(|end| (0..end).map(move |start| &word[start..end])) {
            for letter in part.chars().filter(|&letter| part.matches(letter).count() == wanted) {
                shortest = shortest.min(part.len());
                if part.starts_with(letter) && part.ends_with(letter) {
                    longest = longest.max(part.len());
                }
            }
        }
        Some(if longest == 0 { spaced([-1]) } else { spaced([shortest, longest]) })
    };
    (0..games).map(answer).collect()
}

//! Baekjoon 22858, restoration (small): the order of the cards before K equal shuffles.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (length, shuffles): (usize, usize) = (scanner.read(), scanner.read());
    let mut cards: Vec<u32> = scanner.list(length);
    let sources: Vec<usize> = scanner.list(length);
    for _ in 0..shuffles {
        // A shuffle took each card from its source, so undoing it puts the card back there.
        let mut before = vec![0; length];
        for (&card, source) in cards.iter().zip(&sources) {
            before[source - 1] = card;
        }
        cards = before;
    }
    spaced(cards)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "22858",
    title: ("원상 복구 (small)", "restoration (small)"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 1024,
    idea: (
        "셔플은 D_i번째 카드를 i번째로 가져오므로, 되돌리려면 i번째 카드를 D_i번째에 놓으면 \
         됩니다. 아직 옮기지 않은 카드를 덮어쓰지 않도록 새 배열에 담으며 K번 반복합니다. 시간 \
         O(NK)입니다.",
        "A shuffle brings card D_i to place i, so undoing it puts card i at place D_i. Do that K \
         times, each time into a new array so that no card is overwritten. It takes O(NK) time.",
    ),
    format: "
        N K
        S[N]
        D[N]

        1 ≤ N ≤ 10,000
        1 ≤ K ≤ 1,000
        1 ≤ S ≤ 10^6
        permutation(D)
    ",
    solve,
    examples: &[("4 1\n70 20 20 50\n2 3 1 4\n", "20 70 20 50\n")],
    // One card; a cycle that goes round exactly, and once more.
    edges: &["1 1000\n1000000\n1\n", "3 3\n7 8 9\n2 3 1\n", "3 4\n7 8 9\n2 3 1\n"],
    // One cycle through all the cards.
    worst_cases: &[|| {
        let sources = spaced((0..10_000).map(|place| (place + 7919) % 10_000 + 1));
        format!("10000 1000\n{}{sources}", spaced(990_001..=1_000_000))
    }],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Follows each first place forwards through the shuffles, and reads the card where it ends up.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let (length, shuffles): (usize, usize) = (scanner.read(), scanner.read());
    let (cards, sources): (Vec<u32>, Vec<usize>) = (scanner.list(length), scanner.list(length));
    let shuffle = |place: usize, _| sources.iter().position(|&source| source == place + 1);
    let card = |first| Some(cards[(0..shuffles).try_fold(first, shuffle)?]);
    Some(spaced((0..length).map(card).collect::<Option<Vec<_>>>()?))
}

//! Baekjoon 16508, textbooks: the cheapest books whose titles have the letters to spell a word.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (word, books): (&str, usize) = (scanner.word(), scanner.read());
    // The least price of filling each set of the word's places, as a bit mask.
    let all_places = (1 << word.len()) - 1;
    let mut cheapest = vec![u32::MAX; all_places + 1];
    cheapest[0] = 0;
    for _ in 0..books {
        let (price, title): (u32, &str) = (scanner.read(), scanner.word());
        // Larger sets come first, so that no book is cut up twice.
        for filled in (0..all_places).rev() {
            if cheapest[filled] != u32::MAX {
                let more = fill(word.as_bytes(), filled, title);
                cheapest[more] = cheapest[more].min(cheapest[filled] + price);
            }
        }
    }
    match cheapest[all_places] {
        u32::MAX => "-1\n".to_owned(),
        price => format!("{price}\n"),
    }
}

/// Puts each letter of `title` in the first empty place of `word` that needs it.
fn fill(word: &[u8], mut filled: usize, title: &str) -> usize {
    for letter in title.bytes() {
        let needs_it = |&place: &usize| filled >> place & 1 == 0 && word[place] == letter;
        if let Some(place) = (0..word.len()).find(needs_it) {
            filled |= 1 << place;
        }
    }
    filled
}

pub(super) const PROBLEM: Definition = Definition {
    id: "16508",
    title: ("전공책", "textbooks"),
    // The judge's own limits for this problem are unconfirmed.
    seconds: 2.0,
    megabytes: 512,
    idea: (
        "단어에서 이미 채운 자리의 집합마다 최소 비용을 기억하며 책을 한 권씩 살펴봅니다. 책을 \
         고르면 제목의 글자로 빈자리를 최대한 채우되, 한 글자는 한 번만 씁니다. 집합은 \
         1,024개 이하이고, 책마다 한 번씩 봅니다.",
        "Take the books one by one, and keep the least price for each set of the word's places \
         that are filled. A chosen book fills all the places that it can, with each letter used \
         once. There are at most 1,024 sets to look at for each book.",
    ),
    format: "
        T
        N
        repeat N: C W

        T in [A-Z]
        len(T) ≤ 10
        1 ≤ N ≤ 16
        10,000 ≤ C ≤ 100,000
        W in [A-Z]
        len(W) ≤ 50
    ",
    solve,
    examples: &[("NOON\n3\n20000 ONE\n50000 ONION\n15000 SNOW\n", "35000\n")],
    steer: shrink_the_alphabet,
    // A letter is needed twice and found once; it is found twice in one title.
    edges: &["AA\n1\n10000 A\n", "ZZ\n2\n10000 Z\n15000 ZZ\n"],
    worst_cases: &[
        // The highest price, and the most ways to take each letter from some book.
        || format!("AAAAAAAAAA\n16\n{}", format!("100000 A{}\n", "B".repeat(49)).repeat(16)),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Short random titles seldom have the word's letters, unless few letters are in use.
fn shrink_the_alphabet(input: String, random: &mut Random) -> String {
    let alphabet = *random.pick(&[2, 3, 5, 10, 26]);
    let letters = input.bytes().map(|byte| match byte {
        b'A'..=b'Z' => b'A' + (byte - b'A') % alphabet,
        _ => byte,
    });
    letters.map(char::from).collect()
}

/// Tries every set of books, and counts the letters in it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let word = scanner.word();
    let books = Some(scanner.read::<usize>()).filter(|&books| books <= 8)?;
    let shelf: Vec<(i32, &str)> = (0..books).map(|_| (scanner.read(), scanner.word())).collect();
    let prices = (0..1 << books).filter_map(|set| {
        let chosen = (0..books).filter(|book| set >> book & 1 == 1).map(|book| shelf[book]);
        let letters = String::from_iter(chosen.clone().map(|(_, title)| title));
        let is_enough = |letter| letters.matches(letter).count() >= word.matches(letter).count();
        word.chars().all(is_enough).then(|| chosen.map(|(price, _)| price).sum::<i32>())
    });
    Some(format!("{}\n", prices.min().unwrap_or(-1)))
}

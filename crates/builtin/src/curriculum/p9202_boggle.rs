//! Baekjoon 9202, Boggle: the score, the longest word and the number of words on each 4 × 4 board.

use std::{cmp::Reverse, collections::BTreeSet};

use super::prelude::*;

/// The points for a word of each length.
const POINTS: [u32; 9] = [0, 0, 0, 1, 1, 2, 3, 5, 11];

fn solve(input: &str) -> String {
    let (dictionary, boards) = read(input);
    one_per_line(boards.iter().map(|board| {
        let found = find_words(board, &dictionary);
        let score: u32 = found.iter().map(|word| POINTS[word.len()]).sum();
        let longest = found.iter().min_by_key(|&word| (Reverse(word.len()), word));
        format!("{score} {} {}", longest.expect("a word"), found.len())
    }))
}

/// The sorted dictionary, and the 16 letters of each board, row by row.
fn read(input: &str) -> (Vec<&str>, Vec<Vec<u8>>) {
    let mut scanner = Scanner::new(input);
    let words: usize = scanner.read();
    let mut dictionary: Vec<&str> = (0..words).map(|_| scanner.word()).collect();
    dictionary.sort_unstable();
    let boards: usize = scanner.read();
    (dictionary, (0..boards).map(|_| scanner.grid(4).concat()).collect())
}

fn find_words<'a>(board: &[u8], dictionary: &[&'a str]) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for die in 0..16 {
        visit(board, die, 0, dictionary, &mut found);
    }
    found
}

/// Adds `die` to a path over the dice in the bit set `used`. `words` start with that path's letters.
fn visit<'a>(
    board: &[u8],
    die: usize,
    used: u16,
    words: &[&'a str],
    found: &mut BTreeSet<&'a str>,
) {
    let length = used.count_ones() as usize;
    // The words are sorted, so those that go on with this die's letter stand together.
    let start = words.partition_point(|word| word.as_bytes().get(length) < Some(&board[die]));
    let end = words.partition_point(|word| word.as_bytes().get(length) <= Some(&board[die]));
    if start == end {
        return;
    }
    if words[start].len() == length + 1 {
        found.insert(words[start]);
    }
    let used = used | 1 << die;
    for next in (0..16).filter(|&next| used >> next & 1 == 0 && are_near(die, next)) {
        visit(board, next, used, &words[start..end], found);
    }
}

fn are_near(one: usize, other: usize) -> bool {
    (one / 4).abs_diff(other / 4) <= 1 && (one % 4).abs_diff(other % 4) <= 1
}

pub(super) const PROBLEM: Definition = Definition {
    id: "9202",
    title: ("Boggle", "Boggle"),
    seconds: 10.0,
    megabytes: 512,
    idea: (
        "보드 위의 경로를 백트래킹으로 늘려 가되, 지금까지의 글자로 시작하는 단어가 없으면 바로 \
         멈춥니다. 사전을 정렬해 두면 그런 단어들이 한 구간에 모이므로 트라이 없이 이분 탐색으로 \
         좁힐 수 있습니다. 8글자 이하의 경로는 보드마다 30만 개가 안 됩니다.",
        "Grow a path on the board by backtracking, and stop as soon as no word starts with its \
         letters. In a sorted dictionary those words form one range, so a binary search serves \
         as a trie. A board has under 300,000 paths of up to 8 letters.",
    ),
    promise: validate,
    solve,
    examples: &[(
        "4\nTEAS\nSEAT\nAT\nTEST\n\n2\nSEXX\nTAXX\nXXXX\nXXXX\n\nXXXX\nXXXX\nXXXA\nXXTX\n",
        "2 SEAT 3\n0 AT 1\n",
    )],
    generate: Some(generate),
    edges: &[
        // A word of every length, each the start of the next, and the same board again.
        "8\nA\nAB\nABC\nABCD\nABCDE\nABCDEF\nABCDEFG\nABCDEFGH\n\n2\n\
         ABCD\nHGFE\nZZZZ\nZZZZ\n\nABCD\nHGFE\nZZZZ\nZZZZ\n",
        // A die may not be used twice, and a row does not wrap round.
        "3\nABA\nCD\nZ\n\n2\nABZC\nDZZZ\nZZZZ\nZZZZ\n\nZZZZ\nZZZZ\nZZZZ\nZZZZ\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The format language has no blank lines, which this input needs.
fn validate(input: &str) -> Result<(), Message> {
    let blocks = Vec::from_iter(input.split("\n\n").map(|block| Vec::from_iter(block.lines())));
    let (Some([words, dictionary @ ..]), Some([boards, first_board @ ..])) =
        (blocks.first().map(Vec::as_slice), blocks.get(1).map(Vec::as_slice))
    else {
        return Err(Message::bilingual(
            "사전 뒤에는 빈 줄 하나와 보드의 개수가 와야 합니다",
            "one blank line and the number of boards must follow the dictionary",
        ));
    };
    let is_capitals = |text: &str| text.bytes().all(|letter| letter.is_ascii_uppercase());
    require(
        number(words, 2..=299_999)? == dictionary.len() as i64,
        "사전의 단어 수가 첫째 줄의 수와 다릅니다",
        "the dictionary does not have as many words as the first line says",
    )?;
    require(
        dictionary.iter().all(|word| word.len() <= 8 && is_capitals(word)),
        "단어는 대문자 8글자 이하여야 합니다",
        "a word is at most 8 capital letters",
    )?;
    require(
        number(boards, 2..=29)? == blocks.len() as i64 - 1,
        "보드는 주어진 개수만큼, 빈 줄 하나를 사이에 두고 와야 합니다",
        "the stated number of boards must follow, with one blank line between them",
    )?;
    for rows in blocks[2..].iter().map(Vec::as_slice).chain([first_board]) {
        require(
            rows.len() == 4 && rows.iter().all(|row| row.len() == 4 && is_capitals(row)),
            "보드는 대문자 4개씩 4줄이어야 합니다",
            "a board is 4 lines of 4 capital letters",
        )?;
    }
    let (dictionary, boards) = read(input);
    require(
        boards.iter().all(|board| !find_words(board, &dictionary).is_empty()),
        "보드마다 찾을 수 있는 단어가 하나는 있어야 합니다",
        "every board must hold at least one word",
    )
}

/// Different words, of which many are read off the boards.
fn generate(random: &mut Random, size: Size) -> String {
    let words = count(random, size, 2..=299_999);
    let alphabet = if words > 100 { 26 } else { *random.pick(&[4, 8, 26]) };
    let letters = |random: &mut Random, length: usize| {
        String::from_iter((0..length).map(|_| char::from(b'A' + random.below(alphabet) as u8)))
    };
    let boards = Vec::from_iter((0..count(random, size, 2..=29)).map(|_| letters(random, 16)));
    let mut dictionary = BTreeSet::from_iter(boards.iter().map(|board| walk(board, false, random)));
    while dictionary.len() < words {
        let (board, length) = (random.pick(&boards), 1 + random.below(8));
        dictionary.insert(match random.below(if words > 100 { 20 } else { 3 }) {
            0 => walk(board, false, random),
            1 => walk(board, true, random),
            _ => letters(random, length),
        });
    }
    let mut dictionary = Vec::from_iter(dictionary);
    random.shuffle(&mut dictionary);
    let rows = |board: &String| one_per_line((0..4).map(|row| &board[4 * row..][..4]));
    let pictures = Vec::from_iter(boards.iter().map(rows)).join("\n");
    format!("{}\n{}\n{}\n{pictures}", dictionary.len(), one_per_line(&dictionary), boards.len())
}

/// The letters along a random path. One that may use a die again is often a near miss.
fn walk(board: &str, may_reuse: bool, random: &mut Random) -> String {
    let mut path = vec![random.below(16)];
    for _ in 0..random.below(8) {
        let here = path[path.len() - 1];
        let is_open = |&die: &usize| are_near(here, die) && (may_reuse || !path.contains(&die));
        let open = Vec::from_iter((0..16).filter(is_open));
        if !open.is_empty() {
            path.push(*random.pick(&open));
        }
    }
    path.into_iter().map(|die| &board[die..=die]).collect()
}

/// Looks for each word on its own, with every way to spell it so far.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (dictionary, boards) = read(input);
    let is_on = |board: &[u8], word: &str| {
        let mut paths: Vec<Vec<(i32, i32)>> = vec![Vec::new()];
        for letter in word.bytes() {
            let dice = (0..16).filter(|&die| board[die as usize] == letter);
            let extended = dice.map(|die| (die / 4, die % 4)).flat_map(|(y, x)| {
                let fits = move |path: &&Vec<(i32, i32)>| {
                    let is_near = |&(v, u): &(i32, i32)| (y - v).pow(2) + (x - u).pow(2) <= 2;
                    !path.contains(&(y, x)) && path.last().is_none_or(is_near)
                };
                paths.iter().filter(fits).map(move |path| [path, &[(y, x)][..]].concat())
            });
            paths = extended.collect();
        }
        !paths.is_empty()
    };
    let lines = boards.iter().map(|board| {
        let mut found = Vec::from_iter(dictionary.iter().filter(|word| is_on(board, word)));
        found.sort_by_key(|word| 8 - word.len());
        let score: u32 = found.iter().map(|word| POINTS[word.len()]).sum();
        format!("{score} {} {}", found[0], found.len())
    });
    (boards.len() <= 4).then(|| one_per_line(lines))
}

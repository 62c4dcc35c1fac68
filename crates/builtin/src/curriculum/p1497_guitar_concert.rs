//! Baekjoon 1497, guitar concert: the fewest guitars that play as many songs as all of them do.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (guitars, _songs): (usize, usize) = (scanner.read(), scanner.read());
    // For each guitar, a bit for each song that it plays.
    let mut plays = Vec::new();
    for _ in 0..guitars {
        let (_name, answers) = (scanner.word(), scanner.word());
        plays
            .push(answers.chars().fold(0_u64, |bits, answer| bits << 1 | u64::from(answer == 'Y')));
    }
    let songs_of = |chosen: u32| {
        let bought = (0..guitars).filter(|guitar| chosen >> guitar & 1 == 1);
        bought.fold(0, |songs, guitar| songs | plays[guitar])
    };
    let all_guitars = (1 << guitars) - 1;
    let playable = songs_of(all_guitars);
    if playable == 0 {
        return "-1\n".to_owned();
    }
    let enough = (1..=all_guitars).filter(|&chosen| songs_of(chosen) == playable);
    format!("{}\n", enough.map(u32::count_ones).min().expect("all guitars are enough"))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1497",
    title: ("기타콘서트", "guitar concert"),
    seconds: 2.0,
    megabytes: 128,
    idea: (
        "기타마다 연주할 수 있는 곡을 64비트 정수에 담으면 여러 기타의 곡은 OR로 합쳐집니다. 모든 \
         조합 중에서 기타를 전부 샀을 때와 결과가 같은 가장 작은 것을 찾습니다. 시간 \
         O(N·2^N)입니다.",
        "Keep each guitar's songs as the bits of a 64-bit integer, so that OR joins them. Among all \
         sets of guitars, find the smallest that plays what all the guitars play together. It \
         takes O(N·2^N) time.",
    ),
    format: "
        N M
        repeat N: name songs[M]

        1 ≤ N ≤ 10
        1 ≤ M ≤ 50
        name in [A-Z]
        2 ≤ len(name) ≤ 50
        distinct(name)
        songs in [NY]
    ",
    solve,
    examples: &[("3 4\nOAK YYNN\nELM NYNN\nASH NNYN\n", "2\n")],
    steer: thin_out,
    edges: &[
        // No song can be played; a name that looks like answers.
        "1 1\nAA N\n",
        "2 2\nYY NN\nNN YN\n",
        // The guitar with the most songs is not among the best.
        "3 6\nAA YYNYYN\nBB YYYNNN\nCC NNNYYY\n",
    ],
    // Every guitar is needed, each for one song: the first ten, the last ten, and 32 places apart.
    built_edges: || {
        let songs: [fn(usize) -> usize; 3] =
            [|guitar| guitar, |guitar| 40 + guitar, |guitar| guitar / 2 + guitar % 2 * 32];
        let line = |name: char, song: usize| {
            format!("G{name} {}Y{}", "N".repeat(song), "N".repeat(49 - song))
        };
        let input = |song| {
            "10 50\n".to_owned()
                + &one_per_line(
                    ('A'..='J').zip((0..10).map(song)).map(|(name, song)| line(name, song)),
                )
        };
        songs.map(input).to_vec()
    },
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Mostly lets each guitar play only some songs, so that several are needed.
fn thin_out(input: String, random: &mut Random) -> String {
    if random.chance(1, 3) {
        return input;
    }
    let mut scanner = Scanner::new(&input);
    let (guitars, songs): (usize, usize) = (scanner.read(), scanner.read());
    let rarity = random.range(2..=6) as u32;
    let line = |_| {
        let (name, _answers) = (scanner.word(), scanner.word());
        let answers = (0..songs).map(|_| if random.chance(1, rarity) { 'Y' } else { 'N' });
        format!("{name} {}", String::from_iter(answers))
    };
    spaced([guitars, songs]) + &one_per_line((0..guitars).map(line))
}

/// Takes the first song that is still missing, and tries each guitar that plays it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    fn fewest(missing: &[usize], guitars: &[&[u8]]) -> Option<i32> {
        let Some(&first) = missing.first() else { return Some(0) };
        let with = |guitar: &&[u8]| {
            let rest = Vec::from_iter(missing.iter().copied().filter(|&song| guitar[song] == b'N'));
            Some(1 + fewest(&rest, guitars)?)
        };
        guitars.iter().filter(|guitar| guitar[first] == b'Y').filter_map(with).min()
    }
    let guitars = Vec::from_iter(input.split_whitespace().skip(3).step_by(2).map(str::as_bytes));
    let is_playable = |&song: &usize| guitars.iter().any(|guitar| guitar[song] == b'Y');
    let songs = Vec::from_iter((0..guitars[0].len()).filter(is_playable));
    Some(format!("{}\n", if songs.is_empty() { -1 } else { fewest(&songs, &guitars)? }))
}

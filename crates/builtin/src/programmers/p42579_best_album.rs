//! Programmers 42579, best album: the two most played songs of each genre, from the most played genre down.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use super::prelude::*;

fn totals<'a>(genres: &'a [String], plays: &[i64]) -> HashMap<&'a String, i64> {
    let mut totals = HashMap::new();
    genres.iter().zip(plays).for_each(|(genre, count)| *totals.entry(genre).or_insert(0) += count);
    totals
}

fn solution(genres: &[String], plays: &[i64]) -> Vec<usize> {
    let totals = totals(genres, plays);
    let mut songs = Vec::from_iter(0..genres.len());
    songs.sort_by_key(|&song| Reverse((totals[&genres[song]], plays[song])));
    songs
        .chunk_by(|&one, &next| genres[one] == genres[next])
        .flat_map(|genre| genre.iter().copied().take(2))
        .collect()
}

type Arguments = (Vec<String>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/42579",
        title: ("베스트앨범", "best album"),
        parameters: &["genres", "plays"],
        bounds: "
            1 ≤ len(genres) ≤ 10,000
            len(plays) == len(genres)
            1 ≤ len(genres[i]) ≤ 20
            genres in [a-z]
            1 ≤ plays ≤ 100,000
        ",
        has_efficiency_tests: false,
        idea: (
            "장르마다 재생 횟수의 합을 구합니다. 노래를 장르의 합, 자기 재생 횟수의 내림차순으로 \
             안정 정렬하고 장르마다 앞의 두 곡을 고릅니다. 시간 O(N log N)입니다.",
            "Add up the plays of each genre. Sort the songs stably by their genre's total and \
             then by their own plays, both descending, and take the first two of each genre. It \
             takes O(N log N) time.",
        ),
        examples: &[
            (
                r#"solution(["jazz", "rock", "jazz", "rock", "rock"], [30, 20, 40, 90, 50])"#,
                "[3, 4, 2, 0]",
            ),
            (r#"solution(["folk", "folk"], [3, 8])"#, "[1, 0]"),
            (r#"solution(["soul", "soul", "punk", "punk"], [9, 7, 2, 4])"#, "[0, 1, 3, 2]"),
        ],
        edges: &[
            // A genre has one song.
            r#"solution(["a"], [1])"#,
            // Equal plays go by number.
            r#"solution(["a", "a", "a"], [5, 5, 5])"#,
            // A song that is left out still counts for its genre.
            r#"solution(["a", "b", "b", "b"], [8, 3, 3, 3])"#,
            // The second and the third song tie.
            r#"solution(["a", "a", "a"], [1, 1, 2])"#,
        ],
    },
    solve: |(genres, plays)| solution(genres, plays),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (vec!["a".to_owned(); 10_000], vec![100_000; 10_000]),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((genres, plays): &Arguments) -> Result<(), Message> {
    let totals = totals(genres, plays);
    require(
        totals.len() < 100,
        "장르는 100가지 미만이어야 합니다",
        "there must be fewer than 100 genres",
    )?;
    require(
        totals.values().collect::<HashSet<_>>().len() == totals.len(),
        "장르마다 재생 횟수의 합이 달라야 합니다",
        "the genres' total plays must differ",
    )
}

/// A genre's first song gains plays until its total is unlike those before it.
fn generate(dice: &mut Dice) -> Arguments {
    let songs = dice.length(1..=10_000);
    let names = dice.distinct_words((songs.isqrt() + 1).min(99), 1..=10, LOWERCASE);
    let genres = dice.many(songs, |dice| dice.pick(&names).clone());
    let mut plays = dice.numbers(songs, 1..=99_900);
    let (mut totals, mut taken) = (totals(&genres, &plays), HashSet::new());
    for (genre, count) in genres.iter().zip(&mut plays) {
        let Some(mut total) = totals.remove(genre) else { continue };
        while !taken.insert(total) {
            total += 1;
            *count += 1;
        }
    }
    (genres, plays)
}

/// Ranks each song by counting those that beat it.
#[cfg(test)]
fn oracle((genres, plays): &Arguments) -> Option<Vec<usize>> {
    let peers = |song: usize| (0..genres.len()).filter(move |&other| genres[other] == genres[song]);
    let rank = |song: usize| {
        peers(song).filter(|&other| (plays[other], song) > (plays[song], other)).count()
    };
    let mut album: Vec<_> = (0..genres.len()).filter(|&song| rank(song) < 2).collect();
    album.sort_by_key(|&song| (-peers(song).map(|other| plays[other]).sum::<i64>(), rank(song)));
    Some(album)
}

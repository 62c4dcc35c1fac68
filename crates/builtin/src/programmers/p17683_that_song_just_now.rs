//! Programmers 17683, that song just now: the longest broadcast in which a melody was heard.

use std::{cmp::Reverse, collections::HashSet};

use super::prelude::*;

fn solution(m: &str, musicinfos: &[String]) -> String {
    // With a space after each note, a C cannot match the start of a C#.
    let melody = notes(m).join(" ") + " ";
    let has_melody = |song: &Song| {
        let played = notes(song.score).into_iter().cycle().take(song.minutes);
        played.flat_map(|note| [note, " "]).collect::<String>().contains(&melody)
    };
    let songs = musicinfos.iter().filter_map(|info| Song::parse(info)).filter(has_melody);
    songs.min_by_key(|song| Reverse(song.minutes)).map_or("(None)", |song| song.title).to_owned()
}

struct Song<'a> {
    minutes: usize,
    title: &'a str,
    score: &'a str,
}

impl<'a> Song<'a> {
    fn parse(info: &'a str) -> Option<Self> {
        let [start, end, title, score] = info.split(',').collect::<Vec<_>>().try_into().ok()?;
        Some(Self { minutes: minute(end)?.checked_sub(minute(start)?)?, title, score })
    }
}

fn minute(time: &str) -> Option<usize> {
    let (hours, minutes) = time.split_once(':')?;
    Some(usize::from(hours.parse::<u8>().ok()?) * 60 + usize::from(minutes.parse::<u8>().ok()?))
}

fn notes(score: &str) -> Vec<&str> {
    let note =
        |(start, _)| &score[start..=start + usize::from(score[start + 1..].starts_with('#'))];
    score.match_indices(|letter: char| letter.is_ascii_uppercase()).map(note).collect()
}

type Arguments = (String, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/17683",
        title: ("방금그곡", "that song just now"),
        parameters: &["m", "musicinfos"],
        bounds: "
            1 ≤ len(m) ≤ 2,878
            1 ≤ len(musicinfos) ≤ 100
        ",
        has_efficiency_tests: false,
        idea: (
            "악보를 #까지 포함한 음 단위로 나누고, 재생된 시간만큼 반복하거나 잘라 실제로 나온 음을 \
             만듭니다. 멜로디가 들어 있는 곡 중 가장 오래 재생된 첫 곡을 고릅니다. 시간은 재생 시간의 \
             합에 비례합니다.",
            "Split each score into notes, each with its sharp, and repeat or cut it to the \
             minutes that it was played. Of the songs that hold the melody, take the first that \
             was played longest. The time is linear in the minutes played.",
        ),
        examples: &[
            (r#"solution("EC", ["09:00,09:06,RAIN,CDE", "10:00,10:08,SNOW,EFG"])"#, r#""RAIN""#),
            (r#"solution("GA", ["07:10,07:15,WIND,CDE"])"#, r#""(None)""#),
            (
                r#"solution("DF#G", ["11:00,11:05,SUN,DF#GA", "14:50,15:10,MOON,ADF#G"])"#,
                r#""MOON""#,
            ),
        ],
        edges: &[
            // C is not C#, but a later C is.
            r#"solution("C", ["00:00,00:01,X,C#"])"#,
            r#"solution("C", ["00:00,00:02,X,C#C"])"#,
            // The song is cut off before the melody ends.
            r#"solution("CD", ["00:00,00:01,X,CD"])"#,
            // A sharp takes no minute of its own.
            r#"solution("C#D#", ["23:57,23:59,X,C#D#"])"#,
            // The first in the list wins a tie, though it is later in the day.
            r#"solution("C", ["01:00,01:01,Y,C", "00:00,00:01,X,C"])"#,
        ],
    },
    solve: |(m, musicinfos)| solution(m, musicinfos),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ("C#".repeat(1439), vec![format!("00:00,23:59,{},C#", "X".repeat(64))]),
    ],
    #[cfg(test)]
    oracle,
};

const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];

fn clock(minute: usize) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}

fn is_score(text: &str) -> bool {
    let notes = notes(text);
    (1..=1439).contains(&notes.len())
        && notes.concat() == text
        && notes.iter().all(|note| NOTES.contains(note))
}

fn promise((m, musicinfos): &Arguments) -> Result<(), Message> {
    let is_time = |time| minute(time).is_some_and(|minute| minute < 1440 && clock(minute) == time);
    let songs: Vec<_> = musicinfos.iter().filter_map(|info| Song::parse(info)).collect();
    require(
        songs.len() == musicinfos.len()
            && musicinfos.iter().flat_map(|info| info.split(',').take(2)).all(is_time)
            && songs.iter().all(|song| song.minutes > 0),
        "곡 정보는 HH:MM,HH:MM,제목,악보 꼴이고 시작이 끝보다 빨라야 합니다",
        "a song must be HH:MM,HH:MM,title,score and start before it ends",
    )?;
    let is_title = |title: &&str| {
        (1..=64).contains(&title.len()) && title.bytes().all(|letter| matches!(letter, b' '..=b'~'))
    };
    let titles: HashSet<_> = songs.iter().map(|song| song.title).filter(is_title).collect();
    require(
        titles.len() == songs.len(),
        "제목은 출력 가능한 ASCII 문자 1개 이상 64개 이하이고 서로 달라야 합니다",
        "the titles must differ and have 1 to 64 printable ASCII characters",
    )?;
    require(
        is_score(m) && songs.iter().all(|song| is_score(song.score)),
        "멜로디와 악보는 12가지 음 1개 이상 1439개 이하여야 합니다",
        "a melody or a score must have 1 to 1439 notes of the twelve kinds",
    )
}

/// The melody and the scores are cut from one short tune of neighbouring notes, so that they often match.
fn generate(dice: &mut Dice) -> Arguments {
    let (lowest, period) = (dice.below(10), dice.length(2..=6));
    let tune = dice.many(period, |dice| *dice.pick(&NOTES[lowest..lowest + 3]));
    let excerpt = |dice: &mut Dice, most| -> String {
        tune.iter().copied().cycle().skip(dice.below(period)).take(dice.length(1..=most)).collect()
    };
    let count = dice.length(1..=100);
    let song = |dice: &mut Dice, title| {
        let minutes = dice.length(1..=720) + dice.length(0..=719);
        let start = (dice.below(24) * 60 + 59 - dice.below(8)).min(1439 - minutes);
        format!("{},{},{title},{}", clock(start), clock(start + minutes), excerpt(dice, 1439))
    };
    let titles = dice.distinct_words(count, 1..=8, UPPERCASE);
    (excerpt(dice, 700), titles.iter().map(|title| song(dice, title.clone())).collect())
}

/// Listens from every minute of every song.
#[cfg(test)]
fn oracle((m, musicinfos): &Arguments) -> Option<String> {
    let (melody, mut best) = (notes(m), (0, "(None)"));
    for info in musicinfos {
        let Song { minutes, title, score } = Song::parse(info)?;
        let score = notes(score);
        let is_heard = |start: usize| {
            (start..)
                .zip(&melody)
                .all(|(now, &note)| now < minutes && score[now % score.len()] == note)
        };
        if minutes > best.0 && (0..minutes).any(is_heard) {
            best = (minutes, title);
        }
    }
    Some(best.1.to_owned())
}

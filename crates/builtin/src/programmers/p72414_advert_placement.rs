//! Programmers 72414, advert placement: the earliest start at which an advert is watched the most.

use std::cmp::Reverse;

use super::prelude::*;

fn solution(play_time: &str, adv_time: &str, logs: &[String]) -> String {
    let (video, advert) = (seconds(play_time), seconds(adv_time));
    let mut changes = vec![0_i64; video + 1];
    for log in logs {
        let (start, end) = span(log);
        changes[start] += 1;
        changes[end] -= 1;
    }
    let (mut viewers, mut watched_before) = (0, vec![0]);
    for second in 0..video {
        viewers += changes[second];
        watched_before.push(watched_before[second] + viewers);
    }
    let best = (0..=video - advert)
        .min_by_key(|&start| Reverse(watched_before[start + advert] - watched_before[start]));
    clock(best.expect("the advert fits in the video"))
}

fn seconds(time: &str) -> usize {
    time.split(':').flat_map(str::parse::<usize>).fold(0, |total, part| total * 60 + part)
}

fn span(log: &str) -> (usize, usize) {
    (seconds(&log[..8]), seconds(&log[9..]))
}

fn clock(seconds: usize) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

type Arguments = (String, String, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/72414",
        title: ("광고 삽입", "advert placement"),
        parameters: &["play_time", "adv_time", "logs"],
        bounds: "
            len(play_time) == 8
            len(adv_time) == 8
            1 ≤ len(logs) ≤ 300,000
            len(logs[i]) == 17
        ",
        has_efficiency_tests: false,
        idea: (
            "시청자 수의 변화를 초마다 적고 누적 합을 두 번 구하면 어느 구간의 누적 재생시간이든 \
             뺄셈 한 번으로 나옵니다. 합은 32비트를 넘을 수 있습니다. 동영상이 T초일 때 시간 O(N \
             + T)입니다.",
            "Note how the number of viewers changes at each second and take prefix sums twice, so \
             that one subtraction gives the time watched in any stretch. The sums may exceed 32 \
             bits. It takes O(N + T) time for a video of T seconds.",
        ),
        examples: &[
            (
                r#"solution("00:01:00", "00:00:10", ["00:00:05-00:00:30", "00:00:20-00:00:50"])"#,
                r#""00:00:20""#,
            ),
            (r#"solution("02:00:00", "00:30:00", ["01:10:00-01:40:00"])"#, r#""01:10:00""#),
            (r#"solution("00:10:00", "00:02:00", ["00:03:00-00:08:00"])"#, r#""00:03:00""#),
        ],
        edges: &[
            // The best start is the last that fits.
            r#"solution("00:00:03", "00:00:01", ["00:00:02-00:00:03"])"#,
            // Nobody watches the second at which their log ends.
            r#"solution("00:00:04", "00:00:01", ["00:00:00-00:00:02", "00:00:02-00:00:03"])"#,
            // The best start is not the start of a log.
            r#"solution("00:00:09", "00:00:04", ["00:00:05-00:00:06"])"#,
            r#"solution("00:00:01", "00:00:01", ["00:00:00-00:00:01"])"#,
            r#"solution("99:59:59", "00:00:01", ["99:59:58-99:59:59"])"#,
        ],
    },
    solve: |(play_time, adv_time, logs)| solution(play_time, adv_time, logs),
    promise,
    generate,
    worst_cases: &[|| {
        (clock(LONGEST), clock(100_000), largest(1).many(300_000, |dice| log(dice, LONGEST, 1)))
    }],
    #[cfg(test)]
    oracle,
};

const LONGEST: usize = 100 * 3600 - 1;

fn promise((play_time, adv_time, logs): &Arguments) -> Result<(), Message> {
    let is_time = |time: &str| {
        time.bytes().all(|byte| byte == b':' || byte.is_ascii_digit())
            && clock(seconds(time)) == time
    };
    let is_log = |log: &String| {
        log.split_once('-')
            .is_some_and(|(start, end)| start.len() == 8 && is_time(start) && is_time(end))
    };
    require(
        is_time(play_time) && is_time(adv_time) && logs.iter().all(is_log),
        "시각은 HH:MM:SS, 기록은 HH:MM:SS-HH:MM:SS 형식이어야 합니다",
        "a time must be HH:MM:SS, and a log HH:MM:SS-HH:MM:SS",
    )?;
    let video = seconds(play_time);
    require(
        (1..=video).contains(&seconds(adv_time)),
        "광고는 1초 이상이고 동영상보다 길지 않아야 합니다",
        "the advert must last at least a second, and no longer than the video",
    )?;
    require(
        logs.iter().map(|log| span(log)).all(|(start, end)| start < end && end <= video),
        "기록은 1초 이상이고 동영상 안에 있어야 합니다",
        "a log must last at least a second, and lie within the video",
    )
}

/// All times are multiples of one unit, so that they often meet.
fn generate(dice: &mut Dice) -> Arguments {
    let unit = *dice.pick(&[1, 1, 1, 20, 1200]);
    let (video, logs) = (dice.length(4..=LONGEST / unit), dice.length(1..=300_000));
    let advert = 1 + dice.below(video).min(dice.below(video));
    (clock(video * unit), clock(advert * unit), dice.many(logs, |dice| log(dice, video, unit)))
}

fn log(dice: &mut Dice, video: usize, unit: usize) -> String {
    let start = dice.below(video);
    let end = start + 1 + dice.below(video - start);
    format!("{}-{}", clock(start * unit), clock(end * unit))
}

/// Measures every log against every start.
#[cfg(test)]
fn oracle((play_time, adv_time, logs): &Arguments) -> Option<String> {
    let (video, advert) = (seconds(play_time), seconds(adv_time));
    let spans: Vec<_> =
        (video * logs.len() <= 20_000).then(|| logs.iter().map(|log| span(log)).collect())?;
    let watched = |start: usize| -> usize {
        spans.iter().map(|&(from, to)| to.min(start + advert).saturating_sub(from.max(start))).sum()
    };
    (0..=video - advert).rev().max_by_key(|&start| watched(start)).map(clock)
}

//! Programmers 155651, hotel rooms: the fewest rooms for bookings that each need ten minutes of cleaning.

use super::prelude::*;

const CLEANING: i64 = 10;

fn solution(book_time: &[[String; 2]]) -> i64 {
    let changes =
        |[start, end]: &[String; 2]| Some([(minute(start)?, 1), (minute(end)? + CLEANING, -1)]);
    let mut changes: Vec<_> = book_time.iter().filter_map(changes).flatten().collect();
    // Within a minute, rooms are freed before they are taken.
    changes.sort_unstable();
    let (mut rooms, mut most) = (0, 0);
    for (_, change) in changes {
        rooms += change;
        most = most.max(rooms);
    }
    most
}

fn minute(time: &str) -> Option<i64> {
    let (hours, minutes) = time.split_once(':')?;
    Some(hours.parse::<i64>().ok()? * 60 + minutes.parse::<i64>().ok()?)
}

type Arguments = (Vec<[String; 2]>,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/155651",
        title: ("호텔 대실", "hotel rooms"),
        parameters: &["book_time"],
        bounds: "
            1 ≤ len(book_time) ≤ 1,000
            len(book_time[i][j]) == 5
        ",
        has_efficiency_tests: false,
        idea: (
            "예약마다 시작 시각에 방이 하나 늘고, 종료 10분 뒤에 하나 줄어듭니다. 이 변화를 시각 \
             순으로 더할 때의 최댓값이 답입니다. 시간 O(N log N)입니다.",
            "Each booking takes a room at its start and frees it ten minutes after its end. Add \
             up these changes in order of time, and the greatest total is the answer. It takes \
             O(N log N) time.",
        ),
        examples: &[
            (r#"solution([["08:00", "11:00"], ["13:00", "14:00"], ["09:30", "12:00"]])"#, "2"),
            (r#"solution([["06:15", "07:15"], ["19:00", "20:30"]])"#, "1"),
            (r#"solution([["10:00", "16:00"], ["11:00", "15:00"], ["12:00", "14:00"]])"#, "3"),
        ],
        edges: &[
            // The cleaning is just done, and just not, across the hour.
            r#"solution([["00:00", "00:55"], ["01:05", "01:06"]])"#,
            r#"solution([["00:00", "00:55"], ["01:04", "01:05"]])"#,
            // The cleaning runs past midnight.
            r#"solution([["23:40", "23:55"], ["23:58", "23:59"]])"#,
            r#"solution([["00:00", "00:01"], ["23:58", "23:59"]])"#,
        ],
    },
    solve: |(book_time,)| solution(book_time),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1)), || (vec![[0, 1439].map(clock); 1000],)],
    #[cfg(test)]
    oracle,
};

fn clock(minute: i64) -> String {
    format!("{:02}:{:02}", minute / 60, minute % 60)
}

fn promise((book_time,): &Arguments) -> Result<(), Message> {
    let is_time = |time: &String| {
        minute(time).is_some_and(|minute| (0..1440).contains(&minute) && clock(minute) == *time)
    };
    require(
        book_time.iter().flatten().all(is_time),
        "시각은 00:00부터 23:59까지여야 합니다",
        "a time must be from 00:00 to 23:59",
    )?;
    require(
        book_time.iter().all(|[start, end]| start < end),
        "시작은 종료보다 빨라야 합니다",
        "a booking must start before it ends",
    )
}

/// Times lie on a grid, often a minute off, so that many gaps are about as long as the cleaning.
fn generate(dice: &mut Dice) -> Arguments {
    let (count, step) = (dice.length(1..=1000), *dice.pick(&[5, 10, 10, 30]));
    let span = (2 * count as i64 + 2).min(1440 / step);
    let origin =
        if dice.chance(1, 4) { 1440 - span * step } else { dice.range(0..=1440 - span * step) };
    let booking = |dice: &mut Dice| {
        let start =
            (origin + dice.range(0..=span) * step + dice.pick(&[0, 0, 0, -1, 1])).clamp(0, 1438);
        [start, (start + dice.range(1..=span / 3) * step).min(1439)].map(clock)
    };
    (dice.many(count, booking),)
}

/// Gives each guest in turn a room that is clean, or a new one.
#[cfg(test)]
fn oracle((book_time,): &Arguments) -> Option<i64> {
    let (mut bookings, mut rooms) = (book_time.clone(), Vec::new());
    bookings.sort();
    for [start, end] in bookings {
        let clean = clock(minute(&end)? + CLEANING);
        match rooms.iter_mut().find(|ready| **ready <= start) {
            Some(ready) => *ready = clean,
            None => rooms.push(clean),
        }
    }
    Some(rooms.len() as i64)
}

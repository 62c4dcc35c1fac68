//! Programmers 17678, shuttle bus: the latest time to join the queue and still get a seat.

use super::prelude::*;

const FIRST_BUS: usize = 9 * 60;

fn solution(buses: usize, interval: usize, seats: usize, timetable: &[String]) -> String {
    let mut arrivals = Vec::from_iter(timetable.iter().filter_map(|time| minutes(time)));
    arrivals.sort_unstable();
    let (mut queue, mut latest) = (&arrivals[..], 0);
    for departure in (FIRST_BUS..).step_by(interval).take(buses) {
        let boarding = queue.partition_point(|&arrival| arrival <= departure).min(seats);
        latest = if boarding < seats { departure } else { queue[seats - 1] - 1 };
        queue = &queue[boarding..];
    }
    clock(latest)
}

fn minutes(time: &str) -> Option<usize> {
    let (hour, minute) = time.split_once(':')?;
    Some(usize::from(hour.parse::<u8>().ok()?) * 60 + usize::from(minute.parse::<u8>().ok()?))
}

fn clock(minutes: usize) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}

type Arguments = (usize, usize, usize, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, String> = Function {
    facts: Facts {
        id: "programmers/17678",
        title: ("셔틀버스", "shuttle bus"),
        parameters: &["n", "t", "m", "timetable"],
        bounds: "
            1 ≤ n ≤ 10
            1 ≤ t ≤ 60
            1 ≤ m ≤ 45
            1 ≤ len(timetable) ≤ 2,000
        ",
        has_efficiency_tests: false,
        idea: (
            "도착 시각을 정렬하고 셔틀마다 차례로 태웁니다. 막차에 자리가 남으면 막차 시각이, 꽉 차면 \
             마지막으로 탄 크루보다 1분 이른 시각이 답입니다. 시간 O(N log N)입니다.",
            "Sort the arrivals and fill the buses in turn. Come when the last bus leaves if it has a free \
             seat, and otherwise a minute before its last passenger. It takes O(N log N) time.",
        ),
        examples: &[
            (r#"solution(2, 20, 2, ["09:15", "08:40", "09:05"])"#, r#""09:14""#),
            (r#"solution(3, 15, 4, ["08:30", "09:10"])"#, r#""09:30""#),
            (r#"solution(1, 5, 1, ["08:45", "08:25"])"#, r#""08:24""#),
        ],
        edges: &[
            // A minute before a full hour, and before the earliest time.
            r#"solution(1, 1, 1, ["08:00"])"#,
            r#"solution(1, 1, 1, ["00:01"])"#,
            // Arriving with the last bus, and just after it.
            r#"solution(2, 60, 1, ["10:00"])"#,
            r#"solution(2, 60, 1, ["10:01"])"#,
            // Those left behind fill the last bus.
            r#"solution(2, 10, 2, ["08:10", "08:10", "08:10", "08:10", "08:10"])"#,
        ],
    },
    solve: |(buses, interval, seats, timetable)| solution(*buses, *interval, *seats, timetable),
    promise,
    generate,
    worst_cases: &[|| (10, 60, 45, (0..2000).map(|crew| clock(1439 - crew % 1439)).collect())],
    #[cfg(test)]
    oracle,
};

fn promise((.., timetable): &Arguments) -> Result<(), Message> {
    require(
        timetable.iter().all(|time| {
            minutes(time).is_some_and(|it| (1..24 * 60).contains(&it) && clock(it) == *time)
        }),
        "시각은 00:01부터 23:59까지의 HH:MM이어야 합니다",
        "a time must be HH:MM from 00:01 to 23:59",
    )
}

/// Most arrive within a minute of a bus.
fn generate(dice: &mut Dice) -> Arguments {
    let (buses, interval) = (dice.length(1..=10), dice.number(1..=60) as usize);
    let crews = dice.length(1..=2000);
    let seats = 1 + dice.below(crews.div_ceil(buses).min(44) + 1);
    let arrival = |dice: &mut Dice| match dice.below(8) {
        0 => *dice.pick(&[1, 8 * 60, 24 * 60 - 1]),
        1 => 1 + dice.below(24 * 60 - 1),
        _ => FIRST_BUS + interval * dice.below(buses) + dice.below(3) - 1,
    };
    (buses, interval, seats, dice.many(crews, |dice| clock(arrival(dice))))
}

/// Tries every minute, and counts those who are ahead in the queue.
#[cfg(test)]
fn oracle((buses, interval, seats, timetable): &Arguments) -> Option<String> {
    let arrivals = Vec::from_iter(timetable.iter().map(|time| minutes(time).unwrap()));
    let gets_a_seat = |&mine: &usize| {
        let mut gone = 0;
        (0..*buses).map(|bus| FIRST_BUS + bus * interval).any(|departure| {
            let ahead =
                arrivals.iter().filter(|&&arrival| arrival <= mine.min(departure)).count() - gone;
            gone += ahead.min(*seats);
            mine <= departure && ahead < *seats
        })
    };
    (0..24 * 60).rfind(gets_a_seat).map(clock)
}

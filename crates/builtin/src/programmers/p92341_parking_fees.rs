//! Programmers 92341, parking fees: what each car pays for its whole day in a car park.

use std::collections::{BTreeMap, BTreeSet};

use super::prelude::*;

const LAST_MINUTE: usize = 23 * 60 + 59;

/// The minute of the day, the car, and whether it comes in.
fn parse(record: &str) -> Option<(usize, usize, bool)> {
    let number = |start, end| record.get(start..end)?.parse::<usize>().ok();
    Some((number(0, 2)? * 60 + number(3, 5)?, number(6, 10)?, record.ends_with("IN")))
}

fn solution(
    [free_time, base_fee, unit_time, unit_fee]: [usize; 4],
    records: &[String],
) -> Vec<usize> {
    let mut parked = BTreeMap::<usize, usize>::new();
    for (minute, car, comes_in) in records.iter().filter_map(|record| parse(record)) {
        let (total, rest_of_day) = (parked.entry(car).or_default(), LAST_MINUTE - minute);
        *total = if comes_in { *total + rest_of_day } else { *total - rest_of_day };
    }
    parked
        .values()
        .map(|total| base_fee + total.saturating_sub(free_time).div_ceil(unit_time) * unit_fee)
        .collect()
}

type Arguments = ([usize; 4], Vec<String>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/92341",
        title: ("주차 요금 계산", "parking fees"),
        parameters: &["fees", "records"],
        bounds: "
            1 ≤ fees[0] ≤ 1,439
            0 ≤ fees[1] ≤ 100,000
            1 ≤ fees[2] ≤ 1,439
            1 ≤ fees[3] ≤ 10,000
            1 ≤ len(records) ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "입차할 때 23:59까지 남은 시간을 더하고 출차할 때 남은 시간을 빼면 차량별 누적 시간이 됩니다. \
             요금은 누적 시간에서 올림 나눗셈으로 한 번만 계산합니다. 시간 O(N log N)입니다.",
            "Add the time left until 23:59 when a car comes in, and take off the time left when it goes out. \
             Charge each car's total once, with a division that rounds up. It takes O(N log N) time.",
        ),
        examples: &[
            (
                r#"solution([30, 1000, 10, 200], ["09:00 2580 IN", "09:10 1470 IN", "09:30 1470 OUT", "10:00 2580 OUT"])"#,
                "[1000, 1600]",
            ),
            (r#"solution([60, 500, 30, 100], ["12:00 7777 IN", "14:00 7777 OUT"])"#, "[700]"),
            (r#"solution([10, 300, 7, 50], ["23:00 4321 IN"])"#, "[650]"),
        ],
        edges: &[
            // Two stays are each within the base time, but not together.
            r#"solution([10, 100, 5, 1], ["01:00 0001 IN", "01:08 0001 OUT", "02:00 0001 IN", "02:08 0001 OUT"])"#,
            // Zero is a real time and a real car.
            r#"solution([1, 0, 1, 1], ["00:00 0000 IN"])"#,
            // A car that leaves in the last minute, and one that comes back to stay.
            r#"solution([1, 0, 2, 1], ["23:50 1000 IN", "23:51 0999 IN", "23:52 0999 OUT", "23:58 0999 IN", "23:59 1000 OUT"])"#,
        ],
    },
    solve: |(fees, records)| solution(*fees, records),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ([1, 100_000, 1, 10_000], (0..1000).map(|car| record((0, 9999 - car, true))).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn record((minute, car, comes_in): (usize, usize, bool)) -> String {
    format!(
        "{:02}:{:02} {car:04} {}",
        minute / 60,
        minute % 60,
        if comes_in { "IN" } else { "OUT" }
    )
}

fn promise((_, records): &Arguments) -> Result<(), Message> {
    let read = |text: &String| {
        parse(text).filter(|&event| event.0 <= LAST_MINUTE && record(event) == *text)
    };
    let events: Vec<_> = records.iter().filter_map(read).collect();
    require(
        events.len() == records.len(),
        "기록은 `HH:MM 0000 IN`이나 `HH:MM 0000 OUT` 꼴이어야 합니다",
        "a record must look like `HH:MM 0000 IN` or `HH:MM 0000 OUT`",
    )?;
    require(
        events.is_sorted_by_key(|event| event.0),
        "기록은 시각 순이어야 합니다",
        "the records must be in order of time",
    )?;
    let mut latest = BTreeMap::new();
    for (minute, car, comes_in) in events {
        let (before, is_inside) = latest.insert(car, (minute, comes_in)).unzip();
        require(
            before != Some(minute),
            "한 차량의 기록은 같은 시각에 하나뿐이어야 합니다",
            "a car may have only one record in a minute",
        )?;
        require(
            comes_in != is_inside.unwrap_or(false),
            "차량은 입차부터 시작해 입차와 출차를 번갈아 해야 합니다",
            "a car must come in first, and then go out and come in by turns",
        )?;
        require(
            !comes_in || minute < LAST_MINUTE,
            "23:59에는 입차할 수 없습니다",
            "no car may come in at 23:59",
        )?;
    }
    Ok(())
}

/// Times are counted from either end of the day, and in the style of the fees, so that they often meet.
fn generate(dice: &mut Dice) -> Arguments {
    let fees =
        [1..=1439, 0..=100_000, 1..=1439, 1..=10_000].map(|range| dice.number(range) as usize);
    let count = dice.length(1..=1000);
    let fleet = 1 + dice.below(count);
    let (cars, is_late) = (dice.distinct_numbers(fleet, 0..=9999), dice.chance(1, 2));
    let mut visits = dice.many(count, |dice| {
        let minute = dice.number(0..=1439) as usize;
        (if is_late { LAST_MINUTE - minute } else { minute }, *dice.pick(&cars) as usize)
    });
    // The day must not consist of arrivals at 23:59 alone.
    visits[0].0 = visits[0].0.min(LAST_MINUTE - 1);
    visits.sort_unstable();
    visits.dedup();
    dice.shuffle(&mut visits);
    visits.sort_by_key(|visit| visit.0);
    let mut inside = BTreeSet::new();
    let events = visits
        .into_iter()
        .map(|(minute, car)| (minute, car, !inside.remove(&car) && inside.insert(car)));
    (
        fees,
        events
            .filter(|&(minute, _, comes_in)| !comes_in || minute < LAST_MINUTE)
            .map(record)
            .collect(),
    )
}

/// Looks into the car park every minute, and pays unit by unit.
#[cfg(test)]
fn oracle(([free_time, base_fee, unit_time, unit_fee], records): &Arguments) -> Option<Vec<usize>> {
    let events: Vec<_> = records.iter().filter_map(|record| parse(record)).collect();
    let fee = |car: usize| {
        let times: Vec<_> =
            events.iter().filter(|event| event.1 == car).map(|event| event.0).collect();
        let parked = (0..LAST_MINUTE)
            .filter(|now| times.partition_point(|time| time <= now) % 2 == 1)
            .count();
        base_fee + (*free_time..parked).step_by(*unit_time).count() * unit_fee
    };
    Some(BTreeSet::from_iter(events.iter().map(|event| event.1)).into_iter().map(fee).collect())
}

//! Programmers 43164, travel route: the alphabetically first route that uses every ticket.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use super::prelude::*;

fn solution(tickets: &[[String; 2]]) -> Vec<String> {
    let mut flights: HashMap<_, BinaryHeap<_>> = HashMap::new();
    for [from, to] in tickets {
        flights.entry(from.as_str()).or_default().push(Reverse(to.as_str()));
    }
    let (mut trail, mut route) = (vec!["ICN"], Vec::new());
    while let Some(airport) = trail.pop() {
        match flights.get_mut(airport).and_then(BinaryHeap::pop) {
            Some(Reverse(next)) => trail.extend([airport, next]),
            None => route.push(airport.to_owned()),
        }
    }
    route.reverse();
    route
}

type Arguments = (Vec<[String; 2]>,);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/43164",
        title: ("여행경로", "travel route"),
        parameters: &["tickets"],
        bounds: "
            2 ≤ len(tickets) ≤ 9,999
            len(tickets[i][j]) == 3
            tickets in [A-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "남은 항공권 중 도착지가 알파벳 순으로 가장 앞선 것을 따라가다가, 막히면 그 공항을 경로의 \
             뒤에서부터 적고 되돌아갑니다. 오일러 경로를 찾는 히어홀저 알고리즘입니다. 시간 O(N log \
             N)입니다.",
            "Follow the unused ticket with the first destination, and at a dead end write that airport down, \
             from the route's end, and step back. This is Hierholzer's algorithm for an Eulerian trail. It \
             takes O(N log N) time.",
        ),
        examples: &[
            (
                r#"solution([["ICN", "NRT"], ["ICN", "CDG"], ["CDG", "ICN"]])"#,
                r#"["ICN", "CDG", "ICN", "NRT"]"#,
            ),
            (r#"solution([["LAX", "SYD"], ["ICN", "LAX"]])"#, r#"["ICN", "LAX", "SYD"]"#),
            (
                r#"solution([["ICN", "PUS"], ["CJU", "ICN"], ["PUS", "CJU"]])"#,
                r#"["ICN", "PUS", "CJU", "ICN"]"#,
            ),
        ],
        edges: &[
            // The first destination is a dead end.
            r#"solution([["ICN", "AAA"], ["ICN", "BBB"], ["BBB", "ICN"]])"#,
            // The same ticket twice.
            r#"solution([["ICN", "AAA"], ["AAA", "ICN"], ["ICN", "AAA"], ["AAA", "BBB"]])"#,
            // Names that differ only in the last letter.
            r#"solution([["ICN", "AAB"], ["AAB", "ICN"], ["ICN", "AAA"], ["AAA", "ICN"]])"#,
            // The dead end is two flights away.
            r#"solution([["ICN", "AAA"], ["AAA", "BBB"], ["ICN", "CCC"], ["CCC", "ICN"]])"#,
        ],
    },
    solve: |(tickets,)| solution(tickets),
    promise,
    generate,
    worst_cases: &[|| shuffled_tickets(&airports(&mut largest(1), 300), &mut largest(2))],
    #[cfg(test)]
    oracle,
};

fn promise((tickets,): &Arguments) -> Result<(), Message> {
    let airports: HashSet<_> = tickets.iter().flatten().collect();
    require(
        airports.len() >= 3,
        "공항은 3개 이상이어야 합니다",
        "there must be at least 3 airports",
    )?;
    require(
        tickets.iter().all(|[from, to]| from != to),
        "항공권의 출발지와 도착지는 달라야 합니다",
        "a ticket must join two different airports",
    )?;
    let route = solution(tickets);
    let (mut flown, mut given) = (Vec::from_iter(route.windows(2)), Vec::from_iter(tickets));
    flown.sort_unstable();
    given.sort_unstable();
    require(
        flown == given,
        "ICN에서 출발해 항공권을 모두 쓰는 경로가 있어야 합니다",
        "a route from ICN must use all the tickets",
    )
}

/// Wanders among a few airports, and not for long, since the judge accepts a search of every route.
fn generate(dice: &mut Dice) -> Arguments {
    let flights = 1 + dice.length(1..=9).max(dice.below(5));
    let count = 3 + dice.below(flights / 2);
    let airports = airports(dice, count);
    let mut route = airports[..1].to_vec();
    let mut place = 0;
    for _ in 0..flights {
        place = (place + 1 + dice.below(count - 1)) % count;
        route.push(airports[place].clone());
    }
    shuffled_tickets(&route, dice)
}

/// So many different airports, of which ICN is the first.
fn airports(dice: &mut Dice, count: usize) -> Vec<String> {
    let others =
        dice.distinct_words(count, 3..=3, UPPERCASE).into_iter().filter(|name| name != "ICN");
    ["ICN".to_owned()].into_iter().chain(others).take(count).collect()
}

fn shuffled_tickets(route: &[String], dice: &mut Dice) -> Arguments {
    let mut tickets: Vec<_> =
        route.windows(2).map(|flight| [flight[0].clone(), flight[1].clone()]).collect();
    dice.shuffle(&mut tickets);
    (tickets,)
}

/// Tries every order of the tickets.
#[cfg(test)]
fn oracle((tickets,): &Arguments) -> Option<Vec<String>> {
    first_route("ICN", tickets)
}

#[cfg(test)]
fn first_route(from: &str, tickets: &[[String; 2]]) -> Option<Vec<String>> {
    let onward = |used: usize| {
        first_route(&tickets[used][1], &[&tickets[..used], &tickets[used + 1..]].concat())
    };
    let routes = (0..tickets.len()).filter(|&ticket| tickets[ticket][0] == from).filter_map(onward);
    let rest = if tickets.is_empty() { Vec::new() } else { routes.min()? };
    Some([vec![from.to_owned()], rest].concat())
}

//! Baekjoon 1158, Josephus problem: the order in which people leave a circle when every Kth one goes.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (people, step): (usize, usize) = (scanner.read(), scanner.read());
    let mut circle: Vec<usize> = (1..=people).collect();
    let mut order = Vec::new();
    let mut place = 0;
    while !circle.is_empty() {
        // The next person has moved into the place that was left, and counts as the first.
        place = (place + step - 1) % circle.len();
        order.push(circle.remove(place).to_string());
    }
    format!("<{}>\n", order.join(", "))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1158",
    title: ("요세푸스 문제", "Josephus problem"),
    seconds: 2.0,
    megabytes: 256,
    idea: (
        "남은 사람을 배열에 담아 두면, 다음에 빠질 사람은 방금 빠진 자리에서 K − 1칸 뒤에 \
         있습니다. 남은 인원으로 나눈 나머지를 쓰면 한 명씩 세지 않아도 됩니다. 배열에서 지우는 \
         비용 때문에 시간은 O(N²)이지만 상수가 매우 작습니다.",
        "Keep those who remain in an array: the next to leave is K − 1 places after the place \
         just left. A remainder by the number of people saves counting them one by one. Removing \
         from the array makes it O(N²), with a very small constant.",
    ),
    format: "
        N K

        1 ≤ K ≤ N ≤ 5,000
    ",
    solve,
    examples: &[("5 2\n", "<2, 4, 1, 5, 3>\n")],
    // One person, so no comma; no one is passed over; the count goes round more than once.
    edges: &["1 1\n", "4 1\n", "4 4\n", "11 10\n"],
    worst_cases: &[|| spaced([5000, 5000]), || spaced([5000, 1])],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Walks round the seats, and counts those that are still taken.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let people = Some(scanner.read()).filter(|&people| people <= 100)?;
    let step: usize = scanner.read();
    let mut seats = (1..=people).cycle();
    let mut gone: Vec<usize> = Vec::new();
    while gone.len() < people {
        gone.push(seats.by_ref().filter(|seat| !gone.contains(seat)).nth(step - 1)?);
    }
    Some(format!("{gone:?}\n").replace('[', "<").replace(']', ">"))
}

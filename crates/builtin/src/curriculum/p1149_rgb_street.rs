//! Baekjoon 1149, RGB street: the cheapest way to paint a row of houses so that neighbours differ.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let houses: usize = scanner.read();
    // The cheapest way to paint the houses so far, for each colour of the last one.
    let mut cheapest = [0_u32; 3];
    for _ in 0..houses {
        let cost: Vec<u32> = scanner.list(3);
        let [red, green, blue] = cheapest;
        cheapest = [cost[0] + green.min(blue), cost[1] + red.min(blue), cost[2] + red.min(green)];
    }
    format!("{}\n", cheapest.iter().min().expect("three colours"))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1149",
    title: ("RGB거리", "RGB street"),
    seconds: 0.5,
    megabytes: 128,
    allowances: || Allowances::NO_EXTRA_TIME,
    idea: (
        "다음 집에 칠할 수 있는 색은 바로 앞 집의 색에만 달려 있습니다. 그래서 마지막 집의 \
         색마다 지금까지의 최소 비용을 기억하며 한 집씩 나아갑니다. 시간 O(N)입니다.",
        "Only the colour of the house before limits the next one. So go house by house, and keep \
         the least cost so far for each colour of the last house. It takes O(N) time.",
    ),
    format: "
        N
        repeat N: R G B

        2 ≤ N ≤ 1,000
        1 ≤ R, G, B ≤ 1,000
    ",
    solve,
    examples: &[("3\n4 5 9\n1 8 9\n6 2 7\n", "8\n")],
    // The cheapest colour for the first house is the wrong one; the two ends share a colour.
    edges: &["2\n1 2 9\n1 9 9\n", "3\n1 9 9\n9 1 9\n1 9 9\n"],
    // The largest answer, which passes a small "infinity".
    worst_cases: &[|| format!("1000\n{}", "1000 1000 1000\n".repeat(1000))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Tries every colouring.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let houses = Some(scanner.read()).filter(|&houses| houses <= 6)?;
    let costs: Vec<Vec<u32>> = scanner.table(houses, 3);
    let totals = (0..3_usize.pow(houses as u32)).filter_map(|colouring| {
        let colour = |house: usize| colouring / 3_usize.pow(house as u32) % 3;
        let is_allowed = (1..houses).all(|house| colour(house) != colour(house - 1));
        is_allowed.then(|| (0..houses).map(|house| costs[house][colour(house)]).sum::<u32>())
    });
    Some(format!("{}\n", totals.min()?))
}

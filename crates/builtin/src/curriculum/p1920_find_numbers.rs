//! Baekjoon 1920, finding numbers: for each of M numbers, is it in the list?

use super::prelude::*;

fn solve(input: &str) -> String {
    let (mut numbers, queries) = read(input);
    numbers.sort_unstable();
    one_per_line(queries.iter().map(|query| u8::from(numbers.binary_search(query).is_ok())))
}

fn read(input: &str) -> (Vec<i32>, Vec<i32>) {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let numbers = scanner.list(length);
    let queries = scanner.read();
    (numbers, scanner.list(queries))
}

pub(super) const PROBLEM: Definition = Definition {
    id: "1920",
    title: ("수 찾기", "finding numbers"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "질문마다 수열을 처음부터 훑으면 너무 느립니다. 수열을 한 번 정렬해 두고 질문마다 이분 \
         탐색을 하면 시간 O((N + M) log N)입니다.",
        "Scanning the whole list for each query is too slow. Sort it once and answer each query \
         by binary search, in O((N + M) log N) time.",
    ),
    format: "
        N
        A[N]
        M
        X[M]

        1 ≤ N, M ≤ 100,000
        -2^31 ≤ A, X ≤ 2^31-1
    ",
    solve,
    examples: &[("4\n12 -3 8 8\n3\n8 3 -3\n", "1\n0\n1\n")],
    steer: ask_near_the_numbers,
    // Queries beyond both ends; zero; values whose difference overflows.
    edges: &[
        "1\n1\n3\n0 1 2\n",
        "2\n0 -1\n4\n1 0 -1 -2\n",
        "3\n2147483647 -2147483648 1\n4\n-2147483648 2147483647 2147483646 1\n",
    ],
    worst_cases: &[
        // No query is found, so a scan goes to the end each time.
        || {
            let evens = Vec::from_iter((1..=100_000).rev().map(|half| 2 * half));
            write(&evens, &Vec::from_iter(evens.iter().map(|even| even - 1)))
        },
        // All numbers are equal, which slows a plain quicksort and a search that counts matches.
        || write(&vec![7; 100_000], &vec![7; 100_000]),
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

fn write(numbers: &[i32], queries: &[i32]) -> String {
    spaced([numbers.len()]) + &spaced(numbers) + &spaced([queries.len()]) + &spaced(queries)
}

/// Replaces most queries with a number of the list or its neighbour.
fn ask_near_the_numbers(input: String, random: &mut Random) -> String {
    let (numbers, mut queries) = read(&input);
    for query in &mut queries {
        if random.chance(2, 3) {
            *query = random.pick(&numbers).saturating_add(*random.pick(&[-1, 0, 0, 0, 1]));
        }
    }
    write(&numbers, &queries)
}

/// Scans the list for each query.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let (numbers, queries) = read(input);
    Some(queries.iter().map(|query| if numbers.contains(query) { "1\n" } else { "0\n" }).collect())
}

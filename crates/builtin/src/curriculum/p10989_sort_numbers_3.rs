//! Baekjoon 10989, sorting numbers 3: ten million small numbers in rising order, in 8 MB.
//!
//! This program holds the whole input and output as text, which takes more than 8 MB on a large
//! input. To fit that limit, read and write a line at a time, with `BufRead` and `BufWriter`.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let length: usize = scanner.read();
    let mut times = vec![0; 10_001];
    for _ in 0..length {
        times[scanner.read::<usize>()] += 1;
    }
    let mut output = String::new();
    for (value, &times) in times.iter().enumerate().filter(|&(_, &times)| times > 0) {
        output.push_str(&format!("{value}\n").repeat(times));
    }
    output
}

pub(super) const PROBLEM: Definition = Definition {
    id: "10989",
    title: ("수 정렬하기 3", "sorting numbers 3"),
    seconds: 5.0,
    megabytes: 8,
    allowances: || {
        Allowances::USUAL
            .with_milliseconds(Allowances::JVM, 3000)
            .with_megabytes(Allowances::JVM, 512)
    },
    idea: (
        "수를 모두 저장하면 메모리가 모자라지만 값은 10,000가지뿐입니다. 값마다 나온 횟수만 세어 \
         두었다가 작은 값부터 그만큼 출력하면 시간 O(N)입니다. 입력과 출력도 한꺼번에 들고 있지 \
         말고 조금씩 처리해야 합니다.",
        "The numbers do not fit in memory, but they have only 10,000 values. Count how often each \
         occurs and print them from the smallest up, in O(N) time. The input and the output must \
         also pass through a little at a time.",
    ),
    // The largest input would be some 50 MB.
    format: "
        N
        repeat N: A

        1 ≤ N ≤ 10,000,000
        generate N ≤ 500,000
        1 ≤ A ≤ 10,000
    ",
    solve,
    examples: &[("5\n30\n4\n30\n100\n4\n", "4\n4\n30\n30\n100\n")],
    edges: &["1\n1\n", "3\n10000\n1\n10000\n"],
    // The most numbers, in the fewest bytes. There are more of each than 16 bits can count.
    worst_cases: &[|| format!("10000000\n{}", "9\n7\n5\n3\n1\n".repeat(2_000_000))],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Keeps the numbers and sorts them by comparison.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let length = scanner.read();
    let mut numbers: Vec<u32> = scanner.list(length);
    numbers.sort_unstable();
    Some(one_per_line(numbers))
}

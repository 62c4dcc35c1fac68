//! Baekjoon 11047, coins 0: the fewest coins that make K, where each kind divides the next.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let (kinds, mut amount): (usize, u32) = (scanner.read(), scanner.read());
    let mut coins = 0;
    for value in scanner.list::<u32>(kinds).into_iter().rev() {
        coins += amount / value;
        amount %= value;
    }
    format!("{coins}\n")
}

pub(super) const PROBLEM: Definition = Definition {
    id: "11047",
    title: ("동전 0", "coins 0"),
    seconds: 1.0,
    megabytes: 256,
    idea: (
        "큰 동전이 작은 동전의 배수이므로, 작은 동전 여러 개는 언제나 큰 동전 하나로 바꾸는 편이 \
         낫습니다. 그래서 큰 동전부터 나눗셈으로 쓸 수 있는 만큼 씁니다. 시간 O(N)입니다.",
        "Each coin is a multiple of the smaller ones, so it always pays to trade enough small \
         coins for a large one. Take as many as fit of each kind by division, largest first. It \
         takes O(N) time.",
    ),
    format: "
        N K
        repeat N: A

        1 ≤ N ≤ 10
        1 ≤ K ≤ 100,000,000
        1 ≤ A ≤ 1,000,000
    ",
    promise: |input| {
        let values = &Scanner::new(input).list::<u32>(input.split_whitespace().count())[2..];
        require(values[0] == 1, "첫 동전의 가치는 1이어야 합니다", "the first coin must be 1")?;
        require(
            values.windows(2).all(|pair| pair[1].is_multiple_of(pair[0])),
            "각 동전의 가치는 바로 앞 동전의 배수여야 합니다",
            "each coin must be a multiple of the one before",
        )
    },
    solve,
    examples: &[("3 35\n1\n4\n12\n", "7\n")],
    steer: make_multiples,
    // K is a coin, or less than the largest; the most coins, for a loop that takes one at a time.
    edges: &[
        "1 1\n1\n",
        "2 5\n1\n5\n",
        "3 3\n1\n2\n4\n",
        "1 100000000\n1\n",
        "2 99999999\n1\n1000000\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Replaces the coins with multiples. None are equal, since the statement leaves that open.
fn make_multiples(input: String, random: &mut Random) -> String {
    let mut scanner = Scanner::new(&input);
    let (kinds, mut amount): (usize, i64) = (scanner.read(), scanner.read());
    let largest_factor = *random.pick(&[3, 5, 10, 100]);
    let mut values = vec![1];
    while values.len() < kinds {
        match values[values.len() - 1] * random.range(2..=largest_factor) {
            1_000_001.. => break,
            value => values.push(value),
        }
    }
    if random.chance(2, 3) {
        amount = random.range(1..=3 * values[values.len() - 1]);
    }
    spaced([values.len() as i64, amount]) + &one_per_line(values)
}

/// Finds the fewest coins for every amount up to K.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut scanner = Scanner::new(input);
    let kinds = scanner.read();
    let goal = Some(scanner.read::<usize>()).filter(|&goal| goal <= 10_000)?;
    let values: Vec<usize> = scanner.list(kinds);
    let mut fewest = vec![0];
    for amount in 1..=goal {
        let rests = values.iter().filter_map(|&value| amount.checked_sub(value));
        fewest.push(1 + rests.map(|rest| fewest[rest]).min()?);
    }
    Some(format!("{}\n", fewest[goal]))
}

//! Baekjoon 2752, sorting three numbers: three different numbers in rising order.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut numbers: Vec<u32> = Scanner::new(input).list(3);
    numbers.sort_unstable();
    spaced(numbers)
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2752",
    title: ("세수정렬", "sorting three numbers"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "여섯 가지 순서를 조건문으로 나누기보다 세 수를 배열에 넣고 정렬하는 편이 실수가 \
         적습니다. 문자열이 아닌 수로 비교해야 합니다. 시간 O(1)입니다.",
        "Putting the numbers in an array and sorting it is safer than a branch for each of the \
         six orders. Compare them as numbers and not as text. It takes O(1) time.",
    ),
    format: "
        a b c

        1 ≤ a, b, c ≤ 1,000,000
        a != b and b != c and a != c
    ",
    solve,
    examples: &[("40 100 7\n", "7 40 100\n")],
    // Each of the six orders; the extremes.
    edges: &[
        "1 2 4\n",
        "1 4 2\n",
        "2 1 4\n",
        "2 4 1\n",
        "4 1 2\n",
        "4 2 1\n",
        "1000000 1 999999\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// The middle number is what the least and the greatest leave of the sum.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let numbers: Vec<u32> = Scanner::new(input).list(3);
    let (&least, &greatest) = (numbers.iter().min()?, numbers.iter().max()?);
    Some(spaced([least, numbers.iter().sum::<u32>() - least - greatest, greatest]))
}

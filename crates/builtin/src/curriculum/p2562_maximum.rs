//! Baekjoon 2562, maximum: the largest of nine different numbers, and its place.

use super::prelude::*;

fn solve(input: &str) -> String {
    let numbers: Vec<u32> = Scanner::new(input).list(9);
    let (largest, place) = numbers.into_iter().zip(1..).max().expect("nine numbers");
    one_per_line([largest, place])
}

pub(super) const PROBLEM: Definition = Definition {
    id: "2562",
    title: ("최댓값", "maximum"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "수를 차례로 보면서 지금까지 가장 큰 수와 그 위치를 함께 기억합니다. 위치는 1부터 셉니다. \
         아홉 개를 한 번만 훑으면 됩니다.",
        "Go through the numbers, and keep the largest so far together with its place, counted \
         from 1. One pass over the nine is enough.",
    ),
    format: "
        repeat 9: A

        1 ≤ A ≤ 99
        distinct(A)
    ",
    solve,
    examples: &[
        ("8\n9\n41\n70\n2\n65\n13\n5\n30\n", "70\n4\n"),
        ("99\n1\n2\n3\n4\n5\n6\n7\n98\n", "99\n1\n"),
        ("1\n2\n3\n4\n5\n6\n7\n9\n10\n", "10\n9\n"),
    ],
    // The largest number in each of the places.
    built_edges: || {
        (0..9).map(|shift| one_per_line((0..9).map(|at| (at + shift) % 9 + 1))).collect()
    },
    ..Definition::DEFAULT
};

//! Programmers 147354, table hash: the exclusive or of sorted rows' sums of remainders.

use std::collections::HashSet;

use super::prelude::*;

fn solution(data: &[Vec<i64>], column: usize, first: usize, last: usize) -> i64 {
    let mut rows = Vec::from_iter(data);
    rows.sort_unstable_by_key(|row| (row[column - 1], -row[0]));
    let remainders = |place: usize| rows[place - 1].iter().map(|value| value % place as i64).sum();
    (first..=last).map(remainders).fold(0, |hash, sum: i64| hash ^ sum)
}

type Arguments = (Vec<Vec<i64>>, usize, usize, usize);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/147354",
        title: ("테이블 해시 함수", "table hash"),
        parameters: &["data", "col", "row_begin", "row_end"],
        bounds: "
            1 ≤ len(data) ≤ 2,500
            1 ≤ len(data[i]) ≤ 500
            len(data[i]) == len(data[0])
            1 ≤ data ≤ 1,000,000
            1 ≤ col ≤ len(data[0])
            1 ≤ row_begin ≤ row_end ≤ len(data)
        ",
        has_efficiency_tests: false,
        idea: (
            "행을 col번째 값의 오름차순으로, 같으면 첫 값의 내림차순으로 정렬합니다. 범위 안의 행마다 \
             1부터 센 행 번호로 나눈 나머지를 더하고, 그 합들을 XOR합니다. 행이 R개, 열이 C개일 \
             때 시간 O(R log R + RC)입니다.",
            "Sort the rows by the given column, and ties by the first column in descending order. For each \
             row in the range, add up the remainders by its number, counted from 1, and XOR the sums. It \
             takes O(R log R + RC) time for R rows and C columns.",
        ),
        examples: &[
            ("solution([[5, 8], [2, 1], [7, 3]], 2, 2, 3)", "6"),
            ("solution([[3, 5, 7], [1, 2, 4]], 1, 1, 2)", "3"),
            ("solution([[1, 9], [2, 4], [6, 7], [8, 2]], 2, 3, 4)", "3"),
            ("solution([[4, 6], [9, 8]], 2, 2, 2)", "1"),
        ],
        edges: &[
            "solution([[1]], 1, 1, 1)",
            // A tie goes to the larger key.
            "solution([[1, 5], [2, 5]], 2, 2, 2)",
            // Values that sort differently as text.
            "solution([[10], [9]], 1, 1, 2)",
            // A sum that exceeds its row number.
            "solution([[1, 1, 1], [2, 2, 2], [5, 5, 5]], 3, 3, 3)",
        ],
    },
    solve: |(data, column, first, last)| solution(data, *column, *first, *last),
    promise,
    generate,
    worst_cases: &[|| (generate(&mut largest(1)).0, 500, 1, 2500)],
    #[cfg(test)]
    oracle,
};

fn promise((data, ..): &Arguments) -> Result<(), Message> {
    let mut keys = HashSet::new();
    require(
        data.iter().all(|row| keys.insert(row[0])),
        "첫 번째 컬럼의 값은 서로 달라야 합니다",
        "the values in the first column must differ",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (rows, columns) = (dice.length(2..=2500), dice.length(1..=500));
    let keys = dice.distinct_numbers(rows, 1..=1_000_000);
    let data = keys
        .into_iter()
        .map(|key| [vec![key], dice.numbers(columns - 1, 1..=1_000_000)].concat())
        .collect();
    let (one, other) = (1 + dice.below(rows), 1 + dice.below(rows));
    (data, 1 + dice.below(columns), one.min(other), one.max(other))
}

/// Finds each row's number by counting the rows before it.
#[cfg(test)]
fn oracle((data, column, first, last): &Arguments) -> Option<i64> {
    let (column, mut hash) = (column - 1, 0);
    for row in data {
        let is_before = |it: &&Vec<i64>| {
            it[column] < row[column] || it[column] == row[column] && it[0] > row[0]
        };
        let place = 1 + data.iter().filter(is_before).count();
        if (first..=last).contains(&&place) {
            hash ^= row.iter().map(|value| value % place as i64).sum::<i64>();
        }
    }
    Some(hash)
}

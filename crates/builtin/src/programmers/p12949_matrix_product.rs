//! Programmers 12949, matrix product: the product of two matrices that need not be square.

use super::prelude::*;

fn solution(left: &[Vec<i64>], right: &[Vec<i64>]) -> Vec<Vec<i64>> {
    let entry = |row: &[i64], column: usize| {
        row.iter().zip(right).map(|(factor, other)| factor * other[column]).sum()
    };
    left.iter().map(|row| (0..right[0].len()).map(|column| entry(row, column)).collect()).collect()
}

type Arguments = (Vec<Vec<i64>>, Vec<Vec<i64>>);

pub(super) const PROBLEM: Function<Arguments, Vec<Vec<i64>>> = Function {
    facts: Facts {
        id: "programmers/12949",
        title: ("행렬의 곱셈", "matrix product"),
        parameters: &["arr1", "arr2"],
        bounds: "
            2 ≤ len(arr1) ≤ 100
            2 ≤ len(arr2) ≤ 100
            len(arr1[i]) == len(arr2)
            2 ≤ len(arr2[i]) ≤ 100
            len(arr2[i]) == len(arr2[0])
            -10 ≤ arr1 ≤ 20
            -10 ≤ arr2 ≤ 20
        ",
        has_efficiency_tests: false,
        idea: (
            "결과의 행 수는 arr1과 같고 열 수는 arr2와 같습니다. 각 칸은 arr1의 그 행과 arr2의 \
             그 열을 차례로 곱해 더한 값입니다. 시간 O(N³)입니다.",
            "The product has as many rows as arr1 and as many columns as arr2. Each entry is the sum of the \
             products along its row of arr1 and its column of arr2. It takes O(N³) time.",
        ),
        examples: &[
            ("solution([[1, 2], [3, 5]], [[2, 1], [4, 3]])", "[[10, 7], [26, 18]]"),
            ("solution([[2, 1], [1, 2]], [[1, 1], [1, 5]])", "[[3, 7], [3, 11]]"),
            ("solution([[1, 1], [2, 1], [1, 3]], [[4, 2], [1, 6]])", "[[5, 8], [9, 10], [7, 20]]"),
        ],
        edges: &[
            // The product is wider than it is high.
            "solution([[1, 2], [3, 4]], [[1, 2, 3], [4, 5, 6]])",
            // The shared side is the longest.
            "solution([[1, 2, 3], [4, 5, 6]], [[1, 2], [3, 4], [5, 6]])",
            // Negative numbers and zeros.
            "solution([[-10, 0], [1, -1]], [[20, 1], [0, 1]])",
        ],
    },
    solve: |(left, right)| solution(left, right),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let [height, shared, width] = [(); 3].map(|()| dice.length(2..=100));
    let mut matrix = |rows, columns| dice.many(rows, |dice| dice.numbers(columns, -10..=20));
    (matrix(height, shared), matrix(shared, width))
}

/// Adds up multiples of the rows of the right matrix.
#[cfg(test)]
fn oracle((left, right): &Arguments) -> Option<Vec<Vec<i64>>> {
    let mut product = vec![vec![0; right[0].len()]; left.len()];
    for (shared, row) in right.iter().enumerate() {
        for (sums, factors) in product.iter_mut().zip(left) {
            sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += factors[shared] * number);
        }
    }
    Some(product)
}

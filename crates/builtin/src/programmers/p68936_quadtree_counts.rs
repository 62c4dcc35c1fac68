//! Programmers 68936, quadtree counts: the zeros and ones that are left when uniform squares are merged.

use super::prelude::*;

fn solution(arr: &[Vec<usize>]) -> [usize; 2] {
    compress(arr, 0, 0, arr.len())
}

fn compress(arr: &[Vec<usize>], top: usize, left: usize, side: usize) -> [usize; 2] {
    if side == 1 {
        return [1 - arr[top][left], arr[top][left]];
    }
    let half = side / 2;
    let quarters = [(0, 0), (0, half), (half, 0), (half, half)]
        .map(|(down, right)| compress(arr, top + down, left + right, half));
    match [0, 1].map(|digit| quarters.iter().map(|counts| counts[digit]).sum()) {
        [_, 0] => [1, 0],
        [0, _] => [0, 1],
        mixed => mixed,
    }
}

type Arguments = (Vec<Vec<usize>>,);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/68936",
        title: ("쿼드압축 후 개수 세기", "quadtree counts"),
        parameters: &["arr"],
        bounds: "
            1 ≤ len(arr) ≤ 1,024
            len(arr[i]) == len(arr)
            0 ≤ arr ≤ 1
        ",
        has_efficiency_tests: false,
        idea: (
            "정사각형을 넷으로 나누어 재귀적으로 센 개수를 더합니다. 한 가지 숫자만 나오면 그 영역은 \
             하나로 합칩니다. 한 변이 N일 때 시간 O(N²)입니다.",
            "Split the square into quarters, count in each by recursion, and add up. If only one \
             digit occurs, the square merges into one. It takes O(N²) time for a side of N.",
        ),
        examples: &[
            ("solution([[0, 0, 1, 1], [0, 0, 1, 1], [1, 0, 0, 0], [1, 1, 0, 0]])", "[3, 4]"),
            ("solution([[1, 0], [0, 0]])", "[3, 1]"),
            ("solution([[0, 1], [1, 0]])", "[2, 2]"),
        ],
        edges: &[
            // The whole array is one square.
            "solution([[0]])",
            "solution([[1]])",
            "solution([[1, 1], [1, 1]])",
            // Quarters that are alike, but not uniform.
            "solution([[0, 1, 0, 1], [0, 1, 0, 1], [0, 1, 0, 1], [0, 1, 0, 1]])",
        ],
    },
    solve: |(arr,)| solution(arr),
    promise,
    generate,
    worst_cases: &[|| (vec![[0, 1].repeat(256); 512],), || generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((arr,): &Arguments) -> Result<(), Message> {
    require(
        arr.len().is_power_of_two(),
        "한 변의 길이는 2의 거듭제곱이어야 합니다",
        "the side must be a power of two",
    )
}

/// Paints aligned squares of all sizes over one another.
fn generate(dice: &mut Dice) -> Arguments {
    let side = dice.length(1..=1024).next_power_of_two();
    let mut arr = vec![vec![dice.below(2); side]; side];
    for depth in 1..=side.ilog2() {
        let (across, size) = (1 << depth, side >> depth);
        for _ in 0..dice.below(3 * across) {
            let (top, left, digit) =
                (dice.below(across) * size, dice.below(across) * size, dice.below(2));
            arr[top..top + size].iter_mut().for_each(|row| row[left..left + size].fill(digit));
        }
    }
    (arr,)
}

/// Looks at every cell of a square before it splits it.
#[cfg(test)]
fn oracle((arr,): &Arguments) -> Option<[usize; 2]> {
    let (mut counts, mut squares) = ([0, 0], vec![(0, 0, arr.len())]);
    while let Some((top, left, side)) = squares.pop() {
        let (digit, half) = (arr[top][left], side / 2);
        if arr[top..top + side].iter().all(|row| !row[left..left + side].contains(&(1 - digit))) {
            counts[digit] += 1;
        } else {
            squares.extend(
                (0..4).map(|quarter| (top + quarter / 2 * half, left + quarter % 2 * half, half)),
            );
        }
    }
    Some(counts)
}

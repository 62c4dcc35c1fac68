//! Programmers 42748, k-th number: the number at a given place in each sorted slice of an array.

use super::prelude::*;

fn solution(array: &[i64], commands: &[[usize; 3]]) -> Vec<i64> {
    let answer = |&[first, last, rank]: &[usize; 3]| {
        let mut slice = array[first - 1..last].to_vec();
        slice.sort_unstable();
        slice[rank - 1]
    };
    commands.iter().map(answer).collect()
}

type Arguments = (Vec<i64>, Vec<[usize; 3]>);

pub(super) const PROBLEM: Function<Arguments, Vec<i64>> = Function {
    facts: Facts {
        id: "programmers/42748",
        title: ("K번째수", "k-th number"),
        parameters: &["array", "commands"],
        bounds: "
            1 ≤ len(array) ≤ 100
            1 ≤ array ≤ 100
            1 ≤ len(commands) ≤ 50
            1 ≤ commands[i][0] ≤ commands[i][1] ≤ len(array)
            1 ≤ commands[i][2] ≤ commands[i][1] - commands[i][0] + 1
        ",
        has_efficiency_tests: false,
        idea: (
            "명령마다 구간을 복사해 수의 크기 순으로 정렬하고 k번째 수를 읽습니다. 위치는 모두 1부터 셉니다. \
             명령이 M개일 때 시간 O(MN log N)입니다.",
            "For each command, copy the slice, sort it by value and read its k-th number. All places count from \
             one. It takes O(MN log N) time for M commands.",
        ),
        examples: &[
            ("solution([8, 3, 6, 1], [[1, 3, 2], [2, 4, 1]])", "[6, 1]"),
            ("solution([4], [[1, 1, 1]])", "[4]"),
            ("solution([9, 2, 7], [[2, 3, 2]])", "[7]"),
        ],
        edges: &[
            // Numbers that sort otherwise as text.
            "solution([10, 2, 100], [[1, 3, 1], [1, 3, 3]])",
            // A command must leave the array as it was.
            "solution([2, 1], [[1, 2, 1], [1, 1, 1]])",
            // Equal numbers each take a place.
            "solution([1, 1, 2], [[1, 3, 2]])",
        ],
    },
    solve: |(array, commands)| solution(array, commands),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let (length, count) = (dice.length(1..=100), dice.length(1..=50));
    let commands = dice.many(count, |dice| {
        let width = 1 + dice.below(length);
        let before = dice.below(length - width + 1);
        [before + 1, before + width, 1 + dice.below(width)]
    });
    (dice.numbers(length, 1..=100), commands)
}

/// Finds the least value that enough numbers of the slice do not exceed.
#[cfg(test)]
fn oracle((array, commands): &Arguments) -> Option<Vec<i64>> {
    let answer = |&[first, last, rank]: &[usize; 3]| {
        (1..=100)
            .find(|&value| (first..=last).filter(|place| array[place - 1] <= value).count() >= rank)
    };
    commands.iter().map(answer).collect()
}

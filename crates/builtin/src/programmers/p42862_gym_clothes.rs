//! Programmers 42862, gym clothes: how many students can take part, when spare clothes fit only neighbours.

use super::prelude::*;

fn solution(students: usize, lost: &[usize], reserve: &[usize]) -> usize {
    let mut clothes = vec![1; students + 2];
    lost.iter().for_each(|&student| clothes[student] -= 1);
    reserve.iter().for_each(|&student| clothes[student] += 1);
    for student in 1..=students {
        let lender =
            [student - 1, student + 1].into_iter().find(|&neighbour| clothes[neighbour] == 2);
        if let (0, Some(lender)) = (clothes[student], lender) {
            (clothes[student], clothes[lender]) = (1, 1);
        }
    }
    (1..=students).filter(|&student| clothes[student] > 0).count()
}

type Arguments = (usize, Vec<usize>, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42862",
        title: ("체육복", "gym clothes"),
        parameters: &["n", "lost", "reserve"],
        bounds: "
            2 ≤ n ≤ 30
            1 ≤ len(lost) ≤ n
            1 ≤ len(reserve) ≤ n
            1 ≤ lost ≤ n
            1 ≤ reserve ≤ n
            distinct(lost)
            distinct(reserve)
        ",
        has_efficiency_tests: false,
        idea: (
            "먼저 학생마다 남은 체육복 수를 셉니다. 번호 순으로 보면서 체육복이 없는 학생은 앞 \
             학생에게 먼저, 안 되면 뒤 학생에게 빌립니다. 시간 O(N)입니다.",
            "First count the clothes that each student has left. In the order of their numbers, a \
             student with none borrows from the one before, or else from the one after. It takes \
             O(N) time.",
        ),
        examples: &[
            ("solution(7, [2, 6], [3])", "6"),
            ("solution(4, [3], [2])", "4"),
            ("solution(9, [1, 2, 8], [5, 9])", "7"),
        ],
        edges: &[
            // A student who lost one of two neither lends nor borrows.
            "solution(3, [1, 2], [2, 3])",
            // The lists are out of order.
            "solution(5, [4, 2], [3, 5])",
            "solution(4, [1, 3], [4, 2])",
            // Borrowing from the one after leaves the next student without.
            "solution(4, [2, 4], [1, 3])",
            // Numbers that sort differently as text.
            "solution(11, [10, 8], [9, 11])",
        ],
    },
    solve: |(students, lost, reserve)| solution(*students, lost, reserve),
    promise: no_promise,
    generate,
    worst_cases: &[|| (30, (1..=30).collect(), (1..=30).rev().collect())],
    #[cfg(test)]
    oracle,
};

/// Students who lack and students who lend often alternate, so that the order of lending matters.
fn generate(dice: &mut Dice) -> Arguments {
    let (students, alternates) = (dice.length(2..=30), dice.chance(1, 2));
    let mut list = |parity| {
        let is_listed = |student: &usize| {
            if alternates {
                (student % 2 == parity) != dice.chance(1, 8)
            } else {
                dice.chance(1, 2)
            }
        };
        let mut listed: Vec<_> = (1..=students).filter(is_listed).collect();
        if listed.is_empty() {
            listed.push(1 + dice.below(students));
        }
        dice.shuffle(&mut listed);
        listed
    };
    (students, list(0), list(1))
}

/// Lets the lenders turn left or right in every way.
#[cfg(test)]
fn oracle((students, lost, reserve): &Arguments) -> Option<usize> {
    let lenders: Vec<_> = reserve.iter().filter(|student| !lost.contains(student)).collect();
    let dressed = |turns: usize| {
        let borrows = |student| {
            lenders
                .iter()
                .enumerate()
                .any(|(place, &lender)| lender - 1 + 2 * (turns >> place & 1) == student)
        };
        students
            - lost
                .iter()
                .filter(|student| !reserve.contains(student) && !borrows(**student))
                .count()
    };
    (lenders.len() <= 10).then(|| (0..1 << lenders.len()).map(dressed).max())?
}

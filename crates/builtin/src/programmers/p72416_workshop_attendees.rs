//! Programmers 72416, workshop attendees: the least sales lost when every team must send someone.

use std::collections::HashSet;

use super::prelude::*;

fn solution(sales: &[i64], links: &[[usize; 2]]) -> i64 {
    let (members, order) = hierarchy(sales.len(), links);
    // The least loss in each employee's subtree if that employee attends, and if either is allowed.
    let (mut attending, mut best) = (sales.to_vec(), vec![0; sales.len()]);
    for &leader in order.iter().rev() {
        let below: i64 = members[leader].iter().map(|&member| best[member]).sum();
        let stand_in = members[leader].iter().map(|&member| attending[member] - best[member]).min();
        attending[leader] += below;
        best[leader] = attending[leader].min(below + stand_in.unwrap_or(0));
    }
    best[0]
}

/// The members of each employee's team, and all employees from the top down.
fn hierarchy(employees: usize, links: &[[usize; 2]]) -> (Vec<Vec<usize>>, Vec<usize>) {
    let mut members = vec![Vec::new(); employees];
    for &[leader, member] in links {
        members[leader - 1].push(member - 1);
    }
    let (mut order, mut waiting) = (Vec::new(), vec![0]);
    while let Some(leader) = waiting.pop() {
        order.push(leader);
        waiting.extend(&members[leader]);
    }
    (members, order)
}

type Arguments = (Vec<i64>, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/72416",
        title: ("매출 하락 최소화", "workshop attendees"),
        parameters: &["sales", "links"],
        bounds: "
            2 ≤ len(sales) ≤ 300,000
            0 ≤ sales ≤ 10,000
            len(links) == len(sales) - 1
            1 ≤ links[i][0] ≤ len(sales)
            2 ≤ links[i][1] ≤ len(sales)
        ",
        has_efficiency_tests: false,
        idea: (
            "아래 직원부터 그 직원이 참석할 때와 빠질 때의 서브트리 최소 손실을 구합니다. 팀장이 빠지면 \
             참석시키는 데 추가 비용이 가장 적은 팀원을 보냅니다. 시간 O(N)입니다.",
            "From the bottom up, find each subtree's least loss with its leader attending and absent. An absent \
             leader is replaced by the member whose attendance adds the least. It takes O(N) time.",
        ),
        examples: &[
            ("solution([8, 12, 7, 3], [[1, 2], [1, 3], [2, 4]])", "10"),
            ("solution([4, 11], [[1, 2]])", "4"),
            ("solution([20, 13, 30], [[2, 3], [1, 2]])", "13"),
        ],
        edges: &[
            // The cheapest member is not the one who adds the least.
            "solution([9, 3, 6, 5], [[1, 2], [1, 3], [3, 4]])",
            // A member who costs nothing.
            "solution([5, 0, 4, 2], [[1, 2], [1, 3], [3, 4]])",
            // A leader with a higher number than the member.
            "solution([1, 1, 7], [[3, 2], [1, 3]])",
            // Attending and staying away cost the same.
            "solution([9, 2, 2], [[1, 2], [2, 3]])",
        ],
    },
    solve: |(sales, links)| solution(sales, links),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || (vec![10_000; 300_000], (2..=300_000).map(|member| [1, member]).collect()),
        || (vec![10_000; 300_000], (2..=300_000).map(|member| [member / 2, member]).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((sales, links): &Arguments) -> Result<(), Message> {
    let members: HashSet<_> = links.iter().map(|link| link[1]).collect();
    let is_tree =
        members.len() == links.len() && hierarchy(sales.len(), links).1.len() == sales.len();
    require(
        is_tree,
        "조직도는 1번 직원이 루트인 트리여야 합니다",
        "the links must form a tree whose root is employee 1",
    )?;
    require(solution(sales, links) > 0, "정답은 자연수여야 합니다", "the answer must be positive")
}

/// Large trees stay shallow, since the judge accepts plain recursion.
fn generate(dice: &mut Dice) -> Arguments {
    let employees = dice.length(2..=300_000);
    let parents = if employees <= 500 {
        dice.parents(employees)
    } else {
        (1..employees).map(|member| dice.below(member)).collect()
    };
    let mut numbers = Vec::from_iter(1..=employees);
    dice.shuffle(&mut numbers[1..]);
    let mut links: Vec<_> = parents
        .iter()
        .zip(&numbers[1..])
        .map(|(&parent, &member)| [numbers[parent], member])
        .collect();
    dice.shuffle(&mut links);
    let least = i64::from(dice.chance(3, 4));
    (dice.numbers(employees, least..=10_000), links)
}

/// Tries every set of attendees.
#[cfg(test)]
fn oracle((sales, links): &Arguments) -> Option<i64> {
    let loss = |set: usize| {
        let attends = |employee: usize| set >> (employee - 1) & 1 == 1;
        let is_covered = |leader| {
            attends(leader) || links.iter().any(|link| link[0] == leader && attends(link[1]))
        };
        let lost =
            (1..).zip(sales).filter(|&(employee, _)| attends(employee)).map(|(_, amount)| amount);
        links.iter().all(|link| is_covered(link[0])).then(|| lost.sum())
    };
    (sales.len() <= 10).then(|| (0..1 << sales.len()).filter_map(loss).min())?
}

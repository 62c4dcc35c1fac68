//! Programmers 92343, sheep and wolves: the most sheep to gather in a tree while they outnumber the wolves.

use std::iter::successors;

use super::prelude::*;

fn solution(info: &[usize], edges: &[[usize; 2]]) -> usize {
    let (mut seen, mut waiting, mut most) =
        (vec![false; 1 << info.len()], vec![(1_usize, 1, 0)], 0);
    while let Some((visited, sheep, wolves)) = waiting.pop() {
        most = most.max(sheep);
        for &[parent, child] in edges {
            let (next, sheep, wolves) =
                (visited | 1 << child, sheep + 1 - info[child], wolves + info[child]);
            if visited >> parent & 1 == 1 && next != visited && sheep > wolves && !seen[next] {
                seen[next] = true;
                waiting.push((next, sheep, wolves));
            }
        }
    }
    most
}

type Arguments = (Vec<usize>, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/92343",
        title: ("양과 늑대", "sheep and wolves"),
        parameters: &["info", "edges"],
        bounds: "
            2 ≤ len(info) ≤ 17
            info in {0, 1}
            info[0] == 0
            len(edges) == len(info) - 1
            0 ≤ edges < len(info)
        ",
        has_efficiency_tests: false,
        idea: (
            "지나온 길은 자유롭게 되돌아갈 수 있으므로 방문한 노드의 집합만이 상태입니다. 양이 늑대보다 많게 \
             유지되는 자식을 하나씩 더하며 각 집합을 한 번만 탐색합니다. 시간 O(2^N × N)입니다.",
            "Walking back is free, so the set of visited nodes is the whole state. Add one child at a time \
             while the sheep stay ahead, and explore each set once. It takes O(2^N × N) time.",
        ),
        examples: &[
            ("solution([0, 0, 1, 0], [[0, 1], [1, 2], [2, 3]])", "3"),
            ("solution([0, 1], [[0, 1]])", "1"),
            ("solution([0, 0, 1, 1], [[0, 1], [0, 2], [2, 3]])", "2"),
        ],
        edges: &[
            // As many wolves as sheep is already too many.
            "solution([0, 1, 0], [[0, 1], [1, 2]])",
            // A sheep from the other branch opens the way.
            "solution([0, 1, 0, 0], [[0, 1], [0, 2], [1, 3]])",
            // Only one wolf can be afforded, and the first leads nowhere.
            "solution([0, 1, 0, 1, 0], [[0, 1], [0, 2], [2, 3], [3, 4]])",
            // A parent with a higher number than its child.
            "solution([0, 0, 0], [[2, 1], [0, 2]])",
        ],
    },
    solve: |(info, edges)| solution(info, edges),
    promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

fn promise((info, edges): &Arguments) -> Result<(), Message> {
    let parent = |&node: &usize| edges.iter().find(|edge| edge[1] == node).map(|edge| edge[0]);
    let is_rooted =
        |node| successors(Some(node), parent).take(info.len()).any(|ancestor| ancestor == 0);
    let is_binary = |node| edges.iter().filter(|edge| edge[0] == node).count() <= 2;
    require(
        (0..info.len()).all(|node| is_rooted(node) && is_binary(node)),
        "간선은 0번 노드가 루트인 이진 트리를 이루어야 합니다",
        "the edges must form a binary tree whose root is node 0",
    )
}

/// The judge accepts a search of every order of visits, so a large tree is deep and has many wolves.
fn generate(dice: &mut Dice) -> Arguments {
    let nodes = dice.length(2..=17);
    let mut children = Vec::from_iter(1..nodes);
    dice.shuffle(&mut children);
    let (mut vacancies, mut edges) = (vec![0, 0], Vec::new());
    for child in children {
        let reach = if nodes > 11 { 3 } else { nodes };
        let place = vacancies.len() - 1 - dice.below(reach.min(vacancies.len()));
        edges.push([vacancies.remove(place), child]);
        vacancies.extend([child, child]);
    }
    dice.shuffle(&mut edges);
    let mut info: Vec<_> =
        (0..nodes).map(|node| usize::from(node > 0 && dice.chance(1, 3) || node > 10)).collect();
    dice.shuffle(&mut info[1..]);
    (info, edges)
}

/// Tries every order of visits.
#[cfg(test)]
fn oracle(arguments: &Arguments) -> Option<usize> {
    (arguments.0.len() <= 10).then(|| gather(arguments, &[0]))
}

#[cfg(test)]
fn gather(arguments @ (info, edges): &Arguments, visited: &[usize]) -> usize {
    let sheep = visited.iter().filter(|&&node| info[node] == 0).count();
    if 2 * sheep <= visited.len() {
        return 0;
    }
    let onward =
        edges.iter().filter(|[parent, child]| visited.contains(parent) && !visited.contains(child));
    onward.map(|edge| gather(arguments, &[visited, &edge[1..]].concat())).fold(sheep, usize::max)
}

//! Programmers 42892, tree from points: the preorder and postorder of a binary tree that is drawn on a plane.

use std::collections::BTreeSet;

use super::prelude::*;

fn solution(nodeinfo: &[[i64; 2]]) -> [Vec<usize>; 2] {
    let mut nodes: Vec<_> = nodeinfo.iter().copied().zip(1..).collect();
    nodes.sort_unstable();
    let mut orders = [Vec::new(), Vec::new()];
    traverse(&nodes, &mut orders);
    orders
}

/// `nodes` are the points and numbers of a subtree, from left to right.
fn traverse(nodes: &[([i64; 2], usize)], orders: &mut [Vec<usize>; 2]) {
    let Some(root) = (0..nodes.len()).max_by_key(|&node| nodes[node].0[1]) else { return };
    orders[0].push(nodes[root].1);
    traverse(&nodes[..root], orders);
    traverse(&nodes[root + 1..], orders);
    orders[1].push(nodes[root].1);
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, [Vec<usize>; 2]> = Function {
    facts: Facts {
        id: "programmers/42892",
        title: ("길 찾기 게임", "tree from points"),
        parameters: &["nodeinfo"],
        bounds: "
            1 ≤ len(nodeinfo) ≤ 10,000
            0 ≤ nodeinfo ≤ 100,000
        ",
        has_efficiency_tests: false,
        idea: (
            "노드를 x 순으로 정렬하면 서브트리는 연속한 구간이 되고, 그 구간에서 y가 가장 큰 노드가 \
             루트입니다. 루트의 양쪽을 재귀로 방문하며 두 순회를 함께 적습니다. 깊이가 D일 때 시간 \
             O(ND)입니다.",
            "With the nodes sorted by x, a subtree is a range, and its root is the highest node there. Recurse \
             on both sides of the root, and note both orders on the way. It takes O(ND) time for depth D.",
        ),
        examples: &[
            ("solution([[2, 4], [5, 9], [8, 4]])", "[[2, 1, 3], [1, 3, 2]]"),
            ("solution([[3, 7], [6, 2]])", "[[1, 2], [2, 1]]"),
            ("solution([[1, 1], [9, 5], [4, 8], [2, 5]])", "[[3, 4, 1, 2], [1, 4, 2, 3]]"),
        ],
        edges: &[
            // A single node, at the origin.
            "solution([[0, 0]])",
            // The nearest node of the level above is not the parent.
            "solution([[0, 1], [5, 2], [6, 1], [4, 0]])",
            // Coordinates at both ends of their range.
            "solution([[100000, 0], [0, 0], [1, 100000]])",
            // A zigzag.
            "solution([[0, 3], [10, 2], [2, 1], [9, 0]])",
        ],
    },
    solve: |(nodeinfo,)| solution(nodeinfo),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ((0..1_000).map(|level| [level, level]).collect(),),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((nodeinfo,): &Arguments) -> Result<(), Message> {
    let mut nodes = nodeinfo.clone();
    nodes.sort_unstable();
    require(
        nodes.is_sorted_by(|left, right| left[0] < right[0]),
        "x 좌표는 모두 달라야 합니다",
        "the x coordinates must all differ",
    )?;
    let levels = Vec::from_iter(nodes.iter().map(|node| node[1]).collect::<BTreeSet<_>>());
    require(
        levels.len() <= 1_000,
        "트리의 깊이는 1,000 이하여야 합니다",
        "the tree must have at most 1,000 levels",
    )?;
    require(
        keeps_levels(&nodes, &levels),
        "노드는 레벨마다 y 좌표가 하나인 이진 트리를 이루어야 합니다",
        "the nodes must form a binary tree with one y coordinate for each level",
    )
}

fn keeps_levels(nodes: &[[i64; 2]], levels: &[i64]) -> bool {
    let Some((&top, below)) = levels.split_last() else { return nodes.is_empty() };
    match nodes.iter().position(|node| node[1] == top) {
        Some(root) => {
            keeps_levels(&nodes[..root], below) && keeps_levels(&nodes[root + 1..], below)
        }
        None => nodes.is_empty(),
    }
}

/// Splits ranges of nodes at random roots.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=10_000);
    let (mut depths, mut ranges) = (vec![0; count], vec![(0, count, 0)]);
    while let Some((start, end, depth)) = ranges.pop() {
        if start < end {
            let root = start + dice.below(end - start);
            depths[root] = depth;
            ranges.extend([(start, root, depth + 1), (root + 1, end, depth + 1)]);
        }
    }
    let deepest = depths.iter().copied().fold(0, usize::max);
    let [columns, levels] = [count, deepest + 1].map(|count| {
        let mut coordinates = dice.distinct_numbers(count, 0..=100_000);
        coordinates.sort_unstable();
        coordinates
    });
    let mut nodeinfo: Vec<_> =
        columns.into_iter().zip(depths).map(|(x, depth)| [x, levels[deepest - depth]]).collect();
    dice.shuffle(&mut nodeinfo);
    (nodeinfo,)
}

/// Inserts the nodes into a search tree from the top down, and sorts them by their paths.
#[cfg(test)]
fn oracle((nodeinfo,): &Arguments) -> Option<[Vec<usize>; 2]> {
    let mut nodes: Vec<_> = nodeinfo.iter().zip(1..).collect();
    nodes.sort_by_key(|([_, y], _)| -y);
    let mut tree = std::collections::BTreeMap::new();
    for (&[x, _], number) in nodes {
        let mut path = String::new();
        while let Some(&(ancestor, _)) = tree.get(&path) {
            path.push(if x < ancestor { 'L' } else { 'R' });
        }
        tree.insert(path, (x, number));
    }
    Some(["A", "Z"].map(|end| {
        let mut order = Vec::from_iter(&tree);
        order.sort_by_key(|(path, _)| format!("{path}{end}"));
        order.iter().map(|(_, node)| node.1).collect()
    }))
}

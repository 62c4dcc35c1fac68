//! Programmers 86971, splitting a power grid: the most even halves of a tree that loses one edge.

use super::prelude::*;

fn solution(towers: usize, wires: &[[usize; 2]]) -> usize {
    let mut neighbours = vec![Vec::new(); towers + 1];
    for &[one, other] in wires {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    let mut sizes = vec![0; towers + 1];
    measure(1, &neighbours, &mut sizes);
    sizes.iter().map(|size| towers.abs_diff(2 * size)).fold(towers, usize::min)
}

fn measure(tower: usize, neighbours: &[Vec<usize>], sizes: &mut [usize]) {
    sizes[tower] = 1;
    for &next in &neighbours[tower] {
        if sizes[next] == 0 {
            measure(next, neighbours, sizes);
            sizes[tower] += sizes[next];
        }
    }
}

type Arguments = (usize, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/86971",
        title: ("전력망을 둘로 나누기", "splitting a power grid"),
        parameters: &["n", "wires"],
        bounds: "
            2 ≤ n ≤ 100
            len(wires) == n - 1
            1 ≤ wires[i][0] < wires[i][1] ≤ n
        ",
        has_efficiency_tests: false,
        idea: (
            "한 송전탑을 루트로 삼아 모든 서브트리의 크기를 구합니다. 크기가 s인 서브트리를 끊어 내면 \
             차이는 |N - 2s|입니다. 시간 O(N)입니다.",
            "Root the tree and find the size of every subtree. Cutting off one of size s leaves a difference \
             of |N - 2s|. It takes O(N) time.",
        ),
        examples: &[
            ("solution(5, [[1, 2], [2, 3], [2, 4], [4, 5]])", "1"),
            ("solution(4, [[1, 2], [1, 3], [1, 4]])", "2"),
            ("solution(6, [[1, 2], [1, 3], [1, 4], [4, 5], [4, 6]])", "0"),
        ],
        edges: &[
            "solution(2, [[1, 2]])",
            // The best wire is the first, or the last.
            "solution(4, [[2, 3], [1, 2], [3, 4]])",
            "solution(4, [[1, 3], [2, 4], [3, 4]])",
            // Wires that connect only through later ones.
            "solution(6, [[1, 6], [2, 3], [4, 5], [3, 5], [4, 6]])",
        ],
    },
    solve: |(towers, wires)| solution(*towers, wires),
    promise,
    generate,
    worst_cases: &[
        || (100, (1..100).map(|tower| [tower, tower + 1]).collect()),
        || (100, (1..100).map(|tower| [tower, 100]).collect()),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((towers, wires): &Arguments) -> Result<(), Message> {
    require(
        joined_to_first(*towers, wires) == *towers,
        "전선은 트리를 이루어야 합니다",
        "the wires must form a tree",
    )
}

fn joined_to_first(towers: usize, wires: &[[usize; 2]]) -> usize {
    let mut networks = Vec::from_iter(0..=towers);
    for wire in wires {
        let [old, new] = wire.map(|tower| networks[tower]);
        networks.iter_mut().filter(|network| **network == old).for_each(|network| *network = new);
    }
    networks.iter().filter(|&&network| network == networks[1]).count()
}

fn generate(dice: &mut Dice) -> Arguments {
    let towers = dice.length(2..=100);
    let mut labels = Vec::from_iter(1..=towers);
    dice.shuffle(&mut labels);
    let ends = dice.parents(towers).into_iter().map(|parent| labels[parent]).zip(&labels[1..]);
    let mut wires =
        Vec::from_iter(ends.map(|(parent, &child)| [parent.min(child), parent.max(child)]));
    dice.shuffle(&mut wires);
    (towers, wires)
}

/// Cuts each wire in turn.
#[cfg(test)]
fn oracle((towers, wires): &Arguments) -> Option<usize> {
    let half = |cut: usize| joined_to_first(*towers, &[&wires[..cut], &wires[cut + 1..]].concat());
    (0..wires.len()).map(half).map(|half| half.abs_diff(towers - half)).min()
}

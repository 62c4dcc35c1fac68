//! Programmers 43162, networks: how many groups of connected computers there are.

use super::prelude::*;

fn solution(computers: &[Vec<i64>]) -> usize {
    let mut unvisited = Vec::from_iter(0..computers.len());
    let mut networks = 0;
    while let Some(start) = unvisited.pop() {
        let mut stack = vec![start];
        while let Some(computer) = stack.pop() {
            stack.extend(unvisited.extract_if(.., |other| computers[computer][*other] == 1));
        }
        networks += 1;
    }
    networks
}

type Arguments = (usize, Vec<Vec<i64>>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/43162",
        title: ("네트워크", "networks"),
        parameters: &["n", "computers"],
        bounds: "
            1 ≤ n ≤ 200
            len(computers) == n
            len(computers[i]) == n
            computers in {0, 1}
        ",
        has_efficiency_tests: false,
        idea: (
            "아직 방문하지 않은 컴퓨터에서 출발해 이어진 컴퓨터를 모두 방문합니다. 새로 출발한 \
             횟수가 네트워크의 수입니다. 시간 O(N²)입니다.",
            "Start at a computer that is not yet visited, and visit all that are connected to it. \
             The number of starts is the number of networks. It takes O(N²) time.",
        ),
        examples: &[
            ("solution(4, [[1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 1, 0], [0, 1, 0, 1]])", "2"),
            ("solution(2, [[1, 1], [1, 1]])", "1"),
            ("solution(3, [[1, 0, 0], [0, 1, 0], [0, 0, 1]])", "3"),
        ],
        edges: &[
            "solution(1, [[1]])",
            // The way to computer 1 leads through a later one.
            "solution(3, [[1, 0, 1], [0, 1, 1], [1, 1, 1]])",
            // A cycle has a link that joins nothing new.
            "solution(3, [[1, 1, 1], [1, 1, 1], [1, 1, 1]])",
            // The last link joins two groups of two.
            "solution(4, [[1, 0, 0, 1], [0, 1, 1, 0], [0, 1, 1, 1], [1, 0, 1, 1]])",
        ],
    },
    solve: |(_, computers)| solution(computers),
    promise,
    generate,
    worst_cases: &[
        || (200, vec![vec![1; 200]; 200]),
        || network(200, (1..200).map(|computer| (computer - 1, computer))),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((n, computers): &Arguments) -> Result<(), Message> {
    require(
        (0..*n).all(|computer| computers[computer][computer] == 1),
        "computers[i][i]는 1이어야 합니다",
        "computers[i][i] must be 1",
    )?;
    let is_mutual =
        (0..*n).all(|one| (0..one).all(|other| computers[one][other] == computers[other][one]));
    require(
        is_mutual,
        "computers[i][j]와 computers[j][i]는 같아야 합니다",
        "computers[i][j] must equal computers[j][i]",
    )
}

/// About as many links as computers make long chains.
fn generate(dice: &mut Dice) -> Arguments {
    let n = dice.length(2..=200);
    let links = n / 2 + dice.below(n + 1);
    network(n, dice.many(links, |dice| (dice.below(n), dice.below(n))))
}

fn network(n: usize, links: impl IntoIterator<Item = (usize, usize)>) -> Arguments {
    let mut computers = vec![vec![0; n]; n];
    for (one, other) in (0..n).zip(0..n).chain(links) {
        computers[one][other] = 1;
        computers[other][one] = 1;
    }
    (n, computers)
}

/// Spreads the least number through each network, and counts the computers that keep their own.
#[cfg(test)]
fn oracle((n, computers): &Arguments) -> Option<usize> {
    let mut labels = Vec::from_iter(0..*n);
    for _ in 0..*n {
        let least = |links: &Vec<i64>| {
            (0..*n).filter(|&other| links[other] == 1).map(|other| labels[other]).min()
        };
        labels = computers.iter().map(least).collect::<Option<_>>()?;
    }
    Some((0..*n).filter(|&computer| labels[computer] == computer).count())
}

//! Programmers 49191, boxing ranks: how many boxers' ranks follow from the known results.

use super::prelude::*;

/// For each boxer, the set of those whom they are known to beat, directly or not.
fn beaten(boxers: usize, results: &[[usize; 2]]) -> Vec<u128> {
    let mut beaten = vec![0; boxers];
    for [winner, loser] in results {
        beaten[winner - 1] |= 1 << (loser - 1);
    }
    for middle in 0..boxers {
        let weaker = beaten[middle];
        beaten.iter_mut().filter(|set| **set >> middle & 1 == 1).for_each(|set| *set |= weaker);
    }
    beaten
}

fn solution(boxers: usize, results: &[[usize; 2]]) -> usize {
    let beaten = beaten(boxers, results);
    let stronger = |boxer: usize| beaten.iter().filter(|&set| set >> boxer & 1 == 1).count();
    (0..boxers)
        .filter(|&boxer| stronger(boxer) + beaten[boxer].count_ones() as usize == boxers - 1)
        .count()
}

type Arguments = (usize, Vec<[usize; 2]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/49191",
        title: ("순위", "boxing ranks"),
        parameters: &["n", "results"],
        bounds: "
            1 ≤ n ≤ 100
            1 ≤ len(results) ≤ 4,500
            1 ≤ results ≤ n
            distinct(results)
        ",
        has_efficiency_tests: false,
        idea: (
            "플로이드-워셜 방식으로 간접적인 승패까지 모두 구합니다. 이기는 상대와 지는 상대를 합쳐 n - 1명인 \
             선수만 순위가 정해집니다. 시간 O(N³) 이내입니다.",
            "Find all indirect wins in the manner of Floyd and Warshall. A boxer's rank is known when the \
             stronger and the weaker add up to n - 1. It takes at most O(N³) time.",
        ),
        examples: &[
            ("solution(3, [[1, 2], [2, 3]])", "3"),
            ("solution(3, [[2, 1], [2, 3]])", "1"),
            ("solution(4, [[1, 2], [3, 4]])", "0"),
        ],
        edges: &[
            // A boxer who never fought.
            "solution(3, [[1, 2]])",
            // Two ways lead to the same boxer, who counts once.
            "solution(4, [[1, 2], [1, 3], [2, 4], [3, 4]])",
            // A chain that one pass in the wrong order of loops misses.
            "solution(5, [[3, 2], [1, 5], [4, 3], [5, 4]])",
        ],
    },
    solve: |(boxers, results)| solution(*boxers, results),
    promise,
    generate,
    worst_cases: &[
        || (100, (1..100).map(|boxer| [boxer + 1, boxer]).collect()),
        || {
            (
                100,
                (1..100)
                    .flat_map(|gap| (1..=100 - gap).map(move |boxer| [boxer, boxer + gap]))
                    .take(4500)
                    .collect(),
            )
        },
    ],
    #[cfg(test)]
    oracle,
};

fn promise((boxers, results): &Arguments) -> Result<(), Message> {
    let is_sound =
        beaten(*boxers, results).iter().enumerate().all(|(boxer, set)| set >> boxer & 1 == 0);
    require(
        is_sound,
        "경기 결과에 모순이 없어야 합니다",
        "the results must not contradict each other",
    )
}

/// Neighbours in the true ranking have mostly met, since that is what settles ranks.
fn generate(dice: &mut Dice) -> Arguments {
    let boxers = dice.length(2..=100);
    let mut ranking: Vec<_> = (1..=boxers).collect();
    dice.shuffle(&mut ranking);
    let (density, mut results) = (dice.below(4) as u32, Vec::new());
    for (rank, &winner) in ranking.iter().enumerate() {
        for (between, &loser) in ranking[rank + 1..].iter().enumerate() {
            if dice.chance(if between == 0 { 4 } else { density }, 5) {
                results.push([winner, loser]);
            }
        }
    }
    dice.shuffle(&mut results);
    results.truncate(4500);
    (boxers, results)
}

/// Lists every ranking that agrees with the results.
#[cfg(test)]
fn oracle((boxers, results): &Arguments) -> Option<usize> {
    let mut rankings = (*boxers <= 6).then(|| vec![Vec::new()])?;
    for _ in 0..*boxers {
        let longer = |top: &Vec<usize>| -> Vec<_> {
            let is_next = |boxer: &usize| {
                !top.contains(boxer)
                    && results.iter().all(|[winner, loser]| loser != boxer || top.contains(winner))
            };
            (1..=*boxers).filter(is_next).map(|boxer| [&top[..], &[boxer]].concat()).collect()
        };
        rankings = rankings.iter().flat_map(longer).collect();
    }
    Some(
        (0..*boxers)
            .filter(|&rank| rankings.iter().all(|ranking| ranking[rank] == rankings[0][rank]))
            .count(),
    )
}

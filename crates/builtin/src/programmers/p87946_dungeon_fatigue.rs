//! Programmers 87946, dungeon fatigue: the most dungeons that some order lets one explore.

use super::prelude::*;

fn solution(k: i64, dungeons: &[[i64; 2]]) -> usize {
    explore(k, dungeons, 0)
}

/// `visited` has a bit for each dungeon.
fn explore(energy: i64, dungeons: &[[i64; 2]], visited: u32) -> usize {
    let open = (0..dungeons.len())
        .filter(|&next| visited & (1 << next) == 0 && dungeons[next][0] <= energy);
    open.map(|next| 1 + explore(energy - dungeons[next][1], dungeons, visited | (1 << next)))
        .max()
        .unwrap_or(0)
}

type Arguments = (i64, Vec<[i64; 2]>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/87946",
        title: ("피로도", "dungeon fatigue"),
        parameters: &["k", "dungeons"],
        bounds: "
            1 ≤ k ≤ 5,000
            1 ≤ len(dungeons) ≤ 8
            1 ≤ dungeons[i][1] ≤ dungeons[i][0] ≤ 1,000
        ",
        has_efficiency_tests: false,
        idea: (
            "던전이 8개 이하이므로 들어갈 수 있는 던전을 차례로 골라 모든 순서를 시도합니다. 시간 \
             O(N!)입니다.",
            "There are at most 8 dungeons, so try every order by choosing in turn each dungeon \
             that can still be entered. It takes O(N!) time.",
        ),
        examples: &[
            ("solution(50, [[20, 15], [45, 10], [60, 5]])", "2"),
            ("solution(10, [[7, 3]])", "1"),
            ("solution(100, [[30, 10], [20, 20], [40, 5], [15, 15]])", "4"),
        ],
        edges: &[
            // No dungeon can be entered.
            "solution(1, [[2, 1]])",
            // The energy is just enough, for dungeons that are alike.
            "solution(2, [[1, 1], [1, 1]])",
            // Taking the highest need first fails, and so does the lowest cost.
            "solution(10, [[10, 9], [5, 2], [5, 2]])",
            "solution(5, [[1, 1], [5, 2]])",
        ],
    },
    solve: |(k, dungeons)| solution(*k, dungeons),
    promise: no_promise,
    generate,
    worst_cases: &[|| (5000, vec![[1000, 1]; 8])],
    #[cfg(test)]
    oracle,
};

/// The energy suffices for some of the dungeons, so that the order matters.
fn generate(dice: &mut Dice) -> Arguments {
    let count = dice.length(1..=8);
    let dungeons = dice.many(count, |dice| {
        let need = dice.number(1..=1000);
        [need, dice.range(1..=need)]
    });
    let ample = dungeons.iter().fold(1, |energy, &[need, cost]| need.max(energy + cost));
    (dice.range((ample + 2) / 3..=ample).min(5000), dungeons)
}

/// Tries every subset, in the order of what each dungeon needs beyond its cost.
#[cfg(test)]
fn oracle((k, dungeons): &Arguments) -> Option<usize> {
    let mut dungeons = dungeons.clone();
    dungeons.sort_by_key(|[need, cost]| cost - need);
    let is_possible = |subset: &usize| {
        let mut chosen =
            dungeons.iter().enumerate().filter(|(place, _)| subset & (1 << place) != 0);
        chosen
            .try_fold(*k, |energy, (_, &[need, cost])| (energy >= need).then_some(energy - cost))
            .is_some()
    };
    (0..1 << dungeons.len()).filter(is_possible).map(|subset| subset.count_ones() as usize).max()
}

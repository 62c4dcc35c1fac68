//! Programmers 42884, speed cameras: the fewest points that meet all closed intervals.

use super::prelude::*;

fn solution(routes: &[[i64; 2]]) -> usize {
    let mut routes = routes.to_vec();
    routes.sort_unstable_by_key(|&[_, exit]| exit);
    let (mut cameras, mut last) = (0, i64::MIN);
    for [entry, exit] in routes {
        if entry > last {
            cameras += 1;
            last = exit;
        }
    }
    cameras
}

type Arguments = (Vec<[i64; 2]>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42884",
        title: ("단속카메라", "speed cameras"),
        parameters: &["routes"],
        bounds: "
            1 ≤ len(routes) ≤ 10,000
            -30,000 ≤ routes[i][0] < routes[i][1] ≤ 30,000
        ",
        has_efficiency_tests: true,
        idea: (
            "차량을 진출 지점 순으로 보면서, 마지막 카메라보다 뒤에서 진입한 차량의 진출 지점에 카메라를 \
             새로 놓습니다. 시간 O(N log N)입니다.",
            "Go through the cars by their exits, and put a new camera at the exit of each that \
             enters after the last camera. It takes O(N log N) time.",
        ),
        examples: &[
            ("solution([[-9, -4], [2, 6], [-6, -1]])", "2"),
            ("solution([[-3, 8]])", "1"),
            ("solution([[5, 7], [-8, -6], [1, 3]])", "3"),
        ],
        edges: &[
            // Routes that only touch share a camera.
            "solution([[-1, 0], [0, 1]])",
            // One route holds two that lie apart.
            "solution([[0, 5], [1, 2], [3, 4]])",
            // The ends of the road.
            "solution([[-30000, -29999], [29999, 30000]])",
        ],
    },
    solve: |(routes,)| solution(routes),
    promise: no_promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ((-5000..5000).rev().map(|car| [6 * car, 6 * car + 5]).collect(),),
    ],
    #[cfg(test)]
    oracle,
};

fn generate(dice: &mut Dice) -> Arguments {
    let cars = dice.length(1..=10_000);
    let route = |dice: &mut Dice| {
        let entry = dice.number(-30_000..=29_999);
        [entry, entry + dice.number(1..=30_000 - entry)]
    };
    (dice.many(cars, route),)
}

/// Tries every set of entries as the places of the cameras.
#[cfg(test)]
fn oracle((routes,): &Arguments) -> Option<usize> {
    if routes.len() > 10 {
        return None;
    }
    let sees_all = |chosen: &usize| {
        let cameras =
            (0..routes.len()).filter(|car| chosen & (1 << car) != 0).map(|car| routes[car][0]);
        routes
            .iter()
            .all(|&[entry, exit]| cameras.clone().any(|camera| (entry..=exit).contains(&camera)))
    };
    (0..1 << routes.len()).filter(sees_all).map(|chosen| chosen.count_ones() as usize).min()
}

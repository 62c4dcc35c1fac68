//! Programmers 72411, set menus: the sets of dishes of each size that were most often ordered together.

use std::collections::{BTreeMap, BTreeSet};

use super::prelude::*;

fn solution(orders: &[String], course: &[usize]) -> Vec<String> {
    let mut counts = BTreeMap::<String, usize>::new();
    for order in orders {
        let mut menus = vec![String::new()];
        for dish in BTreeSet::from_iter(order.chars()) {
            let longer: Vec<_> = menus.iter().map(|menu| format!("{menu}{dish}")).collect();
            menus.extend(longer);
        }
        menus.into_iter().for_each(|menu| *counts.entry(menu).or_default() += 1);
    }
    let mut most = [2; 11];
    for (menu, &count) in &counts {
        most[menu.len()] = most[menu.len()].max(count);
    }
    counts.retain(|menu, count| course.contains(&menu.len()) && *count == most[menu.len()]);
    counts.into_keys().collect()
}

type Arguments = (Vec<String>, Vec<usize>);

pub(super) const PROBLEM: Function<Arguments, Vec<String>> = Function {
    facts: Facts {
        id: "programmers/72411",
        title: ("메뉴 리뉴얼", "set menus"),
        parameters: &["orders", "course"],
        bounds: "
            2 ≤ len(orders) ≤ 20
            2 ≤ len(orders[i]) ≤ 10
            orders in [A-Z]
            1 ≤ len(course) ≤ 10
            2 ≤ course ≤ 10
            sorted(course)
            distinct(course)
        ",
        has_efficiency_tests: false,
        idea: (
            "주문마다 글자를 정렬한 뒤 모든 부분집합의 횟수를 셉니다. 원하는 크기마다 두 번 이상이면서 가장 \
             많이 나온 조합을 모두 고릅니다. 주문 하나의 부분집합은 1,024개 이하입니다.",
            "Sort the letters of each order and count all its subsets. For each size that is asked for, keep \
             all the most frequent ones, if they came up at least twice. An order has at most 1,024 subsets.",
        ),
        examples: &[
            (r#"solution(["ABD", "ABDE", "AB"], [2, 3])"#, r#"["AB", "ABD"]"#),
            (r#"solution(["KM", "KMP"], [2])"#, r#"["KM"]"#),
            (r#"solution(["EFG", "EF", "FG"], [2])"#, r#"["EF", "FG"]"#),
        ],
        edges: &[
            // The letters of an order come in any order.
            r#"solution(["BA", "AB"], [2])"#,
            // Nobody shares three dishes, and nobody orders four.
            r#"solution(["ABC", "ABD"], [2, 3, 4])"#,
            // The result is sorted across sizes.
            r#"solution(["ZYA", "AYZ"], [2, 3])"#,
        ],
    },
    solve: |(orders, course)| solution(orders, course),
    promise,
    generate,
    worst_cases: &[
        || (vec!["JIHGFEDCBA".into(); 20], (2..=10).collect()),
        || {
            (
                (0..20)
                    .map(|first| UPPERCASE.chars().cycle().skip(first).take(10).collect())
                    .collect(),
                (2..=10).collect(),
            )
        },
    ],
    #[cfg(test)]
    oracle,
};

fn promise((orders, course): &Arguments) -> Result<(), Message> {
    let is_plain = |order: &String| BTreeSet::from_iter(order.chars()).len() == order.len();
    require(
        orders.iter().all(is_plain),
        "한 주문에 같은 메뉴가 두 번 나올 수 없습니다",
        "an order must not repeat a dish",
    )?;
    require(
        !solution(orders, course).is_empty(),
        "코스요리가 하나는 나와야 합니다",
        "there must be at least one set menu",
    )
}

/// A short list of dishes makes the orders overlap.
fn generate(dice: &mut Dice) -> Arguments {
    let (guests, longest) = (dice.length(2..=20), dice.length(2..=10));
    let mut dishes: Vec<_> = UPPERCASE.chars().collect();
    dice.shuffle(&mut dishes);
    dishes.truncate(longest + dice.below(longest));
    let orders = dice.many(guests, |dice| {
        dice.shuffle(&mut dishes);
        dishes[..2 + dice.below(longest - 1)].iter().collect()
    });
    (orders, (2..=10.min(longest + 1)).filter(|_| dice.chance(4, 5)).collect())
}

/// Holds every set of the dishes against every order.
#[cfg(test)]
fn oracle((orders, course): &Arguments) -> Option<Vec<String>> {
    let dishes: Vec<_> = UPPERCASE.chars().filter(|&dish| orders.concat().contains(dish)).collect();
    if dishes.len() > 8 {
        return None;
    }
    let spell = |set: usize| {
        (0..dishes.len()).filter(|place| set >> place & 1 == 1).map(|place| dishes[place]).collect()
    };
    let guests = |menu: &String| {
        orders.iter().filter(|order| menu.chars().all(|dish| order.contains(dish))).count()
    };
    let mut chosen = Vec::new();
    for &size in course {
        let menus = (0..1 << dishes.len())
            .map(spell)
            .filter(|menu: &String| menu.len() == size && guests(menu) > 1);
        let most = menus.clone().map(|menu| guests(&menu)).max();
        chosen.extend(menus.filter(|menu| Some(guests(menu)) == most));
    }
    chosen.sort();
    Some(chosen)
}

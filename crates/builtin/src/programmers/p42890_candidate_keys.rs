//! Programmers 42890, candidate keys: how many minimal sets of columns tell all rows apart.

use std::collections::HashSet;

use super::prelude::*;

fn solution(relation: &[Vec<String>]) -> usize {
    let (columns, mut keys) = (relation[0].len(), Vec::new());
    for set in 1..1_u32 << columns {
        let chosen = (0..columns).filter(|column| set >> column & 1 == 1);
        let mut seen = HashSet::new();
        let is_unique = relation
            .iter()
            .all(|row| seen.insert(Vec::from_iter(chosen.clone().map(|it| &row[it]))));
        if is_unique && keys.iter().all(|key| key & !set != 0) {
            keys.push(set);
        }
    }
    keys.len()
}

type Arguments = (Vec<Vec<String>>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42890",
        title: ("후보키", "candidate keys"),
        parameters: &["relation"],
        bounds: "
            2 ≤ len(relation) ≤ 20
            1 ≤ len(relation[i]) ≤ 8
            len(relation[i]) == len(relation[0])
            1 ≤ len(relation[i][j]) ≤ 8
            relation in [a-z0-9]
            distinct(relation)
        ",
        has_efficiency_tests: false,
        idea: (
            "열의 집합을 비트마스크로 보고 작은 수부터 살피면 부분집합이 항상 먼저 나옵니다. 모든 행을 \
             구별하면서 이미 찾은 키를 포함하지 않는 집합이 후보키입니다. 열이 C개, 행이 R개일 때 \
             시간 O(2^C × (RC + 키의 수))입니다.",
            "Go through the sets of columns as bit masks in increasing order, so that subsets come first. A \
             set is a key if it tells all rows apart and holds no earlier key. It takes O(2^C × (RC + keys)) \
             time for C columns and R rows.",
        ),
        examples: &[
            (r#"solution([["1", "kim", "x"], ["2", "kim", "y"], ["3", "lee", "x"]])"#, "2"),
            (r#"solution([["a", "p"], ["b", "p"]])"#, "1"),
            (r#"solution([["a", "c", "e"], ["b", "d", "f"]])"#, "3"),
        ],
        edges: &[
            // Different rows that read the same when they are joined.
            r#"solution([["a", "ab"], ["aa", "b"], ["a", "b"]])"#,
            // Rows that differ only in their order.
            r#"solution([["a", "b"], ["b", "a"], ["a", "a"]])"#,
            // Keys that share a column.
            r#"solution([["a", "a", "a"], ["a", "b", "b"], ["b", "a", "b"], ["b", "b", "a"]])"#,
            r#"solution([["a"], ["b"]])"#,
        ],
    },
    solve: |(relation,)| solution(relation),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// Few values in a column make for keys of several columns. There are two rows at least, since the
/// statement leaves open what is minimal for one.
fn generate(dice: &mut Dice) -> Arguments {
    let (rows, columns) = (dice.length(2..=20), dice.length(1..=8));
    let values = *dice.pick(&[
        &["a", "b"][..],
        &["a", "b", "c"],
        &["1", "11", "2"],
        &["kim", "lee", "20240101", "0"],
    ]);
    let mut relation =
        dice.many(rows, |dice| dice.many(columns, |dice| dice.pick(values).to_string()));
    let mut seen = HashSet::new();
    relation.retain(|row| seen.insert(row.clone()));
    if relation.len() == 1 {
        relation.push(vec!["z".to_owned(); columns]);
    }
    (relation,)
}

/// Follows the definition, with every pair of rows and every column left out.
#[cfg(test)]
fn oracle((relation,): &Arguments) -> Option<usize> {
    let columns = relation[0].len();
    let members = |set: usize| (0..columns).filter(move |column| set & 1 << column != 0);
    let differ = |set, one: usize, other: usize| {
        members(set).any(|it| relation[one][it] != relation[other][it])
    };
    let is_unique =
        |set| (0..relation.len()).all(|one| (0..one).all(|other| differ(set, one, other)));
    Some(
        (0..1 << columns)
            .filter(|&set| is_unique(set) && members(set).all(|it| !is_unique(set ^ 1 << it)))
            .count(),
    )
}

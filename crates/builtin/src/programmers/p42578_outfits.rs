//! Programmers 42578, outfits: how many ways there are to dress with at most one item of each kind.

use std::collections::{HashMap, HashSet};

use super::prelude::*;

fn solution(clothes: &[[String; 2]]) -> usize {
    let mut choices = HashMap::new();
    for [_, kind] in clothes {
        // Wearing nothing of a kind is a choice too.
        *choices.entry(kind).or_insert(1) += 1;
    }
    choices.values().product::<usize>() - 1
}

type Arguments = (Vec<[String; 2]>,);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/42578",
        title: ("의상", "outfits"),
        parameters: &["clothes"],
        bounds: "
            1 ≤ len(clothes) ≤ 30
            1 ≤ len(clothes[i][j]) ≤ 20
            clothes in [a-z_]
        ",
        has_efficiency_tests: false,
        idea: (
            "종류마다 의상의 수에 입지 않는 경우 하나를 더해 모두 곱합니다. 아무것도 입지 않는 한 가지를 \
             뺍니다. 시간 O(N)입니다.",
            "Each kind offers its items and the choice of none, so multiply those counts. Take away the one \
             outfit with nothing on. It takes O(N) time.",
        ),
        examples: &[
            (
                r#"solution([["cap", "hat"], ["beret", "hat"], ["boots", "shoes"], ["clogs", "shoes"]])"#,
                "8",
            ),
            (r#"solution([["parka", "coat"]])"#, "1"),
            (r#"solution([["cap", "hat"], ["boots", "shoes"]])"#, "3"),
        ],
        edges: &[
            // Three kinds, of which any two can be worn.
            r#"solution([["a", "x"], ["b", "y"], ["c", "z"]])"#,
            // A name that is also a kind.
            r#"solution([["a", "b"], ["b", "a"], ["c", "a"]])"#,
            // One kind is part of another, and a kind comes back later.
            r#"solution([["a", "x"], ["b", "x_"], ["c", "x"]])"#,
        ],
    },
    solve: |(clothes,)| solution(clothes),
    promise,
    generate,
    worst_cases: &[|| {
        (largest(1)
            .distinct_words(30, 1..=20, LOWERCASE)
            .into_iter()
            .map(|word| [word.clone(), word])
            .collect(),)
    }],
    #[cfg(test)]
    oracle,
};

fn promise((clothes,): &Arguments) -> Result<(), Message> {
    let names: HashSet<_> = clothes.iter().map(|[name, _]| name).collect();
    require(
        names.len() == clothes.len(),
        "의상의 이름은 모두 달라야 합니다",
        "the items' names must all differ",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz_";
    let items = dice.length(1..=30);
    let kinds = 1 + dice.below(items);
    let [names, kinds] = [items, kinds].map(|count| dice.distinct_words(count, 1..=20, LETTERS));
    (names.into_iter().map(|name| [name, dice.pick(&kinds).clone()]).collect(),)
}

/// Tries every set of items.
#[cfg(test)]
fn oracle((clothes,): &Arguments) -> Option<usize> {
    let is_outfit = |set: &usize| {
        let mut kinds = HashSet::new();
        (0..clothes.len()).all(|item| set >> item & 1 == 0 || kinds.insert(&clothes[item][1]))
    };
    (clothes.len() <= 9).then(|| (1..1 << clothes.len()).filter(is_outfit).count())
}

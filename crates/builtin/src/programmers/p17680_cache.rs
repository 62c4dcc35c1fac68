//! Programmers 17680, cache: the time that lookups take when the least recently used city is evicted.

use super::prelude::*;

fn solution(cache_size: usize, cities: &[String]) -> usize {
    let (mut cache, mut time) = (Vec::<&str>::new(), 0);
    for city in cities {
        let before = cache.len();
        cache.retain(|cached| !city.eq_ignore_ascii_case(cached));
        time += if cache.len() < before { 1 } else { 5 };
        cache.insert(0, city);
        cache.truncate(cache_size);
    }
    time
}

type Arguments = (usize, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/17680",
        title: ("캐시", "cache"),
        parameters: &["cacheSize", "cities"],
        bounds: "
            0 ≤ cacheSize ≤ 30
            1 ≤ len(cities) ≤ 100,000
            1 ≤ len(cities[i]) ≤ 20
            cities in [a-zA-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "캐시를 최근에 쓴 순서의 목록으로 두고 대소문자를 무시하여 찾습니다. 있든 없든 그 도시를 맨 \
             앞에 놓고, 크기를 넘는 것은 버립니다. 시간 O(N × cacheSize)입니다.",
            "Keep the cache as a list from the most recently used, and search it without regard \
             to case. Hit or miss, put the city first and drop what exceeds the size. It takes \
             O(N × cacheSize) time.",
        ),
        examples: &[
            (r#"solution(2, ["Oslo", "Lima", "Oslo", "Bern"])"#, "16"),
            (r#"solution(1, ["Oslo", "Lima", "Oslo"])"#, "15"),
            (r#"solution(3, ["Baku", "Baku", "Baku"])"#, "7"),
        ],
        edges: &[
            // Nothing fits in the cache.
            r#"solution(0, ["a", "a"])"#,
            r#"solution(1, ["a", "A"])"#,
            // A hit makes a city the most recent.
            r#"solution(2, ["a", "b", "a", "c", "a"])"#,
            // A hit evicts nothing, and takes no second place.
            r#"solution(3, ["a", "b", "b", "b", "c", "a"])"#,
        ],
    },
    solve: |(cache_size, cities)| solution(*cache_size, cities),
    promise: no_promise,
    generate,
    worst_cases: &[|| generate(&mut largest(1))],
    #[cfg(test)]
    oracle,
};

/// There are a few more cities than fit in the cache.
fn generate(dice: &mut Dice) -> Arguments {
    let (cache_size, count) =
        (dice.length(0..=30), dice.length(1..=50_000) + dice.length(0..=50_000));
    let kinds = cache_size + 1 + dice.below(2);
    let names = dice.distinct_words(kinds, 1..=20, LOWERCASE);
    let city = |dice: &mut Dice| {
        let name = dice.pick(&names);
        if dice.chance(1, 4) { name.to_uppercase() } else { name.clone() }
    };
    (cache_size, dice.many(count, city))
}

/// A lookup hits if fewer other cities than the cache holds came since the last one of that city.
#[cfg(test)]
fn oracle((cache_size, cities): &Arguments) -> Option<usize> {
    let cities: Vec<_> = cities.iter().map(|city| city.to_lowercase()).collect();
    let is_hit = |now: usize| {
        let last = cities[..now].iter().rposition(|city| *city == cities[now]);
        last.is_some_and(|last| {
            std::collections::BTreeSet::from_iter(&cities[last + 1..now]).len() < *cache_size
        })
    };
    Some((0..cities.len()).map(|now| if is_hit(now) { 1 } else { 5 }).sum())
}

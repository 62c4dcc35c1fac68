//! Programmers 60060, lyrics search: how many words match each pattern with wildcards at one end.

use super::prelude::*;

fn solution(words: &[String], queries: &[String]) -> Vec<usize> {
    let forwards = sorted(words.iter().cloned());
    let backwards = sorted(words.iter().map(|word| reversed(word)));
    let matches = |query: &String| {
        if query.ends_with('?') {
            count(&forwards, query)
        } else {
            count(&backwards, &reversed(query))
        }
    };
    queries.iter().map(matches).collect()
}

fn reversed(word: &str) -> String {
    word.chars().rev().collect()
}

fn sorted(words: impl Iterator<Item = String>) -> Vec<(usize, String)> {
    let mut entries: Vec<_> = words.map(|word| (word.len(), word)).collect();
    entries.sort_unstable();
    entries
}

fn count(entries: &[(usize, String)], query: &str) -> usize {
    let [first, last] = ["a", "z"].map(|letter| (query.len(), query.replace('?', letter)));
    entries.partition_point(|entry| *entry <= last)
        - entries.partition_point(|entry| *entry < first)
}

type Arguments = (Vec<String>, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, Vec<usize>> = Function {
    facts: Facts {
        id: "programmers/60060",
        title: ("가사 검색", "lyrics search"),
        parameters: &["words", "queries"],
        bounds: "
            2 ≤ len(words) ≤ 100,000
            1 ≤ len(words[i]) ≤ 10,000
            words in [a-z]
            distinct(words)
            2 ≤ len(queries) ≤ 100,000
            1 ≤ len(queries[i]) ≤ 10,000
            queries in [a-z?]
        ",
        has_efficiency_tests: true,
        idea: (
            "단어를 길이순, 사전순으로 정렬하면 물음표를 모두 a로 바꾼 것부터 모두 z로 바꾼 것까지가 일치하는 \
             단어이므로 이분 탐색으로 셉니다. 물음표가 앞에 있으면 단어와 키워드를 뒤집어서 셉니다. 전체 글자 \
             수가 L일 때 시간 O(L log N)입니다.",
            "Sort the words by length and then alphabetically, and the matches run from the query with a for \
             each wildcard to the query with z, which binary search finds. For wildcards in front, reverse the \
             words and the query. It takes O(L log N) time for L letters in all.",
        ),
        examples: &[
            (r#"solution(["moon", "mood", "noon", "mo"], ["mo??", "???d"])"#, "[2, 1]"),
            (r#"solution(["sky", "sea"], ["s??", "t??", "?ky"])"#, "[2, 0, 1]"),
            (r#"solution(["rain", "run"], ["r???", "??n"])"#, "[1, 1]"),
        ],
        edges: &[
            // Nothing but wildcards, and a length that no word has.
            r#"solution(["a", "b"], ["?", "??"])"#,
            // Words at both ends of the range of matches.
            r#"solution(["aa", "az", "za"], ["a?", "?a"])"#,
            // A query that comes twice.
            r#"solution(["ab", "ba"], ["a?", "a?"])"#,
            // A wildcard stands for just one letter.
            r#"solution(["ab", "abcd"], ["ab?", "?cd"])"#,
        ],
    },
    solve: |(words, queries)| solution(words, queries),
    promise,
    generate,
    worst_cases: &[
        || with_queries(&mut largest(1), 100_000, 100_000, 10),
        || (largest(2).distinct_words(100_000, 10..=10, LOWERCASE), vec!["?".repeat(10); 100_000]),
        || with_queries(&mut largest(3), 100, 100, 10_000),
    ],
    #[cfg(test)]
    oracle,
};

const MOST_LETTERS: usize = 1_000_000;

fn promise((words, queries): &Arguments) -> Result<(), Message> {
    require(
        [words, queries]
            .iter()
            .all(|list| list.iter().map(String::len).sum::<usize>() <= MOST_LETTERS),
        "words와 queries는 각각 길이의 합이 1,000,000 이하여야 합니다",
        "words and queries may each have at most 1,000,000 characters in all",
    )?;
    let is_pattern = |query: &String| {
        query.contains('?')
            && !(query.trim_start_matches('?').contains('?')
                && query.trim_end_matches('?').contains('?'))
    };
    require(
        queries.iter().all(is_pattern),
        "키워드에는 물음표가 하나 이상 있고, 모두 앞이나 뒤 한쪽에 모여 있어야 합니다",
        "a query must have one or more question marks, all at its start or all at its end",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (words, queries) = (dice.length(2..=100_000), dice.length(2..=100_000));
    with_queries(dice, words, queries, if words <= 20 { 4 } else { 10 })
}

/// Most queries are words with one end hidden.
fn with_queries(dice: &mut Dice, words: usize, queries: usize, longest: usize) -> Arguments {
    let words = dice.distinct_words(words, 1..=longest, "azbcdefghijklmnopqrstuvwxy");
    let queries = dice.many(queries, |dice| {
        let length = dice.length(1..=longest);
        let mut query = if dice.chance(1, 4) {
            dice.word(length, LOWERCASE)
        } else {
            dice.pick(&words).clone()
        };
        let hidden = 1 + dice.below(query.len());
        let start = *dice.pick(&[0, query.len() - hidden]);
        query.replace_range(start..start + hidden, &"?".repeat(hidden));
        query
    });
    (words, queries)
}

/// Holds each query against each word.
#[cfg(test)]
fn oracle((words, queries): &Arguments) -> Option<Vec<usize>> {
    let fits = |word: &str, query: &str| {
        word.len() == query.len()
            && word.chars().zip(query.chars()).all(|(letter, sign)| sign == '?' || sign == letter)
    };
    Some(
        queries.iter().map(|query| words.iter().filter(|word| fits(word, query)).count()).collect(),
    )
}

//! Programmers 49993, skill trees: how many orders of learning respect a chain of prerequisites.

use super::prelude::*;

fn solution(skill: &str, skill_trees: &[String]) -> usize {
    let is_possible = |tree: &&String| {
        let chained = tree.chars().filter(|&letter| skill.contains(letter));
        chained.zip(skill.chars()).all(|(learnt, due)| learnt == due)
    };
    skill_trees.iter().filter(is_possible).count()
}

type Arguments = (String, Vec<String>);

pub(super) const PROBLEM: Function<Arguments, usize> = Function {
    facts: Facts {
        id: "programmers/49993",
        title: ("스킬트리", "skill trees"),
        parameters: &["skill", "skill_trees"],
        bounds: "
            1 ≤ len(skill) ≤ 26
            skill in [A-Z]
            1 ≤ len(skill_trees) ≤ 20
            2 ≤ len(skill_trees[i]) ≤ 26
            skill_trees in [A-Z]
        ",
        has_efficiency_tests: false,
        idea: (
            "스킬트리에서 선행 순서에 있는 스킬만 남깁니다. 남은 것이 선행 순서의 접두사이면 가능한 \
             스킬트리입니다. 시간은 전체 글자 수에 비례합니다.",
            "Keep only the skills of a tree that are in the chain. The tree is possible if they form a prefix \
             of the chain. The time is proportional to the number of letters.",
        ),
        examples: &[
            (r#"solution("XY", ["XAY", "YX", "BXY"])"#, "2"),
            (r#"solution("PQ", ["QP"])"#, "0"),
            (r#"solution("KLM", ["KLM", "MLK"])"#, "1"),
        ],
        edges: &[
            // No skill of the chain is learnt.
            r#"solution("A", ["BC"])"#,
            // The chain is learnt only in part.
            r#"solution("ABC", ["AB"])"#,
            // The order is right, but a skill is skipped.
            r#"solution("ABC", ["BC"])"#,
            r#"solution("ABC", ["AC"])"#,
            // Equal trees count separately.
            r#"solution("AB", ["AB", "AB"])"#,
        ],
    },
    solve: |(skill, skill_trees)| solution(skill, skill_trees),
    promise,
    generate,
    worst_cases: &[|| (UPPERCASE.to_owned(), vec![UPPERCASE.to_owned(); 20])],
    #[cfg(test)]
    oracle,
};

fn promise((skill, skill_trees): &Arguments) -> Result<(), Message> {
    let is_distinct =
        |skills: &String| skills.chars().all(|letter| skills.matches(letter).count() == 1);
    require(
        is_distinct(skill) && skill_trees.iter().all(is_distinct),
        "한 문자열에 같은 스킬이 두 번 나오면 안 됩니다",
        "no skill may appear twice in a string",
    )
}

/// Half of the trees have the chain's skills put in order.
fn generate(dice: &mut Dice) -> Arguments {
    let (chained, trees) = (dice.length(1..=26), dice.length(1..=20));
    let mut letters: Vec<_> = UPPERCASE.chars().take(chained + 2).collect();
    dice.shuffle(&mut letters);
    let skill = String::from_iter(&letters[..chained]);
    let skill_trees = dice.many(trees, |dice| {
        dice.shuffle(&mut letters);
        let mut tree = letters[..dice.length(2..=letters.len())].to_vec();
        if dice.chance(1, 2) {
            let slots = tree.iter_mut().filter(|letter| skill.contains(**letter));
            slots.zip(skill.chars()).for_each(|(slot, due)| *slot = due);
        }
        String::from_iter(tree)
    });
    (skill, skill_trees)
}

/// Looks for each skill's prerequisites among those learnt before it.
#[cfg(test)]
fn oracle((skill, skill_trees): &Arguments) -> Option<usize> {
    let is_possible = |tree: &&String| {
        tree.char_indices().all(|(place, letter)| {
            skill[..skill.find(letter).unwrap_or(0)]
                .chars()
                .all(|needed| tree[..place].contains(needed))
        })
    };
    Some(skill_trees.iter().filter(is_possible).count())
}

//! Programmers 17682, dart game: the total of three throws with their powers, stars and penalties.

use super::prelude::*;

fn solution(throws: &str) -> i64 {
    let (mut scores, mut number) = (Vec::new(), 0);
    for sign in throws.bytes() {
        match sign {
            b'0'..=b'9' => number = number * 10 + i64::from(sign - b'0'),
            b'S' => scores.push(std::mem::take(&mut number)),
            b'D' => scores.push(std::mem::take(&mut number).pow(2)),
            b'T' => scores.push(std::mem::take(&mut number).pow(3)),
            b'*' => scores.iter_mut().rev().take(2).for_each(|score| *score *= 2),
            _ => scores.iter_mut().rev().take(1).for_each(|score| *score *= -1),
        }
    }
    scores.iter().sum()
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, i64> = Function {
    facts: Facts {
        id: "programmers/17682",
        title: ("다트 게임", "dart game"),
        parameters: &["dartResult"],
        bounds: "
            6 ≤ len(dartResult) ≤ 12
        ",
        has_efficiency_tests: false,
        idea: (
            "숫자를 이어 읽다가 S, D, T를 만나면 거듭제곱한 점수를 목록에 넣습니다. 스타상은 마지막 두 \
             점수까지를 두 배로 하고, 아차상은 마지막 점수의 부호를 바꿉니다. 시간은 글자 수에 비례합니다.",
            "Gather digits until S, D or T, and then put that power of the number on a list. A star doubles up \
             to two of the latest scores, and a hash changes the sign of the latest. The time is proportional \
             to the number of characters.",
        ),
        examples: &[
            (r#"solution("2D3S*4S")"#, "18"),
            (r#"solution("5S2T#3D")"#, "6"),
            (r#"solution("3T1S6D")"#, "64"),
        ],
        edges: &[
            // Ten has two digits, and zero is a score of its own.
            r#"solution("10S0D10T")"#,
            r#"solution("1S0S10S")"#,
            // A first star has nothing before it.
            r#"solution("2S*3S4S")"#,
            // A last star leaves the first throw alone.
            r#"solution("2S3S4S*")"#,
            // Options pile up.
            r#"solution("2S#3S*4S*")"#,
        ],
    },
    solve: |(throws,)| solution(throws),
    promise,
    generate,
    worst_cases: &[|| ("10T*".repeat(3),), || ("10T#".repeat(3),)],
    #[cfg(test)]
    oracle,
};

fn promise((throws,): &Arguments) -> Result<(), Message> {
    require(
        (0..3).try_fold(throws.as_str(), |rest, _| after_throw(rest)) == Some(""),
        "0부터 10까지의 점수, S, D, T 중 하나, 없어도 되는 * 또는 #이 차례로 세 번 나와야 합니다",
        "there must be three throws, each a score from 0 to 10, then S, D or T, and then perhaps * or #",
    )
}

fn after_throw(text: &str) -> Option<&str> {
    let rest = text
        .strip_prefix("10")
        .or_else(|| text.strip_prefix(|sign: char| sign.is_ascii_digit()))?;
    let rest = rest.strip_prefix(['S', 'D', 'T'])?;
    Some(rest.strip_prefix(['*', '#']).unwrap_or(rest))
}

fn generate(dice: &mut Dice) -> Arguments {
    let throw = |dice: &mut Dice| {
        let number = if dice.chance(1, 5) { 10 } else { dice.number(0..=10) };
        format!("{number}{}{}", dice.pick(&["S", "D", "T"]), dice.pick(&["", "", "*", "*", "#"]))
    };
    (dice.many(3, throw).concat(),)
}

/// Scores each throw by its own option and that of the next.
#[cfg(test)]
fn oracle((throws,): &Arguments) -> Option<i64> {
    let numbers = throws.split(['S', 'D', 'T', '*', '#']).flat_map(str::parse::<i64>);
    let signs: Vec<_> = throws.split(char::is_numeric).filter(|signs| !signs.is_empty()).collect();
    let score = |(throw, number): (usize, i64)| {
        let power = "SDT".find(&signs[throw][..1]).unwrap() as u32 + 1;
        let stars = signs[throw..].iter().take(2).filter(|signs| signs.ends_with('*')).count();
        (number.pow(power) << stars) * if signs[throw].ends_with('#') { -1 } else { 1 }
    };
    Some(numbers.enumerate().map(score).sum())
}

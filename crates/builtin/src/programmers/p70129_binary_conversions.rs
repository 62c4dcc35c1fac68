//! Programmers 70129, binary conversions: the steps and the dropped zeros on the way to a single 1.

use super::prelude::*;

fn solution(bits: &str) -> [usize; 2] {
    let (mut bits, mut steps, mut zeros) = (bits.to_owned(), 0, 0);
    while bits != "1" {
        let ones = bits.matches('1').count();
        steps += 1;
        zeros += bits.len() - ones;
        bits = format!("{ones:b}");
    }
    [steps, zeros]
}

type Arguments = (String,);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/70129",
        title: ("이진 변환 반복하기", "binary conversions"),
        parameters: &["s"],
        bounds: "
            1 ≤ len(s) ≤ 150,000
            s in [01]
        ",
        has_efficiency_tests: false,
        idea: (
            "1의 개수를 세어 그 이진 표현으로 바꾸고, 나머지 글자 수를 지운 0의 수에 더합니다. 한 번 바꿀 \
             때마다 길이가 로그 수준으로 줄어드므로 시간 O(N)입니다.",
            "Count the ones, add the other characters to the dropped zeros, and go on with the count in binary. \
             Each step cuts the length to about its logarithm, so it takes O(N) time.",
        ),
        examples: &[
            (r#"solution("101101")"#, "[2, 4]"),
            (r#"solution("1000")"#, "[1, 3]"),
            (r#"solution("111")"#, "[3, 1]"),
        ],
        edges: &[
            // There is nothing to do.
            r#"solution("1")"#,
            // The value is one, but the text is not.
            r#"solution("01")"#,
            // No zero goes in the first step.
            r#"solution("11")"#,
        ],
    },
    solve: |(bits,)| solution(bits),
    promise,
    generate,
    worst_cases: &[
        || generate(&mut largest(1)),
        || ("1".repeat(131_071),),
        || ("0".repeat(149_999) + "1",),
    ],
    #[cfg(test)]
    oracle,
};

fn promise((bits,): &Arguments) -> Result<(), Message> {
    require(bits.contains('1'), "s에는 1이 하나 이상 있어야 합니다", "s must have at least one 1")
}

fn generate(dice: &mut Dice) -> Arguments {
    let length = dice.length(1..=150_000);
    let ones = 1 + dice.below(length);
    let mut bits = vec!['0'; length];
    bits[..ones].fill('1');
    dice.shuffle(&mut bits);
    (String::from_iter(bits),)
}

/// Keeps only the length and the number of ones.
#[cfg(test)]
fn oracle((bits,): &Arguments) -> Option<[usize; 2]> {
    let first = (bits.len() as u32, bits.replace('0', "").len() as u32);
    let stages =
        std::iter::successors(Some(first), |(_, ones)| Some((ones.ilog2() + 1, ones.count_ones())));
    let zeros: Vec<_> = stages
        .take_while(|stage| stage.0 > 1)
        .map(|(length, ones)| (length - ones) as usize)
        .collect();
    Some([zeros.len(), zeros.iter().sum()])
}

//! Baekjoon 4796, camping: the most days of V at a site that allows L days in any P.

use super::prelude::*;

fn solve(input: &str) -> String {
    let mut scanner = Scanner::new(input);
    let mut lines = Vec::new();
    loop {
        let (allowed, period, holiday): (u32, u32, u32) =
            (scanner.read(), scanner.read(), scanner.read());
        if period == 0 {
            return one_per_line(lines);
        }
        let days = holiday / period * allowed + allowed.min(holiday % period);
        lines.push(format!("Case {}: {days}", lines.len() + 1));
    }
}

pub(super) const PROBLEM: Definition = Definition {
    id: "4796",
    title: ("캠핑", "camping"),
    seconds: 1.0,
    megabytes: 128,
    idea: (
        "휴가를 P일씩 나누고 각 구간의 처음 L일을 쓰는 것이 가장 좋습니다. 마지막에 남는 V mod P일 \
         중에서도 L일까지만 쓸 수 있습니다. 테스트 케이스마다 시간 O(1)입니다.",
        "It is best to cut the holiday into periods of P days, and camp on the first L of each. Of \
         the V mod P days left over, at most L count too. Each case takes O(1) time.",
    ),
    // The statement does not bound the number of cases.
    format: "
        repeat T until 0 0 0:
            L P V

        1 ≤ T ≤ 1,000,000
        generate T ≤ 20
        1 < L < P < V ≤ 2^31 - 1
    ",
    solve,
    examples: &[("2 6 11\n3 4 9\n0 0 0\n", "Case 1: 4\nCase 2: 7\n")],
    edges: &[
        // The days left over are none, fewer than L, exactly L, and more.
        "2 5 10\n2 5 11\n2 5 12\n2 5 13\n0 0 0\n",
        // V × L and V + P do not fit in 32 bits.
        "2147483645 2147483646 2147483647\n0 0 0\n",
        "40000 70000 2147483647\n0 0 0\n",
    ],
    #[cfg(test)]
    oracle: Some(oracle),
    ..Definition::DEFAULT
};

/// Goes day by day, and camps whenever the last P days allow it.
#[cfg(test)]
fn oracle(input: &str) -> Option<String> {
    let mut output = String::new();
    for (case, line) in (1..).zip(input.lines().take_while(|&line| line != "0 0 0")) {
        let numbers: Vec<usize> = Scanner::new(line).list(3);
        let (allowed, period) = (numbers[0], numbers[1]);
        let mut camped: Vec<usize> = Vec::new();
        for day in 0..Some(numbers[2]).filter(|&holiday| holiday <= 2000)? {
            if camped.len() < allowed || camped[camped.len() - allowed] + period <= day {
                camped.push(day);
            }
        }
        output += &format!("Case {case}: {}\n", camped.len());
    }
    Some(output)
}

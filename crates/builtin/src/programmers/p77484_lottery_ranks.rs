//! Programmers 77484, lottery ranks: the best and the worst rank of a ticket with unreadable numbers.

use super::prelude::*;

fn solution(ticket: &[i64], winning: &[i64]) -> [usize; 2] {
    let hits = ticket.iter().filter(|number| winning.contains(number)).count();
    let unreadable = ticket.iter().filter(|&&number| number == 0).count();
    [hits + unreadable, hits].map(|matches| 7 - matches.max(1))
}

type Arguments = (Vec<i64>, Vec<i64>);

pub(super) const PROBLEM: Function<Arguments, [usize; 2]> = Function {
    facts: Facts {
        id: "programmers/77484",
        title: ("로또의 최고 순위와 최저 순위", "lottery ranks"),
        parameters: &["lottos", "win_nums"],
        bounds: "
            len(lottos) == 6
            len(win_nums) == 6
            0 ≤ lottos ≤ 45
            1 ≤ win_nums ≤ 45
            distinct(win_nums)
        ",
        has_efficiency_tests: false,
        idea: (
            "0이 모두 맞으면 최고 순위이고, 모두 틀리면 최저 순위입니다. 순위는 7에서 맞힌 개수를 뺀 \
             값이되, 하나도 못 맞혀도 6등입니다. 시간 O(1)입니다.",
            "The rank is best if every zero matches and worst if none does. It is 7 less the matches, except \
             that no match also ranks sixth. It takes O(1) time.",
        ),
        examples: &[
            ("solution([3, 0, 12, 7, 40, 21], [7, 21, 3, 9, 18, 33])", "[3, 4]"),
            ("solution([0, 0, 0, 5, 6, 8], [2, 4, 6, 8, 10, 12])", "[2, 5]"),
            ("solution([1, 2, 3, 4, 5, 9], [6, 5, 4, 3, 2, 1])", "[2, 2]"),
        ],
        edges: &[
            // No match and no zero.
            "solution([1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 45])",
            // Only zeros.
            "solution([0, 0, 0, 0, 0, 0], [1, 2, 3, 4, 5, 6])",
            // One match ranks as none does.
            "solution([0, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12])",
            // All match.
            "solution([45, 2, 3, 4, 5, 1], [1, 2, 3, 4, 5, 45])",
        ],
    },
    solve: |(ticket, winning)| solution(ticket, winning),
    promise,
    generate,
    worst_cases: &[|| (vec![0; 6], (40..=45).collect())],
    #[cfg(test)]
    oracle,
};

fn promise((ticket, _): &Arguments) -> Result<(), Message> {
    require(
        ticket
            .iter()
            .enumerate()
            .all(|(place, number)| *number == 0 || !ticket[..place].contains(number)),
        "lottos에서 0이 아닌 수는 서로 달라야 합니다",
        "the numbers in lottos other than 0 must differ",
    )
}

fn generate(dice: &mut Dice) -> Arguments {
    let (numbers, misses) = (dice.distinct_numbers(12, 1..=45), dice.below(7));
    let mut ticket = numbers[misses..misses + 6].to_vec();
    dice.shuffle(&mut ticket);
    ticket[..dice.length(0..=6)].fill(0);
    dice.shuffle(&mut ticket);
    (ticket, numbers[..6].to_vec())
}

/// Tries every set of winning numbers that the ticket could hold.
#[cfg(test)]
fn oracle((ticket, winning): &Arguments) -> Option<[usize; 2]> {
    let known: u32 =
        (0..6).filter(|&place| ticket.contains(&winning[place])).map(|place| 1 << place).sum();
    let zeros = ticket.iter().map(|&number| u32::from(number == 0)).sum();
    let held = (0..64).filter(|set| set & known == known && (set ^ known).count_ones() <= zeros);
    let ranks = held.map(|set| [6, 6, 5, 4, 3, 2, 1][set.count_ones() as usize]);
    Some([ranks.clone().min()?, ranks.max()?])
}

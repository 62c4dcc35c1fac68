//! The usual mistakes.

use banrye_base::messages::msg;

use super::{most_squares, solution::read};
use crate::Mistake;

pub(super) const ALL: &[Mistake] = &[
    Mistake {
        description: || msg!("knight-mistake-seven"),
        output: |input| except(input, |height, width| (height >= 3 && width == 7).then_some(4)),
    },
    Mistake {
        description: || msg!("knight-mistake-floor"),
        output: |input| except(input, |height, width| (height == 2).then(|| (width / 2).min(4))),
    },
    Mistake {
        description: || msg!("knight-mistake-uncapped-low"),
        output: |input| except(input, uncapped_when_low),
    },
    Mistake {
        description: || msg!("knight-mistake-uncapped-narrow"),
        output: |input| except(input, uncapped_when_narrow),
    },
    Mistake {
        description: || msg!("knight-mistake-uncapped"),
        output: |input| {
            except(input, |height, width| {
                uncapped_when_low(height, width).or(uncapped_when_narrow(height, width))
            })
        },
    },
    Mistake {
        description: || msg!("knight-mistake-swapped"),
        output: |input| except(input, |height, width| Some(most_squares(width, height))),
    },
];

fn uncapped_when_low(height: u32, width: u32) -> Option<u32> {
    (height == 2).then(|| width.div_ceil(2))
}

fn uncapped_when_narrow(height: u32, width: u32) -> Option<u32> {
    (height >= 3 && width < 7).then_some(width)
}

/// The output of a solution that is right except where `wrong` gives an answer.
fn except(input: &str, wrong: impl Fn(u32, u32) -> Option<u32>) -> String {
    let (height, width) = read(input);
    format!("{}\n", wrong(height, width).unwrap_or(most_squares(height, width)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{sick_knight::PROBLEM, tests::assert_none_is_misnamed};

    #[test]
    fn no_other_table_is_taken_for_a_usual_mistake() {
        let mut bugs = Vec::new();
        for (high, wide) in (2..=5).flat_map(|high| (5..=10).map(move |wide| (high, wide))) {
            for (cap, round) in [3, 4, 5, u32::MAX].into_iter().flat_map(|cap| [(cap, 0), (cap, 1)])
            {
                for (low_cap, narrow_cap) in [(cap, 4), (4, cap), (cap, cap)] {
                    let table = move |height, width: u32| match height {
                        1 => 1,
                        _ if height < high => ((width + round) / 2).min(low_cap),
                        _ if width < wide => width.min(narrow_cap),
                        _ => width - 2,
                    };
                    bugs.push(move |input: &str| {
                        except(input, |height, width| Some(table(height, width)))
                    });
                }
            }
        }
        assert_none_is_misnamed(&PROBLEM, bugs);
    }
}

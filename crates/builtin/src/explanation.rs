//! Why an input has its answer.

use std::{cmp::Ordering, sync::Arc};

use banrye_base::messages::{Locale, Message};

use super::picture::Picture;

/// The reasoning for one input. Its length is bounded, however large the input is.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// What solves the problem, for any input.
    pub idea: Message,
    /// The case that applies, and the arithmetic with this input's numbers.
    pub steps: Vec<Message>,
    /// The gist of the steps, in one to four sentences.
    pub short: Vec<Message>,
    /// The time and space that the solution takes.
    pub cost: Message,
    pub(super) picture: Arc<dyn Picture>,
}

impl Explanation {
    /// The picture as lines of plain text, at most 70 columns wide, with its legend.
    pub fn drawing(&self, locale: Locale) -> Vec<String> {
        self.picture.drawing(locale)
    }

    /// The picture as an SVG element, which may be a file of its own or part of a page.
    pub fn svg(&self, locale: Locale) -> String {
        self.picture.svg(locale)
    }
}

/// At most `limit` of `items`, in their own order. `judge` gives an item's kind, and how far it is
/// from being of another. Kinds take turns, and within a kind the closest calls come first.
pub(super) fn most_telling<T, K: PartialEq>(
    items: &[T],
    limit: usize,
    judge: impl Fn(&T) -> (K, i64),
) -> Vec<&T> {
    let mut judged: Vec<_> = items.iter().map(judge).enumerate().collect();
    judged.sort_by_key(|(_, (_, margin))| *margin);
    let mut turns: Vec<_> = (judged.iter().enumerate())
        .map(|(rank, (index, (kind, _)))| {
            let turn = judged[..rank].iter().filter(|(_, (other, _))| other == kind).count();
            (turn, *index)
        })
        .collect();
    turns.sort_by_key(|&(turn, _)| turn);
    turns.truncate(limit);
    turns.sort_by_key(|&(_, index)| index);
    turns.into_iter().map(|(_, index)| &items[index]).collect()
}

/// `(x, y)`.
pub(super) fn pair(x: impl Into<i64>, y: impl Into<i64>) -> String {
    format!("({}, {})", x.into(), y.into())
}

/// The sign that states `ordering`.
pub(super) fn sign(ordering: Ordering) -> char {
    match ordering {
        Ordering::Less => '<',
        Ordering::Equal => '=',
        Ordering::Greater => '>',
    }
}

/// The point-in-circle test written out: `3² + 4² = 25 < 6²`.
pub(super) fn circle_test(dx: i64, dy: i64, radius: i64) -> String {
    let squared = dx * dx + dy * dy;
    let sign = sign(squared.cmp(&(radius * radius)));
    format!("{}² + {}² = {squared} {sign} {radius}²", dx.abs(), dy.abs())
}

#[cfg(test)]
mod tests {
    use super::most_telling;

    #[test]
    fn every_kind_is_shown_before_any_is_shown_twice() {
        let items = [('a', 3), ('b', 90), ('a', 1), ('a', 2), ('b', 80)];
        assert_eq!(most_telling(&items, 3, |&item| item), [&('a', 1), &('a', 2), &('b', 80)]);
    }
}

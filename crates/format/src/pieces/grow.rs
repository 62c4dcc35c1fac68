//! Makes a large input of a small one, as shrinking does the reverse: it repeats, stretches and nests
//! pieces, and corrects the number that counts them.

use std::ops::Range;

use super::{Lines, lines};

/// Counts are looked for among so many first lines, and so many first tokens of each.
const FIRST: usize = 4;

/// One way to make an input larger by any factor.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// The line and the place of each number that is multiplied.
    counts: Vec<(usize, usize)>,
    /// The lines that are repeated as a block.
    repeated: Range<usize>,
    /// The lines that are made longer, and how.
    widened: Vec<usize>,
    widening: Widening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Widening {
    /// `ab` gives `abab`, and `1 2` gives `1 2 1 2`.
    Repeat,
    /// `ab` gives `aabb`.
    Stretch,
    /// `(a)` gives `((a))`.
    Nest,
}

/// The growths that may suit `input`, the likeliest first.
pub fn growths(input: &str) -> Vec<Growth> {
    let lines = lines(input);
    let (end, mut growths) = (lines.len(), Vec::new());
    let places = (0..end.min(FIRST)).flat_map(|line| (0..FIRST).map(move |place| (line, place)));
    let counts = places.filter_map(|at| Some((at, lines[at.0].get(at.1)?.parse::<usize>().ok()?)));
    let counts: Vec<_> = counts.filter(|&(_, count)| count > 0).collect();
    let block = |counts, repeated| Growth {
        counts,
        repeated,
        widened: Vec::new(),
        widening: Widening::Repeat,
    };
    for &(at, count) in &counts {
        let next = at.0 + 1;
        let widened: Vec<_> = (next..end).filter(|&line| width(&lines[line]) == count).collect();
        let starts = [Some(next), Some(next + 1), end.checked_sub(count)].into_iter().flatten();
        let blocks = starts
            .map(|start| start..start.saturating_add(count))
            .chain(std::iter::once(next..end));
        for repeated in blocks.filter(|it| next <= it.start && it.end <= end && !it.is_empty()) {
            // The rows of a grid grow with the number that gives their width, which may be the same one.
            let columns =
                counts.iter().filter(|it| it.0.0 <= at.0 && it.1 == width(&lines[repeated.start]));
            growths.extend(columns.map(|&(other, _)| Growth {
                widened: repeated.clone().collect(),
                ..block(vec![at, other], repeated.clone())
            }));
            growths.push(block(vec![at], repeated));
        }
        growths.extend(widenings(vec![at], widened));
    }
    let words = (0..end).filter(|&line| lines[line].concat().parse::<u32>().is_err() || end == 1);
    growths.extend(widenings(Vec::new(), words.collect()));
    growths.extend([0..end, 0..end.saturating_sub(1)].map(|repeated| block(Vec::new(), repeated)));
    let mut seen = std::collections::HashSet::from([input.to_owned()]);
    growths.retain(|growth| seen.insert(growth.apply(input, 2)));
    growths
}

fn widenings(counts: Vec<(usize, usize)>, widened: Vec<usize>) -> impl Iterator<Item = Growth> {
    let all = [Widening::Repeat, Widening::Stretch, Widening::Nest].into_iter();
    all.take(if widened.is_empty() { 0 } else { 3 }).map(move |widening| Growth {
        counts: counts.clone(),
        repeated: 0..0,
        widened: widened.clone(),
        widening,
    })
}

/// How many tokens a line has, or how many letters if it is one word.
fn width(line: &[&str]) -> usize {
    if let [word] = line { word.chars().count() } else { line.len() }
}

impl Growth {
    /// Whether it repeats all that follows the first line, or all that there is, as test cases would be.
    pub fn repeats_test_cases(&self, input: &str) -> bool {
        let is_counted_alone = lines(input).first().is_some_and(|first| first.len() == 1);
        let is_the_rest = self.repeated == (1..input.lines().count());
        self.widened.is_empty() && (self.counts.is_empty() || is_counted_alone && is_the_rest)
    }

    /// `input` is the one that it was found for.
    pub fn apply(&self, input: &str, factor: usize) -> String {
        let lines: Lines = lines(input);
        let line = |number: usize| {
            let token = |(place, token): (usize, &&str)| match token.parse::<usize>() {
                Ok(count) if self.counts.contains(&(number, place)) => {
                    count.saturating_mul(factor).to_string()
                }
                _ => (*token).to_owned(),
            };
            let tokens: Vec<_> = lines[number].iter().enumerate().map(token).collect();
            let line = match &tokens[..] {
                _ if !self.widened.contains(&number) => tokens.join(" "),
                [word] => self
                    .widening
                    .of(&word.chars().collect::<Vec<_>>(), factor)
                    .into_iter()
                    .collect(),
                _ => self.widening.of(&lines[number], factor).join(" "),
            };
            line + "\n"
        };
        let text = |numbers: Range<usize>| numbers.map(line).collect::<String>();
        let Range { start, end } = self.repeated;
        text(0..start) + &text(start..end).repeat(factor) + &text(end..lines.len())
    }

    /// The factor that makes `input` about so many `bytes` long.
    pub fn factor_for(&self, input: &str, bytes: usize) -> usize {
        let [once, twice, thrice] = [1, 2, 3].map(|factor| self.apply(input, factor).len());
        let is_a_grid = !self.widened.is_empty() && !self.repeated.is_empty();
        if is_a_grid { (bytes / once).isqrt() } else { bytes / (thrice - twice).max(1) }
    }
}

impl Widening {
    fn of<T: Copy>(self, items: &[T], factor: usize) -> Vec<T> {
        match (self, items) {
            (Self::Nest, &[first, .., last]) => {
                let more = items.len() * (factor - 1);
                [&vec![first; more / 2], items, &vec![last; more - more / 2]].concat()
            }
            (Self::Stretch, _) => {
                items.iter().flat_map(|&item| std::iter::repeat_n(item, factor)).collect()
            }
            _ => items.repeat(factor),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_piece_grows_with_its_count() {
        for (input, factor, grown) in [
            ("(())\n", 2, "(((())))\n"),
            ("()()\n", 2, "((()()))\n"),
            ("4\n()()\n", 3, "12\n()()()()()()\n"),
            ("2\nadd 5\nundo 1\n", 2, "4\nadd 5\nundo 1\nadd 5\nundo 1\n"),
            ("2 1\n7 8\nask 2\n", 2, "2 2\n7 8\nask 2\nask 2\n"),
            ("1\n0\n", 3, "3\n000\n000\n000\n"),
            ("2\n0 1\n1 1\n", 2, "4\n0 1 0 1\n1 1 1 1\n0 1 0 1\n1 1 1 1\n"),
            ("5 6\n0 0\n", 2, "5 6\n5 6\n0 0\n"),
        ] {
            let all: Vec<_> = growths(input).iter().map(|it| it.apply(input, factor)).collect();
            assert!(all.iter().any(|it| it == grown), "{input:?} gives {all:?}");
        }
    }
}

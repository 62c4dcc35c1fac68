//! How large some inputs were, beside how large their format lets them be.

use serde::{Deserialize, Serialize};

use super::{Format, ledger::Standard, model::Kind, read::Reader, worst::roles::Role};

/// The most counts that are named.
const MOST_SIZES: usize = 3;

/// The greatest value that a count, such as N, had in any input, and the greatest that it may have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SizeReached {
    pub name: String,
    pub reached: i64,
    pub bound: i64,
}

impl Format {
    /// The counts in `starts`, which are the beginnings of valid inputs, the longest input's first.
    /// A count that the first does not reach is left out, since its large values would be missed.
    /// A format without counts gives its single numbers.
    pub fn sizes_reached(&self, starts: &[String]) -> Vec<SizeReached> {
        let (model, parts) = (&self.0.model, self.0.parts());
        let read = |start: &String| Reader::new(model, start, Standard::Valid).map(Reader::peaks);
        let peaks: Vec<_> = starts.iter().flat_map(read).collect();
        let has_counts = parts.iter().any(|part| part.role == Role::Count);
        let size = |id: usize| {
            let variable = &model.variables[id];
            let is_a_size = match parts[id].role {
                Role::Cases | Role::Count => true,
                Role::Single => !has_counts,
                _ => false,
            };
            peaks.first()?[id].filter(|_| is_a_size && variable.kind == Kind::Integer)?;
            Some(SizeReached {
                name: variable.name.clone(),
                reached: peaks.iter().filter_map(|peaks| peaks[id]).max()?.try_into().ok()?,
                bound: self.0.domains[id].high.try_into().ok()?,
            })
        };
        (0..parts.len()).filter_map(size).take(MOST_SIZES).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(format: &str, starts: &[&str]) -> Vec<(String, i64, i64)> {
        let starts: Vec<_> = starts.iter().map(|&start| start.to_owned()).collect();
        let sizes = Format::parse(format).unwrap().sizes_reached(&starts);
        sizes.into_iter().map(|size| (size.name, size.reached, size.bound)).collect()
    }

    #[test]
    fn each_count_has_its_greatest_value_beside_its_bound() {
        let grid = "N M\nG[N][M]\n1 ≤ N, M ≤ 100\n0 ≤ G ≤ 9";
        assert_eq!(
            sizes(grid, &["50 40\n1 2", "1 70\n3"]),
            [("N".into(), 50, 100), ("M".into(), 70, 100)]
        );
    }

    #[test]
    fn a_count_beyond_the_start_of_the_longest_input_is_left_out() {
        let two_lists = "N\nA[N]\nM\nB[M]\n1 ≤ N, M ≤ 100\n0 ≤ A, B ≤ 9";
        assert_eq!(sizes(two_lists, &["90\n1 2", "1\n5\n1\n5"]), [("N".into(), 90, 100)]);
    }
}

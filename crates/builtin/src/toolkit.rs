//! What many solutions share. `banrye source` appends the parts that a solution calls, so each
//! part stands alone and uses `std` only.

/// Reads an input word by word.
pub struct Scanner<'a>(std::str::SplitAsciiWhitespace<'a>);

#[allow(dead_code)]
impl<'a> Scanner<'a> {
    pub fn new(input: &'a str) -> Self {
        Self(input.split_ascii_whitespace())
    }

    pub fn word(&mut self) -> &'a str {
        self.0.next().expect("another word")
    }

    pub fn read<T: std::str::FromStr>(&mut self) -> T {
        self.word().parse().unwrap_or_else(|_| panic!("a word of the wrong type"))
    }

    pub fn list<T: std::str::FromStr>(&mut self, length: usize) -> Vec<T> {
        (0..length).map(|_| self.read()).collect()
    }

    /// Rows of values with spaces between them.
    pub fn table<T: std::str::FromStr>(&mut self, height: usize, width: usize) -> Vec<Vec<T>> {
        (0..height).map(|_| self.list(width)).collect()
    }

    /// Rows of letters without spaces between them.
    pub fn grid(&mut self, height: usize) -> Vec<Vec<u8>> {
        (0..height).map(|_| self.word().into()).collect()
    }
}

/// One line, with a space between the items.
pub fn spaced(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(" ") + "\n"
}

/// A line for each item.
pub fn one_per_line(items: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    use std::fmt::Write;
    let mut text = String::new();
    for item in items {
        writeln!(text, "{item}").expect("a string takes any text");
    }
    text
}

/// The cells above, below, left and right of a cell that lie within the grid.
pub fn neighbours(
    (row, column): (usize, usize),
    (height, width): (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    IntoIterator::into_iter([(above, column), (row + 1, column), (row, left), (row, column + 1)])
        .filter(move |&(row, column)| row < height && column < width)
}

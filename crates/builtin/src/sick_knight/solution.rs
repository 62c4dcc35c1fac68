//! Baekjoon 1783, sick knight: how many squares can the knight visit?
//!
//! Every move goes right: by one column with two rows up or down, or by two columns with one row
//! up or down. So the height decides which moves exist, and the width how many of them fit. A tour
//! of four or more moves must use all four kinds, or it stops at three moves: four squares.
//!
//! Constraints: 1 <= N, M <= 2,000,000,000.
//! Complexity: O(1) time and space.

/// The most squares that a tour from the bottom left corner visits, that corner included.
/// ```
/// use banrye_builtin::sick_knight::most_squares;
///
/// assert_eq!(most_squares(3, 6), 4); // too narrow for all four moves
/// assert_eq!(most_squares(3, 7), 5);
/// ```
pub fn most_squares(height: u32, width: u32) -> u32 {
    match (height, width) {
        // There is no square to start on.
        (0, _) | (_, 0) => 0,
        // Every move leaves the board.
        (1, _) => 1,
        // Only the two-column moves fit, so the knight never uses all four.
        (2, _) => (1 + (width - 1) / 2).min(4),
        // All four moves together need seven columns. With fewer, go one column at a time.
        (_, 1..=6) => width.min(4),
        // Each two-column move is made once and skips a column. No other column is skipped.
        _ => width - 2,
    }
}

/// Reads `N M`: the board's height and width.
pub fn read(input: &str) -> (u32, u32) {
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse().ok()).expect("a number");
    (next(), next())
}

/// The output for a valid input.
pub fn solve(input: &str) -> String {
    let (height, width) = read(input);
    format!("{}\n", most_squares(height, width))
}

//! Baekjoon 1358, hockey: how many players stand on the rink?
//!
//! The rink is a rectangle with a disc at each end, so a player is on it when any one of the three
//! holds them. Comparing squared distances keeps every number whole, and so the boundary exact.
//!
//! Constraints: 1 <= W, H <= 100; H is even; |X|, |Y| <= 100; 1 <= P <= 50; |x|, |y| <= 300.
//! Complexity: O(P) time, and O(1) space beyond the input.

/// A point of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows upwards.
    pub y: i32,
}

/// A rectangle, with a disc centred on the middle of its left side and another on its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rink {
    /// The rectangle's bottom left corner, (X, Y).
    pub corner: Point,
    /// The rectangle's width, W.
    pub width: u32,
    /// The discs' radius, which is half the rectangle's height H.
    pub radius: u32,
}

impl Rink {
    /// Whether `player` is on the ice. The boundary counts.
    /// ```
    /// use banrye_builtin::hockey::{Point, Rink};
    ///
    /// let rink = Rink { corner: Point { x: 0, y: 0 }, width: 4, radius: 5 };
    /// assert!(rink.contains(Point { x: -3, y: 9 })); // exactly on the left arc
    /// assert!(!rink.contains(Point { x: -4, y: 9 }));
    /// ```
    pub fn contains(&self, player: Point) -> bool {
        // Measured from the corner, in a type so wide that no square overflows.
        let x = i128::from(player.x) - i128::from(self.corner.x);
        let y = i128::from(player.y) - i128::from(self.corner.y);
        let (width, radius) = (i128::from(self.width), i128::from(self.radius));

        let in_rectangle = (0..=width).contains(&x) && (0..=2 * radius).contains(&y);
        let in_left_disc = x.pow(2) + (y - radius).pow(2) <= radius.pow(2);
        let in_right_disc = (x - width).pow(2) + (y - radius).pow(2) <= radius.pow(2);
        in_rectangle || in_left_disc || in_right_disc
    }

    /// How many of `players` are on the ice.
    pub fn count(&self, players: &[Point]) -> usize {
        players.iter().filter(|&&player| self.contains(player)).count()
    }
}

/// Reads `W H X Y P`, then P lines `x y`.
pub fn read(input: &str) -> (Rink, Vec<Point>) {
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i32>().ok()).expect("a number");
    let (width, height) = (next() as u32, next() as u32);
    let rink = Rink { corner: Point { x: next(), y: next() }, width, radius: height / 2 };
    let players = (0..next()).map(|_| Point { x: next(), y: next() }).collect();
    (rink, players)
}

/// The output for a valid input.
pub fn solve(input: &str) -> String {
    let (rink, players) = read(input);
    format!("{}\n", rink.count(&players))
}

//! Baekjoon 1004, little prince: how few circles must the journey cross?
//!
//! A circle that holds one end of the journey and not the other must be crossed. Any other circle
//! can be avoided, since no two circles touch and so there is always room to go around.
//!
//! Constraints: coordinates are in -1000..=1000; 1 <= r <= 1000; 1 <= n <= 50; no two circles
//! touch or cross, and neither end lies on a circle.
//! Complexity: O(n) time for each case, and O(1) space beyond the input.

/// A point of the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// Grows to the right.
    pub x: i32,
    /// Grows upwards.
    pub y: i32,
}

/// The boundary of a planetary system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Circle {
    /// Its centre, (cx, cy).
    pub centre: Point,
    /// Its radius, r.
    pub radius: u32,
}

impl Circle {
    /// Whether `point` is strictly inside.
    pub fn holds(&self, point: Point) -> bool {
        // Squared distances stay whole, and in so wide a type they cannot overflow.
        let dx = i128::from(point.x) - i128::from(self.centre.x);
        let dy = i128::from(point.y) - i128::from(self.centre.y);
        dx.pow(2) + dy.pow(2) < i128::from(self.radius).pow(2)
    }
}

/// The fewest boundaries that a path from `start` to `end` crosses, provided that no two
/// `circles` touch or cross and that neither point lies on one.
/// ```
/// use banrye_builtin::little_prince::{Circle, Point, crossings};
///
/// let (start, end) = (Point { x: 0, y: 0 }, Point { x: 9, y: 0 });
/// let circles = [1, 3, 20].map(|radius| Circle { centre: start, radius });
/// assert_eq!(crossings(start, end, &circles), 2); // the largest circle holds both
/// ```
pub fn crossings(start: Point, end: Point, circles: &[Circle]) -> usize {
    circles.iter().filter(|circle| circle.holds(start) != circle.holds(end)).count()
}

/// One test case.
#[derive(Clone, Debug)]
pub struct Journey {
    pub start: Point,
    pub end: Point,
    pub circles: Vec<Circle>,
}

/// Reads `T`, then for each case `x1 y1 x2 y2`, `n`, and n lines `cx cy r`.
pub fn read(input: &str) -> Vec<Journey> {
    let mut words = input.split_whitespace();
    let mut next = || words.next().and_then(|word| word.parse::<i32>().ok()).expect("a number");
    (0..next())
        .map(|_| Journey {
            start: Point { x: next(), y: next() },
            end: Point { x: next(), y: next() },
            circles: (0..next())
                .map(|_| Circle { centre: Point { x: next(), y: next() }, radius: next() as u32 })
                .collect(),
        })
        .collect()
}

/// The output for a valid input.
pub fn solve(input: &str) -> String {
    let mut output = String::new();
    for journey in read(input) {
        output += &format!("{}\n", crossings(journey.start, journey.end, &journey.circles));
    }
    output
}

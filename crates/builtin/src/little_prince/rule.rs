//! The rule that the format cannot state: a circle touches no other circle and neither endpoint.

use banrye_base::messages::msg;

use super::{
    Circle, Point,
    solution::{Journey, read},
};
use crate::{
    definition::Breach,
    explanation::{circle_test, pair},
};

pub(super) fn squared_distance(one: Point, other: Point) -> i64 {
    i64::from(one.x - other.x).pow(2) + i64::from(one.y - other.y).pow(2)
}

/// The comparison that places `point` inside, on or outside `circle`, written out.
pub(super) fn comparison(circle: Circle, point: Point) -> String {
    let (dx, dy) = (point.x - circle.centre.x, point.y - circle.centre.y);
    circle_test(dx.into(), dy.into(), circle.radius.into())
}

/// What is in a circle's way.
pub(super) enum Obstacle {
    Endpoint(Point),
    Circle(usize),
}

/// What keeps `circle` from joining the circles `placed` between the two `ends`.
pub(super) fn obstacle(circle: Circle, ends: [Point; 2], placed: &[Circle]) -> Option<Obstacle> {
    let radius = i64::from(circle.radius);
    let lies_on = |end: &Point| squared_distance(circle.centre, *end) == radius.pow(2);
    let meets = |other: &Circle| {
        let other_radius = i64::from(other.radius);
        ((radius - other_radius).pow(2)..=(radius + other_radius).pow(2))
            .contains(&squared_distance(circle.centre, other.centre))
    };
    (ends.into_iter().find(lies_on).map(Obstacle::Endpoint))
        .or_else(|| placed.iter().position(meets).map(Obstacle::Circle))
}

/// Finds the first circle that breaks the rule.
pub(super) fn check(input: &str) -> Result<(), Breach> {
    // Tokens so far: `T`; five that open each case; three for each circle.
    let mut token = 1;
    for Journey { start, end, circles } in read(input) {
        token += 5;
        for (index, &circle) in circles.iter().enumerate() {
            let tokens = token..=token + 2;
            token += 3;
            let (message, label) = match obstacle(circle, [start, end], &circles[..index]) {
                None => continue,
                Some(Obstacle::Endpoint(point)) => (
                    msg!("prince-endpoint-on-circle"),
                    msg!(
                        "prince-passes-through",
                        point = pair(point.x, point.y),
                        test = comparison(circle, point)
                    ),
                ),
                Some(Obstacle::Circle(other)) => {
                    let Circle { centre, radius } = circles[other];
                    let circle = format!("{} {} {radius}", centre.x, centre.y);
                    (
                        msg!("prince-circles-meet"),
                        msg!("prince-meets", number = other + 1, circle = circle),
                    )
                }
            };
            return Err(Breach { message, tokens, label });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::little_prince::PROBLEM;

    #[test]
    fn a_circle_that_meets_another_is_refused_at_its_line() {
        // From outside, from inside, across, and all along.
        for circle in ["5 0 2", "1 0 2", "3 0 1", "0 0 3"] {
            let input = format!("2\n0 0 9 9\n1\n0 0 3\n\n0 0 9 9\n3\n0 0 3\n0 0 50\n{circle}\n");
            let error = PROBLEM.read(&input).unwrap_err();
            assert_eq!(error.line(), Some(10), "{error}");
            assert!(error.to_string().contains("circle 1"), "{error}");
        }
    }

    #[test]
    fn a_circle_through_an_endpoint_is_refused_at_its_line_in_a_later_input() {
        for ends in ["3 4 9 9", "9 9 3 4"] {
            let inputs = format!("1\n0 0 9 9\n1\n0 0 5\n1\n{ends}\n1\n0 0 5\n");
            let error = PROBLEM.read_all(&inputs).unwrap_err();
            assert_eq!(error.line(), Some(8), "{error}");
            assert!(error.to_string().contains("(3, 4)"), "{error}");
        }
    }

    #[test]
    fn circles_that_nearly_touch_are_valid() {
        PROBLEM.read("1\n0 0 9 9\n3\n0 0 3\n5 1 2\n1 1 1\n").unwrap();
    }
}

//! Journeys among circles that nest, hold the endpoints or just miss them, and never meet.

use banrye_format::Random;

use super::{
    Circle, Point,
    rule::{obstacle, squared_distance},
    solution::{Journey, read},
};
use crate::problem::between;

/// The largest radius, and the largest coordinate in either direction.
const LIMIT: i32 = 1000;
const MOST_CIRCLES: usize = 50;
const MOST_JOURNEYS: usize = 100;
/// How often a circle is drawn at random before it takes the first free place.
const ATTEMPTS: usize = 12;

fn write(journeys: &[Journey]) -> String {
    let mut input = format!("{}\n", journeys.len());
    for Journey { start, end, circles } in journeys {
        input += &format!("{} {} {} {}\n{}\n", start.x, start.y, end.x, end.y, circles.len());
        input.extend(
            circles
                .iter()
                .map(|Circle { centre, radius }| format!("{} {} {radius}\n", centre.x, centre.y)),
        );
    }
    input
}

/// The circle within the bounds that is nearest to this one.
fn circle(x: i32, y: i32, radius: i32) -> Circle {
    let centre = Point { x: x.clamp(-LIMIT, LIMIT), y: y.clamp(-LIMIT, LIMIT) };
    Circle { centre, radius: radius.clamp(1, LIMIT) as u32 }
}

/// Where a new circle is put.
#[derive(Clone, Copy)]
enum Placing {
    /// As it was drawn.
    Anywhere,
    /// So that an endpoint is barely inside or barely outside.
    Grazing,
    /// Around one endpoint, and short of the other.
    AroundOne,
    AroundBoth,
    /// Just inside or just outside an earlier circle.
    Nested,
}

impl Placing {
    fn random(random: &mut Random) -> Self {
        use Placing::*;
        *random.pick(&[Anywhere, Grazing, Grazing, AroundOne, AroundBoth, Nested, Nested])
    }

    /// A circle that is made from `drawn`, and may yet break the rule.
    fn propose(self, drawn: Circle, journey: &Journey, random: &mut Random) -> Circle {
        let Journey { start, end, circles } = journey;
        let distance = |one, other| squared_distance(one, other).isqrt() as i32;
        let size = between(random, 1, drawn.radius as i32);
        let endpoint = *random.pick(&[*start, *end]);
        let mut near = |point: Point, spread: i32| {
            let [dx, dy] = [(); 2].map(|()| between(random, -spread, spread));
            circle(point.x + dx, point.y + dy, 1).centre
        };
        let (centre, radius) = match self {
            Self::Grazing => {
                let centre = near(endpoint, size);
                (centre, distance(centre, endpoint) + between(random, 0, 1))
            }
            Self::AroundOne => {
                (near(endpoint, 1), between(random, 1, distance(*start, *end) / 2 + 1))
            }
            Self::AroundBoth => {
                let middle = Point { x: start.x.midpoint(end.x), y: start.y.midpoint(end.y) };
                (middle, distance(middle, *start) + size)
            }
            Self::Nested if !circles.is_empty() => {
                let other = circles[between(random, 0, circles.len() as i32 - 1) as usize];
                let [dx, dy] = [(); 2].map(|()| between(random, -1, 1));
                let centre = Point { x: other.centre.x + dx, y: other.centre.y + dy };
                (centre, other.radius as i32 + *random.pick(&[-3, -2, -1, 1, 2, 3]))
            }
            Self::Anywhere | Self::Nested => (drawn.centre, size),
        };
        circle(centre.x, centre.y, radius)
    }
}

/// Replaces each circle by one that keeps the rule.
fn arrange(drawn: Journey, random: &mut Random) -> Journey {
    let mut journey = Journey { circles: Vec::with_capacity(drawn.circles.len()), ..drawn };
    // Deep nests come only from journeys that keep to one way of placing.
    let favourite = random.chance(1, 3).then(|| Placing::random(random));
    for drawn in drawn.circles {
        let proposals = (0..ATTEMPTS).map(|_| {
            favourite.unwrap_or_else(|| Placing::random(random)).propose(drawn, &journey, random)
        });
        // A million places, of which a circle blocks fewer than 13,000: one is always free.
        let places = (0..=LIMIT).flat_map(|x| (-x..=x).map(move |y| circle(x, y, 1)));
        let fits = |&circle: &Circle| {
            obstacle(circle, [journey.start, journey.end], &journey.circles).is_none()
        };
        let anywhere_small = circle(drawn.centre.x, drawn.centre.y, 1);
        let found = proposals.chain([anywhere_small]).chain(places).find(fits);
        journey.circles.push(found.expect("a free place"));
    }
    journey
}

pub(super) fn steer(input: String, random: &mut Random) -> String {
    write(&read(&input).into_iter().map(|drawn| arrange(drawn, random)).collect::<Vec<_>>())
}

fn journey([x1, y1, x2, y2]: [i32; 4], circles: &[[i32; 3]]) -> Journey {
    Journey {
        start: Point { x: x1, y: y1 },
        end: Point { x: x2, y: y2 },
        circles: circles.iter().map(|&[x, y, radius]| circle(x, y, radius)).collect(),
    }
}

/// `count` circles around one centre, with the radii from 1 up.
fn rings(x: i32, y: i32, count: usize) -> Vec<[i32; 3]> {
    (1..=count as i32).map(|radius| [x, y, radius]).collect()
}

/// Journeys that are each worth making in both directions.
fn families() -> Vec<Journey> {
    let mut journeys = vec![
        // One circle that holds one end, both, or neither; and one across the straight way.
        journey([0, 0, 2, 0], &[[0, 0, 1]]),
        journey([0, 1, 0, 3], &[[0, 1, 1]]),
        journey([0, 0, 1, 0], &[[0, 0, 2]]),
        journey([0, 0, 1, 0], &[[5, 5, 1]]),
        journey([0, 0, 4, 0], &[[2, 0, 1]]),
        journey([0, 0, 0, 0], &[[0, 0, 1]]),
        journey([0, 0, 0, 0], &[[2, 0, 1]]),
        journey([-2, 0, 2, 0], &[[-2, 0, 1]]),
        journey([0, -2, 0, 2], &[[0, 2, 1]]),
        // Two circles: side by side, nested in either order, and one around both ends.
        journey([0, 0, 3, 0], &[[0, 0, 1], [3, 0, 1]]),
        journey([0, 0, 3, 0], &[[0, 0, 1], [0, 0, 2]]),
        journey([0, 0, 3, 0], &[[0, 0, 4], [0, 0, 1]]),
        journey([0, 0, 3, 0], &[[0, 0, 1], [7, 0, 1]]),
        journey([0, 0, 3, 0], &[[0, 0, 1], [3, 0, 1], [1, 0, 5]]),
        // Squares that pass 16 bits, and the largest values.
        journey([0, 0, 256, 0], &[[0, 0, 1]]),
        journey([0, 0, 300, 0], &[[0, 0, 256]]),
        journey([-LIMIT, -LIMIT, LIMIT, LIMIT], &[[LIMIT, LIMIT, LIMIT], [-LIMIT, -LIMIT, LIMIT]]),
        journey([LIMIT - 1, 44, LIMIT, 1], &[[0, 0, LIMIT]]),
        journey([0, 0, 9, 9], &rings(0, 0, 10)),
        journey([0, 0, 51, 0], &rings(0, 0, MOST_CIRCLES)),
    ];
    // An end just inside and just outside, where a rounded root or another distance errs.
    for (x, y, radius) in [(1, 1, 1), (1, 1, 2), (2, 1, 2), (2, 2, 3), (0, 2, 3), (4, 4, 5)] {
        journeys.push(journey([x, y, 9, 0], &[[0, 0, radius]]));
    }
    journeys
}

pub(super) fn edges() -> Vec<String> {
    let reversed = |journey: Journey| Journey { start: journey.end, end: journey.start, ..journey };
    let both_ways = families().into_iter().flat_map(|journey| [journey.clone(), reversed(journey)]);
    let mut edges: Vec<_> = both_ways.map(|journey| write(&[journey])).collect();

    // What one case leaves behind, a count or a circle, may change the next.
    let kinds = [
        journey([0, 0, 3, 0], &[[0, 0, 1]]),
        journey([0, 0, 3, 0], &[[7, 0, 1]]),
        journey([0, 0, 3, 0], &[[0, 0, 1], [3, 0, 1]]),
    ];
    for first in &kinds {
        edges.extend(kinds.iter().map(|second| write(&[first.clone(), second.clone()])));
    }
    edges.push(write(&kinds));
    edges.push(write(&vec![kinds[0].clone(); MOST_JOURNEYS]));

    let two_nests = [rings(0, 0, MOST_CIRCLES / 2), rings(51, 0, MOST_CIRCLES / 2)].concat();
    let fullest = journey([0, 0, 51, 0], &two_nests);
    edges.push(write(&vec![fullest.clone(); MOST_JOURNEYS]));
    edges.push(write(&[fullest]));
    edges
}

/// Random journeys at every scale and count, and the edges' families in one input.
pub(super) fn telling() -> Vec<String> {
    let random = &mut Random::new(1004);
    let mut cases = vec![write(&families())];
    for scale in [2, 4, 10, 40, 300, LIMIT] {
        for (journeys, circles) in [(1, 8), (2, MOST_CIRCLES), (20, 6), (MOST_JOURNEYS, 2)] {
            let draw = |_| {
                let ends = [(); 4].map(|()| between(random, -scale, scale));
                let draw_circle = |_| [-scale, -scale, 1].map(|low| between(random, low, scale));
                let circles: Vec<_> = (0..circles).map(draw_circle).collect();
                arrange(journey(ends, &circles), random)
            };
            cases.push(write(&(0..journeys).map(draw).collect::<Vec<_>>()));
        }
    }
    cases
}

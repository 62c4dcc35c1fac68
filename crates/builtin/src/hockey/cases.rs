//! Inputs with players where it matters: on the boundary and next to it.

use banrye_format::Random;

use super::{Point, Rink, solution::read};
use crate::problem::between;

const MOST_PLAYERS: usize = 50;
const LARGEST_RADIUS: i32 = 50;

pub(super) fn write(rink: Rink, players: &[Point]) -> String {
    let Rink { corner: Point { x, y }, width, radius } = rink;
    let mut input = format!("{width} {} {x} {y} {}\n", 2 * radius, players.len());
    input.extend(players.iter().map(|Point { x, y }| format!("{x} {y}\n")));
    input
}

fn rink(width: u32, height: u32, x: i32, y: i32) -> Rink {
    Rink { corner: Point { x, y }, width, radius: height / 2 }
}

/// The point `outward` beyond the left or right disc's centre, and `up` above it.
fn at_end(rink: Rink, right: bool, outward: i32, up: i32) -> Point {
    let x = if right { rink.width as i32 + outward } else { -outward };
    Point { x: rink.corner.x + x, y: rink.corner.y + rink.radius as i32 + up }
}

/// How far a disc reaches outward at the height `up`, in whole steps.
fn reach(radius: i32, up: i32) -> i32 {
    (radius * radius - up * up).isqrt()
}

/// The lattice points of one half circle, as (outward, up).
fn arc(radius: i32) -> impl Iterator<Item = (i32, i32)> {
    (-radius..=radius)
        .map(move |up| (reach(radius, up), up))
        .filter(move |(outward, up)| outward * outward + up * up == radius * radius)
}

/// A random player on or next to an arc, a side, or the line where a disc meets the rectangle.
fn near_a_border(rink: Rink, random: &mut Random) -> Point {
    let (width, radius) = (rink.width as i32, rink.radius as i32);
    let up = between(random, -radius, radius);
    let nudge = *random.pick(&[-1, 0, 0, 1]);
    let (outward, up) = match between(random, 0, 5) {
        0 | 1 => {
            let last = arc(radius).count() as i32 - 1;
            let exact = arc(radius).nth(between(random, 0, last) as usize);
            exact.map(|(outward, up)| (outward + nudge, up)).expect("an index within the arc")
        }
        2 | 3 => (reach(radius, up) + between(random, 0, 1), up),
        4 => (between(random, -width, 0), *random.pick(&[-1, 1]) * (radius + nudge)),
        _ => (nudge, up),
    };
    at_end(rink, random.chance(1, 2), outward, up)
}

/// Moves most players of two inputs in three to a border.
pub(super) fn steer(input: String, random: &mut Random) -> String {
    if random.chance(1, 3) {
        return input;
    }
    let (mut rink, mut players) = read(&input);
    if random.chance(1, 3) {
        // Most radii, and all below 5, give an arc no lattice points but its tip and its two ends.
        let mut radii = between(random, 1, LARGEST_RADIUS)..=LARGEST_RADIUS;
        rink.radius =
            radii.find(|&radius| arc(radius).count() > 3).unwrap_or(LARGEST_RADIUS) as u32;
    }
    for player in &mut players {
        if random.chance(3, 4) {
            *player = near_a_border(rink, random);
        }
    }
    write(rink, &players)
}

pub(super) fn edges() -> Vec<String> {
    let mut edges = Vec::new();
    let mut alone = |rink, player| edges.push(write(rink, &[player]));

    // Every point of the smallest rink that has a middle column, and of the box around it.
    for (x, y) in (0..=4).flat_map(|x| (1..=3).map(move |y| (x, y))) {
        alone(rink(2, 2, 1, 1), Point { x, y });
    }
    for (x, y) in [(2, 0), (2, 4), (6, 2), (9, 9)] {
        alone(rink(2, 2, 1, 1), Point { x, y });
    }
    for right in [false, true] {
        // Inside a disc, at its tip, past it, and just off its arc; X and Y differ.
        for (outward, up) in [(1, 1), (1, -1), (2, 0), (3, 0), (2, 1), (1, -2)] {
            alone(rink(1, 4, 3, 0), at_end(rink(1, 4, 3, 0), right, outward, up));
        }
        // The smallest arc with lattice points off its axes, 3-4-5, and their neighbours.
        for (outward, up) in [(3, 4), (4, -3), (4, 4), (3, -3)] {
            alone(rink(1, 10, 4, 0), at_end(rink(1, 10, 4, 0), right, outward, up));
        }
        // The closest misses of the largest disc: 2501 and 2500 against 50².
        for (outward, up) in [(1, 50), (14, -48)] {
            alone(rink(1, 100, 0, 0), at_end(rink(1, 100, 0, 0), right, outward, up));
        }
    }
    for (x, y) in [(-1, 0), (0, -1), (-2, -2)] {
        let rink = rink(2, 2, x, y);
        for (outward, up) in [(1, 0), (-1, -1), (1, 1)] {
            alone(rink, at_end(rink, false, outward, up));
        }
    }
    // Squares that pass 16 bits.
    for (x, y) in [(256, 1), (0, 257), (-300, -300), (300, 300)] {
        alone(rink(1, 2, 0, 0), Point { x, y });
    }

    let (on, off) = (Point { x: 0, y: 1 }, Point { x: 5, y: 5 });
    let crowds = [&[on, on][..], &[on, off], &[off, on], &[on; 10], &[on; MOST_PLAYERS]];
    edges.extend(crowds.map(|players| write(rink(1, 2, 0, 0), players)));

    for (x, y) in [(-100, -100), (100, 100), (-100, 100)] {
        let rink = rink(100, 100, x, y);
        for past in [0, 1] {
            let ring = [false, true].into_iter().flat_map(|right| {
                arc(LARGEST_RADIUS)
                    .map(move |(outward, up)| at_end(rink, right, outward + past, up))
            });
            edges.push(write(rink, &ring.collect::<Vec<_>>()));
        }
    }
    edges
}

/// Crowds along the borders of rinks of every shape, with a few players anywhere.
pub(super) fn telling() -> Vec<String> {
    let random = &mut Random::new(1358);
    let mut cases = Vec::new();
    for height in [2, 4, 6, 10, 20, 26, 34, 50, 78, 100] {
        let [x, y] = [(); 2].map(|()| between(random, -100, 100));
        let crowds = [
            (rink(1, height, -100, -100), MOST_PLAYERS),
            (rink(height, height, x, y), 13),
            (rink(100, height, 100, -y), MOST_PLAYERS - 1),
        ];
        for (rink, count) in crowds {
            let player = |_| match between(random, 0, 9) {
                0 => Point { x: between(random, -300, 300), y: between(random, -300, 300) },
                1 | 2 => {
                    let far = height as i32;
                    let (outward, up) = (between(random, -far, far), between(random, -far, far));
                    at_end(rink, random.chance(1, 2), outward, up)
                }
                _ => near_a_border(rink, random),
            };
            cases.push(write(rink, &(0..count).map(player).collect::<Vec<_>>()));
        }
    }
    // The lowest and highest answers, whatever the mistake, and a square that passes 16 bits.
    for (x, y, count) in [(1, 1, MOST_PLAYERS), (256, 1, 1)] {
        cases.push(write(rink(2, 2, 0, 0), &vec![Point { x, y }; count]));
    }
    cases
}

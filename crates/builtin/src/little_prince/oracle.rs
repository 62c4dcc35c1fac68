//! A path through the tree of regions, and the tests that compare the solution with it.

use std::iter;

use banrye_format::Size;
use proptest::prelude::*;

use super::{
    Circle, PROBLEM, Point, crossings,
    rule::obstacle,
    solution::{Journey, read},
};
use crate::tests::{inputs, seeded};

/// The smallest circle around `inner`, or none for the outermost region.
fn parent(inner: Circle, circles: &[Circle]) -> Option<Circle> {
    let surrounds = |outer: &Circle| {
        let (dx, dy) = (outer.centre.x - inner.centre.x, outer.centre.y - inner.centre.y);
        f64::from(dx * dx + dy * dy).sqrt() + f64::from(inner.radius) < f64::from(outer.radius)
    };
    circles.iter().copied().filter(surrounds).min_by_key(|circle| circle.radius)
}

/// The length of the path between the two ends' regions, where each circle's region is a child of
/// the region around it.
fn path_length(Journey { start, end, circles }: &Journey) -> usize {
    let [mut up, mut down] = [*start, *end].map(|centre| {
        let region = parent(Circle { centre, radius: 0 }, circles);
        iter::successors(region, |&circle| parent(circle, circles)).collect::<Vec<_>>()
    });
    while !up.is_empty() && up.last() == down.last() {
        up.pop();
        down.pop();
    }
    up.len() + down.len()
}

#[test]
fn every_small_journey_among_two_circles_agrees_with_the_tree() {
    let points = || (0..=4).flat_map(|x| (0..=1).map(move |y| Point { x, y }));
    let circles =
        || points().flat_map(|centre| (1..=5).map(move |radius| Circle { centre, radius }));
    let mut seen = [0; 3];
    for (start, end) in points().flat_map(|start| points().map(move |end| (start, end))) {
        for first in circles().filter(|&first| obstacle(first, [start, end], &[]).is_none()) {
            for second in circles().filter(|&next| obstacle(next, [start, end], &[first]).is_none())
            {
                let journey = Journey { start, end, circles: vec![first, second] };
                let answer = crossings(start, end, &journey.circles);
                assert_eq!(answer, path_length(&journey), "{journey:?}");
                seen[answer] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 1000), "{seen:?}");
}

fn oracle(input: &str) -> String {
    read(input).iter().map(|journey| format!("{}\n", path_length(journey))).collect()
}

#[test]
fn edges_and_generated_inputs_agree_with_the_tree() {
    for input in inputs(&PROBLEM) {
        assert_eq!(PROBLEM.solve(&input), oracle(&input), "{input}");
    }
}

#[test]
fn a_circle_around_both_ends_is_not_crossed() {
    assert_eq!(PROBLEM.solve("1\n0 0 9 0\n3\n0 0 1\n0 0 3\n0 0 20\n"), "2\n");
}

#[test]
fn the_extremes_of_the_types_do_not_overflow() {
    let (start, end) = (Point { x: i32::MIN, y: i32::MIN }, Point { x: i32::MAX, y: i32::MAX });
    assert_eq!(crossings(start, end, &[Circle { centre: start, radius: u32::MAX }]), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 8, ..seeded() })]

    #[test]
    fn the_largest_inputs_agree_with_the_tree(seed: u64) {
        let input = PROBLEM.generate(seed, Size::LARGEST);
        prop_assert_eq!(PROBLEM.solve(&input), oracle(&input));
    }
}

//! A second solution that shares no formula with the first, and the tests that compare them.

use proptest::prelude::*;

use super::{PROBLEM, Point, Rink, solution::read};
use crate::tests::{inputs, seeded};

/// The rink is all that lies within the radius of the segment between the discs' centres.
fn is_near_the_centre_segment(rink: Rink, player: Point) -> bool {
    let (left, radius) = (i128::from(rink.corner.x), i128::from(rink.radius));
    let (x, y) = (i128::from(player.x), i128::from(player.y));
    let nearest =
        (x.clamp(left, left + i128::from(rink.width)), i128::from(rink.corner.y) + radius);
    let (dx, dy) = (x - nearest.0, y - nearest.1);
    dx * dx + dy * dy <= radius * radius
}

#[test]
fn every_point_around_every_small_rink_agrees_with_the_oracle() {
    for (width, radius) in (0..=6).flat_map(|width| (0..=13).map(move |radius| (width, radius))) {
        for corner in [Point { x: 0, y: 0 }, Point { x: -3, y: 2 }, Point { x: 4, y: -5 }] {
            let rink = Rink { corner, width, radius };
            for player in (-18..=25).flat_map(|x| (-7..=30).map(move |y| Point { x, y })) {
                let expected = is_near_the_centre_segment(rink, player);
                assert_eq!(rink.contains(player), expected, "{rink:?} {player:?}");
            }
        }
    }
}

#[test]
fn edges_and_generated_inputs_agree_with_the_oracle() {
    for input in inputs(&PROBLEM) {
        let (rink, mut players) = read(&input);
        players.retain(|&player| is_near_the_centre_segment(rink, player));
        assert_eq!(PROBLEM.solve(&input), format!("{}\n", players.len()), "{input}");
    }
}

#[test]
fn a_player_on_the_arc_is_inside() {
    assert_eq!(PROBLEM.solve("4 10 0 0 4\n-3 9\n-4 9\n9 5\n0 0\n"), "3\n");
}

#[test]
fn the_extremes_of_the_types_do_not_overflow() {
    let (low, high) = (Point { x: i32::MIN, y: i32::MIN }, Point { x: i32::MAX, y: i32::MAX });
    assert!(Rink { corner: low, width: u32::MAX, radius: u32::MAX }.contains(high));
    assert!(!Rink { corner: high, width: u32::MAX, radius: u32::MAX }.contains(low));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_rink_agrees_with_the_oracle([left, bottom, x, y]: [i32; 4], width: u32, radius: u32) {
        let rink = Rink { corner: Point { x: left, y: bottom }, width, radius };
        let player = Point { x, y };
        prop_assert_eq!(rink.contains(player), is_near_the_centre_segment(rink, player));
    }
}

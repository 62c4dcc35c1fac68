//! Which circles hold which end, and so which boundaries lie on the way.

use std::{cmp::Reverse, sync::Arc};

use banrye_base::messages::{Locale, Message, msg};

use super::{
    Circle, Point, drawing, picture,
    rule::{comparison, squared_distance},
    solution::{Journey, read},
};
use crate::{
    Explanation,
    explanation::{most_telling, pair},
    picture::{Picture, Window},
};

/// How many circles get their arithmetic shown.
pub(super) const SHOWN: usize = 5;
const SHOWN_IN_SHORT: usize = 3;
/// How many cases get their count shown.
const SHOWN_CASES: usize = 4;

/// Which ends of the journey a circle holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holds {
    Start,
    End,
    Both,
    Neither,
}

impl Holds {
    pub fn is_crossed(self) -> bool {
        matches!(self, Self::Start | Self::End)
    }
}

/// A planetary system: a circle, and what it means for the journey.
#[derive(Debug)]
pub(super) struct System {
    /// Counted from 1.
    pub number: usize,
    pub circle: Circle,
    pub holds: Holds,
}

/// One case of the input.
#[derive(Debug)]
pub(super) struct Case {
    /// Counted from 1.
    pub number: usize,
    pub start: Point,
    pub end: Point,
    pub systems: Vec<System>,
}

/// The one case that is drawn.
#[derive(Debug)]
pub(super) struct Scene {
    pub case: Case,
    /// How many cases the input has.
    pub cases: usize,
}

pub(super) fn name(point: Point) -> String {
    pair(point.x, point.y)
}

impl Case {
    fn new(number: usize, Journey { start, end, circles }: Journey) -> Self {
        let system = |(number, circle): (usize, Circle)| {
            let holds = match (circle.holds(start), circle.holds(end)) {
                (true, false) => Holds::Start,
                (false, true) => Holds::End,
                (true, true) => Holds::Both,
                (false, false) => Holds::Neither,
            };
            System { number, circle, holds }
        };
        Self { number, start, end, systems: (1..).zip(circles).map(system).collect() }
    }

    /// The systems that hold this, from the innermost out.
    pub fn holding(&self, holds: Holds) -> Vec<&System> {
        let mut systems: Vec<_> =
            self.systems.iter().filter(|system| system.holds == holds).collect();
        systems.sort_by_key(|system| system.circle.radius);
        systems
    }

    /// The boundaries on the way, in order: out of the start's circles, then into the end's.
    pub fn route(&self) -> Vec<&System> {
        self.holding(Holds::Start)
            .into_iter()
            .chain(self.holding(Holds::End).into_iter().rev())
            .collect()
    }

    pub fn most_telling(&self, limit: usize) -> Vec<&System> {
        most_telling(&self.systems, limit, |&System { circle, holds, .. }| {
            let margin = |end| {
                (squared_distance(circle.centre, end) - i64::from(circle.radius).pow(2)).abs()
            };
            // A circle that holds neither end has the least to tell.
            let dullness = if holds == Holds::Neither { i64::from(i32::MAX) } else { 0 };
            (holds, dullness + margin(self.start).min(margin(self.end)))
        })
    }

    /// Both ends, and the circles that fit without making the way between them a speck. Circles
    /// that are crossed may take more room than others.
    pub fn window(&self) -> Window {
        let [start, end] = [self.start, self.end].map(|at| Window::around(at.x, at.y, 1));
        let ends = start.union(end);
        let with_ends = |System { circle, .. }: &System| {
            ends.union(Window::around(circle.centre.x, circle.centre.y, circle.radius as i32))
        };
        let fits = |system: &&System| {
            let growth = if system.holds.is_crossed() { 6 } else { 2 };
            with_ends(system).longer_side() <= growth * ends.longer_side().max(6)
        };
        // A crossed circle runs between the ends, so it shows. Without one, zoom out to any circle.
        let nearest = self.systems.iter().map(with_ends).min_by_key(|window| window.longer_side());
        let least = nearest.filter(|_| self.route().is_empty()).unwrap_or(ends);
        self.systems.iter().filter(fits).map(with_ends).fold(least, Window::union)
    }

    /// Says how many circles do not fit a picture that `shows` some points, if any do not.
    pub fn cut_off(&self, mut shows: impl FnMut(i32, i32) -> bool) -> Option<Message> {
        let is_cut = |system: &&System| {
            let (Point { x, y }, radius) = (system.circle.centre, system.circle.radius as i32);
            !shows(x - radius, y - radius) || !shows(x + radius, y + radius)
        };
        let count = self.systems.iter().filter(is_cut).count();
        (count > 0).then(|| msg!("prince-cut-off", count = count))
    }

    fn step(&self, system: &System) -> Message {
        let result = match system.holds {
            Holds::Start => msg!("prince-must-leave"),
            Holds::End => msg!("prince-must-enter"),
            Holds::Both => msg!("prince-stays-inside"),
            Holds::Neither => msg!("prince-goes-around"),
        };
        msg!(
            "prince-step-circle",
            number = system.number,
            centre = name(system.circle.centre),
            start = comparison(system.circle, self.start),
            end = comparison(system.circle, self.end),
            result = result
        )
    }

    fn total(&self) -> Message {
        let (left, entered) = (self.holding(Holds::Start).len(), self.holding(Holds::End).len());
        msg!(
            "prince-step-total",
            number = self.number,
            left = left,
            entered = entered,
            answer = left + entered
        )
    }

    /// Higher for a case with more kinds of circle, and then with more crossings.
    fn interest(&self) -> (usize, usize) {
        let kinds = [Holds::Start, Holds::End, Holds::Both];
        (kinds.iter().filter(|&&holds| !self.holding(holds).is_empty()).count(), self.route().len())
    }
}

impl Picture for Scene {
    fn drawing(&self, locale: Locale) -> Vec<String> {
        drawing::draw(self, locale)
    }

    fn svg(&self, locale: Locale) -> String {
        picture::draw(self, locale)
    }
}

pub(super) fn explain(input: &str) -> Explanation {
    let mut others: Vec<_> =
        (1..).zip(read(input)).map(|(number, journey)| Case::new(number, journey)).collect();
    let cases = others.len();
    let circles: usize = others.iter().map(|case| case.systems.len()).sum();
    let featured = (0..cases).min_by_key(|&index| Reverse(others[index].interest()));
    let case = others.remove(featured.expect("an input has a case"));

    let circle_steps = |limit| case.most_telling(limit).into_iter().map(|system| case.step(system));
    let mut steps = vec![msg!(
        "prince-step-ends",
        number = case.number,
        start = name(case.start),
        end = name(case.end)
    )];
    steps.extend(circle_steps(SHOWN));
    steps.extend(
        (case.systems.len() > SHOWN)
            .then(|| msg!("prince-more-circles", count = case.systems.len() - SHOWN)),
    );
    steps.push(case.total());
    steps.extend(others.iter().take(SHOWN_CASES - 1).map(Case::total));
    steps.extend(
        (cases > SHOWN_CASES).then(|| msg!("prince-more-cases", count = cases - SHOWN_CASES)),
    );

    let short = if others.is_empty() {
        circle_steps(SHOWN_IN_SHORT).chain([case.total()]).collect()
    } else {
        let mut all: Vec<_> = others.iter().chain([&case]).collect();
        all.sort_by_key(|case| case.number);
        let totals = all.into_iter().take(SHOWN_CASES - 1).map(Case::total);
        totals.chain([msg!("prince-short-separately", count = cases)]).collect()
    };
    Explanation {
        idea: msg!("prince-idea"),
        steps,
        short,
        cost: msg!("prince-cost", count = circles),
        picture: Arc::new(Scene { case, cases }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        little_prince::{PROBLEM, crossings},
        tests::inputs,
    };

    #[test]
    fn the_route_has_as_many_boundaries_as_the_answer() {
        for journey in inputs(&PROBLEM).iter().flat_map(|input| read(input)) {
            let answer = crossings(journey.start, journey.end, &journey.circles);
            assert_eq!(Case::new(1, journey).route().len(), answer);
        }
    }

    #[test]
    fn generation_often_nests_circles_around_each_end_and_around_both() {
        let generated = inputs(&PROBLEM).split_off(PROBLEM.edges().len());
        let cases: Vec<_> = generated
            .iter()
            .flat_map(|input| read(input))
            .map(|journey| Case::new(1, journey))
            .collect();
        for holds in [Holds::Start, Holds::End, Holds::Both, Holds::Neither] {
            let nested = cases.iter().filter(|case| case.holding(holds).len() >= 2).count();
            assert!(nested * 10 >= cases.len(), "{holds:?}: {nested} of {}", cases.len());
        }
    }
}

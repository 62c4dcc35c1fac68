//! Which of the three regions decides for each player, and how.

use std::{cmp::Ordering, sync::Arc};

use banrye_base::messages::{Locale, Message, msg};

use super::{Point, Rink, drawing, picture, solution::read};
use crate::{
    Explanation,
    explanation::{circle_test, most_telling, pair, sign},
    picture::{Picture, Window},
};

/// How many players get their arithmetic shown.
pub(super) const SHOWN: usize = 6;
const SHOWN_IN_SHORT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Region {
    LeftDisc,
    Rectangle,
    RightDisc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    Outside,
    Inside,
    OnBoundary,
}

impl Region {
    pub fn name(self) -> Message {
        match self {
            Self::LeftDisc => msg!("hockey-left-disc"),
            Self::Rectangle => msg!("hockey-rectangle"),
            Self::RightDisc => msg!("hockey-right-disc"),
        }
    }
}

impl Standing {
    pub fn name(self) -> Message {
        match self {
            Self::Outside => msg!("hockey-outside"),
            Self::Inside => msg!("hockey-inside"),
            Self::OnBoundary => msg!("hockey-on-boundary"),
        }
    }
}

#[derive(Debug)]
pub(super) struct Player {
    /// Counted from 1.
    pub number: usize,
    pub at: Point,
    /// The region that is above or below the player, or nearest: no other could hold them.
    pub region: Region,
    pub standing: Standing,
    /// The comparison that decides.
    pub test: String,
    /// Whether a disc holds them as well as the rectangle.
    overlapped: bool,
    /// How far the boundary is, in squared distance from the rink's middle line.
    margin: i64,
}

#[derive(Debug)]
pub(super) struct Scene {
    pub rink: Rink,
    pub players: Vec<Player>,
}

/// The centres of the left and the right disc.
pub(super) fn centres(rink: Rink) -> [Point; 2] {
    let y = rink.corner.y + rink.radius as i32;
    [0, rink.width as i32].map(|offset| Point { x: rink.corner.x + offset, y })
}

impl Player {
    fn new(number: usize, at: Point, rink: Rink) -> Self {
        let [left, right] = centres(rink);
        let (radius, dy) = (i64::from(rink.radius), i64::from(at.y - left.y));
        let (region, dx) = match at.x {
            x if x < left.x => (Region::LeftDisc, i64::from(left.x - x)),
            x if x > right.x => (Region::RightDisc, i64::from(x - right.x)),
            _ => (Region::Rectangle, 0),
        };
        let excess = dx * dx + dy * dy - radius * radius;
        let standing = match excess.cmp(&0) {
            Ordering::Less => Standing::Inside,
            Ordering::Equal => Standing::OnBoundary,
            Ordering::Greater => Standing::Outside,
        };
        let (y, bottom, top) = (at.y, rink.corner.y, rink.corner.y + 2 * rink.radius as i32);
        let test = match (region, standing) {
            (Region::LeftDisc | Region::RightDisc, _) => circle_test(dx, dy, radius),
            (_, Standing::Inside) => format!("{bottom} < y = {y} < {top}"),
            (_, Standing::OnBoundary) if dy < 0 => format!("y = {y} = Y"),
            (_, Standing::OnBoundary) => format!("y = {y} = Y + H"),
            _ if dy < 0 => format!("y = {y} {} Y = {bottom}", sign(y.cmp(&bottom))),
            _ => format!("y = {y} {} Y + H = {top}", sign(y.cmp(&top))),
        };
        let to_nearer_centre = i64::from((at.x - left.x).min(right.x - at.x));
        let overlapped = region == Region::Rectangle && to_nearer_centre.pow(2) + excess <= 0;
        Self { number, at, region, standing, test, overlapped, margin: excess.abs() }
    }

    /// `#3 (1, 2)`
    pub fn name(&self) -> String {
        format!("#{} {}", self.number, pair(self.at.x, self.at.y))
    }

    fn step(&self, rink: Rink) -> Message {
        let (number, at, test) = (self.number, pair(self.at.x, self.at.y), &self.test);
        let result = match (self.standing, self.overlapped) {
            (Standing::Outside, _) => msg!("hockey-is-outside"),
            (Standing::Inside, false) => msg!("hockey-is-inside"),
            (Standing::Inside, true) => msg!("hockey-is-inside-twice"),
            (Standing::OnBoundary, false) => msg!("hockey-is-on-boundary"),
            (Standing::OnBoundary, true) => msg!("hockey-is-on-boundary-twice"),
        };
        let centre = match self.region {
            Region::LeftDisc => centres(rink)[0],
            Region::RightDisc => centres(rink)[1],
            Region::Rectangle => {
                return msg!(
                    "hockey-step-rectangle",
                    number = number,
                    at = at,
                    test = test,
                    result = result
                );
            }
        };
        msg!(
            "hockey-step-disc",
            number = number,
            at = at,
            disc = self.region.name(),
            centre = pair(centre.x, centre.y),
            test = test,
            result = result
        )
    }
}

impl Scene {
    fn new(input: &str) -> Self {
        let (rink, players) = read(input);
        let players = (1..).zip(players).map(|(number, at)| Player::new(number, at, rink));
        Self { rink, players: players.collect() }
    }

    pub fn most_telling(&self, limit: usize) -> Vec<&Player> {
        most_telling(&self.players, limit, |player| {
            ((player.standing, player.region == Region::Rectangle), player.margin)
        })
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.players.iter().filter(|player| player.standing == standing).count()
    }

    pub fn answer(&self) -> usize {
        self.players.len() - self.count(Standing::Outside)
    }

    /// The rink, and the players who are near enough that showing them does not dwarf it.
    pub fn window(&self) -> Window {
        let [left, right] =
            centres(self.rink).map(|at| Window::around(at.x, at.y, self.rink.radius as i32));
        let rink = left.union(right);
        let near = rink.grown((rink.longer_side() / 5).max(5));
        let players =
            self.players.iter().map(|player| player.at).filter(|at| near.holds(at.x, at.y));
        players.map(|at| Window::around(at.x, at.y, 0)).fold(rink.grown(1), Window::union)
    }

    fn shape(&self) -> Message {
        let Rink { corner, radius, .. } = self.rink;
        let [left, right] = centres(self.rink);
        msg!(
            "hockey-step-shape",
            xs = format!("{} ≤ x ≤ {}", left.x, right.x),
            ys = format!("{} ≤ y ≤ {}", corner.y, corner.y + 2 * radius as i32),
            radius = radius,
            left = pair(left.x, left.y),
            right = pair(right.x, right.y)
        )
    }

    fn total(&self) -> Message {
        msg!(
            "hockey-step-total",
            inside = self.count(Standing::Inside),
            boundary = self.count(Standing::OnBoundary),
            outside = self.count(Standing::Outside),
            answer = self.answer()
        )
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
    let scene = Scene::new(input);
    let count = scene.players.len();
    let players =
        |limit| scene.most_telling(limit).into_iter().map(|player| player.step(scene.rink));
    let more = (count > SHOWN).then(|| msg!("hockey-more", count = count - SHOWN));
    Explanation {
        idea: msg!("hockey-idea"),
        steps: [scene.shape()]
            .into_iter()
            .chain(players(SHOWN))
            .chain(more)
            .chain([scene.total()])
            .collect(),
        short: players(SHOWN_IN_SHORT).chain((count > 1).then(|| scene.total())).collect(),
        cost: msg!("hockey-cost", count = count),
        picture: Arc::new(scene),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{hockey::PROBLEM, tests::inputs};

    #[test]
    fn a_player_is_called_outside_exactly_when_the_solution_says_so() {
        for scene in inputs(&PROBLEM).iter().map(|input| Scene::new(input)) {
            for player in &scene.players {
                assert_eq!(player.standing != Standing::Outside, scene.rink.contains(player.at));
            }
        }
    }

    #[test]
    fn generation_often_puts_players_on_an_arc_and_off_its_axes() {
        let scenes = inputs(&PROBLEM).into_iter().skip(PROBLEM.edges().len());
        let on_arcs = scenes.map(|input| Scene::new(&input)).filter(|scene| {
            scene.players.iter().any(|player| {
                (player.standing, player.overlapped) == (Standing::OnBoundary, false)
                    && player.region != Region::Rectangle
                    && player.at.y != centres(scene.rink)[0].y
            })
        });
        assert!(on_arcs.count() >= 10);
    }
}

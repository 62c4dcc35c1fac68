//! Each game's distance against its reach, and a best first move.

use std::sync::Arc;

use banrye_base::messages::{Locale, Message, msg};

use super::{Game, Outcome, Square, drawing, picture, solution::read};
use crate::{
    Explanation,
    explanation::{most_telling, pair, sign},
    picture::{Picture, Window},
};

/// How many games get their arithmetic shown.
pub(super) const SHOWN: usize = 5;
const SHOWN_IN_SHORT: usize = 3;

/// A game, and its place in the input counted from 1.
pub(super) type Numbered = (usize, Game);

#[derive(Debug)]
pub(super) struct Scene {
    pub games: Vec<Numbered>,
}

pub(super) fn is_won(game: Game) -> bool {
    game.outcome() != Outcome::Infinity
}

/// Where the first player moves the stone: to the goal, or else as far from it as can be.
pub(super) fn best_move(game: Game) -> Square {
    let (Square { x, y }, reach) = (game.stone, game.reach as i32);
    match is_won(game) {
        true => game.goal,
        false => Square { x: if x < game.goal.x { x - reach } else { x + reach }, y },
    }
}

pub(super) fn name(square: Square) -> String {
    pair(square.x, square.y)
}

/// `2 + 1 = 3 > m = 2`
pub(super) fn comparison(game: Game) -> String {
    let (across, along) = (game.stone.x.abs_diff(game.goal.x), game.stone.y.abs_diff(game.goal.y));
    let sign = sign(game.distance().cmp(&game.reach.into()));
    let reach = if sign == '=' { String::new() } else { format!(" = {}", game.reach) };
    format!("{across} + {along} = {} {sign} m{reach}", game.distance())
}

fn step(&(number, game): &Numbered) -> Message {
    let Game { stone, goal, reach } = game;
    let sum =
        format!("|{} − {}| + |{} − {}| = {}", stone.x, goal.x, stone.y, goal.y, game.distance());
    match is_won(game) {
        true if game.distance() == u64::from(reach) => {
            msg!("rune-step-just-won", number = number, sum = sum, reach = reach)
        }
        true => msg!("rune-step-won", number = number, sum = sum, reach = reach),
        false => msg!("rune-step-drawn", number = number, sum = sum, reach = reach),
    }
}

/// The game that is drawn, as it is drawn.
pub(super) struct Featured {
    pub number: usize,
    pub game: Game,
    /// The same game, unless the stone is so far away that the diamond would be a speck. Then the
    /// stone is moved closer, but not so close that its reach meets the diamond.
    pub shown: Game,
}

impl Featured {
    pub fn is_shortened(&self) -> bool {
        self.shown != self.game
    }

    /// The winning squares, the stone and its move.
    pub fn window(&self) -> Window {
        let around =
            |square: Square, radius: u32| Window::around(square.x, square.y, radius as i32);
        let Game { stone, goal, reach } = self.shown;
        around(goal, reach).union(around(stone, 0)).union(around(best_move(self.shown), 0))
    }
}

impl Scene {
    pub fn most_telling(&self, limit: usize) -> Vec<&Numbered> {
        most_telling(&self.games, limit, |&(_, game)| {
            (is_won(game), game.distance().abs_diff(game.reach.into()) as i64)
        })
    }

    pub fn featured(&self) -> Featured {
        // A draw is the harder half to believe, so the closest draw is shown if there is one.
        let closest = self
            .most_telling(SHOWN)
            .into_iter()
            .min_by_key(|&&(_, game)| (is_won(game), game.distance().abs_diff(game.reach.into())));
        let &(number, game) = closest.expect("an input has a game");
        let Game { stone, goal, reach } = game;
        let (distance, farthest) = (game.distance() as i32, 3 * reach as i32 + 5);
        let pulled =
            |stone: i32, goal: i32| goal + (stone - goal) * farthest.min(distance) / distance;
        let stone = Square { x: pulled(stone.x, goal.x), y: pulled(stone.y, goal.y) };
        Featured { number, game, shown: Game { stone, ..game } }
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
    let scene = Scene { games: (1..).zip(read(input)).collect() };
    let count = scene.games.len();
    let Featured { number, game, .. } = scene.featured();
    let games = |limit| {
        let more = (count > limit).then(|| msg!("rune-more", count = count - limit));
        scene.most_telling(limit).into_iter().map(step).chain(more)
    };
    let escape = (!is_won(game)).then(|| {
        let moved = Game { stone: best_move(game), ..game };
        let (from, to) = (name(game.stone), name(moved.stone));
        msg!("rune-step-escape", number = number, from = from, to = to, distance = moved.distance())
    });
    let mut short: Vec<_> = games(SHOWN_IN_SHORT).collect();
    if escape.is_some() && count <= SHOWN_IN_SHORT {
        short.push(msg!("rune-short-draw"));
    }
    Explanation {
        idea: msg!("rune-idea"),
        steps: games(SHOWN).chain(escape).chain([msg!("rune-never-second")]).collect(),
        short,
        cost: msg!("rune-cost", count = count),
        picture: Arc::new(scene),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rune_game::PROBLEM, tests::inputs};

    #[test]
    fn the_move_shown_is_legal_and_wins_or_keeps_the_draw() {
        for game in inputs(&PROBLEM).iter().flat_map(|input| read(input)) {
            let to = best_move(game);
            assert!(Game { goal: to, ..game }.distance() <= game.reach.into(), "{game:?}");
            assert!(if is_won(game) {
                to == game.goal
            } else {
                !is_won(Game { stone: to, ..game })
            });
        }
    }

    #[test]
    fn a_shortened_gap_still_keeps_the_stone_two_moves_from_winning_squares() {
        let scenes = inputs(&PROBLEM)
            .into_iter()
            .map(|input| Scene { games: (1..).zip(read(&input)).collect() });
        let shortened: Vec<_> =
            scenes.map(|scene| scene.featured()).filter(Featured::is_shortened).collect();
        assert!(!shortened.is_empty());
        for Featured { shown, .. } in shortened {
            assert!(shown.distance() > 2 * u64::from(shown.reach), "{shown:?}");
        }
    }
}

//! Games whose distance is close to the reach, or to twice the reach.

use banrye_format::Random;

use super::{Game, Square, solution::read};
use crate::problem::between;

/// The largest reach, and the largest coordinate.
const LIMIT: i32 = 1000;
const MOST_GAMES: usize = 100;

fn write(games: &[Game]) -> String {
    let mut input = format!("{}\n", games.len());
    input.extend(games.iter().map(|Game { reach, stone, goal }| {
        format!("{reach} {} {} {} {}\n", stone.x, stone.y, goal.x, goal.y)
    }));
    input
}

/// The game with the smallest coordinates whose goal is (dx, dy) from its stone.
fn game(reach: i32, dx: i32, dy: i32) -> Game {
    let stone = Square { x: 1 + (-dx).max(0), y: 1 + (-dy).max(0) };
    Game { reach: reach as u32, stone, goal: Square { x: stone.x + dx, y: stone.y + dy } }
}

/// Changes the reach so that the game is a close call, after moving the goal if it is too far for
/// any reach to make it one.
fn close_call(mut game: Game, random: &mut Random) -> Game {
    if game.distance() > LIMIT as u64 {
        let Game { stone, goal, .. } = game;
        game.goal = Square { x: stone.x.midpoint(goal.x), y: stone.y.midpoint(goal.y) };
    }
    let distance = game.distance() as i32;
    let reach = *random.pick(&[distance, distance, distance, distance / 2]);
    Game { reach: (reach + between(random, -1, 1)).clamp(1, LIMIT) as u32, ..game }
}

/// Makes most games of two inputs in three close calls.
pub(super) fn steer(input: String, random: &mut Random) -> String {
    if random.chance(1, 3) {
        return input;
    }
    let mut games = read(&input);
    for game in &mut games {
        if random.chance(3, 4) {
            *game = close_call(*game, random);
        }
    }
    write(&games)
}

/// Games that are each worth a case of their own.
fn families() -> Vec<Game> {
    let mut games = Vec::new();
    // All eight directions, at the distances m − 1, m and m + 1.
    for (dx, dy) in [(2, 0), (-2, 0), (0, 2), (0, -2), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
        games.extend([1, 2, 3].map(|reach| game(reach, dx, dy)));
    }
    games.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| game(1, dx, dy)));
    // Several moves away, and where other ways to measure a distance disagree.
    for (dx, dy) in [(2, 1), (-2, 2), (3, -4)] {
        let distance: i32 = i32::abs(dx) + i32::abs(dy);
        games.extend([1, 2, distance - 1, distance].map(|reach| game(reach, dx, dy)));
    }
    // More digits, more than a byte, and the largest values.
    for distance in [10, 128, 256, LIMIT] {
        games.extend([distance - 1, distance].map(|reach| game(reach, distance - 1, -1)));
    }
    let far = LIMIT - 1;
    games.extend([game(1, 256, 0), game(1, far, far), game(LIMIT, 1, 0), game(LIMIT, far, 2)]);
    games.extend([game(LIMIT, -far, -far), game(far, 0, far), game(far, -far, 0)]);
    let (stone, goal) = (Square { x: LIMIT, y: LIMIT }, Square { x: far, y: LIMIT });
    games.push(Game { reach: 1, stone, goal });
    games
}

pub(super) fn edges() -> Vec<String> {
    let mut edges: Vec<_> = families().iter().map(|&game| write(&[game])).collect();

    // What one game leaves behind may change the next.
    let (won, drawn, long) = (game(2, 0, 1), game(1, 0, 3), game(4, 0, 3));
    let pairs =
        [[won, won], [won, drawn], [drawn, won], [drawn, drawn], [long, drawn], [drawn, long]];
    edges.extend(pairs.map(|pair| write(&pair)));
    edges.push(write(&[won, drawn, won]));
    for count in [10, MOST_GAMES] {
        edges.push(write(&[won, drawn].repeat(count / 2)));
    }
    edges.push(write(&[game(LIMIT, LIMIT - 1, LIMIT - 1); MOST_GAMES]));
    edges
}

/// Close calls among random games, at every scale and count, and the edges' families in one input.
pub(super) fn telling() -> Vec<String> {
    let random = &mut Random::new(22151);
    let mut cases = vec![write(&families())];
    for scale in [2, 5, 12, 100, 400, LIMIT] {
        for count in [1, 2, 30, MOST_GAMES] {
            let mut games = Vec::new();
            while games.len() < count {
                let [reach, xs, ys, xf, yf] = [(); 5].map(|()| between(random, 1, scale));
                let (stone, goal) = (Square { x: xs, y: ys }, Square { x: xf, y: yf });
                let game = Game { reach: reach as u32, stone, goal };
                if stone != goal {
                    games.push(if random.chance(1, 2) { close_call(game, random) } else { game });
                }
            }
            cases.push(write(&games));
        }
    }
    cases
}

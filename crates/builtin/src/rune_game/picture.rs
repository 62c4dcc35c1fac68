//! The diamond of winning squares, the stone and its move, in SVG.

use banrye_base::messages::{Locale, msg};

use super::{
    Game, PROBLEM,
    explanation::{Featured, SHOWN, Scene, best_move, comparison, is_won, name},
};
use crate::picture::{Canvas, Mark, Plot, Spot, Window};

const WINNING: &str = "amber shade";
const REACH: &str = "hollow blue-line medium dashed";
/// The fewest pixels at which squares are drawn one by one.
const SMALLEST_SQUARE: f64 = 12.0;

pub(super) fn draw(scene: &Scene, locale: Locale) -> String {
    let featured = scene.featured();
    let Featured { number, game, shown } = featured;
    let count = scene.games.len();
    let headline =
        if is_won(game) { msg!("rune-headline-won") } else { msg!("rune-headline-drawn") };
    let mut canvas = Canvas::new(locale, PROBLEM.id(), &PROBLEM.title(), &headline);
    if count > 1 {
        canvas.note(&msg!("rune-featured", number = number, count = count));
    }

    let mut window = featured.window();
    let mut legend = vec![(Mark::Patch(WINNING), msg!("rune-legend-winning", reach = game.reach))];
    if !is_won(game) {
        window = window.union(Window::around(shown.stone.x, shown.stone.y, shown.reach as i32));
        legend.push((Mark::Line(REACH), msg!("rune-legend-reach")));
    }
    let mut plot = match featured.is_shortened() {
        true => Plot::plain(&mut canvas, window.grown(1)),
        false => Plot::with_axes(&mut canvas, window.grown(1)),
    };
    draw_squares(&mut canvas, &mut plot, shown);
    draw_move(&mut canvas, &mut plot, &featured);
    canvas.legend(&legend);
    if featured.is_shortened() {
        canvas.note(&msg!("rune-shortened", distance = game.distance()));
    }

    for &&(number, game) in &scene.most_telling(SHOWN) {
        let mark = if is_won(game) { Mark::Star } else { Mark::Ring };
        let thing = canvas.words(&msg!("rune-game", number = number));
        let test = canvas.words(&msg!("rune-distance", test = comparison(game)));
        canvas.row(mark, &thing, &test, &game.outcome().to_string());
    }
    canvas.reserve(6.0);
    if count > SHOWN {
        canvas.note(&msg!("rune-more", count = count - SHOWN));
    }
    canvas.note(&msg!("rune-never-second"));
    canvas.finish()
}

/// The winning squares, and in a draw how far the stone can go.
fn draw_squares(canvas: &mut Canvas, plot: &mut Plot, game: Game) {
    let [stone, goal] = [game.stone, game.goal].map(|at| plot.at(at.x, at.y));
    let reach = game.reach as i32;
    let mut radius = f64::from(reach) * plot.scale;
    if plot.scale < SMALLEST_SQUARE {
        canvas.diamond(goal, radius, WINNING);
    } else {
        let side = plot.scale - 3.0;
        let mut squares = String::new();
        for dx in -reach..=reach {
            for dy in dx.abs() - reach..=reach - dx.abs() {
                let corner = plot.at(game.goal.x + dx, game.goal.y + dy) - Spot(side, side) * 0.5;
                squares += &format!("M{corner}h{side:.1}v{side:.1}h-{side:.1}z");
            }
        }
        canvas.path(&squares, WINNING);
        // Around the middles of the outermost squares, not through them.
        radius += plot.scale / 2.0;
    }
    if !is_won(game) {
        canvas.diamond(stone, radius, REACH);
        plot.avoid(&[0, 90, 180, 270, 360].map(|degrees| stone.toward(degrees, radius)));
    }
}

fn draw_move(canvas: &mut Canvas, plot: &mut Plot, featured: &Featured) {
    let Featured { game, shown, .. } = *featured;
    let [stone, goal, to] =
        [shown.stone, shown.goal, best_move(shown)].map(|at| plot.at(at.x, at.y));
    let corner = Spot(goal.0, stone.1);
    canvas.path(&format!("M{stone} {corner} {goal}"), "hollow muted-line medium dotted");
    canvas.arrow(stone, to, 10.0, if is_won(game) { "blue" } else { "teal" });
    plot.avoid(&[to, stone, corner, goal]);
    plot.mark(canvas, goal, Mark::Star);
    plot.mark(canvas, stone, Mark::Dot);

    let mut labels = vec![
        (goal, stone, msg!("rune-goal", at = name(game.goal))),
        (stone, goal, msg!("rune-stone", at = name(game.stone))),
    ];
    if !is_won(game) {
        plot.mark(canvas, to, Mark::Ring);
        labels.push((to, stone, msg!("rune-escape", at = name(best_move(game)))));
    }
    for (spot, away_from, label) in labels {
        plot.label(canvas, spot, away_from, &canvas.words(&label));
    }
}

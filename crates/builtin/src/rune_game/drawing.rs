//! The diamond of winning squares, the stone and its move, in plain text.

use banrye_base::messages::{Locale, msg};

use super::{
    Game, Square,
    explanation::{Featured, Scene, best_move, is_won, name},
};
use crate::picture::{Sketch, legend, paragraph};

pub(super) fn draw(scene: &Scene, locale: Locale) -> Vec<String> {
    let featured = scene.featured();
    let Featured { number, game, shown } = featured;
    let anchor = (shown.goal.x, shown.goal.y);
    let mut sketch = Sketch::new(featured.window(), anchor, |x, y, _| {
        if is_won(Game { stone: Square { x, y }, ..shown }) { '#' } else { '.' }
    });
    for (square, symbol) in [(best_move(shown), 'o'), (shown.stone, 'S'), (shown.goal, 'F')] {
        sketch.put(square.x, square.y, symbol);
    }

    let mut entries = vec![
        ("S", msg!("rune-stone", at = name(game.stone))),
        ("F", msg!("rune-goal", at = name(game.goal))),
        ("#", msg!("rune-legend-winning", reach = game.reach)),
    ];
    if !is_won(game) {
        entries.push(("o", msg!("rune-escape", at = name(best_move(game)))));
    }
    let is_hidden = sketch.cell(shown.stone.x, shown.stone.y) == Some(&mut 'F');
    let notes = [
        (scene.games.len() > 1)
            .then(|| msg!("rune-featured", number = number, count = scene.games.len())),
        is_won(game).then(|| msg!("rune-winning-move")),
        (sketch.step > 1).then(|| msg!("picture-scale", step = sketch.step)),
        is_hidden.then(|| msg!("picture-same-cell", hidden = 'S', shown = 'F')),
        featured.is_shortened().then(|| msg!("rune-shortened", distance = game.distance())),
    ];
    let mut lines = if featured.is_shortened() { sketch.lines() } else { sketch.lines_with_axes() };
    lines.push(String::new());
    lines.extend(legend(locale, &entries));
    lines.extend(notes.iter().flatten().flat_map(|note| paragraph(&note.text(locale))));
    lines
}

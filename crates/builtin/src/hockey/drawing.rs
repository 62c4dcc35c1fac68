//! The rink and its players in plain text.

use banrye_base::messages::{Locale, msg};

use super::{
    Point,
    explanation::{Region, Scene, Standing, centres},
};
use crate::picture::{Sketch, legend, paragraph};

fn symbol(standing: Standing) -> char {
    match standing {
        Standing::Inside => 'O',
        Standing::OnBoundary => '@',
        Standing::Outside => 'X',
    }
}

pub(super) fn draw(scene: &Scene, locale: Locale) -> Vec<String> {
    let [left, right] = centres(scene.rink);
    let mut sketch = Sketch::new(scene.window(), (left.x, left.y), |x, y, _| match x {
        _ if !scene.rink.contains(Point { x, y }) => ' ',
        x if x < left.x => '(',
        x if x > right.x => ')',
        _ => ':',
    });
    // Where players share a cell, one on the boundary is the one to see.
    let mut players: Vec<_> = scene.players.iter().collect();
    players.sort_by_key(|player| player.standing);
    let mut beyond = 0;
    for player in players {
        match sketch.cell(player.at.x, player.at.y) {
            Some(cell) => *cell = symbol(player.standing),
            None => beyond += 1,
        }
    }

    let regions = [("(", Region::LeftDisc), (":", Region::Rectangle), (")", Region::RightDisc)];
    let standings =
        [("O", Standing::Inside), ("@", Standing::OnBoundary), ("X", Standing::Outside)];
    let notes = [
        (sketch.step > 1).then(|| msg!("picture-scale", step = sketch.step)),
        (beyond > 0).then(|| msg!("hockey-beyond", count = beyond)),
    ];
    let mut lines = sketch.lines_with_axes();
    lines.push(String::new());
    lines.extend(legend(locale, &regions.map(|(symbol, region)| (symbol, region.name()))));
    lines.extend(legend(locale, &standings.map(|(symbol, standing)| (symbol, standing.name()))));
    lines.extend(notes.iter().flatten().flat_map(|note| paragraph(&note.text(locale))));
    lines
}

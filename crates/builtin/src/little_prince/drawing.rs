//! The circles and the way through them, in plain text.

use banrye_base::messages::{Locale, msg};

use super::{
    Point,
    explanation::{Case, Holds, Scene, System, name},
    rule::squared_distance,
};
use crate::picture::{Sketch, legend, paragraph};

/// How many boundaries the way names at each of its ends.
const NAMED: usize = 2;

pub(super) fn draw(Scene { case, cases }: &Scene, locale: Locale) -> Vec<String> {
    let mut sketch = Sketch::new(case.window(), (case.start.x, case.start.y), |x, y, step| {
        let near = case.systems.iter().filter(|system| passes(system, Point { x, y }, step));
        match near.map(|system| system.holds.is_crossed()).max() {
            Some(true) => '#',
            Some(false) => '.',
            None => ' ',
        }
    });
    sketch.put(case.end.x, case.end.y, 'E');
    sketch.put(case.start.x, case.start.y, 'S');

    let entries = [
        ("S", msg!("prince-start", at = name(case.start))),
        ("E", msg!("prince-end", at = name(case.end))),
        ("#", msg!("prince-legend-crossed")),
        (".", msg!("prince-legend-avoided")),
    ];
    let is_hidden = sketch.cell(case.end.x, case.end.y) == Some(&mut 'S');
    let notes = [
        (*cases > 1).then(|| msg!("prince-featured", number = case.number, count = *cases)),
        (sketch.step > 1).then(|| msg!("picture-scale", step = sketch.step)),
        is_hidden.then(|| msg!("picture-same-cell", hidden = 'E', shown = 'S')),
        case.cut_off(|x, y| sketch.cell(x, y).is_some()),
    ];
    let mut lines = sketch.lines_with_axes();
    lines.push(String::new());
    lines.extend(legend(locale, &entries));
    lines.extend(notes.iter().flatten().flat_map(|note| paragraph(&note.text(locale))));
    lines.extend(paragraph(&way(case, locale)));
    lines
}

/// Whether the system's boundary comes within half a cell of `point`.
fn passes(system: &System, point: Point, step: i32) -> bool {
    let doubled_distance = (4 * squared_distance(system.circle.centre, point)).isqrt();
    let (diameter, step) = (2 * i64::from(system.circle.radius), i64::from(step));
    (diameter - step..diameter + step).contains(&doubled_distance)
}

/// `S -> out of 1 -> into 3 -> E`
fn way(case: &Case, locale: Locale) -> String {
    let stop = |system: &System| match system.holds {
        Holds::Start => msg!("prince-out-of", number = system.number).text(locale),
        _ => msg!("prince-into", number = system.number).text(locale),
    };
    let mut stops: Vec<_> = case.route().into_iter().map(stop).collect();
    if stops.len() > 2 * NAMED + 1 {
        let between = msg!("prince-between", count = stops.len() - 2 * NAMED).text(locale);
        stops.splice(NAMED..stops.len() - NAMED, [between]);
    }
    [vec!["S".to_owned()], stops, vec!["E".to_owned()]].concat().join(" -> ")
}

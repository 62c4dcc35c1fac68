//! The rink to scale as its three regions, and its players, in SVG.

use banrye_base::messages::{Locale, msg};

use super::{
    PROBLEM,
    explanation::{Player, Region, SHOWN, Scene, Standing, centres},
};
use crate::{
    explanation::pair,
    picture::{Canvas, Mark, Plot, Spot},
};

const RECTANGLE: &str = "blue wash blue-line";
const DISC: &str = "teal wash teal-line dashed";

fn mark(standing: Standing) -> Mark {
    match standing {
        Standing::Inside => Mark::Dot,
        Standing::OnBoundary => Mark::Diamond,
        Standing::Outside => Mark::Cross,
    }
}

pub(super) fn draw(scene: &Scene, locale: Locale) -> String {
    let headline = msg!("hockey-headline", answer = scene.answer(), count = scene.players.len());
    let mut canvas = Canvas::new(locale, PROBLEM.id(), &PROBLEM.title(), &headline);

    let mut window = scene.window();
    if scene.players.iter().any(|player| !window.holds(player.at.x, player.at.y)) {
        // Marks at the rim need room between them and the rink.
        window = window.grown(window.longer_side() / 8);
    }
    let mut plot = Plot::with_axes(&mut canvas, window);
    let shown = scene.most_telling(SHOWN);
    draw_rink(&mut canvas, &mut plot, scene);
    draw_players(&mut canvas, &mut plot, scene, &shown);

    let mut legend = vec![
        (Mark::Patch(RECTANGLE), Region::Rectangle.name()),
        (Mark::Patch(DISC), msg!("hockey-legend-discs", radius = scene.rink.radius)),
    ];
    legend.extend([Standing::Inside, Standing::OnBoundary, Standing::Outside].map(|standing| {
        (
            mark(standing),
            msg!("picture-counted", name = standing.name(), count = scene.count(standing)),
        )
    }));
    canvas.legend(&legend);

    for player in &shown {
        let test = format!("{}:  {}", canvas.words(&player.region.name()), player.test);
        let result = canvas.words(&player.standing.name());
        canvas.row(mark(player.standing), &player.name(), &test, &result);
    }
    if scene.players.len() > SHOWN {
        canvas.note(&msg!("hockey-more", count = scene.players.len() - SHOWN));
    }
    if scene.players.iter().any(|player| !plot.shows(plot.at(player.at.x, player.at.y))) {
        canvas.note(&msg!("hockey-at-rim"));
    }
    canvas.finish()
}

fn draw_rink(canvas: &mut Canvas, plot: &mut Plot, scene: &Scene) {
    let [left, right] = centres(scene.rink).map(|centre| plot.at(centre.x, centre.y));
    let radius = f64::from(scene.rink.radius) * plot.scale;
    let (up, size) = (Spot(0.0, -radius), right - left + Spot(0.0, 2.0 * radius));
    canvas.rectangle(left + up, size, 0.0, RECTANGLE);
    for centre in [left, right] {
        canvas.circle(centre, radius, DISC);
        canvas.circle(centre, 2.5, "teal");
    }
    let outline = size + Spot(2.0 * radius, 0.0);
    canvas.rectangle(left - Spot(radius, radius), outline, radius, "hollow ink-line medium");
    let arc = |centre: Spot, from: u16| {
        (0..=18).map(move |step: u16| centre.toward(from + 10 * step, radius))
    };
    plot.avoid(&arc(right, 0).chain(arc(left, 180)).chain([right + up]).collect::<Vec<_>>());
}

fn draw_players(canvas: &mut Canvas, plot: &mut Plot, scene: &Scene, shown: &[&Player]) {
    let [left, right] = centres(scene.rink).map(|centre| plot.at(centre.x, centre.y));
    // The right triangle whose sides the test squares.
    for player in shown.iter().filter(|player| player.region != Region::Rectangle) {
        let at = plot.at(player.at.x, player.at.y);
        let centre = if player.region == Region::LeftDisc { left } else { right };
        if plot.shows(at) {
            canvas.path(
                &format!("M{centre} {} {at}", Spot(at.0, centre.1)),
                "hollow muted-line dotted",
            );
            canvas.line(centre, at, "muted-line");
            plot.avoid(&[centre, at]);
        }
    }
    let spots: Vec<_> = (scene.players.iter())
        .map(|player| plot.mark(canvas, plot.at(player.at.x, player.at.y), mark(player.standing)))
        .collect();
    for (index, player) in shown.iter().enumerate() {
        if shown[..index].iter().any(|earlier| earlier.at == player.at) {
            continue;
        }
        let label = match scene.players.iter().filter(|other| other.at == player.at).count() {
            1 => player.name(),
            together => format!("{} × {together}", pair(player.at.x, player.at.y)),
        };
        let spot = spots[player.number - 1];
        plot.label(canvas, spot, Spot(spot.0.clamp(left.0, right.0), left.1), &label);
    }
}

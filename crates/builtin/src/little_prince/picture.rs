//! The circles to scale, and the boundaries on the way in order, in SVG.

use banrye_base::messages::{Locale, Message, msg};

use super::{
    PROBLEM,
    explanation::{Case, Holds, SHOWN, Scene, System, name},
    rule::squared_distance,
};
use crate::{
    explanation::sign,
    picture::{Canvas, LEFT, Mark, Plot, RIGHT, Spot},
};

fn line(holds: Holds) -> &'static str {
    match holds {
        Holds::Start => "hollow blue-line thick",
        Holds::End => "hollow amber-line thick",
        Holds::Both => "hollow teal-line medium dashed",
        Holds::Neither => "hollow muted-line dotted",
    }
}

fn verdict(holds: Holds) -> Message {
    match holds {
        Holds::Start => msg!("prince-holds-start"),
        Holds::End => msg!("prince-holds-end"),
        Holds::Both => msg!("prince-holds-both"),
        Holds::Neither => msg!("prince-holds-neither"),
    }
}

pub(super) fn draw(Scene { case, cases }: &Scene, locale: Locale) -> String {
    let headline = msg!("prince-headline", answer = case.route().len());
    let mut canvas = Canvas::new(locale, PROBLEM.id(), &PROBLEM.title(), &headline);
    if *cases > 1 {
        canvas.note(&msg!("prince-featured", number = case.number, count = *cases));
    }
    let shown = case.most_telling(SHOWN);
    let mut plot = Plot::with_axes(&mut canvas, case.window());
    draw_circles(&mut canvas, &mut plot, case);
    draw_names(&mut canvas, &mut plot, case, &shown);
    canvas.legend(&[Holds::Start, Holds::End, Holds::Both, Holds::Neither].map(|holds| {
        let count = case.holding(holds).len();
        (Mark::Line(line(holds)), msg!("picture-counted", name = verdict(holds), count = count))
    }));
    draw_way(&mut canvas, case);

    draw_table(&mut canvas, case, &shown);
    if case.systems.len() > SHOWN {
        canvas.note(&msg!("prince-more-circles", count = case.systems.len() - SHOWN));
    }
    if let Some(note) = case.cut_off(|x, y| plot.shows(plot.at(x, y))) {
        canvas.note(&note);
    }
    canvas.finish()
}

fn draw_table(canvas: &mut Canvas, case: &Case, shown: &[&System]) {
    for &&System { number, circle, holds } in shown {
        let [start, end] = [case.start, case.end].map(|point| {
            let squared = squared_distance(circle.centre, point);
            format!("{squared} {} r²", sign(squared.cmp(&i64::from(circle.radius).pow(2))))
        });
        let thing = format!("#{number} {}, r = {}", name(circle.centre), circle.radius);
        let tests = canvas.words(&msg!("prince-tests", start = start, end = end));
        let result = match holds {
            Holds::Start => canvas.words(&msg!("prince-leave")),
            Holds::End => canvas.words(&msg!("prince-enter")),
            Holds::Both | Holds::Neither => "0".to_owned(),
        };
        canvas.row(Mark::Line(line(holds)), &thing, &tests, &result);
    }
}

/// A circle's centre and radius on the plot. None is too small to see.
fn place(plot: &Plot, system: &System) -> (Spot, f64) {
    let radius = f64::from(system.circle.radius) * plot.scale;
    (plot.at(system.circle.centre.x, system.circle.centre.y), radius.max(2.0))
}

fn draw_circles(canvas: &mut Canvas, plot: &mut Plot, case: &Case) {
    // Many thick lines side by side would run together.
    let weight = if case.route().len() > 8 { "" } else { " thick" };
    plot.clipped(canvas, |canvas| {
        for (holds, colour) in [(Holds::Start, "blue"), (Holds::End, "amber")] {
            // Only the outermost is filled, or a deep nest would turn solid.
            for (depth, system) in case.holding(holds).into_iter().rev().enumerate() {
                let fill = if depth == 0 { format!("{colour} wash") } else { "hollow".to_owned() };
                let (centre, radius) = place(plot, system);
                canvas.circle(centre, radius, &format!("{fill} {colour}-line{weight}"));
            }
        }
        for system in case.systems.iter().filter(|system| !system.holds.is_crossed()) {
            let (centre, radius) = place(plot, system);
            canvas.circle(centre, radius, line(system.holds));
        }
    });
    for system in &case.systems {
        let (centre, radius) = place(plot, system);
        plot.avoid(&(0..=36).map(|step| centre.toward(10 * step, radius)).collect::<Vec<_>>());
    }
}

/// Marks and names both ends, and numbers the circles that the table lists.
fn draw_names(canvas: &mut Canvas, plot: &mut Plot, case: &Case, shown: &[&System]) {
    let [start, end] = [case.start, case.end].map(|at| plot.at(at.x, at.y));
    plot.mark(canvas, end, Mark::Star);
    plot.mark(canvas, start, Mark::Dot);
    let below = Spot(0.0, -1.0);
    plot.label(
        canvas,
        start,
        start + below,
        &canvas.words(&msg!("prince-start", at = name(case.start))),
    );
    plot.label(canvas, end, end + below, &canvas.words(&msg!("prince-end", at = name(case.end))));
    for system in shown {
        let (centre, radius) = place(plot, system);
        // A tag on a small circle's rim would hide the circle.
        let distance = if radius < 14.0 { radius + 14.0 } else { radius };
        let rim = (0..24).map(|turn| centre.toward(30 + 105 * turn, distance));
        plot.tag(canvas, rim, &format!("#{}", system.number));
    }
}

/// The way as a straight line through the boundaries, which stays legible at any scale.
fn draw_way(canvas: &mut Canvas, case: &Case) {
    let middle = canvas.reserve(84.0) + 28.0;
    let (start, end) = (Spot(LEFT + 22.0, middle), Spot(RIGHT - 22.0, middle));
    let route = case.route();
    let gap = (end.0 - start.0 - 30.0) / (route.len() + 1) as f64;
    canvas.arrow(start, end, 13.0, "muted");
    for (index, system) in route.iter().enumerate() {
        let at = start + Spot(10.0 + gap * (index + 1) as f64, 0.0);
        // The arc curves around the end that its circle holds.
        let bulge = if system.holds == Holds::Start { 8.0 } else { -8.0 };
        let top = at - Spot(bulge / 2.0, 20.0);
        canvas.path(&format!("M{top}q{bulge},20 0,40"), line(system.holds));
        let number = system.number;
        let label = match system.holds {
            _ if gap < 26.0 && index % 3 != 0 => continue,
            _ if gap < 100.0 => format!("#{number}"),
            Holds::Start => canvas.words(&msg!("prince-out-of", number = number)),
            _ => canvas.words(&msg!("prince-into", number = number)),
        };
        canvas.text(
            at + Spot(0.0, 33.0),
            if gap < 100.0 { "ink small middle" } else { "ink middle" },
            &label,
        );
    }
    if route.is_empty() {
        canvas.text(
            (start + end) * 0.5 + Spot(0.0, 22.0),
            "ink middle",
            &canvas.words(&msg!("prince-free-way")),
        );
    }
    canvas.mark(start, Mark::Dot);
    canvas.mark(end, Mark::Star);
}

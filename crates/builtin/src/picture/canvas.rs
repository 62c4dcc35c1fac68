//! An SVG card that is filled from top to bottom.
//!
//! A style is a list of words: the classes of `style.css`, a colour of [`COLOURS`] to fill with,
//! and `COLOUR-line` to stroke with. Every class and id is prefixed, so a page can inline the card.

use std::{
    fmt, mem,
    ops::{Add, Mul, Sub},
};

use banrye_base::messages::{Locale, Message};
use maud::{Markup, PreEscaped, html};
use unicode_width::UnicodeWidthChar;

use super::flow;

const WIDTH: f64 = 720.0;
/// Where the card's content starts and ends.
pub const LEFT: f64 = 28.0;
pub const RIGHT: f64 = WIDTH - LEFT;

/// Each colour's name, and its value on a light and on a dark card.
const COLOURS: [(&str, &str, &str); 9] = [
    ("paper", "#ffffff", "#11161d"),
    ("panel", "#f4f6f9", "#1a212b"),
    ("grid", "#dde2e9", "#2d3642"),
    ("muted", "#5d6775", "#9aa6b5"),
    ("ink", "#1b2330", "#e8edf3"),
    ("blue", "#1664d0", "#69b1ff"),
    ("teal", "#08806f", "#45d1b8"),
    ("amber", "#b45f00", "#ffb84d"),
    ("red", "#cb2a3e", "#ff8590"),
];

/// A place on the card, or the way from one to another, in pixels from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot(pub f64, pub f64);

impl Spot {
    /// The spot `radius` away, `degrees` clockwise from straight up.
    pub fn toward(self, degrees: u16, radius: f64) -> Self {
        let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
        self + Self(sine, -cosine) * radius
    }

    pub fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }
}

impl Add for Spot {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Spot {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f64> for Spot {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{},{}", round(self.0), round(self.1))
    }
}

/// A tenth of a pixel is fine enough, and keeps the file short and the same on every system.
fn round(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0 + 0.0
}

/// A small symbol. Each has a shape of its own, so that none depends on its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Dot,
    Ring,
    Diamond,
    Cross,
    Star,
    /// A sample of an area in this style.
    Patch(&'static str),
    /// A sample of a line in this style.
    Line(&'static str),
}

pub struct Canvas {
    locale: Locale,
    title: String,
    headline: String,
    shapes: String,
    /// Where the unused part of the card starts.
    cursor: f64,
}

impl Canvas {
    /// A card that names its problem and states its `headline`.
    pub fn new(locale: Locale, id: &str, title: &Message, headline: &Message) -> Self {
        let (title, headline) = (format!("{id} · {}", title.text(locale)), headline.text(locale));
        let mut canvas = Self { locale, title, headline, shapes: String::new(), cursor: 44.0 };
        canvas.text(Spot(LEFT, 32.0), "muted", &canvas.title.clone());
        for line in wrap(&canvas.headline, 22.0) {
            let top = canvas.reserve(28.0);
            canvas.text(Spot(LEFT, top + 14.0), "ink heading", &line);
        }
        canvas.reserve(4.0);
        canvas
    }

    pub fn words(&self, message: &Message) -> String {
        message.text(self.locale)
    }

    /// Sets aside a band of the card, and returns its top.
    pub fn reserve(&mut self, height: f64) -> f64 {
        self.cursor += height;
        self.cursor - height
    }

    fn push(&mut self, shape: Markup) {
        self.shapes.extend([&shape.0, "\n"]);
    }

    pub fn rectangle(&mut self, corner: Spot, size: Spot, rounding: f64, style: &str) {
        self.push(html! {
            rect class=(classes(style)) x=(round(corner.0)) y=(round(corner.1)) width=(round(size.0))
                height=(round(size.1)) rx=[(rounding > 0.0).then(|| round(rounding))] {}
        });
    }

    pub fn circle(&mut self, centre: Spot, radius: f64, style: &str) {
        self.push(html! {
            circle class=(classes(style)) cx=(round(centre.0)) cy=(round(centre.1)) r=(round(radius)) {}
        });
    }

    pub fn path(&mut self, commands: &str, style: &str) {
        self.push(html! { path class=(classes(style)) d=(commands) {} });
    }

    pub fn line(&mut self, from: Spot, to: Spot, style: &str) {
        self.path(&format!("M{from} {to}"), style);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Spot>, style: &str) {
        let corners: Vec<_> = corners.into_iter().map(|corner| corner.to_string()).collect();
        self.path(&format!("M{}Z", corners.join(" ")), style);
    }

    pub fn diamond(&mut self, centre: Spot, radius: f64, style: &str) {
        let corners = [Spot(0.0, -1.0), Spot(1.0, 0.0), Spot(0.0, 1.0), Spot(-1.0, 0.0)];
        self.polygon(corners.map(|corner| centre + corner * radius), style);
    }

    /// An arrow that stays `clearance` away from both ends. Where it has no room, nothing.
    pub fn arrow(&mut self, from: Spot, to: Spot, clearance: f64, colour: &str) {
        let length = (to - from).length();
        if length > 2.0 * clearance + 8.0 {
            let forward = (to - from) * (1.0 / length);
            let (tip, side) = (to - forward * clearance, Spot(-forward.1, forward.0) * 4.5);
            let base = tip - forward * 9.0;
            self.line(from + forward * clearance, base, &format!("{colour}-line thick"));
            self.polygon([tip, base + side, base - side], colour);
        }
    }

    /// One line of text, with the middle of its height at `at`.
    pub fn text(&mut self, at: Spot, style: &str, text: &str) {
        self.push(html! {
            text class=(classes(style)) x=(round(at.0)) y=(round(at.1)) dy=".35em" { (text) }
        });
    }

    pub fn mark(&mut self, at: Spot, mark: Mark) {
        match mark {
            Mark::Dot => self.circle(at, 6.0, "blue paper-line medium"),
            Mark::Ring => self.circle(at, 5.5, "paper teal-line thick"),
            Mark::Diamond => self.diamond(at, 8.0, "amber paper-line medium"),
            Mark::Cross => self.path(&format!("M{at}m-4,-4l8,8m0,-8l-8,8"), "red-line thick"),
            Mark::Star => {
                let corner =
                    |index: u16| at.toward(36 * index, [10.5, 4.8][usize::from(index % 2)]);
                self.polygon((0..10).map(corner), "amber paper-line medium");
            }
            Mark::Patch(style) => self.rectangle(at - Spot(7.0, 7.0), Spot(14.0, 14.0), 3.0, style),
            Mark::Line(style) => self.line(at - Spot(8.0, 0.0), at + Spot(8.0, 0.0), style),
        }
    }

    /// Keeps what `draw` draws within a rectangle.
    pub fn clipped(&mut self, corner: Spot, size: Spot, draw: impl FnOnce(&mut Self)) {
        let before = mem::take(&mut self.shapes);
        draw(self);
        let inside = mem::replace(&mut self.shapes, before);
        // Named by its shape, so that two cards on a page share an id only where they agree.
        let [x, y, width, height] = [corner.0, corner.1, size.0, size.1].map(f64::round);
        let id = format!("banrye-clip-{x}-{y}-{width}-{height}");
        self.push(html! {
            clipPath id=(id) { rect x=(x) y=(y) width=(width) height=(height) rx="8" {} }
            g clip-path={ "url(#" (id) ")" } { "\n" (PreEscaped(inside)) }
        });
    }

    /// Adds a remark, wrapped to the card's width.
    pub fn note(&mut self, message: &Message) {
        self.reserve(3.0);
        for line in wrap(&self.words(message), 13.0) {
            let top = self.reserve(20.0);
            self.text(Spot(LEFT, top + 10.0), "muted", &line);
        }
        self.reserve(5.0);
    }

    /// Adds what each mark means, side by side.
    pub fn legend(&mut self, entries: &[(Mark, Message)]) {
        let mut at = Spot(RIGHT, 0.0);
        for (mark, meaning) in entries {
            let meaning = self.words(meaning);
            let width = 23.0 + text_width(&meaning, 13.0);
            if at.0 + width > RIGHT {
                at = Spot(LEFT, self.reserve(24.0) + 12.0);
            }
            self.mark(at + Spot(8.0, 0.0), *mark);
            self.text(at + Spot(23.0, 0.0), "muted", &meaning);
            at.0 += width + 16.0;
        }
        self.reserve(10.0);
    }

    /// Adds a table's row: a thing, the arithmetic about it, and what follows.
    pub fn row(&mut self, mark: Mark, thing: &str, arithmetic: &str, result: &str) {
        let top = self.reserve(30.0);
        let middle = top + 15.0;
        self.line(Spot(LEFT, top), Spot(RIGHT, top), "grid-line");
        self.mark(Spot(LEFT + 8.0, middle), mark);
        self.text(Spot(LEFT + 23.0, middle), "ink", thing);
        self.text(Spot(LEFT + 240.0, middle), "ink", arithmetic);
        self.text(Spot(RIGHT, middle), "ink bold end", result);
    }

    pub fn finish(self) -> String {
        let height = (self.cursor + 14.0).round();
        let svg = html! {
            svg xmlns="http://www.w3.org/2000/svg" class="banrye-picture" role="img" lang=(self.locale.code())
                width=(WIDTH) height=(height) viewBox={ "0 0 " (WIDTH) " " (height) } {
                "\n" title { (self.title) } desc { (self.headline) }
                "\n" style { (PreEscaped(style_sheet())) }
                // The card brings its own background, so it is legible on a page of any colour.
                "\n" rect class=(classes("paper grid-line")) x=".5" y=".5" width=(WIDTH - 1.0)
                    height=(height - 1.0) rx="14" {}
                "\n" (PreEscaped(self.shapes))
            }
        };
        svg.0 + "\n"
    }
}

fn classes(style: &str) -> String {
    format!("banrye-{}", style.replace(' ', " banrye-"))
}

/// Spells out both themes, since many SVG viewers know no CSS variables.
fn style_sheet() -> String {
    let rules = |name, colour| {
        format!(".banrye-{name} {{ fill: {colour} }} .banrye-{name}-line {{ stroke: {colour} }}\n")
    };
    let light = COLOURS.map(|(name, light, _)| rules(name, light)).concat();
    let dark = COLOURS.map(|(name, _, dark)| rules(name, dark)).concat();
    format!(
        "\n{}{light}@media (prefers-color-scheme: dark) {{\n{dark}}}\n",
        include_str!("style.css")
    )
}

/// A generous guess, since the viewer chooses the font.
pub(super) fn text_width(text: &str, font_size: f64) -> f64 {
    let ems = |character: char| match character {
        _ if character.width() == Some(2) => 1.0,
        ' ' | ',' | '.' | ':' | '(' | ')' | '-' | 'i' | 'l' | 't' | 'f' | 'r' => 0.37,
        '#' | '=' | '<' | '>' | '+' | '−' | '≤' | '≥' | 'm' | 'w' | 'M' | 'W' => 0.86,
        _ => 0.63,
    };
    text.chars().map(ems).sum::<f64>() * font_size
}

fn wrap(text: &str, font_size: f64) -> Vec<String> {
    flow(text.split(' '), " ", |line| text_width(line, font_size) <= RIGHT - LEFT)
}

//! What the problems draw with: a [`Canvas`] for SVG and a [`Sketch`] for the terminal.

mod canvas;
mod plot;
mod sketch;

use std::fmt::Debug;

use banrye_base::messages::Locale;
pub use canvas::{Canvas, LEFT, Mark, RIGHT, Spot};
pub use plot::Plot;
pub use sketch::{Sketch, legend, paragraph};

/// One input's picture, drawn when it is asked for.
pub trait Picture: Debug + Send + Sync {
    fn drawing(&self, locale: Locale) -> Vec<String>;
    fn svg(&self, locale: Locale) -> String;
}

/// A rectangle of a problem's plane, its sides included.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub left: i32,
    pub right: i32,
    pub bottom: i32,
    pub top: i32,
}

impl Window {
    /// The square that reaches `radius` from (x, y).
    pub fn around(x: i32, y: i32, radius: i32) -> Self {
        Self { left: x, right: x, bottom: y, top: y }.grown(radius)
    }

    pub fn grown(self, margin: i32) -> Self {
        let Self { left, right, bottom, top } = self;
        Self {
            left: left - margin,
            right: right + margin,
            bottom: bottom - margin,
            top: top + margin,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
            bottom: self.bottom.min(other.bottom),
            top: self.top.max(other.top),
        }
    }

    pub fn holds(self, x: i32, y: i32) -> bool {
        (self.left..=self.right).contains(&x) && (self.bottom..=self.top).contains(&y)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.top - self.bottom
    }

    pub fn longer_side(self) -> i32 {
        self.width().max(self.height())
    }
}

/// Joins `pieces` with `gap` into as few lines as `fits` allows.
fn flow<'a>(
    pieces: impl IntoIterator<Item = &'a str>,
    gap: &str,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{gap}{piece}")) => line.extend([gap, piece]),
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}

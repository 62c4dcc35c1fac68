//! A best tour on its board, and the case table, in SVG.

use banrye_base::messages::{Locale, Message, msg};

use super::{
    PROBLEM,
    explanation::arithmetic,
    tour::{Case, OPENING, Square, Tour},
};
use crate::picture::{Canvas, LEFT, RIGHT, Spot};

const MOST_ROWS: u32 = 4;
const MOST_COLUMNS: u32 = 14;
/// How many of a wider board's first columns are shown, before a gap and its last column.
const FIRST_COLUMNS: u32 = 11;
/// The gap's and the last column's width in cells: a number of ten digits must fit there.
const GAP: f64 = 1.0;
const LAST_COLUMN: f64 = 2.4;

/// The part of the board that is shown, and where.
struct Board {
    tour: Tour,
    rows: u32,
    columns: u32,
    /// Its bottom left corner.
    corner: Spot,
    cell: f64,
}

pub(super) fn draw(tour: Tour, locale: Locale) -> String {
    let headline = msg!("knight-headline", answer = tour.length());
    let mut canvas = Canvas::new(locale, PROBLEM.id(), &PROBLEM.title(), &headline);
    canvas.note(&msg!("knight-board", height = tour.height, width = tour.width));
    let board = Board::new(&mut canvas, tour);
    board.draw_squares(&mut canvas);
    board.draw_tour(&mut canvas);
    if tour.case() == Case::Wide {
        board.draw_phases(&mut canvas);
    }
    canvas.reserve(12.0);
    draw_table(&mut canvas, tour);
    canvas.finish()
}

impl Board {
    fn new(canvas: &mut Canvas, tour: Tour) -> Self {
        let rows = tour.height.min(MOST_ROWS);
        let (columns, cells) = match tour.width {
            ..=MOST_COLUMNS => (tour.width, f64::from(tour.width)),
            _ => (FIRST_COLUMNS, f64::from(FIRST_COLUMNS) + GAP + LAST_COLUMN),
        };
        let cell = ((RIGHT - LEFT - 20.0) / cells).min(60.0).floor();
        let left = (LEFT + 20.0 + RIGHT - cells * cell) / 2.0;
        canvas.reserve(6.0);
        if tour.height > rows {
            let more = canvas.words(&msg!("knight-more-rows", count = tour.height - rows));
            let top = canvas.reserve(24.0);
            canvas.text(Spot(left + cells * cell / 2.0, top + 10.0), "muted small middle", &more);
        }
        let bottom = canvas.reserve(f64::from(rows) * cell) + f64::from(rows) * cell;
        canvas.reserve(26.0);
        Self { tour, rows, columns, corner: Spot(left, bottom), cell }
    }

    fn is_cut(&self) -> bool {
        self.tour.width > self.columns
    }

    /// Where a shown column starts, and how wide it is.
    fn column(&self, column: u32) -> (f64, f64) {
        let (before, cells) = match column <= self.columns {
            true => (f64::from(column - 1), 1.0),
            false => (f64::from(self.columns) + GAP, LAST_COLUMN),
        };
        (self.corner.0 + before * self.cell, cells * self.cell)
    }

    fn centre(&self, Square { row, column }: Square) -> Spot {
        let (left, width) = self.column(column);
        Spot(left + width / 2.0, self.corner.1 - (f64::from(row) - 0.5) * self.cell)
    }

    fn draw_squares(&self, canvas: &mut Canvas) {
        let height = f64::from(self.rows) * self.cell;
        for column in (1..=self.columns).chain(self.is_cut().then_some(self.tour.width)) {
            let (left, width) = self.column(column);
            let (top, size) = (Spot(left, self.corner.1 - height), Spot(width, self.cell));
            canvas.rectangle(top, Spot(width, height), 0.0, "panel grid-line");
            for row in (1..=self.rows).filter(|row| (row + column).is_multiple_of(2)) {
                canvas.rectangle(
                    self.centre(Square { row, column }) - size * 0.5,
                    size,
                    0.0,
                    "grid",
                );
            }
            let below = Spot(left + width / 2.0, self.corner.1 + 12.0);
            canvas.text(below, "muted small middle", &column.to_string());
        }
        for row in 1..=self.rows {
            let middle = self.centre(Square { row, column: 1 }).1;
            canvas.text(Spot(self.corner.0 - 8.0, middle), "muted small end", &row.to_string());
        }
        if self.is_cut() {
            let gap = Spot((f64::from(self.columns) + GAP / 2.0) * self.cell, -height / 2.0);
            for shift in [-9.0, 0.0, 9.0] {
                canvas.circle(self.corner + gap + Spot(shift, 0.0), 2.0, "muted");
            }
        }
    }

    fn draw_tour(&self, canvas: &mut Canvas) {
        let radius = (self.cell * 0.32).round();
        let colour = |number| if number as usize <= OPENING.len() { "blue" } else { "teal" };
        let mut visits: Vec<_> = self.tour.start(self.columns).collect();
        for (&(_, from), &(number, to)) in visits.iter().zip(&visits[1..]) {
            canvas.arrow(self.centre(from), self.centre(to), radius + 3.0, colour(number));
        }
        if self.is_cut() && self.tour.case() == Case::Wide {
            visits.push((self.tour.length(), self.tour.square(self.tour.length())));
        }
        for (number, square) in visits {
            let (centre, digits) = (self.centre(square), number.to_string());
            let half = Spot(radius.max(4.8 * digits.len() as f64 + 3.0), radius);
            canvas.rectangle(centre - half, half * 2.0, radius, colour(number));
            canvas.text(centre, "paper bold middle", &digits);
        }
    }

    /// Brackets under the opening and under the pattern that repeats.
    fn draw_phases(&self, canvas: &mut Canvas) {
        let top = canvas.reserve(34.0);
        let opening = OPENING[OPENING.len() - 1].column;
        let mut bracket = |first: u32, last: u32, colour: &str, caption: Message| {
            let (left, (right, width)) = (self.column(first).0 + 4.0, self.column(last));
            let length = right + width - 4.0 - left;
            let style = format!("hollow {colour}-line medium");
            canvas.path(&format!("M{}v6h{}v-6", Spot(left, top), length.round()), &style);
            let under = Spot(left + length / 2.0, top + 19.0);
            canvas.text(under, &format!("{colour} middle"), &canvas.words(&caption));
        };
        bracket(1, opening, "blue", msg!("knight-opening"));
        let rest = self.tour.width - opening;
        match rest {
            0 => {}
            1..4 => bracket(
                opening + 1,
                self.tour.width,
                "teal",
                msg!("knight-rest-brief", count = rest),
            ),
            _ => bracket(opening + 1, self.tour.width, "teal", msg!("knight-rest", count = rest)),
        }
    }
}

fn draw_table(canvas: &mut Canvas, tour: Tour) {
    for case in Case::ALL {
        let applies = case == tour.case();
        let shows_sum = applies && case != Case::OneRow;
        let height = if shows_sum { 56.0 } else { 32.0 };
        let top = canvas.reserve(height);
        let at = |x: f64| Spot(LEFT + x, top + 16.0);
        if applies {
            canvas.rectangle(
                Spot(LEFT, top),
                Spot(RIGHT - LEFT, height),
                8.0,
                "blue tint blue-line medium",
            );
            canvas
                .polygon([at(11.0) - Spot(0.0, 5.0), at(19.0), at(11.0) + Spot(0.0, 5.0)], "blue");
        }
        let style = if applies { "ink bold" } else { "muted" };
        canvas.text(at(28.0), style, case.condition());
        canvas.text(at(156.0), style, &case.formula("M"));
        canvas.text(
            at(336.0),
            if applies { "ink" } else { "muted" },
            &canvas.words(&case.reason()),
        );
        if shows_sum {
            canvas.text(
                at(156.0) + Spot(0.0, 23.0),
                "blue bold",
                &format!("= {}", arithmetic(tour)),
            );
        }
    }
    canvas.reserve(12.0);
}

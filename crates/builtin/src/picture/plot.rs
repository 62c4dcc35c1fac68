//! A part of a problem's plane, to scale on a [`Canvas`].

use super::{Canvas, LEFT, Mark, RIGHT, Spot, Window, canvas::text_width};

/// Pixels between the window and the frame, so that marks on the window's side show whole.
const PADDING: f64 = 22.0;
const TALLEST: f64 = 380.0;
const LOWEST: f64 = 170.0;
const LARGEST_SCALE: f64 = 56.0;
/// How far a label may be from what it names. Beyond the first, a line joins the two.
const GAPS: [f64; 4] = [11.0, 26.0, 42.0, 60.0];

pub struct Plot {
    frame: Area,
    /// Where (0, 0) is.
    origin: Spot,
    /// Pixels to one unit.
    pub scale: f64,
    /// What a label must not cover.
    taken: Vec<Area>,
    /// Spots along lines, which a label should cover as little as it can.
    lines: Vec<Spot>,
}

#[derive(Clone, Copy)]
struct Area {
    centre: Spot,
    half: Spot,
}

impl Area {
    fn at(centre: Spot) -> Self {
        Self { centre, half: Spot(0.0, 0.0) }
    }

    fn overlaps(self, other: Self) -> bool {
        let (apart, reach) = (self.centre - other.centre, self.half + other.half);
        apart.0.abs() < reach.0 && apart.1.abs() < reach.1
    }

    fn holds(self, other: Self) -> bool {
        Self { half: self.half - other.half, ..self }.overlaps(Self::at(other.centre))
    }
}

impl Plot {
    /// Adds a plot that shows at least `window`, with a grid and numbered axes.
    pub fn with_axes(canvas: &mut Canvas, window: Window) -> Self {
        let plot = Self::new(canvas, window, LEFT + 34.0);
        plot.draw_axes(canvas);
        canvas.reserve(26.0);
        plot
    }

    /// Adds a plot that shows at least `window`, on a plain panel.
    pub fn plain(canvas: &mut Canvas, window: Window) -> Self {
        let plot = Self::new(canvas, window, LEFT);
        canvas.reserve(10.0);
        plot
    }

    fn new(canvas: &mut Canvas, window: Window, left: f64) -> Self {
        let (width, height) = (f64::from(window.width()), f64::from(window.height()));
        let scale =
            ((RIGHT - left - 2.0 * PADDING) / width).min((TALLEST - 2.0 * PADDING) / height);
        let scale = scale.min(LARGEST_SCALE);
        let size = Spot(RIGHT - left, (height * scale + 2.0 * PADDING).max(LOWEST).round());
        canvas.reserve(6.0);
        let corner = Spot(left, canvas.reserve(size.1));
        canvas.rectangle(corner, size, 8.0, "panel");

        let frame = Area { centre: corner + size * 0.5, half: size * 0.5 };
        let middle =
            Spot((window.left + window.right).into(), (-window.bottom - window.top).into());
        Self {
            frame,
            origin: frame.centre - middle * (scale / 2.0),
            scale,
            taken: Vec::new(),
            lines: Vec::new(),
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas) {
        let apart = |pixels: f64| move |step: &i32| f64::from(*step) * self.scale >= pixels;
        let grid = [1, 5, 10, 50, 100].into_iter().find(apart(14.0)).unwrap_or(500);
        let numbered = [1, 2, 5].map(|lines| lines * grid).into_iter().find(apart(44.0));
        let numbered = numbered.unwrap_or(5 * grid);

        let Area { centre, half } = self.frame;
        let (near, far) = (centre - half, centre + half);
        let steps = |from: f64, to: f64| {
            let step = f64::from(grid) * self.scale;
            let (first, last) = (((from + 8.0) / step).ceil(), ((to - 8.0) / step).floor());
            (first as i32..=last as i32).map(move |index| index * grid)
        };
        let mut lines = String::new();
        for x in steps(near.0 - self.origin.0, far.0 - self.origin.0) {
            let at = self.at(x, 0).0;
            lines += &format!("M{}V{}", Spot(at, near.1), far.1);
            if x % numbered == 0 {
                canvas.text(Spot(at, far.1 + 11.0), "muted small middle", &x.to_string());
            }
        }
        for y in steps(self.origin.1 - far.1, self.origin.1 - near.1) {
            let at = self.at(0, y).1;
            lines += &format!("M{}H{}", Spot(near.0, at), far.0);
            if y % numbered == 0 {
                canvas.text(Spot(near.0 - 6.0, at), "muted small end", &y.to_string());
            }
        }
        canvas.path(&lines, "grid-line");
    }

    pub fn at(&self, x: i32, y: i32) -> Spot {
        self.origin + Spot(x.into(), (-y).into()) * self.scale
    }

    /// Whether a mark at `spot` would show whole.
    pub fn shows(&self, spot: Spot) -> bool {
        self.frame.holds(Area { centre: spot, half: Spot(9.0, 9.0) })
    }

    /// Keeps what `draw` draws within the frame.
    pub fn clipped(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        canvas.clipped(self.frame.centre - self.frame.half, self.frame.half * 2.0, draw);
    }

    /// Draws `mark`, and returns where. One that lies beyond the frame is drawn at its rim, with
    /// an arrowhead that points on.
    pub fn mark(&mut self, canvas: &mut Canvas, mut at: Spot, mark: Mark) -> Spot {
        if !self.shows(at) {
            let way = at - self.frame.centre;
            let room = self.frame.half - Spot(20.0, 20.0);
            at = self.frame.centre + way * (room.0 / way.0.abs()).min(room.1 / way.1.abs());
            let forward = way * (1.0 / way.length());
            let (base, side) = (at + forward * 8.0, Spot(-forward.1, forward.0) * 3.0);
            canvas.polygon([at + forward * 18.0, base + side, base - side], "muted");
        }
        canvas.mark(at, mark);
        self.taken.push(Area { centre: at, half: Spot(7.0, 7.0) });
        at
    }

    /// Names `spot`, on its side away from `away_from` if there is room. A label that has room
    /// nowhere is left out.
    pub fn label(&mut self, canvas: &mut Canvas, spot: Spot, away_from: Spot, text: &str) {
        let half = Spot(text_width(text, 13.0) / 2.0, 8.0);
        let mut ways = [(0, -1), (1, 0), (-1, 0), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)]
            .map(|(x, y)| Spot(x.into(), y.into()));
        let outward = spot - away_from;
        let against = |way: &Spot| -(way.0 * outward.0 + way.1 * outward.1) / way.length();
        ways.sort_by(|one, other| against(one).total_cmp(&against(other)));

        let places =
            GAPS.into_iter().flat_map(|gap| ways.map(|way| (gap, way))).map(|(gap, way)| {
                let anchor = spot + way * (gap / way.length());
                (gap, anchor, Area { centre: anchor + Spot(way.0 * half.0, way.1 * half.1), half })
            });
        let best = places.filter(|&(.., area)| self.is_free(area)).min_by_key(|&(gap, _, area)| {
            let covered = self.lines.iter().filter(|&&spot| area.overlaps(Area::at(spot))).count();
            covered + gap as usize / 8
        });
        if let Some((gap, anchor, area)) = best {
            if gap > GAPS[0] {
                canvas.line(spot + (anchor - spot) * (8.0 / gap), anchor, "muted-line");
            }
            canvas.text(area.centre, "ink panel-line halo middle", text);
            self.taken.push(area);
        }
    }

    /// Asks labels to keep off the line through `corners`.
    pub fn avoid(&mut self, corners: &[Spot]) {
        for (&from, &to) in corners.iter().zip(&corners[1..]) {
            let steps = ((to - from).length() / 4.0).clamp(1.0, 200.0) as u32;
            let along = |step| from + (to - from) * (f64::from(step) / f64::from(steps));
            self.lines.extend((0..steps).map(along));
        }
    }

    /// Writes `text` on the first of `spots` that has room for it, if any has.
    pub fn tag(&mut self, canvas: &mut Canvas, spots: impl Iterator<Item = Spot>, text: &str) {
        let half = Spot(text_width(text, 11.0) / 2.0 + 4.0, 8.0);
        if let Some(area) =
            spots.map(|centre| Area { centre, half }).find(|&area| self.is_free(area))
        {
            canvas.rectangle(area.centre - half, half * 2.0, 8.0, "paper grid-line");
            canvas.text(area.centre, "ink small middle", text);
            self.taken.push(area);
        }
    }

    fn is_free(&self, area: Area) -> bool {
        self.frame.holds(area) && !self.taken.iter().any(|taken| taken.overlaps(area))
    }
}

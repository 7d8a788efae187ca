//! Between points of the board and spots of the screen.

use hoshi_rules::{Point, Size};

use crate::api::{Frame, Spot};

/// Zooming stops when about this many lines are left in sight.
const MIN_LINES: f32 = 6.0;
const EDGE_LINES: f32 = 3.0;

/// The part of the board that is in sight. It is kept in fractions, so it survives a rotation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    scale: f32,
    corner: Spot,
}

impl Default for Zoom {
    fn default() -> Zoom {
        Zoom { scale: 1.0, corner: Spot::default() }
    }
}

impl Zoom {
    /// Shows the stones with a margin, as a problem in one corner of a large board needs.
    pub fn onto(size: Size, stones: &[Point]) -> Zoom {
        let span = |along: fn(Point) -> u8, lines: u8| {
            let taken = || stones.iter().map(|&point| f32::from(along(point)));
            let (first, last) = (taken().fold(f32::MAX, f32::min), taken().fold(0.0, f32::max));
            let share = |line: f32| (line / f32::from(lines)).clamp(0.0, 1.0);
            // A gap of a few lines to the edge is part of the problem.
            let start = if first <= EDGE_LINES { 0.0 } else { share(first - 1.5) };
            let end =
                if last >= f32::from(lines - 1) - EDGE_LINES { 1.0 } else { share(last + 2.5) };
            (end - start, start.midpoint(end))
        };
        let (across, down) = (span(|at| at.x, size.width()), span(|at| at.y, size.height()));
        let least = (9.0 / f32::from(size.width().max(size.height()))).min(1.0);
        let seen = across.0.max(down.0).max(least);
        Zoom::new(1.0 / seen, Spot::new(across.1 - seen / 2.0, down.1 - seen / 2.0))
    }

    fn new(scale: f32, corner: Spot) -> Zoom {
        let within = |fraction: f32| fraction.clamp(0.0, 1.0 - 1.0 / scale);
        Zoom { scale, corner: Spot::new(within(corner.x), within(corner.y)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub size: Size,
    /// The window onto the board.
    pub frame: Frame,
    /// The whole board, which is larger than `frame` when zoomed.
    pub wood: Frame,
    pub origin: Spot,
    pub spacing: f32,
    pub line_width: f32,
    pub coordinates: bool,
    pub zoom: Zoom,
}

impl Geometry {
    /// The board's width and height, in spaces between lines.
    pub fn extent(size: Size, coordinates: bool) -> (f32, f32) {
        let longest = f32::from(size.width().max(size.height()));
        let border = if coordinates { 0.85 + longest * 0.02 } else { 0.62 + longest * 0.005 };
        let extent = |lines: u8| f32::from(lines - 1) + 2.0 * border;
        (extent(size.width()), extent(size.height()))
    }

    /// `frame` has the proportions of [`Geometry::extent`].
    pub fn new(size: Size, frame: Frame, coordinates: bool, zoom: Zoom, pixels: f32) -> Geometry {
        let (width, height) = (frame.width * zoom.scale, frame.height * zoom.scale);
        let (left, top) = (frame.x - zoom.corner.x * width, frame.y - zoom.corner.y * height);
        let wood = Frame::new(left, top, width, height);

        // Lines are sharp only on whole pixels.
        let exact = frame.width / Geometry::extent(size, coordinates).0 * pixels;
        let spacing = zoom.scale * if exact >= 8.0 { exact.floor() } else { exact };
        let line_pixels = (spacing / 32.0).round().clamp(1.0, pixels.max(3.0));
        let first = |center: f32, lines: u8| {
            let middle = center * pixels - spacing * f32::from(lines - 1) / 2.0;
            ((middle - line_pixels / 2.0).round() + line_pixels / 2.0) / pixels
        };
        let center = wood.center();
        let origin = Spot::new(first(center.x, size.width()), first(center.y, size.height()));
        let (spacing, line_width) = (spacing / pixels, line_pixels / pixels);
        Geometry { size, frame, wood, origin, spacing, line_width, coordinates, zoom }
    }

    pub fn spot(&self, point: Point) -> Spot {
        self.origin.moved(f32::from(point.x) * self.spacing, f32::from(point.y) * self.spacing)
    }

    /// The nearest point, if the spot is on the visible board.
    pub fn point_at(&self, spot: Spot) -> Option<Point> {
        let line = |offset: f32, lines: u8| ((offset / self.spacing).round() as u8).min(lines - 1);
        let x = line(spot.x - self.origin.x, self.size.width());
        let y = line(spot.y - self.origin.y, self.size.height());
        self.frame.contains(spot).then_some(Point::new(x, y))
    }

    /// The zoom after what was at `start` has moved to `end` and grown by `factor`.
    pub fn pinched(&self, start: Spot, end: Spot, factor: f32) -> Zoom {
        let longest = f32::from(self.size.width().max(self.size.height()));
        let scale = (self.zoom.scale * factor).clamp(1.0, (longest / MIN_LINES).max(1.0));
        let (frame, wood) = (self.frame, self.wood);
        let x = (start.x - wood.x) / wood.width - (end.x - frame.x) / (frame.width * scale);
        let y = (start.y - wood.y) / wood.height - (end.y - frame.y) / (frame.height * scale);
        Zoom::new(scale, Spot::new(x, y))
    }

    /// The zoom that brings a point into sight with the least panning.
    pub fn revealing(&self, point: Point) -> Zoom {
        let (spot, sight) = (self.spot(point), self.frame.inset(self.spacing * 0.55));
        let x = spot.x.max(sight.x).min(sight.right());
        let y = spot.y.max(sight.y).min(sight.bottom());
        if sight.contains(spot) { self.zoom } else { self.pinched(spot, Spot::new(x, y), 1.0) }
    }
}

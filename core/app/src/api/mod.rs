//! The types that pass between the core and a shell.
//!
//! The `ffi` crate reads this module's files again with `cfg(bindings)` to
//! describe them to uniffi. So those files hold plain type definitions only, and methods live here.
//! In WebAssembly they are also JSON, and describe themselves to TypeScript.

mod board;
mod event;
mod library;
mod notice;
mod page;
mod shape;
mod study;
mod view;

pub use board::*;
pub use event::*;
use hoshi_rules::{Color, Point, Size};
pub use library::*;
pub use notice::*;
pub use page::*;
#[cfg(target_family = "wasm")]
use serde::{Deserialize, Serialize};
pub use shape::*;
pub use study::*;
#[cfg(target_family = "wasm")]
use tsify::Tsify;
pub use view::*;

impl View {
    pub fn board(&self) -> Option<&BoardScreen> {
        match &self.content {
            ScreenContent::Board { board } => Some(board),
            ScreenContent::Menu { .. } => None,
        }
    }

    /// The rows of the page, or of the details beside the board.
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        let groups = match &self.content {
            ScreenContent::Menu { page } => &page.groups[..],
            ScreenContent::Board { board } => board.details.as_ref().map_or(&[][..], |d| &d.groups),
        };
        groups.iter().flat_map(|group| &group.rows)
    }

    /// All that can be pressed. While a prompt is open, that is its controls alone.
    pub fn controls(&self) -> Vec<&Control> {
        if let Some(prompt) = &self.prompt {
            return prompt.controls.iter().collect();
        }
        let mut controls: Vec<&Control> = self.rows().flat_map(Row::controls).collect();
        match &self.content {
            ScreenContent::Menu { page } => controls.extend(page.footer.iter().chain(&self.back)),
            ScreenContent::Board { board } => {
                controls.extend(board.controls.iter().chain(&board.toolbar).map(|p| &p.control));
                let drawn = board.strips.iter().flat_map(|strip| &strip.controls);
                controls.extend(drawn.map(|placed| &placed.control));
                controls.extend(board.players.iter().filter_map(|panel| panel.control.as_ref()));
            }
        }
        controls
    }
}

impl Row {
    /// A line of a list with no picture and no actions.
    pub(crate) fn entry(control: Control, detail: Option<String>) -> Row {
        Row::Entry { control, detail, picture: None, actions: Vec::new() }
    }

    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Row::Button { control } | Row::Switch { control, .. } => vec![control],
            Row::Entry { control, actions, .. } => [control].into_iter().chain(actions).collect(),
            Row::Choice { options, .. } => options.iter().collect(),
            Row::Stepper { decrease, increase, .. } => vec![decrease, increase],
            Row::Tiles { tiles } => tiles.iter().map(|tile| &tile.control).collect(),
            Row::Paragraph { .. }
            | Row::TextField { .. }
            | Row::Table { .. }
            | Row::Illustration { .. } => Vec::new(),
        }
    }
}

impl RowGroup {
    pub(crate) fn plain(rows: Vec<Row>) -> RowGroup {
        RowGroup { heading: None, rows }
    }

    pub(crate) fn paragraph(text: String) -> RowGroup {
        RowGroup::plain(vec![Row::Paragraph { text }])
    }

    pub(crate) fn headed(heading: String, rows: Vec<Row>) -> RowGroup {
        RowGroup { heading: Some(heading), rows }
    }
}

impl Control {
    pub(crate) fn new(id: impl Into<String>, label: String, event: Event) -> Control {
        let style = ControlStyle::Plain;
        Control {
            id: id.into(),
            label,
            event,
            style,
            enabled: true,
            selected: false,
            icon: None,
            is_toggle: false,
        }
    }

    pub(crate) fn with_icon(self, icon: ControlIcon) -> Control {
        Control { icon: Some(icon), ..self }
    }

    pub(crate) fn primary(self) -> Control {
        self.styled(ControlStyle::Primary)
    }

    pub(crate) fn styled(self, style: ControlStyle) -> Control {
        Control { style, ..self }
    }

    pub(crate) fn primary_if(self, is_primary: bool) -> Control {
        if is_primary { self.primary() } else { self }
    }

    /// An action of one line of a list.
    pub(crate) fn for_entry(self, id: i64, icon: ControlIcon) -> Control {
        Control {
            id: format!("{}-{id}", self.id),
            ..self.with_icon(icon).styled(ControlStyle::Quiet)
        }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Control {
        Control { enabled, ..self }
    }

    pub(crate) fn toggle(self, selected: bool) -> Control {
        Control { selected, is_toggle: true, ..self }
    }

    pub(crate) fn selected_if(self, selected: bool) -> Control {
        Control { selected, ..self }
    }
}

impl NamedFile {
    pub(crate) fn unnamed(bytes: Vec<u8>) -> NamedFile {
        NamedFile { name: String::new(), bytes, failure: None }
    }
}

impl Position {
    pub fn size(&self) -> Option<Size> {
        Size::new(self.stones.first()?.len(), self.stones.len()).ok()
    }
}

impl Vertex {
    /// The point, if it is on a board of this size.
    pub fn on(self, size: Size) -> Option<Point> {
        let point = Point::new(self.x.try_into().ok()?, self.y.try_into().ok()?);
        size.contains(point).then_some(point)
    }
}

impl From<Point> for Vertex {
    fn from(point: Point) -> Vertex {
        Vertex { x: point.x.into(), y: point.y.into() }
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Side {
        match color {
            Color::Black => Side::Black,
            Color::White => Side::White,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Color {
        match side {
            Side::Black => Color::Black,
            Side::White => Color::White,
        }
    }
}

impl Spot {
    pub const fn new(x: f32, y: f32) -> Spot {
        Spot { x, y }
    }

    pub(crate) fn moved(self, dx: f32, dy: f32) -> Spot {
        Spot::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn distance(self, other: Spot) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    pub(crate) fn is_finite(self) -> bool {
        self.x.is_finite() && self.y.is_finite()
    }
}

impl Frame {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Frame {
        Frame { x, y, width, height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> Spot {
        Spot::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn contains(self, spot: Spot) -> bool {
        (self.x..=self.right()).contains(&spot.x) && (self.y..=self.bottom()).contains(&spot.y)
    }

    pub(crate) fn around(center: Spot, width: f32, height: f32) -> Frame {
        Frame::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    pub(crate) fn inset(self, by: f32) -> Frame {
        Frame::around(self.center(), self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

impl Viewport {
    /// A window with no insets, whose units are dp and pixels alike.
    pub fn plain(width: f32, height: f32) -> Viewport {
        let insets = Margins::default();
        Viewport { width, height, insets, density: 1.0, pixel_ratio: 1.0, font_scale: 1.0 }
    }

    /// Systems report sizes of zero, and worse, while a window is being made.
    pub(crate) fn sane(self) -> Viewport {
        let within = |value: f32, low: f32, high| if value > low { value.min(high) } else { low };
        let ratio = |value: f32| if value > 0.0 { value.clamp(0.25, 16.0) } else { 1.0 };
        let (width, height) = (within(self.width, 1.0, 1e5), within(self.height, 1.0, 1e5));
        let inset = |value, side: f32| within(value, 0.0, side * 0.45);
        Viewport {
            width,
            height,
            insets: Margins {
                left: inset(self.insets.left, width),
                top: inset(self.insets.top, height),
                right: inset(self.insets.right, width),
                bottom: inset(self.insets.bottom, height),
            },
            density: ratio(self.density),
            pixel_ratio: ratio(self.pixel_ratio),
            font_scale: ratio(self.font_scale),
        }
    }

    pub(crate) fn safe_area(self) -> Frame {
        let Margins { left, top, right, bottom } = self.insets;
        Frame::new(left, top, self.width - left - right, self.height - top - bottom)
    }
}

impl Default for Environment {
    fn default() -> Environment {
        Environment {
            locale: "en".to_owned(),
            dark: false,
            screen_reader: false,
            utc_offset_minutes: 0,
        }
    }
}

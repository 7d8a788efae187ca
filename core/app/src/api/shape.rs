//! What is drawn. Lengths are in the shell's own units, and colours are `0xAARRGGBB`.

#[cfg(any(bindings, target_family = "wasm"))]
use super::*;

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Deserialize, Serialize, Tsify))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub start: Spot,
    pub end: Spot,
}

/// A colour of a gradient, at an offset from 0 to 1.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorStop {
    pub offset: f32,
    pub color: u32,
}

/// Beyond its ends, a gradient keeps the colours of its ends.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Fill {
    Solid { color: u32 },
    Linear { start: Spot, end: Spot, stops: Vec<ColorStop> },
    Radial { center: Spot, radius: f32, stops: Vec<ColorStop> },
}

/// One line of text. `anchor` is halfway up it, at the side that the alignment names.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub anchor: Spot,
    pub text: String,
}

#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptionAlign {
    Left,
    Center,
    Right,
}

/// Things that look alike come as one shape, so that a full board is a dozen or two.
#[cfg_attr(bindings, uniffi::remote(Enum))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify), serde(tag = "type"))]
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A filled rectangle with round corners.
    Slab { frame: Frame, corner_radius: f32, fill: Fill },
    /// Filled circles. The fill's coordinates count from the centre of each.
    Discs { centers: Vec<Spot>, radius: f32, fill: Fill },
    /// Outlines of circles. `radius` reaches the middle of the stroke.
    Rings { centers: Vec<Spot>, radius: f32, width: f32, color: u32 },
    /// Filled squares.
    Squares { centers: Vec<Spot>, side: f32, color: u32 },
    /// Straight strokes with flat ends.
    Lines { segments: Vec<Segment>, width: f32, color: u32 },
    /// Text in the system's font, cut short with an ellipsis if wider than `max_width`.
    Captions {
        captions: Vec<Caption>,
        size: f32,
        color: u32,
        bold: bool,
        align: CaptionAlign,
        max_width: f32,
    },
}

/// Shapes to draw in order, counted from the picture's own top left.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

/// The colours for the shell's own widgets.
#[cfg_attr(bindings, uniffi::remote(Record))]
#[cfg_attr(target_family = "wasm", derive(Serialize, Tsify))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub dark: bool,
    pub background: u32,
    /// Cards and plain buttons.
    pub surface: u32,
    pub outline: u32,
    pub text: u32,
    pub muted: u32,
    pub accent: u32,
    pub on_accent: u32,
    pub danger: u32,
}

//! What stands beneath or beside the study board: text, the tree, rows of keys, and the tabs.

use super::layout::{Column, Layout, Scale, split};
use super::tree::{self, TreeView};
use crate::api::{
    Caption, CaptionAlign, Control, Fill, Frame, Palette, PlacedControl, Shape, Strip,
};
use crate::ui::draw::{self, Glyph, blend};
use crate::ui::texts::Texts;

/// Text keeps so much height before the tree gets any, and is not shown in less than the least.
const FAIR_TEXT_DP: f32 = 110.0;
const MIN_TEXT_DP: f32 = 44.0;
const MAX_KEY_WIDTH_DP: f32 = 96.0;

pub struct Key {
    pub control: Control,
    glyph: Glyph,
    caption: Option<String>,
}

impl Key {
    /// With its label beneath the glyph.
    pub fn new(control: Control, glyph: Glyph) -> Key {
        Key { caption: Some(control.label.clone()), control, glyph }
    }

    pub fn captioned(self, caption: Option<String>) -> Key {
        Key { caption, ..self }
    }
}

pub struct KeyRow {
    pub id: &'static str,
    pub description: String,
    pub keys: Vec<Key>,
}

pub struct Desk<'a> {
    /// They share the lowest row with the scene's controls.
    pub tabs: KeyRow,
    /// From the top down.
    pub rows: Vec<KeyRow>,
    /// It takes the left of the last of the rows.
    pub has_slider: bool,
    /// It gets the room that the text can spare.
    pub tree: Option<TreeView<'a>>,
    /// Whether room is kept for text, which may come and go with each move.
    pub has_text: bool,
    /// It changes when the text is about something else.
    pub page: String,
}

/// Where a desk puts the parts that the shell draws.
pub struct Placed {
    pub strips: Vec<Strip>,
    pub controls: Vec<Frame>,
    pub scrubber: Option<Frame>,
    pub details: Frame,
}

impl Desk<'_> {
    pub fn place(self, layout: &Layout, controls: usize, texts: Texts, palette: Palette) -> Placed {
        let (scale, foot) = (layout.scale, layout.controls);
        let (gap, mut column) = (4.0 * scale.unit, Column(layout.details));
        let mut strips = Vec::new();
        let mut scrubber = (layout.scrubber.height > 0.0).then_some(layout.scrubber);
        for (row, is_last) in self.rows.into_iter().rev().zip([true].into_iter().chain([false; 8]))
        {
            let mut frame = column.take_last(scale.key());
            if is_last && self.has_slider {
                let width = row.keys.len() as f32 * scale.touch();
                scrubber = Some(Frame { width: frame.width - width - gap, ..frame });
                frame = Frame { x: frame.right() - width, width, ..frame };
            }
            strips.push(strip(row, frame, scale, palette, !self.has_slider));
        }
        column.take_last(gap);

        if let Some(view) = self.tree {
            let (cell, free) = (tree::CELL_DP * scale.unit, column.0.height);
            let spare = (free - FAIR_TEXT_DP * scale.text).min(0.45 * free);
            let height = if self.has_text { (spare / cell).floor() * cell } else { free };
            if height >= if self.has_text { 2.0 * cell } else { cell } {
                strips.push(view.strip(column.take_last(height), scale.unit, texts, palette));
                column.take_last(2.0 * gap);
            }
        }
        strips.reverse();

        let least = self.tabs.keys.len() as f32 * scale.touch();
        let steps = controls as f32 * (scale.touch() + gap);
        let tabs = Frame { width: (0.6 * foot.width).min(foot.width - steps).max(least), ..foot };
        let rest = Frame { x: tabs.right() + gap, width: foot.width - tabs.width - gap, ..foot };
        strips.push(strip(self.tabs, tabs, scale, palette, false));
        let has_room = column.0.height >= MIN_TEXT_DP * scale.unit;
        let details = if has_room { column.0 } else { Frame::default() };
        Placed { strips, controls: split(rest, controls, gap).collect(), scrubber, details }
    }
}

/// With `is_raised`, each key looks like a button. Otherwise only the chosen one has a ground.
fn strip(row: KeyRow, frame: Frame, scale: Scale, palette: Palette, is_raised: bool) -> Strip {
    let width = frame.width.min(row.keys.len() as f32 * MAX_KEY_WIDTH_DP * scale.text);
    let frames = split(Frame::around(frame.center(), width, frame.height), row.keys.len(), 0.0);
    let (mut shapes, mut controls) = (Vec::new(), Vec::new());
    for (key, frame) in row.keys.into_iter().zip(frames) {
        shapes.extend(key_shapes(&key, frame, scale, palette, is_raised));
        controls.push(PlacedControl { frame, control: key.control });
    }
    shapes.retain(|shape| !draw::is_empty(shape));
    Strip { id: row.id.to_owned(), frame, shapes, description: row.description, controls }
}

fn key_shapes(
    key: &Key,
    frame: Frame,
    scale: Scale,
    palette: Palette,
    is_raised: bool,
) -> Vec<Shape> {
    let (unit, control) = (scale.unit, &key.control);
    let slab = |inset: f32, color| Shape::Slab {
        frame: frame.inset(inset * unit),
        corner_radius: (13.0 - inset) * unit,
        fill: Fill::Solid { color },
    };
    let (mut shapes, ink) = match (control.selected, is_raised) {
        (true, true) => (vec![slab(1.5, palette.accent)], palette.on_accent),
        (true, false) => {
            (vec![slab(1.0, blend(palette.background, palette.accent, 0.18))], palette.accent)
        }
        (false, true) => {
            (vec![slab(1.5, palette.outline), slab(2.5, palette.surface)], palette.text)
        }
        (false, false) => (Vec::new(), palette.text),
    };
    let color = if control.enabled { ink } else { blend(palette.background, ink, 0.35) };
    let (center, room) = (frame.center(), frame.width - 4.0 * unit);
    let Some(caption) = &key.caption else {
        shapes.extend(key.glyph.shapes(center, 24.0 * unit, room, color));
        return shapes;
    };
    // A long word is made smaller before it is cut short.
    let letters: f32 = caption.chars().map(|it| if it >= '\u{1100}' { 1.0 } else { 0.56 }).sum();
    let size = (11.0 * scale.text).min(room / letters).max(8.5 * unit);
    shapes.extend(key.glyph.shapes(center.moved(0.0, -6.5 * scale.text), 21.0 * unit, room, color));
    shapes.push(Shape::Captions {
        captions: vec![Caption { anchor: center.moved(0.0, 12.5 * unit), text: caption.clone() }],
        size,
        color,
        bold: false,
        align: CaptionAlign::Center,
        max_width: room,
    });
    shapes
}

//! The app's shapes as pixels.

use anyhow::{Context, Result};
use hoshi_app::{Caption, CaptionAlign, ColorStop, Fill, Frame, Picture, Shape, Spot};
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point,
    RadialGradient, Rect, Shader, SpreadMode, Stroke, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

pub fn png(picture: &Picture) -> Result<Vec<u8>> {
    let pixels = Pixmap::new(picture.width as u32, picture.height as u32);
    let font = Face::parse(dejavu::sans::regular(), 0)?;
    let mut canvas = Canvas { pixels: pixels.context("the picture is empty")?, font };
    picture.shapes.iter().for_each(|shape| canvas.draw(shape));
    Ok(canvas.pixels.encode_png()?)
}

struct Canvas {
    pixels: Pixmap,
    font: Face<'static>,
}

const ORIGIN: [Spot; 1] = [Spot::new(0.0, 0.0)];

impl Canvas {
    fn draw(&mut self, shape: &Shape) {
        let circle = |radius: f32| PathBuilder::from_circle(0.0, 0.0, radius);
        let outline = |path: Option<Path>, width: f32| {
            path?.stroke(&Stroke { width, ..Stroke::default() }, 1.0)
        };
        match shape {
            Shape::Slab { frame, corner_radius, fill } => {
                self.stamp(slab(*frame, *corner_radius), &ORIGIN, shader(fill));
            }
            Shape::Discs { centers, radius, fill } => {
                self.stamp(circle(*radius), centers, shader(fill));
            }
            Shape::Rings { centers, radius, width, color } => {
                self.stamp(outline(circle(*radius), *width), centers, solid(*color));
            }
            Shape::Squares { centers, side, color } => {
                let square = Rect::from_xywh(-side / 2.0, -side / 2.0, *side, *side);
                self.stamp(square.map(PathBuilder::from_rect), centers, solid(*color));
            }
            Shape::Lines { segments, width, color } => {
                let mut path = PathBuilder::new();
                for segment in segments {
                    path.move_to(segment.start.x, segment.start.y);
                    path.line_to(segment.end.x, segment.end.y);
                }
                self.stamp(outline(path.finish(), *width), &ORIGIN, solid(*color));
            }
            // A picture's only text is its coordinates, which are neither bold nor long.
            Shape::Captions { captions, size, color, align, .. } => {
                for caption in captions {
                    self.stamp(self.lettering(caption, *size, *align), &ORIGIN, solid(*color));
                }
            }
        }
    }

    fn stamp(&mut self, path: Option<Path>, at: &[Spot], shader: Option<Shader<'_>>) {
        let Some((path, shader)) = path.zip(shader) else { return };
        let paint = Paint { shader, ..Paint::default() };
        for spot in at {
            let moved = Transform::from_translate(spot.x, spot.y);
            self.pixels.fill_path(&path, &paint, FillRule::Winding, moved, None);
        }
    }

    fn lettering(&self, caption: &Caption, size: f32, align: CaptionAlign) -> Option<Path> {
        let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
        for glyph in caption.text.chars().filter_map(|letter| self.font.glyph_index(letter)) {
            self.font.outline_glyph(glyph, &mut pen);
            pen.x += f32::from(self.font.glyph_hor_advance(glyph)?);
        }
        let before_anchor = match align {
            CaptionAlign::Left => 0.0,
            CaptionAlign::Center => pen.x / 2.0,
            CaptionAlign::Right => pen.x,
        };
        let capital = self.font.glyph_bounding_box(self.font.glyph_index('H')?)?.height();
        let scale = size / f32::from(self.font.units_per_em());
        let placed = Transform::from_translate(-before_anchor, f32::from(capital) / -2.0)
            .post_scale(scale, -scale)
            .post_translate(caption.anchor.x, caption.anchor.y);
        pen.path.finish()?.transform(placed)
    }
}

fn slab(frame: Frame, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (frame.x, frame.y, frame.right(), frame.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.close();
    path.finish()
}

fn color(argb: u32) -> Color {
    let [alpha, red, green, blue] = argb.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid(argb: u32) -> Option<Shader<'static>> {
    Some(Shader::SolidColor(color(argb)))
}

fn shader(fill: &Fill) -> Option<Shader<'static>> {
    let point = |spot: &Spot| Point::from_xy(spot.x, spot.y);
    let ramp = |stops: &[ColorStop]| {
        stops.iter().map(|stop| GradientStop::new(stop.offset, color(stop.color))).collect()
    };
    let (pad, still) = (SpreadMode::Pad, Transform::identity());
    match fill {
        Fill::Solid { color } => solid(*color),
        Fill::Linear { start, end, stops } => {
            LinearGradient::new(point(start), point(end), ramp(stops), pad, still)
        }
        Fill::Radial { center, radius, stops } => {
            RadialGradient::new(point(center), 0.0, point(center), *radius, ramp(stops), pad, still)
        }
    }
}

/// Collects glyphs in a row, in the font's units.
struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, y1, self.x + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, y1, self.x + x2, y2, self.x + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

use qrcodegen::{QrCode, QrCodeEcc};

use crate::api::{Fill, Frame, Picture, Shape, Spot};

/// The blank border that a reader needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Black on white in both themes, and on whole pixels, since that is what cameras read best.
pub fn picture(text: &str, largest: f32, pixels: f32) -> Option<Picture> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let side = (largest * pixels / modules).floor().max(1.0) / pixels;
    let middle = |index: i32| ((index + QUIET_ZONE) as f32 + 0.5) * side;
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = places.filter(|&(x, y)| code.get_module(x, y));
    let frame = Frame::new(0.0, 0.0, modules * side, modules * side);
    let shapes = vec![
        Shape::Slab { frame, corner_radius: 2.0 * side, fill: Fill::Solid { color: 0xFF_FFFFFF } },
        Shape::Squares {
            centers: dark.map(|(x, y)| Spot::new(middle(x), middle(y))).collect(),
            side,
            color: 0xFF_000000,
        },
    ];
    Some(Picture { width: frame.width, height: frame.height, shapes })
}

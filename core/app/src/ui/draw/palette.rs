use crate::api::Palette;

impl Palette {
    pub const LIGHT: Palette = Palette {
        dark: false,
        background: 0xFF_F5F1E8,
        surface: 0xFF_FFFDF8,
        outline: 0xFF_DDD5C4,
        text: 0xFF_24211C,
        muted: 0xFF_6A6355,
        accent: 0xFF_25604F,
        on_accent: 0xFF_FFFFFF,
        danger: 0xFF_AC3323,
    };

    pub const DARK: Palette = Palette {
        dark: true,
        background: 0xFF_161513,
        surface: 0xFF_262421,
        outline: 0xFF_3D3A34,
        text: 0xFF_EFEAE0,
        muted: 0xFF_AAA394,
        accent: 0xFF_86C9B0,
        on_accent: 0xFF_0D241C,
        danger: 0xFF_FF9C8A,
    };

    /// The ground of a player's panel, its ink, and its fainter ink.
    pub(crate) fn panel(self, to_move: bool, is_urgent: bool) -> (u32, u32, u32) {
        match (is_urgent, to_move) {
            (true, _) => (self.danger, self.background, self.background),
            (_, true) => (self.accent, self.on_accent, self.on_accent),
            _ => (self.surface, self.text, self.muted),
        }
    }
}

pub const BLACK: u32 = 0xFF_141414;
pub const WHITE: u32 = 0xFF_FBFAF5;
/// The graph's words and its mark of the move shown.
pub const INK: u32 = 0xFF_241A0C;
pub const GUIDE: u32 = 0xFF_084C68;
/// A warning on a stone of either colour.
pub const ALARM: u32 = 0xFF_F0452B;
/// Behind the number of the last move.
pub const LATEST: u32 = 0xFF_CC3318;

pub fn faded(color: u32, opacity: f32) -> u32 {
    blend(color & 0x00FF_FFFF, color, opacity)
}

pub fn blend(from: u32, to: u32, share: f32) -> u32 {
    let (from, to) = (from.to_be_bytes().map(f32::from), to.to_be_bytes().map(f32::from));
    u32::from_be_bytes([0, 1, 2, 3].map(|i| (from[i] + (to[i] - from[i]) * share).round() as u8))
}

/// The ratio of two luminances, as WCAG defines it.
#[cfg(test)]
pub fn contrast(a: u32, b: u32) -> f32 {
    let luminance = |color: u32| {
        let [_, r, g, b] =
            color.to_be_bytes().map(|c| ((f32::from(c) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    };
    let ratio = luminance(a) / luminance(b);
    ratio.max(1.0 / ratio)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_readable_in_both_themes() {
        for palette in [Palette::LIGHT, Palette::DARK] {
            for ink in [palette.text, palette.muted, palette.accent, palette.danger] {
                assert!(contrast(ink, palette.background) >= 4.5, "{ink:x}");
                assert!(contrast(ink, palette.surface) >= 4.5, "{ink:x}");
            }
            assert!(contrast(palette.on_accent, palette.accent) >= 4.5);
        }
    }
}

//! The colours of each board style, in each theme.

use hoshi_rules::Color;

use super::palette::{BLACK, WHITE, blend};
use crate::api::BoardStyle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub style: BoardStyle,
    /// The palest and the deepest tone of the board.
    pub ground: [u32; 2],
    /// Lines, coordinates and the ko.
    pub ink: u32,
    /// Guide lines and the cursor.
    pub guide: u32,
    pub warning: u32,
    pub advice: u32,
    /// What stands out against `guide` and `advice`.
    pub halo: u32,
    pub shadow: u32,
    /// Behind the graph of the lead, where both black and white must show.
    pub chart: u32,
}

const WOOD: Look = Look {
    style: BoardStyle::Wood,
    ground: [0xFF_F1CF8E, 0xFF_DEB267],
    ink: 0xFF_3A2A14,
    guide: 0xFF_0B5A7A,
    warning: 0xFF_B3200E,
    advice: 0xFF_116B41,
    halo: WHITE,
    shadow: 0xFF_2A1A06,
    chart: 0xFF_D0A762,
};

const DARK_WOOD: Look = Look {
    ground: [0xFF_CBA769, 0xFF_B89154],
    ink: 0xFF_2C1F0D,
    guide: 0xFF_06455F,
    warning: 0xFF_861406,
    advice: 0xFF_094F2E,
    chart: 0xFF_AA854C,
    ..WOOD
};

const CELADON: Look = Look {
    style: BoardStyle::Celadon,
    ground: [0xFF_C3DCCB, 0xFF_9CC2B0],
    ink: 0xFF_1B3D36,
    guide: 0xFF_1C4A9C,
    warning: 0xFF_AE1F0E,
    advice: 0xFF_0B6638,
    halo: WHITE,
    shadow: 0xFF_08241E,
    chart: 0xFF_92B8A6,
};

const DARK_CELADON: Look = Look {
    ground: [0xFF_8FB5A7, 0xFF_73A093],
    ink: 0xFF_0E2622,
    guide: 0xFF_14387D,
    warning: 0xFF_861406,
    advice: 0xFF_074D29,
    chart: 0xFF_6C978B,
    ..CELADON
};

const CONTRAST: Look = Look {
    style: BoardStyle::Contrast,
    ground: [0xFF_FFE566; 2],
    ink: 0xFF_000000,
    guide: 0xFF_0030C0,
    warning: 0xFF_A80000,
    advice: 0xFF_005C2B,
    halo: WHITE,
    shadow: 0,
    chart: 0xFF_8D96A3,
};

const DARK_CONTRAST: Look = Look {
    ground: [0xFF_1D3A66; 2],
    ink: 0xFF_E3EBF7,
    guide: 0xFF_FFE566,
    warning: 0xFF_FFA394,
    advice: 0xFF_5CF0A0,
    halo: BLACK,
    ..CONTRAST
};

impl Look {
    pub fn new(style: BoardStyle, dark: bool) -> Look {
        match (style, dark) {
            (BoardStyle::Wood, false) => WOOD,
            (BoardStyle::Wood, true) => DARK_WOOD,
            (BoardStyle::Celadon, false) => CELADON,
            (BoardStyle::Celadon, true) => DARK_CELADON,
            (BoardStyle::Contrast, false) => CONTRAST,
            (BoardStyle::Contrast, true) => DARK_CONTRAST,
        }
    }

    /// With no light and no shadow, and with heavier marks.
    pub fn is_flat(&self) -> bool {
        self.style == BoardStyle::Contrast
    }

    /// Opaque, since crossings of translucent lines would show as dots.
    pub fn line(&self) -> u32 {
        if self.is_flat() { self.ink } else { blend(self.ground[1], self.ink, 0.85) }
    }

    /// The colour whose stones and squares are too like the board to do without an outline.
    pub fn outlined(&self) -> Color {
        if self.halo == BLACK { Color::Black } else { Color::White }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::draw::palette::{ALARM, GUIDE, INK, LATEST, contrast};
    use crate::ui::draw::strokes::against;

    fn looks() -> impl Iterator<Item = Look> {
        let styles = [BoardStyle::Wood, BoardStyle::Celadon, BoardStyle::Contrast];
        styles.into_iter().flat_map(|style| [false, true].map(|dark| Look::new(style, dark)))
    }

    /// The ratios are those of WCAG: 3 for a mark, 4.5 for text, and 7 where contrast is the point.
    #[test]
    fn every_mark_shows_on_every_board() {
        for look in looks() {
            let (mark, text) = if look.is_flat() { (4.5, 7.0) } else { (3.0, 4.5) };
            for ground in look.ground {
                let plain_stone = against(look.outlined());
                for color in [look.line(), look.guide, look.warning, look.advice] {
                    assert!(contrast(color, ground) >= mark, "{color:x} on {look:x?}");
                }
                for color in [look.ink, plain_stone] {
                    assert!(contrast(color, ground) >= text, "{color:x} on {look:x?}");
                }
            }
            assert!(contrast(look.ink, against(look.outlined().opponent())) >= 7.0, "{look:x?}");
            assert!(contrast(look.halo, look.guide).min(contrast(look.halo, look.advice)) >= 4.5);
            assert!(contrast(INK, look.chart) >= 4.0, "{look:x?}");
            for color in [BLACK, WHITE, GUIDE] {
                assert!(contrast(color, look.chart) >= 2.0, "{color:x} on the graph of {look:x?}");
            }
        }
    }

    #[test]
    fn marks_show_on_stones_of_both_colours() {
        for stone in [BLACK, WHITE] {
            assert!(contrast(ALARM, stone).min(contrast(LATEST, stone)) >= 3.0, "{stone:x}");
        }
        assert!(contrast(WHITE, LATEST) >= 4.5);
    }
}

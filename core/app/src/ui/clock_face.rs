//! The clock for a real board: two large halves, with the controls between them.

use hoshi_rules::Color;

use super::display::Display;
use super::draw;
use super::time::{self, Dial};
use crate::api::{
    BoardScreen, Caption, CaptionAlign, ClockReading, Control, ControlStyle, Fill, Frame, Phase,
    PlacedControl, PlayerPanel, Position, Shape, Spot, StatusLine,
};

const GAP_DP: f32 = 8.0;
const BAR_DP: f32 = 56.0;
const MAX_ICON_PITCH_DP: f32 = 112.0;
/// The width of a bold digit, as a share of its size, with some to spare.
const DIGIT_WIDTH: f32 = 0.62;

pub struct Half {
    pub dial: Dial,
    /// What to do, or how things stand.
    pub note: String,
    pub control: Control,
}

pub struct ClockFace {
    /// Black's, then White's.
    pub halves: [Half; 2],
    pub to_move: Option<Color>,
    pub reading: ClockReading,
    pub moves: usize,
    pub result: Option<String>,
    pub icons: Vec<Control>,
}

/// Black's half, White's, and each icon. Lying between the players, the phone faces both; on its
/// side, it stands beside the board.
fn arrange(area: Frame, unit: f32, icons: usize) -> ([Frame; 2], Vec<Frame>) {
    if area.width > area.height {
        let turn = |it: Frame| Frame::new(it.y, it.x, it.height, it.width);
        let ([black, white], icons) = arrange(turn(area), unit, icons);
        return ([turn(white), turn(black)], icons.into_iter().map(turn).collect());
    }
    let bar = (BAR_DP * unit).min(area.height / 3.0);
    let height = (area.height - bar) / 2.0;
    let pitch = (area.width / icons as f32).min(MAX_ICON_PITCH_DP * unit);
    let icon = |index: usize| {
        let across = (index as f32 - (icons - 1) as f32 / 2.0) * pitch;
        Frame::around(area.center().moved(across, 0.0), bar.min(pitch), bar)
    };
    let halves = [Frame { y: area.bottom() - height, height, ..area }, Frame { height, ..area }];
    (halves, (0..icons).map(icon).collect())
}

impl ClockFace {
    pub fn render(self, display: &Display) -> BoardScreen {
        let (area, unit) = (display.viewport.safe_area(), display.viewport.density);
        let area = area.inset((GAP_DP * unit).min(area.width.min(area.height) / 8.0));
        let (halves, icons) = arrange(area, unit, self.icons.len());
        let faces_both = area.width <= area.height;
        let panel = |color: Color| self.panel(color, halves[color.index()], faces_both, display);
        let players = Color::BOTH.map(panel).into();
        let place = |(frame, it): (_, Control)| PlacedControl {
            frame,
            control: it.styled(ControlStyle::Quiet),
        };
        BoardScreen {
            position: Position {
                phase: if self.result.is_some() { Phase::Finished } else { Phase::Playing },
                stones: Vec::new(),
                to_move: self.to_move.unwrap_or(Color::Black).into(),
                moves: self.moves as i32,
                thinking: false,
                last_move: None,
                ko: None,
                ghost: None,
                hover: None,
                cursor: None,
                refusal: None,
                dead: Vec::new(),
                seki: Vec::new(),
                open_borders: Vec::new(),
                owners: Vec::new(),
                result: self.result,
                signs: Vec::new(),
                clock: Some(self.reading),
            },
            frame: Frame::default(),
            shapes: Vec::new(),
            origin: Spot::default(),
            spacing: 0.0,
            description: String::new(),
            points: Vec::new(),
            title_frame: Frame::default(),
            players,
            status: StatusLine { frame: Frame::default(), text: String::new(), alert: false },
            toolbar: icons.into_iter().zip(self.icons).map(place).collect(),
            controls: Vec::new(),
            text_size: 16.0 * unit,
            scrubber: None,
            details: None,
            graph: None,
            strips: Vec::new(),
        }
    }

    fn panel(
        &self,
        color: Color,
        frame: Frame,
        faces_both: bool,
        display: &Display,
    ) -> PlayerPanel {
        let (texts, half) = (display.texts, &self.halves[color.index()]);
        let to_move = self.to_move == Some(color) && !self.reading.paused;
        let overtime = half.dial.overtime.map(|overtime| time::overtime(texts, overtime));
        let facts = [texts.color(color), half.dial.digits()].into_iter().chain(overtime.clone());
        PlayerPanel {
            side: color.into(),
            name: texts.color(color),
            captures: 0,
            clock: Some(time::clock(texts, half.dial)),
            detail: half.note.clone(),
            to_move,
            description: texts.listed(facts.chain([half.note.clone()])),
            frame,
            shapes: half.shapes(color, frame, to_move, overtime, display),
            upside_down: faces_both && color == Color::White,
            control: Some(half.control.clone()),
        }
    }
}

impl Half {
    fn shapes(
        &self,
        color: Color,
        frame: Frame,
        to_move: bool,
        overtime: Option<String>,
        display: &Display,
    ) -> Vec<Shape> {
        let (palette, unit) = (display.palette(), display.viewport.density);
        let (ground, ink, faint_ink) = palette.panel(to_move, self.dial.is_urgent);
        let slab = |frame, corner: f32, color| Shape::Slab {
            frame,
            corner_radius: corner * unit,
            fill: Fill::Solid { color },
        };
        let border = if ground == palette.surface { palette.outline } else { ground };
        let at = |share: f32| Spot::new(frame.center().x, frame.y + share * frame.height);
        let caption = |text: String, share, size, color, bold| Shape::Captions {
            captions: vec![Caption { anchor: at(share), text }],
            size,
            color,
            bold,
            align: CaptionAlign::Center,
            max_width: 0.96 * frame.width,
        };
        let digits = self.dial.digits();
        let large = (0.9 * frame.width / (digits.len().max(5) as f32 * DIGIT_WIDTH))
            .min(0.36 * frame.height);
        let small = (17.0 * unit * display.viewport.font_scale.max(1.0))
            .min(frame.width / 17.0)
            .min(0.09 * frame.height);
        let (centers, radius) = (vec![at(0.16)], 0.06 * frame.height.min(frame.width));
        let mut shapes = vec![
            slab(frame, 24.0, border),
            slab(frame.inset(unit), 23.0, ground),
            Shape::Rings { centers: centers.clone(), radius, width: 2.0 * unit, color: faint_ink },
            draw::stones(centers, radius, color),
            caption(digits, 0.47, large, ink, true),
            caption(self.note.clone(), 0.87, small, faint_ink, false),
        ];
        shapes.extend(overtime.map(|text| caption(text, 0.72, 1.2 * small, ink, true)));
        shapes
    }
}

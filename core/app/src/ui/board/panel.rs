//! A player's name, with the captures, and a clock or a total.

use hoshi_rules::{Color, Score};

use super::layout::Layout;
use super::scene::{Figure, Scene};
use crate::api::{Caption, CaptionAlign, Fill, Frame, Palette, Phase, PlayerPanel, Shape, Spot};
use crate::ui::draw;
use crate::ui::texts::Texts;
use crate::ui::time;

/// A panel narrower than this, in dp of text, says less.
const ROOMY: f32 = 290.0;
const FIGURE_WIDTH: f32 = 112.0;

struct Words {
    name: String,
    detail: String,
    turn: Option<String>,
    /// In the place of `turn`, or in a narrow panel of `detail`.
    figure: Option<String>,
    is_urgent: bool,
}

pub struct Panels {
    pub texts: Texts,
    pub palette: Palette,
    pub layout: Layout,
    pub face_to_face: bool,
}

/// A clock of hours or days has words in it, and is set smaller rather than cut short.
fn figure_size(figure: &str) -> f32 {
    let ems = |letter: char| match letter {
        ' ' => 0.3,
        // Chinese, Japanese and Korean begin here.
        '\u{2E80}'.. => 1.0,
        _ => 0.58,
    };
    (FIGURE_WIDTH / figure.chars().map(ems).sum::<f32>()).min(22.0)
}

impl Panels {
    pub fn panel(&self, scene: &Scene<'_>, color: Color) -> PlayerPanel {
        let texts = self.texts;
        let is_near = color == scene.near;
        let name = scene.names[color.index()].clone();
        let captures = scene.game.captures(color);
        let detail = texts.with("player-captures", &[("count", captures.into())]);
        let to_move = scene.phase == Phase::Playing && scene.game.to_move() == color;
        let turn = to_move.then(|| texts.get("player-to-move"));
        let komi =
            Some(scene.game.komi).filter(|&komi| color == Color::White && komi != Score::ZERO);
        let komi = komi.map(|komi| texts.with("player-komi", &[("komi", komi.to_f64().into())]));
        let allowance =
            komi.or(texts.handicap(scene.game.handicap).filter(|_| color == Color::Black));
        let (figure, spoken, is_urgent) = match scene.figures[color.index()] {
            Some(Figure::Clock(dial)) => (Some(time::clock(texts, dial)), None, dial.is_urgent),
            Some(Figure::Total(total)) => {
                (Some(texts.score(total)), Some(texts.get("table-total")), false)
            }
            None => (None, None, false),
        };
        let mut facts = vec![name.clone(), texts.color(color), detail.clone()];
        facts.extend(allowance.clone());
        facts.extend(figure.clone().map(|it| texts.sentences(spoken.into_iter().chain([it]))));
        facts.dedup();
        let mut panel = PlayerPanel {
            side: color.into(),
            name,
            captures: captures as i32,
            detail,
            to_move,
            description: texts.listed(facts.into_iter().chain(turn.clone())),
            frame: if is_near { self.layout.near_player } else { self.layout.far_player },
            shapes: Vec::new(),
            upside_down: self.face_to_face && !is_near,
            control: None,
            clock: figure
                .clone()
                .filter(|_| matches!(scene.figures[color.index()], Some(Figure::Clock(_)))),
        };
        let words = if panel.frame.width >= ROOMY * self.layout.scale.text {
            let detail = texts.facts([panel.detail.clone()].into_iter().chain(allowance));
            Words { name: panel.name.clone(), detail, turn, figure, is_urgent }
        } else {
            let brief = scene.computers[color.index()].then(|| texts.get("lineup-computer"));
            let name = brief.unwrap_or_else(|| panel.name.clone());
            Words { name, detail: panel.detail.clone(), turn: None, figure, is_urgent }
        };
        if panel.frame.width > 0.0 {
            panel.shapes = self.shapes(&panel, words);
        }
        panel
    }

    /// The player to move has a filled panel and a ringed stone, so the turn shows without colour.
    fn shapes(&self, panel: &PlayerPanel, words: Words) -> Vec<Shape> {
        let (frame, palette) = (panel.frame, self.palette);
        let (unit, text) = (self.layout.scale.unit, self.layout.scale.text);
        let (ground, ink, faint_ink) = palette.panel(panel.to_move, words.is_urgent);
        let slab = |frame: Frame, corner: f32, color| Shape::Slab {
            frame,
            corner_radius: corner * unit,
            fill: Fill::Solid { color },
        };
        let border = if ground == palette.surface { palette.outline } else { ground };
        let mut shapes = vec![slab(frame, 14.0, border), slab(frame.inset(unit), 13.0, ground)];

        let middle = frame.center().y;
        let centers = vec![Spot::new(frame.x + 25.0 * unit, middle)];
        let (radius, color) = if panel.to_move { (16.0, ink) } else { (12.5, palette.muted) };
        let width = if panel.to_move { 2.0 } else { 1.0 } * unit;
        shapes.push(Shape::Rings { centers: centers.clone(), radius: radius * unit, width, color });
        shapes.push(draw::stones(centers, 12.5 * unit, panel.side.into()));

        let caption = |words: &str, anchor, size: f32, color, bold, align, max_width: f32| {
            let captions = vec![Caption { anchor, text: words.to_owned() }];
            let (size, max_width) = (size * text, max_width.max(0.0));
            Shape::Captions { captions, size, color, bold, align, max_width }
        };
        let (left, mut right) = (frame.x + 48.0 * unit, frame.right() - 6.0 * unit);
        let line = |rise: f32| Spot::new(left, middle + rise * text);
        let align = CaptionAlign::Left;
        if let Some(figure) = words.figure.as_ref().filter(|_| frame.width < ROOMY * text) {
            shapes.push(caption(
                &words.name,
                line(-12.0),
                13.0,
                faint_ink,
                false,
                align,
                right - left,
            ));
            shapes.push(caption(figure, line(8.0), 19.0, ink, true, align, right - left));
            return shapes;
        }
        let figure = words.figure.map(|it| (figure_size(&it), it, FIGURE_WIDTH));
        let corner = figure.or(words.turn.map(|it| (15.0, it, 76.0)));
        if let Some((size, corner, width)) = corner {
            let anchor = Spot::new(right - 10.0 * unit, middle);
            shapes.push(caption(
                &corner,
                anchor,
                size,
                ink,
                true,
                CaptionAlign::Right,
                width * text,
            ));
            right = anchor.x - (width + 4.0) * text;
        }
        let width = right - left;
        shapes.push(caption(&words.name, line(-9.0), 16.0, ink, true, align, width));
        shapes.push(caption(&words.detail, line(10.5), 13.0, faint_ink, false, align, width));
        shapes
    }
}

#[test]
fn only_a_figure_that_would_be_cut_is_set_smaller() {
    let sizes = ["10:00 /25", "23 h 59 min", "23時間59分"].map(|it| figure_size(it).floor());
    assert_eq!(sizes, [22.0, 20.0, 21.0]);
}

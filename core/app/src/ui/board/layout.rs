//! Where the parts of a board screen go. The controls stand beneath the board or beside it,
//! whichever leaves the larger board.

use crate::api::{Frame, Viewport};

const MAX_TEXT_SCALE: f32 = 2.0;
/// Large text may take the board down to this share of its size, and is then made smaller.
const MIN_BOARD_SHARE: f32 = 0.9;
/// A study gives up its panels, and a review its list, if they would take the board below this share
/// of its size.
const WORTH_PANELS: f32 = 0.85;
const MIN_BOARD_DP: f32 = 110.0;
/// A window larger than this can afford a margin.
const ROOMY_DP: f32 = 600.0;
const MAX_MARGIN_DP: f32 = 20.0;
/// A graph grows only into what the details have beyond this.
const ROOMY_DETAILS_DP: f32 = 190.0;
/// A lesson's text, and a problem's, need no more than this. The rest lowers the board.
const AMPLE_PROSE_DP: f32 = 230.0;
const AMPLE_NOTE_DP: f32 = 170.0;
/// On a tall screen, buttons and panels grow by up to this much.
const BUTTON_GROWTH_DP: f32 = 8.0;
const PANEL_GROWTH_DP: f32 = 12.0;
/// A desk gives room to the panels only if it keeps so much, and needs a column of this width.
const ROOMY_DESK_DP: f32 = 250.0;
const DESK_WIDTH_DP: f32 = 296.0;
/// The least width of a title between the icons, in dp of text.
const MIN_TITLE_DP: f32 = 84.0;

/// What a screen has to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Needs {
    /// The board's width over its height.
    pub aspect: f32,
    pub players: bool,
    pub face_to_face: bool,
    pub details: bool,
    /// The details have to be read before the board can be used.
    pub prose: bool,
    pub scrubber: bool,
    pub graph: bool,
    /// The details and the controls are those of the study board. With a graph, only its tabs are.
    pub desk: bool,
    /// How many icons the bar has, besides back and settings.
    pub tools: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub board: Frame,
    pub bar: Frame,
    pub far_player: Frame,
    pub near_player: Frame,
    pub status: Frame,
    pub details: Frame,
    pub scrubber: Frame,
    pub graph: Frame,
    pub controls: Frame,
    /// How much taller than the least the buttons are.
    button_growth: f32,
    pub scale: Scale,
}

/// Screen units in a dp, and in a dp of text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scale {
    pub unit: f32,
    pub text: f32,
}

impl Scale {
    fn gap(self) -> f32 {
        8.0 * self.unit
    }

    fn edge(self) -> f32 {
        4.0 * self.unit
    }

    pub fn touch(self) -> f32 {
        48.0 * self.unit
    }

    /// The height of a row of a desk's keys.
    pub fn key(self) -> f32 {
        self.touch().max(36.0 * self.unit + 12.0 * self.text)
    }

    fn panel(self) -> f32 {
        14.0 * self.unit + 40.0 * self.text
    }

    /// Whether two panels fit side by side.
    fn can_pair(self, width: f32) -> bool {
        width >= 280.0 * self.text
    }

    fn status(self) -> f32 {
        46.0 * self.text
    }

    /// The least that it can do with.
    fn graph(self) -> f32 {
        52.0 * self.unit
    }

    fn button(self) -> f32 {
        self.touch().max(16.0 * self.unit + 22.0 * self.text)
    }

    /// Three buttons take a second row where their labels would not fit on one.
    fn controls(self, needs: Needs, width: f32) -> f32 {
        if needs.desk {
            return self.key();
        }
        let fits = width >= 3.0 * (12.0 * self.unit + 76.0 * self.text) + 2.0 * self.gap();
        if fits { self.button() } else { 2.0 * self.button() + self.gap() }
    }

    /// The least height of a desk above its tabs.
    fn desk(self, needs: Needs) -> f32 {
        if needs.desk && !needs.graph { 2.0 * self.key() + self.edge() } else { 0.0 }
    }

    /// The height of all that is neither board, panel nor details, in a column of this width.
    fn furniture(self, needs: Needs, width: f32) -> f32 {
        let scrubber = if needs.scrubber { self.touch() } else { 0.0 };
        let graph = if needs.graph { self.graph() } else { 0.0 };
        self.touch()
            + self.status()
            + scrubber
            + graph
            + self.controls(needs, width)
            + 2.0 * self.gap()
    }
}

impl Layout {
    pub fn new(viewport: Viewport, needs: Needs) -> Layout {
        let area = viewport.safe_area();
        let spare_dp = area.width.min(area.height) / viewport.density - ROOMY_DP;
        let area = area.inset((spare_dp / 8.0).clamp(0.0, MAX_MARGIN_DP) * viewport.density);
        let best = |unit: f32, font: f32| {
            let scale = Scale { unit, text: unit * font };
            // A study can do without its panels, since it is nobody's turn, and a review without
            // its list, which a button leads to.
            let (players, details) = (needs.players && !needs.desk, needs.details && !needs.graph);
            let plainer = largest(area, Needs { players, details, ..needs }, scale)?;
            let is_worth_it = |full: &Layout| {
                full.board.width >= WORTH_PANELS * plainer.board.width
                    && (!needs.desk
                        || needs.graph
                        || full.details.height >= ROOMY_DESK_DP * scale.text)
            };
            largest(area, needs, scale).filter(is_worth_it).or(Some(plainer))
        };
        // In a window too small for controls of the proper size, everything shrinks.
        let units = std::iter::successors(Some(viewport.density), |unit| Some(unit * 0.9));
        let font = viewport.font_scale.min(MAX_TEXT_SCALE);
        let plain = units.take(200).find_map(|unit| best(unit, font.min(1.0))).unwrap_or_default();
        let fonts = (0..10).map(|step| font - 0.1 * step as f32).take_while(|&font| font > 1.0);
        let mut larger = fonts.filter_map(|font| best(plain.scale.unit, font));
        larger.find(|l| l.board.width >= MIN_BOARD_SHARE * plain.board.width).unwrap_or(plain)
    }

    /// The frames of up to three controls. On two rows, the last has the second to itself.
    pub fn control_frames(&self, count: usize) -> Vec<Frame> {
        let (gap, height) = (self.scale.gap(), self.scale.button() + self.button_growth);
        let top = Frame { height, ..self.controls };
        let bottom = Frame { y: self.controls.bottom() - height, ..top };
        if self.controls.height < 2.0 * height || count < 2 {
            return split(bottom, count, gap).collect();
        }
        split(top, count - 1, gap).chain([bottom]).collect()
    }

    /// The title, and the icons: one on the left, and the others on the right.
    pub fn bar_frames(&self, icons: usize) -> (Frame, Vec<Frame>) {
        let bar = self.bar;
        let width = self.scale.touch().min(bar.width / icons as f32);
        let from_right =
            |place: usize| Frame { x: bar.right() - place as f32 * width, width, ..bar };
        let frames = [Frame { width, ..bar }].into_iter().chain((1..icons).rev().map(from_right));
        let centred =
            Frame::around(bar.center(), bar.width - 2.0 * (icons - 1) as f32 * width, bar.height);
        let between = Frame { x: bar.x + width, width: bar.width - icons as f32 * width, ..bar };
        let title = [(centred, 150.0), (between, MIN_TITLE_DP)]
            .into_iter()
            .find_map(|(frame, least)| (frame.width >= least * self.scale.text).then_some(frame));
        (title.unwrap_or(Frame { width: 0.0, ..between }), frames.collect())
    }

    /// Puts the controls and the scrubber at the foot, and gives the details what is left.
    fn finish(mut self, needs: Needs, column: &mut Column) -> Layout {
        column.take_last(self.scale.gap());
        self.controls =
            column.take_last(self.scale.controls(needs, column.0.width) + self.button_growth);
        if needs.scrubber {
            self.scrubber = column.take_last(self.scale.touch());
        }
        if needs.graph {
            let spare = column.0.height - self.scale.graph() - ROOMY_DETAILS_DP * self.scale.text;
            self.graph =
                column.take_last(self.scale.graph() + spare.clamp(0.0, self.scale.graph()));
        }
        column.take_last(self.scale.gap());
        if needs.details {
            self.details = column.0;
        }
        self
    }

    fn place_side_by_side(&mut self, row: Frame) {
        let mut halves = split(row, 2, self.scale.gap());
        self.near_player = halves.next().unwrap_or_default();
        self.far_player = halves.next().unwrap_or_default();
    }
}

fn largest(area: Frame, needs: Needs, scale: Scale) -> Option<Layout> {
    // A wider column is a shorter one, since its panels and controls stand side by side.
    let columns = [if needs.details { 250.0 } else { 180.0 }, 290.0];
    let bar = match needs.desk {
        true => DESK_WIDTH_DP * scale.unit,
        false => (2 + needs.tools) as f32 * scale.touch(),
    };
    let beside = columns
        .into_iter()
        .find_map(|width| beside(area, needs, scale, bar.max(width * scale.text)));
    let usable = beside
        .into_iter()
        .chain(beneath(area, needs, scale))
        .filter(|layout| layout.board.width.max(layout.board.height) >= MIN_BOARD_DP * scale.unit);
    usable.max_by(|a, b| a.board.width.total_cmp(&b.board.width))
}

pub fn split(row: Frame, count: usize, gap: f32) -> impl Iterator<Item = Frame> {
    let width = (row.width + gap) / count as f32 - gap;
    (0..count).map(move |index| Frame { x: row.x + index as f32 * (width + gap), width, ..row })
}

/// The space that is still free in a column.
pub struct Column(pub Frame);

impl Column {
    fn take(&mut self, height: f32) -> Frame {
        let taken = Frame { height, ..self.0 };
        self.0 = Frame { y: taken.bottom(), height: self.0.height - height, ..self.0 };
        taken
    }

    pub fn take_last(&mut self, height: f32) -> Frame {
        self.0.height -= height;
        Frame { y: self.0.bottom(), height, ..self.0 }
    }
}

fn beneath(area: Frame, needs: Needs, scale: Scale) -> Option<Layout> {
    let gap = scale.gap();
    let width = (area.width - 2.0 * gap).min(720.0 * scale.unit);
    let panel_row = if needs.players { scale.panel() + gap } else { 0.0 };
    let must_part = needs.face_to_face || !scale.can_pair(width);
    let panel_rows = if must_part { 2.0 } else { 1.0 };
    // The board comes first: its groups have to be tapped, and the details can scroll.
    let (least, most_share) = match needs {
        Needs { details: false, .. } => (0.0, 0.0),
        Needs { prose: true, .. } => (160.0, 0.27),
        // The panels hold the totals of a count, and its tables get what remains.
        Needs { players: true, .. } => (48.0, 0.22),
        _ => (104.0, 0.22),
    };
    let details = (least * scale.text).min(most_share * area.height).max(scale.desk(needs));
    let room = area.height - scale.furniture(needs, width) - panel_rows * panel_row - details;
    let board_width = (area.width - 2.0 * scale.edge()).min(room * needs.aspect);
    if board_width <= 0.0 || width < if needs.desk { DESK_WIDTH_DP } else { 220.0 } * scale.unit {
        return None;
    }
    let board_height = board_width / needs.aspect;
    let mut spare = room - board_height;
    let apart = must_part || (!needs.details && spare >= panel_row);
    if apart && !must_part {
        spare -= panel_row;
    }

    let mut layout = Layout { scale, ..Layout::default() };
    let mut panel = scale.panel();
    let has_one_row = scale.controls(needs, width) == scale.button();
    let growth = (BUTTON_GROWTH_DP + 2.0 * PANEL_GROWTH_DP) * scale.unit;
    if !needs.details && has_one_row && spare >= growth {
        layout.button_growth = BUTTON_GROWTH_DP * scale.unit;
        panel += PANEL_GROWTH_DP * scale.unit;
        spare -= growth;
    }
    // What is left over goes above the board, which brings that within reach of a thumb.
    let headroom = match needs {
        Needs { face_to_face: true, .. } => spare / 2.0,
        Needs { details: false, .. } => spare,
        Needs { players: false, scrubber: false, desk: false, prose, .. } => {
            let ample = if prose { AMPLE_PROSE_DP } else { AMPLE_NOTE_DP };
            (spare + details - ample * scale.text).max(0.0)
        }
        _ => 0.0,
    };
    // Where there is enough of that, the status stands in it, and the board is lower still.
    let is_status_above = !needs.details && !needs.face_to_face && headroom >= gap;

    let mut column = Column(Frame::around(area.center(), width, area.height));
    layout.bar = column.take(scale.touch());
    if is_status_above {
        let room = column.take(headroom + scale.status() - 0.5 * gap);
        layout.status = Frame::around(room.center(), width, scale.status());
    } else {
        column.take(headroom);
    }
    if needs.players {
        layout.far_player = column.take(panel);
        column.take(gap);
    }
    layout.board = Frame::around(column.take(board_height).center(), board_width, board_height);
    if needs.players && apart {
        column.take(gap);
        layout.near_player = column.take(panel);
    } else if needs.players {
        layout.place_side_by_side(layout.far_player);
    }
    if !is_status_above {
        // The status keeps its distance where there is room.
        column.take(((spare - headroom) / 2.0).clamp(0.0, 0.75 * gap));
        layout.status = column.take(scale.status());
    }
    Some(layout.finish(needs, &mut column))
}

fn beside(area: Frame, needs: Needs, scale: Scale, narrowest: f32) -> Option<Layout> {
    let (gap, edge) = (scale.gap(), scale.edge());
    let room = area.width - edge - 2.5 * gap;
    let column_width = (0.27 * room).clamp(narrowest, 2.0 * narrowest);
    let board_width = (room - column_width).min((area.height - 2.0 * edge) * needs.aspect);
    let width = (room - board_width).min(340.0 * scale.text + 80.0 * scale.unit);
    let panel_row = if needs.players { scale.panel() + gap } else { 0.0 };
    let details = if needs.details { scale.desk(needs).max(48.0 * scale.text) } else { 0.0 };
    let spare = area.height - scale.furniture(needs, width) - panel_row - details;
    let can_pair = scale.can_pair(width);
    let stacked = spare >= panel_row && !(needs.details && can_pair);
    if board_width <= 0.0 || spare < 0.0 || !(stacked || can_pair) {
        return None;
    }

    let mut layout = Layout { scale, ..Layout::default() };
    let left = area.x + edge + (room - board_width - width) / 2.0;
    let height = board_width / needs.aspect;
    layout.board = Frame::new(left, area.center().y - height / 2.0, board_width, height);
    let mut column = Column(Frame { x: layout.board.right() + 1.5 * gap, width, ..area });
    layout.bar = column.take(scale.touch());
    if !needs.details {
        column.take((spare - if stacked { panel_row } else { 0.0 }) / 2.0);
    }
    if needs.players {
        layout.far_player = column.take(scale.panel());
        column.take(gap);
        if stacked {
            layout.near_player = column.take(scale.panel());
            column.take(gap);
        } else {
            layout.place_side_by_side(layout.far_player);
        }
    }
    layout.status = column.take(scale.status());
    Some(layout.finish(needs, &mut column))
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWS: [(f32, f32); 7] = [
        (320.0, 528.0),
        (568.0, 280.0),
        (360.0, 600.0),
        (640.0, 320.0),
        (360.0, 280.0),
        (412.0, 875.0),
        (1280.0, 760.0),
    ];

    fn layouts(needs: Needs) -> impl Iterator<Item = (Layout, Viewport)> {
        let windows = WINDOWS.into_iter().map(|(width, height)| Viewport::plain(width, height));
        let fonts =
            windows.flat_map(|it| [1.0, 2.0].map(|font_scale| Viewport { font_scale, ..it }));
        fonts.map(move |it| (Layout::new(it, Needs { aspect: 1.0, ..needs }), it))
    }

    #[test]
    fn a_count_keeps_both_panels_and_some_of_its_tables() {
        let count = Needs { players: true, details: true, tools: 1, ..Needs::default() };
        for (layout, viewport) in layouts(count) {
            for panel in [layout.near_player, layout.far_player] {
                assert!(panel.width >= 130.0 * layout.scale.text, "{viewport:?}");
            }
            assert!(layout.details.height >= 47.0 * layout.scale.unit, "{viewport:?}");
        }
    }

    #[test]
    fn the_bar_holds_six_icons_that_fit_a_thumb() {
        for (layout, viewport) in layouts(Needs { players: true, tools: 4, ..Needs::default() }) {
            let (title, icons) = layout.bar_frames(6);
            assert!(
                icons.iter().all(|icon| icon.width >= 47.9 * layout.scale.unit),
                "{viewport:?}"
            );
            assert!(title.width == 0.0 || title.right() <= icons[1].x + 0.1, "{viewport:?}");
            assert!(layout.scale.unit == 1.0 || viewport.width.max(viewport.height) < 400.0);
        }
    }
}

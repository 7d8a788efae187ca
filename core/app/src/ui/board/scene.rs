//! What a screen with a board wants to show.

use hoshi_rules::{Color, Count, Game, Score};

use super::desk::Desk;
use super::input::{BoardInput, Mode, Target};
use super::layout::{Layout, Needs};
use crate::api::{ClockReading, Control, Phase, RowGroup};
use crate::ui::display::Display;
use crate::ui::draw::{Chart, Marks};
use crate::ui::geometry::Geometry;
use crate::ui::time::Dial;

#[derive(Clone, Copy)]
pub enum Figure {
    Clock(Dial),
    Total(Score),
}

pub struct Scene<'a> {
    pub game: &'a Game,
    pub input: BoardInput,
    pub mode: Mode,
    /// It should depend on the screen and the phase alone, so that the board does not jump as
    /// texts come and go.
    pub needs: Needs,
    /// Shows the coordinates whatever the settings say, for a screen that names points.
    pub names_points: bool,
    /// Whether the stones may show their move numbers, if the settings ask for them.
    pub is_numbered: bool,
    pub phase: Phase,
    pub title: String,
    pub moves: usize,
    /// How many moves there are to slide through.
    pub slider: Option<usize>,
    pub marks: Marks<'a>,
    pub names: [String; 2],
    pub computers: [bool; 2],
    /// The colour of the player who holds the device.
    pub near: Color,
    pub status: String,
    pub alert: bool,
    pub result: Option<String>,
    pub controls: Vec<Control>,
    pub details: Vec<RowGroup>,
    /// What each panel shows most clearly.
    pub figures: [Option<Figure>; 2],
    pub clock_reading: Option<ClockReading>,
    /// Icons in the bar.
    pub tools: Vec<Control>,
    pub chart: Option<Chart>,
    /// With one, the bar has no settings.
    pub desk: Option<Desk<'a>>,
}

impl<'a> Scene<'a> {
    /// The position alone, with Black near.
    pub fn new(display: &Display, game: &'a Game, input: BoardInput, mode: Mode) -> Scene<'a> {
        Scene::counted(display, game, None, input, mode)
    }

    /// Likewise, with the marks of a count if there is one.
    pub fn counted(
        display: &Display,
        game: &'a Game,
        count: Option<&'a Count>,
        input: BoardInput,
        mode: Mode,
    ) -> Scene<'a> {
        let [ghost, hover] = [input.ghost, input.hover].map(|at| at.zip(Some(game.to_move())));
        Scene {
            game,
            input,
            mode,
            needs: Needs::default(),
            names_points: false,
            is_numbered: count.is_none(),
            phase: Phase::Playing,
            title: String::new(),
            moves: game.turns().len(),
            slider: None,
            marks: Marks { ghost, hover, cursor: input.cursor, ..Marks::of(game, count) },
            names: Color::BOTH.map(|color| display.texts.color(color)),
            computers: [false; 2],
            near: Color::Black,
            status: String::new(),
            alert: false,
            result: None,
            controls: Vec::new(),
            details: Vec::new(),
            figures: [None, None],
            clock_reading: None,
            tools: Vec::new(),
            chart: None,
            desk: None,
        }
    }

    /// A ghost stone or a refusal takes over the status line.
    pub fn with_input_status(self, display: &Display) -> Scene<'a> {
        let status = self.input.status(display, self.game).filter(|_| self.mode == Mode::Move);
        Scene { status: status.unwrap_or(self.status), ..self }
    }

    pub fn target(&self, display: &Display) -> Target<'a> {
        let slider = self.slider.map(|length| (self.moves, length));
        Target {
            game: self.game,
            mode: self.mode,
            geometry: self.arrange(display).1,
            slider,
            steps_by_node: self.desk.is_some() && self.chart.is_none(),
        }
    }

    pub(super) fn arrange(&self, display: &Display) -> (Layout, Geometry) {
        let coordinates = self.names_points || display.settings.coordinates;
        let (width, height) = Geometry::extent(self.game.size(), coordinates);
        let needs = Needs {
            aspect: width / height,
            scrubber: self.slider.is_some() && (self.desk.is_none() || self.chart.is_some()),
            desk: self.desk.is_some(),
            graph: self.chart.is_some(),
            tools: self.needs.tools.max(self.tools.len()),
            ..self.needs
        };
        let layout = Layout::new(display.viewport, needs);
        (layout, self.input.geometry(self.game, layout.board, coordinates, display))
    }
}

//! Turns what a screen wants to show into a laid-out view.

use hoshi_rules::{Color, Game, Point, Status};

use super::layout::{Layout, Needs};
use super::{Geometry, panel, spoken};
use crate::draw::{self, Marks};
use crate::state::State;
use crate::{
    BoardScreen, Control, ControlStyle, Details, Event, Phase, PlacedControl, Position, Refusal,
    RowGroup, Screen, Scrubber, StatusLine, Vertex,
};

pub struct Scene<'a> {
    pub phase: Phase,
    pub title: String,
    pub game: &'a Game,
    pub moves: usize,
    pub marks: Marks<'a>,
    pub names: [String; 2],
    pub computers: [bool; 2],
    /// The colour of the player who holds the device.
    pub near: Color,
    pub status: String,
    pub alert: bool,
    pub refusal: Option<Refusal>,
    pub result: Option<String>,
    pub controls: Vec<Control>,
    pub details: Vec<RowGroup>,
    pub clocks: [Option<String>; 2],
}

impl State {
    pub fn scene(&self) -> Option<Scene<'_>> {
        match self.screen() {
            Screen::Game => self.session.as_ref().map(|session| self.game_scene(session)),
            Screen::Replay => self.replay.as_ref().map(|replay| replay.scene(self.texts)),
            _ => None,
        }
    }

    pub fn geometry(&self) -> Option<Geometry> {
        self.arrangement().map(|(_, _, geometry)| geometry)
    }

    /// It depends on the phase alone, so the board does not jump as texts come and go.
    fn arrangement(&self) -> Option<(Needs, Layout, Geometry)> {
        let (size, players, face_to_face, details) = match (self.shown_session(), &self.replay) {
            (Some(session), _) => {
                let counted = session.phase() == Phase::Scoring || session.count().is_some();
                let people = Color::BOTH.iter().all(|&color| session.level(color).is_none());
                let people = people && session.remote.is_none();
                let face_to_face = people && !counted && self.settings.face_to_face;
                (session.game().size(), !counted, face_to_face, counted)
            }
            (None, Some(replay)) if self.screen() == Screen::Replay => {
                (replay.size(), true, false, replay.has_notes())
            }
            _ => return None,
        };
        let coordinates = self.settings.coordinates;
        let (width, height) = Geometry::extent(size, coordinates);
        let scrubber = self.screen() == Screen::Replay;
        let needs = Needs { aspect: width / height, players, face_to_face, details, scrubber };
        let layout = Layout::new(self.viewport, needs);
        // A screen reader must be able to reach every point.
        let zoom = if self.environment.screen_reader { Default::default() } else { self.zoom };
        let pixels = self.viewport.pixel_ratio;
        Some((needs, layout, Geometry::new(size, layout.board, coordinates, zoom, pixels)))
    }

    pub fn board_screen(&self, scene: Scene<'_>) -> BoardScreen {
        let (needs, layout, geometry) = self.arrangement().expect("a scene has a board");
        let (texts, palette) = (self.texts, self.palette());
        let panels = panel::Panels { texts, palette, layout, face_to_face: needs.face_to_face };
        let [left, title_frame, right] = layout.bar_frames();
        let settings = Event::Open { screen: Screen::Settings };
        let toolbar = [(left, "action-back", Event::Back), (right, "title-settings", settings)]
            .map(|(frame, message, event)| PlacedControl {
                frame,
                control: texts.control(message, event).styled(ControlStyle::Quiet),
            });
        let frames = layout.control_frames(scene.controls.len());
        let scrubber = self.replay.as_ref().filter(|_| needs.scrubber).map(|replay| Scrubber {
            frame: layout.scrubber,
            label: texts.get("replay-slider"),
            value: scene.moves as i32,
            max: replay.length() as i32,
        });
        BoardScreen {
            position: self.position(&scene),
            frame: geometry.frame,
            shapes: draw::board(&geometry, scene.game.board(), &scene.marks, palette.dark),
            origin: geometry.origin,
            spacing: geometry.spacing,
            description: texts.with("spoken-board", &[("size", texts.size(geometry.size).into())]),
            points: if self.always_spoken || self.environment.screen_reader {
                spoken::points(texts, &geometry, scene.game.board(), &scene.marks)
            } else {
                Vec::new()
            },
            title_frame,
            players: Color::BOTH.map(|color| panels.panel(&scene, color)).into(),
            status: StatusLine { frame: layout.status, text: scene.status, alert: scene.alert },
            toolbar: toolbar.into(),
            controls: (frames.into_iter().zip(scene.controls))
                .map(|(frame, control)| PlacedControl { frame, control })
                .collect(),
            text_size: 16.0 * layout.scale.text,
            scrubber,
            details: needs
                .details
                .then_some(Details { frame: layout.details, groups: scene.details }),
        }
    }

    fn position(&self, scene: &Scene<'_>) -> Position {
        let marks = &scene.marks;
        let vertices = |points: Vec<Point>| points.into_iter().map(Vertex::from).collect();
        let owners = |owner: &Option<Color>| owner.map_or('.', Color::letter);
        Position {
            phase: scene.phase,
            stones: scene.game.board().rows(),
            to_move: scene.game.to_move().into(),
            moves: scene.moves as i32,
            thinking: self.is_thinking(),
            last_move: marks.last_move.map(Vertex::from),
            ko: marks.ko.map(Vertex::from),
            ghost: marks.ghost.map(|(point, _)| point.into()),
            hover: marks.hover.map(|(point, _)| point.into()),
            cursor: marks.cursor.map(Vertex::from),
            refusal: scene.refusal,
            dead: vertices(marks.dead().to_vec()),
            seki: vertices(marks.stones_that_are(Status::Seki).collect()),
            open_borders: vertices(marks.open_borders.to_vec()),
            owners: marks.owners.map_or_else(Vec::new, |grid| grid.rows(owners)),
            result: scene.result.clone(),
        }
    }
}

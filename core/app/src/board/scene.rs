//! Turns what a screen wants to show into a laid-out view.

use hoshi_rules::{Color, Game, Point, Size, Status};

use super::layout::{Layout, Needs};
use super::{Geometry, panel, spoken};
use crate::draw::{self, Chart, Marks};
use crate::state::State;
use crate::{
    BoardScreen, Control, ControlStyle, Details, Event, Frame, Graph, Phase, PlacedControl,
    PointSign, Position, Refusal, RowGroup, Screen, Scrubber, StatusLine, Texts, Vertex,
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
    /// Icons in the bar.
    pub tools: Vec<Control>,
    pub chart: Option<Chart>,
}

impl<'a> Scene<'a> {
    /// The position alone, with Black near.
    pub fn of(texts: Texts, game: &'a Game) -> Scene<'a> {
        Scene {
            phase: Phase::Playing,
            title: String::new(),
            game,
            moves: game.turns().len(),
            marks: Marks::of(game, None),
            names: Color::BOTH.map(|color| texts.color(color)),
            computers: [false; 2],
            near: Color::Black,
            status: String::new(),
            alert: false,
            refusal: None,
            result: None,
            controls: Vec::new(),
            details: Vec::new(),
            clocks: [None, None],
            tools: Vec::new(),
            chart: None,
        }
    }
}

impl State {
    pub fn scene(&self) -> Option<Scene<'_>> {
        match self.screen() {
            Screen::Game => self.session.as_ref().map(|session| self.game_scene(session)),
            Screen::Replay => self.replay.as_ref().map(|replay| replay.scene(self.texts)),
            _ => self.coach_scene(),
        }
    }

    pub fn geometry(&self) -> Option<Geometry> {
        self.arrangement().map(|(_, _, geometry)| geometry)
    }

    /// It depends on the screen and the phase alone, so the board does not jump as texts come and go.
    fn needs(&self) -> Option<(Size, Needs)> {
        let plain = Needs::default();
        if let (Screen::Replay, Some(replay)) = (self.screen(), &self.replay) {
            let needs = Needs {
                players: true,
                details: replay.has_notes(),
                scrubber: true,
                tools: 1,
                ..plain
            };
            return Some((replay.size(), needs));
        }
        let needs = match (self.screen(), self.shown_session()) {
            (_, Some(session)) => {
                let counted = session.phase() == Phase::Scoring || session.count().is_some();
                let people = Color::BOTH.iter().all(|&color| session.level(color).is_none());
                let is_local = !counted && session.remote.is_none();
                let face_to_face = people && is_local && self.settings.face_to_face;
                let tools = if is_local { 2 } else { 0 };
                Needs { players: !counted, face_to_face, details: counted, tools, ..plain }
            }
            (Screen::Review, _) => {
                Needs { details: true, scrubber: true, graph: true, tools: 1, ..plain }
            }
            (Screen::Variation, _) => Needs { players: true, ..plain },
            (Screen::Lesson, _) => Needs { details: true, prose: true, ..plain },
            _ => Needs { details: true, ..plain },
        };
        Some((self.table()?.game.size(), needs))
    }

    fn arrangement(&self) -> Option<(Needs, Layout, Geometry)> {
        let ((size, needs), coordinates) = (self.needs()?, self.shows_coordinates());
        let (width, height) = Geometry::extent(size, coordinates);
        let needs = Needs { aspect: width / height, ..needs };
        let layout = Layout::new(self.viewport, needs);
        // A screen reader must be able to reach every point.
        let zoom = if self.environment.screen_reader { Default::default() } else { self.zoom };
        let pixels = self.viewport.pixel_ratio;
        Some((needs, layout, Geometry::new(size, layout.board, coordinates, zoom, pixels)))
    }

    /// A review names points, so it always has them.
    fn shows_coordinates(&self) -> bool {
        self.settings.coordinates
            || matches!(self.screen(), Screen::Review | Screen::Mistake | Screen::Variation)
    }

    pub fn board_screen(&self, scene: Scene<'_>) -> BoardScreen {
        let (needs, layout, geometry) = self.arrangement().expect("a scene has a board");
        let (texts, palette) = (self.texts, self.palette());
        let panels = panel::Panels { texts, palette, layout, face_to_face: needs.face_to_face };
        let settings = texts.control("title-settings", Event::Open { screen: Screen::Settings });
        let back = texts.control("action-back", Event::Back);
        let icons: Vec<Control> =
            [back].into_iter().chain(scene.tools.clone()).chain([settings]).collect();
        let (title_frame, icon_frames) = layout.bar_frames(icons.len());
        let toolbar =
            placed(icon_frames, icons.into_iter().map(|it| it.styled(ControlStyle::Quiet)));
        let frames = layout.control_frames(scene.controls.len());
        let scrubber = self.scrubbed().map(|(moves, length)| Scrubber {
            frame: layout.scrubber,
            label: texts.get("replay-slider"),
            value: moves as i32,
            max: length as i32,
        });
        let graph = scene.chart.as_ref().map(|chart| Graph {
            frame: layout.graph,
            shapes: chart.shapes(layout.graph, layout.scale.unit, palette),
            description: texts.get("review-graph"),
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
            status: StatusLine {
                frame: layout.status,
                text: scene.status,
                alert: scene.alert || (scene.refusal.is_some() && scene.phase != Phase::Finished),
            },
            toolbar,
            controls: placed(frames, scene.controls),
            text_size: 16.0 * layout.scale.text,
            scrubber,
            graph,
            details: (layout.details.height > 0.0)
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
            signs: (marks.signs.iter())
                .map(|&(point, sign)| PointSign {
                    point: point.into(),
                    symbol: sign.symbol().into(),
                })
                .collect(),
        }
    }
}

fn placed(frames: Vec<Frame>, controls: impl IntoIterator<Item = Control>) -> Vec<PlacedControl> {
    frames
        .into_iter()
        .zip(controls)
        .map(|(frame, control)| PlacedControl { frame, control })
        .collect()
}

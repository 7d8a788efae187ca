//! Lays a scene out as the view of a board.

use hoshi_rules::{Color, Point, Status};

use super::desk::Placed;
use super::panel::Panels;
use super::scene::Scene;
use super::spoken;
use crate::api::{
    BoardScreen, Control, ControlIcon, ControlStyle, Details, Frame, Graph, Phase, PlacedControl,
    PointSign, Position, Screen, Scrubber, StatusLine, Vertex,
};
use crate::ui::display::Display;
use crate::ui::draw;

/// A name in the status takes no more room than so many ordinary letters.
const NAME_ROOM: usize = 16;

/// `thinking` is whether a job is running.
pub fn render(mut scene: Scene<'_>, display: &Display, thinking: bool) -> BoardScreen {
    if scene.is_numbered && display.settings.move_numbers {
        scene.marks.numbers = draw::move_numbers(scene.game, scene.moves);
    }
    let ((layout, geometry), look) = (scene.arrange(display), display.look());
    let (texts, palette, board) = (display.texts, display.palette(), scene.game.board());
    let panels = Panels { texts, palette, layout, face_to_face: scene.needs.face_to_face };
    let settings =
        texts.opener("title-settings", Screen::Settings).with_icon(ControlIcon::Settings);
    let settings = scene.desk.is_none().then_some(settings);
    let icons: Vec<Control> =
        [texts.back()].into_iter().chain(scene.tools.clone()).chain(settings).collect();
    let (title_frame, icon_frames) = layout.bar_frames(icons.len());
    let toolbar = placed(icon_frames, icons.into_iter().map(|it| it.styled(ControlStyle::Quiet)));
    let page = match &scene.desk {
        Some(desk) => desk.page.clone(),
        None if scene.slider.is_none() => scene.title.clone(),
        None => String::new(),
    };
    let Placed { strips, controls, scrubber, details } = match scene.desk.take() {
        Some(desk) => desk.place(&layout, scene.controls.len(), texts, palette),
        None => Placed {
            strips: Vec::new(),
            controls: layout.control_frames(scene.controls.len()),
            scrubber: Some(layout.scrubber),
            details: layout.details,
        },
    };
    let scrubber = scene.slider.zip(scrubber).map(|(length, frame)| Scrubber {
        frame,
        label: texts.get("replay-slider"),
        value: scene.moves as i32,
        max: length as i32,
    });
    let graph = scene.chart.as_ref().map(|chart| Graph {
        frame: layout.graph,
        shapes: chart.shapes(layout.graph, layout.scale.unit, &look),
        description: texts.get("review-graph"),
    });
    let is_refused = scene.input.refusal.is_some() && scene.phase != Phase::Finished;
    BoardScreen {
        position: position(&scene, thinking),
        frame: geometry.frame,
        shapes: draw::board(&geometry, board, &scene.marks, &look),
        origin: geometry.origin,
        spacing: geometry.spacing,
        description: texts.with("spoken-board", &[("size", texts.size(geometry.size).into())]),
        points: if display.always_spoken || display.environment.screen_reader {
            spoken::points(texts, &geometry, board, &scene.marks)
        } else {
            Vec::new()
        },
        title_frame,
        players: Color::BOTH.map(|color| panels.panel(&scene, color)).into(),
        status: StatusLine {
            frame: layout.status,
            text: with_short_names(&scene),
            alert: scene.alert || is_refused,
        },
        toolbar,
        controls: placed(controls, scene.controls),
        text_size: 16.0 * layout.scale.text,
        scrubber,
        graph,
        strips,
        details: (details.height > 0.0).then_some(Details {
            frame: details,
            groups: scene.details,
            page,
        }),
    }
}

/// The status has two lines at most, so a long name gives way to the words around it.
fn with_short_names(scene: &Scene<'_>) -> String {
    let room = |letter: char| if letter >= '\u{1100}' || "MWmw".contains(letter) { 2 } else { 1 };
    let mut people = Vec::from_iter(scene.names.iter().zip(scene.computers).filter(|it| !it.1));
    // One name may be the start of the other.
    people.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    people.into_iter().fold(scene.status.clone(), |status, (name, _)| {
        let mut taken = 0;
        let fits = |&letter: &char| {
            taken += room(letter);
            taken <= NAME_ROOM
        };
        let short: String = name.chars().take_while(fits).collect();
        if short == *name {
            status
        } else {
            status.replace(name, &format!("{}…", short.trim_end()))
        }
    })
}

fn position(scene: &Scene<'_>, thinking: bool) -> Position {
    let marks = &scene.marks;
    let vertices = |points: Vec<Point>| points.into_iter().map(Vertex::from).collect();
    let owners = |owner: &Option<Color>| owner.map_or('.', Color::letter);
    Position {
        phase: scene.phase,
        stones: scene.game.board().rows(),
        to_move: scene.game.to_move().into(),
        moves: scene.moves as i32,
        thinking,
        last_move: marks.last_move.map(Vertex::from),
        ko: marks.ko.map(Vertex::from),
        ghost: marks.ghost.map(|(point, _)| point.into()),
        hover: marks.hover.map(|(point, _)| point.into()),
        cursor: marks.cursor.map(Vertex::from),
        refusal: scene.input.refusal,
        dead: vertices(marks.dead().to_vec()),
        seki: vertices(marks.stones_that_are(Status::Seki).collect()),
        open_borders: vertices(marks.open_borders.to_vec()),
        owners: marks.owners.map_or_else(Vec::new, |grid| grid.rows(owners)),
        result: scene.result.clone(),
        signs: (marks.signs.iter().map(|&(point, sign)| (point, sign.symbol())))
            .chain(marks.markup.symbols())
            .map(|(point, symbol)| PointSign { point: point.into(), symbol: symbol.into() })
            .collect(),
        clock: scene.clock_reading,
    }
}

fn placed(frames: Vec<Frame>, controls: impl IntoIterator<Item = Control>) -> Vec<PlacedControl> {
    frames
        .into_iter()
        .zip(controls)
        .map(|(frame, control)| PlacedControl { frame, control })
        .collect()
}

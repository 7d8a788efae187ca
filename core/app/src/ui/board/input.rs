//! Turns pointers and keys into points, for every board.

use hoshi_rules::{Game, Illegal, Move, Point};

use super::gesture::{Gesture, Motion, Situation};
use crate::api::{Event, Frame, HapticCue, KeyPress, PointerKind, Refusal};
use crate::ui::display::Display;
use crate::ui::effects::Effects;
use crate::ui::geometry::{Geometry, Zoom};

/// So many moves are a step up or down, on a board with a slider.
const LONG_STEP: i8 = 10;

/// The ghost stone, the hover, the cursor and the zoom of one board.
#[derive(Clone, Copy, Default)]
pub struct BoardInput {
    pub ghost: Option<Point>,
    pub hover: Option<Point>,
    pub cursor: Option<Point>,
    pub refusal: Option<Refusal>,
    gesture: Gesture,
    zoom: Zoom,
    /// A point that the zoom must give way to.
    in_sight: Option<Point>,
}

/// What a board can be used for just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Move,
    /// A move is refused, since it is someone else's turn.
    Wait,
    /// No move can be made, but the screen hears which point was touched.
    Touch,
}

/// What the user meant.
#[derive(Clone, Copy)]
pub enum Intent {
    /// It has been checked.
    Play(Move),
    Refused(Refusal),
    /// Pass was asked for where the board takes touches, and no moves.
    TouchPass,
    /// A finger's tap would have wanted a second one, if `confirm`.
    Touch {
        point: Point,
        confirm: bool,
    },
    Seek(usize),
    /// An arrow key, on a board whose nodes need not be moves.
    Step {
        forward: bool,
    },
}

/// The board that an event falls on.
pub struct Target<'a> {
    pub game: &'a Game,
    pub mode: Mode,
    pub geometry: Geometry,
    /// The moves shown, and the moves that there are.
    pub slider: Option<(usize, usize)>,
    pub steps_by_node: bool,
}

impl Target<'_> {
    fn refusal(&self, played: Move) -> Option<Refusal> {
        if self.mode != Mode::Move {
            return Some(Refusal::NotYourTurn);
        }
        self.game.check(self.game.to_move(), played).err().map(Refusal::from)
    }

    fn is_open(&self, point: Point) -> bool {
        self.refusal(point.into()).is_none()
    }

    fn seek(&self, wanted: usize) -> Option<Intent> {
        let (shown, length) = self.slider?;
        Some(wanted.min(length)).filter(|&moves| moves != shown).map(Intent::Seek)
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        match illegal {
            Illegal::Occupied | Illegal::OffBoard => Refusal::Occupied,
            Illegal::Suicide => Refusal::Suicide,
            Illegal::Ko => Refusal::Ko,
            Illegal::Superko => Refusal::Superko,
        }
    }
}

impl BoardInput {
    pub fn zoomed(zoom: Zoom) -> BoardInput {
        BoardInput { zoom, ..BoardInput::default() }
    }

    /// Drops what belonged to the position before. The cursor and the zoom stay.
    pub fn clear(&mut self) {
        (self.ghost, self.hover, self.refusal) = (None, None, None);
    }

    /// Likewise, and brings the last move into sight.
    pub fn follow(&mut self, game: &Game) {
        self.clear();
        self.in_sight = game.turns().last().and_then(|turn| turn.played.point()).or(self.in_sight);
    }

    /// A finger that is down means nothing once the board has moved or been covered.
    pub fn interrupt(&mut self) {
        self.gesture = Gesture::None;
    }

    pub fn zoom_out(&mut self) {
        (self.gesture, self.zoom, self.in_sight) = Default::default();
    }

    /// Why a move was refused, or how to play the ghost stone.
    pub fn status(&self, display: &Display, game: &Game) -> Option<String> {
        let Some(refusal) = self.refusal else {
            let point = [("point", game.size().vertex(self.ghost?).into())];
            let names_points = display.settings.coordinates || display.environment.screen_reader;
            let message = match (display.settings.confirm_taps, names_points) {
                (true, true) => "status-tap-again",
                (true, false) => "status-tap-again-here",
                (false, true) => "status-lift",
                (false, false) => "status-lift-here",
            };
            return Some(display.texts.with(message, &point));
        };
        Some(display.texts.get(match refusal {
            Refusal::Occupied => "refusal-occupied",
            Refusal::Suicide => "refusal-suicide",
            Refusal::Ko => "refusal-ko",
            Refusal::Superko => "refusal-superko",
            Refusal::NotYourTurn => "refusal-not-your-turn",
        }))
    }

    pub(super) fn geometry(
        &self,
        game: &Game,
        frame: Frame,
        coordinates: bool,
        display: &Display,
    ) -> Geometry {
        let at = |zoom| {
            Geometry::new(game.size(), frame, coordinates, zoom, display.viewport.pixel_ratio)
        };
        match self.in_sight {
            // A screen reader must be able to reach every point.
            _ if display.environment.screen_reader => at(Zoom::default()),
            Some(point) => at(at(self.zoom).revealing(point)),
            None => at(self.zoom),
        }
    }

    /// An event that is not for a board changes nothing.
    pub fn handle(
        &mut self,
        event: &Event,
        target: &Target<'_>,
        display: &Display,
        effects: &mut Effects,
    ) -> Option<Intent> {
        let (size, confirm_taps) = (target.game.size(), display.settings.confirm_taps);
        (self.zoom, self.in_sight) = (target.geometry.zoom, None);
        match *event {
            Event::Pointer { id, kind, action, at } => {
                let situation = Situation {
                    board: target.geometry,
                    density: display.viewport.density,
                    kind,
                    ghost: self.ghost,
                    may_move: target.mode == Mode::Move,
                    confirms: kind == PointerKind::Finger && confirm_taps,
                };
                let mut motions = self.gesture.feed(id, action, at, &situation).into_iter();
                motions.find_map(|motion| self.apply(motion, situation.confirms, target, effects))
            }
            Event::Zoom { start, end, factor } => {
                self.interrupt();
                if start.is_finite() && end.is_finite() && factor > 0.0 {
                    self.zoom = target.geometry.pinched(start, end, factor);
                }
                None
            }
            Event::Tap { point } => {
                self.apply(Motion::Tap(point.on(size)?), confirm_taps, target, effects)
            }
            Event::Click { point } => {
                self.apply(Motion::Tap(point.on(size)?), false, target, effects)
            }
            Event::Hover { point } => {
                let point = point.and_then(|vertex| vertex.on(size));
                self.apply(Motion::Hover(point), false, target, effects)
            }
            Event::Key { key } => self.key(key, target, effects),
            Event::Pass => self.try_move(Move::Pass, target, effects),
            Event::Seek { moves } => target.seek(moves.max(0) as usize),
            _ => None,
        }
    }

    fn apply(
        &mut self,
        motion: Motion,
        confirm: bool,
        target: &Target<'_>,
        effects: &mut Effects,
    ) -> Option<Intent> {
        match motion {
            Motion::Hover(point) => self.hover = point.filter(|&point| target.is_open(point)),
            Motion::Aim(point) => self.aim(point, target, effects),
            Motion::Zoom(zoom) => self.zoom = zoom,
            Motion::Drop => return self.apply(Motion::Tap(self.ghost?), false, target, effects),
            Motion::Tap(point) => {
                self.cursor = None;
                return self.choose(point, confirm, target, effects);
            }
        }
        None
    }

    fn choose(
        &mut self,
        point: Point,
        confirm: bool,
        target: &Target<'_>,
        effects: &mut Effects,
    ) -> Option<Intent> {
        if target.mode == Mode::Touch {
            return Some(Intent::Touch { point, confirm });
        }
        match self.try_move(point.into(), target, effects)? {
            Intent::Play(_) if confirm && self.ghost != Some(point) => {
                self.aim(Some(point), target, effects);
                effects.announce_status();
                None
            }
            intent => Some(intent),
        }
    }

    fn try_move(
        &mut self,
        played: Move,
        target: &Target<'_>,
        effects: &mut Effects,
    ) -> Option<Intent> {
        if target.mode == Mode::Touch {
            return (played == Move::Pass).then_some(Intent::TouchPass);
        }
        self.refusal = target.refusal(played);
        let Some(refusal) = self.refusal else { return Some(Intent::Play(played)) };
        self.ghost = None;
        effects.haptic(HapticCue::Refusal);
        effects.announce_status();
        Some(Intent::Refused(refusal))
    }

    /// Moves the ghost stone. It does not follow onto a point that cannot be played.
    fn aim(&mut self, point: Option<Point>, target: &Target<'_>, effects: &mut Effects) {
        if self.ghost != point && point.is_none_or(|point| target.is_open(point)) {
            (self.ghost, self.refusal) = (point, None);
            effects.haptic(HapticCue::Tick);
        }
    }

    fn key(&mut self, key: KeyPress, target: &Target<'_>, effects: &mut Effects) -> Option<Intent> {
        let aimed = self.cursor.or(self.ghost);
        let (dx, dy) = match (key, aimed) {
            (KeyPress::Escape, _) => return None,
            (KeyPress::Pass, _) => return self.try_move(Move::Pass, target, effects),
            (KeyPress::Enter, Some(point)) => return self.choose(point, false, target, effects),
            (KeyPress::Enter, None) => (0, 0),
            (KeyPress::Left, _) => (-1, 0),
            (KeyPress::Right, _) => (1, 0),
            (KeyPress::Up, _) => (0, -1),
            (KeyPress::Down, _) => (0, 1),
        };
        match target.slider {
            Some(_) if target.steps_by_node && dx != 0 && aimed.is_none() => {
                Some(Intent::Step { forward: dx > 0 })
            }
            // The arrows step through the game, until Enter has brought up the cursor.
            Some((moves, _)) if key != KeyPress::Enter && aimed.is_none() => {
                target.seek(moves.saturating_add_signed((dx + LONG_STEP * dy).into()))
            }
            _ => {
                self.move_cursor(dx, dy, target.game, effects);
                None
            }
        }
    }

    /// The cursor takes over from the ghost stone; with neither, it appears in the centre.
    fn move_cursor(&mut self, dx: i8, dy: i8, game: &Game, effects: &mut Effects) {
        let size = game.size();
        let cursor = match self.ghost.take().or(self.cursor) {
            Some(point) => size.offset(point, dx, dy).unwrap_or(point),
            None => Point::new(size.width() / 2, size.height() / 2),
        };
        (self.cursor, self.refusal, self.in_sight) = (Some(cursor), None, Some(cursor));
        effects.announce(size.vertex(cursor));
    }
}

//! Taps, drags and pinches, found in raw pointer events.

use hoshi_rules::Point;

use super::{Geometry, Zoom};
use crate::failure::Step;
use crate::state::State;
use crate::{PointerAction, PointerKind, Spot, Vertex};

/// A pointer that moves less than this has not been dragged.
const SLOP_DP: f32 = 8.0;
/// A drag that starts this near the ghost stone keeps its distance, so the finger does not hide it.
const GRIP_DP: f32 = 36.0;
/// On lines closer than this, a second tap may miss the ghost stone by `FORGIVEN` spaces.
const TIGHT_SPACING_DP: f32 = 30.0;
const FORGIVEN: f32 = 0.7;

#[derive(Clone, Copy, Default)]
pub enum Gesture {
    #[default]
    None,
    Press(Press),
    Pinch(Pinch),
}

/// It is measured from where it began, so that meeting an edge on the way leaves no drift.
#[derive(Clone, Copy)]
pub struct Pinch {
    ids: [i32; 2],
    start: [Spot; 2],
    last: [Spot; 2],
    board: Geometry,
}

impl Pinch {
    fn zoom(&self) -> Zoom {
        let span = |[a, b]: [Spot; 2]| a.distance(b).max(1.0);
        let middle = |[a, b]: [Spot; 2]| Spot::new(a.x.midpoint(b.x), a.y.midpoint(b.y));
        self.board.pinched(
            middle(self.start),
            middle(self.last),
            span(self.last) / span(self.start),
        )
    }
}

#[derive(Clone, Copy)]
pub struct Press {
    id: i32,
    start: Spot,
    last: Spot,
    ghost_before: Option<Point>,
    mode: Mode,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Tap,
    Aim,
    Pan,
}

impl State {
    pub fn pointer(&mut self, id: i32, kind: PointerKind, action: PointerAction, at: Spot) -> Step {
        let gesture = std::mem::take(&mut self.gesture);
        let Some(geometry) = self.geometry().filter(|_| self.prompt.is_none() && at.is_finite())
        else {
            return Ok(());
        };
        let press = |mode, id, at, ghost_before| {
            Gesture::Press(Press { id, start: at, last: at, ghost_before, mode })
        };
        self.gesture = match (gesture, action) {
            (_, PointerAction::Cancel) => {
                if let Gesture::Press(press) = gesture {
                    self.put_ghost_back(press);
                }
                self.hover(None);
                Gesture::None
            }
            (Gesture::Press(first), PointerAction::Down) if first.id != id => {
                self.put_ghost_back(first);
                let (ids, start) = ([first.id, id], [first.last, at]);
                Gesture::Pinch(Pinch { ids, start, last: start, board: geometry })
            }
            (Gesture::Pinch(pinch), PointerAction::Down) if !pinch.ids.contains(&id) => gesture,
            (_, PointerAction::Down) if geometry.frame.contains(at) => {
                press(Mode::Tap, id, at, self.ghost())
            }
            (Gesture::Press(press), PointerAction::Move) if press.id == id => {
                Gesture::Press(self.drag(press, kind, at, &geometry))
            }
            (Gesture::Press(press), PointerAction::Up) if press.id == id => {
                let press = self.drag(press, kind, at, &geometry);
                return self.release(press, kind, &geometry);
            }
            (Gesture::Pinch(mut pinch), PointerAction::Move) if pinch.ids.contains(&id) => {
                pinch.last[usize::from(pinch.ids[1] == id)] = at;
                self.zoom = pinch.zoom();
                Gesture::Pinch(pinch)
            }
            // The finger that stays pans, and lifting it plays nothing.
            (Gesture::Pinch(pinch), PointerAction::Up) if pinch.ids.contains(&id) => {
                let stays = usize::from(pinch.ids[0] == id);
                press(Mode::Pan, pinch.ids[stays], pinch.last[stays], self.ghost())
            }
            (Gesture::None, PointerAction::Move) if kind == PointerKind::Mouse => {
                self.hover(geometry.point_at(at).map(Vertex::from));
                gesture
            }
            _ => gesture,
        };
        Ok(())
    }

    pub fn zoom_board(&mut self, start: Spot, end: Spot, factor: f32) {
        let sensible = start.is_finite() && end.is_finite() && factor > 0.0;
        if let Some(geometry) = self.geometry().filter(|_| sensible) {
            self.zoom = geometry.pinched(start, end, factor);
        }
    }

    pub fn reveal(&mut self, point: Point) {
        if let Some(geometry) = self.geometry() {
            self.zoom = geometry.revealing(point);
        }
    }

    fn drag(&mut self, mut press: Press, kind: PointerKind, at: Spot, board: &Geometry) -> Press {
        let density = self.viewport.density;
        if press.mode == Mode::Tap && press.start.distance(at) > SLOP_DP * density {
            let aims =
                kind == PointerKind::Finger && self.table().is_some_and(|table| table.may_move);
            // A finger that rolls within one point is still tapping it.
            if board.point_at(at) != board.point_at(press.start) {
                press.mode = if aims { Mode::Aim } else { Mode::Pan };
            }
        }
        match press.mode {
            Mode::Tap => {}
            Mode::Pan => self.zoom_board(press.last, at, 1.0),
            Mode::Aim => {
                let ghost = press.ghost_before.map(|ghost| board.spot(ghost));
                let held = ghost.filter(|ghost| ghost.distance(press.start) < GRIP_DP * density);
                let aim = held.map_or(at, |g| at.moved(g.x - press.start.x, g.y - press.start.y));
                self.aim(board.point_at(aim));
            }
        }
        Press { last: at, ..press }
    }

    fn release(&mut self, press: Press, kind: PointerKind, board: &Geometry) -> Step {
        let confirms = kind == PointerKind::Finger && self.settings.confirm_taps;
        let point = match press.mode {
            Mode::Tap => {
                let tight = board.spacing < TIGHT_SPACING_DP * self.viewport.density;
                let near = |&ghost: &Point| {
                    board.spot(ghost).distance(press.start) < FORGIVEN * board.spacing
                };
                let ghost = self.ghost().filter(|_| confirms && tight).filter(near);
                ghost.or_else(|| board.point_at(press.start))
            }
            Mode::Aim if !confirms => self.ghost(),
            Mode::Aim | Mode::Pan => None,
        };
        point.map_or(Ok(()), |point| self.touch_point(point.into(), confirms))
    }

    fn ghost(&self) -> Option<Point> {
        self.table()?.pointing.ghost
    }

    fn put_ghost_back(&mut self, press: Press) {
        if press.mode == Mode::Aim {
            self.aim(press.ghost_before);
        }
    }
}

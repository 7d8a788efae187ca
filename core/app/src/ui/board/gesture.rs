//! Taps, drags and pinches, found in raw pointer events.

use hoshi_rules::Point;

use crate::api::{PointerAction, PointerKind, Spot};
use crate::ui::geometry::{Geometry, Zoom};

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
    phase: PressPhase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PressPhase {
    Tap,
    Aim,
    Pan,
}

/// What a gesture asks for.
pub enum Motion {
    Hover(Option<Point>),
    /// Moves the ghost stone.
    Aim(Option<Point>),
    /// Plays the ghost stone.
    Drop,
    Tap(Point),
    Zoom(Zoom),
}

/// What a pointer's meaning depends on.
pub struct Situation {
    pub board: Geometry,
    pub density: f32,
    pub kind: PointerKind,
    pub ghost: Option<Point>,
    pub may_move: bool,
    /// A stone takes a second tap.
    pub confirms: bool,
}

impl Gesture {
    pub fn feed(
        &mut self,
        id: i32,
        action: PointerAction,
        at: Spot,
        now: &Situation,
    ) -> Vec<Motion> {
        let mut motions = Vec::new();
        let press = |phase, id, at| {
            Gesture::Press(Press { id, start: at, last: at, ghost_before: now.ghost, phase })
        };
        *self = match (*self, action) {
            _ if !at.is_finite() => Gesture::None,
            (gesture, PointerAction::Cancel) => {
                if let Gesture::Press(press) = gesture {
                    motions.extend(press.put_ghost_back());
                }
                motions.push(Motion::Hover(None));
                Gesture::None
            }
            (Gesture::Press(first), PointerAction::Down) if first.id != id => {
                motions.extend(first.put_ghost_back());
                let (ids, start) = ([first.id, id], [first.last, at]);
                Gesture::Pinch(Pinch { ids, start, last: start, board: now.board })
            }
            (Gesture::Pinch(pinch), PointerAction::Down) if !pinch.ids.contains(&id) => *self,
            (_, PointerAction::Down) if now.board.frame.contains(at) => {
                press(PressPhase::Tap, id, at)
            }
            (Gesture::Press(mut press), PointerAction::Move) if press.id == id => {
                motions.extend(press.drag(at, now));
                Gesture::Press(press)
            }
            (Gesture::Press(mut press), PointerAction::Up) if press.id == id => {
                motions.extend(press.drag(at, now));
                motions.extend(press.release(now));
                Gesture::None
            }
            (Gesture::Pinch(mut pinch), PointerAction::Move) if pinch.ids.contains(&id) => {
                pinch.last[usize::from(pinch.ids[1] == id)] = at;
                motions.push(Motion::Zoom(pinch.zoom()));
                Gesture::Pinch(pinch)
            }
            // The finger that stays pans, and lifting it plays nothing.
            (Gesture::Pinch(pinch), PointerAction::Up) if pinch.ids.contains(&id) => {
                let stays = usize::from(pinch.ids[0] == id);
                press(PressPhase::Pan, pinch.ids[stays], pinch.last[stays])
            }
            (Gesture::None, PointerAction::Move) if now.kind == PointerKind::Mouse => {
                motions.push(Motion::Hover(now.board.point_at(at)));
                Gesture::None
            }
            (gesture, _) => gesture,
        };
        motions
    }
}

impl Press {
    fn drag(&mut self, at: Spot, now: &Situation) -> Option<Motion> {
        let (board, start) = (&now.board, self.start);
        // A finger that rolls within one point is still tapping it.
        let has_left = start.distance(at) > SLOP_DP * now.density
            && board.point_at(at) != board.point_at(start);
        if self.phase == PressPhase::Tap && has_left {
            let aims = now.kind == PointerKind::Finger && now.may_move;
            self.phase = if aims { PressPhase::Aim } else { PressPhase::Pan };
        }
        let last = std::mem::replace(&mut self.last, at);
        match self.phase {
            PressPhase::Tap => None,
            PressPhase::Pan => Some(Motion::Zoom(board.pinched(last, at, 1.0))),
            PressPhase::Aim => {
                let ghost = self.ghost_before.map(|ghost| board.spot(ghost));
                let held = ghost.filter(|ghost| ghost.distance(start) < GRIP_DP * now.density);
                let aim = held.map_or(at, |ghost| at.moved(ghost.x - start.x, ghost.y - start.y));
                Some(Motion::Aim(board.point_at(aim)))
            }
        }
    }

    fn release(self, now: &Situation) -> Option<Motion> {
        let board = &now.board;
        match self.phase {
            PressPhase::Tap => {
                let forgives = now.confirms && board.spacing < TIGHT_SPACING_DP * now.density;
                let is_near = |&ghost: &Point| {
                    forgives && board.spot(ghost).distance(self.start) < FORGIVEN * board.spacing
                };
                now.ghost.filter(is_near).or(board.point_at(self.start)).map(Motion::Tap)
            }
            PressPhase::Aim if !now.confirms => Some(Motion::Drop),
            PressPhase::Aim | PressPhase::Pan => None,
        }
    }

    fn put_ghost_back(self) -> Option<Motion> {
        (self.phase == PressPhase::Aim).then_some(Motion::Aim(self.ghost_before))
    }
}

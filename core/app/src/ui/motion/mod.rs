//! Brief motion over a board. It follows from one view and the next, so no screen asks for it.

mod acts;
mod change;

use acts::Act;
use change::Shown;

use super::draw::{self, Look};
use crate::api::{BoardScreen, Motion, MotionFrame, Shape};

/// A stone is drawn at every refresh of a common display. A longer motion, which covers the whole
/// board, takes half as many frames so as to stay small.
const QUICK_FRAME_MILLIS: i32 = 16;
const SLOW_FRAME_MILLIS: i32 = 32;
const LONGEST_QUICK_MILLIS: i32 = 250;

/// `Key` tells one open screen from another.
pub struct Animator<Key> {
    last: Option<(Key, Shown)>,
    /// The last motion that was sent, unless it has been ended. It may be over by now.
    playing: Option<Reach>,
}

/// What a motion relies on.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// It lies over the board, so a hover or a ghost stone may come and go beneath it.
    Stones,
    /// It stands in for some of the board's shapes.
    Shapes,
}

impl<Key> Default for Animator<Key> {
    fn default() -> Self {
        Animator { last: None, playing: None }
    }
}

impl<Key: PartialEq> Animator<Key> {
    /// Told of each view's board, if it has one and motion is allowed.
    pub fn follow(&mut self, key: Key, board: Option<&BoardScreen>, look: Look) -> Option<Motion> {
        let now = board.filter(|it| it.frame.width > 0.0).map(|it| Shown::new(it, look));
        let before = self.last.take().filter(|last| last.0 == key).map(|last| last.1);
        let motion = match (&before, &now) {
            (Some(before), Some(now)) => self.between(before, now),
            _ => self.end(),
        };
        self.last = now.map(|now| (key, now));
        motion
    }

    fn between(&mut self, before: &Shown, now: &Shown) -> Option<Motion> {
        let acts = change::acts(before, now);
        if acts.is_empty() {
            let is_disturbed = self.playing == Some(Reach::Shapes) && before.shapes != now.shapes;
            return if is_disturbed || !before.has_stones_of(now) { self.end() } else { None };
        }
        let hidden_from = acts.iter().find_map(|act| act.hides_from(now));
        self.playing = Some(if hidden_from.is_some() { Reach::Shapes } else { Reach::Stones });
        Some(flip_book(&acts, now, hidden_from.map_or(i32::MAX, |index| index as i32)))
    }

    fn end(&mut self) -> Option<Motion> {
        let nothing =
            Motion { frame_millis: QUICK_FRAME_MILLIS, frames: Vec::new(), still_shapes: i32::MAX };
        self.playing.take().map(|_| nothing)
    }
}

fn flip_book(acts: &[Act], board: &Shown, still_shapes: i32) -> Motion {
    let length = acts.iter().map(Act::millis).max().unwrap_or(0);
    let frame_millis =
        if length <= LONGEST_QUICK_MILLIS { QUICK_FRAME_MILLIS } else { SLOW_FRAME_MILLIS };
    let frame = |index: i32| {
        let draw = |act: &Act| {
            let progress = (index * frame_millis) as f32 / act.millis() as f32;
            act.shapes(board, progress.min(1.0))
        };
        let shapes = acts.iter().flat_map(draw).filter(|shape: &Shape| !draw::is_empty(shape));
        MotionFrame { shapes: shapes.collect() }
    };
    Motion { frame_millis, frames: (0..length / frame_millis).map(frame).collect(), still_shapes }
}

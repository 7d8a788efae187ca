//! A student's attempt on a board, in a lesson or a problem.

use hoshi_coach::{Attempt, Verdict};
use hoshi_rules::{Move, Point};

use crate::context::Context;
use crate::services::scheduler::Work;
use crate::ui::board::{BoardInput, Mode, Needs, Scene};
use crate::ui::draw::Sign;

pub struct AttemptBoard {
    pub attempt: Attempt,
    pub input: BoardInput,
    /// Until the next move.
    pub hint: Option<Point>,
}

impl AttemptBoard {
    pub fn new(attempt: Attempt) -> AttemptBoard {
        AttemptBoard { attempt, input: BoardInput::default(), hint: None }
    }

    /// Returns the verdict, if this move has brought it.
    pub fn play(&mut self, played: Move, cx: &mut Context) -> Option<Verdict> {
        self.advance(cx, |attempt| attempt.play(played).unwrap_or_default())
    }

    /// Likewise for the reply that is awaited.
    pub fn reply(&mut self, cx: &mut Context) -> Option<Verdict> {
        self.advance(cx, Attempt::reply)
    }

    fn advance(&mut self, cx: &mut Context, step: impl FnOnce(&mut Attempt)) -> Option<Verdict> {
        let (was_open, made) = (self.attempt.verdict().is_none(), self.attempt.made());
        step(&mut self.attempt);
        if self.attempt.made() > made {
            self.hint = None;
            self.input.follow(self.attempt.game());
            cx.effects.tell_of_move(cx.texts(), self.attempt.game());
        }
        self.attempt.verdict().filter(|_| was_open).inspect(|_| cx.effects.announce_status())
    }

    pub fn restart(&mut self) {
        self.attempt.restart();
        self.show_hint(None);
    }

    /// Opens a written solution at its start.
    pub fn browse(&mut self) {
        self.attempt.browse();
        while self.attempt.is_browsing() && self.attempt.made() > 0 {
            self.undo();
        }
    }

    pub fn undo(&mut self) {
        self.attempt.undo();
        self.input.clear();
    }

    pub fn show_hint(&mut self, hint: Option<Point>) {
        self.input.clear();
        self.hint = hint;
    }

    /// The reply waits until the student's stone has been seen.
    pub fn job(&self) -> Option<Work<'static>> {
        self.attempt.awaits_reply().then(Work::pause)
    }

    /// `marked` are stones of the start that it is about.
    pub fn scene(&self, may_move: bool, marked: &[Point], cx: &Context) -> Scene<'_> {
        let (game, start) = (self.attempt.game(), self.attempt.problem().start.board());
        let mode = if may_move { Mode::Move } else { Mode::Touch };
        let mut scene = Scene::new(&cx.display, game, self.input, mode);
        let standing = marked.iter().copied().filter(|&at| game.board()[at] == start[at]);
        scene.marks.sign(standing, Sign::Target);
        scene.marks.sign(self.hint, Sign::Hint);
        Scene { needs: Needs { details: true, ..Needs::default() }, is_numbered: false, ..scene }
    }
}

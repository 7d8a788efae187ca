//! A student at work on a problem.

use hoshi_rules::{Game, Illegal, Move};

use crate::capture_go::CaptureGo;
use crate::judge::{Judge, Response, Verdict};
use crate::life::{KoFight, Life, NotEnclosed};
use crate::lines::{Branch, Remark};
use crate::problem::{Goal, Problem};
use crate::tactics::Tactics;

/// ```
/// use hoshi_coach::{Attempt, Verdict, collection};
/// let mut attempt = Attempt::new(collection()[0].problem())?;
/// while attempt.verdict().is_none() {
///     let right = attempt.answers()[0];
///     attempt.play(right)?;
///     attempt.reply();
/// }
/// assert_eq!(attempt.verdict(), Some(Verdict::Solved));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Attempt {
    problem: Problem,
    game: Game,
    judge: Option<Box<dyn Judge>>,
    /// The student's stone is to be seen before the reply, and before a long proof.
    awaits_reply: bool,
    /// What a quick judge has said already about the move that awaits a reply.
    response: Option<Response>,
    verdict: Option<Verdict>,
    /// The student is going through a written solution, with both colours.
    is_browsing: bool,
}

impl Attempt {
    pub fn new(problem: Problem) -> Result<Attempt, NotEnclosed> {
        let judge: Option<Box<dyn Judge>> = match &problem.goal {
            &Goal::Live(target) | &Goal::Kill(target) => {
                Some(Box::new(Life::new(problem.start.board(), target)?))
            }
            &Goal::Ko(target) => Some(Box::new(KoFight(Life::new(problem.start.board(), target)?))),
            &Goal::Capture(prey) => {
                Tactics::new(&problem.start, prey, 1).map(|it| Box::new(it) as _)
            }
            &Goal::Tactic { target, quiet } => {
                Tactics::new(&problem.start, target, quiet).map(|it| Box::new(it) as _)
            }
            Goal::Choose(choice) => Some(Box::new(choice.clone())),
            &Goal::FirstCapture { seed } => Some(Box::new(CaptureGo { seed })),
            Goal::Follow(lines) => Some(Box::new(lines.clone())),
            Goal::Explore => None,
        };
        Ok(Attempt {
            game: problem.start.clone(),
            problem,
            judge,
            awaits_reply: false,
            response: None,
            verdict: None,
            is_browsing: false,
        })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The first verdict stands. In life and death the student may play on to see why: after a
    /// success, with the opponent's stones. A written line can be played on to its end.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// How many moves both sides have made.
    pub fn made(&self) -> usize {
        self.game.turns().len() - self.problem.start.turns().len()
    }

    /// What a written solution says at this point, or else what it said at the start.
    pub fn comment(&self) -> &str {
        let mut texts = self.remarks().into_iter().map(|remark| &remark.text);
        texts.rfind(|text| !text.is_empty()).unwrap_or(&self.problem.text)
    }

    /// What a written solution says and marks at this point. A reply comes too soon for the remark
    /// on the student's move to have been read, so that one comes before it.
    pub fn remarks(&self) -> Vec<&Remark> {
        let Goal::Follow(lines) = &self.problem.goal else { return Vec::new() };
        let is_answered = !self.is_browsing && self.made().is_multiple_of(2);
        lines.remarks(&self.game, self.made(), is_answered.into())
    }

    /// The moves that a written solution has at this point.
    pub fn branches(&self) -> Vec<Branch> {
        let Goal::Follow(lines) = &self.problem.goal else { return Vec::new() };
        lines.branches(&self.game, self.made())
    }

    pub fn awaits_reply(&self) -> bool {
        self.awaits_reply
    }

    pub fn is_students_turn(&self) -> bool {
        let can_go_on = match (&self.problem.goal, self.verdict) {
            (Goal::Explore, _) => return true,
            (Goal::Follow(_), _) if self.is_browsing => return true,
            (Goal::Follow(_), Some(_)) => {
                let is_own = self.game.to_move() == self.problem.start.to_move();
                return is_own && !self.awaits_reply && !self.branches().is_empty();
            }
            (_, None) => true,
            (&Goal::Live(target) | &Goal::Kill(target), Some(_)) => {
                self.game.board()[target] == self.problem.start.board()[target]
            }
            _ => false,
        };
        let has_swapped = self.verdict == Some(Verdict::Solved);
        can_go_on
            && !self.awaits_reply()
            && (self.game.to_move() == self.problem.start.to_move()) != has_swapped
    }

    /// Every right move, if it is the student's turn.
    pub fn answers(&mut self) -> Vec<Move> {
        let (made, is_open) = (self.made(), self.is_students_turn() && self.verdict.is_none());
        let judge = self.judge.as_mut().filter(|_| is_open);
        judge.map(|judge| judge.answers(&self.game, made)).unwrap_or_default()
    }

    /// Out of turn, it changes nothing.
    pub fn play(&mut self, played: Move) -> Result<(), Illegal> {
        if self.is_browsing {
            // A solution may show a move that the rules refuse, such as a ko retaken after a threat.
            match self.branches().iter().any(|branch| branch.0 == played) {
                true => self.game.play_unchecked(self.game.to_move(), played),
                false => self.game.play(self.game.to_move(), played)?,
            }
        } else if self.is_students_turn() {
            self.game.play(self.game.to_move(), played)?;
            let is_quick = !matches!(self.problem.goal, Goal::Live(_) | Goal::Kill(_));
            match is_quick.then(|| self.ask_judge()) {
                Some(Response { reply: None, verdict }) => self.verdict = self.verdict.or(verdict),
                response => (self.awaits_reply, self.response) = (true, response),
            }
        }
        Ok(())
    }

    fn ask_judge(&mut self) -> Response {
        let made = self.made();
        self.judge.as_mut().map(|judge| judge.respond(&self.game, made)).unwrap_or_default()
    }

    /// Judges the student's move and answers it, if that is awaited.
    pub fn reply(&mut self) {
        if std::mem::take(&mut self.awaits_reply) {
            let Response { reply, verdict } =
                self.response.take().unwrap_or_else(|| self.ask_judge());
            if let Some(reply) = reply {
                self.game.play_unchecked(self.game.to_move(), reply);
            }
            self.verdict = self.verdict.or(verdict);
        }
    }

    /// Goes back to the start. What the judge has proved is kept.
    pub fn restart(&mut self) {
        (self.game, self.awaits_reply, self.verdict) = (self.problem.start.clone(), false, None);
        self.is_browsing = false;
    }

    /// Once a problem with a written solution has been judged, lets the student play both colours.
    pub fn browse(&mut self) {
        if self.can_browse() {
            (self.is_browsing, self.awaits_reply, self.response) = (true, false, None);
        }
    }

    pub fn can_browse(&self) -> bool {
        matches!(self.problem.goal, Goal::Follow(_)) && self.verdict.is_some()
    }

    pub fn is_browsing(&self) -> bool {
        self.is_browsing
    }

    /// While browsing, takes back a move.
    pub fn undo(&mut self) {
        if self.is_browsing && self.made() > 0 {
            self.game.undo();
        }
    }
}

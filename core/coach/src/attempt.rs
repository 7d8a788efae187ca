//! A student at work on a problem.

use hoshi_rules::{Game, Illegal, Move};

use crate::capture_go::CaptureGo;
use crate::judge::{Judge, Response, Verdict};
use crate::life::{KoFight, Life, NotEnclosed};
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
        })
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The first verdict stands. In life and death the student may play on to see why: after a
    /// success, with the opponent's stones.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// How many moves both sides have made.
    pub fn made(&self) -> usize {
        self.game.turns().len() - self.problem.start.turns().len()
    }

    /// What a written solution says at this point, or else what it said at the start.
    pub fn comment(&self) -> &str {
        let here = match &self.problem.goal {
            Goal::Follow(lines) => lines.comment(&self.game, self.made()),
            _ => "",
        };
        if here.is_empty() { &self.problem.text } else { here }
    }

    pub fn awaits_reply(&self) -> bool {
        self.awaits_reply
    }

    pub fn is_students_turn(&self) -> bool {
        let can_go_on = match (&self.problem.goal, self.verdict) {
            (Goal::Explore, _) => return true,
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
        if self.is_students_turn() {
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
    }
}

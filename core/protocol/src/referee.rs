//! What a player may do, and what follows from it.

use hoshi_game::Outcome;
use hoshi_rules::{Board, Color, Move, Point, Score, Scoring, count, toggle_dead};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::UNTIMED_MOVES;
use crate::terms::bad;
use crate::{Action, DAY, Fact, Fault, GameState, MINUTE, Phrase, Reason, Timing};

/// A game that reaches so many entries is void.
pub const MAX_ENTRIES: u32 = 3000;
/// Entries beyond those, for offers of a rematch.
const MAX_OFFERS: u32 = 10;
const MAX_PHRASES: u32 = 10;
const MAX_MARKINGS: u32 = 100;
/// After play has been resumed so often, the dispute is settled on the board.
const MAX_RESUMPTIONS: usize = 3;

/// What is known of the opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Presence {
    /// They are one, or the caller is: either way the game is for one sitting.
    pub with_guest: bool,
    /// When they last called the server. It may be 10 seconds behind.
    pub seen_at: i64,
    /// The caller plays both sides, and so needs no consent.
    pub is_caller: bool,
}

fn allowed(holds: bool, message: &str) -> Result<(), Fault> {
    Reason::Illegal.unless(holds, message)
}

/// Whether the point has a stone of this colour, or is surrounded by such stones alone.
fn is_held(board: &Board, point: Point, color: Color) -> bool {
    let (mut reached, mut next) = (vec![point], 0);
    while let Some(&at) = reached.get(next) {
        next += 1;
        for beside in board.size().neighbors(at).filter(|_| board[at].is_none()) {
            if !reached.contains(&beside) {
                reached.push(beside);
            }
        }
    }
    reached.into_iter().all(|at| board[at] != Some(color.opponent()))
}

impl Fact {
    /// A kind of its own would be one that the first clients cannot read. They ignore this one.
    pub const END_OF_OFFER: Fact = Fact::UndoRefused;
    /// Likewise. It gives a phrase its place in the log.
    pub const PHRASE: Fact = Fact::Paused { millis: 0 };

    pub fn ended(outcome: Outcome) -> Fact {
        Fact::Ended { result: outcome.to_string() }
    }

    /// `how` is a letter of SGF.
    pub fn lost_by(loser: Color, how: char) -> Fact {
        Fact::Ended { result: format!("{}+{how}", loser.opponent().letter()) }
    }
}

impl GameState {
    /// The facts that follow if `by`, who has seen so many entries, takes this action. Of
    /// `Rematched`, the game is for the server to fill in.
    pub fn judge(
        &self,
        by: Color,
        action: &Action,
        seen: u32,
        opponent: Presence,
        now: i64,
    ) -> Result<Vec<Fact>, Fault> {
        if *action == Action::Rematch {
            allowed(self.result.is_some() && self.rematch.is_none(), "no rematch is possible")?;
            let offer = self.rematch_offer(now);
            allowed(offer != Some(by), "it has been asked for")?;
            allowed(self.length < MAX_ENTRIES + MAX_OFFERS, "there have been too many offers")?;
            let agreed = offer.is_some() || opponent.is_caller;
            return Ok(vec![if agreed { Fact::Rematched { game: 0 } } else { Fact::RematchAsked }]);
        }
        if *action == Action::EndOffer {
            Reason::Stale.unless(self.rematch_offer(now).is_some(), "no rematch is on offer")?;
            return Ok(vec![Fact::END_OF_OFFER]);
        }
        if let Action::Say { phrase } = action {
            Reason::BadRequest.unless(*phrase != Phrase::Other, "there is no such phrase")?;
            let has_room = self.phrases[by.index()] < MAX_PHRASES && self.length < MAX_ENTRIES;
            allowed(has_room && !opponent.is_caller, "nothing more can be said")?;
            return Ok(vec![Fact::PHRASE]);
        }
        Reason::Stale.unless(self.result.is_none(), "the game is over")?;
        if *action == Action::Resign {
            return Ok(vec![Fact::ended(Outcome::Resignation { winner: by.opponent() })]);
        }
        Reason::BadRequest.unless(seen <= self.length, "the log is not that long")?;
        Reason::Stale.unless(seen >= self.changed.0, "the position or the marks have changed")?;
        match action {
            _ if self.length >= MAX_ENTRIES => Ok(vec![Fact::ended(Outcome::Void)]),
            Action::Claim => {
                let is_due = self.claim_at(by, opponent).is_some_and(|time| now >= time);
                allowed(is_due, "the opponent still has time")?;
                let outcome =
                    if self.has_begun() { Outcome::Forfeit { winner: by } } else { Outcome::Void };
                Ok(vec![Fact::ended(outcome)])
            }
            _ if self.game.is_over() => self.judge_scoring(by, action, opponent),
            _ => self.judge_play(by, action, opponent).map(|fact| self.settled(by, fact)),
        }
    }

    /// Until both have moved, one of them may not even know of the game.
    pub fn has_begun(&self) -> bool {
        self.game.turns().len() >= UNTIMED_MOVES
    }

    /// The next two passes end the game, with every stone alive.
    pub fn is_last_round(&self) -> bool {
        self.resumed_at.len() >= MAX_RESUMPTIONS
    }

    fn settled(&self, by: Color, fact: Fact) -> Vec<Fact> {
        let passes = matches!(&fact, Fact::Played { point } if point == "pass");
        if passes && self.is_last_round() {
            let mut game = self.game.clone();
            game.play_unchecked(by, Move::Pass);
            if game.is_over() && game.rules.scoring == Scoring::Territory {
                return vec![
                    fact,
                    Fact::ended(Outcome::Margin(self.margin_if_played_out(game.board()))),
                ];
            } else if game.is_over() {
                let end = Fact::ended(Outcome::Margin(count(&game, &[]).margin));
                return vec![fact, Fact::Marked { dead: Vec::new() }, end];
            }
        }
        vec![fact]
    }

    /// Under territory rules each stone that captures would cost a point. So the last round only
    /// shows which stones were dead, and the board is counted as it stood before.
    fn margin_if_played_out(&self, end: &Board) -> Score {
        let mut stopped = self.clone();
        stopped.take_back(self.resumed_at.last().copied().unwrap_or(0));
        let board = stopped.game.board();
        let is_lost = |&stone: &Point| board[stone].is_some_and(|own| !is_held(end, stone, own));
        let dead = board.strings().into_iter().filter(|string| string.iter().all(is_lost));
        count(&stopped.game, &Vec::from_iter(dead.flatten())).margin
    }

    fn judge_play(&self, by: Color, action: &Action, opponent: Presence) -> Result<Fact, Fault> {
        let take_back = |asker| {
            let keep = self.last_move_of(asker).ok_or(Reason::Illegal.because("no move was made"));
            keep.map(|keep| Fact::TakenBack { keep: keep as u32 })
        };
        match action {
            Action::Play { point } => {
                allowed(by == self.game.to_move(), "it is the opponent's turn")?;
                let played = self.game.size().parse_move(point).map_err(bad)?;
                self.game.check(by, played).map_err(|illegal| Reason::Illegal.because(illegal))?;
                Ok(Fact::Played { point: self.game.size().move_name(played) })
            }
            Action::AskUndo if opponent.is_caller => take_back(self.game.to_move().opponent()),
            Action::AskUndo => {
                allowed(self.may_ask_undo(by), "no undo can be asked for").map(|()| Fact::UndoAsked)
            }
            Action::AnswerUndo { agree } => {
                allowed(self.undo_asked == Some(by.opponent()), "no undo was asked for")?;
                if *agree { take_back(by.opponent()) } else { Ok(Fact::UndoRefused) }
            }
            _ => Err(Reason::Illegal.because("play has not ended")),
        }
    }

    fn judge_scoring(
        &self,
        by: Color,
        action: &Action,
        opponent: Presence,
    ) -> Result<Vec<Fact>, Fault> {
        let (board, size) = (self.game.board(), self.game.size());
        let toggled = |dead: Vec<Point>, point: Point| {
            let may = board[point].is_some() && self.game.rules.removes_dead;
            allowed(may, "there is nothing to mark").map(|()| toggle_dead(board, &dead, point))
        };
        let marked = |dead: Vec<Point>| {
            vec![Fact::Marked { dead: dead.into_iter().map(|point| size.vertex(point)).collect() }]
        };
        match action {
            Action::Propose { dead } => {
                Reason::Stale.unless(self.dead.is_none(), "there are marks already")?;
                allowed(dead.is_empty() || self.game.rules.removes_dead, "every stone is alive")?;
                let named = self.points(dead)?;
                let strings = board.strings().into_iter();
                let dead =
                    strings.filter(|string| string.iter().any(|stone| named.contains(stone)));
                let mut dead: Vec<Point> = dead.flatten().collect();
                dead.sort();
                Ok(marked(dead))
            }
            Action::Toggle { point } => {
                allowed(self.markings[by.index()] < MAX_MARKINGS, "resume play to settle it")?;
                let point = size.parse_vertex(point).map_err(bad)?;
                toggled(self.dead.clone().unwrap_or_default(), point).map(marked)
            }
            Action::Accept => {
                allowed(
                    self.dead.is_some() || !self.game.rules.removes_dead,
                    "there are no marks",
                )?;
                allowed(!self.accepted[by.index()], "it has been accepted")?;
                let is_agreed = self.accepted[by.opponent().index()] || opponent.is_caller;
                let margin = || count(&self.game, self.dead.as_deref().unwrap_or_default()).margin;
                let end = is_agreed.then(|| Fact::ended(Outcome::Margin(margin())));
                Ok([Fact::Accepted].into_iter().chain(end).collect())
            }
            Action::Resume => Ok(vec![Fact::Resumed]),
            _ => Err(Reason::Illegal.because("play has ended")),
        }
    }

    fn last_move_of(&self, color: Color) -> Option<usize> {
        self.game.turns().iter().rposition(|turn| turn.color == color)
    }

    /// A refusal stands until the position changes.
    pub fn may_ask_undo(&self, by: Color) -> bool {
        self.undo_asked.is_none() && !self.refused[by.index()] && self.last_move_of(by).is_some()
    }

    /// From when `by` may claim the win, if the game waits for the opponent alone.
    pub fn claim_at(&self, by: Color, opponent: Presence) -> Option<i64> {
        let is_held_up =
            self.waits_for(by.opponent()) && !self.waits_for(by) && !opponent.is_caller;
        let since = self.changed.1.max(self.accepted_at);
        let after = |time: i64, wait: i64| time.saturating_add(wait);
        let absence = after(since.max(opponent.seen_at), 5 * MINUTE);
        is_held_up.then(|| match self.timing {
            Timing::Days { days } => after(since, i64::from(days) * DAY),
            Timing::None if opponent.with_guest => absence.min(after(since, 60 * MINUTE)),
            Timing::None => after(since, 7 * DAY),
            _ if self.deadline().is_some() => absence,
            // With no clock running, being there must not be enough to hold a timed game up.
            _ => after(since, 5 * MINUTE),
        })
    }
}

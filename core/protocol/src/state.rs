//! What a log adds up to.

use hoshi_game::{GameClock, Outcome, SavedMove};
use hoshi_rules::{Color, Game, Illegal, Point};

use crate::terms::bad;
use crate::{Entry, Fact, Fault, MINUTE, Reading, Terms, Timing};

/// The clocks wait for so many moves, by when both players are known to be there.
pub(crate) const UNTIMED_MOVES: usize = 2;

/// An older offer would start a game for someone who has left. In a game of days that does no harm.
const OFFER_LIFE: i64 = 2 * MINUTE;

/// An online game. Pairs are Black's, then White's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameState {
    pub game: Game,
    pub timing: Timing,
    /// How many moves had been made each time that play was resumed.
    pub resumed_at: Vec<usize>,
    pub dead: Option<Vec<Point>>,
    pub accepted: [bool; 2],
    pub undo_asked: Option<Color>,
    pub result: Option<String>,
    pub rematch_asked: Option<Color>,
    pub rematch: Option<i64>,
    /// How many entries the log has.
    pub length: u32,
    /// The log's length when the position or the marks last changed, and the time.
    pub(crate) changed: (u32, i64),
    /// Who has been refused an undo in this position.
    pub refused: [bool; 2],
    pub(crate) accepted_at: i64,
    rematch_asked_at: i64,
    /// How often each player has changed the marks.
    pub(crate) markings: [u32; 2],
    pub(crate) phrases: [u32; 2],
    start: Game,
    clock: GameClock,
}

impl GameState {
    pub fn new(terms: &Terms, began: i64) -> Result<GameState, Fault> {
        let start = terms.start()?;
        Ok(GameState {
            game: start.clone(),
            timing: terms.timing,
            resumed_at: Vec::new(),
            dead: None,
            accepted: [false; 2],
            undo_asked: None,
            result: None,
            rematch_asked: None,
            rematch: None,
            length: 0,
            changed: (0, began),
            refused: [false; 2],
            accepted_at: began,
            rematch_asked_at: began,
            markings: [0; 2],
            phrases: [0; 2],
            start,
            clock: GameClock::new(terms.timing),
        })
    }

    /// Takes a fact on trust, so that a later correction of the rules locks nobody out of a game.
    /// It fails only on nonsense.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Fault> {
        let (by, at, size) = (Color::from(entry.by), entry.at, self.game.size());
        match &entry.fact {
            Fact::Played { point } => {
                let played = size.parse_move(point).map_err(bad)?;
                if played.point().is_some_and(|point| self.game.board()[point].is_some()) {
                    return Err(bad(Illegal::Occupied));
                }
                self.clock.end_turn(at);
                self.game.play_unchecked(by, played);
                self.change(at, None);
            }
            Fact::TakenBack { keep } => {
                // Whoever allows it gets their day or their period back, but earns no increment.
                match self.timing {
                    Timing::Fischer { .. } => self.clock.stop(at),
                    _ => self.clock.end_turn(at),
                }
                self.take_back(*keep as usize);
                self.change(at, None);
            }
            Fact::Marked { dead } => {
                let mut dead = self.points(dead)?;
                dead.retain(|&point| self.game.board()[point].is_some());
                self.markings[by.index()] += 1;
                self.change(at, Some(dead));
            }
            Fact::Resumed => {
                self.game.resume();
                self.resumed_at.push(self.game.turns().len());
                self.change(at, None);
            }
            Fact::Ended { result } => {
                self.clock.stop(at);
                (self.result, self.undo_asked) = (Some(result.clone()), None);
            }
            Fact::UndoAsked => self.undo_asked = Some(by),
            Fact::UndoRefused if self.result.is_some() => self.rematch_asked = None,
            Fact::UndoRefused => {
                (self.undo_asked, self.refused[by.opponent().index()]) = (None, true)
            }
            Fact::Accepted => (self.accepted[by.index()], self.accepted_at) = (true, at),
            Fact::Paused { millis: 0 } => self.phrases[by.index()] += 1,
            Fact::Paused { millis } => {
                for time in [&mut self.changed.1, &mut self.accepted_at] {
                    *time = time.saturating_add(*millis).min(at);
                }
                self.clock.refund(*millis, at);
            }
            Fact::RematchAsked => (self.rematch_asked, self.rematch_asked_at) = (Some(by), at),
            Fact::Rematched { game } => self.rematch = Some(*game),
        }
        self.length += 1;
        Ok(())
    }

    pub(crate) fn points(&self, names: &[String]) -> Result<Vec<Point>, Fault> {
        names.iter().map(|name| self.game.size().parse_vertex(name).map_err(bad)).collect()
    }

    fn change(&mut self, at: i64, dead: Option<Vec<Point>>) {
        (self.dead, self.changed) = (dead, (self.length + 1, at));
        (self.accepted, self.refused, self.undo_asked) = Default::default();
        if !self.game.is_over() && self.game.turns().len() >= UNTIMED_MOVES {
            self.clock.start(self.game.to_move(), at);
        }
    }

    pub(crate) fn take_back(&mut self, keep: usize) {
        self.resumed_at.retain(|&moves| moves <= keep);
        let moves = self.game.turns().iter().zip(1..=keep).map(|(turn, number)| SavedMove {
            color: turn.color,
            played: turn.played,
            resumed: self.resumed_at.contains(&number),
        });
        self.game = hoshi_game::replay(self.start.clone(), moves);
    }

    /// The result, if there is one and this version can read it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.result.as_deref()?.parse().ok()
    }

    /// Whose offer of a rematch stands.
    pub fn rematch_offer(&self, now: i64) -> Option<Color> {
        let is_recent = now.saturating_sub(self.rematch_asked_at) < OFFER_LIFE;
        let lasts = is_recent || self.timing.is_correspondence();
        self.rematch_asked.filter(|_| lasts && self.rematch.is_none())
    }

    pub fn clock(&self, color: Color, now: i64) -> Option<Reading> {
        self.clock.reading(color, now)
    }

    /// When the player to move loses on time, if a clock is running.
    pub fn deadline(&self) -> Option<i64> {
        self.clock.deadline()
    }

    /// Whether the game can go no further without this player.
    pub fn waits_for(&self, color: Color) -> bool {
        match (&self.result, self.game.is_over()) {
            (Some(_), _) => false,
            (None, true) => !self.accepted[color.index()],
            (None, false) => self.game.to_move() == color,
        }
    }
}

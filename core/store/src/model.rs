use hoshi_game::{Player, SavedMove, Terms};
use hoshi_rules::{Board, Color, Game, Move, Point, Preset, Score, Size};

use crate::error::unreadable;
use crate::{Outcome, Result};

/// The [`Terms`] of a game as they are stored, with its players.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub size: Size,
    pub rules: Preset,
    pub komi: Score,
    pub handicap: usize,
    /// Black, then White.
    pub players: [Player; 2],
}

impl Setup {
    pub fn new(terms: Terms, players: [Player; 2]) -> Setup {
        let Terms { size, rules, komi, handicap, .. } = terms;
        Setup { size, rules, komi, handicap, players }
    }

    /// Two people, no handicap, the default rules.
    pub fn even(size: Size) -> Setup {
        Setup::new(Terms::even(size), Default::default())
    }

    pub fn terms(&self) -> Terms {
        Terms::new(self.size, self.rules, self.handicap).with_komi(self.komi)
    }

    pub(crate) fn start(&self) -> Result<Game> {
        self.terms().start().map_err(unreadable)
    }
}

/// A game that is played in this app. Times are seconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: i64,
    /// How many changes it has had.
    pub revision: i64,
    pub created_at: i64,
    pub updated_at: i64,
    pub setup: Setup,
    pub moves: Vec<SavedMove>,
    /// The stones marked dead; `None` until someone has said which they are.
    pub dead: Option<Vec<Point>>,
    pub outcome: Option<Outcome>,
    /// A hint was given, or a move taken back.
    pub helped: bool,
}

impl SavedGame {
    /// The position with all its history.
    pub fn replay(&self) -> Result<Game> {
        Ok(hoshi_game::replay(self.setup.start()?, self.moves.iter().copied()))
    }
}

/// One step in a game. Each is one transaction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Play(Color, Move),
    /// Keeps the first `keep` moves.
    TakeBack {
        keep: usize,
    },
    MarkDead(Vec<Point>),
    Resume,
    /// Notes that a hint was given.
    Help,
    /// Also counts the win. No change can follow.
    Finish(Outcome),
    /// The computer plays this colour at another level, under which the game will be counted.
    SetLevel(Color, String),
}

/// What the list shows of a file that was opened, so that it need not be parsed again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    /// Black's, then White's.
    pub names: [String; 2],
    /// As the file gives it.
    pub result: Option<String>,
    pub moves: usize,
    /// The final position.
    pub board: Board,
}

/// One line of the list of saved games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    Played(SavedGame),
    Imported { id: i64, updated_at: i64, summary: Imported },
    Unreadable { id: i64, cause: String },
}

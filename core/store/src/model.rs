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
    /// In a handicap game, Black's moves before White's first are [placed](Self::placed) stones.
    pub moves: Vec<SavedMove>,
    /// The stones marked dead; `None` until someone has said which they are.
    pub dead: Option<Vec<Point>>,
    pub outcome: Option<Outcome>,
    /// A hint was given, or a move taken back; once one of two people has won, to the winner.
    pub helped: bool,
}

impl SavedGame {
    /// The position with all its history.
    pub fn replay(&self) -> Result<Game> {
        let (placed, played) = self.moves.split_at(self.placed());
        let points = placed.iter().filter_map(|made| made.played.point());
        let start = match placed {
            [] => self.setup.start()?,
            _ => self.setup.terms().start_with(&Vec::from_iter(points)),
        };
        Ok(hoshi_game::replay(start, played.iter().copied()))
    }

    /// How many of its first moves are handicap stones. With none, a handicap stands where GTP has it.
    pub fn placed(&self) -> usize {
        let stones = if self.setup.handicap < 2 { 0 } else { self.setup.handicap };
        let is_stone = |made: &&SavedMove| made.color == Color::Black && made.played != Move::Pass;
        self.moves.iter().take(stones).take_while(is_stone).count()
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
    /// A move, with the milliseconds that the player's clock ran for it.
    PlayTimed(Color, Move, i64),
    /// As `Help`, for one colour only.
    Hint(Color),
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

use std::fmt;
use std::str::FromStr;

use hoshi_rules::{Board, Color, Game, Move, Point, Preset, Score, Size};

use crate::error::unreadable;
use crate::{Result, StoreError};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Empty if none was given.
    pub name: String,
    /// The computer's level by name; `None` for a person.
    pub level: Option<String>,
}

/// What is fixed before the first move.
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
    /// Two people, no handicap, the default rules.
    pub fn even(size: Size) -> Setup {
        let rules = Preset::default();
        Setup { size, rules, komi: rules.komi(0), handicap: 0, players: Default::default() }
    }

    pub(crate) fn start(&self) -> Result<Game> {
        Game::with_handicap(self.size, self.handicap, self.rules.rules(), self.komi)
            .map_err(unreadable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedMove {
    pub color: Color,
    pub played: Move,
    /// This pass ended play, and the players went on.
    pub resumed: bool,
}

/// How a game ended. As text it is what SGF writes: `B+R`, `W+1.5` or `0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Resignation {
        winner: Color,
    },
    /// Black's score minus White's.
    Margin(Score),
    Time {
        winner: Color,
    },
    /// The loser left.
    Forfeit {
        winner: Color,
    },
    /// It was called off.
    Void,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Resignation { winner }
            | Outcome::Time { winner }
            | Outcome::Forfeit { winner } => Some(winner),
            Outcome::Margin(margin) => margin.winner(),
            Outcome::Void => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Resignation { winner } => write!(f, "{}+R", winner.letter()),
            Outcome::Time { winner } => write!(f, "{}+T", winner.letter()),
            Outcome::Forfeit { winner } => write!(f, "{}+F", winner.letter()),
            Outcome::Void => f.write_str("Void"),
            Outcome::Margin(margin) => f.write_str(&margin.result()),
        }
    }
}

impl FromStr for Outcome {
    type Err = StoreError;

    fn from_str(text: &str) -> Result<Outcome> {
        let unknown = || unreadable(format!("{text:?} is not a result"));
        let (winner, by) = match text.split_once('+') {
            Some(("B", by)) => (Color::Black, by),
            Some(("W", by)) => (Color::White, by),
            None if text == "Void" => return Ok(Outcome::Void),
            None if text == "0" => return Ok(Outcome::Margin(Score::ZERO)),
            _ => return Err(unknown()),
        };
        match by {
            "R" => return Ok(Outcome::Resignation { winner }),
            "T" => return Ok(Outcome::Time { winner }),
            "F" => return Ok(Outcome::Forfeit { winner }),
            _ => {}
        }
        // The largest komi and the board together pass the limit of a single `Score::from_f64`.
        let points: f64 = by.parse().map_err(|_| unknown())?;
        if !(0.0..1e6).contains(&points) {
            return Err(unknown());
        }
        let lead = Score::points(points as i32)
            + Score::from_f64(points.fract()).map_err(|_| unknown())?;
        Ok(Outcome::Margin(if winner == Color::Black { lead } else { -lead }))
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
    /// The position with all its history. The moves were checked when they were made, and are not
    /// judged again: a later correction of the rules must not lock anyone out of a game.
    pub fn replay(&self) -> Result<Game> {
        let mut game = self.setup.start()?;
        for saved in &self.moves {
            game.play_unchecked(saved.color, saved.played);
            if saved.resumed {
                game.resume();
            }
        }
        Ok(game)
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

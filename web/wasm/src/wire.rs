//! Jobs and their answers, as they pass between workers.

use std::error::Error;

use hoshi_app::{Answer, Task};
use hoshi_engine::Decision;
use hoshi_rules::{Color, Move, Point, Score, Size};
use hoshi_store::{SavedGame, SavedMove, Setup};
use serde::{Deserialize, Serialize};

type Place = (u8, u8);

fn place(point: Point) -> Place {
    (point.x, point.y)
}

fn point((x, y): Place) -> Point {
    Point::new(x, y)
}

fn played(place: Option<Place>) -> Move {
    place.map(point).map_or(Move::Pass, Move::Play)
}

#[derive(Serialize, Deserialize)]
pub struct Errand {
    size: Place,
    rules: String,
    komi: f64,
    handicap: usize,
    /// The colour's index, the point, and whether play was resumed after it.
    moves: Vec<(usize, Option<Place>, bool)>,
    /// With no level, the dead stones are wanted.
    level: Option<(String, u32)>,
}

impl Errand {
    pub fn pack(task: Task, game: &SavedGame) -> Errand {
        let Setup { size, rules, komi, handicap, .. } = game.setup;
        let pack =
            |made: &SavedMove| (made.color.index(), made.played.point().map(place), made.resumed);
        Errand {
            size: (size.width(), size.height()),
            rules: rules.name().to_owned(),
            komi: komi.to_f64(),
            handicap,
            moves: game.moves.iter().map(pack).collect(),
            level: match task {
                Task::Choose { level, playouts } => Some((level.to_string(), playouts)),
                _ => None,
            },
        }
    }

    pub fn unpack(self) -> Result<(Task, SavedGame), Box<dyn Error>> {
        let task = match self.level {
            Some((level, playouts)) => Task::Choose { level: level.parse()?, playouts },
            None => Task::FindDead,
        };
        let setup = Setup {
            rules: self.rules.parse()?,
            komi: Score::from_f64(self.komi)?,
            handicap: self.handicap,
            ..Setup::even(Size::new(self.size.0.into(), self.size.1.into())?)
        };
        let unpack = |(color, place, resumed): (usize, _, _)| SavedMove {
            color: Color::BOTH[color],
            played: played(place),
            resumed,
        };
        let moves = self.moves.into_iter().map(unpack).collect();
        let (id, revision, created_at, updated_at, dead, outcome) = Default::default();
        Ok((task, SavedGame { id, revision, created_at, updated_at, setup, moves, dead, outcome }))
    }
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Move(Option<Place>),
    Resign,
    Dead(Vec<Place>),
    Failed(String),
    NoNetwork(String),
}

impl From<Answer> for Report {
    fn from(answer: Answer) -> Report {
        match answer {
            Answer::Decided(Decision::Move(made)) => Report::Move(made.point().map(place)),
            Answer::Decided(Decision::Resign) => Report::Resign,
            Answer::Dead(stones) => Report::Dead(stones.into_iter().map(place).collect()),
            Answer::Failed(cause) => Report::Failed(cause),
            Answer::NoNetwork(cause) => Report::NoNetwork(cause),
        }
    }
}

impl From<Report> for Answer {
    fn from(report: Report) -> Answer {
        match report {
            Report::Move(place) => Answer::Decided(Decision::Move(played(place))),
            Report::Resign => Answer::Decided(Decision::Resign),
            Report::Dead(stones) => Answer::Dead(stones.into_iter().map(point).collect()),
            Report::Failed(cause) => Answer::Failed(cause),
            Report::NoNetwork(cause) => Answer::NoNetwork(cause),
        }
    }
}

//! Jobs and their answers, as they pass between workers.

use std::error::Error;

use hoshi_app::{Answer, Task};
use hoshi_engine::{Analysis, Decision};
use hoshi_rules::{Color, Game, Grid, Move, Point, Preset, Score, Size};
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
    work: Work,
    games: Vec<History>,
}

#[derive(Serialize, Deserialize)]
enum Work {
    Choose(String, u32),
    FindDead,
    Analyse(u32),
    Pause,
}

/// A game, from its last setup on.
#[derive(Serialize, Deserialize)]
struct History {
    start: String,
    /// Colours are their indices.
    first: usize,
    rules: String,
    komi: f64,
    handicap: usize,
    moves: Vec<(usize, Option<Place>)>,
    /// How many passes count towards ending it.
    passes: usize,
}

impl History {
    fn pack(game: &Game) -> History {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let preset = Preset::ALL.into_iter().find(|preset| preset.rules() == game.rules);
        History {
            start: start.board().to_string(),
            first: start.to_move().index(),
            rules: preset.unwrap_or_default().name().to_owned(),
            komi: game.komi.to_f64(),
            handicap: game.handicap,
            moves: game
                .turns()
                .iter()
                .map(|it| (it.color.index(), it.played.point().map(place)))
                .collect(),
            passes: game.passes(),
        }
    }

    fn unpack(self) -> Result<Game, Box<dyn Error>> {
        let (rules, komi) = (self.rules.parse::<Preset>()?.rules(), Score::from_f64(self.komi)?);
        let mut game =
            Game::from_position(self.start.parse()?, Color::BOTH[self.first], rules, komi);
        game.handicap = self.handicap;
        for (&(color, place), left) in self.moves.iter().zip((0..self.moves.len()).rev()) {
            game.play_unchecked(Color::BOTH[color], played(place));
            if left == self.passes {
                game.resume();
            }
        }
        Ok(game)
    }
}

impl Errand {
    pub fn pack(task: Task, games: &[Game]) -> Errand {
        let work = match task {
            Task::Choose { level, playouts } => Work::Choose(level.to_string(), playouts),
            Task::FindDead => Work::FindDead,
            Task::Analyse { visits } => Work::Analyse(visits),
            _ => Work::Pause,
        };
        Errand { work, games: games.iter().map(History::pack).collect() }
    }

    pub fn unpack(self) -> Result<(Task, Vec<Game>), Box<dyn Error>> {
        let task = match self.work {
            Work::Choose(level, playouts) => Task::Choose { level: level.parse()?, playouts },
            Work::FindDead => Task::FindDead,
            Work::Analyse(visits) => Task::Analyse { visits },
            Work::Pause => Task::Pause,
        };
        Ok((task, self.games.into_iter().map(History::unpack).collect::<Result<_, _>>()?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Found {
    black_lead: f32,
    line: Vec<Option<Place>>,
    /// The board's width, and each point's share.
    ownership: Option<(usize, Vec<f32>)>,
}

impl From<Analysis> for Found {
    fn from(Analysis { black_lead, line, ownership }: Analysis) -> Found {
        let flat =
            |grid: Grid<f32>| (grid.size().width().into(), grid.iter().map(|it| *it.1).collect());
        let line = line.into_iter().map(|made| made.point().map(place)).collect();
        Found { black_lead, line, ownership: ownership.map(flat) }
    }
}

impl From<Found> for Analysis {
    fn from(Found { black_lead, line, ownership }: Found) -> Analysis {
        let grid = |(width, shares): (usize, Vec<f32>)| {
            let size = Size::new(width, shares.len() / width).ok()?;
            Some(Grid::from_fn(size, |at| shares[size.index(at)]))
        };
        Analysis {
            black_lead,
            line: line.into_iter().map(played).collect(),
            ownership: ownership.and_then(grid),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Report {
    Move(Option<Place>),
    Resign,
    Dead(Vec<Place>),
    Analysed(Vec<Found>),
    Paused,
    Failed(String),
    NoNetwork(String),
}

impl From<Answer> for Report {
    fn from(answer: Answer) -> Report {
        match answer {
            Answer::Decided(Decision::Move(made)) => Report::Move(made.point().map(place)),
            Answer::Decided(Decision::Resign) => Report::Resign,
            Answer::Dead(stones) => Report::Dead(stones.into_iter().map(place).collect()),
            Answer::Analysed(all) => Report::Analysed(all.into_iter().map(Found::from).collect()),
            Answer::Paused => Report::Paused,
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
            Report::Analysed(all) => {
                Answer::Analysed(all.into_iter().map(Analysis::from).collect())
            }
            Report::Paused => Answer::Paused,
            Report::Failed(cause) => Answer::Failed(cause),
            Report::NoNetwork(cause) => Answer::NoNetwork(cause),
        }
    }
}

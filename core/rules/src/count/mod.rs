//! Counting a finished game, given its dead stones.

mod eye_space;
mod gates;
mod neutral;
mod position;
mod survey;
mod table;
mod toggle;

pub use table::{Line, Table, Tally};
pub use toggle::toggle_dead;

use crate::point_set::PointSet;
use crate::{Color, Game, Grid, Move, Point, Score, Scoring, Size};
use neutral::Neutral;
use position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    Alive,
    /// It cannot be captured even if its owner always passes.
    UnconditionallyAlive,
    Dead,
    /// Alive without two eyes, so its eyes are not territory.
    Seki,
}

impl Status {
    /// The name that protocols use.
    pub const fn name(self) -> &'static str {
        match self {
            Status::Alive => "alive",
            Status::UnconditionallyAlive => "unconditionally_alive",
            Status::Dead => "dead",
            Status::Seki => "seki",
        }
    }
}

/// A string of solidly connected stones, and its fate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    pub color: Color,
    pub stones: Vec<Point>,
    pub status: Status,
}

/// All there is to show about the end of a game. Points are in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    pub dead: Vec<Point>,
    /// Every string: Black's, then White's.
    pub shapes: Vec<Shape>,
    /// Stones plus area.
    pub chinese: Table,
    /// Prisoners plus area, with nothing for eyes in seki or for points that must be filled.
    pub japanese: Table,
    /// The margin of the table that the game's rules use.
    pub margin: Score,
    /// Empty points that count for nobody, in areas where a move could still win points.
    pub open_borders: Vec<Point>,
}

impl Count {
    pub fn table(&self, scoring: Scoring) -> &Table {
        match scoring {
            Scoring::Area => &self.chinese,
            Scoring::Territory => &self.japanese,
        }
    }
}

/// Counts the game as it stands. Naming one stone in `dead` marks its whole string.
///
/// ```
/// use hoshi_rules::{Color, Game, Point, Rules, Score, count};
/// let board = ". . X O . .
///              O . X O . .
///              . . X O . .".parse()?;
/// let game = Game::from_position(board, Color::Black, Rules::default(), Score::half_points(1));
/// assert_eq!(count(&game, &[Point::new(0, 1)]).margin.result(), "W+0.5");
/// # Ok::<(), hoshi_rules::DiagramError>(())
/// ```
pub fn count(game: &Game, dead: &[Point]) -> Count {
    let position = Position::new(game.board(), dead);
    let surveys = survey::survey(&position);
    let secured =
        |color| game.board().secured_by(color, game.rules.suicide) & position.stones(color);
    let secure = Color::BOTH.into_iter().map(secured).collect();
    let neutral = Neutral::new(&position, &surveys, secure);

    let fates = [
        (position.dead, Status::Dead),
        (secure, Status::UnconditionallyAlive),
        (neutral.seki, Status::Seki),
    ];
    let shape = |color, string: PointSet| {
        let fate = fates.iter().find(|fate| fate.0.overlaps(string));
        Shape {
            color,
            stones: string.iter().collect(),
            status: fate.map_or(Status::Alive, |f| f.1),
        }
    };
    let shapes_of = |color| position.stones(color).parts().map(move |string| shape(color, string));

    let mut count = Count {
        dead: position.dead.iter().collect(),
        shapes: Color::BOTH.into_iter().flat_map(shapes_of).collect(),
        chinese: chinese(game, &position),
        japanese: japanese(game, &position, surveys.map(|survey| survey.territory)),
        margin: Score::ZERO,
        open_borders: (neutral.open_borders & position.empty).iter().collect(),
    };
    count.margin = count.table(game.rules.scoring).margin;
    count
}

fn chinese(game: &Game, position: &Position) -> Table {
    let areas = Color::BOTH.map(|color| position.area(color));
    let mut lines = Color::BOTH.map(|color| {
        let living = position.living(color);
        let surrounded = areas[color.index()] - living;
        vec![(Line::Stones, points(living.len())), (Line::Area, points(surrounded.len()))]
    });
    let white = &mut lines[Color::White.index()];
    white.push((Line::Komi, game.komi));
    let compensation = game.rules.handicap_compensation(game.handicap);
    if compensation != Score::ZERO {
        white.push((Line::Handicap, compensation));
    }
    Table::new(lines, owners(position.size, areas))
}

fn japanese(game: &Game, position: &Position, territories: [PointSet; 2]) -> Table {
    let lines = Color::BOTH.map(|color| {
        let dead = position.dead & position.stones(color.opponent());
        let mut lines = vec![(Line::Prisoners, points(game.captures(color) + dead.len()))];
        if game.rules.pass_stones {
            lines.push((Line::PassStones, points(pass_stones(game, color.opponent()))));
        }
        lines.push((Line::Area, points(territories[color.index()].len())));
        lines.extend((color == Color::White).then_some((Line::Komi, game.komi)));
        lines
    });
    Table::new(lines, owners(position.size, territories))
}

/// The stones that `color` has handed over. White moves last, with one more pass if need be.
fn pass_stones(game: &Game, color: Color) -> usize {
    let passes =
        game.turns().iter().filter(|turn| turn.color == color && turn.played == Move::Pass);
    let black_moved_last = game.turns().last().is_some_and(|turn| turn.color == Color::Black);
    passes.count() + usize::from(color == Color::White && black_moved_last)
}

fn points(how_many: usize) -> Score {
    Score::points(how_many as i32)
}

fn owners(size: Size, owned: [PointSet; 2]) -> Grid<Option<Color>> {
    Grid::from_fn(size, |point| Color::BOTH.into_iter().find(|c| owned[c.index()].contains(point)))
}

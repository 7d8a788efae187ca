use crate::{Color, Grid, Score};

/// What a line of a table counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// Living stones, in the Chinese table.
    Stones,
    /// Stones captured in play or marked dead, in the Japanese table.
    Prisoners,
    /// One for each pass of the opponent, in the Japanese table of rules with pass stones.
    PassStones,
    /// Surrounded points.
    Area,
    Komi,
    /// White's compensation for handicap stones, in the Chinese table.
    Handicap,
}

impl Line {
    /// The name that protocols use.
    pub const fn name(self) -> &'static str {
        match self {
            Line::Stones => "stones",
            Line::Prisoners => "prisoners",
            Line::PassStones => "pass_stones",
            Line::Area => "area",
            Line::Komi => "komi",
            Line::Handicap => "handicap",
        }
    }
}

/// One player's side of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The lines that apply to this player and game, in the order to show them.
    pub lines: Vec<(Line, Score)>,
    pub total: Score,
}

impl Tally {
    pub fn get(&self, line: Line) -> Option<Score> {
        self.lines.iter().find(|entry| entry.0 == line).map(|entry| entry.1)
    }
}

/// The score by one way of counting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    pub black: Tally,
    pub white: Tally,
    /// Black's total minus White's.
    pub margin: Score,
    /// Who gets each point that counts in this table.
    pub owners: Grid<Option<Color>>,
}

impl Table {
    pub(super) fn new(lines: [Vec<(Line, Score)>; 2], owners: Grid<Option<Color>>) -> Table {
        let [black, white] = lines.map(|lines| {
            let total = lines.iter().fold(Score::ZERO, |sum, line| sum + line.1);
            Tally { lines, total }
        });
        Table { margin: black.total - white.total, black, white, owners }
    }

    pub fn tally(&self, color: Color) -> &Tally {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }
}

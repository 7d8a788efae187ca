use std::collections::HashSet;

use crate::board::stone_key;
use crate::{Board, Color, HandicapError, KoRule, Move, Point, Rules, Score, Size};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point is occupied")]
    Occupied,
    #[error("the move is suicide")]
    Suicide,
    #[error("the ko cannot be retaken at once")]
    Ko,
    #[error("the move repeats an earlier position")]
    Superko,
}

/// One move that was made, with what it took off the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub color: Color,
    pub played: Move,
    /// The opponent's stones, or the player's own after a suicide.
    pub removed: Vec<(Point, Color)>,
    /// The stone that a forced move was written over.
    replaced: Option<Color>,
    /// It led to a situation that the game had not had before.
    is_novel: bool,
}

/// A board with its history: whose turn it is, ko, prisoners, passes and undo.
///
/// Either colour may move at any time, as records and GTP need; [`Game::to_move`] says who should.
///
/// ```
/// use hoshi_rules::{Color, Game, Illegal, Point, Rules, Score, Size};
/// let mut game = Game::new(Size::NINE, Rules::default(), Score::half_points(15));
/// game.play(Color::Black, Point::new(4, 4))?;
/// assert_eq!(game.play(Color::White, Point::new(4, 4)), Err(Illegal::Occupied));
/// # Ok::<(), Illegal>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub komi: Score,
    /// How many handicap stones Black began with, for the compensation in the area table.
    pub handicap: usize,
    board: Board,
    first_player: Color,
    turns: Vec<Turn>,
    captures: [usize; 2],
    /// Each arrangement of stones that there has been, with the colour that was to move in it.
    situations: HashSet<u64>,
    /// Passes before this turn do not count towards ending the game.
    resumed_at: usize,
}

impl Game {
    /// An even game on an empty board.
    pub fn new(size: Size, rules: Rules, komi: Score) -> Game {
        Game::from_position(Board::empty(size), Color::Black, rules, komi)
    }

    /// A game with `stones` on their fixed places and White to move. Below two, an even game.
    pub fn with_handicap(
        size: Size,
        stones: usize,
        rules: Rules,
        komi: Score,
    ) -> Result<Game, HandicapError> {
        if stones < 2 {
            return Ok(Game::new(size, rules, komi));
        }
        Ok(Game::with_handicap_at(size, &size.handicap_points(stones)?, rules, komi))
    }

    /// A game with handicap stones wherever Black chose to put them, and White to move.
    pub fn with_handicap_at(size: Size, points: &[Point], rules: Rules, komi: Score) -> Game {
        let mut board = Board::empty(size);
        points.iter().for_each(|&point| board.set(point, Some(Color::Black)));
        let handicap = board.stones().count();
        Game { handicap, ..Game::from_position(board, Color::White, rules, komi) }
    }

    pub fn from_position(board: Board, to_move: Color, rules: Rules, komi: Score) -> Game {
        let mut game = Game {
            rules,
            komi,
            handicap: 0,
            board,
            first_player: to_move,
            turns: Vec::new(),
            captures: [0; 2],
            situations: HashSet::new(),
            resumed_at: 0,
        };
        game.situations.insert(game.situation());
        game
    }

    /// Sets or clears stones outside play, as a record may. History starts again; prisoners stay.
    pub fn rearrange(
        &mut self,
        changes: impl IntoIterator<Item = (Point, Option<Color>)>,
        to_move: Color,
    ) {
        changes.into_iter().for_each(|(point, stone)| self.board.set(point, stone));
        self.first_player = to_move;
        self.turns.clear();
        self.situations = HashSet::from([self.situation()]);
        self.resumed_at = 0;
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn to_move(&self) -> Color {
        self.turns.last().map_or(self.first_player, |turn| turn.color.opponent())
    }

    /// How many stones `color` has taken.
    pub fn captures(&self, color: Color) -> usize {
        self.captures[color.index()]
    }

    /// The point where the player to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        let last = self.turns.last()?;
        let (&[(taken, color)], Move::Play(taker)) = (last.removed.as_slice(), last.played) else {
            return None;
        };
        let retakes =
            color != last.color && self.board.removed_by(color, taken) == [(taker, last.color)];
        retakes.then_some(taken)
    }

    /// How many passes in a row were just made, since play last resumed.
    pub fn passes(&self) -> usize {
        let recent = self.turns[self.resumed_at..].iter().rev();
        recent.take_while(|turn| turn.played == Move::Pass).count()
    }

    /// Two passes in a row have ended play.
    pub fn is_over(&self) -> bool {
        self.passes() >= 2
    }

    /// Goes on after two passes. It takes two new ones to end play again.
    pub fn resume(&mut self) {
        self.resumed_at = self.turns.len();
    }

    /// Whether `color` may make this move, and if not, why.
    pub fn check(&self, color: Color, played: impl Into<Move>) -> Result<(), Illegal> {
        self.prepare(color, played.into(), self.rules.ko).map(drop)
    }

    /// Whether the move would bring back any earlier arrangement, even if the rules allow that.
    pub fn repeats(&self, color: Color, point: Point) -> bool {
        let outcome = self.prepare(color, point.into(), KoRule::Positional);
        matches!(outcome, Err(Illegal::Ko | Illegal::Superko))
    }

    pub fn play(&mut self, color: Color, played: impl Into<Move>) -> Result<(), Illegal> {
        let turn = self.prepare(color, played.into(), self.rules.ko)?;
        self.apply(turn);
        Ok(())
    }

    /// Makes a move whatever the rules say, as a record demands. It replaces a stone that is in
    /// the way, and a move off the board is a pass.
    pub fn play_unchecked(&mut self, color: Color, played: impl Into<Move>) {
        let point = played.into().point().filter(|&point| self.size().contains(point));
        self.apply(self.turn(color, point));
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Turn> {
        if self.turns.last()?.is_novel {
            self.situations.remove(&self.situation());
        }
        let turn = self.turns.pop()?;
        for &(point, color) in &turn.removed {
            self.board.set(point, Some(color));
            self.captures[color.opponent().index()] -= 1;
        }
        if let Move::Play(point) = turn.played {
            self.board.set(point, turn.replaced);
        }
        if self.resumed_at > self.turns.len() {
            self.resumed_at = 0;
        }
        Some(turn)
    }

    fn turn(&self, color: Color, point: Option<Point>) -> Turn {
        Turn {
            color,
            played: point.map_or(Move::Pass, Move::Play),
            removed: point.map_or_else(Vec::new, |point| self.board.removed_by(color, point)),
            replaced: point.and_then(|point| self.board[point]),
            is_novel: false,
        }
    }

    fn prepare(&self, color: Color, played: Move, ko_rule: KoRule) -> Result<Turn, Illegal> {
        let Move::Play(point) = played else {
            return Ok(self.turn(color, None));
        };
        if !self.size().contains(point) {
            return Err(Illegal::OffBoard);
        }
        if self.board[point].is_some() {
            return Err(Illegal::Occupied);
        }
        let turn = self.turn(color, Some(point));
        let is_suicide = turn.removed.first().is_some_and(|&(_, owner)| owner == color);
        if is_suicide && (!self.rules.suicide || turn.removed.len() == 1) {
            return Err(Illegal::Suicide);
        }
        if turn.removed.len() == 1 && color == self.to_move() && self.ko() == Some(point) {
            return Err(Illegal::Ko);
        }
        let changed = turn.removed.iter().copied().chain([(point, color)]);
        let hash = changed.fold(self.board.hash(), |hash, (at, of)| hash ^ stone_key(at, of));
        let seen = |to_move| self.situations.contains(&situation(hash, to_move));
        let repeats = match ko_rule {
            KoRule::Simple => false,
            KoRule::Positional => Color::BOTH.into_iter().any(seen),
            KoRule::Situational => seen(color.opponent()),
        };
        if repeats { Err(Illegal::Superko) } else { Ok(turn) }
    }

    fn apply(&mut self, turn: Turn) {
        if let Move::Play(point) = turn.played {
            self.board.set(point, Some(turn.color));
        }
        for &(point, color) in &turn.removed {
            self.board.set(point, None);
            self.captures[color.opponent().index()] += 1;
        }
        let is_novel = self.situations.insert(situation(self.board.hash(), turn.color.opponent()));
        if self.turns.len() == self.turns.capacity() {
            // Less than doubling, since a server holds thousands of games.
            self.turns.reserve_exact((self.turns.len() / 8).max(32));
        }
        self.turns.push(Turn { is_novel, ..turn });
    }

    fn situation(&self) -> u64 {
        situation(self.board.hash(), self.to_move())
    }
}

fn situation(stones: u64, to_move: Color) -> u64 {
    if to_move == Color::Black { stones } else { !stones }
}

#[test]
fn moves_that_are_taken_back_leave_no_positions_behind() {
    let mut game = Game::new(Size::NINE, Rules::default(), Score::ZERO);
    for point in Size::NINE.points() {
        game.play(Color::Black, point).unwrap();
        game.undo();
    }
    assert_eq!(game.situations.len(), 1);
}

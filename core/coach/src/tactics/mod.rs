//! Capturing and saving a string on the open board: ladders, nets, snapbacks and races.

mod field;
mod reader;

use std::cmp::Reverse;

use field::{loc, point};
use hoshi_rules::{Color, Game, Move, Point};
use reader::Reader;

use crate::judge::{Judge, Response, Verdict};

/// The positions that one question may take, so that a phone answers at once.
const BUDGET: usize = 40_000;
/// A string is not chased beyond so many of the student's moves to save it.
const MAX_RESCUES: usize = 4;

/// A string, and how far the attack on it is read: the attacker has any number of ataris, and
/// `quiet` other moves. It counts as free if those cannot catch it.
///
/// ```
/// use hoshi_coach::Tactics;
/// use hoshi_rules::{Color, Game, Point, Rules, Score};
/// let board = ". . . . .
///              . X X . .
///              X O . . .
///              . . . . .".parse()?;
/// let game = Game::from_position(board, Color::Black, Rules::default(), Score::ZERO);
/// let mut tactics = Tactics::new(&game, Point::new(1, 2), 0).unwrap();
/// let moves = tactics.winning_moves(&game);
/// assert_eq!(moves, [Point::new(2, 2), Point::new(1, 3), Point::new(2, 3)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tactics {
    target: Point,
    defender: Color,
    quiet: u8,
    /// This player wins every ko.
    pub ko_winner: Color,
    /// Some question has been too large, so its answer may be wrong.
    pub is_exhausted: bool,
}

impl Tactics {
    /// The player to move must succeed without a ko. `None` if the point is empty.
    pub fn new(game: &Game, target: Point, quiet: u8) -> Option<Tactics> {
        let (defender, ko_winner) = (game.board()[target]?, game.to_move().opponent());
        Some(Tactics { target, defender, quiet, ko_winner, is_exhausted: false })
    }

    /// Whether the string is captured, if the game goes on from here.
    pub fn is_caught(&mut self, game: &Game) -> bool {
        self.capture(game).is_some()
    }

    /// Whether this move does what the player to move wants for the string.
    pub fn succeeds(&mut self, game: &Game, played: Move) -> bool {
        with_move(game, played)
            .is_some_and(|after| self.is_caught(&after) != (game.to_move() == self.defender))
    }

    /// Those among the natural moves, the most direct first.
    pub fn winning_moves(&mut self, game: &Game) -> Vec<Point> {
        let defends = game.to_move() == self.defender;
        let mut rated = self.rated_moves(game);
        rated.retain(|(_, capture)| capture.is_none() == defends);
        rated.sort_by_key(|&(at, capture)| {
            (capture, Reverse(self.room_after(game, at) * usize::from(defends)))
        });
        rated.into_iter().map(|(at, _)| at).collect()
    }

    fn read<T>(&mut self, game: &Game, question: impl FnOnce(&mut Reader) -> T) -> T {
        let mut reader =
            Reader::new(game.board(), self.target, self.defender, self.ko_winner, BUDGET);
        let answer = question(&mut reader);
        self.is_exhausted |= reader.budget == 0;
        answer
    }

    /// The fewest quiet moves that catch it, and then how long that takes.
    fn capture(&mut self, game: &Game) -> Option<(u8, u8)> {
        if game.board()[self.target] != Some(self.defender) {
            return Some((0, 0));
        }
        let (ko, most, defends) = (game.ko().map(loc), self.quiet, game.to_move() == self.defender);
        self.read(game, |reader| {
            (0..=most).find_map(|quiet| {
                let moves =
                    if defends { reader.defend(quiet, ko, 0) } else { reader.attack(quiet, ko, 0) };
                Some((quiet, moves?))
            })
        })
    }

    /// Each natural move that is legal, with the capture that follows it.
    fn rated_moves(&mut self, game: &Game) -> Vec<(Point, Option<(u8, u8)>)> {
        if game.board()[self.target] != Some(self.defender) {
            return Vec::new();
        }
        let (quiet, defends) = (self.quiet, game.to_move() == self.defender);
        let moves = self.read(game, |reader| match defends {
            true => reader.defences(),
            // The move itself is not one of the quiet ones that are read after it.
            false => reader.attacks(quiet.saturating_add(1)).into_iter().map(|it| it.0).collect(),
        });
        let rate = |at: Point| Some((at, self.capture(&with_move(game, at.into())?)));
        moves.into_iter().map(point).filter_map(rate).collect()
    }

    fn room_after(&self, game: &Game, at: Point) -> usize {
        let after = with_move(game, at.into()).filter(|it| it.board()[self.target].is_some());
        after.map_or(0, |after| after.board().liberties(self.target).len())
    }

    /// The defender's move that takes longest to overcome.
    fn resistance(&mut self, game: &Game) -> Move {
        let rated = self.rated_moves(game).into_iter();
        let best = rated.rev().max_by_key(|&(at, capture)| (capture, self.room_after(game, at)));
        best.map_or(Move::Pass, |(at, _)| at.into())
    }

    /// The attacker's move that must be answered, and leaves the fewest answers.
    fn threat(&mut self, game: &Game) -> Option<Move> {
        let liberties = game.board().liberties(self.target).into_iter();
        let threat = |at: Point| {
            let after = with_move(game, at.into())?;
            let is_sound = after.board().liberties(at).len() > 1;
            let is_urgent = is_sound && !self.succeeds(&after, Move::Pass);
            let answers = if is_urgent { self.winning_moves(&after).len() } else { 0 };
            (answers > 0).then_some((answers, at))
        };
        liberties.filter_map(threat).min().map(|(_, at)| at.into())
    }
}

fn with_move(game: &Game, played: Move) -> Option<Game> {
    let mut after = game.clone();
    after.play(game.to_move(), played).ok().map(|()| after)
}

impl Judge for Tactics {
    fn answers(&mut self, game: &Game, _: usize) -> Vec<Move> {
        self.winning_moves(game).into_iter().map(Move::Play).collect()
    }

    fn respond(&mut self, game: &Game, made: usize) -> Response {
        let solved = Response { reply: None, verdict: Some(Verdict::Solved) };
        let student_defends = game.to_move() != self.defender;
        if self.is_caught(game) == student_defends {
            let reply = self.winning_moves(game).first().map(|&at| at.into());
            return Response { reply, verdict: Some(Verdict::Failed) };
        }
        let reply = match student_defends {
            true if made.div_ceil(2) < MAX_RESCUES => self.threat(game),
            false if game.board()[self.target].is_some() => Some(self.resistance(game)),
            _ => None,
        };
        reply.map_or(solved, |reply| Response { reply: Some(reply), verdict: None })
    }
}

//! Life and death of an enclosed string, solved exactly.

mod field;
mod ko;
mod solver;

use std::cmp::Reverse;

use field::{Field, Stones};
use hoshi_rules::{Board, Color, Game, Move, Point};
pub(crate) use ko::KoFight;
use solver::{Solver, State};

use crate::judge::{Judge, Response, Verdict};

/// A problem is not drawn out beyond so many of the student's moves.
const MAX_ANSWERS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the stones are not shut in by a safe wall, in a space small enough to solve")]
pub struct NotEnclosed;

/// The wall around the string is taken to be safe, and a move outside it is a pass. To win means
/// to win even though the opponent has the ko threats.
///
/// ```
/// use hoshi_coach::Life;
/// use hoshi_rules::{Color, Game, Point, Rules, Score};
/// let board = ". . . O X . .
///              O O O O X . .
///              X X X X X . .
///              . . . . . . .".parse()?;
/// let mut life = Life::new(&board, Point::new(0, 1))?;
/// let game = Game::from_position(board, Color::Black, Rules::default(), Score::ZERO);
/// assert_eq!(life.winning_moves(&game), [Point::new(1, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Life {
    field: Field,
    defender: Color,
    /// One in which the defender wins every ko, and one in which the attacker does.
    solvers: [Solver; 2],
}

/// A move of the opponent, and the student's ways to meet it.
struct Threat {
    point: Point,
    /// How many moves look likelier than the first that works.
    decoys: usize,
    answers: usize,
}

impl Life {
    pub fn new(board: &Board, target: Point) -> Result<Life, NotEnclosed> {
        let defender = board[target].ok_or(NotEnclosed)?;
        let field = Field::around(board, target, defender).ok_or(NotEnclosed)?;
        Ok(Life { field, defender, solvers: [false, true].map(|wins| Solver::new(field, wins)) })
    }

    /// The points inside the wall.
    pub fn points(&self) -> Vec<Point> {
        self.field.points().collect()
    }

    /// How many positions have been proved so far.
    pub fn effort(&self) -> usize {
        self.solvers.iter().map(Solver::effort).sum()
    }

    /// Gives up on proofs that would take more positions than this: what it says afterwards means
    /// nothing. Composers use it to pass over what is too large.
    pub fn limit_effort(&mut self, max_effort: usize) {
        self.solvers.iter_mut().for_each(|solver| solver.max_effort = max_effort);
    }

    /// Whether `color` wins from here, with `first` to move.
    pub fn wins(&mut self, game: &Game, color: Color, first: Color) -> bool {
        self.prevails(self.state(game, first), color, color.opponent())
    }

    /// Every move inside the wall by which the player to move wins, the likeliest first.
    pub fn winning_moves(&mut self, game: &Game) -> Vec<Point> {
        let tries = self.tries(game, game.to_move().opponent());
        tries.into_iter().filter(|&(_, works)| works).map(|(point, _)| point).collect()
    }

    /// Likewise, for a player who wins every ko.
    pub fn ko_moves(&mut self, game: &Game) -> Vec<Point> {
        let tries = self.tries(game, game.to_move());
        tries.into_iter().filter(|&(_, works)| works).map(|(point, _)| point).collect()
    }

    /// How many moves a hasty player would try before one that wins.
    pub fn decoys(&mut self, game: &Game) -> usize {
        count_decoys(&self.tries(game, game.to_move().opponent()))
    }

    /// The likeliest move by which `first` wins, if every ko goes to `ko_winner`.
    pub(crate) fn first_move(
        &mut self,
        game: &Game,
        first: Color,
        ko_winner: Color,
    ) -> Option<Point> {
        let moves = self.state(game, first).moves(&self.field);
        let (bit, _) =
            moves.into_iter().find(|&(_, next)| self.prevails(next, first, ko_winner))?;
        Some(self.field.point(bit))
    }

    fn state(&self, game: &Game, first: Color) -> State {
        let ko = game.ko().filter(|_| first == game.to_move());
        let stones: Stones = self.field.stones(game.board(), self.defender);
        State { stones, ko: ko.map_or(0, |ko| self.field.bit(ko)), attacks: first != self.defender }
    }

    fn prevails(&mut self, state: State, color: Color, ko_winner: Color) -> bool {
        let solver = &mut self.solvers[usize::from(ko_winner != self.defender)];
        solver.is_captured(state) == (color != self.defender)
    }

    /// Each legal move of the player to move, the likeliest first, and whether it wins.
    fn tries(&mut self, game: &Game, ko_winner: Color) -> Vec<(Point, bool)> {
        let (color, field) = (game.to_move(), self.field);
        let moves = self.state(game, color).moves(&field);
        let attempt = |(bit, next)| (field.point(bit), self.prevails(next, color, ko_winner));
        moves.into_iter().map(attempt).collect()
    }

    /// The opponent's moves that the student cannot ignore.
    fn threats(&mut self, game: &Game) -> Vec<Threat> {
        let (opponent, student) = (game.to_move(), game.to_move().opponent());
        let (field, moves) = (self.field, self.state(game, opponent).moves(&self.field));
        let threat = |(bit, _)| {
            let point = field.point(bit);
            let after = with_move(game, point)?;
            (!self.wins(&after, student, opponent)).then(|| {
                let tries = self.tries(&after, opponent);
                let answers = tries.iter().filter(|(_, works)| *works).count();
                Threat { point, decoys: count_decoys(&tries), answers }
            })
        };
        moves.into_iter().filter_map(threat).collect()
    }

    /// Of the moves that refute the student, the one that leaves the least to try.
    fn refutation(&mut self, game: &Game, ko_winner: Color) -> Move {
        let (opponent, student) = (game.to_move(), game.to_move().opponent());
        let tries = self.tries(game, ko_winner).into_iter().filter(|&(_, works)| works);
        let doubt = |(point, _)| {
            let after = with_move(game, point)?;
            let target = self.field.target();
            if after.board()[target] != Some(self.defender) {
                return Some(((0, 0), point));
            }
            let mut replies = self.state(&after, student).moves(&self.field);
            replies.retain(|&(_, next)| !self.prevails(next.passed(), opponent, ko_winner));
            // Among equals, an attacker gets on with the capture, and a defender stays out of atari.
            let last = match opponent == self.defender {
                true => usize::from(after.board().liberties(point).len() == 1),
                false => after.board().liberties(target).len(),
            };
            Some(((1 + replies.len(), last), point))
        };
        let clearest = tries.filter_map(doubt).min_by_key(|&(doubt, _)| doubt);
        clearest.map_or(Move::Pass, |(_, point)| point.into())
    }
}

fn count_decoys(tries: &[(Point, bool)]) -> usize {
    tries.iter().take_while(|(_, works)| !works).count()
}

fn with_move(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(game.to_move(), point).ok().map(|()| after)
}

impl Judge for Life {
    fn answers(&mut self, game: &Game, _: usize) -> Vec<Move> {
        self.winning_moves(game).into_iter().map(Move::Play).collect()
    }

    fn respond(&mut self, game: &Game, made: usize) -> Response {
        let (opponent, student) = (game.to_move(), game.to_move().opponent());
        if !self.wins(game, student, opponent) {
            let is_ko = self.prevails(self.state(game, opponent), student, student);
            // The first reply shows why; after that, a group that is safe has no need to move.
            let can_rest =
                made > 1 && opponent == self.defender && self.wins(game, opponent, student);
            let ko_winner = if is_ko { opponent } else { student };
            let reply = if can_rest { Move::Pass } else { self.refutation(game, ko_winner) };
            let verdict = if is_ko { Verdict::Ko } else { Verdict::Failed };
            // Stones outside could in the end break the wall, so play does not go on for ever.
            let played = game.turns().iter().filter_map(|turn| turn.played.point());
            let goes_on = played.filter(|&point| self.field.bit(point) == 0).count() <= 1;
            return Response { reply: goes_on.then_some(reply), verdict: Some(verdict) };
        }
        let answered = made.div_ceil(2);
        let is_over = game.board()[self.field.target()] != Some(self.defender);
        let threats =
            if is_over || answered >= MAX_ANSWERS { Vec::new() } else { self.threats(game) };
        let hardest =
            threats.into_iter().min_by_key(|threat| (Reverse(threat.decoys), threat.answers));
        // After one exchange, threats whose answer is obvious only draw the problem out.
        match hardest.filter(|threat| answered == 1 || threat.decoys > 0) {
            Some(threat) => Response { reply: Some(threat.point.into()), verdict: None },
            None => Response { reply: None, verdict: Some(Verdict::Solved) },
        }
    }
}

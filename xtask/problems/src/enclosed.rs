//! Life and death inside a wall, which the solver proves.

use hoshi_coach::{Goal, Kind, Life, Problem};
use hoshi_rules::{Game, Point};

use crate::found::{Found, Solution};

/// The most positions that proving every first move may take, so that a phone answers at once.
const MAX_EFFORT: usize = 60_000;

/// A problem has one answer, or two, and the student fails if the opponent moves first.
pub fn find(game: &Game, target: Point) -> Option<Found> {
    let (board, student) = (game.board(), game.to_move());
    let mut life = Life::new(board, target).ok()?;
    life.limit_effort(MAX_EFFORT);
    let mut choices = life.points();
    choices.retain(|&at| game.check(student, at).is_ok());
    let is_open = choices.len() >= 3
        && board.liberties(target).len() >= 2
        && life.wins(game, student.opponent(), student.opponent())
        && !life.wins(game, student.opponent(), student);
    if !is_open {
        return None;
    }
    let (mut kind, goal, answers) =
        match (life.wins(game, student, student), board[target] == Some(student)) {
            (false, _) => (Kind::Ko, Goal::Ko(target), life.ko_moves(game)),
            (true, true) => (Kind::Live, Goal::Live(target), life.winning_moves(game)),
            (true, false) => (Kind::Kill, Goal::Kill(target), life.winning_moves(game)),
        };
    if !(1..=2).contains(&answers.len())
        || 3 * answers.len() > choices.len()
        || life.effort() > MAX_EFFORT
    {
        return None;
    }
    let end = Solution::of(Problem::new(game.clone(), goal))?.end;
    if kind == Kind::Ko && end.ko().is_none() {
        return None;
    }
    if kind == Kind::Live && is_seki(&end, target) {
        kind = Kind::Seki;
    }
    Some(Found { kind, game: game.clone(), goal: game.size().vertex(target) })
}

/// The string shares two liberties with stones of the attacker, and would die if it filled either.
fn is_seki(end: &Game, target: Point) -> bool {
    let (board, Ok(mut life)) = (end.board(), Life::new(end.board(), target)) else { return false };
    let (Some(owner), own) = (board[target], board.liberties(target)) else { return false };
    let mut is_fatal = |at: Point| {
        let mut filled = end.clone();
        filled.play_unchecked(owner, at);
        !life.wins(&filled, owner, owner.opponent())
    };
    board.strings().into_iter().filter(|it| it.len() >= 2 && board[it[0]] != Some(owner)).any(
        |it| {
            let liberties = board.liberties(it[0]);
            liberties.len() == 2 && liberties.iter().all(|&at| own.contains(&at) && is_fatal(at))
        },
    )
}

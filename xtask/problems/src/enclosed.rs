//! Life and death inside a wall, which the solver proves.

use hoshi_coach::{Goal, Kind, Life, Problem};
use hoshi_rules::{Game, Point, Status, count};

use crate::found::{Found, Solution};

/// The most positions that proving every first move may take, so that a phone answers at once.
const MAX_EFFORT: usize = 60_000;

/// A problem has one answer, or two, and the student fails if the opponent moves first. Returns the
/// answers and the other points inside too.
pub fn find(game: &Game, target: Point) -> Option<(Found, Vec<Point>, Vec<Point>)> {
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
    choices.retain(|at| !answers.contains(at));
    Some((Found { kind, game: game.clone(), goal: game.size().vertex(target) }, answers, choices))
}

/// The string lives, and so do stones of the attacker inside it that it can never take.
fn is_seki(end: &Game, target: Point) -> bool {
    let Ok(life) = Life::new(end.board(), target) else { return false };
    let (inside, shapes) = (life.points(), count(end, &[]).shapes);
    let is_intruder =
        |at: &Point| end.board()[*at].is_some() && end.board()[*at] != end.board()[target];
    let shared = end.board().liberties(target);
    let is_standoff = shapes.iter().any(|shape| {
        let liberties = end.board().liberties(shape.stones[0]);
        shape.stones.len() >= 2
            && is_intruder(&shape.stones[0])
            && inside.contains(&shape.stones[0])
            && liberties.len() == 2
            && liberties.iter().all(|at| shared.contains(at))
            && liberties.iter().all(|&at| {
                let mut filled = end.clone();
                filled.play_unchecked(shape.color.opponent(), at);
                let owner = shape.color.opponent();
                Life::new(end.board(), target)
                    .is_ok_and(|mut life| !life.wins(&filled, owner, shape.color))
            })
    });
    is_standoff
        && shapes.iter().any(|shape| shape.stones.contains(&target) && shape.status == Status::Seki)
}

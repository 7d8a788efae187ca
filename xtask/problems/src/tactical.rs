//! Captures, escapes, ladders, nets, snapbacks and races, which the reader proves.

use hoshi_coach::{Goal, Kind, Problem, Tactics};
use hoshi_engine::Network;
use hoshi_rules::{Game, Move, Point};

use crate::found::{Found, Solution, after, around};
use crate::glance::confirms;

const MAX_LIBERTIES: usize = 4;

/// `is_wanted` is asked before the network is.
pub fn find(
    game: &Game,
    target: Point,
    network: &Network,
    is_wanted: impl Fn(Kind, &Solution) -> bool,
) -> Option<Found> {
    let (stones, liberties) = (game.board().string(target), game.board().liberties(target).len());
    let defends = game.board()[target] == Some(game.to_move());
    // The attacker's first move is not counted, so the student as attacker needs one less.
    let quiet =
        (liberties + usize::from(defends)).saturating_sub(2).max(usize::from(defends)) as u8;
    if liberties + usize::from(defends) > MAX_LIBERTIES || liberties > 2 && stones.len() < 2 {
        return None;
    }
    let mut tactics = Tactics::new(game, target, quiet)?;
    if tactics.is_caught(&after(game, Move::Pass)?) != defends || tactics.is_exhausted {
        return None;
    }
    let answers = tactics.winning_moves(game);
    if !(1..=2).contains(&answers.len()) || tactics.is_exhausted {
        return None;
    }
    let solution = Solution::of(Problem::new(game.clone(), Goal::Tactic { target, quiet }))?;
    let kind = if defends { Kind::Escape } else { kind_of(game, target, &solution) };
    if !is_wanted(kind, &solution) {
        return None;
    }
    let mut mistakes = around(game, &stones, 3);
    mistakes.retain(|at| !answers.contains(at));
    if !confirms(network, game, &stones, &answers, &mistakes) {
        return None;
    }
    // No other move may work, even with deeper reading or by a ko.
    let mut deeper = Tactics::new(game, target, quiet + 1)?;
    let mut lenient = tactics.clone();
    lenient.ko_winner = game.to_move();
    let is_sound = [&mut tactics, &mut lenient, &mut deeper].into_iter().all(|reading| {
        answers.iter().all(|&at| reading.succeeds(game, at.into()))
            && !mistakes.iter().any(|&at| reading.succeeds(game, at.into()))
    });
    let goal = format!("{} {quiet}", game.size().vertex(target));
    (is_sound && !tactics.is_exhausted).then(|| Found { kind, game: game.clone(), goal })
}

fn kind_of(game: &Game, target: Point, solution: &Solution) -> Kind {
    let (board, turns) = (game.board(), &solution.end.turns()[game.turns().len()..]);
    let liberties = |step: &(Game, Vec<Move>)| step.0.board().liberties(target);
    let is_atari = |step: &(Game, Vec<Move>)| {
        step.1[0].point().is_some_and(|at| liberties(step).contains(&at))
    };
    let (first, steps) = (&solution.steps[0], &solution.steps);
    let is_snapback = matches!(turns, [.., thrown, taken, back] if thrown.played == back.played && taken.removed.len() == 1);
    let is_in_danger = |at: Point| {
        let is_rival = board[at] == Some(game.to_move())
            && board.string(at).len() >= 2
            && board.liberties(at).len() <= MAX_LIBERTIES;
        let passed = after(game, Move::Pass).filter(|_| is_rival);
        passed.is_some_and(|it| {
            Tactics::new(&it, at, 2).is_some_and(|mut reading| reading.is_caught(&it))
        })
    };
    let stones = board.string(target);
    let is_race = || {
        stones.len() >= 2
            && stones.iter().flat_map(|&at| game.size().neighbors(at)).any(is_in_danger)
    };
    let mut run = steps.last().map(|last| last.0.board().string(target)).unwrap_or_default();
    run.retain(|at| !stones.contains(at));
    let is_zigzag = run.iter().any(|a| run.iter().any(|b| a.x != b.x && a.y != b.y));
    let runs = steps.iter().filter(|step| liberties(step).len() == 2).count();
    // At the edge, neither is more than a plain capture.
    let is_inland = stones.iter().all(|&at| game.size().neighbors(at).count() == 4);
    match liberties(first).len() {
        1 => Kind::Capture,
        _ if is_snapback => Kind::Snapback,
        2 if is_inland && is_zigzag && runs >= 3 && steps.iter().all(is_atari) => Kind::Ladder,
        2 if first
            .1
            .iter()
            .all(|it| it.point().is_some_and(|at| !liberties(first).contains(&at)))
            && is_inland
            && !is_race() =>
        {
            Kind::Net
        }
        _ if is_race() => Kind::Race,
        _ => Kind::Capture,
    }
}

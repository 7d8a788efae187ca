//! Which sketches are problems, and how hard they are.

use hoshi_coach::{Attempt, Goal, Life, Problem, Verdict};
use hoshi_rules::{Color, Game, Preset, Score};

use crate::sketch::Sketch;

/// The most positions that proving every first move may take, so that a phone answers at once.
const MAX_EFFORT: usize = 60_000;
/// The least difficulty of each grade.
const FLOORS: [usize; 5] = [0, 14, 24, 36, 50];

pub struct Graded {
    pub grade: usize,
    pub difficulty: usize,
}

/// A problem has one answer, or two, and Black fails if White moves first.
pub fn grade(sketch: &Sketch) -> Option<Graded> {
    let (board, target) = (&sketch.board, sketch.target);
    let mut life = Life::new(board, target).ok()?;
    life.limit_effort(MAX_EFFORT);
    let start =
        Game::from_position(board.clone(), Color::Black, Preset::Japanese.rules(), Score::ZERO);
    let choices =
        life.points().into_iter().filter(|&at| start.check(Color::Black, at).is_ok()).count();
    let is_open = choices >= 3
        && board.liberties(target).len() >= 2
        && life.wins(&start, Color::Black, Color::Black)
        && life.wins(&start, Color::White, Color::White);
    let answers = if is_open { life.winning_moves(&start).len() } else { 0 };
    if answers == 0 || answers > 2 || 3 * answers > choices || life.effort() > MAX_EFFORT {
        return None;
    }
    let goal = if board[target]? == Color::Black { Goal::Live(target) } else { Goal::Kill(target) };
    let mut attempt = Attempt::new(Problem::new(start, goal)).ok()?;
    // More to read counts; so does each further move, each likelier move that fails, and a sacrifice.
    let mut difficulty = (2.0 * (life.effort() as f32).log2()) as usize;
    while attempt.verdict().is_none() {
        let answer = *attempt.answers().first()?;
        let (is_first, decoys) = (attempt.made() == 0, life.decoys(attempt.game()).min(4));
        attempt.play(answer).ok()?;
        let turn = attempt.game().turns().last()?;
        let is_in_atari = attempt.game().board().liberties(answer.point()?).len() == 1;
        difficulty += if is_first { 3 * decoys } else { 3 + decoys };
        difficulty += if is_in_atari && turn.removed.is_empty() { 4 } else { 0 };
        attempt.reply();
    }
    let grade = FLOORS.iter().rposition(|&floor| difficulty >= floor)?;
    (attempt.verdict() == Some(Verdict::Solved)).then_some(Graded { grade, difficulty })
}

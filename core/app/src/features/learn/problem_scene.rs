//! What a problem shows.

use hoshi_coach::{Attempt, Goal, MAX_COMMENT_LENGTH, Verdict};

use super::attempt_board::AttemptBoard;
use crate::api::{CoachAction, Event, Phase, RowGroup};
use crate::context::Context;
use crate::ui::board::Scene;
use crate::ui::texts::Texts;
use crate::ui::words::sanitize_lines;

pub fn question(texts: Texts, attempt: &Attempt) -> String {
    let comment = sanitize_lines(attempt.comment(), MAX_COMMENT_LENGTH);
    match attempt.problem().goal {
        Goal::Live(_) => texts.get("drill-live"),
        Goal::Kill(_) => texts.get("drill-kill"),
        Goal::Explore => texts.lines([comment, texts.get("drill-explore")]).trim().to_owned(),
        _ if comment.is_empty() => texts.get("drill-best"),
        _ => comment,
    }
}

fn status(texts: Texts, AttemptBoard { attempt, hint, .. }: &AttemptBoard) -> String {
    let game = attempt.game();
    let last = game.turns().last().filter(|_| !matches!(attempt.problem().goal, Goal::Explore));
    let news = last.filter(|_| !attempt.awaits_reply()).and_then(|_| texts.last_turn(game));
    let verdict = match (attempt.verdict(), &attempt.problem().goal, *hint) {
        (Some(Verdict::Solved), Goal::Live(_), _) => "drill-alive",
        (Some(Verdict::Solved), Goal::Kill(_), _) => "drill-dead",
        (Some(Verdict::Solved), ..) => "drill-solved",
        (Some(Verdict::Failed), ..) => "drill-failed",
        (Some(Verdict::Ko), ..) => "drill-ko",
        (Some(Verdict::Unlisted), ..) => "drill-unlisted",
        (None, _, Some(hint)) => return texts.hint(game.size(), hint.into()),
        _ if attempt.awaits_reply() => return String::new(),
        _ => {
            let to_play =
                texts.with("status-to-play", &[("name", texts.color(game.to_move()).into())]);
            let news = news.map(|news| texts.sentences([texts.get("learn-right"), news]));
            return texts.lines(news.into_iter().chain([to_play]));
        }
    };
    // A pass leaves no mark on the board, and a capture ends the matter.
    let is_notable =
        last.is_some_and(|turn| turn.played.point().is_none() || !turn.removed.is_empty());
    let may_play_on = attempt.is_students_turn() && attempt.verdict() != Some(Verdict::Solved);
    let second = news.filter(|_| is_notable).or(may_play_on.then(|| texts.get("drill-play-on")));
    texts.lines([texts.get(verdict)].into_iter().chain(second))
}

/// `place` is the problem's number in its set, and the set's length.
pub fn scene<'a>(
    board: &'a AttemptBoard,
    place: (usize, usize),
    was_missed: bool,
    cx: &Context,
) -> Scene<'a> {
    let (texts, attempt) = (cx.texts(), &board.attempt);
    let is_solved = attempt.verdict() == Some(Verdict::Solved);
    let has_failed = attempt.verdict().is_some() && !is_solved;
    let help = match attempt.problem().offers_pass() {
        true => texts.control("action-pass", Event::Pass).enabled_if(attempt.is_students_turn()),
        false => {
            texts.coach("action-hint", CoachAction::Hint).enabled_if(attempt.verdict().is_none())
        }
    };
    let next =
        texts.coach(if is_solved { "action-next" } else { "action-skip" }, CoachAction::Next);
    let again = texts.coach("action-again", CoachAction::StartOver).enabled_if(attempt.made() > 0);
    let is_testable = attempt.is_students_turn() || attempt.awaits_reply();
    let test = (is_solved && is_testable).then(|| texts.get("drill-test"));
    let returns = (is_solved && was_missed).then(|| texts.get("drill-returns"));
    let place = [("number", place.0.into()), ("total", place.1.into())];
    Scene {
        phase: if is_solved { Phase::Finished } else { Phase::Playing },
        title: texts.with("drill-title", &place),
        status: status(texts, board),
        alert: has_failed,
        controls: vec![again.primary_if(has_failed), help, next.primary_if(is_solved)],
        details: [question(texts, attempt)]
            .into_iter()
            .chain(test)
            .chain(returns)
            .map(RowGroup::paragraph)
            .collect(),
        ..board.scene(attempt.is_students_turn(), &attempt.problem().target(), cx)
    }
    .with_input_status(&cx.display)
}

//! What a problem shows.

use hoshi_coach::{Attempt, Doubt, Goal, MAX_COMMENT_LENGTH, Verdict};

use super::attempt_board::AttemptBoard;
use super::kinds;
use super::posed::Posed;
use super::set_id::SetId;
use super::sets::Entry;
use crate::api::{CoachAction, Control, ControlIcon, Event, Phase, Row, RowGroup};
use crate::context::Context;
use crate::ui::board::Scene;
use crate::ui::draw::Marks;
use crate::ui::texts::Texts;
use crate::ui::words::sanitize_lines;

const MAX_BRANCHES: usize = 40;

#[derive(Clone, Copy)]
pub struct Place {
    pub set: SetId,
    pub index: usize,
    pub length: usize,
}

/// For a problem from a file, what its author says at this point.
pub fn question(texts: Texts, posed: &Posed) -> String {
    let attempt = &posed.board.attempt;
    if let Entry::Ours(listed) = posed.entry {
        let student = [("color", texts.color(attempt.problem().start.to_move()).into())];
        return texts.sentences([
            texts.with("drill-student", &student),
            texts.get(kinds::question(listed.kind)),
        ]);
    }
    let remarks = attempt.remarks().into_iter().map(|remark| remark.text.as_str());
    let mut said = Vec::from_iter(remarks.filter(|text| !text.is_empty()));
    if said.is_empty() {
        said.push(&attempt.problem().text);
    }
    let comment =
        texts.lines(said.into_iter().map(|text| sanitize_lines(text, MAX_COMMENT_LENGTH)));
    match attempt.problem().goal {
        Goal::Explore => texts.lines([comment, texts.get("drill-explore")]).trim().to_owned(),
        _ if comment.is_empty() => texts.get("drill-best"),
        _ => comment,
    }
}

fn status(texts: Texts, AttemptBoard { attempt, hint, .. }: &AttemptBoard) -> String {
    let (game, student) = (attempt.game(), attempt.problem().start.to_move());
    let is_judged = attempt.made() > 0 && !matches!(attempt.problem().goal, Goal::Explore);
    let last = game.turns().last().filter(|_| is_judged);
    let news = last.filter(|_| !attempt.awaits_reply()).and_then(|_| texts.last_turn(game));
    let to_play = || texts.with("status-to-play", &[("name", texts.color(game.to_move()).into())]);
    let about = |message, color| texts.with(message, &[("color", texts.color(color).into())]);
    let verdict = match (attempt.verdict(), &attempt.problem().goal, *hint) {
        _ if attempt.is_browsing() => return texts.lines(news.into_iter().chain([to_play()])),
        (Some(Verdict::Solved), Goal::Live(_), _) => about("drill-alive", student),
        (Some(Verdict::Solved), Goal::Kill(_), _) => about("drill-dead", student.opponent()),
        (Some(Verdict::Solved), ..) => texts.get("drill-solved"),
        (Some(Verdict::Failed), ..) => texts.get("drill-failed"),
        (Some(Verdict::Ko), ..) => texts.get("drill-ko"),
        (Some(Verdict::Unlisted), ..) => texts.get("drill-unlisted"),
        (None, _, Some(hint)) => return texts.hint(game.size(), hint.into()),
        _ if attempt.awaits_reply() => return String::new(),
        _ => {
            let news = news.map(|news| texts.sentences([texts.get("learn-right"), news]));
            return texts.lines(news.into_iter().chain([to_play()]));
        }
    };
    // A pass leaves no mark on the board, and a capture ends the matter.
    let is_notable =
        last.is_some_and(|turn| turn.played.point().is_none() || !turn.removed.is_empty());
    let may_play_on = attempt.is_students_turn() && attempt.verdict() != Some(Verdict::Solved);
    let second = news.filter(|_| is_notable).or(may_play_on.then(|| texts.get("drill-play-on")));
    texts.lines([verdict].into_iter().chain(second))
}

/// The author's marks and, once the problem is judged, where the written lines go on.
fn mark(posed: &Posed, marks: &mut Marks<'_>) {
    let attempt = &posed.board.attempt;
    let later = attempt.remarks().into_iter().map(|it| &it.marks).rfind(|it| !it.is_empty());
    let written = if attempt.made() == 0 { Some(&posed.preface.marks) } else { later };
    marks.markup.write(written.into_iter().flatten().cloned());
    if attempt.can_browse() && attempt.is_students_turn() {
        let points = attempt.branches().into_iter().filter_map(|(played, _)| played.point());
        marks.markup.branches = points.map(|point| (point, attempt.game().to_move())).collect();
    }
}

/// The way into a file's solution, or there, a button for each of its moves.
fn solution_rows(texts: Texts, attempt: &Attempt) -> Vec<Row> {
    if !attempt.is_browsing() {
        let control = texts.coach("drill-solution", CoachAction::ShowLine);
        return Vec::from_iter(attempt.can_browse().then_some(Row::Button { control }));
    }
    let row = |(number, (played, is_right))| {
        let label = texts.move_name(attempt.game().size(), played);
        let event = Event::Coach { action: CoachAction::Answer { number } };
        let detail = texts.get(if is_right { "drill-line-right" } else { "drill-line-other" });
        Row::entry(Control::new(format!("branch-{number}"), label, event), Some(detail))
    };
    (0..).zip(attempt.branches()).take(MAX_BRANCHES).map(row).collect()
}

fn details(texts: Texts, posed: &Posed, rating: String) -> Vec<RowGroup> {
    let attempt = &posed.board.attempt;
    let is_solved = attempt.verdict() == Some(Verdict::Solved);
    let mut notes = Vec::new();
    if let (Entry::Ours(listed), true) = (posed.entry, is_solved) {
        notes.extend(kinds::technique(listed.kind).map(|message| texts.get(message)));
        if attempt.is_students_turn() || attempt.awaits_reply() {
            let opponent = texts.color(attempt.problem().start.to_move().opponent());
            notes.push(texts.with("drill-test", &[("color", opponent.into())]));
        }
    }
    notes.extend((is_solved && posed.outcome == Some(false)).then(|| texts.get("drill-returns")));
    notes.extend(posed.preface.doubts.iter().filter_map(|doubt| match doubt {
        Doubt::NoVerdict => Some(texts.get("drill-no-verdict")),
        Doubt::Contradiction => Some(texts.get("drill-contradiction")),
        Doubt::LeftOut => Some(texts.get("drill-left-out")),
        _ => None,
    }));
    let notes = (!notes.is_empty()).then(|| texts.sentences(notes));
    let rating = matches!(posed.entry, Entry::Ours(_)).then_some(rating);
    // Once one of ours is solved, its question has nothing more to say.
    let question = (!is_solved || rating.is_none()).then(|| question(texts, posed));
    let text = texts.lines(question.into_iter().chain(notes).chain(rating));
    let rows = Some(solution_rows(texts, attempt)).filter(|rows| !rows.is_empty());
    [RowGroup::paragraph(text)].into_iter().chain(rows.map(RowGroup::plain)).collect()
}

fn controls(texts: Texts, posed: &Posed, place: Place) -> Vec<Control> {
    let attempt = &posed.board.attempt;
    let is_solved = attempt.verdict() == Some(Verdict::Solved);
    let first = if attempt.made() > 0 || attempt.is_browsing() {
        let has_failed = attempt.verdict().is_some() && !is_solved && !attempt.is_browsing();
        texts.coach("action-again", CoachAction::StartOver).primary_if(has_failed)
    } else {
        texts.coach("action-previous", CoachAction::Previous).enabled_if(place.index > 0)
    };
    let help = if attempt.is_browsing() {
        texts.control("action-undo", Event::Undo).enabled_if(attempt.made() > 0)
    } else if attempt.problem().offers_pass() {
        texts.control("action-pass", Event::Pass).enabled_if(attempt.is_students_turn())
    } else {
        texts.coach("action-hint", CoachAction::Hint).enabled_if(!is_solved)
    };
    let next = if is_solved { "action-next" } else { "action-skip" };
    vec![first, help, texts.coach(next, CoachAction::Next).primary_if(is_solved)]
}

/// `rating` is the student's, in words.
pub fn scene<'a>(posed: &'a Posed, place: Place, rating: String, cx: &Context) -> Scene<'a> {
    let (texts, board, attempt) = (cx.texts(), &posed.board, &posed.board.attempt);
    let verdict = attempt.verdict().filter(|_| !attempt.is_browsing());
    let mut scene = board.scene(attempt.is_students_turn(), &attempt.problem().target(), cx);
    mark(posed, &mut scene.marks);
    let grid = texts.coach("drill-grid", CoachAction::ShowProblems { shelf: place.set.name() });
    let has_grid = !matches!(place.set, SetId::Due | SetId::Drills(_));
    let numbers = [("number", (place.index + 1).into()), ("total", place.length.into())];
    Scene {
        phase: if verdict == Some(Verdict::Solved) { Phase::Finished } else { Phase::Playing },
        title: texts.with("drill-title", &numbers),
        status: status(texts, board),
        alert: verdict.is_some_and(|verdict| verdict != Verdict::Solved),
        // The words of a review, a hint, and the buttons of a solution name points.
        names_points: posed.is_from_game || board.hint.is_some() || attempt.is_browsing(),
        tools: Vec::from_iter(has_grid.then(|| grid.with_icon(ControlIcon::SavedGames))),
        controls: controls(texts, posed, place),
        details: details(texts, posed, rating),
        ..scene
    }
    .with_input_status(&cx.display)
}

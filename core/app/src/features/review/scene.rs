//! What the review screen shows: the game, the graph of the lead, and the listed mistakes.

use hoshi_coach::{Mistake, ReviewedMove};
use hoshi_rules::Game;

use super::report::mistake_list;
use super::screen::{ReviewScreen, RunState};
use crate::api::{CoachAction, ControlIcon, Event, Phase, RowGroup, Screen};
use crate::context::Context;
use crate::ui::board::{Desk, Key, KeyRow, Mode, Needs, Scene};
use crate::ui::draw::{Chart, Glyph, Marks, Sign};
use crate::ui::rows::{link, note};
use crate::ui::texts::Texts;

/// A move that lost so many points gets a cross, and its reason.
const WORTH_SHOWING: f32 = 2.0;

/// On the board of `game`, which is the position before the mistake or after it.
pub fn mark_mistake(marks: &mut Marks<'_>, mistake: &Mistake, game: &Game) {
    let (made, board) = (mistake.made, game.board());
    marks.sign(made.played.point(), Sign::Mistake(made.color));
    marks.sign(made.best.point().filter(|&at| board[at].is_none()), Sign::Hint);
    let stones = mistake.stones.iter().copied().filter(|&at| made.played.point() != Some(at));
    marks.sign(stones.filter(|&at| board[at].is_some()), Sign::Target);
}

pub fn scene<'a>(screen: &'a ReviewScreen, cx: &Context) -> Scene<'a> {
    let (texts, review, moves) = (cx.texts(), &screen.game.review, screen.moves);
    let (board, length) = (screen.position.board(), review.move_count());
    let mut scene = Scene::new(&cx.display, &screen.position, screen.input, Mode::Move);
    if let Some(owners) = screen.ownership() {
        let likely = owners.iter().filter_map(|(at, &it)| Some((at, Sign::likely(it, board[at])?)));
        scene.marks.signs.extend(likely);
    }
    let mut details = Vec::from_iter(screen.caveat(cx).map(|message| note(texts, message)));
    match review.reviewed(moves) {
        Some(made) if made.points_lost < WORTH_SHOWING => {
            scene.marks.sign(made.best.point(), Sign::Hint);
        }
        _ => {
            if let Some(mistake) = review.mistake(moves) {
                mark_mistake(&mut scene.marks, &mistake, &screen.position);
                details.push(RowGroup::paragraph(texts.reason(board.size(), mistake.reason)));
            }
        }
    }
    details.extend(mistake_list(screen, texts));
    details.push(RowGroup::plain(vec![link(texts, "title-habits", Screen::Habits)]));
    details.push(note(texts, "review-explore"));
    let step = |message, icon, to: i32| {
        let control = texts.control(message, Event::Seek { moves: to }).with_icon(icon);
        control.enabled_if((0..=length as i32).contains(&to))
    };
    let scene = Scene {
        needs: Needs { details: true, tools: 1, ..Needs::default() },
        names_points: true,
        phase: Phase::Replay,
        title: texts.move_title(moves, length),
        moves,
        names: screen.game.names(cx),
        slider: Some(length),
        status: status(screen, texts),
        controls: vec![
            step("action-previous", ControlIcon::Previous, moves as i32 - 1),
            step("action-next", ControlIcon::Next, moves as i32 + 1),
        ],
        tools: vec![
            texts.coach("action-share", CoachAction::ShareReview).with_icon(ControlIcon::Share),
        ],
        details,
        chart: Some(Chart {
            leads: (0..=length).map(|position| review.black_lead(position)).collect(),
            shown: moves,
            mistakes: screen.listed.iter().map(|mistake| mistake.made.number).collect(),
            good_moves: review.highlights().iter().map(|made| made.number).collect(),
        }),
        desk: Some(Desk {
            tabs: keys(screen, texts),
            rows: Vec::new(),
            has_slider: false,
            tree: None,
            has_text: true,
            page: String::new(),
        }),
        ..scene
    };
    scene.with_input_status(&cx.display)
}

fn status(screen: &ReviewScreen, texts: Texts) -> String {
    let (review, size) = (&screen.game.review, screen.position.size());
    let made = review.reviewed(screen.moves);
    // The engine would fill a neutral point first.
    let is_timely_pass = |made: &ReviewedMove| made.played.point().is_none() && made.is_good();
    let percent = || [("percent", ((100.0 * review.progress()) as u8).into())];
    let news = match screen.state() {
        RunState::Stopped => Some(texts.with("review-stopped", &percent())),
        RunState::Running => Some(texts.with("review-progress", &percent())),
        RunState::Done => {
            made.filter(|made| made.played != made.best && !is_timely_pass(made)).map(|made| {
                texts.with("review-best-was", &[("move", texts.move_name(size, made.best).into())])
            })
        }
    };
    let verdict = made.map(|made| texts.brief_verdict(size, made));
    let outlook = texts.facts(news.into_iter().chain(texts.standing(review, screen.moves)));
    texts.lines(verdict.into_iter().chain([outlook]))
}

fn keys(screen: &ReviewScreen, texts: Texts) -> KeyRow {
    let run = |message, on| texts.coach(message, CoachAction::RunReview { on });
    let last = match screen.state() {
        RunState::Stopped => Key::new(run("action-go-on", true), Glyph::PLAY),
        RunState::Running => Key::new(run("action-stop", false), Glyph::PAUSE),
        RunState::Done => {
            let number = screen.listed.first().map_or(0, |worst| worst.made.number as i32);
            let show = texts.coach("action-mistakes", CoachAction::ShowMistake { number });
            Key::new(show.enabled_if(number > 0), Glyph::CROSS)
        }
    };
    let owners = texts.coach("engine-ownership", CoachAction::Estimate);
    let keys = vec![
        Key::new(owners.selected_if(screen.shows_ownership), Glyph::AREA),
        Key::new(texts.coach("title-summary", CoachAction::ShowReport), Glyph::TALLY),
        last,
    ];
    KeyRow { id: "keys", description: texts.get("action-review"), keys }
}

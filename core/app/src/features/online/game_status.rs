//! The buttons and the status line that only an online game has.

use hoshi_protocol::Action;

use super::calls::caller;
use super::live_game::LiveGame;
use super::{phrases, words};
use crate::api::{Control, Event, OnlineAction, Phase};
use crate::backend::{GameSnapshot, Notice};
use crate::context::Context;

pub fn controls(
    game: &LiveGame,
    phase: Phase,
    mut usual: Vec<Control>,
    cx: &Context,
) -> Vec<Control> {
    let (texts, now, id) = (cx.texts(), cx.clock.now_millis(), game.summary.id);
    let button =
        |message, action, asked| texts.online(message, action).enabled_if(game.allows(&asked, now));
    let answer = |message, agree| {
        button(message, OnlineAction::AnswerUndo { agree }, Action::AnswerUndo { agree })
    };
    let label = if game.state.has_begun() { "action-claim" } else { "action-call-off" };
    let claim = button(label, OnlineAction::Claim, Action::Claim);
    match &mut usual[..] {
        _ if phase == Phase::Finished => {
            let rematch = texts.control("action-rematch", Event::PlayAgain);
            let rematch = rematch.enabled_if(game.allows(&Action::Rematch, now)).primary();
            let review = caller("action-review", OnlineAction::Review { id }, cx);
            let end = |message| button(message, OnlineAction::EndOffer, Action::EndOffer);
            let [first, second] = match game.state.rematch_offer(game.server_time(now)) {
                Some(asker) if asker == game.own_color() => [end("action-withdraw"), review],
                Some(_) => [rematch, end("action-refuse")],
                None => [rematch, review],
            };
            return vec![
                first,
                second,
                texts.online("action-details", OnlineAction::ShowGame { id }),
            ];
        }
        [first, second, _] if game.state.undo_asked == Some(game.own_color().opponent()) => {
            (*first, *second) =
                (answer("action-refuse", false), answer("action-allow", true).primary());
        }
        [_, second, ..] if claim.enabled => *second = claim.primary(),
        _ => {}
    }
    usual
}

fn said(game: &LiveGame, shown: &GameSnapshot, cx: &Context) -> Option<String> {
    let (texts, (by, phrase)) = (cx.texts(), game.phrase?);
    let (name, phrase) = (texts.player(&shown.players, by), phrases::words(texts, phrase)?);
    Some(texts.with("status-said", &[("name", name.into()), ("phrase", phrase.into())]))
}

/// What a game that has ended did to the user's rating.
fn new_rank(game: &LiveGame, cx: &Context) -> Option<String> {
    let (texts, before) = (cx.texts(), game.rating_at_stake);
    let Some(after) = game.own_rating() else {
        let message =
            if game.state.has_begun() { "status-unrated-void" } else { "status-unrated-early" };
        return before.map(|_| texts.get(message));
    };
    let mut rank = words::rank_and_points(texts, after);
    // Another game may have ended meanwhile, and its share of the change is not known here.
    if let Some(before) = before.filter(|it| after.games.checked_sub(it.games) == Some(1)) {
        let change = format!("{:+}", after.points.saturating_sub(before.points));
        rank =
            texts.with("online-with-change", &[("rating", rank.into()), ("change", change.into())]);
    }
    Some(texts.with("status-new-rank", &[("rank", rank.into())]))
}

/// Whoever came by a link learns that the game is rated while they can still leave it unrated.
pub fn reminder(game: &LiveGame, shown: &GameSnapshot, cx: &Context) -> Option<String> {
    said(game, shown, cx).or_else(|| {
        let ratings = game.summary.ratings.filter(|_| !game.state.has_begun())?;
        let rank = words::rank_of(cx.texts(), ratings[game.own_color().opponent().index()]);
        Some(cx.texts().with("status-rated", &[("rank", rank.into())]))
    })
}

pub fn notice(
    game: &LiveGame,
    shown: &GameSnapshot,
    is_aiming: bool,
    cx: &Context,
) -> Option<Notice> {
    let (texts, state) = (cx.texts(), &game.state);
    let (own, other) = (game.own_color(), game.own_color().opponent());
    let has_deadline =
        state.timing.is_live() && state.accepted[other.index()] && state.result.is_none();
    let rematch_asker = state.rematch_offer(game.server_time(cx.clock.now_millis()));
    let is_to_move =
        shown.phase() == Phase::Playing && state.game.to_move() == own && game.pending.is_none();
    let message = match () {
        () if cx.http.is_cut_off() => "online-reconnecting",
        () if rematch_asker == Some(own) => "status-rematch-asked",
        () if rematch_asker == Some(other) => "status-rematch-offered",
        () if state.result.is_some() => {
            let parting = said(game, shown, cx).or_else(|| new_rank(game, cx))?;
            let text = texts.lines([texts.outcome(&shown.players, shown.outcome?), parting]);
            return Some(Notice { text, alert: false });
        }
        () if matches!(game.pending, Some(Action::Play { .. })) => "status-sending",
        () if game.was_overtaken && !has_deadline => "status-overtaken",
        () if game.allows(&Action::Claim, cx.clock.now_millis()) => "status-gone",
        () if state.accepted[own.index()] => "status-awaiting-acceptance",
        () if has_deadline => "status-has-accepted-live",
        () if state.accepted[other.index()] => "status-has-accepted",
        () if state.undo_asked == Some(own) => "status-undo-asked",
        () if state.undo_asked == Some(other) && !is_to_move => "status-undo-two-wanted",
        () if state.undo_asked == Some(other) => "status-undo-wanted",
        () if is_aiming => return None,
        () if state.refused[own.index()] => "status-undo-refused",
        () if state.is_last_round() && is_to_move => "status-last-round",
        () if shown.count.is_some() && game.phrase.is_some() => "status-said",
        () => return None,
    };
    let first = match (shown.outcome, &shown.count) {
        (Some(outcome), _) => Some(texts.outcome(&shown.players, outcome)),
        _ if game.was_overtaken && has_deadline => Some(texts.get("status-overtaken")),
        _ if message == "status-last-round" => texts.last_turn(&state.game),
        (None, count) => count
            .as_ref()
            .map(|count| texts.lead(&shown.players, count.table(state.game.rules.scoring))),
    };
    let second = match message {
        "status-said" => said(game, shown, cx)?,
        _ => texts.with(message, &[("name", texts.player(&shown.players, other).into())]),
    };
    Some(Notice {
        text: texts.lines(first.into_iter().chain([second])),
        alert: cx.http.is_cut_off() || game.was_overtaken,
    })
}

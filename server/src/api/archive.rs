//! Finished games, and what can be done about them.

use hoshi_protocol::calls::*;
use hoshi_protocol::{Fact, Reason};

use super::Request;
use crate::db::{Both, sql};
use crate::games::StoredGame;
use crate::hub::Topic;
use crate::limits::Rate;
use crate::listed_game::ListedGame;
use crate::{Result, listing, players};

const PAGE: usize = 20;

fn page(games: Vec<ListedGame>, show: impl Fn(ListedGame) -> Summary) -> Games {
    Games { has_more: games.len() > PAGE, games: games.into_iter().take(PAGE).map(show).collect() }
}

pub async fn played(request: Request, call: ListPlayed) -> Result<Games> {
    request
        .look(move |tx, caller| {
            players::need_account(&caller)?;
            let games = listing::finished(tx, caller.id, call.before, PAGE as u64 + 1)?;
            Ok(page(games, |game| game.for_player(caller.id)))
        })
        .await
}

pub async fn search(request: Request, call: SearchArchive) -> Result<Games> {
    Reason::BadRequest
        .unless(call.text.chars().count() <= 40, "a search has 40 characters at most")?;
    request.spend(Rate::Searches)?;
    let text = players::folded(&call.text);
    let found = request.server.db.read_at_length(move |tx| {
        let viewer = players::by_token(tx, &request.token)?.map(|player| player.id);
        let games = listing::published(tx, &text, call.before, PAGE as u64 + 1)?;
        Ok(page(games, |game| game.for_viewer(viewer)))
    });
    found.await
}

pub async fn publish(request: Request, call: Publish) -> Result<Done> {
    request
        .change(move |tx, caller| {
            let game = listing::own(tx, call.game, caller.id)?;
            players::need_account(&caller)?;
            Reason::Illegal.unless(game.is_finished(), "the game is not finished")?;
            let (Publish { game, on }, id) = (call, caller.id);
            tx.run(sql!(
                Both,
                "UPDATE games SET black_published = {on} WHERE id = {game} AND black = {id}"
            ))?;
            tx.run(sql!(
                Both,
                "UPDATE games SET white_published = {on} WHERE id = {game} AND white = {id}"
            ))?;
            Ok(Done {})
        })
        .await
}

pub async fn record(request: Request, call: GetRecord) -> Result<Record> {
    let token = request.token;
    let found = request.server.db.read(move |tx| {
        let viewer = players::by_token(tx, &token)?.map(|player| player.id);
        let summary = listing::visible(tx, call.game, viewer)?;
        listing::sgf(tx, &summary)
    });
    found.await.map(|sgf| Record { sgf })
}

pub async fn block(request: Request, call: Block) -> Result<Done> {
    request
        .change(move |tx, caller| {
            let opponent = listing::own(tx, call.game, caller.id)?.opponent(caller.id);
            Reason::Illegal.unless(opponent != caller.id, "you played both sides")?;
            tx.wake(Topic::Lobby(caller.id));
            let mut game = StoredGame::lock_as_it_is(tx, call.game)?;
            if game.state.rematch_offer(tx.now).is_some() {
                game.append(tx, game.color_of(caller.id), None, Fact::END_OF_OFFER)?;
            }
            tx.run(sql!(
                Both,
                "INSERT INTO blocks SELECT CAST({caller.id} AS BIGINT), id FROM players
                 WHERE id = {opponent} ON CONFLICT DO NOTHING"
            ))?;
            Ok(Done {})
        })
        .await
}

pub async fn unblock(request: Request, call: Unblock) -> Result<Done> {
    request
        .change(move |tx, caller| {
            tx.wake(Topic::Lobby(caller.id));
            let unblock = sql!(
                Both,
                "DELETE FROM blocks WHERE player = {caller.id} AND blocked = {call.player}"
            );
            tx.run(unblock).map(|()| Done {})
        })
        .await
}

pub async fn report(request: Request, call: Report) -> Result<Done> {
    let is_sound =
        (1..=hoshi_protocol::MAX_REASON_LENGTH).contains(&call.reason.trim().chars().count());
    Reason::BadRequest.unless(is_sound, "a reason has 1 to 500 characters")?;
    request.spend(Rate::Reports)?;
    request
        .change(move |tx, caller| {
            listing::visible(tx, call.game, Some(caller.id))?;
            let reason = call.reason.trim();
            tx.run(sql!(
                Both,
                "INSERT INTO reports VALUES ({call.game}, {caller.id}, {reason}, {tx.now})
                 ON CONFLICT (reporter, game) DO UPDATE SET reason = {reason}, created_at = {tx.now}"
            ))?;
            Ok(Done {})
        })
        .await
}

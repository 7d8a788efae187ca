//! Finished games, and what can be done about them.

use hoshi_protocol::calls::*;
use hoshi_protocol::{Fact, Reason};

use super::Request;
use crate::games::StoredGame;
use crate::hub::Topic;
use crate::limits::Rate;
use crate::listing::{self, ListedGame, PUBLISHED};
use crate::{Result, players, values};

const PAGE: usize = 20;

fn page(games: Vec<ListedGame>, show: impl Fn(ListedGame) -> Summary) -> Games {
    Games { has_more: games.len() > PAGE, games: games.into_iter().take(PAGE).map(show).collect() }
}

pub async fn played(request: Request, call: ListPlayed) -> Result<Games> {
    request
        .look(move |tx, caller| {
            players::need_account(&caller)?;
            let condition = "(black = $1 OR white = $1) AND result IS NOT NULL AND g.id < $2 ORDER BY g.id DESC LIMIT $3";
            let values = values![caller.id, call.before.unwrap_or(i64::MAX), PAGE as i64 + 1];
            Ok(page(listing::list(tx, condition, values)?, |game| game.for_player(caller.id)))
        })
        .await
}

pub async fn search(request: Request, call: SearchArchive) -> Result<Games> {
    Reason::BadRequest
        .unless(call.text.chars().count() <= 40, "a search has 40 characters at most")?;
    request.spend(Rate::Searches)?;
    let text = players::folded(&call.text).replace('!', "!!").replace('%', "!%").replace('_', "!_");
    let condition = format!(
        "{PUBLISHED} AND g.id < $2 AND ((black_published = 1 AND b.folded_name LIKE $1 ESCAPE '!')
         OR (white_published = 1 AND w.folded_name LIKE $1 ESCAPE '!')) ORDER BY g.id DESC LIMIT $3"
    );
    let found = request.server.db.read_at_length(move |tx| {
        let viewer = players::by_token(tx, &request.token)?.map(|player| player.id);
        let games = listing::list(
            tx,
            &condition,
            values![format!("%{text}%"), call.before.unwrap_or(i64::MAX), PAGE as i64 + 1],
        )?;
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
            let values = values![call.game, caller.id, call.on];
            tx.run("UPDATE games SET black_published = $3 WHERE id = $1 AND black = $2", values)?;
            tx.run("UPDATE games SET white_published = $3 WHERE id = $1 AND white = $2", values)?;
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
                game.append(tx, game.color_of(caller.id), "", Fact::END_OF_OFFER)?;
            }
            let sql = "INSERT INTO blocks SELECT CAST($1 AS BIGINT), id FROM players WHERE id = $2 ON CONFLICT DO NOTHING";
            tx.run(sql, values![caller.id, opponent]).map(|()| Done {})
        })
        .await
}

pub async fn unblock(request: Request, call: Unblock) -> Result<Done> {
    request
        .change(move |tx, caller| {
            tx.wake(Topic::Lobby(caller.id));
            let sql = "DELETE FROM blocks WHERE player = $1 AND blocked = $2";
            tx.run(sql, values![caller.id, call.player]).map(|()| Done {})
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
            tx.run(
                "INSERT INTO reports VALUES ($1, $2, $3, $4)
                 ON CONFLICT (reporter, game) DO UPDATE SET reason = $3, created_at = $4",
                values![call.game, caller.id, call.reason.trim(), tx.now],
            )?;
            Ok(Done {})
        })
        .await
}

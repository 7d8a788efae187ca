//! Playing a game.

use hoshi_protocol::calls::{Act, Log, Player, WatchGame};
use hoshi_protocol::{Action, Entry, Fact, MAX_WATCH, Phrase, Reason};
use hoshi_rules::Color;
use serde::Deserialize;
use tokio::time::timeout_at;

use super::Request;
use crate::db::{Both, Tx, from_json, sql};
use crate::games::{self, Cause, StoredGame};
use crate::hub::Topic;
use crate::players::{self, SESSION_LIFE};
use crate::{Result, listing};

fn log(tx: &mut Tx<'_>, caller: &Player, game: i64, after: u32) -> Result<Log> {
    #[derive(Deserialize)]
    struct Row {
        number: u32,
        #[serde(deserialize_with = "from_json")]
        entry: Entry,
        #[serde(deserialize_with = "from_json")]
        phrase: Option<Phrase>,
    }
    let listed = listing::own(tx, game, caller.id)?;
    let rows: Vec<Row> = tx.rows(sql!(
        Both,
        "SELECT number, entry, phrase FROM entries WHERE game = {game} AND number > {after}
         ORDER BY number"
    ))?;
    let (opponent, mut log) = (listed.opponent(caller.id), listed.empty_log(caller.id, after));
    if after == 0 {
        log.blocked = tx.value(sql!(
            Both,
            "SELECT blocked FROM blocks WHERE player = {caller.id} AND blocked = {opponent}"
        ))?;
    }
    log.phrases = rows.iter().filter_map(|row| Some((row.number, row.phrase?))).collect();
    Ok(Log { entries: rows.into_iter().map(|row| row.entry).collect(), ..log })
}

pub async fn watch(request: Request, call: WatchGame) -> Result<Log> {
    let WatchGame { game, after, wait } = call;
    if wait && let Some(log) = next_entry(&request, game, after).await? {
        return Ok(log);
    }
    let read = move |tx: &mut Tx<'_>, caller| log(tx, &caller, game, after);
    // Boxed, so that the watches that never come to this do not each hold room for it.
    Box::pin(request.watch(Topic::Game(game), read, |log| !wait || !log.entries.is_empty())).await
}

/// The usual watch, in one statement: a player who lacks nothing waits for one entry, which this
/// process commits. In any other case it gives nothing.
async fn next_entry(request: &Request, game: i64, after: u32) -> Result<Option<Log>> {
    let (server, session) = (&request.server, request.session());
    let mut stirs = server.hub.subscribe(Topic::Game(game));
    let player = server.db.read(move |tx| {
        let oldest = tx.now - SESSION_LIFE;
        tx.value(sql!(
            Both,
            "SELECT player FROM sessions, games g WHERE token_hash = {session}
             AND created_at + 0 > {oldest} AND g.id = {game} AND player IN (black, white)
             AND NOT EXISTS (SELECT 1 FROM entries WHERE game = {game} AND number > {after})"
        ))
    });
    let Some(player) = player.await?.filter(|_| !server.is_stopping()) else { return Ok(None) };
    server.recent_players.mark(player);
    timeout_at(request.arrived + MAX_WATCH, stirs.changed()).await.ok();
    Ok(stirs.borrow().as_ref().and_then(|news| news.log(player, after)))
}

pub async fn act(request: Request, call: Act) -> Result<Log> {
    let is_key =
        (1..=40).contains(&call.key.len()) && call.key.bytes().all(|byte| byte.is_ascii_graphic());
    Reason::BadRequest.unless(is_key, "a key has 1 to 40 ASCII characters")?;
    let server = request.server.clone();
    server.pulse.catch_up(&server.db).await?;
    let work = move |tx: &mut Tx<'_>| {
        if call.action == Action::Rematch {
            tx.lock_lobby()?;
        }
        let (caller, cache) = (request.caller(tx)?, &request.server.games);
        let listed = listing::lock(tx, call.game, Some(caller.id))?;
        let mut game = StoredGame::load(tx, listed, cache.take(call.game))?;
        game.end_if_overdue(tx)?;
        let done = take_action(tx, &mut game, &caller, &call);
        cache.keep(game);
        done?;
        let known = tx.news(call.game).and_then(|news| news.log(caller.id, call.seen));
        known.map_or_else(|| log(tx, &caller, call.game, call.seen), Ok)
    };
    server.db.write(work).await
}

fn take_action(tx: &mut Tx<'_>, game: &mut StoredGame, caller: &Player, call: &Act) -> Result<()> {
    let by = Color::from(call.seat);
    Reason::Illegal
        .unless(game.listed.players[by.index()] == caller.id, "that is the opponent's seat")?;
    let key = format!("{}{}", by.letter(), call.key);
    if game.has_done(tx, &key)? {
        return Ok(());
    }
    if call.action == Action::Rematch {
        let [black, white] = game.listed.players;
        let are_free = games::has_room(tx, black)? && games::has_room(tx, white)?;
        let may_play = are_free && !players::are_apart(tx, game.listed.players)?;
        Reason::Illegal.unless(may_play, "one of you cannot play now")?;
    }
    let phrase = if let Action::Say { phrase } = call.action { Some(phrase) } else { None };
    let opponent = game.listed.presence_of_opponent(caller.id);
    for fact in game.state.judge(by, &call.action, call.seen, opponent, tx.now)? {
        let fact = match fact {
            Fact::Rematched { .. } => Fact::Rematched { game: rematch(tx, game)? },
            fact => fact,
        };
        game.append(tx, by, Some(Cause { key: &key, phrase }), fact)?;
    }
    Ok(())
}

/// Colours change, unless one player has a handicap.
fn rematch(tx: &mut Tx<'_>, old: &StoredGame) -> Result<i64> {
    let ([black, white], old) = (old.listed.players, &old.listed.summary);
    let players = if old.terms.handicap > 0 { [black, white] } else { [white, black] };
    let game = games::start(tx, players, &old.terms, old.ratings.is_some())?;
    games::close_doors(tx, players).map(|()| game)
}

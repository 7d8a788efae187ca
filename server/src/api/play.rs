//! Playing a game.

use hoshi_protocol::calls::{Act, Log, Player, WatchGame};
use hoshi_protocol::{Action, Fact, Presence, Reason};
use hoshi_rules::Color;

use super::Request;
use crate::db::Tx;
use crate::games::{self, StoredGame};
use crate::hub::Topic;
use crate::{Result, listing, players, values};

fn log(tx: &mut Tx<'_>, caller: &Player, game: i64, after: u32) -> Result<Log> {
    let listed = listing::own(tx, game, caller.id)?;
    let sql = "SELECT entry FROM entries WHERE game = $1 AND number > $2 ORDER BY number";
    let rows = tx.all(sql, values![game, i64::from(after)])?;
    let entries = rows.iter().map(|row| row.json(0)).collect::<Result<_>>()?;
    let opponent = listed.presence_of_opponent(caller.id);
    let mut blocked = None;
    if after == 0 {
        let sql = "SELECT blocked FROM blocks WHERE player = $1 AND blocked = $2";
        blocked =
            tx.first(sql, values![caller.id, listed.opponent(caller.id)])?.map(|it| it.number(0));
    }
    Ok(Log { game: listed.for_player(caller.id), after, entries, opponent, now: tx.now, blocked })
}

pub async fn watch(request: Request, call: WatchGame) -> Result<Log> {
    let WatchGame { game, after, wait } = call;
    let read = move |tx: &mut Tx<'_>, caller| log(tx, &caller, game, after);
    request.watch(Topic::Game(game), read, |log| !wait || !log.entries.is_empty()).await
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
        let opponent = listing::own(tx, call.game, caller.id)?.presence_of_opponent(caller.id);
        let mut game = StoredGame::lock_with(tx, call.game, || cache.take(call.game))?;
        let done = take_action(tx, &mut game, &caller, opponent, &call);
        cache.keep(game);
        done.and_then(|()| log(tx, &caller, call.game, call.seen))
    };
    server.db.write(work).await
}

fn take_action(
    tx: &mut Tx<'_>,
    game: &mut StoredGame,
    caller: &Player,
    opponent: Presence,
    call: &Act,
) -> Result<()> {
    let by = Color::from(call.seat);
    Reason::Illegal.unless(game.players[by.index()] == caller.id, "that is the opponent's seat")?;
    let key = format!("{}{}", by.letter(), call.key);
    if game.has_done(&key) {
        return Ok(());
    }
    if call.action == Action::Rematch {
        let [black, white] = game.players;
        let are_free = games::has_room(tx, black)? && games::has_room(tx, white)?;
        let may_play = are_free && !players::are_apart(tx, game.players)?;
        Reason::Illegal.unless(may_play, "one of you cannot play now")?;
    }
    for fact in game.state.judge(by, &call.action, call.seen, opponent, tx.now)? {
        let fact = match fact {
            Fact::Rematched { .. } => Fact::Rematched { game: rematch(tx, game)? },
            fact => fact,
        };
        game.append(tx, by, &key, fact)?;
    }
    Ok(())
}

/// Colours change, unless one player has a handicap.
fn rematch(tx: &mut Tx<'_>, old: &StoredGame) -> Result<i64> {
    let [black, white] = old.players;
    let players = if old.terms.handicap > 0 { [black, white] } else { [white, black] };
    let game = games::start(tx, players, old.terms.clone())?;
    games::close_doors(tx, players).map(|()| game)
}

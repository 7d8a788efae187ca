//! Finding a game: invites and quick matches.

use hoshi_protocol::calls::*;
use hoshi_protocol::{Code, DAY, MINUTE, Reason, Seat, Terms, Timing};

use super::Request;
use crate::db::{Row, Tx, Value};
use crate::hub::Topic;
use crate::limits::{Rate, SharedCount};
use crate::{Result, games, listing, players, secrets, values};

const INVITE_LIFE: i64 = DAY;
const MAX_INVITES: i64 = 10;
/// Someone who has not been heard from for this long is not paired.
pub const SEEKER_SILENCE: i64 = MINUTE;

pub fn of(tx: &mut Tx<'_>, player: Player) -> Result<Lobby> {
    let id = player.id;
    let invite = |row: &Row| {
        let (terms, seat, game) = (row.json(1)?, row.json(2)?, row.maybe_number(4));
        Ok(Invite { code: row.text(0), terms, seat, expires_at: row.number(3), game })
    };
    let invites = tx.all(
        "SELECT code, terms, seat, expires_at, game FROM invites WHERE creator = $1 AND expires_at > $2
         ORDER BY expires_at DESC, code LIMIT 100",
        values![id, tx.now],
    )?;
    let seeking = tx.first("SELECT size FROM seeks WHERE player = $1", values![id])?;
    let active = listing::list(tx, "(black = $1 OR white = $1) AND result IS NULL", values![id])?;
    let mut games: Vec<Summary> = active.into_iter().map(|game| game.for_player(id)).collect();
    games.sort_by_key(|game| (!game.your_turn, game.updated_at, game.id));
    let blocked = tx.all(
        "SELECT p.id, p.name FROM blocks JOIN players p ON p.id = blocked WHERE player = $1 ORDER BY p.id",
        values![id],
    )?;
    let mut lobby = Lobby {
        version: String::new(),
        player,
        invites: invites.iter().map(invite).collect::<Result<_>>()?,
        seeking: seeking.map(|row| row.number(0) as u8),
        games,
        blocked: blocked
            .iter()
            .map(|row| Player { id: row.number(0), name: row.text(1) })
            .collect(),
    };
    lobby.version = secrets::digest(&format!("{lobby:?}"))[..16].to_owned();
    Ok(lobby)
}

pub async fn watch(request: Request, call: WatchLobby) -> Result<Lobby> {
    let topic = request.look(|_, caller| Ok(Topic::Lobby(caller.id))).await?;
    request.watch(topic, of, |lobby| Some(&lobby.version) != call.version.as_ref()).await
}

pub async fn create_invite(request: Request, call: CreateInvite) -> Result<Invite> {
    let CreateInvite { terms, seat } = call;
    let komi = terms.start()?.komi.to_f64();
    let terms = Terms { rules: terms.preset()?.to_string(), komi, ..terms };
    request
        .change(move |tx, caller| {
            suits(&terms, &caller)?;
            games::need_room(tx, caller.id)?;
            let sql = "SELECT COUNT(*) FROM invites WHERE creator = $1 AND game IS NULL AND expires_at > $2";
            let open = tx.number(sql, values![caller.id, tx.now])?;
            Reason::TooManyGames.unless(open < MAX_INVITES, "10 invites are open already")?;
            tx.wake(Topic::Lobby(caller.id));
            loop {
                let code = Code::random(|signs| rand::random_range(0..signs)).to_string();
                let expires_at = tx.now + INVITE_LIFE;
                let made = tx.first(
                    "INSERT INTO invites (code, creator, terms, seat, expires_at)
                     VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING code",
                    values![&*code, caller.id, Value::json(&terms), Value::json(&seat), expires_at],
                )?;
                if made.is_some() {
                    return Ok(Invite { code, terms, seat, expires_at, game: None });
                }
            }
        })
        .await
}

/// A guest cannot come back the next day.
fn suits(terms: &Terms, player: &Player) -> Result<()> {
    if matches!(terms.timing, Timing::Days { .. }) { players::need_account(player) } else { Ok(()) }
}

fn no_invite() -> hoshi_protocol::Fault {
    Reason::NotFound.because("there is no such invite")
}

fn code(text: &str) -> String {
    Code::read(text).map(|code| code.to_string()).unwrap_or_default()
}

pub async fn cancel_invite(request: Request, call: CancelInvite) -> Result<Done> {
    request
        .change(move |tx, caller| {
            let sql = "DELETE FROM invites WHERE code = $1 AND creator = $2 AND game IS NULL RETURNING code";
            tx.wake(Topic::Lobby(caller.id));
            tx.first(sql, values![code(&call.code), caller.id])?.map(|_| Done {}).ok_or_else(no_invite)
        })
        .await
}

fn seated(creator: i64, taker: i64, seat: Option<Seat>) -> [i64; 2] {
    let is_black = seat.map_or_else(rand::random, |seat| seat == Seat::Black);
    if is_black { [creator, taker] } else { [taker, creator] }
}

pub async fn accept_invite(request: Request, call: AcceptInvite) -> Result<Started> {
    let guesses = SharedCount::new(Rate::WrongCodes, request.client);
    let accepted = request.change(move |tx, caller| {
        guesses.spend(tx)?;
        let game = accept(tx, &caller, code(&call.code))?;
        game.map(|game| guesses.refund(tx).map(|()| Started { game })).transpose()
    });
    accepted.await?.ok_or_else(no_invite)
}

/// A wrong code is no error here, since that would take its count back too.
fn accept(tx: &mut Tx<'_>, caller: &Player, code: String) -> Result<Option<i64>> {
    let sql =
        "SELECT creator, terms, seat, taker, game FROM invites WHERE code = $1 AND expires_at > $2";
    let Some(row) = tx.first(sql, values![&*code, tx.now])? else { return Ok(None) };
    if let Some(game) = row.maybe_number(4) {
        let plays = [row.number(0), row.number(3)].contains(&caller.id);
        return Reason::InviteTaken.unless(plays, "someone else was first").map(|()| Some(game));
    }
    let players = seated(row.number(0), caller.id, row.json(2)?);
    // Someone who is blocked is not told so.
    if players::are_apart(tx, players)? {
        return Ok(None);
    }
    let terms = row.json(1)?;
    suits(&terms, caller)?;
    let game = games::start(tx, players, terms)?;
    let sql = "UPDATE invites SET taker = $2, game = $3 WHERE code = $1";
    tx.run(sql, values![code, caller.id, game])?;
    games::close_doors(tx, players).map(|()| Some(game))
}

pub async fn seek(request: Request, call: Seek) -> Result<Done> {
    let is_offered = call.size.is_none_or(|size| [9, 13, 19].contains(&size));
    Reason::BadRequest.unless(is_offered, "the size is 9, 13 or 19")?;
    request
        .change(move |tx, caller| {
            tx.wake(Topic::Lobby(caller.id));
            tx.run("DELETE FROM seeks WHERE player = $1", values![caller.id])?;
            call.size.map_or(Ok(()), |size| pair(tx, caller.id, size)).map(|()| Done {})
        })
        .await
}

fn pair(tx: &mut Tx<'_>, player: i64, size: u8) -> Result<()> {
    games::need_room(tx, player)?;
    let waiting = tx.first(
        "SELECT p.id FROM seeks s JOIN players p ON p.id = s.player
         WHERE size = $2 AND seen_at > $3 AND NOT EXISTS (SELECT 1 FROM blocks b WHERE
           (b.player = $1 AND blocked = p.id) OR (b.player = p.id AND blocked = $1))
         ORDER BY since LIMIT 1",
        values![player, i64::from(size), tx.now - SEEKER_SILENCE],
    )?;
    let Some(other) = waiting else {
        tx.run("UPDATE players SET seen_at = $2 WHERE id = $1", values![player, tx.now])?;
        return tx.run(
            "INSERT INTO seeks VALUES ($1, $2, $3)",
            values![player, i64::from(size), tx.now],
        );
    };
    let players = seated(other.number(0), player, None);
    games::start(tx, players, Terms::quick_match(size))?;
    games::close_doors(tx, players)
}

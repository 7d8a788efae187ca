//! Invites, and the open challenges among them.

use hoshi_protocol::calls::*;
use hoshi_protocol::{Code, DAY, Reason, Seat, Terms};
use serde::Deserialize;

use super::Request;
use super::lobby::version_of;
use crate::db::{Both, Tx, flag, from_json, sql, to_json};
use crate::hub::Topic;
use crate::limits::{Rate, SharedCount};
use crate::matchmaking::SEEKER_SILENCE;
use crate::{Result, games, players, ratings};

const INVITE_LIFE: i64 = DAY;
const MAX_INVITES: i64 = 10;

#[derive(Deserialize)]
struct Row {
    code: String,
    creator: i64,
    /// The creator's, where it is asked for.
    #[serde(default)]
    name: String,
    #[serde(deserialize_with = "from_json")]
    terms: Terms,
    #[serde(deserialize_with = "from_json")]
    seat: Option<Seat>,
    expires_at: i64,
    taker: Option<i64>,
    game: Option<i64>,
    #[serde(deserialize_with = "flag")]
    rated: bool,
    #[serde(deserialize_with = "flag")]
    listed: bool,
}

impl From<Row> for Invite {
    fn from(Row { code, terms, seat, expires_at, game, rated, listed, .. }: Row) -> Invite {
        Invite { code, terms, seat, expires_at, game, rated, listed }
    }
}

pub fn of(tx: &mut Tx<'_>, creator: i64) -> Result<Vec<Invite>> {
    let rows: Vec<Row> = tx.rows(sql!(
        Both,
        "SELECT * FROM invites WHERE creator = {creator} AND expires_at > {tx.now}
         ORDER BY expires_at DESC, code LIMIT 100"
    ))?;
    Ok(rows.into_iter().map(Invite::from).collect())
}

/// A guest has no rating, and cannot come back the next day.
fn suits(terms: &Terms, rated: bool, player: &Player) -> Result<()> {
    if rated || terms.timing.is_correspondence() { players::need_account(player) } else { Ok(()) }
}

pub async fn create(
    request: Request,
    CreateInvite { terms, seat }: CreateInvite,
) -> Result<Invite> {
    create_challenge(request, CreateChallenge { terms, seat, rated: false, listed: false }).await
}

pub async fn create_challenge(request: Request, call: CreateChallenge) -> Result<Invite> {
    let CreateChallenge { terms, seat, rated, listed } = call;
    let komi = terms.start()?.komi.to_f64();
    let terms = Terms { rules: terms.preset()?.to_string(), komi, ..terms };
    let is_sound = !rated || terms.handicap_in_ranks().is_some();
    Reason::BadRequest.unless(is_sound, "a rated game has 9, 13 or 19 lines and the usual komi")?;
    request
        .change(move |tx, caller| {
            suits(&terms, rated, &caller)?;
            games::need_room(tx, caller.id)?;
            let open = tx.count(sql!(
                Both,
                "SELECT COUNT(*) FROM invites
                 WHERE creator = {caller.id} AND game IS NULL AND expires_at > {tx.now}"
            ))?;
            Reason::TooManyGames.unless(open < MAX_INVITES, "10 invites are open already")?;
            if listed {
                players::note_present(tx, caller.id)?;
            }
            let (lasts, expires_at) = (terms.timing.is_correspondence(), tx.now + INVITE_LIFE);
            let (terms, seat) = (to_json(&terms), to_json(&seat));
            loop {
                let code = Code::random(|signs| rand::random_range(0..signs)).to_string();
                let made = tx.row(sql!(
                    Both,
                    "INSERT INTO invites (code, creator, terms, seat, expires_at, rated, listed, lasts)
                     VALUES ({code}, {caller.id}, {terms}, {seat}, {expires_at}, {rated}, {listed}, {lasts})
                     ON CONFLICT DO NOTHING RETURNING *"
                ))?;
                if let Some(row) = made {
                    wake_watchers(tx, &row);
                    return Ok(row.into());
                }
            }
        })
        .await
}

fn wake_watchers(tx: &mut Tx<'_>, invite: &Row) {
    tx.wake(Topic::Lobby(invite.creator));
    if invite.listed {
        tx.wake(Topic::Challenges);
    }
}

fn challenges(tx: &mut Tx<'_>, caller: Player) -> Result<Challenges> {
    let heard_since = tx.now - SEEKER_SILENCE;
    let rows: Vec<Row> = tx.rows(sql!(
        Both,
        "SELECT i.*, p.name FROM invites i JOIN players p ON p.id = creator
         WHERE listed = 1 AND game IS NULL AND expires_at > {tx.now} AND creator <> {caller.id}
         AND (lasts = 1 OR seen_at > {heard_since}) AND NOT EXISTS (SELECT 1 FROM blocks b WHERE
           (b.player = {caller.id} AND blocked = creator) OR (b.player = creator AND blocked = {caller.id}))
         ORDER BY expires_at DESC, code LIMIT 50"
    ))?;
    let challenge = |Row { code, creator, name, terms, seat, rated, .. }| {
        let rating = (!name.is_empty()).then(|| ratings::shown(tx, creator)).transpose()?;
        Ok(Challenge { code, name, rating, terms, seat, rated })
    };
    let challenges = rows.into_iter().map(challenge).collect::<Result<_>>()?;
    let mut own = of(tx, caller.id)?;
    own.retain(|invite| invite.listed && invite.game.is_none());
    Ok(Challenges { version: version_of(&(&challenges, &own)), challenges, own })
}

pub async fn watch_challenges(request: Request, call: WatchChallenges) -> Result<Challenges> {
    let is_news = |list: &Challenges| Some(&list.version) != call.version.as_ref();
    request.watch(Topic::Challenges, challenges, is_news).await
}

fn no_invite() -> hoshi_protocol::Fault {
    Reason::NotFound.because("there is no such invite")
}

fn code(text: &str) -> String {
    Code::read(text).map(|code| code.to_string()).unwrap_or_default()
}

pub async fn cancel(request: Request, call: CancelInvite) -> Result<Done> {
    let code = code(&call.code);
    request
        .change(move |tx, caller| {
            let row = tx.row(sql!(
                Both,
                "DELETE FROM invites WHERE code = {code} AND creator = {caller.id} AND game IS NULL
                 RETURNING *"
            ))?;
            wake_watchers(tx, &row.ok_or_else(no_invite)?);
            Ok(Done {})
        })
        .await
}

pub async fn accept(request: Request, call: AcceptInvite) -> Result<Started> {
    let guesses = SharedCount::new(Rate::WrongCodes, request.client);
    let accepted = request.change(move |tx, caller| {
        guesses.spend(tx)?;
        let game = take(tx, &caller, code(&call.code))?;
        game.map(|game| guesses.refund(tx).map(|()| Started { game })).transpose()
    });
    accepted.await?.ok_or_else(no_invite)
}

/// A wrong code is no error here, since that would take its count back too.
fn take(tx: &mut Tx<'_>, caller: &Player, code: String) -> Result<Option<i64>> {
    let found = sql!(Both, "SELECT * FROM invites WHERE code = {code} AND expires_at > {tx.now}");
    let Some(invite) = tx.row::<Row>(found)? else { return Ok(None) };
    if let Some(game) = invite.game {
        let plays = invite.creator == caller.id || invite.taker == Some(caller.id);
        return Reason::InviteTaken.unless(plays, "someone else was first").map(|()| Some(game));
    }
    let is_black = invite.seat.map_or_else(rand::random, |seat| seat == Seat::Black);
    let players = if is_black { [invite.creator, caller.id] } else { [caller.id, invite.creator] };
    // Someone who is blocked is not told so.
    if players::are_apart(tx, players)? {
        return Ok(None);
    }
    suits(&invite.terms, invite.rated, caller)?;
    let game = games::start(tx, players, &invite.terms, invite.rated)?;
    tx.run(sql!(
        Both,
        "UPDATE invites SET taker = {caller.id}, game = {game} WHERE code = {code}"
    ))?;
    wake_watchers(tx, &invite);
    games::close_doors(tx, players).map(|()| Some(game))
}

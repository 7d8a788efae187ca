//! A player's own standing, and quick matches.

use hoshi_protocol::Reason;
use hoshi_protocol::calls::*;

use super::{Request, invites};
use crate::db::{Both, Tx, sql};
use crate::hub::Topic;
use crate::{Result, games, listing, matchmaking, notices, players, ratings, secrets};

/// It changes whenever the content does.
pub fn version_of(content: &impl std::fmt::Debug) -> String {
    secrets::digest(&format!("{content:?}"))[..16].to_owned()
}

pub fn of(tx: &mut Tx<'_>, player: Player, request: &Request) -> Result<Lobby> {
    let (id, is_account) = (player.id, !players::is_guest(&player));
    let active = listing::active(tx, id)?.into_iter();
    let mut games: Vec<Summary> = active.map(|game| game.for_player(id)).collect();
    games.sort_by_key(|game| (!game.your_turn, game.updated_at, game.id));
    let lobby = Lobby {
        version: String::new(),
        player,
        invites: invites::of(tx, id)?,
        seeking: tx.value(sql!(Both, "SELECT size FROM seeks WHERE player = {id}"))?,
        games,
        blocked: tx.rows(sql!(
            Both,
            "SELECT p.id, p.name FROM blocks JOIN players p ON p.id = blocked
             WHERE player = {id} ORDER BY p.id"
        ))?,
        rating: is_account.then(|| ratings::shown(tx, id)).transpose()?,
        has_notices: is_account && notices::is_subscribed(tx, &request.session())?,
        push_key: request.server.pusher.as_ref().map(|pusher| pusher.public_key.clone()),
    };
    Ok(Lobby { version: version_of(&lobby), ..lobby })
}

pub async fn watch(request: Request, call: WatchLobby) -> Result<Lobby> {
    let (topic, own) =
        (request.look(|_, caller| Ok(Topic::Lobby(caller.id))).await?, request.clone());
    let read = move |tx: &mut Tx<'_>, caller| of(tx, caller, &own);
    request.watch(topic, read, |lobby| Some(&lobby.version) != call.version.as_ref()).await
}

pub async fn seek(request: Request, call: Seek) -> Result<Done> {
    match call.size {
        Some(size) => wait_for_match(request, size, false, false).await,
        None => {
            request
                .change(|tx, caller| players::stop_seeking(tx, caller.id).map(|()| Done {}))
                .await
        }
    }
}

pub async fn find_match(request: Request, call: FindMatch) -> Result<Done> {
    wait_for_match(request, call.size, true, call.handicap).await
}

async fn wait_for_match(request: Request, size: u8, rated: bool, handicap: bool) -> Result<Done> {
    Reason::BadRequest.unless([9, 13, 19].contains(&size), "the size is 9, 13 or 19")?;
    request
        .change(move |tx, caller| {
            if rated {
                players::need_account(&caller)?;
            }
            games::need_room(tx, caller.id)?;
            players::stop_seeking(tx, caller.id)?;
            players::note_present(tx, caller.id)?;
            tx.run(sql!(
                Both,
                "INSERT INTO seeks VALUES ({caller.id}, {size}, {tx.now}, {rated}, {handicap})"
            ))?;
            matchmaking::pair(tx).map(|()| Done {})
        })
        .await
}

pub async fn start_rating(request: Request, call: StartRating) -> Result<Done> {
    request
        .change(move |tx, caller| {
            players::need_account(&caller)?;
            tx.wake(Topic::Lobby(caller.id));
            ratings::start_at(tx, caller.id, call.rank).map(|()| Done {})
        })
        .await
}

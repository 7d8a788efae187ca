//! What has happened in a player's games while they were away. It is kept only for those who ask.

use hoshi_protocol::calls::{Notice, NoticeKind, PushAddress};
use hoshi_protocol::{DAY, Fact, MAX_WATCH, SECOND};
use hoshi_rules::Color;
use serde::Deserialize;

use crate::db::{Both, Tx, from_json, sql, to_json};
use crate::listed_game::ListedGame;
use crate::{Result, listing};

/// A call is written down some seconds late, so only one after this shows that the news was seen.
const LAG: i64 = 10 * SECOND;
/// An open app would have called by now.
const ABSENCE: i64 = MAX_WATCH.as_millis() as i64 + LAG;
const LIFE: i64 = 7 * DAY;

#[derive(Deserialize)]
struct Row {
    player: i64,
    game: i64,
    #[serde(deserialize_with = "from_json")]
    kind: NoticeKind,
    created_at: i64,
}

impl Row {
    fn notice(&self, tx: &mut Tx<'_>) -> Result<Notice> {
        let opponent = listing::find(tx, self.game)?.opponents_name(self.player).to_owned();
        Ok(Notice { kind: self.kind, game: self.game, opponent, at: self.created_at })
    }
}

fn listeners(game: &ListedGame) -> impl Iterator<Item = (Color, i64)> {
    let [black, white] = game.players;
    let sides = Color::BOTH.into_iter().zip(game.players);
    sides.filter(move |(color, _)| game.wants_notices[color.index()] && black != white)
}

/// The same again is no news.
fn keep(tx: &mut Tx<'_>, player: i64, game: i64, kind: NoticeKind) -> Result<()> {
    let kind = to_json(&kind);
    tx.run(sql!(
        Both,
        "INSERT INTO notices (player, game, kind, created_at) VALUES ({player}, {game}, {kind}, {tx.now})
         ON CONFLICT (player, game) DO UPDATE SET kind = excluded.kind, created_at = excluded.created_at,
         pushed = 0 WHERE notices.kind <> excluded.kind"
    ))
}

pub fn note_start(tx: &mut Tx<'_>, game: &ListedGame) -> Result<()> {
    listeners(game).try_for_each(|(_, player)| keep(tx, player, game.summary.id, NoticeKind::Begun))
}

/// `actor` is whoever made the call that led to it.
pub fn note(tx: &mut Tx<'_>, game: &ListedGame, actor: Option<Color>, fact: &Fact) -> Result<()> {
    let id = game.summary.id;
    listeners(game).try_for_each(|(color, player)| match fact {
        _ if actor == Some(color) => {
            tx.run(sql!(Both, "DELETE FROM notices WHERE player = {player} AND game = {id}"))
        }
        Fact::Paused { .. } => Ok(()),
        Fact::Ended { .. } => keep(tx, player, id, NoticeKind::Result),
        Fact::RematchAsked => keep(tx, player, id, NoticeKind::Rematch),
        _ if game.waits_for[color.index()] => keep(tx, player, id, NoticeKind::Turn),
        _ => Ok(()),
    })
}

pub fn unseen(tx: &mut Tx<'_>, player: i64, after: i64) -> Result<Vec<Notice>> {
    let rows: Vec<Row> = tx.rows(sql!(
        Both,
        "SELECT player, game, kind, n.created_at FROM notices n JOIN players p ON p.id = player
         WHERE player = {player} AND n.created_at > {after} AND seen_at < n.created_at + {LAG}
         ORDER BY n.created_at"
    ))?;
    rows.iter().map(|row| row.notice(tx)).collect()
}

/// Those of players who are away now. No other process will take them.
pub fn take_for_pushing(tx: &mut Tx<'_>) -> Result<Vec<(PushAddress, Notice)>> {
    #[derive(Deserialize)]
    struct Subscription {
        #[serde(deserialize_with = "from_json")]
        push_address: PushAddress,
    }
    let left_before = tx.now - ABSENCE;
    let rows: Vec<Row> = tx.rows(sql!(
        Both,
        "UPDATE notices SET pushed = 1 WHERE (player, game) IN (
           SELECT player, game FROM notices n JOIN players p ON p.id = player
           WHERE pushed = 0 AND seen_at < {left_before} AND seen_at < n.created_at + {LAG} LIMIT 500
         ) AND pushed = 0 RETURNING player, game, kind, created_at"
    ))?;
    let mut pushes = Vec::new();
    for row in rows {
        let found: Vec<Subscription> = tx.rows(sql!(
            Both,
            "SELECT push_address FROM subscriptions WHERE player = {row.player} AND endpoint IS NOT NULL"
        ))?;
        let notice = row.notice(tx)?;
        pushes.extend(found.into_iter().map(|it| (it.push_address, notice.clone())));
    }
    Ok(pushes)
}

pub fn drop_stale(tx: &mut Tx<'_>) -> Result<()> {
    let oldest = tx.now - LIFE;
    tx.run(sql!(
        Both,
        "DELETE FROM notices WHERE created_at < {oldest}
         OR created_at + {LAG} <= (SELECT seen_at FROM players WHERE id = player)"
    ))
}

pub fn is_subscribed(tx: &mut Tx<'_>, session: &str) -> Result<bool> {
    tx.finds(sql!(Both, "SELECT player FROM subscriptions WHERE token_hash = {session}"))
}

pub fn subscribe(
    tx: &mut Tx<'_>,
    player: i64,
    session: &str,
    push: Option<PushAddress>,
) -> Result<()> {
    let (address, endpoint) = (push.as_ref().map(to_json), push.map(|push| push.endpoint));
    tx.run(sql!(
        Both,
        "DELETE FROM subscriptions WHERE token_hash = {session} OR endpoint = {endpoint}"
    ))?;
    tx.run(sql!(
        Both,
        "INSERT INTO subscriptions VALUES ({session}, {player}, {endpoint}, {address})"
    ))?;
    tx.run(sql!(Both, "UPDATE players SET wants_notices = 1 WHERE id = {player}"))
}

pub fn unsubscribe(tx: &mut Tx<'_>, player: i64, session: &str) -> Result<()> {
    tx.run(sql!(Both, "DELETE FROM subscriptions WHERE token_hash = {session}"))?;
    tx.run(sql!(
        Both,
        "UPDATE players SET wants_notices = 0 WHERE id = {player}
         AND NOT EXISTS (SELECT 1 FROM subscriptions WHERE player = {player})"
    ))
}

/// Its push service no longer knows it.
pub fn forget_endpoint(tx: &mut Tx<'_>, endpoint: &str) -> Result<()> {
    tx.run(sql!(Both, "DELETE FROM subscriptions WHERE endpoint = {endpoint}"))
}

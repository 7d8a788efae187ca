//! Finds games as lists show them, and as records.

use hoshi_protocol::calls::Summary;
use hoshi_protocol::{Rating, Terms};
use hoshi_record::{Info, Record};
use sea_query::{Expr, ExprTrait, JoinType, LikeExpr, LockType, Order, Query, SelectStatement};
use serde::Deserialize;

use crate::Result;
use crate::db::{Tx, flag, from_json};
use crate::games::{StoredGame, not_found};
use crate::listed_game::ListedGame;

/// The same words as the index `archive` has, so that it is used.
const PUBLISHED: &str = "(black_published = 1 OR white_published = 1) AND hidden = 0";

const COLUMNS: &str = "g.id, terms, moves, board, result, began_at, updated_at, hidden, ratings, \
    revision, black, white, waits_for_black, waits_for_white, black_published, white_published, \
    b.name AS black_name, b.seen_at AS black_seen_at, b.wants_notices AS black_wants_notices, \
    w.name AS white_name, w.seen_at AS white_seen_at, w.wants_notices AS white_wants_notices";

#[derive(Deserialize)]
struct Row {
    id: i64,
    #[serde(deserialize_with = "from_json")]
    terms: Terms,
    moves: u32,
    board: String,
    result: Option<String>,
    began_at: i64,
    updated_at: i64,
    #[serde(deserialize_with = "flag")]
    hidden: bool,
    #[serde(deserialize_with = "from_json")]
    ratings: Option<[Rating; 2]>,
    revision: i64,
    black: i64,
    white: i64,
    waits_for_black: u8,
    waits_for_white: u8,
    black_published: u8,
    white_published: u8,
    // A player who has gone has none of these.
    black_name: Option<String>,
    white_name: Option<String>,
    black_seen_at: Option<i64>,
    white_seen_at: Option<i64>,
    black_wants_notices: Option<u8>,
    white_wants_notices: Option<u8>,
}

impl From<Row> for ListedGame {
    fn from(row: Row) -> ListedGame {
        let names = [row.black_name, row.white_name];
        let summary = Summary {
            id: row.id,
            terms: row.terms,
            moves: row.moves,
            board: row.board,
            result: row.result,
            began_at: row.began_at,
            updated_at: row.updated_at,
            gone: names.each_ref().map(Option::is_none),
            names: names.map(Option::unwrap_or_default),
            ratings: row.ratings,
            yours: [false; 2],
            your_turn: false,
            published: false,
        };
        ListedGame {
            summary,
            hidden: row.hidden,
            revision: row.revision,
            players: [row.black, row.white],
            seen_at: [row.black_seen_at, row.white_seen_at].map(Option::unwrap_or_default),
            waits_for: [row.waits_for_black, row.waits_for_white].map(|it| it == 1),
            wants_notices: [row.black_wants_notices, row.white_wants_notices]
                .map(|it| it == Some(1)),
            published: [row.black_published, row.white_published].map(|it| it == 1),
        }
    }
}

fn id() -> Expr {
    Expr::col(("g", "id"))
}

fn of_player(player: i64) -> Expr {
    Expr::col("black").eq(player).or(Expr::col("white").eq(player))
}

/// `narrow` may name the game as `g`, and its players as `b` and `w`.
fn list(
    tx: &mut Tx<'_>,
    narrow: impl FnOnce(&mut SelectStatement) -> &mut SelectStatement,
) -> Result<Vec<ListedGame>> {
    let mut select = Query::select();
    select.expr(Expr::cust(COLUMNS)).from_as("games", "g");
    for (alias, side) in [("b", "black"), ("w", "white")] {
        select.join_as(JoinType::LeftJoin, "players", alias, Expr::col((alias, "id")).equals(side));
    }
    let rows: Vec<Row> = tx.rows(tx.build(narrow(&mut select)))?;
    Ok(rows.into_iter().map(ListedGame::from).collect())
}

/// The newest so many, from before a game's id.
fn page(tx: &mut Tx<'_>, wanted: Expr, before: Option<i64>, count: u64) -> Result<Vec<ListedGame>> {
    let wanted = wanted.and(id().lt(before.unwrap_or(i64::MAX)));
    list(tx, |all| all.and_where(wanted).order_by(("g", "id"), Order::Desc).limit(count))
}

pub fn active(tx: &mut Tx<'_>, player: i64) -> Result<Vec<ListedGame>> {
    list(tx, |all| all.and_where(of_player(player)).and_where(Expr::col("result").is_null()))
}

pub fn latest(tx: &mut Tx<'_>, player: i64, count: u64) -> Result<Vec<ListedGame>> {
    page(tx, of_player(player), None, count)
}

pub fn finished(
    tx: &mut Tx<'_>,
    player: i64,
    before: Option<i64>,
    count: u64,
) -> Result<Vec<ListedGame>> {
    page(tx, of_player(player).and(Expr::col("result").is_not_null()), before, count)
}

/// By a player whose folded name holds the text.
pub fn published(
    tx: &mut Tx<'_>,
    text: &str,
    before: Option<i64>,
    count: u64,
) -> Result<Vec<ListedGame>> {
    let text = text.replace('!', "!!").replace('%', "!%").replace('_', "!_");
    let by = |alias: &'static str, published: &'static str| {
        let pattern = LikeExpr::new(format!("%{text}%")).escape('!');
        Expr::col(published).eq(true).and(Expr::col((alias, "folded_name")).like(pattern))
    };
    let wanted =
        Expr::cust(PUBLISHED).and(by("b", "black_published").or(by("w", "white_published")));
    page(tx, wanted, before, count)
}

pub fn find(tx: &mut Tx<'_>, game: i64) -> Result<ListedGame> {
    list(tx, |all| all.and_where(id().eq(game)))?.pop().ok_or_else(not_found)
}

/// Holds it to the end of the transaction. With a player, it must be one of theirs.
pub fn lock(tx: &mut Tx<'_>, game: i64, player: Option<i64>) -> Result<ListedGame> {
    let found = list(tx, |all| {
        all.and_where(id().eq(game)).and_where_option(player.map(of_player));
        all.lock_with_tables(LockType::Update, ["g"])
    });
    found?.pop().ok_or_else(not_found)
}

/// To anyone but its players, it is as if it did not exist.
pub fn own(tx: &mut Tx<'_>, game: i64, player: i64) -> Result<ListedGame> {
    Some(find(tx, game)?).filter(|game| game.players.contains(&player)).ok_or_else(not_found)
}

/// As this viewer may see it.
pub fn visible(tx: &mut Tx<'_>, game: i64, viewer: Option<i64>) -> Result<Summary> {
    let game = find(tx, game)?;
    let is_own = viewer.is_some_and(|viewer| game.players.contains(&viewer));
    let is_published = game.published.contains(&true) && !game.hidden;
    (is_own || is_published).then(|| game.for_viewer(viewer)).ok_or_else(not_found)
}

pub fn sgf(tx: &mut Tx<'_>, summary: &Summary) -> Result<String> {
    let began = time::UtcDateTime::from_unix_timestamp(summary.began_at / 1000);
    let info = Info {
        rules: summary.terms.preset()?,
        names: summary.names.clone(),
        date: began.map(|time| time.date().to_string()).unwrap_or_default(),
        result: summary.result.clone().unwrap_or_default(),
        ..Info::default()
    };
    Ok(Record::from_game(&StoredGame::read(tx, summary.id)?.state.game, info).to_sgf())
}

//! Games as lists show them, and as records.

use hoshi_protocol::Presence;
use hoshi_protocol::calls::Summary;
use hoshi_record::{Info, Record};

use crate::db::{Row, Tx, Value};
use crate::games::{StoredGame, not_found};
use crate::{Result, values};

/// The same words as the index `archive` has, so that it is used.
pub const PUBLISHED: &str = "(black_published = 1 OR white_published = 1) AND hidden = 0";

pub struct ListedGame {
    summary: Summary,
    pub players: [i64; 2],
    seen_at: [i64; 2],
    waits_for: [bool; 2],
    published: [bool; 2],
    hidden: bool,
}

/// `condition` may name the game as `g`, and its players as `b` and `w`.
pub fn list(tx: &mut Tx<'_>, condition: &str, values: &[Value]) -> Result<Vec<ListedGame>> {
    let sql = format!(
        "SELECT g.id, terms, moves, board, result, began_at, updated_at, hidden, black, white,
         b.name, w.name, b.seen_at, w.seen_at, waits_for_black, waits_for_white, black_published,
         white_published FROM games g LEFT JOIN players b ON b.id = black
         LEFT JOIN players w ON w.id = white WHERE {condition}"
    );
    tx.all(&sql, values)?.iter().map(ListedGame::read).collect()
}

pub fn find(tx: &mut Tx<'_>, game: i64) -> Result<ListedGame> {
    list(tx, "g.id = $1", values![game])?.pop().ok_or_else(not_found)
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

impl ListedGame {
    fn read(row: &Row) -> Result<ListedGame> {
        let summary = Summary {
            id: row.number(0),
            terms: row.json(1)?,
            moves: row.number(2) as u32,
            board: row.text(3),
            result: row.maybe_text(4),
            began_at: row.number(5),
            updated_at: row.number(6),
            names: [10, 11].map(|column| row.text(column)),
            gone: [10, 11].map(|column| row.maybe_text(column).is_none()),
            yours: [false; 2],
            your_turn: false,
            published: false,
        };
        Ok(ListedGame {
            summary,
            hidden: row.truth(7),
            players: [8, 9].map(|column| row.number(column)),
            seen_at: [12, 13].map(|column| row.number(column)),
            waits_for: [14, 15].map(|column| row.truth(column)),
            published: [16, 17].map(|column| row.truth(column)),
        })
    }

    pub fn is_finished(&self) -> bool {
        self.summary.result.is_some()
    }

    fn other_side(&self, player: i64) -> usize {
        usize::from(self.players[0] == player)
    }

    pub fn opponent(&self, player: i64) -> i64 {
        self.players[self.other_side(player)]
    }

    pub fn presence_of_opponent(&self, player: i64) -> Presence {
        let side = self.other_side(player);
        Presence {
            with_guest: self.summary.names.iter().any(String::is_empty),
            seen_at: if self.is_finished() { 0 } else { self.seen_at[side] },
            is_caller: self.players[side] == player,
        }
    }

    pub fn for_player(self, player: i64) -> Summary {
        let yours = self.players.map(|each| each == player);
        let for_you = |truths: [bool; 2]| (0..2).any(|side| truths[side] && yours[side]);
        Summary {
            yours,
            your_turn: for_you(self.waits_for),
            published: for_you(self.published),
            ..self.summary
        }
    }

    pub fn for_viewer(self, viewer: Option<i64>) -> Summary {
        match viewer.filter(|viewer| self.players.contains(viewer)) {
            Some(player) => self.for_player(player),
            None => self.for_anyone(),
        }
    }

    /// Nobody is named who did not choose to be.
    fn for_anyone(mut self) -> Summary {
        (0..2)
            .filter(|&side| !self.published[side])
            .for_each(|side| self.summary.names[side].clear());
        Summary { gone: [false; 2], ..self.summary }
    }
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

//! What each entry is searched, sorted and told from its doubles by.

use rusqlite::{Connection, OptionalExtension, Transaction, params, params_from_iter};

use crate::write::{insert_record, summarize};
use crate::{Imported, Result, Revision, Store};

/// More words than this narrow no search.
const MAX_WORDS: usize = 16;

/// The facts of an entry that only a reader of its record can tell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Card {
    /// As the record gives it.
    pub date: String,
    /// The date as the number YYYYMMDD, with zeros for what is not known.
    pub day: u32,
    pub event: String,
    /// The text that a search looks through. It begins with the players.
    pub words: String,
    /// Of an opened file's game, as it was before any edit. Doubles have the same.
    pub fingerprint: Option<i64>,
}

/// One game of a file, ready to be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewRecord {
    pub file: Vec<u8>,
    pub summary: Imported,
    pub card: Card,
}

/// The entry that holds a game, and whether it was made just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kept {
    pub id: i64,
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The last to be changed or opened comes first.
    #[default]
    Recent,
    /// The latest game comes first, and those with no date last.
    Date,
    /// By Black's name, then White's.
    Player,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Each must be somewhere in [`Card::words`].
    pub words: Vec<String>,
    pub tag: Option<String>,
    pub order: Order,
}

impl Query {
    /// The SQL that follows `WHERE`, and its parameters. If every row must be read, it is quicker to
    /// go through the table than through an index, which a `+` rules out.
    fn condition(&self, reads_every_row: bool) -> (String, Vec<&String>) {
        let words = self.words.iter().take(MAX_WORDS);
        let reads_every_row = reads_every_row || words.len() > 0;
        let mut sql = if reads_every_row { "+deleted = 0" } else { "deleted = 0" }.to_owned();
        sql += &" AND instr(words, ?)".repeat(words.len());
        if self.tag.is_some() {
            sql += " AND id IN (SELECT game FROM tags WHERE tag = ?)";
        }
        (sql, words.chain(&self.tag).collect())
    }
}

impl Store {
    /// Keeps each game that is no double of an entry, all in one transaction.
    pub fn add_records(&mut self, records: &[NewRecord], now: i64) -> Result<Vec<Kept>> {
        self.empty_log();
        let transaction = self.begin()?;
        let keep = |NewRecord { file, summary, card }: &NewRecord| {
            let sql = "SELECT id FROM games WHERE fingerprint = ? AND +deleted = 0";
            let mut query = transaction.prepare_cached(sql)?;
            if let Some(id) = query.query_row([card.fingerprint], |row| row.get(0)).optional()? {
                return Ok(Kept { id, is_new: false });
            }
            let id = insert_record(&transaction, file, summary, now)?;
            save_card(&transaction, id, card)?;
            Ok(Kept { id, is_new: true })
        };
        let kept = records.iter().map(keep).collect::<Result<_>>()?;
        transaction.commit()?;
        Ok(kept)
    }

    /// The ids of the first `limit` entries that fit.
    pub fn find(&self, query: &Query, limit: usize) -> Result<Vec<i64>> {
        let (condition, parameters) = query.condition(query.order == Order::Player);
        let order = match query.order {
            Order::Recent => "updated_at DESC, id DESC",
            Order::Date => "day DESC, id DESC",
            Order::Player => "words, id",
        };
        let limit = i64::try_from(limit).unwrap_or(i64::MAX);
        let sql = format!("SELECT id FROM games WHERE {condition} ORDER BY {order} LIMIT {limit}");
        self.sound_rows(&sql, params_from_iter(parameters), |row| row.get(0).ok())
    }

    pub fn count(&self, query: &Query) -> Result<usize> {
        let (condition, parameters) = query.condition(false);
        let sql = format!("SELECT count(*) FROM games WHERE {condition}");
        let count: u32 =
            self.connection.query_row(&sql, params_from_iter(parameters), |row| row.get(0))?;
        Ok(count as usize)
    }

    /// It is empty or out of date while the entry is [unindexed](Store::unindexed).
    pub fn card(&self, id: i64) -> Result<Card> {
        let sql = "SELECT date, day, event, words, fingerprint FROM games WHERE id = ?";
        let (date, day, event, words, fingerprint) =
            self.connection.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
        Ok(Card { date, day, event, words, fingerprint })
    }

    /// Entries that need a new card: they were played or edited here, or stored by an older version.
    pub fn unindexed(&self, limit: u32) -> Result<Vec<i64>> {
        let sql = "SELECT id FROM games WHERE NOT indexed AND NOT deleted ORDER BY id DESC LIMIT ?";
        self.sound_rows(sql, [limit], |row| row.get(0).ok())
    }

    /// An entry that has changed since it was read stays unindexed. A summary replaces the entry's.
    pub fn save_cards(&mut self, cards: &[(Revision, Card, Option<Imported>)]) -> Result<()> {
        let transaction = self.begin()?;
        for (revision, card, summary) in cards {
            if is_current(&transaction, *revision)? {
                summary.iter().try_for_each(|it| summarize(&transaction, revision.id, it))?;
                save_card(&transaction, revision.id, card)?;
            }
        }
        Ok(transaction.commit()?)
    }
}

pub(crate) fn is_current(within: &Connection, revision: Revision) -> Result<bool> {
    let mut query = within.prepare_cached("SELECT 1 FROM games WHERE id = ? AND revision = ?")?;
    Ok(query.exists([revision.id, revision.number])?)
}

/// An entry that began here has a `uid` and no fingerprint, since it is nobody's double.
pub(crate) fn save_card(to: &Transaction<'_>, id: i64, card: &Card) -> Result<()> {
    let Card { date, day, event, words, fingerprint } = card;
    let sql = "UPDATE games SET date = ?, day = ?, event = ?, words = ?, indexed = 1,
                                fingerprint = CASE WHEN uid IS NULL THEN ? END
               WHERE id = ?";
    to.prepare_cached(sql)?.execute(params![date, day, event, words, fingerprint, id])?;
    Ok(())
}

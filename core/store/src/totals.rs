//! The win counts and the meetings as a backup holds them, and how two sets of them merge.
//!
//! Each database counts under an origin of its own, and its count only rises. So of two counts from
//! one origin the larger is the later, and a tally is the sum over all origins.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::{Result, Store};

/// So that no sum of counts can overflow.
const MAX_COUNT: u32 = 1_000_000;
const SHARES: &str = "
    SELECT origin, opponent, outcome, games FROM tally_shares
    UNION ALL
    SELECT name, opponent, outcome, games - (
        SELECT coalesce(sum(games), 0) FROM tally_shares AS other
        WHERE other.opponent = tallies.opponent AND other.outcome = tallies.outcome
    ) FROM tallies, origin";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The origin, the opponent, the outcome, and how many games.
    tallies: Vec<(String, String, String, u32)>,
    /// The oldest first: its uid, Black, White, the width, the height, the handicap, and the winner.
    meetings: Vec<ArchivedMeeting>,
}

type ArchivedMeeting = (String, String, String, u8, u8, u8, Option<String>);

impl Store {
    pub fn totals(&self) -> Result<Totals> {
        let tallies = format!("SELECT * FROM ({SHARES}) WHERE games > 0 ORDER BY 1, 2, 3");
        let meetings =
            "SELECT uid, black, white, width, height, handicap, winner FROM meetings ORDER BY id";
        Ok(Totals {
            tallies: self.sound_rows(&tallies, [], |row| row.try_into().ok())?,
            meetings: self.sound_rows(meetings, [], |row| row.try_into().ok())?,
        })
    }

    /// Adds the games that have not been counted here.
    pub fn merge_totals(&mut self, totals: &Totals) -> Result<()> {
        let transaction = self.begin()?;
        for (origin, opponent, outcome, games) in &totals.tallies {
            merge_share(&transaction, [origin, opponent, outcome], MAX_COUNT.min(*games))?;
        }
        for (uid, black, white, width, height, handicap, winner) in &totals.meetings {
            let sql = "INSERT INTO meetings (uid, black, white, width, height, handicap, winner)
                       SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS
                       (SELECT 1 FROM meetings WHERE uid = ?1 AND black = ?2 AND white = ?3)";
            let values = params![uid, black, white, width, height, handicap, winner];
            transaction.prepare_cached(sql)?.execute(values)?;
        }
        Ok(transaction.commit()?)
    }

    /// Whether a game has been played here, or restored.
    pub fn has_played(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM tallies UNION ALL SELECT 1 FROM games WHERE NOT imported";
        Ok(self.connection.prepare(sql)?.exists([])?)
    }
}

fn merge_share(to: &Connection, [origin, opponent, outcome]: [&str; 3], games: u32) -> Result<()> {
    let sql = format!(
        "SELECT ?4 - coalesce(sum(games), 0) FROM ({SHARES})
         WHERE origin = ?1 AND opponent = ?2 AND outcome = ?3"
    );
    let share = params![origin, opponent, outcome, games];
    let missing: i64 = to.prepare_cached(&sql)?.query_row(share, |row| row.get(0))?;
    if missing > 0 {
        let sql = "INSERT INTO tallies VALUES (?1, ?2, ?3)
                   ON CONFLICT (opponent, outcome) DO UPDATE SET games = games + ?3";
        to.execute(sql, params![opponent, outcome, missing])?;
        let sql = "INSERT OR REPLACE INTO tally_shares
                   SELECT ?1, ?2, ?3, ?4 FROM origin WHERE name <> ?1";
        to.execute(sql, share)?;
    }
    Ok(())
}

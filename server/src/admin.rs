//! What an operator can do, while the server runs or not.

use std::path::Path;

use hoshi_protocol::Reason;

use crate::db::{Address, Tx, failed};
use crate::games::not_found;
use crate::{Result, listing, players, values};

pub struct Operator(Address);

pub struct Report {
    pub game: i64,
    pub players: [String; 2],
    pub reporter: String,
    pub reason: String,
}

impl Operator {
    /// A mistyped path must not begin a new database.
    pub fn of(address: Address) -> Result<Operator> {
        match &address {
            Address::Sqlite(path) if !path.exists() => {
                Err(failed(format!("there is no {}", path.display())))
            }
            _ => Ok(Operator(address)),
        }
    }

    /// The latest 200. A guest's name is empty.
    pub fn reports(&self) -> Result<Vec<Report>> {
        let sql =
            "SELECT game, b.name, w.name, p.name, reason FROM reports r JOIN games g ON g.id = game
                   LEFT JOIN players b ON b.id = black LEFT JOIN players w ON w.id = white
                   LEFT JOIN players p ON p.id = reporter ORDER BY r.created_at DESC LIMIT 200";
        let rows = self.0.transact(|tx| tx.all(sql, &[]))?.into_iter();
        let report = |row: crate::db::Row| Report {
            game: row.number(0),
            players: [row.text(1), row.text(2)],
            reporter: row.text(3),
            reason: row.text(4),
        };
        Ok(rows.map(report).collect())
    }

    pub fn record(&self, game: i64) -> Result<String> {
        self.0.transact(|tx| {
            let game = listing::find(tx, game)?;
            let player = game.players[0];
            listing::sgf(tx, &game.for_player(player))
        })
    }

    /// Its players still see it.
    pub fn hide(&self, game: i64, hidden: bool) -> Result<()> {
        let sql = "UPDATE games SET hidden = $2 WHERE id = $1 RETURNING id";
        self.0.transact(|tx| tx.first(sql, values![game, hidden])?.map(drop).ok_or_else(not_found))
    }

    /// Logs the account out, loses its active games and withdraws what it published.
    pub fn ban(&self, name: &str, banned: bool) -> Result<()> {
        self.0.transact(|tx: &mut Tx<'_>| {
            let sql = "UPDATE players SET banned = $2 WHERE folded_name = $1 RETURNING id";
            let row = tx.first(sql, values![players::folded(name), banned])?;
            let id = row.ok_or(Reason::NotFound.because("there is no such account"))?.number(0);
            if banned { players::expel(tx, id) } else { Ok(()) }
        })
    }

    /// It never replaces a file.
    pub fn back_up(&self, to: &Path) -> Result<()> {
        self.0.back_up(to)
    }
}

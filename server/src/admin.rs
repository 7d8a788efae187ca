//! What an operator can do, while the server runs or not.

use std::path::Path;

use hoshi_protocol::Reason;

use crate::db::{Address, Both, Tx, failed, sql};
use crate::games::not_found;
use crate::{Result, listing, players};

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
        #[derive(serde::Deserialize)]
        struct Row {
            game: i64,
            black: Option<String>,
            white: Option<String>,
            reporter: Option<String>,
            reason: String,
        }
        let sql = "SELECT game, b.name AS black, w.name AS white, p.name AS reporter, reason
                   FROM reports r JOIN games g ON g.id = game
                   LEFT JOIN players b ON b.id = g.black LEFT JOIN players w ON w.id = g.white
                   LEFT JOIN players p ON p.id = r.reporter ORDER BY r.created_at DESC LIMIT 200";
        let report = |Row { game, black, white, reporter, reason }| Report {
            game,
            players: [black, white].map(Option::unwrap_or_default),
            reporter: reporter.unwrap_or_default(),
            reason,
        };
        Ok(self.0.transact(|tx| tx.rows(sql))?.into_iter().map(report).collect())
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
        let hide = sql!(Both, "UPDATE games SET hidden = {hidden} WHERE id = {game} RETURNING id");
        self.0.transact(|tx| tx.finds(hide)?.then_some(()).ok_or_else(not_found))
    }

    /// Logs the account out, loses its active games and withdraws what it published.
    pub fn ban(&self, name: &str, banned: bool) -> Result<()> {
        self.0.transact(|tx: &mut Tx<'_>| {
            let name = players::folded(name);
            let id = tx.value(sql!(
                Both,
                "UPDATE players SET banned = {banned} WHERE folded_name = {name} RETURNING id"
            ))?;
            let id = id.ok_or(Reason::NotFound.because("there is no such account"))?;
            if banned { players::expel(tx, id) } else { Ok(()) }
        })
    }

    /// It never replaces a file.
    pub fn back_up(&self, to: &Path) -> Result<()> {
        self.0.back_up(to)
    }
}

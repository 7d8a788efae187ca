//! Data folders with many games, made in seconds.

use std::path::Path;

use hoshi_rules::{Board, Color, Point, Size};
use hoshi_store::{Change, FILE_NAME, Imported, Outcome, Setup, Store};
use rusqlite::Connection;
use tempfile::TempDir;

/// What the library consists of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Between named people, so that the search for a game to continue finds none.
    Finished,
    Unfinished,
    /// Opened files with no result, which are no games to continue.
    Records,
}

pub const KINDS: [Kind; 3] = [Kind::Finished, Kind::Unfinished, Kind::Records];

/// So many copies of one 19×19 game of so many moves.
pub fn library(kind: Kind, games: u32, moves: usize) -> TempDir {
    let folder = tempfile::tempdir().expect("a folder");
    let mut store = Store::open(folder.path()).expect("an empty store");
    if games > 0 {
        add_first(&mut store, kind, moves).expect("the first game");
        drop(store);
        copy_first(folder.path(), games).expect("its copies");
    }
    folder
}

fn add_first(store: &mut Store, kind: Kind, moves: usize) -> Result<(), hoshi_store::StoreError> {
    let (mut setup, names) = (Setup::even(Size::NINETEEN), ["First", "Second"].map(String::from));
    if kind == Kind::Records {
        let board = Board::empty(setup.size);
        let summary = Imported { names, result: None, moves, board };
        return store.import(";B[aa]".repeat(moves).as_bytes(), &summary, 0).map(drop);
    }
    setup.players.iter_mut().zip(names).for_each(|(player, name)| player.name = name);
    let mut game = store.create(setup, 0)?;
    // Each colour fills rows from its own side, so nothing is captured.
    for number in 0..moves {
        let (color, x, row) = (Color::BOTH[number % 2], number / 2 % 19, number / 2 / 19);
        let y = if color == Color::Black { row } else { 18 - row };
        store.change(&mut game, Change::Play(color, Point::new(x as u8, y as u8).into()), 0)?;
    }
    if kind == Kind::Finished {
        store.change(
            &mut game,
            Change::Finish(Outcome::Resignation { winner: Color::Black }),
            0,
        )?;
    }
    Ok(())
}

/// Copies every row that belongs to game 1, whatever columns the tables have by now.
fn copy_first(folder: &Path, games: u32) -> rusqlite::Result<()> {
    let mut connection = Connection::open(folder.join(FILE_NAME))?;
    let batch = connection.transaction()?;
    for (table, key) in
        [("games", "id"), ("moves", "game"), ("records", "game"), ("meetings", "id")]
    {
        let sql = "SELECT group_concat(name) FROM pragma_table_info(?) WHERE name <> ?";
        let Some(columns) =
            batch.query_row(sql, [table, key], |row| row.get::<_, Option<String>>(0))?
        else {
            continue;
        };
        batch.execute_batch(&format!(
            "WITH RECURSIVE ids (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM ids LIMIT {games})
             INSERT INTO {table} ({key}, {columns})
             SELECT copy, {columns} FROM ids CROSS JOIN {table} WHERE copy > 1 AND {key} = 1"
        ))?;
    }
    batch.commit()
}

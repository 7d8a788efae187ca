//! The results between named people. Like the win counts, they outlast the games.

use hoshi_rules::{Color, Size};
use rusqlite::{Connection, params};

use crate::{Result, SavedGame, Store, house_rules};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Meeting {
    pub id: i64,
    /// Black's, then White's.
    pub names: [String; 2],
    pub size: Size,
    pub handicap: usize,
    pub winner: Option<Color>,
}

/// Capture-go says nothing of who is stronger at Go.
pub(crate) fn note(within: &Connection, game: &SavedGame, winner: Option<Color>) -> Result<()> {
    let (setup, [black, white]) = (&game.setup, &game.setup.players);
    let are_named = [black, white].iter().all(|it| !it.is_computer() && !it.name.is_empty());
    if are_named && !house_rules::load(within, game.id)?.is_capture_go {
        within.execute(
            "INSERT INTO meetings (black, white, width, height, handicap, winner, uid)
             VALUES (?, ?, ?, ?, ?, ?, hex(randomblob(12)))",
            params![
                black.name,
                white.name,
                setup.size.width(),
                setup.size.height(),
                setup.handicap as i64,
                winner.map(|color| color.letter().to_string()),
            ],
        )?;
    }
    Ok(())
}

impl Store {
    /// The latest first.
    pub fn meetings(&self) -> Result<Vec<Meeting>> {
        let sql = "SELECT id, black, white, width, height, handicap, winner FROM meetings
                   ORDER BY id DESC";
        self.sound_rows(sql, [], |row| {
            let (id, black, white, width, height, handicap, winner) =
                <(_, _, _, u8, u8, u8, Option<String>)>::try_from(row).ok()?;
            let is_winner = |color: &Color| winner == Some(color.letter().to_string());
            Some(Meeting {
                id,
                names: [black, white],
                size: Size::new(width.into(), height.into()).ok()?,
                handicap: handicap.into(),
                winner: Color::BOTH.into_iter().find(is_winner),
            })
        })
    }

    pub fn delete_meetings(&mut self, ids: &[i64]) -> Result<()> {
        let transaction = self.begin()?;
        for id in ids {
            transaction.execute("DELETE FROM meetings WHERE id = ?", [id])?;
        }
        Ok(transaction.commit()?)
    }
}

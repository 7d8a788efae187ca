use hoshi_rules::{Color, Move, Point};
use rusqlite::{OptionalExtension, Transaction, TransactionBehavior, params};

use crate::error::unreadable;
use crate::{
    Change, HouseRules, Imported, Outcome, Result, SavedGame, SavedMove, Setup, Store, StoreError,
    house_rules, meetings, settings, starts, statistics,
};

impl Store {
    /// Saves a new game, which becomes the [last game](Store::last_game).
    pub fn create(&mut self, setup: Setup, now: i64) -> Result<SavedGame> {
        self.create_with(setup, HouseRules::default(), &[], now)
    }

    /// Likewise, with house rules, and with the handicap stones on other points than GTP's if any
    /// are `placed`.
    pub fn create_with(
        &mut self,
        setup: Setup,
        house: HouseRules,
        placed: &[Point],
        now: i64,
    ) -> Result<SavedGame> {
        let transaction = self.begin()?;
        let mut game = create(&transaction, setup, house, now)?;
        for &point in placed {
            add_move(&transaction, &mut game, Color::Black, point.into(), None)?;
        }
        transaction.commit()?;
        Ok(game)
    }

    /// Commits `change`, and only then makes it in `game`.
    ///
    /// It fails with [`StoreError::Stale`] unless `game` is what the database holds. Revisions are
    /// compared, since an undo and another move elsewhere would leave the move number the same.
    pub fn change(&mut self, game: &mut SavedGame, change: Change, now: i64) -> Result<()> {
        self.change_all(game, &[change], now)
    }

    /// Likewise, for several changes that stand or fall together. A `Finish` comes last.
    pub fn change_all(&mut self, game: &mut SavedGame, changes: &[Change], now: i64) -> Result<()> {
        let transaction = self.begin()?;
        let sql = "SELECT revision, result IS NOT NULL FROM games WHERE id = ?";
        let (revision, finished): (i64, bool) =
            transaction.query_row(sql, [game.id], |row| Ok((row.get(0)?, row.get(1)?)))?;
        if revision != game.revision {
            return Err(StoreError::Stale);
        }
        if finished {
            return Err(StoreError::Finished);
        }
        let mut next =
            SavedGame { revision: revision.wrapping_add(1), updated_at: now, ..game.clone() };
        for change in changes {
            if next.outcome.is_some() {
                return Err(StoreError::Finished);
            }
            apply(&transaction, &mut next, change.clone())?;
        }
        let dead = next.dead.as_ref().map(|dead| {
            dead.iter().map(|&point| next.setup.size.vertex(point)).collect::<Vec<_>>().join(" ")
        });
        let result = next.outcome.map(|outcome| outcome.to_string());
        transaction.execute(
            "UPDATE games SET revision = ?, updated_at = ?, dead = ?, result = ?, helped = ?
             WHERE id = ?",
            params![next.revision, now, dead, result, next.helped, next.id],
        )?;
        transaction.commit()?;
        *game = next;
        Ok(())
    }

    /// Keeps a file whole, and returns its id. The same bytes are kept once. No win is counted.
    pub fn import(&mut self, file: &[u8], summary: &Imported, now: i64) -> Result<i64> {
        self.empty_log();
        let transaction = self.begin()?;
        let sql = "SELECT game FROM records CROSS JOIN games ON id = game
                   WHERE length(file) = length(?1) AND file = ?1 AND NOT deleted";
        if let Some(id) = transaction.query_row(sql, [file], |row| row.get(0)).optional()? {
            return Ok(id);
        }
        let id = insert_record(&transaction, file, summary, now)?;
        transaction.commit()?;
        Ok(id)
    }

    /// Removes an entry of any kind. The statistics stay as they are.
    pub fn delete(&mut self, id: i64) -> Result<()> {
        let transaction = self.begin()?;
        transaction.execute("DELETE FROM games WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }

    /// Takes the write lock first, so that what is read inside still holds at the commit.
    pub(crate) fn begin(&mut self) -> Result<Transaction<'_>> {
        self.reopen_if_read_only()?;
        Ok(self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?)
    }
}

/// A game with no move, which becomes the last game.
pub(crate) fn create(
    to: &Transaction<'_>,
    setup: Setup,
    house: HouseRules,
    now: i64,
) -> Result<SavedGame> {
    setup.terms().with_timing(house.timing).start().map_err(unreadable)?;
    let id = insert(to, &setup, now)?;
    give_uid(to, id)?;
    house_rules::save(to, id, house)?;
    settings::put(to, settings::LAST_GAME, &id.to_string())?;
    Ok(SavedGame {
        id,
        revision: 0,
        created_at: now,
        updated_at: now,
        setup,
        moves: Vec::new(),
        dead: None,
        outcome: None,
        helped: false,
    })
}

/// Names an entry that begins here, so that a backup of it is known again on any device.
pub(crate) fn give_uid(to: &Transaction<'_>, id: i64) -> Result<()> {
    to.execute("UPDATE games SET uid = hex(randomblob(12)) WHERE id = ?", [id])?;
    Ok(())
}

pub(crate) fn insert_record(
    to: &Transaction<'_>,
    file: &[u8],
    summary: &Imported,
    now: i64,
) -> Result<i64> {
    let id = insert(to, &Setup::even(summary.board.size()), now)?;
    let sql = "INSERT INTO records (game, moves, board, file) VALUES (?, 0, '', ?)";
    to.prepare_cached(sql)?.execute(params![id, file])?;
    to.prepare_cached("UPDATE games SET imported = 1 WHERE id = ?")?.execute([id])?;
    summarize(to, id, summary)?;
    Ok(id)
}

/// Notes what the list shows of an entry that is a file.
pub(crate) fn summarize(to: &Transaction<'_>, id: i64, summary: &Imported) -> Result<()> {
    let Imported { names: [black, white], result, moves, board } = summary;
    let sql =
        "UPDATE games SET black_name = ?, white_name = ?, result = ? WHERE id = ? AND imported";
    to.prepare_cached(sql)?.execute(params![black, white, result, id])?;
    let sql = "UPDATE records SET moves = ?, board = ? WHERE game = ?";
    to.prepare_cached(sql)?.execute(params![*moves as i64, board.to_string(), id])?;
    Ok(())
}

pub(crate) fn insert(to: &Transaction<'_>, setup: &Setup, now: i64) -> Result<i64> {
    let [black, white] = &setup.players;
    to.prepare_cached(
        "INSERT INTO games (created_at, updated_at, width, height, rules, komi, handicap,
                            black_name, white_name, black_level, white_level)
         VALUES (?1, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
    )?
    .execute(params![
        now,
        setup.size.width(),
        setup.size.height(),
        setup.rules.name(),
        setup.komi.to_f64(),
        setup.handicap as i64,
        black.name,
        white.name,
        black.level,
        white.level,
    ])?;
    Ok(to.last_insert_rowid())
}

pub(crate) fn add_move(
    to: &Transaction<'_>,
    game: &mut SavedGame,
    color: Color,
    played: Move,
    millis: Option<i64>,
) -> Result<()> {
    game.moves.push(SavedMove { color, played, resumed: false });
    let vertex = game.setup.size.move_name(played);
    to.execute(
        "INSERT INTO moves (game, number, color, vertex, millis) VALUES (?, ?, ?, ?, ?)",
        params![game.id, game.moves.len() as i64, color.letter().to_string(), vertex, millis],
    )?;
    begin_turn(to, game)
}

pub(crate) fn resume(to: &Transaction<'_>, game: &mut SavedGame) -> Result<()> {
    if let Some(last) = game.moves.last_mut() {
        last.resumed = true;
    }
    let sql = "UPDATE moves SET resumed = 1 WHERE game = ? AND number = ?";
    to.execute(sql, [game.id, game.moves.len() as i64])?;
    Ok(())
}

fn begin_turn(to: &Transaction<'_>, game: &SavedGame) -> Result<()> {
    to.execute("UPDATE games SET turn_millis = 0 WHERE id = ?", [game.id])?;
    Ok(())
}

fn note_help(to: &Transaction<'_>, game: &mut SavedGame, color: Color) -> Result<()> {
    game.helped = true;
    to.execute(
        "UPDATE games SET helped_colors = replace(helped_colors, ?1, '') || ?1 WHERE id = ?2",
        params![color.letter().to_string(), game.id],
    )?;
    Ok(())
}

fn apply(transaction: &Transaction<'_>, game: &mut SavedGame, change: Change) -> Result<()> {
    // Marks belong to one position, and stay only as the ground of a counted result.
    let marks = game.dead.take();
    match change {
        Change::Play(color, played) => add_move(transaction, game, color, played, None)?,
        Change::PlayTimed(color, played, millis) => {
            add_move(transaction, game, color, played, Some(millis))?;
        }
        Change::TakeBack { keep } => {
            // It helps whoever gets to choose again. To move a handicap stone is no help.
            match game.moves.get(keep.max(game.placed())) {
                Some(&first) => note_help(transaction, game, first.color)?,
                None => game.helped |= keep >= game.placed(),
            }
            game.moves.truncate(keep);
            begin_turn(transaction, game)?;
            let sql = "DELETE FROM moves WHERE game = ? AND number > ?";
            transaction.execute(sql, [game.id, game.moves.len() as i64])?;
        }
        Change::MarkDead(dead) => game.dead = Some(dead),
        Change::SetLevel(color, level) => {
            (game.setup.players[color.index()].level, game.dead) = (Some(level), marks);
            let [black, white] = &game.setup.players;
            let sql = "UPDATE games SET black_level = ?, white_level = ?, indexed = 0 WHERE id = ?";
            transaction.execute(sql, params![black.level, white.level, game.id])?;
        }
        Change::Help | Change::Hint(_) => {
            game.dead = marks;
            for color in Color::BOTH {
                if change == Change::Help || change == Change::Hint(color) {
                    note_help(transaction, game, color)?;
                }
            }
        }
        Change::Resume => resume(transaction, game)?,
        Change::Finish(outcome) => {
            game.outcome = Some(outcome);
            game.dead = marks.filter(|_| matches!(outcome, Outcome::Margin(_)));
            let are_people = game.setup.players.iter().all(|player| !player.is_computer());
            if let Some(winner) = outcome.winner().filter(|_| are_people) {
                let sql = "SELECT instr(helped_colors, ?) > 0 FROM games WHERE id = ?";
                let key = params![winner.letter().to_string(), game.id];
                game.helped = transaction.query_row(sql, key, |row| row.get(0))?;
            }
            if !starts::has_start(transaction, game.id)? {
                statistics::count(transaction, game, outcome.winner())?;
                meetings::note(transaction, game, outcome.winner())?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use hoshi_rules::Size;

    use super::*;

    #[test]
    fn a_full_disk_changes_nothing_and_play_goes_on_when_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::open(folder.path()).unwrap();
        let mut game = store.create(Setup::even(Size::NINE), 0).unwrap();
        let pass = || Change::Play(Color::Black, Move::Pass);
        store.connection.pragma_update(None, "max_page_count", 1).unwrap();

        let failure = (0..10_000).find_map(|_| store.change(&mut game, pass(), 0).err());
        assert_eq!(failure, Some(StoreError::Full));
        assert_eq!(store.game(game.id).unwrap(), game);

        store.connection.pragma_update(None, "max_page_count", 1_000).unwrap();
        store.change(&mut game, pass(), 0).unwrap();
        assert_eq!(store.game(game.id).unwrap(), game);
    }

    #[test]
    fn commits_are_synced_through_a_log() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let sql = "SELECT * FROM pragma_journal_mode, pragma_synchronous";
        let modes = store.connection.query_row(sql, [], |row| Ok((row.get(0)?, row.get(1)?)));
        assert_eq!(modes, Ok(("wal".to_owned(), 2)));
    }
}

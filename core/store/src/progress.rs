//! How far the student has come in each lesson and problem.

use std::collections::BTreeMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::settings::put;
use crate::{Result, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The steps of a lesson that have been passed, or 1 for a problem that has been solved.
    pub done: u32,
    /// How often a problem has been solved when it was due, since it was last missed.
    pub streak: u32,
    /// When a problem is to be given again.
    pub due: Option<i64>,
}

impl Store {
    /// By the name of each item. One that makes no sense is left out.
    pub fn progress(&self) -> Result<BTreeMap<String, Progress>> {
        self.sound_rows("SELECT item, done, streak, due FROM progress", [], |row| {
            let (item, done, streak, due) = row.try_into().ok()?;
            Some((item, Progress { done, streak, due }))
        })
    }

    /// `done` never falls, whatever another window has saved.
    pub fn save_progress(&mut self, item: &str, progress: Progress) -> Result<()> {
        self.save_all_progress(&[(item.to_owned(), progress)], &[])
    }

    /// Likewise for several items, with the settings that change with them. Saves all, or nothing.
    pub fn save_all_progress(
        &mut self,
        items: &[(String, Progress)],
        settings: &[(&str, String)],
    ) -> Result<()> {
        let transaction = self.begin()?;
        for (item, progress) in items {
            transaction.execute(
                "INSERT INTO progress VALUES (?1, ?2, ?3, ?4)
                 ON CONFLICT (item) DO UPDATE SET done = max(done, ?2), streak = ?3, due = ?4",
                params![item, progress.done, progress.streak, progress.due],
            )?;
        }
        settings.iter().try_for_each(|(name, value)| put(&transaction, name, value))?;
        Ok(transaction.commit()?)
    }

    /// Takes each item in which the student has come further than is known here.
    pub fn merge_progress(&mut self, items: &[(String, Progress)]) -> Result<()> {
        let transaction = self.begin()?;
        for (item, Progress { done, streak, due }) in items {
            let sql = "INSERT INTO progress VALUES (?1, ?2, ?3, ?4)
                       ON CONFLICT (item) DO UPDATE SET done = ?2, streak = ?3, due = ?4
                       WHERE done < ?2";
            transaction.prepare_cached(sql)?.execute(params![item, done, streak, due])?;
        }
        Ok(transaction.commit()?)
    }
}

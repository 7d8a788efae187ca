//! How far the student has come in each lesson and problem.

use std::collections::BTreeMap;

use hoshi_store::{Progress, Store, StoreError};

/// By the name under which each item is stored.
#[derive(Default)]
pub struct ProgressLog(BTreeMap<String, Progress>);

impl ProgressLog {
    pub fn load(store: &Store) -> Result<ProgressLog, StoreError> {
        store.progress().map(ProgressLog)
    }

    pub fn of(&self, item: &str) -> Progress {
        self.0.get(item).copied().unwrap_or_default()
    }

    pub fn save(
        &mut self,
        item: String,
        progress: Progress,
        store: &mut Store,
    ) -> Result<(), StoreError> {
        if progress != self.of(&item) {
            store.save_progress(&item, progress)?;
            self.0.insert(item, progress);
        }
        Ok(())
    }
}

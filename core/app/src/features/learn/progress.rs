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

    /// Saves all of these and the `settings`, or nothing.
    pub fn save(
        &mut self,
        mut items: Vec<(String, Progress)>,
        settings: &[(&str, String)],
        store: &mut Store,
    ) -> Result<(), StoreError> {
        items.retain(|(item, progress)| *progress != self.of(item));
        if !(items.is_empty() && settings.is_empty()) {
            store.save_all_progress(&items, settings)?;
            self.0.extend(items);
        }
        Ok(())
    }
}

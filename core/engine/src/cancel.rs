use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::steps::yield_now;

/// Stops a search from another thread. Clones share one flag.
///
/// ```
/// let cancel = hoshi_engine::Cancel::default();
/// cancel.clone().cancel();
/// assert!(cancel.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// `None` once cancelled, for use with `?`.
    pub(crate) fn check(&self) -> Option<()> {
        (!self.is_cancelled()).then_some(())
    }

    /// Ends a step, and checks before the next.
    pub(crate) async fn checkpoint(&self) -> Option<()> {
        yield_now().await;
        self.check()
    }
}

//! Giving up the best move for one that a person would find natural, if that costs little.

use crate::position::{PASS, PerLoc};
use crate::root_move::RootMove;

/// What the choice needs from a search of either kind.
pub trait Courtesy {
    type Value: Copy;

    fn best(&self, allowed: &PerLoc<bool>) -> Option<RootMove<Self::Value>>;

    /// Searches the allowed moves enough for the best of them to be judged.
    async fn search_among(&mut self, allowed: &PerLoc<bool>) -> Option<()>;

    fn is_affordable(&self, courteous: RootMove<Self::Value>, best: RootMove<Self::Value>) -> bool;

    /// The natural moves, or a pass if the tree has none of them.
    fn or_pass(&self, mut natural: PerLoc<bool>) -> PerLoc<bool> {
        natural[PASS] |= self.best(&natural).is_none();
        natural
    }

    /// `best` if it is natural, or if every natural move is much worse. `None` if cancelled.
    async fn courteous_move(
        &mut self,
        best: RootMove<Self::Value>,
        natural: &PerLoc<bool>,
    ) -> Option<RootMove<Self::Value>> {
        if natural[best.loc] {
            return Some(best);
        }
        let natural = self.or_pass(natural.clone());
        self.search_among(&natural).await?;
        let courteous = self.best(&natural).filter(|&found| self.is_affordable(found, best));
        Some(courteous.unwrap_or(best))
    }
}

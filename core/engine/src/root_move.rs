use crate::position::Loc;

/// What a search of either kind has learned about a move at the root.
#[derive(Clone, Copy)]
pub struct RootMove<V> {
    pub loc: Loc,
    pub visits: u32,
    pub prior: f32,
    /// For the player who makes it.
    pub value: V,
}

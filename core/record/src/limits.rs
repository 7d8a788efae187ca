//! The limits of a record, in reading and in editing.

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The most games that [`read_all`](crate::read_all) returns.
pub const MAX_GAMES: usize = 20_000;
/// The most nodes that one record may have.
pub const MAX_NODES: usize = 1_000_000;
/// The most points that a main line may set up. A few bytes can name a whole board.
pub(crate) const MAX_SETUP_POINTS: usize = 5_000_000;

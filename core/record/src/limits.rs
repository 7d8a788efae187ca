//! The limits of a record, in reading and in editing.

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 << 20;
/// The most games that are read from one file.
pub const MAX_GAMES: usize = 20_000;
/// The most nodes that one record may have.
pub const MAX_NODES: usize = 1_000_000;
/// The most nodes that [`read_all`](crate::read_all) holds at once. No file of moves has so many.
pub(crate) const MAX_COLLECTION_NODES: usize = 4_000_000;
/// The most points that a main line may set up. A few bytes can name a whole board.
pub(crate) const MAX_SETUP_POINTS: usize = 5_000_000;

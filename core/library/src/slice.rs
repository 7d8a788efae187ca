//! How much work is done at a time.

/// Some 30 ms of a desktop's time, and few enough transactions that syncing them costs little.
pub(crate) const SLICE_ITEMS: u32 = 100;
const SLICE_BYTES: usize = 256 << 10;

#[derive(Default)]
pub(crate) struct Slice {
    items: u32,
    bytes: usize,
}

impl Slice {
    pub fn has_room(&self) -> bool {
        self.items < SLICE_ITEMS && self.bytes < SLICE_BYTES
    }

    pub fn add(&mut self, bytes: usize) {
        self.items += 1;
        self.add_bytes(bytes);
    }

    /// For more work on an item that has been added.
    pub fn add_bytes(&mut self, bytes: usize) {
        self.bytes += bytes;
    }
}

//! Numbers laid out for the kernels.

use std::ops::{Deref, DerefMut};

/// Rows are padded to a multiple of this, which holds three vectors of any kernel.
pub const ROW_MULTIPLE: usize = 48;
/// In floats.
pub const CACHE_LINE: usize = 16;

/// Floats that start on a cache line, so that no vector straddles two.
#[derive(Default)]
pub struct Aligned {
    storage: Vec<f32>,
    start: usize,
    len: usize,
}

impl Aligned {
    pub fn zeros(len: usize) -> Aligned {
        let mut zeros = Aligned::default();
        zeros.resize(len);
        zeros
    }

    /// What it holds afterwards is left over from earlier use.
    pub fn resize(&mut self, len: usize) {
        if self.storage.len() < len + CACHE_LINE {
            self.storage = vec![0.0; len + CACHE_LINE];
            self.start = self.storage.as_ptr().align_offset(4 * CACHE_LINE) % CACHE_LINE;
        }
        self.len = len;
    }
}

impl Deref for Aligned {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.storage[self.start..][..self.len]
    }
}

impl DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.storage[self.start..][..self.len]
    }
}

/// A row of channels for each point of a board, in reading order.
#[derive(Default)]
pub struct Plane {
    pub width: usize,
    pub height: usize,
    pub stride: usize,
    pub values: Aligned,
}

/// Some of a plane's points.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub values: &'a [f32],
    pub stride: usize,
}

impl Plane {
    pub fn all(&self) -> Rows<'_> {
        Rows { values: &self.values, stride: self.stride }
    }

    pub fn reshape(&mut self, width: usize, height: usize, channels: usize) {
        (self.width, self.height) = (width, height);
        self.stride = channels.next_multiple_of(ROW_MULTIPLE);
        self.values.resize(self.area() * self.stride);
    }

    pub fn area(&self) -> usize {
        self.width * self.height
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, f32> {
        self.values.chunks_exact(self.stride)
    }

    pub fn rows_mut(&mut self) -> std::slice::ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.stride)
    }
}

//! The texts that a browser downloads only when they are needed: each language but English, by its
//! tag, `problems`, `catalog` and `licences`. Every other build has them inside.

use once_cell::sync::OnceCell;

static FETCH: OnceCell<fn(&str) -> Option<String>> = OnceCell::new();

/// The function waits for the part. If it gives nothing, it is asked again at the next need.
#[cfg(target_family = "wasm")]
pub fn fetch_parts_with(fetch: fn(&str) -> Option<String>) {
    FETCH.set(fetch).ok();
}

pub fn fetch(name: &str) -> Option<String> {
    FETCH.get()?(name)
}

//! The way by which the core gets a language or the problems.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

thread_local! {
    static FETCH: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// The function takes a part's name, and returns its text or nothing.
#[wasm_bindgen]
pub fn fetch_parts_with(fetch: Function) {
    FETCH.set(Some(fetch));
    hoshi_app::fetch_parts_with(|name| {
        FETCH.with_borrow(|f| f.as_ref()?.call1(&JsValue::NULL, &name.into()).ok()?.as_string())
    });
}

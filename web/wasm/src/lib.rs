//! The app core and the engine for a browser's workers. Values cross as JSON, and the bindings
//! declare their types.

#![cfg(target_family = "wasm")]

mod app;
mod clock;
mod order;
mod parts;
mod solver;
mod storage;
mod words;

use wasm_bindgen::prelude::*;

/// A panic cannot be caught here. As an exception it at least carries its message to the worker.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| {
        wasm_bindgen::throw_str(panic.payload_as_str().unwrap_or("panic"))
    }));
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain data is always JSON")
}

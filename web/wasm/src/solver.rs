//! An engine, for a worker of its own.

use std::sync::Arc;

use hoshi_app::{Answer, read_network};
use hoshi_engine::{Cancel, Config, Engine, search_empty_board, search_empty_board_with};
use hoshi_rules::Size;
use wasm_bindgen::prelude::*;

use crate::json;
use crate::wire::{Errand, Report};

const MEASURED: Config = Config { threads: 1, seed: 0 };

#[wasm_bindgen]
pub struct Solver(Engine);

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Solver {
        Solver(Engine::new(Config { threads: 1, seed: seed.into() }))
    }

    /// Returns a report only if the network cannot be read.
    pub fn set_network(&mut self, file: Option<Vec<u8>>) -> Option<String> {
        self.0.set_network(None);
        match read_network(&file?[..]) {
            Ok(network) => self.0.set_network(Some(Arc::new(network))),
            Err(error) => return Some(json(&Report::NoNetwork(error.to_string()))),
        }
        None
    }

    /// Returns the report. It cannot be told to stop: end the worker instead.
    pub fn solve(&mut self, errand: &str) -> Result<String, JsError> {
        let errand: Errand = serde_json::from_str(errand)?;
        let (task, games) = errand.unpack().map_err(|error| JsError::new(&error.to_string()))?;
        let answer = task.solve(&games, &mut self.0, &Cancel::default());
        Ok(json(&Report::from(answer.unwrap_or(Answer::Failed("cancelled".to_owned())))))
    }

    /// The search of `hoshi bench`. Returns how many playouts or runs of the network it made.
    pub fn measure(&self, side: usize, visits: u32) -> Result<u32, JsError> {
        let size = Size::square(side)?;
        Ok(match self.0.network() {
            Some(network) => search_empty_board_with(network, size, visits, MEASURED),
            None => {
                search_empty_board(size, visits, MEASURED);
                visits
            }
        })
    }
}

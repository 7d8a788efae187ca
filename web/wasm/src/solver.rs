//! An engine, for a worker of its own.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use hoshi_app::{Answer, read_network};
use hoshi_engine::{
    Cancel, Config, Engine, run_to_end, search_empty_board, search_empty_board_with,
};
use hoshi_game::History;
use hoshi_rules::Size;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::json;
use crate::order::Order;

const BENCH_CONFIG: Config = Config { threads: 1, seed: 0 };

/// It has the engine, and gives it back with the answer.
type Work = Pin<Box<dyn Future<Output = (Engine, Option<Answer>)>>>;

#[wasm_bindgen]
pub struct Solver {
    config: Config,
    /// None while the work has it.
    engine: Option<Engine>,
    work: Option<(Work, Cancel)>,
    /// Why the last network could not be read. It is the answer to every order until the next.
    network_error: Option<String>,
}

#[wasm_bindgen]
impl Solver {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Solver {
        let config = Config { threads: 1, seed: seed.into() };
        Solver { config, engine: None, work: None, network_error: None }
    }

    pub fn set_network(&mut self, file: Option<Vec<u8>>) {
        let mut engine = self.take_engine();
        engine.set_network(None);
        let read = file.map(|file| read_network(&file[..])).transpose();
        self.network_error = read.as_ref().err().map(ToString::to_string);
        engine.set_network(read.ok().flatten().map(Arc::new));
        self.engine = Some(engine);
    }

    /// Takes an order in place of the last. `on_progress` is called with each answer so far.
    pub fn start(&mut self, order: &str, on_progress: Function) -> Result<(), JsError> {
        let Order { task, games, reports_progress } = serde_json::from_str(order)?;
        let (mut engine, network_error) = (self.take_engine(), self.network_error.clone());
        let cancel = Cancel::default();
        let token = cancel.clone();
        let work = async move {
            if let Some(cause) = network_error {
                return (engine, Some(Answer::NoNetwork(cause)));
            }
            let games = Vec::from_iter(games.iter().map(History::replay));
            let report = |interim| drop(on_progress.call1(&JsValue::NULL, &json(&interim).into()));
            let progress = reports_progress.then_some(&report as &dyn Fn(Answer));
            let answer = task.solve_async(&games, &mut engine, &token, progress).await;
            (engine, answer)
        };
        self.work = Some((Box::pin(work), cancel));
        Ok(())
    }

    /// Does one short step of the order. Returns the answer if that was the last.
    pub fn step(&mut self) -> Option<String> {
        let (work, _) = self.work.as_mut()?;
        let polled = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready((engine, answer)) = polled else { return None };
        (self.engine, self.work) = (Some(engine), None);
        answer.as_ref().map(json)
    }

    /// Drops the order, and keeps the engine with its network.
    pub fn cancel(&mut self) {
        if let Some((work, cancel)) = self.work.take() {
            cancel.cancel();
            self.engine = Some(run_to_end(work).0);
        }
    }

    /// The search of `hoshi bench`. Returns how many playouts or runs of the network it made.
    pub fn measure(&self, side: usize, visits: u32) -> Result<u32, JsError> {
        let size = Size::square(side)?;
        Ok(match self.engine.as_ref().and_then(Engine::network) {
            Some(network) => search_empty_board_with(network, size, visits, BENCH_CONFIG),
            None => {
                search_empty_board(size, visits, BENCH_CONFIG);
                visits
            }
        })
    }
}

impl Solver {
    fn take_engine(&mut self) -> Engine {
        self.cancel();
        self.engine.take().unwrap_or_else(|| Engine::new(self.config))
    }
}

//! Wakes the app when it has asked to be woken, as a running clock does.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use hoshi_app::{CourierOrder, Effect};

/// Offline, only one screen has a clock running, so each order takes the place of the last.
pub struct Alarm(Sender<Duration>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Alarm {
        let (sender, orders) = channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match orders.recv_timeout(wait) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Alarm(sender)
    }

    pub fn hear(&self, effects: &[Effect]) {
        for effect in effects {
            if let Effect::Courier { order: CourierOrder::Wake { millis } } = effect {
                self.0.send(Duration::from_millis(millis.unsigned_abs().into())).ok();
            }
        }
    }
}

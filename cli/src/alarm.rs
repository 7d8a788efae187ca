//! Wakes the app when it has asked to be woken, as a running clock does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use hoshi_app::{CourierOrder, Effect};

/// It rings once for each order, since the app counts on that.
pub struct Alarm(Sender<Instant>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Alarm {
        let (sender, orders) = channel();
        thread::spawn(move || {
            let mut due = BinaryHeap::<Reverse<Instant>>::new();
            loop {
                let wait = due.peek().map_or(Duration::MAX, |first| first.0 - Instant::now());
                match orders.recv_timeout(wait) {
                    Ok(time) => due.push(Reverse(time)),
                    Err(RecvTimeoutError::Timeout) => {
                        due.pop();
                        ring();
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        Alarm(sender)
    }

    pub fn hear(&self, effects: &[Effect]) {
        for effect in effects {
            if let Effect::Courier { order: CourierOrder::Wake { millis } } = effect {
                self.0
                    .send(Instant::now() + Duration::from_millis(millis.unsigned_abs().into()))
                    .ok();
            }
        }
    }
}

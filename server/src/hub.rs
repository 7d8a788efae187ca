//! Wakes the requests that watch for news. It carries none: they read the database again.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use tokio::sync::watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Game(i64),
    Lobby(i64),
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Topic, watch::Sender<()>>>);

impl Hub {
    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, watch::Sender<()>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics().entry(topic).or_default().subscribe()
    }

    pub fn wake(&self, woken: &[Topic]) {
        let topics = self.topics();
        woken.iter().filter_map(|topic| topics.get(topic)).for_each(|each| each.send_replace(()));
    }

    pub fn wake_all(&self) {
        self.topics().values().for_each(|each| each.send_replace(()));
    }

    pub fn tidy(&self) {
        self.topics().retain(|_, each| each.receiver_count() > 0);
    }
}

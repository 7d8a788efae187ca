//! Wakes the requests that watch for news. Most then read the database again.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::listed_game::GameNews;

type News = Option<Arc<GameNews>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Topic {
    Game(i64),
    Lobby(i64),
    Challenges,
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Topic, watch::Sender<News>>>);

impl Hub {
    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, watch::Sender<News>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn subscribe(&self, topic: Topic) -> watch::Receiver<News> {
        self.topics().entry(topic).or_default().subscribe()
    }

    pub fn wake(&self, woken: impl IntoIterator<Item = (Topic, News)>) {
        let topics = self.topics();
        for (topic, news) in woken {
            topics.get(&topic).map(|watchers| watchers.send_replace(news));
        }
    }

    pub fn wake_all(&self) {
        self.topics().values().for_each(|each| drop(each.send_replace(None)));
    }

    pub fn tidy(&self) {
        self.topics().retain(|_, each| each.receiver_count() > 0);
    }
}

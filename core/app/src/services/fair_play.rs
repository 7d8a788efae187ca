//! No engine help in a live game. This is the one place that decides it.

use std::collections::BTreeMap;

use hoshi_record::{Cursor, Record};
use hoshi_rules::Game;
use hoshi_store::Store;

const SETTING: &str = "online.running";
/// A record is recognised by so many of its first moves.
const OPENING_MOVES: usize = 12;

/// An analysis cannot be asked for without one, and only [`FairPlay::permit`] makes one.
#[derive(Clone, Copy)]
pub struct HelpPermit(());

/// What help is wanted with.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    /// A game with no opponent elsewhere.
    OwnGame,
    LiveGame,
    /// Its players have agreed to do without.
    UnaidedGame,
    /// It may be a copy of a live game, which a server gives to its players at any time.
    Record(&'a Record),
    /// Likewise; or a live game's moves may have been played into one of its variations.
    Study(&'a Cursor),
}

/// The openings of the user's games that were running when last seen, by server and id. They are
/// stored, since a game of days outlives the app.
#[derive(Default)]
pub struct FairPlay(BTreeMap<String, BTreeMap<i64, String>>);

fn opening(game: &Game) -> String {
    let moves = game.turns().iter().take(OPENING_MOVES);
    let moves = moves.map(|turn| format!("{} ", game.size().move_name(turn.played)));
    format!("{} {}", game.size(), moves.collect::<String>())
}

impl FairPlay {
    pub fn from_stored(stored: &BTreeMap<String, String>) -> FairPlay {
        let running = stored.get(SETTING).and_then(|text| serde_json::from_str(text).ok());
        FairPlay(running.unwrap_or_default())
    }

    pub fn permit(&self, subject: Subject<'_>) -> Option<HelpPermit> {
        let mut running = self.0.values().flat_map(BTreeMap::values);
        let is_copy = |record: &Record, live: &String| {
            record.info.result.is_empty()
                && live.starts_with(&opening(&record.replay_to(OPENING_MOVES)))
        };
        let is_barred = match subject {
            Subject::OwnGame => false,
            Subject::LiveGame | Subject::UnaidedGame => true,
            Subject::Record(record) => running.any(|live| is_copy(record, live)),
            Subject::Study(cursor) => running.any(|live| {
                let (record, game) = (cursor.record(), cursor.game());
                let has_moves = record.tree.main_line().any(|node| node.move_count() > 0);
                has_moves && is_copy(record, live)
                    || game.turns().len() >= OPENING_MOVES && *live == opening(game)
            }),
        };
        (!is_barred).then_some(HelpPermit(()))
    }

    pub fn count_running(&self, server: &str) -> usize {
        self.0.get(server).map_or(0, BTreeMap::len)
    }

    pub fn note_running(&mut self, store: &mut Store, server: &str, id: i64, game: &Game) {
        self.change(store, server, |running| drop(running.insert(id, opening(game))));
    }

    /// Keeps just these games, and returns the ids of the others, which have ended. One that has
    /// not been opened here has no opening yet.
    pub fn note_listed(&mut self, store: &mut Store, server: &str, ids: &[i64]) -> Vec<i64> {
        let mut ended = Vec::new();
        self.change(store, server, |running| {
            ended.extend(running.extract_if(.., |id, _| !ids.contains(id)).map(|it| it.0));
            for &id in ids {
                running.entry(id).or_default();
            }
        });
        ended
    }

    pub fn note_ended(&mut self, store: &mut Store, server: &str, id: i64) {
        self.change(store, server, |running| drop(running.remove(&id)));
    }

    fn change(
        &mut self,
        store: &mut Store,
        server: &str,
        change: impl FnOnce(&mut BTreeMap<i64, String>),
    ) {
        let running = self.0.entry(server.to_owned()).or_default();
        let before = running.clone();
        change(running);
        if *running != before {
            // A full disk must not stop a game. The rule still holds until the app closes.
            let text = serde_json::to_string(&self.0).expect("plain data is always JSON");
            store.save_settings(&[(SETTING, text)]).ok();
        }
    }
}

//! A game as lists have it, and as each viewer may see it.

use std::sync::Arc;

use hoshi_protocol::calls::{Log, Summary};
use hoshi_protocol::{Entry, Phrase, Presence};

/// Pairs are Black's, then White's.
#[derive(Clone)]
pub struct ListedGame {
    /// As nobody in particular sees it.
    pub summary: Summary,
    pub players: [i64; 2],
    pub seen_at: [i64; 2],
    pub waits_for: [bool; 2],
    pub wants_notices: [bool; 2],
    pub published: [bool; 2],
    pub hidden: bool,
    pub revision: i64,
}

/// One entry, and the game as it left it.
pub struct GameNews {
    pub game: Arc<ListedGame>,
    /// How many entries came before it.
    pub after: u32,
    pub entry: Entry,
    pub phrase: Option<Phrase>,
}

impl GameNews {
    /// If it is all that this player lacks. A whole log says more, and is always read.
    pub fn log(&self, player: i64, after: u32) -> Option<Log> {
        (after == self.after && after > 0).then(|| Log {
            entries: vec![self.entry.clone()],
            phrases: Vec::from_iter(self.phrase.map(|phrase| (after + 1, phrase))),
            ..ListedGame::clone(&self.game).empty_log(player, after)
        })
    }
}

impl ListedGame {
    pub fn is_finished(&self) -> bool {
        self.summary.result.is_some()
    }

    fn other_side(&self, player: i64) -> usize {
        usize::from(self.players[0] == player)
    }

    pub fn opponent(&self, player: i64) -> i64 {
        self.players[self.other_side(player)]
    }

    pub fn opponents_name(&self, player: i64) -> &str {
        &self.summary.names[self.other_side(player)]
    }

    pub fn empty_log(self, player: i64, after: u32) -> Log {
        let (opponent, (entries, phrases)) =
            (self.presence_of_opponent(player), Default::default());
        let game = self.for_player(player);
        Log { game, after, entries, opponent, now: crate::now(), blocked: None, phrases }
    }

    pub fn presence_of_opponent(&self, player: i64) -> Presence {
        let side = self.other_side(player);
        Presence {
            with_guest: self.summary.names.iter().any(String::is_empty),
            seen_at: if self.is_finished() { 0 } else { self.seen_at[side] },
            is_caller: self.players[side] == player,
        }
    }

    pub fn for_player(self, player: i64) -> Summary {
        let yours = self.players.map(|each| each == player);
        let for_you = |truths: [bool; 2]| (0..2).any(|side| truths[side] && yours[side]);
        Summary {
            yours,
            your_turn: for_you(self.waits_for),
            published: for_you(self.published),
            ..self.summary
        }
    }

    pub fn for_viewer(self, viewer: Option<i64>) -> Summary {
        match viewer.filter(|viewer| self.players.contains(viewer)) {
            Some(player) => self.for_player(player),
            None => self.for_anyone(),
        }
    }

    /// Nobody is named who did not choose to be.
    fn for_anyone(mut self) -> Summary {
        (0..2)
            .filter(|&side| !self.published[side])
            .for_each(|side| self.summary.names[side].clear());
        Summary { gone: [false; 2], ratings: None, ..self.summary }
    }
}

//! An online game as this device knows it: the server's log so far, and the action on its way.

use hoshi_game::{HOUR, SECOND};
use hoshi_protocol::calls::{Log, Summary};
use hoshi_protocol::{Action, Fact, Fault, GameState, Phrase, Presence, Rating, Reason};
use hoshi_rules::Color;

/// After the opponent changes the marks or asks for an undo, the answer rests for this long, so that
/// a finger already on its way agrees to nothing unseen.
const TIME_TO_LOOK_MILLIS: i64 = 1500;

/// The times that it is given are the device's.
#[derive(Clone)]
pub struct LiveGame {
    pub summary: Summary,
    pub state: GameState,
    opponent: Presence,
    /// Sent, and not yet acknowledged.
    pub pending: Option<Action>,
    /// The last action came too late.
    pub was_overtaken: bool,
    /// The last thing said. It stays until the user moves.
    pub phrase: Option<(Color, Phrase)>,
    /// The user's, if this was a rated game when it was opened and had not ended.
    pub rating_at_stake: Option<Rating>,
    /// How far the server's clock is ahead of the device's.
    skew: i64,
    rests_until: i64,
}

impl LiveGame {
    pub fn new(log: Log, now: i64) -> Result<LiveGame, Fault> {
        let mut game = LiveGame {
            state: GameState::new(&log.game.terms, log.game.began_at)?,
            summary: log.game.clone(),
            opponent: log.opponent,
            pending: None,
            was_overtaken: false,
            phrase: None,
            rating_at_stake: None,
            skew: 0,
            rests_until: 0,
        };
        game.follow(log, now)?;
        let rating_at_stake = game.own_rating().filter(|_| game.state.result.is_none());
        Ok(LiveGame { rests_until: 0, rating_at_stake, ..game })
    }

    pub fn own_rating(&self) -> Option<Rating> {
        Some(self.summary.ratings?[self.own_color().index()])
    }

    pub fn server_time(&self, now: i64) -> i64 {
        now.saturating_add(self.skew)
    }

    /// Someone who plays both sides acts for the one to move.
    pub fn own_color(&self) -> Color {
        let color = self.state.game.to_move();
        if self.summary.yours[color.index()] { color } else { color.opponent() }
    }

    /// Whether the referee would allow it, as far as is known here.
    pub fn allows(&self, action: &Action, now: i64) -> bool {
        let (state, now) = (&self.state, self.server_time(now));
        let agrees = matches!(action, Action::Accept | Action::AnswerUndo { agree: true });
        let is_free = self.pending.is_none() && (!agrees || now >= self.rests_until);
        is_free && state.judge(self.own_color(), action, state.length, self.opponent, now).is_ok()
    }

    /// Returns the last fact that is new. After a failure it is not to be used.
    pub fn follow(&mut self, log: Log, now: i64) -> Result<Option<Fact>, Fault> {
        let known =
            self.state.length.checked_sub(log.after).ok_or(Reason::Stale.because("a gap"))?;
        let mut news = None;
        for entry in log.entries.into_iter().skip(known as usize) {
            let is_opponents = !self.summary.yours[Color::from(entry.by).index()];
            match entry.fact {
                Fact::Paused { .. } => {}
                // The watch may bring an action's outcome before its own answer does.
                _ if !is_opponents => self.pending = None,
                Fact::Marked { .. } if self.state.dead.is_none() => {}
                Fact::Marked { .. } | Fact::UndoAsked => {
                    self.rests_until = log.now.saturating_add(TIME_TO_LOOK_MILLIS);
                }
                _ => {}
            }
            self.was_overtaken &= !matches!(entry.fact, Fact::Played { .. });
            self.state.apply(&entry)?;
            let has_moved = matches!(entry.fact, Fact::Played { .. }) && !is_opponents;
            let is_cut_short =
                matches!(entry.fact, Fact::Ended { .. }) && !self.state.game.is_over();
            let said = log.phrases.iter().find(|said| said.0 == self.state.length);
            let earlier = self.phrase.filter(|_| !has_moved && !is_cut_short);
            self.phrase = said.map(|said| (entry.by.into(), said.1)).or(earlier);
            news = Some(entry.fact);
        }
        let is_readable = self.state.result.is_none() || self.state.outcome().is_some();
        Reason::Other.unless(is_readable, "the result is of an unknown kind")?;
        (self.summary, self.opponent, self.skew) =
            (log.game, log.opponent, log.now.saturating_sub(now));
        Ok(news)
    }

    /// How long until the screen changes with time alone. Slower changes come with each watch's end.
    pub fn next_tick(&self, now: i64) -> Option<i64> {
        let (state, now) = (&self.state, self.server_time(now));
        let running = state.deadline().and(state.clock(state.game.to_move(), now));
        let second = running
            .filter(|time| (1..HOUR).contains(&time.millis))
            .map(|time| time.millis % SECOND + 10);
        second.or((now < self.rests_until)
            .then(|| self.rests_until.saturating_sub(now).clamp(10, SECOND)))
    }
}

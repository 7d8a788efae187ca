//! The online game that is open. It shows nothing that the server has not committed.

use hoshi_protocol::calls::{Act, Log, Summary, WatchGame};
use hoshi_protocol::{Action, Fact, Fault, Presence, Reason, Table};
use hoshi_rules::Color;
use hoshi_store::{Player, SavedGame, SavedMove, Setup};

use super::Slot;
use crate::failure::{Failure, Step};
use crate::session::Session;
use crate::state::State;
use crate::{CourierOrder, Effect, Screen};

/// After the opponent changes the marks or asks for an undo, the answer rests for this long, so that
/// a finger already on its way agrees to nothing unseen.
const TIME_TO_LOOK_MILLIS: i64 = 1500;

#[derive(Clone)]
pub struct Remote {
    pub summary: Summary,
    pub table: Table,
    pub opponent: Presence,
    /// Sent, and not yet acknowledged.
    pub pending: Option<Action>,
    /// The last action came too late.
    pub was_overtaken: bool,
    /// How far the server's clock is ahead of the device's.
    skew: i64,
    pub(super) rests_until: i64,
}

impl Remote {
    pub fn may_move(&self, color: Color) -> bool {
        self.summary.yours[color.index()] && self.pending.is_none()
    }

    /// Someone who plays both sides acts for the one to move.
    pub fn own_color(&self) -> Color {
        let color = self.table.game.to_move();
        if self.summary.yours[color.index()] { color } else { color.opponent() }
    }

    /// Whether the referee would allow it, as far as is known here.
    pub fn allows(&self, action: &Action, now: i64) -> bool {
        let agrees = matches!(action, Action::Accept | Action::AnswerUndo { agree: true });
        let is_free = self.pending.is_none() && (!agrees || now >= self.rests_until);
        is_free
            && self
                .table
                .judge(self.own_color(), action, self.table.length, self.opponent, now)
                .is_ok()
    }

    /// Returns the facts that are new.
    fn follow(&mut self, log: Log, device_time: i64) -> Result<Vec<Fact>, Fault> {
        let known =
            self.table.length.checked_sub(log.after).ok_or(Reason::Stale.because("a gap"))?;
        let mut news = Vec::new();
        for entry in log.entries.into_iter().skip(known as usize) {
            let is_opponents = !self.summary.yours[Color::from(entry.by).index()];
            match entry.fact {
                Fact::Paused { .. } => {}
                // The watch may bring an action's outcome before its own answer does.
                _ if !is_opponents => self.pending = None,
                Fact::Marked { .. } if self.table.dead.is_none() => {}
                Fact::Marked { .. } | Fact::UndoAsked => {
                    self.rests_until = log.now.saturating_add(TIME_TO_LOOK_MILLIS)
                }
                _ => {}
            }
            self.table.apply(&entry)?;
            news.push(entry.fact);
        }
        (self.summary, self.opponent, self.skew) =
            (log.game, log.opponent, log.now.saturating_sub(device_time));
        Ok(news)
    }
}

impl State {
    pub fn remote(&self) -> Option<&Remote> {
        self.session.as_ref()?.remote.as_deref()
    }

    fn remote_mut(&mut self) -> Option<&mut Remote> {
        self.session.as_mut()?.remote.as_deref_mut()
    }

    pub fn plays_online(&self) -> bool {
        self.screen() == Screen::Game && self.remote().is_some()
    }

    pub(super) fn server_time(&self, remote: &Remote) -> i64 {
        self.clock.now_millis().saturating_add(remote.skew)
    }

    pub fn open_online_game(&mut self, game: i64) {
        self.online.newest_game = self.online.newest_game.max(game);
        self.call(Slot::Task, WatchGame { game, after: 0, wait: false }, |state, log| {
            if !state.screens.contains(&Screen::Online) {
                return Ok(());
            }
            let session = state.first_session(log).ok_or(Failure::Online("refused-other"))?;
            state.abort(Slot::Game);
            (state.session, state.screens) = (Some(session), vec![Screen::Online]);
            state.open(Screen::Game)?;
            state.announce_status();
            Ok(())
        });
    }

    fn first_session(&self, log: Log) -> Option<Session> {
        let mut remote = Remote {
            table: Table::new(&log.game.terms, log.game.began_at).ok()?,
            summary: log.game.clone(),
            opponent: log.opponent,
            pending: None,
            was_overtaken: false,
            skew: 0,
            rests_until: 0,
        };
        remote.follow(log, self.clock.now_millis()).ok()?;
        self.session_of(Remote { rests_until: 0, ..remote })
    }

    /// The game in the form that the screens of every game show.
    fn session_of(&self, remote: Remote) -> Option<Session> {
        let (table, terms) = (&remote.table, &remote.summary.terms);
        let moves = table.game.turns().iter().zip(1..).map(|(turn, number)| SavedMove {
            color: turn.color,
            played: turn.played,
            resumed: table.resumed_at.contains(&number),
        });
        let setup = Setup {
            size: table.game.size(),
            rules: terms.preset().ok()?,
            komi: table.game.komi,
            handicap: terms.handicap.into(),
            players: self.names(&remote.summary).map(|name| Player { name, level: None }),
        };
        let saved = SavedGame {
            helped: false,
            // No game in the store has such an id.
            id: remote.summary.id.max(1).wrapping_neg(),
            revision: table.length.into(),
            created_at: 0,
            updated_at: 0,
            setup,
            moves: moves.collect(),
            dead: table.dead.clone(),
            outcome: table.result.as_deref().map(str::parse).transpose().ok()?,
        };
        let mut session = Session::new(saved).ok()?;
        session.remote = Some(Box::new(remote));
        Some(session)
    }

    fn take_log(&mut self, log: Log) -> Step {
        let Some(mut remote) = self.remote().filter(|it| it.summary.id == log.game.id).cloned()
        else {
            return Ok(());
        };
        let news = remote.follow(log, self.clock.now_millis()).ok();
        remote.was_overtaken &= news
            .as_ref()
            .is_none_or(|news| !news.iter().any(|fact| matches!(fact, Fact::Played { .. })));
        let (Some(news), Some(mut new), Some(old)) = (news, self.session_of(remote), &self.session)
        else {
            self.distrust_answer();
            return Ok(());
        };
        new.stalled = old.stalled && news.is_empty();
        let has_moved = new.saved().moves != old.saved().moves;
        new.pointing = if has_moved { old.pointing.after_move() } else { old.pointing };
        if new.phase() != old.phase() {
            (self.zoom, self.gesture) = Default::default();
        }
        self.session = Some(new);
        match news.last() {
            None => {}
            Some(Fact::Played { .. }) => self.tell_of_last_move(),
            Some(&Fact::Rematched { game }) => self.open_online_game(game),
            Some(Fact::Ended { .. }) => {
                self.withdraw_question();
                self.announce_status();
            }
            Some(_) => self.announce_status(),
        }
        Ok(())
    }

    pub fn ask_referee(&mut self, action: Action) -> Step {
        let Some(remote) = self.remote().filter(|it| it.allows(&action, self.server_time(it)))
        else {
            return Ok(());
        };
        let call = Act {
            game: remote.summary.id,
            // Not from the seed, which two devices of one player could share.
            key: format!("{:016x}", rand::random::<u64>()),
            seen: remote.table.length,
            seat: remote.own_color().into(),
            action: action.clone(),
        };
        self.remote_mut()
            .into_iter()
            .for_each(|it| (it.pending, it.was_overtaken) = (Some(action.clone()), false));
        self.call(Slot::Action(call.game), call, |state, log| {
            let remote = state.remote_mut().filter(|remote| remote.summary.id == log.game.id);
            remote.into_iter().for_each(|remote| remote.pending = None);
            state.take_log(log)
        });
        Ok(())
    }

    pub(super) fn action_refused(&mut self, game: i64, reason: Reason) -> Step {
        let is_awaited =
            |remote: &&mut Remote| remote.summary.id == game && remote.pending.is_some();
        let Some(remote) = self.remote_mut().filter(is_awaited) else { return Ok(()) };
        // Both players propose dead stones, and only the first is heard.
        let was_proposal = matches!(remote.pending.take(), Some(Action::Propose { .. }));
        remote.was_overtaken = reason == Reason::Stale && !was_proposal;
        if reason == Reason::Stale {
            return Ok(());
        }
        self.session.iter_mut().for_each(|session| session.stalled = was_proposal);
        self.refused(reason)
    }

    pub(super) fn lose_game(&mut self) -> Step {
        self.open_lobby()?;
        self.refused(Reason::NotFound)
    }

    pub(super) fn direct_game(&mut self, is_awake: bool) {
        let Some(remote) = self.remote().filter(|_| is_awake) else {
            return self.abort(Slot::Game);
        };
        let watch = WatchGame {
            game: remote.summary.id,
            after: remote.table.length,
            wait: !self.online.post.is_cut_off(),
        };
        let tick = self.next_tick(remote).filter(|_| self.in_front && self.plays_online());
        if !self.online.post.is_busy(Slot::Game) {
            self.call(Slot::Game, watch, State::take_log);
        }
        if let Some(millis) =
            tick.filter(|_| !std::mem::replace(&mut self.online.awaits_tick, true))
        {
            self.effects
                .push(Effect::Courier { order: CourierOrder::Wake { millis: millis as i32 } });
        }
    }
}

//! A game on this device. It changes only by way of the store.

use hoshi_engine::Level;
use hoshi_game::{Outcome, Player};
use hoshi_rules::toggle_dead;
use hoshi_store::{Change, SavedGame, Setup, StoreError};

use crate::api::{CoachAction, Control, Event, GameChoice, Phase};
use crate::backend::{Action, Backend, Committed, GameSnapshot, News, Seat};
use crate::context::Context;
use crate::controller::Message;
use crate::route::Route;
use crate::services::fair_play::Subject;
use crate::ui::failure::Failure;
use crate::ui::opponent::{Opponent, stand_in};

pub struct LocalBackend {
    saved: SavedGame,
    snapshot: GameSnapshot,
    is_deleted: bool,
}

/// A level that only a later version knows plays as the strongest.
fn seat(player: &Player) -> Seat {
    let level = |name: &String| name.parse().map_or(Level::Max, Opponent::level);
    player.level.as_ref().map(level).map_or(Seat::Here, Seat::Computer)
}

impl LocalBackend {
    pub fn create(mut setup: Setup, cx: &mut Context) -> Result<LocalBackend, Failure> {
        cx.refresh_statistics();
        for name in setup.players.iter_mut().filter_map(|player| player.level.as_mut()) {
            let Ok(opponent) = name.parse::<Opponent>() else { continue };
            if opponent.level().needs_network() && cx.networks.in_use().is_none() {
                return Err(Failure::Setup(cx.texts().get("level-no-network")));
            }
            *name = opponent.current(&cx.statistics).to_string();
        }
        Ok(LocalBackend::new(cx.store.create(setup, cx.clock.now())?)?)
    }

    /// With no id, the last game, if it can still be played or shown.
    pub fn open(id: Option<i64>, cx: &mut Context) -> Result<Option<LocalBackend>, StoreError> {
        let Some(id) = id else {
            let last = cx.store.last_game()?.and_then(|id| cx.store.game(id).ok());
            return last.map(LocalBackend::new).transpose();
        };
        let backend = LocalBackend::new(cx.store.game(id)?)?;
        // To look at a finished game is not to give up the one in progress.
        if backend.saved.outcome.is_none() {
            cx.store.set_last_game(id)?;
        }
        Ok(Some(backend))
    }

    fn new(saved: SavedGame) -> Result<LocalBackend, StoreError> {
        let players = saved.setup.players.clone();
        let (game, seats) = (saved.replay()?, players.each_ref().map(seat));
        let snapshot = GameSnapshot::new(game, players, seats);
        let mut backend = LocalBackend { saved, snapshot, is_deleted: false };
        backend.update_snapshot();
        Ok(backend)
    }

    fn update_snapshot(&mut self) {
        let SavedGame { dead, outcome, revision, .. } = &self.saved;
        self.snapshot.settle(dead.as_deref(), outcome.map(Outcome::from), *revision);
    }

    /// How many moves an undo keeps: all before the last that a person made.
    fn undo_target(&self) -> Option<usize> {
        self.saved.moves.iter().rposition(|made| self.snapshot.seat(made.color) == Seat::Here)
    }

    /// Saved before it is shown: the system may kill the app at any frame.
    fn commit(&mut self, change: Change, cx: &mut Context) -> Result<(), StoreError> {
        cx.store.change(&mut self.saved, change.clone(), cx.clock.now())?;
        let (saved, now) = (&self.saved, &mut self.snapshot);
        match change {
            Change::Play(color, played) => now.game.play_unchecked(color, played),
            // Built anew, so that an undo leaves exactly what a restart would find.
            Change::TakeBack { .. } => now.game = saved.replay()?,
            Change::Resume => now.game.resume(),
            Change::SetLevel(..) => {
                now.players.clone_from(&saved.setup.players);
                now.seats = now.players.each_ref().map(seat);
            }
            Change::MarkDead(_) | Change::Finish(_) | Change::Help => {}
        }
        self.update_snapshot();
        Ok(())
    }

    /// The level that is to move has no network, and the player goes on against its stand-in.
    fn take_stand_in(&mut self, name: String, cx: &mut Context) -> Committed {
        let color = self.snapshot.game.to_move();
        let Seat::Computer(level) = self.snapshot.seat(color) else { return Ok(None) };
        let is_waiting = self.snapshot.phase() == Phase::Playing && cx.networks.is_missing();
        if !(is_waiting && level.needs_network() && name == stand_in(level).name()) {
            return Ok(None);
        }
        self.commit(Change::SetLevel(color, name), cx)?;
        Ok(Some(News::Changed))
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) -> Committed {
        self.commit(Change::Finish(outcome.try_into()?), cx)?;
        cx.refresh_statistics();
        Ok(Some(News::Changed))
    }
}

impl Backend for LocalBackend {
    fn snapshot(&self) -> &GameSnapshot {
        &self.snapshot
    }

    fn allows(&self, action: &Action, _: &Context) -> bool {
        let GameSnapshot { game, count, .. } = &self.snapshot;
        match (action, self.snapshot.phase()) {
            (Action::PlayAgain, phase) => phase == Phase::Finished,
            // It has been counted, and stays finished.
            (_, Phase::Finished) => false,
            (Action::Undo, _) => self.undo_target().is_some(),
            (Action::Resign(_), _) => true,
            (Action::Play(_) | Action::TakeHint, phase) => phase == Phase::Playing,
            (_, Phase::Playing | Phase::Replay) => false,
            (Action::Propose(_), _) => count.is_none(),
            (&Action::Toggle(point), _) => game.board()[point].is_some() && game.rules.removes_dead,
            (Action::Accept, _) => count.is_some(),
            (Action::Resume, _) => true,
        }
    }

    fn submit(&mut self, action: Action, cx: &mut Context) -> Committed {
        let GameSnapshot { game, count, .. } = &self.snapshot;
        let (change, news) = match (action, count, self.undo_target()) {
            (Action::Play(played), ..) => (Change::Play(game.to_move(), played), Some(News::Moved)),
            (Action::Undo, _, Some(keep)) => (Change::TakeBack { keep }, Some(News::TakenBack)),
            (Action::Propose(dead), ..) => (Change::MarkDead(dead), Some(News::Changed)),
            // Before the computer's proposal, this cancels it: the user's marks stand.
            (Action::Toggle(point), ..) => {
                let dead = count.as_ref().map_or(&[][..], |count| &count.dead);
                (
                    Change::MarkDead(toggle_dead(game.board(), dead, point)),
                    Some(News::Toggled(point)),
                )
            }
            (Action::Resume, ..) => (Change::Resume, Some(News::Changed)),
            (Action::TakeHint, ..) if !self.saved.helped => (Change::Help, None),
            (Action::Accept, Some(count), _) => {
                return self.finish(Outcome::Margin(count.margin), cx);
            }
            (Action::Resign(loser), ..) => {
                return self.finish(Outcome::Resignation { winner: loser.opponent() }, cx);
            }
            (Action::PlayAgain, ..) => {
                cx.start(Route::StartGame(self.saved.setup.clone()));
                return Ok(None);
            }
            (Action::Undo | Action::TakeHint | Action::Accept, ..) => return Ok(None),
        };
        self.commit(change, cx)?;
        Ok(news)
    }

    /// Takes on what another screen or another program has done to the game.
    fn update(&mut self, message: Message, cx: &mut Context) -> Committed {
        if let Message::Event(Event::Choose { choice: GameChoice::Level { name } }) = message {
            return self.take_stand_in(name, cx);
        }
        if let Message::Refresh = message {
            match cx.store.game(self.saved.id) {
                Ok(saved) if saved == self.saved => {}
                Err(StoreError::Missing) => self.is_deleted = true,
                changed => *self = LocalBackend::new(changed?)?,
            }
        }
        Ok(None)
    }

    /// "Play again" is not where "Accept score" was, lest a double tap hide the result.
    fn controls(&self, usual: Vec<Control>, cx: &Context) -> Vec<Control> {
        if self.snapshot.phase() != Phase::Finished {
            return usual;
        }
        let (texts, id, has_moves) = (cx.texts(), self.saved.id, !self.saved.moves.is_empty());
        vec![
            texts.control("action-play-again", Event::PlayAgain).primary(),
            texts.coach("action-review", CoachAction::Review { id }).enabled_if(has_moves),
            texts.control("action-share", Event::Share { id }),
        ]
    }

    fn subject(&self) -> Subject<'_> {
        Subject::OwnGame
    }

    fn route(&self) -> Route {
        Route::Game(Some(self.saved.id))
    }

    fn can_stay(&self, _: &Context) -> bool {
        !self.is_deleted
    }
}

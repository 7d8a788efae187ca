//! A game as the store has it, with its house rules and its clock. It changes only by way of the store.

use hoshi_engine::Level;
use hoshi_game::{History, Outcome, Player, Timing};
use hoshi_rules::{Color, Move, Point, traditional_handicap_points};
use hoshi_store::{Change, HouseRules, SavedGame, Setup, StoreError};

use super::timekeeper::Timekeeper;
use crate::api::Phase;
use crate::backend::{GameSnapshot, Seat};
use crate::context::Context;
use crate::ui::failure::Failure;
use crate::ui::opponent::Opponent;

pub struct StoredGame {
    pub saved: SavedGame,
    pub house: HouseRules,
    pub snapshot: GameSnapshot,
    pub clock: Timekeeper,
    /// The milliseconds of each move that was timed.
    times: Vec<Option<i64>>,
}

/// A level that only a later version knows plays as the strongest.
fn seat(player: &Player) -> Seat {
    let level = |name: &String| name.parse().map_or(Level::Max, Opponent::level);
    player.level.as_ref().map(level).map_or(Seat::Here, Seat::Computer)
}

/// Nothing, where the store would put the stones on the same points itself.
fn traditional_stones(Setup { size, handicap, .. }: &Setup) -> Vec<Point> {
    let points = traditional_handicap_points(*size, *handicap);
    if points == size.handicap_points(*handicap) { Vec::new() } else { points.unwrap_or_default() }
}

impl StoredGame {
    pub fn create(
        mut setup: Setup,
        mut house: HouseRules,
        start: Option<&History>,
        cx: &mut Context,
    ) -> Result<StoredGame, Failure> {
        cx.refresh_statistics();
        for name in setup.players.iter_mut().filter_map(|player| player.level.as_mut()) {
            let Ok(opponent) = name.parse::<Opponent>() else { continue };
            if opponent.level().needs_network() && cx.networks.in_use().is_none() {
                return Err(Failure::Setup(cx.texts().get("level-no-network")));
            }
            *name = opponent.current(cx.auto.rank()).to_string();
        }
        house.is_handicap_free &= setup.handicap > 1 && !setup.players[0].is_computer();
        let placed = if house.is_handicap_free { Vec::new() } else { traditional_stones(&setup) };
        let saved = match start {
            Some(start) => cx.store.create_from(setup, house, start, cx.clock.now())?,
            None => cx.store.create_with(setup, house, &placed, cx.clock.now())?,
        };
        let mut game = StoredGame::load(saved, cx)?;
        game.clock.unpause(cx);
        Ok(game)
    }

    /// With its clock paused.
    pub fn load(saved: SavedGame, cx: &Context) -> Result<StoredGame, StoreError> {
        let (house, times) = (cx.store.house_rules(saved.id)?, cx.store.times(saved.id)?);
        let players = saved.setup.players.clone();
        let seats = players.each_ref().map(seat);
        let snapshot = GameSnapshot::new(cx.store.replay(&saved)?, players, seats);
        let clock = Timekeeper::new(house.timing, [], None, 0);
        let mut game = StoredGame { saved, house, snapshot, clock, times: times.moves };
        game.settle(times.turn);
        Ok(game)
    }

    /// Saved before it is shown: the system may kill the app at any frame.
    pub fn commit(&mut self, changes: &[Change], cx: &mut Context) -> Result<(), StoreError> {
        let was_paused = self.is_paused();
        cx.store.change_all(&mut self.saved, changes, cx.clock.now())?;
        let mut spent = self.clock.spent(cx);
        for change in changes {
            match *change {
                Change::Play(..) => self.times.push(None),
                Change::PlayTimed(.., millis) => self.times.push(Some(millis)),
                Change::TakeBack { keep } => self.times.truncate(keep),
                _ => continue,
            }
            spent = 0;
        }
        match *changes {
            [Change::Play(color, played) | Change::PlayTimed(color, played, _)]
                if self.saved.moves.len() > self.saved.placed() =>
            {
                self.snapshot.game.play_unchecked(color, played);
            }
            [Change::MarkDead(_)] => {}
            [Change::SetLevel(..)] => {
                self.snapshot.players.clone_from(&self.saved.setup.players);
                self.snapshot.seats = self.snapshot.players.each_ref().map(seat);
            }
            // Built anew, so that an undo leaves exactly what a restart would find.
            _ => self.snapshot.game = cx.store.replay(&self.saved)?,
        }
        self.settle(spent);
        if !was_paused {
            self.clock.unpause(cx);
        }
        Ok(())
    }

    fn settle(&mut self, spent: i64) {
        let SavedGame { dead, outcome, revision, moves, .. } = &self.saved;
        self.snapshot.settle(dead.as_deref(), outcome.map(Outcome::from), *revision);
        let game = &self.snapshot.game;
        let turns =
            moves.iter().zip(&self.times).filter_map(|(made, &time)| Some((made.color, time?)));
        // The clocks start when each player has moved. A finished game shows them as they stopped.
        let counts = self.is_timed() && game.turns().len() >= 2 && !game.is_over();
        self.clock =
            Timekeeper::new(self.house.timing, turns, counts.then(|| game.to_move()), spent);
        if self.snapshot.outcome.is_some() {
            self.clock.stop();
        }
    }

    pub fn is_timed(&self) -> bool {
        self.house.timing != Timing::None
    }

    pub fn is_paused(&self) -> bool {
        self.is_timed() && self.clock.is_paused() && self.snapshot.phase() == Phase::Playing
    }

    /// How many handicap stones Black has yet to place.
    pub fn stones_to_place(&self) -> usize {
        let is_open = self.house.is_handicap_free && self.snapshot.game.turns().is_empty();
        if is_open { self.saved.setup.handicap - self.saved.placed() } else { 0 }
    }

    /// How many moves an undo keeps: all before the last that a person made.
    pub fn undo_target(&self) -> Option<usize> {
        let fixed = if self.house.is_handicap_free { 0 } else { self.saved.placed() };
        let is_here = |color: Color| self.snapshot.seat(color) == Seat::Here;
        self.saved.moves.iter().rposition(|made| is_here(made.color)).filter(|&keep| keep >= fixed)
    }

    /// What would make the moves after the first `keep` again.
    pub fn changes_after(&self, keep: usize) -> Vec<Change> {
        let mut changes = Vec::new();
        for (made, time) in self.saved.moves.iter().zip(&self.times).skip(keep) {
            changes.push(play(made.color, made.played, *time));
            changes.extend(made.resumed.then_some(Change::Resume));
        }
        changes
    }

    /// So that a kill neither loses time nor gives any back.
    pub fn save_turn_time(&self, cx: &mut Context) -> Result<(), StoreError> {
        let time = self.clock.turn_time(cx);
        time.map_or(Ok(()), |millis| cx.store.save_turn_time(&self.saved, millis))
    }

    pub fn pause(&mut self, cx: &mut Context) -> Result<(), StoreError> {
        let was_running = self.clock.is_running();
        self.clock.pause(cx);
        if was_running { self.save_turn_time(cx) } else { Ok(()) }
    }
}

pub fn play(color: Color, played: Move, time: Option<i64>) -> Change {
    time.map_or(Change::Play(color, played), |millis| Change::PlayTimed(color, played, millis))
}

//! The game that is open. It changes only by way of the store, or of the server.

use hoshi_engine::Level;
use hoshi_rules::{Color, Count, Game, count};
use hoshi_store::{Change, Outcome, SavedGame, Store, StoreError};

use crate::Phase;
use crate::board::Pointing;
use crate::coach::Advice;
use crate::online::Remote;
use crate::opponent::Opponent;

pub struct Session {
    saved: SavedGame,
    game: Game,
    count: Option<Count>,
    pub pointing: Pointing,
    pub advice: Advice,
    /// A job failed, or its answer could not be saved.
    pub stalled: bool,
    /// For an online game, which is not in the store.
    pub remote: Option<Box<Remote>>,
}

impl Session {
    pub fn new(saved: SavedGame) -> Result<Session, StoreError> {
        let game = saved.replay()?;
        let mut session = Session {
            saved,
            game,
            count: None,
            pointing: Pointing::default(),
            advice: Advice::default(),
            stalled: false,
            remote: None,
        };
        session.recount();
        Ok(session)
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The count, once the dead stones are known.
    pub fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }

    pub fn phase(&self) -> Phase {
        if self.saved.outcome.is_some() {
            Phase::Finished
        } else if self.game.is_over() {
            Phase::Scoring
        } else {
            Phase::Playing
        }
    }

    /// `None` for a person. A level that only a later version knows plays as the strongest.
    pub fn level(&self, color: Color) -> Option<Level> {
        let name = self.saved.setup.players[color.index()].level.as_ref()?;
        Some(name.parse().map_or(Level::Max, Opponent::level))
    }

    pub fn is_persons_turn(&self) -> bool {
        let color = self.game.to_move();
        let is_here = self.remote.as_ref().is_none_or(|remote| remote.may_move(color));
        self.phase() == Phase::Playing && self.level(color).is_none() && is_here
    }

    /// How many moves an undo keeps: all before the last that a person made. A finished game has
    /// been counted, and stays finished.
    pub fn undo_target(&self) -> Option<usize> {
        let last = self.saved.moves.iter().rposition(|made| self.level(made.color).is_none());
        last.filter(|_| self.phase() != Phase::Finished)
    }

    /// Who would resign: the one person, or of two the one to move.
    pub fn resigner(&self) -> Option<Color> {
        let colors = [self.game.to_move(), self.game.to_move().opponent()];
        let person = colors.into_iter().find(|&color| self.level(color).is_none());
        person.filter(|_| self.phase() != Phase::Finished)
    }

    /// Saved before it is shown: the system may kill the app at any frame.
    pub fn commit(
        &mut self,
        store: &mut Store,
        change: Change,
        now: i64,
    ) -> Result<(), StoreError> {
        store.change(&mut self.saved, change.clone(), now)?;
        match change {
            Change::Play(color, played) => self.game.play_unchecked(color, played),
            // Built anew, so that an undo leaves exactly what a restart would find.
            Change::TakeBack { .. } => self.game = self.saved.replay()?,
            Change::Resume => self.game.resume(),
            Change::MarkDead(_) | Change::Finish(_) => {}
            Change::Help => return Ok(()),
        }
        (self.pointing, self.advice) = (self.pointing.after_move(), Advice::default());
        self.stalled = false;
        self.recount();
        Ok(())
    }

    fn recount(&mut self) {
        let is_counted = matches!(self.saved.outcome, None | Some(Outcome::Margin(_)));
        let dead =
            if self.game.rules.removes_dead { self.saved.dead.as_deref() } else { Some(&[][..]) };
        let dead = dead.filter(|_| self.game.is_over() && is_counted);
        self.count = dead.map(|dead| count(&self.game, dead));
    }
}

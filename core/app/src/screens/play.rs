//! What a player can do on the game screen.

use hoshi_protocol::Action;
use hoshi_rules::Move;
use hoshi_store::Change;

use crate::failure::Step;
use crate::session::Session;
use crate::state::State;
use crate::{Effect, HapticCue, Phase, Screen, SoundCue};

impl State {
    pub fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.screen() == Screen::Game)
    }

    pub fn is_in(&self, phase: Phase) -> bool {
        self.shown_session().is_some_and(|session| session.phase() == phase)
    }

    pub fn undo(&mut self) -> Step {
        if self.screen() == Screen::Variation {
            self.undo_in_variation();
            return Ok(());
        }
        if self.plays_online() {
            return self.ask_referee(Action::AskUndo);
        }
        if let Some(keep) = self.shown_session().and_then(Session::undo_target) {
            self.commit(Change::TakeBack { keep })?;
            self.effects.push(Effect::Announce { text: self.texts.get("spoken-undone") });
            self.announce_status();
        }
        Ok(())
    }

    /// Makes a move that has been checked, for whoever is to move.
    pub fn make_move(&mut self, played: Move) -> Step {
        let Some(game) = self.session.as_ref().map(Session::game) else { return Ok(()) };
        if self.plays_online() {
            return self.ask_referee(Action::Play { point: game.size().move_name(played) });
        }
        self.commit(Change::Play(game.to_move(), played))?;
        self.tell_of_last_move();
        Ok(())
    }

    pub fn tell_of_last_move(&mut self) {
        let shown = self.table().map(|table| table.game);
        let Some(game) = shown.or(self.session.as_ref().map(Session::game)) else { return };
        let Some(turn) = game.turns().last() else { return };
        let played = turn.played;
        let cue = match played {
            Move::Pass => SoundCue::Pass,
            Move::Play(_) if turn.removed.is_empty() => SoundCue::Stone,
            Move::Play(_) => SoundCue::Capture,
        };
        let text = self.texts.turn(game.board(), turn);
        self.effects.extend(self.settings.sound.then_some(Effect::Sound { cue }));
        self.haptic(HapticCue::Stone);
        played.point().into_iter().for_each(|point| self.reveal(point));
        if played == Move::Pass && self.is_in(Phase::Playing) {
            // The status tells of the pass, and of what another would do.
            self.announce_status();
        } else {
            self.effects.push(Effect::Announce { text });
        }
    }

    pub fn commit(&mut self, change: Change) -> Step {
        let Some(session) = &mut self.session else { return Ok(()) };
        let phase = session.phase();
        session.commit(&mut self.store, change, self.clock.now())?;
        if session.phase() != phase {
            (self.zoom, self.gesture) = Default::default();
        }
        Ok(())
    }

    pub fn haptic(&mut self, cue: HapticCue) {
        self.effects.extend(self.settings.haptics.then_some(Effect::Haptic { cue }));
    }

    pub fn announce_status(&mut self) {
        let status = self.scene().map(|scene| scene.status);
        self.effects.extend(status.map(|text| Effect::Announce { text }));
    }
}

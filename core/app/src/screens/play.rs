//! What a player can do on the game screen.

use hoshi_protocol::Action;
use hoshi_rules::{Illegal, Move, Point};
use hoshi_store::Change;

use crate::failure::Step;
use crate::session::Session;
use crate::state::State;
use crate::{Effect, HapticCue, KeyPress, Phase, Refusal, Screen, SoundCue, Vertex};

impl State {
    pub fn shown_session(&self) -> Option<&Session> {
        self.session.as_ref().filter(|_| self.screen() == Screen::Game)
    }

    fn shown_session_mut(&mut self) -> Option<&mut Session> {
        let shown = self.screen() == Screen::Game;
        self.session.as_mut().filter(|_| shown)
    }

    pub fn is_in(&self, phase: Phase) -> bool {
        self.shown_session().is_some_and(|session| session.phase() == phase)
    }

    pub fn touch_point(&mut self, vertex: Vertex, confirm: bool) -> Step {
        let is_free = self.prompt.is_none();
        let Some(session) = self.shown_session_mut().filter(|_| is_free) else { return Ok(()) };
        let Some(point) = vertex.on(session.game().size()) else { return Ok(()) };
        session.cursor = None;
        self.act_on(point, confirm)
    }

    fn act_on(&mut self, point: Point, confirm: bool) -> Step {
        match self.shown_session().map(|session| (session.phase(), session.ghost)) {
            Some((Phase::Playing, ghost)) if confirm && ghost != Some(point) => {
                if self.permits(point.into()) {
                    self.aim(Some(point));
                    self.announce_status();
                }
                Ok(())
            }
            Some((Phase::Playing, _)) if self.permits(point.into()) => self.make_move(point.into()),
            Some((Phase::Scoring, _)) => self.toggle_group(point),
            _ => Ok(()),
        }
    }

    pub fn pass(&mut self) -> Step {
        if self.is_in(Phase::Playing) && self.permits(Move::Pass) {
            self.make_move(Move::Pass)?;
        }
        Ok(())
    }

    /// Whether a person may make this move now. If not, they are told why.
    fn permits(&mut self, played: Move) -> bool {
        let Some(session) = self.shown_session_mut() else { return false };
        session.refusal = refusal(session, played);
        if session.refusal.is_none() {
            return true;
        }
        session.ghost = None;
        self.haptic(HapticCue::Refusal);
        self.announce_status();
        false
    }

    /// Moves the ghost stone. It does not follow onto a point that cannot be played.
    pub fn aim(&mut self, point: Option<Point>) {
        let Some(session) = self.shown_session_mut() else { return };
        if session.ghost != point && point.is_none_or(|p| refusal(session, p.into()).is_none()) {
            (session.ghost, session.refusal) = (point, None);
            self.haptic(HapticCue::Tick);
        }
    }

    pub fn hover(&mut self, vertex: Option<Vertex>) {
        if let Some(session) = self.shown_session_mut() {
            let point = vertex.and_then(|vertex| vertex.on(session.game().size()));
            session.hover = point.filter(|&point| refusal(session, point.into()).is_none());
        }
    }

    pub fn key(&mut self, key: KeyPress) -> Step {
        let (dx, dy) = match key {
            KeyPress::Escape => return self.back(),
            _ if self.prompt.is_some() => return Ok(()),
            KeyPress::Pass => return self.pass(),
            KeyPress::Enter => match self.shown_session().and_then(|s| s.cursor.or(s.ghost)) {
                Some(point) => return self.act_on(point, false),
                None => (0, 0),
            },
            KeyPress::Left => (-1, 0),
            KeyPress::Right => (1, 0),
            KeyPress::Up => (0, -1),
            KeyPress::Down => (0, 1),
        };
        if let Some(replay) = &self.replay {
            let moves = replay.shown_moves().saturating_add_signed((dx + 10 * dy).into());
            self.seek(|_| moves);
        }
        self.move_cursor(dx, dy);
        Ok(())
    }

    /// The cursor takes over from the ghost stone; with neither, it appears in the centre.
    fn move_cursor(&mut self, dx: i8, dy: i8) {
        let Some(session) = self.shown_session_mut() else { return };
        let size = session.game().size();
        let cursor = match session.ghost.take().or(session.cursor) {
            Some(point) => size.offset(point, dx, dy).unwrap_or(point),
            None => Point::new(size.width() / 2, size.height() / 2),
        };
        (session.cursor, session.refusal) = (Some(cursor), None);
        self.reveal(cursor);
        self.effects.push(Effect::Announce { text: size.vertex(cursor) });
    }

    pub fn undo(&mut self) -> Step {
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
        let Some(game) = self.session.as_ref().map(Session::game) else { return };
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
        let status = self.shown_session().map(|session| self.status(session));
        self.effects.extend(status.map(|text| Effect::Announce { text }));
    }
}

fn refusal(session: &Session, played: Move) -> Option<Refusal> {
    if !session.is_persons_turn() {
        return Some(Refusal::NotYourTurn);
    }
    Some(match session.game().check(session.game().to_move(), played).err()? {
        Illegal::Occupied | Illegal::OffBoard => Refusal::Occupied,
        Illegal::Suicide => Refusal::Suicide,
        Illegal::Ko => Refusal::Ko,
        Illegal::Superko => Refusal::Superko,
    })
}

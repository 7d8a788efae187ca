//! The end of a game.

use hoshi_protocol::Action;
use hoshi_store::{Change, Outcome};

use crate::failure::Step;
use crate::session::Session;
use crate::state::State;
use crate::words::lone_person;
use crate::{CoachAction, Control, ControlStyle, Event, Prompt};

impl State {
    pub fn ask_resign(&mut self) {
        let texts = self.texts;
        let Some(session) = self.shown_session() else { return };
        let (Some(color), setup) = (session.resigner(), &session.saved().setup) else { return };
        let text = if session.remote.is_some() {
            texts.get("ask-resign-online")
        } else if lone_person(setup).is_some() {
            texts.get("ask-resign-computer")
        } else {
            let [loser, winner] = [color, color.opponent()].map(|c| texts.player(setup, c).into());
            texts.with("ask-resign-person", &[("loser", loser), ("winner", winner)])
        };
        let confirm = texts.control("action-resign", Event::Resign);
        self.prompt = Some(Prompt::asking(texts, texts.get("ask-resign-title"), text, confirm));
    }

    pub fn resign(&mut self) -> Step {
        if self.plays_online() {
            self.withdraw_question();
            return self.ask_referee(Action::Resign);
        }
        match self.shown_session().and_then(Session::resigner) {
            Some(color) => self.finish(Outcome::Resignation { winner: color.opponent() }),
            None => Ok(()),
        }
    }

    pub fn finish(&mut self, outcome: Outcome) -> Step {
        self.commit(Change::Finish(outcome))?;
        self.withdraw_question();
        self.refresh_statistics();
        self.announce_status();
        Ok(())
    }

    /// "Play again" is not where "Accept score" was, lest a double tap hide the result.
    pub fn finished_controls(&self, session: &Session) -> Vec<Control> {
        let (texts, id) = (self.texts, session.saved().id);
        let has_moves = !session.saved().moves.is_empty();
        vec![
            texts.control("action-play-again", Event::PlayAgain).styled(ControlStyle::Primary),
            texts.coach("action-review", CoachAction::Review { id }).enabled_if(has_moves),
            texts.control("action-share", Event::Share { id }),
        ]
    }
}

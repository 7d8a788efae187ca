//! What the game screen shows.

use hoshi_rules::{Color, Move};

use crate::board::{Scene, Table};
use crate::draw::Marks;
use crate::session::Session;
use crate::state::State;
use crate::words::lone_person;
use crate::{Control, ControlStyle, Event, Phase};

impl State {
    pub fn game_scene<'a>(&self, session: &'a Session) -> Scene<'a> {
        let (texts, game, saved) = (self.texts, session.game(), session.saved());
        let phase = session.phase();
        let table = Table { game, may_move: session.is_persons_turn(), pointing: session.pointing };
        let mut marks = Marks::of(game, session.count()).pointed_at(table);
        if phase == Phase::Finished {
            (marks.open_borders, marks.ko, marks.cursor) = (&[], None, None);
        }
        let title = match phase {
            Phase::Scoring => texts.get("title-scoring"),
            Phase::Finished => texts.get("title-finished"),
            _ => texts.with("title-move", &[("number", (game.turns().len() + 1).into())]),
        };
        let mut controls = match phase {
            Phase::Scoring => self.scoring_controls(session),
            Phase::Finished => self.finished_controls(session),
            _ => self.playing_controls(session),
        };
        if session.stalled {
            controls[1] = texts.control("action-retry", Event::Retry).styled(ControlStyle::Primary);
        }
        let scene = Scene {
            phase,
            title,
            names: texts.players(&saved.setup),
            computers: Color::BOTH.map(|color| session.level(color).is_some()),
            near: lone_person(&saved.setup).unwrap_or(Color::Black),
            status: self.status(session, table),
            alert: session.stalled || !marks.open_borders.is_empty(),
            refusal: session.pointing.refusal,
            result: saved.outcome.map(|outcome| outcome.to_string()),
            controls,
            details: self.count_details(session),
            marks,
            ..Scene::of(texts, game)
        };
        match &session.remote {
            Some(remote) => self.online_scene(scene, session, remote),
            None if phase == Phase::Playing => self.advised_scene(scene, session),
            None => scene,
        }
    }

    fn playing_controls(&self, session: &Session) -> Vec<Control> {
        let control = |message, event, on| self.texts.control(message, event).enabled_if(on);
        vec![
            control("action-undo", Event::Undo, session.undo_target().is_some()),
            control("action-pass", Event::Pass, session.is_persons_turn()),
            control("action-resign", Event::AskResign, session.resigner().is_some()),
        ]
    }

    fn status(&self, session: &Session, table: Table<'_>) -> String {
        let texts = self.texts;
        if let Some(status) = session.remote.as_ref().and_then(|it| self.online_status(session, it))
        {
            return status;
        }
        match session.saved().outcome {
            Some(outcome) => texts.outcome(&session.saved().setup, outcome),
            _ if session.stalled => texts.get("status-stalled"),
            _ if session.phase() == Phase::Scoring => self.scoring_status(session),
            _ => self.pointing_status(table).unwrap_or_else(|| self.turn_status(session)),
        }
    }

    fn turn_status(&self, session: &Session) -> String {
        let (texts, game, setup) = (self.texts, session.game(), &session.saved().setup);
        let color = game.to_move();
        let is_alone = session
            .remote
            .as_ref()
            .map_or(lone_person(setup).is_some(), |it| !it.opponent.is_caller);
        let turn = if !session.is_persons_turn() && session.remote.is_none() {
            texts.get("status-thinking")
        } else if is_alone && session.is_persons_turn() {
            texts.get("status-your-turn")
        } else {
            texts.with("status-to-play", &[("name", texts.player(setup, color).into())])
        };
        match game.turns().last().filter(|last| last.played == Move::Pass) {
            None => turn,
            Some(_) if game.passes() == 0 => texts.sentences([texts.get("status-resumed"), turn]),
            Some(pass) => {
                let hint = session.is_persons_turn().then(|| texts.get("status-pass-to-end"));
                let news = texts.sentences([texts.turn(game.board(), pass), turn]);
                texts.lines([news].into_iter().chain(hint))
            }
        }
    }
}

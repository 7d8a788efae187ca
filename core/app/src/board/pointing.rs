//! Choosing a point, on any board that can be played on: the ghost stone, the hover and the cursor.

use hoshi_rules::{Game, Illegal, Move, Point};

use crate::failure::{Failure, Step};
use crate::state::State;
use crate::{Effect, HapticCue, KeyPress, Phase, Refusal, Screen, Vertex};

#[derive(Clone, Copy, Default)]
pub struct Pointing {
    pub ghost: Option<Point>,
    pub hover: Option<Point>,
    pub cursor: Option<Point>,
    pub refusal: Option<Refusal>,
}

impl Pointing {
    /// What is left of it when the position changes.
    pub fn after_move(self) -> Pointing {
        Pointing { cursor: self.cursor, ..Pointing::default() }
    }
}

/// The position on the screen.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub game: &'a Game,
    pub may_move: bool,
    pub pointing: Pointing,
}

impl Table<'_> {
    fn refusal(self, played: Move) -> Option<Refusal> {
        if !self.may_move {
            return Some(Refusal::NotYourTurn);
        }
        self.game.check(self.game.to_move(), played).err().map(Refusal::from)
    }
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Refusal {
        match illegal {
            Illegal::Occupied | Illegal::OffBoard => Refusal::Occupied,
            Illegal::Suicide => Refusal::Suicide,
            Illegal::Ko => Refusal::Ko,
            Illegal::Superko => Refusal::Superko,
        }
    }
}

impl State {
    pub fn table(&self) -> Option<Table<'_>> {
        let Some(session) = self.shown_session() else { return self.coach_table() };
        let (may_move, pointing) = (session.is_persons_turn(), session.pointing);
        Some(Table { game: session.game(), may_move, pointing })
    }

    fn pointing(&mut self) -> &mut Pointing {
        match (self.screen(), &mut self.session) {
            (Screen::Game, Some(session)) => &mut session.pointing,
            _ => &mut self.coach.pointing,
        }
    }

    pub fn touch_point(&mut self, vertex: Vertex, confirm: bool) -> Step {
        let table = self.table().filter(|_| self.prompt.is_none());
        let Some(point) = table.and_then(|table| vertex.on(table.game.size())) else {
            return Ok(());
        };
        self.pointing().cursor = None;
        self.act_on(point, confirm)
    }

    fn act_on(&mut self, point: Point, confirm: bool) -> Step {
        if self.is_in(Phase::Scoring) {
            return self.toggle_group(point);
        }
        self.clear_wrong_try();
        if !confirm || self.pointing().ghost == Some(point) {
            return self.try_move(point.into());
        }
        if self.permits(point.into())? {
            self.aim(Some(point));
            self.announce_status();
        }
        Ok(())
    }

    pub fn try_move(&mut self, played: Move) -> Step {
        match self.permits(played)? {
            true if self.screen() != Screen::Game => self.coach_move(played),
            true if played == Move::Pass && self.hesitates_to_pass() => Ok(()),
            true => self.make_move(played),
            false => Ok(()),
        }
    }

    /// Whether a person may make this move now. If not, and a move is called for, they are told why.
    fn permits(&mut self, played: Move) -> Result<bool, Failure> {
        let table = self.table().filter(|table| table.may_move || self.is_in(Phase::Playing));
        let Some(refusal) = table.map(|table| table.refusal(played)) else { return Ok(false) };
        let pointing = self.pointing();
        pointing.refusal = refusal;
        let Some(refusal) = refusal else { return Ok(true) };
        pointing.ghost = None;
        self.haptic(HapticCue::Refusal);
        self.learn_from(refusal)?;
        self.announce_status();
        Ok(false)
    }

    /// Moves the ghost stone. It does not follow onto a point that cannot be played.
    pub fn aim(&mut self, point: Option<Point>) {
        let Some(table) = self.table() else { return };
        if table.pointing.ghost != point && point.is_none_or(|p| table.refusal(p.into()).is_none())
        {
            let pointing = self.pointing();
            (pointing.ghost, pointing.refusal) = (point, None);
            self.haptic(HapticCue::Tick);
        }
    }

    pub fn hover(&mut self, vertex: Option<Vertex>) {
        if let Some(table) = self.table() {
            let point = vertex.and_then(|vertex| vertex.on(table.game.size()));
            let point = point.filter(|&point| table.refusal(point.into()).is_none());
            self.pointing().hover = point;
        }
    }

    pub fn key(&mut self, key: KeyPress) -> Step {
        let aimed = self.table().and_then(|table| table.pointing.cursor.or(table.pointing.ghost));
        let (dx, dy) = match (key, aimed) {
            (KeyPress::Escape, _) => return self.back(),
            _ if self.prompt.is_some() => return Ok(()),
            (KeyPress::Pass, _) => return self.try_move(Move::Pass),
            (KeyPress::Enter, Some(point)) => return self.act_on(point, false),
            (KeyPress::Enter, None) => (0, 0),
            (KeyPress::Left, _) => (-1, 0),
            (KeyPress::Right, _) => (1, 0),
            (KeyPress::Up, _) => (0, -1),
            (KeyPress::Down, _) => (0, 1),
        };
        // In a review the arrows step through the game, until Enter has brought up the cursor.
        match self.scrubbed() {
            Some((moves, _)) if key != KeyPress::Enter && aimed.is_none() => {
                self.seek(moves.saturating_add_signed((dx + 10 * dy).into()));
            }
            _ => self.move_cursor(dx, dy),
        }
        Ok(())
    }

    /// The cursor takes over from the ghost stone; with neither, it appears in the centre.
    fn move_cursor(&mut self, dx: i8, dy: i8) {
        let Some(size) = self.table().map(|table| table.game.size()) else { return };
        let pointing = self.pointing();
        let cursor = match pointing.ghost.take().or(pointing.cursor) {
            Some(point) => size.offset(point, dx, dy).unwrap_or(point),
            None => Point::new(size.width() / 2, size.height() / 2),
        };
        (pointing.cursor, pointing.refusal) = (Some(cursor), None);
        self.reveal(cursor);
        self.effects.push(Effect::Announce { text: size.vertex(cursor) });
    }

    /// Why a move was refused, or how to play the ghost stone.
    pub fn pointing_status(&self, table: Table<'_>) -> Option<String> {
        let Some(refusal) = table.pointing.refusal else {
            let point = [("point", table.game.size().vertex(table.pointing.ghost?).into())];
            let message =
                if self.settings.confirm_taps { "status-tap-again" } else { "status-lift" };
            return Some(self.texts.with(message, &point));
        };
        Some(self.texts.get(match refusal {
            Refusal::Occupied => "refusal-occupied",
            Refusal::Suicide => "refusal-suicide",
            Refusal::Ko => "refusal-ko",
            Refusal::Superko => "refusal-superko",
            Refusal::NotYourTurn if self.plays_online() => "refusal-opponents-turn",
            Refusal::NotYourTurn => "refusal-not-your-turn",
        }))
    }
}

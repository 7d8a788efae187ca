//! What the game screen plays through: this device, or a server.

use hoshi_engine::Level;
use hoshi_game::{Outcome, Player};
use hoshi_rules::{Color, Count, Game, Move, Point, count};

use crate::api::{Control, Phase, PlayAction};
use crate::context::Context;
use crate::controller::Message;
use crate::route::Route;
use crate::services::fair_play::Subject;
use crate::ui::failure::Failure;
use crate::ui::time::Dial;

/// Who makes one colour's moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    /// Someone who holds this device.
    Here,
    Computer(Level),
    /// Someone whose moves the backend brings.
    Away,
}

/// A game as far as its backend has committed it. Pairs are Black's, then White's.
pub struct GameSnapshot {
    pub game: Game,
    pub players: [Player; 2],
    pub seats: [Seat; 2],
    pub outcome: Option<Outcome>,
    /// Once the dead stones are known.
    pub count: Option<Count>,
    /// It changes whenever the rest does.
    pub revision: i64,
}

impl GameSnapshot {
    pub fn new(game: Game, players: [Player; 2], seats: [Seat; 2]) -> GameSnapshot {
        GameSnapshot { game, players, seats, outcome: None, count: None, revision: 0 }
    }

    /// Completes it after a change. A game that has been played out is counted, if its dead stones
    /// are known.
    pub fn settle(&mut self, dead: Option<&[Point]>, outcome: Option<Outcome>, revision: i64) {
        let is_counted = self.game.is_over() && matches!(outcome, None | Some(Outcome::Margin(_)));
        let dead = if self.game.rules.removes_dead { dead } else { Some(&[][..]) };
        self.count = dead.filter(|_| is_counted).map(|dead| count(&self.game, dead));
        (self.outcome, self.revision) = (outcome, revision);
    }

    pub fn phase(&self) -> Phase {
        if self.outcome.is_some() {
            Phase::Finished
        } else if self.game.is_over() {
            Phase::Scoring
        } else {
            Phase::Playing
        }
    }

    pub fn seat(&self, color: Color) -> Seat {
        self.seats[color.index()]
    }

    /// The person here who acts: the only one, or of two the one to move.
    pub fn actor(&self) -> Option<Color> {
        let colors = [self.game.to_move(), self.game.to_move().opponent()];
        colors.into_iter().find(|&color| self.seat(color) == Seat::Here)
    }
}

/// What the people here, or the computer here, ask for.
pub enum Action {
    /// For whoever is to move. It has been checked.
    Play(Move),
    Undo,
    Resign(Color),
    /// The dead stones, before anyone has marked any.
    Propose(Vec<Point>),
    Toggle(Point),
    Accept,
    Resume,
    PlayAgain,
    /// Notes that the engine has helped.
    TakeHint,
    /// One of those that only some backends have, and offer among their own controls.
    Own(PlayAction),
}

/// What has just been committed, for the screen to tell of.
#[derive(Clone, Copy)]
pub enum News {
    Moved,
    TakenBack,
    Toggled(Point),
    /// Something else, which the status line tells of.
    Changed,
}

pub type Committed = Result<Option<News>, Failure>;

/// A status line that only the backend can word.
pub struct Notice {
    pub text: String,
    pub alert: bool,
}

pub trait Backend: Send {
    fn snapshot(&self) -> &GameSnapshot;

    fn allows(&self, action: &Action, cx: &Context) -> bool;

    /// Takes an action that it allows. The news of it may come later, from `update`.
    fn submit(&mut self, action: Action, cx: &mut Context) -> Committed;

    /// Hears all that the game screen has no use for itself.
    fn update(&mut self, message: Message, cx: &mut Context) -> Committed;

    /// The buttons. `usual` has those of play and of the count, and none once the game is finished.
    fn controls(&self, usual: Vec<Control>, cx: &Context) -> Vec<Control>;

    /// What the game is to the rule of fair play.
    fn subject(&self) -> Subject<'_>;

    /// `None` where any game's status will do. A slight one gives way while the user `is_aiming`.
    fn notice(&self, _is_aiming: bool, _cx: &Context) -> Option<Notice> {
        None
    }

    /// A stone that has been submitted and not yet committed.
    fn pending_stone(&self) -> Option<Point> {
        None
    }

    fn clock(&self, _color: Color, _cx: &Context) -> Option<Dial> {
        None
    }

    fn is_paused(&self) -> bool {
        false
    }

    /// Whether it would take a move from whoever is to play.
    fn takes_moves(&self, cx: &Context) -> bool {
        self.allows(&Action::Play(Move::Pass), cx)
    }

    /// The milliseconds that the computer can spare for this move, if it has a clock.
    fn time_for_move(&self) -> Option<i64> {
        None
    }

    fn wants_dead_stones(&self, cx: &Context) -> bool {
        self.snapshot().count.is_none() && self.allows(&Action::Propose(Vec::new()), cx)
    }

    /// Its icons for the bar. One that is absent just now keeps its room.
    fn tools(&self, _cx: &Context) -> Vec<Option<Control>> {
        Vec::new()
    }

    /// A line beneath whose turn it is.
    fn reminder(&self, _cx: &Context) -> Option<String> {
        None
    }

    /// The rules, the handicap and the rest, for a finished game to show.
    fn terms(&self, _cx: &Context) -> Option<String> {
        None
    }

    // These are the game screen's own, as a `Controller`.
    fn route(&self) -> Route;

    fn can_stay(&self, cx: &Context) -> bool;

    fn sync(&mut self, _cx: &mut Context) {}

    /// A page about the game, for the settings to lead to.
    fn page(&self) -> Option<Route> {
        None
    }
}

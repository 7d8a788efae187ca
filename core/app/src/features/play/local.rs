//! This device as a game's backend.

use hoshi_game::{History, Outcome};
use hoshi_rules::{Color, Move, toggle_dead};
use hoshi_store::{Change, HouseRules, Setup, StoreError};

use super::proposal::Proposal;
use super::stored_game::{StoredGame, play};
use super::timekeeper::ring_alarm;
use crate::api::{
    CoachAction, Control, ControlIcon, Event, GameChoice, HapticCue, Lineup, Phase, PlayAction,
    Prompt, SoundCue,
};
use crate::backend::{Action, Backend, Committed, GameSnapshot, News, Notice, Seat};
use crate::context::Context;
use crate::controller::Message;
use crate::route::Route;
use crate::services::fair_play::Subject;
use crate::ui::failure::Failure;
use crate::ui::scale::stand_in;
use crate::ui::time::{self, Dial};
use crate::ui::words::lone_person;

/// The computer plans its time for at least so many more moves.
const MIN_MOVES_LEFT: usize = 20;

pub struct LocalBackend {
    game: StoredGame,
    proposal: Proposal,
    /// What each undo since the last move took back, the latest last.
    undone: Vec<Vec<Change>>,
    is_deleted: bool,
}

impl LocalBackend {
    pub fn create(
        setup: Setup,
        house: HouseRules,
        start: Option<&History>,
        cx: &mut Context,
    ) -> Result<LocalBackend, Failure> {
        StoredGame::create(setup, house, start, cx).map(LocalBackend::new)
    }

    /// With no id, the last game, if it can still be played or shown.
    pub fn open(id: Option<i64>, cx: &mut Context) -> Result<Option<LocalBackend>, StoreError> {
        let saved = match id {
            Some(id) => Some(cx.store.game(id)?),
            None => cx.store.last_game()?.and_then(|id| cx.store.game(id).ok()),
        };
        let Some(game) = saved.map(|it| StoredGame::load(it, cx)).transpose()? else {
            return Ok(None);
        };
        // To look at a finished game is not to give up the one in progress.
        if let Some(id) = id.filter(|_| game.saved.outcome.is_none()) {
            cx.store.set_last_game(id)?;
        }
        Ok(Some(LocalBackend::new(game)))
    }

    fn new(game: StoredGame) -> LocalBackend {
        let proposal = if game.saved.dead.is_some() { Proposal::Forgotten } else { Proposal::Due };
        LocalBackend { game, proposal, undone: Vec::new(), is_deleted: false }
    }

    fn commit(&mut self, changes: &[Change], news: News, cx: &mut Context) -> Committed {
        self.game.commit(changes, cx)?;
        if !matches!(news, News::Toggled(_)) && self.game.saved.dead.is_none() {
            self.proposal = Proposal::Due;
        }
        if self.game.saved.outcome.is_some() {
            cx.refresh_statistics();
        }
        Ok(Some(news))
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) -> Committed {
        self.game.save_turn_time(cx)?;
        self.commit(&[Change::Finish(outcome.try_into()?)], News::Changed, cx)
    }

    fn play(&mut self, played: Move, cx: &mut Context) -> Committed {
        let (game, is_placing) = (&self.game.snapshot.game, self.game.stones_to_place() > 0);
        let mut changes = vec![play(game.to_move(), played, self.game.clock.turn_time(cx))];
        if self.game.house.is_capture_go {
            let mut after = game.clone();
            after.play_unchecked(game.to_move(), played);
            if let Some(winner) = Color::BOTH.into_iter().find(|&it| after.captures(it) > 0) {
                changes.push(Change::Finish(Outcome::Capture { winner }.try_into()?));
            }
        }
        let news =
            self.commit(&changes, if is_placing { News::Changed } else { News::Moved }, cx)?;
        self.undone.clear();
        if is_placing {
            cx.effects.sound(SoundCue::Stone);
            cx.effects.haptic(HapticCue::Stone);
        }
        Ok(news)
    }

    fn undo(&mut self, cx: &mut Context) -> Committed {
        let Some(keep) = self.game.undo_target() else { return Ok(None) };
        let again = self.game.changes_after(keep);
        let news = self.commit(&[Change::TakeBack { keep }], News::TakenBack, cx)?;
        self.undone.push(again);
        Ok(news)
    }

    fn redo(&mut self, cx: &mut Context) -> Committed {
        let Some(again) = self.undone.last().cloned() else { return Ok(None) };
        let news = self.commit(&again, News::Moved, cx)?;
        self.undone.pop();
        Ok(news)
    }

    fn accept(&mut self, cx: &mut Context) -> Committed {
        let GameSnapshot { game, players, count: Some(count), .. } = &self.game.snapshot else {
            return Ok(None);
        };
        if !lone_person(players).is_some_and(|it| self.proposal.is_disputed(game, count, it)) {
            return self.finish(Outcome::Margin(count.margin), cx);
        }
        let news = self.commit(&[Change::Resume], News::Changed, cx)?;
        let text = cx.texts().get("dispute-text");
        cx.prompt = Some(Prompt::notice(cx.texts(), "dispute-title", text));
        Ok(news)
    }

    /// The level that is to move has no network, and the player goes on against its stand-in.
    fn take_stand_in(&mut self, name: String, cx: &mut Context) -> Committed {
        let now = &self.game.snapshot;
        let (color, size) = (now.game.to_move(), now.game.size());
        let Seat::Computer(level) = now.seat(color) else { return Ok(None) };
        let is_waiting = now.phase() == Phase::Playing && cx.networks.is_missing();
        if !(is_waiting && level.needs_network() && name == stand_in(level, size).name()) {
            return Ok(None);
        }
        self.commit(&[Change::SetLevel(color, name)], News::Changed, cx)
    }

    fn play_again(&self, cx: &mut Context) {
        // Its terms are those of a position, and would make no sense on an empty board.
        if cx.store.has_own_start(self.game.saved.id) == Ok(true) {
            let lineup = match lone_person(&self.game.saved.setup.players) {
                Some(_) => Lineup::AgainstComputer,
                None => Lineup::TwoPeople,
            };
            return cx.start(Route::NewGame(Some(lineup)));
        }
        let mut setup = self.game.saved.setup.clone();
        if self.game.house.is_color_drawn {
            setup.players.reverse();
        }
        cx.start(Route::StartGame(setup, self.game.house));
    }

    /// Ends the game if the time is up, and otherwise saves the time. A clock whose time cannot be
    /// saved is paused.
    fn tick(&mut self, cx: &mut Context) -> Committed {
        if !self.game.clock.is_running() {
            return Ok(None);
        }
        let snapshot = &self.game.snapshot;
        let done = if let Some(loser) = self.game.clock.flagged(cx) {
            self.finish(Outcome::Time { winner: loser.opponent() }, cx).inspect(|_| ring_alarm(cx))
        } else {
            if snapshot.seat(snapshot.game.to_move()) == Seat::Here {
                self.game.clock.count_down(cx);
            }
            self.game.save_turn_time(cx).map(|()| None).map_err(Failure::from)
        };
        done.inspect_err(|_| self.game.clock.pause(cx))
    }

    /// Takes on what another screen or another program has done to the game.
    fn refresh(&mut self, cx: &Context) -> Result<(), StoreError> {
        match cx.store.game(self.game.saved.id) {
            Ok(saved) if saved == self.game.saved => {}
            Err(StoreError::Missing) => self.is_deleted = true,
            changed => *self = LocalBackend::new(StoredGame::load(changed?, cx)?),
        }
        Ok(())
    }
}

impl Backend for LocalBackend {
    fn snapshot(&self) -> &GameSnapshot {
        &self.game.snapshot
    }

    fn allows(&self, action: &Action, cx: &Context) -> bool {
        let GameSnapshot { game, count, players, .. } = &self.game.snapshot;
        let proposed = self.proposal.known();
        match (action, self.game.snapshot.phase()) {
            (Action::PlayAgain, phase) => phase == Phase::Finished,
            // It has been counted, and stays finished.
            (_, Phase::Finished) => false,
            (Action::Undo, _) => self.game.undo_target().is_some(),
            (Action::Resign(_), _) => true,
            (Action::Play(Move::Pass), _) => {
                self.takes_moves(cx) && self.game.stones_to_place() == 0
            }
            (Action::Play(_) | Action::TakeHint, _) => self.takes_moves(cx),
            (Action::Own(PlayAction::Redo), _) => !self.undone.is_empty(),
            (Action::Own(PlayAction::Pause), _) => self.game.is_timed() && self.takes_moves(cx),
            (Action::Own(PlayAction::Unpause), _) => self.is_paused(),
            (_, Phase::Playing | Phase::Replay) => false,
            (Action::Propose(_), _) => proposed.is_none() && game.rules.removes_dead,
            (&Action::Toggle(point), _) => game.board()[point].is_some() && game.rules.removes_dead,
            // The computer must have seen the board before it can agree.
            (Action::Accept, _) => {
                count.is_some() && !(lone_person(players).is_some() && self.wants_dead_stones(cx))
            }
            (Action::Resume, _) => true,
            (Action::Own(PlayAction::ResetMarks), _) => {
                proposed.is_some_and(|dead| self.game.saved.dead.as_deref() != Some(dead))
            }
            (Action::Own(_), _) => false,
        }
    }

    fn submit(&mut self, action: Action, cx: &mut Context) -> Committed {
        if self.game.clock.is_running() && self.game.clock.flagged(cx).is_some() {
            return self.tick(cx);
        }
        let (game, marked) = (&self.game.snapshot.game, self.game.saved.dead.as_deref());
        let (change, news) = match action {
            Action::Play(played) => return self.play(played, cx),
            Action::Undo => return self.undo(cx),
            Action::Own(PlayAction::Redo) => return self.redo(cx),
            Action::Accept => return self.accept(cx),
            Action::Resign(loser) => {
                return self.finish(Outcome::Resignation { winner: loser.opponent() }, cx);
            }
            Action::Propose(dead) => match self.proposal.arrive(dead, marked) {
                Some(dead) => {
                    let done = self.commit(&[Change::MarkDead(dead)], News::Changed, cx);
                    return done.inspect_err(|_| self.proposal = Proposal::Due);
                }
                None => return Ok(None),
            },
            Action::Toggle(point) => {
                let dead = toggle_dead(game.board(), marked.unwrap_or_default(), point);
                (Change::MarkDead(dead), News::Toggled(point))
            }
            Action::Own(PlayAction::ResetMarks) => {
                (Change::MarkDead(self.proposal.known().unwrap_or_default().into()), News::Changed)
            }
            Action::Resume => (Change::Resume, News::Changed),
            Action::TakeHint => (Change::Hint(game.to_move()), News::Changed),
            Action::Own(PlayAction::Pause) => {
                return Ok(self.game.pause(cx).map(|()| Some(News::Changed))?);
            }
            Action::Own(PlayAction::Unpause) => {
                self.game.clock.unpause(cx);
                return Ok(Some(News::Changed));
            }
            Action::Own(_) => return Ok(None),
            Action::PlayAgain => {
                self.play_again(cx);
                return Ok(None);
            }
        };
        self.commit(&[change], news, cx)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Committed {
        match message {
            Message::Event(Event::Tick) => return self.tick(cx),
            Message::Event(Event::Choose { choice: GameChoice::Level { name } }) => {
                return self.take_stand_in(name, cx);
            }
            Message::Refresh => self.refresh(cx)?,
            Message::Closing => self.game.pause(cx)?,
            _ => {}
        }
        Ok(None)
    }

    fn sync(&mut self, cx: &mut Context) {
        if !(cx.in_front && cx.is_showing()) {
            // The time was saved less than a second ago.
            self.game.pause(cx).ok();
        }
        self.game.clock.wake(cx);
    }

    fn controls(&self, mut usual: Vec<Control>, cx: &Context) -> Vec<Control> {
        let (texts, id) = (cx.texts(), self.game.saved.id);
        if let Some(pass) = usual.get_mut(1).filter(|_| self.is_paused()) {
            *pass = texts.play("action-unpause", PlayAction::Unpause).primary();
        }
        if self.game.snapshot.phase() != Phase::Finished {
            return usual;
        }
        let has_moves = !self.game.snapshot.game.turns().is_empty();
        vec![
            texts.control("action-play-again", Event::PlayAgain).primary(),
            texts.coach("action-review", CoachAction::Review { id }).enabled_if(has_moves),
            texts.control("action-share", Event::Share { id }),
        ]
    }

    fn tools(&self, cx: &Context) -> Vec<Option<Control>> {
        let tool = |message, action: PlayAction, icon| {
            let is_allowed = self.allows(&Action::Own(action.clone()), cx);
            cx.texts().play(message, action).with_icon(icon).enabled_if(is_allowed)
        };
        match self.game.snapshot.phase() {
            Phase::Finished => {
                let replay = Event::Replay { id: self.game.saved.id };
                vec![Some(
                    cx.texts().control("action-replay", replay).with_icon(ControlIcon::Replay),
                )]
            }
            Phase::Scoring => {
                vec![Some(tool("action-reset-marks", PlayAction::ResetMarks, ControlIcon::Reset))]
            }
            _ => {
                let redo = tool("action-redo", PlayAction::Redo, ControlIcon::Redo);
                let pause = tool("action-pause", PlayAction::Pause, ControlIcon::Pause);
                let pause = self.game.is_timed().then_some(Some(pause));
                [redo.enabled.then_some(redo)].into_iter().chain(pause).collect()
            }
        }
    }

    fn notice(&self, is_aiming: bool, cx: &Context) -> Option<Notice> {
        let is_playing = self.game.snapshot.phase() == Phase::Playing;
        let text = match self.game.stones_to_place() {
            _ if self.is_paused() => cx.texts().get("status-paused"),
            count @ 1.. if is_playing && !is_aiming => {
                cx.texts().with("status-place-stones", &[("count", count.into())])
            }
            _ => return None,
        };
        Some(Notice { text, alert: false })
    }

    fn reminder(&self, cx: &Context) -> Option<String> {
        if self.game.is_timed() && !self.game.clock.is_running() {
            return Some(cx.texts().get("status-clock-waits"));
        }
        self.game.house.is_capture_go.then(|| cx.texts().get("status-capture-go"))
    }

    fn terms(&self, cx: &Context) -> Option<String> {
        let (texts, Setup { rules, handicap, komi, .. }) = (cx.texts(), &self.game.saved.setup);
        let rules = match self.game.house.is_capture_go {
            true => texts.get("new-capture-go"),
            false => texts.terms(*rules, *handicap, *komi),
        };
        let clock = self.game.is_timed().then(|| time::timing(texts, self.game.house.timing));
        Some(texts.facts([rules].into_iter().chain(clock)))
    }

    fn clock(&self, color: Color, cx: &Context) -> Option<Dial> {
        self.game.clock.dial(color, cx)
    }

    fn is_paused(&self) -> bool {
        self.game.is_paused()
    }

    fn takes_moves(&self, _: &Context) -> bool {
        self.game.snapshot.phase() == Phase::Playing && !self.is_paused()
    }

    fn time_for_move(&self) -> Option<i64> {
        let game = &self.game.snapshot.game;
        let moves_left = game.size().area().saturating_sub(game.turns().len()) / 2;
        self.game.clock.time_for_move(moves_left.max(MIN_MOVES_LEFT) as i64)
    }

    fn wants_dead_stones(&self, cx: &Context) -> bool {
        self.allows(&Action::Propose(Vec::new()), cx)
    }

    fn subject(&self) -> Subject<'_> {
        if self.game.house.is_unaided { Subject::UnaidedGame } else { Subject::OwnGame }
    }

    fn route(&self) -> Route {
        Route::Game(Some(self.game.saved.id))
    }

    fn can_stay(&self, _: &Context) -> bool {
        !self.is_deleted
    }
}

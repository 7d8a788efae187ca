//! The game screen: what the players and the computer do on it.

use hoshi_engine::{Decision, Level};
use hoshi_game::{HOUR, SECOND};
use hoshi_rules::{Color, Game, Move, Point};

use super::advice::Advice;
use super::scene::{GameView, may_move};
use crate::api::{CoachAction, Event, HapticCue, Phase, PlayAction, Screen};
use crate::backend::{Action, Backend, Committed, GameSnapshot, News, Seat};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::fair_play::HelpPermit;
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::board::{BoardInput, Intent};
use crate::ui::failure::{Failure, Step};

pub struct GameScreen {
    backend: Box<dyn Backend>,
    input: BoardInput,
    advice: Advice,
    /// A job failed, or its answer could not be committed.
    is_stalled: bool,
}

/// What a slow phone gets through in this time. With enough for the level's own thinking, no limit.
fn playouts_in(millis: i64, level: Level, game: &Game, cx: &Context) -> u32 {
    const ENOUGH_MILLIS: i64 = 4 * SECOND;
    if millis >= ENOUGH_MILLIS {
        return u32::MAX;
    }
    let points_a_millisecond = match level {
        // Only a browser downloads it, and runs it on one core.
        Level::Max if cx.networks.max_has_download() => 1,
        _ if level.needs_network() => 10,
        _ => 400,
    };
    (millis * points_a_millisecond / game.size().area() as i64).max(2) as u32
}

impl GameScreen {
    pub fn new(backend: impl Backend + 'static) -> GameScreen {
        let (input, advice) = Default::default();
        GameScreen { backend: Box::new(backend), input, advice, is_stalled: false }
    }

    /// For a game that has just begun or arrived.
    pub fn announced(backend: impl Backend + 'static, cx: &mut Context) -> GameScreen {
        cx.effects.announce_status();
        GameScreen::new(backend)
    }

    /// `None` while no help may be given, or nobody here is to move.
    fn permit(&self, cx: &Context) -> Option<HelpPermit> {
        cx.fair_play.permit(self.backend.subject()).filter(|_| may_move(&*self.backend, cx))
    }

    fn submit(&mut self, action: Action, cx: &mut Context) -> Step {
        if !self.backend.allows(&action, cx) {
            return Ok(());
        }
        self.run_backend(cx, |backend, cx| backend.submit(action, cx))
    }

    /// Follows whatever the call does to the game.
    fn run_backend(
        &mut self,
        cx: &mut Context,
        call: impl FnOnce(&mut dyn Backend, &mut Context) -> Committed,
    ) -> Step {
        let position =
            |it: &GameSnapshot| (it.phase(), it.game.turns().len(), it.game.board().hash());
        let before = position(self.backend.snapshot());
        let news = call(&mut *self.backend, cx)?;
        let now = self.backend.snapshot();
        if position(now) != before {
            self.input.clear();
            (self.advice, self.is_stalled) = Default::default();
        }
        if now.phase() != before.0 {
            self.input.zoom_out();
            if now.phase() == Phase::Finished {
                cx.withdraw_question();
            }
        }
        if let Some(news) = news {
            self.is_stalled = false;
            self.tell_of(news, cx);
        }
        Ok(())
    }

    fn tell_of(&mut self, news: News, cx: &mut Context) {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        match news {
            // The status tells of the pass, and of what another would do.
            News::Moved if now.phase() == Phase::Playing && now.game.passes() > 0 => {
                cx.effects.sound_move(&now.game);
            }
            News::Moved => {
                self.input.follow(&now.game);
                cx.effects.tell_of_move(texts, &now.game);
                if now.outcome.is_none() {
                    return;
                }
            }
            News::TakenBack => cx.effects.announce(texts.get("spoken-undone")),
            News::Toggled(point) => {
                let is_dead = now.count.as_ref().is_some_and(|count| count.dead.contains(&point));
                let message = if is_dead { "spoken-now-dead" } else { "spoken-now-alive" };
                let point = [("point", now.game.size().vertex(point).into())];
                cx.effects.haptic(HapticCue::Tick);
                cx.effects.announce(texts.with(message, &point));
            }
            News::Changed => {}
        }
        cx.effects.announce_status();
    }

    fn play(&mut self, played: Move, cx: &mut Context) -> Step {
        let (settings, may_warn) = (cx.display.settings, self.permit(cx).is_some());
        match played {
            Move::Pass if may_warn && settings.border_warning && self.advice.hold_pass() => {}
            // A ghost stone that waited for its second tap has shown the warning already.
            Move::Play(point)
                if may_warn
                    && settings.atari_warning
                    && !(settings.confirm_taps && self.input.ghost == Some(point))
                    && self.advice.hold_stone(&self.backend.snapshot().game, point) =>
            {
                self.input.ghost = Some(point);
                cx.effects.haptic(HapticCue::Refusal);
                cx.effects.announce_status();
            }
            _ => self.submit(Action::Play(played), cx)?,
        }
        Ok(())
    }

    fn ask_resign(&self, cx: &mut Context) {
        let (texts, now) = (cx.texts(), self.backend.snapshot());
        let Some(loser) = now.actor().filter(|_| now.phase() != Phase::Finished) else { return };
        let text = match now.seat(loser.opponent()) {
            Seat::Away => texts.get("ask-resign-opponent"),
            Seat::Computer(_) => texts.get("ask-resign-computer"),
            Seat::Here => {
                let [loser, winner] =
                    [loser, loser.opponent()].map(|color| texts.player(&now.players, color).into());
                texts.with("ask-resign-person", &[("loser", loser), ("winner", winner)])
            }
        };
        cx.ask("ask-resign-title", text, texts.control("action-resign", Event::Resign));
    }

    fn resign(&mut self, cx: &mut Context) -> Step {
        cx.withdraw_question();
        self.backend
            .snapshot()
            .actor()
            .map_or(Ok(()), |loser| self.submit(Action::Resign(loser), cx))
    }

    fn take_decision(&mut self, decision: Decision, cx: &mut Context) -> Step {
        let game = &self.backend.snapshot().game;
        let action = match decision {
            Decision::Resign => Action::Resign(game.to_move()),
            Decision::Move(played) => {
                game.check(game.to_move(), played).map_err(|why| Failure::Bug(why.to_string()))?;
                Action::Play(played)
            }
        };
        self.submit(action, cx)
    }

    fn take_dead(&mut self, dead: Vec<Point>, cx: &mut Context) -> Step {
        let now = self.backend.snapshot();
        if now.phase() == Phase::Scoring {
            return self.submit(Action::Propose(dead), cx);
        }
        if self.advice.may_pass(&now.game, &dead) {
            return self.submit(Action::Play(Move::Pass), cx);
        }
        cx.effects.haptic(HapticCue::Refusal);
        self.show_advice(cx);
        Ok(())
    }

    /// The status line can tell of one thing only.
    fn show_advice(&mut self, cx: &mut Context) {
        self.input.clear();
        cx.effects.announce_status();
    }

    fn pass_on(&mut self, message: Message, cx: &mut Context) -> Step {
        let done = self.run_backend(cx, |backend, cx| backend.update(message, cx));
        // If the dead stones were refused, to propose them again at once would spin.
        let now = self.backend.snapshot();
        self.is_stalled |= done.is_err() && now.phase() == Phase::Scoring && now.count.is_none();
        done
    }
}

impl Controller for GameScreen {
    fn screen(&self) -> Screen {
        Screen::Game
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Board(Intent::Play(played)) => self.play(played, cx)?,
            Message::Board(Intent::Touch { point, .. }) => {
                self.submit(Action::Toggle(point), cx)?
            }
            Message::Event(Event::Undo) => self.submit(Action::Undo, cx)?,
            Message::Event(Event::AskResign) => self.ask_resign(cx),
            Message::Event(Event::Resign) => self.resign(cx)?,
            Message::Event(Event::Accept) => self.submit(Action::Accept, cx)?,
            Message::Event(Event::Resume) => self.submit(Action::Resume, cx)?,
            Message::Event(Event::PlayAgain) => self.submit(Action::PlayAgain, cx)?,
            Message::Event(Event::Play { action }) => self.submit(Action::Own(action), cx)?,
            Message::Event(Event::Retry) if self.is_stalled => {
                self.is_stalled = false;
                self.submit(Action::Own(PlayAction::Unpause), cx)?;
            }

            Message::Coach(CoachAction::Hint) if self.permit(cx).is_some() => {
                self.submit(Action::TakeHint, cx)?;
                self.advice.shows_hint = true;
                self.show_advice(cx);
            }
            Message::Coach(CoachAction::Estimate) if self.permit(cx).is_some() => {
                self.advice.shows_estimate ^= true;
                self.show_advice(cx);
            }

            Message::Answer(Answer::Decided(decision)) => self.take_decision(decision, cx)?,
            Message::Answer(Answer::Dead(dead)) => self.take_dead(dead, cx)?,
            Message::Answer(Answer::Analysed(mut found)) => {
                self.advice.take_analysis(found.pop(), cx);
                cx.effects.announce_status();
            }
            Message::Answer(Answer::Explored(found)) => {
                let best = found.snapshot.candidates.first();
                self.advice.hint = Some(best.map_or(Move::Pass, |best| best.played));
                cx.effects.announce_status();
            }
            Message::Progress(so_far) => self.advice.so_far = Some(so_far),
            Message::JobFailed if may_move(&*self.backend, cx) => self.advice = Advice::default(),
            Message::JobFailed => {
                // A computer that cannot move must not lose on time.
                let paused = self.submit(Action::Own(PlayAction::Pause), cx);
                self.is_stalled = true;
                paused?;
            }

            Message::Refresh => {
                self.advice.forget_pass();
                self.pass_on(message, cx)?;
            }
            other => self.pass_on(other, cx)?,
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let GameScreen { backend, input, advice, is_stalled } = self;
        GameView { backend: &**backend, input: *input, advice, is_stalled: *is_stalled }
            .scene(cx)
            .into()
    }

    fn job(&self, cx: &Context) -> Option<Work<'_>> {
        let now = self.backend.snapshot();
        let (game, revision) = (&now.game, now.revision);
        match (now.phase(), now.seat(game.to_move())) {
            _ if self.is_stalled => None,
            (Phase::Playing, Seat::Computer(level)) => self.backend.takes_moves(cx).then(|| {
                let playouts =
                    self.backend.time_for_move().map(|it| playouts_in(it, level, game, cx));
                Work::choose(level, playouts.unwrap_or(u32::MAX), game, revision)
            }),
            (Phase::Playing, _) => self.advice.job(self.permit(cx)?, game, revision, cx),
            // The marks may change meanwhile, and the job goes on.
            _ => self.backend.wants_dead_stones(cx).then(|| {
                let revision = -(game.turns().len() as i64);
                // Max passes once a group is dead, which the default network may not see.
                if cx.networks.max_has_large() && now.seats.contains(&Seat::Computer(Level::Max)) {
                    Work::find_dead_as_max(game, revision)
                } else {
                    Work::find_dead(game, revision)
                }
            }),
        }
    }

    /// A game of days has nobody waiting at the other end.
    fn keeps_awake(&self, cx: &Context) -> bool {
        let now = self.backend.snapshot();
        let is_slow = Color::BOTH
            .iter()
            .any(|&it| self.backend.clock(it, cx).is_some_and(|it| it.millis > 12 * HOUR));
        now.phase() != Phase::Finished && !self.backend.is_paused() && !is_slow
    }

    fn input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn route(&self) -> Option<Route> {
        Some(self.backend.route())
    }

    fn sync(&mut self, cx: &mut Context) {
        self.backend.sync(cx);
    }

    fn can_stay(&self, cx: &Context) -> bool {
        self.backend.can_stay(cx)
    }

    fn route_to(&self, screen: Screen) -> Option<Route> {
        (screen == Screen::Settings)
            .then(|| Route::Settings { game_page: self.backend.page().map(Box::new) })
    }
}

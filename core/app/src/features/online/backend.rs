//! A Hoshi server as a game's backend. It shows nothing that the server has not committed.

use hoshi_protocol::calls::{Act, Log, WatchGame};
use hoshi_protocol::{Action as Request, Fact, Phrase, Reason};
use hoshi_rules::{Color, Point};

use super::calls::{RecordRequest, is_awake, is_awake_unless_notified, load_game, show_game};
use super::live_game::LiveGame;
use super::{game_status, outbox, phrases, words};
use crate::api::{Control, ControlIcon, OnlineAction};
use crate::backend::{Action, Backend, Committed, GameSnapshot, News, Notice, Seat};
use crate::context::Context;
use crate::controller::Message;
use crate::route::{Arrival, Route};
use crate::services::fair_play::Subject;
use crate::services::http::{Policy, Response};
use crate::ui::failure::Failure;
use crate::ui::time::Dial;

pub struct ServerBackend {
    game: LiveGame,
    snapshot: GameSnapshot,
    /// Of the account that plays it.
    generation: u64,
    record: RecordRequest,
    has_kept_move: bool,
}

/// Also tells the rule of fair play how the game stands.
fn take_snapshot(LiveGame { summary, state, .. }: &LiveGame, cx: &mut Context) -> GameSnapshot {
    match (cx.account.address(), &state.result) {
        (Some(server), None) => {
            cx.fair_play.note_running(&mut cx.store, server, summary.id, &state.game)
        }
        (Some(server), Some(_)) => cx.fair_play.note_ended(&mut cx.store, server, summary.id),
        (None, _) => {}
    }
    let seats = summary.yours.map(|is_own| if is_own { Seat::Here } else { Seat::Away });
    let mut snapshot =
        GameSnapshot::new(state.game.clone(), words::players(cx.texts(), summary), seats);
    snapshot.settle(state.dead.as_deref(), state.outcome(), state.length.into());
    snapshot
}

impl ServerBackend {
    pub fn open(log: Log, cx: &mut Context) -> Result<ServerBackend, Failure> {
        let game = LiveGame::new(log, cx.clock.now_millis())
            .map_err(|_| Failure::Refused(Reason::Other))?;
        let (snapshot, generation) = (take_snapshot(&game, cx), cx.account.generation());
        Ok(ServerBackend {
            game,
            snapshot,
            generation,
            record: RecordRequest::default(),
            has_kept_move: false,
        })
    }

    fn game_page(&self) -> Route {
        Route::GamePage(Box::new(self.game.summary.clone()))
    }

    /// As the protocol has it.
    fn request(&self, action: &Action) -> Option<Request> {
        let size = self.snapshot.game.size();
        Some(match action {
            &Action::Play(played) => Request::Play { point: size.move_name(played) },
            Action::Undo => Request::AskUndo,
            Action::Resign(_) => Request::Resign,
            Action::Propose(dead) => {
                Request::Propose { dead: dead.iter().map(|&at| size.vertex(at)).collect() }
            }
            &Action::Toggle(point) => Request::Toggle { point: size.vertex(point) },
            Action::Accept => Request::Accept,
            Action::Resume => Request::Resume,
            Action::PlayAgain => Request::Rematch,
            Action::TakeHint | Action::Own(_) => return None,
        })
    }

    fn send(&mut self, action: Request, cx: &mut Context) {
        let game = &mut self.game;
        if game.allows(&action, cx.clock.now_millis()) {
            (game.pending, game.was_overtaken) = (Some(action.clone()), false);
            let act = Act {
                game: game.summary.id,
                // Not from the seed, which two devices of one player could share.
                key: format!("{:016x}", rand::random::<u64>()),
                seen: game.state.length,
                seat: game.own_color().into(),
                action,
            };
            if matches!(act.action, Request::Play { .. }) {
                outbox::keep_move(Some(&act), cx);
                self.has_kept_move = true;
            }
            cx.call_until_answered(act);
        }
    }

    fn take_response(&mut self, response: &Response, cx: &mut Context) -> Committed {
        if let Some(reply) = response.to::<Act>() {
            return match (reply, self.game.pending.take()) {
                (Ok(log), _) => Ok(self.take_log(log, cx)),
                // Both players propose dead stones, and only the first is heard.
                (Err(Failure::Refused(Reason::Stale)), Some(action)) => {
                    self.game.was_overtaken = !matches!(action, Request::Propose { .. });
                    Ok(None)
                }
                (Err(Failure::Refused(_)), None) => Ok(None),
                (Err(failure), _) => Err(failure),
            };
        }
        match (response.to::<WatchGame>(), response.policy) {
            (None, _) => self.record.finish(response, cx)?,
            (Some(rematch), Policy::Once) => show_game(rematch?, cx),
            (Some(Ok(log)), _) => return Ok(self.take_log(log, cx)),
            (
                Some(Err(end @ (Failure::Refused(Reason::NotFound) | Failure::LoggedOut { .. }))),
                _,
            ) => {
                cx.close();
                return Err(end);
            }
            (Some(Err(_)), _) => {}
        }
        Ok(None)
    }

    fn take_log(&mut self, log: Log, cx: &mut Context) -> Option<News> {
        let (mut game, names) = (self.game.clone(), self.game.summary.names.clone());
        let is_own = log.game.id == game.summary.id;
        let Some(news) = game.follow(log, cx.clock.now_millis()).ok().filter(|_| is_own) else {
            cx.http.distrust_answer();
            return None;
        };
        if news.is_some() || game.summary.names != names {
            self.snapshot = take_snapshot(&game, cx);
        }
        self.game = game;
        match news? {
            Fact::Played { .. } => Some(News::Moved),
            Fact::Rematched { game } => {
                load_game(game, cx);
                None
            }
            _ => Some(News::Changed),
        }
    }
}

impl Backend for ServerBackend {
    fn snapshot(&self) -> &GameSnapshot {
        &self.snapshot
    }

    fn allows(&self, action: &Action, cx: &Context) -> bool {
        self.request(action).is_some_and(|it| self.game.allows(&it, cx.clock.now_millis()))
    }

    fn submit(&mut self, action: Action, cx: &mut Context) -> Committed {
        if let Some(request) = self.request(&action) {
            self.send(request, cx);
        }
        Ok(None)
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Committed {
        match message {
            Message::Online(OnlineAction::AnswerUndo { agree }) => {
                self.send(Request::AnswerUndo { agree }, cx)
            }
            Message::Online(OnlineAction::EndOffer) => self.send(Request::EndOffer, cx),
            // Otherwise a game could start for someone who has left.
            Message::Closing if !self.game.state.timing.is_correspondence() => {
                self.send(Request::EndOffer, cx);
            }
            Message::Online(OnlineAction::AskPhrase) => {
                cx.prompt = Some(phrases::prompt(cx.texts(), &self.game.state));
            }
            Message::Online(OnlineAction::Say { phrase }) => {
                phrases::numbered(phrase)
                    .into_iter()
                    .for_each(|phrase| self.send(Request::Say { phrase }, cx));
            }
            Message::Online(OnlineAction::Claim) => self.send(Request::Claim, cx),
            Message::Online(OnlineAction::ShowGame { .. }) => cx.open(self.game_page()),
            Message::Online(action) => self.record.begin(&action, true, cx),
            Message::Response(response) => return self.take_response(&response, cx),
            _ => {}
        }
        Ok(None)
    }

    fn controls(&self, usual: Vec<Control>, cx: &Context) -> Vec<Control> {
        game_status::controls(&self.game, self.snapshot.phase(), usual, cx)
    }

    fn tools(&self, cx: &Context) -> Vec<Option<Control>> {
        let may_say =
            self.game.allows(&Request::Say { phrase: Phrase::Hello }, cx.clock.now_millis());
        let say = cx.texts().online("action-say", OnlineAction::AskPhrase).enabled_if(may_say);
        let is_alone = self.game.summary.yours == [true; 2];
        Vec::from_iter((!is_alone).then(|| Some(say.with_icon(ControlIcon::Speech))))
    }

    fn reminder(&self, cx: &Context) -> Option<String> {
        game_status::reminder(&self.game, &self.snapshot, cx)
    }

    fn subject(&self) -> Subject<'_> {
        Subject::LiveGame
    }

    fn notice(&self, is_aiming: bool, cx: &Context) -> Option<Notice> {
        game_status::notice(&self.game, &self.snapshot, is_aiming, cx)
    }

    fn pending_stone(&self) -> Option<Point> {
        let Some(Request::Play { point }) = &self.game.pending else { return None };
        let board = self.snapshot.game.board();
        board.size().parse_vertex(point).ok().filter(|&point| board[point].is_none())
    }

    fn clock(&self, color: Color, cx: &Context) -> Option<Dial> {
        self.game.state.clock(color, self.game.server_time(cx.clock.now_millis())).map(Dial::from)
    }

    fn route(&self) -> Route {
        Route::Lobby(Arrival::Game(self.game.summary.id))
    }

    fn can_stay(&self, cx: &Context) -> bool {
        cx.account.generation() == self.generation
    }

    fn sync(&mut self, cx: &mut Context) {
        if self.game.pending.is_none() && std::mem::take(&mut self.has_kept_move) {
            outbox::keep_move(None, cx);
        }
        let LiveGame { summary, state, .. } = &self.game;
        let watch =
            WatchGame { game: summary.id, after: state.length, wait: !cx.http.is_cut_off() };
        let is_watching =
            if state.timing.is_live() { is_awake(cx) } else { is_awake_unless_notified(cx) };
        cx.watch(is_watching.then_some(watch));
        let tick = self.game.next_tick(cx.clock.now_millis());
        if let Some(millis) = tick.filter(|_| cx.in_front && cx.is_showing()) {
            cx.wake_in(millis as i32);
        }
    }

    fn page(&self) -> Option<Route> {
        Some(self.game_page())
    }
}

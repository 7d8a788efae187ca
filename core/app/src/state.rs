//! All that the app knows, and the way of each event to the screen that handles it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use hoshi_rules::Move;
use hoshi_store::{Statistics, Store, StoreError};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::board::{Gesture, Zoom};
use crate::coach::Coach;
use crate::computer::Computer;
use crate::failure::{Failure, Step, panic_message};
use crate::navigation::PLACE;
use crate::online::Online;
use crate::screens::{Choices, Networks, Replay, SavedList, Settings};
use crate::session::Session;
use crate::{
    Clock, Effect, Environment, Event, Options, Prompt, PromptKind, Screen, Texts, View, Viewport,
};

pub struct State {
    pub store: Store,
    pub clock: Box<dyn Clock>,
    pub random: StdRng,
    pub playouts: Option<u32>,

    pub texts: Texts,
    pub viewport: Viewport,
    pub environment: Environment,
    pub always_spoken: bool,
    pub in_front: bool,

    /// The screens above home, the visible one last.
    pub screens: Vec<Screen>,
    pub place_at_launch: String,
    pub prompt: Option<Prompt>,
    pub effects: Vec<Effect>,

    pub settings: Settings,
    pub choices: Choices,
    pub networks: Networks,
    pub statistics: Statistics,
    pub saved: SavedList,
    /// The last game, whether or not it is on the screen.
    pub session: Option<Session>,
    pub replay: Option<Replay>,

    pub gesture: Gesture,
    pub zoom: Zoom,
    pub computer: Computer,
    pub online: Online,
    pub coach: Coach,
}

impl State {
    pub fn new(store: Store, clock: Box<dyn Clock>, options: &Options) -> State {
        State {
            store,
            clock,
            random: StdRng::seed_from_u64(options.engine.seed),
            playouts: options.playouts,
            texts: Texts::for_locale(&options.locale),
            viewport: Viewport::plain(390.0, 844.0),
            environment: Environment::default(),
            always_spoken: options.always_spoken,
            in_front: true,
            screens: Vec::new(),
            place_at_launch: String::new(),
            prompt: None,
            effects: Vec::new(),
            settings: Settings::default(),
            choices: Choices::default(),
            networks: Networks::new(options),
            statistics: Statistics::default(),
            saved: SavedList::default(),
            session: None,
            replay: None,
            gesture: Gesture::default(),
            zoom: Zoom::default(),
            computer: Computer::default(),
            online: Online::default(),
            coach: Coach::default(),
        }
    }

    pub fn load(&mut self) -> Step {
        if let Some(path) = self.store.set_aside() {
            let file = [("file", path.display().to_string().into())];
            let title = self.texts.get("failure-damaged-title");
            let text = self.texts.with("failure-set-aside", &file);
            self.prompt = Some(Prompt::telling(self.texts, PromptKind::Notice, title, text));
        }
        let stored = self.store.settings()?;
        self.place_at_launch = stored.get(PLACE).cloned().unwrap_or_default();
        self.settings = Settings::from_stored(&stored);
        self.choices = Choices::from_stored(&stored);
        self.networks.load(&stored);
        self.statistics = self.store.statistics()?;
        self.load_last_game()
    }

    pub fn load_last_game(&mut self) -> Step {
        self.session = None;
        if let Some(id) = self.store.last_game()? {
            self.session = match self.store.game(id) {
                Err(StoreError::Missing) => None,
                saved => Some(Session::new(saved?)?),
            };
        }
        Ok(())
    }

    /// Does some work and returns the view after it. No failure and no panic gets past this.
    pub fn step(&mut self, work: impl FnOnce(&mut State) -> Step) -> View {
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            let place = self.place();
            if let Err(failure) = work(self) {
                self.report(&failure);
            }
            if let Err(failure) = self.direct_online() {
                self.report(&failure);
            }
            if self.place() != place {
                self.remember_place();
            }
            self.direct_computer();
            self.view()
        }));
        attempt.unwrap_or_else(|panic| {
            // What is in memory cannot be trusted, but the game is on the disk.
            (self.session, self.replay, self.saved) = (None, None, SavedList::default());
            self.coach = Coach::default();
            self.screens.clear();
            self.effects.clear();
            self.hang_up();
            self.direct_computer();
            self.prompt = Some(Failure::Bug(panic_message(&*panic)).prompt(self.texts));
            let reloaded = catch_unwind(AssertUnwindSafe(|| self.load().map(|()| self.view())));
            reloaded.ok().and_then(Result::ok).unwrap_or_else(|| {
                self.session = None;
                self.view()
            })
        })
    }

    fn report(&mut self, failure: &Failure) {
        if let Failure::Store(StoreError::Stale | StoreError::Finished | StoreError::Missing) =
            failure
        {
            self.catch_up();
        }
        self.prompt = Some(failure.prompt(self.texts));
    }

    /// Takes on what another program has done to the open game.
    fn catch_up(&mut self) {
        let local = self.session.as_ref().filter(|session| session.remote.is_none());
        if let Some(id) = local.map(|session| session.saved().id) {
            self.session = self.store.game(id).and_then(Session::new).ok();
        }
        self.drop_empty_screens();
        self.refresh_screen().ok();
        self.refresh_statistics();
    }

    pub fn handle(&mut self, event: Event) -> Step {
        match event {
            Event::Resize { viewport } => {
                if std::mem::replace(&mut self.viewport, viewport.sane()) != self.viewport {
                    self.gesture = Gesture::default();
                }
            }
            Event::Configure { environment } => {
                self.texts = Texts::for_locale(&environment.locale);
                self.environment = environment;
            }
            Event::Background => {
                (self.in_front, self.gesture) = (false, Gesture::default());
                self.remember_place();
            }
            Event::Foreground => {
                self.in_front = true;
                self.renew_watches();
            }
            Event::Restore => self.restore()?,

            Event::Open { screen } => self.open(screen)?,
            Event::Back => self.back()?,
            Event::Dismiss => self.prompt = None,

            Event::Pointer { id, kind, action, at } => self.pointer(id, kind, action, at)?,
            Event::Zoom { start, end, factor } => {
                self.gesture = Gesture::default();
                self.zoom_board(start, end, factor);
            }
            Event::Tap { point } => self.touch_point(point, self.settings.confirm_taps)?,
            Event::Click { point } => self.touch_point(point, false)?,
            Event::Hover { point } => self.hover(point),
            Event::Key { key } => self.key(key)?,

            Event::Pass => self.try_move(Move::Pass)?,
            Event::Undo => self.undo()?,
            Event::AskResign => self.ask_resign(),
            Event::Resign => self.resign()?,
            Event::Accept => self.accept()?,
            Event::Resume => self.resume()?,
            Event::Retry => self.retry(),
            Event::PlayAgain => self.play_again()?,

            Event::ContinueGame => self.open(Screen::Game)?,
            Event::Choose { choice } if self.is_online() => self.online.choices.choose(choice),
            Event::Choose { choice } => self.choices.choose(choice),
            Event::Edit { field, text } if self.is_online() => self.online.form.edit(field, &text),
            Event::Edit { field, text } => self.choices.edit(field, &text),
            Event::Start => self.start_chosen()?,
            Event::NewGame { setup } => self.start(setup.resolve().map_err(Failure::Setup)?)?,

            Event::OpenGame { id } => self.open_game(id)?,
            Event::Replay { id } => self.open_replay(id)?,
            Event::Seek { moves } => self.seek(moves.max(0) as usize),
            Event::Share { id } => self.share(id)?,
            Event::AskDelete { id } => self.ask_delete(id),
            Event::Delete { id } => self.delete(id)?,
            Event::ShowMore => self.show_more()?,
            Event::AskForRecord | Event::AskForNetwork => self.ask_for_record(),
            Event::OpenRecord { bytes } => self.open_file(&bytes)?,
            Event::FileFailed { cause } => return Err(Failure::Record(cause)),
            Event::ShareFailed { cause } if self.screen() == Screen::Help => {
                return Err(Failure::Link(cause));
            }
            Event::ShareFailed { cause } => return Err(Failure::Share(cause)),

            Event::SupplyNetwork { bytes, licence } => self.networks.set_default(bytes, &licence),
            Event::ForgetNetwork => self.forget_network()?,
            Event::SupplyServer { address, is_own_site } => {
                self.supply_server(&address, is_own_site)?
            }
            Event::Fetched { id, status, body } => self.fetched(id, status, &body)?,
            Event::Tick => self.online.awaits_tick = false,
            Event::FollowLink { url } => self.follow_link(&url)?,
            Event::Online { action } => self.act_online(action)?,
            Event::Coach { action } => self.act_as_coach(action)?,
            Event::Browse { url } => self.browse(url),
            Event::SetTheme { theme } => self.change_settings(|new| new.theme = theme)?,
            Event::SetToggle { toggle, on } => {
                self.change_settings(|new| *new.flag(toggle) = on)?
            }
        }
        Ok(())
    }

    /// A question is about what was on the screen when it was asked. Other prompts wait to be read.
    pub fn withdraw_question(&mut self) {
        self.prompt.take_if(|prompt| prompt.kind == PromptKind::Question);
    }
}

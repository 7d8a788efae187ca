//! The ways onto the game screen.

use hoshi_protocol::Action;
use hoshi_rules::{Color, Game, Preset, Score, Size};
use hoshi_store::{Player, Setup};
use rand::RngExt;

use crate::failure::{Failure, Step};
use crate::opponent::Opponent;
use crate::session::Session;
use crate::state::State;
use crate::{GameSetup, Phase, Screen};

impl GameSetup {
    /// Says what is wrong with it, if anything is.
    pub fn check(&self) -> Result<(), String> {
        self.resolve().map(drop)
    }

    pub(crate) fn resolve(&self) -> Result<Setup, String> {
        self.try_resolve().map_err(|error| error.to_string())
    }

    fn try_resolve(&self) -> Result<Setup, Box<dyn std::error::Error>> {
        let [width, height] = [self.width, self.height].map(|side| side.max(0) as usize);
        if width.min(height) < 2 {
            return Err(hoshi_rules::SizeError { width, height }.into());
        }
        let size = Size::new(width, height)?;
        let rules: Preset = self.rules.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        let handicap = usize::try_from(self.handicap)?;
        let komi = self.komi.map(Score::from_f64).transpose()?.unwrap_or(rules.komi(handicap));
        Game::with_handicap(size, handicap, rules.rules(), komi)?;
        let [black, white] = [&self.black_level, &self.white_level].map(|name| {
            let level = name.as_deref().map(str::parse::<Opponent>).transpose();
            level.map(|level| Player { name: String::new(), level: level.map(|l| l.to_string()) })
        });
        Ok(Setup { size, rules, komi, handicap, players: [black?, white?] })
    }
}

impl State {
    pub fn start_chosen(&mut self) -> Step {
        // A second tap on the button must not start a second game.
        if self.screen() != Screen::NewGame {
            return Ok(());
        }
        self.store.save_settings(&self.choices.to_stored())?;
        let lot = if self.random.random() { Color::Black } else { Color::White };
        self.start(self.choices.setup(self.chosen_opponent(), lot))
    }

    pub fn play_again(&mut self) -> Step {
        if self.plays_online() {
            return self.ask_referee(Action::Rematch);
        }
        match self.shown_session().filter(|session| session.phase() == Phase::Finished) {
            Some(finished) => self.start(finished.saved().setup.clone()),
            None => Ok(()),
        }
    }

    pub fn start(&mut self, mut setup: Setup) -> Step {
        self.refresh_statistics();
        for name in setup.players.iter_mut().filter_map(|player| player.level.as_mut()) {
            let Ok(opponent) = name.parse::<Opponent>() else { continue };
            if opponent.level().needs_network() && self.networks.in_use().is_none() {
                return Err(Failure::Setup(self.texts.get("level-no-network")));
            }
            *name = opponent.current(&self.statistics).to_string();
        }
        self.session = Some(Session::new(self.store.create(setup, self.clock.now())?)?);
        self.screens.clear();
        self.open(Screen::Game)?;
        self.announce_status();
        Ok(())
    }

    pub fn open_game(&mut self, id: i64) -> Step {
        let session = Session::new(self.store.game(id)?)?;
        self.store.set_last_game(id)?;
        self.session = Some(session);
        self.screens.retain(|&screen| screen != Screen::Online);
        self.open(Screen::Game)
    }
}

//! Which screen is showing, and its view.

use crate::board::{Gesture, Pointing};
use crate::failure::Step;
use crate::screens::Menu;
use crate::state::State;
use crate::{ControlStyle, Event, Frame, Page, Screen, ScreenContent, View};

pub const PLACE: &str = "place";
const WIDEST_PAGE_DP: f32 = 600.0;

/// What comes back after the system has ended the process.
#[derive(Clone, PartialEq, Eq)]
pub enum Place {
    Menus,
    Game,
    Replay(i64),
    /// In the words that are stored, less the number of a review's move.
    Coach(String),
    /// With the game that is open, if one is.
    Online(Option<i64>),
}

impl State {
    pub fn screen(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    /// Goes on to a screen, or back to it if it is open already.
    pub fn open(&mut self, screen: Screen) -> Step {
        match self.screens.iter().position(|&open| open == screen) {
            _ if screen == Screen::Home => self.screens.clear(),
            Some(depth) => self.screens.truncate(depth + 1),
            None => self.screens.push(screen),
        }
        self.drop_empty_screens();
        (self.gesture, self.zoom) = (Gesture::default(), self.opening_zoom());
        self.coach.pointing = Pointing::default();
        self.session.iter_mut().for_each(|session| session.advice.forget_pass());
        self.withdraw_question();
        self.online.form.forget_password();
        self.refresh_screen()
    }

    pub fn back(&mut self) -> Step {
        if self.prompt.take().is_some() {
            return Ok(());
        }
        self.open(self.screens.iter().rev().nth(1).copied().unwrap_or(Screen::Home))
    }

    pub fn drop_empty_screens(&mut self) {
        self.screens.retain(|screen| match screen {
            Screen::Game => self.session.is_some(),
            Screen::Replay => self.replay.is_some(),
            &other => self.online.has(other) && self.coach.has(other),
        });
        self.coach.keep_only(&self.screens);
        if !self.screens.contains(&Screen::Replay) {
            self.replay = None;
        }
    }

    pub fn refresh_screen(&mut self) -> Step {
        match self.screen() {
            Screen::SavedGames => self.refresh_saved()?,
            Screen::Statistics => self.refresh_statistics(),
            Screen::Learn | Screen::Problems => self.refresh_progress()?,
            Screen::PlayedGames | Screen::Archive => self.list_games(None),
            _ => {}
        }
        Ok(())
    }

    pub fn place(&self) -> Place {
        if let Some(place) = self.coach.place() {
            return Place::Coach(place);
        }
        match &self.replay {
            Some(replay) => Place::Replay(replay.id),
            None if self.screens.contains(&Screen::Online) => {
                Place::Online(self.remote().map(|remote| remote.summary.id))
            }
            None if self.screens.contains(&Screen::Game) => Place::Game,
            None => Place::Menus,
        }
    }

    /// If this cannot be saved, the worst that follows is a start at the home screen.
    pub fn remember_place(&mut self) {
        let place = match (&self.replay, self.place()) {
            (_, Place::Coach(place)) => {
                format!("{place} {}", self.coach.study.as_ref().map_or(0, |study| study.moves))
            }
            (Some(replay), _) => format!("replay {} {}", replay.id, replay.shown_moves()),
            (_, Place::Game) => "game".to_owned(),
            (_, Place::Online(game)) => format!("online {}", game.unwrap_or(0)),
            _ => "menus".to_owned(),
        };
        self.store.save_settings(&[(PLACE, place)]).ok();
    }

    pub fn restore(&mut self) -> Step {
        let place = std::mem::take(&mut self.place_at_launch);
        match place.split(' ').collect::<Vec<_>>()[..] {
            _ if !self.screens.is_empty() => {}
            ["game"] => self.open(Screen::Game)?,
            ["online", game] => {
                self.open(Screen::Online)?;
                game.parse()
                    .into_iter()
                    .filter(|&id| id > 0)
                    .for_each(|id| self.open_online_game(id));
            }
            ["replay", id, moves] => {
                self.open_replay(id.parse().unwrap_or_default())?;
                self.seek(moves.parse().unwrap_or(usize::MAX));
            }
            ["review", id, moves] => {
                self.open_review(id.parse().unwrap_or_default())?;
                self.seek(moves.parse().unwrap_or(usize::MAX));
            }
            ["lesson", name, _] => {
                self.open(Screen::Learn)?;
                self.open_lesson(name)?;
            }
            ["problem", shelf, index, _] => {
                self.open(Screen::Problems)?;
                self.reopen_problem(shelf, index.parse().unwrap_or_default())?;
            }
            _ => {}
        }
        Ok(())
    }

    pub fn view(&self) -> View {
        let (title, content) = match self.scene() {
            Some(scene) => {
                (scene.title.clone(), ScreenContent::Board { board: self.board_screen(scene) })
            }
            None => {
                let Menu { title, groups, footer } = self.menu();
                let page = Page { frame: self.page_frame(), groups, footer };
                (self.texts.get(title), ScreenContent::Menu { page })
            }
        };
        let back = self.texts.control("action-back", Event::Back).styled(ControlStyle::Quiet);
        View {
            screen: self.screen(),
            title,
            back: (self.screen() != Screen::Home).then_some(back),
            content,
            prompt: self.prompt.clone(),
            palette: self.palette(),
            wins: self.wins(),
            language: self.texts.tag().to_owned(),
        }
    }

    fn menu(&self) -> Menu {
        match self.screen() {
            Screen::Home | Screen::Game | Screen::Replay => self.home_menu(),
            Screen::NewGame => self.choices.menu(self.texts, self.level_rows()),
            Screen::SavedGames => self.saved_menu(),
            Screen::Statistics => self.statistics_menu(),
            Screen::Settings => {
                self.settings.menu(self.texts, self.online_settings(), self.network_settings())
            }
            Screen::Learn => self.learn_menu(),
            Screen::Problems => self.problems_menu(),
            Screen::Help => self.help_menu(),
            topic @ (Screen::HowToPlay | Screen::Rules | Screen::Tips | Screen::Questions) => {
                self.topic_menu(topic)
            }
            online => self.online_menu(online),
        }
    }

    pub fn page_frame(&self) -> Frame {
        let area = self.viewport.safe_area();
        let width = area.width.min(WIDEST_PAGE_DP * self.viewport.density);
        Frame::around(area.center(), width, area.height)
    }
}

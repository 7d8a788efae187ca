//! From here one tap continues the game in progress, or opens the day's problems, and two start a
//! new game.

mod in_progress;
mod welcome;

use in_progress::InProgress;
use welcome::Welcome;

use crate::api::{
    CoachAction, Control, ControlIcon, Lineup, PlayAction, Row, RowGroup, Screen, Tile,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::services::daily::{DAILY, Daily, progress_words};
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::Step;
use crate::ui::last_choices::{LastChoices, terms_of};
use crate::ui::rows::{Menu, tile, tile_rows};
use crate::ui::texts::widget_id;

const LINKS: [(&str, Screen, ControlIcon); 9] = [
    ("title-learn", Screen::Learn, ControlIcon::Learn),
    ("title-problems", Screen::Problems, ControlIcon::Problems),
    ("title-online", Screen::Online, ControlIcon::Online),
    ("title-study", Screen::NewStudy, ControlIcon::Estimate),
    ("title-saved-games", Screen::SavedGames, ControlIcon::SavedGames),
    ("title-clock", Screen::ClockSetup, ControlIcon::Clock),
    ("title-statistics", Screen::Statistics, ControlIcon::Statistics),
    ("title-help", Screen::Help, ControlIcon::Help),
    ("title-settings", Screen::Settings, ControlIcon::Settings),
];

/// What the picture shows while there is no game to continue.
const OPENING: &str = ".........
                       .........
                       .....OX..
                       ..O..OX..
                       ....OX...
                       ...O.X...
                       ..OX..X..
                       .........
                       .........";

/// The heights that the picture must leave free: of the title, the two ways to start and the daily
/// problems, of a row of links, and of a game's caption and its button.
const TOP_DP: f32 = 320.0;
const LINK_ROW_DP: f32 = 86.0;
const GAME_DP: f32 = 150.0;
/// For a picture of this size, the links may have to be scrolled to.
const FAIR_PICTURE_DP: f32 = 168.0;
const MIN_PICTURE_DP: f32 = 110.0;

#[derive(Default)]
pub struct Home {
    in_progress: Option<InProgress>,
    last: LastChoices,
    welcome: Option<Welcome>,
    daily: Option<Daily>,
    /// A game that cannot be read is told of once, and not at each return.
    has_failed: bool,
}

impl Home {
    fn refresh(&mut self, cx: &Context) -> Step {
        self.in_progress = None;
        let stored = cx.store.settings()?;
        self.last = LastChoices::from_stored(&terms_of(Lineup::AgainstComputer, stored.clone()));
        self.welcome = Welcome::is_due(&stored, &cx.store)?.then(Welcome::default);
        self.daily = Daily::from_stored(&stored, cx.today());
        self.in_progress = InProgress::find(&cx.store)?;
        Ok(())
    }

    /// `new-game` leads to the players of the last game, whichever tile that is.
    fn starts(&self, cx: &Context) -> Vec<Tile> {
        let (texts, LastChoices { opponent, size, .. }) = (cx.texts(), self.last);
        let opponent = opponent.available(size, cx.auto.rank(), cx.networks.in_use().is_some());
        let start = |lineup, message, icon, detail| {
            let is_usual = (lineup == Lineup::TwoPeople) == (self.last.lineup == Lineup::TwoPeople);
            let control = texts.play(message, PlayAction::Prepare { lineup }).with_icon(icon);
            let id =
                if is_usual { widget_id("title-new-game").to_owned() } else { control.id.clone() };
            let is_first = is_usual && self.in_progress.is_none() && self.welcome.is_none();
            Tile { detail: Some(detail), ..tile(Control { id, ..control.primary_if(is_first) }) }
        };
        let terms = texts.facts([texts.level(opponent.level()), texts.size(size)]);
        vec![
            start(Lineup::AgainstComputer, "home-computer", ControlIcon::Computer, terms),
            start(
                Lineup::TwoPeople,
                "home-people",
                ControlIcon::People,
                texts.get("home-people-note"),
            ),
        ]
    }

    fn daily(&self, cx: &Context) -> Tile {
        let action = CoachAction::OpenProblems { shelf: DAILY.to_owned() };
        let detail = Some(progress_words(self.daily.as_ref(), cx.today(), cx.texts()));
        Tile { detail, ..tile(cx.texts().coach("title-daily", action)) }
    }

    /// While a game waits there, the way online stands out from the other links.
    fn active_online(cx: &Context) -> Option<Tile> {
        let (texts, server) = (cx.texts(), cx.account.identity().and(cx.account.address())?);
        let count = Some(cx.fair_play.count_running(server)).filter(|&count| count > 0)?;
        let detail = Some(texts.with("home-online-note", &[("count", count.into())]));
        Some(Tile { detail, ..tile(texts.opener("title-online", Screen::Online)) })
    }

    /// The game in progress, or else a picture, as large as the page allows.
    fn top(&self, link_rows: usize, cx: &Context) -> Option<Row> {
        let (page, viewport) = (cx.display.page_frame(), cx.display.viewport);
        let font = viewport.font_scale.max(1.0).sqrt();
        let game = if self.in_progress.is_some() { GAME_DP } else { 0.0 };
        let free = page.height / viewport.density - (TOP_DP + game) * font;
        let side = (free - link_rows as f32 * LINK_ROW_DP * font)
            .min(page.width / viewport.density - 64.0);
        if let Some(game) = &self.in_progress {
            let side = side.max(free.min(FAIR_PICTURE_DP));
            return Some(game.row((side >= MIN_PICTURE_DP).then_some(side), cx));
        }
        let board = OPENING.parse().ok().filter(|_| side >= MIN_PICTURE_DP)?;
        let picture = cx.display.picture(&board, &Marks::default(), side);
        Some(Row::Illustration { picture, description: cx.texts().get("home-picture") })
    }
}

impl Controller for Home {
    fn screen(&self) -> Screen {
        Screen::Home
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let is_answered = match (&message, &mut self.welcome) {
            (Message::Event(event), Some(welcome)) => welcome.hear(event, self.last, cx)?,
            _ => false,
        };
        if !(is_answered || matches!(message, Message::Refresh)) {
            return Ok(());
        }
        match self.refresh(cx) {
            Err(_) if std::mem::replace(&mut self.has_failed, true) => Ok(()),
            done => done,
        }
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let online = Home::active_online(cx);
        let links_online = online.is_none() && cx.account.can_go_online();
        let offered = LINKS.into_iter().filter(|it| it.1 != Screen::Online || links_online);
        let links =
            offered.map(|(title, screen, icon)| texts.opener(title, screen).with_icon(icon));
        let links = tile_rows(&cx.display, links.map(tile).collect());
        let mut groups = match &self.welcome {
            Some(welcome) => welcome.groups(cx),
            None => Vec::from_iter(self.top(links.len(), cx).map(|row| RowGroup::plain(vec![row]))),
        };
        let waiting = [self.daily(cx)].into_iter().chain(online).collect();
        let first = [self.starts(cx), waiting].map(|tiles| Row::Tiles { tiles });
        groups.push(RowGroup::plain(first.into_iter().chain(links).collect()));
        let resume =
            |game: &InProgress| texts.control("action-continue", game.resume.clone()).primary();
        let footer = Vec::from_iter(self.in_progress.as_ref().map(resume));
        Menu { title: "title-home", groups, footer }.into()
    }
}

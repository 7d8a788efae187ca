//! From here one tap continues the game in progress, and two start a new one.

use hoshi_rules::{Board, Game};
use hoshi_store::{SavedGame, Store, StoreError};

use crate::api::{Control, ControlIcon, Event, Row, RowGroup, Screen};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::Step;
use crate::ui::rows::Menu;

const LINKS: [(&str, Screen, ControlIcon); 7] = [
    ("title-online", Screen::Online, ControlIcon::Online),
    ("title-learn", Screen::Learn, ControlIcon::Learn),
    ("title-problems", Screen::Problems, ControlIcon::Problems),
    ("title-saved-games", Screen::SavedGames, ControlIcon::SavedGames),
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

/// The heights that the picture must leave free: of the title, links and footer, and of the entry.
const REST_OF_PAGE_DP: f32 = 508.0;
const LINK_DP: f32 = 54.0;
const ENTRY_DP: f32 = 84.0;
const MIN_PICTURE_DP: f32 = 110.0;

#[derive(Default)]
pub struct Home {
    in_progress: Option<InProgress>,
    /// A game that cannot be read is told of once, and not at each return.
    has_failed: bool,
}

struct InProgress {
    saved: SavedGame,
    game: Game,
    resume: Event,
}

impl InProgress {
    /// The last game or, if that is over, the latest that is not.
    fn find(store: &Store) -> Result<Option<InProgress>, StoreError> {
        let last = match store.last_game()?.map(|id| store.game(id)) {
            Some(Err(StoreError::Missing)) => None,
            last => last.transpose()?.filter(|saved| saved.outcome.is_none()),
        };
        let (saved, resume) = if let Some(saved) = last {
            (saved, Event::ContinueGame)
        } else if let Some(saved) = store.latest_unfinished()?.and_then(|id| store.game(id).ok()) {
            let resume = Event::OpenGame { id: saved.id };
            (saved, resume)
        } else {
            return Ok(None);
        };
        Ok(Some(InProgress { game: saved.replay()?, saved, resume }))
    }
}

impl Controller for Home {
    fn screen(&self) -> Screen {
        Screen::Home
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        if let Message::Refresh = message {
            self.in_progress = None;
            match InProgress::find(&cx.store) {
                Ok(found) => self.in_progress = found,
                Err(_) if std::mem::replace(&mut self.has_failed, true) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let new_game = texts.opener("title-new-game", Screen::NewGame);
        let (picture, entry, footer) = if let Some(InProgress { saved, game, resume }) =
            &self.in_progress
        {
            let label = texts.pairing(texts.players(&saved.setup.players));
            let control = Control::new("latest", label, Event::OpenGame { id: saved.id });
            let entry = Row::entry(control, Some(texts.game_facts(saved, game, cx.clock.now())));
            let picture =
                hero(game.board(), &Marks::of(game, None), "home-last-game", ENTRY_DP, cx);
            let resume = texts.control("action-continue", resume.clone()).primary();
            (picture, Some(entry), vec![new_game, resume])
        } else {
            let board = OPENING.parse().ok();
            let picture =
                board.and_then(|it| hero(&it, &Marks::default(), "home-picture", 0.0, cx));
            (picture, None, vec![new_game.primary()])
        };
        let offered =
            LINKS.into_iter().filter(|it| it.1 != Screen::Online || cx.account.can_go_online());
        let links = offered.map(|(title, screen, icon)| {
            Row::entry(texts.opener(title, screen).with_icon(icon), None)
        });
        let mut groups =
            Vec::from_iter(picture.into_iter().chain(entry).map(|row| RowGroup::plain(vec![row])));
        groups.push(RowGroup::plain(links.collect()));
        Menu { title: "title-home", groups, footer }.into()
    }
}

fn hero(
    board: &Board,
    marks: &Marks<'_>,
    description: &str,
    entry: f32,
    cx: &Context,
) -> Option<Row> {
    let (page, viewport) = (cx.display.page_frame(), cx.display.viewport);
    let font = viewport.font_scale.max(1.0);
    let entry = entry + if cx.account.can_go_online() { LINK_DP } else { 0.0 };
    let free = page.height / viewport.density - REST_OF_PAGE_DP * font.powf(0.25) - entry * font;
    let side = free.min(page.width / viewport.density - 32.0);
    (side >= MIN_PICTURE_DP).then(|| Row::Illustration {
        picture: cx.display.picture(board, marks, side),
        description: cx.texts().get(description),
    })
}

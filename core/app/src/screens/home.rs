//! From here one tap continues the last game, and two start a new one.

use hoshi_rules::Board;

use super::{Menu, link};
use crate::draw::{self, Marks};
use crate::state::State;
use crate::{ControlStyle, Event, Phase, Picture, PictureStyle, Row, RowGroup, Screen};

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
const SMALLEST_PICTURE_DP: f32 = 110.0;

impl State {
    pub fn home_menu(&self) -> Menu {
        let texts = self.texts;
        let unfinished = self.session.as_ref().filter(|game| game.phase() != Phase::Finished);
        let new_game = texts.control("title-new-game", Event::Open { screen: Screen::NewGame });
        let mut groups = Vec::new();
        let footer = if let Some(session) = unfinished {
            let game = session.game();
            let control = self.entry_control("latest", session.saved());
            let detail = Some(self.game_facts(session.saved(), game));
            let hero = self.hero(game.board(), &Marks::of(game, None), "home-last-game", ENTRY_DP);
            let entry = Row::entry(control, detail);
            groups.extend(hero.into_iter().chain([entry]).map(|row| RowGroup::plain(vec![row])));
            let resume = texts.control("action-continue", Event::ContinueGame);
            vec![new_game, resume.styled(ControlStyle::Primary)]
        } else {
            let board = OPENING.parse().ok();
            let hero =
                board.and_then(|board| self.hero(&board, &Marks::default(), "home-picture", 0.0));
            groups.extend(hero.map(|row| RowGroup::plain(vec![row])));
            vec![new_game.styled(ControlStyle::Primary)]
        };
        let online = self.online.is_offered().then(|| link(texts, "title-online", Screen::Online));
        let links = [
            link(texts, "title-learn", Screen::Learn),
            link(texts, "title-problems", Screen::Problems),
            link(texts, "title-saved-games", Screen::SavedGames),
            link(texts, "title-statistics", Screen::Statistics),
            link(texts, "title-help", Screen::Help),
            link(texts, "title-settings", Screen::Settings),
        ];
        groups.push(RowGroup::plain(online.into_iter().chain(links).collect()));
        Menu { title: "title-home", groups, footer }
    }

    fn hero(&self, board: &Board, marks: &Marks<'_>, description: &str, entry: f32) -> Option<Row> {
        let (page, viewport) = (self.page_frame(), self.viewport);
        let font = viewport.font_scale.max(1.0);
        let entry = entry + if self.online.is_offered() { LINK_DP } else { 0.0 };
        let free =
            page.height / viewport.density - REST_OF_PAGE_DP * font.powf(0.25) - entry * font;
        let side = free.min(page.width / viewport.density - 32.0);
        (side >= SMALLEST_PICTURE_DP).then(|| Row::Illustration {
            picture: self.small_picture(board, marks, side),
            description: self.texts.get(description),
        })
    }

    pub fn small_picture(&self, board: &Board, marks: &Marks<'_>, side_dp: f32) -> Picture {
        let side = side_dp * self.viewport.density;
        let style = PictureStyle { side, dark: self.palette().dark, coordinates: false };
        draw::picture(board, marks, style, self.viewport.pixel_ratio)
    }
}

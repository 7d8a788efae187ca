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

/// The height of the title, the links and the footer, which the picture must leave free.
const REST_OF_PAGE_DP: f32 = 440.0;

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
            let hero = self.hero(game.board(), &Marks::of(game, None), "home-last-game");
            let entry = Row::Entry { control, detail, picture: None, actions: Vec::new() };
            groups.extend(hero.into_iter().chain([entry]).map(|row| RowGroup::plain(vec![row])));
            let resume = texts.control("action-continue", Event::ContinueGame);
            vec![new_game, resume.styled(ControlStyle::Primary)]
        } else {
            let board = OPENING.parse().ok();
            let hero = board.and_then(|board| self.hero(&board, &Marks::default(), "home-picture"));
            groups.extend(hero.map(|row| RowGroup::plain(vec![row])));
            vec![new_game.styled(ControlStyle::Primary)]
        };
        groups.push(RowGroup::plain(vec![
            link(texts, "title-saved-games", Screen::SavedGames),
            link(texts, "title-statistics", Screen::Statistics),
            link(texts, "title-help", Screen::Help),
            link(texts, "title-settings", Screen::Settings),
        ]));
        Menu { title: "title-home", groups, footer }
    }

    fn hero(&self, board: &Board, marks: &Marks<'_>, description: &str) -> Option<Row> {
        let (page, viewport) = (self.page_frame(), self.viewport);
        let free = page.height / viewport.density - REST_OF_PAGE_DP * viewport.font_scale.sqrt();
        let side = (free - 80.0).min(page.width / viewport.density - 96.0).min(400.0);
        (free >= 100.0).then(|| Row::Illustration {
            picture: self.small_picture(board, marks, side.max(120.0)),
            description: self.texts.get(description),
        })
    }

    pub fn small_picture(&self, board: &Board, marks: &Marks<'_>, side_dp: f32) -> Picture {
        let side = side_dp * self.viewport.density;
        let style = PictureStyle { side, dark: self.palette().dark, coordinates: false };
        draw::picture(board, marks, style, self.viewport.pixel_ratio)
    }
}

//! How things are shown: in which window, language and theme.

use hoshi_rules::Board;

use super::draw::{self, Look, Marks, PictureStyle};
use super::settings::Settings;
use super::texts::Texts;
use crate::api::{BoardStyle, Environment, Frame, Palette, Picture, Theme, Viewport};

const MAX_PAGE_WIDTH_DP: f32 = 600.0;
const THUMBNAIL_DP: f32 = 72.0;

pub struct Display {
    pub texts: Texts,
    pub viewport: Viewport,
    pub environment: Environment,
    pub settings: Settings,
    /// Boards list their points even with no screen reader.
    pub always_spoken: bool,
    pub allows_motion: bool,
    /// Those of the device, which the settings may overrule.
    pub system_texts: Texts,
}

impl Display {
    pub fn new(locale: &str, always_spoken: bool) -> Display {
        Display {
            texts: Texts::for_locale(locale),
            viewport: Viewport::plain(390.0, 844.0),
            environment: Environment::default(),
            settings: Settings::default(),
            always_spoken,
            allows_motion: false,
            system_texts: Texts::for_locale(locale),
        }
    }

    pub fn configure(&mut self, environment: Environment) {
        self.system_texts = Texts::for_locale(&environment.locale);
        self.environment = environment;
        self.apply(self.settings);
    }

    pub fn apply(&mut self, settings: Settings) {
        self.settings = settings;
        self.texts = settings.language.unwrap_or(self.system_texts);
    }

    pub fn look(&self) -> Look {
        Look::new(self.settings.board_style, self.palette().dark)
    }

    pub fn palette(&self) -> Palette {
        match self.settings.theme {
            Theme::Dark => Palette::DARK,
            Theme::System if self.environment.dark => Palette::DARK,
            Theme::System | Theme::Light => Palette::LIGHT,
        }
    }

    pub fn page_frame(&self) -> Frame {
        let area = self.viewport.safe_area();
        let width = area.width.min(MAX_PAGE_WIDTH_DP * self.viewport.density);
        Frame::around(area.center(), width, area.height)
    }

    pub fn picture(&self, board: &Board, marks: &Marks<'_>, side_dp: f32) -> Picture {
        self.picture_in(self.settings.board_style, board, marks, side_dp)
    }

    pub fn picture_in(
        &self,
        board_style: BoardStyle,
        board: &Board,
        marks: &Marks<'_>,
        side_dp: f32,
    ) -> Picture {
        let side = side_dp * self.viewport.density;
        let style = PictureStyle { side, dark: self.palette().dark, coordinates: false };
        draw::picture(board, marks, style, board_style, self.viewport.pixel_ratio)
    }

    /// For a line of a list.
    pub fn thumbnail(&self, board: &Board) -> Picture {
        self.picture(board, &Marks::default(), THUMBNAIL_DP)
    }
}

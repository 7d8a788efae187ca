//! How things are shown: in which window, language and theme.

use hoshi_rules::Board;

use super::draw::{self, Marks, PictureStyle};
use super::settings::Settings;
use super::texts::Texts;
use crate::api::{Environment, Frame, Palette, Picture, Theme, Viewport};

const MAX_PAGE_WIDTH_DP: f32 = 600.0;
const THUMBNAIL_DP: f32 = 72.0;

pub struct Display {
    pub texts: Texts,
    pub viewport: Viewport,
    pub environment: Environment,
    pub settings: Settings,
    /// The shell cannot tell whether a screen reader is on.
    pub always_spoken: bool,
    pub allows_motion: bool,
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
        }
    }

    pub fn configure(&mut self, environment: Environment) {
        self.texts = Texts::for_locale(&environment.locale);
        self.environment = environment;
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
        let side = side_dp * self.viewport.density;
        let style = PictureStyle { side, dark: self.palette().dark, coordinates: false };
        draw::picture(board, marks, style, self.viewport.pixel_ratio)
    }

    /// For a line of a list.
    pub fn thumbnail(&self, board: &Board) -> Picture {
        self.picture(board, &Marks::default(), THUMBNAIL_DP)
    }
}

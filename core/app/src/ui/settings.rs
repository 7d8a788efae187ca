//! The user's settings, and the texts that they are stored as.

use std::collections::BTreeMap;

use super::texts::Texts;
use crate::api::{BoardStyle, SettingToggle, Theme};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const BOARD_STYLES: [BoardStyle; 3] = [BoardStyle::Wood, BoardStyle::Celadon, BoardStyle::Contrast];
const TOGGLE_KEYS: [(SettingToggle, &str); 8] = [
    (SettingToggle::MoveNumbers, "numbers"),
    (SettingToggle::Coordinates, "coordinates"),
    (SettingToggle::ConfirmTaps, "confirm-taps"),
    (SettingToggle::FaceToFace, "face-to-face"),
    (SettingToggle::AtariWarning, "atari-warning"),
    (SettingToggle::BorderWarning, "border-warning"),
    (SettingToggle::Sound, "sound"),
    (SettingToggle::Haptics, "haptics"),
];

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    }
}

fn style_name(style: BoardStyle) -> &'static str {
    match style {
        BoardStyle::Wood => "wood",
        BoardStyle::Celadon => "celadon",
        BoardStyle::Contrast => "contrast",
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Theme,
    pub board_style: BoardStyle,
    /// With none, the device's.
    pub language: Option<Texts>,
    pub move_numbers: bool,
    pub coordinates: bool,
    pub confirm_taps: bool,
    pub sound: bool,
    pub haptics: bool,
    pub face_to_face: bool,
    pub atari_warning: bool,
    pub border_warning: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: Theme::System,
            board_style: BoardStyle::Wood,
            language: None,
            move_numbers: false,
            coordinates: false,
            confirm_taps: true,
            sound: true,
            haptics: true,
            face_to_face: false,
            atari_warning: false,
            border_warning: false,
        }
    }
}

impl Settings {
    pub fn flag(&mut self, toggle: SettingToggle) -> &mut bool {
        match toggle {
            SettingToggle::Coordinates => &mut self.coordinates,
            SettingToggle::ConfirmTaps => &mut self.confirm_taps,
            SettingToggle::Sound => &mut self.sound,
            SettingToggle::Haptics => &mut self.haptics,
            SettingToggle::FaceToFace => &mut self.face_to_face,
            SettingToggle::AtariWarning => &mut self.atari_warning,
            SettingToggle::BorderWarning => &mut self.border_warning,
            SettingToggle::MoveNumbers => &mut self.move_numbers,
        }
    }

    /// What is missing or makes no sense keeps its default.
    pub fn from_stored(stored: &BTreeMap<String, String>) -> Settings {
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let mut settings = Settings::default();
        if let Some(theme) = THEMES.into_iter().find(|&theme| theme_name(theme) == text("theme")) {
            settings.theme = theme;
        }
        if let Some(style) = BOARD_STYLES.into_iter().find(|&it| style_name(it) == text("style")) {
            settings.board_style = style;
        }
        settings.language = Texts::tagged(text("language"));
        for (toggle, key) in TOGGLE_KEYS {
            if let Ok(on) = text(key).parse() {
                *settings.flag(toggle) = on;
            }
        }
        settings
    }

    pub fn to_stored(mut self) -> Vec<(&'static str, String)> {
        let flags = TOGGLE_KEYS.map(|(toggle, key)| (key, self.flag(toggle).to_string()));
        let names = [
            ("theme", theme_name(self.theme)),
            ("style", style_name(self.board_style)),
            ("language", self.language.map_or("system", Texts::tag)),
        ];
        flags.into_iter().chain(names.map(|(key, name)| (key, name.to_owned()))).collect()
    }
}

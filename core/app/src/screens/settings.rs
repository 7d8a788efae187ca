//! The settings. Each takes effect once it is saved.

use std::collections::BTreeMap;

use super::{Menu, choice};
use crate::failure::Step;
use crate::state::State;
use crate::{Event, Palette, Row, RowGroup, SettingToggle, Texts, Theme};

/// Each with its stored name and its label.
const THEMES: [(Theme, &str, &str); 3] = [
    (Theme::System, "system", "theme-system"),
    (Theme::Light, "light", "theme-light"),
    (Theme::Dark, "dark", "theme-dark"),
];

/// Each with its stored name, its label and its explanation.
const TOGGLES: [(SettingToggle, &str, &str, &str); 7] = [
    (SettingToggle::Coordinates, "coordinates", "setting-coordinates", "setting-coordinates-note"),
    (SettingToggle::ConfirmTaps, "confirm-taps", "setting-confirm-taps", "setting-confirm-note"),
    (SettingToggle::FaceToFace, "face-to-face", "setting-face-to-face", "setting-face-note"),
    (SettingToggle::AtariWarning, "atari-warning", "setting-atari", "setting-atari-note"),
    (SettingToggle::BorderWarning, "border-warning", "setting-borders", "setting-borders-note"),
    (SettingToggle::Sound, "sound", "setting-sound", "setting-sound-note"),
    (SettingToggle::Haptics, "haptics", "setting-haptics", "setting-haptics-note"),
];

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: Theme,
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
        }
    }

    pub fn from_stored(stored: &BTreeMap<String, String>) -> Settings {
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let mut settings = Settings::default();
        if let Some(known) = THEMES.iter().find(|known| known.1 == text("theme")) {
            settings.theme = known.0;
        }
        for (toggle, key, ..) in TOGGLES {
            if let Ok(on) = text(key).parse() {
                *settings.flag(toggle) = on;
            }
        }
        settings
    }

    fn to_stored(mut self) -> Vec<(&'static str, String)> {
        let theme = THEMES.iter().find(|known| known.0 == self.theme).map_or("", |known| known.1);
        let flags = TOGGLES.map(|(toggle, key, ..)| (key, self.flag(toggle).to_string()));
        flags.into_iter().chain([("theme", theme.to_owned())]).collect()
    }

    pub fn menu(mut self, texts: Texts, online: Option<RowGroup>, network: RowGroup) -> Menu {
        let set = |theme| Event::SetTheme { theme };
        let themes = THEMES.map(|(theme, name, label)| (name, texts.get(label), set(theme)));
        let switches = TOGGLES.map(|(toggle, _, label, note)| {
            let on = *self.flag(toggle);
            let control = texts.control(label, Event::SetToggle { toggle, on: !on });
            Row::Switch { control: control.selected_if(on), detail: texts.get(note) }
        });
        let about = texts.with("setting-about", &[("version", env!("CARGO_PKG_VERSION").into())]);
        let groups = vec![
            RowGroup::plain(vec![choice(texts, "setting-theme", &set(self.theme), themes)]),
            RowGroup::plain(switches.into()),
            network,
            RowGroup::paragraph(about),
        ];
        let groups = online.into_iter().chain(groups).collect();
        Menu { title: "title-settings", groups, footer: Vec::new() }
    }
}

impl State {
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Step {
        let mut new = self.settings;
        change(&mut new);
        // Only what changed is written, so that another window's changes stay.
        let (before, mut changed) = (self.settings.to_stored(), new.to_stored());
        changed.retain(|setting| !before.contains(setting));
        self.store.save_settings(&changed)?;
        self.settings = new;
        Ok(())
    }

    pub fn palette(&self) -> Palette {
        match self.settings.theme {
            Theme::Dark => Palette::DARK,
            Theme::System if self.environment.dark => Palette::DARK,
            Theme::System | Theme::Light => Palette::LIGHT,
        }
    }
}

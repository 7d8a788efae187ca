//! The settings. Each takes effect once it is saved.

use crate::api::{Event, OnlineAction, Row, RowGroup, Screen, SettingToggle, Theme};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, choice};
use crate::ui::settings::theme_name;

const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "theme-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];

/// Each with its label and its explanation.
const TOGGLES: [(SettingToggle, &str, &str); 7] = [
    (SettingToggle::Coordinates, "setting-coordinates", "setting-coordinates-note"),
    (SettingToggle::ConfirmTaps, "setting-confirm-taps", "setting-confirm-note"),
    (SettingToggle::FaceToFace, "setting-face-to-face", "setting-face-note"),
    (SettingToggle::AtariWarning, "setting-atari", "setting-atari-note"),
    (SettingToggle::BorderWarning, "setting-borders", "setting-borders-note"),
    (SettingToggle::Sound, "setting-sound", "setting-sound-note"),
    (SettingToggle::Haptics, "setting-haptics", "setting-haptics-note"),
];

pub struct SettingsScreen {
    /// The page of the game beneath, if it has one.
    game_page: Option<Route>,
}

impl SettingsScreen {
    pub fn new(game_page: Option<Route>) -> SettingsScreen {
        SettingsScreen { game_page }
    }

    /// The server cannot be changed in the middle of a game on it.
    fn online_row(&self, cx: &Context) -> Option<Row> {
        let texts = cx.texts();
        if let Some(Route::GamePage(game)) = &self.game_page {
            let action = OnlineAction::ShowGame { id: game.id };
            return Some(Row::entry(texts.online("action-this-game", action), None));
        }
        cx.account.server_row(texts)
    }
}

impl Controller for SettingsScreen {
    fn screen(&self) -> Screen {
        Screen::Settings
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match (message, &self.game_page) {
            (Message::Event(Event::AskForNetwork), _) => cx.pick_file(),
            (Message::File(file), _) => cx.networks.choose(file, &mut cx.store)?,
            (Message::Online(OnlineAction::ShowGame { .. }), Some(Route::GamePage(game))) => {
                cx.open(Route::GamePage(game.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, mut settings) = (cx.texts(), cx.display.settings);
        let set = |theme| Event::SetTheme { theme };
        let themes = THEMES.map(|(theme, label)| (theme_name(theme), texts.get(label), set(theme)));
        let switches = TOGGLES.map(|(toggle, label, note)| {
            let on = *settings.flag(toggle);
            let control = texts.control(label, Event::SetToggle { toggle, on: !on });
            Row::Switch { control: control.selected_if(on), detail: texts.get(note) }
        });
        let about = texts.with("setting-about", &[("version", env!("CARGO_PKG_VERSION").into())]);
        let mut groups = Vec::from_iter(self.online_row(cx).map(|row| RowGroup::plain(vec![row])));
        groups.extend([
            RowGroup::plain(vec![choice(texts, "setting-theme", &set(settings.theme), themes)]),
            RowGroup::plain(switches.into()),
            network_group(cx),
            RowGroup::paragraph(about),
        ]);
        Menu { title: "title-settings", groups, footer: Vec::new() }.into()
    }
}

fn network_group(cx: &Context) -> RowGroup {
    let (texts, chosen) = (cx.texts(), cx.networks.chosen_name());
    let text = match (chosen, cx.networks.in_use()) {
        (Some(name), _) => texts.with("network-chosen", &[("name", name.into())]),
        (None, Some(_)) => texts.get("network-default"),
        (None, None) => texts.get("network-none"),
    };
    let button = |message, event| Row::Button { control: texts.control(message, event) };
    let mut rows =
        vec![Row::Paragraph { text }, button("action-choose-network", Event::AskForNetwork)];
    rows.extend(chosen.map(|_| button("action-forget-network", Event::ForgetNetwork)));
    RowGroup::headed(texts.get("network-heading"), rows)
}

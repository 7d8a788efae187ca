//! The settings. Each takes effect once it is saved.

use hoshi_rules::Board;

use crate::api::{
    BoardStyle, Event, OnlineAction, Row, RowGroup, Screen, SettingToggle, Theme, Tile,
};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::effort::Effort;
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;
use crate::ui::Content;
use crate::ui::draw::Marks;
use crate::ui::failure::Step;
use crate::ui::rows::{Menu, choice, link, switch};
use crate::ui::settings::theme_name;
use crate::ui::texts::Texts;

const THEMES: [(Theme, &str); 3] =
    [(Theme::System, "theme-system"), (Theme::Light, "theme-light"), (Theme::Dark, "theme-dark")];

const BOARD_STYLES: [(BoardStyle, &str); 3] = [
    (BoardStyle::Wood, "setting-style-wood"),
    (BoardStyle::Celadon, "setting-style-celadon"),
    (BoardStyle::Contrast, "setting-style-contrast"),
];
const SAMPLE: &str = ". . . . .\n. . X O .\n. X O . .\n. X O . .\n. . . . .";
const SAMPLE_DP: f32 = 68.0;

/// A switch, with its label and its explanation.
type Toggle = (SettingToggle, &'static str, &'static str);

const OF_THE_BOARD: [Toggle; 2] = [
    (SettingToggle::Coordinates, "setting-coordinates", "setting-coordinates-note"),
    (SettingToggle::MoveNumbers, "setting-numbers", "setting-numbers-note"),
];
const OF_PLAY: [Toggle; 4] = [
    (SettingToggle::ConfirmTaps, "setting-confirm-taps", "setting-confirm-note"),
    (SettingToggle::FaceToFace, "setting-face-to-face", "setting-face-note"),
    (SettingToggle::AtariWarning, "setting-atari", "setting-atari-note"),
    (SettingToggle::BorderWarning, "setting-borders", "setting-borders-note"),
];
const OF_SOUND: [Toggle; 2] = [
    (SettingToggle::Sound, "setting-sound", "setting-sound-note"),
    (SettingToggle::Haptics, "setting-haptics", "setting-haptics-note"),
];

#[derive(Clone, Copy, PartialEq)]
enum Speed {
    Unknown,
    Measuring,
    Measured { visits_a_second: f32, with_large: bool },
}

pub struct SettingsScreen {
    /// The page of the game beneath, if it has one.
    game_page: Option<Route>,
    speed: Speed,
}

impl SettingsScreen {
    pub fn new(game_page: Option<Route>) -> SettingsScreen {
        SettingsScreen { game_page, speed: Speed::Unknown }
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
            (Message::File(file), _) => {
                cx.networks.choose(file, &mut cx.store)?;
                self.speed = Speed::Unknown;
            }
            (Message::Event(Event::ForgetNetwork) | Message::JobFailed, _) => {
                self.speed = Speed::Unknown
            }
            (Message::Event(Event::MeasureSpeed), _) if cx.networks.in_use().is_some() => {
                self.speed = Speed::Measuring
            }
            (Message::Answer(Answer::Speed(visits_a_second)), _) => {
                let with_large = cx.networks.max_has_large();
                self.speed = Speed::Measured { visits_a_second, with_large };
            }
            (Message::Online(OnlineAction::ShowGame { .. }), Some(Route::GamePage(game))) => {
                cx.open(Route::GamePage(game.clone()));
            }
            _ => {}
        }
        Ok(())
    }

    fn job(&self, _: &Context) -> Option<Work<'_>> {
        (self.speed == Speed::Measuring).then(Work::measure_speed)
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let headed = |heading, rows| RowGroup::headed(texts.get(heading), rows);
        let mut groups = Vec::from_iter(self.online_row(cx).map(|row| RowGroup::plain(vec![row])));
        groups.extend([
            headed("setting-board-heading", vec![board_styles(cx)]),
            RowGroup::plain(switches(&OF_THE_BOARD, cx)),
            headed("setting-play-heading", switches(&OF_PLAY, cx)),
            headed("setting-sound-heading", switches(&OF_SOUND, cx)),
            headed("setting-display-heading", vec![themes(cx), languages(cx)]),
            network_group(self.speed, cx),
        ]);
        groups.extend(offer_group(cx));
        groups.push(RowGroup::plain(vec![link(texts, "title-about", Screen::About)]));
        Menu { title: "title-settings", groups, footer: Vec::new() }.into()
    }
}

fn board_styles(cx: &Context) -> Row {
    let sample = SAMPLE.parse::<Board>().ok();
    let tile = |(style, label)| {
        let is_chosen = style == cx.display.settings.board_style;
        let control = cx.texts().control(label, Event::SetBoardStyle { style });
        let preview = |board| cx.display.picture_in(style, board, &Marks::default(), SAMPLE_DP);
        let control = control.selected_if(is_chosen).primary_if(is_chosen);
        Tile { control, detail: None, picture: sample.as_ref().map(preview) }
    };
    Row::Tiles { tiles: BOARD_STYLES.map(tile).into() }
}

fn switches(toggles: &[Toggle], cx: &Context) -> Vec<Row> {
    let (texts, mut settings) = (cx.texts(), cx.display.settings);
    let row = |&(toggle, label, note): &Toggle| {
        let on = *settings.flag(toggle);
        let control = texts.control(label, Event::SetToggle { toggle, on: !on });
        switch(control, on, texts.get(note))
    };
    toggles.iter().map(row).collect()
}

fn themes(cx: &Context) -> Row {
    let (texts, set) = (cx.texts(), |theme| Event::SetTheme { theme });
    let themes = THEMES.map(|(theme, label)| (theme_name(theme), texts.get(label), set(theme)));
    choice(texts, "setting-theme", &set(cx.display.settings.theme), themes)
}

/// Each is named in itself, so that it can be found from any other.
fn languages(cx: &Context) -> Row {
    let set = |it: Option<Texts>| Event::SetLanguage { tag: it.map(|it| it.tag().to_owned()) };
    let system = ("system", cx.texts().get("theme-system"), set(None));
    let own = Texts::all().map(|it| (it.tag(), it.language_name().to_owned(), set(Some(it))));
    let chosen = set(cx.display.settings.language);
    choice(cx.texts(), "setting-language", &chosen, [system].into_iter().chain(own))
}

fn network_group(speed: Speed, cx: &Context) -> RowGroup {
    let (texts, chosen) = (cx.texts(), cx.networks.chosen_name());
    let text = match (chosen, cx.networks.in_use()) {
        (Some(name), _) => texts.with("network-chosen", &[("name", name.into())]),
        (None, Some(_)) if cx.networks.max_has_download() => texts.get("network-default-ranks"),
        (None, Some(_)) => texts.get("network-default"),
        (None, None) => texts.get("network-none"),
    };
    let button = |message, event| Row::Button { control: texts.control(message, event) };
    let mut rows =
        vec![Row::Paragraph { text }, button("action-choose-network", Event::AskForNetwork)];
    rows.extend(chosen.map(|_| button("action-forget-network", Event::ForgetNetwork)));
    rows.extend(cx.networks.in_use().map(|_| button("action-measure-speed", Event::MeasureSpeed)));
    let finding = match speed {
        Speed::Unknown => None,
        Speed::Measuring => Some(texts.get("speed-measuring")),
        Speed::Measured { with_large, .. } if with_large != cx.networks.max_has_large() => None,
        Speed::Measured { visits_a_second, .. } => {
            let count = visits_a_second.round().max(1.0) as u32;
            let rate = texts.with("speed-measured", &[("count", count.into())]);
            Some(texts.lines([rate, texts.get("speed-meaning")]))
        }
    };
    let restraint = (cx.effort == Effort::Reduced).then(|| texts.get("speed-reduced"));
    rows.extend(finding.into_iter().chain(restraint).map(|text| Row::Paragraph { text }));
    RowGroup::headed(texts.get("network-heading"), rows)
}

/// A file that is kept can be removed even while it goes unused.
fn offer_group(cx: &Context) -> Option<RowGroup> {
    let kept = cx.networks.offer.as_ref().filter(|offer| offer.file().is_some());
    Some(cx.networks.useful_offer().or(kept)?.group(cx.texts(), true))
}

//! The choices for a new game. They are remembered when it starts.

use hoshi_game::Player;
use hoshi_rules::Color;
use hoshi_store::{Setup, StoreError};
use rand::RngExt;

use super::levels::LevelForm;
use crate::api::{Event, GameChoice, Lineup, NameField, Row, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::rows::{Field, Menu, choice, chosen};
use crate::ui::terms_form::TermsForm;
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

/// Each with its stored name and its label.
const LINEUPS: [(Lineup, &str, &str); 3] = [
    (Lineup::AgainstComputer, "computer", "lineup-computer"),
    (Lineup::TwoPeople, "friend", "lineup-friend"),
    (Lineup::TwoComputers, "watch", "lineup-watch"),
];
/// Each with its stored name and its label.
const NAMES: [(NameField, &str, &str); 3] = [
    (NameField::Own, "new.name", "new-own-name"),
    (NameField::Black, "new.black", "new-black-name"),
    (NameField::White, "new.white", "new-white-name"),
];

pub struct NewGame {
    lineup: Lineup,
    level: LevelForm,
    form: TermsForm,
    /// In the order of `NAMES`.
    names: [Field; 3],
}

impl NewGame {
    /// With the choices of the last game. What is missing or makes no sense keeps its default.
    pub fn open(cx: &Context) -> Result<NewGame, StoreError> {
        let stored = cx.store.settings()?;
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let number = |key: &str| text(key).parse().unwrap_or(0);
        let lineup = LINEUPS.iter().find(|known| known.1 == text("new.players"));
        let mut screen = NewGame {
            lineup: lineup.map_or(Lineup::AgainstComputer, |known| known.0),
            level: LevelForm::default(),
            form: TermsForm::default(),
            names: NAMES
                .map(|(name, _, label)| Field::new(name, label, TextKind::Name, MAX_NAME_LENGTH)),
        };
        NAMES.into_iter().for_each(|(name, key, _)| screen.edit(name, text(key)));
        ["new.rank", "new.level"].into_iter().for_each(|key| screen.level.choose(text(key)));
        let form = &mut screen.form;
        form.color = match text("new.color") {
            "random" => None,
            "white" => Some(Color::White),
            _ => Some(Color::Black),
        };
        form.choose(GameChoice::BoardSize { side: number("new.size") });
        form.choose(GameChoice::Rules { name: text("new.rules").to_owned() });
        form.choose(GameChoice::Handicap { stones: number("new.handicap") });
        form.choose(GameChoice::Komi { points: text("new.komi").parse().unwrap_or(f64::NAN) });
        Ok(screen)
    }

    fn to_stored(&self) -> Vec<(&'static str, String)> {
        let (lineup, terms) =
            (LINEUPS.iter().find(|known| known.0 == self.lineup), self.form.terms);
        let mut stored = vec![
            ("new.players", lineup.map_or("", |known| known.1).to_owned()),
            ("new.level", self.level.opponent.to_string()),
            ("new.rank", self.level.rank.to_string()),
            ("new.size", terms.size.width().to_string()),
            ("new.color", self.form.color.map_or("random", Color::name).to_owned()),
            ("new.rules", terms.rules.to_string()),
            ("new.handicap", terms.handicap.to_string()),
            ("new.komi", terms.komi.to_string()),
        ];
        stored.extend(NAMES.iter().zip(&self.names).map(|(known, it)| (known.1, it.text.clone())));
        stored
    }

    fn edit(&mut self, name: NameField, text: &str) {
        let text = sanitize(text, MAX_NAME_LENGTH);
        self.names.iter_mut().for_each(|field| field.edit(name, &text));
    }

    fn start(&self, cx: &mut Context) -> Step {
        cx.store.save_settings(&self.to_stored())?;
        let lot = if cx.random.random() { Color::Black } else { Color::White };
        let [own, black, white] =
            self.names.each_ref().map(|name| Player::person(name.text.trim()));
        let computer = Player::computer(self.level.available(cx));
        let players = match (self.lineup, self.form.color.unwrap_or(lot)) {
            (Lineup::AgainstComputer, Color::Black) => [own, computer],
            (Lineup::AgainstComputer, Color::White) => [computer, own],
            (Lineup::TwoPeople, _) => [black, white],
            (Lineup::TwoComputers, _) => [computer.clone(), computer],
        };
        cx.start(Route::StartGame(Setup::new(self.form.terms, players)));
        Ok(())
    }

    fn main_rows(&self, cx: &Context) -> Vec<Row> {
        let texts = cx.texts();
        let lineup = |lineup| chosen(GameChoice::Players { lineup });
        let lineups = LINEUPS.map(|(each, name, label)| (name, texts.get(label), lineup(each)));
        let mut rows = vec![choice(texts, "new-players", &lineup(self.lineup), lineups)];
        if self.lineup != Lineup::TwoPeople {
            rows.extend(self.level.rows(cx));
        }
        rows.push(self.form.size_row(texts));
        rows.extend((self.lineup == Lineup::AgainstComputer).then(|| self.form.color_row(texts)));
        rows
    }

    fn name_group(&self, texts: Texts) -> Option<RowGroup> {
        let [own, black, white] = &self.names;
        let row = |field: &Field, hint| field.row_with_placeholder(texts, texts.get(hint));
        let rows = match self.lineup {
            Lineup::AgainstComputer => vec![row(own, "player-you")],
            Lineup::TwoPeople => vec![row(black, "color-black"), row(white, "color-white")],
            Lineup::TwoComputers => return None,
        };
        Some(RowGroup::headed(texts.get("new-names"), rows))
    }
}

impl Controller for NewGame {
    fn screen(&self) -> Screen {
        Screen::NewGame
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        let Message::Event(event) = message else { return Ok(()) };
        match event {
            Event::Choose { choice: GameChoice::Players { lineup } } => self.lineup = lineup,
            Event::Choose { choice: GameChoice::Level { name } } => self.level.choose(&name),
            Event::Choose { choice } => self.form.choose(choice),
            Event::Edit { field, text } => self.edit(field, &text),
            Event::Start => self.start(cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let texts = cx.texts();
        let mut groups = vec![RowGroup::plain(self.main_rows(cx)), self.form.details(texts)];
        groups.extend(self.name_group(texts));
        let start = texts.control("action-start", Event::Start).primary();
        Menu { title: "title-new-game", groups, footer: vec![start] }.into()
    }
}

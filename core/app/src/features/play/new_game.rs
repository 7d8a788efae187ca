//! The choices for a new game. They are remembered when it starts.

use hoshi_game::{History, Player, Timing};
use hoshi_rules::{Color, Preset};
use hoshi_store::{HouseRules, Setup, StoreError};
use rand::RngExt;

use super::clock_form::ClockForm;
use super::levels::LevelForm;
use super::names_form::NamesForm;
use crate::api::{Event, GameChoice, Lineup, NameField, Row, RowGroup, Screen, TextKind};
use crate::context::Context;
use crate::controller::{Controller, Message};
use crate::route::Route;
use crate::services::rivals;
use crate::ui::Content;
use crate::ui::failure::Step;
use crate::ui::last_choices::{LINEUPS, LastChoices, terms_of, with_own_terms};
use crate::ui::rows::{Field, Menu, choice, chosen};
use crate::ui::terms_form::TermsForm;
use crate::ui::texts::Texts;
use crate::ui::words::{MAX_NAME_LENGTH, sanitize};

pub struct NewGame {
    lineup: Lineup,
    level: LevelForm,
    form: TermsForm,
    clock: ClockForm,
    is_capture_go: bool,
    is_handicap_free: bool,
    has_hints: bool,
    own_name: Field,
    names: NamesForm,
    /// A position of the study board, which gives the game its terms.
    start: Option<Box<History>>,
}

impl NewGame {
    /// With the choices of the last game. What is missing or makes no sense keeps its default.
    pub fn open(lineup: Option<Lineup>, cx: &Context) -> Result<NewGame, StoreError> {
        let stored = cx.store.settings()?;
        let lineup = lineup.unwrap_or(LastChoices::from_stored(&stored).lineup);
        let stored = terms_of(lineup, stored);
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let number = |key: &str| text(key).parse().unwrap_or(0);
        let last = LastChoices::from_stored(&stored);
        let mut screen = NewGame {
            lineup,
            level: LevelForm { opponent: last.opponent, rank: last.rank },
            form: TermsForm::of_any_size(),
            clock: ClockForm::new(text("new.clock").parse().unwrap_or(Timing::None)),
            is_capture_go: text("new.capture-go") == "true",
            is_handicap_free: text("new.free-handicap") == "true",
            has_hints: text("new.hints") != "false",
            own_name: Field::new(NameField::Own, "new-own-name", TextKind::Name, MAX_NAME_LENGTH),
            names: NamesForm::new(rivals::load(&cx.store)?),
            start: None,
        };
        screen.edit(NameField::Own, text("new.name"));
        screen.edit(NameField::Black, text("new.black"));
        screen.edit(NameField::White, text("new.white"));
        let form = &mut screen.form;
        form.color = match text("new.color") {
            "random" => None,
            "white" => Some(Color::White),
            _ => Some(Color::Black),
        };
        form.set_size(last.size);
        form.choose(GameChoice::Rules { name: text("new.rules").to_owned() });
        form.choose(GameChoice::Handicap { stones: number("new.handicap") });
        form.choose(GameChoice::Komi { points: text("new.komi").parse().unwrap_or(f64::NAN) });
        Ok(screen)
    }

    /// The person has the move, unless another colour is chosen.
    pub fn from(mut self, start: Box<History>, rules: Preset) -> NewGame {
        self.form.set_size(start.start.size());
        let terms = &mut self.form.terms;
        (terms.rules, terms.komi, terms.handicap) = (rules, start.komi, 0);
        self.form.color = Some(start.replay().to_move());
        (self.is_capture_go, self.start) = (false, Some(start));
        self
    }

    fn to_stored(&self) -> Vec<(&'static str, String)> {
        let (LevelForm { opponent, rank }, terms) = (self.level, self.form.terms);
        let mut stored =
            LastChoices { lineup: self.lineup, opponent, rank, size: terms.size }.to_stored();
        stored.extend([
            ("new.color", self.form.color.map_or("random", Color::name).to_owned()),
            ("new.rules", terms.rules.to_string()),
            ("new.handicap", terms.handicap.to_string()),
            ("new.komi", terms.komi.to_string()),
            ("new.clock", self.clock.timing.to_string()),
            ("new.capture-go", self.is_capture_go.to_string()),
            ("new.free-handicap", self.is_handicap_free.to_string()),
            ("new.hints", self.has_hints.to_string()),
            ("new.name", self.own_name.text.clone()),
            ("new.black", self.names.fields[0].text.clone()),
            ("new.white", self.names.fields[1].text.clone()),
        ]);
        stored
    }

    fn edit(&mut self, name: NameField, text: &str) {
        self.own_name.edit(name, &sanitize(text, MAX_NAME_LENGTH));
        self.names.edit(name, text);
    }

    fn choose(&mut self, choice: GameChoice) {
        match choice {
            GameChoice::Players { lineup } => self.lineup = lineup,
            GameChoice::Level { name } => self.level.choose(&name),
            GameChoice::Clock { clock, is_custom } => self.clock.choose(clock, is_custom),
            GameChoice::PlayAs { side } => self.form.color = side.map(Color::from),
            GameChoice::Hints { on } => self.has_hints = on,
            _ if self.start.is_some() => {}
            GameChoice::CaptureGo { on } => self.is_capture_go = on,
            GameChoice::FreeHandicap { on } => self.is_handicap_free = on,
            GameChoice::SuggestedHandicap => {
                if let Some(stones) = self.names.take_suggestion(self.form.terms.size) {
                    self.form.choose(GameChoice::Handicap { stones: stones as i32 });
                }
            }
            other => self.form.choose(other),
        }
    }

    /// Only what the screen offers for these players counts.
    fn house_rules(&self) -> HouseRules {
        let mut house = HouseRules::default();
        if self.lineup != Lineup::TwoComputers {
            house.timing = self.clock.timing;
            house.is_capture_go = self.is_capture_go && self.lineup == Lineup::TwoPeople;
            house.is_handicap_free = self.is_handicap_free;
            // The engine knows nothing of capture-go.
            house.is_unaided = !self.has_hints || house.is_capture_go;
            house.is_color_drawn =
                self.lineup == Lineup::AgainstComputer && self.form.color.is_none();
        }
        house
    }

    fn start(&self, cx: &mut Context) -> Step {
        if self.start.is_none() {
            let stored = with_own_terms(self.to_stored(), self.lineup);
            let stored = stored.iter().map(|(key, value)| (&key[..], value.clone()));
            cx.store.save_settings(&Vec::from_iter(stored))?;
        }
        let lot = if cx.random.random() { Color::Black } else { Color::White };
        let person = |name: &Field| Player::person(name.text.trim());
        let computer = Player::computer(self.level.available(self.form.terms.size, cx));
        let players = match (self.lineup, self.form.color.unwrap_or(lot)) {
            (Lineup::AgainstComputer, Color::Black) => [person(&self.own_name), computer],
            (Lineup::AgainstComputer, Color::White) => [computer, person(&self.own_name)],
            (Lineup::TwoPeople, _) => self.names.fields.each_ref().map(person),
            (Lineup::TwoComputers, _) => [computer.clone(), computer],
        };
        let (setup, house) = (Setup::new(self.form.terms, players), self.house_rules());
        cx.start(match self.start.clone() {
            Some(start) => Route::StartGameFrom(setup, house, start),
            None => Route::StartGame(setup, house),
        });
        Ok(())
    }

    fn switches(&self, texts: Texts) -> Vec<Row> {
        let switch = |label, note, on: bool, choice: fn(bool) -> GameChoice| Row::Switch {
            control: texts.control(label, chosen(choice(!on))).selected_if(on),
            detail: texts.get(note),
        };
        let (are_people, mut rows) = (self.lineup == Lineup::TwoPeople, Vec::new());
        if self.form.terms.handicap > 1 && (are_people || self.form.color != Some(Color::White)) {
            let choice = |on| GameChoice::FreeHandicap { on };
            rows.push(switch("new-free-handicap", "new-free-note", self.is_handicap_free, choice));
        }
        if are_people && self.start.is_none() {
            let choice = |on| GameChoice::CaptureGo { on };
            rows.push(switch("new-capture-go", "status-capture-go", self.is_capture_go, choice));
        }
        if !self.house_rules().is_capture_go {
            rows.push(switch("new-hints", "new-hints-note", self.has_hints, |on| {
                GameChoice::Hints { on }
            }));
        }
        rows
    }
}

impl Controller for NewGame {
    fn screen(&self) -> Screen {
        Screen::NewGame
    }

    fn update(&mut self, message: Message, cx: &mut Context) -> Step {
        match message {
            Message::Event(Event::Choose { choice }) => self.choose(choice),
            Message::Event(Event::Edit { field, text }) => self.edit(field, &text),
            Message::Event(Event::Start) => self.start(cx)?,
            _ => {}
        }
        Ok(())
    }

    fn view(&self, cx: &Context) -> Content<'_> {
        let (texts, terms) = (cx.texts(), self.form.terms);
        let lineup = |lineup| chosen(GameChoice::Players { lineup });
        let lineups = LINEUPS.map(|(each, name, label)| (name, texts.get(label), lineup(each)));
        let mut first = vec![choice(texts, "new-players", &lineup(self.lineup), lineups)];
        match self.start {
            Some(_) => first.insert(0, Row::Paragraph { text: texts.get("menu-play-on-note") }),
            None => first.extend(self.form.size_rows(texts)),
        }
        first.extend((self.lineup == Lineup::AgainstComputer).then(|| self.form.color_row(texts)));
        let players = match self.lineup {
            Lineup::TwoPeople => RowGroup::headed(
                texts.get("new-names"),
                self.names.rows(texts, terms.size, terms.handicap),
            ),
            _ => RowGroup::plain(self.level.rows(terms.size, cx)),
        };
        let mut groups = vec![RowGroup::plain(first), players];
        groups.extend(self.start.is_none().then(|| self.form.details(texts)));
        if self.lineup != Lineup::TwoComputers {
            groups.insert(2, RowGroup::plain(self.clock.rows(texts, true)));
            groups.push(RowGroup::plain(self.switches(texts)));
        }
        if self.lineup != Lineup::TwoPeople
            && let Some(offer) = self.level.offer_group(terms.size, cx)
        {
            groups.insert(2, offer);
        }
        if self.lineup == Lineup::AgainstComputer {
            groups.push(RowGroup::plain(vec![
                self.own_name.row_with_placeholder(texts, texts.get("player-you")),
            ]));
        }
        let start = texts.control("action-start", Event::Start).primary();
        Menu { title: "title-new-game", groups, footer: vec![start] }.into()
    }
}

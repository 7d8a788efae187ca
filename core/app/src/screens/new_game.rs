//! The choices for a new game. They are remembered when it starts.

use std::collections::BTreeMap;

use hoshi_engine::{Level, Rank};
use hoshi_rules::{Color, Preset, Score, Size};
use hoshi_store::{Player, Setup};

use super::{Menu, choice};
use crate::opponent::Opponent;
use crate::texts::widget_id;
use crate::words::{MAX_NAME_LENGTH, harmless};
use crate::{
    Control, ControlStyle, Event, GameChoice, Lineup, NameField, Row, RowGroup, TextKind, Texts,
};

const SIZES: [Size; 3] = [Size::NINE, Size::THIRTEEN, Size::NINETEEN];
const MOST_HANDICAP: i32 = 9;
const MOST_KOMI: f64 = 150.0;
const LINEUPS: [(Lineup, &str, &str); 3] = [
    (Lineup::AgainstComputer, "computer", "lineup-computer"),
    (Lineup::TwoPeople, "friend", "lineup-friend"),
    (Lineup::TwoComputers, "watch", "lineup-watch"),
];
const NAME_KEYS: [&str; 3] = ["new.name", "new.black", "new.white"];

pub struct Choices {
    lineup: Lineup,
    pub opponent: Opponent,
    /// The rank that was chosen last, which "Rank" goes back to.
    pub rank: Rank,
    pub size: Size,
    /// `None` draws lots.
    pub color: Option<Color>,
    pub handicap: usize,
    pub komi: Score,
    pub rules: Preset,
    /// In the order of `NameField`.
    names: [String; 3],
}

impl Default for Choices {
    fn default() -> Choices {
        Choices {
            lineup: Lineup::AgainstComputer,
            opponent: Opponent::Fixed(Level::Easy),
            rank: Rank::LADDER[0],
            size: Size::NINE,
            color: Some(Color::Black),
            handicap: 0,
            komi: Preset::default().komi(0),
            rules: Preset::default(),
            names: Default::default(),
        }
    }
}

impl Choices {
    pub fn choose(&mut self, choice: GameChoice) {
        let before = (self.rules, self.handicap);
        match choice {
            GameChoice::Players { lineup } => self.lineup = lineup,
            GameChoice::Level { name } => {
                self.opponent = name.parse().unwrap_or(self.opponent);
                if let Opponent::Fixed(Level::Rank(rank)) = self.opponent {
                    self.rank = rank;
                }
            }
            GameChoice::BoardSize { side } => {
                let offered = SIZES.into_iter().find(|size| i32::from(size.width()) == side);
                self.size = offered.unwrap_or(self.size);
            }
            GameChoice::PlayAs { side } => self.color = side.map(Color::from),
            GameChoice::Handicap { stones } => {
                self.handicap = if stones < 2 { 0 } else { stones.min(MOST_HANDICAP) as usize };
            }
            GameChoice::Komi { points } => {
                let komi = Score::from_f64(points.clamp(-MOST_KOMI, MOST_KOMI));
                self.komi = komi.unwrap_or(self.komi);
            }
            GameChoice::Rules { name } => self.rules = name.parse().unwrap_or(self.rules),
        }
        if (self.rules, self.handicap) != before {
            self.komi = self.rules.komi(self.handicap);
        }
    }

    pub fn edit(&mut self, field: NameField, text: &str) {
        if let Some(name) = self.names.get_mut(field as usize) {
            *name = harmless(text, MAX_NAME_LENGTH);
        }
    }

    /// `lot` is the person's colour if they left it to chance.
    pub fn setup(&self, opponent: Opponent, lot: Color) -> Setup {
        let person = |field: NameField| Player {
            name: self.names[field as usize].trim().to_owned(),
            level: None,
        };
        let computer = || Player { name: String::new(), level: Some(opponent.to_string()) };
        let players = match (self.lineup, self.color.unwrap_or(lot)) {
            (Lineup::AgainstComputer, Color::Black) => [person(NameField::Own), computer()],
            (Lineup::AgainstComputer, Color::White) => [computer(), person(NameField::Own)],
            (Lineup::TwoPeople, _) => [person(NameField::Black), person(NameField::White)],
            (Lineup::TwoComputers, _) => [computer(), computer()],
        };
        let Choices { size, rules, komi, handicap, .. } = *self;
        Setup { size, rules, komi, handicap, players }
    }

    /// What is missing or makes no sense keeps its default.
    pub fn from_stored(stored: &BTreeMap<String, String>) -> Choices {
        let text = |key: &str| stored.get(key).map_or("", String::as_str);
        let number = |key: &str| text(key).parse().unwrap_or(0);
        let mut choices = Choices::default();
        if let Some(known) = LINEUPS.iter().find(|known| known.1 == text("new.players")) {
            choices.lineup = known.0;
        }
        choices.color = match text("new.color") {
            "random" => None,
            "white" => Some(Color::White),
            _ => Some(Color::Black),
        };
        choices.names = NAME_KEYS.map(|key| harmless(text(key), MAX_NAME_LENGTH));
        for key in ["new.rank", "new.level"] {
            choices.choose(GameChoice::Level { name: text(key).to_owned() });
        }
        choices.choose(GameChoice::BoardSize { side: number("new.size") });
        choices.choose(GameChoice::Rules { name: text("new.rules").to_owned() });
        choices.choose(GameChoice::Handicap { stones: number("new.handicap") });
        choices.choose(GameChoice::Komi { points: text("new.komi").parse().unwrap_or(f64::NAN) });
        choices
    }

    pub fn to_stored(&self) -> Vec<(&'static str, String)> {
        let lineup = LINEUPS.iter().find(|known| known.0 == self.lineup);
        let mut stored = vec![
            ("new.players", lineup.map_or("", |known| known.1).to_owned()),
            ("new.level", self.opponent.to_string()),
            ("new.rank", self.rank.to_string()),
            ("new.size", self.size.width().to_string()),
            ("new.color", self.color.map_or("random", Color::name).to_owned()),
            ("new.rules", self.rules.to_string()),
            ("new.handicap", self.handicap.to_string()),
            ("new.komi", self.komi.to_string()),
        ];
        stored.extend(NAME_KEYS.into_iter().zip(self.names.clone()));
        stored
    }

    pub fn menu(&self, texts: Texts, levels: Vec<Row>) -> Menu {
        let groups = vec![
            RowGroup::plain(self.main_rows(texts, levels)),
            RowGroup::headed(texts.get("new-terms"), self.term_rows(texts)),
            RowGroup::headed(texts.get("new-names"), self.name_rows(texts)),
        ];
        let groups = groups.into_iter().filter(|group| !group.rows.is_empty()).collect();
        let start = texts.control("action-start", Event::Start).styled(ControlStyle::Primary);
        Menu { title: "title-new-game", groups, footer: vec![start] }
    }

    fn main_rows(&self, texts: Texts, levels: Vec<Row>) -> Vec<Row> {
        let lineup = |lineup| chosen(GameChoice::Players { lineup });
        let lineups = LINEUPS.map(|(each, name, label)| (name, texts.get(label), lineup(each)));
        let mut rows = vec![choice(texts, "new-players", &lineup(self.lineup), lineups)];
        if self.lineup != Lineup::TwoPeople {
            rows.extend(levels);
        }
        rows.push(self.size_row(texts));
        rows.extend((self.lineup == Lineup::AgainstComputer).then(|| self.color_row(texts)));
        rows
    }

    pub fn size_row(&self, texts: Texts) -> Row {
        let size = |size: Size| chosen(GameChoice::BoardSize { side: size.width().into() });
        let sizes = SIZES.map(|each| (each.width(), texts.size(each), size(each)));
        choice(texts, "new-size", &size(self.size), sizes)
    }

    pub fn color_row(&self, texts: Texts) -> Row {
        let color = |of: Option<Color>| chosen(GameChoice::PlayAs { side: of.map(Into::into) });
        let colors = Color::BOTH.map(|each| (each.name(), texts.color(each), color(Some(each))));
        let by_lot = ("random", texts.get("color-random"), color(None));
        choice(texts, "new-color", &color(self.color), colors.into_iter().chain([by_lot]))
    }

    pub fn term_rows(&self, texts: Texts) -> Vec<Row> {
        let (stones, komi) = (self.handicap as i32, self.komi.to_f64());
        let handicap = [(stones - 1, stones > 0), ((stones + 1).max(2), stones < MOST_HANDICAP)]
            .map(|(stones, possible)| (GameChoice::Handicap { stones }, possible));
        let komis = [(komi - 0.5, komi > -MOST_KOMI), (komi + 0.5, komi < MOST_KOMI)]
            .map(|(points, possible)| (GameChoice::Komi { points }, possible));
        let stones_text = texts.with("new-handicap-stones", &[("count", stones.into())]);
        let rules = |rules: Preset| chosen(GameChoice::Rules { name: rules.to_string() });
        let presets = Preset::ALL.map(|each| (each, texts.rules(each), rules(each)));
        vec![
            stepper(texts, "new-handicap", stones_text, handicap),
            stepper(texts, "new-komi", texts.score(self.komi), komis),
            choice(texts, "new-rules", &rules(self.rules), presets),
        ]
    }

    fn name_rows(&self, texts: Texts) -> Vec<Row> {
        let fields: &[_] = match self.lineup {
            Lineup::AgainstComputer => &[(NameField::Own, "new-own-name", "player-you")],
            Lineup::TwoPeople => &[
                (NameField::Black, "new-black-name", "color-black"),
                (NameField::White, "new-white-name", "color-white"),
            ],
            Lineup::TwoComputers => &[],
        };
        let row = |&(field, label, placeholder): &(NameField, &str, &str)| Row::TextField {
            id: widget_id(label).to_owned(),
            label: texts.get(label),
            text: self.names[field as usize].clone(),
            placeholder: texts.get(placeholder),
            max_length: MAX_NAME_LENGTH as i32,
            field,
            kind: TextKind::Name,
        };
        fields.iter().map(row).collect()
    }
}

pub fn chosen(choice: GameChoice) -> Event {
    Event::Choose { choice }
}

pub fn stepper(texts: Texts, message: &str, value: String, steps: [(GameChoice, bool); 2]) -> Row {
    let (id, label) = (widget_id(message).to_owned(), texts.get(message));
    let control = |name: &str, (choice, possible): (GameChoice, bool)| {
        let spoken = texts.with(name, &[("what", label.as_str().into())]);
        let id = format!("{id}-{}", widget_id(name));
        Control::new(id, spoken, chosen(choice)).enabled_if(possible)
    };
    let [down, up] = steps;
    let (decrease, increase) = (control("action-less", down), control("action-more", up));
    Row::Stepper { id, label, value, decrease, increase }
}

//! Phrases that several screens share.

use hoshi_engine::Level;
use hoshi_rules::{Color, Preset, Size};
use hoshi_store::{Outcome, Setup};

use crate::Texts;
use crate::opponent::Opponent;

pub const MAX_NAME_LENGTH: usize = 40;

/// At most `limit` characters, none of which can steer a terminal or turn the text around.
pub fn harmless(text: &str, limit: usize) -> String {
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = |c: char| if c.is_control() || steers(c) { ' ' } else { c };
    text.chars().take(limit).map(plain).collect()
}

/// Likewise, but its lines stay apart.
pub fn harmless_lines(text: &str, limit: usize) -> String {
    let start: String = text.trim_end().chars().take(limit).collect();
    start.lines().map(|line| harmless(line, limit)).collect::<Vec<_>>().join("\n")
}

/// The one person in a game against the computer.
pub fn lone_person(setup: &Setup) -> Option<Color> {
    match setup.players.each_ref().map(|player| player.level.is_none()) {
        [true, false] => Some(Color::Black),
        [false, true] => Some(Color::White),
        _ => None,
    }
}

impl Texts {
    pub(crate) fn color(self, color: Color) -> String {
        self.get(match color {
            Color::Black => "color-black",
            Color::White => "color-white",
        })
    }

    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.get("level-easy"),
            Level::Normal => self.get("level-normal"),
            Level::Hard => self.get("level-hard"),
            Level::Rank(rank) => {
                let message = if rank.is_dan() { "level-dan" } else { "level-kyu" };
                self.with(message, &[("number", rank.number().into())])
            }
            _ => self.get("level-max"),
        }
    }

    pub(crate) fn rules(self, rules: Preset) -> String {
        self.get(match rules {
            Preset::Chinese => "rules-chinese",
            Preset::Japanese => "rules-japanese",
            Preset::Korean => "rules-korean",
            Preset::Aga => "rules-aga",
            Preset::NewZealand => "rules-new-zealand",
            Preset::TrompTaylor => "rules-tromp-taylor",
        })
    }

    pub(crate) fn size(self, size: Size) -> String {
        let sides = [("width", size.width().into()), ("height", size.height().into())];
        self.with("board-size", &sides)
    }

    /// The name given, or else the colour.
    pub(crate) fn name_or_color(self, name: &str, color: Color) -> String {
        match harmless(name, MAX_NAME_LENGTH).trim() {
            "" => self.color(color),
            name => name.to_owned(),
        }
    }

    pub(crate) fn player(self, setup: &Setup, color: Color) -> String {
        let player = &setup.players[color.index()];
        if let Some(name) = &player.level {
            let level = name
                .parse()
                .map_or_else(|_| harmless(name, 20), |known: Opponent| self.level(known.level()));
            self.with("player-computer", &[("level", level.into())])
        } else if player.name.is_empty() && lone_person(setup).is_some() {
            self.get("player-you")
        } else {
            self.name_or_color(&player.name, color)
        }
    }

    pub(crate) fn players(self, setup: &Setup) -> [String; 2] {
        Color::BOTH.map(|color| self.player(setup, color))
    }

    pub(crate) fn pairing(self, [black, white]: [String; 2]) -> String {
        self.with("player-pairing", &[("black", black.into()), ("white", white.into())])
    }

    /// Who won and how, spoken to the person if there is only one.
    pub(crate) fn outcome(self, setup: &Setup, outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            return self.get(if outcome == Outcome::Void { "result-void" } else { "result-draw" });
        };
        let name = self.name_or_color(&setup.players[winner.index()].name, winner);
        let who = match lone_person(setup) {
            Some(person) if person == winner => "person",
            Some(_) => "computer",
            // An online guest goes by this word, which takes another verb than a name does.
            None if name == self.get("player-you") => "person",
            None => "named",
        };
        let mut arguments = vec![("who", who.into()), ("name", name.into())];
        match outcome {
            Outcome::Time { .. } => self.with("result-time", &arguments),
            Outcome::Forfeit { .. } => self.with("result-forfeit", &arguments),
            Outcome::Margin(margin) => {
                arguments.push(("points", margin.abs().to_f64().into()));
                self.with("result-margin", &arguments)
            }
            _ => self.with("result-resignation", &arguments),
        }
    }

    /// Short facts on one line.
    pub(crate) fn facts(self, facts: impl IntoIterator<Item = String>) -> String {
        self.joined("join-facts", facts)
    }

    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        self.joined("join-sentences", sentences)
    }

    pub(crate) fn lines(self, lines: impl IntoIterator<Item = String>) -> String {
        lines.into_iter().collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn listed(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined("join-items", items)
    }

    fn joined(self, separator: &str, parts: impl IntoIterator<Item = String>) -> String {
        parts.into_iter().collect::<Vec<_>>().join(&self.get(separator))
    }
}

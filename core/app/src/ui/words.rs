//! Phrases that several screens share.

use hoshi_engine::Level;
use hoshi_game::{Outcome, Player};
use hoshi_protocol::calls::NoticeKind;
use hoshi_record::{ReadError, Warning};
use hoshi_rules::{Color, Game, Preset, Score, Size, Status, Table};
use hoshi_store::SavedGame;

use super::opponent::Opponent;
use super::texts::Texts;
use super::warning_words;

pub const MAX_NAME_LENGTH: usize = 40;

/// At most `limit` characters, none of which can steer a terminal or turn the text around.
pub fn sanitize(text: &str, limit: usize) -> String {
    let steers = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let plain = |c: char| if c.is_control() || steers(c) { ' ' } else { c };
    text.chars().take(limit).map(plain).collect()
}

/// Likewise, but its lines stay apart.
pub fn sanitize_lines(text: &str, limit: usize) -> String {
    let start: String = text.trim_end().chars().take(limit).collect();
    start.lines().map(|line| sanitize(line, limit)).collect::<Vec<_>>().join("\n")
}

/// The one person in a game against the computer.
pub fn lone_person(players: &[Player; 2]) -> Option<Color> {
    match players.each_ref().map(Player::is_computer) {
        [false, true] => Some(Color::Black),
        [true, false] => Some(Color::White),
        _ => None,
    }
}

/// An online player's.
pub fn name_or_guest(texts: Texts, name: &str) -> String {
    if name.is_empty() { texts.get("player-guest") } else { sanitize(name, MAX_NAME_LENGTH) }
}

impl Texts {
    /// A repair that was made in reading a record, as a whole sentence.
    pub fn warning(self, warning: &Warning) -> String {
        warning_words::warning(self, warning)
    }

    /// The cause and its place, as part of a sentence. A cause that the system gives is in English.
    pub fn read_error(self, error: &ReadError) -> String {
        warning_words::read_error(self, error)
    }

    /// The title of a notification.
    pub fn notice(self, kind: NoticeKind) -> String {
        self.get(match kind {
            NoticeKind::Begun => "notice-begun",
            NoticeKind::Turn => "online-your-turn",
            NoticeKind::Result => "notice-result",
            NoticeKind::Rematch => "notice-rematch",
            _ => "title-online-game",
        })
    }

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
    fn name_or_color(self, name: &str, color: Color) -> String {
        match sanitize(name, MAX_NAME_LENGTH).trim() {
            "" => self.color(color),
            name => name.to_owned(),
        }
    }

    pub(crate) fn names_or_colors(self, names: &[String; 2]) -> [String; 2] {
        Color::BOTH.map(|color| self.name_or_color(&names[color.index()], color))
    }

    pub(crate) fn player(self, players: &[Player; 2], color: Color) -> String {
        let player = &players[color.index()];
        if let Some(name) = &player.level {
            let level = name
                .parse()
                .map_or_else(|_| sanitize(name, 20), |known: Opponent| self.level(known.level()));
            self.with("player-computer", &[("level", level.into())])
        } else if player.name.is_empty() && lone_person(players).is_some() {
            self.get("player-you")
        } else {
            self.name_or_color(&player.name, color)
        }
    }

    pub(crate) fn players(self, players: &[Player; 2]) -> [String; 2] {
        Color::BOTH.map(|color| self.player(players, color))
    }

    pub(crate) fn pairing(self, [black, white]: [String; 2]) -> String {
        self.with("player-pairing", &[("black", black.into()), ("white", white.into())])
    }

    /// Two people, with the wins of each against the other.
    pub(crate) fn record(self, names: &[String; 2], [won, lost]: [usize; 2]) -> String {
        let [first, second] = names.each_ref().map(|name| sanitize(name, MAX_NAME_LENGTH).into());
        self.with(
            "rivals-record",
            &[("first", first), ("second", second), ("won", won.into()), ("lost", lost.into())],
        )
    }

    /// Who won and how, spoken to the person if there is only one.
    pub(crate) fn outcome(self, players: &[Player; 2], outcome: Outcome) -> String {
        let Some(winner) = outcome.winner() else {
            return self.get(if outcome == Outcome::Void { "result-void" } else { "result-draw" });
        };
        let name = self.name_or_color(&players[winner.index()].name, winner);
        let who = match lone_person(players) {
            Some(person) if person == winner => "person",
            Some(_) => "computer",
            // An online guest goes by this word, which takes another verb than a name does.
            None if name == self.get("player-you") => "person",
            None => "named",
        };
        let mut arguments = vec![("who", who.into()), ("name", name.into())];
        match outcome {
            Outcome::Time { .. } if who == "computer" => self.get("result-time-lost"),
            Outcome::Capture { .. } => self.with("result-capture", &arguments),
            Outcome::Time { .. } => self.with("result-time", &arguments),
            Outcome::Forfeit { .. } => self.with("result-forfeit", &arguments),
            Outcome::Margin(margin) => {
                arguments.push(("points", margin.abs().to_f64().into()));
                self.with("result-margin", &arguments)
            }
            _ => self.with("result-resignation", &arguments),
        }
    }

    pub(crate) fn status(self, status: Status) -> String {
        self.get(match status {
            Status::Alive => "shape-alive",
            Status::UnconditionallyAlive => "shape-unconditionally-alive",
            Status::Dead => "shape-dead",
            Status::Seki => "shape-seki",
        })
    }

    /// The last move, with what it captured.
    pub(crate) fn last_turn(self, game: &Game) -> Option<String> {
        let turn = game.turns().last()?;
        let color = ("color", self.color(turn.color).into());
        let Some(point) = turn.played.point() else {
            return Some(self.with("status-passed", &[color]));
        };
        let point = ("point", game.size().vertex(point).into());
        let is_suicide = turn.removed.first().is_some_and(|&(_, owner)| owner == turn.color);
        let message = if is_suicide { "spoken-suicide" } else { "spoken-move" };
        Some(self.with(message, &[color, point, ("count", turn.removed.len().into())]))
    }

    /// Who leads, by name, and spoken to the person if there is only one.
    pub(crate) fn lead(self, players: &[Player; 2], table: &Table) -> String {
        let Some(leader) = table.margin.winner() else { return self.get("status-level") };
        let (name, color) = (self.player(players, leader), self.color(leader));
        let message = match lone_person(players) {
            Some(person) if person != leader => "status-lead-computer",
            _ if name == self.get("player-you") => "status-lead-you",
            _ if name == color => "status-lead",
            _ => "status-lead-named",
        };
        let points = table.margin.abs().to_f64();
        self.with(
            message,
            &[("name", name.into()), ("color", color.into()), ("points", points.into())],
        )
    }

    /// The rules, the handicap and the komi.
    pub(crate) fn terms(self, rules: Preset, handicap: usize, komi: Score) -> String {
        let rules = self.with("terms-rules", &[("rules", self.rules(rules).into())]);
        let komi = self.with("player-komi", &[("komi", komi.to_f64().into())]);
        self.facts([rules].into_iter().chain(self.handicap(handicap)).chain([komi]))
    }

    pub(crate) fn handicap(self, stones: usize) -> Option<String> {
        (stones > 1).then(|| self.with("terms-handicap", &[("count", stones.into())]))
    }

    pub(crate) fn move_title(self, moves: usize, length: usize) -> String {
        self.with("title-replay", &[("number", moves.into()), ("total", length.into())])
    }

    pub(crate) fn move_count(self, moves: usize) -> String {
        self.with("saved-moves", &[("count", moves.into())])
    }

    /// Both times are in seconds.
    pub(crate) fn age(self, time: i64, now: i64) -> String {
        let minutes = now.saturating_sub(time).max(0) / 60;
        let (message, count) = match minutes {
            ..60 => ("saved-minutes-ago", minutes),
            60..1440 => ("saved-hours-ago", minutes / 60),
            _ => ("saved-days-ago", minutes / 1440),
        };
        self.with(message, &[("count", count.into())])
    }

    /// How a game stands, for a line of a list.
    pub(crate) fn game_facts(self, saved: &SavedGame, game: &Game, now: i64) -> String {
        let state = match saved.outcome {
            Some(outcome) => self.outcome(&saved.setup.players, outcome.into()),
            None if game.is_over() => self.get("title-scoring"),
            None => self.get("saved-in-progress"),
        };
        let helped = (saved.helped && saved.outcome.is_some()).then(|| self.get("saved-helped"));
        let moves = self.move_count(game.turns().len());
        let facts = [self.size(game.size()), moves, self.age(saved.updated_at, now)];
        self.facts([state].into_iter().chain(helped).chain(facts))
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

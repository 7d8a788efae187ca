//! All the problems that come with the app. `./x problems` finds them, and writes `catalog.txt`.
//!
//! A line is a rank, a kind, and then either `#` and the id of a problem of the [`collection`], or:
//! the board's side, its rows from the top with `/` between them, White's last move or `-`, and the
//! goal. That is the marked string's point, with the quiet moves of its [reading](crate::Tactics) if
//! it is on the open board; or the komi, the answers, the punishment and the refutations of a
//! [`Choice`]. Black is to move.

use hoshi_engine::{Level, Rank};
use hoshi_rules::{Board, Color, Game, Point, Preset, Score, Size};
use once_cell::sync::OnceCell;

use crate::choice::Choice;
use crate::collection::{collection, id_of};
use crate::problem::{Goal, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    Capture,
    Escape,
    Ladder,
    Net,
    Snapback,
    Connect,
    Cut,
    Race,
    Live,
    Kill,
    Ko,
    Seki,
    Endgame,
    WholeBoard,
}

impl Kind {
    pub const ALL: [Kind; 14] = {
        use Kind::*;
        [
            Capture, Escape, Ladder, Net, Snapback, Connect, Cut, Race, Live, Kill, Ko, Seki,
            Endgame, WholeBoard,
        ]
    };

    pub fn name(self) -> &'static str {
        const NAMES: [&str; Kind::ALL.len()] = [
            "capture",
            "escape",
            "ladder",
            "net",
            "snapback",
            "connect",
            "cut",
            "race",
            "live",
            "kill",
            "ko",
            "seki",
            "endgame",
            "whole-board",
        ];
        NAMES[self as usize]
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// It follows from the position, so a student's progress outlasts a change to the catalog.
    pub id: u32,
    pub kind: Kind,
    /// About the weakest of the computer's ranks that solves it more often than not.
    pub rank: Rank,
    /// The rest of its line.
    text: &'static str,
}

/// The easiest first. In WebAssembly it is empty until [`load_catalog`] has succeeded.
pub fn catalog() -> &'static [Listed] {
    load_catalog(|| None).unwrap_or_default()
}

/// WebAssembly is built without `catalog.txt`, and asks `fetch` for it until it has come. The
/// [collection](crate::load_collection) must be loaded too.
pub fn load_catalog(fetch: impl FnOnce() -> Option<String>) -> Option<&'static [Listed]> {
    static ALL: OnceCell<Vec<Listed>> = OnceCell::new();
    let read = || {
        let text: &str = if cfg!(target_family = "wasm") {
            fetch()?.leak()
        } else {
            include_str!("../catalog.txt")
        };
        Some(text.lines().filter_map(Listed::parse).collect())
    };
    ALL.get_or_try_init(|| read().ok_or(())).ok().map(Vec::as_slice)
}

impl Listed {
    /// How many ways there are to show a problem.
    pub const VARIANTS: u8 = 16;

    pub fn parse(line: &'static str) -> Option<Listed> {
        let [rank, kind, text] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { return None };
        let Ok(Level::Rank(rank)) = rank.parse() else { return None };
        let id = match text.strip_prefix('#') {
            Some(id) => u32::from_str_radix(id, 16).ok()?,
            None => id_of(text.split(' ').nth(1)?),
        };
        Some(Listed { id, kind: Kind::ALL.into_iter().find(|it| it.name() == kind)?, rank, text })
    }

    /// Whether it is a fight on a board larger than 9×9, among many stones that are no part of it.
    pub fn is_on_large_board(&self) -> bool {
        let side = self.text.split(' ').next().and_then(|side| side.parse::<u8>().ok());
        side.is_some_and(|side| side > 9)
    }

    /// Turned and mirrored by the variant's three lowest bits. From 8 on, the student is White.
    pub fn problem(&self, variant: u8) -> Problem {
        let composed = collection().iter().find(|it| it.id == self.id).map(|it| it.problem());
        let empty = || {
            Problem::new(
                Game::new(Size::NINE, Preset::Japanese.rules(), Score::ZERO),
                Goal::Explore,
            )
        };
        composed.or_else(|| self.read()).unwrap_or_else(empty).variant(variant)
    }

    fn read(&self) -> Option<Problem> {
        let words = Vec::from_iter(self.text.split(' '));
        let [side, rows, last, ref goal @ ..] = words[..] else { return None };
        let size = Size::square(side.parse().ok()?).ok()?;
        let point = |name: &str| size.parse_vertex(name).ok();
        let (goal, komi) = match (goal, self.kind) {
            (&[target], Kind::Kill) => (Goal::Kill(point(target)?), "0"),
            (&[target], Kind::Ko) => (Goal::Ko(point(target)?), "0"),
            (&[target], _) => (Goal::Live(point(target)?), "0"),
            (&[target, quiet], _) => {
                (Goal::Tactic { target: point(target)?, quiet: quiet.parse().ok()? }, "0")
            }
            (&[komi, answers, punishment, ref refutations @ ..], _) => {
                let pair =
                    |text: &&str| text.split_once('>').and_then(|it| point(it.0).zip(point(it.1)));
                let choice = Choice {
                    answers: answers.split(',').map(point).collect::<Option<_>>()?,
                    refutations: refutations.iter().map(pair).collect::<Option<_>>()?,
                    punishment: point(punishment)?,
                };
                (Goal::Choose(choice), komi)
            }
            _ => return None,
        };
        let (mut board, last) = (Board::empty(size), point(last));
        for (y, row) in (0..).zip(rows.split('/')) {
            let stones = (0..)
                .zip(row.chars())
                .filter(|it| it.1 != '.')
                .map(|(x, symbol)| (Point::new(x, y), symbol));
            for (at, symbol) in stones.filter(|it| Some(it.0) != last) {
                board.set(at, Some(if symbol == 'X' { Color::Black } else { Color::White }));
            }
        }
        let (rules, komi) = (Preset::Japanese.rules(), Score::from_f64(komi.parse().ok()?).ok()?);
        let first = if last.is_some() { Color::White } else { Color::Black };
        let mut start = Game::from_position(board, first, rules, komi);
        last.into_iter().for_each(|at| start.play_unchecked(Color::White, at));
        Some(Problem::new(start, goal))
    }
}

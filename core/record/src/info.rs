use hoshi_rules::{Preset, Score, Size};

use crate::error::Cause;
use crate::limits::MAX_SETUP_POINTS;
use crate::tree::Tree;
use crate::value::parse_size;
use crate::warning::Warnings;
use crate::{handicap, rule_names, setup, terms};

pub(crate) const APPLICATION: &str = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));

/// SGF's properties of a game, which any one node of a path may hold.
const GAME_INFO: [&str; 23] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT", "PB", "PC", "PW", "RE",
    "RO", "RU", "SO", "TM", "US", "WR", "WT",
];

/// What a record says about its game. A text that it does not give is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Info {
    pub size: Size,
    pub komi: Score,
    pub handicap: usize,
    pub rules: Preset,
    /// Black's, then White's.
    pub names: [String; 2],
    pub ranks: [String; 2],
    pub date: String,
    /// As SGF writes it: `B+R`, `W+2.5`.
    pub result: String,
}

impl Default for Info {
    fn default() -> Info {
        Info {
            size: Size::NINETEEN,
            komi: Score::ZERO,
            handicap: 0,
            rules: Preset::default(),
            names: Default::default(),
            ranks: Default::default(),
            date: String::new(),
            result: String::new(),
        }
    }
}

impl Info {
    /// Reads the facts, and puts what it repairs back into the tree so that it is saved repaired.
    pub(crate) fn read(tree: &mut Tree, warnings: &mut Warnings) -> Result<Info, Cause> {
        let size = parse_size(&tree.fact("SZ"))?;
        if setup::count_points(tree.main_line(), size) > MAX_SETUP_POINTS {
            return Err(Cause::TooMuchSetup);
        }
        lift_to_root(tree);
        let stated = tree.fact("HA").parse().unwrap_or(0);
        let handicap = handicap::settle(tree, size, warnings);
        let (komi, rules) = terms::settle(tree, handicap.max(stated), warnings);
        Ok(Info {
            size,
            komi,
            handicap,
            rules,
            names: [tree.fact("PB"), tree.fact("PW")],
            ranks: [tree.fact("BR"), tree.fact("WR")],
            date: fact_or(tree, "DT", "RD"),
            result: tree.fact("RE"),
        })
    }

    /// The facts as SGF properties, the size first.
    pub(crate) fn properties(&self) -> [(&'static str, String); 10] {
        let (width, height) = (self.size.width(), self.size.height());
        [
            ("SZ", if width == height { width.to_string() } else { format!("{width}:{height}") }),
            ("KM", self.komi.to_string()),
            ("HA", if self.handicap > 0 { self.handicap.to_string() } else { String::new() }),
            ("RU", rule_names::value(self.rules).to_owned()),
            ("PB", self.names[0].clone()),
            ("PW", self.names[1].clone()),
            ("BR", self.ranks[0].clone()),
            ("WR", self.ranks[1].clone()),
            ("DT", self.date.clone()),
            ("RE", self.result.clone()),
        ]
    }
}

/// Moves the main line's game information to the root, where it is found without a search.
fn lift_to_root(tree: &mut Tree) {
    let mut holders = GAME_INFO.map(|_| None);
    for node in tree.main_line() {
        for (name, _) in node.raw().filter(|(_, value)| !value.is_empty()) {
            if let Ok(index) = GAME_INFO.binary_search(&name) {
                holders[index].get_or_insert(node.id());
            }
        }
    }
    for (name, holder) in GAME_INFO.into_iter().zip(holders) {
        let Some(holder) = holder.filter(|&it| it != Tree::ROOT && tree.fact(name).is_empty())
        else {
            continue;
        };
        let value = tree.at(holder).value(name).unwrap_or_default();
        tree.set(holder, name, "");
        tree.set_in_root(name, &value);
    }
}

/// A fact that the Nihon Ki-in's files give under another name.
pub(crate) fn fact_or(tree: &Tree, name: &str, alternative: &str) -> String {
    Some(tree.fact(name)).filter(|text| !text.is_empty()).unwrap_or_else(|| tree.fact(alternative))
}

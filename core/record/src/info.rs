use hoshi_rules::{Preset, Score, Size};

use crate::error::{Cause, excerpt};
use crate::komi::{self, Writer};
use crate::limits::MAX_SETUP_POINTS;
use crate::tree::Tree;
use crate::value::parse_size;
use crate::warning::{Warning, Warnings};
use crate::{handicap, setup};

pub(crate) const APPLICATION: &str = concat!("Hoshi:", env!("CARGO_PKG_VERSION"));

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
        Ok(Info {
            size,
            komi: read_komi(tree, warnings),
            handicap: handicap::settle(tree, size, warnings),
            rules: read_rules(tree, warnings),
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
            ("RU", rules_value(self.rules).to_owned()),
            ("PB", self.names[0].clone()),
            ("PW", self.names[1].clone()),
            ("BR", self.ranks[0].clone()),
            ("WR", self.ranks[1].clone()),
            ("DT", self.date.clone()),
            ("RE", self.result.clone()),
        ]
    }
}

fn rules_value(preset: Preset) -> &'static str {
    match preset {
        Preset::Chinese => "Chinese",
        Preset::Japanese => "Japanese",
        Preset::Korean => "Korean",
        Preset::Aga => "AGA",
        Preset::NewZealand => "NZ",
        Preset::TrompTaylor => "Tromp-Taylor",
    }
}

/// A fact that the Nihon Ki-in's files give under another name.
fn fact_or(tree: &Tree, name: &str, alternative: &str) -> String {
    Some(tree.fact(name)).filter(|text| !text.is_empty()).unwrap_or_else(|| tree.fact(alternative))
}

fn read_komi(tree: &mut Tree, warnings: &mut Warnings) -> Score {
    let written = fact_or(tree, "KM", "KO");
    if written.is_empty() {
        return Score::ZERO;
    }
    let by = |program| tree.root().values("AP").any(|value| value.starts_with(program));
    let writer = match (by("Hoshi:"), by("foxwq")) {
        (true, _) => Writer::Hoshi,
        (_, true) => Writer::Fox,
        _ => Writer::Other,
    };
    let Some(komi) = komi::parse(&written, writer) else {
        warnings.add(Warning::UnreadableKomi(excerpt(&written)));
        return Score::ZERO;
    };
    if written.parse().ok().and_then(|number| Score::from_f64(number).ok()) != Some(komi) {
        warnings.add(Warning::Komi { written: excerpt(&written), read: komi });
        tree.set_in_root("KM", &komi.to_string());
    }
    komi
}

fn read_rules(tree: &Tree, warnings: &mut Warnings) -> Preset {
    let written = tree.fact("RU");
    if let Some(preset) = named_rules(&written) {
        return preset;
    }
    let from_pandanet = ["US", "PC"].iter().any(|name| tree.fact(name).contains("PANDA"));
    let from_japan = from_pandanet || !tree.fact("KO").is_empty();
    let used = if from_japan { Preset::Japanese } else { Preset::default() };
    if !written.is_empty() {
        warnings.add(Warning::UnknownRules { written: excerpt(&written), used });
    } else if from_japan {
        warnings.add(Warning::GuessedRules(used));
    }
    used
}

/// A preset's name, alone or leading a longer one such as `Japanese (1989)`, or in its own language.
fn named_rules(written: &str) -> Option<Preset> {
    const NATIVE: [(&str, Preset); 8] = [
        ("中国", Preset::Chinese),
        ("中國", Preset::Chinese),
        ("중국", Preset::Chinese),
        ("日本", Preset::Japanese),
        ("일본", Preset::Japanese),
        ("한국", Preset::Korean),
        ("韩国", Preset::Korean),
        ("韓国", Preset::Korean),
    ];
    let first_word = written.split(|c: char| !c.is_alphabetic()).next()?;
    let native = || NATIVE.iter().find(|name| written.starts_with(name.0)).map(|name| name.1);
    written.parse().or_else(|_| first_word.parse()).ok().or_else(native)
}

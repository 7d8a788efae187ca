//! Settles a record's komi and rules. Each can be the only clue to the other.

use hoshi_rules::{Preset, Score};

use crate::error::excerpt;
use crate::info::{Info, fact_or};
use crate::komi::{self, Komi};
use crate::rule_names;
use crate::tree::Tree;
use crate::warning::{Warning, Warnings};
use crate::writer::Writer;

/// These have been customary only where territory is counted.
const TERRITORY_KOMI: [Score; 3] =
    [Score::half_points(9), Score::half_points(11), Score::half_points(13)];

/// What is repaired or guessed goes into the tree.
pub(crate) fn settle(tree: &mut Tree, handicap: usize, warnings: &mut Warnings) -> (Score, Preset) {
    let writer = Writer::of(tree);
    let is_even = handicap == 0 && is_from_empty_board(tree);
    let komi = read_komi(tree, writer, is_even, warnings);
    let (rules, doubt) = find_rules(tree, komi, writer);
    if let Some(Warning::GuessedRules(_)) = doubt {
        tree.set_in_root("RU", rule_names::value(rules));
    }
    doubt.into_iter().for_each(|warning| warnings.add(warning));

    if writer == Writer::Fox && is_even && hides_komi(tree) {
        let read = rules.komi(0);
        warnings.add(Warning::Komi { written: excerpt(&tree.fact("KM")), read });
        tree.set_in_root("KM", &read.to_string());
        return (read, rules);
    }
    (komi.points, rules)
}

/// Whether these terms, written into this tree, could be taken for a slip and be repaired.
pub(crate) fn look_wrong(tree: &Tree, info: &Info) -> bool {
    let (writer, komi) = (Writer::of(tree), Komi::in_points(info.komi));
    writer == Writer::Fox && info.komi == Score::ZERO && info.handicap == 0
        || komi::parse(&info.komi.to_string(), writer) != Some(komi)
        || tree.fact("KM").is_empty() && komi_in_prose(tree, writer).is_some()
        || find_rules(tree, komi, writer).0 != info.rules
}

fn is_from_empty_board(tree: &Tree) -> bool {
    let first = tree.main_line().find(|node| node.has_setup() || node.moves().next().is_some());
    first.is_none_or(|node| !node.has_setup())
}

/// Fox writes `KM[0]HA[0]` for an even game, and `HA[1]` for one without komi. A margin of whole
/// points shows that the 0 is true.
fn hides_komi(tree: &Tree) -> bool {
    let is_zero = |name| tree.fact(name).parse() == Ok(0.0);
    let margin = tree.fact("RE").split_once('+').and_then(|(_, how)| komi::number(how));
    is_zero("KM") && is_zero("HA") && !margin.is_some_and(|it| it > 0.0 && it.fract() == 0.0)
}

fn komi_in_prose(tree: &Tree, writer: Writer) -> Option<String> {
    let mut names = ["EV", "GN", "GC"].into_iter().filter(|_| writer != Writer::Hoshi);
    names.find_map(|name| komi::mention(&tree.fact(name)))
}

fn read_komi(tree: &mut Tree, writer: Writer, is_even: bool, warnings: &mut Warnings) -> Komi {
    let none = Komi::in_points(Score::ZERO);
    let stated = Some(fact_or(tree, "KM", "KO")).filter(|text| !text.is_empty());
    let Some(written) = stated.or_else(|| komi_in_prose(tree, writer)) else {
        // A diagram or a sequence of moves has no use for a komi.
        let is_expected = tree.root().value("KM").is_some() || !tree.fact("RE").is_empty();
        if is_even && is_expected && tree.main_line().any(|node| node.moves().next().is_some()) {
            warnings.add(Warning::NoKomi);
        }
        return none;
    };
    let Some(komi) = komi::parse(&written, writer) else {
        warnings.add(Warning::UnreadableKomi(excerpt(&written)));
        return none;
    };
    if written.parse().ok().and_then(|number| Score::from_f64(number).ok()) != Some(komi.points) {
        warnings.add(Warning::Komi { written: excerpt(&written), read: komi.points });
        tree.set_in_root("KM", &komi.points.to_string());
    }
    komi
}

fn find_rules(tree: &Tree, komi: Komi, writer: Writer) -> (Preset, Option<Warning>) {
    let written = tree.fact("RU");
    if let Some(preset) = rule_names::named(&written) {
        return (preset, None);
    } else if let Some(used) = rule_names::nearest(&written) {
        return (used, Some(Warning::NearestRules { written: excerpt(&written), used }));
    }
    let from_pandanet = ["US", "PC"].iter().any(|name| tree.fact(name).contains("PANDA"));
    let guess = if from_pandanet || !tree.fact("KO").is_empty() {
        Some(Preset::Japanese)
    } else if writer != Writer::Hoshi && TERRITORY_KOMI.contains(&komi.points) {
        Some(if komi.was_in_stones { Preset::Chinese } else { Preset::Japanese })
    } else {
        None
    };
    let used = guess.unwrap_or_default();
    match written.is_empty() {
        true => (used, guess.map(Warning::GuessedRules)),
        false => (used, Some(Warning::UnknownRules { written: excerpt(&written), used })),
    }
}

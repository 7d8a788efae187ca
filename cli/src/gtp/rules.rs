//! Rules as KGS and KataGo name them.

use hoshi_rules::{HandicapBonus, KoRule, Preset, Rules, Scoring};
use serde_json::{Map, Value, json};

use super::arguments::Answer;

const KOS: [(KoRule, &str); 3] = [
    (KoRule::Simple, "SIMPLE"),
    (KoRule::Positional, "POSITIONAL"),
    (KoRule::Situational, "SITUATIONAL"),
];
const SCORINGS: [(Scoring, &str); 2] = [(Scoring::Area, "AREA"), (Scoring::Territory, "TERRITORY")];
const BONUSES: [(HandicapBonus, &str); 3] = [
    (HandicapBonus::None, "0"),
    (HandicapBonus::EachStoneAfterFirst, "N-1"),
    (HandicapBonus::EachStone, "N"),
];

pub fn named(name: &str) -> Answer<Rules> {
    name.parse().map(Preset::rules).map_err(|error| error.to_string())
}

/// A name, or the fields of [`to_json`]. Those that are left out are Tromp-Taylor's.
pub fn of_katago(text: &str) -> Answer<Rules> {
    match &text.to_ascii_lowercase().replace('_', "-")[..] {
        // KataGo follows China's tournaments here, which have no superko.
        "chinese" => Ok(Rules { ko: KoRule::Simple, ..Preset::Chinese.rules() }),
        "chinese-kgs" | "chinese-ogs" => Ok(Preset::Chinese.rules()),
        "bga" => Ok(Preset::Aga.rules()),
        _ if text.starts_with('{') => from_fields(
            serde_json::from_str(text).map_err(|error| format!("syntax error: {error}"))?,
        ),
        name => named(name),
    }
}

fn from_fields(given: Map<String, Value>) -> Answer<Rules> {
    fn choice<T: Copy>(given: &Map<String, Value>, key: &str, options: &[(T, &str)]) -> Option<T> {
        options.iter().find(|option| given.get(key).is_some_and(|it| it == option.1)).map(|it| it.0)
    }
    let (usual, flag) =
        (Preset::TrompTaylor.rules(), |key| given.get(key).and_then(Value::as_bool));
    let rules = Rules {
        ko: choice(&given, "ko", &KOS).unwrap_or(usual.ko),
        scoring: choice(&given, "scoring", &SCORINGS).unwrap_or(usual.scoring),
        handicap_bonus: choice(&given, "whiteHandicapBonus", &BONUSES)
            .unwrap_or(usual.handicap_bonus),
        suicide: flag("suicide").unwrap_or(usual.suicide),
        removes_dead: flag("friendlyPassOk").unwrap_or(usual.removes_dead),
        ..usual
    };
    let rules =
        Rules { removes_dead: rules.removes_dead || rules.scoring == Scoring::Territory, ..rules };
    let own = fields(rules);
    match given.iter().find(|(key, value)| own[key] != **value && *key != "friendlyPassOk") {
        Some((key, value)) => Err(format!("unsupported rules: {key:?} cannot be {value} here")),
        None => Ok(rules),
    }
}

fn fields(rules: Rules) -> Value {
    fn name<T: PartialEq>(value: T, options: &[(T, &str)]) -> Value {
        options.iter().find(|option| option.0 == value).map(|option| option.1).into()
    }
    json!({
        "friendlyPassOk": rules.removes_dead,
        "hasButton": false,
        "ko": name(rules.ko, &KOS),
        "scoring": name(rules.scoring, &SCORINGS),
        "suicide": rules.suicide,
        "tax": if rules.scoring == Scoring::Territory { "SEKI" } else { "NONE" },
        "whiteHandicapBonus": name(rules.handicap_bonus, &BONUSES),
    })
}

pub fn to_json(rules: Rules) -> String {
    fields(rules).to_string()
}

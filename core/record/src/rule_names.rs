//! Rules as records name them.

use hoshi_rules::Preset;

const NATIVE: [(&str, Preset); 9] = [
    ("中国", Preset::Chinese),
    ("中國", Preset::Chinese),
    ("중국", Preset::Chinese),
    ("日本", Preset::Japanese),
    ("일본", Preset::Japanese),
    ("한국", Preset::Korean),
    ("韩国", Preset::Korean),
    ("韓国", Preset::Korean),
    ("韓國", Preset::Korean),
];

/// Words in the names of rules that have no preset. Ing's count area and allow suicide.
const RELATIVES: [(&[&str], Preset); 4] = [
    (&["goe", "ing", "ings", "sst", "应氏", "應氏", "応氏", "응씨"], Preset::NewZealand),
    (&["bga", "british", "ffg", "french"], Preset::Aga),
    (&["territory", "数目", "數目"], Preset::Japanese),
    (&["area", "stone", "数子", "數子"], Preset::Chinese),
];

pub(crate) fn value(preset: Preset) -> &'static str {
    match preset {
        Preset::Chinese => "Chinese",
        Preset::Japanese => "Japanese",
        Preset::Korean => "Korean",
        Preset::Aga => "AGA",
        Preset::NewZealand => "NZ",
        Preset::TrompTaylor => "Tromp-Taylor",
    }
}

/// A preset's name, alone or leading a longer one such as `Japanese (1989)`, or in its own language.
pub(crate) fn named(written: &str) -> Option<Preset> {
    let first_word = written.split(|c: char| !c.is_alphabetic()).next()?;
    let native = || NATIVE.iter().find(|name| written.starts_with(name.0)).map(|name| name.1);
    written.parse().or_else(|_| first_word.parse()).ok().or_else(native)
}

/// The preset that is most like rules which have none.
pub(crate) fn nearest(written: &str) -> Option<Preset> {
    let lower = written.to_lowercase();
    let has = |&word: &&str| match word.is_ascii() {
        true => lower.split(|c: char| !c.is_ascii_alphabetic()).any(|it| it == word),
        false => lower.contains(word),
    };
    let relative = || RELATIVES.iter().find(|(words, _)| words.iter().any(has)).map(|it| it.1);
    by_settings(&lower).or_else(relative)
}

/// KataGo lists settings, as in `koSIMPLEscoreTERRITORYtaxSEKIsui0`, or the same in JSON.
fn by_settings(lower: &str) -> Option<Preset> {
    let letters = lower.replace(|c: char| !c.is_ascii_alphanumeric(), "");
    let has = |forms: &[&str]| forms.iter().any(|form| letters.contains(form));
    if has(&["scoreterritory", "scoringterritory"]) {
        return Some(Preset::Japanese);
    }
    let may_leave_dead = has(&["fpok1", "friendlypassoktrue"]);
    has(&["scorearea", "scoringarea"]).then(|| match has(&["sui1", "suicidetrue"]) {
        true if has(&["kopositional"]) && !may_leave_dead => Preset::TrompTaylor,
        true => Preset::NewZealand,
        false if has(&["kosituational", "whbn1", "bonusn1"]) => Preset::Aga,
        false => Preset::Chinese,
    })
}

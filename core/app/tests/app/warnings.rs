//! A record's repairs and errors, in each language.

use std::collections::HashSet;

use hoshi_app::Texts;
use hoshi_record::{Warning, read};
use hoshi_rules::{Color, Illegal, Preset, Score};

/// No two are alike, so none is left in English and none stands for another.
#[track_caller]
fn assert_all_differ(sentences: impl Iterator<Item = String>) {
    let mut seen = HashSet::new();
    for sentence in sentences {
        assert!(!sentence.contains(['\u{202e}', '\u{1b}']), "{sentence:?}");
        assert!(seen.insert(sentence.clone()), "{sentence}");
    }
}

#[test]
fn every_warning_has_its_words_in_every_language() {
    let (text, used) = (|| "\u{202e}\u{1b}{ $x }".to_owned(), Preset::Japanese);
    let illegal =
        |why| Warning::IllegalMove { number: 3, color: Color::Black, vertex: text(), why };
    let mut warnings = vec![
        Warning::GuessedCharset("GBK"),
        Warning::WrongCharset { named: text(), used: "GBK" },
        Warning::DamagedText("GBK"),
        Warning::EscapedBytes,
        Warning::TextBefore,
        Warning::TextAfter,
        Warning::Collection(3),
        Warning::CutShort,
        Warning::MissingSemicolon,
        Warning::UnescapedBracket(text()),
        Warning::PropertyName { written: text(), read: text() },
        Warning::Komi { written: text(), read: Score::half_points(13) },
        Warning::UnreadableKomi(text()),
        Warning::ExtraKomi(text()),
        Warning::NoKomi,
        Warning::UnknownRules { written: text(), used },
        Warning::NearestRules { written: text(), used },
        Warning::GuessedRules(used),
        Warning::HandicapPlaced(4),
        Warning::HandicapInferred(4),
        Warning::HandicapIgnored(text()),
        Warning::MoveOffBoard { number: 3, written: text() },
        Warning::StoneOffBoard(text()),
        Warning::CapitalCoordinates,
        Warning::More,
    ];
    warnings
        .extend([Illegal::Occupied, Illegal::Suicide, Illegal::Ko, Illegal::Superko].map(illegal));
    assert_all_differ(
        Texts::all().flat_map(|texts| warnings.iter().map(move |it| texts.warning(it))),
    );

    let fox = &read(b"(;KM[375])").unwrap().warnings[0];
    assert_eq!(Texts::for_locale("ja").warning(fox), "コミ「375」を7.5目として読み込みました。");
    assert_eq!(Texts::for_locale("de").warning(fox), "Das Komi „375“ wurde als 7,5 gelesen.");
}

#[test]
fn an_error_gives_its_cause_and_its_place_in_every_language() {
    let files = [
        "",
        "Dear Sir",
        "PK\x03\x04",
        "(;GM[3])",
        "(;SZ[\u{202e}])",
        "(;SZ[52])",
        "(;B[aa]\u{1b})",
        "(;SZ[9];B;)",
        "\\HS\n\\GS\nSTO 0",
        "[Header]\nCrypt=1",
        "(;SZ[9]\n;B[aa];W[b",
    ];
    let errors = &files.map(|file| read(file.as_bytes()).unwrap_err());
    assert_all_differ(
        Texts::all().flat_map(|texts| errors.iter().map(move |it| texts.read_error(it))),
    );

    let japanese = |error| Texts::for_locale("ja").read_error(error);
    assert_eq!(japanese(&errors[2]), "これは棋譜ではなく、ZIPファイルです");
    assert_eq!(japanese(&errors[10]), "ファイルが途中で切れているようです（2行目、9文字目）");
}

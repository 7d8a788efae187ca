//! Komi and rules that a record leaves out or misstates.

use hoshi_record::{Record, Warning, read};
use hoshi_rules::Preset::{Aga, Chinese, Japanese, NewZealand, TrompTaylor};
use hoshi_rules::{Preset, Score};

/// A game with this root. Saved and read again, it has the same facts.
#[track_caller]
fn game(root: &str) -> Record {
    let record = read(format!("(;{root};B[ee];W[cc])").as_bytes()).unwrap();
    assert_eq!(read(record.to_sgf().as_bytes()).unwrap().info, record.info, "{root}");
    record
}

#[track_caller]
fn assert_terms(root: &str, komi: f64, rules: Preset, warnings: usize) {
    let record = game(root);
    let found = (record.info.komi.to_f64(), record.info.rules, record.warnings.len());
    assert_eq!(found, (komi, rules, warnings), "{root}: {:?}", record.warnings);
}

#[test]
fn an_even_game_from_fox_has_its_usual_komi() {
    for fox in ["AP[foxwq]", "AP[GNU Go:3.8]TC[3]TT[30]", "AP[honinbo]TC[3]TT[30]"] {
        assert_terms(&format!("{fox}KM[0]HA[0]RU[Japanese]RE[W+0.5]"), 6.5, Japanese, 1);
        assert_terms(&format!("{fox}KM[0]HA[0]RU[Chinese]RE[W+R]"), 7.5, Chinese, 1);
        assert_terms(&format!("{fox}KM[50]HA[1]RU[Japanese]"), 0.5, Japanese, 1);
    }
}

#[test]
fn a_true_komi_of_zero_stays() {
    for root in [
        "AP[foxwq]HA[1]",
        "AP[foxwq]HA[2]AB[dp][pd]",
        "AP[foxwq]HA[0]AB[dd][pp]AW[dp][pd]",
        "AP[foxwq]HA[0]RE[B+6]",
        "AP[GNU Go:3.8]HA[0]",
        "AP[Hoshi:0.1.0]TC[3]TT[30]HA[0]",
    ] {
        assert_terms(&format!("KM[0]RU[Japanese]{root}"), 0.0, Japanese, 0);
    }
    assert_terms("KM[0]RU[Japanese]AP[foxwq]HA[5]", 0.0, Japanese, 1);
}

#[test]
fn terms_that_were_set_by_hand_are_not_repaired() {
    for root in ["AP[foxwq]KM[0]HA[0]RU[Japanese]", "KM[7.5]", "KM[6.5]RU[Sunjang]"] {
        for komi in [0.0, 3.75, 6.5, 50.0, 350.0] {
            let mut record = game(root);
            record.info.komi = Score::from_f64(komi).unwrap();
            assert_eq!(read(record.to_sgf().as_bytes()).unwrap().info, record.info, "{root}");
        }
    }
}

#[test]
fn a_komi_of_hundreds_is_in_hundredths() {
    for (written, komi) in [(350, 7.0), (400, 8.0), (450, 4.5), (800, 8.0), (-375, -7.5)] {
        assert_terms(&format!("AP[SGFC:2.0]RU[Chinese]KM[{written}]"), komi, Chinese, 1);
    }
    assert_terms("KM[100]", 100.0, Chinese, 0);
}

#[test]
fn the_komi_tells_the_rules_if_none_are_named() {
    assert_eq!(game("KM[6.5]").warnings, [Warning::GuessedRules(Japanese)]);
    assert!(game("KM[6.5]").to_sgf().contains("RU[Japanese]"));
    assert_terms("KM[5.5]", 5.5, Japanese, 1);
    assert_terms("KM[650]", 6.5, Japanese, 2);
    assert_terms("KM[6.5]RU[?]", 6.5, Japanese, 1);
    assert_terms("KM[325]", 6.5, Chinese, 2);
    assert_terms("KM[2.75]RU[?]", 5.5, Chinese, 2);
    assert_terms("KM[7.5]", 7.5, Chinese, 0);
    assert_terms("KM[6.5]RU[Chinese]", 6.5, Chinese, 0);
}

#[test]
fn a_missing_komi_is_sought_in_the_words_about_the_game() {
    for (words, komi) in [
        ("EV[分先:黑贴7目半]", 7.5),
        ("EV[第3届 黑贴3又3/4子 2019]", 7.5),
        ("GN[互先 コミ６目半]", 6.5),
        ("GN[逆コミ5目]", -5.0),
        ("GC[호선 덤 6집반]", 6.5),
        ("GC[Round 2, Komi: 7, 30 minutes]", 7.0),
    ] {
        assert_terms(&format!("RU[Chinese]KM[]{words}"), komi, Chinese, 1);
        assert_terms(&format!("RU[Chinese]KM[1]{words}"), 1.0, Chinese, 0);
    }
    for root in ["KM[]", "RE[B+3]", "KM[]EV[No komi cup 2019]"] {
        assert_eq!(game(root).warnings, [Warning::NoKomi], "{root}");
    }
    assert_eq!(game("HA[2]AB[dp][pd]RE[B+3]").warnings, []);
}

#[test]
fn rules_without_a_preset_get_the_nearest() {
    for (written, rules) in [
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Japanese),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", Chinese),
        ("koSITUATIONALscoreAREAtaxNONEsui0whbN-1", Aga),
        ("koSITUATIONALscoreAREAtaxNONEsui1", NewZealand),
        ("koPOSITIONALscoreAREAtaxNONEsui1", TrompTaylor),
        (r#"{"ko":"SIMPLE","scoring":"TERRITORY","suicide":false}"#, Japanese),
        ("GOE", NewZealand),
        ("Ing's SST", NewZealand),
        ("应氏规则", NewZealand),
        ("BGA", Aga),
        ("Territory scoring", Japanese),
        ("stone-scoring", Chinese),
    ] {
        let record = game(&format!("KM[7]RU[{written}]"));
        assert_eq!(record.info.rules, rules, "{written}");
        assert!(matches!(record.warnings[..], [Warning::NearestRules { .. }]), "{written}");
    }
}

//! GIB, NGF and UGF, and what all readers do with damaged files.

use hoshi_record::{Record, Warning, read};
use hoshi_rules::Preset;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

const GIB: &str = r"\HS
\[GAMEBLACKNAME=first (15K)\]
\[GAMEWHITENAME=second(3D)\]
\[GAMEDATE=2020- 3- 6-17-29-25\]
\[GAMECOMMENT=(;SZ[9])\]
\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:115,DUM:0,GONGJE:5,TCNT:0\]
\HE
\GS
2 1 0
INI 0 1 3 &4
STO 0 2 2 15 16
SKI 0 3
STO 0 4 2 0 1
\GE
";

const NGF: &str = "Rated game
9
second      7D*
first       9DP
example.com
0
0
6
20200306 [09:51]
5
White loses by resign!
3
PMABBCDDC
PMACWAAAA
PMADBJBBJ
";

const UGF: &str = "[Header]
Date=2020/03/06,22:09:00
Rule=JPN
Size=9
Hdcp=2,-5.50
Winner=W,C
CoordinateType=IGS
PlayerB=first,1k,,
PlayerW=second,2d,,
[Data]
CC,B1,0,0
GG,B1,0,0
AB,W1,1,0
YA,B1,2,0
[ReviewNode]
NODE,1,0,0,0
";

/// The stones at the start, then the moves.
fn outline(record: &Record) -> String {
    let size = record.info.size;
    let start = record.replay_to(0);
    let stones = start.board().stones().map(|(point, _)| size.vertex(point));
    let game = record.replay();
    let moves = game
        .turns()
        .iter()
        .map(|turn| format!("{}:{}", turn.color.letter(), size.move_name(turn.played)));
    stones.chain(moves).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_format_is_read_and_converts_to_sgf() {
    for (text, game, komi, handicap, rules, result, ranks) in [
        (GIB, "D16 Q16 D4 W:Q3 B:pass W:A18", 0.5, 3, Preset::Korean, "W+11.5", ["15K", "3D"]),
        (NGF, "B:B7 W:pass B:J9", 6.5, 0, Preset::Korean, "B+R", ["9p", "7d"]),
        (UGF, "G7 C3 W:A2 B:pass", -5.5, 2, Preset::Japanese, "W+R", ["1k", "2d"]),
    ] {
        let windows = format!("\u{feff}\r\n{}", text.replace('\n', " \r\n"));
        let converted = read(text.as_bytes()).unwrap().to_sgf();
        for text in [text, &windows, &text.replace('\n', "\n\n"), &converted] {
            let record = read(text.as_bytes()).unwrap();
            assert_eq!(outline(&record), game);
            let info = record.info;
            assert_eq!((info.komi.to_f64(), info.handicap, info.rules), (komi, handicap, rules));
            assert_eq!((info.result.as_str(), info.date.as_str()), (result, "2020-03-06"));
            assert_eq!(info.names, ["first", "second"]);
            assert_eq!(info.ranks, ranks);
        }
    }
}

#[test]
fn ugf_rows_run_down_unless_the_header_says_otherwise() {
    let record = read(UGF.replace("=IGS", "=JPN").as_bytes()).unwrap();
    assert_eq!(outline(&record), "C7 G3 W:A8 B:pass");
}

#[test]
fn ngf_results_are_sentences() {
    for (sentence, result) in [
        ("Black wins by 0.5!", "B+0.5"),
        ("White wins on time", "W+T"),
        ("250수 백 3집반승", "W+3.5"),
        ("黑中盘胜", "B+R"),
        ("Adjourned", "Adjourned"),
    ] {
        let text = NGF.replace("White loses by resign!", sentence);
        assert_eq!(read(text.as_bytes()).unwrap().info.result, result);
    }
}

#[test]
fn damage_is_reported() {
    for (text, start) in [
        (GIB.replace("15 16", "15"), "line 11, column 1: \"STO 0 2 2 15\" is not a move"),
        (GIB.replace("\\GS", ""), "line 15, column 1: the \\GS section is missing"),
        (NGF.replace("PMACW", "PMAC?"), "line 14, column 1: \"PMAC?AAAA\" is not a move"),
        (UGF.replace("Size=9", "Size=40"), "line 4, column 6: a 40×40 board"),
        (UGF.replace("Rule=JPN", "Crypt=1"), "line 3, column 7: the moves are encrypted"),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(start), "{error}");
    }
    for text in [GIB.replace("\\GE", ""), NGF.replace("PMADBJBBJ", "")] {
        assert!(read(text.as_bytes()).unwrap().warnings.contains(&Warning::CutShort));
    }
}

#[test]
fn whatever_opens_after_random_damage_is_saved_and_opens_the_same() {
    let sgf = "(;SZ[9]KM[6,5]HA[2]AB[aa:bb]C[碁 \\] [5k]: x];W[ee](;B[dd]PL[W];AE[aa])(;B[tt]))";
    let mut random = SmallRng::seed_from_u64(1);
    let mut opened = 0;
    for sample in [sgf, GIB, NGF, UGF].repeat(1500) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..random.random_range(1..4) {
            let (at, from) =
                (random.random_range(0..bytes.len()), random.random_range(0..bytes.len()));
            match random.random_range(0..4) {
                0 => bytes[at] = random.random(),
                1 => bytes.insert(at, bytes[from]),
                2 if at > 0 => bytes.truncate(at),
                _ => bytes.swap(at, from),
            }
        }
        let Ok(record) = read(&bytes) else { continue };
        let saved = record.to_sgf();
        let again = read(saved.as_bytes()).unwrap_or_else(|error| panic!("{error}: {saved}"));
        assert_eq!(again.info, record.info, "{saved}");
        assert_eq!(again.replay().board(), record.replay().board(), "{saved}");
        assert_eq!(again.tree.node_count(), record.tree.node_count(), "{saved}");
        opened += 1;
    }
    assert!(opened > 2000, "only {opened} damaged files opened");
}

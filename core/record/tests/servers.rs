//! GIB, NGF and UGF, and what all readers do with damaged files.

use encoding_rs::{BIG5, EUC_JP, EUC_KR, GBK, SHIFT_JIS};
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

const PREFIXED_NGF: &str = "GIClub final
GIsecond 3D
GIfirst 1D
GI
GI
GI2020-3-4
GI19
GI0
GI0
GI6
GI3
PMABBREER
PMACWEEEE
PMADBQRRQ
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
fn a_file_reads_the_same_however_it_was_saved() {
    let sgf =
        "(;GM[1]SZ[9]\nKM[6.5]RU[Japanese]HA[2]AB[cc][gg]\nPB[first]PW[second]\n;W[ee]\n;B[dd])\n";
    let names = [
        (SHIFT_JIS, "あおやま十段とさくらの表"),
        (EUC_JP, "あおやま十段とさくらの表"),
        (GBK, "这是黑方的棋手"),
        (BIG5, "這是黑方的棋手成功"),
        (EUC_KR, "바둑을좋아하는사람"),
    ];
    let samples = [sgf, GIB, NGF, PREFIXED_NGF, UGF];
    for (sample, (charset, name)) in samples.into_iter().flat_map(|it| names.map(|name| (it, name)))
    {
        let text = sample.replace("first", name);
        let facts = |file: &[u8]| {
            let record =
                read(file).unwrap_or_else(|error| panic!("{error}: {}", file.escape_ascii()));
            (outline(&record), format!("{:?}", record.info).to_lowercase())
        };
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\r\r\n"),
            text.replace('\n', " \t\n  "),
            text.trim_end().to_owned(),
            format!("{text}\u{1a}"),
            text.to_lowercase(),
            text.to_uppercase(),
            format!("Hello, here is our game (see [1]).\n\n{text}\n-- \nRegards, Aki\nPM me\n"),
            format!("```\n{text}```\n"),
        ];
        let legacy = [charset.encode(&text).0.into_owned()];
        let marked = format!("\u{feff}{text}");
        let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
            .map(|order| marked.encode_utf16().flat_map(order).collect());
        let expected = facts(text.as_bytes());
        assert!(expected.1.contains(name));
        for file in texts.map(String::into_bytes).into_iter().chain(legacy).chain(utf16) {
            assert_eq!(facts(&file), expected, "{}", file.escape_ascii());
        }
    }
}

#[test]
fn a_gib_header_may_have_only_its_lists() {
    for (level, rank) in [(0, "18k"), (17, "1k"), (18, "1d"), (26, "9d"), (27, "1p"), (99, "")] {
        let text = format!(
            r"\HS
            \[GAMEINFOSUB=GNAMEF:0,GNAME:friendly,GDATE:2024-05-06-10-11-12,GPLC:example,GCMT:\]
            \[WUSERINFO=WID:,WLV:20,WNICK:bo,WNCD:0\]
            \[BUSERINFO=BID:aki ,BLV:{level},BNICK:other,BNCD:0\]
            \HE
            \GS
            \GE"
        );
        let Record { info, tree, .. } = read(text.as_bytes()).unwrap();
        assert_eq!([info.names, info.ranks], [["aki", "bo"], [rank, "3d"]]);
        assert_eq!([info.date, tree.root().value("GN").unwrap()], ["2024-05-06", "friendly"]);
    }
}

#[test]
fn ngf_header_lines_may_begin_with_gi() {
    let record = read(PREFIXED_NGF.as_bytes()).unwrap();
    assert_eq!(outline(&record), "B:R16 W:D16 B:Q3");
    assert_eq!([record.info.names, record.info.ranks], [["first", "second"], ["1d", "3d"]]);
    assert_eq!((record.info.komi.to_f64(), record.info.date.as_str()), (6.5, "2020-03-04"));

    let prefixed =
        NGF.lines().map(|it| format!("{}{it}\n", if it.starts_with("PM") { "" } else { "GI" }));
    let sgf = |text: &str| read(text.as_bytes()).unwrap().to_sgf();
    assert_eq!(sgf(&String::from_iter(prefixed)), sgf(NGF));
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

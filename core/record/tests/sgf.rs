use hoshi_record::{Info, MAX_BYTES, MAX_NODES, Record, Warning, load, read, read_all};
use hoshi_rules::Color::{Black, White};
use hoshi_rules::{Game, Illegal, Move, Point, Preset, Score, Size};

#[track_caller]
fn sgf(text: &str) -> Record {
    read(text.as_bytes()).unwrap()
}

#[track_caller]
fn error(text: &str) -> String {
    read(text.as_bytes()).unwrap_err().to_string()
}

fn rows(record: &Record) -> Vec<String> {
    record.replay().board().rows()
}

#[test]
fn a_clean_record_gives_its_facts_and_no_warning() {
    let record = sgf("(;GM[1]FF[4]SZ[3:2]KM[6.5]RU[Japanese]PB[One\r\nPlayer]PW[Two \\]]BR[3k]
                       DT[2020-01-02]RE[B+R];B[ba];W[aa];B[ab];W[])");
    let expected = Info {
        size: Size::new(3, 2).unwrap(),
        komi: Score::half_points(13),
        handicap: 0,
        rules: Preset::Japanese,
        names: ["One Player".into(), "Two ]".into()],
        ranks: ["3k".into(), String::new()],
        date: "2020-01-02".into(),
        result: "B+R".into(),
    };
    assert_eq!(record.info, expected);
    assert_eq!(record.warnings, []);
    assert_eq!((record.move_count(), record.replay().captures(Black)), (4, 1));
    assert_eq!(rows(&record), [".X.", "X.."]);
    assert_eq!(record.replay_to(2).board().rows(), ["OX.", "..."]);
}

#[test]
fn variations_comments_and_unknown_properties_are_written_back() {
    let text = "(;GM[1]FF[4]CA[UTF-8]SZ[9]RU[GOE]XY[a\\:b][c]C[碁 \\] \\\\]\n\
                ;B[ee]\n(;W[cc]LB[aa:A]\n(;B[dd])\n(;B[]))\n(;W[gg];B[aa])\n(;C[none]))\n";
    assert_eq!(sgf(text).to_sgf(), text);
    assert_eq!(sgf(text).tree.root().value("C").unwrap(), "碁 ] \\");
    assert_eq!(sgf(text).move_count(), 3);
}

#[test]
fn changed_facts_are_written_and_names_stay_text() {
    let mut record = sgf("(;SZ[9]PB[Old]RE[B+R];B[ee])");
    record.info.names[0] = "a];W[aa]\\".into();
    record.info.result.clear();
    let again = sgf(&record.to_sgf());
    assert_eq!((again.move_count(), again.info), (1, record.info));
}

#[test]
fn a_game_comes_back_from_its_record() {
    for (preset, komi) in Preset::ALL.into_iter().zip([3.75, 650.0, -2.5, 0.0, 7.0, 6.3]) {
        let komi = Score::from_f64(komi).unwrap();
        let mut game =
            Game::with_handicap(Size::square(25).unwrap(), 3, preset.rules(), komi).unwrap();
        game.play(White, Point::new(19, 19)).unwrap();
        game.play(Black, Move::Pass).unwrap();
        let record =
            sgf(&Record::from_game(&game, Info { rules: preset, ..Info::default() }).to_sgf());
        let again = record.replay();
        assert_eq!(record.warnings, []);
        assert_eq!((again.board(), again.turns()), (game.board(), game.turns()));
        assert_eq!((again.komi, again.handicap, record.info.rules), (komi, 3, preset));
    }
}

#[test]
fn komi_is_read_as_servers_and_people_write_it() {
    for (root, komi) in [
        ("AP[foxwq]KM[375]", 7.5),
        ("AP[GNU Go:3.8]KM[325]AP[foxwq]", 6.5),
        ("AP[foxwq]KM[650]", 6.5),
        ("AP[foxwq]KM[50]", 0.5),
        ("KM[375]", 7.5),
        ("KM[3.75]", 7.5),
        ("KM[3又3/4子]", 7.5),
        ("KM[6,5]", 6.5),
        ("KM[−５．５]", -5.5),
        ("KM[6 1/2]", 6.5),
        ("KM[6집반]", 6.5),
        ("KO[黒6目半]", 6.5),
        ("KM[六目半]", 0.0),
        ("KM[NaN]", 0.0),
        ("KM[1e99]", 0.0),
    ] {
        let record = sgf(&format!("(;{root})"));
        assert_eq!(record.info.komi.to_f64(), komi, "{root}");
        assert!(record.warnings[0].to_string().contains("komi"), "{root}");
        assert_eq!(sgf(&record.to_sgf()).info.komi, record.info.komi);
    }
    for (root, komi) in
        [("KM[]", 0.0), ("KM[50]", 50.0), ("KM[0.500000]", 0.5), ("AP[foxwq]KM[0]", 0.0)]
    {
        let record = sgf(&format!("(;{root})"));
        assert_eq!((record.info.komi.to_f64(), record.warnings), (komi, vec![]), "{root}");
    }
}

#[test]
fn rules_are_known_by_their_usual_names() {
    for (name, preset) in
        [("jp", Preset::Japanese), ("AGA (2009)", Preset::Aga), ("한국", Preset::Korean)]
    {
        assert_eq!(sgf(&format!("(;RU[{name}])")).info.rules, preset);
    }
    let unknown = Warning::UnknownRules { written: "Sunjang".into(), used: Preset::Chinese };
    assert_eq!(sgf("(;RU[Sunjang])").warnings, [unknown]);
}

#[test]
fn rectangles_old_passes_and_long_names_are_understood() {
    let record = sgf("(;SiZe[4]Komi[2]AddBlack[cb:ba]CoPyright[x];White[tt];b[ad])");
    assert_eq!(rows(&record), [".XX.", ".XX.", "....", "X..."]);
    assert_eq!(record.replay().turns()[0].played, Move::Pass);
    assert_eq!(record.info.komi, Score::points(2));
    assert_eq!(record.tree.root().value("CP").unwrap(), "x");
}

#[test]
fn setup_in_mid_game_keeps_the_prisoners_and_names_the_player() {
    let record = sgf("(;SZ[3:2];B[ba];W[aa];B[ab];AE[ba]AW[cb]PL[B])");
    assert_eq!(rows(&record), ["...", "X.O"]);
    assert_eq!((record.replay().captures(Black), record.replay().to_move()), (1, Black));
    assert_eq!(sgf("(;SZ[3]AB[aa];W[bb])").replay_to(0).to_move(), White);
    assert_eq!(sgf("(;SZ[3];B[aa];W[bb]PL[B];B[cc])").replay().turns().len(), 3);
}

#[test]
fn a_handicap_without_stones_gets_the_usual_points() {
    let record = sgf("(;HA[4];W[jj])");
    assert_eq!(record.warnings, [Warning::HandicapPlaced(4)]);
    assert_eq!(rows(&record)[3], "...X...........X...");
    assert_eq!(sgf(&record.to_sgf()).warnings, []);
}

#[test]
fn a_handicap_may_be_played_as_moves_or_left_unstated() {
    for (text, handicap, stones) in [
        ("(;HA[3];B[aa];B[bb];B[cc];W[dd])", 3, 4),
        ("(;HA[2];B[aa];W[];B[bb];W[dd])", 2, 3),
        ("(;HA[2];AB[aa][bb];W[dd])", 2, 3),
        ("(;;B[dp];B[pd];W[dd];B[pp])", 2, 4),
        ("(;AB[dp][pd];W[dd])", 2, 3),
        ("(;AB[aa][ab];W[dd])", 0, 3),
        ("(;HA[4];B[aa];W[bb])", 0, 2),
        ("(;HA[99999999999];W[bb])", 0, 1),
    ] {
        let game = sgf(text).replay();
        assert_eq!((game.handicap, game.board().stones().count()), (handicap, stones), "{text}");
    }
}

#[test]
fn illegal_moves_are_played_with_a_warning() {
    let record = sgf("(;SZ[3];B[aa];W[aa];B[zz];W[bb]AB[xx])");
    assert_eq!(rows(&record), ["O..", ".O.", "..."]);
    let occupied = Warning::IllegalMove {
        number: 2,
        color: White,
        vertex: "A3".into(),
        why: Illegal::Occupied,
    };
    let off_board = Warning::MoveOffBoard { number: 3, written: "zz".into() };
    assert_eq!(record.warnings, [occupied, off_board, Warning::StoneOffBoard("xx".into())]);
    let endless = sgf(&format!("(;SZ[3]{})", ";B[aa];W[aa]".repeat(500)));
    assert_eq!(endless.warnings[50..], [Warning::More]);
}

#[test]
fn untidy_files_open_with_a_warning() {
    for (text, warning) in [
        ("Our game (see [1]) (;-)\n(;SZ[9];B[ee];W[cc])", Warning::TextBefore),
        ("(;SZ[9];B[ee];W[cc])\n-- \nSent from a phone", Warning::TextAfter),
        ("(\r\nSZ[9]\r\n;B[ee];W[cc])", Warning::MissingSemicolon),
        ("(;SZ[9];B[ee];W[cc]", Warning::CutShort),
        ("(;SZ[9];B[ee]C[guest [5k]: hi];W[cc])", Warning::UnescapedBracket("C".into())),
        ("(;SZ[9];B[EE];W[CC])", Warning::CapitalCoordinates),
    ] {
        let record = sgf(text);
        assert_eq!(rows(&record), rows(&sgf("(;SZ[9];B[ee];W[cc])")), "{text}");
        assert_eq!(record.warnings, [warning]);
        assert_eq!(sgf(&record.to_sgf()).warnings.len(), usize::from(text.contains("EE")));
    }
}

#[test]
fn a_bare_bracket_is_text_whatever_follows_it() {
    for comment in [
        "(watching: aki [3k]) hello",
        "(aki [3k])",
        "(aki [3k]) and (bo [2d]) hello",
        "(aki [3k]) bo [2d] hello",
        "aki [3k] (away) hello",
        "aki [3k]; bo [2d]; hello",
        "aki [3k] says [hello] twice",
        "nice :]) hello",
    ] {
        for text in ["(;B[pd]C[*];W[dp];B[qp])", "(;B[pd](;W[dp];B[qp]C[*])(;W[dd]))"] {
            let record = sgf(&text.replace('*', comment));
            let read = record.tree.main_line().find_map(|node| node.value("C"));
            assert_eq!((read.as_deref(), record.move_count()), (Some(comment), 3));
            assert_eq!(record.warnings, [Warning::UnescapedBracket("C".into())]);
        }
    }
    for text in ["(;C[see [1]) From [my phone]", "(;C[see [1])\nBye :]", "(;C[see [1]N[a]) Bye"] {
        assert_eq!(sgf(text).tree.root().value("C").unwrap(), "see [1");
        assert_eq!(sgf(text).warnings, [Warning::TextAfter]);
    }
}

#[test]
fn game_information_may_be_in_any_node_of_the_main_line() {
    let record = sgf("(;SZ[19]PB[];B[pd];W[dp];B[qp]
        (;W[dc]PB[Aki]PW[Bo]KM[6.5]RU[Korean];B[aa]RE[B+R]EV[Cup])(;W[dd]PB[Cy]DT[2020]))");
    for record in [sgf(&record.to_sgf()), record] {
        assert_eq!(record.to_sgf().matches("PB[").count(), 2);
        assert_eq!(
            (record.tree.root().value("EV").unwrap(), record.warnings),
            ("Cup".into(), vec![])
        );
        let Info { names, komi, rules, result, date, .. } = record.info;
        assert_eq!([&names[0], &names[1], &result, &date], ["Aki", "Bo", "B+R", ""]);
        assert_eq!((komi.to_f64(), rules), (6.5, Preset::Korean));
    }
}

#[test]
fn a_handicap_without_stones_is_laid_out_as_its_writer_and_its_moves_show() {
    for (text, stones) in [
        ("HA[6]AP[foxwq];W[pj];B[qf]", "D16 K16 Q16 D4 K4 Q4"),
        ("HA[6]TC[3]TT[30];W[cc]", "D16 K16 Q16 D4 K4 Q4"),
        ("HA[6]AP[foxwq];W[cc];B[jd]", "D16 Q16 D10 Q10 D4 Q4"),
        ("HA[6];W[cc]", "D16 Q16 D10 Q10 D4 Q4"),
        ("HA[7];W[cc];B[dj]", "D16 K16 Q16 K10 D4 K4 Q4"),
        ("HA[3];W[pp]", "D16 Q16 D4"),
        ("HA[3];W[dd]", "Q16 D4 Q4"),
        ("HA[3];W[dc];B[];W[cd];B[];W[ed];B[];W[de];B[];W[dd]", "D16 Q16 D4"),
    ] {
        let record = sgf(&format!("(;{text})"));
        assert!(matches!(record.warnings[..], [Warning::HandicapPlaced(_)]), "{text}");
        let start = sgf(&record.to_sgf()).replay_to(0);
        let placed = start.board().stones().map(|(at, _)| Size::NINETEEN.vertex(at));
        assert_eq!(Vec::from_iter(placed).join(" "), stones, "{text}");
    }
}

#[test]
fn a_collection_gives_its_first_game_or_all_of_them() {
    let text = "(;SZ[9]C[(;SZ[5\\])];B[ee])\n(;SZ[13])\n";
    assert_eq!(sgf(text).warnings, [Warning::Collection(2)]);
    let sizes: Vec<Size> =
        read_all(text.as_bytes()).unwrap().iter().map(|game| game.info.size).collect();
    assert_eq!(sizes, [Size::NINE, Size::THIRTEEN]);
    assert_eq!(sgf("(;SZ[9])(;SZ[99])").info.size, Size::NINE);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, start) in [
        (" \n", "the file is empty"),
        ("\nDear Sir", "line 2, column 1: not a game record"),
        ("PK\x03\x04(;SZ[9])", "this is a ZIP archive"),
        ("(;GM[3])", "line 1, column 3: GM[3] is another game"),
        ("(;C[碁]SZ[52])", "line 1, column 7: a 52×52 board is not supported"),
        ("(;SZ[big])", "line 1, column 3: \"big\" is not a board size"),
        ("(;SZ[9]\r\n;B[aa];W[b", "line 2, column 9: the value of W has no closing"),
        ("(;SZ[9];B;W[aa])", "line 1, column 9: the property B has no value"),
        ("(;C[x] ?? ;B[aa])", "line 1, column 8: unexpected '?'"),
    ] {
        assert!(error(text).starts_with(start), "{text}: {}", error(text));
    }
}

#[test]
fn depth_does_not_reach_the_stack() {
    let depth = 100_000;
    let text = format!("(;SZ[9]{}{})", "(;B[]".repeat(depth), ")(;W[aa])".repeat(depth));
    let record = sgf(&sgf(&text).clone().to_sgf());
    assert_eq!((record.move_count(), record.tree.node_count()), (depth, 2 * depth + 1));
}

#[test]
fn limits_are_refused() {
    assert_eq!(sgf(&format!("({})", ";".repeat(MAX_NODES))).tree.node_count(), MAX_NODES);
    assert!(
        error(&format!("({})", ";".repeat(MAX_NODES + 1))).contains("more nodes than the limit")
    );
    assert!(error(&format!("(;{}", "(".repeat(MAX_NODES + 1))).contains("nest deeper"));
    assert!(error(&" ".repeat(MAX_BYTES + 1)).contains("limit of 16 MB"));
    assert!(error(&format!("({})", ";AB[aa:ss]B[jj]".repeat(20_000))).contains("sets up more"));
    assert!(load(std::io::repeat(b'(')).unwrap_err().to_string().contains("limit of 16 MB"));
}

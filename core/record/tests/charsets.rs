use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252,
};
use hoshi_record::{Warning, read};

/// A short name and a sentence. Those in Shift-JIS, GBK and Big5 hold the bytes of `\` and `]`.
const SAMPLES: [(&Encoding, &str, &str); 9] = [
    (SHIFT_JIS, "黒の十段", "この手は黒の可能性を広げる。白は左辺に転じるのが本筋だと評判だった表"),
    (EUC_JP, "くろの九段", "この手は黒の可能性を広げる。白は左辺に転じるのが本筋だった。"),
    (ISO_2022_JP, "黒の十段", "白は左辺に転じるのが本筋だった。"),
    (GBK, "黑方棋手", "这一手是本局的胜负关键，白棋应该先在左边补一手，然后再争取先手。乚診"),
    (BIG5, "黑方棋手", "這一手是本局的勝負關鍵，白棋應該先在左邊補一手，也許可以成功"),
    (EUC_KR, "흑 기사", "이 수가 승부의 갈림길이었다. 백은 먼저 좌변을 지켜야 했다."),
    (WINDOWS_1252, "Joueur éclairé", "Schwarz hätte früher ziehen müssen, größer ist die Ecke."),
    (
        WINDOWS_1251,
        "Чёрные",
        "Этот ход решил исход партии, белым следовало защитить левую сторону.",
    ),
    (UTF_8, "흑 黒 é", "白は左辺 ⚫"),
];

fn file(encoding: &'static Encoding, label: &str, name: &str, comment: &str) -> Vec<u8> {
    let label = if label.is_empty() { String::new() } else { format!("CA[{label}]") };
    encoding.encode(&format!("(;PB[{name}]{label}SZ[9]C[{comment}];B[ee])")).0.into_owned()
}

/// Black's name, the comment, and the warnings.
#[track_caller]
fn read_back(file: &[u8]) -> (String, String, Vec<Warning>) {
    let record = read(file).unwrap();
    assert_eq!((record.info.size.width(), record.move_count()), (9, 1));
    let comment = record.tree.root().value("C").unwrap();
    (record.info.names[0].clone(), comment, record.warnings)
}

fn wrong(label: &str, used: &'static Encoding) -> Vec<Warning> {
    vec![Warning::WrongCharset { named: label.into(), used: used.name() }]
}

#[test]
fn a_label_is_believed_however_short_the_text() {
    let own = SAMPLES.map(|(encoding, name, _)| (encoding, encoding.name(), name));
    let aliases = [(SHIFT_JIS, "cp932", "十"), (GBK, "GB2312", "柯洁"), (EUC_KR, "EUC_KR", "최정")];
    for (encoding, label, name) in own.into_iter().chain(aliases) {
        assert_eq!(read_back(&file(encoding, label, name, "")), (name.into(), "".into(), vec![]));
    }
}

#[test]
fn a_sentence_overrules_a_wrong_label_even_if_its_bytes_are_valid_there() {
    for (encoding, name, comment) in SAMPLES {
        for label in ["ISO-8859-1", "GB2312", "Shift_JIS"] {
            let is_right = Encoding::for_label(label.as_bytes()) == Some(encoding);
            let warnings = if is_right { vec![] } else { wrong(label, encoding) };
            let read = read_back(&file(encoding, label, name, comment));
            assert_eq!(read, (name.into(), comment.into(), warnings), "{label}");
        }
    }
}

#[test]
fn a_name_that_is_not_western_overrules_latin_1() {
    for (encoding, name) in [(GBK, "黑方棋手"), (EUC_KR, "흑 기사"), (WINDOWS_1251, "Чёрные")]
    {
        let expected = (name.into(), "".into(), wrong("ISO-8859-1", encoding));
        assert_eq!(read_back(&file(encoding, "ISO-8859-1", name, "")), expected);
    }
}

#[test]
fn with_no_label_the_charset_is_guessed_with_a_warning() {
    for (encoding, name, comment) in SAMPLES {
        let guessed = (encoding != UTF_8).then(|| Warning::GuessedCharset(encoding.name()));
        let expected = (name.into(), comment.into(), Vec::from_iter(guessed));
        assert_eq!(read_back(&file(encoding, "", name, comment)), expected);
    }
}

#[test]
fn a_label_that_is_unknown_or_does_not_fit_counts_as_none() {
    for (encoding, name, comment) in SAMPLES {
        for label in ["nonsense", if encoding == UTF_8 { "GB2312" } else { "UTF-8" }] {
            let expected = (name.into(), comment.into(), wrong(label, encoding));
            assert_eq!(read_back(&file(encoding, label, name, comment)), expected);
        }
    }
    let (encoding, name, comment) = SAMPLES[0];
    let expected = (name.into(), comment.into(), wrong("EUC-KR", encoding));
    assert_eq!(read_back(&file(encoding, "EUC-KR", name, comment)), expected);
}

#[test]
fn a_legacy_label_on_utf8_counts_as_none_but_plain_ascii_fits_any() {
    let read = |name| read_back(&file(UTF_8, "ISO-8859-1", name, ""));
    assert_eq!(read("José"), ("José".into(), "".into(), wrong("ISO-8859-1", UTF_8)));
    assert_eq!(read("Jose"), ("Jose".into(), "".into(), vec![]));
}

#[test]
fn no_label_or_guess_swallows_a_move() {
    // The last byte of 十, 功 and 乗 is that of `\`, and in Asian charsets `é]` is one character.
    for (encoding, name) in
        [(SHIFT_JIS, "山田十"), (BIG5, "成功"), (GBK, "乗"), (WINDOWS_1252, "José")]
    {
        for label in ["", "UTF-8", "ISO-8859-1", "GB2312", "Shift_JIS", "Big5"] {
            let text = format!("(;CA[{label}]PB[{name}]SZ[9]PW[{name}];B[ee];W[cc])");
            let record = read(&encoding.encode(&text).0).unwrap();
            assert_eq!((record.info.size.width(), record.move_count()), (9, 2), "{text}");
        }
    }
    let expected = ("José".into(), "".into(), wrong("GB2312", WINDOWS_1252));
    assert_eq!(read_back(&WINDOWS_1252.encode("(;CA[GB2312]PB[José]SZ[9]C[];B[ee])").0), expected);
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in ["(;PB[黒];B[aa])", "\u{feff}(;CA[UTF-8]PB[黒];B[aa])"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let record = read(&bytes).unwrap();
            assert_eq!(record.info.names[0], "黒");
            assert_eq!(record.warnings.is_empty(), text.starts_with('\u{feff}'));
        }
    }
}

#[test]
fn a_name_cut_in_mid_character_spoils_nothing_else() {
    let bytes = ["\u{feff}(;PW[白方棋手]PB[黑".as_bytes(), b"\xe6\x96];B[aa])"].concat();
    let record = read(&bytes).unwrap();
    assert_eq!(record.info.names, ["黑\u{fffd}", "白方棋手"]);
    assert_eq!(record.warnings, [Warning::DamagedText("UTF-8")]);
}

#[test]
fn a_wide_space_is_no_reason_to_doubt_the_label_of_a_ugf_file() {
    let text =
        "[Header]\nLang=SJIS\nRule=JPN\nPlayerB=山田,1k\nComment=\u{3000}\n[Data]\nCC,B1,1,0\n";
    let record = read(&SHIFT_JIS.encode(text).0).unwrap();
    assert_eq!((record.info.names[0].as_str(), record.warnings), ("山田", vec![]));
}

#[test]
fn a_writer_may_escape_bytes_or_characters() {
    // These end in the byte of `\`, and of `]`.
    for (encoding, name) in [
        (SHIFT_JIS, "山田十"),
        (SHIFT_JIS, "ゾ十段の評"),
        (BIG5, "成功"),
        (BIG5, "也許也"),
        (GBK, "乗"),
    ] {
        let plain = file(encoding, encoding.name(), name, name);
        assert_eq!(read_back(&plain), (name.into(), name.into(), vec![]));

        let bytes = encoding.encode(name).0;
        let escape = |&byte: &u8| b"\\]".contains(&byte).then_some(b'\\').into_iter().chain([byte]);
        let value = Vec::from_iter(bytes.iter().flat_map(escape));
        let template = file(encoding, encoding.name(), "*", "*");
        let escaped = Vec::from_iter(template.split(|&byte| byte == b'*')).join(&value[..]);
        assert_eq!(read_back(&escaped), (name.into(), name.into(), vec![Warning::EscapedBytes]));
    }
}

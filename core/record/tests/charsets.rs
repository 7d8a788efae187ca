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

#[test]
fn a_sentence_is_read_right_under_any_label_or_none() {
    for (encoding, name, comment) in SAMPLES {
        for label in [encoding.name(), "", "UTF-8", "ISO-8859-1", "GB2312", "Shift_JIS", "nonsense"]
        {
            let record = read(&file(encoding, label, name, comment)).unwrap();
            let context = format!("{} labelled {label:?}", encoding.name());
            assert_eq!(record.info.names[0], name, "{context}");
            assert_eq!(record.tree.root().value("C").unwrap(), comment, "{context}");
            assert_eq!(record.move_count(), 1, "{context}");
            let named = Encoding::for_label(label.as_bytes());
            let is_plain = named == Some(encoding) || encoding == UTF_8 && label.is_empty();
            assert_eq!(record.warnings.is_empty(), is_plain, "{context}");
        }
    }
}

#[test]
fn a_name_alone_is_read_right_under_its_label_a_default_one_or_none() {
    for (encoding, name, _) in SAMPLES {
        for label in [encoding.name(), "", "UTF-8"] {
            let record = read(&file(encoding, label, name, "")).unwrap();
            assert_eq!(record.info.names[0], name, "{} labelled {label:?}", encoding.name());
        }
    }
}

#[test]
fn utf16_is_read_with_or_without_its_mark() {
    for text in ["(;PB[黒];B[aa])", "\u{feff}(;CA[UTF-8]PB[黒];B[aa])"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(read(&bytes).unwrap().info.names[0], "黒");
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

//! Bytes to text. This comes before parsing, since half of an Asian character can look like `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE,
    UTF_16LE, WINDOWS_1252,
};

use crate::error::excerpt;
use crate::warning::{Warning, Warnings};

/// How much text, from its first byte beyond ASCII, a guess looks at.
const SAMPLE_BYTES: usize = 1 << 16;
/// With this many bytes beyond ASCII, statistics are more reliable than a file's label.
const AMPLE_EVIDENCE: usize = 40;

/// Go words, ranks, and common family names of China, Japan and Korea.
const FAMILIAR: &str = "黑黒白棋碁围圍囲胜勝负負目手段级級初二三四五六七八九\
    李王张張陈陳林刘劉杨楊黄黃周吴吳赵趙朴金申崔山井田藤川本村野中小大\
    흑백바둑단급승김이박최정조신강윤장";

/// The text, with every line ending in a plain line feed.
pub(crate) fn decode<'a>(bytes: &'a [u8], warnings: &mut Warnings) -> Cow<'a, str> {
    let (encoding, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, length)) if encoding != UTF_8 || is_mostly_utf8(bytes) => {
            (encoding, &bytes[length..])
        }
        mark => {
            let bytes = &bytes[mark.map_or(0, |mark| mark.1)..];
            (detect(bytes, warnings), bytes)
        }
    };
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    if damaged {
        warnings.add(Warning::DamagedText(encoding.name()));
    }
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

fn detect(bytes: &[u8], warnings: &mut Warnings) -> &'static Encoding {
    let label = label(bytes);
    let named = label.as_deref().and_then(encoding_for);
    let used = if let Some(utf16) = utf16_without_mark(bytes) {
        utf16
    } else if !bytes.is_ascii() {
        choose(bytes, named)
    } else if bytes.windows(3).any(|three| three == b"\x1b$B") {
        ISO_2022_JP
    } else {
        return UTF_8;
    };
    match label {
        Some(label) if named != Some(used) => {
            warnings.add(Warning::WrongCharset { named: excerpt(&label), used: used.name() });
        }
        None if used != UTF_8 => warnings.add(Warning::GuessedCharset(used.name())),
        _ => {}
    }
    used
}

/// What SGF's `CA` or UGF's `Lang` says.
fn label(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let value = (0..bytes.len()).find_map(|at| match &bytes[at..] {
        [b'C', b'A', b'[', value @ ..] | [b'L', b'a', b'n', b'g', b'=', value @ ..] => Some(value),
        _ => None,
    })?;
    let length = value.iter().take(40).position(|byte| b"]\r\n".contains(byte))?;
    Some(String::from_utf8_lossy(value[..length].trim_ascii())).filter(|label| !label.is_empty())
}

fn encoding_for(label: &str) -> Option<&'static Encoding> {
    let plain = label.to_ascii_lowercase().replace(['-', '_', ' '], "");
    match plain.as_str() {
        "cp932" | "shiftjis" => Some(SHIFT_JIS),
        "cp936" | "gb" | "euccn" => Some(GBK),
        "cp949" | "euckr" | "ksc" => Some(EUC_KR),
        "cp950" => Some(BIG5),
        "eucjp" => Some(EUC_JP),
        _ => Encoding::for_label_no_replacement(label.as_bytes())
            .or_else(|| Encoding::for_label_no_replacement(plain.as_bytes()))
            .map(Encoding::output_encoding),
    }
}

/// Records start in ASCII, so in UTF-16 every other byte is zero.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(256)];
    let zeros = |first| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    [(UTF_16BE, 0), (UTF_16LE, 1)]
        .into_iter()
        .find(|&(_, high)| zeros(high) > head.len() / 4 && zeros(1 - high) <= head.len() / 16)
        .map(|(encoding, _)| encoding)
}

/// Servers cut names in the middle of a character, which must not spoil the rest.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= 3 * bad
}

fn choose(bytes: &[u8], named: Option<&'static Encoding>) -> &'static Encoding {
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let scant = evidence < AMPLE_EVIDENCE;
    let everyday = |encoding| everyday_share(sample, encoding);

    if is_mostly_utf8(bytes) {
        // A short Asian name can be valid UTF-8 by chance, but not with three-byte characters.
        let by_chance = scant && sample.iter().all(|&byte| byte < 0xE0);
        return named.filter(|&named| by_chance && everyday(named) == 1.0).unwrap_or(UTF_8);
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let mut guess = detector.guess(None, Utf8Detection::Deny);
    let likelihood = |encoding| everyday(encoding) + familiar_share(sample, encoding);
    if scant && has_run(sample, 2) {
        // The detector needs sentences, and a record may hold no more than two names.
        for asian in [SHIFT_JIS, GBK, EUC_KR, BIG5, EUC_JP] {
            if likelihood(asian) > likelihood(guess).max(0.9) && decodes(sample, asian) {
                guess = asian;
            }
        }
    }

    let Some(named) = named.filter(|&named| named != UTF_8) else { return guess };
    let is_wrong = match (named.is_single_byte(), guess.is_single_byte()) {
        // Many programs write Latin-1 whatever the text is, but Western words are mostly ASCII.
        (true, _) if named == WINDOWS_1252 && has_run(sample, 4) => true,
        (true, true) => false,
        (true, false) => !scant || named == WINDOWS_1252 && evidence > 2 && everyday(guess) >= 0.5,
        (false, true) => {
            !scant
                || !decodes(sample, named)
                || evidence > 2 && !has_run(sample, 3) && everyday(named) < 0.5
        }
        (false, false) => {
            !scant || !decodes(sample, named) || likelihood(guess) > likelihood(named) + 0.4
        }
    };
    // GB18030 extends GBK, and the detector does not tell them apart.
    if is_wrong && (named, guess) != (GB18030, GBK) { guess } else { named }
}

fn decodes(sample: &[u8], encoding: &'static Encoding) -> bool {
    let text = encoding.decode_without_bom_handling(sample).0;
    // The sample may end in half a character.
    !text.trim_end_matches(char::REPLACEMENT_CHARACTER).contains(char::REPLACEMENT_CHARACTER)
}

/// Whether so many bytes in a row lie beyond ASCII.
fn has_run(sample: &[u8], length: usize) -> bool {
    sample.windows(length).any(|run| run.iter().all(|byte| !byte.is_ascii()))
}

/// The share of the two-byte characters that an Asian charset ranks as in everyday use.
fn everyday_share(sample: &[u8], encoding: &'static Encoding) -> f32 {
    let is_everyday = |pair: (u8, u8)| match encoding.name() {
        "Shift_JIS" => matches!(pair, (0x81..=0x98, 0x40..=0xFC)),
        "GBK" | "gb18030" => matches!(pair, (0xA1..=0xA3 | 0xB0..=0xD7, 0xA1..=0xFE)),
        "Big5" => matches!(pair, (0xA1..=0xC6, 0x40..=0x7E | 0xA1..=0xFE)),
        "EUC-KR" => matches!(pair, (0xA1..=0xA3 | 0xB0..=0xC8, 0xA1..=0xFE)),
        "EUC-JP" => matches!(pair, (0xA1..=0xA5 | 0xB0..=0xCF, 0xA1..=0xFE)),
        _ => false,
    };
    let (mut everyday, mut all) = (0u16, 0u16);
    let mut bytes = sample.iter().copied();
    while let Some(lead) = bytes.find(|byte| !byte.is_ascii()) {
        everyday += u16::from(is_everyday((lead, bytes.next().unwrap_or(0))));
        all += 1;
    }
    f32::from(everyday) / f32::from(all.max(1))
}

fn familiar_share(sample: &[u8], encoding: &'static Encoding) -> f32 {
    let text = encoding.decode_without_bom_handling(sample).0;
    let foreign = || text.chars().filter(|c| !c.is_ascii());
    foreign().filter(|&c| FAMILIAR.contains(c)).count() as f32 / foreign().count().max(1) as f32
}

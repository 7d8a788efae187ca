//! Bytes to text. This comes before parsing, since half of an Asian character can look like `]`.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE,
    UTF_16LE, WINDOWS_1252,
};

use crate::error::excerpt;
use crate::warning::{Warning, Warnings};

/// How much text, from its first byte beyond ASCII, a label is tried on and a guess looks at.
const SAMPLE_BYTES: usize = 1 << 16;
/// Fewer bytes beyond ASCII are a name or two, which is too little for a sure guess.
const MIN_EVIDENCE: usize = 40;

/// A file's bytes in one charset.
pub(crate) struct Decoded<'a> {
    /// Every line ends in a plain line feed.
    pub text: Cow<'a, str>,
    pub warnings: Warnings,
    /// It is likelier than the first reading, if as much of it parses.
    pub wins_tie: bool,
}

/// The file in the charset that it is taken to have, and then in others that it could have.
pub(crate) fn decode(bytes: &[u8]) -> (Decoded<'_>, impl Iterator<Item = Decoded<'_>>) {
    let (marked, length) = Encoding::for_bom(bytes).unzip();
    let bytes = &bytes[length.unwrap_or(0)..];
    let marked = marked.filter(|&marked| marked != UTF_8 || is_mostly_utf8(bytes));
    let label = label(bytes);
    let named = label.as_deref().and_then(encoding_for);
    let (first, others) = match marked.or_else(|| evident(bytes)) {
        Some(only) => (only, Vec::new()),
        None => legacy_charsets(bytes, named),
    };

    // Plain ASCII is the same under any label.
    let is_certain = marked.is_some() || first == UTF_8 && bytes.is_ascii();
    let decode_as = move |used: &'static Encoding, unescaped: Option<Vec<u8>>| {
        let mut warnings = Warnings::default();
        match &label {
            _ if is_certain || named == Some(used) => {}
            Some(label) => {
                warnings.add(Warning::WrongCharset { named: excerpt(label), used: used.name() });
            }
            None if used != UTF_8 => warnings.add(Warning::GuessedCharset(used.name())),
            None => {}
        }
        let (mut text, is_damaged) = match &unescaped {
            Some(bytes) => {
                warnings.add(Warning::EscapedBytes);
                let (text, is_damaged) = used.decode_without_bom_handling(bytes);
                (text.into_owned().into(), is_damaged)
            }
            None => used.decode_without_bom_handling(bytes),
        };
        if is_damaged {
            warnings.add(Warning::DamagedText(used.name()));
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        Decoded { text, warnings, wins_tie: used == first }
    };
    let unescaped = move |used| Some((used, Some(without_byte_escapes(bytes, used)?)));
    let others =
        others.into_iter().flat_map(move |used| unescaped(used).into_iter().chain([(used, None)]));
    let others = unescaped(first).into_iter().chain(others);
    (decode_as(first, None), others.map(move |(used, bytes)| decode_as(used, bytes)))
}

/// A text as a file. The byte-order mark overrules a label that names the text's old charset.
pub(crate) fn encode(text: &str) -> Vec<u8> {
    let is_labelled = |label: Cow<str>| encoding_for(&label) != Some(UTF_8);
    let needs_mark = !text.is_ascii() && label(text.as_bytes()).is_some_and(is_labelled);
    [if needs_mark { "\u{feff}" } else { "" }, text].concat().into_bytes()
}

/// Some writers escape each byte that looks like `\` or `]`, even in the middle of a character.
/// Gives the bytes without those escapes, if the file has some and lacks none.
fn without_byte_escapes(bytes: &[u8], encoding: &'static Encoding) -> Option<Vec<u8>> {
    if ![SHIFT_JIS, GBK, GB18030, BIG5].contains(&encoding) {
        return None;
    }
    let is_lead = |byte| byte > 0x80 && !(encoding == SHIFT_JIS && (0xA0..0xE0).contains(&byte));
    let (mut plain, mut rest) = (Vec::with_capacity(bytes.len()), bytes);
    loop {
        rest = match *rest {
            [lead, b'\\', trail @ (b'\\' | b']'), ref after @ ..] if is_lead(lead) => {
                plain.extend([lead, trail]);
                after
            }
            [lead, b'\\' | b']', ..] if is_lead(lead) => return None,
            [lead, trail, ref after @ ..] if is_lead(lead) => {
                plain.extend([lead, trail]);
                after
            }
            [byte, ref after @ ..] => {
                plain.push(byte);
                after
            }
            [] => return (plain.len() < bytes.len()).then_some(plain),
        };
    }
}

/// What SGF's `CA` or UGF's `Lang` says.
fn label(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let value = (0..bytes.len()).find_map(|at| {
        let name = [&b"CA["[..], b"Lang="].into_iter().find(|name| {
            bytes.get(at..at + name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name))
        })?;
        let ends_word = bytes[..at].last().is_some_and(u8::is_ascii_alphabetic);
        (!ends_word).then(|| &bytes[at + name.len()..])
    })?;
    let length = value.iter().take(40).position(|byte| b"]\r\n".contains(byte))?;
    Some(String::from_utf8_lossy(value[..length].trim_ascii())).filter(|label| !label.is_empty())
}

/// The web's labels, and those of Windows and of Pandanet.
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

/// A charset that the bytes show, whatever the label says.
fn evident(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some(utf16) = utf16_without_mark(bytes) {
        Some(utf16)
    } else if bytes.is_ascii() && bytes.windows(3).any(|three| three == b"\x1b$B") {
        Some(ISO_2022_JP)
    } else {
        is_mostly_utf8(bytes).then_some(UTF_8)
    }
}

/// Saved games keep an imported file's bytes, so such a file has to go on opening, and chardetng
/// never guesses UTF-16. Records start in ASCII, so every other byte is zero.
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

/// The label's charset if the bytes bear it out, or else chardetng's guess; and others to try.
fn legacy_charsets(
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> (&'static Encoding, Vec<&'static Encoding>) {
    let start = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0).saturating_sub(16);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE_BYTES)];
    let fits = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        // The sample may end in half a character.
        !text.trim_end_matches(char::REPLACEMENT_CHARACTER).contains(char::REPLACEMENT_CHARACTER)
    };
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);

    let is_ample = sample.iter().filter(|byte| !byte.is_ascii()).count() >= MIN_EVIDENCE;
    let is_overruled = |named| match named {
        // Many programs write Latin-1 whatever the text is, but Western words are mostly ASCII.
        _ if named == WINDOWS_1252 => sample.windows(4).any(|run| run.iter().all(|it| *it > 0x7F)),
        // It extends GBK, and chardetng does not tell them apart.
        _ if named == GB18030 && guess == GBK => false,
        _ => named == UTF_8 || is_ample && !guess.is_single_byte(),
    };
    let first = named.filter(|&named| !is_overruled(named)).filter(fits).unwrap_or(guess);
    let mut others = vec![guess];
    if !is_ample {
        others.extend([SHIFT_JIS, GBK, EUC_KR, BIG5, EUC_JP].into_iter().filter(fits));
    }
    others.retain(|&other| other != first);
    (first, others)
}

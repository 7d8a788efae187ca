//! What a node of a problem file says, and whether that calls its line right or wrong.
//!
//! A verdict is a mark, or a sentence of its own. A word within a longer sentence is none.

use hoshi_record::Node;

/// In characters. A longer comment is cut.
pub const MAX_COMMENT_LENGTH: usize = 2_000;

/// What problem sites put into the comment of a right line.
pub(crate) const RIGHT_MARK: &str = "RIGHT";
/// Likewise, of the reply to play, and of one not to play.
pub(crate) const CHOICE_MARK: &str = "CHOICE";
pub(crate) const NOT_THIS_MARK: &str = "NOTTHIS";
const MARKS: [&str; 4] = [RIGHT_MARK, CHOICE_MARK, NOT_THIS_MARK, "FORCE"];

const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '\n', '。', '！', '？'];
const CLAUSE_ENDS: [char; 11] = [',', ':', ';', '(', '–', '—', '、', '，', '：', '；', '（'];

const MAX_VERDICT_BYTES: usize = 80;

const RIGHT_WORDS: &str = "correct right solved success richtig korrekt gelöst correcto correcta \
    correcte résolu 正解 正确 正確 정답 정해";
const WRONG_WORDS: &str = "wrong incorrect unsolved unsuccessful fail fails failed failure falsch \
    incorrecto incorrecta incorrecte faux échec 不正解 失敗 失败 错误 錯誤 오답 실패";
/// They turn a right word into a wrong one, as in "Almost correct".
const DENIALS: &str = "no not isn't almost nearly nein nicht fast casi non pas presque 不 否";
/// They may stand in a verdict without making it a longer sentence.
const FILLERS: &str = "this that it is that's it's also too the a an quite sorry answer move \
    solution line variation das ist auch die der leider antwort lösung zug esto esta es también la \
    respuesta solución jugada c'est ce n'est aussi le réponse coup";
/// The same for languages that write no spaces, each with what stands for it.
const UNSPACED: [(&str, &str); 2] = [
    ("ではありません ではない じゃない 아닙니다 아니에요 不是", " 否 "),
    ("これは これが これも です 図 图 圖 这也是 这是 也是 答案 입니다 이에요", " "),
];
const ARTICLES: &str = "the die der la le";
/// No verdict ends in one of these.
const UNFINISHED: &str = "is ist es a";

/// A comment with the marks taken out of it.
#[derive(Default)]
pub(crate) struct Comment {
    pub text: String,
    pub marks: Vec<&'static str>,
}

pub(crate) fn comment_of(node: Node<'_>) -> Comment {
    let written = node.value("C").unwrap_or_default();
    let written: String = written.trim().chars().take(MAX_COMMENT_LENGTH).collect();
    let (mut comment, mut rest) = (Comment::default(), written.as_str());
    while let Some(start) = rest.find(|it: char| it.is_ascii_uppercase()) {
        comment.text += &rest[..start];
        rest = &rest[start..];
        let mut after = rest;
        let mut marks = Vec::new();
        while let Some(mark) = MARKS.into_iter().find(|mark| after.starts_with(mark)) {
            after = after[mark.len()..].trim_start_matches(' ');
            marks.push(mark);
        }
        // Sites join a mark to the next word, as in "RIGHTWell seen", but "FORCED" is a word.
        let joined = &rest[marks.iter().map(|it| it.len()).sum()..];
        let is_word = marks.len() == 1
            && joined.starts_with(|it: char| it.is_ascii_alphabetic())
            && !joined[1..].starts_with(|it: char| it.is_ascii_lowercase());
        let is_word_end = |it: char| it.is_alphanumeric();
        let is_inside = comment.text.trim_end_matches(' ').ends_with(is_word_end)
            && after.starts_with(is_word_end);
        if marks.is_empty() || is_word || is_inside {
            let end = rest.find(|it: char| !it.is_ascii_uppercase()).unwrap_or(rest.len());
            comment.text += &rest[..end];
            rest = &rest[end..];
        } else {
            comment.marks.extend(marks);
            rest = after.trim_start_matches(['.', '!', ',', ':', ' ']);
        }
    }
    Comment { text: (comment.text + rest).trim().to_owned(), ..comment }
}

/// Whether the sentence, up to its first comma, says "right" or "wrong" and nothing more.
fn verdict_of(sentence: &str) -> Option<bool> {
    let clause = sentence.split(CLAUSE_ENDS).next()?.split(" - ").next()?;
    if clause.len() > MAX_VERDICT_BYTES || clause.ends_with(['?', '？']) {
        return None;
    }
    let end = sentence[clause.len()..].chars().next();
    let mut clause = clause.to_lowercase().replace('’', "'");
    for (parts, stand_in) in UNSPACED {
        clause = parts.split(' ').fold(clause, |clause, part| clause.replace(part, stand_in));
    }
    let clause = clause.replace("不正确", "错误").replace("정답이 ", "정답 ");
    let is_in = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let words = clause.split(|it: char| !it.is_alphabetic() && it != '\'');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let (&first, &last) = words.first().zip(words.last())?;
    // Each of these speaks of some other move: "The correct move is A", "The correct move, A, …",
    // "Correct answer: A". And "Is this correct, or not?" asks.
    let names_another = is_in(UNFINISHED, last)
        || (end.is_some() && is_in(ARTICLES, first))
        || (matches!(end, Some(':' | '：')) && is_in(FILLERS, last));
    if names_another || (sentence.ends_with('?') && is_in(UNFINISHED, first)) {
        return None;
    }
    let words = words.into_iter().filter(|word| !is_in(FILLERS, word));
    let (denials, words): (Vec<_>, Vec<_>) = words.partition(|word| is_in(DENIALS, word));
    match words[..] {
        [] if denials.iter().any(|word| is_in("no nein non", word)) => Some(false),
        [word] if is_in(RIGHT_WORDS, word) => Some(denials.is_empty()),
        [word] if is_in(WRONG_WORDS, word) && denials.is_empty() => Some(false),
        // As in "Wrong stone". "Right side" is no such case.
        ["wrong", _] if denials.is_empty() => Some(false),
        _ => None,
    }
}

/// Whether the node's comment calls its line right, for each verdict in it.
pub(crate) fn written_verdicts(node: Node<'_>) -> Vec<bool> {
    let Comment { text, marks } = comment_of(node);
    // The mark may have been the last word of "This is NOT RIGHT".
    let is_denied = text.to_lowercase().ends_with(" not") || text.eq_ignore_ascii_case("not");
    let marked = marks.contains(&RIGHT_MARK).then_some(!is_denied);
    marked.into_iter().chain(text.split_inclusive(SENTENCE_ENDS).filter_map(verdict_of)).collect()
}

/// All that the node says, the most telling first: its properties, its comment and its name.
pub(crate) fn verdicts(node: Node<'_>) -> Vec<bool> {
    let properties = [("TE", true), ("WV", false), ("BM", false)].into_iter();
    let marked = properties.filter(|it| node.value(it.0).is_some()).map(|it| it.1);
    let named = node.value("N").and_then(|name| verdict_of(&name));
    marked.chain(written_verdicts(node)).chain(named).collect()
}

/// Whether the node says that its line is right or wrong.
pub(crate) fn judgement(node: Node<'_>) -> Option<bool> {
    verdicts(node).first().copied()
}

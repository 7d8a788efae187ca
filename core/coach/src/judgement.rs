//! What a node of a problem file says, and whether that calls its line right or wrong.

use hoshi_record::Node;

/// In characters. A longer comment is cut.
pub const MAX_COMMENT_LENGTH: usize = 2_000;

/// What problem sites put into the comment of a right line.
pub(crate) const RIGHT_MARK: &str = "RIGHT";

const WRONG_WORDS: [&str; 19] = [
    "unsolved",
    "unsuccessful",
    "wrong",
    "incorrect",
    "not correct",
    "fail",
    "falsch",
    "faux",
    "échec",
    "不正解",
    "不正确",
    "失敗",
    "失败",
    "错误",
    "錯誤",
    "오답",
    "실패",
    "nicht richtig",
    "no es correct",
];
const RIGHT_WORDS: [&str; 9] =
    ["correct", "solved", "success", "richtig", "正解", "正确", "正確", "정답", "정해"];

pub(crate) fn comment_of(node: Node<'_>) -> String {
    node.value("C").unwrap_or_default().trim().chars().take(MAX_COMMENT_LENGTH).collect()
}

/// Whether the node says that its line is right or wrong. Of several words the first decides, as in
/// "Correct: White fails to live".
pub(crate) fn judgement(node: Node<'_>) -> Option<bool> {
    let written = comment_of(node) + " " + &node.value("N").unwrap_or_default();
    let words = written.to_lowercase();
    let has = |name| node.value(name).is_some();
    // In a sentence, "right" is more often a side of the board.
    let is_right =
        written.contains(RIGHT_MARK) || words.trim_end_matches([' ', '.', '!']) == "right";
    let first = |known: &[&str]| known.iter().filter_map(|word| words.find(word)).min();
    match (first(&RIGHT_WORDS), first(&WRONG_WORDS)) {
        _ if is_right || has("TE") => Some(true),
        _ if has("WV") || has("BM") => Some(false),
        (Some(right), Some(wrong)) => Some(right < wrong),
        (right, wrong) => right.map(|_| true).or(wrong.map(|_| false)),
    }
}

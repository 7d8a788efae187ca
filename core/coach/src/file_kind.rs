//! Tells games from problems by what a file holds.

use hoshi_record::{Node, Record};
use hoshi_rules::{Board, Color, Point};

use crate::judgement::{RIGHT_MARK, judgement};

/// Few solutions but ladders are longer.
const MAX_SOLUTION_MOVES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    Game,
    Problems,
    /// One position or short line from setup stones, with nothing that says which it is.
    Unclear,
}

/// A file that cannot be read is a `Game`, so that the record's reader names the cause.
///
/// ```
/// use hoshi_coach::{FileKind, classify};
/// assert_eq!(classify(b"(;HA[2]AB[dp][pd];W[dd]C[Correct])"), FileKind::Game);
/// assert_eq!(classify(b"(;AB[ab]AW[aa];B[ba]C[Correct])"), FileKind::Problems);
/// assert_eq!(classify(b"(;AB[ab]AW[aa];B[ba])"), FileKind::Unclear);
/// ```
pub fn classify(file: &[u8]) -> FileKind {
    hoshi_record::read_all(file).map_or(FileKind::Game, |records| FileKind::of(&records))
}

impl FileKind {
    /// The same as [`classify`], for a caller that goes on to use the file's records.
    pub fn of(records: &[Record]) -> FileKind {
        let kinds: Vec<FileKind> = records.iter().filter_map(kind_of).collect();
        let games = kinds.iter().filter(|&&kind| kind == FileKind::Game).count();
        match kinds[..] {
            [only] => only,
            _ if 2 * games >= kinds.len() => FileKind::Game,
            _ => FileKind::Problems,
        }
    }
}

/// `None` for a title page, with no stone and no move.
fn kind_of(record: &Record) -> Option<FileKind> {
    let size = record.info.size;
    let moves: Vec<Node> = record.tree.main_line().filter(|it| it.played(size).is_some()).collect();
    let start = record.replay_to(0);
    let is_blank = moves.is_empty() && start.board().stones().next().is_none();

    // A mistake that is kept as a problem may be a game's first move.
    let mut first_moves =
        moves.first().and_then(|it| it.parent()).into_iter().flat_map(Node::children);
    if first_moves.any(|node| node.value("C").is_some_and(|it| it.trim() == RIGHT_MARK)) {
        return Some(FileKind::Problems);
    }
    if !is_blank && is_opening(start.board(), record.info.handicap) {
        return Some(FileKind::Game);
    }

    let has_result = !matches!(record.info.result.as_str(), "" | "?");
    let ends_in_verdict = record.tree.main_line().last().and_then(judgement).is_some();
    let is_solved = has_right_line(record);
    if moves.len() > MAX_SOLUTION_MOVES && (has_result || !ends_in_verdict || !is_solved) {
        Some(FileKind::Game)
    } else if is_solved || has_several_positions(record) {
        Some(FileKind::Problems)
    } else if has_result || is_review(&moves) {
        Some(FileKind::Game)
    } else {
        (!is_blank).then_some(FileKind::Unclear)
    }
}

/// Whether games begin so: with no stone, with a handicap, or with two stones each as of old.
fn is_opening(board: &Board, handicap: usize) -> bool {
    let count = |color| board.stones().filter(|stone| stone.1 == color).count();
    let has_four_liberties =
        |at: Point| board.size().neighbors(at).filter(|&near| board[near].is_none()).count() == 4;
    let stand_apart = || board.stones().all(|(at, _)| has_four_liberties(at));
    match Color::BOTH.map(count) {
        [_, 0] => handicap >= 2 || stand_apart(),
        [2, 2] => stand_apart(),
        _ => false,
    }
}

/// Whether a move, or a node after one, is called right.
pub(crate) fn has_right_line(record: &Record) -> bool {
    let mut waiting = vec![(record.tree.root(), false)];
    while let Some((node, follows_move)) = waiting.pop() {
        let is_in_line = follows_move || node.played(record.info.size).is_some();
        if is_in_line && judgement(node) == Some(true) {
            return true;
        }
        waiting.extend(node.children().map(|child| (child, is_in_line)));
    }
    false
}

/// Whether the tree forks, before any move, into variations that set up their own stones.
fn has_several_positions(record: &Record) -> bool {
    let mut before = record.tree.main_line().take_while(|it| it.played(record.info.size).is_none());
    before.any(|node| node.children().filter(|child| child.has_setup()).count() > 1)
}

/// A review has a word on every move, and marks the bad ones.
fn is_review(moves: &[Node]) -> bool {
    moves.iter().all(|node| node.value("C").is_some())
        && moves.iter().any(|node| node.value("BM").is_some())
}

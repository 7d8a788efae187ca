//! Reads the moves of one problem of a file, and decides which of its lines are right.

use hoshi_record::{Node, NodeId};
use hoshi_rules::{Color, Size};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::judgement::{CHOICE_MARK, NOT_THIS_MARK, comment_of, verdicts, written_verdicts};
use crate::lines::{Lines, Remark};

/// Where a file leaves open what its author meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
pub enum Doubt {
    #[error("no line is right, so the student plays both colours")]
    NoSolution,
    #[error("no line is called right or wrong, so the first is taken as the solution")]
    NoVerdict,
    #[error("a move is called both right and wrong, and the first verdict is taken")]
    Contradiction,
    #[error("a line is cut short where a colour moves twice, or where stones are set up")]
    LeftOut,
}

#[derive(Default)]
struct Judged {
    is_right: FxHashMap<NodeId, bool>,
    /// Called right in a comment, after the first move. A property or a node's name, and a comment
    /// on the first move, more often open a line than end it.
    solved: FxHashSet<NodeId>,
}

/// `moves` are the nodes of the first moves.
pub(crate) fn read(size: Size, student: Color, moves: &[Node<'_>]) -> (Lines, Vec<Doubt>) {
    let (mut lines, mut judged, mut doubts) = (Lines::new(size), Judged::default(), Vec::new());
    let root = lines.root().id();
    let mut waiting: Vec<_> = moves.iter().rev().map(|&node| (node, root, student, 0)).collect();
    while let Some((node, mut step, mut color, mut depth)) = waiting.pop() {
        match node.played(size) {
            Some((by, played)) if by == color => {
                let Some(next) = lines.add(step, played) else { continue };
                (step, color, depth) = (next, by.opponent(), depth + 1);
            }
            None if !node.has_setup() => {}
            _ => {
                doubts.push(Doubt::LeftOut);
                continue;
            }
        }
        for is_right in verdicts(node) {
            if *judged.is_right.entry(step).or_insert(is_right) != is_right {
                doubts.push(Doubt::Contradiction);
            }
        }
        if depth > 1 && written_verdicts(node).first() == Some(&true) {
            judged.solved.insert(step);
        }
        note(&mut lines, step, node, size);
        let first = waiting.len();
        waiting.extend(node.children().map(|child| (child, step, color, depth)));
        waiting[first..].reverse();
    }
    approve(&mut lines, &judged);
    if !lines.has_right_line() {
        doubts.push(Doubt::NoSolution);
    } else if judged.is_right.is_empty() && lines.has_wrong_line() {
        doubts.push(Doubt::NoVerdict);
    }
    doubts.sort();
    doubts.dedup();
    (lines, doubts)
}

/// Several nodes may speak of one position, and each adds to what is written there.
fn note(lines: &mut Lines, step: NodeId, node: Node<'_>, size: Size) {
    let (comment, new_marks) = (comment_of(node), node.marks(size));
    if comment.text.is_empty() && comment.marks.is_empty() && new_marks.is_empty() {
        return;
    }
    let Remark { text, marks, is_chosen } = lines.remark_mut(step);
    if !comment.text.is_empty() && !text.ends_with(&comment.text) {
        text.extend([if text.is_empty() { "" } else { "\n" }, &comment.text]);
    }
    if !new_marks.is_empty() {
        *marks = new_marks;
    }
    if comment.marks.contains(&CHOICE_MARK) || comment.marks.contains(&NOT_THIS_MARK) {
        *is_chosen = Some(comment.marks.contains(&CHOICE_MARK));
    }
}

/// The lines that are called right; or with none, those that are not called wrong; or with none of
/// those either, the main line.
fn approve(lines: &mut Lines, Judged { is_right, solved }: &Judged) {
    let is_not_wrong = |id: NodeId| is_right.get(&id) != Some(&false);
    let mut right: Vec<NodeId> = is_right.keys().copied().filter(|&id| is_not_wrong(id)).collect();
    if is_right.is_empty() {
        right.extend(lines.root().children().next().map(Node::id));
    } else if right.is_empty() {
        let mut waiting: Vec<Node> = lines.root().children().collect();
        while let Some(node) = waiting.pop() {
            if is_not_wrong(node.id()) {
                right.extend(node.children().next().is_none().then(|| node.id()));
                waiting.extend(node.children());
            }
        }
    }
    for &id in &right {
        lines.approve(id);
    }
    // The student can still go wrong after a move that has a wrong line beneath it.
    let mut open = FxHashSet::default();
    for &wrong in is_right.keys().filter(|&&id| !is_not_wrong(id)) {
        lines.path(wrong).take_while(|&id| open.insert(id)).for_each(drop);
    }
    for id in right.into_iter().filter(|id| !solved.contains(id) || open.contains(id)) {
        lines.extend_right_line(id, is_not_wrong);
    }
}

//! Problems in SGF, as people and sites write them.

use std::rc::Rc;

use hoshi_record::{Info, Node, NodeId, Note, ReadError, Record};
use hoshi_rules::{Board, Color, Game, Move, Preset, Score};
use rustc_hash::FxHashMap;

use crate::judgement::{RIGHT_MARK, comment_of, judgement};
use crate::lines::Lines;
use crate::problem::{Goal, Problem};

pub const MAX_PROBLEMS: usize = 5_000;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SetError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("it has no problem: each needs stones that are set up before the first move")]
    Empty,
    #[error("it has more than {MAX_PROBLEMS} problems")]
    TooMany,
}

/// A set of problems, as [`read_problems`] finds them, with its title.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ProblemFile {
    /// As the file has it, or empty.
    pub title: String,
    pub problems: Vec<Problem>,
}

impl ProblemFile {
    pub fn read(file: &[u8]) -> Result<ProblemFile, SetError> {
        ProblemFile::from_records(&hoshi_record::read_all(file)?)
    }

    pub fn from_records(records: &[Record]) -> Result<ProblemFile, SetError> {
        let problems = problems_in(records)?;
        let named = |name| records.first()?.tree.root().value(name);
        // In a set, a game's name is that of one problem.
        let title = named("EV").or_else(|| named("GN").filter(|_| problems.len() == 1));
        Ok(ProblemFile { title: title.unwrap_or_default(), problems })
    }
}

/// Each game of the file is a problem, and so is each variation that sets up stones of its own.
///
/// ```
/// let set = hoshi_coach::read_problems(b"(;SZ[9]AW[aa]AB[ab](;B[ba]C[RIGHT])(;B[bb];W[ba]))")?;
/// assert_eq!(set.len(), 1);
/// # Ok::<(), hoshi_coach::SetError>(())
/// ```
pub fn read_problems(file: &[u8]) -> Result<Vec<Problem>, SetError> {
    ProblemFile::read(file).map(|set| set.problems)
}

fn problems_in(records: &[Record]) -> Result<Vec<Problem>, SetError> {
    let mut problems = Vec::new();
    for record in records {
        let size = record.info.size;
        let mut waiting = vec![(record.tree.root(), Rc::new(Board::empty(size)), String::new())];
        while let Some((node, mut board, mut comment)) = waiting.pop() {
            node.set_up(Rc::make_mut(&mut board));
            comment = Some(comment_of(node)).filter(|own| !own.is_empty()).unwrap_or(comment);
            // Some editors put the first move in the node that sets up the stones.
            let is_move = |node: &Node<'_>| node.played(size).is_some() && !node.has_setup();
            let (mut moves, others): (Vec<_>, Vec<_>) = node.children().partition(is_move);
            let others = if node.played(size).is_some() { Vec::new() } else { others };
            if node.played(size).is_some() {
                moves = vec![node];
            }
            // On an empty board it is a game, unless a first move is called right.
            let is_posed = board.stones().next().is_some()
                || moves.iter().any(|&it| judgement(it) == Some(true));
            if is_posed && (others.is_empty() || !moves.is_empty()) {
                problems.push(problem(&board, node, &moves, &comment));
            }
            if problems.len() > MAX_PROBLEMS {
                return Err(SetError::TooMany);
            }
            let is_new = |next: &Node<'_>| moves.is_empty() || next.has_setup();
            let others = others.into_iter().filter(is_new).rev();
            waiting.extend(others.map(|next| (next, Rc::clone(&board), comment.clone())));
        }
    }
    if problems.is_empty() { Err(SetError::Empty) } else { Ok(problems) }
}

fn problem(board: &Board, setup: Node<'_>, moves: &[Node<'_>], comment: &str) -> Problem {
    let size = board.size();
    let named = setup.value("PL").filter(|name| name.starts_with(['W', 'w', '2']));
    let first = moves.first().and_then(|node| node.played(size)).map(|(color, _)| color);
    let student = first.or(named.map(|_| Color::White)).unwrap_or(Color::Black);
    let (mut lines, mut judged) = (Lines::new(size), FxHashMap::default());
    let root = lines.root().id();
    let mut waiting: Vec<_> = moves.iter().rev().map(|&node| (node, root, student)).collect();
    while let Some((node, mut step, mut color)) = waiting.pop() {
        match node.played(size) {
            Some((by, played)) if by == color => {
                let Some(next) = lines.add(step, played) else { continue };
                (step, color) = (next, by.opponent());
            }
            None if !node.has_setup() => {}
            _ => continue,
        }
        if let Some(is_right) = judgement(node) {
            judged.insert(step, is_right);
        }
        let comment = comment_of(node).replace(RIGHT_MARK, "");
        if !comment.trim().is_empty() {
            lines.set_comment(step, comment.trim().to_owned());
        }
        let first = waiting.len();
        waiting.extend(node.children().map(|child| (child, step, color)));
        waiting[first..].reverse();
    }
    approve_lines(&mut lines, &judged);
    let goal = if lines.has_right_line() { Goal::Follow(lines) } else { Goal::Explore };
    let start = Game::from_position(board.clone(), student, Preset::Japanese.rules(), Score::ZERO);
    Problem { start, goal, text: comment.to_owned() }
}

/// The lines that are called right; or with none, those that are not called wrong; or with none of
/// those either, the main line.
fn approve_lines(lines: &mut Lines, judged: &FxHashMap<NodeId, bool>) {
    let is_not_wrong = |id: NodeId| judged.get(&id) != Some(&false);
    let mut right: Vec<NodeId> = judged.keys().copied().filter(|&id| is_not_wrong(id)).collect();
    if judged.is_empty() {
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
    // A line that is called right at its start goes on as it is written.
    for id in right {
        lines.extend_right_line(id, is_not_wrong);
    }
}

/// A position as a problem: `right` solves it, and `wrong` is answered with the comment.
pub fn problem_sgf(game: &Game, right: Move, wrong: Move, text: &str, comment: &str) -> String {
    let color = game.to_move();
    let mut start = Game::from_position(game.board().clone(), color, game.rules, game.komi);
    start.play_unchecked(color, wrong);
    let mut record = Record::from_game(&start, Info::default());
    let better = Some((vec![(color, right)], RIGHT_MARK.to_owned()));
    record.set_comment(text);
    record.annotate(&[Note { number: 1, comment: comment.to_owned(), better }]);
    record.to_sgf()
}

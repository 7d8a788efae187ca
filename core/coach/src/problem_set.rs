//! Problems in SGF, as people and sites write them.

use std::mem::discriminant;
use std::rc::Rc;

use hoshi_record::{Info, Mark, Node, Note, ReadError, Record, Warning};
use hoshi_rules::{Board, Color, Game, Move, Preset, Score};
use rustc_hash::FxHashSet;

use crate::file_kind::{FileKind, has_right_line};
use crate::judgement::{RIGHT_MARK, comment_of, judgement};
use crate::problem::{Goal, Problem};
use crate::solution::{self, Doubt};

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
    /// One for each problem.
    pub prefaces: Vec<Preface>,
    /// What was repaired in the file, each kind of repair once.
    pub warnings: Vec<Warning>,
    /// It begins or ends as a game does, and calls no line right.
    pub is_game: bool,
}

/// What a file has at the start of a problem, besides its stones and its text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Preface {
    pub marks: Vec<Mark>,
    pub doubts: Vec<Doubt>,
}

impl ProblemFile {
    pub fn read(file: &[u8]) -> Result<ProblemFile, SetError> {
        ProblemFile::from_records(&hoshi_record::read_all(file)?)
    }

    pub fn from_records(records: &[Record]) -> Result<ProblemFile, SetError> {
        let (problems, prefaces): (Vec<_>, _) = problems_in(records)?.into_iter().unzip();
        let named = |name| records.first()?.tree.root().value(name);
        // In a set, a game's name is that of one problem.
        let title = named("EV").or_else(|| named("GN").filter(|_| problems.len() == 1));
        let is_game =
            FileKind::of(records) == FileKind::Game && !records.iter().any(has_right_line);
        let (title, warnings) = (title.unwrap_or_default(), warnings(records));
        Ok(ProblemFile { title, problems, prefaces, warnings, is_game })
    }
}

/// Komi and rules mean nothing to a problem.
fn warnings(records: &[Record]) -> Vec<Warning> {
    let is_idle = |warning: &Warning| {
        use Warning::*;
        matches!(warning, Collection(_) | NoKomi | Komi { .. } | UnreadableKomi(_) | ExtraKomi(_))
            || matches!(warning, GuessedRules(_) | UnknownRules { .. } | NearestRules { .. })
    };
    let mut kinds = FxHashSet::default();
    let all = records.iter().flat_map(|record| &record.warnings).filter(|it| !is_idle(it));
    all.filter(|&warning| kinds.insert(discriminant(warning))).cloned().collect()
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

fn problems_in(records: &[Record]) -> Result<Vec<(Problem, Preface)>, SetError> {
    let mut problems = Vec::new();
    for record in records {
        let size = record.info.size;
        let root = record.tree.root();
        let mut waiting = vec![(root, Rc::new(Board::empty(size)), String::new(), root)];
        while let Some((node, mut board, mut comment, mut marked)) = waiting.pop() {
            node.set_up(Rc::make_mut(&mut board));
            comment = Some(comment_of(node).text).filter(|own| !own.is_empty()).unwrap_or(comment);
            if node.has_setup() || !node.marks(size).is_empty() {
                marked = node;
            }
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
                let (problem, doubts) = problem(&board, node, &moves, &comment);
                problems.push((problem, Preface { marks: marked.marks(size), doubts }));
            }
            if problems.len() > MAX_PROBLEMS {
                return Err(SetError::TooMany);
            }
            let is_new = |next: &Node<'_>| moves.is_empty() || next.has_setup();
            let others = others.into_iter().filter(is_new).rev();
            waiting.extend(others.map(|next| (next, Rc::clone(&board), comment.clone(), marked)));
        }
    }
    if problems.is_empty() { Err(SetError::Empty) } else { Ok(problems) }
}

fn problem(
    board: &Board,
    setup: Node<'_>,
    moves: &[Node<'_>],
    comment: &str,
) -> (Problem, Vec<Doubt>) {
    let size = board.size();
    let named = setup.value("PL").filter(|name| name.starts_with(['W', 'w', '2']));
    let first = moves.first().and_then(|node| node.played(size)).map(|(color, _)| color);
    let student = first.or(named.map(|_| Color::White)).unwrap_or(Color::Black);
    let (lines, doubts) = solution::read(size, student, moves);
    let goal = if lines.has_right_line() { Goal::Follow(lines) } else { Goal::Explore };
    let start = Game::from_position(board.clone(), student, Preset::Japanese.rules(), Score::ZERO);
    (Problem { start, goal, text: comment.to_owned() }, doubts)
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

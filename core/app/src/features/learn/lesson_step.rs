//! One step of a lesson, and how the student is doing in it.

use hoshi_coach::{Attempt, Goal, Lines, Problem, Verdict};
use hoshi_rules::{Board, Color, Count, Game, Move, Point, Rules, Score, Size, count};

use super::attempt_board::AttemptBoard;
use super::course::{Ask, COURSE, Exercise};
use crate::api::Refusal;

pub struct LessonStep {
    pub chapter: usize,
    /// Within the chapter, from 0.
    pub number: usize,
    pub board: AttemptBoard,
    pub marked: Vec<Point>,
    pub count: Option<Count>,
    /// Whether a question was answered rightly, or the refusal met that was to be met.
    pub answer: Option<bool>,
}

impl LessonStep {
    pub fn new(
        chapter: usize,
        number: usize,
        seed: u64,
    ) -> Result<LessonStep, Box<dyn std::error::Error>> {
        let Exercise { side, rows, prelude, marked, ask, .. } = COURSE[chapter].steps[number];
        let size = Size::square(side)?;
        let rows: Vec<&str> = rows.split_whitespace().collect();
        let rows = std::iter::repeat_n("", side - rows.len()).chain(rows);
        let board: Board =
            rows.map(|row| format!("{row:.<side$}\n")).collect::<String>().parse()?;
        let first = Color::BOTH[prelude.split_whitespace().count() % 2];
        let mut start = Game::from_position(board, first, Rules::default(), Score::ZERO);
        for name in prelude.split_whitespace() {
            start.play(start.to_move(), size.parse_move(name)?)?;
        }
        let stones = marked.split_whitespace().map(|name| size.parse_vertex(name));
        let stones = stones.collect::<Result<Vec<_>, _>>()?;
        let goal = match (ask, stones.first()) {
            (Ask::Play(lines), _) => Goal::Follow(Lines::parse(size, lines)?),
            (Ask::AnyMove, _) => {
                let all: Vec<String> = size.points().map(|point| size.vertex(point)).collect();
                Goal::Follow(Lines::parse(size, &all.join(","))?)
            }
            (Ask::Live, Some(&target)) => Goal::Live(target),
            (Ask::Kill, Some(&target)) => Goal::Kill(target),
            (Ask::Capture, Some(&target)) => Goal::Capture(target),
            (Ask::Explore, _) => Goal::Explore,
            (Ask::FirstCapture, _) => Goal::FirstCapture { seed },
            _ => Goal::Follow(Lines::parse(size, "")?),
        };
        let count = match ask {
            Ask::Count { dead, .. } => Some(count(&start, &[size.parse_vertex(dead)?])),
            _ => None,
        };
        let marked = stones.into_iter().flat_map(|stone| start.board().string(stone)).collect();
        let board = AttemptBoard::new(Attempt::new(Problem::new(start, goal))?);
        Ok(LessonStep { chapter, number, board, marked, count, answer: None })
    }

    pub fn exercise(&self) -> &'static Exercise {
        &COURSE[self.chapter].steps[self.number]
    }

    pub fn question(&self) -> Option<([i32; 3], i32)> {
        match self.exercise().ask {
            Ask::Choose { options, right } | Ask::Count { options, right, .. } => {
                Some((options, right))
            }
            _ => None,
        }
    }

    pub fn is_text(&self) -> bool {
        matches!(self.exercise().ask, Ask::Read | Ask::Explore | Ask::FirstGame)
    }

    pub fn wants_move(&self) -> bool {
        let is_on_board =
            self.exercise().ask == Ask::Explore || (!self.is_text() && self.question().is_none());
        is_on_board && self.is_right().is_none() && self.board.attempt.is_students_turn()
    }

    /// After a wrong move, a hint or a pass begins the step again.
    pub fn offers_help(&self) -> bool {
        self.wants_move() || self.has_failed_on_board()
    }

    /// A pass is not taught until the borders are.
    pub fn allows(&self, played: Move) -> bool {
        played != Move::Pass || self.board.attempt.problem().offers_pass()
    }

    pub fn is_right(&self) -> Option<bool> {
        self.answer.or(self.board.attempt.verdict().map(|verdict| verdict == Verdict::Solved))
    }

    pub fn has_failed_on_board(&self) -> bool {
        self.board.attempt.verdict().is_some() && !self.is_passed()
    }

    pub fn show_hint(&mut self) {
        let (ask, game) = (self.exercise().ask, self.board.attempt.game());
        let refusal = |point: Point| game.check(Color::Black, point).err().map(Refusal::from);
        let refused =
            game.size().points().find(|&point| refusal(point).map(Ask::Refused) == Some(ask));
        let answers = self.board.attempt.answers();
        let answer = answers.get(if ask == Ask::AnyMove { answers.len() / 2 } else { 0 });
        self.board.show_hint(refused.or(answer.and_then(|answer| answer.point())));
    }

    /// To have played capture-go to its end is enough.
    pub fn is_passed(&self) -> bool {
        self.is_right().is_some_and(|right| right || self.exercise().ask == Ask::FirstCapture)
    }
}

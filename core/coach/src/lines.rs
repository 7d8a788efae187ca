//! A written solution: a tree of moves, some of whose lines are right.

use hoshi_rules::{Game, Move, Size, VertexError};

use crate::judge::{Judge, Response, Verdict};

/// The first step is the position itself, and a step comes after its parent.
#[derive(Clone, Debug)]
pub struct Lines(pub(crate) Vec<Step>);

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub played: Move,
    pub parent: usize,
    pub children: Vec<usize>,
    pub comment: String,
    /// A right line ends here or goes on from here.
    pub is_right: bool,
}

impl Lines {
    pub(crate) fn new() -> Lines {
        let (children, comment) = Default::default();
        Lines(vec![Step { played: Move::Pass, parent: 0, children, comment, is_right: false }])
    }

    /// Right lines with commas between them, such as `C6 D7 E4, D7 C6 E4`.
    pub fn parse(size: Size, text: &str) -> Result<Lines, VertexError> {
        let mut lines = Lines::new();
        for line in text.split(',') {
            let mut step = 0;
            for name in line.split_whitespace() {
                step = lines.add(step, size.parse_move(name)?);
            }
            lines.approve(step);
        }
        Ok(lines)
    }

    /// Whether the student has to pass in some right line.
    pub fn needs_pass(&self) -> bool {
        let mut is_students = vec![false; self.0.len()];
        self.0.iter().enumerate().skip(1).any(|(index, step)| {
            is_students[index] = !is_students[step.parent];
            is_students[index] && step.is_right && step.played == Move::Pass
        })
    }

    /// The step for a move, which is made if it is new.
    pub(crate) fn add(&mut self, parent: usize, played: Move) -> usize {
        self.child(parent, played).unwrap_or_else(|| {
            let (step, (children, comment)) = (self.0.len(), Default::default());
            self.0.push(Step { played, parent, children, comment, is_right: false });
            self.0[parent].children.push(step);
            step
        })
    }

    pub(crate) fn approve(&mut self, mut step: usize) {
        while !std::mem::replace(&mut self.0[step].is_right, true) {
            step = self.0[step].parent;
        }
    }

    fn child(&self, step: usize, played: Move) -> Option<usize> {
        self.0[step].children.iter().copied().find(|&child| self.0[child].played == played)
    }

    fn right_children(&self, step: usize) -> impl Iterator<Item = usize> {
        self.0[step].children.iter().copied().filter(|&child| self.0[child].is_right)
    }

    fn reached(&self, game: &Game, made: usize) -> Option<usize> {
        let turns = &game.turns()[game.turns().len() - made..];
        turns.iter().try_fold(0, |step, turn| self.child(step, turn.played))
    }

    pub(crate) fn comment(&self, game: &Game, made: usize) -> &str {
        let Some(step) = self.reached(game, made).map(|step| &self.0[step]) else { return "" };
        // The reply comes too soon for a comment on the student's move to have been read.
        let is_bare_reply = step.comment.is_empty() && made.is_multiple_of(2);
        if is_bare_reply { &self.0[step.parent].comment } else { &step.comment }
    }
}

impl Judge for Lines {
    fn answers(&mut self, game: &Game, made: usize) -> Vec<Move> {
        let steps = self.reached(game, made).into_iter().flat_map(|step| self.right_children(step));
        steps.map(|step| self.0[step].played).collect()
    }

    fn respond(&mut self, game: &Game, made: usize) -> Response {
        let Some(step) = self.reached(game, made) else {
            return Response { reply: None, verdict: Some(Verdict::Unlisted) };
        };
        let played = |step: usize| self.0[step].played;
        if !self.0[step].is_right {
            let reply = self.0[step].children.first().copied().map(played);
            return Response { reply, verdict: Some(Verdict::Failed) };
        }
        let reply = self.right_children(step).next();
        let goes_on = reply.is_some_and(|reply| self.right_children(reply).next().is_some());
        Response { reply: reply.map(played), verdict: (!goes_on).then_some(Verdict::Solved) }
    }
}

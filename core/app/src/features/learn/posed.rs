//! One problem on the board, and what its first verdict does to the student's record.

use hoshi_coach::{Attempt, Kind, Listed, Preface, Problem, ProblemFile, Verdict, collection};
use hoshi_rules::{Point, Size};
use hoshi_store::Progress;

use super::attempt_board::AttemptBoard;
use super::set_id::SetId;
use super::sets::{Entry, Sets};
use super::{schedule, streak};
use crate::context::Context;
use crate::ui::board::BoardInput;
use crate::ui::failure::{Failure, Step};
use crate::ui::geometry::Zoom;

/// It goes through all the variants, and changes the colour more often than not.
const VARIANT_STRIDE: u32 = 11;

pub struct Posed {
    pub entry: Entry,
    pub board: AttemptBoard,
    pub preface: Preface,
    /// It is a mistake of the student's that a review has kept.
    pub is_from_game: bool,
    /// Once it has been judged: whether it was solved with no miss and no hint.
    pub outcome: Option<bool>,
}

/// The user's set that was read last, by its id.
#[derive(Default)]
pub struct LastRead(Option<(i64, ProblemFile)>);

impl LastRead {
    fn problem(
        &mut self,
        set: i64,
        index: usize,
        cx: &Context,
    ) -> Result<Option<(Problem, Preface)>, Failure> {
        if self.0.as_ref().is_none_or(|(read, _)| *read != set) {
            self.0 = Some((set, ProblemFile::read(&cx.store.problem_set_file(set)?)?));
        }
        let file = self.0.as_ref().map(|(_, file)| file);
        Ok(file.and_then(|it| it.problems.get(index).cloned().zip(it.prefaces.get(index).cloned())))
    }
}

/// The name under which it is counted how often a problem has been judged.
fn tries_item(listed: &Listed) -> String {
    format!("tries {:08x}", listed.id)
}

/// Another one each time. The composed problems are turned already, and begin as they always have.
fn variant(listed: &Listed, sets: &Sets) -> u8 {
    let first = if collection().iter().any(|it| it.id == listed.id) { 0 } else { listed.id };
    let tries = sets.progress.of(&tries_item(listed)).done;
    (first.wrapping_add(tries.wrapping_mul(VARIANT_STRIDE)) % u32::from(Listed::VARIANTS)) as u8
}

/// On 19×19, the marked stones and the strings that touch them. A ladder needs the whole board.
fn local_fight(listed: &Listed, attempt: &Attempt) -> Option<Vec<Point>> {
    let (size, target) = (attempt.game().size(), attempt.problem().target());
    if size != Size::NINETEEN || target.is_empty() || listed.kind == Kind::Ladder {
        return None;
    }
    let board = attempt.game().board();
    let around = target.iter().flat_map(|&stone| size.neighbors(stone));
    let stones = around.filter(|&at| board[at].is_some()).flat_map(|at| board.string(at));
    Some(stones.chain(target.iter().copied()).collect())
}

impl Posed {
    /// `None` if its file no longer has it.
    pub fn new(
        entry: Entry,
        sets: &Sets,
        read: &mut LastRead,
        cx: &Context,
    ) -> Result<Option<Posed>, Failure> {
        let found = match entry {
            Entry::Ours(listed) => {
                Some((listed.problem(variant(listed, sets)), Preface::default()))
            }
            Entry::Own { set, index } => read.problem(set, index, cx)?,
        };
        let Some((problem, preface)) = found else { return Ok(None) };
        let attempt = Attempt::new(problem).map_err(|error| Failure::Bug(error.to_string()))?;
        let mut board = AttemptBoard::new(attempt);
        let is_from_file =
            matches!(entry, Entry::Own { set, .. } if sets.title(SetId::Own(set)).is_some());
        // It may lie in one corner of a large board.
        let position = board.attempt.game().board();
        let shown = match entry {
            Entry::Ours(listed) => local_fight(listed, &board.attempt),
            _ => is_from_file.then(|| position.stones().map(|(point, _)| point).collect()),
        };
        if let Some(stones) = shown {
            board.input = BoardInput::zoomed(Zoom::onto(position.size(), &stones));
        }
        let is_from_game = matches!(entry, Entry::Own { .. }) && !is_from_file;
        Ok(Some(Posed { entry, board, preface, is_from_game, outcome: None }))
    }

    /// The schedule, the rating, the daily set and the streak change together. With no verdict it was
    /// skipped, so it comes back, but says nothing of the student's strength.
    pub fn record(&mut self, verdict: Option<Verdict>, sets: &mut Sets, cx: &mut Context) -> Step {
        let (item, now, is_solved) =
            (self.entry.item(), cx.now(), verdict == Some(Verdict::Solved));
        let (before, is_clean) =
            (sets.progress.of(&item), is_solved && self.outcome != Some(false));
        let progress = if is_clean { before } else { schedule::missed(before, now) };
        let progress = if is_solved { schedule::solved(progress, now) } else { progress };
        let mut changes = vec![(item.clone(), progress)];
        if let (Entry::Ours(listed), None) = (self.entry, self.outcome) {
            let done = sets.progress.of(&tries_item(listed)).done.saturating_add(1);
            changes.push((tries_item(listed), Progress { done, ..Progress::default() }));
            if before == Progress::default() && verdict.is_some() {
                changes.push(sets.rating(cx).after(listed.rank, is_solved).to_stored());
            }
        }
        let daily = sets.daily.clone().and_then(|mut daily| {
            daily.problems.iter_mut().find(|it| it.0 == item && it.1.is_none())?.1 = Some(is_clean);
            Some(daily)
        });
        changes
            .extend(daily.iter().filter(|it| it.is_finished()).map(|it| streak::finished(it.day)));
        let settings = Vec::from_iter(daily.iter().map(|daily| daily.to_stored()));
        sets.progress.save(changes, &settings, &mut cx.store)?;
        sets.daily = daily.or(sets.daily.take());
        self.outcome = Some(is_clean);
        Ok(())
    }
}

//! Keeping a mistake as a problem, once a search has found the other good moves.

use hoshi_coach::{MAX_PROBLEMS, Mistake, read_problems};
use hoshi_engine::Snapshot;
use hoshi_rules::{Board, Color, Game};
use hoshi_store::{Store, StoreError};

use crate::context::Context;
use crate::services::fair_play::HelpPermit;
use crate::services::scheduler::Work;
use crate::ui::failure::Step;

const VISITS: u32 = 2_000;
const SECONDS: u32 = 3;

/// The positions that are problems already.
pub struct KeptPositions(Vec<(Board, Color)>);

impl KeptPositions {
    pub fn load(store: &Store) -> Result<KeptPositions, StoreError> {
        let mut positions = Vec::new();
        for set in store.problem_sets()?.iter().filter(|set| set.name.is_none()) {
            let problems = read_problems(&store.problem_set_file(set.id)?).unwrap_or_default();
            positions
                .extend(problems.iter().map(|it| (it.start.board().clone(), it.start.to_move())));
        }
        Ok(KeptPositions(positions))
    }

    pub fn has(&self, game: &Game) -> bool {
        self.0.iter().any(|(board, color)| board == game.board() && *color == game.to_move())
    }
}

pub struct Keeper {
    pub mistake: Mistake,
    /// The position before it.
    pub game: Game,
    pub permit: HelpPermit,
}

impl Keeper {
    pub fn job(&self) -> Work<'_> {
        Work::explore(self.permit, [VISITS, SECONDS], &self.game, self.game.board().hash() as i64)
    }

    /// With no `search`, the better move is the only answer.
    pub fn keep(&self, search: Option<&Snapshot>, cx: &mut Context) -> Step {
        let (texts, Keeper { mistake, game, .. }) = (cx.texts(), self);
        let message =
            if mistake.made.played.point().is_some() { "kept-stone" } else { "kept-pass" };
        let question = texts.about_reviewed(message, game.size(), mistake.made);
        let why = texts.reason(game.size(), mistake.reason);
        if !KeptPositions::load(&cx.store)?.has(game)
            && let Some(sgf) = mistake.to_problem(game, &mistake.answers(search), &question, &why)
        {
            cx.store.keep_problem(&sgf, MAX_PROBLEMS as u32)?;
        }
        Ok(())
    }
}

//! What the engine has been asked about the position, and what it has found.

use hoshi_coach::Fate;
use hoshi_engine::{Candidate, Exploration};
use hoshi_rules::{Count, Game, Move, Point, count, toggle_dead};

use crate::api::StudyQuestion;
use crate::context::Context;
use crate::services::effort::Effort;
use crate::services::fair_play::HelpPermit;
use crate::services::jobs::Answer;
use crate::services::scheduler::Work;

/// A search stops at whichever it reaches first.
const EVALUATIONS: u32 = 1_500;
const PLAYOUTS: u32 = 30_000;
const SECONDS: u32 = 10;
/// Each "think longer" multiplies those by this, so many times at most.
const DEEPER: u32 = 3;
const MAX_DEPTH: u32 = 3;
const MAX_CANDIDATES: usize = 5;

pub struct Asker {
    pub question: StudyQuestion,
    pub findings: Findings,
}

/// They last until the position changes.
#[derive(Default)]
pub struct Findings {
    pub exploration: Option<Exploration>,
    is_explored: bool,
    depth: u32,
    /// The candidate whose line is shown.
    pub chosen: Option<Move>,
    pub count: Option<Count>,
    pub target: Option<Point>,
    pub fate: Option<Fate>,
    pub is_stalled: bool,
}

impl Default for Asker {
    fn default() -> Asker {
        Asker { question: StudyQuestion::Candidates, findings: Findings::default() }
    }
}

impl Asker {
    pub fn ask(&mut self, question: StudyQuestion) {
        (self.question, self.findings.is_stalled, self.findings.chosen) = (question, false, None);
    }

    pub fn explores(&self) -> bool {
        matches!(self.question, StudyQuestion::Candidates | StudyQuestion::Ownership)
    }

    pub fn candidates(&self) -> &[Candidate] {
        let found = self.findings.exploration.as_ref();
        let all = found.map_or(&[][..], |it| &it.snapshot.candidates);
        &all[..all.len().min(MAX_CANDIDATES)]
    }

    pub fn line_of(&self, played: Move) -> Option<&[Move]> {
        let all = &self.findings.exploration.as_ref()?.snapshot.candidates;
        Some(&all.iter().find(|it| it.played == played)?.line)
    }

    pub fn is_working(&self) -> bool {
        let found = &self.findings;
        !found.is_stalled
            && match self.question {
                StudyQuestion::Count => found.count.is_none(),
                StudyQuestion::Life => found.target.is_some() && found.fate.is_none(),
                _ => !found.is_explored,
            }
    }

    pub fn can_think_longer(&self) -> bool {
        self.explores() && !self.is_working() && self.findings.depth < MAX_DEPTH
    }

    pub fn think_longer(&mut self) {
        if self.can_think_longer() {
            let found = &mut self.findings;
            (found.depth, found.is_explored, found.is_stalled) = (found.depth + 1, false, false);
        }
    }

    pub fn job<'a>(
        &self,
        permit: HelpPermit,
        game: &'a Game,
        version: i64,
        cx: &Context,
    ) -> Option<Work<'a>> {
        self.is_working().then(|| match (self.question, self.findings.target) {
            (StudyQuestion::Count, _) => Work::find_dead(game, version),
            (StudyQuestion::Life, Some(target)) => Work::find_fate(permit, target, game, version),
            _ => {
                let visits = if cx.networks.is_missing() { PLAYOUTS } else { EVALUATIONS };
                let seconds = if cx.effort == Effort::Full { SECONDS } else { SECONDS / 2 };
                let budget = [visits, seconds].map(|it| it * DEEPER.pow(self.findings.depth));
                Work::explore(permit, budget, game, version)
            }
        })
    }

    /// A search that has begun again shows nothing until it has passed the last.
    pub fn hear(&mut self, so_far: Exploration) {
        let known = self.findings.exploration.as_ref();
        if known.is_none_or(|it| it.snapshot.visits <= so_far.snapshot.visits) {
            self.findings.exploration = Some(so_far);
        }
    }

    pub fn take(&mut self, answer: Answer, game: &Game) {
        let found = &mut self.findings;
        match answer {
            Answer::Explored(last) => (found.exploration, found.is_explored) = (Some(last), true),
            Answer::Dead(dead) => found.count = Some(count(game, &dead)),
            Answer::Fate(fate) => found.fate = Some(fate),
            _ => {}
        }
    }

    pub fn touch(&mut self, point: Point, game: &Game) {
        let found = &mut self.findings;
        match (self.question, &found.count) {
            _ if game.board()[point].is_none() => {}
            (StudyQuestion::Count, Some(old)) => {
                found.count = Some(count(game, &toggle_dead(game.board(), &old.dead, point)));
            }
            (StudyQuestion::Life, _) if found.target != Some(point) || found.is_stalled => {
                (found.target, found.fate, found.is_stalled) = (Some(point), None, false);
            }
            _ => {}
        }
    }
}

//! Playing like a person of some rank: a few moves come to mind, and those are read a little.

mod cues;
mod weights;

use rand::RngExt;
use rand::rngs::SmallRng;

use super::node_eval::PolicyMove;
use crate::playout::answers::{atari_answers, short_of_liberties};
use crate::position::{LadderReader, Loc, PASS, PerLoc, Position};
use crate::skill::Skill;
#[cfg(feature = "training")]
pub use cues::{CUES, NETWORK_CUES};
pub use cues::{Cues, cues_of};

/// With this prior, an answer to an atari is good, and a self-atari is allowed.
const GOOD_PRIOR: f32 = 0.1;
/// With this prior, a move is worth a thought even where all looks settled.
const OBVIOUS_PRIOR: f32 = 0.3;
/// A move that is this much less likely than a pass only does harm.
const MIN_PRIOR_OVER_PASS: f32 = 0.01;

/// A move that came to mind, and how strongly, as a logit.
#[derive(Clone, Copy)]
pub struct Idea {
    pub loc: Loc,
    pub appeal: f32,
}

/// The strongest first, and none if it is time to pass. Gumbel noise makes each move come first as
/// often as the softmax of the logits says.
pub fn ideas(
    position: &Position,
    policy: &[PolicyMove],
    natural: &PerLoc<bool>,
    skill: Skill,
    rng: &mut SmallRng,
) -> Vec<Idea> {
    let mut moves = plausible_moves(position, policy, natural);
    if skill.sees_ataris {
        drop_worse_than_atari_answer(position, &mut moves);
    }
    let idea = |(choice, cues): (&PolicyMove, Cues)| {
        let logit = |weights: &Cues| weights.iter().zip(cues).map(|(w, cue)| w * cue).sum::<f32>();
        let [local, whole] = [&weights::LOCAL, &weights::WHOLE_BOARD].map(logit);
        let noise = -(-rng.random::<f32>().max(f32::MIN_POSITIVE).ln()).ln();
        let appeal = local + skill.knowledge * (whole - local) + skill.whim * noise;
        Idea { loc: choice.loc(), appeal }
    };
    let mut ideas: Vec<Idea> = moves.iter().zip(cues_of(position, &moves)).map(idea).collect();
    ideas.sort_by(|a, b| b.appeal.total_cmp(&a.appeal));
    ideas.truncate(skill.ideas);
    ideas
}

/// What a person might play, in the network's order.
pub fn plausible_moves(
    position: &Position,
    policy: &[PolicyMove],
    natural: &PerLoc<bool>,
) -> Vec<PolicyMove> {
    let pass = policy.iter().find(|choice| choice.loc() == PASS).map_or(0.0, |pass| pass.prior);
    let is_plausible = |choice: &PolicyMove| {
        choice.loc() != PASS
            && (natural[choice.loc()] || choice.prior >= OBVIOUS_PRIOR)
            && choice.prior >= MIN_PRIOR_OVER_PASS * pass
            && (choice.prior >= GOOD_PRIOR || is_sound(position, choice.loc()))
    };
    // The worst quarter is never considered: that is where the moves are that look random.
    let better = policy.iter().take(policy.len() * 3 / 4 + 1).copied();
    let moves: Vec<PolicyMove> = better.filter(is_plausible).collect();
    let goes_on = moves.iter().any(|choice| natural[choice.loc()]);
    if goes_on { moves } else { Vec::new() }
}

fn drop_worse_than_atari_answer(position: &Position, moves: &mut Vec<PolicyMove>) {
    let last = position.recent[0];
    if !position.cell(last).is_stone() {
        return;
    }
    let endangered = short_of_liberties(position, last);
    let answers = atari_answers(position, &endangered, &mut LadderReader::new(position));
    let is_good = |it: &PolicyMove| it.prior >= GOOD_PRIOR && answers.contains(it.loc());
    if let Some(place) = moves.iter().rposition(is_good) {
        moves.truncate(place + 1);
    }
}

/// What even a beginner would play: no self-atari, no filled eye, no lone stone on the edge.
fn is_sound(position: &Position, loc: Loc) -> bool {
    use crate::position::Cell::{Black, Edge, White};
    let around = position.around(loc);
    let is_lone = [Black, White].iter().all(|&cell| around.sides(cell) + around.corners(cell) == 0);
    position.is_safe(loc) && !position.fills_own_eye(loc) && !(is_lone && around.sides(Edge) > 0)
}

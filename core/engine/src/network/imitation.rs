//! Playing like a weaker person, who overlooks good moves but plays the best that they have seen.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::node_eval::PolicyMove;
use crate::playout::answers::{atari_answers, short_of_liberties};
use crate::position::{LadderReader, Loc, PASS, PerLoc, Position};

/// Moves this close to the opponent's last draw the eye, and are seen as if looked at thrice.
const NEAR: u8 = 2;
const NEAR_LOOKS: f32 = 3.0;
/// A move that the network is sure of gets this many more looks.
const OBVIOUS_LOOKS: f32 = 6.0;
/// With this prior, an answer to an atari is always seen, and a self-atari is allowed.
const GOOD_PRIOR: f32 = 0.1;
/// A move that is this much less likely than a pass only does harm.
const MIN_PRIOR_OVER_PASS: f32 = 0.01;

/// Goes down the network's list, and takes the first natural move that is noticed. `attention` is
/// the chance of noticing a plain move.
pub fn choose(
    position: &Position,
    policy: &[PolicyMove],
    natural: &PerLoc<bool>,
    attention: f32,
    rng: &mut SmallRng,
) -> Loc {
    let pass = policy.iter().find(|choice| choice.loc() == PASS).map_or(0.0, |pass| pass.prior);
    let is_plausible = |choice: &&PolicyMove| {
        natural[choice.loc()]
            && choice.prior >= MIN_PRIOR_OVER_PASS * pass
            && (choice.prior >= GOOD_PRIOR || is_sound(position, choice.loc()))
    };
    // The worse half is never considered: that is where the moves are that look random.
    let plausible: Vec<&PolicyMove> =
        policy.iter().take(policy.len() / 2 + 1).filter(is_plausible).collect();
    let last = position.recent[0];
    let urgent = position.cell(last).is_stone().then(|| {
        atari_answers(
            position,
            &short_of_liberties(position, last),
            &mut LadderReader::new(position),
        )
    });
    let chance = |choice: &PolicyMove| {
        if choice.prior >= GOOD_PRIOR && urgent.is_some_and(|locs| locs.contains(choice.loc())) {
            return 1.0;
        }
        let looks = if is_near(position, choice.loc(), last) { NEAR_LOOKS } else { 1.0 };
        1.0 - (1.0 - attention).powf(looks + OBVIOUS_LOOKS * choice.prior.powi(2))
    };
    let noticed = plausible.iter().cycle().find(|choice| rng.random::<f32>() < chance(choice));
    noticed.map_or(PASS, |choice| choice.loc())
}

/// What even a beginner would play: no self-atari, no filled eye, no lone stone on the edge.
fn is_sound(position: &Position, loc: Loc) -> bool {
    use crate::position::Cell::{Black, Edge, White};
    let around = position.around(loc);
    let is_lone = [Black, White].iter().all(|&cell| around.sides(cell) + around.corners(cell) == 0);
    position.is_safe(loc) && !position.fills_own_eye(loc) && !(is_lone && around.sides(Edge) > 0)
}

fn is_near(position: &Position, loc: Loc, last: Loc) -> bool {
    last != PASS && {
        let [here, there] = [loc, last].map(|loc| position.layout.point(loc));
        here.reach(there) <= NEAR
    }
}

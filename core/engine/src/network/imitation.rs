//! Playing like a weaker person, who overlooks good moves but plays the best that they have seen.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::opinion::Choice;
use crate::playout::answers::{atari_answers, short_of_liberties};
use crate::position::{LadderReader, PASS, PerSpot, Position, Spot};

/// Moves this close to the opponent's last draw the eye, and are seen as if looked at thrice.
const NEAR: u8 = 2;
const NEAR_LOOKS: f32 = 3.0;
/// A move that the network is sure of gets this many more looks.
const OBVIOUS_LOOKS: f32 = 6.0;
/// With this prior, an answer to an atari is always seen, and a self-atari is allowed.
const WORTHY: f32 = 0.1;
/// A move that is this much less likely than a pass only does harm.
const HARMFUL: f32 = 0.01;

/// Goes down the network's list, and takes the first natural move that is noticed. `attention` is
/// the chance of noticing a plain move.
pub fn choose(
    position: &Position,
    choices: &[Choice],
    natural: &PerSpot<bool>,
    attention: f32,
    rng: &mut SmallRng,
) -> Spot {
    let pass = choices.iter().find(|choice| choice.spot() == PASS).map_or(0.0, |pass| pass.prior);
    let is_plausible = |choice: &&Choice| {
        natural[choice.spot()]
            && choice.prior >= HARMFUL * pass
            && (choice.prior >= WORTHY || is_sound(position, choice.spot()))
    };
    // The worse half is never considered: that is where the moves are that look random.
    let plausible: Vec<&Choice> =
        choices.iter().take(choices.len() / 2 + 1).filter(is_plausible).collect();
    let last = position.recent[0];
    let urgent = position.cell(last).is_stone().then(|| {
        atari_answers(
            position,
            &short_of_liberties(position, last),
            &mut LadderReader::new(position),
        )
    });
    let chance = |choice: &Choice| {
        if choice.prior >= WORTHY && urgent.is_some_and(|spots| spots.contains(choice.spot())) {
            return 1.0;
        }
        let looks = if is_near(position, choice.spot(), last) { NEAR_LOOKS } else { 1.0 };
        1.0 - (1.0 - attention).powf(looks + OBVIOUS_LOOKS * choice.prior.powi(2))
    };
    let noticed = plausible.iter().cycle().find(|choice| rng.random::<f32>() < chance(choice));
    noticed.map_or(PASS, |choice| choice.spot())
}

/// What even a beginner would play: no self-atari, no filled eye, no lone stone on the edge.
fn is_sound(position: &Position, spot: Spot) -> bool {
    use crate::position::Cell::{Black, Edge, White};
    let around = position.around(spot);
    let is_lone = [Black, White].iter().all(|&cell| around.sides(cell) + around.corners(cell) == 0);
    position.is_safe(spot) && !position.fills_own_eye(spot) && !(is_lone && around.sides(Edge) > 0)
}

fn is_near(position: &Position, spot: Spot, last: Spot) -> bool {
    last != PASS && {
        let [here, there] = [spot, last].map(|spot| position.layout.point(spot));
        here.reach(there) <= NEAR
    }
}

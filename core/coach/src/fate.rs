//! Whether a string of any position lives: by proof where there is one, and otherwise by opinion.

use hoshi_engine::{Cancel, Engine};
use hoshi_rules::{Color, Game, Move, Point};
use serde::{Deserialize, Serialize};

use crate::life::Life;

/// The most positions of a proof. The solver cannot be cancelled, so it must not take long.
const MAX_EFFORT: usize = 200_000;
const EVALUATIONS: u32 = 100;
const PLAYOUTS: u32 = 2_000;
/// The first move of an opinion is no farther than this from the string.
const REACH: u8 = 3;
/// An ownership between this and its negative settles nothing.
const SURE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fate {
    pub ground: Ground,
    /// If its owner moves first, and then if the opponent does.
    pub prospects: [Prospect; 2],
}

/// What a [`Fate`] rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    /// It cannot be captured, even if its owner always passes.
    Unconditional,
    /// Every line has been read out, with the wall around it taken to be safe.
    Proof,
    Opinion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prospect {
    pub result: Survival,
    /// How to begin, where moving first makes a difference.
    pub key_point: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Survival {
    /// Also in seki.
    Lives,
    Ko,
    Dies,
    Unclear,
}

impl Fate {
    /// `None` if it is cancelled, or there is no stone on the point.
    pub async fn of(game: &Game, target: Point, engine: &Engine, cancel: &Cancel) -> Option<Fate> {
        let owner = game.board()[target]?;
        if game.board().pass_alive()[target] == Some(owner) {
            let lives = Prospect { result: Survival::Lives, key_point: None };
            return Some(Fate::new(Ground::Unconditional, [lives; 2]));
        }
        if let Some(prospects) = prove(game, target, owner) {
            return Some(Fate::new(Ground::Proof, prospects));
        }
        let own = opinion(game, target, owner, engine, cancel).await?;
        let other = opinion(game, target, owner.opponent(), engine, cancel).await?;
        Some(Fate::new(Ground::Opinion, [own, other]))
    }

    fn new(ground: Ground, mut prospects: [Prospect; 2]) -> Fate {
        if prospects[0].result == prospects[1].result {
            prospects.iter_mut().for_each(|prospect| prospect.key_point = None);
        }
        Fate { ground, prospects }
    }
}

fn prove(game: &Game, target: Point, owner: Color) -> Option<[Prospect; 2]> {
    let mut life = Life::new(game.board(), target).ok()?;
    life.limit_effort(MAX_EFFORT);
    let prospects = [owner, owner.opponent()].map(|first| {
        let result = match [owner, owner.opponent()].map(|color| life.wins(game, color, first)) {
            [true, _] => Survival::Lives,
            [_, true] => Survival::Dies,
            _ => Survival::Ko,
        };
        let ko_winner = if result == Survival::Ko { first } else { first.opponent() };
        Prospect { result, key_point: life.first_move(game, first, ko_winner) }
    });
    (life.effort() <= MAX_EFFORT).then_some(prospects)
}

async fn opinion(
    game: &Game,
    target: Point,
    first: Color,
    engine: &Engine,
    cancel: &Cancel,
) -> Option<Prospect> {
    let (stones, mut search) = (game.board().string(target), engine.search(game, first));
    let is_near = |at: Point| stones.iter().any(|stone| stone.reach(at) <= REACH);
    search.restrict(|played: Move| played.point().is_some_and(is_near));
    let visits = if engine.network().is_some() { EVALUATIONS } else { PLAYOUTS };
    search.step_async(visits, cancel).await;
    let key_point = search.snapshot().candidates.first().and_then(|best| best.played.point());
    // Playouts do not follow the search's line, so they start after its first move.
    let mut after = game.clone();
    if let Some(point) = key_point.filter(|_| engine.network().is_none()) {
        after.play_unchecked(first, point);
        search.set_position(&after, first.opponent());
    }
    let ownership = search.ownership_async(cancel).await?;
    let black = stones.iter().map(|&stone| ownership[stone]).sum::<f32>() / stones.len() as f32;
    let result = match if game.board()[target] == Some(Color::Black) { black } else { -black } {
        kept if kept >= SURE => Survival::Lives,
        kept if kept <= -SURE => Survival::Dies,
        _ => Survival::Unclear,
    };
    Some(Prospect { result, key_point })
}

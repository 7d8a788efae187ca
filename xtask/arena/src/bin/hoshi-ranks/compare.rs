//! A rank beside people of that rank, in their own positions.

use std::ops::Range;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use hoshi_engine::{Budget, Cancel, Config, Decision, Engine, Level, Network};
use hoshi_rules::Move;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::games::{RankedGame, Turn};
use crate::judge::{Judge, Verdict};

/// In moves for each point of the board.
const MIDDLE_GAME: Range<f32> = 0.15..0.5;

/// The person's move and ours, in one position.
struct Pair {
    is_middle_game: bool,
    verdicts: [Verdict; 2],
}

pub fn run(
    network: &Arc<Network>,
    judge: &Judge,
    games: &[RankedGame],
    level: Level,
    positions: usize,
) -> Result<()> {
    let Level::Rank(rank) = level else { bail!("{level} is not a rank") };
    let is_peer = |turn: &Turn<'_>| turn.rank.is_some_and(|it| it.stones_above(rank).abs() <= 1);
    let mut turns: Vec<_> = games.iter().flat_map(RankedGame::turns).filter(is_peer).collect();
    turns.shuffle(&mut SmallRng::seed_from_u64(1));
    turns.truncate(positions);
    // With no clock, a busy machine gives the same moves.
    let budget = level.budget().at_speed(Budget::MAX_PLAYOUTS);
    let judge_both = |(seed, turn): (usize, &Turn<'_>)| -> Result<Option<Pair>> {
        let (game, config) = (turn.position(), Config { threads: 1, seed: seed as u64 });
        let mut engine = Engine::new(config);
        engine.set_network(Some(Arc::clone(network)));
        let decision = engine.choose(&game, game.to_move(), budget, &Cancel::default());
        let Some(Decision::Move(ours)) = decision else { return Ok(None) };
        Ok(Some(Pair {
            is_middle_game: MIDDLE_GAME.contains(&(turn.number as f32 / game.size().area() as f32)),
            verdicts: [judge.verdict(turn, Move::Play(turn.point))?, judge.verdict(turn, ours)?],
        }))
    };
    let pairs: Vec<_> = turns.par_iter().enumerate().map(judge_both).collect::<Result<_>>()?;
    let mut pairs: Vec<Pair> = pairs.into_iter().flatten().collect();
    ensure!(!pairs.is_empty(), "there are no games of people near {rank}");
    println!("{rank}, leaving out {} positions in which it resigns", turns.len() - pairs.len());
    report("the whole game", &pairs);
    pairs.retain(|pair| pair.is_middle_game);
    report("the middle game", &pairs);
    Ok(())
}

fn report(phase: &str, pairs: &[Pair]) {
    let compare = |measure: fn(&Verdict) -> f32| {
        let total = |side: usize| pairs.iter().map(|it| measure(&it.verdicts[side])).sum::<f32>();
        let [people, ours] = [0, 1].map(|side| total(side) / pairs.len() as f32);
        format!("{ours:.2} against people's {people:.2} ({:+.0}%)", 100.0 * (ours / people - 1.0))
    };
    let lost = compare(|verdict| verdict.points_lost);
    let unlikely = compare(|verdict| verdict.is_unlikely.into());
    println!("  {phase}, {} positions: points lost {lost}, unlikely {unlikely}", pairs.len());
}

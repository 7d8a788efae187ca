//! Whether a review's reasons are true, and its better lines sound. It knows only what `hoshi review`
//! prints, and shares no code with the coach.

use std::collections::BTreeMap;
use std::fs::File;
use std::sync::Arc;

use anyhow::{Context, Result};
use hoshi_engine::{Cancel, Config, Engine, Kernel, Network, evaluate};
use hoshi_rules::{Color, Game, Grid, Move, Size};
use serde_json::Value;

use crate::claims::{Claim, after};
use crate::{Args, FinishedGame, of_size, review, twenty};

const SMALL_GAMES: usize = 80;
const GENERAL: [&str; 2] = ["elsewhere", "nearby"];
const MAX_LOSS: f32 = 3.0;
/// The network looks at everything once. It searches where a claim then seems false, or a move seems
/// to lose more than this.
const DOUBTFUL_LOSS: f32 = 2.0;
const VISITS: u32 = 100;

struct Judge {
    engine: Engine,
    network: Arc<Network>,
}

impl Judge {
    /// The lead and the ownership, both for `color`.
    fn view(&self, game: &Game, color: Color, searches: bool) -> (f32, Grid<f32>) {
        let sign = if color == Color::Black { 1.0 } else { -1.0 };
        let signed = |sign: f32, lead: f32, grid: &Grid<f32>| {
            (sign * lead, Grid::from_fn(game.size(), |at| sign * grid[at]))
        };
        if !searches {
            let seen = evaluate(&self.network, game);
            return signed(-sign, seen.white_lead, &seen.white_ownership);
        }
        let found = self.engine.analyse(std::slice::from_ref(game), VISITS, &Cancel::default());
        let found = &found.expect("nothing cancels it")[0];
        signed(sign, found.black_lead, found.ownership.as_ref().expect("a search gives one"))
    }

    fn believes(&self, claim: &Claim) -> bool {
        [false, true]
            .into_iter()
            .any(|searches| claim.holds(|game| self.view(game, claim.game.to_move(), searches).1))
    }

    /// What a move loses, if that is too much.
    fn blunder(&self, game: &Game, played: Move) -> Option<f32> {
        let (color, next) = (game.to_move(), after(game, played));
        let loss =
            |searches| self.view(game, color, searches).0 - self.view(&next, color, searches).0;
        (loss(false) > DOUBTFUL_LOSS).then(|| loss(true)).filter(|&loss| loss > MAX_LOSS)
    }
}

fn moves(size: Size, names: &Value) -> Result<Vec<Move>> {
    let names: Vec<String> = serde_json::from_value(names.clone())?;
    names.iter().map(|name| Ok(size.parse_move(name)?)).collect()
}

pub fn run(args: &Args, games: &[FinishedGame]) -> Result<()> {
    let file = File::open(args.networks.join("large.bin"))?;
    let network = Arc::new(Network::read(file, Kernel::fastest(), Network::MAX_WEIGHTS)?);
    let mut engine = Engine::new(Config { threads: 1, seed: 1 });
    engine.set_network(Some(Arc::clone(&network)));
    let judge = Judge { engine, network };
    check(args, &judge, of_size(games, Size::NINE).take(SMALL_GAMES).collect())?;
    check(args, &judge, twenty(games))
}

fn check(args: &Args, judge: &Judge, games: Vec<&FinishedGame>) -> Result<()> {
    let mut reasons = BTreeMap::<String, usize>::new();
    let (mut false_reasons, mut bad_lines, mut line_moves) = (0, 0, 0);
    for FinishedGame { id, record, .. } in &games {
        let (end, size) = (record.replay(), record.info.size);
        for said in review(args, &end)?["explanations"].as_array().context("no explanations")? {
            let number = said["number"].as_u64().context("no number")? as usize;
            let (mut game, line) = (record.replay_to(number - 1), moves(size, &said["line"])?);
            let claim = Claim {
                reason: said["reason"].as_str().context("no reason")?,
                point: said["point"].as_str().map(|name| size.parse_vertex(name)).transpose()?,
                stones: moves(size, &said["stones"])?.iter().filter_map(|it| it.point()).collect(),
                game: &game,
                played: end.turns()[number - 1].played,
                better: *line.first().context("no better move")?,
            };
            *reasons.entry(claim.reason.to_owned()).or_default() += 1;
            if !judge.believes(&claim) {
                false_reasons += 1;
                println!("  {id}: false: {said}");
            }
            line_moves += line.len();
            let blunder = line.iter().find_map(|&next| {
                let loss = judge.blunder(&game, next);
                game = after(&game, next);
                Some((size.move_name(next), loss?))
            });
            if let Some((name, loss)) = blunder {
                bad_lines += 1;
                println!("  {id}: {name} loses {loss:.1} in {} at move {number}", said["line"]);
            }
        }
    }
    let mistakes: usize = reasons.values().sum();
    let general: usize = GENERAL.iter().filter_map(|&name| reasons.get(name)).sum();
    println!(
        "{} games, {mistakes} mistakes: {false_reasons} false reasons, {general} general ones, and \
         {bad_lines} lines with a loss over {MAX_LOSS}, of {line_moves} moves in all\n  {reasons:?}",
        games.len()
    );
    Ok(())
}

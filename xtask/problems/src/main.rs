//! Fills the catalog of problems. Most are mined from games between the computer's ranks; those of
//! ko and seki, which such games seldom have, are sketched at random. Each is then graded by the ranks.

mod enclosed;
mod found;
mod glance;
mod grading;
mod judged;
mod shelves;
mod sketch;
mod tactical;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use clap::Parser;
use found::{Found, Solution};
use glance::Glance;
use hoshi_coach::{Goal, Kind, collection};
use hoshi_engine::training::rank_moves;
use hoshi_engine::{Kernel, Network, Rank};
use hoshi_rules::{Color, Game, Move, Point, Preset, Score, Size};
use judged::Judge;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use shelves::Shelves;
use sketch::Sketch;

/// After a problem, a game has none for so many moves, which would show the same fight.
const REST: usize = 3;
const OTHER_MOVES: usize = 30;
/// Two sketched problems differ in at least so many points.
const MIN_DIFFERENCE: usize = 4;

#[derive(Parser)]
#[command(name = "./x problems")]
struct Args {
    /// The catalog, which is added to
    #[arg(long)]
    to: PathBuf,
    /// The network of the ranks
    #[arg(long)]
    net: PathBuf,
    /// The large network
    #[arg(long)]
    judge: PathBuf,
    /// That of the first game
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most games to play
    #[arg(long, default_value_t = 10_000)]
    games: u64,
    /// How many positions to sketch after each game
    #[arg(long, default_value_t = 100)]
    sketches: usize,
    /// First grade all the problems again, as after a change to the ranks
    #[arg(long)]
    regrade: bool,
    /// The sides of the boards, of which each game draws one
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "9,9,9,9,9,9,9,9,9,9,9,9,13,13,13,13,13,19"
    )]
    sizes: Vec<usize>,
}

struct Miner {
    network: Arc<Network>,
    judge: Judge,
    shelves: Shelves,
    sketches: Vec<Sketch>,
}

fn read_network(path: &Path) -> Result<Arc<Network>> {
    Ok(Arc::new(Network::read(File::open(path)?, Kernel::fastest(), Network::MAX_WEIGHTS)?))
}

impl Miner {
    /// Returns whether it was kept.
    fn keep(&mut self, found: Found) -> bool {
        let rank = found.problem().and_then(|problem| grading::grade(&problem, &self.network));
        let rank = rank.filter(|&rank| self.shelves.has_room(found.kind, rank));
        rank.map(|rank| self.shelves.add(format!("{rank} {}", found.line()))).is_some()
    }

    fn grade_collection(&mut self) {
        for graded in collection().iter().filter(|it| !self.shelves.has(it.id)).collect::<Vec<_>>()
        {
            let problem = graded.problem();
            let kind = if matches!(problem.goal, Goal::Live(_)) { Kind::Live } else { Kind::Kill };
            if let Some(rank) = grading::grade(&problem, &self.network) {
                self.shelves.add(format!("{rank} {} #{:08x}", kind.name(), graded.id));
            }
        }
    }

    fn regrade(&mut self) {
        for (listed, line) in self.shelves.all() {
            let rank = grading::grade(&listed.problem(0), &self.network).unwrap_or(listed.rank);
            self.shelves.add(format!("{rank} {line}"));
        }
    }

    fn mine(&mut self, size: Size, random: &mut StdRng) {
        // The weakest ranks' games look like nobody's, and the strongest miss too little.
        let rank = Rank::LOWEST.plus(random.random_range(8..25));
        let mut game = Game::new(size, Preset::Japanese.rules(), Score::half_points(13));
        let (points, mut used) = (Vec::from_iter(size.points()), Vec::new());
        let mut rests_until = size.width() as usize;
        while game.turns().len() < size.area() * 3 / 4 {
            let chosen = rank_moves(&self.network, &game, &points, &[rank], random.random());
            let [Move::Play(played)] = chosen[..] else { return };
            if game.turns().len() >= rests_until && game.ko().is_none() {
                let glance = Glance::at(&game, &self.network);
                let others = glance.likeliest(size.points(), OTHER_MOVES);
                let found = self
                    .prove(&game, &others, &mut used, random)
                    .or_else(|| self.judge(&game, played, &glance));
                if found.is_some_and(|found| self.keep(found)) {
                    rests_until = game.turns().len() + REST;
                }
            }
            game.play_unchecked(game.to_move(), played);
        }
    }

    /// About a string near the last move, for either player: the one to move may play elsewhere.
    /// `used` are the strings that have been a problem in this game.
    fn prove(
        &self,
        game: &Game,
        others: &[Point],
        used: &mut Vec<Point>,
        random: &mut StdRng,
    ) -> Option<Found> {
        let (board, shelves) = (game.board(), &self.shelves);
        let last = game.turns().last()?.played.point()?;
        let ignored =
            Game::from_position(board.clone(), game.to_move().opponent(), game.rules, game.komi);
        // A beginner needs captures and escapes of one move, but they are far too common.
        let takes_plain = random.random_ratio(1, 6);
        let is_wanted = |kind, solution: &Solution| {
            shelves.wants(kind) && (takes_plain || solution.steps.len() > 1)
        };
        // Ladders, nets and snapbacks are rare, so the other moves that were likely are tried too.
        let is_rare = |kind, _: &Solution| {
            matches!(kind, Kind::Ladder | Kind::Net | Kind::Snapback) && shelves.wants(kind)
        };
        let near = |game: &Game, at: Point| {
            let mut strings = game.board().strings();
            strings.retain(|it| {
                it.iter().any(|stone| stone.reach(at) <= 1)
                    && it.iter().all(|stone| !used.contains(stone))
            });
            Vec::from_iter(strings.into_iter().map(|it| it[0]))
        };
        let find = |game: &Game, target| {
            Some((tactical::find(game, target, &self.network, is_wanted)?, target))
        };
        let after_other = |&at: &Point| {
            let other = found::after(game, at).filter(|it| it.ko().is_none())?;
            let is_prey = |&stone: &Point| {
                other.board()[stone] == Some(game.to_move())
                    && other.board().liberties(stone).len() == 2
            };
            let mut prey = near(&other, at).into_iter().filter(is_prey);
            prey.find_map(|target| {
                Some((tactical::find(&other, target, &self.network, is_rare)?, target))
            })
        };
        let (found, target) = others.iter().find_map(after_other).or_else(|| {
            near(game, last)
                .into_iter()
                .find_map(|target| find(game, target).or_else(|| find(&ignored, target)))
        })?;
        used.push(target);
        Some(found)
    }

    fn judge(&self, game: &Game, played: Point, glance: &Glance) -> Option<Found> {
        // On the largest board, a deep search is too slow.
        let is_wanted = |kind| {
            self.shelves.wants(kind)
                && (game.size() == Size::NINE
                    || kind == Kind::WholeBoard && game.size() != Size::NINETEEN)
        };
        self.judge.confirm(judged::notice(game, played, glance, &self.network, is_wanted)?)
    }

    fn compose(&mut self, random: &mut StdRng) -> Option<()> {
        // A seki needs stones of the attacker inside, and is saved.
        let seeks_seki =
            self.shelves.wants(Kind::Seki) && (random.random() || !self.shelves.wants(Kind::Ko));
        let sketch = match seeks_seki {
            true => Sketch::draw(
                Color::Black,
                random.random_range(1..4),
                random.random_range(2..5),
                random,
            )?,
            false => {
                Sketch::draw(*Color::BOTH.choose(random)?, random.random_range(1..4), 0, random)?
            }
        };
        let game = Game::from_position(
            sketch.board.clone(),
            Color::Black,
            Preset::Japanese.rules(),
            Score::ZERO,
        );
        let found = enclosed::find(&game, sketch.target)?;
        let is_wanted =
            matches!(found.kind, Kind::Ko | Kind::Seki) && self.shelves.wants(found.kind);
        let is_new =
            || self.sketches.iter().all(|other| sketch.difference(other) >= MIN_DIFFERENCE);
        if is_wanted && is_new() && self.keep(found) {
            self.sketches.push(sketch);
        }
        Some(())
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (network, judge) = (read_network(&args.net)?, Judge::new(read_network(&args.judge)?));
    let mut miner =
        Miner { network, judge, shelves: Shelves::open(args.to)?, sketches: Vec::new() };
    miner.grade_collection();
    if args.regrade {
        miner.regrade();
        miner.shelves.save()?;
    }
    for seed in args.seed..args.seed + args.games {
        let mut random = StdRng::seed_from_u64(seed);
        miner
            .mine(Size::square(args.sizes.choose(&mut random).copied().unwrap_or(9))?, &mut random);
        if miner.shelves.wants(Kind::Ko) || miner.shelves.wants(Kind::Seki) {
            (0..args.sketches).for_each(|_| miner.compose(&mut random).unwrap_or_default());
        }
        miner.shelves.save()?;
        if seed % 50 == 0 {
            println!("After game {seed}, {}", miner.shelves.summary());
        }
        if !Kind::ALL.into_iter().any(|kind| miner.shelves.wants(kind)) {
            break;
        }
    }
    println!("{}", miner.shelves.summary());
    Ok(())
}

//! Composes life-and-death problems: it sketches positions at random, keeps those that the solver
//! proves to be good problems, and writes as many of each grade.

mod grading;
mod sketch;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use grading::Graded;
use hoshi_coach::GRADES;
use hoshi_rules::Color;
use rand::SeedableRng;
use rand::rngs::StdRng;
use sketch::Sketch;

/// Two problems differ in at least so many points, or in more for the higher grades.
const MIN_DIFFERENCE: usize = 3;

#[derive(Parser)]
#[command(name = "./x problems")]
struct Args {
    /// The file to write
    #[arg(long)]
    to: PathBuf,
    /// How many of each grade to kill, and as many to save
    #[arg(long, default_value_t = 32)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The most sketches to try
    #[arg(long, default_value_t = 2_000_000)]
    tries: usize,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = StdRng::seed_from_u64(args.seed);
    let mut shelves = BTreeMap::<(usize, Color), Vec<(Graded, Sketch)>>::new();
    let wanted = 2 * GRADES * args.each;
    let mut kept = 0;
    for attempt in 0..args.tries {
        let defender = Color::BOTH[attempt % 2];
        let is_open = |grade| shelves.get(&(grade, defender)).map_or(0, Vec::len) < args.each;
        let open: Vec<usize> = (0..GRADES).filter(|&grade| is_open(grade)).collect();
        let Some(&aim) = open.get(attempt / 2 % open.len().max(1)) else { continue };
        let Some(sketch) = Sketch::draw(defender, aim, &mut random) else { continue };
        let Some(graded) = grading::grade(&sketch).filter(|it| open.contains(&it.grade)) else {
            continue;
        };
        let same_goal =
            shelves.iter().filter(|(key, _)| key.1 == defender).flat_map(|(_, all)| all);
        let least = MIN_DIFFERENCE + graded.grade / 2;
        if same_goal.into_iter().all(|(_, other)| sketch.difference(other) >= least) {
            shelves.entry((graded.grade, defender)).or_default().push((graded, sketch));
            kept += 1;
        }
        if kept == wanted {
            println!("{kept} problems from {} sketches", attempt + 1);
            break;
        }
    }
    let counts: Vec<_> = shelves.iter().map(|(key, shelf)| (key, shelf.len())).collect();
    ensure!(kept == wanted, "too few were found: {counts:?}");
    let mut all: Vec<_> = shelves.into_values().flatten().collect();
    all.sort_by_key(|(graded, _)| (graded.grade, graded.difficulty));
    let line = |(graded, sketch): &(Graded, Sketch)| format!("{} {sketch}\n", graded.grade);
    Ok(std::fs::write(args.to, all.iter().map(line).collect::<String>())?)
}

//! Our three costliest moves against KataGo's eight.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use hoshi_rules::{Color, Preset};
use serde_json::{Value, json};

use crate::{Args, FinishedGame, ask, review, top_three, twenty};

const SETTINGS: &str = "numAnalysisThreads = 1\nnumSearchThreads = 1\nnumEigenThreadsPerModel = 1\n\
    nnMaxBatchSize = 1\nreportAnalysisWinratesAs = BLACK\nrequireMaxBoardSize = true\n\
    maxBoardXSizeForNNBuffer = 19\nmaxBoardYSizeForNNBuffer = 19\n";
/// KataGo runs once on every position, and then searches around so many of the moves that lost most,
/// and around ours.
const SEARCHED: usize = 12;
const WORST: usize = 8;

pub fn run(args: &Args, katago: &Path, games: &[FinishedGame]) -> Result<()> {
    let (mut agreed, mut listed) = (0, 0);
    for played in twenty(games) {
        let game = played.record.replay();
        let ours = top_three(&review(args, &game)?);
        let worst = |mut numbers: Vec<usize>, visits: u64, count: usize| -> Result<Vec<usize>> {
            numbers.sort_unstable();
            numbers.dedup();
            let mut turns = Vec::from_iter(numbers.iter().flat_map(|&number| [number - 1, number]));
            turns.dedup();
            let leads = leads(args, katago, played, turns, visits)?;
            let loss = |number: usize| {
                let sign = if game.turns()[number - 1].color == Color::Black { 1.0 } else { -1.0 };
                sign * (leads[&(number - 1)] - leads[&number])
            };
            numbers.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
            numbers.truncate(count);
            Ok(numbers)
        };
        let suspects = worst(Vec::from_iter(1..=game.turns().len()), 1, SEARCHED)?;
        let theirs = worst([suspects, ours.clone()].concat(), args.visits, WORST)?;
        println!("  {}: {ours:?} against {theirs:?}", played.id);
        agreed += ours.iter().filter(|number| theirs.contains(number)).count();
        listed += ours.len();
    }
    println!("{agreed} of our {listed} worst moves are among KataGo's {WORST}");
    Ok(())
}

/// Black's lead in these positions. KataGo is asked only for those that have not been kept.
fn leads(
    args: &Args,
    katago: &Path,
    played: &FinishedGame,
    mut turns: Vec<usize>,
    visits: u64,
) -> Result<BTreeMap<usize, f64>> {
    let file = args.cache.join(format!("katago-{}.jsonl", played.id));
    let lead = |line: &str| {
        let answer: Value = serde_json::from_str(line).ok()?;
        let (root, turn) = (&answer["rootInfo"], answer["turnNumber"].as_u64()? as usize);
        (root["visits"] == visits).then_some((turn, root["scoreLead"].as_f64()?))
    };
    let kept = fs::read_to_string(&file).unwrap_or_default();
    let mut leads = BTreeMap::from_iter(kept.lines().filter_map(lead));
    turns.retain(|turn| !leads.contains_key(turn));
    if turns.is_empty() {
        return Ok(leads);
    }
    fs::create_dir_all(&args.cache)?;
    fs::write(args.cache.join("analysis.cfg"), SETTINGS)?;
    let mut command = Command::new(katago);
    command.current_dir(&args.cache).args(["analysis", "-config", "analysis.cfg", "-model"]);
    command.arg(fs::canonicalize(&args.judge)?);
    let answers = ask(&mut command, &format!("{}\n", query(played, &turns, visits)))?;
    File::options().create(true).append(true).open(&file)?.write_all(answers.as_bytes())?;
    leads.extend(answers.lines().filter_map(lead));
    let is_whole = turns.iter().all(|turn| leads.contains_key(turn));
    is_whole.then_some(leads).with_context(|| format!("{} lacks answers", file.display()))
}

fn query(played: &FinishedGame, turns: &[usize], visits: u64) -> Value {
    let (info, start, end) =
        (&played.record.info, played.record.replay_to(0), played.record.replay());
    let stones =
        start.board().stones().map(|(at, color)| json!([color.letter(), info.size.vertex(at)]));
    let moves = end
        .turns()
        .iter()
        .map(|turn| json!([turn.color.letter(), info.size.move_name(turn.played)]));
    json!({
        "id": played.id,
        "initialStones": Vec::from_iter(stones),
        "moves": Vec::from_iter(moves),
        "rules": if info.rules == Preset::Chinese { "chinese-ogs" } else { info.rules.name() },
        "komi": info.komi.to_f64(),
        "boardXSize": info.size.width(),
        "boardYSize": info.size.height(),
        "analyzeTurns": turns,
        "maxVisits": visits,
    })
}

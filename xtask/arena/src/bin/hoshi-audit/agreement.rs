//! Our three costliest moves against KataGo's five, with the same network and ten times the visits.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use hoshi_rules::{Color, Preset, Size};
use serde_json::{Value, json};

use crate::{Args, FinishedGame, ask, of_size, review, top_three};

const SETTINGS: &str = "numAnalysisThreads = 1\nnumSearchThreads = 1\nnumEigenThreadsPerModel = 1\n\
    nnMaxBatchSize = 1\nreportAnalysisWinratesAs = BLACK\nrequireMaxBoardSize = true\n";

pub fn run(args: &Args, katago: &Path, games: &[FinishedGame]) -> Result<()> {
    for (size, count) in [(Size::NINE, 15), (Size::NINETEEN, 5)] {
        let (mut agreed, mut listed) = (0, 0);
        for played in of_size(games, size).take(count) {
            let game = played.record.replay();
            let ours = review(args, &game)?;
            let visits = 10 * ours["visits"].as_u64().context("the review gave no visits")?;
            let leads =
                leads(args, katago, played, visits.div_ceil(game.turns().len() as u64 + 1))?;
            let loss = |number: usize| {
                let sign = if game.turns()[number - 1].color == Color::Black { 1.0 } else { -1.0 };
                sign * (leads[number - 1] - leads[number])
            };
            let mut theirs: Vec<usize> = (1..leads.len()).collect();
            theirs.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
            theirs.truncate(5);
            let top = top_three(&ours);
            println!("  {}: {top:?} against {theirs:?}", played.id);
            agreed += top.iter().filter(|number| theirs.contains(number)).count();
            listed += top.len();
        }
        println!("{size}: {agreed} of our {listed} mistakes are among KataGo's");
    }
    Ok(())
}

/// Black's lead in each position. Answers that were kept serve if they had enough visits.
fn leads(args: &Args, katago: &Path, played: &FinishedGame, visits: u64) -> Result<Vec<f64>> {
    let file = args.cache.join(format!("katago-{}.jsonl", played.id));
    let read = |answers: &str| -> Option<Vec<f64>> {
        let mut leads = vec![None; played.record.move_count() + 1];
        for answer in answers.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok()) {
            let (root, turn) = (&answer["rootInfo"], answer["turnNumber"].as_u64()? as usize);
            *leads.get_mut(turn)? =
                root["scoreLead"].as_f64().filter(|_| root["visits"].as_u64() >= Some(visits));
        }
        leads.into_iter().collect()
    };
    if let Some(kept) = fs::read_to_string(&file).ok().and_then(|answers| read(&answers)) {
        return Ok(kept);
    }
    let side = played.record.info.size.width();
    fs::create_dir_all(&args.cache)?;
    let buffer = format!("maxBoardXSizeForNNBuffer = {side}\nmaxBoardYSizeForNNBuffer = {side}\n");
    fs::write(args.cache.join("analysis.cfg"), [SETTINGS, &buffer].concat())?;
    let mut command = Command::new(katago);
    command.current_dir(&args.cache).args(["analysis", "-config", "analysis.cfg", "-model"]);
    let answers =
        ask(command.arg(fs::canonicalize(&args.net)?), &format!("{}\n", query(played, visits)))?;
    fs::write(&file, &answers)?;
    read(&answers).with_context(|| format!("KataGo's answers in {} are not whole", file.display()))
}

fn query(played: &FinishedGame, visits: u64) -> Value {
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
        "analyzeTurns": Vec::from_iter(0..=end.turns().len()),
        "maxVisits": visits,
    })
}

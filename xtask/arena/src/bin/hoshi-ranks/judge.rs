//! What a strong network makes of a move. It is slow, so its answers are kept in a file.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use hoshi_engine::{Network, evaluate};
use hoshi_rules::{Color, Game, Move};

use crate::games::Turn;

const MAX_LOSS: f32 = 15.0;
const UNLIKELY_PRIOR: f32 = 0.01;

pub struct Verdict {
    pub points_lost: f32,
    pub is_unlikely: bool,
}

/// White's lead, and the moves that are not unlikely.
type Opinion = (f32, Vec<String>);

pub struct Judge {
    network: Network,
    known: std::sync::Mutex<(HashMap<String, Opinion>, File)>,
}

impl Judge {
    pub fn open(network: &Path, cache: &Path) -> Result<Judge> {
        fs::create_dir_all(cache)?;
        let cache = cache.join(network.file_name().context("no judge")?).with_extension("jsonl");
        let file = File::options().create(true).append(true).open(&cache)?;
        let known = fs::read_to_string(&cache)?
            .lines()
            .map(serde_json::from_str)
            .collect::<Result<Vec<_>, _>>()?;
        let known = (known.into_iter().collect(), file).into();
        Ok(Judge { network: Network::open(network)?, known })
    }

    /// Of `played`, in place of the person's move or as that move.
    pub fn verdict(&self, turn: &Turn<'_>, played: Move) -> Result<Verdict> {
        let mut game = turn.position();
        let (color, name) = (game.to_move(), game.size().move_name(played));
        let key = format!("{} {}", turn.game.id, turn.number);
        let (before, likely) = self.opinion(key.clone(), &game)?;
        game.play(color, played)?;
        let (after, _) = self.opinion(format!("{key} {name}"), &game)?;
        let fall = if color == Color::White { before - after } else { after - before };
        Ok(Verdict { points_lost: fall.clamp(0.0, MAX_LOSS), is_unlikely: !likely.contains(&name) })
    }

    fn opinion(&self, key: String, game: &Game) -> Result<Opinion> {
        let lock = || self.known.lock().ok().context("another thread failed");
        if let Some(opinion) = lock()?.0.get(&key) {
            return Ok(opinion.clone());
        }
        let output = evaluate(&self.network, game);
        let priors = output.policy.iter().map(|(point, &prior)| (Move::Play(point), prior));
        let likely = priors.chain([(Move::Pass, output.pass)]).filter(|it| it.1 >= UNLIKELY_PRIOR);
        let opinion = (output.white_lead, likely.map(|it| game.size().move_name(it.0)).collect());
        let line = serde_json::to_string(&(&key, &opinion))? + "\n";
        let (known, file) = &mut *lock()?;
        file.write_all(line.as_bytes())?;
        known.insert(key, opinion.clone());
        Ok(opinion)
    }
}

//! Games labelled by the teacher, one a line: the board's side, then for each turn `;`, the move
//! made, and the teacher's policy as pairs of a vertex and its share.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use hoshi_arena::Program;
use hoshi_rules::{Game, Move, Point, Rules, Score, Size};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// Below 1 the policy is flattened, so that games hold the poor moves that a search also meets.
const SHARPNESS: f32 = 0.7;
const MIN_SHARE: f32 = 0.0005;

pub type Policy = Vec<(Point, f32)>;

pub struct LabelledGame {
    pub size: Size,
    pub turns: Vec<(Move, Policy)>,
}

pub fn label(command: &str, size: Size, games: usize, seed: u64) -> Result<()> {
    let mut teacher = Program::start(command, Duration::from_secs(300))?;
    let mut rng = SmallRng::seed_from_u64(seed);
    teacher.ask(&format!("boardsize {}", size.width()))?;
    teacher.ask("kata-set-rules chinese-ogs")?;
    for _ in 0..games {
        teacher.ask("clear_board")?;
        let mut game = Game::new(size, Rules::default(), Score::ZERO);
        let mut line = size.width().to_string();
        while game.turns().len() < size.area() {
            let (color, policy) = (game.to_move(), ask_policy(&mut teacher, size)?);
            if policy.iter().map(|(_, share)| share).sum::<f32>() < 0.5 {
                break;
            }
            let &(point, _) =
                policy.choose_weighted(&mut rng, |(_, share)| share.powf(SHARPNESS))?;
            if game.play(color, point).is_err() {
                break;
            }
            teacher.ask(&format!("play {color} {}", size.vertex(point)))?;
            line += &format!(";{}", size.vertex(point));
            line.extend(
                policy.iter().map(|&(at, share)| format!(" {} {share:.4}", size.vertex(at))),
            );
        }
        println!("{line}");
    }
    Ok(())
}

fn ask_policy(teacher: &mut Program, size: Size) -> Result<Policy> {
    let answer = teacher.ask("kata-raw-nn 0")?;
    let words = answer.split_whitespace().skip_while(|&word| word != "policy").skip(1);
    let shares =
        size.points().zip(words).filter_map(|(point, word)| Some((point, word.parse().ok()?)));
    Ok(shares.filter(|&(_, share)| share >= MIN_SHARE).collect())
}

pub fn read(file: &Path) -> Result<Vec<LabelledGame>> {
    std::fs::read_to_string(file)?.lines().map(parse).collect()
}

fn parse(line: &str) -> Result<LabelledGame> {
    let mut parts = line.split(';');
    let size = Size::square(parts.next().unwrap_or_default().parse()?)?;
    let turn = |text: &str| -> Result<(Move, Policy)> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let (played, pairs) = words.split_first().context("an empty turn")?;
        let share = |pair: &[&str]| Ok((size.parse_vertex(pair[0])?, pair[1].parse()?));
        Ok((size.parse_move(played)?, pairs.chunks_exact(2).map(share).collect::<Result<_>>()?))
    };
    Ok(LabelledGame { size, turns: parts.map(turn).collect::<Result<_>>()? })
}

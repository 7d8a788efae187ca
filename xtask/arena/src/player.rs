use anyhow::Result;
use hoshi_arena::Program;
use hoshi_rules::{Game, Move, Point, Size};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use crate::game::Terms;

pub enum Player {
    Program(Program),
    /// Plays any legal move but into a point that its own stones enclose.
    Random(SmallRng),
}

impl Player {
    pub fn start(command: &str, terms: &Terms, seed: u64) -> Result<Player> {
        if command == "random" {
            return Ok(Player::Random(SmallRng::seed_from_u64(seed)));
        }
        let mut program =
            Program::start(&command.replace("{seed}", &seed.to_string()), terms.patience)?;
        program.ask(&format!("boardsize {}", terms.size.width()))?;
        program.ask("clear_board")?;
        program.ask(&format!("komi {}", terms.komi))?;
        let first = terms.first_position()?;
        let stones = Vec::from_iter(first.board().stones().map(|(at, _)| terms.size.vertex(at)));
        if !stones.is_empty() {
            program.ask(&format!("set_free_handicap {}", stones.join(" ")))?;
        }
        Ok(Player::Program(program))
    }

    /// The answer to `genmove`.
    pub fn choose(&mut self, game: &Game) -> Result<String> {
        let (size, color) = (game.size(), game.to_move());
        match self {
            Player::Program(program) => program.ask(&format!("genmove {color}")),
            Player::Random(rng) => {
                let is_eye =
                    |point| size.neighbors(point).all(|at| game.board()[at] == Some(color));
                let is_open = |&point: &Point| !is_eye(point) && game.check(color, point).is_ok();
                let point = size.points().filter(is_open).choose(rng);
                Ok(size.move_name(point.map_or(Move::Pass, Move::Play)))
            }
        }
    }

    pub fn hear(&mut self, size: Size, turn: &hoshi_rules::Turn) -> Result<()> {
        if let Player::Program(program) = self {
            program.ask(&format!("play {} {}", turn.color, size.move_name(turn.played)))?;
        }
        Ok(())
    }

    /// The stones that it calls dead, if it has an opinion.
    pub fn dead_stones(&mut self, size: Size) -> Result<Option<Vec<Point>>> {
        let Player::Program(program) = self else { return Ok(None) };
        let Ok(answer) = program.try_ask("final_status_list dead")? else { return Ok(None) };
        let stones = answer.split_whitespace().map(|vertex| size.parse_vertex(vertex));
        Ok(Some(stones.collect::<Result<_, _>>()?))
    }
}

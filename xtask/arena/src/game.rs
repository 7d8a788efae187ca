//! One refereed game.

use std::time::{Duration, Instant};

use anyhow::Result;
use hoshi_record::{Info, Record};
use hoshi_rules::{Color, Game, Preset, Score, Size, count};

use crate::player::Player;

/// A game that is still going after this many moves for each point is counted as it stands.
const MOVES_PER_POINT: usize = 6;

pub struct Terms {
    pub size: Size,
    pub rules: Preset,
    pub komi: Score,
    pub handicap: usize,
    pub referee: Option<String>,
    pub patience: Duration,
}

impl Terms {
    pub fn first_position(&self) -> Result<Game> {
        Ok(Game::with_handicap(self.size, self.handicap, self.rules.rules(), self.komi)?)
    }
}

pub struct Outcome {
    /// Nobody, in a draw or when the players dispute who won.
    pub winner: Option<Color>,
    pub result: String,
    pub moves: usize,
    pub thinking: [Duration; 2],
    pub sgf: String,
}

/// Plays a game between two commands, Black's first.
pub fn play(terms: &Terms, commands: [&str; 2], seed: u64) -> Result<Outcome> {
    let start =
        |color: Color| Player::start(commands[color.index()], terms, 2 * seed + color as u64);
    let mut players = [start(Color::Black)?, start(Color::White)?];
    let mut game = terms.first_position()?;
    let mut thinking = [Duration::ZERO; 2];
    let (winner, result) = loop {
        if game.is_over() || game.turns().len() >= MOVES_PER_POINT * terms.size.area() {
            break judge(terms, &game, &mut players)?;
        }
        let (color, asked) = (game.to_move(), Instant::now());
        let answer = players[color.index()].choose(&game)?;
        thinking[color.index()] += asked.elapsed();
        let loses =
            |how: &str| (Some(color.opponent()), format!("{}+{how}", color.opponent().letter()));
        if answer.eq_ignore_ascii_case("resign") {
            break loses("R");
        }
        if let Err(illegal) = game.play(color, terms.size.parse_move(&answer)?) {
            eprintln!("{color} forfeits with {answer}: {illegal}");
            break loses("F");
        }
        if let Some(turn) = game.turns().last() {
            players[color.opponent().index()].hear(terms.size, turn)?;
        }
    };
    let sgf = to_sgf(terms, &game, commands, &result);
    Ok(Outcome { winner, result, moves: game.turns().len(), thinking, sgf })
}

fn judge(terms: &Terms, game: &Game, players: &mut [Player; 2]) -> Result<(Option<Color>, String)> {
    let mut opinions = Vec::new();
    if let Some(command) = &terms.referee {
        let mut referee = Player::start(command, terms, 1)?;
        game.turns().iter().try_for_each(|turn| referee.hear(terms.size, turn))?;
        opinions.extend(referee.dead_stones(terms.size)?);
    } else if game.rules.removes_dead {
        for player in players {
            opinions.extend(player.dead_stones(terms.size)?);
        }
    }
    let margins: Vec<Score> = opinions.iter().map(|dead| count(game, dead).margin).collect();
    let margin = margins.first().copied().unwrap_or_else(|| count(game, &[]).margin);
    let is_disputed = margins.iter().any(|other| other.winner() != margin.winner());
    Ok(if is_disputed { (None, "?".to_owned()) } else { (margin.winner(), margin.result()) })
}

fn to_sgf(terms: &Terms, game: &Game, commands: [&str; 2], result: &str) -> String {
    let info = Info {
        size: terms.size,
        komi: terms.komi,
        handicap: terms.handicap,
        rules: terms.rules,
        names: commands.map(str::to_owned),
        result: result.to_owned(),
        ..Info::default()
    };
    Record::from_game(game, info).to_sgf()
}

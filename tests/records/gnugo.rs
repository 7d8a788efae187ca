//! Legality and captures, compared with GNU Go at every point of seeded random games.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use hoshi_rules::{Color, Game, Illegal, KoRule, Move, Point, Rules, Score, Size};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// The side of the board, the number of games, and the moves in each. GNU Go forgets moves after
/// the 500th, and superko with them.
const GAMES: [(usize, usize, usize); 7] =
    [(2, 200, 20), (3, 200, 40), (4, 70, 60), (5, 24, 90), (9, 4, 200), (13, 1, 400), (19, 1, 490)];

/// GTP commands, each with the words of the right answer.
#[derive(Default)]
struct Script {
    steps: Vec<(String, BTreeSet<String>)>,
    totals: BTreeMap<String, usize>,
}

impl Script {
    fn ask(&mut self, command: String, answer: impl IntoIterator<Item = String>) {
        self.steps.push((command, answer.into_iter().collect()));
    }

    fn tally(&mut self, what: &str, how_many: usize) {
        *self.totals.entry(what.to_owned()).or_default() += how_many;
    }

    fn add_game(&mut self, size: Size, rules: Rules, moves: usize, random: &mut SmallRng) {
        let mut game = Game::new(size, rules, Score::ZERO);
        self.ask(format!("boardsize {}", size.width()), []);

        self.tally("games", 1);
        self.tally("moves", moves);
        for _ in 0..moves {
            let color = game.to_move();
            let legal = self.ask_legal_points(&game, color);
            let point = legal.choose(random).filter(|_| !random.random_ratio(1, 12));
            let played = point.map_or(Move::Pass, |&point| point.into());
            game.play(color, played).unwrap();
            self.ask(format!("play {color} {}", size.move_name(played)), []);
            self.ask_captures(&game);
        }
    }

    fn ask_legal_points(&mut self, game: &Game, color: Color) -> Vec<Point> {
        let mut legal = Vec::new();
        for point in game.size().points() {
            match game.check(color, point) {
                Ok(()) => legal.push(point),
                Err(why) => self.tally(&format!("{why:?}"), 1),
            }
        }
        self.tally("points", game.size().area());
        let overlooked = self.ask_repeating_suicides(game, color);
        let listed = legal.iter().chain(&overlooked).map(|&point| game.size().vertex(point));
        self.ask(format!("all_legal {color}"), listed);
        legal
    }

    /// GNU Go tests a suicide for superko before taking the stones off, so it never sees one repeat
    /// a position. For each that we refuse, it plays the move and must show the earlier position.
    fn ask_repeating_suicides(&mut self, game: &Game, color: Color) -> Vec<Point> {
        let mut suicides = Vec::new();
        let refused = |&point: &Point| game.check(color, point) == Err(Illegal::Superko);
        for point in game.size().points().filter(|_| game.rules.suicide).filter(refused) {
            let (mut after, mut earlier) = (game.clone(), game.clone());
            after.play_unchecked(color, point);
            if after.board()[point].is_some() {
                continue;
            }
            let any_turn = game.rules.ko == KoRule::Positional;
            while earlier.board() != after.board() || !any_turn && earlier.to_move() == color {
                earlier.undo().expect("the refused suicide repeats no position");
            }
            self.ask(format!("play {color} {}", game.size().vertex(point)), []);
            self.ask_stones(&earlier);
            self.ask("undo".into(), []);
            self.tally("repeating suicides", 1);
            suicides.push(point);
        }
        suicides
    }

    fn ask_captures(&mut self, game: &Game) {
        let Some(turn) = game.turns().last().filter(|turn| !turn.removed.is_empty()) else {
            return;
        };
        self.tally(if turn.removed[0].1 == turn.color { "self-captures" } else { "captures" }, 1);
        self.ask_stones(game);
        for color in Color::BOTH {
            self.ask(format!("captures {color}"), [game.captures(color).to_string()]);
        }
    }

    fn ask_stones(&mut self, game: &Game) {
        for color in Color::BOTH {
            let stones = game.board().stones().filter(|stone| stone.1 == color);
            self.ask(
                format!("list_stones {color}"),
                stones.map(|stone| game.size().vertex(stone.0)),
            );
        }
    }

    fn check_against(&self, flags: &[&str]) {
        let program =
            ["/usr/games/gnugo", "gnugo"].into_iter().find(|path| Path::new(path).exists());
        let mut child = Command::new(program.unwrap_or("gnugo"))
            .args(["--mode", "gtp", "--cache-size", "1"])
            .args(flags)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let commands: String = self.steps.iter().flat_map(|step| [&step.0, "\n"]).collect();
        let mut input = child.stdin.take().unwrap();
        let writer = std::thread::spawn(move || input.write_all(commands.as_bytes()));
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        writer.join().unwrap().unwrap();

        let answers: Vec<&str> = output.split_terminator("\n\n").collect();
        assert_eq!(answers.len(), self.steps.len());
        for (index, answer) in answers.into_iter().enumerate() {
            let words = answer.strip_prefix('=').unwrap_or(answer).split_whitespace();
            let theirs: BTreeSet<String> = words.map(str::to_owned).collect();
            assert_eq!(self.steps[index].1, theirs, "{flags:?}: {}", self.game_up_to(index));
        }
    }

    fn game_up_to(&self, index: usize) -> String {
        let commands: Vec<&str> = self.steps[..=index].iter().map(|step| step.0.as_str()).collect();
        let start = commands.iter().rposition(|command| command.starts_with("boardsize")).unwrap();
        let moves = commands[start..]
            .iter()
            .filter(|command| command.starts_with("play") || **command == "undo");
        format!("{}, {:?}, then {}", commands[start], moves.collect::<Vec<_>>(), commands[index])
    }
}

fn compare(ko: KoRule, ko_flag: &str) {
    for (suicide, suicide_flag) in [(false, "--forbid-suicide"), (true, "--allow-suicide")] {
        let mut random = SmallRng::seed_from_u64(ko as u64 * 2 + u64::from(suicide));
        let mut script = Script::default();
        for (side, games, moves) in GAMES {
            let (size, rules) =
                (Size::square(side).unwrap(), Rules { ko, suicide, ..Rules::default() });
            (0..games).for_each(|_| script.add_game(size, rules, moves, &mut random));
        }
        script.check_against(&[ko_flag, suicide_flag]);

        println!("{ko_flag} {suicide_flag}: {:?}", script.totals);
        let common = |what: &str| script.totals.get(what).is_some_and(|&times| times > 50);
        assert!(common("Ko") && common("Suicide") && common("captures"));
        assert_eq!(common("Superko"), ko != KoRule::Simple);
        assert_eq!(common("self-captures"), suicide);
    }
}

#[test]
#[ignore = "needs GNU Go"]
fn simple_ko_agrees() {
    compare(KoRule::Simple, "--simple-ko");
}

#[test]
#[ignore = "needs GNU Go"]
fn positional_superko_agrees() {
    compare(KoRule::Positional, "--positional-superko");
}

#[test]
#[ignore = "needs GNU Go"]
fn situational_superko_agrees() {
    compare(KoRule::Situational, "--situational-superko");
}

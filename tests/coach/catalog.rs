//! Other programs' opinions of the catalog.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use hoshi_coach::{Attempt, Goal, Life, Listed, Problem, Tactics, catalog};
use hoshi_record::{Info, Record};
use hoshi_rules::{Color, Game, Move, Point};
use rand::prelude::*;

/// A program that speaks GTP.
struct Peer(Child, tempfile::TempDir);

impl Peer {
    fn start(mut command: Command) -> Peer {
        let folder = tempfile::tempdir().unwrap();
        command
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        Peer(command.spawn().unwrap(), folder)
    }

    fn gnu_go() -> Peer {
        let mut command = Command::new("gnugo");
        command.args(["--mode", "gtp", "--level", "10"]);
        Peer::start(command)
    }

    fn say(&mut self, command: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{command}").unwrap();
        let lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let reply = String::from_iter(lines.take_while(|line| !line.is_empty()));
        reply.strip_prefix('=').unwrap_or_else(|| panic!("{command}: {reply}")).trim().to_owned()
    }

    fn ask(&mut self, game: &Game, command: &str) -> String {
        let sgf = Record::from_game(game, Info::default()).to_sgf();
        std::fs::write(self.1.path().join("p.sgf"), sgf).unwrap();
        self.say("loadsgf p.sgf");
        self.say(command)
    }

    /// What GNU Go's reader gives the player to move: 0 for nothing, 1 for success, or more for a ko.
    fn read(&mut self, game: &Game, fight: Fight) -> (u8, Option<Move>) {
        if game.board()[fight.target] != Some(fight.defender) {
            return (0, None);
        }
        let aim = if game.to_move() == fight.defender { "defend" } else { "attack" };
        let command = format!(
            "{}{aim} {}",
            if fight.quiet.is_some() { "" } else { "owl_" },
            game.size().vertex(fight.target)
        );
        let reply = self.ask(game, &command);
        let (code, point) = reply.split_once(' ').unwrap_or((&reply, ""));
        (code.parse().unwrap(), game.size().parse_move(point.trim()).ok())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        self.0.stdin.take();
        self.0.wait().unwrap();
    }
}

/// What a solver's problem is about. With no `quiet` moves it is life and death.
#[derive(Clone, Copy)]
struct Fight {
    target: Point,
    defender: Color,
    quiet: Option<u8>,
    is_ko: bool,
}

impl Fight {
    fn of(problem: &Problem) -> Option<Fight> {
        let (target, quiet) = match problem.goal {
            Goal::Live(target) | Goal::Kill(target) | Goal::Ko(target) => (target, None),
            Goal::Tactic { target, quiet } => (target, Some(quiet)),
            _ => return None,
        };
        let (defender, is_ko) =
            (problem.start.board()[target]?, matches!(problem.goal, Goal::Ko(_)));
        Some(Fight { target, defender, quiet, is_ko })
    }

    /// Our solver's move, if it has any need of one.
    fn our_move(self, game: &Game) -> Option<Point> {
        let (side, defends) = (game.to_move(), game.to_move() == self.defender);
        let Some(quiet) = self.quiet else {
            let mut life = Life::new(game.board(), self.target).ok()?;
            let is_safe = defends && life.wins(game, side, side.opponent());
            let moves = [life.winning_moves(game), life.ko_moves(game)].concat();
            return moves.into_iter().find(|&at| !is_safe && game.check(side, at).is_ok());
        };
        let mut tactics = Tactics::new(game, self.target, quiet + 1)?;
        let is_safe = defends && tactics.succeeds(game, Move::Pass);
        tactics.winning_moves(game).into_iter().find(|_| !is_safe)
    }

    /// Our solver plays `side` against GNU Go's reader. Returns whether it got its way.
    fn play_out(self, mut game: Game, side: Color, gnu_go: &mut Peer) -> bool {
        let stands = |game: &Game| game.board()[self.target] == Some(self.defender);
        for _ in 0..60 {
            let color = game.to_move();
            let played = match color == side {
                true => self.our_move(&game).map(Move::Play),
                false => gnu_go.read(&game, self).1.filter(|&it| game.check(color, it).is_ok()),
            };
            game.play(color, played.unwrap_or(Move::Pass)).unwrap();
            if !stands(&game) || game.is_over() || self.is_ko && game.ko().is_some() {
                break;
            }
        }
        stands(&game) == (side == self.defender) || self.is_ko && game.ko().is_some()
    }

    /// Whether GNU Go agrees that the opponent wins by moving first, and does not after our answer.
    /// What it doubts is played out.
    fn judge(self, problem: &Problem, gnu_go: &mut Peer) -> Opinion {
        let (start, student) = (&problem.start, problem.start.to_move());
        let [mut ignored, mut answered] = [start.clone(), start.clone()];
        ignored.play(student, Move::Pass).unwrap();
        answered.play(student, answers(problem)[0]).unwrap();
        let mut doubts = Vec::new();
        doubts
            .extend((gnu_go.read(&ignored, self).0 != 1).then_some((ignored, student.opponent())));
        let code = gnu_go.read(&answered, self).0;
        doubts
            .extend((if self.is_ko { code < 2 } else { code != 0 }).then_some((answered, student)));
        match doubts.is_empty() {
            true => Opinion::Agrees,
            false if doubts.into_iter().all(|(game, side)| self.play_out(game, side, gnu_go)) => {
                Opinion::IsBeaten
            }
            false => Opinion::Wins,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Opinion {
    Agrees,
    IsBeaten,
    Wins,
}

fn answers(problem: &Problem) -> Vec<Move> {
    Attempt::new(problem.clone()).unwrap().answers()
}

fn sample(
    count: usize,
    seed: u64,
    is_wanted: impl Fn(&Problem) -> bool,
) -> Vec<(&'static Listed, Problem)> {
    let mut all = Vec::from_iter(catalog());
    all.shuffle(&mut StdRng::seed_from_u64(seed));
    let posed =
        all.into_iter().map(|listed| (listed, listed.problem(listed.id as u8 % Listed::VARIANTS)));
    posed.filter(|it| is_wanted(&it.1)).take(count).collect()
}

mod gnugo {
    use super::*;

    #[test]
    #[ignore = "needs GNU Go"]
    fn gnu_go_agrees_on_a_sample_or_is_beaten_on_the_board() {
        let (mut gnu_go, mut agreed) = (Peer::gnu_go(), 0);
        for (listed, problem) in sample(100, 1, |problem| Fight::of(problem).is_some()) {
            let opinion = Fight::of(&problem).unwrap().judge(&problem, &mut gnu_go);
            assert_ne!(opinion, Opinion::Wins, "{listed:?}");
            agreed += usize::from(opinion == Opinion::Agrees);
        }
        assert!(agreed >= 85, "{agreed}");
    }
}

mod shared_data {
    use std::sync::Arc;

    use hoshi_engine::{Cancel, Config, Engine, Kernel, Network};

    use super::*;

    #[test]
    #[ignore = "needs the shared data"]
    fn a_search_with_another_network_finds_the_answers_of_a_sample() {
        let file = std::fs::File::open(crate::support::shared_network()).unwrap();
        let mut engine = Engine::new(Config { threads: 1, seed: 1 });
        engine.set_network(Some(Arc::new(
            Network::read(file, Kernel::fastest(), Network::MAX_WEIGHTS).unwrap(),
        )));
        let finds = |(_, problem): &(_, Problem)| {
            let mut search = engine.search(&problem.start, problem.start.to_move());
            search.step(60, &Cancel::default());
            answers(problem).contains(&search.snapshot().candidates[0].played)
        };
        let found =
            sample(40, 1, |problem| Fight::of(problem).is_none()).into_iter().filter(finds).count();
        assert!(found >= 36, "{found}");
    }
}

mod katago {
    use super::*;

    const SETTINGS: &str = "rules=japanese\nmaxVisits=100\nnumSearchThreads=1\nallowResignation=false
resignThreshold=-1\nlogAllGTPCommunication=false\nlogSearchInfo=false\nchosenMoveTemperatureEarly=0\nchosenMoveTemperature=0";

    /// KataGo is asked about a deep search's problems, and about those that GNU Go doubts.
    #[test]
    #[ignore = "needs GNU Go, KataGo 1.17, and the large network in HOSHI_NET"]
    fn gnu_go_or_katago_agrees_on_two_hundred() {
        let settings = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&settings, SETTINGS).unwrap();
        let mut command = Command::new("katago");
        command.arg("gtp").arg("-config").arg(settings.path());
        command.arg("-model").arg(std::env::var_os("HOSHI_NET").unwrap());
        let (mut katago, mut gnu_go, mut agreed) = (Peer::start(command), Peer::gnu_go(), 0);
        for (listed, problem) in sample(200, 2, |_| true) {
            let opinion = Fight::of(&problem).map(|fight| fight.judge(&problem, &mut gnu_go));
            if opinion == Some(Opinion::Agrees) {
                agreed += 1;
                continue;
            }
            let start = &problem.start;
            let chosen = katago.ask(start, &format!("genmove {}", start.to_move().letter()));
            let is_right = answers(&problem).contains(&start.size().parse_move(&chosen).unwrap());
            agreed += usize::from(is_right);
            println!(
                "{:08x} {:?}: GNU Go {opinion:?}; KataGo plays {chosen}, right: {is_right}",
                listed.id, listed.kind
            );
        }
        println!("Agreed: {agreed} of 200");
        assert!(agreed >= 194);
    }
}

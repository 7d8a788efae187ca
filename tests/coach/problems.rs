//! Judges of the problems that share no code with the solver.

use hoshi_coach::{Life, Problem, collection};
use hoshi_rules::{Color, Game, Move, Point};

mod gnugo {
    use std::io::Write;
    use std::process::{Command, Stdio};

    use hoshi_record::{Info, Record};

    use super::*;

    /// The answer of GNU Go's life-and-death reader for `color`, moving first: its move if it
    /// expects to succeed without a ko.
    fn owl(game: &Game, target: Point, color: Color) -> Option<Move> {
        let (folder, size) = (tempfile::tempdir().unwrap(), game.size());
        let bare = Game::from_position(game.board().clone(), color, game.rules, game.komi);
        std::fs::write(
            folder.path().join("p.sgf"),
            Record::from_game(&bare, Info::default()).to_sgf(),
        )
        .unwrap();
        let mut gnugo = Command::new("gnugo");
        gnugo.current_dir(&folder).args(["--mode", "gtp", "--level", "10"]);
        let mut gnugo = gnugo.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let aim = if game.board()[target] == Some(color) { "owl_defend" } else { "owl_attack" };
        writeln!(gnugo.stdin.take().unwrap(), "loadsgf p.sgf\n{aim} {}", size.vertex(target))
            .unwrap();
        let output = String::from_utf8(gnugo.wait_with_output().unwrap().stdout).unwrap();
        match output.split_whitespace().skip(3).collect::<Vec<_>>()[..] {
            ["1", played, ..] => Some(size.parse_move(played).unwrap()),
            [code, ..] if code.parse::<u8>().is_ok() => None,
            _ => panic!("GNU Go said {output}"),
        }
    }

    /// The solver plays `side` against GNU Go, which tries some move even when it has no hope.
    fn play_out(mut game: Game, target: Point, side: Color) -> Game {
        let (defender, mut life) = (game.board()[target], Life::new(game.board(), target).unwrap());
        let inside = life.points();
        while game.board()[target] == defender && !game.is_over() && game.turns().len() < 80 {
            let color = game.to_move();
            let played = if color != side {
                let any =
                    inside.iter().find(|&&at| game.check(color, at).is_ok()).map(|&at| at.into());
                let chosen = owl(&game, target, color)
                    .filter(|&it| it != Move::Pass && game.check(color, it).is_ok());
                chosen.or(any.filter(|_| defender != Some(color)))
            } else if defender == Some(side) && life.wins(&game, side, side.opponent()) {
                None
            } else {
                life.winning_moves(&game).first().map(|&at| at.into())
            };
            game.play(color, played.unwrap_or(Move::Pass)).unwrap();
        }
        game
    }

    fn has_two_eyes(end: &Game, target: Point) -> bool {
        let shapes = hoshi_rules::count(end, &[]).shapes;
        end.board().pass_alive()[target].is_some()
            || shapes.iter().any(|shape| {
                shape.stones.contains(&target) && shape.status != hoshi_rules::Status::Seki
            })
    }

    /// What GNU Go disputes: that White wins by moving first, or that our answer works.
    fn disputes(problem: &Problem) -> Vec<(Game, Color)> {
        let (start, target) = (&problem.start, problem.target()[0]);
        let [mut ignored, mut answered] = [start.clone(), start.clone()];
        ignored.play(Color::Black, Move::Pass).unwrap();
        let answer = Life::new(start.board(), target).unwrap().winning_moves(start)[0];
        answered.play(Color::Black, answer).unwrap();
        let white_wins = |game: &Game| owl(game, target, Color::White).is_some();
        let claims = [(ignored, Color::White), (answered, Color::Black)].into_iter();
        claims.filter(|(game, winner)| white_wins(game) != (*winner == Color::White)).collect()
    }

    #[test]
    #[ignore = "needs GNU Go"]
    fn gnu_go_agrees_on_a_sample_or_is_beaten_on_the_board() {
        let (mut sampled, mut agreed) = (0, 0);
        for graded in collection().iter().step_by(4) {
            let problem = graded.problem();
            let (target, disputes) = (problem.target()[0], disputes(&problem));
            (sampled, agreed) = (sampled + 1, agreed + usize::from(disputes.is_empty()));
            for (game, winner) in disputes {
                let defends = game.board()[target] == Some(winner);
                let claim = if defends { "lives" } else { "kills" };
                let end = play_out(game, target, winner);
                assert_eq!(
                    end.board()[target] == problem.start.board()[target],
                    defends,
                    "{}",
                    problem.start.board()
                );
                let how = match (defends, has_two_eyes(&end, target)) {
                    (false, _) => "the stones were captured",
                    (true, true) => "the stones made two eyes",
                    (true, false) => "the stones stood in seki",
                };
                println!(
                    "grade {}, {:08x}: GNU Go doubts that {winner} {claim}; played out, {how}",
                    graded.grade, graded.id
                );
            }
        }
        println!("GNU Go agrees on {agreed} of {sampled}");
        assert!(4 * agreed >= 3 * sampled);
    }
}

mod shared_data {
    use hoshi_engine::{Kernel, Network, evaluate};

    use super::*;

    fn is_instinctive(network: &Network, problem: &Problem) -> bool {
        let mut life = Life::new(problem.start.board(), problem.target()[0]).unwrap();
        let policy = evaluate(network, &problem.start).policy;
        let first = life.points().into_iter().max_by(|&a, &b| policy[a].total_cmp(&policy[b]));
        life.winning_moves(&problem.start).contains(&first.unwrap())
    }

    #[test]
    #[ignore = "needs the shared data"]
    fn the_networks_first_thought_is_less_often_right_in_higher_grades() {
        let file = std::fs::File::open(crate::support::shared_network()).unwrap();
        let network = Network::read(file, Kernel::fastest(), Network::MAX_WEIGHTS).unwrap();
        let mut solved = [0; hoshi_coach::GRADES];
        for graded in collection() {
            solved[graded.grade] += usize::from(is_instinctive(&network, &graded.problem()));
        }
        println!("solved at first thought, by grade: {solved:?}");
        assert!(solved[0] > solved[2] && solved[2] > solved[4]);
    }
}

//! What the network is told of a position: version 7 of KataGo's input features.

mod area;
mod ladders;

pub use area::enclosed;
use hoshi_net::GLOBAL_FEATURES;
use hoshi_rules::{KoRule, Scoring};
pub use ladders::Ladders;

use super::history::BoardHistory;
use crate::position::{Cell, Loc, PASS, PerLoc};

// The features of a point.
const ON_BOARD: usize = 0;
const OWN_STONE: usize = 1;
const OTHER_STONE: usize = 2;
const ONE_LIBERTY: usize = 3;
const REPEATS: usize = 6;
const LAST_MOVE: usize = 9;
const IN_LADDER: usize = 14;
const STARTS_LADDER: usize = 17;
const OWN_AREA: usize = 18;
const OTHER_AREA: usize = 19;

// The features of the whole. The first five say which of the last moves were passes.
const KOMI: usize = 5;
const SUPERKO: usize = 6;
const SUPERKO_KIND: usize = 7;
const SUICIDE: usize = 8;
const TERRITORY_SCORING: usize = 9;
const SEKI_HAS_NO_TERRITORY: usize = 10;
const PASS_ENDS_PLAY: usize = 14;
const KOMI_PARITY: usize = 18;

pub struct Features {
    pub points: PerLoc<u32>,
    pub globals: [f32; GLOBAL_FEATURES],
}

impl Features {
    pub fn of(
        history: &BoardHistory,
        repetitions: &[Loc],
        komi: f32,
        suicide: bool,
        ladders: &mut Ladders,
    ) -> Features {
        let mut features =
            Features { points: PerLoc::default(), globals: rule_features(history, komi) };
        let (position, by_area) = (history.position(), history.rules.scoring == Scoring::Area);
        let own = Cell::from(position.to_move);
        let owners = by_area.then(|| area::owners(position, suicide || history.rules.suicide));
        for loc in position.layout.locs() {
            features.set(loc, ON_BOARD);
            if position.cell(loc).is_stone() {
                features.set(loc, if position.cell(loc) == own { OWN_STONE } else { OTHER_STONE });
            }
            if let liberties @ 1..=3 = position.liberties(loc).count() {
                features.set(loc, ONE_LIBERTY + liberties - 1);
            }
            if let Some(owner) = owners.as_ref().map(|all| all[loc]).filter(|at| at.is_stone()) {
                features.set(loc, if owner == own { OWN_AREA } else { OTHER_AREA });
            }
        }
        repetitions.iter().for_each(|&loc| features.set(loc, REPEATS));

        // The network was taught that a second pass ends an area game with every stone alive.
        // Where dead stones come off by agreement, it must not know that a pass was made.
        let forgets = history.passes >= if by_area && history.rules.removes_dead { 1 } else { 2 };
        let moves = if forgets { &[] } else { &history.moves[..] };
        for (age, &loc) in moves.iter().enumerate() {
            match loc {
                PASS => features.globals[age] = 1.0,
                _ => features.set(loc, LAST_MOVE + age),
            }
        }
        features.globals[PASS_ENDS_PLAY] = f32::from(!forgets && history.passes > 0);

        for age in 0..history.positions.len() {
            let then = &history.positions[age.min(moves.len())];
            ladders.for_each_caught(then, |head, ataris| {
                then.stones(head).for_each(|stone| features.set(stone, IN_LADDER + age));
                if age == 0 && then.cell(head) != own {
                    ataris.iter().for_each(|&loc| features.set(loc, STARTS_LADDER));
                }
            });
        }
        features
    }

    fn set(&mut self, loc: Loc, feature: usize) {
        self.points[loc] |= 1 << feature;
    }
}

fn rule_features(history: &BoardHistory, komi: f32) -> [f32; GLOBAL_FEATURES] {
    let (rules, area) = (history.rules, history.position().layout.size.area());
    let mut globals = [0.0; GLOBAL_FEATURES];
    globals[KOMI] = komi / 20.0;
    (globals[SUPERKO], globals[SUPERKO_KIND]) = match rules.ko {
        KoRule::Simple => (0.0, 0.0),
        KoRule::Positional => (1.0, 0.5),
        KoRule::Situational => (1.0, -0.5),
    };
    globals[SUICIDE] = f32::from(rules.suicide);
    if rules.scoring == Scoring::Territory {
        (globals[TERRITORY_SCORING], globals[SEKI_HAS_NO_TERRITORY]) = (1.0, 1.0);
    } else {
        // A triangle wave that rises through zero at each komi that allows a draw.
        let phase = (komi - (area % 2) as f32 + 0.5).rem_euclid(2.0);
        globals[KOMI_PARITY] = 0.5 - (phase - 1.0).abs();
    }
    globals
}

#[cfg(test)]
mod tests {
    use hoshi_rules::{Color, Game, Grid, Move, Preset, Score};

    use super::*;

    fn diagram(preset: Preset, text: &str) -> Game {
        Game::from_position(text.parse().unwrap(), Color::Black, preset.rules(), Score::points(7))
    }

    fn features(history: &BoardHistory) -> Features {
        Features::of(
            history,
            &history.repetitions(),
            history.own_komi(),
            false,
            &mut Ladders::default(),
        )
    }

    fn marked(game: &Game, feature: usize) -> String {
        let history = BoardHistory::new(game, game.to_move());
        let (points, layout) = (features(&history).points, history.position().layout);
        let is_set = Grid::from_fn(game.size(), |at| points[layout.loc(at)] >> feature & 1 == 1);
        let names =
            is_set.iter().filter(|(_, is_set)| **is_set).map(|(at, _)| game.size().vertex(at));
        names.collect::<Vec<_>>().join(" ")
    }

    fn play(game: &mut Game, moves: &str) {
        for name in moves.split(' ') {
            game.play(game.to_move(), game.size().parse_move(name).unwrap()).unwrap();
        }
    }

    #[test]
    fn a_ladder_is_marked_until_it_is_broken() {
        let mut game = diagram(
            Preset::Chinese,
            "......... ..XX..... .XO...... ......... ......... ......... ......... ........."
                .replace(' ', "\n")
                .as_str(),
        );
        assert_eq!([IN_LADDER, STARTS_LADDER].map(|at| marked(&game, at)), ["C6", "C5"]);
        play(&mut game, "pass G2");
        let ages = [0, 1, 2].map(|age| marked(&game, IN_LADDER + age));
        assert_eq!(ages, ["", "C6", "C6"]);
    }

    #[test]
    fn a_stone_inside_a_living_group_is_its_area() {
        let mut game = diagram(Preset::Chinese, ".O.X.X.\nXXXXXX.\n.......\n......O");
        assert_eq!(marked(&game, OTHER_AREA), "G1");
        assert!(marked(&game, OWN_AREA).starts_with("A4 B4 C4 D4 E4 F4 A3"));
        game.rules = Preset::Japanese.rules();
        assert_eq!(marked(&game, OWN_AREA), "");
    }

    #[test]
    fn a_history_that_is_played_on_matches_one_made_from_the_game() {
        use rand::prelude::*;
        let (mut random, mut superkos) = (SmallRng::seed_from_u64(1), 0);
        for preset in [Preset::Chinese, Preset::Japanese, Preset::Aga].repeat(30) {
            let mut game = diagram(preset, "...\n...");
            let mut history = BoardHistory::new(&game, Color::Black);
            let layout = history.position().layout;
            for _ in 0..30 {
                let (color, legal) = (game.to_move(), history.legal_moves(&history.repetitions()));
                let open = game.size().points().filter(|&point| game.check(color, point).is_ok());
                let open: Vec<_> = open.map(|point| layout.loc(point)).collect();
                assert_eq!(open, Vec::from_iter(layout.locs().filter(|&loc| legal[loc])));
                superkos +=
                    history.repetitions().iter().filter(|&&at| at != history.position().ko).count();
                let loc = open.choose(&mut random).copied().unwrap_or(PASS);
                let played: Move = layout.move_at(loc);
                game.play(color, played).unwrap();
                history.play(loc);
                let (kept, fresh) =
                    (features(&history), features(&BoardHistory::new(&game, game.to_move())));
                assert_eq!(kept.points.first(layout.span()), fresh.points.first(layout.span()));
                assert_eq!(kept.globals, fresh.globals);
            }
        }
        assert!(superkos > 20);
    }
}

//! Each reason is given where it is true of the played move, and not where the better move shares it.

use hoshi_coach::Reason;
use hoshi_engine::Analysis;
use hoshi_rules::{Color, Game, Grid, Rules, Score, Size};

/// The first word is the best move. The other words are points that are Black's, or with a share after `=`.
fn analysis(words: &str) -> Analysis {
    let mut words = words.split(' ');
    let line = vec![Size::NINE.parse_move(words.next().unwrap()).unwrap()];
    let mut ownership = Grid::filled(Size::NINE, 0.0);
    for word in words {
        let (name, share) = word.split_once('=').unwrap_or((word, "1"));
        ownership[Size::NINE.parse_vertex(name).unwrap()] = share.parse().unwrap();
    }
    Analysis { black_lead: 0.0, line, ownership: Some(ownership) }
}

/// Each case is Black's move, the analyses before and after it, and the reason with its point.
#[track_caller]
fn check(rows: &str, cases: &[[&str; 4]]) {
    let game =
        Game::from_position(rows.parse().unwrap(), Color::Black, Rules::default(), Score::ZERO);
    for [played, before, after, expected] in cases {
        let made = Size::NINE.parse_move(played).unwrap();
        let (reason, _) = Reason::find(&game, made, &analysis(before), &analysis(after));
        let point = reason.point().map(|at| Size::NINE.vertex(at)).unwrap_or_default();
        assert_eq!(format!("{} {point}", reason.name()).trim(), *expected, "{played}, {before}");
    }
}

#[test]
fn ataris_and_captures() {
    check(
        "X X . . . . . . .
         O O . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . X X
         . . . . . . X O .",
        &[
            ["E5", "C9", "C9", "left_in_atari B9"],
            ["E5", "E4", "C9", "nearby"],
            ["E5", "J1", "C9", "missed_capture H1"],
            ["E5", "J1", "C9 H1", "elsewhere"],
        ],
    );
}

#[test]
fn groups_and_points() {
    check(
        ". . . . . . . . .
         O O . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . X X
         . . . . . . . . .",
        &[
            ["E5", "G2 H2 J2", "A1 H2=-1 J2=-1", "lost_group H2"],
            ["E5", "G2 H2 J2", "A1 H2=0.2 J2=0.2", "weak_group H2"],
            ["E5", "G2 H2=0.3 J2=0.3", "A1 H2=0.2 J2=0.2", "elsewhere"],
            ["E5", "B7 A8 B8", "A1 A8=-1 B8=-1", "spared_group A8"],
            ["E5", "B7", "A1 A8=-0.9 B8=-0.9", "missed_attack A8"],
            ["pass", "E5", "E5", "passed"],
            ["E5", "pass", "pass", "should_pass"],
            ["E5", "B2 B2", "A5 E5=-1", "doomed"],
            ["E5", "B2 B2=-1", "A5 E5=-1 B2=-1", "elsewhere"],
            ["E5", "B2 E5", "A5", "needless"],
            ["E5", "B2 A1 A2 B1 B2", "A5 E5", "small_move B2"],
            ["E5", "B2 A1 A2 B1 B2", "B2 E5 E6 F5", "forestalled B2"],
            ["E5", "B2", "B3", "elsewhere"],
            ["E5", "C4 A4 C2", "A5", "lost_ground B3"],
            ["A4", "E5", "E5", "on_edge"],
            ["A4", "E1", "E5", "elsewhere"],
        ],
    );
}

const LADDER: &str = ". . . . . . . . .
                      . . O . . . . . .
                      . O X O . . . . .
                      . O . . . . . . .
                      . . . . . . . . .
                      . . . . . . . . .
                      . . . . . . . . .
                      . . . . . . ? . .
                      . . . . . . . . .";

#[test]
fn running_in_a_ladder_is_blamed_unless_a_stone_breaks_it() {
    check(&LADDER.replace('?', "."), &[["C6", "G7", "C5", "caught_in_ladder C7"]]);
    check(&LADDER.replace('?', "X"), &[["C6", "G7", "C5", "elsewhere"]]);
}

#[test]
fn chasing_in_a_ladder_is_blamed_if_a_stone_breaks_it() {
    let chase = ". . . . . . . . .
                 . . X . . . . . .
                 . X O . . . . . .
                 . X . . . . . . .
                 . . . . . . . . .
                 . . . . . . . . .
                 . . . . . . . . .
                 . . . . . . ? . .
                 . . . . . . . . .";
    check(&chase.replace('?', "O"), &[["D7", "H8", "C6", "broken_ladder C7"]]);
    check(&chase.replace('?', "."), &[["D7", "H8", "C6", "elsewhere"]]);
}

#[test]
fn a_cut_is_blamed_only_if_the_better_move_prevents_it() {
    check(
        ". . . . . . . . .
         . . . . . . . . .
         . . . . X . . . .
         . . . O X . . . .
         . . X X . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .",
        &[
            ["H2", "E5", "E5", "cut_allowed E5"],
            ["H2", "F5", "E5", "cut_allowed E5"],
            ["H2", "B2", "E5", "elsewhere"],
        ],
    );
}

#[test]
fn stones_in_the_open_are_in_no_race() {
    check(
        ". . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . O X . . .
         . . . . . . . . .
         . . . . . . . . .",
        &[["B7", "E2 E3 F3", "F2 E3=-1 F3=-1", "lost_group F3"]],
    );
}

#[test]
fn a_race_is_lost_by_one_liberty() {
    check(
        ". . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . . . . . . . . .
         . O O O X X X . .
         . O X X O O X . .
         . . . . . . . . .",
        &[
            ["E7", "F1 C2 D2 E2 F2", "C1 C2=-1 D2=-1 E2=-1 F2=-1", "lost_race D2"],
            ["E7", "B5 C2 D2 E2 F2", "C1 C2=-1 D2=-1 E2=-1 F2=-1", "lost_group C2"],
        ],
    );
}

use hoshi_coach::{FileKind, classify, problem_sgf};
use hoshi_record::{Note, read};
use hoshi_rules::{Color, Move, Point};

const CORNER: &str = "SZ[9]AW[ah][bh][ch][dh][di]AB[ag][bg][cg][dg][eg][eh][ei]";

#[track_caller]
fn assert_all(kind: FileKind, files: &[&str]) {
    for file in files {
        let file = file.replace("CORNER", CORNER).replace("LONG", &";B[];W[]".repeat(30));
        assert_eq!(classify(file.as_bytes()), kind, "{file}");
    }
}

#[test]
fn a_game_is_known_by_how_it_begins_whatever_its_comments_say() {
    for start in [
        "",
        "HA[4]",
        "HA[2]AB[dp][pd]",
        "HA[3];AB[aa][ab][jj]",
        "AB[dp][pd][dd]",
        "AB[cc][qe][jk]PL[W]",
        "AB[dp][pd]AW[dd][pp]",
    ] {
        for moves in ["", ";W[qq]", "(;W[qq]C[Wrong];B[qp])(;W[qf]TE[1]C[Correct, on the RIGHT])"] {
            assert_all(FileKind::Game, &[&format!("(;{start}{moves})")]);
        }
    }
}

#[test]
fn a_game_from_a_position_is_known_by_its_length_or_its_result() {
    assert_all(
        FileKind::Game,
        &[
            "(;CORNER LONG)",
            "(;CORNER(;B[aa]C[Correct];W[bb]LONG)(;B[cc]C[Wrong]))",
            "(;CORNER LONG;B[aa]C[White failed to live])",
            "(;CORNER RE[B+R]LONG;B[aa]C[Correct])",
            "(;CORNER RE[W+0.5];B[aa])",
        ],
    );
}

#[test]
fn a_shared_review_is_a_game() {
    for start in ["SZ[9]", "SZ[9]HA[2]AB[cc][gg]", CORNER] {
        let mut record = read(format!("(;{start};B[aa];W[bb])").as_bytes()).unwrap();
        let better = Some((vec![(Color::Black, Point::new(4, 4).into())], "Even".into()));
        record.annotate(&[
            Note { number: 1, comment: "E5 was correct".into(), better },
            Note { number: 2, comment: "White leads".into(), better: None },
        ]);
        assert_all(FileKind::Game, &[&record.to_sgf()]);
    }
}

#[test]
fn a_problem_is_a_position_with_a_right_line() {
    assert_all(
        FileKind::Problems,
        &[
            "(;CORNER;B[bi]C[正解])",
            "(;CORNER PB[Black]PW[White]RE[?](;B[ai]BM[1];W[bi])(;B[bi]TE[1]))",
            "(;CORNER(;B[ai];W[bi])(;B[bi];W[ai];B[ci];C[Correct]))",
            "(;CORNER LONG;B[aa]C[Correct: the ladder works])",
            "(;SZ[9]AB[aa](;B[bb])(;B[]C[RIGHT]))",
        ],
    );
}

#[test]
fn a_kept_mistake_is_a_problem_even_at_the_first_move() {
    for sgf in ["(;SZ[9])", "(;SZ[9];B[ee])", "(;SZ[9]HA[2]AB[cc][gg])", "(;SZ[9];B[ee];W[ef])"] {
        let game = read(sgf.as_bytes()).unwrap().replay();
        let kept = problem_sgf(&game, Point::new(2, 6).into(), Move::Pass, "Move 1", "Too soon");
        assert_all(FileKind::Problems, &[&kept, &kept.repeat(3)]);
    }
}

#[test]
fn one_position_that_says_nothing_is_unclear() {
    assert_all(
        FileKind::Unclear,
        &[
            "(;CORNER)",
            "(;CORNER C[Find the correct move])",
            "(;CORNER(;B[bi];W[ai])(;B[ai]))",
            "(;C[Title])(;AB[ab])",
        ],
    );
}

#[test]
fn a_collection_is_what_most_of_it_is() {
    assert_all(
        FileKind::Problems,
        &[
            "(;CORNER)(;CORNER)",
            "(;SZ[9](;C[Preface])(;AB[aa])(;AW[bb]))",
            "(;EV[Corners]AB[ab]AW[aa](;B[ba]C[RIGHT])(;B[bb];W[ba]))(;AB[ab])",
            "(;C[Title])(;;B[dd])(;CORNER)(;CORNER;B[bi]C[Correct])",
        ],
    );
    assert_all(FileKind::Game, &["(;;B[dd])(;HA[2];W[dd])", "(;;B[dd])(;CORNER)", "(;)(;)"]);
}

#[test]
fn an_unreadable_file_is_left_to_the_reader_of_games() {
    assert_all(FileKind::Game, &["", "A shopping list", "(;CORNER;B[bi]C[Correct"]);
}

use hoshi_coach::{
    Attempt, Doubt, Goal, MAX_PROBLEMS, ProblemFile, SetError, Verdict, problem_sgf, read_problems,
};
use hoshi_record::Mark;
use hoshi_rules::{Color, Move, Point};

/// The verdict and the comment after the student's moves, which are in SGF's letters.
fn judged(tree: &str, moves: &str) -> (Option<Verdict>, String) {
    let sgf = format!("(;SZ[9]AB[ab]AW[ba]C[Go on]{tree})");
    let mut attempt = Attempt::new(read_problems(sgf.as_bytes()).unwrap().remove(0)).unwrap();
    for name in moves.split_whitespace().map(str::as_bytes) {
        attempt.play(Point::new(name[0] - b'a', name[1] - b'a').into()).unwrap();
        attempt.reply();
    }
    (attempt.verdict(), attempt.comment().to_owned())
}

#[test]
fn each_way_of_marking_the_right_line_is_understood() {
    for tree in [
        "(;B[cc];W[dd])(;B[ee];W[ff];B[gg]C[RIGHT])",
        "(;B[cc];W[dd]C[Incorrect])(;B[ee];W[ff];B[gg]C[Correct!])",
        "(;B[cc];W[dd]C[不正解])(;B[ee];W[ff];B[gg]C[正解])",
        "(;B[cc];W[dd]C[Unsuccessful])(;B[ee];W[ff];B[gg]C[Correct: White fails to live])",
        "(;B[cc];W[dd])(;B[ee];W[ff];B[gg]C[Richtig, falsches Auge])",
        "(;B[cc];W[dd])(;B[ee]TE[1];W[ff];B[gg])",
        "(;B[cc]WV[];W[dd])(;B[ee];W[ff];B[gg])",
        "(;B[cc]N[失败];W[dd])(;B[ee]N[正解];W[ff];B[gg])",
        "(;B[ee];W[ff];B[gg])(;B[cc];W[dd]C[White takes the right side])",
        "(;B[cc];W[dd])(;B[ee];;W[ff];B[gg];C[Right.])",
        ";C[More](;B[ee];W[ff];B[gg])(;B[cc])",
    ] {
        let verdicts = ["ee", "ee gg", "cc", "hh", "ee hh"].map(|moves| judged(tree, moves).0);
        let [solved, failed, unlisted] =
            [Verdict::Solved, Verdict::Failed, Verdict::Unlisted].map(Some);
        assert_eq!(verdicts, [None, solved, failed, unlisted, unlisted], "{tree}");
    }
}

#[test]
fn every_right_line_is_accepted_and_comments_are_shown() {
    let tree = "(;B[cc]C[RIGHTWell seen])(;B[dd];W[ee]C[RIGHT])(;B[ff]C[Too slow];W[gg])";
    assert_eq!(judged(tree, ""), (None, "Go on".to_owned()));
    assert_eq!(judged(tree, "cc"), (Some(Verdict::Solved), "Well seen".to_owned()));
    assert_eq!(judged(tree, "dd").0, Some(Verdict::Solved));
    assert_eq!(judged(tree, "ff"), (Some(Verdict::Failed), "Too slow".to_owned()));
}

fn leaves(tree: &str) -> (Vec<bool>, Vec<Doubt>) {
    let mut file = ProblemFile::read(format!("(;SZ[9]AB[ab]AW[ba]{tree})").as_bytes()).unwrap();
    let rights = match &file.problems[0].goal {
        Goal::Follow(lines) => lines.leaves().map(|(_, is_right)| is_right).collect(),
        _ => Vec::new(),
    };
    (rights, file.prefaces.remove(0).doubts)
}

#[test]
fn a_verdict_is_a_mark_or_a_sentence_of_its_own() {
    let right = "Correct|Also correct, but slow|This is also correct.|White fails to live. Correct!|\
        Right! White is dead.|Well seen RIGHT|CHOICE RIGHT|RIGHTCHOICE|Correct - it is a ko|\
        That’s the right move.|¡Correcto!|C'est correct|正解です。|正解图1|정답입니다|Correct :)";
    let wrong = "This is not the correct answer.|No, White lives.|Almost correct, but slow|\
        Wrong stone|Not quite right.|That is NOT RIGHT|Leider nicht richtig|Ce n'est pas correct|\
        これは正解ではありません|不正确|失败图|정답이 아닙니다";
    let neither = "The correct move was in the middle.|White fails to make two eyes.|Correct?|\
        This is the right idea, but slow|This isn't wrong|Look at the RIGHT side|COPYRIGHT|\
        Right side first|White can't play here, right?|No eyes are left.|\
        The correct move is A.|The correct move, A, kills|Correct answer: B1|The right answer is 1|\
        Is this correct, or not?|正解は中央でした";
    // With no verdict the main line is right, and beside a wrong line all the others are.
    for (comments, expected) in [
        (right, [false, true, false]),
        (wrong, [true, false, true]),
        (neither, [true, false, false]),
    ] {
        for comment in comments.split('|') {
            assert_eq!(
                leaves(&format!("(;B[cc])(;B[dd]C[{comment}])(;B[ee])")).0,
                expected,
                "{comment}"
            );
        }
    }
}

#[test]
fn what_is_unclear_is_said() {
    for (tree, doubts) in [
        ("(;B[cc]C[Correct])(;B[dd])", &[][..]),
        (";B[cc];W[dd]", &[]),
        ("(;B[cc])(;B[dd]C[The correct move is better])", &[Doubt::NoVerdict]),
        ("(;B[cc]C[Correct. Wrong.])(;B[dd])", &[Doubt::Contradiction]),
        ("(;B[cc]C[Correct])(;B[cc]C[Wrong])", &[Doubt::Contradiction]),
        ("(;B[cc]C[Correct])(;B[dd];B[ee])", &[Doubt::LeftOut]),
        (";B[cc]C[Wrong]", &[Doubt::NoSolution]),
        ("", &[Doubt::NoSolution]),
    ] {
        assert_eq!(leaves(tree).1, doubts, "{tree}");
    }
}

#[test]
fn a_wrong_line_plays_on_and_the_marks_of_sites_are_obeyed_and_not_shown() {
    let tree = "(;B[cc](;W[dd];B[ee]C[RIGHT])(;W[ee]C[CHOICE];B[dd]C[RIGHT]))\
        (;B[ff](;W[hh]C[NOTTHIS])(;W[gg]C[FORCE];B[hh];W[ii]C[A FORCED loss]))";
    assert_eq!(judged(tree, "cc"), (None, "Go on".to_owned()));
    assert_eq!(judged(tree, "cc dd").0, Some(Verdict::Solved));
    assert_eq!(judged(tree, "ff"), (Some(Verdict::Failed), "Go on".to_owned()));
    assert_eq!(judged(tree, "ff hh"), (Some(Verdict::Failed), "A FORCED loss".to_owned()));
}

#[test]
fn a_line_is_solved_where_a_comment_says_so_and_what_follows_can_be_played() {
    let tree = ";B[cc];W[dd];B[ee]C[Correct];W[ff](;B[gg]C[Alive])(;B[hh])";
    assert_eq!(judged(tree, "cc ee"), (Some(Verdict::Solved), "Correct".to_owned()));
    assert_eq!(judged(tree, "cc ee gg"), (Some(Verdict::Solved), "Alive".to_owned()));
    assert_eq!(leaves(tree).0, [true, true]);
}

#[test]
fn each_position_has_its_own_marks() {
    let file = ProblemFile::read(b"(;AB[ab]TR[ab];B[cc]LB[dd:A];W[ee]SQ[ee];B[ff])").unwrap();
    assert_eq!(file.prefaces[0].marks, [Mark::Triangle(Point::new(0, 1))]);
    let mut attempt = Attempt::new(file.problems[0].clone()).unwrap();
    attempt.play(Point::new(2, 2).into()).unwrap();
    attempt.reply();
    let marks = Vec::from_iter(attempt.remarks().into_iter().flat_map(|it| it.marks.clone()));
    assert_eq!(marks, [Mark::Label(Point::new(3, 3), "A".into()), Mark::Square(Point::new(4, 4))]);
}

#[test]
fn problems_may_be_games_variations_or_bare_positions() {
    let file = "(;SZ[9](;AB[aa];W[bb])(;AW[cc]PL[W])(;AB[dd]B[ee]))(;SZ[13]AB[aa];B[bb])";
    let problems = read_problems(file.as_bytes()).unwrap();
    let facts = problems.iter().map(|problem| {
        let has_solution = matches!(problem.goal, Goal::Follow(_));
        (problem.start.board().stones().count(), problem.start.to_move(), has_solution)
    });
    let (black, white) = (Color::Black, Color::White);
    assert_eq!(
        Vec::from_iter(facts),
        [(1, white, true), (1, white, false), (1, black, true), (1, black, true)]
    );
}

#[test]
fn a_set_is_titled_by_its_event_and_a_single_problem_by_its_name() {
    for (file, title) in [
        ("(;EV[Corners]GN[One]AB[aa])(;EV[Sides]AB[bb])", "Corners"),
        ("(;GN[One]AB[aa])(;AB[bb])", ""),
        ("(;GN[One]AB[aa])", "One"),
    ] {
        assert_eq!(ProblemFile::read(file.as_bytes()).unwrap().title, title);
    }
}

#[test]
fn a_game_a_text_and_too_many_problems_are_refused() {
    assert!(matches!(read_problems(b"(;SZ[9];B[aa];W[bb])"), Err(SetError::Empty)));
    assert!(matches!(read_problems(b"A shopping list"), Err(SetError::Unreadable(_))));
    let many = format!("(;SZ[9]{})", "(;AB[aa])".repeat(MAX_PROBLEMS + 1));
    assert!(matches!(read_problems(many.as_bytes()), Err(SetError::TooMany)));
}

#[test]
fn a_very_deep_line_does_not_reach_the_stack() {
    let file = format!("(;SZ[9]AB[aa]{})", ";B[];W[]".repeat(50_000));
    assert_eq!(read_problems(file.as_bytes()).unwrap().len(), 1);
}

#[test]
fn a_kept_mistake_reads_back_even_from_an_empty_board() {
    for sgf in ["(;SZ[9])", "(;SZ[9];B[ee])", "(;SZ[9]HA[2]AB[cc][gg])"] {
        let game = hoshi_record::read(sgf.as_bytes()).unwrap().replay();
        let (right, wrong) = (Move::Play(Point::new(2, 6)), Move::Play(Point::new(0, 0)));
        let kept = problem_sgf(&game, right, wrong, "Move 1", "Low ] there");
        let mut attempt = Attempt::new(read_problems(kept.as_bytes()).unwrap().remove(0)).unwrap();
        assert_eq!(
            (attempt.game().board(), attempt.game().to_move()),
            (game.board(), game.to_move())
        );
        assert_eq!(attempt.answers(), [right], "{kept}");
        assert_eq!(attempt.comment(), "Move 1");
        attempt.play(wrong).unwrap();
        assert_eq!((attempt.verdict(), attempt.comment()), (Some(Verdict::Failed), "Low ] there"));
    }
}

//! Counting. In these diagrams `x` and `o` are stones marked dead.

mod support;

use hoshi_rules::Color::{Black, White};
use hoshi_rules::{
    Board, Count, Game, Line, Move, Point, Preset, Score, Size, Status, Table, count, toggle_dead,
};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use support::marked;

fn counted(preset: Preset, diagram: &str) -> Count {
    let (board, dead) = marked(diagram);
    count(&Game::from_position(board, Black, preset.rules(), Score::ZERO), &dead)
}

fn owners(table: &Table) -> Vec<String> {
    table.owners.rows(|owner| owner.map_or('.', |color| color.letter()))
}

fn status(count: &Count, vertex: &str) -> Status {
    let point = count.chinese.owners.size().parse_vertex(vertex).unwrap();
    count.shapes.iter().find(|shape| shape.stones.contains(&point)).unwrap().status
}

fn open_borders(diagram: &str) -> Vec<String> {
    let count = counted(Preset::Japanese, diagram);
    count.open_borders.iter().map(|&point| count.chinese.owners.size().vertex(point)).collect()
}

#[test]
fn both_tables_are_given_and_the_rules_choose() {
    let diagram = ". . X O . . .
                   o . X O . . .
                   . . X O O . .
                   . . X X O . .";
    let count = counted(Preset::Chinese, diagram);
    let lines = [(Line::Stones, Score::points(5)), (Line::Area, Score::points(8))];
    assert_eq!(count.chinese.black.lines, lines);
    assert_eq!(count.japanese.black.get(Line::Prisoners), Some(Score::points(1)));
    assert_eq!(owners(&count.chinese), ["BBBWWWW", "BBBWWWW", "BBBWWWW", "BBBBWWW"]);
    assert_eq!(owners(&count.japanese), ["BB..WWW", "BB..WWW", "BB...WW", "BB...WW"]);
    assert_eq!(count.margin.result(), "W+2");
    assert_eq!(counted(Preset::Japanese, diagram).margin.result(), "W+1");
}

#[test]
fn eyes_in_seki_count_only_in_the_chinese_table() {
    let count = counted(
        Preset::Japanese,
        ". X . O . O X . .
         X X X O O O X . .
         O O O X X X X . .
         . . O O X . . . .
         . . . O X . . . .
         . . . O X . . . .",
    );
    assert_eq!([status(&count, "B6"), status(&count, "D6")], [Status::Seki; 2]);
    assert_eq!([status(&count, "A4"), status(&count, "G6")], [Status::Alive; 2]);
    assert_eq!(owners(&count.japanese)[0], ".......BB");
    assert_eq!(owners(&count.chinese)[0], "BB.WWWBBB");
    assert_eq!(count.open_borders, []);
}

#[test]
fn unfilled_dame_make_no_seki_and_no_open_border() {
    let count = counted(
        Preset::Japanese,
        ". X . . O .
         X X . . O O
         . X . . O .",
    );
    assert_eq!(owners(&count.japanese), ["B....W", "......", "B....W"]);
    assert_eq!(status(&count, "B1"), Status::UnconditionallyAlive);
    assert_eq!(count.open_borders, []);
}

#[test]
fn a_false_eye_that_must_be_filled_is_not_territory() {
    let count = counted(
        Preset::Japanese,
        ". . X . X O . .
         . . X X O O . .
         . . X O O . . .
         . . X O . . . .",
    );
    assert_eq!(owners(&count.japanese)[0], "BB....WW");
    assert_eq!(owners(&count.chinese)[0], "BBBBBWWW");
}

#[test]
fn bent_four_in_the_corner_scores_as_it_is_marked() {
    let dead = "X X . o X . .
                X o o o X . .
                . o X X X . .
                o o X . . . .
                X X X . . . .";
    assert_eq!(counted(Preset::Japanese, dead).margin.result(), "B+30");
    let left_standing = counted(Preset::Chinese, &dead.to_uppercase());
    assert_eq!([status(&left_standing, "A5"), status(&left_standing, "B4")], [Status::Seki; 2]);
    assert_eq!(left_standing.margin.result(), "B+19");
}

#[test]
fn handicap_compensation_has_its_own_line_in_the_area_table() {
    for (preset, points) in
        [(Preset::Chinese, Some(4)), (Preset::Aga, Some(3)), (Preset::Japanese, None)]
    {
        let game = Game::with_handicap(Size::NINE, 4, preset.rules(), Score::ZERO).unwrap();
        let count = count(&game, &[]);
        assert_eq!(count.chinese.white.get(Line::Handicap), points.map(Score::points));
        assert_eq!(count.chinese.margin, Score::points(81 - points.unwrap_or(0)));
        assert_eq!(count.japanese.white.total, Score::ZERO);
    }
}

#[test]
fn pass_stones_make_the_two_tables_agree() {
    let opening = "C1 E1 C2 E2 C3 E3 C4 E4 C5 E5";
    for ending in ["pass pass", "D3 pass pass", "D3 pass D2 pass pass"] {
        let mut game = Game::new(Size::new(7, 5).unwrap(), Preset::Aga.rules(), Score::ZERO);
        for vertex in opening.split(' ').chain(ending.split(' ')) {
            game.play(game.to_move(), game.size().parse_move(vertex).unwrap()).unwrap();
        }
        let count = count(&game, &[]);
        assert_eq!(count.japanese.margin, count.chinese.margin, "{ending}");
    }
}

#[test]
fn a_gap_in_a_wall_is_an_open_border() {
    let diagram = ". X O . . .
                   . . O . . .
                   . X O . . .";
    assert_eq!(open_borders(diagram), ["A3", "A2", "B2", "A1"]);
}

#[test]
fn scattered_stones_are_unfinished_not_in_seki() {
    let diagram = ". . . . .
                   . X . . .
                   . . . O .
                   . . . . .";
    assert_eq!(open_borders(diagram).len(), 18);
    assert_eq!(status(&counted(Preset::Japanese, diagram), "B3"), Status::Alive);
}

#[test]
fn life_that_needs_an_answer_is_not_unconditional() {
    let pass_alive = |diagram: &str| {
        let board: Board = diagram.parse().unwrap();
        board.pass_alive().rows(|owner| owner.map_or('.', |color| color.letter()))
    };
    let two_eyes = ". X O . X . . .
                    X X X X X . . .";
    assert_eq!(pass_alive(two_eyes), ["BBBBB...", "BBBBB..."]);
    let false_eye = ". X . X O . . .
                     X X X O O . . .";
    assert_eq!(pass_alive(false_eye), ["........", "........"]);
    let straight_four = ". . . . X . . .
                         X X X X X . . .";
    assert_eq!(pass_alive(straight_four), ["........", "........"]);
}

#[test]
fn one_named_stone_marks_its_string_and_other_points_mark_nothing() {
    let (board, dead) = marked("o o . X .");
    let game = Game::from_position(board, Black, Preset::Chinese.rules(), Score::ZERO);
    assert_eq!(count(&game, &[Point::new(1, 0), Point::new(2, 0), Point::new(99, 99)]).dead, dead);
}

#[test]
fn any_position_with_any_marks_counts_the_same_when_mirrored_with_colours_swapped() {
    let mut random = SmallRng::seed_from_u64(1);
    for _ in 0..300 {
        let size = Size::new(random.random_range(2..=25), random.random_range(2..=25)).unwrap();
        let mirror = |point: Point| Point::new(point.y, point.x);
        let mirrored = Size::new(size.height().into(), size.width().into()).unwrap();
        let new_game = |size| Game::new(size, Preset::Japanese.rules(), Score::ZERO);
        let (mut game, mut twin) = (new_game(size), new_game(mirrored));
        let points: Vec<Point> = size.points().collect();
        for _ in 0..random.random_range(0..size.area() * 3) {
            let point = *points.choose(&mut random).unwrap();
            let color = *[Black, White].choose(&mut random).unwrap();
            if game.play(color, point).is_ok() {
                twin.play_unchecked(color.opponent(), Move::Play(mirror(point)));
            }
        }
        let taps = points.sample(&mut random, 3);
        let dead = taps.fold(Vec::new(), |dead, &point| toggle_dead(game.board(), &dead, point));
        let twin_dead: Vec<Point> = dead.iter().copied().map(mirror).collect();
        let (ours, theirs) = (count(&game, &dead), count(&twin, &twin_dead));
        assert_eq!(ours.japanese.margin, -theirs.japanese.margin, "\n{}", game.board());
        assert_eq!(ours.chinese.margin, -theirs.chinese.margin);
        assert_eq!(ours.open_borders.len(), theirs.open_borders.len());
        for (point, &owner) in ours.japanese.owners.iter() {
            assert!(owner.is_none() || owner == ours.chinese.owners[point]);
        }
    }
}

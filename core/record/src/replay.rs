//! Plays a tree's main line into a [`Game`].

use hoshi_rules::{Board, Color, Game, Move, Point, Size};

use crate::error::excerpt;
use crate::sgf::parse_point;
use crate::warning::Warnings;
use crate::{Info, Node, Tree, Warning};

/// What old files write for a pass, on boards too small to have that point.
const OLD_PASS: Point = Point::new(19, 19);

/// The moves in a node, as written. There should be one at most, but some programs write more.
pub(crate) fn moves(node: Node<'_>) -> impl Iterator<Item = (Color, &str)> {
    node.raw().filter_map(|(name, raw)| match name {
        "B" => Some((Color::Black, raw)),
        "W" => Some((Color::White, raw)),
        _ => None,
    })
}

pub(crate) fn parse_move(raw: &str, size: Size) -> Option<Move> {
    match parse_point(raw) {
        Some(point) if size.contains(point) => Some(point.into()),
        Some(point) => (point == OLD_PASS).then_some(Move::Pass),
        None => ["", "pass"]
            .iter()
            .any(|pass| raw.trim().eq_ignore_ascii_case(pass))
            .then_some(Move::Pass),
    }
}

/// The game just before move `limit + 1`, or at the end.
pub(crate) fn replay(tree: &Tree, info: &Info, limit: usize, warnings: &mut Warnings) -> Game {
    let size = info.size;
    let first = if info.handicap >= 2 { Color::White } else { Color::Black };
    let mut game = Game::from_position(Board::empty(size), first, info.rules.rules(), info.komi);
    game.handicap = info.handicap;

    let mut setup = Setup::default();
    let mut number = 0;
    for node in tree.main_line() {
        setup.add(node, size, warnings);
        for (color, raw) in moves(node) {
            std::mem::take(&mut setup).apply(&mut game, color);
            if number == limit {
                return game;
            }
            number += 1;
            play(&mut game, number, color, raw, warnings);
        }
    }
    let to_move = setup.player.unwrap_or(game.to_move());
    setup.apply(&mut game, to_move);
    if game.to_move() != to_move {
        game.rearrange([], to_move);
    }
    game
}

fn play(game: &mut Game, number: usize, color: Color, raw: &str, warnings: &mut Warnings) {
    let played = parse_move(raw, game.size()).unwrap_or_else(|| {
        warnings.add(Warning::MoveOffBoard { number, written: excerpt(raw) });
        Move::Pass
    });
    if played != Move::Pass {
        check_case(raw, warnings);
    }
    if let Err(why) = game.play(color, played) {
        let vertex = game.size().move_name(played);
        warnings.add(Warning::IllegalMove { number, color, vertex, why });
        game.play_unchecked(color, played);
    }
}

fn check_case(raw: &str, warnings: &mut Warnings) {
    if raw.bytes().any(|byte| byte.is_ascii_uppercase()) {
        warnings.add(Warning::CapitalCoordinates);
    }
}

/// The stones added and removed since the last move. Rows are bits, so rectangles are cheap.
#[derive(Default)]
pub(crate) struct Setup {
    layers: Option<[[u32; Size::MAX_SIDE as usize]; 3]>,
    player: Option<Color>,
}

impl Setup {
    const LAYERS: [(&str, Option<Color>); 3] =
        [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)];

    pub fn add(&mut self, node: Node, size: Size, warnings: &mut Warnings) {
        for (name, raw) in node.raw().map(|(name, raw)| (name, raw.trim())) {
            if name == "PL" {
                self.player = match raw.bytes().next() {
                    Some(b'B' | b'b' | b'1') => Some(Color::Black),
                    Some(b'W' | b'w' | b'2') => Some(Color::White),
                    _ => self.player,
                };
            }
            let Some(layer) = Setup::LAYERS.iter().position(|layer| layer.0 == name) else {
                continue;
            };
            let corner = |text| parse_point(text).filter(|&point| size.contains(point));
            let (from, to) = raw.split_once(':').unwrap_or((raw, raw));
            if let Some((from, to)) = corner(from).zip(corner(to)) {
                check_case(raw, warnings);
                self.fill(layer, from, to);
            } else if !raw.is_empty() {
                warnings.add(Warning::StoneOffBoard(excerpt(raw)));
            }
        }
    }

    fn fill(&mut self, layer: usize, from: Point, to: Point) {
        let columns: u32 = (2 << from.x.max(to.x)) - (1 << from.x.min(to.x));
        for (index, rows) in self.layers.get_or_insert_default().iter_mut().enumerate() {
            for row in &mut rows[from.y.min(to.y).into()..=from.y.max(to.y).into()] {
                *row = if index == layer { *row | columns } else { *row & !columns };
            }
        }
    }

    pub fn changes(&self, size: Size) -> impl Iterator<Item = (Point, Option<Color>)> {
        self.layers.iter().flat_map(move |layers| {
            size.points().filter_map(|point| {
                let covers = |rows: &[u32; _]| rows[usize::from(point.y)] >> point.x & 1 == 1;
                Some((point, Setup::LAYERS[layers.iter().position(covers)?].1))
            })
        })
    }

    /// A setup that changes nothing leaves the history of ko and passes as it is.
    fn apply(self, game: &mut Game, to_move: Color) {
        let differs = |&(point, stone): &(Point, Option<Color>)| game.board()[point] != stone;
        let changes: Vec<_> = self.changes(game.size()).filter(differs).collect();
        if !changes.is_empty() || game.turns().is_empty() {
            game.rearrange(changes, to_move);
        }
    }
}

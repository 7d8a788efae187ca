//! Plays a tree's main line into a [`Game`].

use hoshi_rules::{Board, Color, Game, Move, Point, Size};

use crate::error::excerpt;
use crate::setup::Setup;
use crate::sgf::{check_case, parse_point};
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

impl Node<'_> {
    /// The node's move, if it has one that fits the board.
    pub fn played(self, size: Size) -> Option<(Color, Move)> {
        moves(self).find_map(|(color, raw)| Some((color, parse_move(raw, size)?)))
    }

    /// Adds and removes the stones that the node names. Returns whether there were any.
    pub fn set_up(self, board: &mut Board) -> bool {
        let mut setup = Setup::default();
        setup.add(self, board.size(), &mut Warnings::default());
        setup.changes().map(|(point, stone)| board.set(point, stone)).count() > 0
    }
}

/// The game just before move `limit + 1`, or at the end.
pub(crate) fn replay(tree: &Tree, info: &Info, limit: usize, warnings: &mut Warnings) -> Game {
    watch(tree, info, limit, warnings, &mut |_, _, _| {})
}

/// The same, and `before` sees each move with the game as it was.
pub(crate) fn watch(
    tree: &Tree,
    info: &Info,
    limit: usize,
    warnings: &mut Warnings,
    before: &mut dyn FnMut(&Game, Color, Move),
) -> Game {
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
            before(&game, color, parse_move(raw, size).unwrap_or(Move::Pass));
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

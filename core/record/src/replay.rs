//! Plays a line of a tree into a [`Game`].

use std::borrow::Cow;

use hoshi_rules::{Board, Color, Game, Move};

use crate::error::excerpt;
use crate::info::Info;
use crate::setup::PendingSetup;
use crate::tree::{Node, Tree};
use crate::value::{check_case, parse_move};
use crate::warning::{Warning, Warnings};

/// A game on its way down a line. Setup waits for the next move, whose colour says who is to play.
///
/// Where a method takes `next`, that is this colour, or `None` if no move follows.
#[derive(Clone, Debug)]
pub(crate) struct Replayer {
    pub game: Game,
    pub setup: PendingSetup,
}

impl Replayer {
    pub fn new(info: &Info) -> Replayer {
        let first = if info.handicap >= 2 { Color::White } else { Color::Black };
        let board = Board::empty(info.size);
        let mut game = Game::from_position(board, first, info.rules.rules(), info.komi);
        game.handicap = info.handicap;
        Replayer { game, setup: PendingSetup::default() }
    }

    pub fn enter(&mut self, node: Node, warnings: &mut Warnings) {
        self.setup.add(node, self.game.size(), warnings);
    }

    /// A setup that changes nothing leaves the history of ko and passes as it is.
    pub fn restarts_history(&self, next: Option<Color>) -> bool {
        let (game, setup) = (&self.game, &self.setup);
        let can_give_turn = next.is_none() || game.turns().is_empty();
        can_give_turn && self.player(next) != game.to_move()
            || !setup.is_empty() && setup.changes().any(|(at, stone)| game.board()[at] != stone)
    }

    pub fn apply_setup(&mut self, next: Option<Color>) {
        if self.restarts_history(next) {
            self.game.rearrange(self.setup.changes(), self.player(next));
        }
        self.setup = PendingSetup::default();
    }

    /// The game as it would be with the setup applied.
    pub fn position(&self, next: Option<Color>) -> Cow<'_, Game> {
        let mut game = Cow::Borrowed(&self.game);
        if self.restarts_history(next) {
            game.to_mut().rearrange(self.setup.changes(), self.player(next));
        }
        game
    }

    /// Makes a move as it is written, even an illegal one. The setup has been applied.
    pub fn play(&mut self, number: usize, color: Color, raw: &str, warnings: &mut Warnings) {
        let game = &mut self.game;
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

    fn player(&self, next: Option<Color>) -> Color {
        next.or(self.setup.player).unwrap_or(self.game.to_move())
    }
}

/// The main line's game just before move `limit + 1`, or at its end.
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
    let mut replayer = Replayer::new(info);
    let mut number = 0;
    for node in tree.main_line() {
        replayer.enter(node, warnings);
        for (color, raw) in node.moves() {
            replayer.apply_setup(Some(color));
            if number == limit {
                return replayer.game;
            }
            number += 1;
            before(&replayer.game, color, parse_move(raw, info.size).unwrap_or(Move::Pass));
            replayer.play(number, color, raw, warnings);
        }
    }
    replayer.apply_setup(None);
    replayer.game
}

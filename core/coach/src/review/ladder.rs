//! Reading a ladder: ataris alone, against running and capturing.

use hoshi_rules::{Game, Point};

/// A reading gives up after so many moves, since captures can make it branch without end.
const MAX_MOVES: usize = 600;

/// How a ladder ends, and how many ataris its longest line has.
#[derive(Clone, Copy)]
pub struct Ladder {
    pub catches: bool,
    pub ataris: usize,
}

struct Reader {
    game: Game,
    prey: Point,
    moves_left: usize,
    ataris: usize,
}

impl Ladder {
    /// The hunter is to move. `None` if it is too involved to be read.
    pub fn read(game: &Game, prey: Point) -> Option<Ladder> {
        let mut reader = Reader { game: game.clone(), prey, moves_left: MAX_MOVES, ataris: 0 };
        let catches = reader.hunt(1);
        (reader.moves_left > 0).then_some(Ladder { catches, ataris: reader.ataris })
    }
}

impl Reader {
    /// Whether the move is legal, and `holds` after it.
    fn after(&mut self, point: Point, holds: impl FnOnce(&mut Reader) -> bool) -> bool {
        if self.moves_left == 0 || self.game.play(self.game.to_move(), point).is_err() {
            return false;
        }
        self.moves_left -= 1;
        let found = holds(self);
        self.game.undo();
        found
    }

    fn hunt(&mut self, depth: usize) -> bool {
        let liberties = self.game.board().liberties(self.prey);
        if liberties.len() != 2 {
            return liberties.len() < 2;
        }
        self.ataris = self.ataris.max(depth);
        liberties.into_iter().any(|atari| self.after(atari, |reader| !reader.flee(depth)))
    }

    fn flee(&mut self, depth: usize) -> bool {
        let (board, size) = (self.game.board(), self.game.size());
        let around = board.string(self.prey).into_iter().flat_map(|at| size.neighbors(at));
        let hunters = around.filter(|&at| board[at].is_some() && board[at] != board[self.prey]);
        let captures = hunters.map(|at| board.liberties(at)).filter(|free| free.len() == 1);
        let mut flights = Vec::from_iter(captures.flatten().chain(board.liberties(self.prey)));
        flights.sort_unstable();
        flights.dedup();
        flights.into_iter().any(|flight| self.after(flight, |reader| !reader.hunt(depth + 1)))
    }
}

//! Which strings a run of ataris can catch. The playouts read ladders faster and less fully; this
//! reading must give the answers that the network was taught with.

use crate::position::{Cell, Loc, LocList, PASS, Position};

/// A reading that takes more moves than this is given up, and the string counts as free.
const MAX_MOVES: u32 = 25_000;
/// The same for one that forks this often along one line.
const MAX_FORKS: usize = 100;

#[derive(Default)]
pub struct Ladders {
    /// A board for each fork. The last try at a fork is made on its own board.
    boards: Vec<Position>,
    prey: Loc,
    moves_left: u32,
}

impl Ladders {
    /// Calls `found` with each string that is caught, and the ataris that catch it if it has two
    /// liberties.
    pub fn for_each_caught(&mut self, position: &Position, mut found: impl FnMut(Loc, &[Loc])) {
        for head in position.layout.locs().filter(|&loc| position.head(loc) == loc) {
            let liberties = position.liberties(head);
            if liberties.count() == 1 && self.is_caught(position, head, PASS) {
                found(head, &[]);
            } else if liberties.count() == 2 {
                let mut ataris = liberties.pair().to_vec();
                ataris.retain(|&atari| self.is_caught(position, head, atari));
                if !ataris.is_empty() {
                    found(head, &ataris);
                }
            }
        }
    }

    /// Whether the string dies after the attacker's move, which may be a pass.
    fn is_caught(&mut self, position: &Position, prey: Loc, first: Loc) -> bool {
        if first != PASS && is_open(position, position.liberties(prey).other_than(first), first) {
            return false;
        }
        if self.boards.is_empty() {
            self.boards.push(position.clone());
        }
        let board = &mut self.boards[0];
        board.copy_from(position);
        board.to_move = position.color(prey).opponent();
        if first != PASS && !board.is_legal(first) {
            return false;
        }
        board.play(first);
        // At the start, any ko is taken to go the defender's way.
        board.ko = PASS;
        (self.prey, self.moves_left) = (prey, MAX_MOVES);
        self.read(0).unwrap_or(false)
    }

    /// Whether the prey dies, playing on from the board at `depth`. Nothing if that is too long.
    fn read(&mut self, depth: usize) -> Option<bool> {
        loop {
            let board = &self.boards[depth];
            let defends = board.cell(self.prey) == board.to_move.into();
            let tries = if defends { escapes(board, self.prey) } else { ataris(board, self.prey) };
            let tries = match tries {
                Reading::Caught(verdict) => return Some(verdict),
                Reading::Try(locs) => locs,
            };
            let mut legal = LocList::<16>::default();
            tries.iter().for_each(|loc| legal.push_if(board.is_legal(loc), loc));
            let Some(last) = legal.len().checked_sub(1) else { return Some(defends) };
            self.moves_left = self.moves_left.checked_sub(legal.len() as u32)?;
            for loc in legal.iter().take(last) {
                self.fork(depth)?.play(loc);
                if self.read(depth + 1)? != defends {
                    return Some(!defends);
                }
            }
            self.boards[depth].play(legal.get(last));
        }
    }

    fn fork(&mut self, depth: usize) -> Option<&mut Position> {
        if self.boards.len() == depth + 1 && depth < MAX_FORKS {
            self.boards.push(self.boards[depth].clone());
        }
        let [board, copy] = self.boards.get_disjoint_mut([depth, depth + 1]).ok()?;
        copy.copy_from(board);
        Some(copy)
    }
}

enum Reading {
    Caught(bool),
    Try(LocList<16>),
}

/// Running to `exit` gives three liberties, even with `blocked` taken.
fn is_open(board: &Position, exit: Loc, blocked: Loc) -> bool {
    board.around(exit).sides(Cell::Empty) >= 3 && !board.layout.sides(exit).contains(&blocked)
}

fn escapes(board: &Position, prey: Loc) -> Reading {
    // A ladder that depends on a ko does not count.
    if !board.in_atari(prey) || board.ko != PASS {
        return Reading::Caught(false);
    }
    let (exit, own) = (board.liberties(prey).only(), board.cell(prey));
    // The network's own estimate counts a captured string once for each side that it touches.
    let friends = board.layout.sides(exit).into_iter().filter(|&side| board.cell(side) == own);
    let joined = friends.map(|friend| board.liberties(friend).count() - 1).max().unwrap_or(0);
    let open = usize::from(board.around(exit).sides(Cell::Empty));
    if board.enemies_with(exit, 1).count() + joined.max(open) >= 3 {
        return Reading::Caught(false);
    }
    let mut tries = LocList::default();
    for side in board.stones(prey).flat_map(|stone| board.layout.sides(stone)) {
        if board.cell(side) != own && board.in_atari(side) {
            tries.insert(board.liberties(side).only());
        }
    }
    tries.insert(exit);
    Reading::Try(tries)
}

fn ataris(board: &Position, prey: Loc) -> Reading {
    let mut pair = match board.liberties(prey).count() {
        2 => board.liberties(prey).pair(),
        count => return Reading::Caught(count < 2),
    };
    if pair.iter().all(|&loc| is_useless_ko(board, prey, loc))
        && !board
            .stones(prey)
            .flat_map(|stone| board.layout.sides(stone))
            .any(|at| board.in_atari(at) && board.cell(at) != board.cell(prey))
    {
        return Reading::Caught(true);
    }
    pair.sort_by_key(|&loc| std::cmp::Reverse(board.around(loc).sides(Cell::Empty)));
    let mut tries = LocList::default();
    for (atari, exit) in [(pair[0], pair[1]), (pair[1], pair[0])] {
        tries.push_if(!is_open(board, exit, atari), atari);
    }
    Reading::Try(tries)
}

/// The attacker can take a ko at `loc`, and filling it would leave the prey two liberties at most.
/// With two of those the prey is dead in a double ko.
fn is_useless_ko(board: &Position, prey: Loc, loc: Loc) -> bool {
    if !board.around(loc).is_enclosed_by(board.color(prey)) {
        return false;
    }
    let mut takeable = board.enemies_with(loc, 1);
    if !matches!((takeable.next(), takeable.next()), (Some(one), None) if board.string_size(one) == 1)
    {
        return false;
    }
    let mut filled = board.clone();
    filled.to_move = board.color(prey);
    filled.play(loc);
    filled.liberties(loc).count() <= 2
}

use super::{Cell, Loc, Position};

/// How many times one reading may fork. Only a fork needs a copy of the board.
const MAX_FORKS: usize = 4;

/// Reads ladders on boards that it allocated beforehand.
pub struct LadderReader {
    boards: Vec<Position>,
}

impl LadderReader {
    pub fn new(like: &Position) -> LadderReader {
        LadderReader { boards: vec![like.clone(); MAX_FORKS + 1] }
    }

    /// Whether the string at `prey`, in atari and to move, dies even if it runs.
    pub fn running_fails(&mut self, position: &Position, prey: Loc) -> bool {
        let exit = position.liberties(prey).only();
        if is_way_out(position, prey, exit, exit) {
            return false;
        }
        self.boards[0].copy_from(position);
        chase(&mut self.boards, prey)
    }

    /// At least how many stones the string at `prey` adds before it dies, or 0 if it gets away.
    pub fn futile_run(&mut self, position: &Position, prey: Loc) -> usize {
        if !self.running_fails(position, prey) {
            return 0;
        }
        self.boards[0].string_size(prey) - position.string_size(prey)
    }

    /// Whether an atari at `loc` catches the two-liberty string at `prey` in a ladder.
    pub fn catches(&mut self, position: &Position, prey: Loc, loc: Loc) -> bool {
        if !is_promising(position, prey, loc) {
            return false;
        }
        self.boards[0].copy_from(position);
        atari_and_chase(&mut self.boards, prey, loc)
    }
}

/// Running to `exit` plainly gives three liberties, even with `blocked` taken.
fn is_way_out(position: &Position, prey: Loc, exit: Loc, blocked: Loc) -> bool {
    let sides = position.layout.sides(exit);
    let is_strong_friend = |&side: &Loc| {
        position.cell(side) == position.cell(prey) && position.liberties(side).count() > 4
    };
    position.around(exit).sides(Cell::Empty) - u8::from(sides.contains(&blocked)) >= 3
        || sides.iter().any(is_strong_friend)
}

fn is_promising(position: &Position, prey: Loc, atari: Loc) -> bool {
    let exit = position.liberties(prey).other_than(atari);
    !is_way_out(position, prey, exit, atari) && position.is_safe(atari)
}

fn atari_and_chase(boards: &mut [Position], prey: Loc, atari: Loc) -> bool {
    boards[0].play(atari);
    can_only_run(&boards[0], prey) && chase(boards, prey)
}

fn can_only_run(position: &Position, prey: Loc) -> bool {
    position.in_atari(prey) && position.counter_captures(prey).len() == 0
}

/// Reads on from the first board, where the prey is in atari and runs.
fn chase(boards: &mut [Position], prey: Loc) -> bool {
    let Some((board, spare)) = boards.split_first_mut() else {
        return false;
    };
    loop {
        let exit = board.liberties(prey).only();
        if !board.is_legal(exit) {
            return true;
        }
        board.play(exit);
        let [first, second] = match board.liberties(prey).count() {
            2 => board.liberties(prey).pair(),
            count => return count < 2,
        };
        let atari = match [first, second].map(|atari| is_promising(board, prey, atari)) {
            [false, false] => return false,
            [true, false] => first,
            [false, true] => second,
            [true, true] => {
                if let Some(copy) = spare.first_mut() {
                    copy.copy_from(board);
                    if atari_and_chase(spare, prey, first) {
                        return true;
                    }
                }
                second
            }
        };
        board.play(atari);
        if !can_only_run(board, prey) {
            return false;
        }
    }
}

//! The search's own board: fixed size, no allocation, simple ko only, no suicide and no undo.

mod ladder;
mod liberties;
mod loc;
mod nakade;
mod neighborhood;
mod tactics;
#[cfg(test)]
pub(crate) mod tests;

use hoshi_rules::{Board, Color, Game};

pub use ladder::LadderReader;
use liberties::Liberties;
pub use loc::{Cell, Layout, Loc, LocList, PASS, PerLoc};
pub use neighborhood::Neighborhood;

#[derive(Clone)]
pub struct Position {
    pub layout: Layout,
    pub to_move: Color,
    /// The last move and the one before.
    pub recent: [Loc; 2],
    /// Where the player to move may not retake, or `PASS`.
    pub ko: Loc,
    cells: PerLoc<Cell>,
    around: PerLoc<Neighborhood>,
    /// The stone that stands for each stone's string; `PASS` where there is no stone.
    head: PerLoc<u16>,
    /// The stones of a string form a ring.
    next: PerLoc<u16>,
    /// Kept at a string's head, as is `stone_count`.
    liberties: PerLoc<Liberties>,
    stone_count: PerLoc<u16>,
    empties: PerLoc<u16>,
    empty_count: usize,
    place_in_empties: PerLoc<u16>,
    /// Stones whose strings fell into atari. They may have escaped since.
    pub ataris: LocList<24>,
}

impl Position {
    pub fn new(board: &Board, to_move: Color) -> Position {
        let layout = Layout::new(board.size());
        let mut position = Position {
            layout,
            to_move,
            recent: [PASS; 2],
            ko: PASS,
            cells: PerLoc::default(),
            around: PerLoc::default(),
            head: PerLoc::default(),
            next: PerLoc::default(),
            liberties: PerLoc::default(),
            stone_count: PerLoc::default(),
            empties: PerLoc::default(),
            empty_count: 0,
            place_in_empties: PerLoc::default(),
            ataris: LocList::default(),
        };
        layout.locs().for_each(|loc| position.open(loc));
        for loc in layout.locs() {
            position.around[loc] = Neighborhood::of(layout.ring(loc).map(|at| position.cells[at]));
        }
        // A set-up position may hold strings with no liberty; playing the stones removes them.
        for (point, color) in board.stones() {
            let loc = layout.loc(point);
            position.place(color, loc);
            if position.liberties(loc).count() == 0 {
                position.remove_string(loc);
            }
        }
        position.ko = PASS;
        position
    }

    pub fn from_game(game: &Game, to_move: Color) -> Position {
        let mut position = Position::new(game.board(), to_move);
        if to_move == game.to_move() {
            let layout = position.layout;
            position.ko = game.ko().map_or(PASS, |point| layout.loc(point));
            for (recent, turn) in position.recent.iter_mut().zip(game.turns().iter().rev()) {
                *recent = layout.loc_of(turn.played);
            }
        }
        position
    }

    /// Like `clone_from`, but copies only the locations in use.
    pub fn copy_from(&mut self, source: &Position) {
        let span = source.layout.span();
        self.layout = source.layout;
        self.to_move = source.to_move;
        self.recent = source.recent;
        self.ko = source.ko;
        self.cells.copy_first(span, &source.cells);
        self.around.copy_first(span, &source.around);
        self.head.copy_first(span, &source.head);
        self.next.copy_first(span, &source.next);
        self.liberties.copy_first(span, &source.liberties);
        self.stone_count.copy_first(span, &source.stone_count);
        self.empties.copy_first(source.empty_count, &source.empties);
        self.empty_count = source.empty_count;
        self.place_in_empties.copy_first(span, &source.place_in_empties);
        self.ataris = source.ataris;
    }

    pub fn cell(&self, loc: Loc) -> Cell {
        self.cells[loc]
    }

    pub fn color(&self, stone: Loc) -> Color {
        if self.cells[stone] == Cell::Black { Color::Black } else { Color::White }
    }

    pub fn around(&self, loc: Loc) -> Neighborhood {
        self.around[loc]
    }

    pub fn head(&self, loc: Loc) -> Loc {
        self.head[loc].into()
    }

    /// The liberties of the string at `loc`; none where there is no stone.
    pub fn liberties(&self, loc: Loc) -> Liberties {
        self.liberties[self.head(loc)]
    }

    pub fn in_atari(&self, loc: Loc) -> bool {
        self.liberties(loc).count() == 1
    }

    pub fn string_size(&self, stone: Loc) -> usize {
        self.stone_count[self.head(stone)].into()
    }

    pub fn stones(&self, first: Loc) -> impl Iterator<Item = Loc> {
        let after = move |&stone: &Loc| Some(self.next[stone].into()).filter(|&at| at != first);
        std::iter::successors(Some(first), after)
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    pub fn empty_at(&self, place: usize) -> Loc {
        self.empties[place].into()
    }

    pub fn empties(&self) -> impl Iterator<Item = Loc> {
        (0..self.empty_count).map(|place| self.empty_at(place))
    }

    /// Reorders the list of empty locations, so that a caller can draw from it without repeats.
    pub fn swap_empties(&mut self, a: usize, b: usize) {
        let (first, second) = (self.empties[a], self.empties[b]);
        (self.empties[a], self.empties[b]) = (second, first);
        self.place_in_empties[first.into()] = b as u16;
        self.place_in_empties[second.into()] = a as u16;
    }

    pub fn touches_string(&self, loc: Loc, head: Loc) -> bool {
        self.layout.sides(loc).iter().fold(false, |found, &side| found | (self.head(side) == head))
    }

    /// Whether the player to move may play on the empty `loc`.
    pub fn is_legal(&self, loc: Loc) -> bool {
        if self.around[loc].sides(Cell::Empty) > 0 {
            return true;
        }
        let own = Cell::from(self.to_move);
        let gives_liberty = |&side: &Loc| {
            self.cells[side].is_stone() && (self.cells[side] == own) != self.in_atari(side)
        };
        loc != self.ko && self.layout.sides(loc).iter().any(gives_liberty)
    }

    /// Makes a legal move, or passes.
    pub fn play(&mut self, loc: Loc) {
        self.ko = PASS;
        if loc != PASS {
            self.place(self.to_move, loc);
        }
        self.recent = [loc, self.recent[0]];
        self.to_move = self.to_move.opponent();
    }

    fn place(&mut self, color: Color, loc: Loc) {
        let (sides, around) = (self.layout.sides(loc), self.around[loc]);
        self.empty_count -= 1;
        self.swap_empties(self.place_in_empties[loc].into(), self.empty_count);
        self.cells[loc] = color.into();
        self.toggle_in_neighborhoods(loc, color.into());
        let touching = |cell: Cell| {
            let mut places = around.places_of(cell) & 0xFF;
            std::iter::from_fn(move || {
                let place = (places != 0).then(|| places.trailing_zeros() as usize / 2)?;
                places &= places - 1;
                Some(sides[place % 4])
            })
        };

        let mut head = PASS;
        for friend in touching(color.into()) {
            let other = self.head(friend);
            if head == PASS {
                head = other;
            } else if other != head {
                head = self.merge(head, other);
            }
        }
        if head == PASS {
            head = loc;
            self.next[loc] = loc as u16;
            self.stone_count[loc] = 1;
            self.liberties[loc] = Liberties::default();
            for side in sides {
                self.liberties[loc].add_if(self.cells[side] == Cell::Empty, side);
            }
            self.head[loc] = loc as u16;
        } else {
            self.liberties[head].remove(loc);
            self.adopt(head, loc);
            self.next[loc] = std::mem::replace(&mut self.next[head], loc as u16);
            self.stone_count[head] += 1;
        }

        let (mut taken, mut last_taken) = (0, PASS);
        let mut handled = [PASS; 3];
        for enemy in touching(color.opponent().into()) {
            let other = self.head(enemy);
            if (other == PASS)
                | (other == handled[0])
                | (other == handled[1])
                | (other == handled[2])
            {
                continue;
            }
            handled = [other, handled[0], handled[1]];
            self.liberties[other].remove(loc);
            let left = self.liberties[other].count();
            self.ataris.push_if(left == 1, other);
            if left == 0 {
                taken += self.remove_string(other);
                last_taken = other;
            }
        }
        let in_atari = self.liberties[head].count() == 1;
        self.ataris.push_if(in_atari, head);
        if taken == 1 && in_atari && self.stone_count[head] == 1 {
            self.ko = last_taken;
        }
    }

    /// Makes `stone` part of the string at `head`, with the liberties that are new to it.
    fn adopt(&mut self, head: Loc, stone: Loc) {
        let sides = self.layout.sides(stone);
        let mut open = self.around[stone].places_of(Cell::Empty) & 0xFF;
        while open != 0 {
            let side = sides[open.trailing_zeros() as usize / 2 % 4];
            open &= open - 1;
            let is_new = !self.touches_string(side, head);
            self.liberties[head].add_if(is_new, side);
        }
        self.head[stone] = head as u16;
    }

    /// Joins two strings, walking the smaller, and returns the head of the whole.
    fn merge(&mut self, a: Loc, b: Loc) -> Loc {
        let (kept, joined) =
            if self.stone_count[a] >= self.stone_count[b] { (a, b) } else { (b, a) };
        let mut stone = joined;
        for _ in 0..self.stone_count[joined] {
            self.adopt(kept, stone);
            stone = self.next[stone].into();
        }
        self.stone_count[kept] += self.stone_count[joined];
        (self.next[kept], self.next[joined]) = (self.next[joined], self.next[kept]);
        kept
    }

    fn remove_string(&mut self, first: Loc) -> usize {
        let (head, count, cell) = (self.head(first), self.string_size(first), self.cells[first]);
        let mut stone = first;
        for _ in 0..count {
            self.open(stone);
            self.head[stone] = PASS as u16;
            self.toggle_in_neighborhoods(stone, cell);
            let [a, b, c, d] = self.layout.sides(stone).map(|side| self.head(side));
            let firsts = [true, b != a, (c != a) & (c != b), (d != a) & (d != b) & (d != c)];
            for (other, is_first) in [a, b, c, d].into_iter().zip(firsts) {
                self.liberties[other].add_if(is_first & (other != PASS) & (other != head), stone);
            }
            stone = self.next[stone].into();
        }
        count
    }

    fn open(&mut self, loc: Loc) {
        self.cells[loc] = Cell::Empty;
        self.empties[self.empty_count] = loc as u16;
        self.place_in_empties[loc] = self.empty_count as u16;
        self.empty_count += 1;
    }

    fn toggle_in_neighborhoods(&mut self, loc: Loc, stone: Cell) {
        for (near, place) in self.layout.ring(loc).into_iter().zip(neighborhood::OPPOSITE) {
            self.around[near].toggle(place, stone);
        }
    }

    /// Who holds a location when a playout is over: 1 for Black, −1 for White, else 0.
    pub fn owner(&self, loc: Loc) -> i32 {
        let around = self.around[loc];
        match self.cells[loc] {
            Cell::Black => 1,
            Cell::White => -1,
            Cell::Edge => 0,
            Cell::Empty => {
                i32::from(around.sides(Cell::Black) > 0) - i32::from(around.sides(Cell::White) > 0)
            }
        }
    }

    /// Black's area minus White's when a playout is over.
    pub fn area_lead(&self) -> i32 {
        let stone_lead = |cell| i32::from(cell == Cell::Black) - i32::from(cell == Cell::White);
        let stones: i32 = self.cells.first(self.layout.span()).iter().map(|&c| stone_lead(c)).sum();
        stones + self.empties().map(|loc| self.owner(loc)).sum::<i32>()
    }
}

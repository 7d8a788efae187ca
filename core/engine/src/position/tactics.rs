//! Questions about a move that can be answered without playing it.

use super::{Cell, Loc, LocList, PASS, Position};

impl Position {
    /// If playing `loc` captures nothing and leaves the string one liberty, that liberty.
    pub fn self_atari(&self, loc: Loc) -> Option<Loc> {
        if self.around(loc).sides(Cell::Empty) >= 2 {
            return None;
        }
        let own = Cell::from(self.to_move);
        let mut last_liberty = PASS;
        for side in self.layout.sides(loc) {
            let liberties = self.liberties(side);
            let found = match (self.cell(side), liberties.count()) {
                (Cell::Empty, _) => side,
                (cell, 2) if cell == own => liberties.other_than(loc),
                (cell, 3..) if cell == own => return None,
                (cell, 1) if cell != own => return None,
                _ => continue,
            };
            if last_liberty != PASS && last_liberty != found {
                return None;
            }
            last_liberty = found;
        }
        Some(last_liberty)
    }

    /// Legal, and no self-atari.
    pub fn is_safe(&self, loc: Loc) -> bool {
        self.is_legal(loc) && self.self_atari(loc).is_none()
    }

    /// Filling `loc` would spoil an eye of the player to move and save nothing.
    pub fn fills_own_eye(&self, loc: Loc) -> bool {
        self.around(loc).is_eye_of(self.to_move)
            && !self.layout.sides(loc).iter().any(|&side| self.in_atari(side))
    }

    /// Filling the false eye at `loc` saves nothing from atari and leaves at most two liberties,
    /// which is how a seki is thrown away.
    pub fn connects_needlessly(&self, loc: Loc) -> bool {
        let sides = self.layout.sides(loc);
        if !sides.iter().all(|&side| matches!(self.liberties(side).count(), 0 | 2 | 3)) {
            return false;
        }
        let friends = sides.into_iter().filter(|&side| self.cell(side).is_stone());
        let around = friends
            .flat_map(|friend| self.stones(friend))
            .flat_map(|stone| self.layout.sides(stone));
        let mut liberties = LocList::<4>::default();
        around.filter(|&near| near != loc && self.cell(near) == Cell::Empty).all(|liberty| {
            liberties.insert(liberty);
            liberties.len() <= 2
        })
    }

    /// Whether the string at `stone` would get more liberties by extending to its `liberty`.
    pub fn gains_liberties(&self, stone: Loc, liberty: Loc) -> bool {
        let (head, own) = (self.head(stone), self.cell(stone));
        let mut gained = 0;
        for side in self.layout.sides(liberty) {
            if self.cell(side) == Cell::Empty {
                gained += usize::from(!self.touches_string(side, head));
            } else if self.cell(side) == own && self.head(side) != head {
                gained += self.liberties(side).count() - 1;
            }
        }
        gained >= 2
    }

    /// The string at `stone` can join one friend at either of its two liberties.
    pub fn is_linked_twice(&self, stone: Loc, [first, second]: [Loc; 2]) -> bool {
        self.layout.sides(first).iter().any(|&side| {
            self.cell(side) == self.cell(stone)
                && self.head(side) != self.head(stone)
                && self.liberties(side).count() > 2
                && self.touches_string(second, self.head(side))
        })
    }

    /// The points at which the string at `stone` could capture a neighbour.
    pub fn counter_captures(&self, stone: Loc) -> LocList<4> {
        let own = self.cell(stone);
        let mut captures = LocList::default();
        for member in self.stones(stone) {
            for side in self.layout.sides(member) {
                if (self.cell(side) != own) & self.in_atari(side) {
                    captures.insert(self.liberties(side).only());
                }
            }
        }
        captures
    }

    /// The opposing stones next to the empty `loc` whose strings have exactly `count` liberties.
    pub fn enemies_with(&self, loc: Loc, count: usize) -> impl Iterator<Item = Loc> {
        let enemy = Cell::from(self.to_move.opponent());
        let matches =
            move |&at: &Loc| self.cell(at) == enemy && self.liberties(at).count() == count;
        self.layout.sides(loc).into_iter().filter(matches)
    }
}

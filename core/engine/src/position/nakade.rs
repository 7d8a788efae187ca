//! Eye spaces that give only one eye once their vital point is taken.

use super::{Cell, Layout, Loc, LocList, Position};

/// The largest killing shape is the six-point "rabbity six".
const MAX_SHAPE_SIZE: usize = 6;

type Shape = LocList<{ MAX_SHAPE_SIZE + 1 }>;

/// The point that touches every other point of a shape, but for at most one that fills a square.
fn vital_point(layout: Layout, shape: &Shape) -> Option<Loc> {
    let degree = |loc| layout.sides(loc).iter().filter(|&&side| shape.contains(side)).count();
    let center = shape.iter().max_by_key(|&loc| degree(loc))?;
    let has_square = shape.iter().map(degree).sum::<usize>() == 2 * shape.len();
    (degree(center) + 1 + usize::from(has_square) == shape.len()).then_some(center)
}

impl Position {
    /// The vital point of a small eye space that the stone at `wall` has just closed.
    pub fn vital_point_beside(&self, wall: Loc) -> Option<Loc> {
        let own = Cell::from(self.to_move);
        let is_inside = |loc| self.around(loc).sides(own) == 0;
        let eye_space = |start: Loc| {
            let mut space = Shape::default();
            space.push(start);
            let mut next = 0;
            while next < space.len() {
                for side in self.layout.sides(space.get(next)) {
                    if self.cell(side) == Cell::Empty
                        && space.insert(side)
                        && (space.len() > MAX_SHAPE_SIZE || !is_inside(side))
                    {
                        return None;
                    }
                }
                next += 1;
            }
            (space.len() >= 3).then_some(space)
        };
        let mut starts = LocList::<4>::default();
        for side in self.layout.sides(wall) {
            let around = self.around(side);
            let open_sides = around.sides(Cell::Empty);
            let is_narrow = (open_sides > 0) & (open_sides + around.corners(Cell::Empty) <= 4);
            starts.push_if((self.cell(side) == Cell::Empty) & is_inside(side) & is_narrow, side);
        }
        starts.iter().find_map(|start| vital_point(self.layout, &eye_space(start)?))
    }

    /// Whether a self-atari at `loc` has a purpose: one stone thrown in, or a killing shape inside
    /// a group that is short of liberties. Refusing every other self-atari is what keeps seki.
    pub fn is_useful_sacrifice(&self, loc: Loc, last_liberty: Loc) -> bool {
        let own = Cell::from(self.to_move);
        if self.around(loc).sides(own) == 0 {
            return true;
        }
        if self.around(last_liberty).is_enclosed_by(self.to_move) {
            return false;
        }
        let mut shape = Shape::default();
        shape.push(loc);
        let mut next = 0;
        while next < shape.len() {
            for side in self.layout.sides(shape.get(next)) {
                if self.cell(side) == own {
                    if shape.insert(side) && shape.len() > MAX_SHAPE_SIZE {
                        return false;
                    }
                } else if self.liberties(side).count() > 3 {
                    return false;
                }
            }
            next += 1;
        }
        // A group with an eye elsewhere would get its second from the capture.
        let has_no_other_eye = |enemy| {
            let other = self.liberties(enemy).other_than(loc);
            !self.around(other).is_enclosed_by(self.to_move.opponent())
        };
        self.enemies_with(loc, 2).any(has_no_other_eye)
            && vital_point(self.layout, &shape).is_some()
    }
}

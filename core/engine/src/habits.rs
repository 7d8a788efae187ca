//! What a person of some strength would not even think of playing, whatever a search makes of it.

use hoshi_rules::{Point, Size};

use crate::position::{Cell, LadderReader, Loc, PASS, PerLoc, Position};

/// On smaller boards the opening is a fight from the start.
const MIN_OPENING_SIDE: u8 = 13;
/// The opening lasts until there is a stone for this many points.
const POINTS_PER_OPENING_STONE: usize = 12;
/// A move this close to a stone is about that stone.
const LOCAL_REACH: u8 = 2;
/// A corner is taken by a stone on this line or nearer, from both of its edges.
const CORNER_LINES: u8 = 5;
/// A shorter run may be a sacrifice.
const MIN_LADDER_RUN: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Habits {
    /// Corners first, then the third and fourth lines, unless there is a stone to answer.
    pub opens_by_rote: bool,
    pub reads_ladders: bool,
}

impl Habits {
    /// Takes the moves that it would not think of out of `moves`.
    pub fn narrow(self, position: &Position, moves: &mut PerLoc<bool>) {
        let (layout, size) = (position.layout, position.layout.size);
        let stones = layout.locs().filter(|&loc| position.cell(loc).is_stone());
        let stones = Vec::from_iter(stones);
        if self.opens_by_rote
            && size.width().min(size.height()) >= MIN_OPENING_SIDE
            && stones.len() < size.area() / POINTS_PER_OPENING_STONE
        {
            let opening = Opening::new(position, &stones);
            layout.locs().for_each(|loc| moves[loc] &= opening.allows(loc));
        }
        // In a ko, to run is a threat.
        if self.reads_ladders && position.ko == PASS {
            let own = |&stone: &Loc| position.cell(stone) == Cell::from(position.to_move);
            let in_atari = |&stone: &Loc| position.head(stone) == stone && position.in_atari(stone);
            for prey in stones.into_iter().filter(own).filter(in_atari) {
                if LadderReader::new(position).futile_run(position, prey) >= MIN_LADDER_RUN {
                    moves[position.liberties(prey).only()] = false;
                }
            }
        }
    }
}

struct Opening<'a> {
    position: &'a Position,
    stones: Vec<Point>,
    taken_corners: [bool; 4],
}

impl<'a> Opening<'a> {
    fn new(position: &'a Position, stones: &[Loc]) -> Opening<'a> {
        let stones = Vec::from_iter(stones.iter().map(|&stone| position.layout.point(stone)));
        let mut taken_corners = [false; 4];
        for corner in stones.iter().filter_map(|&stone| corner(position.layout.size, stone)) {
            taken_corners[corner] = true;
        }
        Opening { position, stones, taken_corners }
    }

    fn allows(&self, loc: Loc) -> bool {
        let (position, layout) = (self.position, self.position.layout);
        let is_pressed =
            |side: Loc| position.cell(side).is_stone() && position.liberties(side).count() <= 2;
        if layout.sides(loc).into_iter().any(is_pressed) {
            return true;
        }
        let point = layout.point(loc);
        let within = |reach| self.stones.iter().any(|stone| stone.reach(point) <= reach);
        let last = position.recent[0];
        let answers = last != PASS && layout.point(last).reach(point) <= LOCAL_REACH;
        match lines(layout.size, point) {
            [1, _] => false,
            [2, _] => answers && within(1),
            _ if answers => true,
            lines if self.taken_corners.contains(&false) => {
                matches!(lines, [3 | 4, 3 | 4] | [3, 5])
                    && corner(layout.size, point).is_some_and(|at| !self.taken_corners[at])
            }
            [line, _] => line <= 4 || within(LOCAL_REACH),
        }
    }
}

/// Its lines from the two nearest edges, from 1, the lower first.
pub fn lines(size: Size, point: Point) -> [u8; 2] {
    let across = (point.x + 1).min(size.width() - point.x);
    let down = (point.y + 1).min(size.height() - point.y);
    [across.min(down), across.max(down)]
}

fn corner(size: Size, point: Point) -> Option<usize> {
    let (is_right, is_low) = (2 * point.x > size.width(), 2 * point.y > size.height());
    (lines(size, point)[1] <= CORNER_LINES).then(|| usize::from(is_right) + 2 * usize::from(is_low))
}

#[test]
fn a_long_ladder_is_run_only_towards_a_breaker() {
    let runs = |rows: [&str; 9]| {
        let position = Position::new(&rows.join("\n").parse().unwrap(), hoshi_rules::Color::White);
        let mut moves = PerLoc::filled(true);
        Habits { reads_ladders: true, ..Habits::default() }.narrow(&position, &mut moves);
        position.layout.locs().all(|loc| moves[loc])
    };
    let empty = ". . . . . . . . .";
    let ladder = [". . X . . . . . .", ". X O X . . . . .", ". X . . . . . . ."];
    let at_row = |top: usize, last: &'static str| {
        let mut rows = [empty; 9];
        rows[7] = last;
        rows[top..top + 3].copy_from_slice(&ladder);
        rows
    };
    assert!(!runs(at_row(1, empty)));
    assert!(runs(at_row(1, ". . . . . . O . .")));
    // By the edge it is a sacrifice.
    assert!(runs(at_row(6, empty)));
}

//! What the priors know about a move, as a list of numbered features.

use crate::playout::answers::{short_of_liberties, two_liberty_answers};
use crate::position::{Cell, LadderReader, Loc, LocList, PASS, PerLoc, Position};

pub type Features = LocList<64>;

/// How far the window around a move reaches.
const REACH: usize = 3;
const VIEW_SIDE: usize = 32;

/// The window's points as offsets in the view, from its top left corner: a disc of 36 points.
const WINDOW: [usize; 36] = {
    let (mut offsets, mut count, mut index) = ([0; 36], 0, 0);
    while index < 49_usize {
        let (dx, dy) = ((index % 7).abs_diff(REACH), (index / 7).abs_diff(REACH));
        if dx + dy > 0 && dx * dx + dy * dy <= 10 {
            offsets[count] = index / 7 * VIEW_SIDE + index % 7;
            count += 1;
        }
        index += 1;
    }
    offsets
};

/// A point in the window is empty (no feature), off the board, or a stone of either player whose
/// string has one, two, three or more liberties.
const OFF_BOARD: u8 = 1;
const POINT_STATES: usize = 9;

// Where each family of features starts. Changing one means training the priors again.
const LINES: usize = WINDOW.len() * POINT_STATES;
const LAST_MOVE: usize = LINES + 3 * 36;
const MOVE_BEFORE: usize = LAST_MOVE + 49 + 4;
const STEPS: usize = MOVE_BEFORE + 49 + 4;
const PHASE: usize = STEPS + 5;
const SELF_ATARI: usize = PHASE + 8;
const CAPTURE: usize = SELF_ATARI + 3;
const RESCUE: usize = CAPTURE + 4;
const ATARI: usize = RESCUE + 4;
const REINFORCE: usize = ATARI + 4;
const FLAGS: usize = REINFORCE + 4;
pub const FEATURES: usize = FLAGS + 8;

#[derive(Clone, Copy)]
enum Flag {
    RunsInLadder,
    StartsLadder,
    CapturesToEscape,
    AnswersTwoLiberties,
    VitalPoint,
    KoIsOpen,
    JoinsStrings,
    CutsStrings,
}

/// What is worked out once for all the moves of a position.
pub struct FeatureContext<'a> {
    position: &'a Position,
    /// The state of each point, with a margin as wide as the window's reach.
    view: [u8; VIEW_SIDE * VIEW_SIDE],
    /// Steps from the last move, counting a whole string as one; 0 beyond four.
    steps: PerLoc<u8>,
    flags: PerLoc<u8>,
}

impl<'a> FeatureContext<'a> {
    pub fn new(position: &'a Position) -> FeatureContext<'a> {
        let (view, steps, flags) =
            ([OFF_BOARD; VIEW_SIDE * VIEW_SIDE], PerLoc::default(), PerLoc::default());
        let mut context = FeatureContext { position, view, steps, flags };
        for point in position.layout.size.points() {
            let loc = position.layout.loc(point);
            let liberties = position.liberties(loc).count().min(4) as u8;
            let first_state = if position.cell(loc) == position.to_move.into() { 1 } else { 5 };
            let index = (usize::from(point.y) + REACH) * VIEW_SIDE + usize::from(point.x) + REACH;
            context.view[index] = (first_state + liberties) * u8::from(liberties > 0);
        }
        if position.cell(position.recent[0]).is_stone() {
            context.count_steps(position.recent[0]);
            context.flag_answers(position.recent[0]);
        }
        context
    }

    fn count_steps(&mut self, last: Loc) {
        let position = self.position;
        let mut frontier = LocList::<256>::default();
        position.stones(last).for_each(|stone| frontier.push(stone));
        for step in 1..=4 {
            let mut next = LocList::default();
            for side in frontier.iter().flat_map(|loc| position.layout.sides(loc)) {
                if self.steps[side] > 0 || position.cell(side) == Cell::Edge {
                    continue;
                }
                let mut reach = |loc| {
                    self.steps[loc] = step;
                    next.push(loc);
                };
                if position.cell(side).is_stone() {
                    position.stones(side).for_each(reach)
                } else {
                    reach(side)
                }
            }
            frontier = next;
        }
    }

    fn flag_answers(&mut self, last: Loc) {
        let position = self.position;
        let mut flag = |loc: Loc, flag: Flag| self.flags[loc] |= 1 << flag as u8;
        let short = short_of_liberties(position, last);
        two_liberty_answers(position, &short)
            .iter()
            .for_each(|loc| flag(loc, Flag::AnswersTwoLiberties));
        for head in short.iter() {
            if position.in_atari(head) && position.cell(head) == position.to_move.into() {
                position
                    .counter_captures(head)
                    .iter()
                    .for_each(|loc| flag(loc, Flag::CapturesToEscape));
            }
        }
        position.vital_point_beside(last).into_iter().for_each(|loc| flag(loc, Flag::VitalPoint));
    }

    /// The moves worth searching: legal, and into no eye of the player's own.
    pub fn moves(&self) -> impl Iterator<Item = Loc> {
        let position = self.position;
        position.empties().filter(|&loc| position.is_legal(loc) && !position.fills_own_eye(loc))
    }

    pub fn describe(&self, loc: Loc, ladders: &mut LadderReader, features: &mut Features) {
        let (position, size) = (self.position, self.position.layout.size);
        let point = position.layout.point(loc);
        features.clear();
        let corner = usize::from(point.y) * VIEW_SIDE + usize::from(point.x);
        for (place, offset) in WINDOW.into_iter().enumerate() {
            let state = usize::from(self.view[(corner + offset) % self.view.len()]);
            features.push_if(state != 0, place * POINT_STATES + state.saturating_sub(1));
        }

        let line = |at: u8, side: u8| usize::from(at.min(side - 1 - at).min(5));
        let (across, down) = (line(point.x, size.width()), line(point.y, size.height()));
        let scale = usize::from(size.area() > 120) + usize::from(size.area() > 250);
        features.push(LINES + 36 * scale + 6 * across.min(down) + across.max(down));
        for (earlier, family) in position.recent.into_iter().zip([LAST_MOVE, MOVE_BEFORE]) {
            features.push(family + self.bearing(loc, earlier));
        }
        features.push(STEPS + usize::from(self.steps[loc]));
        features.push(PHASE + (8 * position.empty_count() / size.area()).min(7));
        self.describe_tactics(loc, ladders, features);
    }

    /// Where `earlier` lies: its place in the 7×7 square, or one of three distances, or a pass.
    fn bearing(&self, loc: Loc, earlier: Loc) -> usize {
        if earlier == PASS {
            return 49 + 3;
        }
        let [from, to] = [loc, earlier].map(|loc| self.position.layout.point(loc));
        let place = |from: u8, to: u8| usize::from(to) + REACH - usize::from(from);
        match from.reach(to) {
            0..=3 => 7 * place(from.y, to.y) + place(from.x, to.x),
            4 => 49,
            5 | 6 => 49 + 1,
            _ => 49 + 2,
        }
    }

    fn describe_tactics(&self, loc: Loc, ladders: &mut LadderReader, features: &mut Features) {
        let position = self.position;
        let own = Cell::from(position.to_move);
        let mut flags = self.flags[loc];
        let mut flag_if = |holds: bool, flag: Flag| flags |= u8::from(holds) << flag as u8;
        flag_if(position.ko != PASS, Flag::KoIsOpen);
        let self_atari = position.self_atari(loc);
        if let Some(liberty) = self_atari {
            let is_lone = position.around(loc).sides(own) == 0;
            features.push(
                SELF_ATARI
                    + usize::from(is_lone)
                    + usize::from(position.is_useful_sacrifice(loc, liberty)),
            );
        }
        let (mut heads, mut friends) = (LocList::<4>::default(), 0);
        for side in position.layout.sides(loc) {
            if !position.cell(side).is_stone() || !heads.insert(position.head(side)) {
                continue;
            }
            let is_own = position.cell(side) == own;
            friends += usize::from(is_own);
            let family = match (is_own, position.liberties(side).count()) {
                (false, 1) => CAPTURE,
                (true, 1) => RESCUE,
                (false, 2) => ATARI,
                (true, 2) => REINFORCE,
                _ => continue,
            };
            features.push(family + (position.string_size(side).ilog2() as usize).min(3));
            if self_atari.is_none() {
                flag_if(
                    family == RESCUE && ladders.running_fails(position, side),
                    Flag::RunsInLadder,
                );
                flag_if(
                    family == ATARI && ladders.catches(position, side, loc),
                    Flag::StartsLadder,
                );
            }
        }
        flag_if(friends >= 2, Flag::JoinsStrings);
        flag_if(heads.len() - friends >= 2, Flag::CutsStrings);
        (0..8).for_each(|bit| features.push_if(flags >> bit & 1 == 1, FLAGS + bit));
    }
}

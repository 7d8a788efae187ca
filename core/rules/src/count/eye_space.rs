//! How many eyes an enclosed space is worth. Where it is unsettled, the owner gets the benefit.

use super::position::Position;
use crate::point_set::PointSet;
use crate::{Color, Point};

/// The cost of walling in a point that the opponent has already spoilt.
const HOPELESS: usize = 100;

pub(super) struct EyeSpace<'a> {
    position: &'a Position,
    owner: Color,
    /// The points that are not false.
    real: PointSet,
    /// The opponent's dead stones on real points.
    intruders: PointSet,
    /// The opponent's dead stones on false points.
    throw_ins: PointSet,
    /// Real points that are walled in already.
    sound: PointSet,
    /// Real points that are walled in after one move at most.
    mendable: PointSet,
}

impl<'a> EyeSpace<'a> {
    pub fn new(position: &'a Position, owner: Color, points: PointSet, unreal: PointSet) -> Self {
        let enemy = position.stones(owner.opponent());
        let real = points - unreal;
        let (intruders, throw_ins) = (real & enemy, points & unreal & enemy);
        let open_false = points & unreal & position.empty;

        let spoilt = throw_ins
            | intruders.filter(|at| throw_ins.around(at) > 0 || open_false.around(at) > 1);
        let gaps = (position.empty - real)
            | (real & position.empty & throw_ins.adjacent())
            | (intruders & open_false.adjacent());
        let cost = |point| gaps.around(point) + HOPELESS * spoilt.around(point);
        let sound = real - (gaps | spoilt).adjacent();
        let mendable = sound | (real - sound).filter(|point| cost(point) <= 1);
        EyeSpace { position, owner, real, intruders, throw_ins, sound, mendable }
    }

    pub fn value(&self) -> usize {
        let two = self.is_roomy()
            || self.splits_in_one_move()
            || self.splits_in_two_moves()
            || self.capture_leaves_two_eyes();
        if two { 2 } else { usize::from(!self.mendable.is_empty() || self.intruders.len() >= 5) }
    }

    fn is_roomy(&self) -> bool {
        let flaws = (self.real - self.sound).len()
            + (self.real - self.mendable).len()
            + self.intruders.filter(|point| self.real.around(point) >= 2).len();
        let openness = || -> usize {
            let empty = (self.real & self.position.empty).iter();
            empty.map(|point| self.real.around(point).saturating_sub(2)).sum()
        };
        self.intruders.len() >= 8 || self.real.len() >= flaws + 6 || openness() >= 6
    }

    fn playable(&self) -> PointSet {
        self.real.filter(|point| self.position.is_playable(self.owner, point))
    }

    fn splits_in_one_move(&self) -> bool {
        self.playable().iter().any(|point| {
            // A move beside a throw-in mends that flaw as it splits the space.
            let good = if self.throw_ins.around(point) == 1 { self.mendable } else { self.sound };
            let parts = (self.real - PointSet::of(point)).parts();
            parts.filter(|part| part.overlaps(good)).count() >= 2
        })
    }

    /// Two neighbouring central points divide the space, and the opponent cannot take both.
    fn splits_in_two_moves(&self) -> bool {
        let empty = self.real & self.position.empty;
        let central = self.mendable.filter(|point| self.real.around(point) >= 3);
        let divides = |first: Point, second: Point| {
            let parts = (self.real - PointSet::from_iter([first, second])).parts();
            let rooms: Vec<usize> = parts.map(|part| (part & self.sound).len()).collect();
            let at_least = |points| rooms.iter().filter(|&&room| room >= points).count();
            if empty.contains(second) {
                at_least(1) >= 2 && at_least(2) >= 1
            } else {
                empty.around(second) >= 2 && at_least(2) >= 2
            }
        };
        let off_the_edge = |&point: &Point| self.position.all.around(point) == 4;
        (central & self.playable()).iter().filter(off_the_edge).any(|first| {
            (PointSet::of(first).adjacent() & central).iter().any(|second| divides(first, second))
        })
    }

    /// The intruders leave a living shape when they are taken, however they add to it.
    fn capture_leaves_two_eyes(&self) -> bool {
        if self.intruders.is_empty() {
            return false;
        }
        let out_of_reach = self.real - self.intruders - self.playable();
        let largest = self.intruders | out_of_reach;
        self.is_living_shape(largest)
            && out_of_reach.iter().all(|left| self.is_living_shape(largest - PointSet::of(left)))
    }

    /// A killing shape has one vital point; with two, the owner gets one of them.
    fn is_living_shape(&self, shape: PointSet) -> bool {
        let parts = shape.parts().count();
        let vital = shape.filter(|point| {
            shape.around(point) >= 3 || (shape - PointSet::of(point)).parts().count() > parts
        });
        parts + (vital.len() + usize::from(shape.len() >= 7)) / 2 >= 2 + self.throw_ins.len()
    }
}

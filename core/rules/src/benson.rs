//! Benson's test for stones that cannot be captured even if their owner always passes.

use crate::point_set::PointSet;
use crate::{Board, Color, Grid};

impl Board {
    /// The unconditionally alive stones, and the areas inside them where the opponent cannot live.
    /// Suicide is taken to be forbidden.
    ///
    /// ```
    /// use hoshi_rules::{Board, Color, Point};
    /// let board: Board = ". X . X .
    ///                     X X X X .
    ///                     . . . . .
    ///                     . . . . .".parse()?;
    /// assert_eq!(board.pass_alive()[Point::new(0, 0)], Some(Color::Black));
    /// assert_eq!(board.pass_alive()[Point::new(4, 3)], None);
    /// # Ok::<(), hoshi_rules::DiagramError>(())
    /// ```
    pub fn pass_alive(&self) -> Grid<Option<Color>> {
        let mut owners = Grid::filled(self.size(), None);
        for color in Color::BOTH {
            self.secured_by(color, false).iter().for_each(|point| owners[point] = Some(color));
        }
        owners
    }

    /// The stones and areas of [`Board::pass_alive`] for one colour.
    pub(crate) fn secured_by(&self, color: Color, suicide: bool) -> PointSet {
        let (own, empty) = (self.points_with(Some(color)), self.points_with(None));
        let rest = empty | self.points_with(Some(color.opponent()));
        // With suicide, an intruder can clear its own stones and start again.
        let fillable = if suicide { rest } else { empty };
        let is_vital =
            |area: PointSet, liberties: PointSet| ((area & fillable) - liberties).is_empty();

        let mut strings: Vec<PointSet> = own.parts().collect();
        let mut areas: Vec<PointSet> = rest.parts().collect();
        let mut alive = own;
        loop {
            strings.retain(|string| {
                let next_to = string.adjacent();
                let vital = |area: &&PointSet| area.overlaps(next_to) && is_vital(**area, next_to);
                areas.iter().filter(vital).nth(1).is_some()
            });
            let survivors: PointSet = strings.iter().copied().collect();
            if survivors == alive {
                break;
            }
            alive = survivors;
            let beside_mortal = (own - alive).adjacent();
            areas.retain(|area| !area.overlaps(beside_mortal));
        }

        // An intruder needs two eyes, and each needs a point that touches no stone of the owner.
        let next_to = alive.adjacent();
        let too_small = |&area: &PointSet| {
            area.overlaps(next_to) && (is_vital(area, next_to) || (area - next_to).len() < 2)
        };
        alive | areas.into_iter().filter(too_small).collect()
    }

    pub(crate) fn points_with(&self, stone: Option<Color>) -> PointSet {
        self.size().points().filter(|&point| self[point] == stone).collect()
    }
}

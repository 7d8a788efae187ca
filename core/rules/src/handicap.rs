//! Star points, and the customary places of handicap stones.

use crate::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {size} board has no fixed places for a handicap of {stones}")]
pub struct HandicapError {
    pub size: Size,
    pub stones: usize,
}

/// The low, middle and high star lines along one side.
fn star_lines(side: u8) -> [u8; 3] {
    let inset = if side >= 12 { 3 } else { 2 };
    [inset, side / 2, side - 1 - inset]
}

/// Where a new game puts a handicap of two or more stones. It differs from
/// [`Size::handicap_points`] only in the third of three, which is in the lower right corner.
///
/// ```
/// use hoshi_rules::{Size, traditional_handicap_points};
/// let points = traditional_handicap_points(Size::NINETEEN, 3)?;
/// let names: Vec<String> = points.into_iter().map(|at| Size::NINETEEN.vertex(at)).collect();
/// assert_eq!(names, ["D4", "Q16", "Q4"]);
/// # Ok::<(), hoshi_rules::HandicapError>(())
/// ```
pub fn traditional_handicap_points(size: Size, stones: usize) -> Result<Vec<Point>, HandicapError> {
    let mut points = size.handicap_points(stones)?;
    if let [lower_left, upper_right, third] = &mut points[..] {
        *third = Point::new(upper_right.x, lower_left.y);
    }
    Ok(points)
}

impl Size {
    /// The largest handicap that has fixed places here: 0, 4 or 9.
    pub fn max_handicap(self) -> usize {
        let has_middle = |side: u8| side % 2 == 1 && side >= 9;
        if self.width().min(self.height()) < 7 {
            0
        } else if has_middle(self.width()) && has_middle(self.height()) {
            9
        } else {
            4
        }
    }

    /// Where a handicap of two or more stones goes, as GTP version 2 lays it out.
    pub fn handicap_points(self, stones: usize) -> Result<Vec<Point>, HandicapError> {
        if !(2..=self.max_handicap()).contains(&stones) {
            return Err(HandicapError { size: self, stones });
        }
        let [left, center, right] = star_lines(self.width());
        let [top, middle, bottom] = star_lines(self.height());
        let around = [
            (left, bottom),
            (right, top),
            (left, top),
            (right, bottom),
            (left, middle),
            (right, middle),
            (center, bottom),
            (center, top),
        ];
        let takes_center = stones >= 5 && stones % 2 == 1;
        let chosen = around.into_iter().take(stones - usize::from(takes_center));
        let places = chosen.chain(takes_center.then_some((center, middle)));
        Ok(places.map(|(x, y)| Point::new(x, y)).collect())
    }

    /// The dots printed on the board.
    pub fn star_points(self) -> Vec<Point> {
        let dots = match self.max_handicap() {
            9 if self.width().min(self.height()) < 15 => 5,
            most => most,
        };
        self.handicap_points(dots).unwrap_or_default()
    }
}

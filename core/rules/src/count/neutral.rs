//! The points between the two colours: plain dame, the liberties of a seki, or an open border.

use super::position::Position;
use super::survey::{Survey, survey};
use crate::point_set::PointSet;
use crate::{Color, Point};

pub(super) struct Neutral {
    /// The stones that live in seki.
    pub seki: PointSet,
    pub open_borders: PointSet,
}

impl Neutral {
    /// `secure` holds the unconditionally alive stones.
    pub fn new(position: &Position, surveys: &[Survey; 2], secure: PointSet) -> Neutral {
        let stones = position.all - position.vacant();
        let (wide, narrow): (Vec<PointSet>, Vec<PointSet>) =
            position.contested().parts().partition(|&gap| (gap - stones.adjacent()).len() >= 2);
        let wide: PointSet = wide.into_iter().collect();

        let needy = surveys.each_ref().map(|survey| survey.short_of_eyes - secure);
        let shared = narrow.iter().copied().filter(|gap| needy.iter().all(|&of| gap.touches(of)));
        let shared: PointSet = shared.collect();
        // Eyeless stones in open space are unfinished, not in seki.
        let seki: PointSet = Color::BOTH
            .into_iter()
            .filter(|color| !position.living(color.opponent()).is_empty())
            .flat_map(|color| {
                let own = needy[color.index()];
                own.spread(position.area(color)).parts().map(move |body| body & own)
            })
            .filter(|body| body.touches(shared) || !body.touches(wide))
            .collect();

        let is_open = |&gap: &PointSet| {
            !gap.overlaps(shared)
                && (gap.overlaps(position.dead)
                    || Color::BOTH.iter().any(|&color| can_gain(position, surveys, color, gap)))
        };
        Neutral { seki, open_borders: wide | narrow.into_iter().filter(is_open).collect() }
    }
}

/// Whether one move in `gap` would wall off territory for `color`.
fn can_gain(position: &Position, surveys: &[Survey; 2], color: Color, gap: PointSet) -> bool {
    let exposed = gap & position.living(color.opponent()).adjacent();
    let gains = |point: Point| {
        let rest = gap - PointSet::of(point);
        let walled_off = rest - (exposed & rest).spread(rest);
        // A single point may turn out to be a false eye, which only a new survey can tell.
        walled_off.len() > 1
            || walled_off.len() == 1
                && survey(&position.with_stone(color, point))[color.index()].territory.len()
                    > surveys[color.index()].territory.len()
    };
    gap != exposed && gap.iter().any(gains)
}

use hoshi_rules::{Point, Size};

/// Places for `wanted` handicap stones: the fixed ones first, then each where there is most room.
pub fn free_handicap(size: Size, wanted: usize) -> Vec<Point> {
    let mut stones = size.handicap_points(wanted.min(size.max_handicap())).unwrap_or_default();
    while stones.len() < wanted.min(size.area() - 1) {
        let room = |point: &Point| {
            let to_edge = point
                .x
                .min(point.y)
                .min(size.width() - 1 - point.x)
                .min(size.height() - 1 - point.y);
            let distance = |stone: &Point| stone.distance(*point);
            (stones.iter().map(distance).fold(2 * to_edge + 1, u8::min), to_edge)
        };
        stones.extend(size.points().max_by_key(room));
    }
    stones
}

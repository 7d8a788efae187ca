//! Bent four in the corner. It looks like seki, but the attacker can start a ko whenever it likes,
//! and under Japanese and Korean rules no ko threat counts once play has ended.

use hoshi_rules::{Board, Grid, Point};

/// Marks the defenders of each bent four dead, and the attacker's three stones alive.
pub fn settle(board: &Board, dead: &mut Grid<bool>) {
    let (right, bottom) = (board.size().width() - 1, board.size().height() - 1);
    for corner in [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| Point::new(x, y))
    {
        if let Some(defenders) = dead_defenders(board, corner, dead) {
            defenders.into_iter().for_each(|stone| dead[stone] = true);
            board.string(corner).into_iter().for_each(|stone| dead[stone] = false);
        }
    }
}

fn dead_defenders(board: &Board, corner: Point, dead: &Grid<bool>) -> Option<Vec<Point>> {
    let (size, attacker) = (board.size(), board[corner]?);
    let (inside, liberties) = (board.string(corner), board.liberties(corner));
    let is_bent_four = |extra: &Point| {
        let stones = || inside.iter().chain([extra]);
        let along = [
            stones().filter(|at| at.x == corner.x).count(),
            stones().filter(|at| at.y == corner.y).count(),
        ];
        matches!(along, [2, 3] | [3, 2])
    };
    if inside.len() != 3 || liberties.len() != 2 || !liberties.iter().any(is_bent_four) {
        return None;
    }
    let is_defender = |point| board[point] == Some(attacker.opponent());
    let in_eye_space = |point| inside.contains(&point) || liberties.contains(&point);
    let group = size.flood(corner, |point| in_eye_space(point) || is_defender(point));
    let defenders: Vec<Point> = group.into_iter().filter(|&point| is_defender(point)).collect();
    let is_sealed = liberties
        .iter()
        .flat_map(|&at| size.neighbors(at))
        .all(|at| in_eye_space(at) || is_defender(at));
    // Any other space that they touch must be the attacker's to fill, or it could be a second eye.
    let is_outside = |point: Point| {
        let is_wall = |at| board[at] == Some(attacker) && !dead[at];
        board[point].is_some_and(|_| !dead[point]) || size.neighbors(point).any(is_wall)
    };
    let around = defenders.iter().flat_map(|&stone| size.neighbors(stone));
    let mut beyond = around.filter(|&point| !in_eye_space(point) && !is_defender(point));
    (is_sealed && beyond.all(is_outside)).then_some(defenders)
}

//! Positions that might be problems: an eye space at the top edge, a group around it, a wall around
//! that, and then some flaws.

use hoshi_rules::{Board, Color, Point, Size};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// For each grade that is aimed at: the points of the eye space, and the most flaws.
const SCALES: [(std::ops::RangeInclusive<usize>, usize); 5] =
    [(2..=5, 2), (4..=6, 3), (5..=8, 3), (6..=9, 4), (7..=11, 4)];

pub struct Sketch {
    pub board: Board,
    /// A stone of the defender's largest string.
    pub target: Point,
}

fn ring(size: Size, points: &[Point]) -> Vec<Point> {
    let touches = |at: &Point| points.iter().any(|p| p.reach(*at) == 1);
    size.points().filter(|at| !points.contains(at)).filter(touches).collect()
}

fn eye_space(size: Size, start: Point, points: usize, random: &mut StdRng) -> Option<Vec<Point>> {
    let mut space = vec![start];
    while space.len() < points {
        let around = space.iter().flat_map(|&at| size.neighbors(at));
        let around: Vec<Point> = around.filter(|at| !space.contains(at)).collect();
        // Real groups lie flat along the edge.
        let weight = |at: &Point| [6, 3, 1].get(usize::from(at.y)).copied().unwrap_or(0);
        space.push(*around.choose_weighted(random, weight).ok()?);
    }
    Some(space)
}

impl Sketch {
    pub fn draw(
        defender: Color,
        aim: usize,
        intruders: usize,
        random: &mut StdRng,
    ) -> Option<Sketch> {
        let is_corner = random.random_bool(0.65);
        let size = Size::square(if is_corner { 9 } else { 11 }).ok()?;
        let start = Point::new(if is_corner { 0 } else { 5 }, 0);
        let (points, max_flaws) = SCALES[aim].clone();
        let space = eye_space(size, start, random.random_range(points), random)?;
        let is_side = |at: Point| size.neighbors(at).any(|near| space.contains(&near));
        let mut group = ring(size, &space);
        group.retain(|&at| is_side(at) || random.random_bool(0.75));
        let inside = [&space[..], &group].concat();
        let wall = ring(size, &inside);
        let last = size.width() - 1;
        if wall.iter().any(|at| at.x == last || (!is_corner && at.x == 0)) {
            return None;
        }
        let (mut board, attacker) = (Board::empty(size), Some(defender.opponent()));
        group.iter().for_each(|&at| board.set(at, Some(defender)));
        wall.iter().for_each(|&at| board.set(at, attacker));
        space.iter().take(intruders).for_each(|&at| board.set(at, attacker));
        for _ in 0..random.random_range(0..=max_flaws) {
            let (points, stone) = match random.random_range(0..9) {
                0..=2 => (&group, None),
                3 | 4 => (&group, attacker),
                5..=7 => (&space, attacker),
                _ => (&space, Some(defender)),
            };
            board.set(*points.choose(random)?, stone);
        }
        thin_wall(&mut board, &wall, &inside);
        let strings = board.strings();
        let own = strings.iter().filter(|string| board[string[0]] == Some(defender));
        let (largest, all) =
            (own.clone().max_by_key(|it| it.len())?, own.map(Vec::len).sum::<usize>());
        let breathes = strings.iter().all(|string| !board.liberties(string[0]).is_empty());
        // Saving a part of the group must not be a fair answer.
        let is_main = largest.len() >= 3 && 3 * largest.len() >= 2 * all;
        (breathes && is_main).then(|| Sketch { target: largest[0], board })
    }

    /// In how many points the two groups and their insides differ, however they are laid together.
    pub fn difference(&self, other: &Sketch) -> usize {
        let size = self.board.size();
        if size != other.board.size() {
            return usize::MAX;
        }
        let (own, others) = (self.inside(), other.inside());
        let is_corner = size == Size::NINE;
        let placed = |at: Point, (mirrored, shift): (bool, i8)| match (mirrored, is_corner) {
            (true, true) => Some(Point::new(at.y, at.x)),
            (true, false) => size.offset(Point::new(size.width() - 1 - at.x, at.y), shift, 0),
            (false, _) => size.offset(at, shift, 0),
        };
        let reach = if is_corner { 0 } else { 3 };
        let ways =
            [false, true].into_iter().flat_map(|way| (-reach..=reach).map(move |by| (way, by)));
        let differing = |way| {
            let is_shared = |&&at: &&Point| {
                placed(at, way)
                    .is_some_and(|to| others.contains(&to) && other.board[to] == self.board[at])
            };
            own.len().max(others.len()) - own.iter().filter(is_shared).count()
        };
        ways.map(differing).min().unwrap_or(0)
    }

    fn inside(&self) -> Vec<Point> {
        hoshi_coach::Life::new(&self.board, self.target)
            .map(|life| life.points())
            .unwrap_or_default()
    }
}

/// Takes away the stones that the wall needs neither to shut the group in nor to hold together.
fn thin_wall(board: &mut Board, wall: &[Point], inside: &[Point]) {
    let size = board.size();
    for &at in wall {
        let stone = board[at];
        let guards = size.neighbors(at).any(|near| inside.contains(&near) && board[near] != stone);
        let strings = board.strings().len();
        board.set(at, None);
        if guards || board.strings().len() > strings {
            board.set(at, stone);
        }
    }
}

//! Who ends up with each point, when a position is played out many times.

use hoshi_rules::{Board, Color, Grid, Point};

use crate::Cancel;
use crate::playout::{Line, Playouts};
use crate::pool::Pool;
use crate::position::Position;

/// Enough for a rough map, amid a game.
pub const QUICK_PLAYOUTS: usize = 128;

/// The mean owner of each point, from 1 (always Black's) to −1 (always White's).
#[derive(Clone)]
pub struct Ownership(Grid<f32>);

impl Ownership {
    pub fn new(black_share: Grid<f32>) -> Ownership {
        Ownership(black_share)
    }

    /// Plays `games` playouts with `first` to move. The result does not depend on the thread count.
    pub async fn from_playouts(
        board: &Board,
        first: Color,
        games: usize,
        seed: u64,
        pool: &Pool,
        cancel: &Cancel,
    ) -> Option<Ownership> {
        let start = Box::new(Position::new(board, first));
        let (size, layout) = (board.size(), start.layout);
        let shares = pool.on_each_thread(async |thread| {
            let mut playouts = Playouts::new(&start, seed);
            let (mut position, mut line) = (start.clone(), Line::default());
            let mut sums = Grid::filled(size, 0);
            for game in (thread..games).step_by(pool.threads()) {
                cancel.checkpoint().await?;
                playouts.reseed(seed.wrapping_add(game as u64));
                position.copy_from(&start);
                line.clear();
                playouts.area_lead(&mut position, &mut line);
                size.points().for_each(|point| sums[point] += position.owner(layout.loc(point)));
            }
            Some(sums)
        });
        let shares: Vec<Grid<i32>> = shares.await.into_iter().collect::<Option<_>>()?;
        let total = |point| shares.iter().map(|sums| sums[point]).sum::<i32>();
        Some(Ownership(Grid::from_fn(size, |point| total(point) as f32 / games as f32)))
    }

    pub fn into_black_share(self) -> Grid<f32> {
        self.0
    }

    /// This one, moved by `share` of the way to the other.
    pub fn blended(&self, other: &Ownership, share: f32) -> Ownership {
        let (from, to) = (&self.0, &other.0);
        Ownership(Grid::from_fn(from.size(), |at| from[at] + share * (to[at] - from[at])))
    }

    /// From 1 if `color` always ends up with the point, to −1 if the opponent does.
    pub fn at(&self, color: Color, point: Point) -> f32 {
        if color == Color::Black { self.0[point] } else { -self.0[point] }
    }

    pub fn mean_for(&self, color: Color, points: &[Point]) -> f32 {
        points.iter().map(|&point| self.at(color, point)).sum::<f32>() / points.len() as f32
    }
}

/// The ownership with Black to move, and with White.
pub struct OwnershipEstimate([Ownership; 2]);

impl OwnershipEstimate {
    pub async fn from_playouts(
        board: &Board,
        games: usize,
        seed: u64,
        pool: &Pool,
        cancel: &Cancel,
    ) -> Option<OwnershipEstimate> {
        OwnershipEstimate::from_fn(async |first| {
            Ownership::from_playouts(board, first, games / 2, seed, pool, cancel).await
        })
        .await
    }

    pub async fn from_fn(
        moving_first: impl AsyncFn(Color) -> Option<Ownership>,
    ) -> Option<OwnershipEstimate> {
        Some(OwnershipEstimate([
            moving_first(Color::Black).await?,
            moving_first(Color::White).await?,
        ]))
    }

    pub fn moving_first(&self, color: Color) -> &Ownership {
        &self.0[color.index()]
    }

    /// How firmly `color` holds the points, whoever moves first.
    pub fn mean_for(&self, color: Color, points: &[Point]) -> f32 {
        self.0.iter().map(|ownership| ownership.mean_for(color, points)).sum::<f32>() / 2.0
    }

    /// How firmly `color` holds a point if the opponent moves first.
    pub fn moving_second(&self, color: Color, point: Point) -> f32 {
        self.moving_first(color.opponent()).at(color, point)
    }
}

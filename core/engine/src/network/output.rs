//! One run of the network, in the terms of the game.

use hoshi_net::{Input, Network, Workspace};
use hoshi_rules::{Color, Game, Grid, KoRule, Point, Scoring, Size};

use super::features::{Features, Ladders};
use super::history::BoardHistory;
use crate::position::{Loc, PerLoc};

/// What the network thinks of a position without any search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct NetOutput {
    /// How likely each move is to be the best; zero if it is illegal.
    pub policy: Grid<f32>,
    pub pass: f32,
    /// The two fall short of one by the chance of a game without result.
    pub white_win: f32,
    pub white_loss: f32,
    /// The change of komi that would make the game even.
    pub white_lead: f32,
    /// The final margin that it expects.
    pub white_score: f32,
    /// From 1 if the point will be White's, to −1 if Black's.
    pub white_ownership: Grid<f32>,
}

/// The network's view of a game as it stands, unrotated.
pub fn evaluate(network: &Network, game: &Game) -> NetOutput {
    let (history, color) = (BoardHistory::new(game, game.to_move()), game.to_move());
    let (layout, mut legal) = (history.position().layout, PerLoc::default());
    for point in game.size().points() {
        legal[layout.loc(point)] = game.check(color, point).is_ok();
    }
    NetRunner::default().evaluate(network, &history, &history.repetitions(), &legal, Symmetry(0))
}

/// One of the eight ways to turn and mirror a board.
#[derive(Clone, Copy)]
pub struct Symmetry(pub u8);

impl Symmetry {
    pub const COUNT: u8 = 8;

    fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    fn index(self, size: Size, point: Point) -> usize {
        let (width, height) = (usize::from(size.width()), usize::from(size.height()));
        let (x, y) = (usize::from(point.x), usize::from(point.y));
        let x = if self.0 & 1 == 0 { x } else { width - 1 - x };
        let y = if self.0 & 2 == 0 { y } else { height - 1 - y };
        if self.transposes() { x * height + y } else { y * width + x }
    }
}

/// The memory that one thread needs.
#[derive(Default)]
pub struct NetRunner {
    workspace: Workspace,
    ladders: Ladders,
}

impl NetRunner {
    pub fn evaluate(
        &mut self,
        network: &Network,
        history: &BoardHistory,
        repetitions: &[Loc],
        legal: &PerLoc<bool>,
        symmetry: Symmetry,
    ) -> NetOutput {
        let komi = known_komi(network, history);
        let features =
            Features::of(history, repetitions, komi, network.assumes_suicide(), &mut self.ladders);
        let layout = history.position().layout;
        let size = layout.size;
        let mut points = vec![0; size.area()];
        size.points()
            .for_each(|at| points[symmetry.index(size, at)] = features.points[layout.loc(at)]);
        let width = if symmetry.transposes() { size.height() } else { size.width() }.into();
        let input = Input { width, points, globals: features.globals };
        let output = network.run(&input, &mut self.workspace);

        let logit = |point| match legal[layout.loc(point)] {
            true => sanitize(output.policy[symmetry.index(size, point)]),
            false => f32::NEG_INFINITY,
        };
        let policy = softmax(size.points().map(logit).chain([sanitize(output.pass)]).collect());
        let rules = history.rules;
        let may_be_void = rules.ko == KoRule::Simple || rules.scoring == Scoring::Territory;
        let mut outcome = softmax(
            output.outcome[..2 + usize::from(may_be_void)].iter().map(|&x| sanitize(x)).collect(),
        );
        let excess = history.own_komi() - komi;
        if excess != 0.0 {
            // The margin is taken to follow a logistic curve of the deviation that the network gives.
            let spread = 1.0 + 0.55 * sanitize(output.deviation);
            outcome = softmax(vec![(sanitize(output.score) + excess) / spread, 0.0]);
        }
        let is_white = history.position().to_move == Color::White;
        let sign = if is_white { 1.0 } else { -1.0 };
        let points = |value: f32| sign * (sanitize(value) + excess) * (outcome[0] + outcome[1]);
        let owner = |point| sign * tanh(sanitize(output.ownership[symmetry.index(size, point)]));
        NetOutput {
            policy: Grid::from_fn(size, |point| policy[size.index(point)]),
            pass: policy[size.area()],
            white_win: outcome[usize::from(!is_white)],
            white_loss: outcome[usize::from(is_white)],
            white_lead: points(output.lead),
            white_score: points(output.score),
            white_ownership: Grid::from_fn(size, owner),
        }
    }
}

/// As much of the komi of the player to move as the network has been taught. Beyond that its
/// output is nonsense: the default network takes a komi of 100 for a loss of 169 points.
fn known_komi(network: &Network, history: &BoardHistory) -> f32 {
    const OLDEST_VERSION: usize = 8;
    const KNOWN_TO_THE_OLDEST: f32 = 25.0;
    let area = history.position().layout.size.area() as f32;
    let limit = if network.version() == OLDEST_VERSION { KNOWN_TO_THE_OLDEST } else { f32::MAX };
    let limit = limit.min(area + 20.0);
    history.own_komi().clamp(-limit, limit)
}

/// A file can hold weights that overflow. Its play may be nonsense, but must stay legal.
fn sanitize(value: f32) -> f32 {
    if value.is_finite() { value.clamp(-1e4, 1e4) } else { 0.0 }
}

/// The library's own is several times slower.
fn tanh(x: f32) -> f32 {
    1.0 - 2.0 / ((2.0 * x).exp() + 1.0)
}

fn softmax(mut values: Vec<f32>) -> Vec<f32> {
    let largest = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - largest).exp());
    let total: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
    values
}

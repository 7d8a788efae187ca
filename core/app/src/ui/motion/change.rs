//! What happened between two views of a board.

use hoshi_rules::Color;

use super::acts::Act;
use crate::api::{BoardScreen, Phase, Position, Shape, Spot};
use crate::ui::draw::Look;

/// A board as it was drawn.
pub struct Shown {
    position: Position,
    origin: Spot,
    pub center: Spot,
    pub spacing: f32,
    pub shapes: Vec<Shape>,
    pub look: Look,
}

impl Shown {
    pub fn new(board: &BoardScreen, look: Look) -> Shown {
        let BoardScreen { origin, spacing, frame, .. } = *board;
        let (position, shapes) = (board.position.clone(), board.shapes.clone());
        Shown { position, origin, center: frame.center(), spacing, shapes, look }
    }

    /// The same stones, in the same place on the screen.
    pub fn has_stones_of(&self, other: &Shown) -> bool {
        let (own, others) = (&self.position, &other.position);
        self.is_drawn_like(other) && (&own.stones, own.phase) == (&others.stones, others.phase)
    }

    fn is_drawn_like(&self, other: &Shown) -> bool {
        (self.origin, self.spacing, self.look) == (other.origin, other.spacing, other.look)
    }

    fn spot(&self, x: usize, y: usize) -> Spot {
        self.origin.moved(x as f32 * self.spacing, y as f32 * self.spacing)
    }

    /// Each point of a diagram in reading order, with the colour that its letter stands for.
    fn read<'a>(&'a self, rows: &'a [String]) -> impl Iterator<Item = (Spot, Option<Color>)> + 'a {
        let color = |letter| match letter {
            b'X' | b'B' => Some(Color::Black),
            b'O' | b'W' => Some(Color::White),
            _ => None,
        };
        rows.iter().enumerate().flat_map(move |(y, row)| {
            row.bytes().enumerate().map(move |(x, letter)| (self.spot(x, y), color(letter)))
        })
    }

    fn stones(&self) -> impl Iterator<Item = (Spot, Option<Color>)> {
        self.read(&self.position.stones)
    }

    fn last_move(&self) -> Option<Spot> {
        self.position.last_move.map(|at| self.spot(at.x as usize, at.y as usize))
    }
}

/// From the lowest to the topmost.
pub fn acts(before: &Shown, now: &Shown) -> Vec<Act> {
    let moved = one_move(before, now);
    let (earlier, position) = (&before.position, &now.position);
    if moved.is_none() && earlier.stones != position.stones {
        return Vec::new();
    }
    let is_counted = earlier.owners.is_empty() && !position.owners.is_empty();
    let has_ended = earlier.phase != Phase::Finished && position.phase == Phase::Finished;
    let moved = moved.filter(|_| before.is_drawn_like(now)).into_iter().flatten();
    let wash = is_counted.then(|| wash(now)).flatten();
    wash.into_iter().chain(moved).chain(has_ended.then(|| win(now)).flatten()).collect()
}

/// `None` unless one move has added its own stone, and no other.
fn one_move(before: &Shown, now: &Shown) -> Option<Vec<Act>> {
    let (earlier, position) = (&before.position, &now.position);
    if position.moves != earlier.moves + 1 || position.size() != earlier.size() {
        return None;
    }
    let (mut lifted, mut placed) = ([Vec::new(), Vec::new()], None);
    for ((spot, is), (_, was)) in now.stones().zip(before.stones()) {
        match (was, is) {
            _ if was == is => {}
            (Some(color), None) => lifted[color.index()].push(spot),
            (None, Some(color)) if Some(spot) == now.last_move() => {
                placed = Some(Act::Settle(spot, color));
            }
            _ => return None,
        }
    }
    let lifts = lifted.into_iter().zip(Color::BOTH).filter(|(spots, _)| !spots.is_empty());
    Some(lifts.map(|(spots, color)| Act::Lift(spots, color)).chain(placed).collect())
}

/// Territory fills from its walls inwards.
fn wash(now: &Shown) -> Option<Act> {
    let points = || now.stones().zip(now.read(&now.position.owners).map(|owner| owner.1));
    let walls = points().filter(|&((_, stone), owner)| stone.is_some() && stone == owner);
    let walls = Vec::from_iter(walls.map(|((spot, _), _)| spot));
    let depth = |spot: Spot| {
        let nearest = walls.iter().map(|wall| wall.distance(spot)).min_by(f32::total_cmp);
        nearest.unwrap_or_else(|| spot.distance(now.center))
    };
    let owned = points().filter(|&((_, stone), owner)| stone != owner);
    let owned = owned.filter_map(|((spot, _), owner)| Some((spot, owner?, depth(spot))));
    let owned = staggered(owned.collect());
    (!owned.is_empty()).then_some(Act::Wash(owned))
}

/// A game has a result. A lesson or a problem is only ever finished by being solved.
fn win(now: &Shown) -> Option<Act> {
    let from = now.last_move().unwrap_or(now.center);
    let Some(result) = &now.position.result else { return Some(Act::Ripple(from)) };
    let winner = Color::BOTH.into_iter().find(|color| result.starts_with(color.letter()))?;
    let own = now.stones().filter(|&(_, stone)| stone == Some(winner));
    let is_dead = |spot| now.position.dead.iter().any(|at| now.spot(at.x as _, at.y as _) == spot);
    let living = own.filter(|&(spot, _)| !is_dead(spot));
    let living = staggered(living.map(|(spot, _)| (spot, winner, spot.distance(from))).collect());
    (!living.is_empty()).then_some(Act::Shine(living))
}

/// Turns each distance into a delay from 0, for the least, to 1.
fn staggered(mut points: Vec<(Spot, Color, f32)>) -> Vec<(Spot, Color, f32)> {
    let least = points.iter().map(|point| point.2).fold(f32::MAX, f32::min);
    let range = points.iter().map(|point| point.2 - least).fold(1.0, f32::max);
    points.iter_mut().for_each(|point| point.2 = (point.2 - least) / range);
    points
}

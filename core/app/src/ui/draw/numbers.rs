//! Numbers on the stones.

use hoshi_rules::{Board, Color, Game, Point};

use super::palette::{LATEST, WHITE};
use super::strokes::against;
use crate::api::{Caption, CaptionAlign, Fill, Frame, Shape};
use crate::ui::geometry::Geometry;

/// The move that placed each stone still on the board. The last of the game's is number `moves`:
/// a record's setup stones can have ended an earlier part of its history.
pub fn move_numbers(game: &Game, moves: usize) -> Vec<(Point, usize)> {
    let mut unnumbered = game.board().clone();
    let latest_first = game.turns().iter().rev().zip((1..=moves).rev());
    let standing = latest_first.filter_map(|(turn, number)| {
        let point = turn.played.point().filter(|&point| unnumbered[point] == Some(turn.color))?;
        unnumbered.set(point, None);
        Some((point, number))
    });
    standing.collect()
}

/// The number of the `last` move stands on a plate.
pub fn draw(
    at: &Geometry,
    board: &Board,
    numbers: &[(Point, usize)],
    last: Option<Point>,
    shapes: &mut Vec<Shape>,
) {
    let space = at.spacing;
    if let Some(&(point, number)) = numbers.iter().find(|it| Some(it.0) == last) {
        // No larger than the number needs, so that the stone's colour shows.
        let width = [0.46, 0.7, 0.9][number.ilog10().min(2) as usize];
        let frame = Frame::around(at.spot(point), width * space, 0.54 * space);
        let fill = Fill::Solid { color: LATEST };
        shapes.push(Shape::Slab { frame, corner_radius: 0.24 * space, fill });
    }
    let ink =
        |point: Point| if Some(point) == last { Some(WHITE) } else { board[point].map(against) };
    let caption = |&(point, number): &(Point, usize)| Caption {
        anchor: at.spot(point),
        text: number.to_string(),
    };
    for color in Color::BOTH.map(against) {
        for (range, size) in [(0..100, 0.56), (100..1000, 0.47), (1000..usize::MAX, 0.35)] {
            let alike =
                numbers.iter().filter(|it| range.contains(&it.1) && ink(it.0) == Some(color));
            let (captions, size) = (alike.map(caption).collect(), size * space);
            let (align, max_width) = (CaptionAlign::Center, 1.2 * space);
            shapes.push(Shape::Captions { captions, size, color, bold: true, align, max_width });
        }
    }
}

//! A position as a book prints it: the moves that led to it, numbered on their stones.

use hoshi_rules::Move;

use super::document::Document;
use super::notes;
use crate::api::{BoardStyle, Caption, CaptionAlign, Fill, Frame, Palette, Picture, Shape, Spot};
use crate::ui::draw::{self, Marks, PictureStyle};
use crate::ui::texts::Texts;

/// In pixels.
const SIDE: f32 = 1200.0;
const LINE: f32 = 52.0;
/// A figure of the main line begins after each so many moves.
const FIGURE: usize = 100;
const NOTES_A_LINE: usize = 5;

/// A variation is numbered from its first move. Captured stones stay, and a move that has no empty
/// point to stand on is listed beneath.
pub fn picture(document: &Document, names: [String; 2], texts: Texts) -> Picture {
    let (cursor, moves) = (document.cursor(), document.cursor().move_number());
    let shared = document.line().shared_moves(cursor);
    let count = (moves.saturating_sub(shared.unwrap_or(0) + 1) % FIGURE + 1)
        .min(moves - shared.unwrap_or(0).min(moves));
    let mut start = cursor.game().clone();
    let turns = Vec::from_iter(std::iter::from_fn(|| start.undo()).take(count));
    let first = moves - turns.len() + 1 - shared.unwrap_or(0).min(moves - turns.len());

    let (mut board, mut marks, mut listed) = (start.board().clone(), Marks::default(), Vec::new());
    notes::mark(cursor, &mut marks);
    for (number, turn) in (first..).zip(turns.iter().rev()) {
        match turn.played {
            Move::Play(point) if board[point].is_none() => {
                board.set(point, Some(turn.color));
                marks.numbers.push((point, number));
            }
            played => listed.push(format!("{number}: {}", texts.move_name(board.size(), played))),
        }
    }
    let range = [("first", first.into()), ("last", (first + turns.len() - 1).into())];
    let range = (!turns.is_empty()).then(|| texts.with("diagram-moves", &range));
    let variation = shared.map(|_| texts.get("title-variation"));
    let title = texts.facts([texts.pairing(names)].into_iter().chain(variation).chain(range));
    let notes = listed.chunks(NOTES_A_LINE).map(|it| texts.facts(it.iter().cloned()));

    let style = PictureStyle { side: SIDE, dark: false, coordinates: true };
    let Picture { width, height, shapes } =
        draw::picture(&board, &marks, style, BoardStyle::Wood, 1.0);
    let caption = |(at, text): (usize, String)| Caption {
        anchor: Spot::new(LINE / 2.0, height + (at as f32 + 0.8) * LINE),
        text,
    };
    let captions = Vec::from_iter([title].into_iter().chain(notes).enumerate().map(caption));
    let frame = Frame::new(
        0.0,
        0.0,
        width.max(SIDE),
        (height + (captions.len() as f32 + 0.6) * LINE).round(),
    );
    let (paper, align) = (Fill::Solid { color: Palette::LIGHT.surface }, CaptionAlign::Left);
    let ground = Shape::Slab { frame, corner_radius: 0.0, fill: paper };
    let (size, color, max_width) = (0.62 * LINE, Palette::LIGHT.text, frame.width - LINE);
    let words = Shape::Captions { captions, size, color, bold: false, align, max_width };
    let shapes = [ground].into_iter().chain(shapes).chain([words]).collect();
    Picture { width: frame.width, height: frame.height, shapes }
}

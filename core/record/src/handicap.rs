//! Squares a record's `HA` with the stones that Black really began with.

use hoshi_rules::{Color, Game, Move, Point, Preset, Score, Size};

use crate::error::excerpt;
use crate::setup::PendingSetup;
use crate::tree::{Node, Tree};
use crate::value::{parse_move, point_value};
use crate::warning::{Warning, Warnings};
use crate::writer::Writer;

const USUAL: std::ops::RangeInclusive<usize> = 2..=9;

/// The handicap of the game. Stones that the record only implies are added to its root.
pub(crate) fn settle(tree: &mut Tree, size: Size, warnings: &mut Warnings) -> usize {
    let written = tree.fact("HA");
    let stated = if written.is_empty() { Some(0) } else { written.parse().ok() };
    let opening = Opening::of(tree, size);
    let fitting = match stated.filter(|&stones: &usize| stones < size.area()) {
        Some(stones) if opening.has_stones_for(stones) => Some(stones),
        Some(stones) if opening.black_stones_first() == 0 && place(tree, size, stones) => {
            warnings.add(Warning::HandicapPlaced(stones));
            Some(stones)
        }
        _ => None,
    };
    if fitting.is_none() {
        warnings.add(Warning::HandicapIgnored(excerpt(&written)));
    }
    let mut handicap = fitting.unwrap_or(0);
    if let (0 | 1, Some(found)) = (handicap, opening.unstated_handicap(size)) {
        warnings.add(Warning::HandicapInferred(found));
        handicap = found;
    }
    if stated != Some(handicap) {
        tree.set_in_root("HA", &handicap.to_string());
    }
    handicap
}

/// Whether the main line begins with stones that could be this handicap.
pub(crate) fn has_stones(tree: &Tree, size: Size, handicap: usize) -> bool {
    Opening::of(tree, size).has_stones_for(handicap)
}

/// Adds the stones on the usual points, if the board has such points for so many.
///
/// Programs disagree on where 3, 6 and 7 stones go, so the layout that the moves bear out is taken.
pub(crate) fn place(tree: &mut Tree, size: Size, stones: usize) -> bool {
    let Ok(usual) = size.handicap_points(stones) else { return false };
    let mut layouts = vec![usual];
    if size.width() == size.height() {
        let last = size.width() - 1;
        let mirrored = layouts[0].iter().map(|at| Point::new(last - at.y, last - at.x)).collect();
        let is_likelier = Writer::of(tree) == Writer::Fox && matches!(stones, 6 | 7);
        layouts.insert(usize::from(!is_likelier), mirrored);
    }
    let points = layouts.iter().find(|it| moves_fit(tree, size, it)).unwrap_or(&layouts[0]);
    tree.add_raw(Tree::ROOT, "AB", points.iter().copied().map(point_value));
    true
}

/// Whether no move lands on a stone, in a game that begins with these.
fn moves_fit(tree: &Tree, size: Size, stones: &[Point]) -> bool {
    let mut game = Game::new(size, Preset::Japanese.rules(), Score::ZERO);
    game.rearrange(stones.iter().map(|&at| (at, Some(Color::Black))), Color::White);
    tree.main_line().flat_map(Node::moves).take(2 * size.area()).all(|(color, raw)| {
        let played = parse_move(raw, size).unwrap_or(Move::Pass);
        let is_free = played.point().is_none_or(|at| game.board()[at].is_none());
        game.play_unchecked(color, played);
        is_free
    })
}

struct Opening {
    /// The stones set up before the first move.
    setup: Vec<(Point, Option<Color>)>,
    /// The first moves: who made each, and whether it was a pass.
    moves: Vec<(Color, bool)>,
}

impl Opening {
    fn of(tree: &Tree, size: Size) -> Opening {
        let mut setup = PendingSetup::default();
        for node in tree.main_line() {
            setup.add(node, size, &mut Warnings::default());
            if node.moves().next().is_some() {
                break;
            }
        }
        let is_pass = |raw| parse_move(raw, size) == Some(Move::Pass);
        let moves = tree.main_line().flat_map(Node::moves).take(2 * size.area());
        let moves = moves.map(|(color, raw)| (color, is_pass(raw))).collect();
        Opening { setup: setup.changes().collect(), moves }
    }

    fn has_stones_for(&self, handicap: usize) -> bool {
        handicap < 2 || !self.setup.is_empty() || self.black_stones_first() >= handicap
    }

    /// How many stones Black plays before White plays one.
    fn black_stones_first(&self) -> usize {
        let stones = self.moves.iter().filter(|(_, is_pass)| !is_pass);
        stones.take_while(|(color, _)| *color == Color::Black).count()
    }

    /// Black begins on exactly the usual points, or with a run of moves before turns alternate.
    fn unstated_handicap(&self, size: Size) -> Option<usize> {
        let run = self.moves.iter().take_while(|&&turn| turn == (Color::Black, false)).count();
        let after: Vec<Color> = self.moves[run..].iter().map(|turn| turn.0).collect();
        if self.setup.is_empty() {
            let alternates = after.len() >= 2 && after.windows(2).all(|pair| pair[0] != pair[1]);
            return (USUAL.contains(&run) && alternates).then_some(run);
        }
        let usual = size.handicap_points(self.setup.len()).ok()?;
        let on_usual = usual.iter().all(|&point| self.setup.contains(&(point, Some(Color::Black))));
        (on_usual && run == 0 && after.first() == Some(&Color::White)).then_some(usual.len())
    }
}

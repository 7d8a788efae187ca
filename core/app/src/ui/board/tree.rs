//! The part of a game tree around one node, as a picture whose nodes are buttons. Only that part is
//! laid out, so its cost does not grow with the tree.

use hoshi_record::{Cursor, Node, NodeId};
use hoshi_rules::Color;

use crate::api::{
    Caption, CaptionAlign, Control, Event, Fill, Frame, Palette, PlacedControl, Segment, Shape,
    Spot, Strip, StudyAction,
};
use crate::ui::draw::{self, against, blend};
use crate::ui::texts::Texts;

pub const CELL_DP: f32 = 40.0;
/// Forks so far to the left of the picture still shape it.
const HIDDEN_COLUMNS: usize = 12;
/// Past so many cells, only the forks of the line that is followed are opened.
const MAX_CELLS: usize = 400;

pub struct TreeView<'a> {
    pub cursor: &'a Cursor,
    /// From the root, through the cursor's node, to the end of its variation.
    pub line: &'a [NodeId],
}

#[derive(Clone, Copy)]
struct Cell<'a> {
    node: Node<'a>,
    depth: usize,
    row: usize,
    parent_row: usize,
    /// How many moves have been made after it.
    moves: usize,
}

struct Plan<'a> {
    line: &'a [NodeId],
    first_depth: usize,
    /// For each depth from the first, the highest row that is still free.
    free_rows: Vec<usize>,
    /// How many siblings are laid out on each side of the one that is followed.
    reach: usize,
    cells: Vec<Cell<'a>>,
}

impl<'a> Plan<'a> {
    fn is_followed(&self, cell: &Cell<'_>) -> bool {
        self.line.get(cell.depth) == Some(&cell.node.id())
    }

    /// Puts a node and its first variation on one row, and then their forks beneath, the last first.
    fn add(&mut self, node: Node<'a>, depth: usize, parent_row: usize, mut moves: usize) {
        let column = depth - self.first_depth;
        let nodes = Vec::from_iter(node.line().take(self.free_rows.len() - column));
        let columns = column..column + nodes.len();
        let Some(row) = self.free_rows[columns.clone()].iter().max().map(|&it| it.max(parent_row))
        else {
            return;
        };
        self.free_rows[columns].fill(row + 1);
        // The line from the parent runs down the column before.
        if let Some(before) = column.checked_sub(1) {
            self.free_rows[before] = self.free_rows[before].max(row);
        }
        let first = self.cells.len();
        for (at, node) in nodes.into_iter().enumerate() {
            moves += node.move_count();
            let parent_row = if at == 0 { parent_row } else { row };
            self.cells.push(Cell { node, depth: depth + at, row, parent_row, moves });
        }
        for index in (first..self.cells.len()).rev() {
            let fork = self.cells[index];
            let is_followed = self.is_followed(&fork);
            if !is_followed && self.cells.len() > MAX_CELLS {
                continue;
            }
            let next = self.line.get(fork.depth + 1).filter(|_| is_followed);
            let chosen = next.and_then(|&id| fork.node.children().position(|it| it.id() == id));
            let skipped = chosen.unwrap_or(0).saturating_sub(self.reach).max(1);
            for child in fork.node.children().skip(skipped).take(2 * self.reach + 1) {
                self.add(child, fork.depth + 1, row, fork.moves);
            }
        }
    }
}

impl TreeView<'_> {
    pub fn strip(&self, frame: Frame, unit: f32, texts: Texts, palette: Palette) -> Strip {
        let (cell, depth) = (CELL_DP * unit, self.cursor.depth());
        let count = |length: f32| ((length / cell + 0.01) as usize).clamp(1, 40);
        let (columns, rows) = (count(frame.width), count(frame.height));
        let left = depth.saturating_sub((columns - 1) / 2);
        let plan = self.plan(left.saturating_sub(HIDDEN_COLUMNS), left + columns, rows);
        let own = plan.cells.iter().find(|it| it.node.id() == self.line[depth]);
        let all_rows = plan.free_rows.iter().copied().max().unwrap_or(0);
        let top =
            own.map_or(0, |it| it.row).saturating_sub(rows / 2).min(all_rows.saturating_sub(rows));

        let grid = Frame::around(frame.center(), columns as f32 * cell, rows as f32 * cell);
        let spot = |depth: usize, row: usize| {
            let [x, y] =
                [(depth, left), (row, top)].map(|(at, first)| at as f32 - first as f32 + 0.5);
            Spot::new(grid.x + x * cell, grid.y + y * cell)
        };
        let slab = |frame: Frame, color| Shape::Slab {
            frame,
            corner_radius: 12.0 * unit,
            fill: Fill::Solid { color },
        };
        let mut shapes =
            vec![slab(frame, palette.outline), slab(frame.inset(unit), palette.surface)];
        let lit = blend(palette.surface, palette.accent, 0.35);
        shapes.extend(
            own.map(|it| {
                slab(Frame::around(spot(it.depth, it.row), 0.94 * cell, 0.94 * cell), lit)
            }),
        );

        for (is_followed, width, color) in
            [(false, 1.5, palette.muted), (true, 3.0, palette.accent)]
        {
            let alike = plan
                .cells
                .iter()
                .filter(|it| it.depth >= left.max(1) && plan.is_followed(it) == is_followed);
            let link = |it: &Cell<'_>| {
                let bend = spot(it.depth - 1, it.parent_row.max(it.row.saturating_sub(1)));
                [(spot(it.depth - 1, it.parent_row), bend), (bend, spot(it.depth, it.row))]
            };
            let links = alike.flat_map(link).filter(|(start, end)| start != end);
            let segments = links.map(|(start, end)| Segment { start, end }).collect();
            shapes.push(Shape::Lines { segments, width: width * unit, color });
        }
        let is_seen = |it: &&Cell<'_>| {
            (left..left + columns).contains(&it.depth) && (top..top + rows).contains(&it.row)
        };
        let mut seen = Vec::from_iter(
            plan.cells.iter().filter(is_seen).map(|it| (it, spot(it.depth, it.row))),
        );
        seen.sort_by_key(|(it, _)| (it.depth, it.row));
        shapes.extend(self.nodes(&seen, unit, palette));
        shapes.retain(|shape| !draw::is_empty(shape));
        let button = |&(it, center): &(&Cell<'_>, Spot)| PlacedControl {
            frame: Frame::around(center, cell, cell),
            control: self.control(it, texts),
        };
        let controls = seen.iter().map(button).collect();
        Strip {
            id: "nodes".to_owned(),
            frame,
            shapes,
            description: texts.get("spoken-tree"),
            controls,
        }
    }

    fn plan(&self, first_depth: usize, last_depth: usize, reach: usize) -> Plan<'_> {
        let (tree, line) = (&self.cursor.record().tree, self.line);
        let free_rows = vec![0; last_depth + 1 - first_depth];
        let mut plan = Plan { line, first_depth, free_rows, reach, cells: Vec::new() };
        let mut nodes =
            line[first_depth..=self.cursor.depth()].iter().filter_map(|&id| tree.node(id));
        let counted = nodes.clone().map(Node::move_count).sum::<usize>();
        let before = (self.cursor.move_number() + usize::from(self.cursor.has_moves_left()))
            .saturating_sub(counted);
        if let Some(first) = nodes.next() {
            plan.add(first, first_depth, 0, before);
        }
        plan
    }

    /// A move is a stone with its number, and any other node a square. A dot tells of a comment.
    fn nodes(&self, cells: &[(&Cell<'_>, Spot)], unit: f32, palette: Palette) -> Vec<Shape> {
        let color_of = |cell: &Cell<'_>| cell.node.played(self.cursor.game().size()).map(|it| it.0);
        let alike = |color| cells.iter().filter(move |(cell, _)| color_of(cell) == color);
        let centers = alike(None).map(|it| it.1).collect();
        let mut shapes = vec![Shape::Squares { centers, side: 15.0 * unit, color: palette.muted }];
        for color in Color::BOTH {
            let (centers, radius) =
                (Vec::from_iter(alike(Some(color)).map(|it| it.1)), 13.5 * unit);
            let number = |&(cell, anchor): &(&Cell<'_>, Spot)| Caption {
                anchor,
                text: cell.moves.to_string(),
            };
            shapes.extend([
                Shape::Rings {
                    centers: centers.clone(),
                    radius,
                    width: 1.5 * unit,
                    color: palette.muted,
                },
                draw::stones(centers, radius, color),
                Shape::Captions {
                    captions: alike(Some(color)).map(number).collect(),
                    size: 12.0 * unit,
                    color: against(color),
                    bold: true,
                    align: CaptionAlign::Center,
                    max_width: CELL_DP * unit,
                },
            ]);
        }
        let commented = cells.iter().filter(|(cell, _)| cell.node.has_comment());
        let centers = Vec::from_iter(commented.map(|it| it.1.moved(12.0 * unit, -12.0 * unit)));
        shapes.extend([(5.0, palette.surface), (3.7, palette.danger)].map(|(radius, color)| {
            Shape::Discs {
                centers: centers.clone(),
                radius: radius * unit,
                fill: Fill::Solid { color },
            }
        }));
        shapes
    }

    fn control(&self, cell: &Cell<'_>, texts: Texts) -> Control {
        let (node, size) = (cell.node, self.cursor.game().size());
        let mut facts = vec![match node.played(size) {
            Some((color, played)) => texts.numbered_move(size, cell.moves, color, played),
            None if cell.depth == 0 => texts.get("spoken-node-start"),
            None => {
                texts.get(if node.has_setup() { "spoken-node-setup" } else { "spoken-node-note" })
            }
        }];
        let siblings = node.parent().map_or(1, |parent| parent.children().count());
        if siblings > 1 {
            let place = [("number", (node.index() + 1).into()), ("total", siblings.into())];
            facts.push(texts.with("spoken-node-variation", &place));
        }
        facts.extend(node.has_comment().then(|| texts.get("spoken-node-comment")));
        let bits = node.id().to_bits().cast_signed();
        let go = Event::Study { action: StudyAction::GoTo { node: bits } };
        Control::new(format!("node-{bits}"), texts.listed(facts), go)
            .selected_if(node.id() == self.cursor.node().id())
    }
}

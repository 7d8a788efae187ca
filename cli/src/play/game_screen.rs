//! A screen with a board: the diagram, and a panel beside or beneath it.

use hoshi_app::{
    BoardScreen, Control, Event, PlayerPanel, Row, RowGroup, Strip, StudyAction, Texts,
};

use super::board::{Diagram, on_wood, stone};
use super::line::{Column, Line, Style, Target, window};
use super::rows;

const MIN_PANEL_WIDTH: usize = 30;
const MAX_PANEL_WIDTH: usize = 44;
/// The rows that a panel beneath the board needs for the players, the status and the buttons.
const MIN_PANEL_HEIGHT: usize = 8;

/// Each button's key is the first letter that is still free, of its label or else of its
/// id. Q quits, and P passes in every language.
pub fn shortcuts(screen: &BoardScreen) -> Vec<(Option<char>, &Control)> {
    let can_pass = screen.controls.iter().any(|placed| placed.control.id == "pass");
    let mut taken = if can_pass { vec!['q', 'p'] } else { vec!['q'] };
    let halves = screen.players.iter().filter_map(|player| player.control.as_ref());
    let placed = screen.controls.iter().chain(&screen.toolbar).map(|placed| &placed.control);
    // The tabs are last, and must keep their keys whichever is chosen.
    let drawn = key_rows(screen).rev().flat_map(|row| &row.controls).map(|it| &it.control);
    let with_key = placed.chain(halves).chain(drawn).map(|control| {
        let Control { label, id, .. } = control;
        let mut letters = label.chars().chain(id.chars()).map(|letter| letter.to_ascii_lowercase());
        let free = letters.find(|letter| letter.is_ascii_lowercase() && !taken.contains(letter));
        let key = if id == "pass" { Some('p') } else { free };
        taken.extend(key);
        (key, control)
    });
    with_key.collect()
}

fn is_tree(strip: &Strip) -> bool {
    let mut events = strip.controls.iter().map(|placed| &placed.control.event);
    !strip.controls.is_empty()
        && events.all(|event| matches!(event, Event::Study { action: StudyAction::GoTo { .. } }))
}

fn key_rows(screen: &BoardScreen) -> impl DoubleEndedIterator<Item = &Strip> {
    screen.strips.iter().filter(|strip| !is_tree(strip))
}

/// The nodes from the one that is shown on, as a list.
fn tree_list(tree: &Strip) -> RowGroup {
    let nodes = tree.controls.iter().map(|placed| placed.control.clone());
    let entry = |control| Row::Entry { control, detail: None, picture: None, actions: Vec::new() };
    let rows = nodes.skip_while(|node| !node.selected).map(entry).collect();
    RowGroup { heading: Some(tree.description.clone()), rows }
}

/// The rows beside the board. Each that can be pressed shows the digit that presses it.
pub fn numbered(screen: &BoardScreen) -> Vec<RowGroup> {
    let mut groups = screen.details.clone().map(|details| details.groups).unwrap_or_default();
    groups.extend(screen.strips.iter().filter(|strip| is_tree(strip)).map(tree_list));
    let controls =
        groups.iter_mut().flat_map(|group| &mut group.rows).filter_map(|row| match row {
            Row::Button { control } | Row::Entry { control, .. } => Some(control),
            _ => None,
        });
    for (control, digit) in controls.zip(1..=9) {
        control.label = format!("({digit}) {}", control.label);
    }
    groups
}

pub struct GameScreen<'a> {
    pub screen: &'a BoardScreen,
    pub title: &'a str,
    pub texts: Texts,
    pub has_color: bool,
}

impl GameScreen<'_> {
    pub fn lines(&self, whole: Column, height: usize, scroll: &mut usize) -> Vec<Line> {
        let position = &self.screen.position;
        // The clock for a real board has no diagram.
        let Some(size) = position.size() else {
            return self.panel(
                Column { width: whole.width.min(MAX_PANEL_WIDTH), ..whole },
                height,
                scroll,
            );
        };
        let diagram = |scale| Diagram { position, size, scale, has_color: self.has_color };
        for diagram in [diagram(2), diagram(1)] {
            let beside = whole.width.saturating_sub(diagram.width() + 3);
            if beside >= MIN_PANEL_WIDTH && diagram.height() <= height {
                let column = Column { width: beside.min(MAX_PANEL_WIDTH), ..whole };
                let (board, panel) = (diagram.lines(), self.panel(column, height, scroll));
                let part = |lines: &[Line], row: usize| lines.get(row).cloned().unwrap_or_default();
                let left = |row| part(&board, row).fit(diagram.width() + 3, whole.plain());
                return (0..height).map(|row| left(row).join(part(&panel, row))).collect();
            }
            if diagram.width() <= whole.width && diagram.height() + MIN_PANEL_HEIGHT <= height {
                let column = Column { width: whole.width.min(MAX_PANEL_WIDTH), ..whole };
                let panel = self.panel(column, height - diagram.height(), scroll);
                return [diagram.lines(), panel].concat();
            }
        }
        whole.wrap(&self.texts.get("terminal-too-small"), whole.plain())
    }

    fn panel(&self, column: Column, height: usize, scroll: &mut usize) -> Vec<Line> {
        let (screen, palette) = (self.screen, column.palette);
        let gap = || (height >= 16).then(Line::default);
        let mut lines = vec![Line::new(self.title, column.plain().bold_if(true))];
        if screen.position.owners.is_empty() {
            lines.extend(gap());
            lines.extend(screen.players.iter().map(|player| self.player(player, column)));
            lines.extend(gap());
        }
        let ink = if screen.status.alert { palette.danger } else { palette.text };
        let mut status = column.wrap(&screen.status.text, column.in_ink(ink));
        // The buttons must not move under the mouse as the status changes.
        status.resize(status.len().max(2), Line::default());
        lines.extend(status);
        let buttons: Vec<Line> = shortcuts(screen)
            .into_iter()
            .map(|(key, control)| keyed(control, key, column))
            .collect();
        let mut buttons = buttons.into_iter();
        let drawn = Vec::from_iter(key_rows(screen).rev().map(|row| row.controls.len()));
        let tools = buttons.len() - screen.controls.len() - drawn.iter().sum::<usize>();
        for count in [screen.controls.len(), tools].into_iter().chain(drawn) {
            lines.extend(column.flow(buttons.by_ref().take(count)));
        }
        lines.extend(gap());
        let details = rows::lay_out(&numbered(screen), column, None).lines;
        lines.extend(window(details, scroll, height.saturating_sub(lines.len()), column));
        lines
    }

    fn player(&self, player: &PlayerPanel, column: Column) -> Line {
        let accent = column.in_ink(column.palette.accent);
        let badge = on_wood(" ").join(stone(player.side, self.has_color)).join(on_wood(" "));
        let facts = [&player.detail].into_iter().chain(&player.clock);
        let detail =
            Line::new(&facts.fold(String::new(), |all, fact| all + "  " + fact), column.muted());
        Line::new(if player.to_move { "▸" } else { " " }, accent)
            .join(badge)
            .and(&format!(" {}", player.name), column.plain().bold_if(player.to_move))
            .fit(column.width.saturating_sub(detail.width()), column.plain())
            .join(detail)
    }
}

/// A button with its key underlined.
fn keyed(control: &Control, key: Option<char>, column: Column) -> Line {
    let style = Style::of_control(control, &column.palette);
    let label = match key.filter(|&key| !control.label.to_ascii_lowercase().contains(key)) {
        Some(key) => format!(" {} ({}) ", control.label, key.to_ascii_uppercase()),
        None => format!(" {} ", control.label),
    };
    let line = match label.find(|letter: char| Some(letter.to_ascii_lowercase()) == key) {
        Some(at) => Line::new(&label[..at], style)
            .and(&label[at..=at], Style { underlined: true, bold: true, ..style })
            .and(&label[at + 1..], style),
        None => Line::new(&label, style),
    };
    line.leading_to(Target::of(control))
}

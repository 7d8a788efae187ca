//! The rows of a page as lines, with the places where the keyboard can stop.

use std::ops::Range;

use hoshi_app::{Control, Event, NameField, Row, RowGroup, TableLine};
use unicode_width::UnicodeWidthStr;

use super::line::{Column, Line, Style, Target};

#[derive(Clone)]
pub enum Action {
    /// Left and right move between them, and Enter presses one.
    Buttons(Vec<Control>),
    /// Left and right send these at once.
    Adjust(Box<[Option<Control>; 2]>),
    Type {
        field: NameField,
        text: String,
        max_length: usize,
    },
}

#[derive(Clone)]
pub struct Stop {
    pub id: String,
    pub action: Action,
    pub lines: Range<usize>,
}

/// A stop's id, and which of its buttons.
pub type Focus = (String, usize);

#[derive(Default)]
pub struct Layout {
    pub lines: Vec<Line>,
    pub stops: Vec<Stop>,
}

pub fn lay_out(groups: &[RowGroup], column: Column, focus: Option<&Focus>) -> Layout {
    let mut layout = Layout::default();
    for group in groups {
        let rows: Vec<Row> = group.rows.iter().flat_map(for_a_terminal).collect();
        if rows.is_empty() {
            continue;
        }
        layout.lines.extend((!layout.lines.is_empty()).then(Line::default));
        let heading = column.in_ink(column.palette.accent).bold_if(true);
        layout.lines.extend(group.heading.iter().flat_map(|text| column.wrap(text, heading)));
        for row in &rows {
            let (stop, start) = (stop_of(row), layout.lines.len());
            let focused = focus.filter(|focus| stop.as_ref().is_some_and(|(id, _)| *id == focus.0));
            layout.lines.extend(lines_of(row, column, focused.map(|focus| focus.1)));
            let lines = start..layout.lines.len();
            layout.stops.extend(stop.map(|(id, action)| Stop { id, action, lines }));
        }
    }
    layout
}

/// A terminal has no pictures, no sound and no fingers, and always shows coordinates.
fn for_a_terminal(row: &Row) -> Vec<Row> {
    let entry = |control: &Control, detail: Option<String>| Row::Entry {
        control: control.clone(),
        detail,
        picture: None,
        actions: Vec::new(),
    };
    match row {
        Row::Illustration { .. } => Vec::new(),
        Row::Switch { control, .. } if matches!(control.event, Event::SetToggle { .. }) => {
            Vec::new()
        }
        Row::Switch { control, detail } => {
            let label = format!("[{}] {}", if control.selected { 'x' } else { ' ' }, control.label);
            vec![entry(
                &Control { label, selected: false, ..control.clone() },
                Some(detail.clone()),
            )]
        }
        Row::Tiles { tiles } => {
            let shown =
                tiles.iter().filter(|it| !matches!(it.control.event, Event::SetBoardStyle { .. }));
            shown.map(|tile| entry(&tile.control, tile.detail.clone())).collect()
        }
        _ => vec![row.clone()],
    }
}

fn stop_of(row: &Row) -> Option<(String, Action)> {
    Some(match row {
        Row::Button { control } | Row::Entry { control, .. } => {
            (control.id.clone(), Action::Buttons(row.controls().into_iter().cloned().collect()))
        }
        Row::Choice { id, options, .. } => {
            let chosen = options.iter().position(|option| option.selected).unwrap_or(usize::MAX);
            let beside =
                [chosen.wrapping_sub(1), chosen.wrapping_add(1)].map(|at| options.get(at).cloned());
            (id.clone(), Action::Adjust(beside.into()))
        }
        Row::Stepper { id, decrease, increase, .. } => {
            (id.clone(), Action::Adjust([Some(decrease.clone()), Some(increase.clone())].into()))
        }
        Row::TextField { id, text, max_length, field, .. } => {
            let max_length = *max_length as usize;
            (id.clone(), Action::Type { field: *field, text: text.clone(), max_length })
        }
        Row::Paragraph { .. }
        | Row::Table { .. }
        | Row::Illustration { .. }
        | Row::Tiles { .. }
        | Row::Switch { .. } => return None,
    })
}

fn lines_of(row: &Row, column: Column, focus: Option<usize>) -> Vec<Line> {
    const LABEL: usize = 14;
    let indented = Column { width: column.width.saturating_sub(LABEL), ..column };
    let labelled = |label: &str, lines: Vec<Line>| -> Vec<Line> {
        let pointer = if focus.is_some() { "▸" } else { " " };
        let label =
            Line::new(&format!("{pointer}{label} "), column.plain().bold_if(focus.is_some()));
        let width = LABEL.max(label.width());
        let labels = [label].into_iter().chain(std::iter::repeat(Line::default()));
        labels.zip(lines).map(|(label, line)| label.fit(width, column.plain()).join(line)).collect()
    };
    let aside = |text: &str| {
        let narrower = Column { width: column.width.saturating_sub(1), ..column };
        narrower.wrap(text, column.muted()).into_iter().map(move |line| column.space(1).join(line))
    };
    match row {
        Row::Paragraph { text } => column.wrap(text, column.plain()),
        Row::Button { control } => vec![column.button(control, focus.is_some())],
        Row::Entry { control, detail, actions, .. } => {
            let mut lines = item(control, column, focus == Some(0));
            lines.extend(detail.iter().flat_map(|text| aside(text)));
            let button = |(index, action)| column.button(action, focus == Some(index + 1));
            lines.extend(column.flow(actions.iter().enumerate().map(button)));
            lines
        }
        Row::Choice { label, options, .. } => {
            labelled(label, indented.flow(options.iter().map(|each| column.button(each, false))))
        }
        Row::Stepper { label, value, decrease, increase, .. } => {
            let step = |sign: &str, control: &Control| {
                column.button(&Control { label: sign.to_owned(), ..control.clone() }, false)
            };
            let value = Line::new(&format!("{value:^8}"), column.plain());
            labelled(label, vec![step("−", decrease).join(value).join(step("+", increase))])
        }
        Row::TextField { id, label, text, placeholder, .. } => {
            let field = text_field(text, placeholder, indented, focus.is_some());
            labelled(label, vec![field.leading_to(Some(Target::Focus(id.clone())))])
        }
        Row::Table { header, lines, .. } => table(header, lines, column),
        Row::Illustration { .. } | Row::Tiles { .. } | Row::Switch { .. } => Vec::new(),
    }
}

fn item(control: &Control, column: Column, focused: bool) -> Vec<Line> {
    let paper = if focused { column.palette.outline } else { column.palette.background };
    let style = Style::new(column.palette.text, paper).bold_if(focused);
    let narrower = Column { width: column.width.saturating_sub(1), ..column };
    let line = |(index, words): (usize, Line)| {
        let pointer = Line::new(if focused && index == 0 { "▸" } else { " " }, style);
        pointer.join(words).fit(column.width, style).leading_to(Target::of(control))
    };
    let mark = match control.selected {
        true => "✓ ",
        false if control.is_toggle => "○ ",
        false => "",
    };
    let label = format!("{mark}{}", control.label);
    narrower.wrap(&label, style).into_iter().enumerate().map(line).collect()
}

/// Text that is too long shows its end, where the typing is.
pub fn text_field(text: &str, placeholder: &str, column: Column, focused: bool) -> Line {
    let style = |ink| Style::new(ink, column.palette.outline);
    let mut ends = text.char_indices().map(|(at, _)| &text[at..]);
    let shown = ends.find(|end| end.width() + 2 <= column.width).unwrap_or_default();
    Line::new(&format!(" {shown}{}", if focused { "▏" } else { "" }), style(column.palette.text))
        .and(if text.is_empty() { placeholder } else { "" }, style(column.palette.muted))
        .fit(column.width, style(column.palette.text))
}

fn table(header: &[String], lines: &[TableLine], column: Column) -> Vec<Line> {
    let all = || [header].into_iter().chain(lines.iter().map(|line| &line.cells[..]));
    let width = |index: usize| all().filter_map(|cells| Some(cells.get(index)?.width())).max();
    let styles = [column.muted()].into_iter();
    let styles = styles.chain(lines.iter().map(|line| column.plain().bold_if(line.bold)));
    let line = |(cells, style): (&[String], Style)| {
        cells.iter().enumerate().fold(Line::default(), |line, (index, cell)| {
            let gap = " ".repeat(width(index).unwrap_or(0) - cell.width());
            line.and(
                &if index == 0 { format!("{cell}{gap}") } else { format!("   {gap}{cell}") },
                style,
            )
        })
    };
    all().zip(styles).map(line).collect()
}

//! Styled text, a line at a time, that knows what a click on it means.

use hoshi_app::{Control, ControlStyle, Event, Palette, Vertex};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::printable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub ink: u32,
    pub paper: u32,
    pub bold: bool,
    pub underlined: bool,
}

impl Style {
    pub fn new(ink: u32, paper: u32) -> Style {
        Style { ink, paper, bold: false, underlined: false }
    }

    pub fn bold_if(self, bold: bool) -> Style {
        Style { bold, ..self }
    }

    pub fn of_control(control: &Control, palette: &Palette) -> Style {
        match control.style {
            _ if !control.enabled => Style::new(palette.muted, palette.background),
            _ if control.selected => Style::new(palette.on_accent, palette.accent),
            ControlStyle::Primary => Style::new(palette.on_accent, palette.accent),
            ControlStyle::Danger => Style::new(palette.danger, palette.outline),
            ControlStyle::Plain => Style::new(palette.text, palette.outline),
            ControlStyle::Quiet => Style::new(palette.accent, palette.background),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Send(Event),
    Point(Vertex),
    /// A text field, by its id.
    Focus(String),
}

impl Target {
    pub fn of(control: &Control) -> Option<Target> {
        control.enabled.then(|| Target::Send(control.event.clone()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: Style,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line(pub Vec<Span>);

impl Line {
    pub fn new(text: &str, style: Style) -> Line {
        Line::default().and(text, style)
    }

    /// All text enters here, so that none from a record can act on the terminal.
    pub fn and(mut self, text: &str, style: Style) -> Line {
        self.0.push(Span { text: printable(text), style, target: None });
        self
    }

    pub fn join(mut self, other: Line) -> Line {
        self.0.extend(other.0);
        self
    }

    pub fn leading_to(mut self, target: Option<Target>) -> Line {
        self.0.iter_mut().for_each(|span| span.target.clone_from(&target));
        self
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|span| span.text.width()).sum()
    }

    /// Cut or padded to exactly `width` columns.
    pub fn fit(mut self, width: usize, padding: Style) -> Line {
        let mut columns = 0;
        for span in &mut self.0 {
            span.text.retain(|letter| {
                columns += letter.width().unwrap_or(0);
                columns <= width
            });
        }
        let gap = width.saturating_sub(self.width());
        self.and(&" ".repeat(gap), padding)
    }

    pub fn target_at(&self, column: usize) -> Option<&Target> {
        let mut end = 0;
        let covers = |span: &&Span| {
            end += span.text.width();
            column < end
        };
        self.0.iter().find(covers)?.target.as_ref()
    }
}

/// Lays out text and buttons in a column of one width.
#[derive(Clone, Copy)]
pub struct Column {
    pub palette: Palette,
    pub width: usize,
}

impl Column {
    pub fn in_ink(self, ink: u32) -> Style {
        Style::new(ink, self.palette.background)
    }

    pub fn plain(self) -> Style {
        self.in_ink(self.palette.text)
    }

    pub fn muted(self) -> Style {
        self.in_ink(self.palette.muted)
    }

    pub fn space(self, columns: usize) -> Line {
        Line::new(&" ".repeat(columns), self.plain())
    }

    pub fn wrap(self, text: &str, style: Style) -> Vec<Line> {
        textwrap::wrap(text, self.width.max(1)).iter().map(|part| Line::new(part, style)).collect()
    }

    /// The focus is a pair of brackets, so that it shows without colour.
    pub fn button(self, control: &Control, focused: bool) -> Line {
        let style = Style::of_control(control, &self.palette).bold_if(focused);
        let (mark, label) = (if control.selected { "✓ " } else { "" }, &control.label);
        let [open, close] = if focused { ['[', ']'] } else { [' ', ' '] };
        Line::new(&format!("{open}{mark}{label}{close}"), style).leading_to(Target::of(control))
    }

    /// Side by side, on as many lines as they need.
    pub fn flow(self, items: impl IntoIterator<Item = Line>) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for item in items {
            let line = lines.pop_if(|line| line.width() + 1 + item.width() <= self.width);
            lines.push(line.map_or_else(Line::default, |line| line.join(self.space(1))).join(item));
        }
        lines
    }
}

/// At most `height` of the lines, from `top` on. `top` is moved back if it lies too far down.
pub fn window(lines: Vec<Line>, top: &mut usize, height: usize, column: Column) -> Vec<Line> {
    let total = lines.len();
    *top = (*top).min(total.saturating_sub(height));
    let mut shown: Vec<Line> = lines.into_iter().skip(*top).take(height).collect();
    let more = [(0, "↑", *top > 0), (height.saturating_sub(1), "↓", *top + height < total)];
    for (row, arrow, _) in more.into_iter().filter(|&(_, _, is_cut)| is_cut) {
        if let Some(line) = shown.get_mut(row) {
            *line = line.clone().fit(column.width, column.plain()).and(arrow, column.muted());
        }
    }
    shown
}

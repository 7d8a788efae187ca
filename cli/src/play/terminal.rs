//! The real terminal: taken over, written to, and given back.

use std::env;
use std::io::{self, Write};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Color, Colors, Print, SetAttribute, SetColors};
use crossterm::terminal::{
    DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use crossterm::{cursor, execute, queue};

use super::line::Line;

#[derive(Clone, Copy, PartialEq)]
enum ColorDepth {
    None,
    Indexed,
    True,
}

pub struct Terminal {
    depth: ColorDepth,
    shown: Vec<Line>,
}

impl Terminal {
    pub fn take_over() -> io::Result<Terminal> {
        let variable = |name| env::var(name).unwrap_or_default();
        let depth = match variable("COLORTERM").as_str() {
            _ if !variable("NO_COLOR").is_empty() => ColorDepth::None,
            "truecolor" | "24bit" => ColorDepth::True,
            _ => ColorDepth::Indexed,
        };
        enable_raw_mode()?;
        let terminal = Terminal { depth, shown: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, cursor::Hide)?;
        execute!(io::stdout(), EnableMouseCapture, EnableBracketedPaste)?;
        Ok(terminal)
    }

    pub fn has_color(&self) -> bool {
        self.depth != ColorDepth::None
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }

    /// After a resize, what is on the screen is not known.
    pub fn forget(&mut self) {
        self.shown.clear();
    }

    /// Writes the lines that have changed, all at once.
    pub fn show(&mut self, lines: Vec<Line>) -> io::Result<()> {
        let mut out = Vec::new();
        for (row, line) in lines.iter().enumerate() {
            if self.shown.get(row) == Some(line) {
                continue;
            }
            queue!(out, cursor::MoveTo(0, row as u16))?;
            for span in &line.0 {
                let style = span.style;
                queue!(out, SetAttribute(Attribute::Reset))?;
                if self.has_color() {
                    let colors = Colors::new(self.color(style.ink), self.color(style.paper));
                    queue!(out, SetColors(colors))?;
                }
                if style.bold {
                    queue!(out, SetAttribute(Attribute::Bold))?;
                }
                if style.underlined {
                    queue!(out, SetAttribute(Attribute::Underlined))?;
                }
                queue!(out, Print(&span.text))?;
            }
        }
        self.shown = lines;
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }

    fn color(&self, argb: u32) -> Color {
        let [_, r, g, b] = argb.to_be_bytes();
        match self.depth {
            ColorDepth::True => Color::Rgb { r, g, b },
            _ => Color::AnsiValue(nearest_indexed([r, g, b])),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let reset = SetAttribute(Attribute::Reset);
        execute!(io::stdout(), DisableMouseCapture, reset, EnableLineWrap, cursor::Show).ok();
        execute!(io::stdout(), DisableBracketedPaste, LeaveAlternateScreen).ok();
        disable_raw_mode().ok();
    }
}

/// Of xterm's colour cube and greys. The first sixteen colours differ from terminal to terminal.
fn nearest_indexed(wanted: [u8; 3]) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let distance = |&index: &u8| -> u32 {
        let rgb = match index - 16 {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        };
        rgb.into_iter().zip(wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (16..=255).min_by_key(distance).unwrap_or(16)
}

#[test]
fn colours_fall_back_to_the_nearest_of_256() {
    assert_eq!([[0, 0, 0], [0xD7, 0xAF, 0x5F], [0x26; 3]].map(nearest_indexed), [16, 179, 235]);
}

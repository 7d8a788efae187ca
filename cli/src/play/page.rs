//! A menu or a dialog: rows that scroll above a footer, and the keyboard's place among them.

use crossterm::event::KeyCode;
use hoshi_app::{Control, ControlStyle, Event, RowGroup};

use super::line::{Column, Line, window};
use super::rows::{self, Action, Focus, Stop};

const FOOTER: &str = "footer";

pub struct Menu<'a> {
    pub title: &'a str,
    pub back: Option<&'a Control>,
    pub groups: &'a [RowGroup],
    pub footer: &'a [Control],
}

#[derive(Default)]
pub struct Navigator {
    pub scroll: usize,
    focus: Option<Focus>,
    /// As they were last drawn.
    stops: Vec<Stop>,
    /// The focus has moved, and may be out of sight.
    reveals: bool,
}

impl Navigator {
    pub fn lines(&mut self, menu: &Menu<'_>, column: Column, height: usize) -> Vec<Line> {
        self.stops = rows::lay_out(menu.groups, column, None).stops;
        if !menu.footer.is_empty() {
            let action = Action::Buttons(menu.footer.to_vec());
            self.stops.push(Stop { id: FOOTER.to_owned(), action, lines: 0..0 });
        }
        if self.focused().is_none() {
            let primary = menu.footer.iter().position(|each| each.style == ControlStyle::Primary);
            let first = || Some((self.stops.first()?.id.clone(), 0));
            self.focus = primary.map(|index| (FOOTER.to_owned(), index)).or_else(first);
        }

        let title = Line::new(menu.title, column.plain().bold_if(true));
        let back = menu.back.map(|back| column.button(back, false)).unwrap_or_default();
        let title = title.fit(column.width.saturating_sub(back.width()), column.plain()).join(back);
        let is_focused = |index| self.focus == Some((FOOTER.to_owned(), index));
        let buttons = menu.footer.iter().enumerate();
        let footer =
            column.flow(buttons.map(|(index, each)| column.button(each, is_focused(index))));
        let room = height.saturating_sub(3 + footer.len());
        if let Some(lines) = self.focused().map(|stop| stop.lines.clone())
            && std::mem::take(&mut self.reveals)
            && !lines.is_empty()
        {
            // One line more, for a heading above.
            self.scroll =
                self.scroll.max(lines.end.saturating_sub(room)).min(lines.start.saturating_sub(1));
        }
        let rows = rows::lay_out(menu.groups, column, self.focus.as_ref()).lines;
        let rows = window(rows, &mut self.scroll, room, column);
        [vec![title, Line::default()], rows, vec![Line::default()], footer].concat()
    }

    pub fn focus_on(&mut self, id: String) {
        (self.focus, self.reveals) = (Some((id, 0)), true);
    }

    pub fn is_typing(&self) -> bool {
        self.focused().is_some_and(|stop| matches!(stop.action, Action::Type { .. }))
    }

    fn focused(&self) -> Option<&Stop> {
        self.stops.get(self.place()?)
    }

    fn place(&self) -> Option<usize> {
        let (id, _) = self.focus.as_ref()?;
        self.stops.iter().position(|stop| stop.id == *id)
    }

    /// The event that the key stands for, if it does more than move the focus.
    pub fn key(&mut self, key: KeyCode) -> Option<Event> {
        let pressed = |control: &Control| control.enabled.then(|| control.event.clone());
        let button = self.focus.as_ref().map_or(0, |focus| focus.1);
        match (key, self.focused().map(|stop| stop.action.clone())) {
            (KeyCode::Up | KeyCode::BackTab, _) => self.step(-1),
            (KeyCode::Down | KeyCode::Tab, _) => self.step(1),
            (KeyCode::Enter | KeyCode::Char(' '), Some(Action::Buttons(buttons))) => {
                return pressed(buttons.get(button)?);
            }
            (KeyCode::Left, Some(Action::Buttons(_))) => self.focus.as_mut()?.1 = button.max(1) - 1,
            (KeyCode::Right, Some(Action::Buttons(buttons))) => {
                self.focus.as_mut()?.1 = (button + 1).min(buttons.len() - 1);
            }
            (KeyCode::Left, Some(Action::Adjust(sides))) => return pressed(sides[0].as_ref()?),
            (KeyCode::Right, Some(Action::Adjust(sides))) => return pressed(sides[1].as_ref()?),
            (KeyCode::Enter, _) => self.focus_on(FOOTER.to_owned()),
            (_, Some(Action::Type { field, mut text, max_length })) => {
                edit(&mut text, key, max_length);
                return Some(Event::Edit { field, text });
            }
            _ => {}
        }
        None
    }

    /// `None` unless a text field has the focus.
    pub fn paste(&self, pasted: &str) -> Option<Event> {
        let Action::Type { field, mut text, max_length } = self.focused()?.action.clone() else {
            return None;
        };
        append(&mut text, pasted, max_length);
        Some(Event::Edit { field, text })
    }

    /// On a page that is only read, the arrows scroll.
    fn step(&mut self, by: isize) {
        match self.place().filter(|_| self.stops.len() > 1) {
            Some(place) => {
                let next = (place as isize + by).rem_euclid(self.stops.len() as isize);
                self.focus_on(self.stops[next as usize].id.clone());
            }
            None => self.scroll = self.scroll.saturating_add_signed(by),
        }
    }
}

/// A terminal sends the end of a line as a carriage return.
pub fn append(text: &mut String, pasted: &str, max_length: usize) {
    let room = max_length.saturating_sub(text.chars().count());
    text.extend(pasted.trim_end_matches(['\r', '\n']).replace('\r', "\n").chars().take(room));
}

pub fn edit(text: &mut String, key: KeyCode, max_length: usize) {
    match key {
        KeyCode::Char(letter) if text.chars().count() < max_length => text.push(letter),
        KeyCode::Backspace => drop(text.pop()),
        _ => {}
    }
}

//! Between the app and the terminal: views become lines, and keys and clicks become events.

use std::io;
use std::path::{Path, PathBuf};

use crossterm::event::{
    Event as Input, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use hoshi_app::{
    App, BoardScreen, Effect, Event, KeyPress, Row, RowGroup, Screen, ScreenContent, Texts, View,
};

use super::game_screen::{GameScreen, numbered, shortcuts};
use super::line::{Column, Line, Target};
use super::page::{Menu, Navigator, append, edit};
use super::{files, rows};
use crate::render::raster;

const MAX_PAGE_WIDTH: usize = 76;
const MAX_PATH_LENGTH: usize = 4096;
const SCROLL_LINES: isize = 8;

pub struct Shell {
    app: App,
    texts: Texts,
    has_color: bool,
    /// Where shared games are written.
    pub folder: PathBuf,
    /// The screen, whether a prompt covers it, and the page of a board's details. A change starts
    /// the navigator afresh.
    place: (Screen, bool, Option<String>),
    navigator: Navigator,
    shown: Vec<Line>,
    /// What has been typed of the path of a record to open.
    path: Option<String>,
    /// Makes the event that the app awaits for that path.
    open: fn(&Path) -> Event,
    /// What the terminal is yet to put on the clipboard.
    pub copied: Option<String>,
    notice: Option<String>,
    has_quit: bool,
}

impl Shell {
    pub fn new(app: App, texts: Texts, has_color: bool) -> Shell {
        Shell {
            app,
            texts,
            has_color,
            folder: PathBuf::new(),
            place: (Screen::Home, false, None),
            navigator: Navigator::default(),
            shown: Vec::new(),
            path: None,
            open: files::open,
            copied: None,
            notice: None,
            has_quit: false,
        }
    }

    pub fn send(&self, event: Event) {
        self.app.dispatch(event);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn draw(&mut self, width: usize, height: usize) -> Vec<Line> {
        let view = self.app.view();
        let page = view.board().and_then(|board| Some(board.details.as_ref()?.page.clone()));
        let place = (view.screen, view.prompt.is_some(), page);
        if self.place != place {
            (self.place, self.navigator) = (place, Navigator::default());
        }
        let whole = Column { palette: view.palette, width: width.saturating_sub(2) };
        let bottom = self.bottom_lines(&view, whole);
        let room = height.saturating_sub(1 + bottom.len());
        let mut body = self.body(&view, whole, room);
        body.resize(room, Line::default());
        let lines = [vec![Line::default()], body, bottom].concat().into_iter().take(height);
        self.shown =
            lines.map(|line| whole.space(1).join(line).fit(width, whole.plain())).collect();
        self.shown.clone()
    }

    fn body(&mut self, view: &View, whole: Column, height: usize) -> Vec<Line> {
        let page = Column { width: whole.width.min(MAX_PAGE_WIDTH), ..whole };
        match (&view.prompt, &view.content) {
            (Some(prompt), _) => {
                let rows = vec![Row::Paragraph { text: prompt.text.clone() }];
                let groups = &[RowGroup { heading: None, rows }];
                let menu =
                    Menu { title: &prompt.title, back: None, groups, footer: &prompt.controls };
                self.navigator.lines(&menu, page, height)
            }
            (None, ScreenContent::Menu { page: content }) => {
                let (groups, footer) = (&content.groups, &content.footer);
                let menu = Menu { title: &view.title, back: view.back.as_ref(), groups, footer };
                self.navigator.lines(&menu, page, height)
            }
            (None, ScreenContent::Board { board: screen }) => {
                let (texts, has_color) = (self.texts, self.has_color);
                let screen = GameScreen { screen, title: &view.title, texts, has_color };
                screen.lines(whole, height, &mut self.navigator.scroll)
            }
        }
    }

    fn bottom_lines(&self, view: &View, column: Column) -> Vec<Line> {
        if let Some(path) = &self.path {
            let question = Line::new(&self.texts.get("terminal-which-file"), column.plain());
            return vec![question, rows::text_field(path, "", column, true)];
        }
        let keys = match view.screen {
            _ if view.prompt.is_some() => "terminal-menu-keys",
            Screen::Replay | Screen::Review => "terminal-replay-keys",
            _ if view.board().is_some() => "terminal-game-keys",
            _ => "terminal-menu-keys",
        };
        vec![match &self.notice {
            Some(notice) => Line::new(notice, column.plain().bold_if(true)),
            None => Line::new(&self.texts.get(keys), column.muted()),
        }]
    }

    pub fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Share { file_name, text, .. } => self.save(&file_name, Ok(text.into())),
            Effect::ShareFile { file_name, bytes, .. } => self.save(&file_name, Ok(bytes)),
            Effect::SharePicture { file_name, picture } => {
                self.save(&file_name, raster::png(&picture).map_err(io::Error::other));
            }
            Effect::OpenLink { url } => {
                self.notice = Some(self.texts.with("terminal-link", &[("detail", url.into())]));
            }
            Effect::PickFile => (self.path, self.open) = (Some(String::new()), files::open),
            Effect::PickFiles => (self.path, self.open) = (Some(String::new()), files::open_named),
            Effect::Copy { text } => {
                (self.copied, self.notice) = (Some(text), Some(self.texts.get("terminal-copied")));
            }
            // A terminal does not let a program read the clipboard.
            Effect::ReadClipboard => self.notice = Some(self.texts.get("terminal-paste")),
            Effect::Sound { .. } | Effect::Haptic { .. } | Effect::Announce { .. } => {}
            // The terminal supplies no server, so it is never online.
            Effect::ShareLink { .. } | Effect::Courier { .. } | Effect::Motion { .. } => {}
            Effect::AskForNotices { .. } | Effect::StopNotices => {}
        }
    }

    fn save(&mut self, name: &str, content: io::Result<Vec<u8>>) {
        let saved = content.and_then(|bytes| files::save(&self.folder, name, &bytes));
        let (message, detail) = match saved {
            Ok(path) => ("terminal-saved", path.display().to_string()),
            Err(error) => ("terminal-not-saved", error.to_string()),
        };
        self.notice = Some(self.texts.with(message, &[("detail", detail.into())]));
    }

    pub fn handle(&mut self, input: Input) {
        let event = match input {
            Input::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => {
                self.has_quit |= key.code == KeyCode::Char('c');
                None
            }
            Input::Key(key) if key.kind != KeyEventKind::Release => self.key(key.code),
            Input::Mouse(mouse) => self.mouse(mouse),
            Input::Paste(text) => self.paste(text),
            _ => None,
        };
        event.into_iter().for_each(|event| self.send(event));
    }

    fn key(&mut self, key: KeyCode) -> Option<Event> {
        self.notice = None;
        let view = self.app.view();
        match (key, &mut self.path, view.board().filter(|_| view.prompt.is_none())) {
            (KeyCode::Esc, Some(_), _) => self.path = None,
            (KeyCode::Enter, Some(_), _) => {
                // A file dropped on a terminal arrives in quotes.
                let path = self.path.take()?;
                return Some((self.open)(Path::new(path.trim().trim_matches(['\'', '"']))));
            }
            (_, Some(path), _) => edit(path, key, MAX_PATH_LENGTH),
            (KeyCode::Esc, ..) => return Some(Event::Back),
            (KeyCode::Char('q' | 'Q'), ..) if !self.navigator.is_typing() => self.has_quit = true,
            (KeyCode::PageUp, ..) => self.scroll(-SCROLL_LINES),
            (KeyCode::PageDown, ..) => self.scroll(SCROLL_LINES),
            (_, _, Some(screen)) => return board_key(key, screen),
            (_, _, None) => return self.navigator.key(key),
        }
        None
    }

    fn paste(&mut self, text: String) -> Option<Event> {
        self.notice = None;
        if let Some(path) = &mut self.path {
            append(path, &text, MAX_PATH_LENGTH);
            return None;
        }
        self.navigator.paste(&text).or(Some(Event::Pasted { text }))
    }

    fn mouse(&mut self, mouse: MouseEvent) -> Option<Event> {
        let line = self.shown.get(usize::from(mouse.row));
        let target = line.and_then(|line| line.target_at(mouse.column.into())).cloned();
        let point = if let Some(Target::Point(point)) = target { Some(point) } else { None };
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                (self.notice, self.path) = (None, None);
                match target? {
                    Target::Send(event) => return Some(event),
                    Target::Point(point) => return Some(Event::Click { point }),
                    Target::Focus(id) => self.navigator.focus_on(id),
                }
            }
            MouseEventKind::Moved => return Some(Event::Hover { point }),
            MouseEventKind::ScrollUp => self.scroll(-2),
            MouseEventKind::ScrollDown => self.scroll(2),
            _ => {}
        }
        None
    }

    fn scroll(&mut self, lines: isize) {
        self.navigator.scroll = self.navigator.scroll.saturating_add_signed(lines);
    }
}

fn board_key(key: KeyCode, screen: &BoardScreen) -> Option<Event> {
    let key = match key {
        KeyCode::Left => KeyPress::Left,
        KeyCode::Right => KeyPress::Right,
        KeyCode::Up => KeyPress::Up,
        KeyCode::Down => KeyPress::Down,
        KeyCode::Enter | KeyCode::Char(' ') => KeyPress::Enter,
        KeyCode::Home => return Some(Event::Seek { moves: 0 }),
        KeyCode::End => return Some(Event::Seek { moves: screen.scrubber.as_ref()?.max }),
        // The rows beside the board have no other keys.
        KeyCode::Char(digit @ '1'..='9') => {
            let groups = numbered(screen);
            let mut controls = groups.iter().flat_map(|group| &group.rows).flat_map(Row::controls);
            return controls
                .nth(digit as usize - '1' as usize)
                .map(|control| control.event.clone());
        }
        KeyCode::Char(letter) => {
            let wanted = Some(letter.to_ascii_lowercase());
            let (_, control) = shortcuts(screen).into_iter().find(|(key, _)| *key == wanted)?;
            return control.enabled.then(|| control.event.clone());
        }
        _ => return None,
    };
    Some(Event::Key { key })
}

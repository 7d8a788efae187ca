//! The terminal game as a person works it: keys and clicks in, characters out.

use std::fs;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crossterm::event::{
    Event as Input, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use hoshi_app::{App, Effect, Options, Picture, Texts};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::shell::Shell;

struct Console {
    shell: Shell,
    effects: Receiver<Vec<Effect>>,
    folder: TempDir,
}

impl Console {
    fn new(folder: TempDir) -> Console {
        let (sender, effects) = channel();
        let observer = move |_, effects| drop(sender.send(effects));
        let app = App::open(folder.path(), &Options::default(), observer).unwrap();
        let mut shell = Shell::new(app, Texts::default(), false);
        shell.folder = folder.path().to_owned();
        Console { shell, effects, folder }
    }

    fn two_players() -> Console {
        let mut console = Console::new(tempfile::tempdir().unwrap());
        console.click("Two players");
        console.click("9×9");
        console.click("Start");
        console
    }

    fn rows(&mut self, width: usize, height: usize) -> Vec<String> {
        self.effects.try_iter().flatten().for_each(|effect| self.shell.perform(effect));
        let lines = self.shell.draw(width, height);
        lines.iter().map(|line| line.0.iter().map(|span| span.text.as_str()).collect()).collect()
    }

    fn keys(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        for key in keys {
            self.rows(80, 24);
            self.shell.handle(Input::Key(key.into()));
        }
    }

    fn write(&mut self, text: &str) {
        self.keys(text.chars().map(KeyCode::Char));
    }

    /// The row and column where the text starts, once the computer has put it there.
    #[track_caller]
    fn find(&mut self, text: &str) -> (u16, u16) {
        loop {
            let rows = self.rows(80, 24);
            let place = |(row, line): (usize, &String)| {
                Some((row as u16, line[..line.find(text)?].width() as u16))
            };
            if let Some(found) = rows.iter().enumerate().find_map(place) {
                return found;
            }
            let changed = self.effects.recv_timeout(Duration::from_secs(20));
            assert!(changed.is_ok(), "no {text:?} in\n{}", rows.join("\n"));
        }
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        let (row, column) = self.find(text);
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.shell.handle(Input::Mouse(MouseEvent { kind, column, row, modifiers }));
    }

    fn open(&mut self, record: &str) {
        let path = self.folder.path().join("record.sgf");
        fs::write(&path, record).unwrap();
        self.click("Saved games");
        self.click("Open");
        self.write(&format!("'{}' ", path.display()));
        self.keys([KeyCode::Enter]);
    }
}

#[test]
fn a_game_is_played_left_continued_and_counted() {
    let mut console = Console::two_players();
    console.keys([KeyCode::Up, KeyCode::Enter]);
    console.find("[X]");
    console.click("┌");
    console.find("9(O)");
    console.write("q");
    assert!(console.shell.has_quit());

    drop(console.shell);
    let mut console = Console::new(console.folder);
    console.keys([KeyCode::Enter]);
    console.find("9(O)");
    console.write("u");
    console.find("(X)");
    console.write("pp");
    console.find("Black leads by 73.5");
    console.find("Japanese count");
    console.write("a");
    console.find("Black won by 73.5 points");
}

#[test]
fn resigning_asks_first_and_enter_declines() {
    let mut console = Console::two_players();
    console.write("r");
    console.find("Resign the game?");
    console.keys([KeyCode::Enter]);
    console.write("r");
    console.keys([KeyCode::Right, KeyCode::Enter]);
    console.find("White won by resignation");
}

#[test]
fn a_name_may_have_spaces_and_the_quit_key() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.click("Play the computer");
    console.keys([KeyCode::Up]);
    console.write("Player qq");
    console.keys([KeyCode::Backspace]);
    console.click("Start");
    console.find("Player q ");
    assert!(!console.shell.has_quit());
}

#[test]
fn the_clock_for_a_real_board_is_pressed_by_keys() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.click("Game clock");
    console.click("Set the clock");
    console.find("10:00");
    console.write("w");
    console.find("Tap after your move");
}

#[test]
fn sharing_never_overwrites_a_file() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.open("(;SZ[9]PB[b]PW[w];B[ee])");
    console.write("ss");
    console.find("Saved as");
    for name in ["hoshi-b-w.sgf", "hoshi-b-w-2.sgf"] {
        assert!(fs::read_to_string(console.folder.path().join(name)).unwrap().contains("B[ee]"));
    }
}

#[test]
fn a_record_fills_any_window_exactly_and_cannot_act_on_it() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.open("(;SZ[19]PB[黒番\u{1b}[2J];B[ss]C[wide 文字 \u{1b}[31m and\ttab])");
    console.keys([KeyCode::Right]);
    console.find("(X)");
    for _screen in 0..3 {
        for (width, height) in [(0, 0), (1, 1), (7, 40), (50, 40), (80, 24), (200, 60)] {
            let rows = console.rows(width, height);
            assert_eq!(rows.len(), height);
            assert!(rows.iter().all(|row| row.width() == width && !row.contains(char::is_control)));
        }
        console.keys([KeyCode::Esc]);
    }
}

#[test]
fn a_lesson_and_a_review_are_worked_by_keys() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.click("Learn");
    console.click("Counting");
    console.find("17 (N)");
    console.write("17n");
    console.find("Right!");

    let mut console = Console::two_players();
    console.keys([KeyCode::Up; 6].into_iter().chain([KeyCode::Enter]));
    console.click("Resign");
    console.keys([KeyCode::Right, KeyCode::Enter]);
    console.write("r");
    console.find(" Mistakes ");
    console.write("1");
    console.find("★");
    console.write("1");
    console.find("It is kept");
}

#[test]
fn a_paste_goes_to_the_field_that_has_the_focus_or_else_opens() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.click("Play the computer");
    console.keys([KeyCode::Up]);
    console.shell.handle(Input::Paste("Player q\r".to_owned()));
    console.click("Start");
    console.find("Player q ");
    console.shell.handle(Input::Paste("(;SZ[9]PB[Pasted];B[ee])".to_owned()));
    console.find("Pasted");
}

#[test]
fn a_picture_and_a_binary_file_are_written() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    let picture = Picture { width: 8.0, height: 8.0, shapes: Vec::new() };
    console.shell.perform(Effect::SharePicture { file_name: "a.png".to_owned(), picture });
    let (file_name, media_type) = ("a.zip".to_owned(), String::new());
    console.shell.perform(Effect::ShareFile { file_name, media_type, bytes: vec![0, 255] });
    let read = |name| fs::read(console.folder.path().join(name)).unwrap();
    assert!(read("a.png").starts_with(b"\x89PNG"));
    assert_eq!(read("a.zip"), [0, 255]);
}

#[test]
fn the_study_board_is_worked_by_keys_and_clicks() {
    let mut console = Console::new(tempfile::tempdir().unwrap());
    console.open("(;SZ[9](;B[ee])(;B[cc]C[Slow]))");
    console.click(" Tree ");
    console.find("(3) Move 1: Black C7");
    console.write("3");
    console.click(" Read ");
    console.find("Slow");
    console.click(" Edit ");
    console.click(" Comment ");
    console.keys([KeyCode::Up]);
    console.write("er");
    console.click("Done");
    console.click(" More ");
    console.keys([KeyCode::PageDown]);
    console.click("Copy SGF");
    console.find("Copied");
    assert!(console.shell.copied.unwrap().contains("C[Slower]"));
}

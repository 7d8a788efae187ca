//! Replays the scenario files that every shell replays.

use std::path::{Path, PathBuf};

use hoshi_app::*;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use crate::phone::Phone;

/// What a person takes between two presses.
const PACE_MILLIS: i32 = 400;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios")
}

#[test]
fn every_scenario_passes() {
    let paths = folder().read_dir().unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = paths.filter(|path| path.is_file()).collect();
    assert!(!files.is_empty());
    for file in files {
        let scenario: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let data = tempfile::tempdir().unwrap();
        let (phone, viewport) = (Phone::open(data.path()), Viewport::plain(390.0, 844.0));
        let mut user = User { phone, data, viewport, outside: Outside::default() };
        user.phone.elapse(0);
        for step in scenario["steps"].as_array().unwrap() {
            println!("{}: {step}", file.file_name().unwrap().display());
            let (verb, value) = step.as_object().unwrap().iter().next().unwrap();
            user = user.step(verb, value);
            user.outside.serve(&user.phone);
        }
    }
}

/// What a shell makes of the effects.
#[derive(Default)]
struct Outside {
    clipboard: String,
    /// The name and content of the file that was shared last. Only a shell can paint a picture.
    shared: Option<(String, Vec<u8>)>,
    sounds: usize,
}

impl Outside {
    fn serve(&mut self, phone: &Phone) {
        for effect in phone.take_effects() {
            match effect {
                Effect::Sound { .. } => self.sounds += 1,
                Effect::Share { file_name, text, .. } => {
                    self.shared = Some((file_name, text.into()))
                }
                Effect::ShareFile { file_name, bytes, .. } => {
                    self.shared = Some((file_name, bytes))
                }
                Effect::SharePicture { file_name, .. } => self.shared = Some((file_name, vec![])),
                Effect::Copy { text } => self.clipboard = text,
                Effect::ReadClipboard => {
                    phone.send(Event::Pasted { text: self.clipboard.clone() });
                    phone.elapse(PACE_MILLIS);
                    self.serve(phone);
                }
                _ => {}
            }
        }
    }

    fn shared(&self) -> &(String, Vec<u8>) {
        self.shared.as_ref().expect("nothing was shared")
    }
}

struct User {
    phone: Phone,
    data: TempDir,
    viewport: Viewport,
    outside: Outside,
}

impl User {
    fn step(self, verb: &str, value: &Value) -> Self {
        let phone = &self.phone;
        let text = value.as_str().unwrap_or_default();
        let list: Vec<&str> =
            value.as_array().into_iter().flatten().flat_map(Value::as_str).collect();
        match verb {
            "do" => return self.act(text),
            "press" => phone.touch(text, PACE_MILLIS),
            "double" => {
                phone.touch(text, 200);
                phone.send(Event::Press { id: text.to_owned() });
                phone.elapse(PACE_MILLIS);
            }
            "elapse" => phone.elapse((value.as_f64().unwrap() * 1000.0).round() as i32),
            "tap" => phone.tap(text),
            "click" => phone.stroke(PointerKind::Mouse, phone.spot(text), phone.spot(text)),
            "drag" => phone.stroke(PointerKind::Finger, phone.spot(list[0]), phone.spot(list[1])),
            "play" => list.into_iter().for_each(|name| match name {
                "pass" => phone.touch("pass", PACE_MILLIS),
                _ => (0..2).for_each(|_| phone.tap(name)),
            }),
            "key" => phone.send(Event::Key { key: key(text) }),
            "type" => {
                let field = phone.app.view().rows().find_map(|row| match row {
                    Row::TextField { id, field, .. } if id == list[0] => Some(*field),
                    _ => None,
                });
                phone.send(Event::Edit { field: field.unwrap(), text: list[1].to_owned() });
            }
            "seek" => phone.send(Event::Seek { moves: value.as_i64().unwrap() as i32 }),
            "open" => phone.send(Event::OpenRecord { bytes: text.into() }),
            "files" => {
                let read = |name: &str| NamedFile {
                    name: name.to_owned(),
                    bytes: std::fs::read(folder().join("files").join(name)).unwrap(),
                    failure: None,
                };
                phone.send(Event::OpenFiles { files: list.into_iter().map(read).collect() });
            }
            "expect" => value.as_object().unwrap().iter().for_each(|(k, v)| expect(&self, k, v)),
            _ => panic!("unknown step {verb}"),
        }
        self
    }

    fn act(mut self, action: &str) -> Self {
        match action {
            "wait" => self.phone.app.wait_until_idle(),
            "back" => self.phone.send(Event::Back),
            "background" => self.phone.send(Event::Background),
            "foreground" => self.phone.send(Event::Foreground),
            "rotate" => {
                self.viewport = Viewport::plain(self.viewport.height, self.viewport.width);
                self.phone.send(Event::Resize { viewport: self.viewport });
            }
            "open-shared" => {
                self.phone.send(Event::ReceiveFile { bytes: self.outside.shared().1.clone() });
            }
            "relaunch" | "kill" | "reinstall" => {
                if action == "relaunch" {
                    self.phone.send(Event::Background);
                }
                drop(self.phone);
                if action == "reinstall" {
                    self.data = tempfile::tempdir().unwrap();
                }
                self.outside.sounds = 0;
                self.phone = Phone::open(self.data.path());
                self.phone.elapse(0);
                self.phone.send(Event::Resize { viewport: self.viewport });
                self.phone.send(Event::Restore);
            }
            "pass-to-the-end" => {
                while self.phone.position().phase == Phase::Playing {
                    self.phone.touch("pass", PACE_MILLIS);
                    self.phone.app.wait_until_idle();
                }
            }
            _ => panic!("unknown action {action}"),
        }
        self
    }
}

fn key(name: &str) -> KeyPress {
    match name {
        "ArrowLeft" => KeyPress::Left,
        "ArrowRight" => KeyPress::Right,
        "ArrowUp" => KeyPress::Up,
        "ArrowDown" => KeyPress::Down,
        "Enter" => KeyPress::Enter,
        "p" => KeyPress::Pass,
        _ => panic!("unknown key {name}"),
    }
}

fn expect(User { phone, outside, .. }: &User, fact: &str, expected: &Value) {
    let view = phone.app.view();
    let holds = |text: &str| assert!(text.contains(expected.as_str().unwrap()), "{text}");
    let point = |vertex: Vertex| {
        let size = phone.position().size().unwrap();
        size.vertex(vertex.on(size).unwrap())
    };
    let found = match fact {
        "shows" => return phone.assert_shows(expected.as_str().unwrap()),
        "shared" => return holds(&String::from_utf8_lossy(&outside.shared().1)),
        "shared_name" => return holds(&outside.shared().0),
        "sounds" => json!(outside.sounds),
        "stones" => {
            let stone = |name: &String| {
                let Vertex { x, y } = phone.vertex(name);
                (name.clone(), json!(phone.position().stones[y as usize].chars().nth(x as usize)))
            };
            Map::from_iter(expected.as_object().unwrap().keys().map(stone)).into()
        }
        "screen" => name(view.screen),
        "prompt" => json!(view.prompt.map(|prompt| name(prompt.kind))),
        "awake" => json!(view.keeps_awake),
        "clock" => json!(phone.position().clock.map(|clock| {
            let [black, white] = [clock.black, clock.white].map(|seconds| seconds.ceil() as i64);
            json!({ "black": black, "white": white, "paused": clock.paused })
        })),
        "dark" => json!(view.palette.dark),
        "wins" => Map::from_iter(view.wins.into_iter().map(|w| (w.name, json!(w.wins)))).into(),
        "phase" => name(phone.position().phase),
        "to_move" => name(phone.position().to_move),
        "moves" => json!(phone.position().moves),
        "ghost" => json!(phone.position().ghost.map(point)),
        "cursor" => json!(phone.position().cursor.map(point)),
        "ko" => json!(phone.position().ko.map(point)),
        "last_move" => json!(phone.position().last_move.map(point)),
        "refusal" => json!(phone.position().refusal.map(name)),
        "dead" => phone.position().dead.into_iter().map(point).collect(),
        "result" => json!(phone.position().result),
        "captures" => {
            let players = phone.board().players;
            json!({ "black": players[0].captures, "white": players[1].captures })
        }
        _ => panic!("unknown fact {fact}"),
    };
    assert_eq!(&found, expected, "{fact}");
}

/// A variant's name in snake case.
fn name(variant: impl std::fmt::Debug) -> Value {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        name.extend((letter.is_uppercase() && !name.is_empty()).then_some('_'));
        name.push(letter.to_ascii_lowercase());
    }
    name.into()
}

//! Replays the scenario files that every shell replays.

use std::path::Path;

use hoshi_app::*;
use serde_json::{Map, Value, json};

use crate::phone::Phone;

/// What a person takes between two presses.
const PACE_MILLIS: i32 = 400;

#[test]
fn every_scenario_passes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/scenarios");
    let files: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        let scenario: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        let data = tempfile::tempdir().unwrap();
        let viewport = Viewport::plain(390.0, 844.0);
        let mut user = User { phone: Phone::open(data.path()), data: data.path(), viewport };
        user.phone.elapse(0);
        for step in scenario["steps"].as_array().unwrap() {
            println!("{}: {step}", file.file_name().unwrap().display());
            let (verb, value) = step.as_object().unwrap().iter().next().unwrap();
            user = user.step(verb, value);
        }
    }
}

struct User<'a> {
    phone: Phone,
    data: &'a Path,
    viewport: Viewport,
}

impl User<'_> {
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
            "expect" => value.as_object().unwrap().iter().for_each(|(k, v)| expect(phone, k, v)),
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
            "relaunch" | "kill" => {
                if action == "relaunch" {
                    self.phone.send(Event::Background);
                }
                drop(self.phone);
                self.phone = Phone::open(self.data);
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

fn expect(phone: &Phone, fact: &str, expected: &Value) {
    let view = phone.app.view();
    let effects = phone.heard.lock().unwrap().effects.clone();
    let point = |vertex: Vertex| {
        let size = phone.position().size().unwrap();
        size.vertex(vertex.on(size).unwrap())
    };
    let found = match fact {
        "shows" => return phone.assert_shows(expected.as_str().unwrap()),
        "shared" => {
            let last = effects.iter().rev().find(|effect| matches!(effect, Effect::Share { .. }));
            let Some(Effect::Share { text, .. }) = last else { panic!("nothing was shared") };
            return assert!(text.contains(expected.as_str().unwrap()), "{text}");
        }
        "sounds" => json!(effects.iter().filter(|e| matches!(e, Effect::Sound { .. })).count()),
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

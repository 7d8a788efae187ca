//! The real app core, with a courier that may lose calls and answers.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use hoshi_app::*;
use tempfile::TempDir;

use crate::client::post;
use crate::world::eventually;

pub struct Phone {
    pub app: Arc<App>,
    pub effects: Arc<Mutex<Vec<Effect>>>,
    pub in_tunnel: Arc<AtomicBool>,
    folder: Arc<TempDir>,
}

impl Phone {
    pub fn new(server: &str) -> Phone {
        Phone::open(Arc::new(tempfile::tempdir().unwrap()), server)
    }

    pub fn relaunch(self, server: &str) -> Phone {
        self.in_tunnel.store(true, Relaxed);
        Phone::open(self.folder.clone(), server)
    }

    fn open(folder: Arc<TempDir>, server: &str) -> Phone {
        let ((orders, courier), effects) = (channel(), Arc::<Mutex<Vec<Effect>>>::default());
        let heard = Arc::clone(&effects);
        let observer = move |_, new: Vec<Effect>| {
            for effect in new {
                match effect {
                    Effect::Courier { order } => drop(orders.send(order)),
                    other => heard.lock().unwrap().push(other),
                }
            }
        };
        let app = Arc::new(App::open(folder.path(), &Options::default(), observer).unwrap());
        let (weak, in_tunnel) = (Arc::downgrade(&app), Arc::<AtomicBool>::default());
        let tunnel = Arc::clone(&in_tunnel);
        thread::spawn(move || {
            for order in courier {
                let (app, tunnel) = (weak.clone(), tunnel.clone());
                thread::spawn(move || {
                    carry(order, &tunnel).zip(app.upgrade()).map(|(event, app)| app.dispatch(event))
                });
            }
        });
        let address = if server.is_empty() { String::new() } else { format!("http://{server}") };
        app.dispatch(Event::SupplyServer { address, is_own_site: false });
        app.dispatch(Event::Restore);
        Phone { app, effects, in_tunnel, folder }
    }

    /// Waits until each control is there and enabled.
    #[track_caller]
    pub fn press(&self, ids: &str) {
        for id in ids.split(' ') {
            let mut event = None;
            self.until(|view| {
                event = view
                    .controls()
                    .iter()
                    .find(|it| it.id == id && it.enabled)
                    .map(|it| it.event.clone());
                event.is_some()
            });
            self.app.dispatch(event.unwrap());
        }
    }

    pub fn write(&self, field: NameField, text: &str) {
        self.app.dispatch(Event::Edit { field, text: text.to_owned() });
    }

    #[track_caller]
    pub fn until(&self, mut holds: impl FnMut(&View) -> bool) {
        struct Tell<'a>(&'a App);
        impl Drop for Tell<'_> {
            fn drop(&mut self) {
                if thread::panicking() {
                    eprintln!("{}", words(&self.0.view()));
                }
            }
        }
        let _tell = Tell(&self.app);
        eventually(|| holds(&self.app.view()));
    }

    #[track_caller]
    pub fn sees(&self, text: &str) {
        self.until(|view| words(view).contains(text));
    }

    /// Waits for its turn, and makes a move. It is on its way when this returns.
    #[track_caller]
    pub fn play(&self, name: &str) {
        self.until(|view| view.controls().iter().any(|it| it.id == "pass" && it.enabled));
        if name == "pass" { self.press("pass") } else { self.click(name) }
    }

    pub fn click(&self, name: &str) {
        let size = self.position().size().unwrap();
        self.app.dispatch(Event::Click { point: size.parse_vertex(name).unwrap().into() });
    }

    pub fn position(&self) -> Position {
        self.app.view().board().unwrap().position.clone()
    }

    /// Makes an invite with the choices on the screen. Returns its link.
    pub fn invite(&self) -> String {
        self.press("create share-link");
        self.app.wait_until_idle();
        match self.effects.lock().unwrap().pop() {
            Some(Effect::ShareLink { url }) => url,
            other => panic!("{other:?}"),
        }
    }
}

fn carry(order: CourierOrder, in_tunnel: &AtomicBool) -> Option<Event> {
    let sleep = |millis: i32| thread::sleep(Duration::from_millis(millis as u64));
    match order {
        CourierOrder::Abort { .. } => None,
        CourierOrder::Wake { millis } => Some((sleep(millis), Event::Tick).1),
        CourierOrder::Fetch { call } => {
            sleep(call.delay_millis.min(20));
            let send = || post(&call.url, &[("authorization", &call.authorization)], &call.body);
            let answer = (!in_tunnel.load(Relaxed)).then(send).flatten();
            let (status, body) = answer.filter(|_| !in_tunnel.load(Relaxed)).unwrap_or_default();
            Some(Event::Fetched { id: call.id, status: status.into(), body })
        }
    }
}

fn words(view: &View) -> String {
    let mut words = vec![view.title.clone()];
    words.extend(view.controls().iter().map(|control| control.label.clone()));
    words.extend(view.prompt.iter().map(|prompt| prompt.text.clone()));
    if let Some(board) = view.board() {
        words.push(board.status.text.clone());
        words.extend(board.players.iter().map(|player| player.description.clone()));
    }
    words.extend(view.rows().filter_map(|row| match row {
        Row::Paragraph { text } | Row::Entry { detail: Some(text), .. } => Some(text.clone()),
        Row::Table { id, .. } => Some(format!("table {id}")),
        _ => None,
    }));
    words.join("\n")
}

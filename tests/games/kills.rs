//! `kill -9` at random moments loses nothing that was shown, and miscounts no win.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use hoshi_rules::{Color, Size};
use hoshi_store::Store;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::drive::{Drive, QUICK, new_game, wins};

const KILLS: usize = 200;
const SIDE: usize = 4;
const DISPUTE: &str = "The computer disagrees";

/// The last view of each game, which must still hold after every kill.
#[derive(Default)]
struct Shown(Vec<Value>);

impl Shown {
    fn note(&mut self, event: &Value, view: Value) {
        // Random marks may be disputed. Any other notice would tell of a damaged store.
        let is_dispute = |notice: &Value| notice.as_str().unwrap().starts_with(DISPUTE);
        assert!(view.get("error").is_none() && view.get("notice").is_none_or(is_dispute), "{view}");
        if event.get("new").is_none() {
            self.0.pop();
        }
        self.0.extend((view["phase"] != "idle").then_some(view));
    }

    /// `reopened` is the first view after a restart. It may be ahead of what was shown.
    fn check(&mut self, data: &Path, reopened: &Value, marks_may_differ: bool) {
        let store = Store::open(data).unwrap();
        let games = store.last_game().unwrap().unwrap_or(0);
        assert!((0..=1).contains(&(games - self.0.len() as i64)), "a game is lost or doubled");
        let mut winners = Vec::new();
        for (id, shown) in (1..).zip(&self.0) {
            let saved = store.game(id).unwrap();
            let mut game = saved.replay().unwrap();
            while game.turns().len() > shown["moves"].as_u64().unwrap() as usize {
                game.undo();
            }
            assert_eq!(
                (&json!(game.turns().len()), &json!(game.board().rows())),
                (&shown["moves"], &shown["board"])
            );
            let result = saved.outcome.map(|outcome| outcome.to_string());
            assert!(shown["result"].is_null() || shown["result"] == json!(result));
            let is_solo = saved.setup.players[Color::White.index()].level.is_some();
            winners.extend(match result.and_then(|result| result.chars().next()) {
                Some('B') => Some(if is_solo { "easy" } else { "black" }),
                Some('W') if !is_solo => Some("white"),
                _ => None,
            });
        }
        assert_eq!(reopened["wins"], wins(&winners));
        if games > self.0.len() as i64 {
            self.0.push(reopened.clone());
        } else if let Some(last) = self.0.last().filter(|last| last["thinking"] == false) {
            assert!(marks_may_differ || last["dead"] == reopened["dead"], "marks were lost");
        }
    }

    fn next_event(&self, random: &mut SmallRng) -> Value {
        let size = Size::square(SIDE).unwrap();
        let point = size.vertex(*Vec::from_iter(size.points()).choose(random).unwrap());
        let phase = self.0.last().map_or("idle", |view| view["phase"].as_str().unwrap());
        match (phase, random.random_range(0..20)) {
            ("playing", 0) => json!("resign"),
            ("playing", 1..8) => json!("pass"),
            ("playing" | "scoring", 8..10) => json!("wait"),
            ("scoring", 0..8) => json!("accept"),
            ("playing" | "scoring", _) => json!({ "click": point }),
            (_, draw) => {
                let mut event = new_game(SIDE, "human", if draw < 6 { "easy" } else { "human" });
                // Each side must win often enough to be miscounted.
                event["new"]["komi"] = json!(if draw % 2 == 0 { 7.5 } else { -20.5 });
                event
            }
        }
    }
}

#[test]
fn two_hundred_kills_lose_no_move_and_miscount_no_win() {
    let (data, mut random) = (tempfile::tempdir().unwrap(), SmallRng::seed_from_u64(1));
    let (mut shown, mut unanswered, mut cut_short) = (Shown::default(), false, 0);
    let mut kills = 0;
    loop {
        let mut app = Drive::start(data.path(), QUICK);
        // The first kill, and some later ones, fall while the database is being opened.
        let is_early = kills == 0 || (kills < KILLS && random.random_ratio(1, 10));
        let mut last_event = None;
        if !is_early {
            let reopened = app.ask("wait");
            shown.check(data.path(), &reopened, unanswered);
            shown.note(&json!("wait"), reopened);
            if kills == KILLS {
                break;
            }
            for _ in 0..random.random_range(0..10) {
                let event = shown.next_event(&mut random);
                let view = app.ask(event.clone());
                shown.note(&event, view);
            }
            app.send(&last_event.insert(shown.next_event(&mut random)).to_string());
        }
        sleep(Duration::from_micros(1 << random.random_range(4..14)));
        app.kill();
        kills += 1;
        if let Some(event) = last_event {
            unanswered = app.reply().map(|view| shown.note(&event, view)).is_none();
            cut_short += usize::from(unanswered);
        }
    }
    let counts = &shown.0.last().unwrap()["wins"];
    println!("{} games, {cut_short} events cut short, wins {counts}", shown.0.len());
    assert!(cut_short > 0 && ["easy", "black", "white"].iter().all(|name| counts[name] != 0));
}

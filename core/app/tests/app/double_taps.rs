//! Every control of every screen is tapped twice, 200 ms apart.

use std::collections::BTreeSet;

use hoshi_app::*;
use hoshi_engine::Analysis;

use crate::phone::Phone;
use crate::server::{SITE, Server};

const SIZES: [(f32, f32); 3] = [(320.0, 568.0), (844.0, 390.0), (820.0, 1180.0)];
const GAME: &str = "people size-5 start C3 B2 D4";

/// The way to each screen. A word is a control, a point, or one of those that `User::step` knows.
const WAYS: &[&str] = &[
    "",
    "has-rank",
    "new-game clock-byo-yomi pace-custom",
    "people size-other",
    "GAME",
    "GAME undo",
    "GAME pass",
    "GAME resign",
    "GAME pass pass",
    "GAME pass pass accept",
    "GAME back",
    "GAME back saved-games",
    "GAME back saved-games search select entry-1",
    "GAME back saved-games search select entry-1 tag",
    "GAME back saved-games manage",
    "GAME back saved-games manage back-up",
    "GAME resign confirm replay next",
    "study",
    "study size-9 start C3 D4 undo",
    "study size-9 start C3 comment",
    "study size-9 start details",
    "study size-9 start menu",
    "GAME resign confirm review previous",
    "GAME resign confirm review summary",
    "GAME resign confirm review mistakes",
    "GAME resign confirm review mistakes try",
    "people clock-absolute start C3 B2",
    "people clock-absolute start C3 B2 pause",
    "clock",
    "clock set-clock white",
    "statistics",
    "settings",
    "help",
    "help how-to-play",
    "help rules",
    "help tips",
    "help questions",
    "learn",
    "learn begin",
    "problems",
    "problems grade-0",
    "problems grade-0 grid",
    "problems habits",
    "online",
    "online log-in",
    "online log-in forgot",
    "online register",
    "online join",
    "online privacy",
    "online server",
    "online archive",
    "online be-guest",
    "online be-guest new-invite",
    "online be-guest new-invite create",
    "online be-guest find OPPONENT",
    "online be-guest find OPPONENT settings this-game",
    "online be-guest find OPPONENT settings this-game report",
    "online register sign-up account",
    "online register sign-up account delete-account",
    "online register sign-up played",
    "RESET",
];

struct User {
    phone: Phone,
    server: Server,
}

impl User {
    fn after(way: &str, (width, height): (f32, f32)) -> User {
        let mut user = User { phone: Phone::new(), server: Server::default() };
        user.server.connect(&user.phone);
        user.phone.send(Event::Resize { viewport: Viewport::plain(width, height) });
        user.phone.elapse(0);
        way.replace("GAME", GAME).split_terminator(' ').for_each(|word| user.step(word));
        user
    }

    fn step(&mut self, word: &str) {
        match word {
            "OPPONENT" => self.server.find_opponent(),
            "RESET" => self.phone.send(Event::FollowLink { url: format!("{SITE}/#reset=secret") }),
            _ if word.starts_with(char::is_uppercase) => self.phone.play(word),
            _ => self.phone.press(word),
        }
        self.settle();
    }

    /// The server and the computer answer at once. Each move loses its player twenty points.
    fn settle(&mut self) -> Vec<Effect> {
        let analyse = |game: &hoshi_rules::Game| Analysis {
            black_lead: if game.turns().len().is_multiple_of(2) { 10.0 } else { -10.0 },
            line: vec![hoshi_rules::Point::new(0, 0).into()],
            ownership: None,
        };
        while let Some(job) = self.phone.take_jobs().pop() {
            let answer = match job.work() {
                (Task::FindDead, _) => Answer::Dead(Vec::new()),
                (Task::Analyse { .. }, games) => {
                    Answer::Analysed(games.iter().map(analyse).collect())
                }
                _ => continue,
            };
            job.finish(answer);
        }
        self.server.serve(&self.phone)
    }

    /// Whether anything came of it.
    fn acts(&mut self, act: impl FnOnce(&Phone)) -> bool {
        let before = self.phone.app.view();
        act(&self.phone);
        !self.settle().is_empty() || self.phone.app.view() != before
    }
}

fn frame_of(view: &View, id: &str) -> Option<Frame> {
    let board = view.board().filter(|_| view.prompt.is_none())?;
    let drawn = board.strips.iter().flat_map(|strip| &strip.controls);
    let placed = board.controls.iter().chain(&board.toolbar).chain(drawn);
    let halves = board.players.iter().filter_map(|it| Some((it.control.as_ref()?, it.frame)));
    let mut all = placed.map(|it| (&it.control, it.frame)).chain(halves);
    all.find(|(control, _)| control.id == id).map(|(_, frame)| frame)
}

/// Only a shell knows where its rows are, so any control that is new could be under the finger.
fn could_be_under(first: &str, before: &View, second: &str, now: &View) -> bool {
    if let (Some(was), Some(is)) = (frame_of(before, first), frame_of(now, second)) {
        return is.contains(was.center());
    }
    let was_there = before.controls().iter().any(|control| control.id == second);
    first == second || before.screen != now.screen || !was_there
}

fn is_meant_to_repeat(control: &Control) -> bool {
    let steps_back = matches!(control.event, Event::Coach { action: CoachAction::Previous });
    let is_step = matches!(control.icon, Some(ControlIcon::Less | ControlIcon::More));
    let studies = matches!(
        control.event,
        Event::Study { action: StudyAction::Step { .. } | StudyAction::Undo | StudyAction::Redo }
    );
    steps_back || is_step || studies || matches!(control.event, Event::Seek { .. })
}

#[test]
fn a_second_tap_does_nothing_unless_repeating_is_the_point() {
    let (mut screens, mut repeats) = (BTreeSet::new(), 0);
    for (way, size) in WAYS.iter().flat_map(|way| SIZES.map(|size| (way, size))) {
        let before = User::after(way, size).phone.app.view();
        screens.insert(format!("{:?}", before.screen));
        for first in before.controls().into_iter().filter(|control| control.enabled) {
            let mut user = User::after(way, size);
            user.phone.touch(&first.id, 200);
            user.settle();
            let (now, place) = (user.phone.app.view(), format!("{size:?} {way}: {}", first.id));
            for second in now.controls() {
                let is_repeat = second.id == first.id
                    && before.screen == now.screen
                    && is_meant_to_repeat(first);
                if !is_repeat && could_be_under(&first.id, &before, &second.id, &now) {
                    let press = Event::Press { id: second.id.clone() };
                    assert!(!user.acts(|phone| phone.send(press)), "{place}, then {}", second.id);
                }
            }
            if let Some(board) =
                now.board().filter(|_| before.screen != now.screen || before.prompt.is_some())
            {
                let at = board.frame.center();
                assert!(
                    !user.acts(|it| it.stroke(PointerKind::Finger, at, at)),
                    "{place}, then the board"
                );
            }
            if is_meant_to_repeat(first) && before.screen == now.screen && user.phone.has(&first.id)
            {
                assert!(user.acts(|phone| phone.touch(&first.id, 0)), "{place} does not repeat");
                repeats += 1;
            }
        }
    }
    assert_eq!(screens.len(), 48, "{screens:?}");
    assert!(repeats > 20);
}

#[test]
fn a_quick_press_on_another_control_and_the_events_of_programs_are_never_dropped() {
    let User { phone, .. } = User::after("GAME", SIZES[0]);
    phone.touch("pass", 50);
    phone.touch("undo", 0);
    assert_eq!(phone.position().moves, 3);
    phone.press_all("undo undo");
    (0..2).for_each(|_| phone.tap("A1"));
    assert_eq!(phone.position().last_move, Some(phone.vertex("A1")));
}

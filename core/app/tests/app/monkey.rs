//! A user who presses anything, including what was on the screen a moment ago.

use std::collections::BTreeSet;

use hoshi_app::*;
use hoshi_engine::{Analysis, Decision, Engine};
use hoshi_protocol::Action;
use hoshi_rules::{Game, Grid, Move};
use rand::prelude::*;

use crate::phone::{Phone, options};
use crate::server::{SITE, Server};

fn length(random: &mut StdRng) -> f32 {
    let odd = [0.0, -1.0, 1e-9, 1e30, f32::NAN, f32::INFINITY];
    if random.random_bool(0.1) {
        *odd.choose(random).unwrap()
    } else {
        random.random_range(0.0..900.0)
    }
}

fn any_event(random: &mut StdRng, seen: &[Event]) -> Event {
    let mut spot = || Spot::new(length(random), length(random));
    let (at, other) = (spot(), spot());
    let actions =
        [PointerAction::Down, PointerAction::Move, PointerAction::Up, PointerAction::Cancel];
    let keys = [KeyPress::Left, KeyPress::Down, KeyPress::Enter, KeyPress::Pass, KeyPress::Escape];
    let (density, font_scale) = (other.x / 200.0, other.y / 300.0);
    match random.random_range(0..9) {
        0 => Event::Resize {
            viewport: Viewport { density, font_scale, ..Viewport::plain(at.x, at.y) },
        },
        1 => Event::Zoom { start: at, end: other, factor: length(random) / 300.0 },
        2 => Event::Click {
            point: Vertex { x: random.random_range(-1..10), y: random.random_range(-1..10) },
        },
        3 => Event::Key { key: *keys.choose(random).unwrap() },
        4 => Event::Seek { moves: random.random_range(-2..9) },
        5 => seen.choose(random).cloned().unwrap_or(Event::Restore),
        _ => Event::Pointer {
            id: random.random_range(0..3),
            kind: PointerKind::Finger,
            action: *actions.choose(random).unwrap(),
            at,
        },
    }
}

fn any_answer(random: &mut StdRng, job: &Job) -> Answer {
    let analyse = |game: &Game| Analysis {
        black_lead: random.random_range(-30.0..30.0),
        line: Vec::from_iter(
            game.size().points().find(|&at| game.board()[at].is_none()).map(Move::Play),
        ),
        ownership: Some(Grid::from_fn(game.size(), |_| random.random_range(-1.0..1.0))),
    };
    match job.work() {
        (Task::FindDead, _) => Answer::Dead(Vec::new()),
        (Task::Analyse { .. }, games) => Answer::Analysed(games.iter().map(analyse).collect()),
        (Task::Explore { .. } | Task::FindFate { .. }, _) => {
            job.solve(&mut Engine::new(options().engine)).unwrap_or(Answer::Paused)
        }
        _ => Answer::Decided(Decision::Move(Move::Pass)),
    }
}

/// What must hold of every view. Returns the screen, with the phase of a game.
fn check(phone: &Phone, language: Texts) -> Result<String, &'static str> {
    let (view, again) = (phone.app.view(), phone.app.view());
    let controls = view.controls();
    let ids: BTreeSet<_> = controls.iter().map(|control| &control.id).collect();
    let tools = view.board().into_iter().flat_map(|board| &board.toolbar).map(|it| &it.control);
    let mut pictured = tools.chain(view.rows().flat_map(|row| match row {
        Row::Entry { actions, .. } => actions.iter().collect(),
        Row::Stepper { .. } => row.controls(),
        _ => Vec::new(),
    }));
    if view != again {
        Err("a length is not a number")
    } else if ids.len() != controls.len() {
        Err("ids repeat")
    } else if pictured.any(|control| control.icon.is_none()) {
        Err("a control has no icon")
    } else if view.prompt.as_ref().is_some_and(|it| it.title == language.get("failure-bug-title")) {
        Err("it panicked")
    } else {
        let phase =
            view.board().filter(|_| view.screen == Screen::Game).map(|it| it.position.phase);
        Ok(format!("{:?} {phase:?}", view.screen))
    }
}

/// Presses a control, or does something else, and answers the jobs that follow.
fn act(phone: &Phone, random: &mut StdRng, seen: &mut Vec<Event>, presses: f64) -> Event {
    let event = if random.random_bool(presses) {
        seen.push(phone.app.view().controls().choose(random).unwrap().event.clone());
        seen[seen.len() - 1].clone()
    } else {
        any_event(random, seen)
    };
    phone.send(event.clone());
    for job in phone.take_jobs() {
        let answer = any_answer(random, &job);
        job.report_progress(answer.clone());
        job.finish(answer);
    }
    event
}

#[test]
fn no_order_of_events_causes_a_fault() {
    let mut visited = BTreeSet::new();
    for (seed, language) in (0..).zip(Texts::all()) {
        let (phone, mut random, mut seen) = (Phone::new(), StdRng::seed_from_u64(seed), Vec::new());
        phone.speak(language.tag());
        for _ in 0..1500 {
            let event = act(&phone, &mut random, &mut seen, 0.5);
            let place = check(&phone, language);
            visited
                .insert(place.unwrap_or_else(|why| panic!("seed {seed}: {why} after {event:?}")));
        }
    }
    assert!(visited.len() >= 30, "{visited:?}");
}

/// Something that the opponent, the server, the connection or the system does.
fn stir(phone: &Phone, server: &mut Server, random: &mut StdRng) {
    let point = format!("{}{}", ["A", "B", "C"].choose(random).unwrap(), random.random_range(1..9));
    let actions = [
        Action::Play { point: point.clone() },
        Action::Play { point: "pass".to_owned() },
        Action::Toggle { point },
        Action::AskUndo,
        Action::AnswerUndo { agree: random.random() },
        Action::Accept,
        Action::Rematch,
    ];
    let links = ["join=K7M4XA", "reset=secret"].map(|end| format!("{SITE}/#{end}"));
    let fields = [NameField::Account, NameField::Code, NameField::Reason];
    match random.random_range(0..100) {
        0 => server.session = None,
        1 => phone.send(Event::FollowLink { url: links.choose(random).unwrap().clone() }),
        2 => [Event::Background, Event::Foreground].into_iter().for_each(|it| phone.send(it)),
        3..8 => phone.send(Event::Edit {
            field: *fields.choose(random).unwrap(),
            text: "K7M4XA".to_owned(),
        }),
        8..18 => server.find_opponent(),
        18..28 if server.timers > 0 => {
            server.timers -= 1;
            phone.send(Event::Tick);
        }
        _ => server.opponent(actions.choose(random).unwrap()),
    }
}

/// Answers some of the calls, in any order, and loses or garbles others.
fn carry(phone: &Phone, server: &mut Server, random: &mut StdRng) {
    for _ in 0..4 {
        server.listen(phone);
        let Some(index) = (0..server.calls.len()).choose(random) else { return };
        if random.random_bool(0.05) {
            let (id, status) =
                (server.calls.remove(index).id, *[0, 200, 502].choose(random).unwrap());
            phone.send(Event::Fetched { id, status, body: "<html>".to_owned() });
        } else {
            server.answer(index, phone);
        }
    }
}

#[test]
fn no_order_of_events_and_answers_causes_a_fault_online() {
    let mut visited = BTreeSet::new();
    for (seed, language) in (0..).zip(Texts::all()) {
        let (phone, mut random, mut seen) = (Phone::new(), StdRng::seed_from_u64(seed), Vec::new());
        let mut server = Server::default();
        phone.speak(language.tag());
        server.connect(&phone);
        for _ in 0..2000 {
            if phone.app.view().screen == Screen::Home {
                phone.send(Event::Open { screen: Screen::Online });
            }
            let event = act(&phone, &mut random, &mut seen, 0.7);
            stir(&phone, &mut server, &mut random);
            carry(&phone, &mut server, &mut random);
            let place = check(&phone, language);
            visited
                .insert(place.unwrap_or_else(|why| panic!("seed {seed}: {why} after {event:?}")));
        }
        // Whatever has happened, no watch and no timer outlives its screen.
        phone.send(Event::Open { screen: Screen::Home });
        server.serve(&phone);
        (0..std::mem::take(&mut server.timers)).for_each(|_| phone.send(Event::Tick));
        server.serve(&phone);
        assert_eq!((server.calls.len(), server.timers), (0, 0), "seed {seed}");
    }
    let screens = "Online NewInvite Invitation Join LogIn Register ForgotPassword NewPassword \
                   Account DeleteAccount PlayedGames Archive OnlineGame Report Privacy Server";
    let menus = screens.split(' ').map(|screen| format!("{screen} None"));
    let games = ["Playing", "Scoring", "Finished"].map(|phase| format!("Game Some({phase})"));
    let missed = Vec::from_iter(menus.chain(games).filter(|place| !visited.contains(place)));
    assert_eq!(missed, [""; 0]);
}

//! Servers are killed and connections cut while two apps play.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use hoshi_app::View;
use hoshi_protocol::{Entry, Fact};
use hoshi_rules::{Game, Point, Rules, Score, Size};
use rand::prelude::*;

use crate::apps::seat;
use crate::phone::Phone;
use crate::world::World;

on_both_databases! {
    no_acknowledged_move_is_lost_or_doubled,
}

const KILLS: usize = 50;

/// Passes bytes on, and now and then hangs up instead.
fn faulty_line(server: &str, cuts: &Arc<AtomicUsize>) -> String {
    let (listener, server, cuts) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), server.to_owned(), Arc::clone(cuts));
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for (near, seed) in listener.incoming().flatten().zip(0..) {
            let Ok(far) = TcpStream::connect(&server) else { continue };
            let ends = [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)];
            for ((from, to), way) in ends.into_iter().zip(0..) {
                let cuts = Arc::clone(&cuts);
                thread::spawn(move || {
                    relay(from, to, StdRng::seed_from_u64(2 * seed + way), &cuts)
                });
            }
        }
    });
    address
}

fn relay(mut from: TcpStream, mut to: TcpStream, mut random: StdRng, cuts: &AtomicUsize) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if cuts.load(Relaxed) > 0 && random.random_bool(0.08) {
            cuts.fetch_add(1, Relaxed);
            to.write_all(&bytes[..random.random_range(0..count)]).ok();
            break;
        }
        to.write_all(&bytes[..count]).ok();
    }
    to.shutdown(Shutdown::Both).ok();
    from.shutdown(Shutdown::Both).ok();
}

fn no_acknowledged_move_is_lost_or_doubled(world: &World) {
    // The lines are sound until the count is begun.
    let cuts = Arc::new(AtomicUsize::new(0));
    let phones = [world.addresses.first(), world.addresses.last()]
        .map(|it| Phone::new(&faulty_line(it.unwrap(), &cuts)));
    seat(&phones[0], &phones[1], "size-19");
    cuts.store(1, Relaxed);
    let mut game = Game::new(Size::NINETEEN, Rules::default(), Score::ZERO);
    let (mut random, mut played) = (StdRng::seed_from_u64(1), Vec::new());
    for number in 1..=2 * KILLS {
        let color = game.to_move();
        let points = std::iter::repeat_with(|| {
            Point::new(random.random_range(0..19), random.random_range(0..19))
        });
        let point = { points }.find(|&point| game.play(color, point).is_ok()).unwrap();
        let (phone, point) = (&phones[color.index()], game.size().vertex(point));
        phone.play(&point);
        played.push(Fact::Played { point });
        let is_shown = |view: &View| view.board().unwrap().position.moves as usize == number;
        if number % 2 == 0 {
            // Some kills come as the move travels, and some as soon as it is acknowledged.
            match random.random_range(0..15_000) {
                10_000.. => phone.until(is_shown),
                micros => thread::sleep(Duration::from_micros(micros)),
            }
            world.restart();
        }
        phone.until(is_shown);
    }
    phones.iter().for_each(|phone| {
        phone.until(|view| view.board().unwrap().position.stones == game.board().rows())
    });
    let rows = world.sql("SELECT entry FROM entries ORDER BY number");
    let facts = rows
        .iter()
        .map(|row| serde_json::from_str::<Entry>(row["entry"].as_str().unwrap()).unwrap().fact);
    assert_eq!(Vec::from_iter(facts.filter(|fact| !matches!(fact, Fact::Paused { .. }))), played);
    assert!(cuts.load(Relaxed) > 20);
}

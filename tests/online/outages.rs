//! A server that cannot write, and one that has nothing to write.

use std::thread;
use std::time::Duration;

use hoshi_protocol::*;

use crate::client::*;
use crate::world::*;

on_both_databases! {
    the_pulse_stops_when_nobody_is_there,
    a_game_in_memory_gives_way_to_the_database,
}

fn the_pulse_stops_when_nobody_is_there(world: &World) {
    let first = world.account("First");
    let game = first.start_with(&first);
    let pulse = || world.number("SELECT beat_at FROM pulse");
    eventually(|| pulse() > 0);
    eventually(|| {
        world.sql("UPDATE pulse SET called_at = 0");
        pulse() == 0
    });
    // The rest was no outage.
    first.act(game, play("E5")).unwrap();
    eventually(|| pulse() > 0);
    assert!(
        !first.facts(game).iter().any(|it| matches!(it, Fact::Paused { millis } if *millis > DAY))
    );
}

fn a_game_in_memory_gives_way_to_the_database(world: &World) {
    let first = world.guest();
    let game = first.start_with(&first);
    first.act(game, play("E5")).unwrap();
    // As if that had never been committed, and another process had then taken a different move.
    world.sql("UPDATE entries SET entry = REPLACE(entry, 'E5', 'C3')");
    world.sql("UPDATE games SET revision = 1");
    let as_white = |point| calls::Act { seat: Seat::White, ..first.intend(game, play(point)) };
    assert_eq!(first.refusal(as_white("C3")), Reason::Illegal);
    first.call(as_white("E5")).unwrap();
}

/// Black's clock is running, with ten seconds left.
fn short_game(world: &World, black: &Client, white: &Client) -> i64 {
    let timing = Timing::Fischer { main: 10, increment: 0 };
    let game = white.accept(&black.invite(Terms { timing, ..untimed() })).unwrap();
    black.act(game, play("E5")).unwrap();
    white.act(game, play("C3")).unwrap();
    eventually(|| world.number("SELECT beat_at FROM pulse") > 0);
    game
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_unhealthy_and_counts_against_no_clock() {
    let world = World::on_sqlite();
    let limit_files = |size: &str| {
        let arguments = [format!("--pid={}", world.first_process()), format!("--fsize={size}:")];
        assert!(std::process::Command::new("prlimit").args(arguments).status().unwrap().success());
    };
    let is_healthy = || crate::guards::get(&world.addresses[0], "/healthz", "").contains(" 200 ");
    let (black, white) = (world.guest(), world.guest());
    let game = short_game(&world, &black, &white);
    let act = black.intend(game, play("G7"));
    limit_files("0");
    assert_eq!(black.refusal(act.clone()), Reason::Unavailable);
    thread::sleep(Duration::from_secs(11));
    assert!(!is_healthy());
    limit_files("unlimited");
    assert_eq!(black.call(act).unwrap().game.result, None);
    assert!(is_healthy());
}

/// `./x test online` runs these after the others, whose PostgreSQL this is too.
mod alone {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    use super::*;

    #[test]
    #[ignore = "needs PostgreSQL"]
    fn a_crash_and_restart_of_postgres_counts_against_no_clock() {
        let folder = std::env::var("HOSHI_TEST_TLS").unwrap();
        let control = |arguments: &[&str]| {
            let owner = std::fs::metadata(&folder).unwrap();
            let mut command = std::process::Command::new("pg_ctl");
            command.current_dir(&folder).uid(owner.uid()).gid(owner.gid()).args(arguments);
            assert!(
                command.args(["--pgdata=data", "--log=log"]).output().unwrap().status.success()
            );
        };
        let world = World::on_postgres();
        let (black, white) = (world.guest(), world.guest());
        let game = short_game(&world, &black, &white);
        let act = black.intend(game, play("G7"));
        control(&["stop", "--mode=immediate"]);
        assert_eq!(black.refusal(act.clone()), Reason::Unavailable);
        thread::sleep(Duration::from_secs(11));
        control(&["restart"]);
        // As the apps do. The key keeps it from being done twice.
        eventually(|| black.call(act.clone()).is_ok());
        eventually(|| white.call(calls::WatchGame { game, after: 0, wait: false }).is_ok());
        let log = black.log(game);
        assert_eq!((log.game.moves, log.game.result), (3, None));
    }
}

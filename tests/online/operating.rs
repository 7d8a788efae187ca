//! Health, shutdown, backups and versions.

use std::process::Command;
use std::thread;
use std::time::Duration;

use hoshi_protocol::calls::*;
use hoshi_protocol::*;

use crate::client::*;
use crate::guards::get;
use crate::world::*;

on_both_databases! {
    it_is_healthy_counts_calls_and_stops_gently,
    a_backup_can_be_served,
    what_version_1_stored_is_whole,
    what_version_2_stored_is_whole,
    a_newer_database_is_refused,
}

fn it_is_healthy_counts_calls_and_stops_gently(world: &World) {
    let (guest, server) = (world.guest(), &world.addresses[0]);
    assert!(get(server, "/healthz", "").starts_with("HTTP/1.1 200"));
    assert!(
        get(server, "/metrics", "")
            .contains(r#"_count{route="/api/v1/guests/new",status="200"} 1"#)
    );
    assert!(get(server, "/metrics", "x-forwarded-for: 198.19.0.1\r\n").starts_with("HTTP/1.1 404"));
    let version = Some(guest.lobby().version);
    let watch = thread::spawn(move || guest.call(WatchLobby { version }));
    eventually(|| get(server, "/metrics", "").contains("hoshi_connections 2\n"));
    thread::sleep(Duration::from_millis(500));
    assert!(world.stop("TERM"));
    assert!(watch.join().unwrap().is_ok());
}

fn a_backup_can_be_served(world: &World) {
    let (first, file) =
        (world.account("First"), world.folder.path().join("backup").display().to_string());
    let game = first.beat(&world.guest());
    assert!(world.admin(&["backup", &file]).status.success());
    assert_eq!(world.admin(&["backup", &file]).status.code(), Some(1));
    let restored =
        if world.db.starts_with("postgres") { new_postgres_database() } else { file.clone() };
    if restored != file {
        assert!(
            Command::new("pg_restore")
                .args(["--dbname", &restored, &file])
                .status()
                .unwrap()
                .success()
        );
    }
    let copy = World::new(restored, tempfile::tempdir().unwrap(), 1);
    assert_eq!(
        Client { server: copy.addresses[0].clone(), ..first.clone() }.facts(game),
        first.facts(game)
    );
}

/// In one transaction, since each begins by bringing the schema up to date.
fn run(world: &World, script: &str) {
    let mut statements = script.split(";\n").filter(|sql| !sql.trim().is_empty());
    let address = hoshi_server::Address::from(&*world.db);
    address.transact(|tx| statements.try_for_each(|sql| tx.run(sql, &[]))).unwrap();
}

fn what_version_2_stored_is_whole(world: &World) {
    run(world, include_str!("version-2.sql"));
    let log_in = LogIn { name: "Third".into(), password: PASSWORD.into() };
    assert_eq!(world.stranger().refusal(log_in), Reason::TooFast);
}

fn what_version_1_stored_is_whole(world: &World) {
    world.stop("KILL");
    let back_to_version_1 = "DROP TABLE counters;\nDROP INDEX players_by_email;\n\
        ALTER TABLE pulse DROP COLUMN called_at;\nDELETE FROM versions WHERE version > 1;\n";
    run(world, &[back_to_version_1, include_str!("version-1.sql")].concat());
    world.restart();
    let stranger = world.stranger();
    let first = stranger.admitted(
        stranger.call(LogIn { name: "First".into(), password: PASSWORD.into() }).unwrap(),
    );
    assert_eq!(first.facts(9001).len(), 13);
    assert!(stranger.call(GetRecord { game: 9001 }).unwrap().sgf.contains("RE[B+73.5]"));
    assert_eq!(first.lobby().invites[0].terms.timing, Timing::Days { days: 3 });
    first.act(9002, Action::Resign).unwrap();
}

fn a_newer_database_is_refused(world: &World) {
    world.sql("INSERT INTO versions VALUES (99)");
    let output = world.admin(&["reports"]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("has version 99"), "{output:?}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn lost_connections_are_made_again_on_postgres() {
    let world = World::on_postgres();
    let (black, white) = (world.guest(), world.guest());
    let game = black.start_with(&white);
    let act = black.intend(game, play("E5"));
    world.sql(
        "SELECT pg_terminate_backend(pid)::text FROM pg_stat_activity
         WHERE datname = current_database() AND pid <> pg_backend_pid()",
    );
    thread::scope(|scope| {
        scope.spawn(|| eventually(|| white.call(WatchGame { game, after: 0, wait: true }).is_ok()));
        thread::sleep(Duration::from_secs(2));
        black.call(act).unwrap();
    });
}

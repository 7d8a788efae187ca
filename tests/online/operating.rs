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
    what_version_2_stored_is_whole,
    a_newer_database_is_refused,
    changes_are_made_in_order_and_all_fail_with_one,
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

fn what_version_2_stored_is_whole(world: &World) {
    world.stop("KILL");
    let script = [include_str!("version-1.sql"), include_str!("version-2.sql")].concat();
    let mut statements = script.split(";\n").filter(|sql| !sql.trim().is_empty());
    let address = hoshi_server::Address::from(&*world.db);
    address.transact(|tx| statements.try_for_each(|sql| tx.run(sql))).unwrap();
    world.restart();
    let log_in = |name: &str| LogIn { name: name.into(), password: PASSWORD.into() };
    assert_eq!(world.stranger().refusal(log_in("Third")), Reason::TooFast);
    let first = Client { token: "frozen".into(), ..world.stranger() };
    assert_eq!(first.call(ListNotices { after: 0 }).unwrap().notices[0].kind, NoticeKind::Turn);
    let lobby = first.lobby();
    assert_eq!((lobby.rating.unwrap().points, lobby.invites[0].listed), (1662, true));
    let log = first.log(9001);
    assert_eq!(
        (log.game.ratings.unwrap()[1].points, log.phrases),
        (1338, vec![(14, Phrase::Thanks)])
    );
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

fn changes_are_made_in_order_and_all_fail_with_one(world: &World) {
    world.sql("CREATE TABLE steps (step BIGINT CHECK (step < 60))");
    world.sql("INSERT INTO steps VALUES (0)");
    let count_up = |mut steps: std::ops::Range<i64>| {
        let next = |step| format!("UPDATE steps SET step = step + 1 WHERE step = {step}");
        let address = hoshi_server::Address::from(&*world.db);
        address.transact(|tx| steps.try_for_each(|step| tx.run(&*next(step)))).is_ok()
    };
    assert_eq!([count_up(0..50), count_up(50..62)], [true, false]);
    assert_eq!(world.number("SELECT step FROM steps"), 50);
}

//! Online play. Each test runs on SQLite, and on two processes over PostgreSQL.

macro_rules! on_both_databases {
    ($($test:ident,)*) => {$(
        mod $test {
            use crate::world::World;

            #[test]
            fn on_sqlite() {
                super::$test(&World::on_sqlite());
            }

            #[test]
            #[ignore = "needs PostgreSQL"]
            fn on_postgres() {
                super::$test(&World::on_postgres());
            }
        }
    )*};
}

mod accounts;
mod apps;
mod archive;
mod challenges;
mod chaos;
mod client;
mod games;
mod guards;
mod invites;
mod mail;
mod notices;
mod operating;
mod outages;
mod phone;
mod ratings;
mod release;
mod tls;
mod world;

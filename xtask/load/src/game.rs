//! One game under load. Each player watches on a socket of their own, and moves go over a pool of
//! sockets, as they would from a proxy.

use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result};
use hoshi_protocol::calls::{AcceptInvite, Act, BeGuest, Call, CreateInvite, WatchGame};
use hoshi_protocol::{Action, Seat, Terms, Timing};
use hoshi_rules::{Game, Point};
use tokio::sync::{Semaphore, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

use crate::http::{Caller, Connection};

pub const PACE: Duration = Duration::from_secs(5);
pub const POOLED_SOCKETS: usize = 128;

pub struct Pool {
    pub server: SocketAddr,
    turns: Semaphore,
    /// They take turns, since the server closes one that has been idle for long.
    idle: Mutex<VecDeque<Connection>>,
}

impl Pool {
    pub fn new(server: SocketAddr) -> Arc<Pool> {
        Arc::new(Pool { server, turns: Semaphore::new(POOLED_SOCKETS), idle: Mutex::default() })
    }

    /// With most ports in use, the kernel takes milliseconds to find one, and no move is sent
    /// meanwhile. So this is done before the moves are timed.
    pub async fn reconnect(&self) -> Result<()> {
        self.idle.lock().unwrap().clear();
        for _ in 0..POOLED_SOCKETS {
            let connection = Connection::to(self.server).await?;
            self.idle.lock().unwrap().push_back(connection);
        }
        Ok(())
    }

    pub async fn call<C: Call>(&self, caller: &Caller, call: C) -> Result<C::Reply> {
        let _turn = self.turns.acquire().await?;
        let idle = self.idle.lock().unwrap().pop_front();
        let mut connection = match idle {
            Some(connection) => connection,
            None => Connection::to(self.server).await?,
        };
        let reply = connection.call(caller, call).await?;
        self.idle.lock().unwrap().push_back(connection);
        Ok(reply)
    }
}

/// How many entries it has heard of, and when.
type Watcher = (watch::Receiver<(u32, Instant)>, JoinHandle<Result<()>>);

pub struct Match {
    pub pool: Arc<Pool>,
    pub id: i64,
    pub game: Game,
    callers: [Caller; 2],
    watchers: Vec<Watcher>,
}

impl Match {
    pub async fn begin(pool: Arc<Pool>, number: u32) -> Result<Match> {
        let mut callers = [0, 1].map(|side| Caller {
            address: Ipv4Addr::from_bits((10 << 24) + 2 * number + side),
            token: String::new(),
        });
        for caller in &mut callers {
            caller.token = pool.call(caller, BeGuest {}).await?.token;
        }
        let terms = Terms {
            timing: Timing::Fischer { main: 3600, increment: 10 },
            ..Terms::quick_match(19)
        };
        let game = terms.start()?;
        let code =
            pool.call(&callers[0], CreateInvite { terms, seat: Some(Seat::Black) }).await?.code;
        let id = pool.call(&callers[1], AcceptInvite { code }).await?.game;
        Ok(Match { pool, id, game, callers, watchers: Vec::new() })
    }

    pub async fn advance(mut self, moves: usize) -> Result<Match> {
        for _ in 0..moves {
            self.play().await?;
        }
        Ok(self)
    }

    async fn play(&mut self) -> Result<()> {
        let (color, seen) = (self.game.to_move(), self.game.turns().len() as u32);
        let tries =
            (0..1000).map(|_| Point::new(rand::random_range(0..19), rand::random_range(0..19)));
        let point = { tries }
            .find(|&point| self.game.play(color, point).is_ok())
            .context("the board is full")?;
        let action = Action::Play { point: self.game.size().vertex(point) };
        let act = Act { game: self.id, key: seen.to_string(), seen, seat: color.into(), action };
        self.pool.call(&self.callers[color.index()], act).await.map(drop)
    }

    /// With one socket, only whoever is waiting watches.
    pub async fn watch(mut self, sockets: usize) -> Result<Match> {
        let known = self.game.turns().len() as u32;
        for side in 0..sockets {
            let [black, white] = self.callers.clone();
            let callers = if sockets == 1 {
                [white, black]
            } else {
                [0; 2].map(|_| self.callers[side].clone())
            };
            let (news, heard) = watch::channel((known, Instant::now()));
            let _turn = self.pool.turns.acquire().await?;
            let mut connection = Connection::to(self.pool.server).await?;
            // An answer shows that the server has taken the connection.
            connection
                .call(&callers[0], WatchGame { game: self.id, after: known, wait: false })
                .await?;
            self.watchers.push((heard, tokio::spawn(follow(connection, callers, self.id, news))));
        }
        Ok(self)
    }

    /// Returns how long each move took to reach the opponent, from when it was due to be sent.
    pub async fn run(mut self, first: Instant, moves: u32) -> Result<Vec<Duration>> {
        let (known, mut watchers) =
            (self.game.turns().len() as u32, std::mem::take(&mut self.watchers));
        let sockets = watchers.len();
        let mut delays = Vec::new();
        for turn in 0..moves {
            let due = first + PACE * turn;
            sleep_until(due).await;
            self.play().await?;
            let (heard, _) = &mut watchers[self.game.to_move().index() % sockets];
            delays.push(
                heard.wait_for(|news| news.0 > known + turn).await.context("a watch failed")?.1
                    - due,
            );
        }
        sleep_until(first + PACE * moves).await;
        watchers.iter().for_each(|(_, task)| task.abort());
        Ok(delays)
    }
}

/// The callers take turns, from the first at the start of the game.
async fn follow(
    mut connection: Connection,
    callers: [Caller; 2],
    game: i64,
    news: watch::Sender<(u32, Instant)>,
) -> Result<()> {
    loop {
        let after = news.borrow().0;
        let log = connection
            .call(&callers[after as usize % 2], WatchGame { game, after, wait: true })
            .await?;
        news.send((after + log.entries.len() as u32, Instant::now()))?;
    }
}

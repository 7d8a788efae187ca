//! A program that speaks the protocol.

use std::net::Ipv4Addr;
use std::time::Duration;

use hoshi_protocol::calls::*;
use hoshi_protocol::{Action, Fact, Fault, MAX_WATCH, Reason, Seat, Terms, Timing};

#[derive(Clone)]
pub struct Client {
    pub server: String,
    pub from: String,
    pub token: String,
    pub id: i64,
}

pub fn post(url: &str, headers: &[(&str, &str)], body: &str) -> Option<(u16, String)> {
    let request =
        headers.iter().fold(ureq::post(url), |request, &(name, value)| request.header(name, value));
    // Shorter than a watch, so that news which is not passed on cannot look like news that is.
    let timeout = Some(MAX_WATCH - Duration::from_secs(3));
    let request =
        request.config().http_status_as_error(false).proxy(None).timeout_global(timeout).build();
    let mut response = request.send(body).ok()?;
    Some((response.status().as_u16(), response.body_mut().read_to_string().ok()?))
}

pub fn untimed() -> Terms {
    Terms { timing: Timing::None, ..Terms::quick_match(9) }
}

pub fn play(point: &str) -> Action {
    Action::Play { point: point.to_owned() }
}

impl Client {
    pub fn new(server: &str, number: u32) -> Client {
        let from = Ipv4Addr::from_bits(0xC612_0000 + number).to_string();
        Client { server: server.to_owned(), from, token: String::new(), id: 0 }
    }

    pub fn admitted(&self, admission: Admission) -> Client {
        Client { token: admission.token, id: admission.player.id, ..self.clone() }
    }

    pub fn send(&self, route: &str, extra: &[(&str, &str)], body: &str) -> Result<String, Reason> {
        let authorization = format!("Bearer {}", self.token);
        let headers =
            [&[("authorization", authorization.trim()), ("x-forwarded-for", &self.from)], extra]
                .concat();
        let (status, body) =
            post(&format!("http://{}{route}", self.server), &headers, body).expect("no answer");
        if status == 200 {
            return Ok(body);
        }
        let fault: Fault = serde_json::from_str(&body).unwrap();
        assert_eq!(status, fault.reason.status());
        Err(fault.reason)
    }

    pub fn call<C: Call>(&self, call: C) -> Result<C::Reply, Reason> {
        Ok(serde_json::from_str(&self.send(
            C::ROUTE,
            &[],
            &serde_json::to_string(&call).unwrap(),
        )?)
        .unwrap())
    }

    #[track_caller]
    pub fn refusal(&self, call: impl Call) -> Reason {
        self.call(call).err().expect("it was allowed")
    }

    pub fn lobby(&self) -> Lobby {
        self.call(WatchLobby { version: None }).unwrap()
    }

    /// As Black.
    pub fn invite(&self, terms: Terms) -> String {
        self.call(CreateInvite { terms, seat: Some(Seat::Black) }).unwrap().code
    }

    /// As Black.
    pub fn challenge(&self, terms: Terms, rated: bool) -> Result<String, Reason> {
        let call = CreateChallenge { terms, seat: Some(Seat::Black), rated, listed: true };
        self.call(call).map(|invite| invite.code)
    }

    pub fn accept(&self, code: &str) -> Result<i64, Reason> {
        self.call(AcceptInvite { code: code.to_owned() }).map(|started| started.game)
    }

    pub fn start_with(&self, white: &Client) -> i64 {
        white.accept(&self.invite(untimed())).unwrap()
    }

    pub fn log(&self, game: i64) -> Log {
        self.call(WatchGame { game, after: 0, wait: false }).unwrap()
    }

    pub fn facts(&self, game: i64) -> Vec<Fact> {
        self.log(game).entries.into_iter().map(|entry| entry.fact).collect()
    }

    /// The call for an action on the game as it stands.
    pub fn intend(&self, game: i64, action: Action) -> Act {
        let log = self.log(game);
        let seat = if log.game.yours[0] { Seat::Black } else { Seat::White };
        Act {
            game,
            key: rand::random::<u64>().to_string(),
            seen: log.entries.len() as u32,
            seat,
            action,
        }
    }

    pub fn act(&self, game: i64, action: Action) -> Result<Log, Reason> {
        self.call(self.intend(game, action))
    }

    pub fn result(&self, game: i64) -> Option<String> {
        self.log(game).game.result
    }

    /// A game of one move, which White resigns.
    pub fn beat(&self, white: &Client) -> i64 {
        let game = self.start_with(white);
        self.act(game, play("E5")).unwrap();
        white.act(game, Action::Resign).unwrap();
        game
    }

    pub fn search(&self, text: &str) -> Vec<Summary> {
        self.call(SearchArchive { text: text.to_owned(), before: None }).unwrap().games
    }
}

//! A stand-in for a server, with the real referee. The user plays Black, and the test plays White.

use hoshi_app::{CourierOrder, Effect, Event, HttpCall};
use hoshi_protocol::calls::*;
use hoshi_protocol::{Action, Entry, Fact, Fault, GameState, Presence, Rating, Reason, Terms};
use hoshi_record::Info;
use hoshi_rules::Color;
use serde_json::{Value, from_str, json};

use crate::phone::Phone;

pub const SITE: &str = "https://go.example";
const NOW: i64 = 1_700_000_000_000;

struct Game {
    terms: Terms,
    state: GameState,
    entries: Vec<Entry>,
}

#[derive(Default)]
pub struct Server {
    /// The name of whoever is logged in, which is empty for a guest.
    pub session: Option<String>,
    /// Those that the app has sent, and has not called off.
    pub calls: Vec<HttpCall>,
    pub timers: usize,
    invites: Vec<Invite>,
    seeking: Option<u8>,
    has_notices: bool,
    games: Vec<Game>,
}

impl Server {
    pub fn connect(&mut self, phone: &Phone) {
        self.calls.clear();
        phone.send(Event::SupplyServer { address: SITE.to_owned(), is_own_site: false });
    }

    /// Takes the app's orders, and returns its other effects.
    pub fn listen(&mut self, phone: &Phone) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in phone.take_effects() {
            match effect {
                Effect::Courier { order: CourierOrder::Fetch { call } } => self.calls.push(call),
                Effect::Courier { order: CourierOrder::Abort { id } } => {
                    self.calls.retain(|it| it.id != id)
                }
                Effect::Courier { order: CourierOrder::Wake { .. } } => self.timers += 1,
                other => others.push(other),
            }
        }
        others
    }

    /// Answers one call, unless it is a watch with no news.
    pub fn answer(&mut self, index: usize, phone: &Phone) -> bool {
        let (status, body) = match self.reply(&self.calls[index].clone()) {
            Ok(None) => return false,
            Ok(Some(reply)) => (200, reply),
            Err(fault) => (fault.reason.status().into(), json!(fault)),
        };
        phone.send(Event::Fetched {
            id: self.calls.remove(index).id,
            status,
            body: body.to_string(),
        });
        true
    }

    /// Answers calls until only watches with no news are left. Returns the other effects.
    pub fn serve(&mut self, phone: &Phone) -> Vec<Effect> {
        let mut effects = self.listen(phone);
        while (0..self.calls.len()).any(|index| self.answer(index, phone)) {
            effects.extend(self.listen(phone));
        }
        effects
    }

    /// Presses each control, and answers what follows.
    pub fn press(&mut self, phone: &Phone, ids: &str) -> Vec<Effect> {
        let press = |id| {
            phone.press(id);
            self.serve(phone)
        };
        ids.split(' ').flat_map(press).collect()
    }

    /// Someone takes the open invite, or else the search for a quick match.
    pub fn find_opponent(&mut self) {
        if let Some(at) = self.invites.iter().position(|invite| invite.game.is_none()) {
            self.invites[at].game = Some(self.start(self.invites[at].terms.clone()));
        } else if let Some(size) = self.seeking.take() {
            self.start(Terms::quick_match(size));
        }
    }

    /// In the latest game. An action that the referee refuses changes nothing.
    pub fn opponent(&mut self, action: &Action) {
        if let Some(seen) = self.games.last().map(|game| game.state.length) {
            self.act(self.games.len() as i64, Color::White, action, seen).ok();
        }
    }

    pub fn sgf(&self, id: i64) -> String {
        let state = &self.games[id as usize - 1].state;
        let info = Info { result: state.result.clone().unwrap_or_default(), ..Info::default() };
        hoshi_record::Record::from_game(&state.game, info).to_sgf()
    }

    fn start(&mut self, terms: Terms) -> i64 {
        let state = GameState::new(&terms, NOW).unwrap();
        self.games.push(Game { terms, state, entries: Vec::new() });
        self.games.len() as i64
    }

    fn act(&mut self, id: i64, by: Color, action: &Action, seen: u32) -> Result<(), Fault> {
        let index = id as usize - 1;
        for mut fact in self.games[index].state.judge(by, action, seen, present(), NOW)? {
            if let Fact::Rematched { game } = &mut fact {
                *game = self.start(self.games[index].terms.clone());
            }
            let entry = Entry { at: NOW, by: by.into(), fact };
            self.games[index].state.apply(&entry)?;
            self.games[index].entries.push(entry);
        }
        Ok(())
    }

    fn rating(&self) -> Option<Rating> {
        let account = self.session.as_ref().filter(|name| !name.is_empty());
        account.map(|_| Rating { points: 1500, is_provisional: true, games: 0 })
    }

    fn summaries(&self) -> impl Iterator<Item = Summary> {
        (1..).zip(&self.games).map(|(id, Game { terms, state, .. })| Summary {
            id,
            names: [self.session.clone().unwrap_or_default(), "Second".to_owned()],
            yours: [true, false],
            your_turn: state.waits_for(Color::Black),
            terms: terms.clone(),
            moves: state.game.turns().len() as u32,
            board: state.game.board().rows().join("\n"),
            result: state.result.clone(),
            began_at: NOW,
            updated_at: NOW,
            published: false,
            gone: [false; 2],
            ratings: self.rating().map(|own| [own; 2]),
        })
    }

    fn log(&self, id: i64, after: u32) -> Log {
        let entries = self.games[id as usize - 1].entries[after as usize..].to_vec();
        let game = self.summaries().nth(id as usize - 1).unwrap();
        Log {
            blocked: None,
            phrases: Vec::new(),
            game,
            after,
            entries,
            opponent: present(),
            now: NOW,
        }
    }

    fn lobby(&self, player: Player) -> Lobby {
        let mut lobby = Lobby {
            version: String::new(),
            player,
            invites: self.invites.clone(),
            seeking: self.seeking,
            games: self.summaries().filter(|game| game.result.is_none()).collect(),
            blocked: vec![Player { id: 2, name: "Third".to_owned() }],
            rating: self.rating(),
            has_notices: self.has_notices,
            push_key: None,
        };
        lobby.version = format!("{lobby:?}");
        lobby
    }

    fn reply(&mut self, HttpCall { url, body, .. }: &HttpCall) -> Result<Option<Value>, Fault> {
        let route = url.strip_prefix(SITE).ok_or(Reason::Unavailable.because("another server"))?;
        let player = self.session.clone().map(|name| Player { id: 1, name });
        let mut admit = |name: &str| {
            self.session = Some(name.to_owned());
            json!(Admission {
                token: "token".to_owned(),
                player: Player { id: 1, name: name.to_owned() }
            })
        };
        Ok(Some(match (route, player) {
            (BeGuest::ROUTE, _) => admit(""),
            (Register::ROUTE | LogIn::ROUTE | FinishReset::ROUTE, _) => admit("First"),
            (AskReset::ROUTE, _) => json!(Done {}),
            (GetRecord::ROUTE, _) => {
                json!(Record { sgf: self.sgf(from_str::<GetRecord>(body).unwrap().game) })
            }
            (SearchArchive::ROUTE, _) | (ListPlayed::ROUTE, Some(_)) => {
                let games = self.summaries().filter(|game| game.result.is_some()).collect();
                json!(Games { games, has_more: false })
            }
            (_, None) => return Err(Reason::LoggedOut.because("log in first")),
            (LogOut::ROUTE | DeleteAccount::ROUTE, _) => {
                self.session = None;
                json!(Done {})
            }
            (WatchLobby::ROUTE, Some(player)) => {
                let (lobby, known) =
                    (self.lobby(player), from_str::<WatchLobby>(body).unwrap().version);
                return Ok((known.as_ref() != Some(&lobby.version)).then(|| json!(lobby)));
            }
            (CreateChallenge::ROUTE, _) => {
                let CreateChallenge { terms, seat, rated, listed } = from_str(body).unwrap();
                let code =
                    hoshi_protocol::Code::random(|signs| self.invites.len() % signs).to_string();
                self.invites.retain(|old| old.code != code);
                self.invites.push(Invite {
                    code,
                    terms,
                    seat,
                    expires_at: NOW,
                    game: None,
                    rated,
                    listed,
                });
                json!(self.invites.last())
            }
            (CancelInvite::ROUTE, _) => {
                self.invites.retain(|invite| invite.game.is_some());
                json!(Done {})
            }
            (AcceptInvite::ROUTE, _) => json!(Started { game: self.start(Terms::quick_match(9)) }),
            (WatchChallenges::ROUTE, _) => {
                let (code, name, terms) = ("K7M4XA".into(), "Second".into(), Terms::quick_match(9));
                let challenge =
                    Challenge { code, name, rating: None, terms, seat: None, rated: false };
                let list =
                    Challenges { version: "1".into(), challenges: vec![challenge], own: vec![] };
                return Ok(from_str::<WatchChallenges>(body)
                    .unwrap()
                    .version
                    .is_none()
                    .then(|| json!(list)));
            }
            (StartNotices::ROUTE | StopNotices::ROUTE, _) => {
                self.has_notices = route == StartNotices::ROUTE;
                json!(Done {})
            }
            (Seek::ROUTE | FindMatch::ROUTE, _) => {
                self.seeking = from_str::<Seek>(body).unwrap().size;
                json!(Done {})
            }
            (WatchGame::ROUTE, _) => {
                let WatchGame { game, after, wait } = from_str(body).unwrap();
                let log = self.log(game, after);
                return Ok((!wait || !log.entries.is_empty()).then(|| json!(log)));
            }
            (Act::ROUTE, _) => {
                let Act { game, seen, action, .. } = from_str(body).unwrap();
                self.act(game, Color::Black, &action, seen)?;
                json!(self.log(game, seen))
            }
            (ExportAccount::ROUTE, _) => return Err(Reason::TooFast.because("not so often")),
            _ => json!(Done {}),
        }))
    }
}

fn present() -> Presence {
    Presence { seen_at: NOW, ..Presence::default() }
}

//! Analysis as it deepens, in the forms of Leela Zero and of KataGo.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use hoshi_engine::{Budget, Cancel, Candidate, Search};
use hoshi_rules::{Color, Game, Move, Size};

use super::arguments::{Answer, color, number, word};
use super::session::Session;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    LeelaZero,
    KataGo,
}

/// Each with whether it ends in a move.
pub const COMMANDS: [(&str, Dialect, bool); 4] = [
    ("lz-analyze", Dialect::LeelaZero, false),
    ("kata-analyze", Dialect::KataGo, false),
    ("lz-genmove_analyze", Dialect::LeelaZero, true),
    ("kata-genmove_analyze", Dialect::KataGo, true),
];
/// Clients ask for these as a matter of course, and do without them.
const IGNORED: [&str; 7] = [
    "minmoves",
    "ownershipStdev",
    "movesOwnership",
    "movesOwnershipStdev",
    "pvVisits",
    "pvEdgeVisits",
    "noResultValue",
];
/// The most that the analysis before a move adds to its thinking.
const GLANCE: Duration = Duration::from_millis(250);

pub struct Request {
    dialect: Dialect,
    pub ends_in_move: bool,
    color: Color,
    size: Size,
    interval: Option<Duration>,
    max_moves: usize,
    has_ownership: bool,
    has_root: bool,
    /// Lists of first moves, each with whether it allows them or forbids them.
    limits: Vec<(Vec<Move>, bool)>,
}

impl Request {
    /// `None` if it is another command.
    pub fn parse(words: &[&str], game: &Game) -> Option<Answer<Request>> {
        let (name, mut args) = words.split_first()?;
        let &(_, dialect, ends_in_move) = COMMANDS.iter().find(|known| known.0 == *name)?;
        let named = color(args, 0).ok();
        args = &args[usize::from(named.is_some())..];
        let request = Request {
            dialect,
            ends_in_move,
            color: named.unwrap_or(game.to_move()),
            size: game.size(),
            interval: None,
            max_moves: usize::MAX,
            has_ownership: false,
            has_root: false,
            limits: Vec::new(),
        };
        let bare_interval = number::<f64>(args, 0).is_ok().then_some("interval");
        Some(
            request.with_options(&Vec::from_iter(
                bare_interval.into_iter().chain(args.iter().copied()),
            )),
        )
    }

    fn with_options(mut self, mut args: &[&str]) -> Answer<Request> {
        while let [key, rest @ ..] = args {
            let (value, mut length) = (word(rest, 0)?, 1);
            let flag =
                || value.parse().map_err(|_| format!("syntax error: {key} is true or false"));
            match *key {
                "interval" => {
                    let time = Duration::try_from_secs_f64(number::<f64>(rest, 0)? / 100.0);
                    let time = time.map_err(|_| "syntax error: not an interval")?;
                    self.interval = Some(time.clamp(Duration::from_millis(10), Budget::MAX_TIME));
                }
                "maxmoves" => self.max_moves = number(rest, 0)?,
                "ownership" => self.has_ownership = flag()?,
                "rootInfo" => self.has_root = flag()?,
                "allow" | "avoid" => {
                    let names =
                        word(rest, 1)?.split(',').filter(|name| !["", "resign"].contains(name));
                    let moves: Result<_, _> =
                        names.map(|name| self.size.parse_move(name)).collect();
                    let moves = moves.map_err(|_| "syntax error: a vertex was expected")?;
                    if number::<u32>(rest, 2)? > 0 && color(rest, 0)? == self.color {
                        self.limits.push((moves, *key == "allow"));
                    }
                    length = 3;
                }
                _ if IGNORED.contains(key) => {}
                _ => return Err("syntax error: an unknown option".to_owned()),
            }
            args = &rest[length..];
        }
        Ok(self)
    }

    /// Goes on with the search that was kept, if there is one.
    fn search(&self, session: &Session, kept: Option<Search>) -> Search {
        let mut search = kept.unwrap_or_else(|| session.engine.search(&session.game, self.color));
        search.set_position(&session.game, self.color);
        if !self.limits.is_empty() {
            search.restrict(|played| {
                self.limits.iter().all(|(moves, allows)| moves.contains(&played) == *allows)
            });
        }
        search
    }

    /// Reports until `wait` returns. What it has found is kept for the next request.
    pub fn run_during<T>(
        &self,
        session: &Session,
        kept: &mut Option<Search>,
        wait: impl FnOnce() -> T,
    ) -> T {
        let (mut search, cancel) = (self.search(session, kept.take()), Cancel::default());
        let result = std::thread::scope(|scope| {
            scope.spawn(|| {
                loop {
                    search.step_for(self.interval.unwrap_or(Budget::MAX_TIME), &cancel);
                    // If the client has gone, the end of this answer will fail too.
                    let is_heard = self.interval.is_none() || self.report(&search, &cancel).is_ok();
                    if cancel.is_cancelled() || search.is_full() || !is_heard {
                        return;
                    }
                }
            });
            let result = wait();
            cancel.cancel();
            result
        });
        *kept = self.limits.is_empty().then_some(search);
        result
    }

    /// Reports once, and then moves as `genmove` does.
    pub fn play(&self, session: &mut Session, kept: &mut Option<Search>) -> io::Result<()> {
        let (started, cancel) = (Instant::now(), Cancel::default());
        let mut search = self.search(session, kept.take());
        search.step_for(
            session.allowance(self.color).map_or(GLANCE, |time| GLANCE.min(time / 20)),
            &cancel,
        );
        self.report(&search, &cancel)?;
        let played = session.genmove(self.color, false, started).map_err(io::Error::other)?;
        writeln!(io::stdout(), "play {played}")
    }

    fn report(&self, search: &Search, cancel: &Cancel) -> io::Result<()> {
        let snapshot = search.snapshot();
        let listed = snapshot.candidates.iter().take(self.max_moves).enumerate();
        let mut parts =
            Vec::from_iter(listed.map(|(order, candidate)| self.info(order, candidate)));
        if parts.is_empty() {
            return Ok(());
        }
        if self.has_root {
            let values = self.values(snapshot.black_win, snapshot.black_lead);
            parts.push(format!("rootInfo visits {} {values}", snapshot.visits));
        }
        if self.has_ownership {
            let Some(owners) = search.ownership(cancel) else { return Ok(()) };
            parts.push("ownership".to_owned());
            parts.extend(owners.iter().map(|(_, &black)| format!("{:.3}", self.own(black))));
        }
        writeln!(io::stdout(), "{}", parts.join(" "))
    }

    fn own(&self, for_black: f32) -> f32 {
        if self.color == Color::Black { for_black } else { -for_black }
    }

    fn chance(&self, black_win: f32) -> f32 {
        0.5 + self.own(black_win - 0.5)
    }

    /// Clients tell the two forms apart by the decimal point.
    fn share(&self, share: f32) -> String {
        match self.dialect {
            Dialect::LeelaZero => format!("{:.0}", 10_000.0 * share.clamp(0.0, 1.0)),
            Dialect::KataGo => format!("{:.6}", share.clamp(0.0, 1.0)),
        }
    }

    fn values(&self, black_win: f32, black_lead: f32) -> String {
        let (win, lead) = (self.share(self.chance(black_win)), self.own(black_lead));
        match self.dialect {
            Dialect::LeelaZero => format!("winrate {win}"),
            Dialect::KataGo => format!("winrate {win} scoreMean {lead:.3} scoreLead {lead:.3}"),
        }
    }

    fn info(&self, order: usize, candidate: &Candidate) -> String {
        let Candidate { played, visits, prior, black_win, black_lead, ref line, .. } = *candidate;
        // A standard error below the win rate, at the largest that so many visits allow.
        let floor = self.chance(black_win) - 0.5 / (visits.max(1) as f32).sqrt();
        let line = Vec::from_iter(line.iter().map(|&played| self.size.move_name(played)));
        format!(
            "info move {} visits {visits} {} prior {} lcb {} order {order} pv {}",
            self.size.move_name(played),
            self.values(black_win, black_lead),
            self.share(prior),
            self.share(floor),
            line.join(" ")
        )
    }
}

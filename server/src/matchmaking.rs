//! Pairs those who wait for a quick match.

use hoshi_protocol::{MINUTE, Rating, SECOND, Terms};
use serde::Deserialize;
use skillratings::glicko2::Glicko2Rating;

use crate::db::{Both, Tx, flag, sql};
use crate::{Result, games, players};

/// Someone who has not been heard from for this long is not paired.
pub const SEEKER_SILENCE: i64 = MINUTE;
/// Those who have waited longest. The others' turn comes as these are paired.
const MAX_SEEKERS: i64 = 200;
/// In ranks. It grows by one in each `WIDENING`, and after `PATIENCE` anyone will do.
const FIRST_REACH: f64 = 2.0;
const WIDENING: i64 = 5 * SECOND;
const PATIENCE: i64 = MINUTE;
/// To someone who wants a rated game, a player with no rating is this many ranks away.
const UNKNOWN_GAP: f64 = 4.0;

#[derive(Clone, Copy, Deserialize)]
struct Seeker {
    player: i64,
    size: u8,
    since: i64,
    #[serde(deserialize_with = "flag")]
    rated: bool,
    #[serde(deserialize_with = "flag")]
    takes_handicap: bool,
    points: Option<f64>,
}

pub struct Pairing {
    /// Black, then White.
    players: [i64; 2],
    terms: Terms,
    is_rated: bool,
    /// The ranks between them that no handicap makes up for.
    gap: f64,
}

impl Seeker {
    fn reach(self, now: i64) -> f64 {
        let waited = now - self.since;
        if self.rated && waited < PATIENCE {
            FIRST_REACH + waited.max(0) as f64 / WIDENING as f64
        } else {
            f64::INFINITY
        }
    }

    fn rank(self) -> f64 {
        self.points.unwrap_or(Glicko2Rating::new().rating) / f64::from(Rating::POINTS_PER_RANK)
    }
}

/// If it is within the reach of both.
fn pairing(one: Seeker, other: Seeker, now: i64) -> Option<Pairing> {
    let is_rated = one.rated && other.rated;
    let lead = if is_rated { other.rank() - one.rank() } else { 0.0 };
    let is_black = if lead.abs() >= 1.0 { lead > 0.0 } else { rand::random() };
    let players = if is_black { [one.player, other.player] } else { [other.player, one.player] };
    let made_up = if one.takes_handicap && other.takes_handicap { lead.abs() } else { 0.0 };
    let terms = Terms::quick_handicap_match(one.size, made_up);
    let gap = match (one.rated, other.rated) {
        (true, true) if terms.handicap > 0 => (lead.abs() - terms.handicap_in_ranks()?).max(0.0),
        (true, false) | (false, true) => UNKNOWN_GAP,
        _ => lead.abs(),
    };
    (gap <= one.reach(now).min(other.reach(now))).then_some(Pairing {
        players,
        terms,
        is_rated,
        gap,
    })
}

/// Whoever has waited longest gets the nearest opponent.
pub fn find(tx: &mut Tx<'_>) -> Result<Vec<Pairing>> {
    let heard_since = tx.now - SEEKER_SILENCE;
    let mut waiting: Vec<Seeker> = tx.rows(sql!(
        Both,
        "SELECT s.player, size, since, rated, takes_handicap, points FROM seeks s
         JOIN players p ON p.id = s.player LEFT JOIN ratings r ON r.player = s.player
         WHERE seen_at > {heard_since} ORDER BY since LIMIT {MAX_SEEKERS}"
    ))?;
    let mut found = Vec::new();
    while !waiting.is_empty() {
        let one = waiting.remove(0);
        let others = waiting.iter().filter(|other| other.size == one.size);
        let mut options = Vec::from_iter(others.filter_map(|&other| pairing(one, other, tx.now)));
        options.sort_by(|a, b| a.gap.total_cmp(&b.gap));
        for option in options {
            if !players::are_apart(tx, option.players)? {
                waiting.retain(|other| !option.players.contains(&other.player));
                found.push(option);
                break;
            }
        }
    }
    Ok(found)
}

/// The lobby must be locked.
pub fn pair(tx: &mut Tx<'_>) -> Result<()> {
    for Pairing { players, terms, is_rated, .. } in find(tx)? {
        games::start(tx, players, &terms, is_rated)?;
        games::close_doors(tx, players)?;
    }
    Ok(())
}

//! Glicko-2 ratings. Each game is a rating period, and so is each week with none.

use hoshi_protocol::{DAY, GameState, Rating, Reason};
use hoshi_rules::Color;
use serde::Deserialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::Result;
use crate::db::{Both, Tx, sql, to_json};
use crate::listed_game::ListedGame;

const IDLE_PERIOD: i64 = 7 * DAY;
/// By then the deviation is a newcomer's again.
const MAX_IDLE_PERIODS: i64 = 1200;
const PROVISIONAL_DEVIATION: f64 = 160.0;

#[derive(Clone, Copy, Deserialize)]
struct Standing {
    points: f64,
    deviation: f64,
    volatility: f64,
    games: u32,
    rated_at: i64,
}

impl Standing {
    fn of(rating: Glicko2Rating, games: u32, rated_at: i64) -> Standing {
        let Glicko2Rating { rating: points, deviation, volatility } = rating;
        Standing { points, deviation, volatility, games, rated_at }
    }

    fn read(tx: &mut Tx<'_>, player: i64) -> Result<Standing> {
        let stored = tx.row(sql!(Both, "SELECT * FROM ratings WHERE player = {player}"))?;
        Ok(stored.unwrap_or(Standing::of(Glicko2Rating::new(), 0, tx.now)))
    }

    fn write(self, tx: &mut Tx<'_>, player: i64) -> Result<()> {
        let Standing { points, deviation, volatility, games, rated_at } = self;
        tx.run(sql!(Both, "DELETE FROM ratings WHERE player = {player}"))?;
        tx.run(sql!(
            Both,
            "INSERT INTO ratings
             VALUES ({player}, {points}, {deviation}, {volatility}, {games}, {rated_at})"
        ))
    }

    fn at(self, now: i64) -> Glicko2Rating {
        let Standing { points: rating, deviation, volatility, .. } = self;
        let idle = ((now - self.rated_at) / IDLE_PERIOD).min(MAX_IDLE_PERIODS);
        (0..idle)
            .fold(Glicko2Rating { rating, deviation, volatility }, |it, _| decay_deviation(&it))
    }

    fn shown(self, now: i64) -> Rating {
        let is_provisional = self.at(now).deviation > PROVISIONAL_DEVIATION;
        Rating { points: self.points.round() as i32, is_provisional, games: self.games }
    }
}

pub fn shown(tx: &mut Tx<'_>, player: i64) -> Result<Rating> {
    Ok(Standing::read(tx, player)?.shown(tx.now))
}

pub fn start_at(tx: &mut Tx<'_>, player: i64, rank: i32) -> Result<()> {
    Reason::BadRequest.unless(Rating::RANKS.contains(&rank), "a rank is from -30 to 8")?;
    tx.lock_ratings()?;
    let is_playing = tx.finds(sql!(
        Both,
        "SELECT id FROM games WHERE (black = {player} OR white = {player})
         AND result IS NULL AND ratings IS NOT NULL"
    ))?;
    let is_new = !is_playing && Standing::read(tx, player)?.games == 0;
    Reason::Illegal.unless(is_new, "a rated game has been played")?;
    let rating = Glicko2Rating { rating: Rating::points_of(rank).into(), ..Glicko2Rating::new() };
    Standing::of(rating, 0, tx.now).write(tx, player)
}

/// Black plays as if stronger by so many ranks.
fn after_game(before: [Standing; 2], ranks: f64, winner: Option<Color>, now: i64) -> [Standing; 2] {
    let help = ranks * f64::from(Rating::POINTS_PER_RANK);
    let moved = |it: Glicko2Rating, by: f64| Glicko2Rating { rating: it.rating + by, ..it };
    let outcome = match winner {
        Some(Color::Black) => Outcomes::WIN,
        Some(Color::White) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let (black, white) = (moved(before[0].at(now), help), before[1].at(now));
    let (black, white) = glicko2(&black, &white, &outcome, &Glicko2Config::new());
    [(moved(black, -help), before[0]), (white, before[1])]
        .map(|(rating, earlier)| Standing::of(rating, earlier.games + 1, now))
}

/// Rates a game that has just ended. One that is void, or in which either has yet to move, stops
/// being a rated game.
pub fn settle(tx: &mut Tx<'_>, game: &mut ListedGame, state: &GameState) -> Result<()> {
    let (summary, [black, white]) = (&mut game.summary, game.players);
    if summary.ratings.take().is_none() {
        return Ok(());
    }
    if let Some(outcome) = state.outcome().filter(|it| *it != hoshi_game::Outcome::Void)
        && let Some(ranks) = summary.terms.handicap_in_ranks().filter(|_| state.has_begun())
    {
        tx.lock_ratings()?;
        let before = [Standing::read(tx, black)?, Standing::read(tx, white)?];
        let after = after_game(before, ranks, outcome.winner(), tx.now);
        after.into_iter().zip(game.players).try_for_each(|(it, player)| it.write(tx, player))?;
        summary.ratings = Some(after.map(|it| it.shown(tx.now)));
    }
    let ratings = summary.ratings.as_ref().map(to_json);
    tx.run(sql!(Both, "UPDATE games SET ratings = {ratings} WHERE id = {summary.id}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(points: f64) -> Standing {
        Standing { points, deviation: 60.0, volatility: 0.06, games: 50, rated_at: 0 }
    }

    #[test]
    fn a_win_with_the_right_handicap_is_worth_as_much_as_an_even_one() {
        let gain = |black, ranks| {
            after_game([settled(black), settled(1800.0)], ranks, Some(Color::Black), 0)[0].points
                - black
        };
        assert!((gain(1450.0, 3.5) - gain(1800.0, 0.0)).abs() < 1e-6);
        assert!(gain(1450.0, 0.0) > 1.5 * gain(1800.0, 0.0));
    }

    #[test]
    fn a_rating_that_has_rested_for_years_is_provisional_again() {
        assert!(!settled(1800.0).shown(365 * DAY).is_provisional);
        assert!(settled(1800.0).shown(5 * 365 * DAY).is_provisional);
    }
}

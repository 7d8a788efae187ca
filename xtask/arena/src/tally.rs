use std::fmt;
use std::time::Duration;

use hoshi_rules::Color;

use crate::game::Outcome;

/// The standard normal quantile of a 95% interval.
const Z: f64 = 1.96;

/// The match so far, from the first program's side.
#[derive(Default)]
pub struct Tally {
    games: u32,
    wins_as: [u32; 2],
    undecided: u32,
    moves: usize,
    thinking: [Duration; 2],
}

impl Tally {
    pub fn add(&mut self, first: Color, outcome: &Outcome) {
        self.games += 1;
        self.wins_as[first.index()] += u32::from(outcome.winner == Some(first));
        self.undecided += u32::from(outcome.winner.is_none());
        self.moves += outcome.moves;
        self.thinking[0] += outcome.thinking[first.index()];
        self.thinking[1] += outcome.thinking[first.opponent().index()];
    }
}

/// Wilson's score interval, which stays honest near 0% and 100%.
fn interval(rate: f64, games: f64) -> (f64, f64) {
    let center = rate + Z * Z / (2.0 * games);
    let spread = Z * (rate * (1.0 - rate) / games + (Z / (2.0 * games)).powi(2)).sqrt();
    let scale = 1.0 + Z * Z / games;
    (((center - spread) / scale).max(0.0), (center + spread) / scale)
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.games == 0 {
            return f.write_str("no game was finished");
        }
        let ([black, white], games) = (self.wins_as, f64::from(self.games));
        let wins = black + white;
        let rate = (f64::from(wins) + f64::from(self.undecided) / 2.0) / games;
        let (low, high) = interval(rate, games);
        let [first, second] =
            self.thinking.map(|time| 2.0 * time.as_secs_f64() / self.moves.max(1) as f64);
        writeln!(f, "seconds a move: first {first:.2}, second {second:.2}")?;
        writeln!(
            f,
            "first won {wins} of {} ({black} as Black, {white} as White); {} drawn or disputed",
            self.games, self.undecided
        )?;
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        write!(f, "win rate {rate:.1}% (95% interval {low:.1}% to {high:.1}%)")
    }
}

#[test]
fn the_interval_matches_values_worked_by_hand() {
    let rounded = |(low, high): (f64, f64)| format!("{low:.3} {high:.3}");
    assert_eq!(rounded(interval(0.8, 100.0)), "0.711 0.867");
    assert_eq!(rounded(interval(1.0, 10.0)), "0.722 1.000");
    assert_eq!(rounded(interval(0.0, 10.0)), "0.000 0.278");
}

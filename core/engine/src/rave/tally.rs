use std::iter::Sum;

/// The plain results of some games, for the player at the root. A node's own are blended with RAVE
/// and the margin, and hold no lead.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    games: u32,
    /// Wins less losses.
    balance: i32,
    margins: f64,
}

impl Tally {
    pub fn add(&mut self, margin: f32) {
        self.games += 1;
        self.balance += i32::from(margin > 0.0) - i32::from(margin < 0.0);
        self.margins += f64::from(margin);
    }

    /// From 1 if every game was won, to −1 if every one was lost.
    pub fn mean_result(self) -> f32 {
        self.balance as f32 / self.games.max(1) as f32
    }

    pub fn mean_margin(self) -> f32 {
        (self.margins / f64::from(self.games.max(1))) as f32
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Tally>>(tallies: I) -> Tally {
        tallies.fold(Tally::default(), |all, one| Tally {
            games: all.games + one.games,
            balance: all.balance + one.balance,
            margins: all.margins + one.margins,
        })
    }
}

use hoshi_rules::{
    Color, Game, HandicapError, Point, Preset, Score, ScoreError, Size, SizeError, UnknownRules,
};

use crate::Timing;

/// What is fixed before the first move.
///
/// ```
/// use hoshi_game::Terms;
/// let terms = Terms::parse([9, 9], Some("japanese"), 3, None)?;
/// assert_eq!(terms.komi.to_f64(), 0.5);
/// assert_eq!(terms.start()?.board().stones().count(), 3);
/// # Ok::<(), hoshi_game::TermsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    pub size: Size,
    pub rules: Preset,
    pub komi: Score,
    pub handicap: usize,
    pub timing: Timing,
}

/// Why no game can be played on some terms.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TermsError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Rules(#[from] UnknownRules),
    #[error(transparent)]
    Komi(#[from] ScoreError),
    #[error(transparent)]
    Handicap(#[from] HandicapError),
    #[error("the clock is outside the limits")]
    Timing,
}

impl Terms {
    /// With the customary komi, and no clock.
    pub fn new(size: Size, rules: Preset, handicap: usize) -> Terms {
        Terms { size, rules, komi: rules.komi(handicap), handicap, timing: Timing::None }
    }

    /// No handicap, and the default rules.
    pub fn even(size: Size) -> Terms {
        Terms::new(size, Preset::default(), 0)
    }

    #[must_use]
    pub fn with_komi(self, komi: Score) -> Terms {
        Terms { komi, ..self }
    }

    #[must_use]
    pub fn with_timing(self, timing: Timing) -> Terms {
        Terms { timing, ..self }
    }

    /// Terms as another program names them. What it leaves out takes its default.
    pub fn parse(
        [width, height]: [usize; 2],
        rules: Option<&str>,
        handicap: usize,
        komi: Option<f64>,
    ) -> Result<Terms, TermsError> {
        if width.min(height) < 2 {
            return Err(SizeError { width, height }.into());
        }
        let size = Size::new(width, height)?;
        let rules = rules.map(str::parse).transpose()?.unwrap_or_default();
        let mut terms = Terms::new(size, rules, handicap);
        if let Some(komi) = komi {
            terms.komi = Score::from_f64(komi)?;
        }
        terms.start().map(|_| terms)
    }

    /// The position before the first move.
    pub fn start(&self) -> Result<Game, TermsError> {
        if !self.timing.is_within_limits() {
            return Err(TermsError::Timing);
        }
        Ok(Game::with_handicap(self.size, self.handicap, self.rules.rules(), self.komi)?)
    }

    /// Likewise, with the handicap stones on these points. While some are lacking, Black is to move.
    pub fn start_with(&self, stones: &[Point]) -> Game {
        let (rules, komi) = (self.rules.rules(), self.komi);
        let game = Game::with_handicap_at(self.size, stones, rules, komi);
        if stones.len() < self.handicap {
            return Game::from_position(game.board().clone(), Color::Black, rules, komi);
        }
        game
    }
}

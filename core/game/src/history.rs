//! A game as plain data, and the one way to play it out again.

use hoshi_rules::{Board, Color, Game, Move, Rules, Score, Scoring};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMove {
    pub color: Color,
    pub played: Move,
    /// This pass ended play, and the players went on.
    pub resumed: bool,
}

/// The game after these moves. They were checked when they were made, and are not judged again:
/// a later correction of the rules must not lock anyone out of a game.
pub fn replay(start: Game, moves: impl IntoIterator<Item = SavedMove>) -> Game {
    let mut game = start;
    for SavedMove { color, played, resumed } in moves {
        game.play_unchecked(color, played);
        if resumed {
            game.resume();
        }
    }
    game
}

/// A game from its last setup stones on, in a form that can be sent to another thread or worker.
///
/// ```
/// use hoshi_game::{History, Terms};
/// use hoshi_rules::{Color, Point, Size};
/// let mut game = Terms::even(Size::NINE).start()?;
/// game.play(Color::Black, Point::new(2, 2))?;
/// assert_eq!(History::of(&game).replay().turns(), game.turns());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct History {
    pub start: Board,
    pub first_player: Color,
    pub rules: Rules,
    pub komi: Score,
    pub handicap: usize,
    pub moves: Vec<SavedMove>,
}

impl History {
    /// Of the times that play was resumed, a game remembers only one that still matters.
    pub fn of(game: &Game) -> History {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let before_passes = game.turns().len() - game.passes();
        let moves = game.turns().iter().zip(1..).map(|(turn, number)| SavedMove {
            color: turn.color,
            played: turn.played,
            resumed: turn.played == Move::Pass && number == before_passes,
        });
        History {
            start: start.board().clone(),
            first_player: start.to_move(),
            rules: game.rules,
            komi: game.komi,
            handicap: game.handicap,
            moves: moves.collect(),
        }
    }

    /// For a new game from this position, which has not ended even if both have passed. Where the
    /// prisoners count, those taken before the last setup stones go into the komi.
    pub fn to_go_on_from(game: &Game) -> History {
        let mut game = game.clone();
        if game.is_over() {
            game.resume();
        }
        let mut history = History::of(&game);
        if game.rules.scoring == Scoring::Territory {
            let replayed = history.replay();
            let [black, white] =
                Color::BOTH.map(|it| (game.captures(it) - replayed.captures(it)) as f64);
            history.komi = Score::from_f64(game.komi.to_f64() + white - black).unwrap_or(game.komi);
        }
        history
    }

    pub fn replay(&self) -> Game {
        let mut start =
            Game::from_position(self.start.clone(), self.first_player, self.rules, self.komi);
        start.handicap = self.handicap;
        replay(start, self.moves.iter().copied())
    }
}

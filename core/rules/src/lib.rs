//! The rules of Go. Nothing here does I/O, starts a thread or reads a clock.
//!
//! A [`Board`] knows stones and liberties. A [`Game`] adds what depends on history: ko, passes,
//! prisoners and undo. [`Rules`] is the handful of settings in which rule sets differ.
//! [`count()`] scores a finished game.

mod benson;
mod board;
mod color;
mod count;
mod game;
mod grid;
mod handicap;
mod point;
mod point_set;
mod ruleset;
mod score;
#[cfg(feature = "serde")]
mod serialize;
mod size;

pub use board::{Board, DiagramError};
pub use color::Color;
pub use count::{Count, Line, Shape, Status, Table, Tally, count, toggle_dead};
pub use game::{Game, Illegal, Turn};
pub use grid::Grid;
pub use handicap::{HandicapError, traditional_handicap_points};
pub use point::{Move, Point};
pub use ruleset::{HandicapBonus, KoRule, Preset, Rules, Scoring, UnknownRules};
pub use score::{Score, ScoreError};
pub use size::{Size, SizeError, VertexError};

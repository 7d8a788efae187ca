//! Starting a game and playing it through a backend, and the clock for a real board.

mod advice;
mod clock_form;
mod clock_setup;
mod game;
mod levels;
mod local;
mod names_form;
mod new_game;
mod proposal;
mod scene;
mod setup;
mod stored_game;
mod table_clock;
mod timekeeper;

pub use clock_setup::ClockSetup;
pub use game::GameScreen;
pub use local::LocalBackend;
pub use new_game::NewGame;
pub use setup::start;
pub use table_clock::TableClock;

//! Starting a game, and playing it through a backend.

mod advice;
mod count;
mod game;
mod levels;
mod local;
mod new_game;
mod scene;
mod setup;

pub use game::GameScreen;
pub use local::LocalBackend;
pub use new_game::NewGame;
pub use setup::checked;

//! What every screen with a board shares: input, layout, panels and spoken labels.

mod desk;
mod gesture;
mod input;
mod layout;
mod panel;
mod render;
mod scene;
mod spoken;
mod tree;

pub use desk::{Desk, Key, KeyRow};
pub use input::{BoardInput, Intent, Mode};
pub use layout::Needs;
pub use render::render;
pub use scene::{Figure, Scene};
pub use tree::TreeView;

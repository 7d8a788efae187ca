//! What every screen with a board shares: layout, touch, panels and spoken labels.

mod geometry;
mod gesture;
mod layout;
mod panel;
mod pointing;
mod scene;
mod spoken;

pub use geometry::{Geometry, Zoom};
pub use gesture::Gesture;
pub use pointing::{Pointing, Table};
pub use scene::Scene;

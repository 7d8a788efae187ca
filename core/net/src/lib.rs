//! Reads networks in KataGo's format, and runs them on the processor. It knows no rule of Go: the
//! engine turns a position into an [`Input`], and makes sense of the [`Output`].

mod convolution;
mod error;
mod file;
mod forward;
mod kernel;
mod layers;
mod linear;
mod plane;
mod transformer;

pub use error::NetError;
pub use forward::{Input, Output, Workspace};
pub use kernel::Kernel;
pub use layers::Network;
pub use linear::Precision;

/// How many yes-or-no features each point has.
pub const POINT_FEATURES: usize = 22;
/// How many numbers describe the position as a whole.
pub const GLOBAL_FEATURES: usize = 19;

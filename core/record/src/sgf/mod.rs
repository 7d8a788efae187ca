//! The Smart Game Format.

mod collection;
mod parse;
mod write;

pub(crate) use collection::Collection;
pub(crate) use parse::{find_game, is_blank};
pub(crate) use write::write;

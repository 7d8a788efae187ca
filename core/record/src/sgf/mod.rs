//! The Smart Game Format.

mod parse;
mod write;

pub(crate) use parse::{find_game, is_blank, parse_game};
pub(crate) use write::write;

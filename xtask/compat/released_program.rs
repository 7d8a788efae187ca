//! One release's `rust.rs`. The checker compiles it, and nothing runs it.

#![allow(warnings)]

include!(env!("HOSHI_RELEASED_PROGRAM"));

//! `hoshi review`, and the problems beside other judges.

mod problems;
mod review;
#[path = "../support/mod.rs"]
mod support;

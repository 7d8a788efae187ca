//! `hoshi review`, and the problems beside other judges.

mod problem_sets;
mod problems;
mod review;
#[path = "../support/mod.rs"]
mod support;

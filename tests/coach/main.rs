//! `hoshi review`, and the problems beside other judges.

mod catalog;
mod problem_sets;
mod review;
#[path = "../support/mod.rs"]
mod support;

//! The app core as a shell sees it: events in, views and effects out.

mod advice;
mod catalogue;
mod failures;
mod jobs;
mod layout;
mod lessons;
mod monkey;
mod navigation;
mod networks;
mod online;
mod phone;
mod problems;
mod review;
mod scenarios;
mod screens;
mod server;
mod structure;
#[path = "../../../../tests/support/tiny_network.rs"]
mod tiny_network;
mod touch;

//! The app core as a shell sees it: events in, views and effects out.

mod about;
mod advice;
mod catalogue;
mod clocks;
mod double_taps;
mod failures;
#[cfg(target_os = "linux")]
mod first_view;
mod home;
mod house_rules;
mod jobs;
mod layout;
mod lessons;
mod library;
mod monkey;
mod motion;
mod navigation;
mod networks;
mod offer;
mod online;
mod phone;
mod power;
mod problem_files;
mod problems;
mod review;
mod review_keys;
mod scenarios;
mod scoring;
mod screens;
mod server;
mod settings;
mod structure;
mod study;
mod study_kills;
#[path = "../../../../tests/support/tiny_network.rs"]
mod tiny_network;
mod touch;
mod training;
mod warnings;

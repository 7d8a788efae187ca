//! The screens, by subject. No feature imports another: it asks the router for a route.

pub mod about;
pub mod help;
pub mod home;
pub mod learn;
pub mod library;
pub mod online;
pub mod play;
pub mod review;
pub mod settings;
pub mod statistics;
pub mod study;

//! The app core as a shell sees it: events in, views and effects out.

mod catalogue;
mod failures;
mod jobs;
mod layout;
mod monkey;
mod phone;
mod scenarios;
mod screens;
mod touch;
